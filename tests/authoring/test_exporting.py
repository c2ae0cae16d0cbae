"""Exports with torch: that the recipes give their ops, and that an export which misses the point does not count."""

import runpy
import subprocess
import sys

import onnx
import pytest

from workbench.authoring.author import author
from workbench.authoring.scripts import SCRIPT_FILE
from workbench.authoring.torch_export import torch_recipes
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT
from workbench.project.project import load_project

pytest.importorskip("torch")

RECIPES = torch_recipes(load_project(BUILTIN_ROOT))
HEAD = "import torch\nfrom torch import Tensor\nfrom workbench.kit import torch_recipe\n"


def first_export(project, op):
    graphs = author(project, op, torch="prefer")
    return next(graph for graph in graphs if graph.built_with == "torch")


def with_recipe(folder, source):
    (folder / "ops.yaml").write_text("format: 1\n")
    (folder / "test_graphs/torch_recipes").mkdir(parents=True)
    (folder / "test_graphs/torch_recipes/mine.py").write_text(HEAD + source)
    return load_project(folder)


@pytest.mark.parametrize("op", sorted(RECIPES))
def test_every_recipe_exports_its_op_quietly_and_without_paths(project, op, capfd, tmp_path):
    graph = first_export(project, op)
    assert capfd.readouterr() == ("", "")
    assert graph.case.model.producer_name == "pytorch"
    assert op in [node.op_type for node in graph.case.model.graph.node]
    assert b".py" not in graph.files["model.onnx"]
    assert b"workbench" not in graph.files[SCRIPT_FILE]


@pytest.mark.filterwarnings("ignore")
def test_scripts_rebuild_their_models_elsewhere_and_pass_ruff(project, tmp_path):
    for op in ("BitwiseNot", "Conv", "Expand", "LSTM", "Max", "Trilu"):
        graph, script = first_export(project, op), tmp_path / op / SCRIPT_FILE
        script.parent.mkdir()
        script.write_bytes(graph.files[SCRIPT_FILE])
        runpy.run_path(str(script))
        assert sorted(path.name for path in script.parent.iterdir()) == [SCRIPT_FILE, "model.onnx"]
        assert (script.parent / "model.onnx").read_bytes() == graph.files["model.onnx"]
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select", "F,I,B,UP", tmp_path]
    assert subprocess.run(ruff).returncode == 0


def test_bitwise_not_is_a_real_integer_one_at_opset_18(project):
    model = first_export(project, "BitwiseNot").case.model
    assert [node.op_type for node in model.graph.node] == ["BitwiseNot"]
    assert [(each.domain, each.version) for each in model.opset_import] == [("", 18)]
    assert model.graph.input[0].type.tensor_type.elem_type == onnx.TensorProto.INT64


@pytest.mark.parametrize(
    ("op", "function", "sample", "reason"),
    [
        ("Sum", "f(*xs: Tensor): return sum(xs[1:], xs[0])", "", "torch exports it as Add"),
        ("Neg", "f(x: Tensor): return -x.abs()", "", "torch adds Abs"),
        ("Neg", "f(x: Tensor): return -(-(-x))", "", "torch splits it into several nodes"),
        ("Sub", "f(a: Tensor, b: Tensor): return b - a", "same-shape", "does not give the kernel's answer"),
        ("Trilu", "f(x: Tensor, k=0): return x.triu(k)", "lower", "torch cannot set upper"),
        ("Trilu", "f(x: Tensor, k=0, *, upper): return x.triu(k)", "lower", "does not keep the attribute upper"),
        ("Trilu", "f(x: Tensor, k=0): return x.triu(k + 1)", "k-past-the-edge", "does not keep the input k"),
        ("BitwiseNot", "f(x: Tensor): return ~x", "", "torch refuses it ("),
        ("Neg", "f(x: Tensor): raise NotImplementedError('torch cannot')", "", "torch cannot"),
    ],
)
def test_an_export_that_misses_the_point_falls_back(tmp_path, capfd, op, function, sample, reason):
    project = with_recipe(tmp_path, f'@torch_recipe("{op}")\ndef {function}\n')
    graphs = author(project, op, torch="prefer")
    graph = next(graph for graph in graphs if not sample or graph.name.startswith(f"{sample}-opset"))
    assert reason in graph.fallback
    assert graph.built_with == "onnx.helper"
    assert [node.op_type for node in graph.case.model.graph.node] == [op]
    assert capfd.readouterr() == ("", "")


def test_a_recipe_that_no_script_could_hold_is_reported(tmp_path):
    source = 'from workbench.kit import widen\n@torch_recipe("Neg")\ndef f(x: Tensor): return -widen(x)\n'
    project = with_recipe(tmp_path, source)
    with pytest.raises(WorkbenchError, match=r"the torch recipe for Neg .* `from workbench\.kit import widen`"):
        first_export(project, "Neg")


def test_required_torch_leaves_out_what_it_cannot_export(project):
    graphs = list(author(project, "Trilu", torch="require"))
    assert {(graph.built_with, bool(graph.files)) for graph in graphs} == {("torch", True), ("onnx.helper", False)}
