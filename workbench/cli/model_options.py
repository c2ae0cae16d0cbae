"""What the commands for a user's model have in common: the options for its inputs, and how those are shown."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console
from workbench.errors import WorkbenchError
from workbench.text import command

if TYPE_CHECKING:
    from workbench.cases.user_model.inputs import Feed, Wishes

Model = Annotated[Path, typer.Argument(metavar="MODEL", help="An .onnx or .onnxtxt file, beside any external data.")]
Inputs = Annotated[
    list[str] | None,
    typer.Option("--input", metavar="NAME=FILE", help="Repeatable. A .npy or .pb file. Other inputs are seeded."),
]
Dims = Annotated[
    list[str] | None, typer.Option("--dim", metavar="NAME=N", help="Repeatable. The size of an open dimension.")
]
Probe = Annotated[
    bool | None,
    typer.Option(
        "--probe/--no-probe",
        show_default=False,
        help="Ask the backend however long that takes, or never. Default: when it is quick.",
    ),
]


def wishes(inputs: list[str] | None, dims: list[str] | None, seed: int = 0) -> "Wishes":
    from workbench.cases.user_model.inputs import Wishes

    files = {name: Path(file) for name, file in _pairs("--input", "NAME=FILE", inputs).items()}
    return Wishes(files, {name: _size(name, size) for name, size in _pairs("--dim", "NAME=N", dims).items()}, seed)


def as_arguments(wished: "Wishes") -> list[str]:
    """The same options, for the next command."""
    return [
        word
        for flag, each in (("input", wished.files), ("dim", wished.dims))
        for k, v in each.items()
        for word in (f"--{flag}", f"{k}={v}")
    ]


def adapt_command(model: Path, options: list[str]) -> str:
    return command("adapt", str(model), "--out", str(model.with_name(f"{model.stem}.adapted.onnx")), *options)


def _pairs(option: str, form: str, words: list[str] | None) -> dict[str, str]:
    pairs = {}
    for word in words or []:
        name, _, value = word.partition("=")
        if not name or not value:
            raise WorkbenchError(f'{option} takes {form}, not "{word}".')
        if name in pairs:
            raise WorkbenchError(f'{option} sets "{name}" twice.')
        pairs[name] = value
    return pairs


def _size(name: str, text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise WorkbenchError(f'--dim {name} takes a size, such as 8, not "{text}".')
    return int(text)


def print_inputs(fed: "Feed", note: str = "") -> None:
    if fed.values:
        console.say(("Inputs", "bold"), note)
    console.table((list(row.values()) for row in fed.rows), indent=2)
    print_sizes(fed)


def print_sizes(fed: "Feed") -> None:
    if fed.dims:
        console.say("  with ", ", ".join(f"{name}={size}" for name, size in fed.dims.items()), " (--dim sets these)")
