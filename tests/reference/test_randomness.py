import ml_dtypes
import numpy as np
import pytest

from reference.randomness import (
    judge_bernoulli,
    judge_dropout,
    judge_multinomial,
    judge_normal,
    judge_uniform,
    random_uniform,
)
from tests.reference.nodes import node, op_of

NORMAL = np.random.RandomState(1).normal(size=(48, 96))
UNIFORM, OTHER = np.random.RandomState(2).uniform(size=(2, 48, 96))


@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("rows", [0, 1, 48])
def test_sound_generators_pass_in_any_precision(dtype, rows):
    assert judge_normal([(100 + 2 * NORMAL[:rows]).astype(dtype)], mean=100, scale=2) is None
    assert judge_uniform([(100 + 2 * UNIFORM[:rows]).astype(dtype)], low=100, high=102) is None


@pytest.mark.parametrize("y", [0 * NORMAL, NORMAL + 0.25, NORMAL * 1.5, abs(NORMAL), UNIFORM, NORMAL * np.nan])
def test_a_wrong_normal_distribution_is_caught(y):
    assert judge_normal([y], mean=0, scale=1)


def test_the_message_shows_the_misfit_where_mean_and_deviation_are_right():
    y = np.repeat([-1.0, -1.0, 0.5, 1.5], 1000)
    assert judge_normal([y], mean=0, scale=1).startswith("50% of the values are at most -1, where a normal")
    assert judge_normal([-y], mean=0, scale=1).startswith("50% of the values are below 1, where a normal")


@pytest.mark.parametrize("y", [0 * UNIFORM + 0.5, UNIFORM * 0.9, UNIFORM * 1.01, UNIFORM**2, np.rint(UNIFORM)])
def test_a_wrong_uniform_distribution_is_caught(y):
    assert judge_uniform([y], low=0, high=1)


@pytest.mark.parametrize(
    ("y", "is_right"), [(OTHER < UNIFORM, True), (OTHER > UNIFORM, False), (UNIFORM > 0.5, False), (UNIFORM, False)]
)
def test_bernoulli_follows_each_probability(y, is_right):
    assert (judge_bernoulli([y], [], UNIFORM) is None) == is_right


@pytest.mark.parametrize(
    ("shares", "is_right"), [([0.2, 0.8, 0], True), ([0.5, 0.5, 0], False), ([0.2, 0.79, 0.01], False)]
)
def test_multinomial_follows_the_softmax(shares, is_right):
    """The first row is always right, and its logits lie far above those of the second."""
    drawn = np.array([np.random.RandomState(0).choice(3, 2000, p=p) for p in ([0.5, 0, 0.5], shares)])
    logits = np.array([[1000, -np.inf, 1000], [-1000, np.log(4) - 1000, -np.inf]])
    assert (judge_multinomial([drawn], [], logits) is None) == is_right


def test_the_last_class_of_a_multinomial_is_counted_too():
    """Each of the others is short by too little to tell."""
    drawn = np.random.RandomState(0).choice(11, (1, 2000), p=[0.075] * 10 + [0.25])
    assert "are class 10" in judge_multinomial([drawn], [], np.zeros((1, 11)))


def test_dropout_must_drop_rescale_and_tell():
    def problem(*outputs):
        return judge_dropout(list(outputs), [], NORMAL, np.array(0.75), np.array(True))

    mask = UNIFORM > 0.75
    assert problem(4 * NORMAL * mask, mask) is None
    assert problem(NORMAL)
    assert problem(NORMAL * mask)
    assert problem(4 * NORMAL * ~mask)
    assert problem(4 * NORMAL * mask, OTHER > 0.75)


def test_a_uniform_distribution_whose_bounds_are_swapped_is_refused():
    with pytest.raises(ValueError, match="above high"):
        random_uniform(shape=[2], dtype=1, low=0.0, high=-2.0, seed=None)


@pytest.mark.parametrize("tenth", range(11))
def test_bernoulli_is_checked_in_every_tenth_of_the_probabilities(tenth):
    is_stuck = np.rint(UNIFORM * 10) == tenth
    y = np.where(is_stuck, tenth < 5, OTHER < UNIFORM)
    assert f"near {tenth / 10:g} are 1" in judge_bernoulli([y], [], UNIFORM)


HALVES, DOUBLE = np.float16(UNIFORM), 11
DRAWS = [
    (node("RandomNormal", shape=[48, 96], mean=-5.0, scale=2.0), np.float32),
    (node("RandomNormalLike", HALVES, mean=-5.0, scale=2.0), np.float16),
    (node("RandomNormalLike", HALVES, dtype=DOUBLE), np.float64),
    (node("RandomUniform", shape=[48, 96], low=-5.0, high=-2.0, dtype=DOUBLE), np.float64),
    (node("RandomUniformLike", HALVES, low=-5.0, high=-2.0), np.float16),
    (node("RandomUniformLike", HALVES, dtype=DOUBLE), np.float64),
    (node("Bernoulli", HALVES), np.float16),
    (node("Bernoulli", HALVES, dtype=DOUBLE), np.float64),
    (node("Dropout", np.float32(NORMAL), np.array(0.75), np.array(True), outputs=2), np.float32),
    (node("Dropout-6", np.float32(NORMAL), ratio=0.25, outputs=2), np.float32),
]


@pytest.mark.parametrize(("graph", "dtype"), DRAWS, ids=op_of)
def test_a_kernels_own_draw_has_the_asked_dtype_and_distribution(graph, dtype):
    """The op's judge is asked directly, since an answer that equals the kernel's passes without it."""

    def judged(step):
        outputs = step.run()
        assert step.ask_judge(outputs, outputs) is None
        return outputs

    y, *_ = graph.run(judged)
    assert (y.dtype, y.shape) == (dtype, (48, 96))


def test_the_kernel_draws_each_row_of_a_multinomial_by_its_own_logits():
    [y] = node("Multinomial", np.float32([[-99, 0, -99], [-99, -99, 0]]), sample_size=3, dtype=7).run()
    np.testing.assert_array_equal(y, np.int64([[1, 1, 1], [2, 2, 2]]), strict=True)
