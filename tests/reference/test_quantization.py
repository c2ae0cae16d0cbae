import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.gguf import dequantize_packed
from reference.packing import pack, unpack
from reference.quantization import dequantize_linear, mat_mul_integer, quantize_linear
from workbench.dtypes import dtype_of

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)


@pytest.mark.parametrize("axis", [0, 1, 2])
def test_quantizing_and_back_agrees_with_torch(axis):
    torch = pytest.importorskip("torch")
    x = np.random.RandomState(0).uniform(-9, 9, (3, 3, 3)).astype(np.float32)
    scale, zero = np.float32([0.03, 0.1, 0.7]), np.int8([-5, 0, 9])
    ours = dequantize_linear(quantize_linear(x, scale, zero, axis=axis), scale, zero, axis=axis)
    theirs = torch.fake_quantize_per_channel_affine(*map(torch.tensor, (x, scale, np.int32(zero))), axis, -128, 127)
    np.testing.assert_array_equal(ours, theirs.numpy())


def test_a_long_integer_product_is_exact():
    a, b = np.random.RandomState(0).randint(200, 256, (2, 3, 3072)).astype(np.uint8)
    zero = np.uint8([1, 2, 3])
    expected = (a.astype(np.int64) - zero[:, None]) @ (b.T.astype(np.int64) - zero)
    np.testing.assert_array_equal(mat_mul_integer(a, b.T, zero, zero), expected)


@quick
@given(
    st.integers(2, 256), st.integers(1, 7), st.integers(0, 40), st.sampled_from(["uint8", "uint32"]), st.integers(0, 1)
)
def test_unpack_undoes_pack(radix, group_size, count, word, axis):
    x = np.random.RandomState(count).randint(0, radix, (count, 3)).astype(np.uint8).swapaxes(0, axis)
    grouping = {"axis": axis, "bits": None, "radix": radix, "group_size": group_size}
    packed = pack(x, output_type=dtype_of(word).code, **grouping)
    np.testing.assert_array_equal(unpack(packed, np.array(count), **grouping), x)


def test_a_format_that_needs_a_codebook_is_refused():
    with pytest.raises(NotImplementedError, match="gguf:iq2_xxs"):
        dequantize_packed(np.zeros(66, np.uint8), format="gguf:iq2_xxs", shape=[256], output_dtype=1)
