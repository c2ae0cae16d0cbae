"""Further runs for a case, which show whether a loaded model keeps anything from one run to the next."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from workbench.dtypes import dtype_of
from workbench.graph.case import Case
from workbench.graph.edges import edge_traits
from workbench.graph.edits.types import with_fixed_sizes
from workbench.graph.graph import FedGraph, Solution
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import BAD_VALUES, StepCounter
from workbench.oracle.protos import known_sizes, nested_nodes
from workbench.traits.trait import SEVERAL_RUNS

AGAIN = "again"  # ends the name of a sample that is there for its history
MAX_STEPS = 1000  # other data may keep a loop from ending


class _Run(NamedTuple):
    graph: FedGraph
    solution: Solution


def with_history(case: Case, graph: FedGraph) -> Case:
    """The case goes on with other data of the same shapes, then with larger shapes, and last with its first data again.

    A run is left out if none can be found that is valid and has another answer.
    """
    first = other = grown = _Run(graph, Solution(case.expected))
    # Only for the standard's ops do the kernels and shape inference know all that makes sizes and settings valid.
    ops = (graph.project.catalogue.of_node(node.domain, node.op_type) for node in graph.nodes)
    is_checkable = all(op.is_standard for op in ops if op)
    for name, value in case.inputs.items():
        changes = ({name: x} for x in _other_values(value, is_checkable))
        other = next(filter(None, (_next_run(case, other, change) for change in changes)), other)
    for dim in dict.fromkeys(dim for name in case.inputs for dim in _named_axes(graph, name).values()):
        grown = (is_checkable and _next_run(case, grown, _doubled(grown.graph, dim))) or grown
    further = [
        replace(case, inputs={name: run.graph.values[name] for name in case.inputs}, expected=run.solution.outputs)
        for run in (other, grown)
        if run is not first
    ]
    return replace(case, further=[*further, case])


def run_again(case: Case, graph: FedGraph) -> Case:
    """The same for a case whose history is all that sets it apart from another."""
    return with_history(replace(case, traits=case.traits | {SEVERAL_RUNS}), graph)


def _other_values(x: Value, may_change_settings: bool) -> Iterator[Value]:
    """Values of the same shape that are likely to suit whatever reads `x`, the likeliest first."""
    if isinstance(x, list):
        yield x[::-1]
    if (
        not isinstance(x, np.ndarray)
        or not x.size
        or not (may_change_settings or (x.size > 1 and dtype_of(x).is_float))
    ):
        return
    dtype = dtype_of(x)
    if x.size > 1:
        axis, size = next((axis, size) for axis, size in enumerate(x.shape) if size > 1)
        # In a list of sizes, scales or pads, the first places are those of the batch and the channels.
        yield x.take([*range(size - 2), size - 1, size - 2], axis) if x.ndim == 1 else np.roll(x, 1, axis)
    if dtype.is_float and dtype.bits >= 16:
        wide = x.astype(np.float64)  # whole numbers may be counts or flags. Others must not land on a threshold.
        factor = 0.7 if (wide != np.round(wide)).any() else 0.5 if np.array_equal(wide / 2, np.round(wide / 2)) else 2
        yield np.asarray(wide * factor).astype(x.dtype)
    elif dtype.kind == "bool":
        yield np.asarray(~x)
    elif dtype.name in ("int32", "int64") and (x.any() or dtype.name == "int64"):  # an int32 zero point must stay zero
        last = int(x.flat[-1])  # it moves by one and keeps its sign
        for new in (n for n in (last + 1, last - 1) if dtype.min <= n <= dtype.max and (n * last > 0 or n > last == 0)):
            (moved := x.copy()).flat[-1] = new
            yield moved


def _named_axes(graph: FedGraph, name: str) -> dict[int, str]:
    dims = graph.types[name].tensor_type.shape.dim if name in graph.types else ()
    return {axis: dim.dim_param for axis, dim in enumerate(dims) if dim.dim_param}


def _doubled(graph: FedGraph, dim: str) -> dict[str, Tensor]:
    """Doubling keeps a size divisible, and copies of the first slice keep the values within the op's domain.

    An axis of length one is left alone, since a kernel may broadcast the other inputs along it where the op does not.
    """
    values: dict[str, Tensor] = {}
    for name in graph.values.keys() - graph.constants:
        for axis in (axis for axis, each in _named_axes(graph, name).items() if each == dim):
            x = np.asarray(values.get(name, graph.values[name]))
            if (size := x.shape[axis]) == 1:
                return {}
            values[name] = x.take([*range(size), *[0] * size], axis)
    return values


def _next_run(case: Case, last: _Run, change: Mapping[str, Value]) -> _Run | None:
    """None unless the changed inputs are valid, are no more of an edge case, and have another clear answer."""
    graph = last.graph.fed(change)
    # Shape inference checks the values of constants alone.
    if not change or replace(with_fixed_sizes(graph), constants=frozenset(graph.values)).invalidity():
        return None
    try:
        if any(node.op_type == "Loop" for node in nested_nodes(graph.nodes)):
            graph.run(StepCounter(MAX_STEPS))
        solution = graph.solve()
    except BAD_VALUES:
        return None
    before, after = last.solution.outputs, solution.outputs
    if solution.dispute or not edge_traits(graph, after) <= edge_traits(last.graph, before):
        return None
    for declared, old, new in zip(case.model.graph.output, before, after, strict=True):
        if isinstance(old, np.ndarray) and isinstance(new, np.ndarray):
            sizes = zip(known_sizes(declared.type), new.shape, strict=False)
            if old.ndim != new.ndim or any(size not in (None, actual) for size, actual in sizes):
                return None
    return _Run(graph, solution) if _differs(list(before), list(after)) else None


def _differs(old: Value, new: Value) -> bool:
    """Whether two answers differ by more than rounding."""
    if isinstance(old, list) and isinstance(new, list):
        return len(old) != len(new) or any(map(_differs, old, new))
    if not (isinstance(old, np.ndarray) and isinstance(new, np.ndarray)):
        return type(old) is not type(new) or old != new
    if old.shape == new.shape and dtype_of(old).is_float:
        return not np.allclose(old.astype(np.float64), new.astype(np.float64), rtol=0.01, equal_nan=True)
    return not np.array_equal(old, new)
