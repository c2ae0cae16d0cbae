from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from numpy import inf, nan

from workbench.dtypes import DTYPES
from workbench.kit import ACCUMULATED, APPROXIMATE, EXACT, QUANTIZED, ROUNDED, float32, int64, mismatch
from workbench.kit.tolerance import agreement, allowance, has_same_bytes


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
        (float32(0), float32(nan), ACCUMULATED, False),
        (float32(inf), float32(nan), ACCUMULATED, False),
        (float32(inf), float32(3e38), ACCUMULATED, False),
        (float32([nan, 1.00001]), float32([nan, 1]), ACCUMULATED, True),
        (float32([-100, 0.001]), float32([-100, 0]), ACCUMULATED, True),
        (float32(0), float32(1e-40), ROUNDED, True),
        (float32(0), float32(1e-40), EXACT, False),
        (np.float64(1 + 2**-52), np.float64(1), EXACT, False),
        (np.uint8([255]), np.uint8([0]), ACCUMULATED, False),
        (float32([inf, 5]), float32([inf, 1]), ACCUMULATED, False),
        (int64(2**53), int64(2**53 + 1), ACCUMULATED, False),
        (np.array(["a"], object), np.array(["b"], object), ACCUMULATED, False),
    ],
)
def test_what_counts_as_the_same(actual, expected, tolerance, agrees):
    assert (mismatch(actual, expected, tolerance) is None) == agrees


def test_a_huge_input_excuses_nothing():
    assert mismatch(float32(0.51), float32(0.5), ACCUMULATED, [float32(-1e9)])


def test_the_coarsest_float_among_the_result_and_the_inputs_sets_the_bounds():
    rtols = {"float64": 2**-50, "float32": 2**-21, "float16": 2**-8, "bfloat16": 2**-5}
    for names in product(rtols, repeat=3):
        y, *inputs = (np.array(1024, DTYPES[name].numpy) for name in names)
        assert allowance(y, ROUNDED, inputs) == pytest.approx(1024 * max(map(rtols.get, names)), 1e-3, 0)


def test_only_the_subnormals_of_the_results_own_dtype_may_be_flushed():
    assert allowance(float32(0), ROUNDED, [np.ones(1, np.float16)]) == 2**-126


@pytest.mark.parametrize("size", [1, 2**20 + 1])
def test_a_relative_bound_is_a_share_of_the_expected_value_and_not_of_the_answer(size):
    half = replace(ROUNDED, bounds={"float32": (0.5, 0)})
    found = [mismatch(np.full(size, y, np.float32), np.full(size, 10, np.float32), half) for y in (6, 16)]
    assert [problem is None for problem in found] == [True, False]


def test_tensors_are_compared_by_place_whatever_their_order_in_memory():
    x = int64([[1, 2], [3, 4]])
    assert (has_same_bytes(np.asfortranarray(x), x), has_same_bytes(x.T, x)) == (True, False)


def test_the_message_gives_the_first_difference():
    assert (
        mismatch(int64([[1, 2], [9, 9]]), int64([[1, 2], [3, 4]]))
        == "2 of 4 values differ; expected 3, got 9 at [1, 0]"
    )


def test_a_large_tensor_is_held_to_the_size_of_the_whole():
    expected = np.zeros((3, 2**19), np.float32)
    expected[2, -1] = -100
    actual = expected + float32(0.005)
    assert mismatch(actual, expected, ACCUMULATED) is None
    actual[1, 7] = 0.02
    assert mismatch(actual, expected, ACCUMULATED) == "1 of 1572864 values differ; expected 0.0, got 0.02 at [1, 7]"


