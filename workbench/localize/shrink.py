"""The one shrinker: making a graph small while a backend goes on failing on it in the same way.

There is one ordering, `complexity`. A pass proposes graphs that are no more complex than the smallest so far, and the
shrinker keeps one only if it is valid and fails as the first did. The passes run in turn until a round gains nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from workbench.backends.base import Answer, Failure
from workbench.errors import WorkbenchError
from workbench.graph.case import Case
from workbench.graph.edits.types import open_inputs, with_fixed_sizes
from workbench.graph.graph import FedGraph
from workbench.judge.compare import compare
from workbench.kit.tolerance import ACCUMULATED
from workbench.localize.trial import Trial, is_same_failure
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.oracle.interpreter import StepCounter
from workbench.oracle.protos import nested_nodes, subgraphs
from workbench.results.verdicts import Verdict

MAX_HANGS = 4  # each costs whole timeouts
MAX_BATCH = 32
TRIES_PER_BATCH = 12  # a batch costs a whole build

#: Beyond this, an answer is far off.
_GENEROUS = replace(ACCUMULATED, bounds=dict.fromkeys(ACCUMULATED.bounds, (0.05, 0.05)))

#: Makes a graph to try, or raises if it cannot.
Candidate = Callable[[], FedGraph]
Pass = Callable[["Shrinker"], object]


def complexity(graph: FedGraph) -> tuple[int, ...]:
    """Of two graphs, the one for which this is lower is the simpler."""
    nodes = [node for node in nested_nodes(graph.nodes) if node.op_type != "Identity"]
    return (
        len(nodes),
        len(nodes) - sum(node.op_type != "Identity" for node in graph.nodes),  # those inside subgraphs
        len(graph.nodes),
        len(graph.outputs),
        sum(len(node.attribute) + sum(map(bool, node.input)) for node in nodes),
        len(open_inputs(graph)),
        sum(x.dtype != np.float32 for x in graph.values.values() if isinstance(x, np.ndarray)),
        graph.size,
    )


@dataclass
class Shrinker:
    session: BackendSession
    smallest: Trial
    max_tries: int = 120
    has_time: Callable[[], bool] = lambda: True
    served: Callable[[Case, FedGraph], Case] = lambda case, _: (
        case
    )  # adds the history and switches that the fault needs
    _tries: int = field(default=0, init=False)
    _hangs: int = field(default=0, init=False)
    _is_hasty: bool = field(default=False, init=False)

    @property
    def graph(self) -> FedGraph:
        return self.smallest.graph

    @property
    def has_tries_left(self) -> bool:
        return self._tries < self.max_tries and self._hangs < MAX_HANGS and self.has_time()

    def shrink(self, passes: Sequence[Pass], once: bool = False) -> Trial:
        """Run the passes until they gain nothing, or else `once`.

        Meanwhile, an answer that is far off counts as wrong without the rounding trials. Only the final graph
        is judged in full. If it has no fault, as with a tie, shrinking starts over with every answer judged.
        """
        first, tries = self.smallest, self._tries
        self._is_hasty = first.ruling.verdict is Verdict.WRONG
        self._run(passes, once)
        if self._is_hasty:
            last, self.smallest, self._is_hasty = self.smallest, first, False
            if last is not first and not self._holds_on_to(last.graph, last.case, last.answer, last.data_set):
                self._tries = tries
                self._run(passes, once)
        return self.smallest

    def keeps(self, candidate: Candidate) -> bool:
        """Try a graph, and hold on to it if it fails in the same way."""
        return self.keeps_any([candidate]) is not None

    def keeps_any(self, candidates: Sequence[Candidate]) -> int | None:
        """Hold on to the first that fails in the same way, and give its index. A backend that compiles gets a batch."""
        valid = ((index, *made) for index, each in enumerate(candidates) if (made := self._made(each)))
        size = min(self.session.batch_size, MAX_BATCH)
        while self.has_tries_left and (batch := list(islice(valid, size))):
            if batch[0][1] is self.graph:  # there is nothing to ask
                return batch[0][0]
            self._tries += 1 if size == 1 else TRIES_PER_BATCH
            histories = list(self.session.histories([case for _, _, case in batch]))
            for (index, graph, case), answers in zip(batch, histories, strict=True):
                if any(self._holds_on_to(graph, case, answer, number) for number, answer in enumerate(answers)):
                    return index
        return None

    def require_an_end(self, graph: FedGraph) -> None:
        """Raises for a graph with a loop that has come to run much longer than it did."""
        if any(node.op_type == "Loop" for node in nested_nodes(graph.nodes)):
            self.graph.run(before := StepCounter())
            graph.run(StepCounter(2 * before.steps + 100))

    def _run(self, passes: Sequence[Pass], once: bool) -> None:
        while self.has_tries_left:
            before = complexity(self.graph)
            for each in passes:
                each(self)
            if once or complexity(self.graph) >= before:
                return

    def _holds_on_to(self, graph: FedGraph, case: Case, answer: Answer, number: int) -> bool:
        ruling, data_set = self.smallest.ruling, case.data_sets[number]
        if isinstance(self.smallest.answer, Failure) and not isinstance(answer, Failure):
            return False
        if not (self._is_hasty and _is_far_off(data_set, answer)):
            try:
                ruling = rule(self.session.project, data_set, answer, None if number else graph)
            except WorkbenchError:  # the graph is invalid in a way that only a kernel's own judge meets
                return False
        self._hangs += ruling.verdict is Verdict.TIMEOUT
        if is_same := is_same_failure(ruling, self.smallest.ruling):
            self.smallest = Trial(graph, case, ruling, answer, number)
        return is_same

    def _made(self, candidate: Candidate) -> tuple[FedGraph, Case] | None:
        try:
            if (graph := candidate()) is self.graph:
                return graph, self.smallest.case
            if not graph.nodes or not graph.outputs or graph.invalidity() or _misdeclares_a_subgraph(graph):
                return None
            self.require_an_end(graph)
            return graph, self.served(graph.case(), graph)
        except Exception:  # its values do not fit together, or it holds an op without a kernel
            return None


def _misdeclares_a_subgraph(graph: FedGraph) -> bool:
    """A subgraph keeps the sizes that it declares when its data is cut, and open sizes hide that from onnx."""
    is_hidden = open_inputs(graph) and any(any(subgraphs(node)) for node in graph.nodes)
    return bool(is_hidden and with_fixed_sizes(graph).invalidity())


def _is_far_off(case: Case, answer: Answer) -> bool:
    if isinstance(answer, Failure) or case.dispute:
        return False
    pairs = zip(answer, case.expected, strict=False)
    return any(compare("", got, expected, _GENEROUS) for got, expected in pairs if isinstance(expected, np.ndarray))
