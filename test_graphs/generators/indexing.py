"""Reading and writing at the positions that another tensor names. Without a reduction, none is written twice."""

import math

import numpy as np

from workbench.kit import Pick, Sample, Tensor, generator

from .parts import anything, index_type, keep_small, moderate, optional_axis, resized, whole

Shape = tuple[int, ...]


def _from_either_end(pick: Pick, indices: Tensor, sizes: Shape | int) -> Tensor:
    if pick.version < 11 or not pick.chance():
        return indices
    return np.asarray(indices - whole(pick, *indices.shape, low=0, high=1) * np.array(sizes, np.int64))


def _within(pick: Pick, shape: Shape, axis: int, length: int) -> Shape:
    """The shape of indices that address elements: as the data's or smaller, but for their length along `axis`."""
    smaller = tuple(pick.integer(min(size, 1), size) for size in shape) if pick.chance(0.4) else shape
    return resized(smaller, axis, length)


def _reduction(pick: Pick) -> str | None:
    if not (pick.dtype.is_float or pick.dtype.is_integer):
        return pick.option("reduction", "none")
    since = {"none": 16, "add": 16, "mul": 16, "max": 18, "min": 18, "mean": 29}
    return pick.option("reduction", *(name for name, version in since.items() if pick.version >= version))


def _operands(pick: Pick, reduction: str | None, data: Shape, updates: Shape, writes: int) -> tuple[Tensor, Tensor]:
    """Values that cannot overflow when one position gets all the writes."""
    if reduction in (None, "none"):
        return anything(pick, *data), anything(pick, *updates)
    most = min(pick.dtype.max, 2**63 - 1)
    limit = {"mul": (most / 2) ** (1 / (writes + 1)), "add": most // (writes + 1)}.get(reduction or "", most)
    return moderate(pick, *data, limit=limit), moderate(pick, *updates, limit=limit)


@generator("Gather")
def gather(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), 0, negative_since=1)
    indices = index_type(pick).indices(shape[axis], *pick.shape(max_rank=3))
    keep_small(pick, *resized(shape, axis, indices.size))
    return Sample("random", anything(pick, *shape), indices, axis=stated)


@generator("GatherElements")
def gather_elements(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), 0)
    indices = index_type(pick).indices(shape[axis], *_within(pick, shape, axis, pick.one_of(shape[axis], pick.size(0))))
    return Sample("random", anything(pick, *shape), indices, axis=stated)


@generator("GatherND")
def gather_nd(pick: Pick) -> Sample:
    shape = pick.shape(1)
    batch = pick.integer(0, len(shape) - 1) if pick.has("batch_dims") and pick.chance() else 0
    sizes = shape[batch : pick.integer(batch + 1, len(shape))]
    outer, indices = (*shape[:batch], *pick.shape(max_rank=2)), index_type(pick)
    keep_small(pick, *outer, *shape[batch + len(sizes) :])
    tuples = np.stack([indices.indices(size, *outer) for size in sizes], axis=-1)
    return Sample("random", anything(pick, *shape), tuples, batch_dims=batch or pick.option("batch_dims", 0))


@generator("Scatter", "ScatterElements")
def scatter_elements(pick: Pick) -> Sample:
    shape, reduction = pick.shape(1), _reduction(pick)
    axis, stated = optional_axis(pick, len(shape), 0, negative_since=9)
    size, may_repeat = shape[axis], reduction not in (None, "none")
    writes = pick.size(0, size + 3 * may_repeat) if size else 0
    written = _within(pick, shape, axis, writes)
    if may_repeat:
        indices = whole(pick, *written, low=0, high=size - 1)
    else:
        full = resized(written, axis, size)
        indices = np.argsort(pick.permutation(math.prod(full)).reshape(full), axis).take(range(writes), axis)
    data, updates = _operands(pick, reduction, shape, written, writes)
    positions = index_type(pick).of(_from_either_end(pick, indices, size))
    return Sample("random", data, positions, updates, axis=stated, reduction=reduction)


@generator("ScatterND")
def scatter_nd(pick: Pick) -> Sample:
    shape, reduction = pick.shape(1), _reduction(pick)
    sizes = shape[: pick.integer(1, len(shape))]
    cells, may_repeat = math.prod(sizes), reduction not in (None, "none")
    pick.assume(cells)
    writes = pick.size(0, cells + 3 * may_repeat)
    rows = pick.divisor(writes)
    outer = pick.one_of((writes,), (writes,), (rows, writes // rows), *[()] * (writes == 1))
    flat = whole(pick, writes, low=0, high=cells - 1) if may_repeat else pick.permutation(cells)[:writes]
    tuples = np.stack(np.unravel_index(flat, sizes), axis=-1).reshape(*outer, len(sizes))
    data, updates = _operands(pick, reduction, shape, (*outer, *shape[len(sizes) :]), writes)
    positions = index_type(pick).of(_from_either_end(pick, tuples, sizes))
    return Sample("random", data, positions, updates, reduction=reduction)


@generator("TensorScatter")
def tensor_scatter(pick: Pick) -> Sample:
    shape, mode = pick.shape(2, low=1), pick.option("mode", "linear", "circular", "circular")
    axis, stated = optional_axis(pick, len(shape), -2)
    if axis % len(shape) == 0:  # that is the batch
        axis = stated = 1
    length = pick.integer(1, shape[axis])
    last = 2 * shape[axis] if mode == "circular" else shape[axis] - length
    starts = pick.maybe(whole(pick, shape[0], low=0, high=last), 0.8)
    cache, update = anything(pick, *shape), anything(pick, *resized(shape, axis, length))
    return Sample("random", cache, update, starts, axis=stated, mode=mode)
