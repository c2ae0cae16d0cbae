"""Writing a test graph's folder without overwriting anybody's work."""

import secrets
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from workbench.authoring.author import AuthoredGraph
from workbench.errors import WorkbenchError
from workbench.files import shown, write_files

_TEXT = (".py", ".onnxtxt", ".json")


class Saved(StrEnum):
    WRITTEN = "written"
    UNCHANGED = "unchanged"
    KEPT = "kept"  # as it was, although it differs
    LEFT_OUT = "left out"  # torch was required, and cannot export it


@dataclass(frozen=True, slots=True)
class SavedGraph:
    """What became of one graph."""

    op: str
    id: str
    path: str
    built_with: str
    fallback: str
    status: Saved
    differing: list[str]


def save(op: str, graph: AuthoredGraph, root: Path, *, force: bool) -> SavedGraph:
    folder = root / op / graph.name
    status, differing = _write(folder, graph.files, force=force) if graph.files else (Saved.LEFT_OUT, [])
    paths = [*map(shown, differing)]
    return SavedGraph(op, graph.case.id, shown(folder), graph.built_with, graph.fallback, status, paths)


def _write(folder: Path, files: Mapping[str, bytes], *, force: bool) -> tuple[Saved, list[Path]]:
    """Returns what was done, and the files that differed. If any does, the whole folder is left as it is."""
    if not folder.exists():
        _create(folder, files)
        return Saved.WRITTEN, []
    stale = {folder / name: content for name, content in files.items() if not _holds(folder / name, content)}
    differing = [path for path in stale if path.exists()]
    if differing and not force:
        return Saved.KEPT, differing
    write_files(stale)
    return Saved.WRITTEN if stale else Saved.UNCHANGED, differing


def _holds(path: Path, content: bytes) -> bool:
    if not path.is_file():
        return False
    found = path.read_bytes()
    return content == (found.replace(b"\r\n", b"\n") if path.suffix in _TEXT else found)  # git may convert line ends


def _create(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write a new folder atomically, with one rename for all of its files."""
    draft = folder.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        for parent in sorted({(draft / name).parent for name in files}):
            parent.mkdir(parents=True)
        for name, content in files.items():
            (draft / name).write_bytes(content)
        draft.rename(folder)
    except OSError as error:
        raise WorkbenchError(f"{shown(folder)}: cannot be written: {error.strerror}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
