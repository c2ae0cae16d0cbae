"""Making a tensor from a description of it."""

import numpy as np

from workbench.kit import Pick, Sample, generator, int64

from .parts import another_type, anything, keep_small, whole


@generator("ConstantOfShape")
def constant_of_shape(pick: Pick) -> Sample:
    value = anything(pick, 1)
    return Sample(
        "random", int64(pick.shape()), value=pick.maybe(value, 0.8) if pick.dtype.name == "float32" else value
    )


@generator("Range")
def range_(pick: Pick) -> Sample:
    """Floats are in quarters, so that the count is exact. The limit may lie between two steps, or behind the start."""
    is_narrow = pick.dtype.bits == 16
    step = pick.one_of(1, 2, -1, 3, -2, 4, -7) if is_narrow else pick.one_of(1, 2, -1, 3, -2, 4, -7, 1000)
    far = [2**24 + 1, 2**31 + 1, -(2**53) - 1][: {32: 1, 64: 3}.get(pick.dtype.bits, 0) * pick.dtype.is_integer]
    start = pick.one_of(0, pick.integer(-9, 9), pick.integer(-9, 9), *far)
    count = pick.integer(-2, 0) if pick.chance(0.1) else pick.size(1, 30 if is_narrow else 1030)
    limit = start + count * step - int(np.sign(step)) * pick.integer(0, abs(step) - 1)
    unit = pick.one_of(1, 0.25) if pick.dtype.is_float else 1
    scalars = (pick.of(value * unit) for value in (start, limit, step))
    return Sample("random", *scalars, stash_type=pick.option("stash_type", 1, 11))


@generator("OneHot")
def one_hot(pick: Pick) -> Sample:
    """An index that is out of range turns nothing on."""
    shape, depth, int64s = pick.shape(1, 4), pick.size(1, 100), pick.as_type("int64")
    keep_small(pick, *shape, depth)
    indices, depths = another_type(int64s, "T1", 0.4), another_type(int64s, "T2", 0.3)
    low, high = pick.one_of((0, depth - 1), (0, depth - 1), (-depth, depth - 1), (-depth - 2, depth + 2))
    may_be_negative = indices.dtype.is_signed and pick.version >= 11
    positions = indices.of(np.asarray(whole(pick, *shape, low=low * may_be_negative, high=high)))
    axis = pick.maybe(pick.axis(len(shape) + 1), 0.7)
    return Sample("random", positions, depths.of(pick.one_of(depth, [depth])), anything(pick, 2), axis=axis)


@generator("EyeLike")
def eye_like(pick: Pick) -> Sample:
    shape = pick.shape(2, 2)
    k = pick.maybe(pick.integer(-shape[0] - 1, shape[1] + 1), 0.7)
    return Sample("random", pick(*shape), k=k, dtype=pick.maybe(pick.dtype_for("T2")))
