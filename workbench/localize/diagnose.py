"""The one localizer: given a model and a backend, whether the backend gets it right, and if not, what is to blame.

`scan` lists every culprit, `verify` explains the first, `adapt` removes them, and `coverage` records those of the
models that ship with the suite.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from workbench.backends.base import Answer, Failure
from workbench.graph.case import Case
from workbench.graph.edits.types import with_fixed_sizes
from workbench.graph.graph import FedGraph, subject
from workbench.graph.parts import Parts
from workbench.judge.provenance import Provenance
from workbench.judge.ruling import Ruling
from workbench.kit.values import Value
from workbench.localize.groups import GroupSearch
from workbench.localize.node_checks import NodeChecks, Remark, StuckError, Thoroughness
from workbench.localize.node_passes import MAX_COPIED_BYTES
from workbench.localize.overflow import Overflow, is_finite, is_near, without_overflow
from workbench.localize.sites import Site, sites_of
from workbench.localize.trial import Culprit, Trial
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.oracle.interpreter import label
from workbench.results.verdicts import Scope, Verdict

#: A model that runs out of time is given at least so many times what its nodes took alone, and so many seconds.
SLOWNESS, MIN_PATIENCE = 4, 30.0


@dataclass(frozen=True)
class Diagnosis:
    answer: Answer
    whole: Ruling | None  # on those of the model's outputs that our kernels give; None when there are none
    uncompared: Mapping[str, Site]  # the outputs whose values were not compared, each with the node that makes it so
    lacks_kernels: bool
    overflow: Overflow | None  # one that changes the model's outputs
    culprits: Sequence[Culprit]
    right: set[Site]  # the nodes that pass alone
    remarks: Sequence[Remark]
    passed_over: int  # nodes that were not checked alone, for being like very many others

    @property
    def doubt(self) -> str:
        """Why an answer that has no fault is not known to be right either, or ""."""
        if self.lacks_kernels or not self.whole:
            site = next(iter(self.uncompared.values()))
            return f"its answers cannot be judged, since our kernels cannot run {site.op} at {site}"
        if self.whole.verdict is Verdict.WRONG:
            return f"the backend follows another reading of the standard than our kernels: {self.whole.dispute}"
        return "" if self.whole.verdict is Verdict.PASS or self.uncompared else self.whole.detail

    @property
    def is_nonfinite(self) -> bool:
        """Whether finite inputs have led to outputs that are not."""
        return bool(self.overflow) and not isinstance(self.answer, Failure) and not is_finite(self.answer)


@dataclass
class Localizer:
    session: BackendSession
    model: FedGraph
    as_given: Case  # what the backend is asked first: the file itself, which may differ from the graph in many ways
    every_node: bool = False  # check each node even if the outputs are right, and stop at the first fault
    judges: bool = True  # False when the weights are made up, so that a wrong answer means nothing
    #: Gives inputs of other sizes, if there are any. They show which sizes are open between the nodes.
    other_inputs: Callable[[], Mapping[str, Value] | None] = lambda: None
    progress: Callable[[int, int], None] = lambda done, total: None

    def diagnose(self) -> Diagnosis:
        """Raises StuckError, before the backend is blamed for anything, if the inputs do not suit the model."""
        checks, expected, borrowed = self._checked(Thoroughness.MOST if self.every_node else Thoroughness.NONE)
        whole = self._judged(expected, self.session.answer(self.as_given), borrowed)
        whole, overflow = self._beyond_overflow(whole, checks)
        if whole.fails(self.judges) and not self.every_node:
            checks, *_ = self._checked(Thoroughness.DISTINCT)
        elif whole.fails(self.judges) and checks.passed_over and not checks.culprits:
            checks, *_ = self._checked(Thoroughness.EVERY)
        if whole.ruling.verdict is Verdict.TIMEOUT and not checks.culprits:
            whole = self._judged(expected, self._patient_answer(checks.seconds), borrowed)
        return self._diagnosis(whole, overflow, borrowed, checks, self._culprits)

    def judge(self, answer: Answer) -> Diagnosis:
        """What can be said of an answer to the whole model, without looking for culprits."""
        checks, expected, borrowed = self._checked(Thoroughness.NONE)
        whole, overflow = self._beyond_overflow(self._judged(expected, answer, borrowed), checks)
        return self._diagnosis(whole, overflow, borrowed, checks, lambda *_: [], with_our_noise=False)

    def _diagnosis(
        self,
        whole: Trial,
        overflow: Overflow | None,
        borrowed: Mapping[str, Site],
        checks: NodeChecks,
        search: Callable[[Trial, NodeChecks], list[Culprit]],
        with_our_noise: bool = True,
    ) -> Diagnosis:
        if with_our_noise and whole.ruling.uncompared and not whole.ruling.is_fault:
            whole = self._with_our_noise(whole) or whole
        sites = {site.name: site for site in sites_of(self.model.nodes)} if whole.ruling.uncompared else {}
        uncompared = {name: sites[node] for name, node in whole.ruling.uncompared.items()} | dict(borrowed)
        is_judged = len(borrowed) < len(self.model.outputs) or isinstance(whole.answer, Failure)
        culprits = search(whole, checks)
        cleared = [each for each in checks.culprits if not any(each is culprit for culprit in culprits)]
        remarks = [*checks.remarks, *(Remark(c.sites[0], c.ruling.verdict, c.ruling.detail) for c in cleared)]
        ruling = whole.ruling if is_judged else None
        return Diagnosis(
            whole.answer,
            ruling,
            uncompared,
            bool(borrowed),
            overflow,
            culprits,
            checks.right,
            remarks,
            checks.passed_over,
        )

    def _checked(self, thoroughness: Thoroughness) -> tuple[NodeChecks, Sequence[Value], dict[str, Site]]:
        """The checks, our outputs, and those among them that our kernels could not give by themselves."""
        model = self.model
        checks = NodeChecks(with_fixed_sizes(model), self.session, thoroughness, self.progress)
        try:
            expected = checks.run()
        except StuckError as stuck:
            if not (stuck.lacks_kernel or any(each.ruling.is_fault for each in checks.culprits)):
                raise
            return checks, [None] * len(model.outputs), dict.fromkeys(model.outputs, stuck.site)
        return checks, expected, {name: checks.borrowed[name] for name in model.outputs if name in checks.borrowed}

    def _judged(self, expected: Sequence[Value], answer: Answer, borrowed: Mapping[str, Site]) -> Trial:
        """The backend is never compared with itself, so the outputs that it had a hand in are left out."""
        kept = [index for index, name in enumerate(self.model.outputs) if name not in borrowed]
        graph = self.model.giving(self.model.outputs[index] for index in kept) if borrowed else self.model
        if not isinstance(answer, Failure) and len(answer) == len(expected):
            answer = [answer[index] for index in kept]
        case = Case("the model", subject(graph.nodes), graph.skeleton, {}, [expected[index] for index in kept])
        return Trial(graph, case, rule(graph.project, case, answer, graph), answer)

    def _beyond_overflow(self, whole: Trial, checks: NodeChecks) -> tuple[Trial, Overflow | None]:
        """Where an overflow spoils our own outputs, a backend that keeps more precision is right to differ."""
        if not checks.overflowed or checks.borrowed or not whole.case.expected:
            return whole, None
        reaching = [checks.overflowed[name] for name in self.model.outputs if name in checks.overflowed]
        overflow = next(iter([*reaching, *checks.overflowed.values()]))
        wide = without_overflow(self.model, overflow)
        if not reaching and (wide is None or is_near(whole.case.expected, wide)):
            return whole, None
        if isinstance(whole.answer, Failure) or whole.ruling.verdict is Verdict.PASS:
            return whole, overflow
        if wide and is_near(whole.answer, wide):
            return replace(whole, ruling=Ruling(Verdict.PASS)), overflow
        return replace(whole, ruling=Ruling(Verdict.UNTESTABLE, "an overflow leaves no right answer")), overflow

    def _patient_answer(self, seconds_alone: float) -> Answer:
        """A backend that is only slow must not be said to hang."""
        backend = self.session.backend
        patience = max(2 * backend.timeout, SLOWNESS * seconds_alone, MIN_PATIENCE)
        with BackendSession(self.session.project, replace(backend, timeout=patience), retries=False) as patient:
            return patient.answer(self.as_given)

    def _with_our_noise(self, whole: Trial) -> Trial | None:
        """Ask again with what our random nodes drew as inputs, so that the outputs behind them can be compared."""
        graph, drawn = whole.graph, set(Provenance(whole.graph, {}).random_nodes)
        if not drawn or graph.size > MAX_COPIED_BYTES:
            return None
        fixed = Parts(graph).of([node for node in graph.nodes if label(node) not in drawn])
        if not (fixed := fixed.giving(name for name in graph.outputs if name in fixed.outputs)).outputs:
            return None
        ruling, answer = self.session.ruling(case := fixed.case(), fixed)
        # The noise has the shapes of our own run, which a backend's rounding may rightly have changed.
        if isinstance(answer, Failure):
            return None
        dropped = set(graph.outputs) - set(fixed.outputs)
        left_out = {name: node for name, node in whole.ruling.uncompared.items() if name in dropped}
        return Trial(fixed, case, replace(ruling, uncompared={**left_out, **ruling.uncompared}), answer)

    def _culprits(self, whole: Trial, checks: NodeChecks) -> list[Culprit]:
        found = [each for each in checks.culprits if each.trial.fails(self.judges)]
        faults = [each for each in found if each.ruling.is_fault and each.trial.case.expected]
        if not whole.fails(self.judges):
            return faults if self.every_node else []
        if faults and self.every_node:
            return found
        if len({each.ops for each in found}) > 2 and not checks.right:
            return [Culprit(Scope.OPSET, (), whole)]
        if len(self.model.nodes) == 1 and whole.ruling.is_fault and self.model.invalidity():
            return []
        if self.model.size <= MAX_COPIED_BYTES:
            with suppress(NotImplementedError):  # a part cannot be cut out behind a node that has no kernel
                graph = self.model if found or checks.borrowed else whole.graph  # which may have our noise as inputs
                found = GroupSearch(self.session, graph, self.judges).search(found, self.other_inputs)
        return found or [Culprit(Scope.MODEL, (), whole)]
