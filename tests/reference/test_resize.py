"""Where Resize puts its cells, by the standard's formulas in exact fractions. test_interpolation.py has its filters."""

import math
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from tests.reference.nodes import node
from workbench.kit import float32 as f
from workbench.kit import int64 as i64

HALF = Fraction(1, 2)
ROUNDINGS = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round_prefer_floor": lambda x: min(math.floor(x), math.ceil(x), key=lambda cell: abs(cell - x)),
    "round_prefer_ceil": lambda x: min(math.ceil(x), math.floor(x), key=lambda cell: abs(cell - x)),
}
WAYS = "half_pixel half_pixel_symmetric pytorch_half_pixel asymmetric align_corners tf_crop_and_resize"

#: A plane, on which linear interpolation gives each point's coordinates back. The last axis is listed first.
PLANE, AXES = np.add.outer(100.0 * np.arange(4), np.arange(7))[:, None], [-1, 0]
STARTS, ENDS = [Fraction(-1, 4), Fraction(1, 4)], [Fraction(3, 4), Fraction(5, 4)]


def points(way, size, count, scale, start, end):
    def point(x):
        centre = (x + HALF) / scale - HALF
        share = Fraction(x, count - 1) if count > 1 else HALF
        return {
            "half_pixel": centre,
            "half_pixel_symmetric": size * HALF * (1 - count / (scale * size)) + centre,
            "pytorch_half_pixel": centre if count > 1 else 0,
            "asymmetric": x / scale,
            "align_corners": share * (size - 1) if count > 1 else 0,
            "tf_crop_and_resize": (start + share * (end - start)) * (size - 1),
        }[way]

    return list(map(point, range(count)))


@pytest.mark.parametrize("way", WAYS.split())
@pytest.mark.parametrize(
    ("target", "policy", "counts", "scales"),
    [
        ([None, i64([14, 3])], "stretch", [14, 3], ["2", "3/4"]),
        ([None, i64([1, 9])], "stretch", [1, 9], ["1/7", "9/4"]),
        ([None, i64([7, 4])], "stretch", [7, 4], ["1", "1"]),
        ([f([0.75, 1.375])], "stretch", [5, 5], ["3/4", "11/8"]),
        ([None, i64([12, 6])], "not_larger", [11, 6], ["3/2", "3/2"]),  # 10.5 is rounded up
        ([None, i64([6, 5])], "not_smaller", [9, 5], ["5/4", "5/4"]),
        ([None, i64([6, 5])], "not_larger", [6, 3], ["6/7", "6/7"]),
    ],
)
def test_each_cell_lies_where_the_formula_puts_it(way, target, policy, counts, scales):
    columns, rows = (
        points(way, *axis) for axis in zip([7, 4], counts, map(Fraction, scales), STARTS, ENDS, strict=True)
    )
    is_outside = np.logical_or.outer([not 0 <= y <= 3 for y in rows], [not 0 <= x <= 6 for x in columns])
    attributes = {"coordinate_transformation_mode": way, "keep_aspect_ratio_policy": policy, "axes": AXES}
    modes = [({"nearest_mode": name}, rounded) for name, rounded in ROUNDINGS.items()] + [({"mode": "linear"}, float)]
    for mode, place in modes:
        y, x = (np.clip(list(map(place, along)), 0, last) for along, last in ((rows, 3), (columns, 6)))
        expected = np.where(is_outside & (way == "tf_crop_and_resize"), -9, np.add.outer(100.0 * y, x))
        graph = node("Resize", PLANE, f(STARTS + ENDS), *target, extrapolation_value=-9.0, **attributes, **mode)
        assert_allclose(graph.run()[0], expected[:, None], atol=1e-9, strict=True, err_msg=str(mode))


def test_integers_are_rounded_once_and_saturate():
    x, attributes = np.int8([[-128, 127, 127, 3], [5, -128, -128, 90]]), {"mode": "cubic"}
    [exact], [y] = (node("Resize", each, None, None, i64([3, 7]), **attributes).run() for each in (x / 1, x))
    assert exact.min() < -129 < 128 < exact.max()
    assert_array_equal(y, np.int8(np.clip(np.rint(exact), -128, 127)), strict=True)


def test_antialiasing_widens_the_filter_by_the_scale_and_not_by_the_whole_length():
    """The points are 0 and 2, and a cell weighs 1 - distance / 2."""
    attributes = {"mode": "linear", "antialias": 1, "coordinate_transformation_mode": "asymmetric"}
    assert_allclose(node("Resize", f([4, 8, 0, 16, 99]), None, f([0.5]), **attributes).run()[0], [5, 6])


def test_empty_sizes_or_scales_count_as_left_out():
    for target in ([f([2]), i64([])], [f([]), i64([4])]):
        assert node("Resize-11", f([1, 2]), f([]), *target).run()[0].tolist() == [1, 1, 2, 2]
