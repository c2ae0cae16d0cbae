"""One op on one backend, taken apart: by version and dtype, and by the samples that do not pass."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.dtypes import dtype_rank
from workbench.explain.causes import WORST_FIRST, extent
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.status import StatusSummary, summarize
from workbench.results.verdicts import Verdict
from workbench.text import command, count


@dataclass(frozen=True)
class Cell:
    summary: StatusSummary
    tally: str  # such as "7 pass, 2 wrong, 1 disputed"
    judged: bool  # some of its cases decide the op's status


@dataclass(frozen=True)
class Failure:
    """The cases of one sample that share a verdict."""

    sample: str
    verdict: Verdict
    disputed: bool
    counts: bool
    extent: str
    command: str


@dataclass(frozen=True)
class Breakdown:
    versions: Sequence[int]
    dtypes: Sequence[str]
    cells: dict[tuple[int, str], Cell]
    failures: Sequence[Failure]  # the worst first


def breakdown(column: Column, name: str) -> Breakdown | None:
    """None where nothing was run."""
    if not (cases := column.cases(name)):
        return None
    judged = set(column.summary(name).judged)
    by_cell: dict[tuple[int, str], list[Recorded]] = {}
    by_sample: dict[tuple[int, str, bool], list[Recorded]] = {}
    for case in cases:
        by_cell.setdefault((case.id.version, case.id.dtype), []).append(case)
        if not case.passed:
            by_sample.setdefault((WORST_FIRST.index(case.verdict), case.id.sample, case.disputed), []).append(case)
    return Breakdown(
        sorted({version for version, _ in by_cell}, reverse=True),
        sorted({dtype for _, dtype in by_cell}, key=dtype_rank),
        {
            key: Cell(summarize(None, group, column.project.profile), _tally(group), not judged.isdisjoint(group))
            for key, group in by_cell.items()
        },
        [_failure(column.name, group, judged) for _, group in sorted(by_sample.items())],
    )


def _tally(cases: Sequence[Recorded]) -> str:
    words = Counter("disputed" if case.disputed else case.verdict for case in cases)
    return ", ".join(f"{number} {word}" for word, number in words.most_common())


def _failure(backend: str, cases: Sequence[Recorded], judged: set[Recorded]) -> Failure:
    """The case to rerun is the likeliest to matter: in the profile, in a common dtype, in a new version."""
    first = min(cases, key=lambda case: (case not in judged, dtype_rank(case.id.dtype), -case.id.version))
    spanned = extent([case.id for case in cases])
    words = [
        count(len(cases), "case"),
        f"version {spanned['versions']}",
        spanned["dtypes"],
        spanned["forms"],
        *(["outside the profile"] if first.counts and first not in judged else []),
    ]
    rerun = command("test", first.id.op, "--backend", backend, "-k", str(first.id))
    return Failure(first.id.sample, first.verdict, first.disputed, first.counts, " · ".join(words), rerun)
