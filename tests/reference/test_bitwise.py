import numpy as np
import pytest

from reference.bitwise import bit_shift


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.int64, np.uint64])
def test_shifts_agree_with_python_integers(dtype):
    info = np.iinfo(dtype)
    values, amounts = [info.min, info.min + 5, 0, 5, info.max], range(max(info.min, -2), info.bits + 3)
    x, y = np.array(values, dtype)[:, None], np.array(amounts, dtype)
    counts = [info.bits if amount < 0 else amount for amount in amounts]
    left = [[((value << count) - info.min) % 2**info.bits + info.min for count in counts] for value in values]
    right = [[value >> count for count in counts] for value in values]
    np.testing.assert_array_equal(bit_shift(x, y, direction="LEFT"), np.array(left, dtype), strict=True)
    np.testing.assert_array_equal(bit_shift(x, y, direction="RIGHT"), np.array(right, dtype), strict=True)


def test_an_unknown_direction_is_refused():
    with pytest.raises(ValueError, match='"left"'):
        bit_shift(np.array(1), np.array(1), direction="left")
