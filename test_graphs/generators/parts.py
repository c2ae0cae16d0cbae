"""Inputs, attributes and outputs that the generators of several families draw alike."""

import math
from itertools import pairwise

import numpy as np

from workbench.kit import Pick, Tensor


def anything(pick: Pick, *shape: int) -> Tensor:
    """Data for an op that only moves it."""
    return pick(*shape, finite=False)


def moderate(pick: Pick, *shape: int, limit: float = 2) -> Tensor:
    """Weights, and other values whose size would only make the result ill conditioned."""
    return pick(*shape, low=-limit, high=limit)


def factor(pick: Pick, terms: int, factors: int = 2) -> float:
    """How large each factor may be, if a sum of that many products is to fit the dtype."""
    return float(min(pick.dtype.max / 4 / max(terms, 1), 2**62) ** (1 / factors))


def whole(pick: Pick, *shape: int, low: int, high: int) -> Tensor:
    """Whole numbers as int64, spread evenly from `low` to `high`."""
    return pick.as_type("int64").indices(high - low + 1, *shape, negative_since=2**31) + low


def powers_of_two(pick: Pick, *shape: int, low: int = -4, high: int = 1) -> Tensor:
    """Scales by which any precision multiplies and divides exactly."""
    return pick.of(np.asarray(2.0 ** whole(pick, *shape, low=low, high=high)))


def another_type(pick: Pick, parameter: str, likelihood: float = 0.1) -> Pick:
    """For an input whose dtype may differ from that at hand, and seldom does."""
    return pick.as_type(pick.dtype_for(parameter)) if pick.choices(parameter) and pick.chance(likelihood) else pick


def index_type(pick: Pick, parameter: str = "Tind") -> Pick:
    """For indices: int64, or another dtype where the version has that type parameter."""
    return another_type(pick.as_type("int64"), parameter, 0.7)


def width(pick: Pick) -> int:
    """A count of filters or features, which need not share the data's budget of sizes."""
    return pick.one_of(1, 2, 3, 4, 2, 3, 5, 8, 7, 9, 16, 17, 24, 32, 33)


def parts_of(pick: Pick, total: int, count: int) -> list[int]:
    """Lengths that add up to `total`. Now and then some are zero."""
    margin = int(total > 1 and not pick.chance(0.1))
    cuts = sorted(pick.integer(margin, total - margin) for _ in range(count - 1))
    return [stop - start for start, stop in pairwise([0, *cuts, total])]


def resized(shape: tuple[int, ...], axis: int, size: int) -> tuple[int, ...]:
    axis %= len(shape)
    return *shape[:axis], size, *shape[axis + 1 :]


def optional_axis(pick: Pick, rank: int, default: int, negative_since: int = 11) -> tuple[int, int | None]:
    """An axis, and the attribute that selects it, which may be left out where the default is an axis."""
    if -rank <= default < rank and not pick.chance(0.75):
        return default, None
    axis = pick.axis(rank, negative_since=negative_since)
    return axis, axis


def some_outputs(pick: Pick, required: int, optional: int) -> list[bool]:
    """For `Sample.outputs`: any subset of the optional outputs that leaves the node with at least one."""
    wanted = [True] * required + [pick.chance() for _ in range(optional)]
    return wanted[: max(i for i, is_wanted in enumerate(wanted) if is_wanted) + 1] if any(wanted) else [True]


def keep_small(pick: Pick, *sizes: float) -> None:
    """For a result that is larger than the inputs."""
    pick.assume(math.prod(sizes) <= 2**18)
