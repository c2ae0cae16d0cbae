"""Writing a site into a folder. A record of what was written tells an earlier build's files from the user's."""

import hashlib
from contextlib import suppress
from pathlib import Path

from workbench.book.site import FOLDER, BuiltBook
from workbench.errors import WorkbenchError
from workbench.files import files_in, read_text, shown, write_files
from workbench.project.project import Project

RECORD = ".workbench-book"


def check_folder(project: Project, out: Path) -> None:
    """Raises unless `out` is new, empty but for hidden files such as .git, or an earlier build."""
    if out.resolve().is_relative_to((project.root / FOLDER).resolve()):
        problem = "is among the book's sources"
    elif out.exists() and not out.is_dir():
        problem = "is a file"
    elif not (out / RECORD).is_file() and any(files_in(out)):
        problem = "holds files that `workbench book build` did not write, so it is left alone"
    else:
        return
    raise WorkbenchError(f"{shown(out)} {problem}. Name another folder with --out.")


def publish(site: BuiltBook, out: Path) -> None:
    """Replaces an earlier build, and keeps what has been added to it, such as a CNAME."""
    recorded = set(read_text(out / RECORD).splitlines()) if (out / RECORD).is_file() else set()

    def is_ours(name: str) -> bool:
        content = (out / name).read_bytes()
        return _entry(name, content) in recorded or content == site.files.get(name)

    for name in site.files:
        if (out / name).is_file() and not is_ours(name):
            raise WorkbenchError(
                f"{shown(out / name)} was changed or added after the last build, so nothing was written. "
                "Move it away, or name another folder with --out."
            )
    stale = [path for name, path in files_in(out) if name not in site.files and path.is_file() and is_ours(name)]
    record = "".join(f"{_entry(name, content)}\n" for name, content in sorted(site.files.items()))
    # Without .nojekyll, GitHub Pages drops every file whose name starts with an underscore.
    extras = {} if (out / ".nojekyll").exists() else {".nojekyll": b""}
    write_files({out / name: content for name, content in {**site.files, **extras, RECORD: record.encode()}.items()})
    for path in stale:
        path.unlink(missing_ok=True)
        with suppress(OSError):  # the folder holds more
            path.parent.rmdir()


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"
