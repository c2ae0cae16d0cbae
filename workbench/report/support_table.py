"""SUPPORTED-ONNX-OPS.md. What would make it long is in each backend's own report."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

from workbench.project.project import Project
from workbench.report import legend
from workbench.report import markdown as md
from workbench.report.assessment import Assessment, Entry
from workbench.report.markdown import badge, op_link, status_cell, table
from workbench.report.ranking import blocking
from workbench.report.reasons import first_of
from workbench.report.wanted import wanted
from workbench.results.causes import worth_telling
from workbench.results.status import Grade, Score
from workbench.results.verdicts import FEATURE, FOLDER, PATTERN
from workbench.text import count, markdown, some

FILE_NAME = "SUPPORTED-ONNX-OPS.md"
MAX_BYTES = 64_000
MAX_WANTED = 15
MAX_IN_WORDS = 3  # measured backends; with more, a row would be too wide to read


class _Detail(IntEnum):
    """How much a row says. The table takes the most that keeps it within its size."""

    BARE = 0
    LINKS = 1  # to each op's text
    WORDS = 2  # beside each icon
    COLUMNS = 3  # the opsets and dtypes of the one measured backend
    REASONS = 4


def render(project: Project, found: Sequence[Assessment], links: Mapping[str, str]) -> str:
    """`links` has the address of each measured backend's report."""
    measured = [each for each in found if not each.column.claimed]
    most = _Detail.REASONS if len(measured) == 1 else _Detail.WORDS if len(measured) <= MAX_IN_WORDS else _Detail.LINKS
    for detail in map(_Detail, range(most, -1, -1)):
        blocks = [
            md.HEADING,
            "# Supported ONNX ops",
            *_models([each for each in measured if each.models.total], links),
            *_summary(project, found, links),
            *_excuses(measured, links),
            *_causes(measured, links),
            "## Ops",
            *([legend.OPSETS] if detail >= _Detail.COLUMNS else []),
            _grid("Op", [op.name for op in project.aimed_ops], found, detail, with_difficulty=True),
            *_other_subjects(project, measured, detail),
            *_patterns([each for each in measured if each.column.subjects(PATTERN)]),
            *_wanted(found[0]),
        ]
        if len((text := "\n\n".join(blocks) + "\n").encode()) <= MAX_BYTES:
            break
    return text


def _models(measured: Sequence[Assessment], links: Mapping[str, str]) -> Iterator[str]:
    def row(each: Assessment) -> list[str]:
        causes = blocking(each.column)
        first = [f"{markdown(c.need.name)} ({c.needed_by}, {len(c.unblocks)})" for c in causes]
        title = f"[{markdown(each.column.title)}]({links[each.column.name]}#models)"
        return [title, f"**{each.models.passed}** of {each.models.total}", some(first, 12 if len(measured) == 1 else 4)]

    if measured:
        headers = ["Backend", "Models that run", "Causes to mend first (models that each blocks, unblocks)"]
        yield from ("## Models", table(headers, map(row, measured)), legend.MODELS, "## Totals")


def _excuses(measured: Sequence[Assessment], links: Mapping[str, str]) -> Iterator[str]:
    """A looser tolerance changes what every mark means, so it is told here. The waivers are only counted."""
    yield from (markdown(note) for each in measured if (note := legend.tolerance_note(each)))
    waivers = [
        f"[{len(each.waived)} of {markdown(each.column.name)}]({links[each.column.name]}#waivers-and-tolerances)"
        for each in measured
        if each.waived
    ]
    if waivers:
        yield f"Waivers keep some recorded cases from counting: {', '.join(waivers)}."


def _summary(project: Project, found: Sequence[Assessment], links: Mapping[str, str]) -> Iterator[str]:
    def row(each: Assessment) -> list[str]:
        title, link = markdown(each.column.title), links.get(each.column.name)
        is_whole = not each.column.is_partial
        shares = [each.share(s) + f" of {s.total:,}" * bool(s.total and is_whole) for s in (each.ordinary, each.edge)]
        return [f"[{title}]({link})" if link else title, *(str(each.totals[grade]) for grade in Grade), *shares]

    yield table(["Backend", *map(badge, Grade), "Ordinary cases passed", "Edge cases passed"], map(row, found))
    sentences = [
        f"This counts {count(len(project.aimed_ops), 'op')}, judged in the profile: **{project.profile}**.",
        legend.PROFILE * (not project.profile.only),
        "A count such as 11/12 is of the cases in the profile that pass." * bool(links),
        "A backend's name leads to all that it does not pass." * bool(links),
        *(markdown(legend.unaimed_note(each)) for each in found),
    ]
    yield " ".join(filter(None, sentences))
    entries = [entry for each in found for entry in each.recorded]
    marks = [
        (md.OUTSIDE, legend.OUTSIDE, any(entry.has_fault_outside for entry in entries)),
        (md.SHARED, legend.SHARED, any(entry.is_shared for entry in entries)),
        (md.WAIVED, legend.WAIVED, any(entry.is_waived for entry in entries)),
        ("*claimed*", legend.CLAIMED, len(links) < len(found)),
    ]
    rows = [[badge(grade), meaning] for grade, meaning in legend.MEANINGS.items()]
    yield table(["Legend", "Meaning"], [*rows, *([mark, meaning] for mark, meaning, is_used in marks if is_used)])


