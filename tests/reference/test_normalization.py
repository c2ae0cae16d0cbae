import numpy as np
import pytest
from numpy.testing import assert_allclose

from reference import normalization as ours
from tests.reference.nodes import node, op_of
from workbench.kit import float32 as f

torch = pytest.importorskip("torch")
F = torch.nn.functional

STATE = np.random.RandomState(0)
X = STATE.standard_normal((2, 6, 3, 6))
SCALE, BIAS, MEAN, VARIANCE = STATE.uniform(0.5, 2, (4, 6))
x, scale, bias, mean, variance = map(torch.tensor, (X, SCALE, BIAS, MEAN, VARIANCE))
BATCH_INPUTS = (X, SCALE, BIAS, MEAN, VARIANCE)

PAIRS = {
    "batch": (
        lambda: ours.batch_normalization(*BATCH_INPUTS, epsilon=0.1, momentum=0.9, training_mode=0)[0],
        lambda: F.batch_norm(x, mean, variance, scale, bias, eps=0.1),
    ),
    "batch-training": (
        lambda: ours.batch_normalization_by_outputs(*BATCH_INPUTS, epsilon=0.1, momentum=0.9, output_count=5)[0],
        lambda: F.batch_norm(x, None, None, scale, bias, training=True, eps=0.1),
    ),
    "instance": (
        lambda: ours.instance_normalization(X, SCALE, BIAS, epsilon=0.1),
        lambda: F.instance_norm(x, weight=scale, bias=bias, eps=0.1),
    ),
    "group": (
        lambda: ours.group_normalization(X, SCALE, BIAS, epsilon=0.1, num_groups=2),
        lambda: F.group_norm(x, 2, scale, bias, 0.1),
    ),
    "group-18": (
        lambda: ours.group_normalization_scaled_by_group(X, SCALE[:2], BIAS[:2], epsilon=0.1, num_groups=2),
        lambda: F.group_norm(x, 2, scale[[0, 0, 0, 1, 1, 1]], bias[[0, 0, 0, 1, 1, 1]], 0.1),
    ),
    "layer": (
        lambda: ours.layer_normalization(X, SCALE, BIAS, axis=-2, epsilon=0.1, stash_type=1)[0],
        lambda: F.layer_norm(x, (3, 6), scale.expand(3, 6), bias.expand(3, 6), 0.1),
    ),
    "rms": (
        lambda: ours.rms_normalization(X, SCALE, axis=3, epsilon=0.1, stash_type=1),
        lambda: F.rms_norm(x, (6,), scale, 0.1),
    ),
    "l1": (lambda: ours.lp_normalization(X, axis=1, p=1), lambda: F.normalize(x, 1, 1)),
    "l2": (lambda: ours.lp_normalization(X, axis=-1, p=2), lambda: F.normalize(x, 2, -1)),
    "mean-variance": (
        lambda: ours.mean_variance_normalization(X, axes=[]),
        lambda: (x - x.mean()) / x.std(correction=0),
    ),
    "lrn": (
        lambda: ours.lrn(X, alpha=2, beta=0.6, bias=0.5, size=3),
        lambda: F.local_response_norm(x, 3, 2, 0.6, 0.5),
    ),
    # torch's even window reaches further down, where the standard's reaches further up.
    "lrn-even": (
        lambda: ours.lrn(X, alpha=2, beta=0.6, bias=0.5, size=4),
        lambda: F.local_response_norm(x.flip(1), 4, 2, 0.6, 0.5).flip(1),
    ),
}


@pytest.mark.parametrize(("kernel", "expected"), PAIRS.values(), ids=PAIRS)
def test_agrees_with_torch(kernel, expected):
    assert_allclose(kernel(), expected().numpy())


def test_running_statistics_use_the_population_variance_and_keep_their_own_dtype():
    inputs = (X, SCALE, BIAS, MEAN.astype(np.float32), VARIANCE.astype(np.float32))
    running = ours.batch_normalization(*inputs, epsilon=0.1, momentum=0.75, training_mode=1)[1:3]
    expected = 0.75 * MEAN + 0.25 * X.mean((0, 2, 3)), 0.75 * VARIANCE + 0.25 * X.var((0, 2, 3))
    assert_allclose(running, np.float32(expected), rtol=1e-6, strict=True)


