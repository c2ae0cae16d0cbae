"""Resizing, grid sampling and boxes."""

from numpy import inf

from tests.reference.ambiguous_nodes import BOXES, IMAGE, ROI, ROW
from tests.reference.nodes import node
from tests.reference.open_answers.common import ANY, CLEAR, TWO, resized
from workbench.kit import float32 as f
from workbench.kit import int64 as i64


def floored(length, size, way):
    return resized(f(range(length)), None, way, [size], mode="nearest", nearest_mode="floor")


def sampled(point, mode="cubic", padding_mode="border", **attributes):
    return node("GridSample", f([[[1, 3]]]), f([[[point]]]), mode=mode, padding_mode=padding_mode, **attributes)


def boxed(corner, **attributes):
    return node("RoiAlign", IMAGE, f([[corner] * 4]), i64([0]), **ROI, **attributes)


def binned(*box, **attributes):
    return node("MaxRoiPool", IMAGE[:, :, :3], f([[0, *box]]), pooled_shape=[1, 2], **attributes)


# fmt: off
INTERPOLATION = [
    (resized(ROW, [0.5]), "1.5|1.75 3.5|4.25"),
    (resized(ROW[None], [0.5], axes=[1]), "1.5|1.75 3.5|4.25"),
    (resized(ROW, [0.5], "half_pixel_symmetric"), CLEAR),
    (resized(ROW, [0.25], "pytorch_half_pixel"), "1|2.5"),
    (resized(f([ROW, ROW * 2]), [0.5, 0.5], "align_corners"), ". 3.6667|5"),
    (resized(f([ROW, ROW]), None, sizes=[1, 5], keep_aspect_ratio_policy="not_larger"), "1.3333|1.5 3|3.5 4.6667|5"),
    (resized(ROW, None, sizes=[2]), CLEAR),
    (node("Resize", f([0, 2, 4, 6]), f([0, 0.5]), f([2]), mode="linear",
        coordinate_transformation_mode="tf_crop_and_resize"), "[8] 0 0.42857 0.85714 1.2857 1.7143 2.1429 2.5714 3"),
    (node("Resize-11", f([[1], [3]]), f([]), f([1, 2]), coordinate_transformation_mode="tf_half_pixel_for_nn",
        nearest_mode="ceil"), "1 1 . ."),
    (floored(6, 4, "asymmetric"), ". . * ."),
    (floored(4, 8, "align_corners"), ". . . . . . . *"),
    *((floored(*clear), CLEAR) for clear in [(8, 6, "asymmetric"), (3, 6, "align_corners"), (1, 3, "align_corners")]),
    (resized(f(range(6)), None, "asymmetric", [4]), CLEAR),
    (node("Upsample-7", f([1] * 10), scales=[1.3]), ANY),
    (node("Upsample-9", f([1, 2]), f([1.5])), ". 1|2 ."),
    (node("Upsample-1", TWO[None], height_scale=1.0, width_scale=1.25, mode="bilinear"), ". 1.7|1.8|2"),
    (node("Upsample-1", TWO[None], height_scale=1.0, width_scale=1.5), ". 1|2 ."),
    (node("Resize-10", f([0, 6, 12]), f([1.5]), mode="linear"), ". 3|3.75|4|4.5 7|8|8.25|9 11|12"),
    (node("Resize-10", f([0, 6]), f([1.5]), mode="linear"), CLEAR),
    (node("Resize-10", f(range(5)), f([0.8])), ". 1|2 2|3 3|4"),
    (sampled(1.25, align_corners=1), "3|3.1436"),
    (sampled(0.75), "3|3.2109"),
    (sampled(1.25), "3|3.0703|3.1875"),
    (sampled(-1.25), "0.8125|0.92969|1"),
    *((clear, CLEAR) for clear in [sampled(0.4), sampled(0.9, align_corners=1), sampled(1.25, padding_mode="zeros")]),
    (node("GridSample", f([[[[1]], [[2]]]]), f([[[[0, inf], [0, 0]]]])), "* . * ."),
    (node("AffineGrid", f([[[1, 0, 5], [0, 2, 0]]]), i64([1, 1, 1, 2]), align_corners=1), ". -2|0|2 . -2|0|2"),
    (node("AffineGrid", f([[[1, 0, 5], [0, 2, 0]]]), i64([1, 1, 2, 2]), align_corners=1), CLEAR),
    (boxed(1.25, mode="max"), "3.375|4.75"),
    (boxed(0.25), "0.5625|1"),
    (boxed(8, spatial_scale=0.5), "4|16"),
    (boxed(4.5), "0|16"),
    (boxed(6), "0|16"),
    (node("RoiAlign-10", IMAGE, f([[2.75, 2.75, 3.75, 3.75]]), i64([0]), **ROI), "9|16"),
    (node("RoiAlign-10", IMAGE, f([[2, 2, 3, 4]]), i64([0]), **ROI, spatial_scale=0.5), "8.25"),
    (node("RoiAlign-10", IMAGE, f([[1, 1, 2, 1.5]]), i64([0]), **ROI), "7.5"),
    (node("RoiAlign-10", IMAGE, f([[1, 1, 2, 2]]), i64([0]), **ROI), CLEAR),
    (boxed(3.5), CLEAR),
    *((binned(*box), CLEAR) for box in [(0, 0, 3, 2), (2, 2, 3, 2)]),
    *((binned(*box), "* *") for box in [(0, 0, 2, 1), (0.5, 0, 1.5, 0), (-1, 0, 0, 0), (0, 0, 1, 3), (2, 0, 1, 0)]),
    (binned(0, 0, 6, 4, spatial_scale=0.5), CLEAR),
    (node("NonMaxSuppression", BOXES, f([[[1, 1], [1, 2]]]), i64([2])), ". . 1 . . ."),
    (node("NonMaxSuppression", BOXES, f([[[1, 1], [2, 2]]]), i64([2])), ANY),
    (node("NonMaxSuppression", BOXES[:, [0, 1, 1]], f([[[1, 1, 1]]]), i64([2])), ANY),
    (node("NonMaxSuppression", BOXES[:, [0, 1, 1]], f([[[2, 1, 1]]]), i64([2])), CLEAR),
    # Only one of two axes meets the condition, or the axes are listed in another order.
    (resized(f([ROW] * 2), [0.5, 1], axes=[-1, 0]), "1.5|1.75 3.5|4.25 1.5|1.75 3.5|4.25"),
    (resized(f([ROW] * 2), [0.5, 1]), CLEAR),
    (resized(f([ROW] * 2), None, sizes=[1, 1], keep_aspect_ratio_policy="not_smaller"), "1.3333|1.5 3|3.5 4.6667|5"),
    (node("Resize", f([[0, 2, 4, 6]]), f([0, 0.5]), f([1]), axes=[1], mode="linear",
        coordinate_transformation_mode="tf_crop_and_resize"), "[1,4] 0 1 2 3"),
    (resized(f([range(6)]), None, "asymmetric", [1, 4], mode="nearest", nearest_mode="floor"), ". . * ."),
    (resized(f([0] * 6), None, "asymmetric", [4], mode="nearest", nearest_mode="ceil"), ". . * ."),
    (resized(f([[1] * 10]), [2, 0.7]), ANY),
    (node("Upsample-9", f([[1, 2]]), f([1, 1.5])), ". 1|2 ."),
    (node("Upsample-1", TWO.reshape(1, 1, 2, 1), height_scale=1.25, width_scale=1.0, mode="bilinear"), ". 1.7|1.8|2"),
]
# fmt: on
