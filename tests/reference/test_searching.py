"""Picking elements by their values, against Python's sorting. test_indexing.py compares with torch."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from tests.reference.nodes import accepts, node
from workbench.kit import float32 as f
from workbench.kit import int64 as i64


@pytest.mark.parametrize("is_sorted", [0, 1])
@pytest.mark.parametrize("axis", [None, 0, 2, -1, -2])
def test_unique_slices_are_ordered_by_their_elements_in_row_major_order(axis, is_sorted):
    state = np.random.RandomState(0)
    slices = f(state.choice([-2, -0.5, 10], (9, 2, 3), p=[0.6, 0.2, 0.2]))[state.randint(0, 9, 20)]
    x = np.moveaxis(slices, 0, axis or 0)
    keys = x.ravel().tolist() if axis is None else [tuple(each.flat) for each in slices]
    distinct = sorted(set(keys)) if is_sorted else list(dict.fromkeys(keys))
    y, first, inverse, counts = node("Unique", x, axis=axis, sorted=is_sorted, outputs=4).run()
    assert first.tolist() == list(map(keys.index, distinct))
    assert inverse.tolist() == list(map(distinct.index, keys))
    assert counts.tolist() == list(map(keys.count, distinct))
    assert_array_equal(y, x.take(first, axis), strict=True)


@pytest.mark.parametrize("largest", [0, 1])
@pytest.mark.parametrize("values", [np.uint8([0, 1, 255]), i64([-(2**63), 2**53, 2**53 + 1]), f([-np.inf, -0.0, 0])])
def test_ties_of_a_long_axis_go_to_the_lower_index(values, largest):
    x = np.random.RandomState(0).choice(values, (70, 2))
    expected = [sorted(range(70), key=column.__getitem__, reverse=largest)[:60] for column in x.T.tolist()]
    y, indices = node("TopK", x, i64([60]), axis=0, largest=largest, outputs=2).run()
    assert indices.T.tolist() == expected
    assert_array_equal(y, x[indices, [0, 1]], strict=True)


def test_an_unsorted_answer_may_be_shuffled_along_its_own_axis_only():
    graph = node("TopK", f([[9, 1], [7, 8], [5, 6], [0, 2]]), i64([3]), axis=0, sorted=0, outputs=2)
    y, indices = graph.run()
    assert accepts(graph, y[[1, 2, 0]], indices[[1, 2, 0]])
    assert not accepts(graph, y[:, ::-1], indices[:, ::-1])


def test_nan_and_negative_numbers_are_not_zero():
    assert node("NonZero", f([[0, np.nan, -0.0], [-1, 0, 1e-40]])).run()[0].tolist() == [[0, 1, 1], [1, 0, 2]]


@pytest.mark.parametrize(("axis", "expected"), [(None, [1]), (0, [[3, 4, 5]]), (-1, [[1], [4]])])
def test_compressing_drops_what_a_short_condition_does_not_reach(axis, expected):
    assert node("Compress", np.arange(6).reshape(2, 3), np.bool_([0, 1]), axis=axis).run()[0].tolist() == expected
