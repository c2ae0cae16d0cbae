"""The gate: whether fresh results bear out the recorded ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from workbench.files import shown
from workbench.project.project import Project
from workbench.results.columns import recorded, results_path, waivers_of
from workbench.results.differences import Differences, differences
from workbench.results.record import Results
from workbench.results.verdicts import CaseId
from workbench.text import count, some


class Objection(StrEnum):
    REGRESSION = "regression"
    UNRECORDED = "unrecorded"
    STALE = "stale"


@dataclass(frozen=True)
class GateResult:
    changes: Mapping[str, Differences]  # by backend
    objections: Mapping[Objection, Sequence[str]]  # only those that were raised, each with its messages

    @property
    def holds(self) -> bool:
        return not self.objections

    @property
    def is_worth_recording(self) -> bool:
        return not self.holds or any(each.added or each.removed for each in self.changes.values())


def check(
    project: Project,
    measured: Sequence[Results],
    selects: Callable[[str], bool],
    is_own: Callable[[CaseId], bool],
    stale_tables: Sequence[str],
) -> GateResult:
    """`selects` tells the ids of the cases that the run was to include, and `is_own` those that the project wrote.

    New cases that fail are no objection when they came with an upgrade of the workbench, but the project's own are.
    """
    changes: dict[str, Differences] = {}
    objections: dict[Objection, list[str]] = {objection: [] for objection in Objection}
    for new in measured:
        new.waivers = waivers_of(project, new.backend)
        old, path = recorded(project, new.backend), shown(results_path(project, new.backend))
        found = changes[new.backend] = differences(old, new, _covered(new, selects)) if old else Differences()
        if old is None:
            objections[Objection.UNRECORDED].append(f"{path} does not exist.")
        if found.regressions:
            worse = count(len(found.regressions), "case")
            objections[Objection.REGRESSION].append(f"{new.backend} does worse on {worse}.")
        if changed := len(found.improvements) + len(found.others):
            objections[Objection.UNRECORDED].append(f"{path} has another verdict for {count(changed, 'case')}.")
        added = {change.id for change in found.added}
        fresh = (case for op in sorted({each.op for each in added}) for case in new.cases(op) if case.id in added)
        if failing := [str(case.id) for case in fresh if case.counts and not case.passed and is_own(case.id)]:
            lacking = f"{count(len(failing), 'failing case')} of the project's own"
            objections[Objection.UNRECORDED].append(f"{path} lacks {lacking}: {some(failing)}.")
    objections[Objection.STALE] += [f"{path} is not what results/ gives." for path in stale_tables]
    return GateResult(changes, {objection: messages for objection, messages in objections.items() if messages})


def _covered(new: Results, selects: Callable[[str], bool]) -> Callable[[CaseId], bool]:
    return lambda case: (not new.only or case.op in new.only) and selects(str(case))
