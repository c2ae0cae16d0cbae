"""Sequences against Python's lists, and optionals."""

import numpy as np
import pytest

from tests.reference.nodes import node
from workbench.kit import int64 as i64

ITEMS = [[1], [2, 3], [4, 5, 6]]
SEQUENCE = list(map(i64, ITEMS))
X = np.arange(10).reshape(1, 5, 2)


def listed(graph):
    return [item.tolist() for item in graph.run()[0]]


@pytest.mark.parametrize("position", [None, *range(-3, 4)])
def test_a_tensor_is_inserted_before_its_position(position):
    expected = ITEMS.copy()
    expected.insert(3 if position is None else position, [9])
    assert listed(node("SequenceInsert", SEQUENCE, i64([9]), None if position is None else i64(position))) == expected


@pytest.mark.parametrize("position", range(-3, 3))
def test_the_tensor_at_a_position_is_the_one_that_is_erased(position):
    rest = ITEMS.copy()
    assert listed(node("SequenceAt", SEQUENCE, i64(position))) == rest.pop(position)
    assert listed(node("SequenceErase", SEQUENCE, i64(position))) == rest


@pytest.mark.parametrize("position", [-4, 4])
def test_a_position_beyond_either_end_is_refused(position):
    with pytest.raises(IndexError, match="outside a sequence of 3"):
        node("SequenceInsert", SEQUENCE, i64([9]), i64(position)).run()


@pytest.mark.parametrize("keepdims", [0, 1])
@pytest.mark.parametrize(
    ("split", "lengths"), [(2, [2, 2, 1]), (1, [1] * 5), (9, [5]), ([5], [5]), ([1, 0, 4], [1, 0, 4])]
)
def test_a_given_split_keeps_the_axis_and_joining_undoes_it(split, lengths, keepdims):
    [parts] = node("SplitToSequence", X, i64(split), axis=-2, keepdims=keepdims).run()
    assert [part.shape for part in parts] == [(1, length, 2) for length in lengths]
    assert listed(node("ConcatFromSequence", parts, axis=1)) == X.tolist()


@pytest.mark.parametrize("axis", [1, -1, -3])
def test_stacking_undoes_a_split_that_drops_its_axis_alone(axis):
    [parts] = node("SplitToSequence", X, axis=axis, keepdims=0).run()
    assert listed(node("ConcatFromSequence", parts, axis=axis, new_axis=1)) == X.tolist()


@pytest.mark.parametrize("content", [[], i64([]), i64(0)], ids=["no tensors", "no elements", "zero"])
def test_an_optional_may_hold_what_python_calls_false(content):
    assert node("OptionalHasElement", content).run() == [True]
    for op in ("Optional", "OptionalGetElement"):
        np.testing.assert_array_equal(node(op, content).run()[0], content, strict=True)
