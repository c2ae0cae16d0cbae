"""What the judge notes of each value on its way through a graph."""

from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest

from workbench.errors import WorkbenchError
from workbench.judge.judge import judge
from workbench.judge.provenance import Origin, Provenance
from workbench.kit import float32, int64
from workbench.oracle.interpreter import Step

X = float32([0.3, -1.7])
BRANCHES = "then_branch = t () => (float[2] o) {{ {0} }}, else_branch = e () => (float[2] o) {{ {0} }}"


@pytest.fixture
def follow(ask):
    return lambda body: Provenance(
        ask(body, x=X, matrix=X[None], n=int64([3, 1]), k=int64([1]), c=np.array(True)).graph, {}
    )


def test_origins_join_either_way():
    first = Origin(frozenset([1, 2]), frozenset("a"), (("tie", "one"),), any_rank=True)
    second = Origin(frozenset([3]), frozenset("b"), (("random", "two"),), is_unknown=True)
    both = Origin(frozenset([2, 3]), frozenset("ab"), first.doubts, any_rank=True, is_unknown=True)
    assert (first | second, second | first) == (both, replace(both, doubts=second.doubts))


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("y = Add(n, n)", 0),
        ("y = Exp(x)", 1),
        ("a = Exp(x) y = Concat<axis=0>(a, a)", 1),
        ("a = Exp(x) y = Exp(a)", 2),
        ("a = Exp(x) y = Shape(a)", 0),
        ("y = Cast<to=10>(x)", 1),
        ("y = Cast<to=1>(x)", 0),
        ("y = Cast<to=11>(x)", 0),
        ("y = Cast<to=5>(x)", 0),
        ("y = Cast<to=16>(x)", 1),
        ("y = Cast<to=17>(x)", 0),
        ("a = Cast<to=16>(x) y = Cast<to=10>(a)", 1),
        ("y = Cast<to=10>(n)", 0),
        ("a = Exp(x) y = Max(x, a)", 1),
        ("a = Exp(x) b = Tanh(x) y = Max(a, b)", 2),
        ("zero = Cast<to=2>(n) y = QuantizeLinear<axis=0>(x, x, zero)", 1),
        (f"a = Exp(x) y = If<{BRANCHES.format('o = Neg(a)')}>(c)", 1),
        (f"y = If<{BRANCHES.format('a = Exp(x) o = Exp(a)')}>(c)", 2),
        ("a = Cast<to=11>(x) y = CastLike(a, x)", 1),
        ("y = EyeLike<dtype=10>(matrix)", 0),
        ("y = ReduceSum(n)", 0),
        ("y = QuantizeLinear<axis=0>(x, x)", 1),
        (f"y = If<{BRANCHES.format('a = Exp(x) o = Neg(a)')}>(c)", 1),
        (f"a = If<{BRANCHES.format('o = Exp(x)')}>(c) y = Neg(x)", 0),
    ],
)
def test_the_steps_that_round_are_counted(follow, body, count):
    assert len(follow(body).origin("y").roundings) == count


def test_chance_is_traced_to_a_node_of_the_graph_itself(follow):
    inner = BRANCHES.format("[inner] o = RandomNormalLike(x)")
    found = follow(f"[dice] y1 = RandomNormalLike(x) [outer] y2 = If<{inner}>(c) y3 = Add(y1, y2) y4 = Size(y1)")
    doubts = [found.origin(name).doubts for name in ("y1", "y2", "y3", "y4")]
    assert doubts == [(("random", "dice"),), (("random", "outer"),), (("random", "dice"),), ()]
    assert (found.random_nodes, set(found.leeways)) == (["dice", "outer"], {"y1", "y2", "y3"})


@pytest.mark.parametrize(("op", "judged"), [("Neg", ["TopK"]), ("Exp", [])])
def test_a_kernels_own_judge_is_kept_only_for_exact_inputs(follow, op, judged):
    assert [step.node.op_type for step in follow(f"a = {op}(x) y1, y2 = TopK(a, k)").judged] == judged


