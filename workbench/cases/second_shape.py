"""A second data set for a symbolic case, which shows whether a loaded model has kept the first one's sizes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.graph.case import Case
from workbench.graph.graph import Graph, Solution
from workbench.kit.values import Value
from workbench.oracle.protos import known_sizes


def with_second_shape(case: Case, graph: Graph) -> Case:
    """The case, with larger inputs as a further data set if any of its named dimensions can grow."""
    solution = Solution(case.expected)
    grown = graph
    for dim in dict.fromkeys(dim for name in case.inputs for dim in _named_axes(graph, name).values()):
        trial = _doubled(grown, list(case.inputs), dim)
        if trial and (found := _solve_if_valid(trial)) and _tells_more(case, solution.outputs, found.outputs):
            grown, solution = trial, found
    if grown is graph:
        return case
    inputs = {name: grown.values[name] for name in case.inputs}
    return replace(case, further=[replace(case, inputs=inputs, expected=solution.outputs)])


def _named_axes(graph: Graph, name: str) -> dict[int, str]:
    dims = graph.types[name].tensor_type.shape.dim if name in graph.types else ()
    return {axis: dim.dim_param for axis, dim in enumerate(dims) if dim.dim_param}


def _doubled(graph: Graph, names: Sequence[str], dim: str) -> Graph | None:
    """Doubling keeps a size divisible, and copies of the first slice keep the values within the op's domain.

    An axis of length one is left alone, since a kernel may broadcast the other inputs along it where the op does not.
    """
    values = {}
    for name in names:
        for axis in (axis for axis, each in _named_axes(graph, name).items() if each == dim):
            x = np.asarray(graph.values[name])
            if (size := x.shape[axis]) == 1:
                return None
            values[name] = x.take([*range(size), *[0] * size], axis)
    return graph.fed(values)


def _solve_if_valid(graph: Graph) -> Solution | None:
    """None if the other inputs or the attributes do not fit the new sizes, or leave the answer open."""
    fixed = replace(graph, types={name: type_ for name, type_ in graph.types.items() if not _named_axes(graph, name)})
    if fixed.invalidity():
        return None
    try:
        solution = graph.solve()
    except (ValueError, IndexError, NotImplementedError):
        return None
    return None if solution.dispute else solution


def _tells_more(case: Case, before: Sequence[Value], after: Sequence[Value]) -> bool:
    """Whether the answer has changed, and still fits the sizes that the model declares for its outputs."""
    changed = False
    for declared, old, new in zip(case.model.graph.output, before, after, strict=True):
        if isinstance(old, np.ndarray) and isinstance(new, np.ndarray):
            sizes = zip(known_sizes(declared.type), new.shape, strict=False)
            if old.ndim != new.ndim or any(size not in (None, actual) for size, actual in sizes):
                return False
            changed |= old.shape != new.shape or old.tobytes() != new.tobytes()
    return changed
