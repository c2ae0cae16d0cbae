"""workbench init"""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options, scaffolding
from workbench.errors import WorkbenchError
from workbench.text import command


def init(
    context: typer.Context,
    pack: scaffolding.PackName = None,
    table: Annotated[
        Path | None,
        typer.Option("--from", metavar="TABLE", help="A hand-kept Markdown or CSV table, to show as claims."),
    ] = None,
    column: options.TableColumn = "",
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Start a project. Recognises a burn-onnx or ONNX.jl checkout.

    Example: workbench init
    """
    from workbench.files import shown
    from workbench.project.project import CATALOGUE_FILE
    from workbench.scaffold.adopt_table import adopt_table
    from workbench.scaffold.plan import plan_init

    if column and not table:
        raise WorkbenchError("--column is about the table that --from names.")
    opened = scaffolding.open_or_place_project(context, project)
    plan = plan_init(opened, pack)
    if opened.exists:
        other = f" To use {pack}, set `pack:` there." if pack and pack != plan.pack else ""
        plan.notes.append(f"{shown(opened.root / CATALOGUE_FILE)} exists already, with the {plan.pack} pack.{other}")
    else:
        plan.notes.append(f"`{command('new-op', 'OP')}` will use the {plan.pack} pack.")
        plan.next = command("coverage", *options.project_option(context, project))
    if table:
        adopt_table(plan, table, options.choose_column(table, opened, column, may_ask=not json))
    scaffolding.carry_out(plan, json)
