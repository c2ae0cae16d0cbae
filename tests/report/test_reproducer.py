import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from onnx import numpy_helper, parser

from workbench.graph.load import graph_from
from workbench.judge.envelope import envelopes
from workbench.judge.ruling import Ruling
from workbench.project.project import parse_project
from workbench.project.settings import BackendSpec
from workbench.report.reproducer import save as reproducer
from workbench.report.reproducer.observation import Observation
from workbench.report.reproducer.save import save_fault
from workbench.results.verdicts import Verdict

#: Runs a script as someone would who does not have the workbench.
ELSEWHERE = "import runpy, sys; sys.modules['workbench'] = None; runpy.run_path(sys.argv[1], run_name='__main__')"

BACKEND = """
import os, numpy as np
class Prepared:
    def run(self, inputs):
        x = inputs[0]
        return [{}]
def prepare(model, device):
    return Prepared()
"""
RIGHT = "np.tanh(x) * np.float32(1 + 2e-5)"  # not to the bit


def script(folder):
    command = [sys.executable, "-c", ELSEWHERE, folder / "reproduce.py"]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def case_of(project, text, **feeds):
    model = parser.parse_model(f'<ir_version: 8, opset_import: ["" : 16]> g {text}')
    return graph_from(project, model, feeds).case("case")


def save(project, case, folder, backend=None, warn=pytest.fail):
    fault = Observation(backend or project.backend("onnxruntime"), "1.0", case, Ruling(Verdict.ERROR, "it failed"))
    return save_fault(project, fault, folder, "case", warn)


@pytest.mark.parametrize(("answer", "verdict"), [("np.tanh(x) + np.float32(0.01)", "wrong"), ("os._exit(0)", "crash")])
def test_the_script_fails_until_the_fault_is_mended(workbench, tmp_path, answer, verdict):
    (tmp_path / "ops.yaml").write_text("backends: {mine: {module: mine}}")
    (tmp_path / "mine.py").write_text(BACKEND.format(answer))
    cases = json.loads(
        workbench("test", "Tanh", "-k", "Tanh-13/scalar/float32", "-j1", "--json", "--out", "out", status=1).stdout
    )
    (folder,) = (tmp_path / "out").iterdir()
    assert cases["saved"] == [{"id": "Tanh-13/scalar/float32/runtime", "path": f"out/{folder.name}"}]
    report = (folder / "README.md").read_text()
    assert all(words in report for words in (verdict, "onnx__Tanh.html#tanh-13", "## Expected", "## Actual"))
    assert json.loads((folder / "data.json").read_text()).keys() == {"rtol", "atol", "advisory"}
    broken = script(folder)
    assert "FAULT" in broken.stdout + broken.stderr
    assert broken.returncode == 1
    (tmp_path / "mine.py").write_text(BACKEND.format(RIGHT))
    assert script(folder).returncode == 0


def test_the_script_of_a_transformer(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text('backends: {mine: {transform: "mine:rewrite"}}')
    source = "def rewrite(model):\n    model.graph.node[0].op_type = '{}'\n    return model"
    (tmp_path / "mine.py").write_text(source.format("Sigmoid"))
    workbench("test", "Tanh", "-k", "Tanh-13/scalar/float32", "-j1", "--out", "out", status=1)
    (folder,) = (tmp_path / "out").iterdir()
    assert "= Sigmoid" in (folder / "README.md").read_text()
    assert "FAULT: 'output': 1 of 1 values differ" in script(folder).stdout
    (tmp_path / "mine.py").write_text(source.format("Tanh"))
    assert script(folder).returncode == 0


@pytest.mark.parametrize("name", ["onnxruntime", "onnx-reference", "tract", "opencv", "openvino", "tinygrad"])
def test_each_runtime_has_a_script_that_judges(project, tmp_path, monkeypatch, name):
    """The first data set is as it should be, and the second has a wrong expected value."""
    monkeypatch.setenv("DEV", "PYTHON")
    case = case_of(project, "(float[2] x) => (float[2] y) { y = Exp(x) }", x=np.float32([0.3, 1.7]))
    spoilt = replace(case, expected=[case.expected[0] * np.float32([1, 1.01])])
    done = script(save(project, replace(case, further=[spoilt]), tmp_path, project.backend(name)))
    assert (done.returncode, done.stdout.count("FAULT")) == (1, 1), done.stderr
    assert "1 of 2 values differ; at [1]" in done.stdout


def test_bounds_are_as_wide_as_the_judge_is(project):
    text = """(float[3] x, int64[1] n) => (int64[1] moved, float[3] rounded, float[3] random)
        { moved = Identity(n) rounded = Exp(x) random = RandomUniformLike(x) }"""
    case = case_of(project, text, x=np.float32([0.3, 1.7, 9.1]), n=np.int64([2**60]))
    (moved,), (rounded,), (random,) = envelopes(project, case)
    assert not moved.any()
    assert np.all((rounded > 0.9e-4 * case.expected[1]) & (rounded < 1e-3 * case.expected[1]))
    assert np.isinf(random).all()


def test_a_script_allows_what_the_project_allows_its_backend(project, tmp_path):
    case = case_of(project, "(float[1] x) => (float[1] y) { y = Exp(x) }", x=np.float32([0.3]))
    loose = parse_project(tmp_path, "backends: {onnxruntime: {tolerance: {float32: {rtol: 0.1, atol: 0}}}}").backend()
    with np.load(save(project, case, tmp_path, loose) / "tolerance.npz") as bounds:
        assert bounds["set0_output0_0"] > 0.09 * case.expected[0]


@pytest.mark.parametrize(("scale", "status"), [(1, 0), (3, 1)])
def test_a_script_judges_a_random_node_by_its_distribution(project, tmp_path, scale, status):
    case = case_of(project, "() => (float[4000] y) { y = RandomNormal<shape = [4000]>() }")
    assert script(save(project, replace(case, expected=[scale * case.expected[0]]), tmp_path)).returncode == status


def test_names_stay_text(project, tmp_path):
    name = '```\n"""); import os; os.abort() # <script>\x1b[2J'
    case = case_of(project, "(float[2] x) => (float[2] y) { y = Neg(x) }", x=np.float32([1, 2]))
    case.model.graph.output[0].name = case.model.graph.node[0].output[0] = name
    folder = save(project, replace(case, op=name), tmp_path)
    outside = (report := (folder / "README.md").read_text()).split("````")[::2]
    assert "<script>" not in "".join(outside)
    assert "\x1b" not in report
    assert script(folder).returncode == 0


def test_large_weights_are_warned_of_and_left_out_of_the_text(project, tmp_path, monkeypatch):
    monkeypatch.setattr(reproducer, "LARGE_BYTES", 20_000)
    case = case_of(
        project, "(float[1] x, float[1] w) => (float[1] y) { y = Add(x, w) }", x=np.float32([1]), w=np.float32([1])
    )
    case.model.graph.initializer.append(numpy_helper.from_array(np.arange(9000, dtype=np.float32), "large"))
    written_before = []
    folder = save(
        project, case, tmp_path, BackendSpec("theirs", "run"), lambda _: written_before.append(any(tmp_path.iterdir()))
    )
    assert written_before == [False]
    assert "float[9000] large = " in (folder / "graph.txt").read_text()
    assert (folder / "graph.txt").stat().st_size < 500
    assert not (folder / "reproduce.py").exists()
