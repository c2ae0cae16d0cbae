"""Starting and ending processes, and saying how one ended."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from workbench.errors import WorkbenchError

START_TIMEOUT = 600.0  # a backend may compile itself first, or import a large framework

#: The statuses with which a shell reports that the program in it died.
_WRAPPED = {
    128 + getattr(signal, name): name
    for name in ("SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV")
    if hasattr(signal, name)
}


def start_context() -> Any:
    """Forking saves each worker half a second of imports, but is safe only on Linux, and only without threads."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    method = os.environ.get("WORKBENCH_START_METHOD") or ("fork" if can_fork else "spawn")
    if method not in (known := multiprocessing.get_all_start_methods()):
        raise WorkbenchError(f'WORKBENCH_START_METHOD is "{method}", but must be one of {", ".join(known)}.')
    return multiprocessing.get_context(method)


@contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Ctrl-C waits until the block ends, and spares a process that is starting in it the traceback."""
    if sys.platform == "win32":
        yield
        return
    if start_context().get_start_method() != "fork":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it would lift the block
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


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
    if code in _WRAPPED:
        return f"exited with status {code}, which a shell gives for {_WRAPPED[code]}"
    return f"exited with status {code}"


def is_crash(code: int) -> bool:
    """Death by a signal, or on Windows by an unhandled exception such as an access violation."""
    return code < 0 or code in _WRAPPED or code >= 0xC0000000
