"""All output. Text is printed as text: never as markup, and never with its control characters."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from workbench.text import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

JSON_FORMAT = 1

#: Plain text, or text with a style.
Part = str | tuple[str, str]

STYLES = {
    **dict.fromkeys(["pass", "supported"], "green"),
    **dict.fromkeys(["unsupported", "error", "partial"], "yellow"),
    **dict.fromkeys(["wrong", "crash", "timeout", "faulty"], "red"),
    **dict.fromkeys(["untestable", "disputed", "not measured"], "dim"),
    "missing": "magenta",
}


@cache
def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _is_terminal(stderr: bool = False) -> bool:
    """A pipe needs no styles, and so is spared the import of rich."""
    may_be = (sys.stderr if stderr else sys.stdout).isatty() or "FORCE_COLOR" in os.environ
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
    """One line on stdout. It is never wrapped, so that a command can be copied from it."""
    _print(parts, stderr=False)


def note(message: str, style: str = "dim") -> None:
    """One line on stderr."""
    _print([(message, style)], stderr=True)


def _print(parts: Sequence[Part], stderr: bool) -> None:
    if _is_terminal(stderr):
        _console(stderr).print(_text(*parts), soft_wrap=True)
    else:
        print(printable(_plain(*parts)), file=sys.stderr if stderr else sys.stdout, flush=True)


def write(document: str) -> None:
    """A finished document, such as Markdown, on stdout."""
    sys.stdout.write(printable(document))


def write_json(**fields: Any) -> None:
    sys.stdout.write(json.dumps({"format": JSON_FORMAT, **fields}, indent=1) + "\n")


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
    for header in headers or [""] * len(rows[0]):
        grid.add_column(_text(header), overflow="fold")
    for row in rows:
        grid.add_row(*map(_text, row))
    _console().print(Padding(grid, (0, 0, 0, indent), expand=False))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on stderr, when that is a terminal. Yields the function that takes how much is done, of how much."""
    if not _is_terminal(stderr=True):
        yield lambda done, total: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    # No refresh thread: workers are forked from this process.
    with Progress(*columns, console=_console(stderr=True), auto_refresh=False, transient=True) as bar:
        task, drawn = bar.add_task(printable(label), total=None), 0.0

        def update(done: int, total: int) -> None:
            nonlocal drawn
            if time.monotonic() - drawn > 0.1:
                bar.update(task, completed=done, total=total, refresh=True)
                drawn = time.monotonic()

        yield update
