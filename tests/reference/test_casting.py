import numpy as np
import pytest

from reference.casting import bit_cast, cast_before_24, convert, judge_bits, judge_cast
from workbench.dtypes import DTYPES, dtype_of

NARROW = [d for d in DTYPES.values() if d.is_float and d.bits <= 16 and d.is_signed]


def levels(dtype):
    """Every finite value from zero up. An even index is an even mantissa."""
    with np.errstate(invalid="ignore"):
        values = np.arange(2 ** (dtype.bits - 1), dtype=f"u{dtype.numpy.itemsize}").view(dtype.numpy).astype(float)
    return values[np.isfinite(values)]


@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_float64_is_rounded_once_to_the_nearest_even(dtype):
    below, above = levels(dtype)[:-1], levels(dtype)[1:]
    ties = (below + above) / 2
    even = np.where(np.arange(len(ties)) % 2, above, below)
    for x, expected in [(ties, even), (np.nextafter(ties, 0), below), (np.nextafter(ties, np.inf), above)]:
        np.testing.assert_array_equal(convert(x, dtype).astype(float), expected)
        np.testing.assert_array_equal(convert(-x, dtype).astype(float), -expected)


def test_a_long_integer_is_rounded_once():
    x = np.array([2**60 + 2**52 + 1, -(2**60) - 2**52 - 1, 2**60 + 2**52])
    assert convert(x, dtype_of("bfloat16")).astype(float).tolist() == [2**60 + 2**53, -(2**60) - 2**53, 2**60]


@pytest.mark.parametrize("dtype", [d for d in DTYPES.values() if d.is_float or d.is_integer], ids=str)
def test_text_reads_back(dtype):
    x = np.array([dtype.min, 1, dtype.max], dtype.numpy)
    assert convert(convert(x, dtype_of("string")), dtype, round_mode="nearest").tobytes() == x.tobytes()


def test_infinity_saturates_in_fnuz_types_only_from_version_24():
    x, to = np.float32([np.inf]), dtype_of("float8e4m3fnuz")
    with np.errstate(invalid="ignore"):
        assert convert(x, to).item() == 240
        assert np.isnan(cast_before_24(x, to=to.code).item())


@pytest.mark.parametrize(
    ("value", "text", "is_right"),
    [
        (0.1, "1e-1", True),
        (0.1, "0.1001", False),
        (np.inf, "-INF", False),
        (2**53 + 1, str(2**53), False),
        (1, "", False),
    ],
)
def test_text_is_judged_by_its_value(value, text, is_right):
    x = np.array([value])
    assert (judge_cast([np.array([text], object)], [convert(x, dtype_of("string"))], x) is None) == is_right


def test_bit_cast_must_keep_the_sign_of_zero():
    expected = bit_cast(np.int32([-(2**31)]), to=dtype_of("float32").code)
    assert judge_bits([np.float32([-0.0])], [expected]) is None
    assert judge_bits([np.float32([0.0])], [expected])
