"""Keeping the workbench's own files out of the commits of a codebase that does not use it."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from workbench.files import write_files
from workbench.project.project import CATALOGUE_FILE
from workbench.report.support_table import FILE_NAME

#: What the commands write at a project's root unless they are told another place.
OUR_PATHS = (CATALOGUE_FILE, FILE_NAME, "results/", "reference/", "test_graphs/", "findings/", "site/")
_HEADING = "# The ONNX workbench's files"


@dataclass(frozen=True)
class Exclusion:
    """Patterns to add to git's info/exclude, which works like .gitignore but is never committed."""

    file: Path
    patterns: list[str]

    def write(self) -> None:
        added = "".join(f"{line}\n" for line in (_HEADING, *self.patterns)).encode(errors="surrogateescape")
        old = self.file.read_bytes() if self.file.exists() else b""
        write_files({self.file: (old.removesuffix(b"\n") + b"\n" if old else b"") + added})


def exclusion_for(root: Path) -> Exclusion | None:
    """The patterns that are missing. None outside a repository, and where the codebase has committed an ops.yaml."""
    places = _git(root, "rev-parse", "--git-path", "info/exclude", "--show-prefix")
    tracked = _git(root, "ls-files", "--", *OUR_PATHS)
    if not places or CATALOGUE_FILE in tracked:
        return None
    file, prefix = root / places[0], re.sub(r"[][*?\\]", r"\\\g<0>", "".join(places[1:]))
    present = file.read_bytes().decode(errors="surrogateescape").splitlines() if file.is_file() else []
    patterns = [f"/{prefix}{path}" for path in OUR_PATHS if not any(name.startswith(path) for name in tracked)]
    missing = [pattern for pattern in patterns if pattern not in present]
    return Exclusion(file, missing) if missing else None


def _git(root: Path, *arguments: str) -> list[str]:
    """The lines that git prints. There are none if it fails or is not installed."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return []
    return done.stdout.decode(errors="surrogateescape").splitlines()
