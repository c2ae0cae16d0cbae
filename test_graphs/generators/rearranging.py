"""Reordering, repeating and joining elements."""

import numpy as np

from workbench.kit import Pick, Sample, generator, int64

from .parts import anything, keep_small, resized, whole


@generator("Transpose")
def transpose(pick: Pick) -> Sample:
    shape = pick.shape(max_rank=6)
    return Sample("random", anything(pick, *shape), perm=pick.maybe(pick.shuffled(range(len(shape))) or None, 0.85))


@generator("Expand")
def expand(pick: Pick) -> Sample:
    """Broadcasting goes both ways: the given shape may be shorter than the input's, or hold a 1 where that does not."""
    shape = pick.shape()
    if 1 not in shape and pick.chance():
        shape = pick.broadcastable(shape)
    sizes = [pick.size(0) if size == 1 else pick.one_of(size, size, 1) for size in shape]
    sizes = sizes[pick.integer(0, len(sizes)) :] if pick.chance(0.2) else [*pick.shape(max_rank=2), *sizes][-6:]
    keep_small(pick, *np.broadcast_shapes(shape, sizes))
    return Sample("random", anything(pick, *shape), int64(sizes))


@generator("Tile")
def tile(pick: Pick) -> Sample:
    shape = pick.shape()
    if pick.version == 1:  # its text fits both repeating the elements and copying the whole, which agree on one cell
        pick.assume(shape)
        axis = pick.axis(len(shape))
        return Sample("random", pick(*resized(shape, axis, 1)), pick.of(pick.integer(1, 4)), pick.of(axis))
    repeats = [0 if pick.chance(0.02) else pick.one_of(1, 1, 1, 2, 2, 3, 5) for _ in shape]
    keep_small(pick, *shape, *repeats)
    return Sample("random", anything(pick, *shape), int64(repeats))


@generator("Concat")
def concat(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis = pick.axis(len(shape))
    sizes = [pick.one_of(shape[axis], pick.size(0), pick.integer(0, 3)) for _ in range(pick.one_of(1, 0, 1, 2, 3, 9))]
    inputs = [anything(pick, *resized(shape, axis, size)) for size in (shape[axis], *sizes)]
    return Sample("random", *pick.shuffled(inputs), axis=axis)


@generator("DepthToSpace", "SpaceToDepth")
def blocks(pick: Pick) -> Sample:
    (batch, channels, height, width), size = pick.images(2), pick.one_of(2, 2, 2, 3, 4, 1)

    def multiple(length: int, of: int) -> int:
        return length if length % of == 0 else length * of

    if pick.op == "DepthToSpace":
        shape = batch, multiple(channels, size**2), height, width
    else:
        shape = batch, channels, multiple(height, size), multiple(width, size)
    return Sample("random", anything(pick, *shape), blocksize=size, mode=pick.option("mode", "DCR", "CRD", "CRD"))


@generator("ReverseSequence")
def reverse_sequence(pick: Pick) -> Sample:
    shape, is_batch_first = pick.shape(2), pick.chance()
    time, batch = shape[1::-1] if is_batch_first else shape[:2]
    lengths = whole(pick, batch, low=min(time, pick.one_of(1, 1, 0)), high=time)
    axes = {"batch_axis": 0, "time_axis": 1} if is_batch_first else pick.one_of({}, {"batch_axis": 1, "time_axis": 0})
    return Sample("random", anything(pick, *shape), lengths, **axes)
