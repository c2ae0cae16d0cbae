"""Noting the files that a project's own code reads or imports as it runs, since what it computes depends on them."""

import hashlib
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from traceback import walk_stack
from typing import Any

_roots: dict[str, Path] = {}  # by the package that holds the code of each
_noted: dict[str, bytes] = {}


def files_read() -> Mapping[str, bytes]:
    """Each with its stamp from when this process first read it."""
    return _noted


def stamp(file: str) -> bytes:
    """The hash of a file's content, or nothing when there is no such file."""
    with suppress(OSError, ValueError):
        if Path(file).is_file():
            with Path(file).open("rb") as data:
                return hashlib.file_digest(data, "sha256").digest()
    return b""


def watch(package: str, root: Path) -> None:
    """From now on, note every module that the package's code imports, and every file below `root` that it reads."""
    if not _roots:
        sys.addaudithook(_audit)
    _roots[package] = root


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "exec":
        if not (name := getattr(arguments[0], "co_filename", "<")).startswith("<") and _calling_root():
            _note(name)
    elif event == "open" and not isinstance(arguments[0], int) and (root := _calling_root()):
        path, is_written = Path(os.fsdecode(arguments[0])).absolute(), arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if path.is_relative_to(root) and path.suffix != ".pyc" and not is_written:
            _note(str(path))


def _note(file: str) -> None:
    if file not in _noted:
        _noted[file] = b""  # first, since reading it for its stamp leads here again
        _noted[file] = stamp(file)


def _calling_root() -> Path | None:
    packages = (str(frame.f_globals.get("__name__")).partition(".")[0] for frame, _ in walk_stack(sys._getframe()))
    return next((_roots[package] for package in packages if package in _roots), None)
