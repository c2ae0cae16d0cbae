"""Rounding may tip a quantization step, an index or a shape, but only near a tie."""

from itertools import permutations

import numpy as np
import pytest

from workbench.judge.rounding import runs_only_as_we_round
from workbench.kit import float32, int64


@pytest.mark.parametrize(
    ("steps", "scale", "answer", "verdict"),
    [
        (2.5, 0.013, 2, "pass"),
        (2.5, 0.013, 3, "pass"),
        (2.5, 0.013, 4, "wrong"),
        (2.49, 0.013, 3, "wrong"),
        (2.5, 2, 3, "wrong"),
    ],
)
def test_a_quantization_step_may_tip_only_near_a_tie_that_rounding_can_move(ask, steps, scale, answer, verdict):
    question = ask("y = QuantizeLinear(x, scale)", x=float32([steps]) * float32(scale), scale=float32(scale))
    assert question.verdict(np.uint8([answer])) == verdict


def quantized_layers(ask, count):
    layer = "d{0} = DequantizeLinear(q{0}, s, z) m{0} = MatMul(d{0}, w) q{1} = QuantizeLinear(m{0}, s, z)"
    body = " ".join(layer.format(i, i + 1) for i in range(count)) + f" y = DequantizeLinear(q{count}, s, z)"
    random = np.random.default_rng(1)
    q, w = random.integers(0, 256, (64, 32), np.uint8), random.normal(0, 32**-0.5, (32, 32)).astype(np.float32)
    return ask(body, q0=q, w=w, s=float32(0.013), z=np.uint8(128))


def test_a_fused_quantized_layer_may_not_be_a_step_off_far_from_a_tie(ask):
    question = quantized_layers(ask, 1)
    [y], step = question.expected, float32(0.013)
    exact = question.graph.giving(["m0"]).run()[0] / step
    inside = np.abs(exact) < 120
    distance = np.where(inside, np.abs(exact % 1 - 0.5), 0.25)
    near, far = (np.arange(y.size).reshape(y.shape) == pick(distance) for pick in (np.argmin, np.argmax))
    assert question.verdict(y + near * step * np.sign(exact - np.rint(exact))) == "pass"
    assert question.verdict(y - far * step) == "wrong"
    assert question.verdict(y - step) == "wrong"


def test_steps_that_tipped_early_may_spread_through_a_deep_quantized_graph(ask):
    question = quantized_layers(ask, 4)

    def erring(step):
        outputs = step.run()
        return [outputs[0] * float32(1.00003)] if step.node.op_type == "MatMul" else outputs

    [y] = question.graph.run(erring)
    assert np.count_nonzero(y != question.expected[0]) > 20
    assert question.verdict(y) == "pass"
    assert question.verdict(y - float32(10 * 0.013)) == "wrong"


def test_an_index_may_differ_only_between_values_that_rounding_can_swap(ask):
    question = ask("a = Exp(x) y = ArgMax<keepdims=0>(a)", x=float32([0.3, 0.3000001, 0.2]))
    assert [question.verdict(int64(index)) for index in range(3)] == ["pass", "pass", "wrong"]


def test_whole_numbers_computed_in_floats_decide_shapes_exactly(ask):
    question = ask("a = Mul(n, two) b = Cast<to=7>(a) y = ConstantOfShape(b)", n=float32([3]), two=float32(2))
    assert question.verdict(np.zeros(5, np.float32)) == "wrong"
    question = ask("a = Mul(n, ten) b = Cast<to=7>(a) y = ConstantOfShape(b)", n=float32([0.7000001]), ten=float32(10))
    assert [question.verdict(np.zeros(n, np.float32)) for n in (5, 6, 7)] == ["wrong", "pass", "pass"]
    assert question.verdict(np.ones(6, np.float32)) == "wrong"


@pytest.mark.parametrize(
    ("node", "x"),
    [("a = Tanh(x)", 9.25), ("a = Sigmoid(x)", 40), ("b, c, a = LayerNormalization<epsilon=1e-6>(x, x)", 1)],
)
def test_a_whole_number_that_a_function_only_rounds_to_may_tip(ask, node, x):
    question = ask(f"{node} y = Cast<to=7>(a)", x=float32([[x]]))
    assert [question.verdict(question.expected[0] - by) for by in (1, 2)] == ["pass", "wrong"]


def test_a_whole_number_that_arithmetic_gives_does_not_tip(ask):
    question = ask("a = Mul(x, x) b = Sqrt(a) y = Cast<to=7>(b)", x=float32([3]))
    assert question.verdict(int64([2])) == "wrong"


def test_a_trial_that_leaves_the_valid_values_is_passed_over(ask):
    body = "a = Mul(n, ten) i = Cast<to=7>(a) y = Gather(x, i)"
    question = ask(body, n=float32([0.2999999]), ten=float32(10), x=float32([4, 5, 6]))
    assert [question.verdict(float32([y])) for y in (4, 5)] == ["wrong", "wrong"]


