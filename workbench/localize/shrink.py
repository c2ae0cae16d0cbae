"""The one shrinker: making a graph small while a backend goes on failing on it in the same way."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

import numpy as np
from onnx import NodeProto

from workbench.backends.base import Answer, Failure
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError
from workbench.explain.causes import without_particulars
from workbench.graph.case import Case
from workbench.graph.graph import Graph, bytes_in
from workbench.graph.parts import part
from workbench.judge.compare import compare, tensors_in
from workbench.judge.ruling import Ruling
from workbench.kit.tolerance import ACCUMULATED
from workbench.kit.values import Value
from workbench.localize.simpler_graphs import (
    Candidate,
    data_of,
    plainer_readers,
    shortened,
    simpler_forms,
    simpler_values,
)
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.oracle.interpreter import StepCounter
from workbench.oracle.protos import nested_nodes, reads, subgraphs
from workbench.results.verdicts import Verdict

SMALL_BYTES = 256
SHORT_AXIS = 4  # a shorter one may well be a list of sizes or of axes
MAX_HANGS = 4  # each costs whole timeouts
MAX_COPIED_BYTES = 2**29  # every try copies the weights
MAX_BATCH = 32
TRIES_PER_BATCH = 12  # a batch costs a whole build
OPENING_WORDS = 6
MAX_SINGLE_DROPS = 40  # nodes; a larger graph is only bisected

#: Beyond this, an answer is far off.
_GENEROUS = replace(ACCUMULATED, bounds=dict.fromkeys(ACCUMULATED.bounds, (0.05, 0.05)))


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
    has_time: Callable[[], bool] = lambda: True
    _tries: int = field(default=0, init=False)
    _hangs: int = field(default=0, init=False)
    _is_hasty: bool = field(default=False, init=False)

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
        if len((graph := self.smallest.graph).nodes) > MAX_SINGLE_DROPS:  # as when all the weights are prepared first
            self.keeps_any([partial(_near_outputs, graph, depth) for depth in (4, 8, 16)])
        if len(self.smallest.graph.nodes) <= MAX_SINGLE_DROPS:
            for node in reversed(self.smallest.graph.nodes):
                self._drop(node)

    def cut_data(self) -> None:
        while self.smallest.graph.size + bytes_in(list(self.smallest.case.expected)) > SMALL_BYTES:
            graph = self.smallest.graph
            if not any(self.keeps(partial(graph.fed, cut)) for cut in _cuts(graph)):
                return

    def minimize(self) -> None:
        """Go on from a small graph to one in which every node, attribute and unit of length is needed."""
        before = None
        while before is not self.smallest:
            before = self.smallest
            while self.keeps_any(list(simpler_forms(self.smallest.graph))) is not None:
                pass
            for node in reversed(self.smallest.graph.nodes):
                self._drop(node)
            shapes = [x.shape for x in data_of(self.smallest.graph).values()]
            for length in sorted({n for shape in shapes for n in shape if n > 1}, reverse=True):
                self._shorten_axes_of(length)

    def simplify_readers(self) -> None:
        """Where a fault needs a value to be shared, but no matter with which op, that op becomes an Identity."""
        for node in reversed(self.smallest.graph.nodes):
            self.keeps_any(list(plainer_readers(self.smallest.graph, node)))

    def simplify_values(self) -> None:
        """Values that a reader can follow. They may not bring in a NaN or an infinity, which is a fault of its own."""

        def if_finite(candidate: Candidate) -> Graph:
            self._require_an_end(graph := candidate())
            outputs = [y for value in graph.run() for y in tensors_in(value) if dtype_of(y).is_float]
            if not all(np.isfinite(y).all() for y in outputs):
                raise ValueError("an output is not finite")
            return graph

        for name in data_of(self.smallest.graph):
            self.keeps_any([partial(if_finite, each) for each in simpler_values(self.smallest.graph, name)])

    @property
    def has_tries_left(self) -> bool:
        return self._tries < self.max_tries and self._hangs < MAX_HANGS and self.has_time()

    def in_haste(self, shrink: Callable[[], None]) -> None:
        """Spare the judge its trials on answers that are far off, and have it rule only on where that leads.

        If it finds no fault there, as with a tie or a random op, `shrink` starts over with every answer judged.
        """
        first, tries = self.smallest, self._tries
        self._is_hasty = first.ruling.verdict is Verdict.WRONG
        shrink()
        last, self.smallest, self._is_hasty = self.smallest, first, False
        if last is not first and not self._holds_on_to(last.graph, last.case, last.answer):
            self._tries = tries
            shrink()

    def keeps(self, candidate: Candidate) -> bool:
        """Try a smaller graph, and hold on to it if it fails in the same way. It need not even be possible to make."""
        return self.keeps_any([candidate]) is not None

    def keeps_any(self, candidates: Sequence[Candidate]) -> int | None:
        """Hold on to the first that fails in the same way, and give its index. A backend that compiles gets a batch."""
        valid = ((index, *made) for index, each in enumerate(candidates) if (made := self._made(each)))
        size = min(self.session.batch_size, MAX_BATCH)
        while self.has_tries_left and (batch := list(islice(valid, size))):
            if batch[0][1] is self.smallest.graph:  # there is nothing to ask
                return batch[0][0]
            self._tries += 1 if size == 1 else TRIES_PER_BATCH
            answers = list(self.session.answers([case for _, _, case in batch]))
            for (index, graph, case), answer in zip(batch, answers, strict=True):
                if self._holds_on_to(graph, case, answer):
                    return index
        return None

    def _holds_on_to(self, graph: Graph, case: Case, answer: Answer) -> bool:
        ruling = self.smallest.ruling
        if not (self._is_hasty and _is_far_off(case, answer)):
            try:
                ruling = rule(self.session.project, case, answer, graph)
            except WorkbenchError:  # the graph is invalid in a way that only a kernel's own judge meets
                return False
        self._hangs += ruling.verdict is Verdict.TIMEOUT
        if is_same := _is_same_failure(ruling, self.smallest.ruling):
            self.smallest = Failing(graph, case, ruling, answer)
        return is_same

    def _made(self, candidate: Candidate) -> tuple[Graph, Case] | None:
        try:
            if (graph := candidate()) is self.smallest.graph:
                return graph, self.smallest.case
            if not graph.nodes or not graph.outputs or graph.invalidity() or _misdeclares_a_subgraph(graph):
                return None
            self._require_an_end(graph)
            return graph, graph.case()
        except Exception:  # its values do not fit together, or it holds an op without a kernel
            return None

    def _require_an_end(self, graph: Graph) -> None:
        """Raises for a graph with a loop that has come to run much longer than it did."""
        if any(node.op_type == "Loop" for node in nested_nodes(graph.nodes)):
            self.smallest.graph.run(before := StepCounter())
            graph.run(StepCounter(2 * before.steps + 100))

    def _shorten_axes_of(self, length: int) -> None:
        """All together, since most must go on matching; then those in one place from the end; then each alone."""
        places = [(name, axis) for name, x in data_of(self.smallest.graph).items() for axis in range(-x.ndim, 0)]
        groups = [places, *([each for each in places if each[1] == axis] for axis in sorted({a for _, a in places}))]
        tried = []
        for group in (*groups, *([each] for each in places)):
            graph, axes = self.smallest.graph, dict[str, tuple[int, ...]]()
            for name, axis in group:
                if (shape := np.shape(data_of(graph)[name]))[axis] == length:
                    axes[name] = (*axes.get(name, ()), axis + len(shape))
            if axes and axes not in tried:
                tried.append(axes)
                self._bisect(lambda n, graph=graph, axes=axes: partial(shortened, graph, axes, n), range(1, length))

    def _bisect(self, candidate: Callable[..., Candidate], numbers: range) -> None:
        """Keep the candidate for the lowest number that fails: one of the first three, or else by bisection."""
        if self.keeps_any([candidate(number) for number in numbers[:3]]) is None:
            lower(numbers[3:], lambda number: self.keeps(candidate(number)))

    def _drop(self, node: NodeProto) -> None:
        """Its readers get its value from outside, or else, in the middle of a chain, its first input in its place."""
        graph = self.smallest.graph
        others = [each for each in graph.nodes if each.output != node.output]
        if len(others) not in (0, len(graph.nodes)):
            self.keeps_any([lambda: part(graph, others), lambda: _bypassed(graph, node, others)])


def lower(numbers: range, keeps: Callable[[int], bool]) -> None:
    """Bisect for the lowest number that is kept, and go on down in powers of two.

    A fault in what is left over after a vector width comes and goes with the length, which misleads bisection.
    """
    lowest = numbers.start + bisect_left(numbers, True, key=keeps)
    for stride in (2**power for power in reversed(range(2, lowest.bit_length()))):
        if lowest - stride in numbers and keeps(lowest - stride):
            lowest -= stride


def _misdeclares_a_subgraph(graph: Graph) -> bool:
    """A subgraph keeps the sizes that it declares when its data is cut, and open dimensions hide that from onnx."""
    containers = {name: type_ for name, type_ in graph.types.items() if not type_.HasField("tensor_type")}
    is_hidden = len(containers) < len(graph.types) and any(any(subgraphs(node)) for node in graph.nodes)
    return is_hidden and replace(graph, types=containers).invalidity() is not None


def _is_same_failure(new: Ruling, old: Ruling) -> bool:
    """An error in other words may well be the backend's right answer to a graph that shrinking has made invalid."""
    if new.verdict is not old.verdict or new.dispute:
        return False
    return not old.is_refusal or _opening(new.detail) == _opening(old.detail)


def _is_far_off(case: Case, answer: Answer) -> bool:
    if isinstance(answer, Failure) or case.dispute:
        return False
    pairs = zip(answer, case.expected, strict=False)
    return any(compare("", got, expected, _GENEROUS) for got, expected in pairs if isinstance(expected, np.ndarray))


def _opening(message: str) -> list[str]:
    """What follows in a message is mostly about the nodes and values that shrinking removes."""
    return without_particulars(message).split()[:OPENING_WORDS]


def _near_outputs(graph: Graph, depth: int) -> Graph:
    names = set(graph.outputs)
    for _ in range(depth):
        nodes = [node for node in graph.nodes if names.intersection(node.output)]
        names.update(name for node in nodes for name in reads(node))
    return part(graph, nodes)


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
