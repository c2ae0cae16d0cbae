"""A kernel's own judge sees its node's outputs wherever the graph's outputs still show them."""

from dataclasses import replace

import numpy as np
import pytest
from onnx import helper

from workbench.graph.graph import FedGraph
from workbench.judge.judge import judge
from workbench.kit import float32, int64

X = float32([[3, 1, 4], [5, 9, 2]])

#: Nodes from {0}, of the shape [2, 3, 4], to {1}, each with what they do. No order of axes is its own inverse.
ROUTES = {
    "{1} = Identity({0})": lambda x: x,
    "{1} = Transpose({0})": np.transpose,
    "{1} = Transpose<perm=[1, 2, 0]>({0})": lambda x: x.transpose(1, 2, 0),
    "{1} = Transpose<perm=[-1, 0, 1]>({0})": lambda x: x.transpose(2, 0, 1),
    "{0}1 = Transpose<perm=[1, 0, 2]>({0}) {1} = Transpose<perm=[0, 2, 1]>({0}1)": lambda x: x.transpose(1, 2, 0),
    "{0}1 = Transpose<perm=[2, 0, 1]>({0}) {1} = Flatten({0}1)": lambda x: x.transpose(2, 0, 1).reshape(4, 6),
    "{0}1 = Reshape({0}, shape) {1} = Transpose({0}1)": lambda x: x.reshape(3, 8).T,
    "{0}1 = Unsqueeze({0}, one) {1} = Squeeze({0}1, one)": lambda x: x,
}


@pytest.mark.parametrize(("first", "second"), list(zip(ROUTES, reversed(ROUTES), strict=True)))
def test_an_unsorted_top_k_is_judged_through_nodes_that_only_rearrange(ask, first, second):
    x = np.random.default_rng(0).permutation(36).reshape(2, 3, 6).astype(np.float32)
    body = f"v, i = TopK<sorted=0>(x, k) {first.format('v', 'y1')} {second.format('i', 'y2')}"
    question = ask(body, x=x, k=int64([4]), shape=int64([3, 8]), one=int64([1]))
    indices = np.argsort(-x).astype(np.int64)[..., [2, 0, 3, 1]]
    values = ROUTES[first](np.take_along_axis(x, indices, -1))
    ruling = question.ruling(values, ROUTES[second](indices))
    assert (ruling.verdict, ruling.doubt, ruling.uncompared) == ("pass", "tie", {})
    assert question.verdict(values, ROUTES[second](indices[..., ::-1])) == "wrong"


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


@pytest.mark.parametrize("tail", ["Gather(r, first)", "Tile(r, twice)", "Neg(r)"])
def test_a_judge_does_not_see_through_nodes_that_drop_repeat_or_change_elements(ask, tail):
    question = ask(f"r = RandomUniformLike(x) y = {tail}", x=X, first=int64([0]), twice=int64([2, 1]))
    assert question.verdict(question.expected[0] + 5) == "untestable"


@pytest.mark.parametrize(("domain", "verdict"), [("ai.onnx", "wrong"), ("unheard", "untestable")])
def test_a_judge_sees_only_through_the_standards_own_identity(ask, project, domain, verdict):
    case = ask("r = RandomUniformLike(x) y = Identity(r)", x=X).case
    case.model.graph.node[1].domain = domain
    assert judge(project, case, [X + 5]).verdict == verdict


def test_every_judge_in_a_graph_is_asked_and_answers_only_for_its_own_outputs(ask):
    body = "r = RandomUniformLike(x) y1 = RandomUniformLike(x) y2 = RandomUniformLike<low=5.0, high=6.0>(x) y3 = Neg(x)"
    question, low = ask(body, x=X), X / 10
    answers = [(low, low + 5, -X), (low + 5, low + 5, -X), (low, low, -X), (low, low + 5, X)]
    assert [question.verdict(*answer) for answer in answers] == ["pass", "wrong", "wrong", "wrong"]


def test_a_judge_is_still_asked_when_another_nodes_output_is_read_otherwise(ask):
    question = ask("y1, y2 = TopK(x, k) y3 = RandomUniformLike(z)", x=float32([np.nan, 1]), k=int64([1]), z=X)
    assert [question.verdict(float32([1]), int64([1]), X / n) for n in (10, 1)] == ["disputed", "wrong"]


def test_only_what_a_project_states_overrules_a_judge(ask, project):
    strict = replace(project, tolerance=(("float32", 1e-9, 0),))
    assert ask("y = Expm1(x)", 29, strict, x=float32([1e-6, 1])).verdict(float32([0, np.e - 1])) == "wrong"


def test_a_backends_own_tolerance_overrules_a_judge_only_if_every_output_is_within_it(project):
    loose, settings = replace(project, tolerance=(("float32", 1e-2, 0),)), {"rho": [0.0], "classlabels_ints": [4, 7, 9]}
    node = helper.make_node("SVMClassifier", "x", "ab", domain="ai.onnx.ml", coefficients=[1.0, 2.0, 3.0], **settings)
    case = FedGraph(loose, [node], {"ai.onnx.ml": 1}, {"x": float32([[1.1]])}, ["a", "b"]).case()
    label, scores = case.expected
    answers = [label, scores * float32(1.005)], [label, scores * 2], [label - 2, scores]
    assert [judge(loose, case, answer).verdict for answer in answers] == ["pass", "wrong", "wrong"]


def test_of_two_outputs_that_show_one_value_both_are_judged_and_must_agree(ask):
    question = ask("r = RandomUniformLike(x) y1 = Transpose(r) y2 = Identity(r)", x=X)
    answers = (X.T / 10, X / 10), (X.T, X / 10), (X.T / 10, X), (X.T / 10, X / 11)
    assert [question.verdict(*answer) for answer in answers] == ["pass", "wrong", "wrong", "wrong"]
