"""What changed between two sets of results, and which claims a measurement does not bear out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.results.columns import Column
from workbench.results.record import Results
from workbench.results.status import Status
from workbench.results.verdicts import CaseId, Verdict


class VerdictChange(NamedTuple):
    id: CaseId
    old: Verdict | None
    new: Verdict | None


@dataclass
class Differences:
    regressions: list[VerdictChange] = field(default_factory=list)  # a pass was lost, or a refusal became a fault
    improvements: list[VerdictChange] = field(default_factory=list)
    others: list[VerdictChange] = field(
        default_factory=list
    )  # one way of not passing for another, or an uncounted case
    added: list[VerdictChange] = field(default_factory=list)
    removed: list[VerdictChange] = field(default_factory=list)


def differences(old: Results, new: Results, covered: Callable[[CaseId], bool] = lambda _: True) -> Differences:
    """`covered` tells which of the old cases the new results were meant to include."""
    found = Differences()
    for case in new:
        before = old.verdict(case.id)
        if before is case.verdict or (case.waiver and case.waiver.flaky):
            continue
        if before is None:
            kind = found.added
        elif not case.counts or before is Verdict.UNTESTABLE:
            kind = found.others
        elif before is Verdict.PASS or (case.verdict.is_fault and not before.is_fault):
            kind = found.regressions
        else:
            kind = found.improvements if case.passed else found.others
        kind.append(VerdictChange(case.id, before, case.verdict))
    found.removed = [VerdictChange(c.id, c.verdict, None) for c in old if covered(c.id) and new.verdict(c.id) is None]
    return found


def status_changes(old: Column, new: Column) -> list[str]:
    """The ops, features and patterns whose status differs."""
    names = [*(op.name for op in new.project.catalogue.every_op), *sorted({*old.subjects(), *new.subjects()})]
    return [name for name in names if old.status(name) is not new.status(name)]


def broken_claims(claims: Column, measured: Column) -> list[str]:
    """The ops that a table ticks, but that the measurement shows as less than that."""
    too_little = {
        Status.SUPPORTED: (Status.PARTIAL, Status.FAULTY, Status.MISSING),
        Status.PARTIAL: (Status.FAULTY, Status.MISSING),
    }
    changed = status_changes(claims, measured)
    return [op for op in changed if measured.status(op) in too_little.get(claims.status(op), ())]


def unclaimed(claims: Column, measured: Column) -> list[str]:
    """The ops that are supported, though the table does not tick them."""
    counted = {op.name for op in measured.project.catalogue}
    changed = [op for op in status_changes(claims, measured) if op in counted]
    return [op for op in changed if measured.status(op) is Status.SUPPORTED]
