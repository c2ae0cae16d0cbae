"""Reading a user's text files, writing files whole or not at all, and temporary folders."""

import io
import os
import secrets
import shutil
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from workbench.errors import WorkbenchError

MAX_TEXT_BYTES = 16 * 2**20
MIN_FREE_BYTES = 2**16

_PACKAGE = Path(__file__).resolve().parent
#: Holds the built-in ops.yaml, kernels, recipes, results and book: a folder of the wheel, or else the checkout.
BUILTIN_ROOT = _PACKAGE / "_builtin" if (_PACKAGE / "_builtin").is_dir() else _PACKAGE.parent


def shown(path: Path) -> str:
    """A path as a message gives it: relative to the current folder when it lies below."""
    here, path = Path.cwd(), path.absolute()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def cache_dir() -> Path:
    """Where rebuildable things are kept between runs. Deleting it is always safe."""
    import platformdirs

    return Path(os.environ.get("WORKBENCH_CACHE") or platformdirs.user_cache_dir("onnx-workbench"))


def files_in(folder: Path, without: Collection[str] = ()) -> Iterator[tuple[str, Path]]:
    """The files below a folder that are not hidden, each with its path from there. `without` names folders."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in without)
        start = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        yield from ((start + name, Path(parent, name)) for name in sorted(names) if not name.startswith("."))


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """The text of a user's file, with line feeds for line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise WorkbenchError(f"{shown(path)}: is larger than the limit of {limit // 2**20} MiB.")
        return io.StringIO(decoded(data)[0], newline=None).read()
    except OSError as error:
        raise WorkbenchError(f"{shown(path)}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise WorkbenchError(f"{shown(path)}: is not UTF-8 text. Save the file as UTF-8.") from None


def decoded(data: bytes, errors: str = "strict") -> tuple[str, str]:
    """The text of a file and the name of its encoding, which is UTF-8 unless a byte order mark says UTF-16."""
    import webencodings  # which a backend's own environment lacks

    text, encoding = webencodings.decode(data, "utf-8", errors)
    return text, encoding.name


def write_files(contents: Mapping[Path, str | bytes]) -> None:
    """Write every file beside its target first, so that a full disk or Ctrl-C leaves the old ones whole."""
    staged: dict[Path, Path] = {}
    made: list[Path] = []
    path = Path()
    try:
        for path, content in contents.items():
            target = path.resolve()  # write through a symbolic link, not over it
            if target.is_dir():
                raise WorkbenchError(f"{shown(path)}: cannot be written: it is a folder.")
            made += reversed([folder for folder in target.parents if not folder.exists()])
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
            staged[target].write_bytes(content.encode() if isinstance(content, str) else content)
            if target.exists():
                shutil.copymode(target, staged[target])
        for path, draft in staged.items():
            draft.replace(path)
    except OSError as error:
        raise WorkbenchError(f"{shown(path)}: cannot be written: {error.strerror}.") from None
    finally:
        for draft in staged.values():
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(made):  # an empty folder would pass for a user's own
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def room_to_write() -> Iterator[None]:
    """Stop the run if the block fails to write a temporary file, so that no backend is blamed for that."""
    try:
        yield
    except OSError as error:
        raise _no_room(error.strerror or str(error)) from None


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with room_to_write():
        folder = tempfile.TemporaryDirectory(prefix="workbench-", ignore_cleanup_errors=True)
    with folder as name:
        yield Path(name)


def require_room(message: str = "") -> None:
    """Stop the run if a full temporary disk may be why a backend failed. `message` is what the backend said."""
    is_named = any(words in message for words in ("No space left on device", "Disk quota exceeded", "ENOSPC"))
    with room_to_write():
        if is_named or shutil.disk_usage(tempfile.gettempdir()).free < MIN_FREE_BYTES:
            raise _no_room("the disk is full")


def _no_room(cause: str) -> WorkbenchError:
    return WorkbenchError(
        f"temporary files cannot be written ({cause}), so nothing was measured. Make room, or set TMPDIR."
    )
