"""The recorded failures of one subject, grouped by what sets them apart from the cases that pass."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from workbench.dtypes import dtype_rank
from workbench.explain.causes import WORST_FIRST
from workbench.results.record import Recorded
from workbench.results.status import StatusSummary
from workbench.results.verdicts import CONST, RUNTIME, SYMBOLIC, CaseId, Verdict
from workbench.traits.trait import Edge, Edges

K = TypeVar("K", bound=Hashable)

#: The wider kinds that a kind of edge is also one of.
_IMPLIED = {Edge.ABOVE_2POW53: (Edge.ABOVE_2POW31, Edge.ABOVE_2POW24), Edge.ABOVE_2POW31: (Edge.ABOVE_2POW24,)}
_TWIN_FORMS = {RUNTIME: (CONST,), CONST: (RUNTIME,), SYMBOLIC: (RUNTIME, CONST)}


class Severity(IntEnum):
    """From the worst down, so that the first group of a subject is the one that decides its status."""

    ORDINARY_FAULT = 0
    EDGE_FAULT = 1
    NOT_RUN = 2
    FAULT_OUTSIDE = 3
    NOT_RUN_OUTSIDE = 4

    @property
    def is_inside(self) -> bool:
        return self <= Severity.NOT_RUN


class Condition(NamedTuple):
    """What some cases have in common. A field that is left empty says nothing."""

    versions: frozenset[int] = frozenset()
    dtypes: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()  # dtypes that a case needs besides its own
    form: str = ""
    edge: Edge | None = None
    samples: frozenset[str] = frozenset()

    def select(self, cases: Sequence[Recorded]) -> Sequence[Recorded]:
        versions, dtypes, uses, form, edge, samples = self
        return [
            case
            for case in cases
            if (not samples or case.id.sample in samples)
            and (not dtypes or case.id.dtype in dtypes)
            and (not versions or case.id.version in versions)
            and (not uses or not uses.isdisjoint(case.uses))
            and (not form or case.id.form == form)
            and (not edge or edge in with_implied(case.edges))
        ]


@dataclass(frozen=True)
class FailureGroup:
    verdict: Verdict
    condition: Condition
    severity: Severity
    is_shared: bool  # every other backend that runs these cases has a fault in them too
    cases: Sequence[Recorded]  # the likeliest to matter first
    deciding: int  # how many of them are among those that decide the status; these come first
    tally: Counter[Verdict]  # of all the cases that meet the condition, in this group or not

    @property
    def is_at_the_edge(self) -> bool:
        return all(case.edges for case in self.cases)


@cache
def with_implied(edges: Edges) -> Edges:
    return edges.union(*(_IMPLIED.get(edge, ()) for edge in edges))


def failure_groups(summary: StatusSummary, is_shared: Callable[[CaseId], bool] = lambda _: False) -> list[FailureGroup]:
    """Each case that counts and does not pass is in one group. The most severe group comes first."""
    by_verdict = _by(summary.counted, attrgetter("verdict"))
    subject = _Subject(summary.counted, by_verdict.pop(Verdict.PASS, []))
    judged = {case.id for case in summary.judged} if by_verdict else set()
    groups = []
    for verdict, failing in by_verdict.items():
        kinds: dict[tuple[Severity, bool], dict[Condition, list[Recorded]]] = {}
        for condition, cases in _Sorter(failing, subject).groups():
            deciding = [case for case in cases if case.id in judged]
            shared = verdict.is_fault and all(is_shared(case.id) for case in deciding or cases)
            kinds.setdefault((_severity(verdict, deciding), shared), {}).setdefault(condition, []).extend(cases)
        for (severity, shared), found in kinds.items():
            for condition, cases in _merged(found).items():
                cases.sort(key=lambda c: (c.id not in judged, bool(c.edges), dtype_rank(c.id.dtype), -c.id.version))
                inside = sum(case.id in judged for case in cases)
                tally = Counter(case.verdict for case in condition.select(summary.counted))
                groups.append(FailureGroup(verdict, condition, severity, shared, cases, inside, tally))
    return sorted(groups, key=lambda g: (g.severity, WORST_FIRST.index(g.verdict), -len(g.cases), g.cases[0].id))


def _severity(verdict: Verdict, deciding: Sequence[Recorded]) -> Severity:
    if not verdict.is_fault:
        return Severity.NOT_RUN if deciding else Severity.NOT_RUN_OUTSIDE
    if not deciding:
        return Severity.FAULT_OUTSIDE
    return Severity.EDGE_FAULT if all(case.edges for case in deciding) else Severity.ORDINARY_FAULT


def _merged(found: dict[Condition, list[Recorded]]) -> dict[Condition, list[Recorded]]:
    """Conditions are joined only where they differ in one field, so the joint one covers just what they did."""
    for field in ("versions", "dtypes", "uses", "samples") if len(found) > 1 else ():
        alike: dict[tuple[object, ...], list[Condition]] = {}
        index = Condition._fields.index(field)
        for condition in found:
            alike.setdefault((*condition[:index], bool(condition[index]), *condition[index + 1 :]), []).append(
                condition
            )
        joined: dict[Condition, list[Recorded]] = {}
        for conditions in alike.values():
            values = frozenset().union(*(getattr(each, field) for each in conditions))
            joint = conditions[0]._replace(**{field: values})  # type: ignore[arg-type]
            joined[joint] = [case for each in conditions for case in found[each]]
        found = joined
    return found


def _by(cases: Iterable[Recorded], key: Callable[[Recorded], K]) -> dict[K, list[Recorded]]:
    groups: dict[K, list[Recorded]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return groups


Found = Iterator[tuple[Condition, list[Recorded]]]


_AXES: dict[tuple[str, ...], Callable[[Recorded], Any]] = {
    ("versions",): attrgetter("id.version"),
    ("dtypes",): attrgetter("id.dtype"),
    ("versions", "dtypes"): attrgetter("id.version", "id.dtype"),
}


@dataclass
class _Subject:
    """The cases that count, with what the sorters of all verdicts need to know of them."""

    counted: Sequence[Recorded]
    passing: Sequence[Recorded]

    @cached_property
    def passing_samples(self) -> dict[str, list[Recorded]]:
        return _by(self.passing, attrgetter("id.sample"))

    @cached_property
    def passing_values(self) -> dict[tuple[str, ...], set[Any]]:
        return {fields: set(map(key, self.passing)) for fields, key in _AXES.items()}


class _Sorter:
    """Takes the cases of one verdict out group by group, trying the broadest conditions first."""

    def __init__(self, failing: list[Recorded], subject: _Subject) -> None:
        self.failing = self.left = failing
        self.subject, self.passing = subject, subject.passing

    def groups(self) -> Found:
        if not self.passing and 2 * len(self.left) > len(self.subject.counted):
            yield Condition(), self.left
            return
        for fields in _AXES:
            yield from self._whole(fields)
        for dtype in sorted({dtype for case in self.left for dtype in case.uses}, key=dtype_rank):
            if not any(dtype in case.uses for case in self.passing):
                yield from self._take(condition := Condition(uses=frozenset([dtype])), condition.select(self.left))
        yield from self._forms()
        yield from self._edges()
        for name, cases in _by(self.left, lambda case: case.id.sample).items():
            yield self._narrowed(Condition(samples=frozenset([name])), cases), cases

    def _take(self, condition: Condition, cases: Sequence[Recorded]) -> Found:
        if taken := {case.id for case in cases}:
            self.left = [case for case in self.left if case.id not in taken]
            yield condition, list(cases)

    def _whole(self, fields: tuple[str, ...]) -> Found:
        """The versions or dtypes in which nothing passes. One sample speaks for them only if it passes in another."""
        key, taken = _AXES[fields], set()
        if not (candidates := set(map(key, self.left)) - self.subject.passing_values[fields]):
            return
        failing, every = Counter(map(key, self.failing)), Counter(map(key, self.subject.counted))
        for value, cases in _by(self.left, key).items():
            if value in candidates and 2 * failing[value] > every[value]:
                samples = {case.id.sample for case in cases}
                if len(samples) > 1 or samples <= self.subject.passing_samples.keys():
                    taken.add(value)
                    version, dtype = frozenset([cases[0].id.version]), frozenset([cases[0].id.dtype])
                    limits = {"versions": version, "dtypes": dtype}
                    yield Condition(**{field: limits[field] for field in fields}), cases  # type: ignore[arg-type]
        self.left = [case for case in self.left if key(case) not in taken]

    def _forms(self) -> Found:
        """A form is the cause when most of the samples that pass in another form fail in it."""
        if not self.left:
            return
        passes = {case.id for case in self.passing}

        def with_passing_twin(cases: Iterable[Recorded], form: str) -> list[Recorded]:
            twins = _TWIN_FORMS[form]
            return [c for c in cases if c.id.form == form and any((*c.id[:-1], twin) in passes for twin in twins)]

        for form in _TWIN_FORMS:
            if (found := with_passing_twin(self.left, form)) and len(found) > len(
                with_passing_twin(self.passing, form)
            ):
                samples, condition = {case.id.sample for case in found}, Condition(form=form)
                yield from self._take(condition, [c for c in condition.select(self.left) if c.id.sample in samples])

    def _edges(self) -> Found:
        """A case with several kinds of edge goes to the one that fails most surely."""
        passes = Counter(edge for case in self.passing for edge in with_implied(case.edges)) if self.left else Counter()
        while fails := Counter(edge for case in self.left for edge in with_implied(case.edges)):
            edge = max(fails, key=lambda e: (fails[e] / (fails[e] + passes[e]), fails[e], list(Edge).index(e)))
            condition = Condition(edge=edge)
            cases = condition.select(self.left)
            if edge is Edge.DEGENERATE:  # there are many ways to be that, and the names of the samples say which
                condition = condition._replace(samples=frozenset(case.id.sample for case in cases))
            yield from self._take(condition, cases)

    def _narrowed(self, condition: Condition, cases: Sequence[Recorded]) -> Condition:
        """The form, dtypes and versions are added where they rule out cases of the sample that pass."""
        all_passing: Sequence[Recorded] = self.subject.passing_samples.get(cases[0].id.sample, ())
        passing = all_passing
        forms = {case.id.form for case in cases}
        limits = [
            {"form": forms.pop() if len(forms) == 1 else ""},
            {"dtypes": frozenset(case.id.dtype for case in cases)},
            {"versions": frozenset(case.id.version for case in cases)},
        ]
        for limit in limits if passing else ():
            narrower = condition._replace(**limit)  # type: ignore[arg-type]
            if len(remaining := narrower.select(passing)) < len(passing):
                condition, passing = narrower, remaining
        in_any_form = condition._replace(form="")  # the versions may have made the form needless
        return in_any_form if len(in_any_form.select(all_passing)) == len(passing) else condition
