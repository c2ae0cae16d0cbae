import numpy as np
import pytest
from numpy.testing import assert_allclose

from reference import normalization as ours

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
