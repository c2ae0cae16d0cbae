"""Running each distinct kind of node on a backend, for real."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from workbench.cases.case import Case
from workbench.cases.generated import UnwrittenError, our_fault
from workbench.cases.node_case import Draft
from workbench.judge.ruling import Ruling
from workbench.measure.backend_session import BackendSession
from workbench.oracle.loader import reference_kernels
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import RUNTIME, Verdict
from workbench.scan import stand_ins
from workbench.scan.findings import Finding, Kind, failure, unmeasured
from workbench.scan.predict import drafts_in, schema_of
from workbench.scan.scanner import Probe, Probed
from workbench.scan.traits import Nature, Traits, case_dtype, draft_traits, traits_of, varied_type
from workbench.scan.uses import Use

MAX_SAMPLES = 2  # that stand in for a node which cannot be rebuilt
MAX_DETAIL = 300


class _Plan(NamedTuple):
    cases: Sequence[Case] = ()
    is_checked: bool = True  # False when no kernel gives the right answer
    is_sure: bool = True  # False when the shapes are a guess, which a backend may be right to reject


@contextmanager
def prober(project: Project, backend: BackendSpec, jobs: int | None = None) -> Iterator[Probe]:
    with BackendSession(project, backend, jobs) as session:
        yield _Prober(project, session)


class _Prober:
    def __init__(self, project: Project, session: BackendSession) -> None:
        self.project, self.session = project, session
        self._known: dict[Hashable, Probed] = {}
        self._samples = cache(self._samples_of)

    def __call__(self, uses: Collection[Use]) -> dict[Use, Probed]:
        kinds = {use: self._kind(use) for use in uses}
        examples = {kind: use for use, kind in kinds.items() if kind not in self._known}
        plans = {kind: self._plan(use) for kind, use in examples.items()}
        rulings = iter(list(self.session.rulings([case for plan in plans.values() for case in plan.cases])))
        for kind, plan in plans.items():
            self._known[kind] = _conclude(plan, [next(rulings) for _ in plan.cases])
        return {use: self._known[kind] for use, kind in kinds.items()}

    def _kind(self, use: Use) -> Hashable:
        """Nodes that differ only in their sizes are of one kind."""
        schema = schema_of(self.project, use)
        inputs = tuple(x and (x.element, x.container, x.source, x.shape and len(x.shape)) for x in use.inputs)
        traits = frozenset(traits_of(use, schema, "").items()) if schema else use.opset
        return (
            use.domain,
            use.op_type,
            schema,
            use.encoded_attributes,
            inputs,
            tuple(y and y.element for y in use.outputs),
            traits,
        )

    def _plan(self, use: Use) -> _Plan:
        schema = schema_of(self.project, use)
        if schema is None or reference_kernels(self.project).at(schema.op, schema.version) is None:
            case = stand_ins.unchecked(self.project, use)
            return _Plan([case] if case else [], is_checked=False, is_sure=False)
        varied = varied_type(self.project, schema)
        traits = traits_of(use, schema, varied)
        if case := stand_ins.rebuilt(self.project, use, schema):
            return _Plan([case], is_sure=stand_ins.has_own_shapes(use))
        try:
            samples = self._samples(schema, case_dtype(use, schema, varied))
            with our_fault(self.project, f"the reference kernel for {schema.op}"):
                return _Plan([stand_ins.like(use, draft) for draft in _nearest(samples, traits)])
        except UnwrittenError:
            return _Plan()

    def _samples_of(self, schema: Schema, dtype: str) -> list[tuple[Draft, Traits]]:
        varied = varied_type(self.project, schema)
        found = drafts_in(self.project, schema, [dtype]).values() if dtype and not schema.deprecated else ()
        return [(draft, _formless(draft_traits(draft, RUNTIME, varied))) for draft in found]


def _formless(traits: Traits) -> Traits:
    """A stand-in gets the node's own form."""
    return {aspect: words for aspect, words in traits.items() if aspect.nature is not Nature.FORM}


def _nearest(samples: Sequence[tuple[Draft, Traits]], node: Traits) -> list[Draft]:
    """The ordinary samples that have the node's attributes and inputs, the likest in shape first."""

    def fits(sample: Traits) -> bool:
        return all(node.get(aspect, words) == words for aspect, words in sample.items() if aspect.nature is Nature.NODE)

    def distance(sample: Traits) -> tuple[bool, int]:
        is_odd = any(aspect.nature is Nature.DATA or words.startswith("an empty") for aspect, words in sample.items())
        return is_odd, sum(node.get(aspect, words) != words for aspect, words in sample.items())

    fitting = [(draft, traits) for draft, traits in samples if fits(traits) and not draft.dispute]
    return [draft for draft, _ in sorted(fitting, key=lambda each: distance(each[1]))[:MAX_SAMPLES]]


def _conclude(plan: _Plan, rulings: Sequence[Ruling]) -> Probed:
    if not rulings:
        return _not_probed("valid inputs for it cannot be made up")
    if any(ruling.verdict is Verdict.PASS for ruling in rulings):
        return Probed(ran=True)
    verdict, detail, dispute = rulings[0].verdict, rulings[0].detail[:MAX_DETAIL], rulings[0].dispute
    if verdict is Verdict.WRONG and not plan.is_checked:
        return Probed(True, [unmeasured("runs, but there is no kernel to check its answers by")])
    if verdict is Verdict.UNTESTABLE:
        return _not_probed(detail)
    if dispute and verdict is not Verdict.UNSUPPORTED:
        return _not_probed(f"the standard is ambiguous here ({dispute.rstrip('.')})")
    if (verdict is Verdict.ERROR and not plan.is_sure) or (verdict.is_fault and not plan.is_checked):
        return _not_probed(f"the made-up inputs may be at fault ({detail})")
    return Probed(True, [replace(failure(verdict, "when probed"), hint=detail)])


def _not_probed(why: str) -> Probed:
    return Probed(False, [Finding(Kind.NOT_PROBED, f"cannot be probed: {why}", blocks=False)])