@pytest.mark.parametrize(
    ("op", "attributes", "shape", "axes"),
    [
        ("BatchNormalization-6", {"outputs": 5}, (6,), (0, 2, 3)),
        ("BatchNormalization-7", {"outputs": 5, "spatial": 0}, (6, 3, 6), (0,)),
        ("BatchNormalization-6", {"outputs": 5, "spatial": 0}, (6, 3, 6), (0,)),
        ("BatchNormalization-9", {"outputs": 3}, (6,), (0, 2, 3)),
        ("BatchNormalization-9", {"outputs": 2}, (6,), (0, 2, 3)),
    ],
)
def test_older_versions_train_and_give_the_running_statistics_before_the_batchs(op, attributes, shape, axes):
    scale, bias, old_mean, old_variance = parameters = np.random.RandomState(1).uniform(0.5, 2, (4, *shape))
    y, *statistics = node(op, X, *parameters, epsilon=0.5, momentum=0.75, **attributes).run()
    mean, variance = X.mean(axes), X.var(axes)
    expected = [0.75 * old_mean + 0.25 * mean, 0.75 * old_variance + 0.25 * variance, mean, variance]
    assert_allclose(statistics, expected[: len(statistics)], strict=True)
    assert_allclose(y.T, (X.T - mean.T[..., None]) * (scale / np.sqrt(variance + 0.5)).T[..., None] + bias.T[..., None])


@pytest.mark.parametrize("axis", [0, 1, -1, -3])
def test_a_layer_takes_all_axes_from_its_own_on(axis):
    axes, scale = tuple(range(4))[axis:], np.random.RandomState(1).normal(size=X.shape[axis:])
    mean, inverse = X.mean(axes, keepdims=True), (X.var(axes, keepdims=True) + 0.5) ** -0.5
    outputs = node("LayerNormalization", X, scale, axis=axis, epsilon=0.5, stash_type=11, outputs=3).run()
    for actual, wanted in zip(outputs, [(X - mean) * inverse * scale, mean, inverse], strict=True):
        assert_allclose(actual, wanted, strict=True)
    [y] = node("RMSNormalization", X, scale, axis=axis, epsilon=0.5).run()
    assert_allclose(y, X * scale / np.sqrt((X * X).mean(axes, keepdims=True) + 0.5))


HUGE, ONES, ZEROS = f([[3e20, -3e20]]), f([1, 1]), f([0, 0])
EXTREMES = [
    # The variance overflows float32, unless it is stashed in float64.
    *(
        (node("LayerNormalization", HUGE, ONES, stash_type=code), f([y]))
        for code, y in {1: [0, 0], 11: [1, -1]}.items()
    ),
    *(
        (node("GroupNormalization", HUGE, ONES, ZEROS, num_groups=1, stash_type=code), f([y]))
        for code, y in {1: [0, 0], 11: [1, -1]}.items()
    ),
    (node("InstanceNormalization", HUGE[None], ONES[:1], ZEROS[:1]), f([[[1, -1]]])),
    (node("RMSNormalization", f([2, -2]), np.float16([1, 3]), epsilon=0.0), np.float16([1, -3])),
    (node("MeanVarianceNormalization", f([[0, 2e-9], [5, 5]]), axes=[-1]), f([[-0.5, 0.5], [0, 0]])),
    (node("LpNormalization", f([[0, 0], [3e-30, -4e-30]])), f([[0, 0], [0.6, -0.8]])),
    (node("LRN", f([[[1], [2]]]), size=5, alpha=5.0, beta=1.0, bias=3.0), f([[[0.125], [0.25]]])),
]


@pytest.mark.parametrize(("graph", "expected"), EXTREMES, ids=op_of)
def test_extreme_data_gives_what_the_formula_does(graph, expected):
    assert_allclose(graph.run()[0], expected, rtol=1e-6, strict=True)
