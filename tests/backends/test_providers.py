"""A provider of onnxruntime gets the credit and the blame only for what runs on it."""

import json
from importlib.util import find_spec
from types import SimpleNamespace

import onnx
import onnxruntime
import pytest

from workbench.backends import open_backend
from workbench.backends.base import Failure
from workbench.backends.ort_providers import CPU, Providers
from workbench.errors import WorkbenchError
from workbench.project.project import parse_project
from workbench.project.settings import BackendSpec

GPU = "CUDAExecutionProvider"


@pytest.fixture
def verdicts(workbench, tmp_path):
    def run(settings, *arguments):
        (tmp_path / "ops.yaml").write_text(f"backends: {{onnxruntime: {{{settings}}}}}")
        done = workbench("test", *arguments, "-j", 1, "--json", status=None)
        if "finds no device" in done.stderr:
            pytest.skip("the plugin has no device here")
        return {(case["op"], case["verdict"]) for case in json.loads(done.stdout)["cases"]}

    return run


@pytest.mark.skipif("AzureExecutionProvider" not in onnxruntime.get_available_providers(), reason="only the CPU")
def test_what_the_cpu_folds_is_not_credited_to_a_provider_that_runs_no_standard_op(verdicts):
    found = verdicts("providers: [AzureExecutionProvider]", "Shape", "Range", "Constant", "-k", "/float32/")
    assert found - {("Constant", "unsupported")} == {
        ("Shape", "unsupported"),
        ("Range", "unsupported"),
        ("Constant", "untestable"),
    }


@pytest.mark.skipif("AzureExecutionProvider" not in onnxruntime.get_available_providers(), reason="only the CPU")
def test_scan_lists_the_nodes_that_fall_back(workbench, tmp_path):
    settings = f"backends: {{mixed: {{use: onnxruntime, providers: [AzureExecutionProvider, {CPU}]}}}}"
    (tmp_path / "ops.yaml").write_text(settings)
    model = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Relu(x) }'
    (tmp_path / "model.onnxtxt").write_text(model)
    assert "Relu: falls back to the CPU" in workbench("scan", "model.onnxtxt", "--probe").stdout


@pytest.mark.skipif(not find_spec("onnxruntime_ep_webgpu"), reason="needs the WebGPU plugin")
def test_a_plugin(verdicts):
    assert verdicts("plugin: onnxruntime_ep_webgpu", "Relu", "-k", "14/matrix/float32") == {("Relu", "pass")}


@pytest.fixture
def providers(tmp_path, monkeypatch):
    """Providers for an entry in ops.yaml, with an onnxruntime that has CUDA."""
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [GPU, CPU])
    return lambda listed: Providers(
        parse_project(tmp_path, f"backends: {{onnxruntime: {{providers: {listed}}}}}").backend(), tmp_path
    )


@pytest.mark.parametrize(
    ("listed", "options"),
    [
        (GPU, {GPU: {"use_tf32": "0"}}),
        (f"[{{{GPU}: {{device_id: 1}}}}, {CPU}]", {GPU: {"use_tf32": "0", "device_id": "1"}, CPU: {}}),
        (f"{{{GPU}: {{use_tf32: 1}}}}", {GPU: {"use_tf32": "1"}}),
    ],
)
def test_a_provider_takes_options_and_computes_in_full_precision_unless_told_otherwise(providers, listed, options):
    assert providers(listed).options == options


@pytest.mark.parametrize(
    ("nodes", "on_cpu", "refused"),
    [
        ("s = Shape(x) t = Add(s, k) y = Reshape(x, t)", "Add", None),
        ("s = Shape(x) t = Add(s, k) r = Reshape(x, t) y = Add(r, r)", "Add", "Add"),
        ("s = Shape(x) o = ConstantOfShape(s) y = Mul(x, o)", "ConstantOfShape", "ConstantOfShape"),
        ("s = Shape(x) y = Add(s, k)", "Shape Add", "Add, Shape"),
        ("y = Shape(x)", "Shape", "Shape"),
    ],
)
def test_only_shape_arithmetic_may_stay_on_the_cpu(providers, monkeypatch, tmp_path, nodes, on_cpu, refused):
    def session(model, _):
        parts = [
            SimpleNamespace(ep_name=CPU if node.op_type in on_cpu.split() else GPU, get_nodes=[node].copy)
            for node in onnx.ModelProto.FromString(model).graph.node
        ]
        return SimpleNamespace(get_provider_graph_assignment_info=parts.copy)

    cuda = providers(GPU)
    monkeypatch.setattr(cuda, "session", session)
    model = onnx.parser.parse_model(f"g (float[n] x) => (y) <int64[1] k = {{0}}> {{ {nodes} }}")
    if refused:
        with pytest.raises(Failure, match=f"^{refused} would fall back"):
            cuda.session_without_cpu(model, tmp_path, onnxruntime.SessionOptions())
    else:
        assert cuda.session_without_cpu(model, tmp_path, onnxruntime.SessionOptions())


def test_a_provider_that_a_session_drops_is_an_error(project, monkeypatch):
    monkeypatch.setattr(onnxruntime.InferenceSession, "get_providers", lambda _: [])
    with pytest.raises(WorkbenchError, match=f"could not load {CPU}"):
        open_backend(BackendSpec("mine", "onnxruntime", providers=(CPU,)), project)
