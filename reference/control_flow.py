"""Ops that run subgraphs: branches and loops."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import numpy as np

from workbench.kit import EXACT, Graph, Tensor, Value, dtype_of, int64, kernel

from .slicing import zero_like


@kernel("If", tolerance=EXACT, is_data_shaped=True)
def if_(cond: Tensor, *, then_branch: Graph, else_branch: Graph) -> tuple[Value, ...]:
    return then_branch() if cond.item() else else_branch()


def stacked(steps: Sequence[Sequence[Tensor]]) -> list[Tensor]:
    """Each scan output, with the steps along a new first axis."""
    return [np.stack(elements) for elements in zip(*steps, strict=True)]


def unscanned(body: Graph, skipped: int, *trial_inputs: Value) -> list[Tensor]:
    """The scan outputs after no steps. They follow the body's first `skipped` outputs.

    Their types are those that the body declares, with 0 for an open size. If it leaves out a dtype or a rank, a trial
    run shows them. That run may fail, since the model never asked for it.
    """
    types = [output.type.tensor_type for output in body.proto.output[skipped:]]
    if not all(t.elem_type and t.HasField("shape") for t in types):
        with suppress(ValueError, IndexError):
            return [np.empty((0, *y.shape), y.dtype) for y in body(*trial_inputs)[skipped:]]
    if not all(t.elem_type for t in types):
        raise ValueError("the body never runs, and does not declare the types of its scan outputs")
    return [np.empty((0, *(dim.dim_value for dim in t.shape.dim)), dtype_of(t.elem_type).numpy) for t in types]


@kernel("Loop", tolerance=EXACT, is_data_shaped=True, may_be_extreme=("M",))
def loop(trip_count: Tensor | None, cond: Tensor | None, *carried: Any, body: Graph) -> tuple[Value, ...]:
    """A trip count alone makes a for loop, which ignores the body's condition.

    With neither input the standard's loop never ends, so the body's condition is heeded there.
    """
    is_for_loop = cond is None and trip_count is not None
    going = np.array(True) if cond is None else cond
    steps = []
    for iteration in count() if trip_count is None else range(trip_count.item()):
        if not (is_for_loop or going.item()):
            break
        going, *results = body(int64(iteration), going, *carried)
        carried = tuple(results[: len(carried)])
        steps.append(results[len(carried) :])
    if not steps:
        return *carried, *unscanned(body, 1 + len(carried), int64(0), going, *carried)
    return *carried, *stacked(steps)


@kernel("Scan", since=9, tolerance=EXACT, is_data_shaped=True)
def scan(
    *inputs: Tensor,
    body: Graph,
    num_scan_inputs: int,
    scan_input_axes: list[int] | None = None,
    scan_input_directions: list[int] | None = None,
    scan_output_axes: list[int] | None = None,
    scan_output_directions: list[int] | None = None,
) -> tuple[Tensor, ...]:
    states, scanned = inputs[:-num_scan_inputs], inputs[-num_scan_inputs:]
    sequences = [
        directed(np.moveaxis(x, axis, 0), backward)
        for x, axis, backward in with_layout(scanned, scan_input_axes, scan_input_directions)
    ]
    if len({len(x) for x in sequences}) > 1:
        raise ValueError("the scan inputs differ in length")
    steps = []
    for step in range(len(sequences[0])):
        results = body(*states, *(x[step, ...] for x in sequences))
        states = results[: len(states)]
        steps.append(results[len(states) :])
    stand_ins = (blank(x.shape[1:], like=x) for x in sequences)
    stacks = stacked(steps) if steps else unscanned(body, len(states), *states, *stand_ins)
    outputs = with_layout(stacks, scan_output_axes, scan_output_directions)
    return *states, *(np.moveaxis(directed(y, backward), 0, axis) for y, axis, backward in outputs)


def with_layout(
    tensors: Sequence[Tensor], axes: list[int] | None, directions: list[int] | None
) -> list[tuple[Tensor, int, int]]:
    zeros = [0] * len(tensors)
    return list(zip(tensors, axes or zeros, directions or zeros, strict=True))


def directed(x: Tensor, backward: int) -> Tensor:
    return x[::-1] if backward else x


@kernel("Scan", since=8, tolerance=EXACT, is_data_shaped=True)
def scan_batched(
    sequence_lens: Tensor | None, *inputs: Tensor, body: Graph, num_scan_inputs: int, directions: list[int] | None
) -> tuple[Tensor, ...]:
    """In opset 8 every input has a batch axis in front. Steps past a sequence's end are undefined; here, zeros."""
    state_count, (batch_size, longest) = len(inputs) - num_scan_inputs, inputs[-1].shape[:2]
    rows = []
    for row in range(batch_size):
        length = longest if sequence_lens is None else sequence_lens[row]
        states, scanned = [x[row, ...] for x in inputs[:state_count]], [x[row, :length] for x in inputs[state_count:]]
        results = scan(*states, *scanned, body=body, num_scan_inputs=num_scan_inputs, scan_input_directions=directions)
        rows.append([*results[:state_count], *(padded(y, longest) for y in results[state_count:])])
    return tuple(np.stack(results) for results in zip(*rows, strict=True))


def padded(y: Tensor, length: int) -> Tensor:
    return np.concatenate([y, blank((length - len(y), *y.shape[1:]), like=y)])


def blank(shape: Sequence[int], like: Tensor) -> Tensor:
    return np.full(shape, zero_like(like), like.dtype)


@kernel("SequenceMap", since=17, tolerance=EXACT, is_data_shaped=True)
def sequence_map(sequence: list[Tensor], *others: Tensor | list[Tensor], body: Graph) -> tuple[list[Tensor], ...]:
    """Further sequences are zipped with the first; a tensor goes whole to every call."""
    columns = [other if isinstance(other, list) else [other] * len(sequence) for other in others]
    results = [body(*items) for items in zip(sequence, *columns, strict=True)]
    return tuple([result[index] for result in results] for index in range(len(body.proto.output)))
