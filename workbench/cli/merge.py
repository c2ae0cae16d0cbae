"""workbench merge"""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options


def merge(
    context: typer.Context,
    parts: Annotated[list[Path], typer.Argument(metavar="PART...", help="Files from `coverage --shard`, or folders.")],
    check: options.Check = False,
    force: options.Force = False,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Join the shards of a run, and record them as one run would.

    Example: workbench merge results/shards
    """
    from workbench.cli.recording import check_and_report, record_and_report
    from workbench.report.write_results import refuse_to_overwrite
    from workbench.results import shards

    opened = options.open_project(context, project)
    measured = shards.merge(parts)
    if check:
        raise typer.Exit(0 if check_and_report(opened, measured, lambda _: True, json) else 1)
    if not force:
        refuse_to_overwrite(opened, [results.backend for results in measured])
    record_and_report(opened, measured, json)