def _causes(measured: Sequence[Assessment], links: Mapping[str, str]) -> Iterator[str]:
    """Those that are faults or lie inside the profile. Of several backends, only the worst few."""
    rows = []
    for each in measured:
        causes = [(n, c) for n, c in enumerate(each.widespread, 1) if c.matters]
        for number, cause in causes if len(measured) == 1 else causes[:3]:
            title = f"{markdown(each.column.name)} {number}" if len(measured) > 1 else str(number)
            link = f"[{title}]({links[each.column.name]}#causes-that-run-through-many-ops)"
            rows.append([link, *md.cause_row(cause, limit=12 if len(measured) == 1 else 4)])
    if rows:
        yield from ("## Causes that run through many ops", table(["Cause", "What happens", "Where"], rows))


def _grid(
    header: str, names: Sequence[str], found: Sequence[Assessment], detail: _Detail, with_difficulty: bool = False
) -> str:
    measured = [each for each in found if not each.column.claimed]
    has_ops = bool(names and found[0].entry(names[0]).op)
    more = ["Opsets", "Dtypes"] * (has_ops and detail >= _Detail.COLUMNS)
    more += ["What does not pass"] * (detail >= _Detail.REASONS)

    def row(name: str) -> list[str]:
        op = found[0].entry(name).op
        first = op_link(op) if op and detail >= _Detail.LINKS else markdown(name if op else name.partition(".")[2])
        cells = [first, *([op.difficulty] if op and with_difficulty else [])]
        cells += [status_cell(each.entry(name), in_words=detail >= _Detail.WORDS) for each in found]
        if op and detail >= _Detail.COLUMNS:
            cells += [measured[0].entry(name).opsets, markdown(measured[0].entry(name).dtypes)]
        return [*cells, _reason(measured[0], measured[0].entry(name))] if detail >= _Detail.REASONS else cells

    titles = [markdown(each.column.title if each.column.claimed else each.column.name) for each in found]
    return table([header, *["Difficulty"] * with_difficulty, *titles, *more], map(row, names))


def _reason(found: Assessment, entry: Entry) -> str:
    return first_of(md.reason_list(found, entry, worth_telling(entry.causes), samples=2), limit=1)


def _other_subjects(project: Project, measured: Sequence[Assessment], detail: _Detail) -> Iterator[str]:
    recorded = {entry.name: entry for each in measured for entry in each.recorded if entry.score.total or entry.causes}
    apart = [op.name for op in project.ops_apart if op.name in recorded and project.profile.has_op(op.name)]
    if apart:
        yield from ("## onnxruntime's own ops", legend.APART, _grid("Op", apart, measured, detail))
    for kind, title, header in ((FEATURE, "Model features", "Feature"), (FOLDER, "Regression cases", "Folder")):
        if names := sorted({name for each in measured for name in each.column.subjects(kind)}):
            yield from (f"## {title}", _grid(header, names, measured, detail))


def _patterns(measured: Sequence[Assessment]) -> Iterator[str]:
    """There are too many for a row each, so only the first few that are faulty are named."""

    def row(found: Assessment) -> list[str]:
        entries = [found.entry(name) for name in found.column.subjects(PATTERN)]
        totals = Counter(entry.grade for entry in entries)
        faulty = [
            e.name.removeprefix(PATTERN) for grade in (Grade.FAULTY, Grade.EDGE) for e in entries if e.grade is grade
        ]
        named = markdown(some(faulty, 12 if len(measured) == 1 else 4))
        passed = Score.sum(entry.score for entry in entries)
        return [markdown(found.column.name), *(str(totals[grade]) for grade in Grade), str(passed), named]

    if measured:
        yield from ("## Patterns", f"{legend.PATTERNS} `workbench test pattern.NAME` shows the failures.")
        yield table(["Backend", *map(md.ICONS.__getitem__, Grade), "Cases passed", "Faulty"], map(row, measured))


def _wanted(found: Assessment) -> Iterator[str]:
    ops = wanted(found.column)
    yield f"## Wanted next in {markdown(found.column.name)}"
    rows = (
        [op_link(each.op), status_cell(found.entry(each.op.name)), markdown(", ".join(each.reasons))]
        for each in ops[:MAX_WANTED]
    )
    yield table(["Op", "Status", "Why"], rows) if ops else "Nothing: every op is supported."
    if len(ops) > MAX_WANTED:
        yield f"`workbench list --format markdown` gives all {len(ops)} as a checklist."
