"""Starting and ending processes, and saying how one ended."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any


def start_context() -> Any:
    """Forking saves each worker half a second of imports, but is safe only on Linux, and only without threads."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    return multiprocessing.get_context(os.environ.get("WORKBENCH_START_METHOD") or ("fork" if can_fork else "spawn"))


def kill_tree(pid: int) -> None:
    """Kill a process and all that it started."""
    import psutil

    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in [*parent.children(recursive=True), parent]:
            with suppress(psutil.Error):
                process.kill()


def how_it_ended(code: int | None) -> str:
    if code is not None and code < 0:
        with suppress(ValueError):
            return f"was killed by {signal.Signals(-code).name}"
    return f"exited with status {code}"


def is_crash(code: int) -> bool:
    """Death by a signal, or on Windows by an unhandled exception such as an access violation."""
    return code < 0 or code >= 0xC0000000
