"""Making a native runtime's memory faults show the same way on every run, whichever cases came before."""

import ctypes
import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

_M_PERTURB = -6  # from glibc's malloc.h
#: glibc fills freed memory with its low byte, and fresh memory with the complement, 0xFF: NaN in every wide float.
#: A plain 0 would turn the filling off, and the environment variable MALLOC_PERTURB_ takes nothing above 255.
_PATTERN = 0x100


def tame_this_process() -> None:
    """A crash leaves no core file, and with glibc, memory that nobody wrote holds NaN, which even times 0 is NaN.

    Left alone it holds what earlier cases left there, which is often the very answer.
    """
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux" and (dlvsym := getattr(ctypes.CDLL(None), "dlvsym", None)):
        dlvsym.restype = ctypes.c_void_p
        # The checking allocator's mallopt is found only with its symbol version, which is x86-64's or AArch64's.
        for version in (b"GLIBC_2.2.5", b"GLIBC_2.17"):
            if address := dlvsym(None, b"mallopt", version):
                ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_int)(address)(_M_PERTURB, _PATTERN)


@cache
def checked_context() -> Any:
    """A way to start processes under glibc's checking allocator, or None on a machine without it.

    A write past a buffer then aborts the case that made it. Otherwise it harms whatever happens to lie there, and the
    same case passes, fails or brings down a later one. The allocator is chosen when a program starts, so workers are
    forked from a server that starts with it.
    """
    from ctypes.util import find_library

    if sys.platform != "linux" or not (library := find_library("c_malloc_debug")):
        return None
    from multiprocessing import forkserver

    before = dict(os.environ)
    os.environ.update(LD_PRELOAD=f"{library} {before.get('LD_PRELOAD', '')}".strip())
    os.environ.update(MALLOC_CHECK_="3")
    os.environ.update(PYTHONSAFEPATH="1", PYTHONPATH=os.pathsep.join(sys.path))  # it must import what we would
    try:
        forkserver.set_forkserver_preload(["workbench.measure.worker"])
        forkserver.ensure_running()
    finally:
        os.environ.clear()
        os.environ.update(before)
    return multiprocessing.get_context("forkserver")


def is_exhausting_memory(pid: int, workers: int) -> bool:
    """Whether the machine is about to run out, and this process holds much of its share."""
    import psutil

    memory = psutil.virtual_memory()
    with suppress(psutil.Error):
        return memory.percent > 90 and psutil.Process(pid).memory_info().rss > memory.total / (2 * workers)
    return False


@contextmanager
def memory_limit() -> Iterator[int]:
    """Within the block, taking more than three quarters of the machine's memory raises MemoryError, on Linux.

    Otherwise the system would kill this process, or a backend's that is innocent. Yields the limit in bytes.
    """
    import psutil

    limit = psutil.virtual_memory().total * 3 // 4
    if sys.platform != "linux":
        yield limit
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_DATA)
    limit = min(each for each in (limit, before[0]) if each != resource.RLIM_INFINITY)
    resource.setrlimit(resource.RLIMIT_DATA, (limit, before[1]))
    try:
        yield limit
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
