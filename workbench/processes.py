"""Ending processes, and saying how one ended."""

import signal
from contextlib import suppress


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
