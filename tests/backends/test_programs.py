"""`run:` and `serve:`, with adapters that misbehave."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import onnx
import psutil
import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import case_files, write_case
from workbench.files import write_files
from workbench.graph.case import Case
from workbench.kit import float32, int32

ADAPTER = [sys.executable, "-S", str(Path(__file__).with_name("fake_adapter.py"))]
RUN = {"run": [*ADAPTER, "run", "{model}", "{inputs}", "{outputs}"]}

VERDICTS = {
    "segfault": "crash",
    "hang": "timeout",
    "exit_zero": "error",
    "no_output": "error",
    "bad_output": "error",
    "pipe_output": "error",
    "open_shape": "error",
    "extra_output": "wrong",
    "wrong": "wrong",
    "refuse": "unsupported",
    "garbage": "pass",
    "flood": "pass",
}
SERVE_VERDICTS = {**VERDICTS, "wrong_id": "error", "error": "error", "no_compile": "error"}


def configure(folder, **backend):
    (folder / "ops.yaml").write_text(json.dumps({"backends": {"mine": backend}}))


def verdicts(workbench, folder, wishes, *options):
    for name, wish in wishes.items():
        text = (
            f'<ir_version: 8, opset_import: ["" : 16]> wish_{wish}_end (float[2] x) => (float[2] y) {{y = Identity(x)}}'
        )
        case = Case(name, "Identity", onnx.parser.parse_model(text), {"x": float32([1, 2])}, [float32([1, 2])])
        write_files({folder / "cases" / name / path: data for path, data in case_files(case).items()})
    report = json.loads(workbench("test", "--cases", "cases", "--json", *options, status=None).stdout)
    return {case["id"]: case["verdict"] for case in report["cases"]}


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(sys.platform == "win32", reason="the adapter dies by a signal")
@pytest.mark.parametrize(
    ("backend", "expected"),
    [
        (RUN, VERDICTS),
        ({"serve": [*ADAPTER, "serve", "1"]}, SERVE_VERDICTS),
        ({"serve": [*ADAPTER, "serve", "4"]}, SERVE_VERDICTS),
    ],
    ids=["run", "serve", "batches"],
)
def test_each_case_gets_its_own_verdict_and_none_is_lost(workbench, tmp_path, backend, expected):
    configure(tmp_path, **backend, unsupported="no kernel", timeout=2)
    wishes = {**{wish: wish for wish in expected}, **{f"{wish}-next": "behave" for wish in expected}}
    assert verdicts(workbench, tmp_path, wishes) == {name: expected.get(name, "pass") for name in wishes}
    children = [int(file.name.removeprefix("child-")) for file in tmp_path.glob("child-*")]
    assert children
    assert not any(map(is_running, children))


def test_a_batch_is_built_once(workbench, tmp_path):
    configure(tmp_path, serve=[*ADAPTER, "serve", "50"])
    assert set(verdicts(workbench, tmp_path, {f"c{n}": "behave" for n in range(40)}, "-j1").values()) == {"pass"}
    assert (tmp_path / "builds").read_text() == "40\n"


@pytest.mark.parametrize(
    ("backend", "cause"),
    [
        ({"serve": ["./absent"]}, 'no program "./absent"'),
        ({"serve": [sys.executable, "-c", "exit('licence expired')"]}, "before its handshake: licence expired"),
        ({"serve": [sys.executable, "-c", "print('{\"protocol\": 2}')"]}, '"protocol": 1'),
        ({"run": [sys.executable, "absent.py"]}, "absent.py"),
        ({"run": [sys.executable, "-c", "import absent_module"]}, "absent_module"),
    ],
)
def test_a_backend_that_cannot_start_is_one_error_and_changes_nothing(workbench, tmp_path, backend, cause):
    configure(tmp_path, **backend)
    write_files({tmp_path / "results/mine.yaml": (before := "format: 1\nbackend: mine\n")})
    (message,) = workbench("coverage", status=2).stderr.splitlines()
    assert "cannot start" in message
    assert cause in message
    assert (tmp_path / "results/mine.yaml").read_text() == before
    assert cause in workbench("doctor", status=1).stdout


@pytest.mark.skipif(not shutil.which("false"), reason="needs a quick program that always fails")
def test_a_program_that_never_looks_at_a_model_is_not_recorded(workbench, tmp_path):
    configure(tmp_path, run=["false"])
    assert "nothing was recorded" in workbench("coverage", status=2).stderr
    assert not (tmp_path / "results").exists()


def test_doctor_finds_an_adapter_that_answers_everything(workbench, tmp_path):
    copy = "import shutil, sys; shutil.copy(sys.argv[1] + '/input_0.pb', sys.argv[2] + '/output_0.pb')"
    configure(tmp_path, run=[sys.executable, "-c", copy, "{inputs}", "{outputs}"])
    assert "an op that does not exist" in workbench("doctor", status=1).stdout
    assert "refuses an unknown op cleanly" in workbench("doctor", "-b", "onnxruntime").stdout


def test_the_rust_example(workbench, project):
    example = project.root / "examples/rten"
    if not any(example.glob("target/release/rten-adapter*")):
        pytest.skip("needs `cargo build --release` in examples/rten")
    report = json.loads(workbench("test", "Equal", "SequenceInsert", "Det", "--json", cwd=example, status=1).stdout)
    found = {case["id"]: case["verdict"] for case in report["cases"]}
    assert found["Equal-13/same-shape/int64/runtime"] == "pass"  # rten holds both int64 and bool as i32
    assert found["Equal-13/above-2pow53/int64/runtime"] == "unsupported"
    assert found["SequenceInsert-11/appends-by-default/float32/runtime"] == "pass"
    assert {verdict for case, verdict in found.items() if case.startswith("Det-")} == {"unsupported"}


def test_the_rust_example_runs_written_cases_against_a_list_of_failures(workbench, project, tmp_path):
    built = (project.root / "examples/rten").glob("target/release/deps/cases-*")
    if not (runners := sorted((path for path in built if path.suffix in ("", ".exe")), key=os.path.getmtime)):
        pytest.skip("needs `cargo build --release --all-targets` in examples/rten")

    def run(**env):
        return subprocess.run(runners[-1], cwd=tmp_path, env=os.environ | env, capture_output=True, text=True)

    workbench("make-graph", "Tanh", "SequenceInsert", "Det", "--dtype", "float32", "--manual", "--out", "cases")
    assert run().returncode != 0
    assert run(REWRITE="1").returncode == run().returncode == 0
    failing = (tmp_path / "cases/expected-failures.txt").read_text().split()
    assert {f"Det/{case.name}" for case in tmp_path.glob("cases/Det/*")} <= set(failing)

    crashing, wrong = (
        tmp_path / "cases/SequenceInsert/appends-by-default-opset13-float32",
        "Tanh/scalar-opset13-float32",
    )
    listed = onnx.SequenceProto(tensor_values=[onnx.numpy_helper.from_array(int32(1))])  # the adapter panics at this
    (crashing / "test_data_set_0/input_0.pb").write_bytes(listed.SerializeToString())
    shutil.copy(*(tmp_path / "cases" / wrong / f"test_data_set_0/{kind}_0.pb" for kind in ("input", "output")))
    news = [line for line in run().stdout.splitlines() if " fails: " in line]
    assert len(news) == 2
    assert news[0].endswith("fails: it crashes")
    assert news[1].startswith(f"{wrong} fails: output differs")


def test_the_node_example(workbench, project, tmp_path):
    example = project.root / "examples/onnxruntime-web"
    if not (shutil.which("node") and (example / "node_modules").is_dir()):
        pytest.skip("needs `npm install` in examples/onnxruntime-web")
    report = json.loads(workbench("test", "Trilu", "-k", "/float32/", "--json", cwd=example).stdout)
    assert {case["verdict"] for case in report["cases"]} == {"pass"}

    [case, *_] = GeneratedSuite(project).cases("feature.external-data", bool)
    model = write_case(case, tmp_path, "case") / "model.onnx"
    onnx.save(onnx.load(model), model, save_as_external_data=True, location="model.onnx_data", size_threshold=0)
    assert "1 pass" in workbench("test", "--cases", tmp_path, cwd=example).stdout
