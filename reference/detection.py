"""Boxes in object detection: pooling the features inside them, and dropping those that overlap."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from workbench.kit import EXACT, Sketch, Tensor, degenerate, kernel, widened

from .interpolation import LINEAR, Neighbours, interpolate, neighbours


def _edge_extended(points: Tensor, size: int) -> Neighbours:
    """The edge extends by one cell, and beyond that is zero."""
    found = neighbours(np.clip(points, 0, size - 1), LINEAR).clamped(size)
    return Neighbours(found.cells, found.weights * ((points >= -1) & (points <= size)))


@kernel("RoiAlign", since=10, indices={"batch_indices": lambda node: node.length(0)})
@widened
def roi_align(
    x: Tensor,
    rois: Tensor,
    batch_indices: Tensor,
    *,
    mode: str,
    output_height: int,
    output_width: int,
    sampling_ratio: int,
    spatial_scale: float,
    coordinate_transformation_mode: str = "output_half_pixel",
    around: Callable[[Tensor, int], Neighbours] = _edge_extended,
    read: Callable[[Tensor, Sequence[Neighbours]], Tensor] = interpolate,
    grows: bool = True,
) -> Tensor:
    """Pool a grid of interpolated points in each bin.

    What the standard leaves open follows Mask R-CNN's own code. Other readings replace `around`, `read` and `grows`.
    """
    shift, least_length = {"half_pixel": (0.5, 0), "output_half_pixel": (0, int(grows))}[coordinate_transformation_mode]
    pools: dict[str, Callable[..., Tensor]] = {"avg": np.mean, "max": np.max}

    def points(start: float, end: float, bins: int) -> Tensor:
        """As [bin, point]."""
        step = max(end - start, least_length) / bins
        count = sampling_ratio or math.ceil(step)
        return start + step * (np.arange(bins)[:, None] + (np.arange(count) + 0.5) / count)

    y = np.zeros((len(rois), x.shape[1], output_height, output_width))
    for pooled, image, (x1, y1, x2, y2) in zip(y, batch_indices, rois * spatial_scale - shift, strict=True):
        rows = points(y1, y2, output_height)[None, :, :, None, None]
        columns = points(x1, x2, output_width)[None, None, None]
        if rows.size and columns.size:
            values = read(x[image, None], [around(rows, x.shape[2]), around(columns, x.shape[3])])
            pooled[...] = pools[mode](values[0], axis=(2, 4))
    return y


def _bins(first: int, last: int, count: int, size: int) -> tuple[Tensor, Tensor]:
    """The cells of each bin as [bin, cell], a short bin repeating its last one, and which bins have any."""
    edges = np.arange(count + 1) * max(last - first + 1, 1) / count
    starts, stops = np.clip([first + np.floor(edges[:-1]), first + np.ceil(edges[1:])], 0, size).astype(np.int64)
    cells = starts[:, None] + np.arange(np.max(stops - starts, initial=1))
    return np.minimum(cells, stops[:, None] - 1), starts < stops


@kernel("MaxRoiPool", tolerance=EXACT)
@widened
def max_roi_pool(x: Tensor, rois: Tensor, *, pooled_shape: list[int], spatial_scale: float) -> Tensor:
    """As in Fast R-CNN: corners round to cells and are inclusive, bins round outwards, and an empty bin gives zero."""
    corners = rois[:, 1:] * spatial_scale
    corners = np.trunc(corners + np.copysign(0.5, corners)).astype(np.int64)
    y = np.zeros((len(rois), x.shape[1], *pooled_shape))
    for pooled, image, (x1, y1, x2, y2) in zip(y, rois[:, 0].astype(np.int64), corners.tolist(), strict=True):
        (rows, has_rows), (columns, has_columns) = map(_bins, (y1, x1), (y2, x2), pooled_shape, x.shape[2:])
        cells = x[image][:, rows[:, None, :, None], columns[:, None]]
        np.copyto(pooled, cells.max(axis=(3, 4)), where=np.outer(has_rows, has_columns))
    return y


def _survivors(low: Tensor, high: Tensor, ranking: Tensor, iou_threshold: float) -> Iterator[int]:
    areas = np.prod(high - low, axis=1)
    while ranking.size:
        best, rest = ranking[0], ranking[1:]
        yield best
        sides = np.minimum(high[best], high[rest]) - np.maximum(low[best], low[rest])
        shared = np.prod(np.maximum(sides, 0), axis=1)
        iou = np.divide(shared, areas[best] + areas[rest] - shared, out=np.zeros_like(shared), where=shared > 0)
        ranking = rest[iou <= iou_threshold]


@degenerate("a score exactly at the threshold")
def _ties_with_the_threshold(node: Sketch) -> bool:
    scores, threshold = node["scores"], node["score_threshold"]
    return scores is not None and threshold is not None and bool(np.isin(threshold, scores).any())


@kernel(
    "NonMaxSuppression",
    since=10,
    tolerance=EXACT,
    is_data_shaped=True,
    exported=("center_point_box=1",),
    degenerate=_ties_with_the_threshold,
)
def non_max_suppression(
    boxes: Tensor,
    scores: Tensor,
    max_output_boxes_per_class: Tensor | None = None,
    iou_threshold: Tensor | None = None,
    score_threshold: Tensor | None = None,
    *,
    center_point_box: int,
) -> Tensor:
    """Rows come by batch, then by class, then by falling score."""
    if (boxes.shape, scores.ndim) != ((len(scores), scores.shape[-1], 4), 3):
        raise ValueError(f"boxes of shape {boxes.shape} do not fit scores of shape {scores.shape}")
    one, other = boxes[..., :2], boxes[..., 2:]
    if center_point_box:
        one, other = one - other / 2, one + other / 2
    low, high = np.minimum(one, other), np.maximum(one, other)
    limit = 0 if max_output_boxes_per_class is None else max(max_output_boxes_per_class.item(), 0)
    least_score = -np.inf if score_threshold is None else score_threshold.item()
    most_overlap = 0.0 if iou_threshold is None else iou_threshold.item()

    selected = []
    for batch, label in np.ndindex(scores.shape[:2]):
        candidates = np.flatnonzero(scores[batch, label] >= least_score)
        ranking = candidates[np.argsort(-scores[batch, label, candidates], kind="stable")]
        survivors = _survivors(low[batch], high[batch], ranking, most_overlap)
        selected += [(batch, label, box) for box in islice(survivors, limit)]
    return np.array(selected, np.int64).reshape(-1, 3)
