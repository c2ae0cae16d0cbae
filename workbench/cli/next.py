"""workbench next"""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import console, options, scaffolding
from workbench.cli.scan import errors_as_json, scan_all
from workbench.text import command, count

ROWS = 10


def next_ops(
    context: typer.Context,
    models: Annotated[
        list[Path] | None, typer.Argument(metavar="[MODEL]...", help="Files, or folders of .onnx files, to unblock.")
    ] = None,
    easy: Annotated[bool, typer.Option("--easy", help="Only easy ops, for a first contribution.")] = False,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"Rows. Default: {ROWS}, or all that the models lack.")
    ] = None,
    backend: options.BackendName = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Rank the ops to implement: by the models that they unblock, then by requests, difficulty and needs.

    Example: workbench next models/ --easy
    """
    from workbench.scan.ranking import UNDECLARED, ranked
    from workbench.scan.scanner import Scanner

    opened = options.open_project(context, project)
    column, is_own = scaffolding.column_to_work_on(opened, backend)
    scans, unreadable = scan_all(Scanner(column), models) if models else ([], [])
    everything = ranked(column, scans, easy)
    rows = everything[: limit or max(ROWS, sum(bool(row.needed_by) for row in everything))]
    entries = [row.as_json(column) for row in rows]
    if json:
        console.write_json(backend=column.name, ops=entries, errors=errors_as_json(unreadable))
    elif not rows:
        console.say(f"No {'easy ' if easy else ''}op is left to implement for {column.title}.")
    else:
        console.table(
            (
                [e["op"], console.coloured(e["status"]), ", ".join(e["reasons"]), ", ".join(e["similar"])]
                for e in entries
            ),
            ["op", column.name, "why", "start from"],
        )
        if len(rows) < len(everything):
            console.note(f"{count(len(everything) - len(rows), 'more op')} after these; --limit shows more.")
        if any(entry["status"] == UNDECLARED for entry in entries):
            console.note(f"`{command('scan', 'MODEL')}` says how to declare a custom op.")
        if first := next((row.wanted for row in rows if row.wanted.op.name in opened.catalogue), None):
            name = first.op.name
            words = ["new-op", name] if first.is_absent or is_own else ["show", name, "--backend", column.name]
            console.say("\n", ("next  ", "bold"), command(*words, *options.project_option(context, project)))
    raise typer.Exit(2 if unreadable else 0)
