"""The bounds that a standalone script judges by hold all that the judge accepts, and little else."""

from dataclasses import replace

import numpy as np
import pytest
from numpy import inf
from numpy.testing import assert_allclose

from workbench.cases.generated import GeneratedSuite
from workbench.judge.envelope import envelopes
from workbench.kit import float32, int64

X = float32([0.3, -1.7])


@pytest.mark.parametrize(
    ("body", "bounds"),
    [
        ("y = Neg(x)", [[0, 0]]),
        ("y = Tanh(x)", [1e-4 * np.tanh(np.abs(X)) + 1e-5]),
        ("a = Tanh(x) y = SequenceConstruct(x, a)", [[2e-4, 2e-4 * 1.7], [1.3e-4, 2e-4]]),
        ("r = RandomNormalLike(x) y = Concat<axis=0>(r, x)", [[inf, inf, 0, 0]]),
        ("r = RandomNormalLike(x) y = NonZero(r)", None),
        ("m, i = MaxPool<kernel_shape=[3], strides=[3]>(tied) y = Neg(i)", [[[[inf, 0]]]]),
    ],
)
def test_each_element_gets_its_own_bound(ask, project, body, bounds):
    [found] = envelopes(project, ask(body, x=X, tied=float32([[[7, 0, 7, 1, 2, 3]]])).case)
    assert (found is None) == (bounds is None)
    for actual, expected in zip(found or (), bounds or (), strict=True):
        assert_allclose(actual, expected, rtol=0.05)


def test_a_stated_tolerance_widens_arithmetic_only(ask, project):
    case = replace(ask("y1 = Add(x, x) y2 = Neg(x)", x=X).case, stated_tolerance=(0.1, 0.01))
    assert_allclose(envelopes(project, case), [[[0.07, 0.35]], [[0, 0]]], rtol=1e-5)


def test_expected_values_from_elsewhere_are_the_centre(ask, project):
    case = replace(ask("y = Neg(x)", x=X).case, expected=[X])
    assert_allclose(envelopes(project, case), [[[0, 0]]])


def test_a_node_without_a_kernel_gets_the_widest_tolerance_unless_it_is_random(ask, project):
    case = ask("y1 = Abs(x) y2 = RandomNormalLike(x)", x=X).case
    for node in case.model.graph.node:
        node.domain = "unheard"
    assert_allclose(envelopes(project, case), [[[2e-4, 3.4e-4]], [[inf, inf]]], rtol=1e-5)


def test_nothing_bounds_a_sample_that_is_marked_as_disputed_or_a_shape_that_rounding_decides(ask, project):
    assert envelopes(project, replace(ask("y = Neg(x)", x=X).case, dispute="Who knows?")) == [None]
    body = "a = Mul(n, ten) b = Cast<to=7>(a) y1 = ConstantOfShape(b) y2 = Neg(k)"
    found = envelopes(project, ask(body, n=float32([0.7000001]), ten=float32(10), k=int64(1)).case)
    assert found == [None, [0]]


def test_a_stated_tolerance_counts_beside_the_one_for_sequences(ask, project):
    case = replace(ask("a = Add(x, x) y = SequenceConstruct(a)", x=X).case, stated_tolerance=(0.1, 0.01))
    assert_allclose(envelopes(project, case), [[[0.07, 0.35]]], rtol=1e-5)


def test_a_chain_gets_the_bound_of_its_trials_and_a_wrong_answer_lies_outside_it(ask, project):
    question = ask("a = Add(x, big) y = Sub(a, big)", x=X, big=float32(1000.1))
    [[bounds]], [y] = envelopes(project, question.case), question.expected
    assert [question.verdict(y + (bounds * n).astype(np.float32)) for n in (0.5, 1.1)] == ["pass", "wrong"]


def test_texts_nan_and_infinities_are_bound_by_whether_they_are_open(ask, project):
    question = ask(
        "y1 = Relu(v) y2 = Trilu(t) y3 = Exp(v)", v=float32([np.nan, inf]), t=np.array([["a"], ["b"]], object)
    )
    relu, trilu, _ = envelopes(project, question.case)
    assert (relu[0].tolist(), trilu[0].tolist()) == ([inf, 0], [[0], [inf]])


def test_integers_without_a_kernel_are_exact(ask, project):
    case = ask("y = Abs(n)", n=int64([10**6])).case
    case.model.graph.node[0].domain = "unheard"
    assert envelopes(project, case) == [[0]]


def test_every_output_of_a_disputed_sample_is_open_and_so_is_one_of_any_rank_or_of_two_shapes(ask, project):
    assert envelopes(project, replace(ask("y1 = Neg(x) y2 = Abs(x)", x=X).case, dispute="Who knows?")) == [None] * 2
    assert envelopes(project, ask("y = Squeeze(x, none)", x=X[None], none=int64([])).case) == [None]
    assert envelopes(project, next(GeneratedSuite(project).cases("CastMap-1", bool))) == [None]


def test_an_infinity_gets_no_slack_and_integers_that_differ_get_some(ask, project):
    case = replace(ask("y = Exp(x)", x=float32([inf])).case, stated_tolerance=(0.1, 0.1))
    assert envelopes(project, case) == [[0]]
    [[bounds]] = envelopes(project, ask("a = ReduceMean(n) y = Add(a, big)", n=int64([0, 1]), big=int64(2**60)).case)
    assert bounds >= 1


@pytest.mark.parametrize("op", ["Exp", "Unheard"])
def test_a_backends_own_tolerance_widens_the_bounds_with_or_without_a_kernel(ask, project, op):
    case = ask("y = Exp(x)", x=X).case
    case.model.graph.node[0].op_type = op
    loose = replace(project, tolerance=(("float32", 0.1, 0.01),))
    assert_allclose(envelopes(loose, case), [[0.1 * np.exp(X) + 0.01]], rtol=1e-5)


def test_the_bound_without_a_kernel_follows_the_size_of_the_inputs(ask, project):
    case = ask("y = Sub(x, x)", x=X / 10).case
    case.model.graph.node[0].op_type = "Unheard"
    assert_allclose(envelopes(project, case), [[[0.17e-4] * 2]], rtol=1e-5)


def test_a_node_that_rounds_alone_is_bound_by_its_own_tolerance(ask, project):
    assert_allclose(envelopes(project, ask("y = Mul(x, x)", x=X).case), [[X * X * 2**-21]], rtol=0.25)
