"""Ranges, one-hot codes and caches, on the axes and with the signs that no sample has."""

import numpy as np
import pytest

from reference.indexing import exact_unless_computed
from tests.reference.mixtures import assert_gives, mixtures
from tests.reference.nodes import node
from workbench.kit import ACCUMULATED, EXACT, float32, int64


@pytest.mark.parametrize("mode", ["linear", "circular"])
@pytest.mark.parametrize("axis", [1, 2, 3, -1, -3])
def test_a_cache_is_written_along_any_axis(axis, mode):
    [mix], starts = mixtures(1), [1, 0] if mode == "linear" else [2, 14]
    cache = mix.floats(2, 3, 4, 5)
    update, expected = cache.take([0, 1], axis) + 9, cache.copy()
    for at, value in np.ndenumerate(update):
        place = list(at)
        place[axis] = (starts[at[0]] + at[axis]) % cache.shape[axis]
        expected[*place] = value
    assert_gives(node("TensorScatter", cache, update, int64(starts), axis=axis, mode=mode), expected)


def test_only_the_reductions_that_do_arithmetic_may_round():
    tolerances = [exact_unless_computed({"reduction": name}) for name in ("add", "mul", "mean", "max", "min", None)]
    assert tolerances == [ACCUMULATED] * 3 + [EXACT] * 3


@pytest.mark.parametrize(("reduction", "expected"), [("add", 2052), ("mean", 410.5)])
def test_updates_in_half_precision_are_rounded_once(reduction, expected):
    """In float16, 2048 + 1 is 2048, and 410.4 is 410.5."""
    inputs = np.float16([2048]), int64([0] * 4), np.float16([1] * 4)
    assert_gives(node("ScatterElements", *inputs, reduction=reduction), [expected])


@pytest.mark.parametrize(
    ("bounds", "expected"), [((1, -0.125, -0.5), [1, 0.5, 0]), ((0, 0.125, 4), [0]), ((0, -0.125, 4), [])]
)
def test_a_range_of_floats_rounds_its_count_up(bounds, expected):
    assert_gives(node("Range", *map(float32, bounds)), expected)


def test_a_negative_class_counts_from_the_truncated_depth():
    assert_gives(node("OneHot", float32([-1, -0.5]), float32(2.75), float32([5, 7])), [[5, 7], [7, 5]])
