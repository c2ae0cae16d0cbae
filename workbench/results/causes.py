"""The recorded failures of one subject, grouped into causes by what sets them apart from the cases that pass."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.results.record import Recorded
from workbench.results.status import StatusSummary
from workbench.results.verdicts import CaseId, Verdict
from workbench.text import count
from workbench.traits.set_apart import set_apart
from workbench.traits.trait import Topic, Trait, Traits, id_traits, with_narrower_widths
from workbench.traits.words import conditions_text, does

WORST_FIRST = (Verdict.WRONG, Verdict.CRASH, Verdict.TIMEOUT, Verdict.ERROR, Verdict.UNSUPPORTED, Verdict.UNTESTABLE)
#: How far a case got. One that got further shows that its traits do not cause the earlier kind of failure.
_STAGES = {Verdict.UNSUPPORTED: 0, Verdict.ERROR: 0, Verdict.CRASH: 1, Verdict.TIMEOUT: 1, Verdict.WRONG: 2}
#: Conditions that differ only in a trait of one of these topics are told as one cause.
_JOINED = (Topic.VERSION, Topic.DTYPE, Topic.SHAPE, Topic.SAMPLE)


class Severity(IntEnum):
    """From the worst down, so that the first cause of a subject is the one that decides its status."""

    ORDINARY_FAULT = 0
    EDGE_FAULT = 1
    NOT_RUN = 2
    FAULT_OUTSIDE = 3
    NOT_RUN_OUTSIDE = 4

    def sentence(self, clause: str) -> str:
        return f"{clause[0].upper()}{clause[1:]}." if self <= Severity.NOT_RUN else f"Outside the profile, {clause}."


@dataclass(frozen=True)
class Cause:
    verdict: Verdict
    conditions: Sequence[Traits]  # a case has the cause if it meets any of them
    severity: Severity
    is_shared: bool  # every other backend that runs these cases has a fault in them too
    cases: Sequence[Recorded]  # the likeliest to matter first
    deciding: int  # how many of them are among those that decide the status; these come first
    passes: int  # how many cases meet a condition and do not fail in this way

    @property
    def is_at_the_edge(self) -> bool:
        return all(case.edges for case in self.cases)

    @property
    def is_by_sample(self) -> bool:
        """Whether no trait explains it, so that it can only name the samples that fail."""
        return any(trait.topic is Topic.SAMPLE for trait in self.conditions[0])

    def met_by(self, traits: Traits) -> Traits | None:
        """The condition that a node with these traits meets, if it meets one."""
        return next((condition for condition in self.conditions if condition <= traits), None)

    def clause(self, op: Op | None, samples: int = 3) -> str:
        """Such as "refuses operands of rank 1". `samples` is the most that it names."""
        return does(self.verdict, conditions_text(op, self.conditions, samples) or "every case")

    def sentence(self, op: Op | None, samples: int = 3) -> str:
        """Such as "Gives a wrong result on empty tensors (2 of 6 cases)." """
        cases = f"{len(self.cases):,} of " * bool(self.passes) + count(len(self.cases) + self.passes, "case")
        if not self.conditions[0]:
            return self.severity.sentence(does(self.verdict, cases if self.passes else "every case"))
        return self.severity.sentence(f"{self.clause(op, samples)} ({cases})")


def all_traits(case: Recorded) -> Traits:
    """Those that are stored with a case, and those that its id shows."""
    return _all_traits(case.id[1:], case.uses, case.traits)


@lru_cache(maxsize=2**14)
def _all_traits(parts: tuple[int, str, str, str], uses: frozenset[str], stored: Traits) -> Traits:
    version, sample, dtype, form = parts
    return with_narrower_widths(stored) | id_traits(version, (dtype, *uses), form) | {Trait(Topic.SAMPLE, sample)}


def causes_in(summary: StatusSummary, is_shared: Callable[[CaseId], bool] = lambda _: False) -> list[Cause]:
    """Each case that counts and does not pass has one cause. The most severe cause comes first."""
    if not (verdicts := {case.verdict for case in summary.counted} - {Verdict.PASS}):
        return []
    judged, causes = {case.id for case in summary.judged}, []
    for verdict in verdicts:
        failing = [case for case in summary.counted if case.verdict is verdict]
        earlier = {each for each, stage in _STAGES.items() if stage <= _STAGES[verdict]} - {verdict}
        further = [case for case in summary.counted if case.verdict not in (verdict, *earlier)]
        others = [case for case in summary.counted if case.verdict in earlier]
        if not any(case.passed for case in further) and 2 * len(failing) > len(summary.counted):
            further, others = [], [*further, *others]  # nothing passes, so it is the op itself that fails
        kinds: dict[tuple[Severity, bool], dict[tuple[Traits, ...], list[Recorded]]] = {}
        described = [[*map(all_traits, each)] for each in (failing, further, others)]
        for condition, positions, _ in set_apart(described[0], described[1], described[2]):
            cases = [failing[position] for position in positions]
            deciding = [case for case in cases if case.id in judged]
            shared = verdict.is_fault and all(is_shared(case.id) for case in deciding or cases)
            kinds.setdefault((_severity(verdict, deciding), shared), {})[condition,] = cases
        for (severity, shared), found in kinds.items():
            for conditions, cases in _joined(found).items():
                cases.sort(key=lambda c: (c.id not in judged, bool(c.edges), dtype_rank(c.id.dtype), -c.id.version))
                rest = further if conditions[0] else [*further, *others]
                passes = sum(any(each <= traits for each in conditions) for traits in map(all_traits, rest))
                inside = sum(case.id in judged for case in cases)
                causes.append(Cause(verdict, conditions, severity, shared, cases, inside, passes))
    return sorted(causes, key=lambda c: (c.severity, WORST_FIRST.index(c.verdict), -len(c.cases), c.cases[0].id))


def _severity(verdict: Verdict, deciding: Sequence[Recorded]) -> Severity:
    if not verdict.is_fault:
        return Severity.NOT_RUN if deciding else Severity.NOT_RUN_OUTSIDE
    if not deciding:
        return Severity.FAULT_OUTSIDE
    return Severity.EDGE_FAULT if all(case.edges for case in deciding) else Severity.ORDINARY_FAULT


def _joined(found: dict[tuple[Traits, ...], list[Recorded]]) -> dict[tuple[Traits, ...], list[Recorded]]:
    """Join the conditions that differ in one trait of one topic. Those that have been joined stay as they are."""
    for topic in _JOINED if len(found) > 1 else ():
        alike: dict[object, list[tuple[Traits, ...]]] = {}
        for conditions in found:
            own = {trait for trait in conditions[0] if trait.topic is topic}
            is_joinable = len(own) == len(conditions) == 1
            alike.setdefault(conditions[0] - own if is_joinable else conditions, []).append(conditions)
        found = {sum(group, ()): [case for each in group for case in found[each]] for group in alike.values()}
    return found


def worth_telling(causes: Iterable[Cause]) -> list[Cause]:
    """That a missing op is refused goes without saying, and what is not run outside the profile is no gap."""
    return [
        cause
        for cause in causes
        if cause.severity is not Severity.NOT_RUN_OUTSIDE
        and (cause.conditions[0] or cause.verdict is not Verdict.UNSUPPORTED or cause.passes)
    ]
