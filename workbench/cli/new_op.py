"""workbench new-op"""

from typing import Annotated

import typer

from workbench.cli import console, options, scaffolding
from workbench.text import command


def new_op(
    context: typer.Context,
    op: Annotated[str, options.op_argument("OP", "An op's name or alias.")],
    pack: scaffolding.PackName = None,
    reference: Annotated[
        bool, typer.Option("--reference", help="Also start a reference kernel and a recipe of the project's own.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the diff, and write nothing.")] = False,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Add an op to your codebase: stub, registrations, test graphs and a failing test. Never overwrites.

    For an op that is there in part, it adds a test for each cause of failure, and says where the code is.

    Example: workbench new-op Trilu
    """
    from workbench.scaffold.plan import plan_new_op

    opened = scaffolding.open_or_place_project(context, project)
    with console.progress(op) as progress:
        plan = plan_new_op(opened, op, pack, reference, progress)
    if plan.next.startswith("workbench ") and (where := options.project_option(context, project)):
        plan.next += command(*where).removeprefix("workbench")
    scaffolding.carry_out(plan, json, dry_run)
