"""workbench list"""

from enum import StrEnum
from typing import Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError
from workbench.text import count


class Difficulty(StrEnum):
    easy = "easy"
    hard = "hard"
    untagged = "untagged"


def list_ops(
    context: typer.Context,
    difficulty: Annotated[Difficulty | None, typer.Option(case_sensitive=False, help="Only ops of this tag.")] = None,
    top_requested: Annotated[bool, typer.Option("--top-requested", help="Only the top-requested ops.")] = False,
    status: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="supported, partial, faulty, missing or not-measured. Repeatable."),
    ] = None,
    patterns: Annotated[bool, typer.Option("--patterns", help="List the patterns instead.")] = False,
    models: Annotated[bool, typer.Option("--models", help="List the models instead.")] = False,
    backend: options.BackendName = None,
    format: options.OutputFormat = options.Format.text,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """List the ops with their difficulty and status. As Markdown, it is a help-wanted checklist.

    Example: workbench list --difficulty easy --status missing --format markdown
    """
    from workbench.cli.show_model import list_models
    from workbench.cli.show_pattern import list_patterns
    from workbench.report.checklist import checklist
    from workbench.report.reasons import reasons
    from workbench.results.status import Status

    statuses = {word.lower().replace("-", " ").replace("_", " ") for each in status or [] for word in each.split(",")}
    if unknown := sorted(statuses - set(Status)):
        raise WorkbenchError(f'unknown status "{unknown[0]}". The statuses are: {", ".join(Status)}.')
    opened = options.open_project(context, project)
    column = options.open_column(opened, backend)
    if patterns and models:
        raise WorkbenchError("--patterns and --models are two lists. Keep one.")
    if kind := "patterns" if patterns else "models" if models else "":
        if difficulty or top_requested or format is options.Format.markdown:
            raise WorkbenchError(f"{kind} have no tags and no checklist. Leave out --{kind}, or the other flag.")
        (list_patterns if patterns else list_models)(column, statuses, json or format is options.Format.json)
        return
    ops = [
        op
        for op in opened.listed_ops
        if difficulty in (None, op.difficulty)
        and (op.top_requested or not top_requested)
        and (not statuses or column.status(op.name) in statuses)
    ]
    if json or format is options.Format.json:
        entries = [
            {**op.as_json(), "status": column.label(op.name), "fault": column.grade(op.name).fault} for op in ops
        ]
        console.write_json(backend=column.name, ops=entries)
    elif format is options.Format.markdown:
        console.write(checklist(column, ops))
    else:
        rows = (
            [
                op.name,
                op.difficulty + ", top" * op.top_requested,
                console.coloured(summary.shown),
                reasons(op, summary, limit=1),
            ]
            for op in ops
            for summary in [column.summary(op.name)]
        )
        console.table(rows, ["op", "difficulty", column.name, "what does not pass"])
        console.note(count(len(ops), "op"))
