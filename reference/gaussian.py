"""The standard normal distribution."""

import math

import numpy as np

from workbench.kit import Tensor

from .erf import erf

_FAR = 3  # standard deviations; beyond that, one minus the distribution function loses too many digits
_FRACTION_DEPTH = 50  # enough for float64 from _FAR on
_NEWTON_STEPS = 6  # each doubles the right digits


def normal_cdf(x: Tensor) -> Tensor:
    return (1 + erf(x / math.sqrt(2))) / 2


def normal_quantile(p: Tensor) -> Tensor:
    """For 0 < p < 1. Newton's method on the logarithm of the tail, which is concave, so that it cannot diverge."""
    log_tail = np.log(np.minimum(p, 1 - p))
    x = np.sqrt(-2 * log_tail)
    for _ in range(_NEWTON_STEPS):
        ratio = _mills_ratio(x)
        x += ratio * (np.log(ratio) + _log_density(x) - log_tail)
    return np.sign(p - 0.5) * np.abs(x)


def _log_density(x: Tensor) -> Tensor:
    return -(x * x + math.log(2 * math.pi)) / 2


def _mills_ratio(x: Tensor) -> Tensor:
    """The tail beyond `x` over the density there. Far out, it is Laplace's continued fraction."""
    near, far = np.minimum(x, _FAR), np.maximum(x, _FAR)
    fraction = far
    for term in range(_FRACTION_DEPTH, 0, -1):
        fraction = far + term / fraction
    return np.where(x < _FAR, normal_cdf(-near) / np.exp(_log_density(near)), 1 / fraction)
