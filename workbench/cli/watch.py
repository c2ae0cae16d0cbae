"""Running a command again whenever a file of the project is saved."""

import os
import subprocess
import sys
from pathlib import Path

from workbench.cli import console
from workbench.files import shown

_BUILD_OUTPUT = ("target", "build", "dist", "results", "site", ".ruff_cache")


def watch(root: Path, arguments: list[str], ignore: Path | None = None) -> None:
    """Each run is a new process, so that it sees edited kernels, recipes and ops.yaml alike. Ctrl-C ends it."""
    import watchfiles

    sources = watchfiles.DefaultFilter(
        ignore_paths=[*(f"{root / name}{os.sep}" for name in _BUILD_OUTPUT), *([ignore.resolve()] if ignore else [])],
        ignore_entity_patterns=[*watchfiles.DefaultFilter.ignore_entity_patterns, r"\.(tmp|log)$"],
    )
    # The first timeout starts the first run, by when the watcher is up and so misses no save.
    saves = watchfiles.watch(root, watch_filter=sources, rust_timeout=100, yield_on_timeout=True)
    for number, changes in enumerate(saves):
        if number == 0 or any(not Path(path).is_dir() for _, path in changes):
            subprocess.run([sys.executable, "-P", "-m", "workbench", *arguments], check=False)
            console.note(f"Watching {shown(root)} for changes. Ctrl-C stops.\n")
