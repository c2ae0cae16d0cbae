import compileall
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy loads, as the command line does, so that both share one cache

ROOT = Path(__file__).resolve().parent.parent

pytest_plugins = ["tests.graphs"]


def pytest_sessionstart(session):
    """The tests start thousands of processes. Where Python may not write bytecode, each would compile the source."""
    for number in {signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)}:
        # A background job ignores these, and so would the processes that it starts.
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    if sys.dont_write_bytecode and not hasattr(session.config, "workerinput"):
        for folder in ("workbench", "reference", "rewrites", "test_graphs"):
            compileall.compile_dir(ROOT / folder, quiet=2)


@pytest.fixture(scope="session")
def project():
    """This repository, as a project."""
    from workbench.project.project import load_project

    return load_project(ROOT)


@pytest.fixture
def workbench(tmp_path):
    """Runs the command line as a user would, in an empty folder, and checks the exit status."""

    def run(*arguments, status=0, cwd=tmp_path, env=None):
        done = subprocess.run(
            [sys.executable, "-m", "workbench", *map(str, arguments)],
            cwd=cwd,
            env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **(env or {})},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=900,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert status is None or done.returncode == status, done.stdout + done.stderr
        return done

    return run
