"""From a case that failed to a finding: shrunk, told apart from the causes found so far, confirmed and saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import onnx

from workbench.backends import preload
from workbench.explain.causes import without_particulars
from workbench.fuzz.knowledge import Signature
from workbench.fuzz.nodes import lone_node
from workbench.fuzz.outline import ANY, NodeOutline, Outline, examine
from workbench.fuzz.samples import sources
from workbench.fuzz.simpler_choices import ChoiceShrinker
from workbench.fuzz.steering import Steering
from workbench.fuzz.suite import Drawn, apart
from workbench.graph.declarations import check_model
from workbench.graph.graph import Graph, UntypedError, bytes_in
from workbench.graph.parts import nodes_alone
from workbench.judge.ruling import Ruling
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.localize.shrink import Failing, Shrinker
from workbench.measure.backend_session import BackendSession
from workbench.oracle.protos import model_nodes
from workbench.project.schema import op_name
from workbench.project.settings import BackendSpec
from workbench.report.reproducer.observation import Observation
from workbench.report.reproducer.save import save_fault
from workbench.results.verdicts import Difference, Outcome, Verdict

MAX_TRIES = 400  # while shrinking
MAX_CAUSES_ALIKE = 4  # of one op with one symptom; any more are counted with these
SLOW_BYTES = 2**15  # a case above this size that times out may just be slow

#: Nearly every fault needs these, so that two findings are not of one cause for sharing them.
_COMMONPLACE = frozenset([ANY, "an axis above 1"])


@dataclass
class Finding:
    failing: Failing
    signature: Signature
    path: Path
    seen: int = 1  # the cases that failed for this cause
    on_other_ops: list[Signature] = field(default_factory=list)

    @property
    def signatures(self) -> list[Signature]:
        return [self.signature, *self.on_other_ops]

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
    out: Path
    may_go_on: Callable[[], bool]
    warn: Callable[[str], None]
    found: list[Finding] = field(default_factory=list)
    dismissed: int = 0  # cases that were invalid, merely slow, or did not fail again in a fresh process

    def explaining(self, outcome: Outcome, outline: Outline) -> Finding | None:
        """The finding whose cause a failed case has too, as far as that shows without shrinking it."""
        symptom = _symptom(outcome)
        alike = (each for each in self.found if _symptom(each.failing.ruling) == symptom)
        return next((each for each in alike if any(signature.fits(outline) for signature in each.signatures)), None)

    def look_into(self, drawn: Drawn, verdict: Verdict, steering: Steering) -> Finding | None:
        """A new finding, unless the case is dismissed or turns out to have a known cause."""
        graph = drawn.examined.graph
        first = Failing(graph, drawn.case, *self.session.ruling(drawn.case, graph))
        if not _is_failure(first, verdict) or not _is_valid(first):
            self.dismissed += 1
            return None
        smallest = self._shrunk(first, drawn, steering)
        if len(graph.nodes) > 1 and smallest.ruling.is_refusal and not self._runs_apart(smallest):
            smallest = first
        signature = _signature(smallest, drawn.examined.outline, steering)
        if known := self._of_the_same_cause(smallest, signature, is_canonical=bool(drawn.choices)):
            known.seen += 1
            known.signature = _widened(known.signature, signature)
            return None
        plainest, on_other_ops = self._with_plain_readers(smallest), []
        known = next((each for each in self.found if _is_the_same_flaw(each.failing, smallest)), None)
        if plainest is not smallest:
            on_other_ops, signature = [signature], _signature(plainest, drawn.examined.outline, steering)
            known = self._of_the_same_cause(plainest, signature, is_canonical=False)
        if known:
            known.seen += 1
            known.on_other_ops += on_other_ops or [signature]
            return None
        confirmed = self._confirmed(plainest) or (self._confirmed(first) if plainest is not first else None)
        if confirmed is None:
            self.dismissed += 1
            return None
        case, ruling = confirmed.case, confirmed.ruling
        fault = Observation(self.backend, self.session.version, case, ruling, confirmed.answer)
        path = save_fault(self.session.project, fault, self.out, f"{case.op}-{ruling.verdict}", self.warn)
        self.found.append(Finding(confirmed, signature, path, on_other_ops=on_other_ops))
        return self.found[-1]

    def _shrunk(self, first: Failing, drawn: Drawn, steering: Steering) -> Failing:
        shrinker = Shrinker(self.session, first, MAX_TRIES, self.may_go_on)
        op = drawn.examined.outline.nodes[0].op
        if drawn.choices:
            shrinker.in_haste(lambda: ChoiceShrinker(shrinker, partial(_redrawn, steering, op), drawn.choices).shrink())
        # A generator knows its op's constraints better than the kernel checks them.
        if not (drawn.choices and sources(steering.project, steering.project.catalogue[op]).generators):
            shrinker.shrink()
            shrinker.minimize()
        shrinker.simplify_values()
        return shrinker.smallest if _is_valid(shrinker.smallest) else first

    def _with_plain_readers(self, failing: Failing) -> Failing:
        shrinker = Shrinker(self.session, failing, MAX_TRIES, self.may_go_on)
        shrinker.simplify_readers()
        if shrinker.smallest is failing:
            return failing
        shrinker.minimize()
        plainest = shrinker.smallest
        # Every node was needed. If some no longer are, the Identity has brought a fault of its own.
        is_same = len(plainest.graph.nodes) == len(failing.graph.nodes) and _is_valid(plainest)
        return plainest if is_same else failing

    def _runs_apart(self, failing: Failing) -> bool:
        nodes = [each.case for each in apart(Drawn(examine(failing.graph), failing.case))]
        return all(ruling.verdict is Verdict.PASS for ruling in list(self.session.rulings(nodes)))

    def _confirmed(self, failing: Failing) -> Failing | None:
        if failing.ruling.verdict is Verdict.TIMEOUT and _size(failing) > SLOW_BYTES:
            return None
        preload(self.backend)
        with BackendSession(self.session.project, self.backend, retries=False) as fresh:
            again = Failing(failing.graph, failing.case, *fresh.ruling(failing.case, failing.graph))
        return again if _is_failure(again, failing.ruling.verdict) else None

    def _of_the_same_cause(self, failing: Failing, signature: Signature, is_canonical: bool) -> Finding | None:
        """Only a node that was shrunk by its choices has no features left but those that the fault needs."""
        alike = [
            each
            for each in self.found
            if _symptom(each.failing.ruling) == _symptom(failing.ruling)
            and {node.op for node in each.signature.nodes} <= {node.op for node in signature.nodes}
            and (len(each.signature.nodes) == 1) == (len(signature.nodes) == 1)
        ]
        if not is_canonical or len(alike) >= MAX_CAUSES_ALIKE:
            return alike[-1] if alike else None
        needs = signature.nodes[0].features - _COMMONPLACE
        for each in alike:
            theirs = each.signature.nodes[0].features - _COMMONPLACE
            if needs & theirs or not needs or not theirs:
                return each
        return None


def _redrawn(steering: Steering, op: str, choices: Choices) -> Graph:
    graph = lone_node(steering, choices, op)
    if steering.has_policy:
        steering.require_allowed(examine(graph))
    return graph


def _symptom(failure: Outcome | Ruling) -> tuple[Verdict, Difference | None]:
    return failure.verdict, failure.difference


def _is_the_same_flaw(one: Failing, other: Failing) -> bool:
    """Whether a transformer spoils two single nodes in a way that is described alike, and so without naming the op."""
    return all(
        len(each.graph.nodes) == 1 and _symptom(each.ruling) == (Verdict.WRONG, None) for each in (one, other)
    ) and without_particulars(one.ruling.detail) == without_particulars(other.ruling.detail)


def _is_failure(failing: Failing, before: Verdict) -> bool:
    """One fault may turn into another from run to run, as when a backend reads past a buffer."""
    return failing.ruling.is_fault or (failing.ruling.verdict is before and not failing.ruling.dispute)


def _is_valid(failing: Failing) -> bool:
    """Cases are valid by construction, but a mistake of ours must never be blamed on a backend.

    Each node is checked alone as well. In the graph, unknown sizes may hide what the checker holds against it, until
    an optimizer works them out.
    """
    try:
        check_model(failing.case.model)
        for node in nodes_alone(failing.graph) if len(failing.graph.nodes) > 1 else ():
            with suppress(UntypedError):
                check_model(node.case().model)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return False
    return True


def _size(failing: Failing) -> int:
    return failing.graph.size + bytes_in(list(failing.case.expected))


def _signature(smallest: Failing, original: Outline, steering: Steering) -> Signature:
    """Of a graph, its ops and edges. Of a node, what it had before and after shrinking, and the plainest one lacks."""
    outline = examine(smallest.graph).outline
    if len(outline.nodes) > 1:
        return Signature(tuple(NodeOutline(node.op, frozenset()) for node in outline.nodes), outline.edges)
    [(op, features)] = outline.nodes
    features &= frozenset[str]().union(*(node.features for node in original.nodes if node.op == op))
    with suppress(RejectedError), rejecting():
        features -= examine(lone_node(steering, Choices(replay=()), op)).outline.nodes[0].features
    return Signature((NodeOutline(op, features),))


def _widened(old: Signature, new: Signature) -> Signature:
    """What the cases of two signatures of one cause have in common."""
    if len(old.nodes) > 1:
        return replace(old, edges=old.edges & new.edges or old.edges)
    return Signature((NodeOutline(old.nodes[0].op, old.nodes[0].features & new.nodes[0].features),))
