"""Randomness and ties reach only the outputs, and the elements, that depend on them."""

from dataclasses import replace

import numpy as np
import pytest

from workbench.judge.judge import judge
from workbench.kit import float32, int64

X = float32([[3, 1, 4], [5, 9, 2]])


@pytest.mark.parametrize(
    ("tail", "carry"),
    [
        ("y1 = Identity(v) y2 = Identity(i)", lambda x: x),
        ("t = Transpose(v) y1 = Identity(t) y2 = Transpose<perm=[1, 0]>(i)", np.transpose),
        ("y1 = Flatten<axis=0>(v) y2 = Flatten<axis=0>(i)", lambda x: x.reshape(1, -1)),
        (
            "a = Unsqueeze(v, k) b = Unsqueeze(i, k) y1 = Transpose<perm=[1,2,0]>(a) y2 = Transpose<perm=[1,2,0]>(b)",
            lambda x: x[:, :, None].transpose(1, 2, 0),
        ),
    ],
)
def test_an_unsorted_top_k_is_judged_through_nodes_that_only_rearrange(ask, tail, carry):
    question = ask(f"v, i = TopK<sorted=0>(x, k) {tail}", x=X, k=int64([2]))
    values, indices = float32([[3, 4], [5, 9]]), int64([[0, 2], [0, 1]])
    ruling = question.ruling(carry(values), carry(indices))
    assert (ruling.verdict, ruling.doubt, ruling.uncompared) == ("pass", "tie", {})
    assert question.verdict(carry(values), carry(indices[:, ::-1])) == "wrong"


def test_a_sorted_top_k_is_compared_behind_any_node(ask):
    question = ask("v, i = TopK(x, k) y = Neg(v)", x=X, k=int64([2]))
    assert question.verdict(question.expected[0][:, ::-1]) == "wrong"


def test_a_judge_is_not_asked_about_inputs_that_the_backend_rounded_its_own_way(ask):
    question = ask("e = Exp(x) y1, y2 = TopK(e, k)", x=X, k=int64([2]))
    values, indices = question.expected
    assert question.verdict(values * float32(1.00001), indices) == "pass"
    assert question.verdict(values * float32(1.001), indices) == "wrong"


def test_a_random_node_is_held_to_its_distribution_behind_an_identity(ask):
    question = ask("r = RandomUniform<shape=[500]>() y = Identity(r)")
    sound = np.random.default_rng(5).random(500, np.float32)
    assert (question.verdict(sound), question.ruling(sound).doubt) == ("pass", "random")
    assert question.verdict(sound / 2) == "wrong"


def test_a_random_node_excuses_only_the_outputs_that_depend_on_it(ask):
    question = ask("[dice] r = RandomNormalLike(x) y1 = Mul(r, x) y2 = Neg(x) y3 = Shape(r)", x=X)
    ruling = question.ruling(X, -X, int64([2, 3]))
    assert (ruling.verdict, ruling.uncompared) == ("pass", {"y1": "dice"})
    assert question.verdict(X, X, int64([2, 3])) == "wrong"
    assert question.verdict(X, -X, int64([3, 2])) == "wrong"
    assert question.verdict(X.T, -X, int64([2, 3])) == "wrong"


def test_a_random_node_excuses_only_the_elements_that_depend_on_it(ask):
    question = ask("r = RandomNormalLike(x) c = Concat<axis=0>(r, x) y = Neg(c)", x=X)
    assert question.verdict(np.concatenate([X * 7, -X])) == "pass"
    assert question.verdict(np.concatenate([X * 7, X])) == "wrong"


def test_an_answer_of_which_no_value_was_judged_is_no_pass(ask):
    ruling = ask("[dice] r = RandomNormalLike(x) y = Mul(r, x)", x=X).ruling(X)
    assert (ruling.verdict, ruling.doubt) == ("untestable", "random")
    assert ruling.detail.endswith("they all depend on dice")


def test_a_shape_that_comes_by_chance_is_not_held_against_a_backend(ask):
    question = ask("b = Bernoulli(p) y1 = NonZero(b) y2 = Neg(p)", p=np.full(40, 0.5, np.float32))
    assert question.verdict(int64([[0]]), question.expected[1]) == "pass"
    assert question.verdict(float32([[0]]), question.expected[1]) == "wrong"


