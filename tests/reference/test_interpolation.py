"""Resizing, grid sampling and boxes, against torch and against closed forms."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from reference.detection import max_roi_pool, non_max_suppression, roi_align
from reference.grids import affine_grid, grid_sample
from reference.resize import any_alignment, resize, upsample

torch = pytest.importorskip("torch")
F = torch.nn.functional

IMAGE = np.random.default_rng(0).normal(size=(2, 2, 5, 7))
VOLUME = np.random.default_rng(1).normal(size=(2, 2, 3, 4, 5))


def resized(x, sizes, mode, transformation="half_pixel", **attributes):
    sizes = np.array([*x.shape[:2], *sizes])
    return resize(x, sizes=sizes, mode=mode, coordinate_transformation_mode=transformation, **attributes)


@pytest.mark.parametrize("sizes", [(8, 3), (2, 16)])
@pytest.mark.parametrize(
    ("mode", "attributes", "options"),
    [
        ("nearest", {"transformation": "asymmetric", "nearest_mode": "floor"}, {"mode": "nearest"}),
        ("nearest", {"nearest_mode": "round_prefer_ceil"}, {"mode": "nearest-exact"}),
        ("linear", {}, {"mode": "bilinear"}),
        ("linear", {"transformation": "align_corners"}, {"mode": "bilinear", "align_corners": True}),
        ("linear", {"antialias": 1, "exclude_outside": 1}, {"mode": "bilinear", "antialias": True}),
        ("cubic", {}, {"mode": "bicubic"}),
        (
            "cubic",
            {"antialias": 1, "exclude_outside": 1, "cubic_coeff_a": -0.5},
            {"mode": "bicubic", "antialias": True},
        ),
    ],
)
def test_resize_agrees_with_torch(sizes, mode, attributes, options):
    assert_allclose(resized(IMAGE, sizes, mode, **attributes), F.interpolate(torch.tensor(IMAGE), sizes, **options))


def test_resize_keeps_nan_to_the_cells_that_use_it():
    y = resized(np.array([[[1, 3, np.nan]]]), [5], "linear", "align_corners")
    assert_array_equal(y, [[[1, 2, 3, np.nan, np.nan]]])


def test_a_scale_means_the_decimal_that_it_was_rounded_from():
    assert upsample(np.zeros(10), np.array([0.7], np.float32), mode="nearest").shape == (7,)


def test_the_judge_of_old_versions_takes_any_alignment_but_no_other_mode():
    linear, nearest = (upsample(IMAGE, np.array([1, 1, 2, 2]), mode=mode) for mode in ("linear", "nearest"))
    assert any_alignment([resized(IMAGE, (10, 14), "linear")], [linear], IMAGE, mode="linear") is None
    assert any_alignment([resized(IMAGE, (10, 14), "cubic")], [linear], IMAGE, mode="linear")
    assert any_alignment([nearest], [linear], IMAGE, mode="linear")
    assert any_alignment([linear], [nearest], IMAGE, mode="nearest")


@pytest.mark.parametrize("align_corners", [False, True])
@pytest.mark.parametrize("padding_mode", ["zeros", "border", "reflection"])
@pytest.mark.parametrize(
    ("x", "mode"),
    [(IMAGE, "nearest"), (IMAGE, "bilinear"), (IMAGE, "bicubic"), (VOLUME, "nearest"), (VOLUME, "bilinear")],
)
def test_grid_sample_agrees_with_torch(x, mode, padding_mode, align_corners):
    grid = np.random.default_rng(2).normal(size=(2, *[6] * (x.ndim - 2), x.ndim - 2)) * 2
    options = {"mode": mode, "padding_mode": padding_mode, "align_corners": align_corners}
    assert_allclose(
        grid_sample(x, grid, **options), F.grid_sample(torch.tensor(x), torch.tensor(grid), **options), atol=1e-12
    )


@pytest.mark.parametrize("align_corners", [False, True])
@pytest.mark.parametrize("shape", [IMAGE.shape, VOLUME.shape])
def test_affine_grid_agrees_with_torch(shape, align_corners):
    theta = np.random.default_rng(3).normal(size=(2, len(shape) - 2, len(shape) - 1))
    expected = F.affine_grid(torch.tensor(theta), shape, align_corners)
    assert_allclose(affine_grid(theta, np.array(shape), align_corners=align_corners), expected)


@pytest.mark.parametrize(("mode", "expected"), [("avg", [[17, 19]]), ("max", [[22.5, 24.5]])])
def test_roi_align_of_a_plane_is_its_height_at_the_points(mode, expected):
    plane = np.add.outer(10.0 * np.arange(5), np.arange(7))[None, None]
    attributes = {"output_height": 1, "output_width": 2, "sampling_ratio": 0, "spatial_scale": 0.5}
    y = roi_align(plane, np.array([[2.0, 1, 10, 5]]), np.array([0]), mode=mode, **attributes)
    assert_allclose(y[0, 0], expected)


@pytest.mark.parametrize("scale", [0.6, 1 / 3, 1.2, 1.7], ids=str)
def test_the_rounding_of_a_scale_does_not_move_the_nearest_cell(scale):
    cells = upsample(np.arange(31), np.float32([scale]), mode="nearest")
    assert cells.tolist() == [cell // Fraction(scale).limit_denominator(10) for cell in range(len(cells))]


def test_max_roi_pool_gives_zero_for_bins_off_the_image():
    y = max_roi_pool(IMAGE, np.array([[0.0, -7, 0, 13, 4]]), pooled_shape=[1, 3], spatial_scale=1)
    assert_array_equal(y[0, :, 0], [[0, plane.max(), 0] for plane in IMAGE[0]])


def test_max_roi_pool_is_adaptive_pooling_of_the_box():
    y = max_roi_pool(IMAGE, np.array([[1.0, 2, 1, 6, 4]]), pooled_shape=[3, 2], spatial_scale=1)
    assert_array_equal(y, F.adaptive_max_pool2d(torch.tensor(IMAGE[1:, :, 1:5, 2:7]), (3, 2)))


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.lists(st.tuples(*[st.integers(0, 5)] * 4), min_size=1, max_size=12))
def test_a_box_is_kept_unless_a_better_kept_box_overlaps_it(boxes):
    cells = [{(y, x) for y in range(*sorted(box[::2])) for x in range(*sorted(box[1::2]))} for box in boxes]
    scores = -np.arange(len(boxes), dtype=np.float32)[None, None]
    selected = non_max_suppression(
        np.array([boxes], np.float32), scores, np.array(99), np.array(0.25), center_point_box=0
    )
    kept = selected[:, 2].tolist()
    for box, own in enumerate(cells):
        assert (box in kept) != any(4 * len(own & cells[k]) > len(own | cells[k]) for k in kept if k < box)


@pytest.mark.parametrize("shape", [(1, 2, 1), (1, 3, 4), (2, 2, 4)])
def test_suppression_takes_four_numbers_for_each_score(shape):
    """onnx's inference lets these pass, so that only the kernel keeps shrinking from making such a node."""
    with pytest.raises(ValueError, match="do not fit"):
        non_max_suppression(np.ones(shape, np.float32), np.ones((1, 1, 2), np.float32), center_point_box=0)
