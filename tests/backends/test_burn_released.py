"""The released Burn, from end to end. The first run builds it from the registry, into the user's cache."""

import json
import os
import uuid
from contextlib import closing
from dataclasses import replace

import numpy as np
import onnx
import pytest

from workbench.backends import open_backend
from workbench.backends.base import Failure, Task
from workbench.backends.burn.generated import read_generated
from workbench.dtypes import dtype_of
from workbench.results.columns import recorded
from workbench.results.verdicts import Verdict

pytestmark = pytest.mark.skipif(not os.environ.get("WORKBENCH_TEST_BURN"), reason="set WORKBENCH_TEST_BURN=1")

DTYPES = "float64 float32 float16 bfloat16 int64 int32 int16 int8 uint64 uint32 uint16 uint8 bool"


@pytest.fixture(scope="module", autouse=True)
def burn(project):
    with closing(open_backend(project.backend("burn"), project)) as backend:
        yield backend


def model_of(graph):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["" : 21]> g {graph}')


def test_a_few_ops_get_the_recorded_verdicts(burn, workbench, project):
    ops = ("Relu", "Trilu", "Split", "Gather", "StringConcat")
    cases = json.loads(workbench("test", *ops, "-b", "burn", "--json", status=1).stdout)["cases"]
    measured = {case["id"]: case["verdict"] for case in cases}
    assert measured["Relu-14/matrix/float32/runtime"] == measured["Gather-13/rows/float32/const"] == "pass"
    assert {case["verdict"] for case in cases if case["op"] == "StringConcat"} == {"unsupported"}
    assert "untestable" not in measured.values()
    if (results := recorded(project, "burn")).version == burn.version:
        known = {str(case.id): case.verdict for case in results if str(case.id) in measured}
        assert {"pass", "unsupported", "error", "wrong", "crash"} <= set(known.values())
        assert {case: measured[case] for case in known} == known


def test_every_dtype_goes_in_and_comes_out_as_it_is(burn):
    tasks = []
    for dtype in map(dtype_of, DTYPES.split()):
        for shape in ((), (0, 2), (2, 3)):
            declared = dtype.onnx + (str(list(shape)) if shape else "")
            x = np.resize(np.array([True if dtype.kind == "bool" else dtype.max, 0], dtype.numpy), shape)
            tasks.append(Task(declared, model_of(f"({declared} x) => ({declared} y) {{y = Identity(x)}}"), {"x": x}))
    for task, answer in zip(tasks, burn.run_all(tasks), strict=True):
        assert not isinstance(answer, Failure), (task.id, answer)
        np.testing.assert_array_equal(answer[0], task.inputs["x"], strict=True)


def written_by_hand(burn, tmp_path, body):
    """What the importer generates for a negation, with another body for its forward, and never compiled before."""
    task = Task("neg", model_of("(float[2] x) => (float[2] y) {y = Neg(x)}"), {"x": np.ones(2, np.float32)})
    source = burn._import([task], tmp_path / uuid.uuid4().hex).model.source
    return read_generated(source.replace("x.neg()", f"{{ /* {uuid.uuid4()} */ {body} }}"))


def test_compile_errors_cost_other_models_nothing_and_ours_are_not_burns(burn, tmp_path, monkeypatch):
    bodies = {
        "sound": "x",
        "unknown name": "nothing",
        "wrong type": "1.0",
        "moved": "drop(x); x",
        "in a macro": 'assert_eq!(1, "one"); x',
        "when instantiated": "const { assert!(size_of::<Self>() == 12345) }; x",
        "called wrongly": "x",
    }
    models = {name: written_by_hand(burn, tmp_path, body) for name, body in bodies.items()}
    models["called wrongly"] = replace(models["called wrongly"], inputs=2)
    found = burn.programs.holding(models.values())
    assert found[models.pop("sound").name].is_file()
    assert found[models.pop("called wrongly").name].verdict is Verdict.UNTESTABLE
    assert {found[model.name].verdict for model in models.values()} == {Verdict.ERROR}

    monkeypatch.setattr(burn.programs.cargo, "build", lambda *_: pytest.fail("it was compiled again"))
    assert "E0382" in burn.programs.holding([models["moved"]])[models["moved"].name].detail


def test_verify_and_scan_work_on_it(workbench, tmp_path):
    graph = "(float[2, 3] x) => (float[2, 2] y) <float[3, 2] w = {1, 2, 3, 4, 5, 6}> {h = MatMul(x, w) y = Tanh(h)}"
    onnx.save(model_of(graph), tmp_path / "model.onnx", save_as_external_data=True, size_threshold=0)
    assert json.loads(workbench("verify", "model.onnx", "-b", "burn", "--json").stdout)["verdict"] == "pass"
    assert json.loads(workbench("scan", "model.onnx", "-b", "burn", "--probe", "--json").stdout)["models"][0]["probed"]
