"""Which versions the deep samples run in, and what the long sums tell apart."""

from functools import reduce

import numpy as np
import pytest
from onnx import helper

from workbench.cases.deep import deep_recipes
from workbench.cases.generated import GeneratedSuite, deep_drafts, drafts
from workbench.graph.graph import FedGraph
from workbench.graph.load import graph_of
from workbench.judge.judge import judge
from workbench.kit.registry import DeepRecipe
from workbench.oracle.loader import load_marked


def versions_with(project, op, sample):
    found = project.catalogue[op]
    return [s.version for s in found.live_schemas for d in deep_drafts(project, found, s) if d.sample.name == sample]


@pytest.mark.parametrize(
    ("op", "sample", "version"),
    [
        ("Pad", "edge-wide", 13),
        ("Pad", "edge-on-negative-axis", 18),  # the first with axes
        ("Pad", "wrap-wide", 19),
        ("ReduceMean", "blank-axes", 18),  # the first with that input
        ("Attention", "wide", 23),
    ],
)
def test_a_deep_sample_runs_in_the_first_version_from_opset_17_that_can_express_it(project, op, sample, version):
    assert versions_with(project, op, sample) == [version]


def test_no_deep_recipe_is_missed_and_no_ordinary_sample_hides_a_deep_one(project):
    marked = load_marked(project, "test_graphs/recipes", DeepRecipe)
    assert all(each in deep_recipes(project, each.op) for each in marked)
    hidden = []
    for op in map(project.catalogue.__getitem__, {each.op for each in marked}):
        for schema in op.live_schemas:
            if deep := {draft.id("") for draft in deep_drafts(project, op, schema)}:
                hidden += [d.id("") for found in drafts(project, op, schema) for d in found if d.id("") in deep]
    assert hidden == []


@pytest.mark.parametrize(
    ("running_terms", "lanes", "difference"),
    [(2**19, 1, "precision"), (2**13, 64, "precision"), (2**12, 1, None), (2**8, 16, None)],
)
def test_a_running_sum_loses_precision_without_fault_and_a_sum_in_blocks_passes(
    project, running_terms, lanes, difference
):
    (case,) = GeneratedSuite(project).cases("GlobalAveragePool-1", lambda name: "/long-sum-keeps-growing/" in name)
    (x,) = case.inputs.values()
    partial_sums = np.cumsum(x.reshape(-1, running_terms, lanes), axis=1, dtype=np.float32)[:, -1]
    mean = np.full((1, 1, 1, 1), partial_sums.sum() / x.size, np.float32)
    ruling = judge(project, case, [mean])
    assert (ruling.difference, ruling.is_fault) == (difference, False)
    assert judge(project, case, [mean * np.float32(0.99)]).is_fault
    assert judge(project, case, [mean * np.float32(1.01)]).is_fault


def cases_named(project, op, sample, dtype="float32"):
    suite = GeneratedSuite(project, [op])
    return [case for unit in suite.units() for case in suite.cases(unit, lambda n: f"/{sample}/{dtype}/runtime" in n)]


def running(x):
    """The sum of the last axis, accumulated in the dtype of the terms."""
    return reduce(np.add, np.moveaxis(x, -1, 0))[..., None]


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize(
    ("op", "formula"),
    [
        ("MatMul", lambda total, a, b: total(a[:, None] * b.T)[..., 0]),
        ("ReduceMean", lambda total, x: total(x) / x.size),
        ("ReduceL2", lambda total, x: np.sqrt(total(x * x))),
        ("Softmax", lambda total, x: np.exp(x) / total(np.exp(x))),
        ("LayerNormalization", lambda total, x, scale: x / np.sqrt(total(x * x) / x.size) * scale),
    ],
)
def test_accumulating_in_16_bits_is_a_fault_and_in_float32_is_not(project, op, formula, dtype):
    [case] = cases_named(project, op, "long-sum-of-short-floats", dtype)
    for total, is_fault in ((running, True), (lambda x: running(x.astype(np.float32)), False)):
        answer = formula(total, *case.inputs.values()).astype(case.expected[0].dtype)
        assert judge(project, case, [answer]).is_fault == is_fault


@pytest.mark.parametrize(
    ("op", "is_fault"),
    [
        ("Sign", True),
        ("Ceil", True),
        ("Less", True),
        ("ArgMax", True),
        ("Transpose", True),
        ("Where", True),
        ("Relu", False),
    ],
)
def test_an_exact_op_may_read_a_subnormal_as_zero_only_if_its_result_is_as_small(project, op, is_fault):
    [case] = cases_named(project, op, "subnormal")
    answer = graph_of(project, case).fed({name: x * 0 for name, x in case.inputs.items() if x.dtype != bool}).run()
    ruling = judge(project, case, answer)
    assert (ruling.verdict, ruling.is_fault) == ("wrong", is_fault)


def test_an_op_that_rounds_may_read_a_subnormal_as_zero(project):
    node = helper.make_node("Log", ["x"], ["y"])
    case = FedGraph(project, [node], {"": 17}, {"x": np.float32([1e-40, 1])}, ["y"]).case()
    faults = [judge(project, case, [np.float32(y)]).is_fault for y in ([-np.inf, 0], [0, 0], [-np.inf, 1])]
    assert faults == [False, True, True]


def test_dropping_the_causal_mask_for_one_query_is_a_fault(project):
    [case] = cases_named(project, "Attention", "one-query-of-two-new-keys-causal-plain")
    [node] = (graph := graph_of(project, case)).nodes
    node.ClearField("attribute")
    assert judge(project, case, graph.run()).is_fault
