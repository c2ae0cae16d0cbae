import json
import shlex

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

THREE_UNKNOWN = """
g (float[batch, 3] x, bool c) => (float[batch, 3] y) {
    a = my.First(x)
    b = If (c) <then_branch = t () => (float[batch, 3] p) { p = my.Second(a) },
                else_branch = e () => (float[batch, 3] q) { q = Relu(a) }>
    y = local.Wrap(b)
}
<domain: "local", opset_import: ["" : 14, "my" : 1]> Wrap (u) => (w) { v = Relu(u) w = my.Third(v) }
"""

KERNELS = """
import numpy as np
from workbench.kit import kernel

@kernel("Relu", since=1)
def relu(x):
    return np.maximum(x, 0)

@kernel("Transpose", since=1)
def transpose(x, *, perm):
    if perm == [0, 2, 1, 3]:
        raise NotImplementedError("not this perm")
    return x.transpose(perm)

@kernel("MatMul", since=1)
def matmul(a, b):
    return a @ b + 1
"""


@pytest.fixture
def save(tmp_path):
    def save(text, name="model.onnx", change=lambda model: None):
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 14, "my" : 1, "local" : 1]> {text}')
        change(model)
        (tmp_path / name).parent.mkdir(exist_ok=True)
        onnx.save(model, tmp_path / name)
        return model

    return save


@pytest.fixture
def claims(tmp_path):
    (tmp_path / "table.csv").write_text("op,done\nRelu,yes\nIf,yes\nFloor,yes\nCeil,no\nTile,no\nErf,no\n")
    (tmp_path / "ops.yaml").write_text("format: 1\nbackends:\n  mine: {table: table.csv}\n")


def unary(op):
    return f"g (float[2] x) => (float[2] y) {{ y = {op}(x) }}"


@pytest.mark.parametrize("start", ["", "spawn"])
def test_three_unknown_ops_are_found_in_one_run(workbench, save, claims, start):
    save(THREE_UNKNOWN)
    done = workbench("scan", "model.onnx", "--json", status=1, env={"WORKBENCH_START_METHOD": start})
    [model] = json.loads(done.stdout)["models"]
    assert {blocker["op"]: blocker["nodes"] for blocker in model["blockers"]} == {
        "First": ["node 0"],
        "Second": ["node 0 in then_branch of If node 1"],
        "Third": ["node 1 in function local.Wrap"],
    }
    assert {"domain": "", "op": "Relu", "count": 2, "status": "claimed"} in model["ops"]
    assert model["inputs"][0] == {"name": "x", "type": "tensor", "dtype": "float32", "shape": ["batch", 3]}
    assert not model["warnings"]


def test_the_advice_works_as_printed(workbench, save, claims, tmp_path):
    save(unary("my.First"))
    lines = workbench("scan", "model.onnx", status=1).stdout.splitlines()
    start = lines.index("  ops:")
    with (tmp_path / "ops.yaml").open("a") as file:
        file.writelines(f"{line[2:]}\n" for line in lines[start : start + 2])
    assert lines[-2:] == ["  workbench new-op my.First", "This is a prediction: nothing was run."]
    workbench(*shlex.split(lines[-2])[1:], "--dry-run")


def test_bad_files_do_not_stop_the_others(workbench, save, claims, tmp_path):
    save(unary("Ceil"), "models/good.onnx")
    (tmp_path / "models/empty.onnx").touch()
    (tmp_path / "bare").mkdir()
    done = workbench("scan", "models", "absent.onnx", "bare", "--json", status=2)
    report = json.loads(done.stdout)
    assert [model["blockers"][0]["reason"] for model in report["models"]] == ["is claimed to be missing"]
    assert len(report["errors"]) == 3
    assert all(words in done.stderr for words in ("is empty", "no such file", "holds no .onnx files"))


def test_external_data_need_not_be_there(workbench, save, claims, tmp_path):
    model = save(unary("Relu"))
    model.graph.initializer.append(numpy_helper.from_array(np.ones(1000, np.float32), "w"))
    onnx.save(model, tmp_path / "model.onnx", save_as_external_data=True, location="w.bin")
    (tmp_path / "w.bin").unlink()
    output = workbench("scan", "model.onnx").stdout
    assert "w.bin" in output
    assert "checker" not in output
    assert "No known blockers on mine (claimed)" in output


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_names_stay_text(workbench, save, claims, format):
    evil = "<b>|[a](b)\x1b[2J$(x)\n  workbench evil"

    def rename(model):
        model.producer_name = model.graph.input[0].name = evil
        for domain, op in (("", "--pack=x"), ("-my", "Op"), ("my", evil), (evil, "Op")):
            model.graph.node.append(helper.make_node(op, [evil], [], evil, domain=domain))

    save(unary("Ceil"), change=rename)
    output = workbench("scan", "model.onnx", "--format", format, status=1).stdout
    assert [line.strip() for line in output.splitlines() if line.strip().startswith("workbench")] == [
        "workbench new-op Ceil"
    ]
    assert "\x1b" not in output
    assert format == "text" or not any(markup in output for markup in ("<b>", "[a](b)", ">|"))


def test_probes_find_what_no_case_has(workbench, save, tmp_path):
    (tmp_path / "ops.yaml").write_text("format: 1\n")
    (tmp_path / "ops").mkdir()
    (tmp_path / "ops/mine.py").write_text(KERNELS)
    weights = numpy_helper.from_array(np.full((300, 400), 7, np.float32), "w")
    text = """g (float[n, 2, 3, 300] x) => (float[n, 3, 2, 400] y) {
        a = Relu(x) b = Transpose <perm = [0, 2, 1, 3]> (a) c = MatMul(b, w) d = Transpose <perm = [0, 1, 2, 3]> (c)
        e = my.Odd <table = float[1] {1}> (d) y = Relu(d) }"""
    save(text, change=lambda model: model.graph.initializer.append(weights))
    [model] = json.loads(workbench("scan", "model.onnx", "--probe", "--jobs=1", "--json", status=1).stdout)["models"]
    assert [(b["op"], b["reason"], b["nodes"]) for b in model["blockers"]] == [
        ("Transpose", "refuses the op", ["node 1"]),
        ("Odd", "is a custom op", ["node 4"]),
        ("MatMul", "gives a wrong result", ["node 2"]),
    ]
    assert model["runs"] is False
    assert model["probed"] == 5  # nothing can compute the custom op, so the node after it is not reached


def test_claims_cannot_be_probed(workbench, claims):
    assert "table of claims" in workbench("scan", "model.onnx", "--probe", "--backend=mine", status=2).stderr


def test_next_puts_models_before_the_wish_list(workbench, save, claims):
    for name, op in (("a", "Ceil"), ("b", "Erf"), ("c", "Erf"), ("d", "Relu")):
        save(unary(op), f"models/{name}.onnx")
    first, second, third, *_ = json.loads(workbench("next", "models", "--json").stdout)["ops"]
    assert (first["op"], first["reasons"][0]) == ("Erf", "unblocks 2 models")
    assert (second["op"], second["similar"][0], second["status"]) == ("Ceil", "Floor", "claimed missing")
    assert "request" in third["reasons"][0]


def test_next_easy(workbench, claims):
    _, *rows, _, last = workbench("next", "--easy", "--limit=30").stdout.splitlines()
    assert len(rows) == 30
    assert all("easy" in row for row in rows)
    assert last.endswith(f"workbench new-op {rows[0].split()[0]}")
