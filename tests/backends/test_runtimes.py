"""The adapters of real runtimes. Runtimes are imported in workers alone, where the adapters set them up."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from shutil import which

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from workbench import backends
from workbench.errors import WorkbenchError
from workbench.project.settings import BackendSpec

MODULES = {"onnx-reference": "onnx", "tract": "tract", "opencv": "cv2", "openvino": "openvino", "tinygrad": "tinygrad"}
ROOT = Path(__file__).parents[2]
X = np.arange(-12, 12, dtype=np.float32).reshape(2, 4, 3)


def require(runtime):
    if not find_spec(MODULES[runtime]) or (runtime == "tinygrad" and not which("clang")):
        pytest.skip(f"{runtime} is not installed")


@dataclass
class Graph:
    nodes: str
    inputs: dict
    outputs: dict
    weights: dict | None = None

    def write(self, folder):
        def declared(values):
            return [
                helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
                for name, x in values.items()
            ]

        nodes = onnx.parser.parse_graph(f"g () => () {{ {self.nodes} }}").node
        weights = [numpy_helper.from_array(x, name) for name, x in (self.weights or {}).items()]
        graph = helper.make_graph(nodes, "g", declared(self.inputs), declared(self.outputs), weights)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 16)], ir_version=8)
        (data := folder / "test_data_set_0").mkdir(parents=True)
        onnx.save(model, folder / "model.onnx", save_as_external_data=True, location="weights", size_threshold=0)
        for role, values in (("input", self.inputs), ("output", self.outputs)):
            for index, x in enumerate(values.values()):
                onnx.save_tensor(numpy_helper.from_array(x), data / f"{role}_{index}.pb")


HALF = np.array([1, -2.5, 3e20], ml_dtypes.bfloat16)
WORDS = np.array(["a", "\N{SNOWMAN}", ""], object)
GRAPHS = {
    "order": Graph("a = Sub(q, p) z = Relu(a)", {"q": X, "unused": X, "p": 2 * X}, {"z": np.maximum(-X, 0), "a": -X}),
    "renamed": Graph("y = Identity(x)", {"x": X}, {"y": X}),
    "external": Graph("y = Add(x, w)", {"x": X}, {"y": X + X[0]}, {"w": X[0]}),
    "scalar": Graph("y = Neg(x)", {"x": np.array(2, np.float32)}, {"y": np.array(-2, np.float32)}),
    "empty": Graph("y = Relu(x)", {"x": X[:0]}, {"y": X[:0]}),
    "sizes": Graph("y = Shape(x)", {"x": X}, {"y": np.array(X.shape, np.int64)}),
    "bfloat16": Graph("y = Transpose(x)", {"x": HALF}, {"y": HALF}),
    "strings": Graph("y = Shape(x)", {"x": WORDS}, {"y": np.array(WORDS.shape, np.int64)}),
    "unknown": Graph("y = NoSuchOp(x)", {"x": X}, {"y": X}),
    "mistaken": Graph("y = Relu(x)", {"x": X}, {"y": X}),
}
USUAL = {**dict.fromkeys(GRAPHS, "pass"), "unknown": "unsupported", "mistaken": "wrong"}
LIMITS = {
    "tract": {"bfloat16": "unsupported", "strings": "untestable"},
    "opencv": {"strings": "unsupported"},
    "tinygrad": {"strings": "unsupported"},
}


@pytest.fixture
def verdicts(workbench, tmp_path):
    """Runs GRAPHS on a backend, which must leave nothing in the folder."""

    def run(backend):
        for name, graph in GRAPHS.items():
            graph.write(tmp_path / "cases" / name)
        before = set(tmp_path.rglob("*"))
        done = workbench("test", "--cases", "cases", "--backend", backend, "--jobs", 1, "--json", status=1)
        assert set(tmp_path.rglob("*")) == before
        return {case["id"]: case["verdict"] for case in json.loads(done.stdout)["cases"]}

    return run


def configure(folder, backend):
    (folder / "ops.yaml").write_text(f"format: 1\nbackends:\n  mine: {backend}\n")


@pytest.mark.parametrize("runtime", MODULES)
def test_a_binding_is_told_from_its_runtime(verdicts, runtime):
    require(runtime)
    assert verdicts(runtime) == {**USUAL, **LIMITS.get(runtime, {})}


def test_tinygrad_is_not_blamed_for_a_missing_compiler(workbench):
    require("tinygrad")
    arguments = ("test", "Neg", "-k", "13/scalar/float32", "--backend", "tinygrad", "--jobs", 1, "--json")
    assert "compiles with absent-cc" in workbench(*arguments, env={"CC": "absent-cc", "DEV": "CPU"}, status=2).stderr
    done = workbench(*arguments, env={"CC": "absent-cc", "DEV": "PYTHON"}, status=None)
    assert {case["verdict"] for case in json.loads(done.stdout)["cases"]} in ({"untestable"}, {"pass"})


def test_openvino_never_imports_its_telemetry():
    require("openvino")
    script = (
        "import sys, workbench.backends.openvino_runtime\n"
        "print([name for name, module in sys.modules.items() if module and 'telemetry' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"


def test_a_runtime_that_is_absent_gets_its_install_command(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(WorkbenchError, match=r"pip install opencv-python-headless` with "):
        backends.open_backend(BackendSpec("opencv", "opencv"), project)


OWN_BACKEND = """
import unittest
from onnx.backend.base import Backend, BackendRep
from onnx.reference import ReferenceEvaluator

