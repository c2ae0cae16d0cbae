"""Which versions the deep samples run in, and what the long sums tell apart."""

import numpy as np
import pytest

from workbench.cases.deep import deep_recipes
from workbench.cases.generated import GeneratedSuite, deep_drafts, drafts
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
