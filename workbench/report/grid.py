"""One op on one backend by version and dtype, and the cases of it that do not count."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.dtypes import dtype_rank
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.status import Grade, Score, summarize_judged
from workbench.results.verdicts import PATTERN, Verdict


@dataclass(frozen=True)
class Cell:
    grade: Grade
    score: Score
    tally: str  # such as "7 pass, 2 wrong, 1 disputed"
    judged: bool  # some of its cases decide the op's status


@dataclass(frozen=True)
class Grid:
    versions: Sequence[int]
    dtypes: Sequence[str]
    cells: dict[tuple[int, str], Cell]
    uncounted: dict[str, list[Recorded]]  # by the reason why they do not count


def grid(column: Column, name: str) -> Grid | None:
    """None where nothing was run."""
    if not (cases := column.cases(name)):
        return None
    judged = {(case.id.version, case.id.dtype) for case in column.summary(name).judged}
    by_cell: dict[tuple[int, str], list[Recorded]] = {}
    uncounted: dict[str, list[Recorded]] = {}
    for case in cases:
        by_cell.setdefault((case.id.version, case.id.dtype), []).append(case)
        if not (case.passed or case.counts):
            uncounted.setdefault(_excuse(case), []).append(case)
    return Grid(
        sorted({version for version, _ in by_cell}, reverse=True),
        sorted({dtype for _, dtype in by_cell}, key=dtype_rank),
        {key: _cell(group, key in judged) for key, group in by_cell.items()},
        uncounted,
    )


def _cell(cases: Sequence[Recorded], is_judged: bool) -> Cell:
    counted = [case for case in cases if case.counts]
    words = Counter("waived" if case.waiver else "disputed" if case.disputed else case.verdict for case in cases)
    tally = ", ".join(f"{number} {word}" for word, number in words.most_common())
    return Cell(summarize_judged(counted, counted).grade, Score.of(counted), tally, is_judged)


def _excuse(case: Recorded) -> str:
    if case.waiver:
        return f"Waived: {case.waiver.reason}"
    if case.verdict is not Verdict.UNTESTABLE:
        return "Disputed: the standard is ambiguous here."
    return (
        "A node fails alone, or nothing can be judged."
        if case.id.op.startswith(PATTERN)
        else "The adapter cannot carry the data."
    )
