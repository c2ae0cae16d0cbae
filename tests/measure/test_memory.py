import os
import platform
import signal
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from workbench.measure.memory import is_exhausting_memory

SCRIPT = """
import ctypes, sys
from workbench.measure.memory import checked_context, tame_this_process

def misuse(past_the_end):
    tame_this_process()
    ctypes.pythonapi.PyMem_RawMalloc.restype = ctypes.POINTER(ctypes.c_ubyte)
    block = ctypes.pythonapi.PyMem_RawMalloc(20)
    print(bytes(block[:20]).hex(), flush=True)
    ctypes.memset(block, 0, 20)
    if past_the_end:  # into the padding, where the usual allocator would never notice
        block[20] = 0 if block[20] else 255
    ctypes.pythonapi.PyMem_RawFree(block)

if __name__ == "__main__":
    for past_the_end in (False, True):
        process = checked_context().Process(target=misuse, args=(past_the_end,))
        process.start()
        process.join()
        print(process.exitcode, flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux" or not find_library("c_malloc_debug"), reason="needs glibc's checks")
def test_fresh_memory_holds_nan_and_a_write_past_it_aborts(tmp_path):
    (tmp_path / "misuse.py").write_text(SCRIPT)
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    lines = subprocess.check_output([sys.executable, "misuse.py"], cwd=tmp_path, env=environment, text=True).split()
    assert lines == ["ff" * 20, "0", "ff" * 20, str(-signal.SIGABRT)]


@pytest.mark.parametrize(("percent", "share", "expected"), [(95, 0.9, True), (50, 0.9, False), (95, 0.01, False)])
def test_only_a_worker_that_fills_the_machine_is_stopped(monkeypatch, percent, share, expected):
    total = psutil.Process().memory_info().rss / share
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(percent=percent, total=total))
    assert is_exhausting_memory(os.getpid(), workers=2) is expected


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_a_kernel_that_multiplies_fresh_memory_by_zero_is_wrong(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("format: 1\n")
    (tmp_path / "ops").mkdir()
    (tmp_path / "ops/neg.py").write_text(
        "import numpy as np\nfrom workbench.kit import kernel\n"
        "@kernel('Neg')\ndef neg(x):\n    return 0 * np.empty(4096, x.dtype)[2048] - x\n"
    )
    done = workbench("test", "Neg", "-b", "local", "-k", "Neg-13/scalar/float32/runtime", status=1)
    assert "got nan" in done.stdout
