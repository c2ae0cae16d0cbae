"""Pools over windows and over whole images, and MaxUnpool."""

import math

from workbench.kit import Pick, Sample, generator, int64

from .parts import keep_small, moderate
from .windows import slide, spread

_RANKS = (2, 2, 2, 1, 1, 3)


@generator("MaxPool")
def max_pool(pick: Pick) -> Sample:
    shape = pick.images(*_RANKS)
    windows = slide(pick, shape[2:], large_pads=False, may_overhang=True)
    pick.assume(windows.all_see_the_image)  # there is no maximum of nothing
    order = pick.option("storage_order", None, 0, 1)
    sample = Sample("random", pick(*shape), kernel_shape=windows.kernel, storage_order=order, **windows.attributes)
    return sample.outputs(2 if pick.has("Indices") and pick.chance(0.3) else 1)


@generator("AveragePool")
def average_pool(pick: Pick) -> Sample:
    shape, counts_pads = pick.images(*_RANKS), pick.option("count_include_pad", 0, 1, 1)
    windows = slide(pick, shape[2:], large_pads=bool(counts_pads), may_overhang=True)
    pick.assume(windows.all_see_the_image or counts_pads)
    attributes = windows.attributes | {"kernel_shape": windows.kernel, "count_include_pad": counts_pads}
    return Sample("random", pick(*shape), **attributes)


@generator("LpPool")
def lp_pool(pick: Pick) -> Sample:
    shape = pick.images(*_RANKS)
    windows = slide(pick, shape[2:], large_pads=False, may_overhang=True)
    x, p = moderate(pick, *shape, limit=8), pick.option("p", 1, 2, 3)
    return Sample("random", x, kernel_shape=windows.kernel, p=p, **windows.attributes)


@generator("GlobalAveragePool", "GlobalMaxPool")
def global_pool(pick: Pick) -> Sample:
    return Sample("random", pick(*pick.images(*_RANKS, 4)))


@generator("GlobalLpPool")
def global_lp_pool(pick: Pick) -> Sample:
    return Sample("random", moderate(pick, *pick.images(*_RANKS, 4), limit=2), p=pick.option("p", 1, 2, 3))


@generator("MaxUnpool")
def max_unpool(pick: Pick) -> Sample:
    """Each value gets a cell of its own, in the plane of its own image and channel."""
    shape = pick.images(*_RANKS)
    windows = spread(pick, shape[2:])
    output_shape = pick.maybe(int64([*shape[:2], *windows.sizes]), 0.3)
    planes, values, cells = math.prod(shape[:2]), math.prod(shape[2:]), math.prod(windows.sizes)
    keep_small(pick, planes, cells)
    pick.assume(values <= cells)
    indices = (int64(range(planes))[:, None] * cells + pick.permutation(cells)[:values]).reshape(shape)
    return Sample("random", pick(*shape), indices, output_shape, kernel_shape=windows.kernel, **windows.attributes)
