"""Reading and changing a tensor's shape, with the elements left in their order."""

import math

from workbench.kit import Pick, Sample, generator, int64

from .parts import anything


@generator("Identity", "Size")
def whole_tensor(pick: Pick) -> Sample:
    return Sample("random", anything(pick, *pick.shape()))


@generator("Shape")
def shape_of(pick: Pick) -> Sample:
    shape = pick.shape()
    ends = {name: pick.option(name, pick.offset(len(shape))) for name in ("start", "end")}
    return Sample("random", pick(*shape), **ends)


@generator("Reshape")
def reshape(pick: Pick) -> Sample:
    old, allowzero = pick.shape(), pick.option("allowzero", 0, 1)
    new, left = [], math.prod(filter(None, old))
    for axis in range(pick.integer(0, 4)):
        may_stay = axis < len(old) and old[axis] and left % old[axis] == 0
        new.append(old[axis] if may_stay and pick.chance() else pick.divisor(left))
        left //= new[-1]
    new += [left] if left > 1 or pick.chance() else []
    if 0 in old:
        at = pick.integer(0, len(new))
        new.insert(at, pick.one_of(0, -1) if allowzero or old[at : at + 1] == (0,) else -1)
    elif new and pick.chance():
        new[pick.integer(0, len(new) - 1)] = -1
    if not allowzero and not (0 in old and -1 in new):  # a zero copies the size that the input has there
        new = [0 if old[axis : axis + 1] == (size,) and pick.chance(0.4) else size for axis, size in enumerate(new)]
    pick.assume(new or pick.version > 1)
    return Sample("random", anything(pick, *old), shape=int64(new), allowzero=allowzero)


@generator("Flatten")
def flatten(pick: Pick) -> Sample:
    shape = pick.shape()
    axis = pick.integer(-len(shape) if pick.version >= 11 else 0, len(shape))
    return Sample("random", anything(pick, *shape), axis=pick.maybe(axis, 0.8) if shape else axis)


@generator("Squeeze")
def squeeze(pick: Pick) -> Sample:
    shape = pick.shape()
    if 1 not in shape:
        shape = tuple(pick.shuffled([*shape, *[1] * pick.one_of(1, 1, 2, 0)]))
    axes = [axis for axis in pick.axes(len(shape), len(shape)) if shape[axis] == 1]
    chosen = int64(axes[: pick.integer(1, len(axes))]) if axes and pick.chance(0.75) else None
    return Sample("random", anything(pick, *shape), axes=chosen)


@generator("Unsqueeze")
def unsqueeze(pick: Pick) -> Sample:
    shape, count = pick.shape(max_rank=4), pick.one_of(1, 1, 2, 2, 3)
    rank = len(shape) + count
    axes = [axis - rank * (pick.version >= 11 and pick.chance(0.4)) for axis in pick.shuffled(range(rank))[:count]]
    return Sample("random", anything(pick, *shape), axes=int64(axes))
