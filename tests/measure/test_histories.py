"""Faults that show only when one loaded model runs several times."""

import json
import sys

import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.files import write_files

FORGETFUL = """
import numpy as np

class prepare:
    def __init__(self, model, device):
        self.cells = None

    def run(self, inputs):
        (x,) = inputs
        self.cells = {cells}
        return [x.sum((2, 3), keepdims=True) / np.float32(self.cells)]
"""

#: Each is a Neg that is right on its first run.
INJECTED = """
import numpy as np

class Sound:
    def __init__(self, *_):
        self.kept = None

    prepare = classmethod(lambda cls, model, device: cls())

    def run(self, inputs):
        return [-inputs[0]]

class Stale(Sound):
    def run(self, inputs):
        self.kept = self.kept or [-inputs[0]]
        return self.kept

class Uncleared(Sound):
    def run(self, inputs):
        self.kept = (0 if self.kept is None else self.kept) - inputs[0]
        return [self.kept]

class InPlace(Sound):
    def run(self, inputs):
        return [np.negative(inputs[0], out=inputs[0])]

class SharedOutput(Sound):
    def run(self, inputs):
        self.kept = np.negative(inputs[0], out=self.kept)
        return [self.kept]
"""

SERVED = """
import json, sys
import onnx
from onnx import numpy_helper

print(json.dumps({"protocol": 1, "histories": sys.argv[1] == "yes"}), flush=True)
for request in map(json.loads, sys.stdin):
    runs = [request, *request.get("further", ())]
    for run in runs[: 2 if sys.argv[2] == "gives-up" else None]:
        source = request if sys.argv[2] == "stale" else run
        x = numpy_helper.to_array(onnx.load_tensor(source["inputs"] + "/input_0.pb"))
        onnx.save_tensor(numpy_helper.from_array(-x), run["outputs"] + "/output_0.pb")
    status = "error" if sys.argv[2] == "gives-up" and runs[2:] else "ok"
    print(json.dumps({"id": request["id"], "status": status, "message": "no more"}), flush=True)
"""


def neg_cases(workbench, tmp_path, backend):
    """The verdict and the detail of Neg's plain case, and of the same with a history."""
    files = {"ops.yaml": f"backends:\n  mine: {json.dumps(backend)}\n", "injected.py": INJECTED, "served.py": SERVED}
    write_files({tmp_path / name: text for name, text in files.items()})
    done = workbench("test", "Neg", "-b", "mine", "-k", "Neg-13/matrix", "-j", 1, "--json", status=None)
    cases = {case["id"]: (case["verdict"], case["detail"]) for case in json.loads(done.stdout)["cases"]}
    return [cases[f"Neg-13/{sample}/float32/runtime"] for sample in ("matrix", "matrix+again")]


@pytest.mark.parametrize("python", [{}, {"python": sys.executable}])
@pytest.mark.parametrize("name", ["Sound", "Stale", "Uncleared", "InPlace", "SharedOutput"])
def test_an_injected_fault_shows_in_the_history_alone(workbench, tmp_path, name, python):
    once, again = neg_cases(workbench, tmp_path, {"module": f"injected:{name}", **python})
    assert (once[0], again[0]) == ("pass", "pass" if name == "Sound" else "wrong")
    assert ("overwrites its input" in again[1]) == (name == "InPlace")


@pytest.mark.parametrize(
    ("opts_in", "fault", "verdict", "ending"),
    [("no", "stale", "pass", ""), ("yes", "stale", "wrong", "set 1)"), ("yes", "gives-up", "error", "set 2)")],
)
def test_a_served_adapter_gets_histories_if_it_asks(workbench, tmp_path, opts_in, fault, verdict, ending):
    once, again = neg_cases(workbench, tmp_path, {"serve": [sys.executable, "served.py", opts_in, fault]})
    assert (once[0], again[0]) == ("pass", verdict)
    assert again[1].endswith(ending)


def symbolic_case(project, unit):
    case, *_ = GeneratedSuite(project).cases(unit, lambda name: name.endswith("/symbolic"))
    return case


@pytest.mark.parametrize(
    ("unit", "shapes"),
    [
        ("Add-14", [[(6, 8), (6, 8)]]),
        ("Conv-11", [[(4, 2, 5, 6)]]),  # the weights fix all but the batch
        ("ArgMax-11", [[(4, 6)]]),  # copies along the searched axis would only add ties
        ("Reshape-14", []),  # the constant shape fits one size alone
    ],
)
def test_dimensions_double_where_that_is_valid_and_tells_more(project, unit, shapes):
    first, *further = ([x.shape for x in each.inputs.values()] for each in symbolic_case(project, unit).data_sets)
    assert further == [first, *shapes, first]


@pytest.mark.parametrize(("cells", "verdict"), [("x[0, 0].size", "pass"), ("self.cells or x[0, 0].size", "wrong")])
def test_a_model_that_keeps_its_first_sizes_is_caught(workbench, tmp_path, cells, verdict):
    settings = "format: 1\nbackends:\n  mine: {module: forgetful}\n"
    write_files({tmp_path / "ops.yaml": settings, tmp_path / "forgetful.py": FORGETFUL.format(cells=cells)})
    done = workbench("test", "GlobalAveragePool", "-b", "mine", "-k", "22/plain/float32/", "--json", status=None)
    cases = {case["id"].rpartition("/")[2]: case for case in json.loads(done.stdout)["cases"]}
    assert {form: case["verdict"] for form, case in cases.items()} == {"runtime": "pass", "symbolic": verdict}
    assert cases["symbolic"]["detail"].endswith("(in data set 2)") == (verdict == "wrong")
