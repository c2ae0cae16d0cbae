"""What the standard leaves open about where the cells of a resized image lie."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import product

import numpy as np

from workbench.kit import ANY_RESULT, Node, Reading, Tensor, ambiguity, anything, either

from .resize import Stretch, resize

_FLOAT32_ERROR = 2.0**-22


def _scales(node: Node) -> Tensor:
    """Empty for a node that has sizes instead."""
    given = [1, 1, node["height_scale"], node["width_scale"]] if node["height_scale"] else node["scales"]
    return np.asarray([] if given is None else given, np.float64)


def _lengths(node: Node, x: Tensor) -> Tensor:
    return np.take(x.shape, node["axes"] or range(x.ndim))


def _has_fractional_length(node: Node) -> bool:
    if not (scales := _scales(node)).size:
        return node["keep_aspect_ratio_policy"] not in (None, "stretch")
    return bool(np.any((scales * _lengths(node, node.x)).astype(np.float32) % 1))


def _by_fractional_length(stretch: Stretch, transformation: str) -> Tensor:
    """The points when `length_resized` in the formulas is the length before it is rounded down."""
    if stretch.width <= 1:
        return stretch.points(transformation)
    if transformation == "align_corners":
        return np.arange(stretch.count) * (stretch.size - 1) / (stretch.width - 1)
    return stretch.points(transformation.removeprefix("pytorch_"))


@ambiguity(
    "Resize",
    since=11,
    reason="When a scale gives a fractional length, coordinates may use that length or the whole one.",
)
def fractional_length(node: Node) -> Iterator[Reading]:
    """half_pixel_symmetric tells the two lengths apart, and so is clear."""
    is_clear = node["coordinate_transformation_mode"] == "half_pixel_symmetric"
    if node.y.size and not is_clear and _has_fractional_length(node):
        whole = node.changed(scales=None, sizes=_lengths(node, node.y), keep_aspect_ratio_policy="stretch")
        yield either(*whole, *node.changed(place=_by_fractional_length))


@ambiguity(
    "Resize",
    since=11,
    reason="The output's size is the scale times the roi, yet the scale is defined as the ratio of the two sizes.",
)
def scale_of_a_crop(node: Node) -> Iterator[Reading]:
    if node["coordinate_transformation_mode"] == "tf_crop_and_resize" and (scales := _scales(node)).size:
        sizes = (scales * _lengths(node, node.x)).astype(np.float32).astype(np.int64)
        yield node.changed(scales=None, sizes=sizes, keep_aspect_ratio_policy="stretch")


def _in_place_if_unscaled(stretch: Stretch, transformation: str) -> Tensor:
    return stretch.points("asymmetric" if stretch.width == stretch.size else transformation)


@ambiguity(
    "Resize",
    since=11,
    before=13,
    reason="A scale of 1 is this version's only way to leave an axis alone, yet tf_half_pixel_for_nn shifts that axis.",
)
def unscaled_axis(node: Node) -> Iterator[Reading]:
    """By the formula, even the images of a batch would be blended. Opset 13 drops the mode."""
    if node["coordinate_transformation_mode"] == "tf_half_pixel_for_nn":
        yield node.changed(place=_in_place_if_unscaled)


def _nudged(sign: int, stretch: Stretch, transformation: str) -> Tensor:
    points, inset = stretch.points(transformation), int(transformation == "align_corners")
    is_exact = Fraction(stretch.count - inset, max(stretch.size - inset, 1)).denominator.bit_count() == 1
    return points if is_exact or stretch.width != stretch.count else points * (1 + sign * _FLOAT32_ERROR)


@ambiguity("Resize", since=11, reason="The nearest cell hangs on the last bit of a scale that no float holds.")
def point_between_cells(node: Node) -> Iterator[Reading]:
    if node["mode"] != "nearest" or not node.y.size:
        return
    is_aligned = node["coordinate_transformation_mode"] == "align_corners"
    if is_aligned or any(new % old for old, new in zip(node.x.shape, node.y.shape, strict=True)):
        cells = np.arange(node.x.size).reshape(node.x.shape)
        lower, higher = (node.changed(cells, place=partial(_nudged, sign))[0] for sign in (-1, 1))
        yield anything(where=lower != higher)


@ambiguity("Resize", "Upsample", reason="The output's length hangs on the precision in which it is computed.")
def length_between_integers(node: Node) -> Iterator[Reading]:
    """Ten cells times float32's 0.7 are 7 in float32, and just under 7 in float64."""
    if (scales := _scales(node)).size:
        lengths = scales * _lengths(node, node.x)
        if np.any(np.floor(lengths) != np.floor(lengths.astype(np.float32))):
            yield ANY_RESULT


@ambiguity(
    "Resize",
    "Upsample",
    before=11,
    reason="Before opset 11 the standard does not say where the cells lie when a scale is fractional.",
)
def unplaced_cells(node: Node) -> Iterator[Reading]:
    """For linear interpolation to whole lengths, the kernel's judge already takes each usual alignment."""
    is_nearest = node["mode"] == "nearest"
    if not node.y.size or not (np.any(_scales(node) % 1) if is_nearest else _has_fractional_length(node)):
        return
    mode = "nearest" if is_nearest else "linear"
    ways = product(
        [(_scales(node), None), (None, np.array(node.y.shape))],
        ["asymmetric", "half_pixel", "align_corners"],
        ["floor", "round_prefer_floor", "round_prefer_ceil"] if is_nearest else ["floor"],
    )
    resized = partial(resize, mode=mode, coordinate_transformation_mode="asymmetric")
    answers = [
        resized(node.x, None, *target, coordinate_transformation_mode=way, nearest_mode=rounding)
        for target, way, rounding in ways
    ]
    if is_nearest:  # onnxruntime rounds down along an axis that grows, and up along one that shrinks
        grown = resized(node.x, scales=np.maximum(_scales(node), 1), nearest_mode="floor")
        answers.append(resized(grown, scales=np.minimum(_scales(node), 1), nearest_mode="ceil"))
    yield either(*answers)
