"""Cutting parts out of a tensor, and adding borders to it."""

from workbench.kit import Pick, Sample, Tensor, generator, int64

from .parts import anything, index_type, keep_small, optional_axis, parts_of


def _ends(pick: Pick, size: int, step: int) -> tuple[int, int]:
    """Mostly a start and an end that select something, each spelled in any of its ways."""
    if not size or pick.chance(0.2):
        return pick.offset(size), pick.offset(size)
    first = pick.integer(0, size - 1)
    last = size - 1 - pick.integer(0, size - 1 - first)
    start, end = (first, last + 1) if step > 0 else (last, first - 1)
    past_the_edge = {size: (size, 2**63 - 1, size + 3, 2**31 - 1), -1: (-size - 1, -(2**63), 1 - 2**63, -(2**31))}
    return pick.one_of(start, start - size), pick.one_of(*past_the_edge.get(end, (end, end - size)))


@generator("Slice")
def slice_(pick: Pick) -> Sample:
    shape, indices = pick.shape(1), index_type(pick)
    axes = pick.maybe(pick.axes(len(shape)), 0.8)
    sizes = [shape[axis] for axis in axes or range(len(shape))]
    has_steps = pick.has("steps") and pick.chance(0.7)
    options = (1, 1, 1, 1, 2, 2, -1, -1, -1, 3, -2, -3, 7, 2**63 - 1, 1 - 2**63) if has_steps else (1,)
    steps = [pick.one_of(*options) for _ in sizes]
    starts, ends = zip(*(_ends(pick, size, step) for size, step in zip(sizes, steps, strict=True)), strict=True)

    lists = {"starts": starts, "ends": ends, "axes": axes, "steps": steps if has_steps else None}
    low, high = indices.dtype.min, indices.dtype.max
    named = {name: indices.of([min(max(n, low), high) for n in each]) for name, each in lists.items() if each}
    return Sample("random", anything(pick, *shape), **named)


@generator("Split")
def split(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), 0) if pick.version > 1 else (0, 0)
    x, size, count = anything(pick, *shape), shape[axis], pick.one_of(2, 1, 2, 3, 3, 4, 9)
    if pick.chance(0.6):
        return Sample("random", x, axis=stated, split=int64(parts_of(pick, size, count))).outputs(count)
    if not pick.has("num_outputs"):
        count = pick.one_of(*(n for n in range(1, 10) if size % n == 0))
        return Sample("random", x, axis=stated).outputs(count)
    count = max(n for n in range(1, count + 1) if n == 1 or (n - 1) * -(-size // n) < size)  # the last gets something
    return Sample("random", x, axis=stated, num_outputs=count).outputs(count)


def _border(pick: Pick, size: int, mode: str | None) -> tuple[int, int]:
    """The pads of one axis. A mode that copies reads only what is left after cropping."""
    may_crop = pick.version > 1 and mode != "wrap" and pick.chance(0.2)
    before, after = (pick.integer(0, (size - 1) // 2) if may_crop and size and pick.chance() else 0 for _ in range(2))
    left = size - before - after
    most = pick.one_of(2, 0, 1, 3, 9)
    if mode == "reflect" and (may_crop or left < 2 or not pick.chance(0.1)):
        most = min(most, left - 1)
    most = most if left or mode in (None, "constant") else 0
    return -before or pick.integer(0, most), -after or pick.integer(0, most)


@generator("Pad")
def pad(pick: Pick) -> Sample:
    shape = pick.shape(1)
    mode = pick.option("mode", "constant", "reflect", "reflect", "edge", *["wrap"] * (pick.version >= 19))
    axes = pick.maybe(pick.axes(len(shape)), 0.4) if pick.has("axes") else None
    untouched = 2 if axes is None and len(shape) > 2 and pick.chance() else 0  # an image's batch and channels
    sizes = [shape[axis] for axis in axes or range(len(shape))]
    pairs = [(0, 0)] * untouched + [_border(pick, size, mode) for size in sizes[untouched:]]
    keep_small(pick, *shape, *(1 + sum(pair) / (size or 1) for pair, size in zip(pairs, sizes, strict=True)))
    x, pads = anything(pick, *shape), int64(pairs).T.ravel()
    if pick.version < 11:
        value = pick.option("value", 0.0, 1.5, -3.0)
        return Sample("random", x, mode=mode, value=value, **{"pads" if pick.has("pads") else "paddings": pads})
    constant: Tensor | None = pick.maybe(anything(pick), 0.6 if mode in (None, "constant") else 0.1)
    return Sample("random", x, pads, constant, axes and int64(axes), mode=mode)


@generator("CenterCropPad")
def center_crop_pad(pick: Pick) -> Sample:
    pick.assume(pick.dtype.kind != "string")  # the standard names no zero string
    shape = pick.shape(1, low=1)
    axes = pick.maybe(pick.axes(len(shape)))
    sizes = [max(1, shape[axis] + pick.integer(-4, 4)) for axis in axes or range(len(shape))]
    return Sample("random", anything(pick, *shape), int64(sizes), axes=axes)
