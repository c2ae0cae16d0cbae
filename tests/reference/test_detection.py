"""Boxes of every kind on an image that is not square, against onnxruntime and against reading point by point."""

import math
from itertools import product

import numpy as np
import pytest

from tests.reference.mixtures import assert_gives, by_onnxruntime, mixtures
from tests.reference.nodes import node
from workbench.judge.provenance import Provenance
from workbench.kit import float32, int64

HEIGHT, WIDTH = 4, 7


def test_roi_align_agrees_with_onnxruntime():
    """Corners lie on eighths and counts are powers of two, so that rounding moves no point across an edge."""
    for mix in mixtures(16):
        scale, starts = mix.pick(0.5, 2.0), mix.integers(-16, 40, 6, 2) / 8
        boxes = float32(np.hstack([starts, starts + mix.integers(0, 1, 6, 2) * 2.0 ** mix.integers(-2, 2, 6, 2)]))
        options = {"output_height": 4, "output_width": 2, "sampling_ratio": mix.pick(0, 2), "spatial_scale": scale}
        options["coordinate_transformation_mode"] = mix.pick("half_pixel", "output_half_pixel")
        graph = node("RoiAlign-16", mix.floats(3, 2, HEIGHT, WIDTH), boxes / scale, mix.integers(0, 2, 6), **options)
        assert_gives(graph, *by_onnxruntime(graph))


def test_max_roi_pool_agrees_with_onnxruntime():
    """Corners fall on halves, on both sides of zero, and some boxes end before they start."""
    for mix in mixtures(4):
        rois = float32(np.hstack([mix.integers(0, 2, 40, 1), mix.integers(-5, 16, 40, 4)]))
        graph = node("MaxRoiPool-1", mix.floats(3, 2, HEIGHT, WIDTH), rois, pooled_shape=[2, 4], spatial_scale=0.5)
        assert_gives(graph, *by_onnxruntime(graph))


def test_suppression_agrees_with_onnxruntime():
    for mix in mixtures(12):
        boxes, scores = (mix.floats(2, 12, 4) + 1) * float32([1, 3, 2, 5]), mix.floats(2, 3, 12)
        limits = int64([mix.pick(2, 99)]), mix.maybe(float32([0.25])), mix.pick(None, float32([0]), float32([-0.5]))
        graph = node("NonMaxSuppression-11", boxes, scores, *limits, center_point_box=mix.pick(0, 1))
        assert_gives(graph, *by_onnxruntime(graph))


def weighted_neighbours(image, y, x, padding):
    padded = np.pad(image, 9, padding)
    cells = product((math.floor(y), math.floor(y) + 1), (math.floor(x), math.floor(x) + 1))
    return [padded[row + 9, column + 9] * (1 - abs(y - row)) * (1 - abs(x - column)) for row, column in cells]


def pooled(image, box, padding, pool, read=sum):
    """One bin of two by two points."""
    x1, y1, x2, y2 = box
    points = product(np.linspace(y1, y2, 5)[1::2], np.linspace(x1, x2, 5)[1::2])
    return pool([read(weighted_neighbours(image, y, x, padding)) for y, x in points])


def aligned(image, box, **options):
    """`box` counts from the centre of the first cell."""
    rois = (float32([box]) + 0.5) * 4
    return node("RoiAlign", image[None, None], rois, int64([0]), sampling_ratio=2, spatial_scale=0.25, **options)


def allowed_values(graph):
    """The values that the one element may have under any reading."""
    [dispute] = Provenance(graph, {}).disputes.values()
    [[leeway]] = dispute.readings
    return [y.item() for y in (leeway.value, *leeway.choices)]


def test_past_any_one_edge_of_the_image_lie_zeros_or_the_edge():
    [mix] = mixtures(1)
    wide = mix.floats(HEIGHT, WIDTH) + 2
    for image in (wide, wide.T):
        height, width = image.shape
        for box in [(-3, 0, 2, 2), (0, -3, 2, 2), (1, 0, width + 1, 2), (0, 1, 2, height + 1)]:
            allowed = allowed_values(aligned(image, box))
            zeros, edge = (pooled(image, box, padding, np.mean) for padding in ("constant", "edge"))
            assert [min(allowed), max(allowed)] == pytest.approx([zeros, edge]), box


@pytest.mark.parametrize("level", [-2, 2])
def test_the_maximum_is_of_interpolated_values_or_of_weighted_neighbours(level):
    [mix], box = mixtures(1), (0.5, 0.25, 4.25, 1.75)
    image = mix.floats(HEIGHT, WIDTH) + level
    graph, interpolated = aligned(image, box, mode="max"), pooled(image, box, "edge", max)
    assert_gives(graph, [[[[interpolated]]]])
    assert sorted(allowed_values(graph)) == pytest.approx(sorted([interpolated, pooled(image, box, "edge", max, max)]))