class Prepared(BackendRep):
    def __init__(self, model):
        self.evaluator = ReferenceEvaluator(model)

    def run(self, inputs):
        return tuple(self.evaluator.run(None, dict(zip(self.evaluator.input_names, inputs, strict=True))))

class Mine(Backend):
    @classmethod
    def is_compatible(cls, model, device="CPU"):
        return model.graph.node[0].op_type != "Neg"

    @classmethod
    def prepare(cls, model, device="CPU"):
        if model.graph.node[0].op_type == "Shape":
            raise unittest.SkipTest("later")
        if model.graph.node[0].op_type == "Transpose":
            return None + 1  # Python calls this "unsupported", but it is no refusal
        return Prepared(model)
"""


@pytest.mark.parametrize(
    ("target", "ending"), [("own:Mine", ""), ("own", "prepare, is_compatible = Mine.prepare, Mine.is_compatible")]
)
def test_a_module_in_the_project(verdicts, tmp_path, target, ending):
    (tmp_path / "own.py").write_text(OWN_BACKEND + ending)
    configure(tmp_path, f'{{module: "{target}"}}')
    refused = dict.fromkeys(["scalar", "sizes", "strings"], "unsupported")
    assert verdicts("mine") == {**USUAL, **refused, "bfloat16": "error"}


@pytest.mark.parametrize(
    ("backend", "message"),
    [
        ("{module: no.such}", "No module named 'no'"),
        ("{module: src/own.py}", "is no module name"),
        ("{module: json}", "has no `prepare`"),
        ('{module: "json:Mine"}', 'json has no "Mine"'),
        ("{use: onnxruntime, providers: [CPUExecutionProvidr]}", "Did you mean CPUExecutionProvider"),
        ("{use: onnxruntime, plugin: no_such_plugin}", "is no file, and no package"),
        ("{use: onnxruntime, plugin: ops.yaml}", "ops.yaml: cannot be loaded"),
        ("{use: onnxruntime, providers: [RknpuExecutionProvider, CPUExecutionProvider]}", "has no Rknpu"),
    ],
)
def test_a_backend_that_cannot_start_says_why(workbench, tmp_path, backend, message):
    configure(tmp_path, backend)
    assert message in " ".join(workbench("test", "Relu", "--jobs", 1, status=2).stderr.split())


@pytest.fixture
def on_old_binding(workbench, tmp_path):
    """Runs `test` with a runtime whose binding has been changed, as another release would have it."""

    def run(backend, change, *arguments, status):
        (tmp_path / "site").mkdir()
        (tmp_path / "site/sitecustomize.py").write_text(f"import {MODULES.get(backend, backend)} as m; {change}")
        env = {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, tmp_path / "site")))}
        return workbench("test", *arguments, "-b", backend, "-j", 1, env=env, status=status)

    return run


@pytest.mark.parametrize(
    ("backend", "change"), [("onnxruntime", "del m.InferenceSession"), ("tract", "del m.Onnx.load")]
)
def test_a_failure_of_our_adapter_is_no_verdict(on_old_binding, backend, change):
    if backend in MODULES:
        require(backend)
    done = on_old_binding(backend, change, "Relu", "-k", "14/matrix", "--json", status=1)
    assert {case["verdict"] for case in json.loads(done.stdout)["cases"]} == {"untestable"}


def test_a_binding_that_makes_a_vector_of_a_scalar_is_not_fed_one(on_old_binding):
    require("tract")
    change = "f = m.Tensor.from_numpy; m.Tensor.from_numpy = lambda x: f(x.reshape(x.shape or 1))"
    done = on_old_binding("tract", change, "Relu", "-k", "14/scalar/float32/runtime", "--json", status=1)
    assert {case["verdict"] for case in json.loads(done.stdout)["cases"]} == {"untestable"}


def test_onnxruntime_need_not_tell_the_size_of_a_tensor(on_old_binding):
    change = "del m.OrtValue.tensor_size_in_bytes"
    done = on_old_binding("onnxruntime", change, "Cast", "-k", "21/to-int4/float32", "--json", status=0)
    assert {case["verdict"] for case in json.loads(done.stdout)["cases"]} == {"pass"}


def test_a_release_that_cannot_be_driven_is_one_message(on_old_binding):
    require("tract")
    done = on_old_binding("tract", "m.version = lambda: '0.20.7'", "Relu", status=2)
    assert "tract 0.20.7 is too old: measuring it takes 0.23 or later" in done.stderr
