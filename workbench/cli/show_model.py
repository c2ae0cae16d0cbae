"""workbench show model.NAME, and workbench list --models"""

from collections.abc import Collection
from dataclasses import asdict

from workbench.cases.models import model_outline, models
from workbench.cli import console
from workbench.cli.console import say
from workbench.cli.show_pattern import status_json, status_row
from workbench.errors import WorkbenchError, did_you_mean
from workbench.project.project import Project
from workbench.report.reasons import blocker_lines
from workbench.results.columns import Column, known_columns
from workbench.text import command, count, some


def show_model(project: Project, name: str, own: Column, json: bool) -> None:
    if name not in (known := models(project)):
        raise WorkbenchError(f'unknown model "{name}".{did_you_mean(name, known)}')
    outline = model_outline(known[name])
    columns = [own, *(column for column in known_columns(project) if column.name != own.name)]
    backends = [status_json(each, name) | {"gaps": "; ".join(blocker_lines(each, name))} for each in columns]
    if json:
        console.write_json(op=name, **asdict(outline), backends=backends)
        return
    say((name, "bold"), f": {count(outline.nodes, 'node')}, with {'open' if outline.has_open_sizes else 'fixed'} sizes")
    facts = asdict(outline) | {"ops": ", ".join(outline.ops), "nodes": None, "has_open_sizes": None}
    console.table(([(label, "dim"), str(words)] for label, words in facts.items() if words), indent=2)
    say("\n", ("Status", "bold"))
    console.table(map(status_row, backends), indent=2)
    say("\n", ("Run it: ", "dim"), command("test", name))


def list_models(column: Column, statuses: Collection[str], json: bool) -> None:
    known = sorted(models(column.project).items())
    outlines = {name: model_outline(path) for name, path in known if not statuses or column.status(name) in statuses}
    if json:
        entries = [{"op": name, "status": column.label(name), **asdict(each)} for name, each in outlines.items()]
        console.write_json(backend=column.name, ops=entries)
        return
    rows = (
        [name, each.task, each.precision, each.exporter, console.coloured(column.summary(name).shown), blockers]
        for name, each in outlines.items()
        for blockers in [some(blocker_lines(column, name), 1)]
    )
    console.table(rows, ["model", "task", "precision", "exporter", column.name, "what blocks it"])
    console.note(count(len(outlines), "model"))
