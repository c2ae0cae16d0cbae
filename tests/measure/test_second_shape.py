"""A symbolic case runs with two shapes, on one loaded model where the adapter can keep it."""

import json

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
    further = symbolic_case(project, unit).further
    assert [[x.shape for x in each.inputs.values()] for each in further] == shapes


@pytest.mark.parametrize(("cells", "verdict"), [("x[0, 0].size", "pass"), ("self.cells or x[0, 0].size", "wrong")])
def test_a_model_that_keeps_its_first_sizes_is_caught(workbench, tmp_path, cells, verdict):
    settings = "format: 1\nbackends:\n  mine: {module: forgetful}\n"
    write_files({tmp_path / "ops.yaml": settings, tmp_path / "forgetful.py": FORGETFUL.format(cells=cells)})
    done = workbench("test", "GlobalAveragePool", "-b", "mine", "-k", "22/plain/float32/", "--json", status=None)
    cases = {case["id"].rpartition("/")[2]: case for case in json.loads(done.stdout)["cases"]}
    assert {form: case["verdict"] for form, case in cases.items()} == {"runtime": "pass", "symbolic": verdict}
    assert cases["symbolic"]["detail"].endswith("(in data set 1)") == (verdict == "wrong")
