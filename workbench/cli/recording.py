"""What `coverage` and `merge` do with fresh results: record them, or check them against the record."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from workbench.cases.own_samples import own_case_test
from workbench.cli import console
from workbench.cli.console import coloured, say
from workbench.cli.options import warn_of_unread_rows
from workbench.files import shown, write_files
from workbench.project.project import Project
from workbench.report.assessment import Assessment
from workbench.report.comparison import MAX_ROWS, Section, case_sections, differences_json, gate_comment
from workbench.report.write_results import record, report_path, stale_files, table_path
from workbench.results import gate
from workbench.results.columns import Column, columns, results_path
from workbench.results.record import Results
from workbench.results.status import Grade, Status, label
from workbench.results.verdicts import FOLDER, PATTERN
from workbench.text import count, some


def record_and_report(project: Project, measured: Sequence[Results], json: bool) -> None:
    found = record(project, measured)
    shown_columns = [each.column for each in found]
    idle = _idle_waivers(shown_columns)
    written = [*(shown(results_path(project, each.backend)) for each in measured), shown(table_path(project))]
    for column in shown_columns:
        warn_of_unread_rows(column)
    if json:
        reports = [shown(report_path(project, column.name)) for column in shown_columns if not column.claimed]
        console.write_json(backends=[*map(_as_json, found)], written=written, reports=reports, idle_waivers=idle)
        return
    say(f"{count(len(project.aimed_ops), 'op')}, judged in {project.profile}")
    for each in found:
        _print_totals(each)
    say(f"Wrote {', '.join(written)}. `workbench test OP` explains an op's failures.")


def _print_totals(found: Assessment) -> None:
    column, parts = found.column, list[console.Part]()
    for grade in filter(found.totals.__getitem__, Grade):
        word = label(grade.status, claimed=True) if column.claimed else grade
        parts += [", " if parts else "", f"{found.totals[grade]} ", coloured(word)]
    say((column.title, "bold"), ": ", *parts)
    if found.models.total:
        say(("  models that run: ", "dim"), f"{found.models.passed} of {found.models.total}")
    for grade in (Grade.FAULTY, Grade.EDGE):
        if faulty := [entry.name for entry in found.ops if entry.grade is grade]:
            say((f"  {grade}: ", "dim"), some(faulty, 8))
    for kind, title in ((PATTERN, "patterns"), (FOLDER, "folders")):
        if faulty := [name.removeprefix(kind) for name in column.subjects(kind) if found.entry(name).grade.fault]:
            say((f"  faulty {title}: ", "dim"), some(faulty, 5))


def _idle_waivers(found: Sequence[Column]) -> list[dict[str, str]]:
    """The waivers that excuse no recorded case, which are reported here too."""
    idle = [(column.name, waiver) for column in found for waiver, cases in column.waived().items() if not cases]
    for backend, waiver in idle:
        console.note(f'{waiver.place}: the waiver "{waiver.cases}" excuses no case of {backend}. Remove it.', "yellow")
    return [{"backend": backend, "cases": waiver.cases, "reason": waiver.reason} for backend, waiver in idle]


def _as_json(found: Assessment) -> dict[str, Any]:
    column = found.column
    apart = [op.name for op in column.project.ops_apart if op.name in column.source.ops]
    names = [*(op.name for op in column.project.listed_ops), *apart, *column.subjects()]
    return {
        "backend": column.name,
        "version": column.source.version if isinstance(column.source, Results) else "",
        "claimed": column.claimed,
        "totals": {status: sum(entry.grade.status is status for entry in found.ops) for status in Status},
        "ops": {name: label(found.entry(name).grade.status, column.claimed) for name in names},
        "faults": {name: fault for name in names if (fault := found.entry(name).grade.fault)},
        "cases": {"ordinary": found.ordinary._asdict(), "edge": found.edge._asdict()},
        "models": found.models._asdict(),
    }


def check_and_report(
    project: Project,
    measured: Sequence[Results],
    selects: Callable[[str], bool],
    json: bool,
    summary: Path | None = None,
) -> bool:
    """Whether the record still holds. `selects` tells the ids of the cases that the run was to include."""
    stale = [shown(path) for path in stale_files(project)]
    found = gate.check(project, measured, selects, own_case_test(project), stale)
    idle = _idle_waivers(columns(project))
    if summary:
        write_files({summary: gate_comment(found)})
    if json:
        backends = [{"backend": name, **differences_json(each)} for name, each in found.changes.items()]
        console.write_json(ok=found.holds, problems=list(found.objections), backends=backends, idle_waivers=idle)
        return found.holds
    for backend, each in found.changes.items():
        print_sections(backend, case_sections(each))
    for objection, messages in found.objections.items():
        for message in messages:
            say((f"{objection}: ", "red"), message)
    if found.holds:
        say(("ok: ", "green"), "the recorded results and the table hold.")
    if found.is_worth_recording:
        only_table = " --no-run" * (list(found.objections) == [gate.Objection.STALE])
        say(f"To record the present state, run `workbench coverage{only_table}`.")
    return found.holds


def print_sections(title: str, sections: Sequence[Section], limit: int | None = MAX_ROWS) -> None:
    if sections:
        say((title, "bold"))
    for section in sections:
        say(f"  {section.title}")
        console.table(section.rows[:limit], indent=4)
        if limit and len(section.rows) > limit:
            say((f"    ... and {count(len(section.rows) - limit, 'more row')}", "dim"))
