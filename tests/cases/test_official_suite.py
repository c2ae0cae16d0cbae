"""How onnx's own node tests become cases."""

import sys
from types import SimpleNamespace

import pytest

from workbench.cases import official
from workbench.kit import float32

PLAIN, EXPANDED = "official/Sub/test_sub", "official/expanded/test_sub_expanded_ver18"


@pytest.fixture
def suite(graph, tmp_path, monkeypatch):
    """With two small tests in place of onnx's, which take seconds to build."""
    model = graph("y = Sub(x, z)", x=float32(0), z=float32(0)).case().model
    data_sets = [([float32(x), float32(1)], [float32(x - 1)]) for x in (5, 7)]
    tests = [
        SimpleNamespace(name=unit.rpartition("/")[2], model=model, data_sets=data_sets, rtol=0.5, atol=0.25)
        for unit in (EXPANDED, PLAIN)
    ]
    monkeypatch.setitem(sys.modules, "onnx.backend.test.case.node", SimpleNamespace(collect_testcases=lambda: tests))
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    official._folders.cache_clear()
    yield official.OfficialSuite
    official._folders.cache_clear()


def test_a_case_keeps_its_tolerance_and_all_its_data_sets(suite):
    [case] = suite().cases(PLAIN, bool)
    found = [(each.inputs, each.expected, each.stated_tolerance) for each in (case, *case.further)]
    assert found == [({"x": x, "z": 1}, [x - 1], (0.5, 0.25)) for x in (5, 7)]


def test_cases_are_chosen_by_op_and_by_id_and_a_function_body_stands_apart(suite):
    assert (suite().units(), suite(["Abs", "Sub"]).units()) == ([PLAIN, EXPANDED], [PLAIN])
    assert [case.op for unit in (PLAIN, EXPANDED) for case in suite().cases(unit, EXPANDED.__eq__)] == ["expanded"]


@pytest.mark.parametrize("library", ["onnx", "np"])
def test_the_cases_are_built_once_for_each_version_of_a_library(suite, monkeypatch, library):
    built = suite().units()
    sys.modules["onnx.backend.test.case.node"].collect_testcases = list
    official._folders.cache_clear()
    assert suite().units() == built
    monkeypatch.setattr(getattr(official, library), "__version__", "0.1")
    official._folders.cache_clear()
    assert suite().units() == []
