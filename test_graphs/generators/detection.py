"""Boxes in object detection. Their corners are exact in binary, so that rounding cannot move one to another cell."""

import numpy as np

from workbench.kit import Pick, Sample, Tensor, float32, generator, int64

from .parts import keep_small, whole


def _boxes(pick: Pick, *shape: int, width: int, height: int) -> Tensor:
    """As [..., (x1, y1, x2, y2)], with whole corners from 0 to the given ones and sides of at least 1."""
    room = int64([width, height])
    low = whole(pick, *shape, 2, low=0, high=2**20) % room
    return np.concatenate([low, low + 1 + whole(pick, *shape, 2, low=0, high=2**20) % (room - low)], axis=-1)


@generator("RoiAlign")
def roi_align(pick: Pick) -> Sample:
    batch, channels, height, width = pick.images(2, high=40)
    count, scale = pick.size(0, 6) if batch else 0, pick.option("spatial_scale", 1.0, 0.5, 0.25, 2.0)
    margin = pick.one_of(0, 0, 0, 0, 8)
    quarters = _boxes(pick, count, width=4 * width + 2 * margin, height=4 * height + 2 * margin) - margin
    bins = {name: pick.option(name, 2, 2, 3, 1, 5, 7) for name in ("output_height", "output_width")}
    keep_small(pick, count, channels, 16, *(size or 1 for size in bins.values()))
    return Sample(
        "random",
        pick(batch, channels, height, width),
        pick.of(quarters / 4 / (scale or 1)),
        whole(pick, count, low=0, high=batch - 1),
        spatial_scale=scale,
        mode=pick.option("mode", "avg", "avg", "max"),
        sampling_ratio=pick.option("sampling_ratio", 0, 1, 2, 2, 3),
        coordinate_transformation_mode=pick.option("coordinate_transformation_mode", "half_pixel", "output_half_pixel"),
        **bins,
    )


@generator("MaxRoiPool")
def max_roi_pool(pick: Pick) -> Sample:
    """Each box is cut into whole cells, since the standard does not say how else."""
    shape = pick.images(2, high=40)
    pick.assume(shape[0])
    bins, scale = [pick.integer(1, min(size, 4)) for size in shape[2:]], pick.option("spatial_scale", 1.0, 0.5, 0.25)

    def box() -> list[float]:
        lengths = [count * pick.integer(1, size // count) for count, size in zip(bins, shape[2:], strict=True)]
        top, left = (pick.integer(0, size - length) for size, length in zip(shape[2:], lengths, strict=True))
        corners = left, top, left + lengths[1] - 1, top + lengths[0] - 1
        return [pick.integer(0, shape[0] - 1), *(corner / (scale or 1) for corner in corners)]

    x, rois = pick(*shape), pick.of([box() for _ in range(pick.integer(1, 4))])
    return Sample("random", x, rois, pooled_shape=bins, spatial_scale=scale)


@generator("NonMaxSuppression")
def non_max_suppression(pick: Pick) -> Sample:
    """No two scores are equal, and neither a score nor an overlap is a rounding error from its threshold."""
    floats, side = pick.as_type("float32"), pick.one_of(6, 3, 12)
    batch, classes, count = pick.size(0, 3), pick.size(0, 4), pick.size(0, 130)
    corners = _boxes(pick, batch, count, width=side, height=side) - pick.one_of(0, 0, 5)
    low, high, is_centred = corners[..., :2], corners[..., 2:], pick.option("center_point_box", 0, 1)
    if is_centred:
        corners = np.concatenate([(low + high) / 2, high - low], axis=-1)
    else:
        corners = corners[..., pick.one_of([0, 1, 2, 3], [0, 1, 2, 3], [2, 3, 0, 1], [0, 3, 2, 1])]  # either diagonal
    total = batch * classes * count
    scores = floats.of((pick.permutation(total) + 0.5).reshape(batch, classes, count) / 1024 - pick.one_of(0, 0, 1))
    shape = pick.one_of((), (1,))
    most = pick.maybe(int64(pick.one_of(1, 2, 3, 10, 1000, 0, 2**31, 2**63 - 1)).reshape(shape), 0.95)
    overlap = pick.maybe(float32(pick.one_of(0.5003, 0.1003, 0.3003, 0.7003, 0, 1)).reshape(shape), 0.85)
    least = pick.maybe(float32(pick.integer(0, total) / 1024).reshape(shape), 0.4)
    return Sample("random", floats.of(corners), scores, most, overlap, least, center_point_box=is_centred)
