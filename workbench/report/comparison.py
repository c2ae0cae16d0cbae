"""Two columns compared, as sections that print as text or as a pull request comment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from workbench.report.markdown import table
from workbench.report.reasons import reasons
from workbench.results.columns import Column
from workbench.results.differences import (
    Differences,
    VerdictChange,
    broken_claims,
    differences,
    status_changes,
    unclaimed,
)
from workbench.results.gate import GateResult
from workbench.results.record import Results
from workbench.text import count, markdown, some

MAX_ROWS = 40  # of a section
MAX_COMMENT = 65_000  # bytes; a GitHub comment holds 65,536 characters


@dataclass(frozen=True)
class Section:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass
class ColumnComparison:
    old: Column
    new: Column
    cases: Differences = field(default_factory=Differences)
    broken: list[str] = field(default_factory=list)
    unclaimed: list[str] = field(default_factory=list)
    statuses: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.new.title if self.old.title == self.new.title else f"{self.old.title} to {self.new.title}"

    @property
    def is_finding(self) -> bool:
        return bool(self.cases.regressions or self.broken)

    @property
    def sections(self) -> list[Section]:
        headers = [
            "Op",
            "Claimed" if self.old.claimed else "Before",
            "Measured" if self.old.claimed else "After",
            "Gaps",
        ]
        titled = (
            ("Ticks that do not hold", self.broken),
            ("Supported but not ticked", self.unclaimed),
            ("Status changes", self.statuses),
        )
        by_op = [Section(f"{title}: {count(len(ops), 'op')}", headers, [*map(self._row, ops)]) for title, ops in titled]
        return [section for section in by_op if section.rows] + case_sections(self.cases)

    def _row(self, name: str) -> list[str]:
        after = self.new.summary(name)
        return [name, self.old.label(name), after.label, reasons(self.new.project.catalogue.ops.get(name), after, 2)]

    def as_json(self) -> dict[str, Any]:
        def ops(names: list[str]) -> list[dict[str, str]]:
            return [dict(zip(("op", "old", "new", "gaps"), self._row(name), strict=True)) for name in names]

        by_op = {"statuses": ops(self.statuses), "broken_claims": ops(self.broken), "unclaimed": ops(self.unclaimed)}
        return {"old": self.old.name, "new": self.new.name, **by_op, **differences_json(self.cases)}


def compare_columns(old: Column, new: Column) -> ColumnComparison:
    if old.claimed != new.claimed:
        claims, measured = (old, new) if old.claimed else (new, old)
        return ColumnComparison(
            claims, measured, broken=broken_claims(claims, measured), unclaimed=unclaimed(claims, measured)
        )
    comparison = ColumnComparison(old, new, statuses=status_changes(old, new))
    if isinstance(old.source, Results) and isinstance(new.source, Results):
        comparison.cases = differences(old.source, new.source)
    return comparison


def case_sections(found: Differences) -> list[Section]:
    titled = (
        ("Regressions", found.regressions),
        ("Newly passing", found.improvements),
        ("Other changes", found.others),
        ("New cases", found.added),
        ("Cases that no longer exist", found.removed),
    )
    headers = ["Op", "Change", "Cases", "Samples"]
    return [Section(f"{title}: {count(len(each), 'case')}", headers, _rows(each)) for title, each in titled if each]


def _rows(changes: Sequence[VerdictChange]) -> list[list[str]]:
    def key(change: VerdictChange) -> tuple[str, str]:
        return change.id.op, " -> ".join(filter(None, (change.old, change.new)))

    rows = []
    for (op, step), grouped in groupby(sorted(changes, key=key), key):
        group = list(grouped)
        samples = some(list(dict.fromkeys(change.id.sample for change in group)))
        rows.append([op, step, count(len(group), "case"), str(group[0].id) if len(group) == 1 else samples])
    return rows


def differences_json(found: Differences) -> dict[str, Any]:
    return {
        kind: [{"id": str(change.id), "op": change.id.op, "old": change.old, "new": change.new} for change in changes]
        for kind, changes in vars(found).items()
    }


def comment(comparisons: Sequence[ColumnComparison]) -> str:
    return _fitted([(each.title, each.sections) for each in sorted(comparisons, key=lambda each: not each.is_finding)])


def gate_comment(found: GateResult) -> str:
    """Why the gate fails, if it does, and how the run differs from the recorded results."""
    problems = [[str(objection), message] for objection, messages in found.objections.items() for message in messages]
    why = [("The gate fails", [Section(count(len(problems), "problem"), ["Problem", "Why"], problems)])] * bool(
        problems
    )
    changes = sorted(found.changes.items(), key=lambda each: not each[1].regressions)
    return _fitted([*why, *((backend, case_sections(each)) for backend, each in changes)])


def _fitted(parts: Sequence[tuple[str, Sequence[Section]]]) -> str:
    """As many rows of each section as fit, and if none do, as many of the parts."""
    attempts = [
        *((len(parts), rows) for rows in (MAX_ROWS, 20, 10, 5, 2)),
        *((n, 0) for n in range(len(parts), -1, -1)),
    ]
    return next(text for each in attempts if len((text := _comment(parts, *each)).encode()) <= MAX_COMMENT)


def _comment(parts: Sequence[tuple[str, Sequence[Section]]], backends: int, rows: int) -> str:
    blocks = ["## ONNX op coverage"]
    for title, sections in parts[:backends]:
        blocks += [f"### {markdown(title)}", *(["No change."] if not sections else [])]
        for section in sections:
            blocks.append(f"**{section.title}**")
            if rows:
                cells = ([markdown(cell.replace("->", "→")) for cell in row] for row in section.rows[:rows])
                blocks.append(table(section.headers, cells))
            if 0 < rows < len(section.rows):
                blocks.append(f"... and {count(len(section.rows) - rows, 'more row')}.")
    if backends < len(parts):
        blocks.append(f"... and {count(len(parts) - backends, 'more backend')}. `workbench diff` shows all.")
    return "\n\n".join(blocks) + "\n"
