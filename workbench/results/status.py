"""What an op's verdicts add up to, within a project's profile."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.project.policy import Profile
from workbench.results.record import Recorded
from workbench.results.verdicts import PATTERN, CaseId


class Status(StrEnum):
    SUPPORTED = "supported"
    PARTIAL = "partial"
    FAULTY = "faulty"
    MISSING = "missing"
    NOT_MEASURED = "not measured"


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

    @property
    def label(self) -> str:
        return label(self.status, self.claimed)

    @property
    def has_fault_outside(self) -> bool:
        return self.status is not Status.FAULTY and any(case.verdict.is_fault for case in self.counted)


def summarize(op: Op | None, cases: Sequence[Recorded], profile: Profile) -> StatusSummary:
    """`op` is None for a subject that is no op."""
    in_scope = _in_scope(op, [case for case in cases if not case.disputed], profile)
    judged = [case for case in in_scope if case.counts]
    passes = sum(case.passed for case in judged)
    if not judged:
        status = Status.NOT_MEASURED
    elif any(case.verdict.is_fault for case in judged):
        status = Status.FAULTY
    else:
        status = Status.SUPPORTED if passes == len(judged) else Status.PARTIAL if passes else Status.MISSING
    return StatusSummary(status, False, [case for case in cases if case.counts], judged)


def is_inside(profile: Profile, op: Op | None, case: CaseId, uses: Collection[str] = ()) -> bool:
    """`uses` are the uncommon dtypes that a case needs besides its own. Features and folders are always inside."""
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
    inside = {version for version in {case.id.version for case in cases} if not op or profile.has_version(op, version)}
    cases = [case for case in cases if case.id.form in profile.forms or not (op or case.id.op.startswith(PATTERN))]
    if found := [case for case in cases if case.id.version in inside and is_inside(profile, op, case.id, case.uses)]:
        return found
    if op is None:
        return cases
    versions, dtypes = {case.id.version for case in cases}, set(profile.dtypes)

    def how_uncommon(case: Recorded) -> tuple[object, ...]:
        return dtype_rank(case.id.dtype), sorted(map(dtype_rank, case.uses - dtypes), reverse=True)

    older = {version for version in versions if version < profile.opsets[0]}
    first = min(inside or versions - older, default=max(older, default=0))
    candidates = [case for case in cases if case.id.version == first]
    commonest = min(map(how_uncommon, candidates), default=None)
    return [case for case in candidates if how_uncommon(case) == commonest]
