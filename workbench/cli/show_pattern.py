"""workbench show pattern.NAME, and workbench list --patterns"""

from collections.abc import Collection
from dataclasses import asdict

from workbench.cases.pattern_outline import pattern_outline
from workbench.cases.patterns import patterns
from workbench.cli import console
from workbench.cli.console import say
from workbench.errors import WorkbenchError, did_you_mean
from workbench.project.project import Project
from workbench.report.gaps import gaps
from workbench.results.columns import Column, known_columns
from workbench.text import command, count


def show_pattern(project: Project, name: str, own: Column, json: bool) -> None:
    if (outline := pattern_outline(project, name)) is None:
        raise WorkbenchError(f'unknown pattern "{name}".{did_you_mean(name, patterns(project))}')
    columns = [own, *(column for column in known_columns(project) if column.name != own.name)]
    backends = [{"backend": c.name, "status": c.label(name), "gaps": gaps(None, c.summary(name))} for c in columns]
    if json:
        console.write_json(op=name, **asdict(outline), backends=backends)
        return
    say((name, "bold"), f": {outline.note}" if outline.note else "")
    say("\n", ("The plain sample", "bold"))
    console.table(([line] for line in outline.nodes), indent=2)
    say("\n", ("Status", "bold"))
    console.table(([b["backend"], console.coloured(b["status"]), b["gaps"]] for b in backends), indent=2)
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
    rows = ([name, console.coloured(column.label(name)), gaps(None, column.summary(name))] for name in names)
    console.table(rows, ["pattern", column.name, "what does not pass"])
    console.note(count(len(names), "pattern"))
