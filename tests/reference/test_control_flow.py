from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from onnx import parser

from reference.control_flow import loop, scan, scan_batched
from reference.sequences import (
    concat_from_sequence,
    sequence_at,
    sequence_erase,
    sequence_insert,
    split_to_sequence,
)
from workbench.kit import int64

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)
tensors = arrays(np.int64, array_shapes(max_dims=3), elements=st.integers(-9, 9))


def running_sum(state, x):
    return state + x, state + x


@pytest.mark.parametrize(
    ("trips", "cond", "iterations"), [(5, None, 5), (5, True, 3), (2, True, 2), (None, True, 3), (None, None, 3)]
)
def test_loop_modes(trips, cond, iterations):
    inputs = [None if value is None else np.array(value) for value in (trips, cond)]
    count, seen = loop(*inputs, int64(0), body=lambda i, _, n: (i < 2, n + 1, i))
    assert (count, seen.tolist()) == (iterations, list(range(iterations)))


def declared(outputs, function):
    body = partial(function)
    body.proto = parser.parse_graph(f"body () => ({outputs}) {{}}")
    return body


def fails(*_):
    raise IndexError


@pytest.mark.parametrize(
    ("output", "function", "shape"),
    [
        ("int32[2, 3] y", fails, (0, 2, 3)),
        ("int32[] y", fails, (0,)),
        ("int32[] y", lambda _, going: (going, np.ones(4, np.int32)), (0, 4)),
        ("y", lambda _, going: (going, np.ones(4, np.int32)), (0, 4)),
    ],
)
def test_a_loop_that_never_runs_types_its_scan_outputs_by_declaration_or_by_trial(output, function, shape):
    [y] = loop(int64(0), None, body=declared(f"c, {output}", function))
    assert (y.dtype, y.shape) == (np.int32, shape)


def test_a_scan_output_whose_type_nothing_shows_is_refused():
    with pytest.raises(ValueError, match="does not declare the types"):
        loop(int64(0), None, body=declared("c, y", fails))


def test_an_untyped_scan_of_no_steps_keeps_its_state():
    body = declared("state, y", running_sum)
    state, sums = scan(int64([1, 2]), np.empty((0, 2), np.int64), body=body, num_scan_inputs=1, scan_output_axes=[1])
    assert (state.tolist(), sums.dtype, sums.shape) == ([1, 2], np.int64, (2, 0))


@quick
@given(tensors, st.integers(-1, 0), st.booleans())
def test_a_scan_of_sums_is_cumsum(x, axis, backward):
    layout = {f"scan_{side}_axes": [axis] for side in ("input", "output")}
    layout |= {f"scan_{side}_directions": [backward] for side in ("input", "output")}
    total, sums = scan(int64(0), x, body=running_sum, num_scan_inputs=1, **layout)
    np.testing.assert_array_equal(total, x.sum(axis))
    np.testing.assert_array_equal(sums, np.flip(np.flip(x, axis).cumsum(axis), axis) if backward else x.cumsum(axis))


def test_a_batched_scan_runs_backward_from_each_sequences_own_end():
    x = int64([[1, 2, 4], [8, 16, 32]])
    total, sums = scan_batched(int64([2, 3]), int64([0, 0]), x, body=running_sum, num_scan_inputs=1, directions=[1])
    assert (total.tolist(), sums.tolist()) == ([3, 56], [[2, 3, 0], [32, 48, 56]])


@quick
@given(tensors, st.integers(-1, 0), st.none() | st.integers(1, 4).map(int64), st.booleans())
def test_concatenating_undoes_splitting(x, axis, split, keepdims):
    parts = split_to_sequence(x, split, axis=axis, keepdims=keepdims)
    joined = concat_from_sequence(parts, axis=axis, new_axis=split is None and not keepdims)
    np.testing.assert_array_equal(joined, x, strict=True)


@pytest.mark.parametrize("split", [2, 9, [1, 0, 4]], ids=str)
def test_splitting_agrees_with_torch(split):
    torch = pytest.importorskip("torch")
    x = np.arange(10).reshape(2, 5)
    parts = split_to_sequence(x, int64(split), axis=1, keepdims=1)
    assert [part.tolist() for part in parts] == [part.tolist() for part in torch.from_numpy(x).split(split, 1)]


@pytest.mark.parametrize("position", range(-3, 4))
def test_erasing_undoes_inserting(position):
    longer = sequence_insert([1, 2, 3], 9, int64(position))
    landed = int64(position - (position < 0))
    assert (sequence_at(longer, landed), sequence_erase(longer, landed)) == (9, [1, 2, 3])


def test_a_position_outside_the_sequence_is_refused():
    with pytest.raises(IndexError):
        sequence_insert([1, 2, 3], 9, int64(4))


def test_a_loop_that_never_runs_keeps_its_carried_values_apart_from_its_scan_outputs():
    carried, y = loop(int64(0), None, int64([7]), body=declared("c, int64[1] kept, float[2] y", fails))
    assert (carried.tolist(), y.dtype, y.shape) == ([7], np.float32, (0, 2))


def test_a_scan_of_no_steps_finds_the_shape_of_a_slice_by_trial():
    [y] = scan(np.empty((0, 2, 3)), body=declared("y", lambda x: (x,)), num_scan_inputs=1)
    assert y.shape == (0, 2, 3)
