"""Resizing and sampling images: each mode with each way to map coordinates, at real widths and channels last."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, deep_recipe, float32, int64

from .families import Shape

_TRANSFORMATIONS = ("half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric")


@deep_recipe("Resize")
def resize(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, sizes: Shape, how: str | None = None, **named: Any) -> Sample:
        x = draw(*shape)
        return Sample(name.replace("_", "-"), x, sizes=int64(sizes), coordinate_transformation_mode=how, **named)

    for mode, how in product(("linear", "cubic"), _TRANSFORMATIONS):
        yield make(f"{mode}-{how}-wide", (1, 2, 5, 19), (1, 2, 12, 35), how, mode=mode)
        yield make(f"{mode}-{how}-shrinks", (1, 2, 9, 19), (1, 2, 4, 7), how, mode=mode)
        yield make(f"{mode}-{how}-from-one-row", (1, 2, 1, 4), (1, 2, 3, 6), how, mode=mode)
        if how != "align_corners":  # whose formula then divides by zero
            yield make(f"{mode}-{how}-to-one-row", (1, 2, 5, 4), (1, 2, 1, 4), how, mode=mode)
    for how, rounding in product(_TRANSFORMATIONS, ("round_prefer_floor", "round_prefer_ceil", "floor", "ceil")):
        # Every ratio is a power of two, so that a coordinate on a tie is exact.
        shape, sizes = ((5, 9), (17, 5)) if how == "align_corners" else ((3, 12), (12, 6))
        yield make(f"{rounding}-{how}", (1, 2, *shape), (1, 2, *sizes), how, nearest_mode=rounding)
    for mode in ("nearest", "linear", "cubic"):
        yield make(f"{mode}-wide-channels", (2, 19, 3, 5), (2, 19, 6, 10), mode=mode)
        yield make(f"{mode}-whole-blocks-of-channels", (1, 16, 3, 5), (1, 16, 6, 10), "asymmetric", mode=mode)
        yield make(f"{mode}-wide-channels-last", (2, 3, 5, 19), (2, 6, 10, 19), mode=mode)
        yield make(f"{mode}-same-size", (1, 2, 3, 4), (1, 2, 3, 4), mode=mode)
        yield make(f"{mode}-height-only", (1, 2, 3, 4), (1, 2, 6, 4), mode=mode)
        yield make(f"{mode}-matrix", (3, 4), (6, 8), mode=mode)
        yield make(f"{mode}-swaps-the-sizes", (1, 1, 3, 6), (1, 1, 6, 3), mode=mode)
    for mode in ("linear", "cubic"):
        yield make(f"antialias-{mode}-wide", (1, 3, 19, 35), (1, 3, 7, 9), mode=mode, antialias=1)
        yield make(f"antialias-{mode}-channels-last", (1, 9, 8, 3), (1, 4, 3, 3), mode=mode, antialias=1)
    yield make("linear-align-corners-channels-last", (1, 3, 4, 3), (1, 5, 9, 3), "align_corners", mode="linear")
    yield make("linear-3d-align-corners", (1, 2, 2, 3, 4), (1, 2, 3, 5, 6), "align_corners", mode="linear")
    yield make("linear-channels-only", (1, 2, 3, 4), (1, 4, 3, 4), mode="linear")
    yield make("linear-every-axis", (2, 2, 2, 3), (3, 4, 4, 2), mode="linear")
    yield make("nearest-3d", (1, 2, 2, 3, 8), (1, 2, 4, 12, 4), "asymmetric", nearest_mode="floor")
    yield make("nearest-pytorch-to-one-row", (1, 2, 5, 4), (1, 2, 1, 4), "pytorch_half_pixel")
    yield make("antialias-grows", (1, 2, 3, 4), (1, 2, 7, 9), mode="linear", antialias=1)
    yield make("antialias-3d", (1, 1, 4, 6, 8), (1, 1, 2, 4, 3), mode="linear", antialias=1)
    yield make("antialias-align-corners", (1, 1, 8, 9), (1, 1, 3, 4), "align_corners", mode="linear", antialias=1)
    yield make("antialias-coefficient", (1, 1, 8, 9), (1, 1, 3, 4), mode="cubic", antialias=1, cubic_coeff_a=-0.5)
    for mode in ("nearest", "cubic"):
        crop = {"roi": float32([0, 0, -0.3, 0.4, 1, 1, 0.6, 1.15]), "extrapolation_value": 7.0}
        yield make(f"{mode}-crop-extrapolates", (1, 2, 5, 9), (1, 2, 3, 4), "tf_crop_and_resize", mode=mode, **crop)
    past_the_bottom = {"roi": float32([0, 0.125, 0, 0, 1, 1.375, 1, 1]), "mode": "cubic"}
    yield make("cubic-extrapolates-channels-last", (1, 2, 3, 2), (1, 5, 4, 2), "tf_crop_and_resize", **past_the_bottom)
    specials = draw.of([[[[np.nan, np.inf], [-np.inf, 1]]]])
    yield Sample("nearest-copies-nan-and-infinity", specials, scales=float32([1, 1, 2, 2]))
    rows_stay = {"scales": float32([1, 1, 1.25, 0.625]), "mode": "linear", "antialias": 1, "exclude_outside": 1}
    yield Sample("antialias-scale-keeps-a-length", draw(1, 1, 2, 7), **rows_stay)
    yield Sample("blank-sizes", draw(1, 1, 2, 3), None, float32([1, 1, 2, 2]), None)
    yield Sample("empty-roi", draw(1, 1, 2, 3), float32([]), float32([1, 1, 2, 2]))


@deep_recipe("Resize", dtypes=("uint8", "int8", "int32", "float16"))
def resize_dtypes(draw: Draw) -> Iterator[Sample]:
    for name, shape, scales in (("wide", (1, 2, 3, 19), [1, 1, 2, 2]), ("channels-last", (1, 3, 4, 19), [1, 2, 2, 1])):
        yield Sample(f"nearest-{name}-doubles", draw(*shape, low=-100, high=250), scales=float32(scales))
        sixteens = draw.of(draw.as_type("int64")(*shape, low=0, high=7) * 16)  # whose weighted means are whole
        yield Sample(f"linear-{name}-doubles", sixteens, scales=float32(scales), mode="linear")


@deep_recipe("GridSample")
def grid_sample(draw: Draw) -> Iterator[Sample]:
    for padding, corners in product(("zeros", "border", "reflection"), (0, 1)):
        named = {"padding_mode": padding, "align_corners": corners}
        name = padding + "-align-corners" * corners
        yield Sample(f"wide-{name}", draw(2, 19, 5, 7), draw(2, 3, 19, 2, low=-1.5, high=1.5), **named)
        yield Sample(f"on-the-corners-{name}", draw(1, 2, 3, 4), draw.of([[[[-1, -1], [1, 1], [1, -1]]]]), **named)
    for padding in ("zeros", "border"):
        yield Sample(
            f"far-outside-{padding}", draw(1, 2, 3, 4), draw.of([[[[1e10, 0], [0, -1e10]]]]), padding_mode=padding
        )
        yield Sample(f"one-cell-{padding}", draw(1, 2, 1, 1), draw(1, 2, 3, 2), padding_mode=padding)


@deep_recipe("RoiAlign")
def roi_align(draw: Draw) -> Iterator[Sample]:
    for name, ratio in (("wide", 0), ("wide-sampling-ratio", 3)):
        corners = np.concatenate([draw(19, 2, low=1, high=2), draw(19, 2, low=8.25, high=9)], axis=1)
        images = int64(np.arange(19) % 2)
        yield Sample(name, draw(2, 19, 11, 12), corners, images, output_height=3, output_width=2, sampling_ratio=ratio)


@deep_recipe("NonMaxSuppression")
def non_max_suppression(draw: Draw) -> Iterator[Sample]:
    """Neighbours in a row of boxes have an IoU of 0.6, and all others one of a third or less."""
    left = np.arange(131)
    boxes = float32(np.stack([0 * left, left, 0 * left + 2, left + 4], axis=1))[None]
    for name, limit in (("many-boxes", 1000), ("many-boxes-limited", 19), ("limit-of-int64-max", 2**63 - 1)):
        yield Sample(name, boxes, draw.distinct(1, 2, 131) + 20, int64([limit]), float32([0.5]))
