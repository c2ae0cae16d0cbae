"""What `coverage` and `merge` do with fresh results: record them, or check them against the record."""

from collections.abc import Callable, Sequence
from typing import Any

from workbench.cli import console
from workbench.cli.console import coloured, say
from workbench.cli.options import warn_of_unread_rows
from workbench.files import shown
from workbench.project.project import Project
from workbench.report.comparison import MAX_ROWS, Section, case_sections, differences_json
from workbench.report.support_table import totals
from workbench.report.write_results import record, table_is_stale, table_path
from workbench.results.columns import Column, recorded, results_path
from workbench.results.differences import Differences, differences
from workbench.results.record import Results
from workbench.results.status import Status, label
from workbench.results.verdicts import CaseId
from workbench.text import count, some


def record_and_report(project: Project, measured: Sequence[Results], json: bool) -> None:
    columns = record(project, measured)
    written = [*(shown(results_path(project, each.backend)) for each in measured), shown(table_path(project))]
    for column in columns:
        warn_of_unread_rows(column)
    if json:
        console.write_json(backends=[_as_json(column) for column in columns], written=written)
        return
    say(f"{count(len(project.catalogue.ops), 'op')}, judged in {project.profile}")
    for column in columns:
        parts: list[console.Part] = []
        for status, number in ((status, totals(column)[status]) for status in Status):
            parts += [", " if parts else "", f"{number} ", coloured(label(status, column.claimed))] if number else []
        say((column.title, "bold"), ": ", *parts)
        if faulty := [op.name for op in project.catalogue if column.status(op.name) is Status.FAULTY]:
            say(("  faulty: ", "dim"), some(faulty, 8))
    say(f"Wrote {', '.join(written)}. `workbench test OP` explains an op's failures.")


def _as_json(column: Column) -> dict[str, Any]:
    names = [*(op.name for op in column.project.catalogue), *column.features]
    return {
        "backend": column.name,
        "version": column.source.version if isinstance(column.source, Results) else "",
        "claimed": column.claimed,
        "totals": {status: totals(column)[status] for status in Status},
        "ops": {name: column.label(name) for name in names},
    }


def check_and_report(project: Project, measured: Sequence[Results], selects: Callable[[str], bool], json: bool) -> bool:
    """Whether the record still holds. `selects` tells the ids of the cases that the run was to include."""
    found = {results.backend: _differences(project, results, selects) for results in measured}
    problems: dict[str, list[str]] = {"regression": [], "unrecorded": [], "stale": []}
    for backend, each in found.items():
        path = shown(results_path(project, backend))
        if each is None:
            problems["unrecorded"].append(f"{path} does not exist.")
            continue
        if each.regressions:
            problems["regression"].append(f"{backend} does worse on {count(len(each.regressions), 'case')}.")
        if changed := len(each.improvements) + len(each.others):
            problems["unrecorded"].append(f"{path} has another verdict for {count(changed, 'case')}.")
    if table_is_stale(project):
        problems["stale"].append(f"{shown(table_path(project))} is not what results/ gives.")
    kinds = [kind for kind, messages in problems.items() if messages]

    if json:
        backends = [{"backend": name, **differences_json(each or Differences())} for name, each in found.items()]
        console.write_json(ok=not kinds, problems=kinds, backends=backends)
        return not kinds
    for backend, each in found.items():
        print_sections(backend, case_sections(each or Differences()))
    for kind in kinds:
        for message in problems[kind]:
            say((f"{kind}: ", "red"), message)
    if not kinds:
        say(("ok: ", "green"), "the recorded results and the table hold.")
    if kinds or any(each and (each.added or each.removed) for each in found.values()):
        say(f"To record the present state, run `workbench coverage{' --no-run' if kinds == ['stale'] else ''}`.")
    return not kinds


def _differences(project: Project, new: Results, selects: Callable[[str], bool]) -> Differences | None:
    def covered(case: CaseId) -> bool:
        return (not new.only or case.op in new.only) and selects(str(case))

    old = recorded(project, new.backend)
    return differences(old, new, covered) if old else None


def print_sections(title: str, sections: Sequence[Section], limit: int | None = MAX_ROWS) -> None:
    if sections:
        say((title, "bold"))
    for section in sections:
        say(f"  {section.title}")
        console.table(section.rows[:limit], indent=4)
        if limit and len(section.rows) > limit:
            say((f"    ... and {count(len(section.rows) - limit, 'more row')}", "dim"))
