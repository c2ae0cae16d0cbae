"""Running a model on our kernels, and each node alone on the backend with the inputs that it had there."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

import numpy as np
from onnx import NodeProto

from workbench.cases.case import Case
from workbench.errors import WorkbenchError, describe
from workbench.kit.values import Tensor, Value
from workbench.measure.compare import RANDOM_OPS
from workbench.oracle import binding
from workbench.oracle.interpreter import Step, label
from workbench.oracle.protos import nested_nodes, subgraphs
from workbench.project.schema import op_name
from workbench.results.verdicts import Verdict
from workbench.verify.asking import Asker
from workbench.verify.excerpt import Excerpt, UntypedError, reads
from workbench.verify.judging import Doubt, Ruling, rule

EARLY_RUNS = 8  # a node in a loop is checked this many times, and then whenever the count has doubled
BATCH_CASES, BATCH_BYTES = 64, 32 * 2**20  # an importer that compiles its models likes many at once

_OPEN_ENDED = (Doubt.RANDOM, Doubt.DISPUTED, Doubt.TIE, Doubt.BOUNDARY)


@dataclass(frozen=True)
class Site:
    """Where a node is, and which of its runs this is, from 1."""

    path: tuple[str, ...]
    name: str
    op: str
    run: int = 1

    def __str__(self) -> str:
        return " > ".join([*self.path, self.name]) + (f" (run {self.run})" if self.run > 1 else "")

    @property
    def first_run(self) -> "Site":
        return replace(self, run=1)

    def is_in(self, path: tuple[str, ...], name: str) -> bool:
        """Whether it is the node `name` at `path`, or lies inside that."""
        own = (*self.path, self.name)
        place = own[len(path)] if own[: len(path)] == path and len(own) > len(path) else ""
        return place == name or (len(own) > len(path) + 1 and place.rpartition(".")[0] == name)


@dataclass(frozen=True)
class Finding:
    site: Site
    ruling: Ruling
    excerpt: Excerpt | None = None  # kept only for what may be written as a case


class StuckError(Exception):
    """Our kernels cannot get past a node, and the backend cannot stand in for them."""

    def __init__(self, site: Site, cause: str, is_missing: bool = False) -> None:
        super().__init__(f"{site.op} at {site}: {cause}")
        self.site, self.cause, self.is_missing = site, cause, is_missing


class Trace:
    """The checks stop at the first fault. Our kernels go on, so that the model's outputs can be compared."""

    def __init__(self, model: Excerpt, asker: Asker, patience: float, progress: Callable[[int, int], None]) -> None:
        self.right: set[Site] = set()
        self.remarks: list[Finding] = []  # on nodes that are neither right nor at fault
        self.fault: Finding | None = None
        self._model, self._asker, self._progress = model, asker, progress
        self._runs = Counter[tuple[tuple[str, ...], tuple[str, ...]]]()
        self._doubts: dict[Site, Finding] = {}
        self._queue: list[tuple[Site, Excerpt, Case]] = []
        self._places = {label(node): index for index, node in enumerate(model.nodes)}
        # A function knows its caller's constants by other names, so they are recognised as objects.
        self._constants = WeakValueDictionary[int, Tensor]()
        self._note_constants(model.values[name] for name in model.constants)
        bodies = [*model.nodes, *(node for function in model.functions for node in function.node)]
        graphs = (graph for node in nested_nodes(bodies) for graph in subgraphs(node))
        self._inner_constants = {tensor.name for graph in graphs for tensor in graph.initializer}
        self._patience, self._spent, self._since = patience, 0.0, time.monotonic()

    def run(self) -> dict[str, Value]:
        """Our outputs. Raises StuckError."""
        try:
            outputs = self._model.run(observer=self._observe, fallback=self._stand_in)
        except StuckError as stuck:
            self._flush()
            ending = f"{stuck.cause}. The nodes after it are not checked."
            self.remarks.append(Finding(stuck.site, Ruling(Doubt.NO_KERNEL, ending)))
            raise
        self._flush()
        return outputs

    def _observe(self, step: Step) -> None:
        self._spent = self._spent + time.monotonic() - self._since if step.path else 0.0
        site = self._visit(step)
        if self._spent > self._patience and site.run > EARLY_RUNS:
            raise StuckError(site, f"the loop around it has not ended after {self._patience:g} s")
        if step.node.op_type not in RANDOM_OPS and all(self._is_constant(step, name) for name in reads(step.node)):
            self._note_constants(step.outputs)
        if not self.fault and (site.run <= EARLY_RUNS or site.run.bit_count() == 1):
            self._enqueue(site, self._alone(step))
        if not step.path:
            self._progress(self._places[site.name], len(self._model.nodes))
        self._since = time.monotonic()

    def _visit(self, step: Step) -> Site:
        key = step.path, tuple(step.node.output)
        self._runs[key] += 1
        return Site(step.path, label(step.node), op_name(step.node.domain, step.node.op_type), self._runs[key])

    def _note_constants(self, values: Iterable[Value]) -> None:
        self._constants.update({id(x): x for x in values if isinstance(x, np.ndarray)})

    def _is_constant(self, step: Step, name: str) -> bool:
        return id(step.scope.get(name)) in self._constants or (bool(step.path) and name in self._inner_constants)

    def _alone(self, step: Step) -> Excerpt:
        node = NodeProto()
        node.CopyFrom(step.node)
        for index, name in enumerate(node.input):
            if step.inputs[index] is None and name not in self._model.types and "Optional" not in node.op_type:
                node.input[index] = ""  # the call of the function around it left this input out
        values = {name: step.scope[name] for name in reads(node) if name in step.scope}
        outputs: Mapping[str, Value] = dict(zip(node.output, step.outputs, strict=False))
        return replace(
            self._model,
            nodes=[node],
            opsets=step.opsets,
            values=values,
            constants=frozenset(name for name in values if self._is_constant(step, name)),
            outputs={name: outputs.get(name) for name in node.output if name},
        )

    def _enqueue(self, site: Site, excerpt: Excerpt) -> None:
        try:
            self._queue.append((site, excerpt, excerpt.case()))
        except UntypedError as error:
            self.remarks.append(Finding(site, Ruling(Verdict.UNTESTABLE, str(error))))
        if len(self._queue) >= BATCH_CASES or sum(queued.size for _, queued, _ in self._queue) >= BATCH_BYTES:
            self._flush()

    def _flush(self) -> None:
        queue, self._queue = self._queue, []
        while queue and not self.fault:
            outcomes = self._asker.ask_all([case for *_, case in queue])
            for (site, excerpt, _), outcome in zip(queue, outcomes, strict=False):
                if not self.fault:
                    self._record(site, *self._second_chance(excerpt, rule(excerpt, outcome)))
            del queue[: len(outcomes)]

    def _second_chance(self, node: Excerpt, ruling: Ruling) -> tuple[Excerpt, Ruling]:
        """Many importers need a shape as a constant, which in the whole model they work out for themselves."""
        folded = replace(node, constants=node.constants.union(list(node.values)[1:]))
        if ruling.is_refusal and folded.constants != node.constants:
            second = rule(folded, self._asker.ask(folded.case()))
            if not second.is_refusal:
                return folded, second
        return node, ruling

    def _record(self, site: Site, excerpt: Excerpt, ruling: Ruling) -> None:
        inner = self.doubt_in(site.path, site.name) if ruling.is_fault and not excerpt.is_single else None
        if inner and ruling.verdict in (Verdict.WRONG, inner.ruling.excused):
            ruling = Ruling(inner.ruling.verdict, f"It holds {inner.site}.")
        if ruling.is_fault:
            self.fault = Finding(site, ruling, excerpt)
        elif ruling.verdict is Verdict.PASS:
            self.right.add(site.first_run)
        else:
            self.remarks.append(Finding(site, replace(ruling, actual=())))
            if ruling.verdict in _OPEN_ENDED:
                self._doubts.setdefault(site.first_run, self.remarks[-1])

    def doubt_in(self, path: tuple[str, ...], name: str) -> Finding | None:
        """A reason why a node's outputs may rightly differ from ours, in the node or inside it."""
        return next((finding for site, finding in self._doubts.items() if site.is_in(path, name)), None)

    def _stand_in(self, step: Step, error: Exception) -> Sequence[Value]:
        """Go on with the backend's own answer, so that the nodes after this one can still be checked."""
        if isinstance(error, StuckError | WorkbenchError):
            raise error
        site, node = self._visit(step), self._alone(step)
        is_missing = isinstance(error, NotImplementedError)
        cause = str(error) if is_missing else f"our kernel fails with {describe(error)}"
        try:
            outcome = self._asker.ask(node.case())
        except UntypedError:
            raise StuckError(site, cause, is_missing) from error
        if outcome.verdict.is_fault and is_missing:
            self._flush()
            self.fault = self.fault or Finding(site, Ruling(outcome.verdict, outcome.detail))
        if outcome.outputs is None or len(outcome.outputs) != len(node.outputs):
            raise StuckError(site, cause, is_missing) from error
        self.remarks.append(Finding(site, Ruling(Doubt.NO_KERNEL, cause)))
        self._since = time.monotonic()
        given = dict(zip(node.outputs, binding.as_outputs(outcome.outputs), strict=True))
        return [given.get(name) for name in step.node.output]
