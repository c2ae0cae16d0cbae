"""results/<backend>.md: all that one backend does not pass, the worst first. The support table links to it."""

from collections.abc import Iterator, Sequence

from workbench.report import legend
from workbench.report import markdown as md
from workbench.report.assessment import Assessment, Entry
from workbench.report.markdown import status_cell, table
from workbench.report.ranking import blocking
from workbench.report.reasons import blocker_lines, left_out_sentences
from workbench.results.causes import Severity
from workbench.results.status import Grade
from workbench.results.verdicts import FEATURE, FOLDER, MODEL, PATTERN
from workbench.text import markdown

_WORST_FIRST = (Grade.FAULTY, Grade.EDGE, Grade.PARTIAL, Grade.MISSING, Grade.SUPPORTED)


def heading(backend: str) -> str:
    """How the report on a backend starts, and no other file."""
    return f"{md.MARKER} from results/{markdown(backend)}.yaml. Edits here are overwritten. -->"


def render(found: Assessment, table_link: str) -> str:
    column = found.column
    marks = {md.OUTSIDE: legend.OUTSIDE, md.SHARED: legend.SHARED, md.WAIVED: legend.WAIVED}
    blocks = [
        heading(column.name),
        f"# {markdown(column.title)}",
        f"The details behind [the support table]({table_link}), for the profile **{column.project.profile}**. "
        f"{legend.OPSETS} A sample is a test that is named for the mistake that it catches, and "
        "`workbench test OP -k NAME` shows its inputs and results.",
        "\n".join(f"- {mark} {meaning}" for mark, meaning in marks.items()),
        *_models(found),
        *_causes(found),
        *md.policy_blocks([found]),
    ]
    for grade in _WORST_FIRST:
        blocks += _section(found, md.badge(grade), [entry for entry in found.ops if entry.grade is grade])
    blocks += _section(found, "Faults in ops outside the profile", [entry for entry in found.unaimed if entry.faults])
    blocks += _section(found, "onnxruntime's own ops", [e for e in found.recorded if e.op and e.op.is_apart])
    for kind, title in ((FOLDER, "Regression cases"), (FEATURE, "Model features"), (PATTERN, "Patterns")):
        failing = [each for each in map(found.entry, column.subjects(kind)) if each.causes or each.left_out]
        failing.sort(key=lambda each: each.causes[0].severity if each.causes else len(Severity))
        blocks += _section(found, f"{title} that do not pass", failing)
    return "\n\n".join(blocks) + "\n"


def _models(found: Assessment) -> Iterator[str]:
    column = found.column
    if found.models.total:
        yield from ("## Models", f"**{found.models.passed} of {found.models.total}** run. {legend.MODELS}")
    if causes := blocking(column):
        yield table(["Cause", "Blocks", "Unblocks"], map(md.blocking_row, causes))
        blocked = ((name.removeprefix(MODEL), blocker_lines(column, name)) for name in column.subjects(MODEL))
        rows = ([markdown(name), "<br>".join(map(markdown, lines))] for name, lines in blocked if lines)
        yield table(["Model", "What blocks it"], rows)


def _causes(found: Assessment) -> Iterator[str]:
    rows = [[str(n), *md.cause_row(wide, limit=len(wide.causes))] for n, wide in enumerate(found.widespread, 1)]
    if rows:
        yield from ("## Causes that run through many ops", table(["Cause", "What happens", "Where"], rows))


def _section(found: Assessment, title: str, entries: Sequence[Entry]) -> list[str]:
    def row(entry: Entry) -> list[str]:
        # The dtypes and opsets beside it tell what is not run outside the profile.
        causes = (cause for cause in entry.causes if cause.severity is not Severity.NOT_RUN_OUTSIDE or not entry.op)
        passing = [entry.opsets, markdown(entry.dtypes)] if entry.op else []
        reasons = "<br>".join([*md.reason_list(found, entry, causes, samples=8), *left_out_sentences(entry.left_out)])
        return [markdown(entry.name), status_cell(entry, in_words=False), *passing, reasons]

    if not entries:
        return []
    headers = ["Op", "Passed", "Opsets", "Dtypes"] if entries[0].op else ["Name", "Passed"]
    return [f"## {title}", table([*headers, "What does not pass"], map(row, entries))]
