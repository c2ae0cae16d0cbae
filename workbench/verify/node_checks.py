"""Running a model on our kernels, and each node alone on the backend with the inputs that it had there."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from workbench.backends.base import Answer, Failure
from workbench.errors import WorkbenchError, describe
from workbench.graph.case import Case
from workbench.graph.graph import Graph, Solution, UntypedError, bytes_in
from workbench.graph.parts import Extractor
from workbench.judge.ruling import Doubt, Ruling
from workbench.kit.values import Value
from workbench.localize.shrink import Failing
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.oracle import binding
from workbench.oracle.interpreter import Step
from workbench.oracle.protos import functions_by_key, reads
from workbench.results.verdicts import Verdict
from workbench.verify.sites import Site, site_of, used_values

EARLY_RUNS = 8  # a node in a loop is checked this many times, and then whenever the count has doubled
MAX_NODE_BYTES = 2**31 - 2**20  # no model that protobuf can hold is larger
BATCH_CASES, BATCH_BYTES = 64, 32 * 2**20  # an importer that compiles its models likes many at once

_UNUSED = "It is wrong, but only in an output that does not reach those of the model"


@dataclass(frozen=True)
class Remark:
    """Why a node is neither right nor at fault."""

    site: Site
    why: Verdict | Doubt
    detail: str


class StuckError(Exception):
    """Our kernels cannot get past a node, and the backend cannot stand in for them."""

    def __init__(self, site: Site, cause: str, is_missing: bool = False) -> None:
        super().__init__(f"{site.op} at {site}: {cause}")
        self.site, self.cause, self.is_missing = site, cause, is_missing


class NodeChecks:
    """The checks stop at the first fault. Our kernels go on, so that the model's outputs can be compared."""

    def __init__(
        self, model: Graph, session: BackendSession, patience: float, progress: Callable[[int, int], None]
    ) -> None:
        self.right: set[Site] = set()
        self.remarks: list[Remark] = []
        self.fault: tuple[Site, Failing] | None = None
        self.deaths: list[tuple[Site, Ruling]] = []  # crashes and hangs on nodes that we have no kernel for
        self.borrowed: dict[str, Site] = {}  # the values that depend on an answer of the backend's own, and on which
        self._model, self._session, self._progress = model, session, progress
        self._extractor = Extractor(model)
        self._runs = Counter[tuple[tuple[str, ...], tuple[str, ...]]]()
        self._queue: list[tuple[Site, Graph, Case]] = []
        self._stand_ins: list[Site] = []
        self._reached = 0  # of the model's own nodes
        self._patience, self._spent, self._since = patience, 0.0, time.monotonic()

    def run(self) -> list[Value]:
        """Our outputs. Raises StuckError."""
        try:
            outputs = self._model.run(self._step)
        except StuckError as stuck:
            unreached = f"It comes after {stuck.site}, where our kernels stop."
            later = [site_of(node) for node in self._model.nodes[self._reached :]]
            self.remarks.append(Remark(stuck.site, Doubt.NO_KERNEL, stuck.cause))
            self._flush()
            self.remarks += [Remark(site, Doubt.NOT_REACHED, unreached) for site in later]
            raise
        self._flush()
        return outputs

    def _step(self, step: Step) -> Sequence[Value]:
        stand_ins = len(self._stand_ins)
        self._reached += not step.path
        try:
            outputs: Sequence[Value] = step.run()
        except (StuckError, WorkbenchError, MemoryError):
            raise
        except Exception as error:
            if step.is_call:
                raise
            outputs = self._stand_in(step, error)
        else:
            outputs = self._extractor.follow(step, outputs)
            if not step.is_call and len(self._stand_ins) == stand_ins:
                self._check(step, outputs)
        if not step.path:
            sources = [
                *(self.borrowed[name] for name in reads(step.node) if name in self.borrowed),
                *self._stand_ins[stand_ins:],
            ]
            self.borrowed.update(dict.fromkeys(step.node.output, sources[0]) if sources else {})
            self._progress(self._reached, len(self._model.nodes))
        self._since = time.monotonic()
        return outputs

    def _visit(self, step: Step) -> Site:
        key = step.path, tuple(step.node.output)
        self._runs[key] += 1
        return site_of(step.node, step.path, self._runs[key])

    def _check(self, step: Step, outputs: Sequence[Value]) -> None:
        self._spent = self._spent + time.monotonic() - self._since if step.path else 0.0
        site = self._visit(step)
        if self._spent > self._patience and site.run > EARLY_RUNS:
            raise StuckError(site, f"the loop around it has not ended after {self._patience:g} s")
        if self.fault or (site.run > EARLY_RUNS and site.run.bit_count() > 1):
            return
        node, wanted = (
            self._extractor.alone(step),
            [y for name, y in zip(step.node.output, outputs, strict=False) if name],
        )
        if node.size + bytes_in(wanted) > MAX_NODE_BYTES:
            self.remarks.append(Remark(site, Verdict.UNTESTABLE, "Its values take more than the limit of 2 GiB."))
            return
        try:
            self._queue.append((site, node, node.case(solution=Solution(wanted))))
        except UntypedError as error:
            self.remarks.append(Remark(site, Verdict.UNTESTABLE, str(error)))
        held = sum(graph.size + bytes_in(list(case.expected)) for _, graph, case in self._queue)
        if len(self._queue) >= BATCH_CASES or held >= BATCH_BYTES:
            self._flush()

    def _flush(self) -> None:
        queue, self._queue = [] if self.fault else self._queue, []
        for (site, node, case), answer in zip(queue, self._session.answers([case for *_, case in queue]), strict=True):
            ruling = rule(node.project, case, answer, node)
            if ruling.is_fault and (invalidity := node.invalidity()):
                self.remarks.append(Remark(site, Doubt.DISPUTED, f"onnx finds the node invalid: {invalidity}"))
            elif ruling.is_fault and self._is_harmless(site, node, case, answer):
                self.remarks.append(Remark(site, Doubt.UNUSED, f"{_UNUSED} ({ruling.detail})."))
            elif ruling.is_fault:
                self.fault = site, Failing(node, case, ruling, answer)
                return
            elif ruling.verdict is Verdict.PASS and ruling.doubt in (None, Doubt.DRIFT):
                self.right.add(site.first_run)
            else:
                self.remarks.append(_remark(site, ruling))

    def _is_harmless(self, site: Site, node: Graph, case: Case, answer: Answer) -> bool:
        """Whether a node is wrong only in outputs that the model makes no use of."""
        kept = [index for index, name in enumerate(node.outputs) if (site.path, name) in self._used]
        if isinstance(answer, Failure) or len(answer) != len(node.outputs) or len(kept) == len(answer):
            return False
        if not kept:
            return True
        rest = replace(node, outputs=[node.outputs[index] for index in kept])
        case = rest.case(solution=Solution([case.expected[index] for index in kept]))
        return rule(node.project, case, [answer[index] for index in kept], rest).verdict is Verdict.PASS

    @cached_property
    def _used(self) -> set[tuple[tuple[str, ...], str]]:
        return set(used_values(self._model.nodes, self._model.outputs, functions_by_key(self._model.functions)))

    def _stand_in(self, step: Step, error: Exception) -> Sequence[Value]:
        """Go on with the backend's own answer, so that the nodes after this one can still be checked."""
        site, node = self._visit(step), self._extractor.alone(step)
        is_missing = isinstance(error, NotImplementedError)
        cause = str(error) if is_missing else f"our kernel fails with {describe(error)}"
        try:
            answer = self._session.answer(node.case(solution=Solution(())))
        except UntypedError:
            raise StuckError(site, cause, is_missing) from error
        if isinstance(answer, Failure) and answer.verdict.is_fault and is_missing:
            self.deaths.append((site, Ruling(answer.verdict, answer.detail)))
        if isinstance(answer, Failure) or len(answer) != len(node.outputs):
            raise StuckError(site, cause, is_missing) from error
        self.remarks.append(Remark(site, Doubt.NO_KERNEL, cause))
        self._stand_ins.append(site)
        given = dict(zip(node.outputs, binding.as_outputs(tuple(answer)), strict=True))
        return [given.get(name) for name in step.node.output]


_EXPLANATIONS = {
    Doubt.RANDOM: "Its values are random, so they were checked for their distribution at most.",
    Doubt.TIE: "The standard allows more than one answer, and the backend gives another.",
    Doubt.BOUNDARY: "The last bits of its inputs decide the answer.",
}


def _remark(site: Site, ruling: Ruling) -> Remark:
    if ruling.dispute and ruling.verdict.is_fault:
        return Remark(site, Doubt.DISPUTED, f"{ruling.dispute} ({ruling.verdict}: {ruling.detail})")
    if ruling.doubt in _EXPLANATIONS:
        return Remark(site, ruling.doubt, _EXPLANATIONS[ruling.doubt])
    return Remark(site, ruling.verdict, ruling.detail)
