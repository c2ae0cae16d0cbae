"""Every rewrite gives the kernel's answer on each case of the suite that it accepts."""

import pytest

from workbench.adapt.soundness import cases_of, tried_on
from workbench.kit.registry import Rewrite
from workbench.oracle.loader import load_marked
from workbench.project.project import builtin_project

REWRITES = load_marked(builtin_project(), "rewrites", Rewrite)
#: A rewrite for any op is tried on these unlike ones.
SOME_OPS = ["Gather", "Concat", "Transpose", "Where", "Softmax", "TopK"]
PAIRS = [pytest.param(each, op, id=f"{op}-{each.name}") for each in REWRITES for op in each.ops]


@pytest.mark.parametrize(("rewrite", "op"), PAIRS)
def test_a_rewrite_is_right_wherever_it_applies(project, rewrite, op):
    tried = list(tried_on(project, rewrite, cases_of(project, op)))
    assert [f"{case.id}: {mistake}" for case, mistake in tried if mistake] == []
    assert tried


@pytest.mark.parametrize("rewrite", [each for each in REWRITES if not each.ops], ids=lambda each: each.name)
def test_a_rewrite_for_any_op_is_right_wherever_it_applies(project, rewrite):
    tried = [each for op in SOME_OPS for each in tried_on(project, rewrite, cases_of(project, op))]
    assert [f"{case.id}: {mistake}" for case, mistake in tried if mistake] == []
    assert tried
