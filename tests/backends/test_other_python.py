"""`python:`, and what else a Python backend can say about itself."""

import json
import subprocess
import sys
import sysconfig
from contextlib import closing
from importlib import metadata
from pathlib import Path

import pytest

from workbench.backends.other_python import OtherPython
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.processes import START_TIMEOUT
from workbench.project.project import parse_project

MODULE = """
import onnxruntime.backend

version = "0.3"

class Untestable(Exception): pass
class NoKernel(Exception): pass

def prepare(model, device):
    op = model.graph.node[0].op_type
    if op != "Neg":
        raise {"Abs": Untestable, "Sqrt": NoKernel}.get(op, KeyError)(op)
    return onnxruntime.backend.prepare(model, device)
"""


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """An environment with numpy, onnx, onnxruntime and what those need, and nothing else of the workbench's."""
    folder = tmp_path_factory.mktemp("bare")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    for name in ("numpy", "onnx", "onnxruntime", "protobuf", "ml_dtypes", "typing_extensions", "packaging"):
        distribution = metadata.distribution(name)
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(distribution.locate_file(top))
    return folder


@pytest.fixture
def verdicts(workbench):
    def run(backend, *arguments):
        done = workbench("test", *arguments, "-b", backend, "-j", 1, "--json", status=None, env={"PYTHONPATH": ""})
        assert done.returncode < 2, done.stderr
        return {case["id"]: case["verdict"] for case in json.loads(done.stdout)["cases"]}

    return run


def test_a_runtime_in_another_environment_gets_the_same_verdicts(bare, verdicts, tmp_path):
    write_files({tmp_path / "ops.yaml": f"backends: {{other: {{use: onnxruntime, python: {bare}}}}}"})
    ops = ("StringConcat", "SequenceErase", "Optional", "ZipMap", "IsInf", "feature.external-data")
    there = verdicts("other", *ops)
    assert there == verdicts("onnxruntime", *ops)
    assert {"pass", "unsupported"} <= set(there.values())


def test_a_transformer_runs_in_another_environment_and_is_judged_here(bare, verdicts, tmp_path):
    function = "def spoil(model):\n    model.graph.node[0].op_type = 'Abs'\n    return model\n"
    write_files(
        {
            tmp_path / "ops.yaml": f"backends: {{mine: {{transform: 't:spoil', python: {bare}}}}}",
            tmp_path / "t.py": function,
        }
    )
    found = verdicts("mine", "Abs", "Neg", "-k", "13/nan-and-infinity/float32") or pytest.fail("no case")
    assert {(name.partition("-")[0], verdict) for name, verdict in found.items()} == {("Abs", "pass"), ("Neg", "wrong")}


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_a_module_gives_its_version_says_untestable_and_refuses_by_class(
    bare, verdicts, workbench, tmp_path, is_elsewhere
):
    python = f", python: {bare}/bin/python" * is_elsewhere
    write_files(
        {
            tmp_path / "ops.yaml": f"backends: {{mine: {{module: m, unsupported: NoKernel{python}}}}}",
            tmp_path / "m.py": MODULE,
        }
    )
    found = verdicts("mine", "Neg", "Abs", "Sqrt", "Exp", "-k", "13/nan-and-infinity/float32")
    by_op = {name.partition("-")[0]: verdict for name, verdict in found.items()}
    assert by_op == {"Neg": "pass", "Abs": "untestable", "Sqrt": "unsupported", "Exp": "error"}
    assert "as version 0.3" in workbench("doctor", status=None).stdout


def test_an_environment_that_lacks_the_backend_says_so(bare, workbench, tmp_path):
    write_files({tmp_path / "ops.yaml": f"backends: {{tract: {{python: {bare}}}, opencv: {{python: nowhere/python}}}}"})
    assert f"Run `pip install tract` with {bare}" in workbench("test", "Neg", "-b", "tract", status=2).stderr
    assert 'no program "nowhere/python"' in workbench("test", "Neg", "-b", "opencv", status=2).stderr


def test_the_backend_interface_is_not_blamed_for_what_it_cannot_carry(verdicts, tmp_path):
    write_files({tmp_path / "ops.yaml": "backends: {plain: {module: onnxruntime.backend}}"})
    for arguments in (["Cast", "-k", "19/to-float8e4m3fn/float32"], ["feature.*"]):
        built_in = verdicts("onnxruntime", *arguments)
        assert {
            name for name, verdict in verdicts("plain", *arguments).items() if verdict == "wrong" != built_in[name]
        } == set()


def test_a_saved_fault_gives_the_versions_of_the_backends_own_environment(bare, workbench, tmp_path):
    """The interpreter's wrapper makes its numpy differ from ours."""
    write_files(
        {
            tmp_path / "ops.yaml": "backends: {mine: {module: m, python: ./python}}",
            tmp_path / "m.py": MODULE,
            tmp_path / "site/sitecustomize.py": "import numpy; numpy.__version__ += '+theirs'",
            tmp_path / "python": f'#!/bin/sh\nPYTHONPATH=site exec {bare}/bin/python "$@"',
        }
    )
    (tmp_path / "python").chmod(0o755)
    workbench("test", "Exp", "-k", "13/scalar/float32", "-j", 1, "--out", "out", status=1)
    [report] = (tmp_path / "out").glob("*/README.md")
    theirs, _, ours = report.read_text().splitlines()[-3:]
    assert theirs.startswith("- mine 0.3, in its own environment with onnx ")
    assert ("+theirs" in theirs, "+theirs" in ours) == (True, False)


def test_a_slow_import_does_not_count_against_the_time_for_a_case(bare, tmp_path):
    project = parse_project(tmp_path, f"backends: {{onnxruntime: {{python: {bare}, timeout: 1}}}}")
    with closing(OtherPython(project.backend(), project)) as backend:
        assert (backend.dialogue.timeout, backend.dialogue.start_seconds) == (1, START_TIMEOUT)


def test_a_backend_that_reads_stdin_takes_no_request(bare, verdicts, tmp_path):
    settings = f"backends: {{mine: {{module: m, python: {bare}, timeout: 5}}}}"
    write_files({tmp_path / "ops.yaml": settings, tmp_path / "m.py": f"import sys; sys.stdin.read(){MODULE}"})
    assert set(verdicts("mine", "Neg", "-k", "13/scalar/float32").values()) == {"pass"}


@pytest.mark.parametrize(
    ("written", "is_link", "cause"),
    [("env", True, "which is gone"), ("env/bin/python", True, "which is gone"), ("env", False, "has no interpreter")],
)
def test_an_environment_whose_interpreter_is_gone_says_so(tmp_path, written, is_link, cause):
    (tmp_path / "env/bin").mkdir(parents=True)
    if is_link:
        (tmp_path / "env/bin/python").symlink_to(tmp_path / "python3.9")
    project = parse_project(tmp_path, f"backends: {{onnxruntime: {{python: {written}}}}}")
    with pytest.raises(WorkbenchError, match=cause):
        OtherPython(project.backend(), project)
