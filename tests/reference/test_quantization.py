import math

import numpy as np
import pytest
from ml_dtypes import float8_e4m3fn
from numpy.testing import assert_array_equal

from reference.gguf import dequantize_packed
from reference.packing import pack, unpack
from reference.quantization import dequantize_linear, mat_mul_integer, quantize_linear
from tests.reference.nodes import node, op_of
from workbench.dtypes import dtype_of
from workbench.kit import float32 as f


@pytest.mark.parametrize("axis", [0, 1, 2])
def test_quantizing_and_back_agrees_with_torch(axis):
    torch = pytest.importorskip("torch")
    x = np.random.RandomState(0).uniform(-9, 9, (3, 3, 3)).astype(np.float32)
    scale, zero = np.float32([0.03, 0.1, 0.7]), np.int8([-5, 0, 9])
    ours = dequantize_linear(quantize_linear(x, scale, zero, axis=axis), scale, zero, axis=axis)
    theirs = torch.fake_quantize_per_channel_affine(*map(torch.tensor, (x, scale, np.int32(zero))), axis, -128, 127)
    assert_array_equal(ours, theirs.numpy())


def test_a_long_integer_product_is_exact():
    a, b = np.random.RandomState(0).randint(200, 256, (2, 3, 3072)).astype(np.uint8)
    zero = np.uint8([1, 2, 3])
    expected = (a.astype(np.int64) - zero[:, None]) @ (b.T.astype(np.int64) - zero)
    assert_array_equal(mat_mul_integer(a, b.T, zero, zero), expected)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8])
