"""Every rewrite gives the kernel's answer on each case of the suite that it accepts.

All the cases take some minutes, so without WORKBENCH_TEST_SLOW=1 each rewrite gets a fixed selection of them.
"""

import os
from functools import cache, lru_cache
from itertools import islice
from zlib import crc32

import pytest

from workbench.adapt.soundness import cases_of, tried_on
from workbench.cases.generated import provable
from workbench.graph.load import graph_of
from workbench.graph.observed import Observed
from workbench.graph.rewriting import rewritten
from workbench.kit import rewrite
from workbench.kit.registry import Rewrite
from workbench.oracle.loader import load_marked
from workbench.project.project import builtin_project
from workbench.project.schema import op_name

PROJECT = builtin_project()
REWRITES = load_marked(PROJECT, "rewrites", Rewrite)
MOST_CASES = None if os.environ.get("WORKBENCH_TEST_SLOW") else 10
#: A rewrite for any op is tried on these unlike ones.
SOME_OPS = ("Gather", "Concat", "Transpose", "Where", "Softmax", "TopK", "Shape", "Range")
PAIRS = [pytest.param(each, (op,), id=f"{op}-{each.name}") for each in REWRITES for op in each.ops]
PAIRS += [pytest.param(each, SOME_OPS, id=f"any-{each.name}") for each in REWRITES if not each.ops]


@lru_cache(maxsize=8)
def shuffled_cases(ops):
    return sorted((case for op in ops for case in cases_of(PROJECT, op)), key=lambda case: crc32(case.id.encode()))


@pytest.mark.parametrize(("rewrite", "ops"), PAIRS)
def test_a_rewrite_is_right_wherever_it_applies(rewrite, ops):
    tried = list(islice(tried_on(PROJECT, rewrite, shuffled_cases(ops)), MOST_CASES))
    assert [f"{case.id}: {mistake}" for case, mistake in tried if mistake] == []
    assert tried


def test_a_wrong_rewrite_is_caught_even_if_it_claims_to_define_its_op():
    [wrong] = rewrite("com.microsoft.Gelu", defines=True)(lambda g, x: g.Relu(x))._marks
    assert any(mistake for _, mistake in tried_on(PROJECT, wrong, shuffled_cases(wrong.ops)))


@cache
def is_written_with_other_ops(op):
    for case in (case for case in shuffled_cases((op,))[:30] if len(case.model.graph.node) == 1):
        graph = graph_of(PROJECT, case)
        (observed := Observed(set(graph.constants))).run(graph, [{}])
        for each in (each for each in REWRITES if op in each.ops):
            found = rewritten(graph, observed, graph.nodes[0], each, max(graph.opsets[""], 17))
            if found and found.nodes and op not in {op_name(node.domain, node.op_type) for node in found.nodes}:
                return True
    return False


def test_most_ops_can_be_written_with_other_ops():
    assert (count := sum(map(is_written_with_other_ops, {op for each in REWRITES for op in each.ops}))) >= 180, count


def test_every_op_of_onnxruntime_can_be_written_with_standard_ops():
    ops = ["SimplifiedLayerNormalization", *(op for op in provable(PROJECT) if op.startswith("com.microsoft."))]
    assert [op for op in ops if not is_written_with_other_ops(op)] == []


def test_every_rewrite_has_a_summary():
    assert [each.name for each in REWRITES if not each.summary.endswith(".")] == []
