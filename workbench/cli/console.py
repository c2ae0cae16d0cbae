"""All output. Text is printed as text: never as markup, and never with its control characters."""

import io
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import TYPE_CHECKING, Any, TextIO

from workbench.activity import Listener, listening
from workbench.text import one_line, printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

JSON_FORMAT = 1
SHORT_COLUMN = 16
PROGRESS_SECONDS = 15  # between the lines that stand for a bar in a log
FIRST_ACTIVITY_SECONDS, NEXT_ACTIVITY_SECONDS = 10, 30  # between the lines that say what a slow backend does

#: Plain text, or text with a style.
Part = str | tuple[str, str]

STYLES = {
    **dict.fromkeys(["pass", "supported"], "green"),
    **dict.fromkeys(["unsupported", "error", "partial"], "yellow"),
    **dict.fromkeys(["wrong", "crash", "timeout", "faulty"], "red"),
    **dict.fromkeys(["untestable", "disputed", "waived", "not measured"], "dim"),
    "missing": "magenta",
    "faulty at the edge": "dark_orange",
}

_json_stream: TextIO | None = None


@cache
def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _is_terminal(stderr: bool = False) -> bool:
    """A pipe needs no styles, and so is spared the import of rich."""
    stream = sys.stderr if stderr else sys.stdout  # None, when it was closed before we started
    may_be = bool(stream and stream.isatty()) or "FORCE_COLOR" in os.environ
    return may_be and _console(stderr).is_terminal


def _plain(*parts: Part) -> str:
    return "".join(part if isinstance(part, str) else part[0] for part in parts)


def _text(*parts: Part) -> "Text":
    from rich.text import Text

    return Text.assemble(*(printable(p) if isinstance(p, str) else (printable(p[0]), p[1]) for p in parts))


def coloured(word: str) -> Part:
    """A verdict or status in its colour."""
    return str(word), STYLES.get(word, "")


def say(*parts: Part) -> None:
    """One line on stdout, never wrapped, so that a command can be copied from it. Only a part "\\n" breaks it."""
    escaped = [(one_line(p[0]), p[1]) if isinstance(p, tuple) else p if p == "\n" else one_line(p) for p in parts]
    _print(escaped, stderr=False)


def note(message: str, style: str = "dim") -> None:
    """A message on stderr. Any further lines are indented, so that none passes for a message of its own."""
    _print([(re.sub(r"\n(?=.)", "\n  ", message), style)], stderr=True)


def warn(message: str) -> None:
    note(message, "yellow")


def _print(parts: Sequence[Part], stderr: bool) -> None:
    if _is_terminal(stderr):
        _console(stderr).print(_text(*parts), soft_wrap=True)
    else:
        print(printable(_plain(*parts)), file=sys.stderr if stderr else sys.stdout, flush=True)


def write(document: str) -> None:
    """A finished document, such as Markdown, on stdout. In a file or a pipe it is UTF-8, whatever the locale."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not (sys.stdout.isatty() or "PYTHONIOENCODING" in os.environ):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    print(printable(document), end="", flush=True)


@contextmanager
def only_json() -> Iterator[None]:
    """Keeps stdout for write_json. Whatever else is printed, as by a project's kernels, goes to stderr."""
    global _json_stream
    _json_stream = sys.stdout
    with redirect_stdout(sys.stderr):
        yield


def write_json(**fields: Any) -> None:
    print(json.dumps({"format": JSON_FORMAT, **fields}, indent=1), file=_json_stream, flush=True)


def table(rows: Iterable[Sequence[Part]], headers: Sequence[str] = (), indent: int = 0) -> None:
    """Aligned columns. A terminal wraps the cells to fit; a pipe gets one line per row, for grep."""
    if not (rows := list(rows)):
        return
    if not _is_terminal():
        from tabulate import tabulate

        plain = [[" ".join(printable(_plain(cell)).split()) for cell in row] for row in rows]
        for line in tabulate(plain, headers, tablefmt="plain", disable_numparse=True).splitlines():
            say(f"{' ' * indent}{line}".rstrip())
        return
    from rich.padding import Padding
    from rich.table import Table

    grid = Table(box=None, pad_edge=False, show_header=bool(headers))
    widths = [
        max(len(_plain(cell)) for cell in column) for column in zip(*rows, *[headers] * bool(headers), strict=True)
    ]
    room = _console().width * 2 // 3 - indent  # for short columns, which rich would squeeze as it does the prose
    for header, width in zip(headers or [""] * len(widths), widths, strict=True):
        if is_kept := width <= min(room, SHORT_COLUMN):
            room -= width + 2
        grid.add_column(_text(header), overflow="fold", no_wrap=is_kept)
    for row in rows:
        grid.add_row(*(_text(" ").join(_text(cell).split("\n")) for cell in row))
    _console().print(Padding(grid, (0, 0, 0, indent), expand=False))


def draws_bars() -> bool:
    return _is_terminal(stderr=True) and os.isatty(2)  # FORCE_COLOR asks for colour in a log, not for a bar


@contextmanager
def progress(label: str) -> Iterator[Callable[..., None]]:
    """A bar on stderr if that is a terminal, and otherwise a line now and then.

    Yields a function of how much is done, of how much, and a new label.
    """
    if not draws_bars():
        yield _progress_lines(label)
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    activity = TextColumn("{task.fields[doing]}", markup=False, style="dim")
    # No refresh thread: workers are forked from this process.
    with Progress(*columns, activity, console=_console(stderr=True), auto_refresh=False, transient=True) as bar:
        task, drawn = bar.add_task(printable(label), total=None, doing=""), 0.0

        def update(done: int, total: int, label: str = label) -> None:
            nonlocal drawn
            if time.monotonic() - drawn > 0.1:
                bar.update(task, completed=done, total=total, description=printable(label), refresh=True)
                drawn = time.monotonic()

        def show_activity(backend: str, doing: str) -> None:
            bar.update(task, doing=printable(doing), refresh=True)

        with listening(show_activity):
            yield update


def _progress_lines(label: str) -> Callable[..., None]:
    start = logged = time.monotonic()

    def update(done: int, total: int, label: str = label) -> None:
        nonlocal logged
        if time.monotonic() - logged >= PROGRESS_SECONDS:
            logged = time.monotonic()
            note(f"{label}: {min(done / max(total, 1), 1):.0%} done after {logged - start:.0f} s")

    return update


def activity_lines() -> Listener:
    """For where there is no bar: a line now and then, so that a long build is not taken for a hang."""
    due = time.monotonic() + FIRST_ACTIVITY_SECONDS

    def show(backend: str, doing: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            note(f"{backend}: {doing}...")
            due = time.monotonic() + NEXT_ACTIVITY_SECONDS

    return show
