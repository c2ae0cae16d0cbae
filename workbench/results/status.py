"""What an op's verdicts add up to, within a project's profile."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.project.settings import Profile
from workbench.results.record import Recorded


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
    """`op` is None for a feature or a pattern."""
    undisputed = [case for case in cases if not case.disputed]
    in_scope = _in_scope(op, undisputed, profile) if op else _in_profile(undisputed, profile) or undisputed
    judged = [case for case in in_scope if case.counts]
    passes = sum(case.passed for case in judged)
    if not judged:
        status = Status.NOT_MEASURED
    elif any(case.verdict.is_fault for case in judged):
        status = Status.FAULTY
    else:
        status = Status.SUPPORTED if passes == len(judged) else Status.PARTIAL if passes else Status.MISSING
    return StatusSummary(status, False, [case for case in cases if case.counts], judged)


def _in_profile(cases: Sequence[Recorded], profile: Profile) -> list[Recorded]:
    """For a subject whose cases are named by their opset, as a pattern's are."""
    return [c for c in cases if c.id.version in profile.opsets and {c.id.dtype, *c.uses} <= set(profile.dtypes)]


def _in_scope(op: Op, cases: Sequence[Recorded], profile: Profile) -> list[Recorded]:
    """The cases inside the profile. An op with none there is judged on its own first version and dtype.

    One that was retired before the profile's opsets, such as Upsample, is judged on its last version.
    """
    versions = {case.id.version for case in cases}
    inside = {v for v in versions if op.domain or not set(op.opsets(v)).isdisjoint(profile.opsets)}
    dtypes = set(profile.dtypes)
    if found := [c for c in cases if c.id.version in inside and c.id.dtype in dtypes and c.uses <= dtypes]:
        return found

    def how_uncommon(case: Recorded) -> tuple[object, ...]:
        return dtype_rank(case.id.dtype), sorted(map(dtype_rank, case.uses - dtypes), reverse=True)

    older = {version for version in versions if version < profile.opsets[0]}
    first = min(inside or versions - older, default=max(older, default=0))
    candidates = [case for case in cases if case.id.version == first]
    commonest = min(map(how_uncommon, candidates), default=None)
    return [case for case in candidates if how_uncommon(case) == commonest]
