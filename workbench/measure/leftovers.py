"""Ending all that a worker has started, however the worker or the workbench itself comes to its end.

A worker leads a process group and sets a variable that its programs inherit, so they can be found without it.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

MARK = "WORKBENCH_WORKER"
_PID_FILE = "pid"

_watchdogs = WeakSet["Watchdog"]()


def mark_this_process(folder: Path) -> None:
    """`folder` is the worker's own."""
    os.environ[MARK] = str(folder)
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)
    (folder / _PID_FILE).write_text(str(os.getpid()))


def kill_leftovers(folders: Collection[Path]) -> None:
    """Kill the workers that have these folders, and every process that comes from them."""
    import psutil

    groups, marks = set[int](), set(map(str, folders))
    for folder in folders:
        with suppress(OSError, ValueError):
            groups.add(int((folder / _PID_FILE).read_text()))
    our_start = psutil.Process().create_time()  # no worker is older, and reading a process's variables is slow
    for _ in range(3):  # a process may start another just before it is killed
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.create_time() < our_start:
                    continue
                group = os.getpgid(process.pid) if hasattr(os, "getpgid") else process.pid
                if (
                    group in groups or process.environ().get(MARK) in marks
                ) and process.status() != psutil.STATUS_ZOMBIE:
                    groups.add(group)  # some of which may have cleared their variables
                    process.kill()
                    found.append(process)
        if not found:
            return


class Watchdog:
    """A shell that waits for a line from us. If we die without sending it, it cleans up the workers in `scratch`."""

    def __init__(self, scratch: str) -> None:
        script = 'read line || exec "$@"'
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", script, "sh", sys.executable, "-P", __file__, scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        _watchdogs.add(self)

    def dismiss(self) -> None:
        self._process.communicate(b"\n")

    def let_go(self) -> None:
        """A forked worker must not hold the line open."""
        if self._process.stdin:
            self._process.stdin.close()


def _let_all_go() -> None:
    for watchdog in _watchdogs:
        watchdog.let_go()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_let_all_go)

if __name__ == "__main__":
    kill_leftovers(list(Path(sys.argv[1]).iterdir()))
    shutil.rmtree(sys.argv[1], ignore_errors=True)