def test_chance_inside_a_subgraph_reaches_its_outputs(ask):
    branch = "b () => (float[2, 3] o) { o = RandomNormalLike(x) }"
    question = ask(f"y1 = If<then_branch={branch}, else_branch={branch}>(c) y2 = Neg(x)", x=X, c=np.array(True))
    assert [question.verdict(X, -X), question.verdict(X, X)] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("opset", "dropout", "draws"),
    [
        (13, "kept = Dropout(x, half, yes)", True),
        (13, 'kept = Dropout(x, "", yes)', True),
        (13, "computed = Not(no) kept = Dropout(x, half, computed)", True),
        (6, "kept = Dropout(x)", True),
        (13, "kept = Dropout(x, half, no)", False),
        (13, "kept = Dropout(x, zero, yes)", False),
        (13, "kept = Dropout(x, half)", False),
        (10, "kept = Dropout <ratio = 0.5> (x)", False),
        (6, "kept = Dropout <is_test = 1> (x)", False),
    ],
)
def test_the_values_after_a_dropout_are_compared_unless_it_draws_a_mask(ask, opset, dropout, draws):
    settings = {"half": float32(0.5), "zero": float32(0), "yes": np.array(True), "no": np.array(False)}
    question = ask(f"{dropout} y = Relu(kept)", opset, x=X, **settings)
    assert question.verdict(X * 3) == ("untestable" if draws else "wrong")


def test_only_the_tied_windows_of_a_max_pool_may_name_another_cell(ask):
    question = ask("m, i = MaxPool<kernel_shape=[2], strides=[2]>(x) y = Neg(i)", x=float32([[[7, 7, 1, 2]]]))
    assert [question.verdict(int64([[pair]])) for pair in ([-1, -3], [0, -2])] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("tail", "carry"),
    [("Transpose(c)", np.transpose), ("Gather(c, k)", lambda c: c[[3, 0]]), ("Max(c, c)", lambda c: c)],
)
def test_chance_follows_its_elements_through_nodes_that_move_them(ask, tail, carry):
    question = ask(f"r = RandomNormalLike(x) c = Concat<axis=0>(x, r) y = {tail}", x=X, k=int64([3, 0]))
    assert question.verdict(carry(np.concatenate([X, X * 7]))) == "pass"
    assert question.verdict(carry(np.concatenate([X * 7, X]))) == "wrong"


def test_a_setting_that_comes_by_chance_leaves_the_shape_open(ask):
    body = "b = Bernoulli<dtype=7>(p) y1 = ConstantOfShape(b) y2 = Shape(y1) y3 = Neg(p)"
    question = ask(body, p=float32([0.5]))
    for size in (0, 1):
        assert question.verdict(np.zeros(size, np.float32), int64([size]), float32([-0.5])) == "pass"


def test_a_judge_that_cannot_see_a_required_output_is_not_asked(ask):
    question = ask("y, i = TopK<sorted=0>(x, k)", x=X, k=int64([2]))
    assert question.verdict(question.expected[0][:, ::-1]) in ("pass", "untestable")


def test_a_kernels_own_judge_has_no_say_under_another_reading(ask):
    question = ask("y1, y2 = TopK(x, k)", x=float32([[np.nan, 1, 2], [3, 4, 5]]), k=int64([1]))
    assert question.verdict(float32([[1], [5]]), int64([[1], [2]])) == "disputed"
    assert question.verdict(float32([[1], [4]]), int64([[1], [1]])) == "wrong"


def test_a_judge_that_looks_at_bits_does_so_behind_an_identity_too(ask):
    question = ask("a = BitCast<to=1>(n) y = Identity(a)", 26, n=np.int32([0]))
    assert [question.verdict(float32([zero])) for zero in (0.0, -0.0)] == ["pass", "wrong"]


