"""workbench show pattern.NAME, and workbench list --patterns"""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from workbench.cases.pattern_outline import pattern_outline
from workbench.cases.patterns import patterns
from workbench.cli import console
from workbench.cli.console import say
from workbench.errors import WorkbenchError, did_you_mean
from workbench.project.project import Project
from workbench.report.reasons import reasons
from workbench.results.columns import Column, known_columns
from workbench.results.status import Grade
from workbench.text import command, count


def status_json(column: Column, name: str) -> dict[str, Any]:
    summary = column.summary(name)
    return {
        "backend": column.name,
        "status": summary.label,
        "fault": summary.grade.fault,
        **summary.score._asdict(),
        "gaps": reasons(column.project.catalogue.ops.get(name), summary),
    }


def status_row(entry: dict[str, Any]) -> list[console.Part]:
    status = Grade.EDGE if entry["fault"] == Grade.EDGE.fault else entry["status"]
    score = f"{entry['passed']}/{entry['total']}" if entry["total"] else ""
    return [entry["backend"], console.coloured(status), score, entry["gaps"]]


def show_pattern(project: Project, name: str, own: Column, json: bool) -> None:
    if (outline := pattern_outline(project, name)) is None:
        raise WorkbenchError(f'unknown pattern "{name}".{did_you_mean(name, patterns(project))}')
    columns = [own, *(column for column in known_columns(project) if column.name != own.name)]
    backends = [status_json(column, name) for column in columns]
    if json:
        console.write_json(op=name, **asdict(outline), backends=backends)
        return
    say((name, "bold"), f": {outline.note}" if outline.note else "")
    say("\n", ("The plain sample", "bold"))
    console.table(([line] for line in outline.nodes), indent=2)
    say("\n", ("Status", "bold"))
    console.table(map(status_row, backends), indent=2)
    opsets = list(map(str, outline.opsets))
    facts = {"samples": outline.samples, "opsets": opsets, "dtypes": outline.dtypes, "source": [outline.source]}
    say("\n", ("Cases", "bold"))
    console.table(([(label, "dim"), ", ".join(words)] for label, words in facts.items()), indent=2)
    say("\n", ("Run it: ", "dim"), command("test", name))


def list_patterns(column: Column, statuses: Collection[str], json: bool) -> None:
    names = [name for name in sorted(patterns(column.project)) if not statuses or column.status(name) in statuses]
    if json:
        console.write_json(backend=column.name, ops=[{"op": name, "status": column.label(name)} for name in names])
        return
    rows = (
        [name, console.coloured(column.summary(name).shown), reasons(None, column.summary(name), 1)] for name in names
    )
    console.table(rows, ["pattern", column.name, "what does not pass"])
    console.note(count(len(names), "pattern"))
