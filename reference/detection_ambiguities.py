"""What the standard leaves open about boxes."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product

import numpy as np

from workbench.kit import ANY_RESULT, Node, Reading, Tensor, ambiguity, anything, either, widen

from .interpolation import LINEAR, Neighbours, cells_at, neighbours


def _largest_weighted_neighbour(x: Tensor, axes: Sequence[Neighbours]) -> Tensor:
    corners = product(*(zip(axis.cells, axis.weights, strict=True) for axis in axes))
    terms = (cells_at(x, (row, column)) * (down * across)[:, None] for (row, down), (column, across) in corners)
    return reduce(np.maximum, terms)


def _edge_repeated(points: Tensor, size: int) -> Neighbours:
    return neighbours(points, LINEAR).clamped(size)


def _zeros_outside(points: Tensor, size: int) -> Neighbours:
    return neighbours(points, LINEAR).zeroed(size)


@ambiguity(
    "RoiAlign", reason="The text pools interpolated values, and the standard's example the largest weighted neighbour."
)
def maximum_between_cells(node: Node) -> Iterator[Reading]:
    if node["mode"] == "max":
        yield either(*node.changed(read=_largest_weighted_neighbour))


@ambiguity("RoiAlign", reason="The standard does not say what lies outside the image.")
def outside_the_image(node: Node) -> Iterator[Reading]:
    shift = 0.5 if node["coordinate_transformation_mode"] == "half_pixel" else 0
    corners = widen(node["rois"]) * node["spatial_scale"] - shift
    if np.any((corners < 0) | (corners > np.tile(node.x.shape[:1:-1], 2) - 2)):  # a box may grow to one cell
        answers = (node.changed(around=around)[0] for around in (_edge_repeated, _zeros_outside))
        yield either(*(y for y in answers if not np.allclose(widen(y), widen(node.y), rtol=1e-9, atol=1e-12)))


@ambiguity("RoiAlign", reason="The standard does not say that a box below one cell grows, as it does in Mask R-CNN.")
def box_below_one_cell(node: Node) -> Iterator[Reading]:
    corners = widen(node["rois"]) * node["spatial_scale"]
    if node["coordinate_transformation_mode"] != "half_pixel" and np.any(corners[:, 2:] - corners[:, :2] < 1):
        yield node.changed(grows=False)


@ambiguity("MaxRoiPool", reason="The standard does not say how a box is cut into cells, nor what an empty bin holds.")
def uneven_bins(node: Node) -> Iterator[Reading]:
    corners = widen(node["rois"])[:, 1:] * node["spatial_scale"]
    sides = corners[:, 2:] - corners[:, :2] + 1
    is_off = (corners % 1 != 0) | (corners < 0) | (corners >= np.tile(node.x.shape[:1:-1], 2))
    is_open = is_off.any(axis=1) | ((sides < 1) | (sides % node["pooled_shape"][::-1] != 0)).any(axis=1)
    yield anything(where=np.broadcast_to(is_open.reshape(-1, 1, 1, 1), node.y.shape))


@ambiguity("NonMaxSuppression", reason="The standard does not say which of two equal scores is first.")
def equal_scores(node: Node) -> Iterator[Reading]:
    """A tie matters only if a selected box is in it. One pair has one other order, and more have too many to list."""
    batches, classes, boxes = node.y.T
    scores = node["scores"]
    rivals = np.sum(scores[batches, classes] == scores[batches, classes, boxes][:, None], axis=1) - 1
    tied = {(*row[:2], scores[tuple(row)]) for row in node.y[rivals > 0].tolist()}
    if len(tied) > 1 or np.any(rivals > 1):
        yield ANY_RESULT
    elif tied:
        [mirrored] = node.changed(node.x[:, ::-1], scores[..., ::-1])
        yield np.column_stack([mirrored[:, :2], scores.shape[2] - 1 - mirrored[:, 2]])
