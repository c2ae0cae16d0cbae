"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

ProjectFolder = Annotated[
    Path | None,
    typer.Option("--project", metavar="DIR", help="The project's folder. Default: the nearest with an ops.yaml."),
]
BackendName = Annotated[
    str | None,
    typer.Option("--backend", "-b", metavar="NAME", help="Default: local if there is an ops/ folder, else the first."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Jobs = Annotated[int | None, typer.Option("--jobs", "-j", metavar="N", min=1, help="Workers. Default: one per core.")]
Timeout = Annotated[
    float | None, typer.Option(metavar="S", min=0.001, max=1e6, help="Seconds that one case may take. Default: 30.")
]
Shard = Annotated[str | None, typer.Option(metavar="I/N", help="Run the I-th of N parts of the cases, from 1.")]


def project_folder(context: typer.Context, folder: Path | None) -> Path | None:
    """--project may stand before or after the command's name."""
    return folder or context.obj


def open_project(context: typer.Context, folder: Path | None) -> "Project":
    from workbench.project.project import load_project

    return load_project(project_folder(context, folder))


def choose_backend(project: "Project", name: str | None, timeout: float | None = None) -> "BackendSpec":
    from dataclasses import replace

    spec = project.backend(name)
    return replace(spec, timeout=timeout or spec.timeout)


def parse_shard(text: str | None) -> tuple[int, int]:
    index, _, count = (text or "1/1").partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise WorkbenchError(f'--shard takes I/N with I from 1 to N, such as 2/4, not "{text}".')
    return int(index), int(count)
