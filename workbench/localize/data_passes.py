"""The shrinker's passes that make a graph's tensors smaller, or easier to read."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain

import numpy as np

from workbench.dtypes import dtype_of
from workbench.graph.graph import FedGraph, bytes_in
from workbench.judge.compare import tensors_in
from workbench.kit.facts import Flow
from workbench.kit.values import Tensor, Value
from workbench.localize.shrink import Shrinker
from workbench.oracle.facts import is_setting, node_facts, node_schema

SMALL_BYTES = 256
SHORT_AXIS = 4  # a shorter one may well be a list of sizes or of axes


def cut_large_data(shrinker: Shrinker) -> None:
    """Take the few bold steps that bring a real model's tensors down to a size that can be attached to a report."""
    while shrinker.graph.size + bytes_in(list(shrinker.smallest.case.expected)) > SMALL_BYTES:
        graph = shrinker.graph
        if not any(shrinker.keeps(partial(graph.fed, cut)) for cut in chain(_unread_rows_cut(graph), _halves(graph))):
            return


def shorten_axes(shrinker: Shrinker) -> None:
    """Shorten the axes of each length: all together, then those in one place from the end, then each alone."""
    for length in sorted({n for x in _data(shrinker.graph).values() for n in x.shape if n > 1}, reverse=True):
        places = [(name, axis) for name, x in _data(shrinker.graph).items() for axis in range(-x.ndim, 0)]
        groups = [places, *([each for each in places if each[1] == axis] for axis in sorted({a for _, a in places}))]
        tried = []
        for group in (*groups, *([each] for each in places)):
            graph, axes = shrinker.graph, dict[str, tuple[int, ...]]()
            for name, axis in group:
                if (shape := np.shape(graph.values[name]))[axis] == length:  # type: ignore[arg-type]
                    axes[name] = (*axes.get(name, ()), axis + len(shape))
            if axes and axes not in tried:
                tried.append(axes)
                _shorten(shrinker, partial(_shortened, graph, axes, length), length)


def simplify_values(shrinker: Shrinker) -> None:
    """Try values that a reader can follow. They may not bring in a NaN or an infinity, which is a fault of its own."""

    def if_finite(graph: FedGraph) -> FedGraph:
        shrinker.require_an_end(graph)
        if not all(np.isfinite(y).all() for y in tensors_in(graph.run()) if dtype_of(y).is_float):
            raise ValueError("an output is not finite")
        return graph

    for name, x in _data(shrinker.graph).items():
        shrinker.keeps_any([partial(if_finite, shrinker.graph.fed({name: each})) for each in _simpler_values(x)])


def lower(numbers: range, keeps: Callable[[int], bool]) -> None:
    """Bisect for the lowest number that is kept, and go on down in powers of two.

    A fault in what is left over after a vector width comes and goes with the length, which misleads bisection.
    """
    lowest = numbers.start + bisect_left(numbers, True, key=keeps)
    for stride in (2**power for power in reversed(range(2, lowest.bit_length()))):
        if lowest - stride in numbers and keeps(lowest - stride):
            lowest -= stride


def _shorten(shrinker: Shrinker, with_length: Callable[[int], FedGraph], length: int) -> None:
    if shrinker.keeps_any([partial(with_length, n) for n in range(1, length)[:3]]) is None:
        lower(range(4, length), lambda n: shrinker.keeps(partial(with_length, n)))


def _data(graph: FedGraph) -> dict[str, Tensor]:
    """The tensors that come from outside and whose lengths are free: all but the settings that are not indices."""
    settings = {
        name
        for node in graph.nodes
        if (schema := node_schema(graph.project, node, graph.opsets))
        for index, (name, formal) in enumerate(zip(node.input, schema.inputs, strict=False))
        if is_setting(graph.project, schema, index) and formal.name not in node_facts(graph.project, node).indices
    }
    return {name: x for name, x in graph.values.items() if isinstance(x, np.ndarray) and name not in settings}


def _shortened(graph: FedGraph, axes: Mapping[str, tuple[int, ...]], old: int, new: int) -> FedGraph:
    """These axes of these values are cut from one length to another. Lists of sizes follow."""
    cut = {
        name: x[tuple(slice(new if axis in axes[name] else None) for axis in range(x.ndim))].copy()
        for name, x in _data(graph).items()
        if name in axes
    }
    for node in graph.nodes:
        schema, listing = node_schema(graph.project, node, graph.opsets), node_facts(graph.project, node).sizes
        for name, formal in zip(node.input, schema.inputs if schema else (), strict=False):
            if formal.name == listing and isinstance(sizes := graph.values.get(name), np.ndarray):
                cut[name] = np.where(sizes == old, new, sizes)
    return graph.fed(cut)


def _unread_rows_cut(graph: FedGraph) -> Iterator[dict[str, Value]]:
    """A table keeps only the rows that a node looks up. Negative indices stay negative, as that may be the fault."""
    for node in graph.nodes:
        facts, operands = node_facts(graph.project, node), [graph.values.get(name) for name in node.input]
        match operands:
            case [np.ndarray() as table, np.ndarray() as indices] if facts.flow is Flow.MOVES and facts.indices:
                axis = next((attribute.i for attribute in node.attribute if attribute.name in facts.axes), 0)
                rows, renumbered = np.unique(indices % max(table.shape[axis], 1), return_inverse=True)
                if 0 < len(rows) < table.shape[axis]:
                    renumbered = renumbered.reshape(indices.shape) - len(rows) * (indices < 0)
                    yield {node.input[0]: table.take(rows, axis), node.input[1]: np.asarray(renumbered, indices.dtype)}


def _halves(graph: FedGraph) -> Iterator[dict[str, Value]]:
    """The start, the first half and the second half. Axes of one length are cut together, as most must match."""
    tensors = {name: x for name, x in graph.values.items() if isinstance(x, np.ndarray)}
    for length in sorted({n for x in tensors.values() for n in x.shape if n > SHORT_AXIS}, reverse=True):
        for kept in (slice(SHORT_AXIS), slice(length // 2), slice(length // 2, None)):
            yield {
                name: x[tuple(kept if n == length else slice(None) for n in x.shape)].copy()
                for name, x in tensors.items()
                if length in x.shape
            }


def _simpler_values(x: Tensor) -> Iterator[Tensor]:
    """A count from one, or whole numbers or quarters with the signs that the values had."""
    if not dtype_of(x).is_float or not x.size:
        return
    wide = x.astype(np.float64)
    rounded = [np.sign(wide) * np.ceil(np.abs(wide) * steps) / steps for steps in (1, 4)]
    may_be_fractions = wide.min() >= 0 and wide.max() <= 1  # such as probabilities, which a kernel need not check
    for values in rounded if may_be_fractions else [np.arange(1, x.size + 1).reshape(x.shape), *rounded]:
        if (simple := np.asarray(values).astype(x.dtype)).tobytes() == x.tobytes():
            return
        yield simple
