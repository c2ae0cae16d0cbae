"""workbench next"""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import console, model_options, options, scaffolding
from workbench.cli.scan import errors_as_json, scan_all
from workbench.text import command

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
    probe: model_options.Probe = None,
    inputs: model_options.Inputs = None,
    dims: model_options.Dims = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Rank what to mend: by the models that it unblocks, then by requests, difficulty and needs.

    The models are yours, or else those of the suite.

    Example: workbench next models/ --easy
    """
    from workbench.report.ranking import UNDECLARED, needs_of_shipped_models, ranked
    from workbench.scan.needs import needs_of

    opened = options.open_project(context, project)
    column, is_own = scaffolding.column_to_work_on(opened, backend)
    scans, unreadable = scan_all(column, models, probe, model_options.wishes(inputs, dims)) if models else ([], [])
    needs = {str(each.path): needs_of(column, each) for each in scans} if models else needs_of_shipped_models(column)
    everything = ranked(column, needs, easy)
    rows = everything[: limit or max(ROWS, sum(bool(row.needed_by) for row in everything if models))]
    entries = [row.as_json(column) for row in rows]
    if json:
        ops = [entry for entry in entries if entry["op"]]
        console.write_json(backend=column.name, causes=entries, ops=ops, errors=errors_as_json(unreadable))
    elif not rows:
        console.say(f"No {'easy ' if easy else ''}op is left to implement for {column.title}.")
    else:
        console.table(
            (
                [e["cause"], console.coloured(e["status"]), ", ".join(e["reasons"]), ", ".join(e["similar"])]
                for e in entries
            ),
            ["what", column.name, "why", "start from"],
        )
        if len(rows) < len(everything):
            console.note(f"{len(everything) - len(rows):,} more after these; --limit shows more.")
        if any(entry["status"] == UNDECLARED for entry in entries):
            console.note(f"`{command('scan', 'MODEL')}` says how to declare a custom op.")
        if first := next((row.wanted for row in rows if row.wanted and row.wanted.op.name in opened.catalogue), None):
            name = first.op.name
            words = ["new-op", name] if first.is_absent or is_own else ["show", name, "--backend", column.name]
            console.say("\n", ("next  ", "bold"), command(*words, *options.project_option(context, project)))
    raise typer.Exit(2 if unreadable else 0)
