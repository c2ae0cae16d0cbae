"""test, list and show."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import case_files
from workbench.files import BUILTIN_ROOT, write_files

TRILU = """import numpy as np
from workbench.kit import kernel
@kernel("Trilu", since=14)
def trilu(x, k=None, *, upper):
    return (np.triu if upper else np.tril)(x, {})
"""


def test_a_wrong_answer_comes_with_its_values_and_a_command_that_reruns_it(workbench, tmp_path):
    write_files({tmp_path / "ops.yaml": "", tmp_path / "ops/trilu.py": TRILU.format("0")})
    output = workbench("test", "triu", "-k", "lower-shifted", status=1).stdout
    for line in ("attribute upper = 0", "k = int64[] -1", "expected  output = float32[4, 5]", "actual    output"):
        assert line in output
    rerun = shlex.split(output.partition("rerun: workbench")[2].splitlines()[0])
    assert "1 case: 1 wrong" in workbench(*rerun, status=1).stdout
    assert not (tmp_path / "results").exists()


def test_watch_reruns_on_save(tmp_path):
    write_files({tmp_path / "ops.yaml": "", tmp_path / "ops/trilu.py": TRILU.format("0")})
    arguments = [sys.executable, "-m", "workbench", "test", "Trilu", "-k", "lower-shifted/float32/const", "--watch"]
    env = {**os.environ, "PYTHONPATH": str(BUILTIN_ROOT)}
    with subprocess.Popen(arguments, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True) as run:
        try:
            totals = (line.strip() for line in run.stdout if line.startswith("local:"))
            assert next(totals) == "local: 1 case: 1 wrong"
            (tmp_path / "ops/trilu.py").write_text(TRILU.format("k"))
            assert next(totals) == "local: 1 case: 1 pass"
        finally:
            run.terminate()


def test_cases_from_a_folder_are_judged_on_every_data_set(workbench, project, tmp_path):
    (case,) = GeneratedSuite(project).cases("Trilu-14", lambda name: name.endswith("/upper/float32/runtime"))
    files = case_files(case)
    swapped = {f"test_data_set_1/{kind}_0.pb": files["test_data_set_0/input_0.pb"] for kind in ("input", "output")}
    write_files({tmp_path / "a/good" / name: data for name, data in files.items()})
    write_files({tmp_path / "bad" / name: data for name, data in {**files, **swapped}.items()})
    report = json.loads(workbench("test", "--cases", ".", "--json", status=1).stdout)
    assert (report["format"], report["backend"]) == (1, "onnxruntime")
    good = {"id": "a/good", "op": "Trilu", "verdict": "pass", "disputed": False, "detail": "", "waived": None}
    assert report["cases"][0] == {**good, "edges": []}
    assert report["cases"][1]["verdict"] == "wrong"
    (tmp_path / "bad/test_data_set_1/output_0.pb").unlink()
    assert "output_0.pb" in workbench("test", "--cases", ".", status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("test Triluu", "Did you mean Trilu?"),
        ("test Trilu -k nothing", 'no case has "nothing"'),
        ("test --backend onnxruntme", "Did you mean onnxruntime?"),
        ("test --cases nowhere", "nowhere: no such folder"),
        ("test Gradient", "differentiates the graph"),
        ("coverage --shard 3/2", "I from 1 to N"),
        ("coverage --no-run", "no results yet"),
        ("list --status fine", 'unknown status "fine"'),
        ("--project nowhere list", "nowhere: no such folder"),
    ],
)
def test_bad_usage_is_one_message(workbench, arguments, message):
    done = workbench(*arguments.split(), status=2)
    assert (done.stdout, message in done.stderr, len(done.stderr.splitlines())) == ("", True, 1)


def test_list_filters_and_makes_a_checklist(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text('ops: {Tile: {note: "<b>\\e[31m", requests: ["https://example.org/a b)"]}}')
    workbench("coverage", "Expand")
    listed = json.loads(workbench("list", "--top-requested", "--status", "not-measured", "--json").stdout)["ops"]
    assert [entry["op"] for entry in listed] == ["Slice", "Tile"]
    checklist = workbench("list", "--top-requested", "--format", "markdown").stdout
    assert "- [x] [Expand](https://onnx.ai/onnx/operators/onnx__Expand.html)" in checklist
    assert "requests: [1](https://example.org/a%20b%29); &lt;b&gt;" in checklist
    assert "\x1b" not in checklist + workbench("show", "Tile").stdout


def test_show_tells_how_much_work_an_op_is(workbench):
    workbench("coverage", "ReduceMax", "Add", "-b", "reference")
    facts = json.loads(workbench("show", "reduce_l1", "-b", "reference", "--json").stdout)
    assert [entry["name"] for entry in facts["inputs"]] == ["data", "axes"]
    assert [entry["name"] for entry in facts["attributes"]] == ["keepdims", "noop_with_empty_axes"]
    assert (facts["built_from"], facts["similar"]) == (["Abs", "ReduceSum"], ["ReduceMax"])
    assert "reductions.py" in facts["kernels"][0]
    assert "the attribute axes becomes an input" in workbench("show", "ReduceL1").stdout


@pytest.mark.parametrize(("op", "needed"), [("Resize", '"tf_crop_and_resize"'), ("LSTM", "alpha*Tanh(beta*x)")])
def test_show_gives_the_standards_text_whole(workbench, op, needed):
    assert needed in workbench("show", op).stdout


@pytest.mark.parametrize(("op", "ending"), [("MatMul", "like numpy.matmul."), ("ZipMap", "and the attributes.")])
def test_a_summary_is_one_sentence_without_markup(workbench, op, ending):
    assert json.loads(workbench("show", op, "--json").stdout)["summary"].endswith(ending)


@pytest.mark.parametrize("command", [["list"], ["show", "Add"], ["next"]])
def test_a_row_that_names_no_op_is_reported_wherever_claims_are_read(workbench, tmp_path, command):
    (tmp_path / "ops.yaml").write_text("backends: {ours: {table: table.csv}}")
    (tmp_path / "table.csv").write_text("Op,Import\nAdd,yes\nAdd and more,yes\n")
    assert 'table.csv:3: "Add and more" names no op' in workbench(*command).stderr


def test_a_console_that_is_not_utf_8_gets_escapes(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("ops: {Tile: {note: 猫}}", encoding="utf-8")
    assert "\\u732b" in workbench("show", "Tile", env={"PYTHONIOENCODING": "ascii"}).stdout


def test_what_a_projects_kernel_prints_stays_out_of_the_json(workbench, tmp_path):
    (tmp_path / "ops.yaml").touch()
    (tmp_path / "reference").mkdir()
    (tmp_path / "reference" / "mine.py").write_text("import workbench\nprint('debugging')")
    done = workbench("show", "Abs", "--json")
    assert (json.loads(done.stdout)["op"], "debugging" in done.stderr) == ("Abs", True)


def test_show_lists_the_deep_samples_last_and_where_they_are_written(workbench):
    shown = json.loads(workbench("show", "Resize", "--json").stdout)
    names = [sample["name"] for sample in shown["samples"]]
    assert names.index("shrink") < names.index("antialias-3d")  # of the oldest version, and a deep one of a newer
    assert any(Path(place).parent.name == "deep" for place in shown["recipes"])


def test_show_runs_a_kernel_only_on_the_cases_that_the_suite_has(workbench, tmp_path):
    """The recipe's sample is no use for strings, and the suite never tries it with them."""
    recipe = """
from workbench.kit import Sample, float32, recipe

@recipe("Resize")
def more(draw):
    if draw.version == 10:
        yield Sample("blended", draw(1, 1, 4, 6), scales=float32([1, 1, 0.5, 0.5]), mode="linear")
"""
    (tmp_path / "ops.yaml").write_text("format: 1")
    (tmp_path / "test_graphs/recipes").mkdir(parents=True)
    (tmp_path / "test_graphs/recipes/resize.py").write_text(recipe)
    samples = json.loads(workbench("show", "Resize", "--json").stdout)["samples"]
    assert {"nearest", "blended"} <= {sample["name"] for sample in samples}
