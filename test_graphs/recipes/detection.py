"""Boxes in object detection."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from workbench.kit import Draw, Sample, float32, int64, recipe


@recipe("RoiAlign")
def roi_align(draw: Draw) -> Iterator[Sample]:
    def make(name: str, rois: ArrayLike, height: int | None = 2, width: int | None = 3, **attributes: Any) -> Sample:
        boxes = draw.of(rois).reshape(-1, 4)
        images = int64([1, 0, 1][: len(boxes)])
        x = draw.positive(2, 2, 6, 8)
        return Sample(name, x, boxes, images, output_height=height, output_width=width, **attributes)

    inside = [[0.5, 1, 7, 4.5], [2.25, 0.75, 4.5, 3.25], [1, 2, 6.5, 4.75]]
    yield make("plain", inside)
    yield make("one-bin-by-default", inside, None, None)
    yield make("sampling-ratio", inside, 1, 2, sampling_ratio=2)
    yield make("spatial-scale", np.multiply(inside, 4), spatial_scale=0.25)
    yield make("output-half-pixel", inside, coordinate_transformation_mode="output_half_pixel")
    yield make("smaller-than-a-cell", [2.25, 1.25, 2.75, 1.75]).since(16)
    on_cells = np.array([1, 1, 7, 5]) - (0.5 if draw.version == 10 else 0)
    yield make("max", on_cells, mode="max")
    yield make("max-between-cells", inside, mode="max")
    yield make("past-the-edge", [-3, -2, 10, 8])
    yield make("no-rois", [])


@recipe("MaxRoiPool")
def max_roi_pool(draw: Draw) -> Iterator[Sample]:
    def make(name: str, rois: ArrayLike, shape: tuple[int, int] = (2, 3), **attributes: Any) -> Sample:
        return Sample(name, draw.distinct(2, 2, 6, 8), draw.of(rois).reshape(-1, 5), pooled_shape=shape, **attributes)

    yield make("plain", [[1, 0, 0, 5, 3], [0, 2, 1, 7, 4], [1, 4, 4, 6, 5]])
    yield make("spatial-scale", [[0, 4, 4, 24, 16]], spatial_scale=0.25)
    yield make("one-cell", [[1, 3, 2, 3, 2]], (1, 1))
    yield Sample("all-negative", -draw.positive(1, 2, 4, 4), draw.of([[0, 0, 0, 3, 3]]), pooled_shape=[2, 2])
    yield make("uneven-bins", [[0, 0, 0, 6, 4]])
    yield make("fractional-corners", [[0, 0.5, 0.25, 5.75, 2.5]])
    yield make("past-the-edge", [[1, 4, 2, 12, 9]])
    yield make("no-rois", [])


@recipe("NonMaxSuppression")
def non_max_suppression(draw: Draw) -> Iterator[Sample]:
    def make(name: str, boxes: ArrayLike, scores: ArrayLike, limit: int | None = 9, **named: Any) -> Sample:
        """`iou` and `least` are the two thresholds."""
        iou, least = named.pop("iou", 0.5), named.pop("least", None)
        scalars = [None if v is None else of([v]) for of, v in ((int64, limit), (float32, iou), (float32, least))]
        return Sample(
            name, np.array(boxes, np.float32, ndmin=3), np.array(scores, np.float32, ndmin=3), *scalars, **named
        )

    # Neighbours in the chain have an IoU of 0.6, and its two ends one of 1/3.
    chain, apart = [[0, 0, 2, 4], [0, 1, 2, 5], [0, 2, 2, 6]], [[5, 5, 6, 6], [8, 0, 9, 3]]
    boxes, scores = float32(chain + apart), [0.75, 0.875, 0.625, 0.25, 0.9375]
    yield make("plain", boxes, scores)
    yield Sample("scalar-limits", boxes[None], float32([[scores]]), int64(9), float32(0.5), float32(0.5))
    yield make("suppressed-boxes-suppress-nothing", chain, [0.9, 0.8, 0.7])
    yield make("limit-is-per-class", boxes, [scores, scores[::-1]], 2)
    yield make("batches-and-classes", np.stack([boxes, boxes[::-1]]), draw.distinct(2, 3, 5) + 2)
    yield make("score-threshold", boxes, scores, least=0.5)
    yield make("score-at-the-threshold", boxes, scores, least=0.25)
    yield make("iou-at-the-threshold", [[0, 0, 2, 2], [0, 0, 2, 1]], [0.9, 0.8])
    yield make("negative-scores", boxes, np.subtract(scores, 2))
    yield make("default-iou-is-zero", boxes, [0.9, 0.1, 0.8, 0.7, 0.6], iou=None)
    yield make("default-limit-is-zero", boxes, scores, None, iou=None)
    yield make("flipped-corners", [[2, 4, 0, 0], [0, 5, 2, 1], [6, 5, 5, 6]], [0.9, 0.8, 0.7])
    centred = float32([[10, 10, 8, 8], [11, 11, 8, 8], [16, 10, 8, 8], [40, 40, 2, 2], [44, 40, 2, 2]])
    yield make("centre-and-size", centred, scores, center_point_box=1)
    yield make("equal-scores", boxes, [0.5] * 5)
    yield make("nothing-selected", boxes, scores, least=1)
    yield make("no-boxes", np.zeros((0, 4)), [])
