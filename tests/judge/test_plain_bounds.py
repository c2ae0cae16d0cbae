"""What data.json tells a plain comparer, and examples/compare.py, which is one."""

import json
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest
from onnx import numpy_helper

from workbench.cases.layout import case_files, read_case
from workbench.files import BUILTIN_ROOT
from workbench.judge.judge import judge
from workbench.judge.plain_bounds import plain_bounds
from workbench.results.verdicts import Verdict

COMPARER = BUILTIN_ROOT / "examples/compare.py"
X = np.float32([[0.3, -1.7, 2.9], [1.1, 0.6, -0.2]])

agrees = runpy.run_path(str(COMPARER))["agrees"]


def read_back(case, notes):
    files = case_files(case, notes)
    return read_case("case", files, files.__getitem__)


def test_an_exact_case_has_no_tolerance(project, graph):
    assert plain_bounds(project, graph("y = Transpose(x)", x=X).case()).notes() == {"rtol": 0, "atol": 0}


def test_the_bounds_hold_what_the_judge_accepts_in_every_output_and_no_gross_error(project, graph):
    case = graph("y1 = Tanh(x) t = Exp(x) y2 = Softmax(t) y3 = Sigmoid(x)", x=X).case()
    notes = plain_bounds(project, case).notes()
    for error, is_right in ((5e-5, True), (0.05, False)):
        answer = [y * np.float32(1 + error) for y in case.expected]
        assert (judge(project, case, answer).verdict is Verdict.PASS) == is_right
        assert [agrees(*pair, notes) for pair in zip(answer, case.expected, strict=True)] == [is_right] * 3


def test_a_random_node_is_compared_by_its_shape_but_still_judged_by_its_distribution(project, graph):
    case = graph("y = RandomUniformLike(x)", x=np.zeros(400, np.float32)).case()
    bounds = plain_bounds(project, case)
    assert (bounds.is_telling, bounds.notes()["compare"], bounds.notes()["advisory"]) == (True, "shape", True)
    assert agrees([case.expected[0] + 5], list(case.expected), bounds.notes())
    assert judge(project, read_back(case, bounds.notes()), [case.expected[0] + 5]).is_fault


@pytest.mark.parametrize("notes", [{"rtol": 0.5}, {"compare": "shape"}])
@pytest.mark.parametrize("advisory", [False, True])
def test_advisory_notes_do_not_loosen_the_judge(project, graph, notes, advisory):
    case = read_back(graph("y = Tanh(x)", x=X).case(), {**notes, "advisory": advisory})
    assert judge(project, case, [case.expected[0] * np.float32(1.1)]).is_fault == advisory
    assert judge(project, case, [case.expected[0].T]).is_fault


def test_every_written_case_has_notes_by_which_the_comparer_finds_a_wrong_or_missing_answer(workbench, tmp_path):
    subjects = "Tanh", "SequenceInsert", "ZipMap", "Optional", "StringConcat", "pattern.gelu-erf"
    assert "onnx.helper" not in workbench("make-graph", *subjects, "--compact", "--out", "cases").stdout
    cases = sorted(tmp_path.glob("cases/*/*"))
    assert all({"rtol", "atol"} <= json.loads((case / "data.json").read_bytes()).keys() for case in cases)
    assert not any(tmp_path.glob("cases/*/*/*.py"))

    answers = shutil.copytree(tmp_path / "cases", tmp_path / "answers")
    wrong, missing = sorted(answers.glob("Tanh/*/test_data_set_0/output_0.pb"))[:2]
    wrong.write_bytes(numpy_helper.from_array(X).SerializeToString())
    missing.unlink()
    done = subprocess.run([sys.executable, COMPARER, "cases", "answers"], cwd=tmp_path, capture_output=True, text=True)
    failing = [str(path.parents[1].relative_to(answers)) for path in (wrong, missing)]
    assert done.stdout.splitlines() == [*failing, f"{len(cases) - 2} of {len(cases)} cases pass."], done.stderr
    assert done.returncode == 1
