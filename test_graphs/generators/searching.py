"""Picking elements by their values."""

import math

import numpy as np

from workbench.kit import Pick, Sample, generator, int64

from .parts import anything, optional_axis, some_outputs, whole


@generator("TopK")
def top_k(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), -1)
    size = shape[axis]
    pick.assume(size)
    k = pick.one_of(1, pick.integer(1, min(size, 5)), pick.integer(1, size), size)
    order = {name: pick.option(name, 1, 0) for name in ("largest", "sorted")}
    return Sample("random", pick(*shape), k=int64([k]) if pick.has("K") else k, axis=stated, **order)


@generator("Unique")
def unique(pick: Pick) -> Sample:
    """Whole slices repeat too."""
    pick.assume(pick.dtype.kind != "complex")  # which has no order
    shape = pick.shape(1)
    axis, x = pick.maybe(pick.axis(len(shape))), pick(*shape)
    if x.size and pick.chance(0.7):
        size = shape[axis or 0]
        x = x.take(whole(pick, size, low=0, high=size // 2), axis or 0)
    sample = Sample("random", x, axis=axis, sorted=pick.option("sorted", 1, 0, 0))
    return sample.outputs(*some_outputs(pick, 1, 3))


@generator("NonZero")
def non_zero(pick: Pick) -> Sample:
    pick.assume(pick.dtype.kind != "string")  # the standard names no zero string
    x = anything(pick, *pick.shape())
    if pick.chance(0.7):
        x = np.where(whole(pick, *x.shape, low=0, high=pick.one_of(1, 9)), pick.of(0), x)
    return Sample("random", x)


@generator("Compress")
def compress(pick: Pick) -> Sample:
    """The condition may be shorter than the axis."""
    shape = pick.shape(1)
    axis = pick.maybe(pick.axis(len(shape)), 0.7)
    size = math.prod(shape) if axis is None else shape[axis]
    condition = pick.as_type("bool")(size - pick.integer(0, size) if pick.chance(0.3) else size)
    return Sample("random", anything(pick, *shape), condition, axis=axis)
