"""Some ops may round a step more coarsely than their result."""

import numpy as np
import pytest

X = 1e4 + np.random.RandomState(0).standard_normal((1, 1, 8))


@pytest.mark.parametrize(("stash_type", "verdict"), [(1, "pass"), (11, "wrong")])
def test_a_normalization_is_held_to_its_stash_type(ask, stash_type, verdict):
    node = f"y = GroupNormalization <num_groups = 1, stash_type = {stash_type}> (x, scale, bias)"
    question, x = ask(node, 21, x=X, scale=np.ones(1), bias=np.zeros(1)), X.astype(np.float32)
    y = ((x - x.mean()) / np.sqrt(x.var() + np.float32(1e-5))).astype(np.float64)
    assert question.verdict(y) == verdict
    assert question.verdict(y * 1.02) == "wrong"


def test_a_rounded_mean_passes_and_a_variance_from_the_squares_does_not(ask):
    x = np.float32([[998.1494, 998.2951]])
    question, centred = ask("y = LayerNormalization(x, scale)", x=x, scale=np.ones(2, np.float32)), x - x.mean()
    assert question.verdict(centred / np.sqrt(np.square(centred).mean() + 1e-5)) == "pass"
    assert question.verdict(centred / np.sqrt(np.abs(np.square(x).mean() - x.mean() ** 2) + 1e-5)) == "wrong"


@pytest.mark.parametrize("op", ["LayerNormalization", "InstanceNormalization"])
def test_a_row_with_a_large_mean_excuses_nothing_in_another(ask, op):
    x, width = np.float32([[[1000, 1000], [1, 2]]]), np.ones(2, np.float32)
    question = ask(f"y = {op}(x, scale, bias)", x=x, scale=width, bias=0 * width)
    assert question.verdict(question.expected[0] + np.float32([[0.01], [0]])) == "pass"
    assert question.verdict(question.expected[0] + np.float32([[0], [0.01]])) == "wrong"


def test_resize_may_place_its_points_in_float32(ask):
    x = np.resize([1.0, -1.0], 101)
    question = ask('y = Resize <mode = "linear"> (x, "", "", sizes)', x=x, sizes=np.array([73]))
    points = (np.arange(73, dtype=np.float32) + 0.5) / np.float32(73 / 101) - 0.5
    assert question.verdict(np.interp(points, np.arange(101), x)) == "pass"
    assert question.verdict(np.interp(points + 1e-3, np.arange(101), x)) == "wrong"
