"""From a case that failed to a finding: shrunk, told apart from the causes found so far, confirmed and saved."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import onnx

from workbench.backends import preload
from workbench.fuzz.knowledge import Knowledge, Signature
from workbench.fuzz.nodes import lone_node
from workbench.fuzz.outline import NodeOutline, Outline, examine
from workbench.fuzz.samples import sources
from workbench.fuzz.serving import Serving
from workbench.fuzz.simpler_choices import lower_choices
from workbench.fuzz.steering import Steering
from workbench.fuzz.suite import Drawn
from workbench.graph.case import Case
from workbench.graph.declarations import check_model
from workbench.graph.graph import FedGraph, UntypedError, bytes_in
from workbench.graph.notation import Notation
from workbench.graph.parts import nodes_alone
from workbench.judge.rounding import runs_only_as_we_round
from workbench.judge.ruling import Ruling
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.localize.alone import failing_alone
from workbench.localize.data_passes import cut_large_data, shorten_axes, simplify_values
from workbench.localize.node_passes import FEWER_NODES, drop_each_node, simplify_forms, simplify_readers
from workbench.localize.shrink import Shrinker
from workbench.localize.trial import Trial, symptom
from workbench.measure.backend_session import BackendSession
from workbench.oracle.protos import model_nodes
from workbench.project.adapters import THREADS
from workbench.project.schema import op_name
from workbench.project.settings import BackendSpec
from workbench.report.reasons import blocker_clause
from workbench.report.reproducer.observation import Observation
from workbench.report.reproducer.save import save_fault
from workbench.results.verdicts import Blocker, Difference, Outcome, Scope, Verdict
from workbench.traits.set_apart import MAX_TRAITS, set_apart

MAX_TRIES = 400  # while shrinking
RACE_TRIES = 8
MAX_CAUSES_ALIKE = 4  # of one op with one symptom; any more are counted with these
SLOW_BYTES = 2**15  # a case above this size that times out may just be slow

_MINIMAL = (simplify_forms, drop_each_node, shorten_axes)


@dataclass
class Finding:
    failing: Trial
    signatures: list[Signature]  # its own, and then those with which it showed on other ops
    path: Path
    reason: str
    seen: int = 1  # the cases that failed for this cause

    @property
    def ops(self) -> list[str]:
        ops = [op_name(node.domain, node.op_type) for node in model_nodes(self.failing.case.model)]
        return [op for op in ops if op != "Constant"] or ops

    @property
    def verdict(self) -> Verdict:
        return self.failing.ruling.verdict

    @property
    def detail(self) -> str:
        return self.failing.ruling.detail


@dataclass
class Findings:
    """The findings of a run, one for each cause."""

    session: BackendSession  # for shrinking
    backend: BackendSpec  # as it is confirmed: with all the time that it is due
    knowledge: Knowledge
    out: Path
    time_left: Callable[[], float]
    warn: Callable[[str], None]
    found: list[Finding] = field(default_factory=list)
    dismissed: int = 0  # cases that were invalid, merely slow, or did not fail again in a fresh process

    def explaining(self, failure: Outcome | Ruling, outline: Outline) -> Finding | None:
        """The finding whose cause a failed case has too, as far as that shows without shrinking it."""
        return next((each for each in self._alike(failure) if any(s.fits(outline) for s in each.signatures)), None)

    def look_into(self, drawn: Drawn, verdict: Verdict, steering: Steering) -> Finding | None:
        """A new finding, unless the case is dismissed or turns out to have a known cause."""
        graph, original = drawn.examined.graph, drawn.examined.outline
        serving, first = Serving(), _trial(self.session, graph, drawn.case)
        if not _is_failure(first, verdict) and (serving := drawn.serving) != Serving():
            first = _trial(self.session, graph, serving.case(drawn.case, graph))
        # A graph that was enlarged for threads may hold sums so long that one thread rounds them visibly too.
        is_long_sum = drawn.serving.may_race and not serving.may_race and first.ruling.difference is Difference.VALUES
        if is_long_sum or not _is_failure(first, verdict) or not _is_valid(first) or _may_rightly_fail(first):
            self.dismissed += 1
            return None
        smallest = self._shrunk(first, replace(drawn, serving=serving), steering)
        plainest = self._with_plain_readers(smallest, serving)
        signatures = [self._signature(each, original, steering) for each in (plainest, smallest)]
        if known := self._of_the_same_cause(smallest, is_canonical=bool(drawn.choices)) or (
            plainest is not smallest and self._of_the_same_cause(plainest, is_canonical=False)
        ):
            known.seen += 1
            known.signatures += [each for each in signatures[1:] if each not in known.signatures]
            return None
        if not (confirmed := self._confirmed(plainest) or (plainest is not first and self._confirmed(first))):
            self.dismissed += 1
            return None
        confirmed = self._with_fewest_runs(confirmed) if serving.has_history else confirmed
        case, ruling = confirmed.case, confirmed.ruling
        fault = Observation(self.backend, self.session.version, case, ruling, confirmed.answer, confirmed.data_set)
        path = save_fault(self.session.project, fault, self.out, f"{case.op}-{ruling.verdict}", self.warn)
        reason = self._reason(confirmed, signatures[0]) + serving.words
        if not serving.switches and (cures := list(self._switches_that_remove(confirmed))):
            reason += f", but not with {' or '.join(cures)}"
        self.found.append(Finding(confirmed, list(dict.fromkeys(signatures)), path, reason))
        return self.found[-1]

    def _alike(self, failure: Outcome | Ruling) -> list[Finding]:
        return [each for each in self.found if symptom(each.failing.ruling, 0) == symptom(failure, 0)]

    def _shrinker(self, first: Trial, serving: Serving) -> Shrinker:
        """A hang is shrunk only while there is time to spare for confirming it."""
        spare = self.backend.timeout + self.session.backend.timeout if first.ruling.verdict is Verdict.TIMEOUT else 0
        return Shrinker(self.session, first, MAX_TRIES, lambda: self.time_left() > spare, serving.case)

    def _shrunk(self, first: Trial, drawn: Drawn, steering: Steering) -> Trial:
        shrinker, op = self._shrinker(first, drawn.serving), drawn.examined.outline.nodes[0].op
        if drawn.choices:
            shrinker.shrink([partial(lower_choices, partial(_redrawn, steering, op), drawn.choices)], once=True)
        # A generator knows its op's constraints better than the kernel checks them.
        if not (drawn.choices and sources(steering.project, steering.project.catalogue[op]).generators):
            shrinker.shrink([*FEWER_NODES, cut_large_data], once=True)
            shrinker.shrink(_MINIMAL)
        smallest = shrinker.shrink([simplify_values], once=True)
        # A graph that is refused may have shrunk to a node that is refused alone, which is no finding.
        is_gap = len(first.graph.nodes) > 1 and smallest.ruling.is_refusal
        is_gap = is_gap and any(failing_alone(self.session, nodes_alone(smallest.graph, keeps_sizes_open=True)))
        return smallest if _is_valid(smallest) and not is_gap else first

    def _with_plain_readers(self, failing: Trial, serving: Serving) -> Trial:
        if (shrinker := self._shrinker(failing, serving)).shrink([simplify_readers], once=True) is failing:
            return failing
        plainest = shrinker.shrink(_MINIMAL)
        # Every node was needed. If some no longer are, the Identity has brought a fault of its own.
        return plainest if len(plainest.graph.nodes) == len(failing.graph.nodes) and _is_valid(plainest) else failing

    def _confirmed(self, failing: Trial) -> Trial | None:
        """A small case may be said to hang in less than the full timeout, if the backend answers others in far less."""
        backend = self.backend
        if failing.ruling.verdict is Verdict.TIMEOUT:
            backend = replace(backend, timeout=min(backend.timeout, max(self.time_left(), 0)))
            is_quick = any(map(self.knowledge.passing, self.knowledge.ran))
            enough = min(2 * self.session.backend.timeout, self.backend.timeout) if is_quick else self.backend.timeout
            if failing.graph.size + bytes_in(list(failing.case.expected)) > SLOW_BYTES or backend.timeout < enough:
                return None
        preload(backend)
        with BackendSession(self.session.project, backend, retries=False) as fresh:
            again = _trial(fresh, failing.graph, failing.case)
        return again if _is_failure(again, failing.ruling.verdict) else None

    def _with_fewest_runs(self, failing: Trial) -> Trial:
        """Without each data set in turn, from the last, as long as the others still fail."""
        for number in reversed(range(len(failing.case.data_sets))):
            if failing.case.further and self.time_left() > 0:
                first, *further = (replace(x, further=()) for n, x in enumerate(failing.case.data_sets) if n != number)
                fewer = _trial(self.session, failing.graph.fed(first.inputs), replace(first, further=further))
                failing = fewer if _is_failure(fewer, failing.ruling.verdict) else failing
        return failing

    def _switches_that_remove(self, failing: Trial) -> Iterator[str]:
        """Each with the value that is nearest to its usual one. A hang is not waited out again and again for this."""
        for switch in self.backend.adapter.switches if failing.ruling.verdict is not Verdict.TIMEOUT else ():
            for value in switch.values:
                case = replace(failing.case, switches={switch.name: value})
                if _trial(self.session, failing.graph, case).ruling.verdict is Verdict.PASS:
                    yield f"{switch.name}={value}"
                    break

    def _signature(self, smallest: Trial, original: Outline, steering: Steering) -> Signature:
        """Of a graph, its ops and their pairs. Of a node, the traits that set it apart from the nodes that passed."""
        outline = examine(smallest.graph).outline
        if len(outline.nodes) > 1:
            return Signature(tuple(NodeOutline(node.op) for node in outline.nodes), outline.pairs)
        # The fault can only need what the node had before and after shrinking, and what the op's plainest node lacks.
        [(op, traits)] = outline.nodes
        traits &= frozenset().union(*(node.traits for node in original.nodes if node.op == op))
        with suppress(RejectedError), rejecting():
            traits -= examine(lone_node(steering, Choices(replay=()), op)).outline.nodes[0].traits
        # Shrinking has borne those traits out, as well as many samples would.
        condition, _, passes = next(set_apart([traits] * 2 * MAX_TRAITS, self.knowledge.passing(op)))
        return Signature((NodeOutline(op, condition if condition and not passes else traits),))

    def _of_the_same_cause(self, smallest: Trial, is_canonical: bool) -> Finding | None:
        """Only a node that was shrunk by its choices is sure to have no traits left but those that the fault needs."""
        outline = examine(smallest.graph).outline
        if known := self.explaining(smallest.ruling, outline):
            return known
        ops, is_lone = {node.op for node in outline.nodes}, len(outline.nodes) == 1
        alike = [each for each in self._alike(smallest.ruling) if (len(each.signatures[0].nodes) == 1) == is_lone]
        if is_lone and smallest.ruling.verdict is Verdict.WRONG and not smallest.ruling.difference:
            # A transformer has spoilt the model, in words that name no op.
            return next((each for each in alike if symptom(each.failing.ruling) == symptom(smallest.ruling)), None)
        alike = [each for each in alike if {node.op for node in each.signatures[0].nodes} <= ops]
        return alike[-1] if alike and (not is_canonical or len(alike) >= MAX_CAUSES_ALIKE) else None

    def _reason(self, failing: Trial, signature: Signature) -> str:
        """In the words of the recorded cause, if it has one."""
        verdict, ops, outline = failing.ruling.verdict, [node.op for node in signature.nodes], examine(failing.graph)
        recorded = [cause for cause in self.knowledge.recorded.get(ops[0], ()) if not ops[1:]]
        op, traits = self.session.project.catalogue.ops.get(ops[0]), outline.outline.nodes[0].traits
        if cause := next((c for c in recorded if c.verdict is verdict and c.met_by(traits)), None):
            return cause.clause(op)
        scope = Scope.GROUP if ops[1:] else Scope.NODE
        return blocker_clause(self.session.project, Blocker(verdict, scope, tuple(ops), signature.nodes[0].traits))


def _trial(session: BackendSession, graph: FedGraph, case: Case) -> Trial:
    """A case on several threads that passes is tried again, since its race may have been won each time."""
    for _ in range(RACE_TRIES if THREADS in case.switches and case.further else 1):
        if (trial := Trial(graph, case, *session.first_failure(case, graph))).ruling.verdict is not Verdict.PASS:
            break
    return trial


def _redrawn(steering: Steering, op: str, choices: Choices) -> FedGraph:
    graph = lone_node(steering, choices, op)
    if steering.has_policy:
        steering.require_allowed(examine(graph))
    return graph


def _is_failure(failing: Trial, before: Verdict) -> bool:
    """One fault may turn into another from run to run, as when a backend reads past a buffer."""
    return failing.ruling.is_fault or (failing.ruling.verdict is before and not failing.ruling.dispute)


def _may_rightly_fail(trial: Trial) -> bool:
    return trial.ruling.verdict is Verdict.ERROR and len(trial.graph.nodes) > 1 and runs_only_as_we_round(trial.graph)


def _is_valid(failing: Trial) -> bool:
    """Cases are valid by construction, but a mistake of ours must never be blamed on a backend.

    Each node is checked alone as well. In the graph, unknown sizes may hide what the checker holds against it, until
    an optimizer works them out.
    """
    try:
        graph = replace(failing.graph, notation=Notation.USUAL)  # the checker would look for external data on disk
        check_model(graph.model(failing.case.expected))
        for node in nodes_alone(graph) if len(graph.nodes) > 1 else ():
            with suppress(UntypedError):
                check_model(node.case().model)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return True