def test_a_pass_by_a_kernels_own_judge_names_a_tie_only_if_the_answer_is_another(ask):
    question = ask("y1, y2 = MaxPool<kernel_shape=[2]>(x)", x=float32([[[7, 7]]]))
    assert [question.ruling(float32([[[7]]]), int64([[[n]]])).doubt for n in (0, 1)] == [None, "tie"]
    question = ask("y = Expm1(x)", 29, x=X)
    assert question.ruling(question.expected[0] * float32(1.00001)).doubt is None


def test_a_judge_sees_a_scalar_and_needs_no_optional_output(ask, project):
    question = ask("a = RandomUniformLike(x) y = Transpose(a)", x=float32(0))
    assert [judge(project, question.case, [np.float32(y)]).verdict for y in (0.5, 2)] == ["pass", "wrong"]
    question = ask("y, mask = Dropout(x, half, yes)", x=X, half=float32(0.5), yes=np.array(True))
    assert [question.verdict(X * n) for n in (2, 3)] == ["pass", "wrong"]


def test_a_judge_does_not_see_through_a_reshape_whose_shape_comes_by_chance(ask):
    body = "r = RandomUniformLike(x) axis = Bernoulli<dtype=7>(p) y = Unsqueeze(r, axis)"
    question = ask(body, x=X, p=float32([0.5]))
    assert question.verdict(question.expected[0] + 5) == "untestable"


def test_chance_in_two_operands_frees_the_elements_of_both(ask):
    body = "r = RandomNormalLike(x) a = Concat<axis=0>(r, x, x) b = Concat<axis=0>(x, r, x) y = Max(a, b)"
    question = ask(body, x=float32([1]))
    assert [question.verdict(float32(y)) for y in ([9, 9, 1], [9, 9, 9])] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("tail", "opset", "answer", "verdict"),
    [
        ("Clip(x, r)", 18, X[:1], "wrong"),  # a setting, but of an op that keeps its shape
        ("Add<broadcast=1, axis=0>(x, c)", 6, X + 7, "untestable"),
        ("SequenceConstruct(r, x)", 18, [X[0, 0, ...], X], "untestable"),
        ("Identity(s)", 18, [float32([9])], "untestable"),
        ("Identity(s)", 18, [], "wrong"),
    ],
)
def test_where_elements_cannot_be_followed_only_the_shape_is_checked(ask, tail, opset, answer, verdict):
    head = "r = RandomNormalLike(one) v = RandomNormalLike(row) c = Concat<axis=0>(v, row) s = SequenceConstruct(v)"
    question = ask(
        f"{head if opset > 6 else head.partition(' s =')[0]} y = {tail}", opset, x=X, one=float32(0), row=float32([1])
    )
    assert question.verdict(answer) == verdict


def test_an_input_that_is_also_an_output_does_not_hinder_a_judge(ask, project):
    question = ask("r = RandomUniformLike(x) y1 = Identity(r) y2 = Identity(x)", x=X)
    assert [question.verdict(X / n, X) for n in (10, 1)] == ["pass", "wrong"]


def test_a_judge_is_not_shown_an_output_of_the_wrong_shape(ask):
    ruling = ask("y = Expm1(x)", 29, x=X).ruling(X.T)
    assert (ruling.verdict, ruling.difference) == ("wrong", "shape")


def test_a_backends_own_tolerance_does_not_overrule_the_judge_of_an_exact_node(ask, project):
    loose = replace(project, tolerance=(("float32", 1e-2, 0),))
    question = ask("y = MaxPool<kernel_shape=[2]>(x)", project=loose, x=X[None])
    assert question.verdict(question.expected[0] * float32(1.001)) == "wrong"


def test_an_attribute_of_an_elementwise_op_does_not_hide_its_elements(ask):
    question = ask("r = RandomNormalLike(x) c = Concat<axis=0>(r, x) y = Cast<to=11>(c)", x=float32([1]))
    assert [question.verdict(np.float64(y)) for y in ([9, 1], [9, 9])] == ["pass", "wrong"]


def test_a_tie_is_named_only_for_an_output_that_takes_it(ask):
    question = ask("y1, y2 = MaxPool<kernel_shape=[2]>(x) a = Exp(x) y3 = Neg(a)", x=float32([[[7, 7]]]))
    assert question.ruling(*question.expected[:2], question.expected[2] * float32(1.00001)).doubt is None
