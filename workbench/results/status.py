"""What an op's verdicts add up to, within a project's profile."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.project.policy import Profile
from workbench.results.record import Recorded
from workbench.results.verdicts import FAULTS, PATTERN, CaseId, Verdict
from workbench.status import Status as Status


class Grade(StrEnum):
    """A status as reports show it, in which a fault on ordinary data is told from one in edge cases alone."""

    SUPPORTED = "supported"
    PARTIAL = "partial"
    EDGE = "faulty at the edge"
    FAULTY = "faulty"
    MISSING = "missing"
    NOT_MEASURED = "not measured"

    @property
    def status(self) -> Status:
        return Status.FAULTY if self is Grade.EDGE else Status(self)

    @property
    def fault(self) -> str | None:
        """As JSON gives it, beside the status."""
        return {Grade.FAULTY: "ordinary", Grade.EDGE: "edge"}.get(self)


class Score(NamedTuple):
    passed: int
    total: int

    def __str__(self) -> str:
        return f"{self.passed}/{self.total}"

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means all."""
        return f"{1000 * self.passed // self.total / 10:g}%" if self.total else ""

    @classmethod
    def of(cls, cases: Sequence[Recorded]) -> "Score":
        return cls([case.verdict for case in cases].count(Verdict.PASS), len(cases))

    @classmethod
    def sum(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip((0, 0), *scores, strict=True)))


_CLAIMED = {
    Status.SUPPORTED: "claimed",
    Status.PARTIAL: "partly claimed",
    Status.MISSING: "claimed missing",
    Status.NOT_MEASURED: "no claim",
}


def label(status: Status, claimed: bool) -> str:
    """A status in words. A claim never reads as a measurement."""
    return _CLAIMED[status] if claimed else str(status)


@dataclass(frozen=True)
class StatusSummary:
    """Where one op stands on one backend."""

    status: Status
    claimed: bool = False  # from a hand-kept table
    counted: Sequence[Recorded] = ()  # every case that says something about the backend
    judged: Sequence[Recorded] = ()  # those of them that decide the status
    left_out: int = 0  # a pattern's cases in the profile that could not be judged, mostly as a node fails alone

    @property
    def score(self) -> Score:
        return Score(Score.of(self.judged).passed, len(self.judged) + self.left_out)

    @property
    def label(self) -> str:
        return label(self.status, self.claimed)

    @property
    def shown(self) -> str:
        """The label for people, who are also told when a fault is only at the edge."""
        return self.label if self.claimed else str(self.grade)

    @property
    def grade(self) -> Grade:
        if self.status is Status.FAULTY and all(case.edges for case in self.judged if case.verdict in FAULTS):
            return Grade.EDGE
        return Grade(self.status)


def summarize(op: Op | None, cases: Sequence[Recorded], profile: Profile) -> StatusSummary:
    """`op` is None for a subject that is no op."""
    in_scope = _in_scope(op, [case for case in cases if not case.disputed], profile)
    if len(counted := [case for case in cases if case.counts]) == len(cases):
        return summarize_judged(counted, in_scope)
    left_out = sum(c.id.op.startswith(PATTERN) and not (c.counts or c.waiver) for c in in_scope)
    return summarize_judged(counted, [case for case in in_scope if case.counts], left_out)


def summarize_judged(counted: Sequence[Recorded], judged: Sequence[Recorded], left_out: int = 0) -> StatusSummary:
    """Cases that are left out are no fault, but no pass either: a backend that runs less must not look better."""
    verdicts = {case.verdict for case in judged} | ({Verdict.UNTESTABLE} if left_out else set())
    if not verdicts:
        status = Status.NOT_MEASURED
    elif not verdicts.isdisjoint(FAULTS):
        status = Status.FAULTY
    elif Verdict.PASS in verdicts:
        status = Status.SUPPORTED if len(verdicts) == 1 else Status.PARTIAL
    else:
        status = Status.MISSING
    return StatusSummary(status, False, counted, judged, left_out)


def is_inside(profile: Profile, op: Op | None, case: CaseId, uses: Collection[str] = ()) -> bool:
    """`uses` are the uncommon dtypes that a case needs besides its own. Features, models and folders are inside."""
    if op is None and not case.op.startswith(PATTERN):
        return True
    is_aimed_at = (
        profile.has_op(op.name) and profile.has_version(op, case.version) if op else case.version in profile.opsets
    )
    return is_aimed_at and case.form in profile.forms and all(dtype in profile.dtypes for dtype in (case.dtype, *uses))


def _in_scope(op: Op | None, cases: Sequence[Recorded], profile: Profile) -> list[Recorded]:
    """The cases inside the profile. An op with none there is judged on its own first version and dtype.

    One that was retired before the profile's opsets, such as Upsample, is judged on its last version.
    """
    if op and not profile.has_op(op.name):
        return []
    cases = [case for case in cases if case.id.form in profile.forms or not (op or case.id.op.startswith(PATTERN))]
    if op is None:
        return [case for case in cases if is_inside(profile, op, case.id, case.uses)] or cases
    versions, dtypes = {case.id.version for case in cases}, set(profile.dtypes)
    inside = {version for version in versions if profile.has_version(op, version)}
    if found := [c for c in cases if c.id.version in inside and c.id.dtype in dtypes and c.uses <= dtypes]:
        return found

    def how_uncommon(case: Recorded) -> tuple[object, ...]:
        return dtype_rank(case.id.dtype), sorted(map(dtype_rank, case.uses - dtypes), reverse=True)

    older = {version for version in versions if version < profile.opsets[0]}
    first = min(inside or versions - older, default=max(older, default=0))
    candidates = [case for case in cases if case.id.version == first]
    commonest = min(map(how_uncommon, candidates), default=None)
    return [case for case in candidates if how_uncommon(case) == commonest]
