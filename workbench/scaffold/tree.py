"""A project's files with changes held back, so that every edit is resolved before anything is written."""

import re
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path, PureWindowsPath

from workbench.errors import WorkbenchError
from workbench.files import decoded, read_text, shown, write_files

_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class FileChange:
    path: str  # within the project
    old: bytes | None
    new: bytes

    @property
    def action(self) -> str:
        return "create" if self.old is None else "edit"

    @property
    def diff(self) -> str:
        if self.path.endswith((".onnx", ".pb")):
            return f"Binary file b/{self.path}, {len(self.new):,} bytes\n"
        old, new = (_LINE_END.split(_decoded(data)) for data in (self.old or b"", self.new))
        old, new = (lines if lines[-1] else lines[:-1] for lines in (old, new))
        source = "/dev/null" if self.old is None else f"a/{self.path}"
        return "".join(f"{line}\n" for line in unified_diff(old, new, source, f"b/{self.path}", lineterm=""))


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._pending: dict[Path, bytes] = {}

    def locate(self, path: str) -> Path:
        """Where a path within the project is, with symbolic links followed."""
        target = None if "\0" in path or PureWindowsPath(path).anchor else (self.root / path).resolve()
        if target is None or self.root not in target.parents:
            raise WorkbenchError(f'the path "{path}" is not inside the project.')
        if ".git" in map(str.lower, target.relative_to(self.root).parts):
            raise WorkbenchError(f'the path "{path}" belongs to git.')
        return target

    def exists(self, path: str) -> bool:
        target = self.locate(path)
        return target in self._pending or target.exists()

    def read(self, path: str) -> str:
        """A file's text, with every line ending as a line feed."""
        return _LINE_END.sub("\n", _decoded(self._bytes(self.locate(path))))

    def create(self, path: str, content: bytes) -> None:
        """Add a file, unless there is one."""
        target = self.locate(path)
        if blocker := next((folder for folder in target.parents if folder.is_file() or folder in self._pending), None):
            raise WorkbenchError(f"{shown(target)}: cannot be written: {shown(blocker)} is a file.")
        if target.is_dir():
            raise WorkbenchError(f"{shown(target)}: cannot be written: it is a folder.")
        if not self.exists(path):
            self._pending[target] = content

    def splice(self, path: str, start: int, end: int, text: str) -> None:
        """Replace a span of what `read` gives. A byte order mark and the endings of other lines stay."""
        target = self.locate(path)
        data, plain = self._bytes(target), self.read(path)
        raw, encoding = decoded(data)
        endings = _LINE_END.findall(raw)
        start, end = (at + endings[: plain.count("\n", 0, at)].count("\r\n") for at in (start, end))
        text = text.replace("\n", max(endings[:100], key=endings[:100].count, default="\n"))
        self._pending[target] = data.removesuffix(raw.encode(encoding)) + (raw[:start] + text + raw[end:]).encode(
            encoding
        )

    def changes(self) -> list[FileChange]:
        found = (
            FileChange(target.relative_to(self.root).as_posix(), target.read_bytes() if target.exists() else None, new)
            for target, new in self._pending.items()
        )
        return [change for change in found if change.old != change.new]

    def write(self) -> None:
        write_files({self.root / change.path: change.new for change in self.changes()})

    def _bytes(self, target: Path) -> bytes:
        if target in self._pending:
            return self._pending[target]
        read_text(target)  # for its messages about a file that is absent, huge or not text
        return target.read_bytes()


def _decoded(data: bytes) -> str:
    return decoded(data, "replace")[0]
