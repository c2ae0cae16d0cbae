"""What must hold for every pattern. Check one with `pytest tests/suite/test_patterns.py -k conv-batchnorm`."""

import numpy as np
import onnx
import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.cases.patterns import DECLARED, PLAIN, pattern_cases, patterns
from workbench.files import BUILTIN_ROOT
from workbench.graph.edits.forms import EDITS
from workbench.graph.load import graph_of
from workbench.judge.judge import judge
from workbench.kit.registry import Pattern
from workbench.oracle.loader import load_marked
from workbench.oracle.protos import known_sizes
from workbench.project.project import load_project
from workbench.results.verdicts import CaseId, Verdict

PROJECT = load_project(BUILTIN_ROOT)


@pytest.fixture(scope="module", params=patterns(PROJECT))
def cases(request):
    return list(pattern_cases(PROJECT, request.param))


def test_cases_are_valid_undisputed_and_answered_by_their_own_model(cases):
    for case in cases:
        try:
            onnx.checker.check_model(case.model, full_check=True)
        except Exception as error:
            pytest.fail(f"{case.id}: {error}")
        ruling = judge(PROJECT, case, graph_of(PROJECT, case).run())
        assert (ruling.verdict, ruling.dispute) == (Verdict.PASS, ""), case.id


def test_no_near_miss_is_another_case_over_again(cases):
    seen = {}
    for case in cases:
        content = case.model.SerializeToString(), len(case.further), *(x.tobytes() for x in case.inputs.values())
        assert seen.setdefault(content, case.id) == case.id
    assert {CaseId.parse(case.id).sample for case in cases} - {PLAIN, DECLARED, *EDITS}


def test_each_id_is_unique_and_names_the_opset_of_its_model(cases):
    assert len({case.id for case in cases}) == len(cases)
    assert [case.id for case in cases if CaseId.parse(case.id).version != case.model.opset_import[0].version] == []


def test_outputs_are_finite_and_the_plain_ones_vary(cases):
    assert [case.id for case in cases if not all(np.isfinite(y.astype(float)).all() for y in case.expected)] == []
    assert all(np.unique(y).size > 1 for y in cases[0].expected) or cases[0].op == "pattern.reshape-empty"


def test_the_plain_sample_has_several_nodes(cases):
    assert len(cases[0].model.graph.node) > 1


def test_no_two_patterns_share_a_name():
    assert len(load_marked(PROJECT, "test_graphs/patterns", Pattern)) == len(patterns(PROJECT)) >= 150


def test_the_ids_of_a_pattern_are_those_of_its_cases():
    suite = GeneratedSuite(PROJECT, ["pattern.relu-clip"])
    [unit] = suite.units()
    ids = suite.ids(unit)
    assert ids == [case.id for case in suite.cases(unit, lambda _: True)]
    assert ids[0] == "pattern.relu-clip-17/plain/float32/const"
    assert {"pattern.relu-clip-17/plain/int8/const", "pattern.relu-clip-17/no-min/float32/const"} < set(ids)


def test_one_sample_declares_the_sizes_that_inference_leaves_open():
    cases = {case.id.split("/", 1)[1]: case for case in pattern_cases(PROJECT, "pattern.reshape-as-shape")}
    sizes = [known_sizes(cases[f"{name}/float32/const"].model.graph.output[0].type) for name in (PLAIN, DECLARED)]
    assert sizes == [[None, None], [3, 2]]