def test_what_follows_a_node_without_a_kernel_is_unknown_and_keeps_its_roundings(ask):
    graph = ask("a = Exp(x) b = Abs(a) y1 = Neg(b) y2 = Neg(a)", x=X).graph
    graph.nodes[1].op_type = "Unheard"
    found = Provenance(replace(graph), {})
    assert found.origin("y1") == replace(found.origin("y2"), is_unknown=True) != found.origin("y2")


@pytest.mark.parametrize(
    ("tail", "error", "doubt"), [("y = Neg(a)", 1e-5, None), ("b = Mul(a, big) y = Sin(b)", 1e-2, "drift")]
)
def test_a_pass_names_drift_only_beyond_the_tolerance_of_one_node(ask, tail, error, doubt):
    question = ask(f"a = Exp(x) {tail}", x=X, big=float32(1000))
    ruling = question.ruling(question.expected[0] + float32(error))
    assert (ruling.verdict, ruling.doubt, bool(ruling.detail)) == ("pass", doubt, bool(doubt))


def test_an_empty_output_behind_chance_counts_as_compared(ask):
    assert ask("r = RandomNormalLike(x) y = Mul(r, x)", x=X[:0]).verdict(X[:0]) == "pass"


def test_a_backends_own_tolerance_overrules_a_kernels_own_judge(ask, project):
    question = ask('y = Upsample<mode="linear">(x, s)', 9, x=X, s=float32([2]))
    loose = replace(project, tolerance=(("float32", 1e-2, 0),))
    tries = (project, 1.005), (loose, 1.005), (loose, 1.05)
    found = [judge(each, question.case, [question.expected[0] * float32(n)]).verdict for each, n in tries]
    assert found == ["wrong", "pass", "wrong"]


@pytest.mark.parametrize("op", ["Mish", "Swish", "Log1p", "Expm1", "com.microsoft.QuickGelu"])
def test_a_disputed_nan_excuses_only_its_own_element_behind_an_elementwise_op(ask, op):
    x = float32([[np.nan, 1], [2, 3], [1, 0.5]])
    question = ask(f"m = ReduceMax<keepdims=0>(x, a) y = {op}(m)", 29, x=x, a=np.array([1]))
    right = question.expected[0][1:]
    assert question.verdict(float32([np.nan, 999, -999])) == "wrong"
    assert question.verdict(float32([999, *right])) == "disputed"


def test_a_dropout_that_draws_is_random_in_both_of_its_outputs(ask):
    found = Provenance(ask('[dice] y1, y2 = Dropout(x, "", yes)', x=X, yes=np.array(True)).graph, {})
    assert found.origin("y1").doubts == found.origin("y2").doubts == (("random", "dice"),)


def test_a_dispute_is_noted_only_for_the_outputs_that_it_is_about(ask):
    found = Provenance(ask("y1, y2 = Dropout(x)", 10, x=X).graph, {})
    assert [len(found.origin(name).disputes) for name in ("y1", "y2")] == [0, 1]


def test_every_output_of_a_node_that_fails_inside_is_unknown_and_keeps_what_went_before(ask):
    branch = "b () => (float[2] o, float[2] p) { o = Exp(x) p = Abs(o) }"
    graph = ask(f"y1, y2 = If<then_branch={branch}, else_branch={branch}>(c)", x=X, c=np.array(True)).graph
    graph.nodes[0].attribute[0].g.node[1].op_type = "Unheard"
    found = Provenance(replace(graph), {})
    assert found.outputs == [None, None]
    assert (found.origin("y2").is_unknown, len(found.origin("y2").roundings)) == (True, 1)


@pytest.mark.parametrize("error", [WorkbenchError("ours"), MemoryError()])
def test_a_failure_of_our_own_is_not_taken_for_a_lacking_kernel(ask, monkeypatch, error):
    graph = ask("y = Neg(x)", x=X).graph
    monkeypatch.setattr(Step, "run", Mock(side_effect=error))
    with pytest.raises(type(error)):
        Provenance(graph, {})
