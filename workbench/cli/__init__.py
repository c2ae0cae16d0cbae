"""The command line: one thin module per command. Each imports what it needs when it runs, so that --help is instant."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from workbench import __version__
from workbench.activity import listening
from workbench.cli import (
    adapt,
    book,
    console,
    coverage,
    diff,
    doctor,
    fuzz,
    init,
    listing,
    make_graph,
    merge,
    new_op,
    options,
    scan,
    show,
    test,
    verify,
)
from workbench.cli.next import next_ops
from workbench.errors import WorkbenchError
from workbench.files import shown

app = typer.Typer(
    help="Measure which ONNX ops a backend really supports, and take an op from missing to proven.",
    epilog="Example: workbench coverage",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _print_version(asked: bool) -> None:
    if asked:
        console.write(f"workbench {__version__}\n")
        raise typer.Exit


@app.callback()
def _common(
    context: typer.Context,
    project: options.ProjectFolder = None,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", is_eager=True, callback=_print_version)
    ] = False,
) -> None:
    context.obj = project
    if context.invoked_subcommand != "verify":  # cases are tiny, and there is a worker on every core already
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


_COMMANDS: dict[str, Callable[..., None]] = {
    "coverage": coverage.coverage,
    "test": test.test,
    "list": listing.list_ops,
    "show": show.show,
    "init": init.init,
    "new-op": new_op.new_op,
    "make-graph": make_graph.make_graph,
    "scan": scan.scan,
    "next": next_ops,
    "verify": verify.verify,
    "adapt": adapt.adapt,
    "fuzz": fuzz.fuzz,
    "diff": diff.diff,
    "merge": merge.merge,
    "doctor": doctor.doctor,
}
for _name, _function in _COMMANDS.items():
    # Left to itself, typer cuts a summary short where the line ends.
    app.command(_name, short_help=(_function.__doc__ or "").partition("\n\n")[0])(_function)
app.add_typer(book.app, name="book")


def main() -> None:
    # Importing makes many objects and no garbage; collecting over them, then and at exit, is a fifth of a quick run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console that is not UTF-8 gets escapes, not a traceback
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) is signal.SIG_DFL:  # nohup has us ignore one
            signal.signal(ending, lambda number, _: sys.exit(128 + number))  # unwind, so that workers are stopped
    try:
        with listening(console.activity_lines()):
            app(prog_name="workbench")
    except WorkbenchError as error:
        console.note(str(error), "red")
        for snippet in getattr(error, "__notes__", ()):
            for line in ("", *snippet.split("\n")):
                console.note(line, "")
        sys.exit(2)
    except OSError as error:
        place = f"{shown(Path(error.filename))}: " if error.filename else ""
        console.note(f"{place}{error.strerror or error}.", "red")
        sys.exit(2)
