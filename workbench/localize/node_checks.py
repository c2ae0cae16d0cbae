"""Running a model on our kernels, and each node alone on the backend with the inputs that it had there."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

import numpy as np

from workbench.backends.base import Failure
from workbench.errors import WorkbenchError, describe
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph, Solution, UntypedError, bytes_in
from workbench.graph.parts import Extractor
from workbench.judge.ruling import Doubt, Ruling
from workbench.kit.values import Value
from workbench.localize.alone import trials_alone
from workbench.localize.overflow import Overflow, is_finite, overflow_at
from workbench.localize.sites import Site, sites_of, used_values
from workbench.localize.trial import Culprit, Trial
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.oracle import binding
from workbench.oracle.interpreter import Step, label
from workbench.oracle.protos import functions_by_key, reads
from workbench.results.verdicts import Difference, Scope, Verdict
from workbench.traits.operand import MAX_LISTED

EARLY_RUNS = 8  # a node in a loop is checked this many times, and then whenever the count has doubled
MANY_ALIKE = 256  # nodes, of which likewise only a few more are checked
LOOP_PATIENCE = 4  # timeouts, since numpy is slower at a loop than a runtime is
MAX_NODE_BYTES = 2**31 - 2**20  # no model that protobuf can hold is larger
BATCH_CASES, BATCH_BYTES = 64, 32 * 2**20  # an importer that compiles its models likes many at once

OVERFLOW = "overflow"

_DOUBTS = {
    Doubt.RANDOM: "Its values are random, so they were checked for their distribution at most.",
    Doubt.TIE: "The standard allows more than one answer, and the backend gives another.",
    Doubt.BOUNDARY: "The last bits of its inputs decide the answer.",
}


class Thoroughness(Enum):
    """Which nodes the backend is asked about."""

    NONE = auto()  # only those that our kernels cannot run
    DISTINCT = auto()  # one of all those with the same op, attributes, shapes and settings
    MOST = auto()  # as EVERY, but only a sample of the nodes that are very many alike
    EVERY = auto()  # each one, up to the first that has a fault


@dataclass(frozen=True)
class Remark:
    """Why a node is neither right nor at fault."""

    site: Site
    why: str
    detail: str


class StuckError(Exception):
    """Our kernels cannot get past a node, and the backend cannot stand in for them."""

    def __init__(self, site: Site, cause: str, lacks_kernel: bool = False) -> None:
        super().__init__(f"{site.op} at {site}: {cause}")
        self.site, self.cause, self.lacks_kernel = site, cause, lacks_kernel


@dataclass(frozen=True)
class _Question:
    sites: list[Site]  # the nodes that are alike join it as they are met
    graph: FedGraph
    case: Case
    is_known: bool  # its outputs follow from constants and shapes


class NodeChecks:
    def __init__(
        self,
        model: FedGraph,
        session: BackendSession,
        thoroughness: Thoroughness,
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self.culprits: list[Culprit] = []
        self.remarks: list[Remark] = []
        self.borrowed: dict[str, Site] = {}  # the values that depend on an answer of the backend's own, and on which
        self.overflowed: dict[str, Overflow] = {}  # the values that are not finite because of an overflow, and which
        self.passed_over = 0  # nodes, for being like very many others
        self.seconds = 0.0  # that the backend took
        self._model, self._session, self._thoroughness, self._progress = model, session, thoroughness, progress
        self._extractor = Extractor(model)
        self._runs = Counter[tuple[tuple[str, ...], tuple[str, ...]]]()
        self._queue: list[_Question] = []
        self._queued_bytes = 0
        self._alike: dict[Hashable, list[Site]] = {}
        self._right: list[list[Site]] = []
        self._stand_ins: list[Site] = []
        self._root = -1  # the position of the model's own node that is running
        self._spent, self._since = 0.0, time.monotonic()

    @property
    def right(self) -> set[Site]:
        return {site.first_run for sites in self._right for site in sites}

    def run(self) -> list[Value]:
        """Our outputs. Raises StuckError."""
        try:
            outputs = self._model.run(self._step)
        except StuckError as stuck:
            unreached = f"It comes after {stuck.site}, where our kernels stop."
            self.remarks.append(Remark(stuck.site, Doubt.NO_KERNEL, stuck.cause))
            self._flush()
            later = sites_of(self._model.nodes)[self._root + 1 :]
            self.remarks += [Remark(site, Doubt.NOT_REACHED, unreached) for site in later]
            raise
        self._flush()
        return outputs

    def _step(self, step: Step) -> Sequence[Value]:
        stand_ins = len(self._stand_ins)
        self._root += not step.path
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
            earlier = (self.borrowed[name] for name in reads(step.node) if name in self.borrowed)
            if self._stand_ins and (sources := [*earlier, *self._stand_ins[stand_ins:]]):
                self.borrowed.update(dict.fromkeys(step.node.output, sources[0]))
            self._progress(self._root + 1, len(self._model.nodes))
        self._since = time.monotonic()
        return outputs

    def _visit(self, step: Step) -> Site:
        key = step.path, tuple(step.node.output)
        self._runs[key] += 1
        return Site(step.node, step.path, label(step.node), self._runs[key], self._root)

    def _check(self, step: Step, outputs: Sequence[Value]) -> None:
        self._spent = self._spent + time.monotonic() - self._since if step.path else 0.0
        site, patience = self._visit(step), LOOP_PATIENCE * self._session.backend.timeout
        if self._spent > patience and site.run > EARLY_RUNS:
            raise StuckError(site, f"the loop around it has not ended after {patience:g} s")
        if overflow := self._overflow(site, step, outputs):
            self.remarks.append(Remark(site, OVERFLOW, f"Its values are not finite here, since {overflow}."))
        elif self._is_worth_asking(site):
            self._enqueue(site, step, outputs)

    def _overflow(self, site: Site, step: Step, outputs: Sequence[Value]) -> Overflow | None:
        """The overflow that a node has, or whose infinities it reads."""
        overflow = next((self.overflowed[name] for name in step.node.input if name in self.overflowed), None)
        if not is_finite(outputs) and (overflow := overflow or overflow_at(site, step, outputs)):
            names = [*step.node.output, *(self._model.nodes[site.root].output if site.path else ())]
            self.overflowed.update(dict.fromkeys(filter(None, names), overflow))
        return overflow

    def _is_worth_asking(self, site: Site) -> bool:
        if self._thoroughness is Thoroughness.NONE or (site.run > EARLY_RUNS and site.run.bit_count() > 1):
            return False
        if self._thoroughness is Thoroughness.DISTINCT:
            return site.node.op_type != "Constant"
        return not any(culprit.ruling.is_fault for culprit in self.culprits[-1:])

    def _enqueue(self, site: Site, step: Step, outputs: Sequence[Value]) -> None:
        (alike := self._alike.setdefault(_likeness(step, self._extractor), [])).append(site)
        sites = alike if self._thoroughness is Thoroughness.DISTINCT else [site]
        if self._thoroughness is Thoroughness.MOST and len(alike) > MANY_ALIKE and len(alike).bit_count() > 1:
            self.passed_over += 1
            return
        if len(sites) > 1:
            return
        node, wanted = (
            self._extractor.alone(step),
            [y for name, y in zip(step.node.output, outputs, strict=False) if name],
        )
        if (size := node.size + bytes_in(wanted)) > MAX_NODE_BYTES:
            self.remarks.append(Remark(site, Verdict.UNTESTABLE, "Its values take more than the limit of 2 GiB."))
            return
        try:
            case = node.case(solution=Solution(wanted))
        except UntypedError as error:
            self.remarks.append(Remark(site, Verdict.UNTESTABLE, str(error)))
            return
        self._queue.append(_Question(sites, node, case, all(map(self._extractor.is_known, wanted))))
        self._queued_bytes += size
        if len(self._queue) >= max(BATCH_CASES, self._session.batch_size) or self._queued_bytes >= BATCH_BYTES:
            self._flush()

    def _flush(self) -> None:
        queue, self._queue, self._queued_bytes, start = self._queue, [], 0, time.monotonic()
        trials = trials_alone(self._session, [(each.graph, each.case) for each in queue])
        self.seconds += time.monotonic() - start
        for question, trial in zip(queue, trials, strict=True):
            site, ruling = question.sites[0], trial.ruling
            if ruling.verdict is Verdict.PASS and ruling.doubt in (None, Doubt.DRIFT):
                self._right.append(question.sites)
            elif remark := self._excuse(question, trial):
                self.remarks.append(Remark(site, *remark))
            elif not any(each.path[: len(site.path) + 1] > site.path for each in self._blamed_at(site.root)):
                self.culprits.append(Culprit(Scope.NODE, question.sites, trial))  # no node inside it is to blame
                if ruling.is_fault and self._thoroughness is not Thoroughness.DISTINCT:
                    return

    def _blamed_at(self, root: int) -> list[Site]:
        return [site for culprit in self.culprits for site in culprit.sites if site.root == root and site.path]

    def _excuse(self, question: _Question, trial: Trial) -> tuple[str, str] | None:
        """Why a node that does not pass alone is not to blame. What it does to the model shows in the model."""
        ruling = trial.ruling
        if ruling.dispute and ruling.verdict.is_fault:
            return Doubt.DISPUTED, f"{ruling.dispute} ({ruling.verdict}: {ruling.detail})"
        if ruling.doubt in _DOUBTS:
            return ruling.doubt, _DOUBTS[ruling.doubt]
        if not (ruling.is_fault or ruling.is_refusal) or (ruling.is_refusal and not trial.graph.values):
            return ruling.verdict, ruling.detail
        if ruling.is_fault and (invalidity := trial.graph.invalidity()):
            return Doubt.DISPUTED, f"onnx finds the node invalid: {invalidity}"
        if ruling.verdict is Verdict.WRONG and self._is_right_where_used(question.sites[0], trial):
            return Doubt.UNUSED, f"It is wrong only in an output that does not reach the model's ({ruling.detail})."
        is_handed_over = ruling.difference in (Difference.DTYPE, Difference.SHAPE) and _has_our_shape(trial)
        is_inner = question.sites[0].path or set(self._model.outputs).isdisjoint(trial.graph.outputs)
        if ruling.is_fault and is_inner and (question.is_known or is_handed_over):
            return "inner", f"It fails as an output ({ruling.detail}), so only its effect on the model is judged."
        return None

    def _is_right_where_used(self, site: Site, trial: Trial) -> bool:
        node, answer = trial.graph, trial.answer
        kept = [index for index, name in enumerate(node.outputs) if (site.path, name) in self._used]
        if isinstance(answer, Failure) or len(answer) != len(node.outputs) or len(kept) in (0, len(answer)):
            return not kept
        rest = replace(node, outputs=[node.outputs[index] for index in kept])
        case = rest.case(solution=Solution([trial.case.expected[index] for index in kept]))
        return rule(node.project, case, [answer[index] for index in kept], rest).verdict is Verdict.PASS

    @cached_property
    def _used(self) -> set[tuple[tuple[str, ...], str]]:
        return set(used_values(self._model.nodes, self._model.outputs, functions_by_key(self._model.functions)))

    def _stand_in(self, step: Step, error: Exception) -> Sequence[Value]:
        """Go on with the backend's own answer, so that the nodes after this one can still be checked."""
        site, node = self._visit(step), self._extractor.alone(step)
        lacks_kernel = isinstance(error, NotImplementedError)
        cause = str(error) if lacks_kernel else f"our kernel fails with {describe(error)}"
        try:
            answer = self._session.answer(case := node.case(solution=Solution(())))
        except UntypedError:
            raise StuckError(site, cause, lacks_kernel) from error
        if isinstance(answer, Failure) and lacks_kernel and answer.verdict is not Verdict.UNTESTABLE:
            self._flush()
            self.culprits.append(
                Culprit(Scope.NODE, [site], Trial(node, case, Ruling(answer.verdict, answer.detail), answer))
            )
        if isinstance(answer, Failure) or len(answer) != len(node.outputs):
            raise StuckError(site, cause, lacks_kernel) from error
        self.remarks.append(Remark(site, Doubt.NO_KERNEL, cause))
        self._stand_ins.append(site)
        given = dict(zip(node.outputs, binding.as_outputs(tuple(answer)), strict=True))
        return [given.get(name) for name in step.node.output]


def _has_our_shape(trial: Trial) -> bool:
    """Whether an answer differs only in its dtype or its axes of length 1, which handing it out may change."""
    pairs = () if isinstance(trial.answer, Failure) else zip(trial.answer, trial.case.expected, strict=True)
    return all(
        isinstance(y, np.ndarray) and isinstance(ours, np.ndarray) and y.squeeze().shape == ours.squeeze().shape
        for y, ours in pairs
    )


def _likeness(step: Step, extractor: Extractor) -> Hashable:
    def of_value(name: str) -> Hashable:
        if not isinstance(x := step.scope.get(name), np.ndarray):
            return name
        is_constant = extractor.stays_constant(step, name)
        is_setting = is_constant and x.size <= MAX_LISTED and (x.dtype.kind == "i" or not x.ndim)
        return x.dtype, x.shape, is_constant, is_setting and x.tobytes()

    node, attributes = step.node, tuple(attribute.SerializeToString() for attribute in step.node.attribute)
    arity = tuple(map(bool, (*node.input, *node.output)))
    return node.domain, node.op_type, attributes, arity, *map(of_value, reads(node))
