"""Reductions over some of a tensor's axes."""

import math
from collections.abc import Callable

from workbench.kit import Pick, Sample, Tensor, generator, int64

Shape = tuple[int, ...]


def reduction(pick: Pick, values: Callable[[Shape, int], Tensor], *, of_nothing: bool = True) -> Sample:
    """`values` takes a shape and the number of terms in each result. `of_nothing` allows that number to be zero."""
    shape = pick.shape()
    axes = pick.axes(len(shape)) if shape and pick.chance(0.8) else []
    noop = pick.option("noop_with_empty_axes", 0, 1)
    terms = math.prod(shape[axis] for axis in axes or range(0 if noop else len(shape)))
    pick.assume(terms or of_nothing)
    no_axes = pick.maybe(int64([])) if pick.has("noop_with_empty_axes") else None
    given = axes if axes else no_axes
    keepdims = pick.option("keepdims", 0, 0, 1)
    return Sample("random", values(shape, max(terms, 1)), axes=given, keepdims=keepdims, noop_with_empty_axes=noop)


@generator("ReduceSum", "ReduceL1", "ReduceSumSquare")
def sums(pick: Pick) -> Sample:
    def values(shape: Shape, terms: int) -> Tensor:
        share = int(pick.dtype.max) // terms
        limit = math.isqrt(share) if pick.op == "ReduceSumSquare" else share
        return pick(*shape, low=-limit, high=limit) if limit < 2**64 else pick(*shape)

    return reduction(pick, values)


@generator("ReduceProd")
def product(pick: Pick) -> Sample:
    def values(shape: Shape, terms: int) -> Tensor:
        limit = min(pick.dtype.max / 2, 2**62) ** (1 / terms)
        if pick.dtype.is_integer:
            return pick(*shape, low=-limit, high=limit)
        return pick(*shape, low=-limit if terms < 5 else 1 / limit, high=limit)

    return reduction(pick, values)


@generator("ReduceMean", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp")
def fractional(pick: Pick) -> Sample:
    """The standard does not say how these become integers."""
    pick.assume(pick.dtype.is_float)
    low = 2**-4 if pick.op == "ReduceLogSum" else None
    return reduction(pick, lambda shape, _: pick(*shape, low=low), of_nothing=pick.op != "ReduceMean")


@generator("ReduceMax", "ReduceMin")
def extremes(pick: Pick) -> Sample:
    return reduction(pick, lambda shape, _: pick(*shape))


@generator("ArgMax", "ArgMin")
def positions(pick: Pick) -> Sample:
    shape = pick.shape(min_rank=1)
    axis = pick.maybe(pick.axis(len(shape)), 0.8)
    pick.assume(shape[axis or 0])
    x = pick(*shape) if pick.has("select_last_index") or pick.chance() else pick.distinct(*shape)
    last = pick.option("select_last_index", 0, 1)
    return Sample("random", x, axis=axis, keepdims=pick.option("keepdims", 0, 1), select_last_index=last)
