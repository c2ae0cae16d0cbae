"""The one shrinker: making a graph small while a backend goes on failing on it in the same way."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from onnx import NodeProto

from workbench.backends.base import Answer
from workbench.cases.case import Case
from workbench.cases.graph import Graph, bytes_in
from workbench.cases.parts import part
from workbench.judge.ruling import Ruling
from workbench.kit.values import Value
from workbench.measure.backend_session import BackendSession
from workbench.oracle.protos import subgraphs
from workbench.results.verdicts import Verdict

SMALL_BYTES = 256
SHORT_AXIS = 4  # a shorter one may well be a list of sizes or of axes
MAX_HANGS = 4  # each costs whole timeouts
MAX_COPIED_BYTES = 2**29  # every try copies the weights
MAX_SINGLE_DROPS = 40  # nodes; a larger graph is only bisected


@dataclass(frozen=True)
class Failing:
    """A graph on which a backend fails, with the case that it was given and what came of that."""

    graph: Graph
    case: Case
    ruling: Ruling
    answer: Answer


@dataclass
class Shrinker:
    """Holds the smallest graph so far that is valid and fails as the first one did."""

    session: BackendSession
    smallest: Failing
    max_tries: int = 120
    _tries: int = field(default=0, init=False)
    _hangs: int = field(default=0, init=False)

    def shrink(self) -> Failing:
        if len(self.smallest.graph.nodes) > 1 and self.smallest.graph.size <= MAX_COPIED_BYTES:
            self.drop_nodes()
        self.cut_data()
        return self.smallest

    def drop_nodes(self) -> None:
        """Bisect for the earliest end and the latest start, keep one output, and then try without each node."""
        whole = self.smallest.graph

        def keeps_nodes(start: int, stop: int) -> bool:
            return self.keeps(lambda: part(whole, whole.nodes[start:stop]))

        stop = bisect_left(range(len(whole.nodes)), True, lo=1, key=lambda stop: keeps_nodes(0, stop))
        bisect_left(range(stop), True, lo=1, key=lambda start: not keeps_nodes(start, stop))
        if len((graph := self.smallest.graph).outputs) > 1:
            any(self.keeps(partial(graph.giving, [name])) for name in graph.outputs)
        if len(self.smallest.graph.nodes) <= MAX_SINGLE_DROPS:
            for node in reversed(self.smallest.graph.nodes):
                self._drop(node)

    def cut_data(self) -> None:
        while self.smallest.graph.size + bytes_in(list(self.smallest.case.expected)) > SMALL_BYTES:
            graph = self.smallest.graph
            if not any(self.keeps(partial(graph.fed, cut)) for cut in _cuts(graph)):
                return

    def keeps(self, candidate: Callable[[], Graph]) -> bool:
        """Try a smaller graph, and hold on to it if it fails in the same way. It need not even be possible to make."""
        if self._tries >= self.max_tries or self._hangs >= MAX_HANGS:
            return False
        try:
            graph = candidate()
            case = graph.case()
        except Exception:  # its values do not fit together, or it holds an op without a kernel
            return False
        if not graph.nodes or not graph.outputs or graph.invalidity():
            return False
        ruling, answer = self.session.ruling(case, graph)
        self._tries += 1
        self._hangs += ruling.verdict is Verdict.TIMEOUT
        if is_same := ruling.verdict is self.smallest.ruling.verdict and not ruling.dispute:
            self.smallest = Failing(graph, case, ruling, answer)
        return is_same

    def _drop(self, node: NodeProto) -> None:
        """Its readers get its value from outside, or else, in the middle of a chain, its first input in its place."""
        graph = self.smallest.graph
        others = [each for each in graph.nodes if each.output != node.output]
        if len(others) not in (0, len(graph.nodes)) and not self.keeps(lambda: part(graph, others)):
            self.keeps(lambda: _bypassed(graph, node, others))


def _bypassed(graph: Graph, dropped: NodeProto, others: Sequence[NodeProto]) -> Graph:
    [name], source = dropped.output, dropped.input[0]
    if name in graph.outputs or any(any(subgraphs(node)) for node in others):
        raise ValueError("only a value that plain nodes read can be renamed")
    nodes = [NodeProto.FromString(node.SerializeToString()) for node in others]
    for node in nodes:
        node.input[:] = [source if each == name else each for each in node.input]
    return replace(graph, nodes=nodes).giving(graph.outputs)


def _cuts(graph: Graph) -> Iterator[dict[str, Value]]:
    """Smaller values, the boldest first. Axes of one length are cut together, since most must go on matching."""
    tensors = {name: x for name, x in graph.values.items() if isinstance(x, np.ndarray)}
    for node in graph.nodes:
        if node.op_type == "Gather" and tensors.keys() >= set(node.input):
            table, indices = (tensors[name] for name in node.input)
            axis = next((attribute.i for attribute in node.attribute), 0)
            # Negative indices stay negative, since that may be the fault.
            rows, renumbered = np.unique(indices % max(table.shape[axis], 1), return_inverse=True)
            if 0 < len(rows) < table.shape[axis]:
                renumbered = renumbered.reshape(indices.shape) - len(rows) * (indices < 0)
                yield {node.input[0]: table.take(rows, axis), node.input[1]: np.asarray(renumbered, indices.dtype)}
    for length in sorted({n for x in tensors.values() for n in x.shape if n > SHORT_AXIS}, reverse=True):
        holders = {name: x for name, x in tensors.items() if length in x.shape}
        for kept in (slice(SHORT_AXIS), slice(length // 2), slice(length // 2, None)):
            yield {
                name: x[tuple(kept if n == length else slice(None) for n in x.shape)].copy()
                for name, x in holders.items()
            }
