from itertools import product

import numpy as np
import pytest

from reference.casting import bit_cast, cast_before_24, convert, judge_bits, judge_cast
from tests.reference.nodes import node
from workbench.dtypes import DTYPES, dtype_of

NARROW = [d for d in DTYPES.values() if d.is_float and d.bits <= 16 and d.is_signed]
INTEGERS = [d for d in DTYPES.values() if d.is_integer]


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


def test_an_unsigned_integer_beyond_int64_is_rounded_once():
    x = np.array([2**63 + 2**55 + 1, 2**63 + 2**55], np.uint64)
    assert convert(x, dtype_of("bfloat16")).astype(float).tolist() == [2**63 + 2**56, 2**63]


def test_any_integer_keeps_its_low_bits_in_any_other():
    for source, to in product(INTEGERS, repeat=2):
        values = [source.min, source.min + 1, 0, 1, source.max - 1, source.max]
        y = convert(np.array(values, source.numpy), to)
        assert [int(n) for n in y] == [(n - to.min) % 2**to.bits + to.min for n in values], (source, to)


def test_any_float_is_truncated_but_rounded_on_its_way_to_four_bits():
    for source in [*NARROW, dtype_of("float32"), dtype_of("float64")]:
        x = np.array([-1.5, -0.5, 0, 0.5, 1.5, 3], source.numpy)
        found = [convert(x, dtype_of(to)).astype(int).tolist() for to in ("int8", "int64", "int4", "bool")]
        assert found == [[-1, 0, 0, 0, 1, 3]] * 2 + [[-2, 0, 0, 0, 2, 3], [1, 1, 0, 1, 1, 1]], source


@pytest.mark.parametrize("x", [np.float32([1e6, -1e6]), np.int64([10**6, -(10**6)]), np.array(["1e6", "-1e6"], object)])
@pytest.mark.parametrize(
    ("to", "saturate", "size"),
    [("float8e5m2", 1, 57344), ("float8e5m2", 0, np.inf), ("float4e2m1", 0, 6), ("float16", 1, np.inf)],
)
def test_saturation_is_a_choice_only_for_floats_of_8_bits(x, to, saturate, size):
    [y] = node("Cast", x, to=dtype_of(to).code, saturate=saturate).run()
    assert y.astype(float).tolist() == [size, -size]


@pytest.mark.parametrize(("mode", "expected"), [("up", [2, 2]), ("nearest", [1, 2]), ("down", [1, 1])])
def test_cast_like_heeds_the_round_mode(mode, expected):
    [y] = node("CastLike", np.float32([1.25, 1.75]), np.ones(1, dtype_of("float8e8m0").numpy), round_mode=mode).run()
    assert y.astype(float).tolist() == expected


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


def test_bit_cast_reads_only_the_bits_that_a_narrow_type_has():
    x = np.uint8([0xF9, 0x07]).view(dtype_of("int4").numpy)
    assert bit_cast(x, to=dtype_of("float4e2m1").code).astype(float).tolist() == [-0.5, 6]
    assert bit_cast(x, to=dtype_of("float4e2m1").code).tobytes() == bytes([9, 7])
