"""Our own failure is never a backend's, and nothing outlives a run."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import onnx
import psutil
import pytest

from workbench.backends.base import Task
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT, write_files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="They use signals and a shell.")

ONE_CASE = ("Identity", "-k", "Identity-16/tensor/int64/runtime", "-j", 1)

SERVER = """
import json, os, shutil, sys
print(json.dumps({{"protocol": 1}}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    reply = {{"id": request["id"], "status": "ok"}}
    {}
    shutil.copy(request["inputs"] + "/input_0.pb", request["outputs"] + "/output_0.pb")
    print(json.dumps(reply), flush=True)
"""

BUSY = """
import os, subprocess, sys, time
from workbench.kit import kernel

def keep_busy():
    sleeper = [sys.executable, "-c", "import time; time.sleep(300)"]
    children = [subprocess.Popen(sleeper, start_new_session=alone) for alone in (False, True)]
    with open("pids.tmp", "w") as file:
        print(os.getpid(), *(child.pid for child in children), file=file)
    os.rename("pids.tmp", "pids")
    sum(range(10**12))  # holds the interpreter's lock, as native code may

@kernel("Identity")
def identity(x):
    keep_busy()

if __name__ == "__main__":
    keep_busy()
"""


def verdict(workbench, *arguments):
    [case] = json.loads(workbench("test", *ONE_CASE, *arguments, "--json", status=None).stdout)["cases"]
    return case["verdict"], case["detail"]


def serve(folder, statement):
    settings = f"backends: {{mine: {{serve: [{sys.executable}, server.py]}}}}"
    write_files({folder / "ops.yaml": settings, folder / "server.py": SERVER.format(statement)})


DIES_ONCE = "if not os.path.exists('died'): open('died', 'w'), os.abort()"


def test_a_server_that_dies_once_on_its_first_case_gets_a_second_try(workbench, tmp_path):
    serve(tmp_path, DIES_ONCE)
    assert verdict(workbench)[0] == "pass"


def test_a_worker_that_dies_once_on_its_first_case_gets_a_second_try(workbench, tmp_path):
    kernel = (
        f"import os\nfrom workbench.kit import kernel\n@kernel('Identity')\ndef f(x):\n    {DIES_ONCE}\n    return x\n"
    )
    write_files({tmp_path / "ops.yaml": "format: 1", tmp_path / "ops/f.py": kernel})
    assert verdict(workbench)[0] == "pass"


def test_an_exception_in_our_part_of_a_worker_stops_the_run_and_is_no_crash(workbench, tmp_path):
    breaks_us = "from workbench.measure import worker\nworker._copied = None\nfrom onnxruntime.backend import prepare"
    write_files({tmp_path / "ops.yaml": "backends: {mine: {module: mine}}", tmp_path / "mine.py": breaks_us})
    said = workbench("coverage", "Identity", "-j", 1, status=2).stderr
    assert "the workbench itself failed, which is no fault of mine: TypeError" in said
    assert not (tmp_path / "results").exists()


ODD = """
import numpy as np
from types import SimpleNamespace

class Odd(Exception):
    __str__ = __eq__ = None

def fail(x):
    raise Odd

circle = {}
circle[0] = circle
answers = iter([fail, lambda x: np.array([Odd()], object), lambda x: [circle]])

def prepare(model, device):
    model.Clear()
    answer = next(answers, np.logical_not)
    return SimpleNamespace(run=lambda inputs: answer(*inputs))
"""


def test_a_module_may_spoil_its_model_and_give_anything_at_the_cost_of_that_case_alone(workbench, tmp_path):
    write_files({tmp_path / "ops.yaml": "backends: {mine: {module: mine}}", tmp_path / "mine.py": ODD})
    cases = json.loads(workbench("test", "Not", "-j", 1, "--json", status=1).stdout)["cases"]
    assert sorted(case["verdict"] for case in cases if case["verdict"] != "pass") == ["error", "wrong", "wrong"]


@pytest.mark.parametrize(("status", "expected"), [(139, "crash"), (134, "crash"), (1, "error")])
def test_a_shell_wrappers_status_for_a_signal_is_a_crash(workbench, tmp_path, status, expected):
    write_files({tmp_path / "ops.yaml": f"backends: {{mine: {{run: [sh, -c, exit {status}]}}}}"})
    assert verdict(workbench)[0] == expected


@pytest.mark.parametrize("order", [1, -1])
def test_a_very_long_reply_is_read(workbench, tmp_path, order):
    fields = "[('id', request['id']), ('status', 'unsupported'), ('message', 'no kernel ' * 300_000)]"
    serve(tmp_path, f"reply = dict({fields}[::{order}])")
    found, detail = verdict(workbench)
    assert (found, detail[:19]) == ("unsupported", "no kernel no kernel")


def test_an_adapter_that_meets_a_full_disk_stops_the_run_and_records_nothing(workbench, tmp_path):
    serve(tmp_path, "open('/dev/full', 'wb', buffering=0).write(b'x')")
    assert "temporary files cannot be written" in workbench("coverage", "Identity", "-j", 1, status=2).stderr
    assert not (tmp_path / "results").exists()


def full_disk(*_):
    raise OSError(28, "No space left on device")


def test_our_own_temporary_files_are_no_backends_error(monkeypatch):
    monkeypatch.setattr("pathlib.Path.write_bytes", full_disk)
    with pytest.raises(WorkbenchError, match="temporary files"), Task("", onnx.ModelProto(), {}).on_disk():
        pass


def test_a_write_that_fails_leaves_no_folder_behind(monkeypatch, tmp_path):
    monkeypatch.setattr("pathlib.Path.write_bytes", full_disk)
    with pytest.raises(WorkbenchError, match="No space"):
        write_files({tmp_path / "ops/deep/trilu.py": ""})
    assert list(tmp_path.iterdir()) == []


def test_hard_linked_external_data_is_read(tmp_path):
    weights = np.arange(400, dtype=np.float32)
    model = onnx.ModelProto(graph=onnx.GraphProto(initializer=[onnx.numpy_helper.from_array(weights, "w")]))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, location="w")
    os.link(tmp_path / "w", tmp_path / "twin")
    whole = Task("", model, {}, path=tmp_path / "m.onnx").whole_model()
    assert np.array_equal(onnx.numpy_helper.to_array(whole.graph.initializer[0]), weights)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("backend", "victim", "ending"),
    [
        ("mine", "group", signal.SIGHUP),
        ("mine", "group", signal.SIGKILL),
        ("mine", "worker", signal.SIGKILL),
        ("local", "parent", signal.SIGKILL),
    ],
)
def test_nothing_outlives_its_owner(tmp_path, backend, victim, ending):
    settings = f"backends: {{mine: {{run: [{sys.executable}, ops/busy.py]}}}}"
    write_files({tmp_path / "ops.yaml": settings, tmp_path / "ops/busy.py": BUSY, tmp_path / "tmp/.keep": ""})
    command = [sys.executable, "-m", "workbench", "test", *map(str, ONE_CASE), "-b", backend, "--timeout", "300"]
    env = {**os.environ, "PYTHONPATH": str(BUILTIN_ROOT), "TMPDIR": str(tmp_path / "tmp")}
    with subprocess.Popen(command, cwd=tmp_path, env=env, start_new_session=True) as parent:
        try:
            wait_until((tmp_path / "pids").exists)
            busy = [psutil.Process(int(pid)) for pid in (tmp_path / "pids").read_text().split()]
            os.kill({"group": -parent.pid, "parent": parent.pid, "worker": busy[0].ppid()}[victim], ending)
            wait_until(lambda: not any(map(is_running, busy)))
        finally:
            parent.terminate()
    wait_until(lambda: not list(tmp_path.glob("tmp/workbench-*")))


def test_a_run_that_ends_well_also_ends_what_has_left_the_adapters_process_group(workbench, tmp_path):
    start = "__import__('subprocess').Popen(['sleep', '90'], process_group=0, stdout=-3, stderr=-3)"
    serve(tmp_path, f"print({start}.pid, file=open('pid', 'w'), flush=True)")
    assert verdict(workbench)[0] == "pass"
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int((tmp_path / "pid").read_text()))
        wait_until(lambda: not is_running(child))
