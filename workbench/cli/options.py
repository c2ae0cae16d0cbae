"""The options that several commands share."""

import math
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli import console
from workbench.errors import WorkbenchError
from workbench.text import command

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec
    from workbench.results.columns import Column


def _reserve_stdout(context: typer.Context, value: Any) -> Any:
    """The callback of --json and of --format. With both, stdout is reserved once."""
    if value in (True, "json") and sys.stdout is not sys.stderr:
        context.with_resource(console.only_json())
    return value


ProjectFolder = Annotated[
    Path | None,
    typer.Option("--project", metavar="DIR", help="The project's folder. Default: the nearest with an ops.yaml."),
]
BackendName = Annotated[
    str | None,
    typer.Option("--backend", "-b", metavar="NAME", help="Default: local if there is an ops/ folder, else the first."),
]
BackendNames = Annotated[
    list[str] | None,
    typer.Option("--backend", "-b", metavar="NAME", help="Repeatable. Default: the project's backends."),
]
Json = Annotated[bool, typer.Option("--json", callback=_reserve_stdout, help="Print one JSON document.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", metavar="N", min=1, help="Workers. Default: one per core.")]
Timeout = Annotated[
    float | None, typer.Option(metavar="S", min=0.001, max=1e6, help="Seconds that one case may take. Default: 30.")
]
Check = Annotated[
    bool,
    typer.Option("--check", help="Write nothing. Exit with 1 on a regression, an unrecorded change or a stale table."),
]
TableColumn = Annotated[
    str, typer.Option(metavar="NAME", help="Of a support table: a column's title or number, or a table's heading.")
]
Force = Annotated[bool, typer.Option("--force", help="Overwrite a table or results that the workbench did not write.")]
JUnit = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Also write the cases as JUnit XML.")]
Compact = Annotated[bool, typer.Option("--compact", help="Only the compact suite, an eighth of the cases.")]
Shard = Annotated[str | None, typer.Option(metavar="I/N", help="Run the I-th of N parts of the cases, from 1.")]


class Format(StrEnum):
    text = "text"
    markdown = "markdown"
    json = "json"


OutputFormat = Annotated[
    Format, typer.Option("--format", callback=_reserve_stdout, case_sensitive=False, help="How to print it.")
]


def complete_op(incomplete: str) -> list[str]:
    """For the shell, which is no place to report a broken ops.yaml."""
    from workbench.project.project import load_project

    try:
        return [op.name for op in load_project().catalogue if op.name.startswith(incomplete)]
    except WorkbenchError:
        return []


def op_argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, autocompletion=complete_op)


def project_folder(context: typer.Context, folder: Path | None) -> Path | None:
    """--project may stand before or after the command's name."""
    return folder or context.obj


def project_option(context: typer.Context, folder: Path | None) -> list[str]:
    """--project as it was given, for the next command."""
    folder = project_folder(context, folder)
    return [f"--project={folder}"] if folder else []


def open_project(context: typer.Context, folder: Path | None) -> "Project":
    """The project that --project names, or else the nearest. One that was found in a folder above is announced."""
    from workbench.project.project import load_project

    folder = project_folder(context, folder)
    project = load_project(folder)
    if folder is None and project.root != Path.cwd().resolve():
        console.note(f"Using the project in {project.root}, and running its code.")
    return project


def choose_backend(project: "Project", name: str | None, timeout: float | None = None) -> "BackendSpec":
    """A backend to run. The default passes over claims, which cannot be run."""
    from dataclasses import replace

    if timeout and math.isnan(timeout):
        raise WorkbenchError("--timeout takes a number of seconds.")
    spec = project.backend(name)
    if name is None and spec.kind == "table":
        spec = next((other for other in project.backends if other.kind != "table"), project.backend("onnxruntime"))
    return replace(spec, timeout=timeout or spec.timeout)


def choose_backends(project: "Project", names: list[str] | None, timeout: float | None) -> "list[BackendSpec]":
    names = names or [spec.name for spec in project.backends if not spec.on_request]
    return list(dict.fromkeys(choose_backend(project, name, timeout) for name in names))


def open_column(project: "Project", backend: str | None) -> "Column":
    """What is recorded or claimed for a backend. Says so when that is not the project's own measurement."""
    from workbench.results.columns import column

    found = column(project, backend)
    measure = command("coverage", "--backend", found.name)
    if found.shipped:
        advice = f" `{measure}` measures yours." if found.spec else ""
        console.note(f"Using the results for {found.title} that ship with the workbench.{advice}")
    elif not found.source.ops:
        console.note(f"{found.name} has no recorded results yet. `{measure}` measures it.")
    warn_of_unread_rows(found)
    return found


def warn_of_unread_rows(column: "Column") -> None:
    from workbench.claims.claims import Claims

    if isinstance(column.source, Claims):
        console.note(column.source.taken)
        for message in column.source.unread:
            console.note(message, "yellow")


def choose_column(table: Path, project: "Project", column: str, may_ask: bool) -> str:
    """The column of a support table that is meant. When two could be, a user at a terminal is asked."""
    from workbench.claims.claims import AmbiguousTableError, read_claims

    try:
        read_claims("", table, project.catalogue, column)
    except AmbiguousTableError as error:
        if not (may_ask and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            raise
        choices = {str(number): choice for number, choice in enumerate(error.choices, 1)}
        console.note("\n".join([error.question, *(f"{number}. {choice}" for number, choice in choices.items())]), "")
        while (answer := typer.prompt("Its number", err=True).strip()) not in choices:
            pass
        return choices[answer]
    return column


def parse_shard(text: str | None) -> tuple[int, int]:
    index, _, count = (text or "1/1").partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise WorkbenchError(f'--shard takes I/N with I from 1 to N, such as 2/4, not "{text}".')
    return int(index), int(count)
