import numpy as np
import pytest
from numpy import inf, nan

from workbench.kit import ACCUMULATED, APPROXIMATE, EXACT, ROUNDED, float32, int64, mismatch


@pytest.mark.parametrize(
    ("actual", "expected", "tolerance", "agrees"),
    [
        (float32([nan, inf, -0.0]), float32([nan, inf, 0.0]), EXACT, True),
        (float32(1 + 2**-23), float32(1), EXACT, False),
        (float32(1 + 2**-23), float32(1), ROUNDED, True),
        (float32(1.00001), float32(1), ROUNDED, False),
        (float32(1.00001), float32(1), APPROXIMATE, True),
        (float32(1.001), float32(1), ACCUMULATED, False),
        (float32([100, 0.001]), float32([100, 0]), ACCUMULATED, True),
        (float32([100, 0.001]), float32([100, 0]), APPROXIMATE, False),
        (float32(3e38), float32(inf), ACCUMULATED, False),
        (float32(-inf), float32(inf), ACCUMULATED, False),
        (float32(nan), float32(0), ACCUMULATED, False),
        (float32([inf, 5]), float32([inf, 1]), ACCUMULATED, False),
        (int64(2**53), int64(2**53 + 1), ACCUMULATED, False),
        (np.array(["a"], object), np.array(["b"], object), ACCUMULATED, False),
    ],
)
def test_what_counts_as_the_same(actual, expected, tolerance, agrees):
    assert (mismatch(actual, expected, tolerance) is None) == agrees


def test_a_huge_input_excuses_nothing():
    assert mismatch(float32(0.51), float32(0.5), ACCUMULATED, [float32(-1e9)])


def test_a_wide_result_of_half_inputs_has_half_precision():
    assert mismatch(float32(1.001), float32(1), ACCUMULATED, [np.ones(2, np.float16)]) is None


def test_the_message_gives_the_first_difference():
    assert (
        mismatch(int64([[1, 2], [9, 9]]), int64([[1, 2], [3, 4]]))
        == "2 of 4 values differ; expected 3, got 9 at [1, 0]"
    )


def test_a_large_tensor_is_held_to_the_size_of_the_whole():
    expected = np.zeros((3, 2**19), np.float32)
    expected[0, 0] = 100
    actual = expected + float32(0.005)
    assert mismatch(actual, expected, ACCUMULATED) is None
    actual[2, 7] = 0.02
    assert mismatch(actual, expected, ACCUMULATED) == "1 of 1572864 values differ; expected 0.0, got 0.02 at [2, 7]"
