"""Whether random numbers could have come from a distribution.

Both tests rest on inequalities that hold for any number of values, so a handful of values passes nearly always, and a
sound generator fails no more often than FALSE_ALARM.
"""

import math
from collections.abc import Callable

import ml_dtypes
import numpy as np

from workbench.kit import Tensor

#: For one test. A judge makes at most some hundred, which keeps it below one in a billion.
FALSE_ALARM = 1e-12
_SURPRISE = math.log(2 / FALSE_ALARM)

#: A generator that works in bfloat16 can miss a probability by this much.
_COARSEST_PROBABILITY = 2**-8


def unlikely_count(hits: Tensor, probability: Tensor | float, what: str) -> str | None:
    """Bernstein's inequality, for independent trials that each have their own probability."""
    p = np.broadcast_to(probability, hits.shape)
    allowed = math.sqrt(2 * _SURPRISE * np.sum(p * (1 - p))) + 2 * _SURPRISE / 3 + hits.size * _COARSEST_PROBABILITY
    if abs(hits.sum() - p.sum()) <= allowed:
        return None
    return f"{hits.sum()} of {hits.size} {what}, where about {p.sum():.0f} should be"


def unlikely_spread(
    y: Tensor, cdf: Callable[[Tensor], Tensor], bounds: tuple[float, float], reach: float, what: str
) -> str | None:
    """The Dvoretzky-Kiefer-Wolfowitz inequality. Values may be off by the rounding of numbers as large as `reach`."""
    values = np.sort(y.astype(np.float64), axis=None)
    slack = 2 * float(ml_dtypes.finfo(y.dtype).eps) * reach
    outside = values[~((values >= bounds[0] - slack) & (values <= bounds[1] + slack))]
    if outside.size:
        return f"{outside.size} of {values.size} values, such as {outside[0]:.4g}, are out of reach for {what}"
    if not values.size:
        return None
    shares = np.arange(values.size + 1) / values.size
    gaps = np.maximum(shares[1:] - cdf(values + slack), cdf(values - slack) - shares[:-1])
    if gaps.max() <= math.sqrt(_SURPRISE / (2 * values.size)):
        return None
    worst = values[gaps.argmax()]
    expected = float(cdf(worst))
    shares_up_to = {"below": np.mean(values < worst), "at most": np.mean(values <= worst)}
    side = max(shares_up_to, key=lambda side: abs(shares_up_to[side] - expected))
    return f"{shares_up_to[side]:.0%} of the values are {side} {worst:.3g}, where {what} has {expected:.0%}"
