import json
import os

import onnx
import pytest

from workbench.files import BUILTIN_ROOT

CASE = "test_graphs/Trilu/upper-opset14-float32"


def snapshot(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def ops_written(done):
    return {graph["op"] for graph in json.loads(done.stdout)["graphs"]}


def fake_torch(folder, source):
    """The environment in which `import torch` runs this source."""
    (folder / "fake").mkdir()
    (folder / "fake/torch.py").write_text(source)
    return {"PYTHONPATH": os.pathsep.join(map(str, (folder / "fake", BUILTIN_ROOT)))}


def test_graphs_pass_on_the_kernels_and_a_rerun_changes_nothing(workbench, tmp_path):
    arguments = "make-graph", "triu", "BitwiseNot", "If", "feature.external-data", "--manual"
    env = fake_torch(tmp_path, "raise SystemExit('--manual imported torch')")
    workbench(*arguments, env=env)
    names = {path.name for path in (tmp_path / CASE).iterdir()}
    assert names == {"data.json", "model.onnx", "model.onnxtxt", "make_model.py", "test_data_set_0"}
    model = onnx.load(next(tmp_path.glob("test_graphs/BitwiseNot/*/model.onnx")))
    assert (model.graph.node[0].op_type, model.opset_import[0].version) == ("BitwiseNot", 18)
    workbench("test", "--cases", "test_graphs", "-b", "reference", "-j", "1")
    before = snapshot(tmp_path)
    assert "Nothing changed" in workbench(*arguments, env=env).stdout
    assert snapshot(tmp_path) == before


def test_a_model_comes_with_its_bounds_and_no_script(workbench, tmp_path):
    assert "onnx.helper" not in workbench("make-graph", "model.lstm").stdout
    [folder] = tmp_path.glob("test_graphs/model.lstm/*")
    assert {path.name for path in folder.iterdir() if path.is_file()} == {"data.json", "model.onnx"}


def test_an_edited_graph_is_kept_unless_forced(workbench, tmp_path):
    workbench("make-graph", "Trilu", "--manual")
    script, model = tmp_path / CASE / "make_model.py", tmp_path / CASE / "model.onnx"
    original = script.read_bytes()
    script.write_text("# mine")
    model.unlink()
    (tmp_path / CASE / "notes.txt").write_text("mine too")
    assert "make_model.py: differs" in workbench("make-graph", "Trilu", "--manual", status=1).stdout
    assert (script.read_text(), model.exists()) == ("# mine", False)
    workbench("make-graph", "Trilu", "--manual", "--force")
    assert (script.read_bytes(), model.exists()) == (original, True)
    assert (tmp_path / CASE / "notes.txt").exists()


def test_torch_exports_what_it_can_and_says_why_not_once(workbench):
    pytest.importorskip("torch")
    done = workbench("make-graph", "Relu", "Sum", "MatMulInteger")
    assert all("% done after" in line for line in done.stderr.splitlines())
    assert [line.partition(":")[0] for line in done.stdout.splitlines() if "no torch recipe" in line] == [
        "Sum",
        "MatMulInteger",
    ]
    assert "with torch" in done.stdout
    workbench("test", "--cases", "test_graphs", "-b", "reference", "-j", "1")
    assert "Sum cannot be exported" in workbench("make-graph", "Sum", "--torch", status=2).stderr


def test_missing_torch_is_a_fallback_or_an_error(workbench, tmp_path):
    env = fake_torch(tmp_path, "raise ModuleNotFoundError('torch')")
    assert "torch is not installed" in workbench("make-graph", "Relu", "--torch", env=env, status=2).stderr
    assert workbench("make-graph", "Relu", env=env).stdout.count("torch is not installed") == 1


def test_bare_takes_the_ops_in_progress_else_the_top_requested(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("format: 1\n")
    (tmp_path / "ops").mkdir()
    done = workbench("make-graph", "--manual", "--json", "--out", "elsewhere")
    assert ops_written(done) == {"Expand", "Slice", "Tile"}
    assert "top-requested" in done.stderr

    (tmp_path / "test_graphs/Abs").mkdir(parents=True)
    (tmp_path / "ops/mine.py").write_text(
        "from workbench.kit import kernel\n"
        '@kernel("Neg")\ndef neg(x): return -x\n'
        '@kernel("Relu")\ndef relu(x): raise NotImplementedError\n'
    )
    workbench("coverage", "Neg", "Relu", "-b", "local", "-j", "1")
    done = workbench("make-graph", "--manual", "--json")
    assert ops_written(done) == {"Abs", "Relu"}
    assert "in progress: Abs, Relu" in done.stderr


def test_all_skips_the_ops_that_lack_the_choice(workbench):
    result = json.loads(workbench("make-graph", "--all", "--manual", "--opset", 2, "--dtype", "bool", "--json").stdout)
    assert "Not" in {graph["op"] for graph in result["graphs"]}
    assert "not in opset 2" in result["skipped"]["Trilu"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Add", "--manual", "--torch"], "Keep one"),
        (["Add", "--all"], "--all is every op"),
        (["Add", "--full", "--torch"], "never depend on torch"),
        (["Add", "BitwiseNot", "--opset", "13", "--manual"], "BitwiseNot is not in opset 13"),
        (["Add", "--compact", "--full"], "--compact writes the cases as they are scored"),
        (["Triluu"], "Did you mean Trilu"),
    ],
)
def test_bad_usage_writes_nothing(workbench, tmp_path, arguments, message):
    assert message in workbench("make-graph", *arguments, status=2).stderr
    assert list(tmp_path.iterdir()) == []