@pytest.mark.parametrize(
    ("tolerance", "dtype", "at_zero", "at_hundred"),
    [
        *((each, "float64", 0, 100 * 2**-50) for each in (ROUNDED, QUANTIZED)),
        (ROUNDED, "float32", 0, 100 * 2**-21),
        (ROUNDED, "float16", 2**-14, 100 * 2**-8 + 2**-14),  # a subnormal may be flushed
        (ROUNDED, "bfloat16", 0, 100 * 2**-5),
        (APPROXIMATE, "float64", 1e-7, 1.001e-4),
        (APPROXIMATE, "float32", 1e-5, 1.001e-2),
        (APPROXIMATE, "float16", 2e-3, 0.802),
        (APPROXIMATE, "bfloat16", 1.6e-2, 6.016),
        (ACCUMULATED, "float64", 1e-4, 2e-4),
        (ACCUMULATED, "float32", 1e-2, 2e-2),
        (ACCUMULATED, "float16", 1, 2),
        (ACCUMULATED, "bfloat16", 5, 10),
        (replace(ROUNDED, slack=3), "float32", 3, 3 + 100 * 2**-21),
        (replace(APPROXIMATE, at_least={"float32": (0.1, 0)}), "float32", 1e-5, 10),
    ],
)
def test_no_tolerance_changes_unnoticed(tolerance, dtype, at_zero, at_hundred):
    """Every recorded verdict rests on these."""
    found = allowance(np.array([0, -100], DTYPES[dtype].numpy), tolerance, [])
    np.testing.assert_allclose(found, [at_zero, at_hundred], 1e-9, 1e-30)


@pytest.mark.parametrize(("inputs", "size"), [([], 1), ([0.25], 0.25), ([0.25, -0.5], 0.5), ([50], 1)])
def test_a_sum_of_zero_is_held_to_the_size_of_its_inputs_up_to_one(inputs, size):
    assert allowance(float32(0), ACCUMULATED, map(float32, inputs)) == pytest.approx(size * 1e-4)


def test_a_small_sum_is_held_to_its_own_size_if_its_float_inputs_are_smaller():
    found = allowance(float32([0, -0.5]), ACCUMULATED, [float32(0.25), int64(7), float32(inf)])
    assert found == pytest.approx([0.5e-4, 1e-4])


@pytest.mark.parametrize("dtype", [np.float32, np.int64, np.uint8])
def test_bounds_may_differ_by_side_and_include_their_ends(dtype):
    found = agreement(np.arange(8, 14, dtype=dtype), np.full(6, 10, dtype), 1, np.array(2))
    assert found.tolist() == [False, True, True, True, True, False]


def test_complex_numbers_differ_in_either_part():
    actual, expected = np.complex64([1 + 1j, 1 + 2j, 2 + 1j, 2 + 2j, -1 - 1j]), np.complex64([1 + 1j] * 5)
    assert agreement(actual, expected).tolist() == [1, 0, 0, 0, 0]
    assert agreement(actual, expected, 1).tolist() == [1, 1, 1, 0, 0]


def test_the_message_quotes_texts_and_gives_a_scalar_no_place():
    assert mismatch(np.array("", object), np.array("a ", object)) == "1 of 1 values differ; expected 'a ', got ''"


def test_a_large_tensor_is_compared_to_its_last_element_and_by_its_inputs():
    expected = np.zeros(2**20 + 1, np.float32)
    actual = expected.copy()
    assert mismatch(actual, expected) is None
    actual[-1] = 4e-3
    found = [mismatch(actual, expected, ACCUMULATED, [np.float16([0.1, size])]) for size in (-0.5, 0.25)]
    assert [problem is None for problem in found] == [True, False]


@pytest.mark.parametrize("loosened", ["float32", "float16"])
def test_a_backends_own_bounds_apply_by_the_result_or_by_its_coarsest_input(loosened):
    tolerance = replace(ROUNDED, at_least={loosened: (0.5, 2), "float64": (9, 9)})
    assert allowance(float32(-10), tolerance, [np.ones(1, np.float16), int64(1), None]) == 7


def test_integers_that_float64_cannot_tell_apart_differ_whatever_the_bounds():
    assert agreement(int64([2**60 + 1, 2**60]), int64([2**60] * 2), 0.5).tolist() == [False, True]


def test_a_large_tensor_of_texts_is_compared_by_its_texts():
    texts = np.full(2**20 + 1, "a", object)
    assert not has_same_bytes(texts, texts)
    assert mismatch(texts[:2], texts[:2].copy(), ACCUMULATED) is None
