"""The error function, which numpy lacks."""

import math
from functools import cache

import numpy as np

from workbench.kit import APPROXIMATE, Tensor, kernel, widened

from .families import ACTIVATION

_LIMIT = 6  # from here on, erf is 1 in float64
_KNOTS_PER_UNIT = 256
_DEGREE = 5  # within half a step of a knot, the next term is below float64's precision
_BLOCK = 1 << 14  # elements at a time, so that the intermediate values stay in the cache


@kernel("Erf", since=9, tolerance=APPROXIMATE, facts=ACTIVATION)
@widened
def erf(x: Tensor) -> Tensor:
    """The Taylor series around the nearest knot of a table."""
    flat, y = np.ravel(x), np.empty(x.size)
    for start in range(0, x.size, _BLOCK):
        block = np.clip(flat[start : start + _BLOCK].astype(np.float64), -_LIMIT, _LIMIT)
        y[start : start + _BLOCK] = np.copysign(_series(np.abs(block)), block)
    return y.reshape(x.shape)


def _series(x: Tensor) -> Tensor:
    knot = np.rint(np.fmin(x, _LIMIT) * _KNOTS_PER_UNIT)  # fmin gives NaN a knot too
    offset, index = x - knot / _KNOTS_PER_UNIT, knot.astype(np.intp)
    y = np.zeros_like(x)
    for coefficients in reversed(_taylor_coefficients()):
        y *= offset
        y += coefficients.take(index)
    return y


@cache
def _taylor_coefficients() -> list[Tensor]:
    """By power, then by knot. Differentiating erf'' = -2x erf' again and again gives the recurrence."""
    x = np.arange(_LIMIT * _KNOTS_PER_UNIT + 1) / _KNOTS_PER_UNIT
    derivatives = [np.array([math.erf(knot) for knot in x]), 2 / math.sqrt(math.pi) * np.exp(-x * x)]
    for n in range(1, _DEGREE):
        derivatives.append(-2 * x * derivatives[n] - 2 * (n - 1) * derivatives[n - 1])
    return [derivative / math.factorial(n) for n, derivative in enumerate(derivatives)]