@pytest.mark.parametrize(("side", "other_step"), [(-1, 101), (1, 100)])
def test_a_value_and_its_scale_may_err_against_each_other(ask, side, other_step):
    """Each may be 2 ** -21 off, so that a step tips from twice as far."""
    scale = float32(1.274)
    near, far = (float32([100.5 * float(scale) * (1 + side * n * 2**-21)]) for n in (1.6, 2.4))
    found = [ask("y = QuantizeLinear(x, s)", x=x, s=scale).verdict(np.uint8([other_step])) for x in (near, far)]
    assert found == ["pass", "wrong"]


def test_an_answer_may_have_an_outlier_where_no_trial_had_one_if_the_trials_have_theirs(ask):
    """The largest of many equal values is another in each trial."""
    body = "a = Exp(x) b = Add(a, a) y = Hardmax(b)"
    question = ask(body, x=np.full(200, 0.3, np.float32))
    assert question.verdict(np.eye(200, dtype=np.float32)[77]) == "pass"
    assert question.verdict(np.ones(200, np.float32)) == "wrong"


def test_the_values_in_a_shape_that_tipped_may_round_too(ask):
    body = "a = Mul(n, ten) b = Cast<to=7>(a) e = Exp(n) y = Expand(e, b)"
    question = ask(body, n=float32([0.7000001]), ten=float32(10))
    answers = [question.expected[0][:6] * float32(n) for n in (1.00005, 1.01)]
    assert list(map(question.verdict, answers)) == ["pass", "wrong"]


def test_positions_of_values_that_tie_within_rounding_may_come_in_any_order(ask):
    x = float32([*np.linspace(-9, -5.5, 13), 2, 1])
    question = ask('g = Gelu<approximate="tanh">(x) v, y = TopK(g, k)', 20, x=x, k=int64([15]))
    random = np.random.default_rng(0)
    assert {question.verdict(int64([13, 14, *random.permutation(13)])) for _ in range(20)} == {"pass"}
    assert question.verdict(int64([14, 13, *range(13)])) == "wrong"
    assert question.verdict(int64([13, 14, 14, *range(12)])) == "wrong"


def test_a_count_that_rounding_decides_is_not_judged_within_what_rounding_can_give(ask):
    x = float32([*permutations([0.1, 0.3, 0.7]), (0.9, 0.9, 0.9)]).T
    question = ask("s = ReduceSum(x, axes) y = Unique(s)", x=x, axes=int64([0]))
    [(tied, other)] = question.expected
    assert question.verdict(float32([np.nextafter(tied, 0), tied, other])) == "untestable"
    assert question.verdict(float32([np.nextafter(tied, 0), other])) == "pass"
    assert question.verdict(float32([tied * 1.01, other])) == "wrong"
    assert question.verdict(float32([tied])) == "wrong"
    assert question.verdict(np.full(8, tied)) == "wrong"


@pytest.mark.parametrize(("answer", "verdict"), [(3e8, "pass"), (-3e8, "pass"), (5, "wrong"), (np.nan, "wrong")])
def test_a_quotient_by_a_sum_that_cancels_may_be_any_large_number(ask, answer, verdict):
    question = ask("m = ReduceMean(x) y = Div(one, m)", x=float32([0.3, 0.7, -0.3, -0.7]), one=float32([1]))
    assert question.verdict(float32([answer])) == verdict


@pytest.mark.parametrize("step", [1, -1])
def test_a_long_sum_may_be_added_an_axis_at_a_time_and_from_either_end(ask, step):
    x = np.tile(float32([1.1108097, -1.0498351, 1.2971141, -1.3570887]), (8192, 1))
    question = ask("y = ReduceSum<keepdims=0>(x)", x=x)
    assert question.verdict(np.cumsum(np.cumsum(x[::step], 0)[-1, ::step])[-1]) == "disputed"
    assert question.verdict(question.expected[0] + x[0, 0] * 4) == "wrong"


def test_values_that_differ_only_in_their_last_bits_may_count_as_one(ask):
    question = ask("s = Sigmoid(x) y = Unique(s)", x=float32([9, 9.002, 9.004, 0.3, 1.1]))
    [y] = question.expected
    assert [question.verdict(y[:count]) for count in (5, 4, 2)] == ["pass", "untestable", "wrong"]
    question = ask("s = Sigmoid(x) u, i, y = Unique(s)", x=float32([9, 9.0001, 0.3, 1.1]))
    assert [question.verdict(int64(y)) for y in ([2, 2, 0, 1], [2, 3, 1, 0])] == ["pass", "wrong"]


def test_an_output_may_round_although_every_trial_leaves_a_domain(ask):
    x = float32([*np.linspace(1.569, 1.572, 40), *np.linspace(-1.572, -1.569, 30)])
    question = ask("s = Sin(x) a = Asin(s) y = ReduceSum(a)", x=x)
    assert [question.verdict(question.expected[0] * float32(by)) for by in (1.000001, 1.01)] == ["pass", "wrong"]


@pytest.mark.parametrize(("second", "is_fragile"), [(9.002, True), (2, False)])
def test_a_graph_may_be_valid_only_as_our_kernels_round(ask, second, is_fragile):
    question = ask("s = Sigmoid(x) u = Unique(s) y = Add(u, x)", x=float32([9, second, 0.3, 1.1]))
    assert runs_only_as_we_round(question.graph) == is_fragile