@pytest.mark.parametrize("block_size", [0, 2])
@pytest.mark.parametrize("axis", [0, 1, 2, -1, -3])
def test_each_element_takes_the_scale_and_zero_point_of_its_place(axis, block_size, dtype):
    """The quotients are exact, so that many are ties. The last block of each axis is short."""
    state, shape, limits = np.random.RandomState(0), [3, 7, 5], np.iinfo(dtype)
    x = f(state.randint(-150, 150, shape))
    shape[axis] = -(-shape[axis] // (block_size or 1))
    shape = shape if block_size else shape[axis]
    scale, zero = f(2.0 ** state.randint(-1, 3, shape)), state.randint(limits.min, limits.max, shape, dtype)
    codes, values = np.zeros(x.shape, dtype), np.zeros_like(x)
    for at in np.ndindex(x.shape):
        own = (*at[:axis], at[axis] // block_size, *at[axis:][1:]) if block_size else at[axis]
        code = min(max(round(x[at] / scale[own]) + int(zero[own]), limits.min), limits.max)
        codes[at], values[at] = code, (code - int(zero[own])) * scale[own]
    attributes = {"axis": axis, "block_size": block_size}
    assert_array_equal(node("QuantizeLinear", x, scale, zero, **attributes).run()[0], codes, strict=True)
    assert_array_equal(node("DequantizeLinear", codes, scale, zero, **attributes).run()[0], values, strict=True)


FLOAT32, FLOAT16, INT16, FLOAT8 = (dtype_of(name).code for name in ("float32", "float16", "int16", "float8e4m3fn"))

#: float16 holds 2049 as 2048, and 8 / 3 times 1024 as 2730.
PRECISIONS = [
    (node("QuantizeLinear", f([2049]), f(1), output_dtype=INT16), np.int16([2049])),
    (node("QuantizeLinear", f([2049]), f(1), output_dtype=INT16, precision=FLOAT16), np.int16([2048])),
    (node("QuantizeLinear", f([2049]), np.array(1, np.float16), output_dtype=INT16), np.int16([2048])),
    *(
        (node("QuantizeLinear", np.float16([8192]), np.float16([3]), np.int16([1]), precision=code), np.int16([y]))
        for code, y in {0: 2731, FLOAT32: 2732}.items()
    ),
    (node("QuantizeLinear", np.int32([7, -7]), np.int32([2]), np.int8([1])), np.int8([5, -3])),
    (node("QuantizeLinear", f([-1, 300]), f(1)), np.uint8([0, 255])),
    *(
        (node("QuantizeLinear", f([0.75, -999]), f(2), output_dtype=FLOAT8, saturate=n), np.array(y, float8_e4m3fn))
        for n, y in enumerate([[0.375, np.nan], [0.375, -448]])
    ),
    (node("DequantizeLinear", np.int16([2049]), np.float16([3]), output_dtype=FLOAT32), f([6147])),
    (node("DequantizeLinear", np.int16([2049]), np.float16([3]), np.int16([2048])), np.float16([3])),
]


@pytest.mark.parametrize(("graph", "expected"), PRECISIONS, ids=op_of)
def test_each_step_has_the_dtype_that_the_text_names(graph, expected):
    [y] = graph.run()
    assert y.dtype == expected.dtype
    assert_array_equal(y.astype(float), expected.astype(float))


@pytest.mark.parametrize(
    ("x", "expected"),
    [
        ([-510, -100], ([0, 205], 2, 255)),
        ([510, 100], ([255, 50], 2, 0)),
        ([-6, 504, 1, 3], ([0, 255, 3, 5], 2, 3)),  # ties are rounded before the zero point is added
        ([-5, 505], ([0, 254], 2, 2)),
        ([-7, 503], ([0, 255], 2, 4)),
        ([-510, -510], ([0, 0], 2, 255)),
        ([0, 0], ([0, 0], 1, 0)),
    ],
)
def test_a_dynamic_range_is_extended_to_zero(x, expected):
    assert tuple(y.tolist() for y in node("DynamicQuantizeLinear", f(x), outputs=3).run()) == expected


@pytest.mark.parametrize(("rows", "columns"), [((), ()), ((3,), ()), ((), (3,)), ((3,), (3,)), ((2, 3, 1), (2, 1, 3))])
def test_the_left_matrix_is_quantized_by_rows_and_the_right_by_columns(rows, columns):
    """The matrices are square, so that only the values tell rows from columns."""
    state = np.random.RandomState(0)
    a, a_zero = (state.randint(0, 30, shape, np.uint8) for shape in [(2, 3, 3), rows])
    b, b_zero = (state.randint(-15, 15, shape, np.int8) for shape in [(2, 3, 3), columns])
    a_scale, b_scale = (f(2.0 ** state.randint(-2, 2, shape)) for shape in (rows, columns))
    by_row = (3, 1) if rows == (3,) else rows
    left, right = a.astype(np.int32) - a_zero.reshape(by_row), b.astype(np.int32) - b_zero
    assert_array_equal(node("MatMulInteger", a, b, a_zero).run()[0], left @ b, strict=True)
    assert_array_equal(node("MatMulInteger", a, b, None, b_zero).run()[0], a @ right, strict=True)

    [y] = node("QLinearMatMul", a, a_scale, a_zero, b, b_scale, b_zero, f(2), np.array(-7, np.int8)).run()
    product = (left * a_scale.reshape(by_row)) @ (right * b_scale)
    assert_array_equal(y, np.int8(np.clip(np.rint(product / 2) - 7, -128, 127)), strict=True)


def packed_row(codes, radix, group_size, word_bits):
    """The standard's stream of bits, as one long integer."""
    width, groups = math.ceil(math.log2(radix**group_size)), math.ceil(len(codes) / group_size)
    stream = sum(int(code) * radix ** (i % group_size) << i // group_size * width for i, code in enumerate(codes))
    return [stream >> start & 2**word_bits - 1 for start in range(0, groups * width, word_bits)]


@pytest.mark.parametrize("word", ["uint8", "uint32"])
@pytest.mark.parametrize(("axis", "count"), [(0, 11), (1, 16), (-1, 1), (0, 0)])
@pytest.mark.parametrize(("radix", "group_size"), [(2, None), (32, None), (256, None), (3, 5), (4, 3), (255, 7)])
def test_packing_follows_the_formula_and_unpacking_undoes_it(radix, group_size, axis, count, word):
    rows = np.random.RandomState(radix).randint(0, radix, (6, count), np.uint8)
    words = np.array([packed_row(row, radix, group_size or 1, dtype_of(word).bits) for row in rows], word)
    x, packed = (np.moveaxis(each.reshape(2, 3, each.shape[1]), -1, axis) for each in (rows, words))
    grouping = {"axis": axis, "bits": None if group_size else int(math.log2(radix))}
    grouping |= {"radix": group_size and radix, "group_size": group_size}
    assert_array_equal(pack(x, output_type=dtype_of(word).code, **grouping), packed, strict=True)
    assert_array_equal(unpack(packed, np.array(count), **grouping), x, strict=True)


def test_a_format_that_needs_a_codebook_is_refused():
    with pytest.raises(NotImplementedError, match="gguf:iq2_xxs"):
        dequantize_packed(np.zeros(66, np.uint8), format="gguf:iq2_xxs", shape=[256], output_dtype=1)
