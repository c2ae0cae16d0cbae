"""Isolation, tried with project kernels that misbehave inside the worker."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from workbench.files import BUILTIN_ROOT, write_files

TRILU = """
import os, time
import numpy as np
from workbench.kit import kernel

calls = []

@kernel("Trilu", since=14)
def trilu(x, k=None, *, upper):
    calls.append(x.shape)
    {mischief}
    return (np.triu if upper else np.tril)(x, 0 if k is None else k.item())
"""


def write_op(folder, mischief):
    write_files({folder / "ops.yaml": "format: 1\n", folder / "ops/trilu.py": TRILU.format(mischief=mischief)})


def failures(workbench, *options, **named):
    done = workbench("test", "Trilu", "-k", "float32/runtime", "--json", *options, status=None, **named)
    cases = json.loads(done.stdout)["cases"]
    assert len(cases) > 10
    return {case["id"].split("/")[1]: case["verdict"] for case in cases if case["verdict"] != "pass"}


@pytest.mark.parametrize("method", ["", "spawn"], ids=["default", "spawn"])
def test_a_crash_or_a_hang_costs_one_case(workbench, tmp_path, method):
    write_op(tmp_path, "print('noise'); x.shape == (2, 5) and os.abort(); x.shape == (5, 2) and time.sleep(60)")
    found = failures(workbench, "--timeout", "1", env={"WORKBENCH_START_METHOD": method})
    assert found == {"non-square-wide": "crash", "non-square-tall": "timeout"}


def test_a_crash_that_earlier_cases_caused_is_not_blamed_on_the_next(workbench, tmp_path):
    write_op(tmp_path, "len(calls) == 4 and os.abort()")
    assert failures(workbench) == {}


def test_writing_an_answer_over_the_last_fails_only_a_case_that_runs_again(workbench, tmp_path):
    reuse = "y = globals().setdefault('kept', {}).setdefault(x.shape, x.copy())"
    write_op(tmp_path, f"{reuse}; y[...] = (np.triu if upper else np.tril)(x, 0 if k is None else k.item()); return y")
    assert failures(workbench, "-j", 1) == {"positive-k+again": "wrong"}


def test_the_time_that_the_judge_takes_is_not_the_backends(workbench, tmp_path):
    slow = "from workbench.kit import kernel\nimport time\n" + (
        "kernel('Neg', judge=lambda actual, expected, x: time.sleep(1.5))(neg := lambda x: -x * (1 + 2**-20))"
    )
    write_files({tmp_path / "ops.yaml": "", tmp_path / "reference/neg.py": slow})
    case = "Neg-13/matrix/float32/runtime"
    assert "1 case: 1 pass" in workbench("test", "Neg", "-b", "onnxruntime", "-k", case, "--timeout", 0.5).stdout


@pytest.mark.parametrize(
    ("mischief", "detail"),
    [
        ("x = x.astype(np.float64)", "dtype: output: expected float32, got float64"),
        ("x = x[None]", "shape: output: expected [4, 4], got [1, 4, 4]"),
        ("x *= 2", "values: output: 10 of 16 values differ"),
        ("return [x]", "type: output: expected a tensor, got a sequence"),
        ("1 / 0", "ZeroDivisionError: division by zero (ops/trilu.py:11)"),
    ],
)
def test_what_is_wrong_is_named(workbench, tmp_path, mischief, detail):
    write_op(tmp_path, mischief)
    assert detail in workbench("test", "Trilu", "-k", "upper/float32/runtime", status=1).stdout


def test_a_broken_reference_kernel_is_never_a_verdict(workbench, tmp_path):
    write_files({tmp_path / "ops.yaml": "", tmp_path / "reference/trilu.py": TRILU.format(mischief="1 / 0")})
    assert "reference/trilu.py:11" in workbench("coverage", "Trilu", status=2).stderr
    assert not (tmp_path / "results").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_interrupted_run_leaves_the_record_whole_and_no_workers(workbench, tmp_path, name):
    write_op(tmp_path, "")
    workbench("coverage", "Trilu", "-b", "local")
    records = [tmp_path / "results/local.yaml", tmp_path / "SUPPORTED-ONNX-OPS.md"]
    before = [file.read_bytes() for file in records]
    write_op(tmp_path, "open('started', 'w').close(); time.sleep(60)")
    run = psutil.Popen(
        [sys.executable, "-m", "workbench", "coverage", "Trilu", "Add", "-b", "local"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(BUILTIN_ROOT), "TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not (tmp_path / "started").exists():
        assert run.poll() is None
        time.sleep(0.02)
    workers = run.children(recursive=True)
    run.send_signal(getattr(signal, name))
    assert b"Traceback" not in run.communicate(timeout=30)[1]  # the pipe closes only once the workers are gone
    assert workers
    assert run.returncode != 0
    assert [file.read_bytes() for file in records] == before
