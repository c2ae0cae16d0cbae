"""The Python stubs: clean for every op, and enough to tell a right implementation from a plausible one."""

import ast
import json
import subprocess
import sys

import onnx
import pytest

from workbench.cases.generated import recipes
from workbench.files import BUILTIN_ROOT
from workbench.oracle.loader import local_kernels, location, own_kernels
from workbench.project.project import load_project
from workbench.scaffold.edits import Editor
from workbench.scaffold.manifest import load_pack
from workbench.scaffold.plan import variables
from workbench.scaffold.tree import Tree


def test_every_stub_imports_and_passes_ruff_and_mypy(lay_out, tmp_path, awkward_catalogue, monkeypatch):
    lay_out({"ops.yaml": awkward_catalogue + "  com.microsoft.LongformerAttention:\n"})
    project, tree = load_project(tmp_path), Tree(tmp_path)
    editors = [Editor(load_pack(tmp_path, name), tree) for name in ("python", "reference")]
    for op in project.catalogue:
        given = {**variables(project, op), "graphs": []}
        for editor in editors:
            editor.run(editor.scope(given))
    tree.write()

    written = tmp_path.rename(tmp_path.with_name(f"{tmp_path.name}-written"))  # modules are loaded once per folder
    project = load_project(written)
    local, own = local_kernels(project), own_kernels(project)
    for op in project.catalogue:
        assert op.name in own
        assert location(recipes(project, op.name)[-1].function)[0].is_relative_to(written)
        assert all(local.at(op.name, schema.version) for schema in op.live_schemas)
    monkeypatch.setenv("MYPYPATH", str(BUILTIN_ROOT))
    for command in (
        ["ruff", "check", "--config", BUILTIN_ROOT / "pyproject.toml"],
        ["ruff", "format", "--isolated", "--diff", "--exclude", "my_odd.py"],
        ["mypy", "--strict", "--explicit-package-bases", "--follow-imports=silent"],
    ):
        done = subprocess.run([sys.executable, "-m", *command, "."], cwd=written, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout.decode()


def test_text_from_ops_yaml_stays_text(lay_out, new_op, tmp_path, awkward_catalogue):
    lay_out({"ops.yaml": awkward_catalogue})
    new_op("Odd")
    for folder in ("ops", "reference", "test_graphs/recipes"):
        nodes = list(ast.walk(ast.parse((tmp_path / folder / "my_odd.py").read_text(encoding="utf-8"))))
        assert "BROKE_OUT" not in [node.id for node in nodes if isinstance(node, ast.Name)]
        assert '"); BROKE_OUT("$(x) \\ \n \u202e {{ 7 * 7 }}' in [n.value for n in nodes if isinstance(n, ast.Constant)]


@pytest.mark.parametrize(("op", "needed"), [("Resize", '"tf_crop_and_resize"'), ("LSTM", "alpha*Tanh(beta*x)")])
def test_a_stub_carries_the_standards_text_whole_and_a_few_graphs(new_op, tmp_path, op, needed):
    new_op(op)
    assert needed in (tmp_path / f"ops/{op.lower()}.py").read_text(encoding="utf-8")
    nodes = [onnx.load(model).graph.node[0] for model in tmp_path.glob(f"test_graphs/{op}/*/model.onnx")]
    assert len(nodes) == len({(*node.input, *(each.name for each in node.attribute)) for node in nodes}) == 3


@pytest.fixture
def failing(workbench, new_op, tmp_path):
    """Fills in each op's one stub, and gives the ids of the cases that then fail."""

    def run(bodies, *options):
        for op, body in bodies.items():
            new_op(op)
            (stub,) = (file for file in tmp_path.glob("ops/*.py") if f'"{op}"' in file.read_text())
            filled = stub.read_text().replace("raise NotImplementedError\n", body.replace("\n", "\n    ") + "\n", 1)
            stub.write_text(filled.replace("from workbench", "import numpy as np\nfrom workbench"))
        done = workbench("test", *bodies, "-j1", "--json", *options, status=None)
        cases = json.loads(done.stdout)["cases"]
        assert {case["op"] for case in cases} == set(bodies)
        failed = [case["id"] for case in cases if case["verdict"] != "pass" and not case["disputed"]]
        assert done.returncode == bool(failed)
        return failed

    return run


def test_filling_in_one_function_passes_every_version(failing):
    bodies = {
        "And": "return a & b",
        "Unsqueeze": "return np.expand_dims(data, tuple(axes.reshape(-1)))",
        "Clip": "import ml_dtypes\nends = (np.iinfo if input.dtype.kind in 'iu' else ml_dtypes.finfo)(input.dtype)\n"
        "return np.minimum(np.maximum(input, ends.min if min is None else min), ends.max if max is None else max)",
        "Softmax": "x = input.astype(float)\ne = np.exp(x - x.max(axis, keepdims=True, initial=-np.inf))\n"
        "return (e / e.sum(axis, keepdims=True)).astype(input.dtype)",
    }
    assert failing(bodies) == []


TRILU = """\
rows, columns = {shape}
diagonal, edge = np.arange(columns) - np.arange(rows)[:, None], {edge}
return np.where(diagonal >= edge if upper else diagonal <= edge, input, np.zeros((), input.dtype)){then}"""
RIGHT_TRILU = {"shape": "input.shape[-2:]", "edge": "0 if k is None else k.item()", "then": ""}

GRU = """\
h = np.zeros((x.shape[1], r.shape[2]), x.dtype) if initial_h is None else initial_h[0]
({gates}), bias = map(tuple, [zip(np.split(w[0], 3), np.split(r[0], 3), range(3)), np.split(b[0], 6)])
term = lambda gate, x, h: x @ gate[0].T + h @ gate[1].T + bias[gate[2]] + bias[gate[2] + 3]
states = []
for step in x:
    z, s = (1 / (1 + np.exp(-term(gate, step, h))) for gate in (update, reset))
    h = (1 - z) * np.tanh(term(hidden, step, s * h)) + z * h
    states.append(h[None])
return np.stack(states), h[None]"""


def parts(ids, index):
    return {case_id.split("/")[index] for case_id in ids}


@pytest.mark.parametrize(
    ("op", "body", "caught", "spared"),
    [
        ("Trilu", TRILU.format(**RIGHT_TRILU | {"edge": "0"}), "positive-k", "upper"),
        ("Trilu", TRILU.format(**RIGHT_TRILU | {"edge": "0 if k is None else -k.item()"}), "negative-k", "upper"),
        ("Trilu", TRILU.format(**RIGHT_TRILU | {"shape": "[input.shape[-1]] * 2"}), "non-square-wide", "positive-k"),
        ("MatMul", "return np.einsum('ij,jk', a, b)", "batch", "matrices"),
        ("MatMul", "return b @ a", "operand-order", "vector-times-vector"),
    ],
    ids=["ignores-k", "negates-k", "square-only", "2d-only", "swapped"],
)
def test_a_plausible_mistake_fails_under_a_name_that_points_at_it(failing, op, body, caught, spared):
    samples = parts(failing({op: body}, "-k", "/float32/"), 1)
    assert caught in samples
    assert spared not in samples


def test_float32_only_fails_under_the_other_dtypes(failing):
    dtypes = parts(failing({"Trilu": TRILU.format(**RIGHT_TRILU | {"then": ".astype(np.float32)"})}), 2)
    assert {"int64", "bool", "float64"} <= dtypes
    assert "float32" not in dtypes


@pytest.mark.parametrize(("gates", "is_right"), [("update, reset, hidden", True), ("reset, update, hidden", False)])
def test_the_gate_order_of_gru(failing, gates, is_right):
    failed = failing({"GRU": GRU.format(gates=gates)}, "-k", "/gate-order/float32/")
    assert parts(failed, 1) == (set() if is_right else {"gate-order"})
