"""Loops and scans with several values of each kind, none of which can stand in for another."""

from functools import partial

import numpy as np
import pytest
from onnx import parser

from reference.control_flow import loop, scan, scan_batched
from tests.reference.mixtures import mixtures
from workbench.kit import int64


def two_of_each(a, b, x, y):
    """Two states and two slices give two states and three scan outputs."""
    return b + x, 2 * a - y, a, x, 3 * y


def stepped(a, b, xs, ys):
    outputs = []
    for x, y in zip(xs, ys, strict=True):
        a, b, *scanned = two_of_each(a, b, x, y)
        outputs.append(scanned)
    return a, b, *zip(*outputs, strict=True)


def lists(values):
    return [np.asarray(value).tolist() for value in values]


def test_each_input_and_output_of_a_scan_has_its_own_axis_and_direction():
    for mix in mixtures(20):
        states, steps = mix.integers(-9, 9, 2, 2, 3), mix.integers(-9, 9, 2, 4, 2, 3)
        axes, directions = mix.integers(-3, 2, 5).tolist(), mix.integers(0, 1, 5).tolist()
        a, b, *scanned = stepped(*states, *steps)
        laid_out = [
            np.stack(x[::-1] if backward else x, axis)
            for x, axis, backward in zip([*steps, *scanned], axes, directions, strict=True)
        ]
        layout = {"scan_input_axes": axes[:2], "scan_input_directions": directions[:2]}
        layout |= {"scan_output_axes": axes[2:], "scan_output_directions": directions[2:]}
        found = scan(*states, *laid_out[:2], body=two_of_each, num_scan_inputs=2, **layout)
        assert lists(found) == lists([a, b, *laid_out[2:]]), layout


def test_each_sequence_of_a_batched_scan_has_its_own_states_and_length():
    [mix], lengths = mixtures(1), int64([2, 4, 1])
    (a, b), (xs, ys) = mix.integers(-9, 9, 2, 3, 5), mix.integers(-9, 9, 2, 3, 4, 5)
    found = scan_batched(lengths, a, b, xs, ys, body=two_of_each, num_scan_inputs=2, directions=[0, 1])
    assert [y.shape for y in found] == [(3, 5)] * 2 + [(3, 4, 5)] * 3
    for row, length in enumerate(lengths):
        ours = [y[row] for y in found[:2]] + [y[row, :length] for y in found[2:]]
        assert lists(ours) == lists(stepped(a[row], b[row], xs[row, :length], ys[row, :length][::-1]))


def test_a_loop_keeps_the_order_of_its_carried_values_and_scan_outputs():
    found = loop(int64(3), None, int64(1), int64(5), body=lambda i, going, a, b: (going, *two_of_each(a, b, i, i + 7)))
    assert lists(found) == lists(stepped(1, 5, range(3), range(7, 10)))


def test_the_body_of_a_for_loop_sees_true_and_then_its_own_condition():
    [seen] = loop(int64(4), None, body=lambda i, going: (i != 1, going))
    assert seen.tolist() == [True, True, False, True]


def body_of(outputs, function):
    body = partial(function)
    body.proto = parser.parse_graph(f"body () => ({outputs}) {{}}")
    return body


@pytest.mark.parametrize("trips", [0, -2])
def test_one_scan_output_without_a_type_is_enough_for_a_trial_run(trips):
    body = body_of("c, kept, int64[2] y, z", lambda i, going, x: (going, x + 1, x, np.ones((i + 3, 4), bool)))
    kept, *scanned = loop(int64(trips), None, int64([7, 8]), body=body)
    assert (kept.tolist(), [(y.dtype, y.shape) for y in scanned]) == ([7, 8], [(np.int64, (0, 2)), (bool, (0, 3, 4))])


def test_one_scan_output_whose_type_nothing_shows_is_enough_for_a_refusal():
    with pytest.raises(ValueError, match="does not declare the types"):
        loop(int64(0), None, body=body_of("c, int64[2] y, z", lambda *_: int("the trial fails")))
