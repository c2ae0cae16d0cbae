"""Resize, and Upsample, which it replaced.

Scales are exact in binary and give whole lengths, except where a sample says otherwise. A nearest point either lies
well clear of a tie, or exactly on one with a power of two for its scale, so that no rounding error can tip it.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, float32, int64, recipe

from .windows import Maker


def _maker(draw: Draw) -> Maker:
    def make(name: str, x: Tensor, transformation: str | None = None, **named: Any) -> Sample:
        """Scales, sizes and the roi's corners are given for the last axes, unless `axes` is set."""
        kept = 0 if "axes" in named else x.ndim - len(named.get("scales") or named["sizes"])
        if "scales" in named:
            named["scales"] = float32([1] * kept + named["scales"])
        if "sizes" in named:
            named["sizes"] = int64([*x.shape[:kept], *named["sizes"]])
        if "roi" in named:
            starts, ends = named["roi"]
            named["roi"] = np.array([0] * kept + starts + [1] * kept + ends, named.pop("roi_type", "float32"))
        if draw.version == 11:  # it requires the inputs that it does not use
            named = {"roi": float32([]), "scales": float32([]), **named}
        return Sample(name, x, coordinate_transformation_mode=transformation, **named)

    return make


@recipe("Resize")
def resize(draw: Draw) -> Iterator[Sample]:
    if draw.version == 10:
        yield from upsample(draw)
        if draw.dtype.is_float or draw.dtype.is_integer:
            yield Sample("shrink", draw(1, 1, 4, 6), scales=float32([1, 1, 0.5, 0.5]), mode="linear")
        return
    make = _maker(draw)
    yield make("nearest", draw(2, 2, 2, 3), scales=[2, 3])
    if draw.dtype.is_integer and draw.dtype.bits == 64:
        yield make("above-2pow53", draw.of([[2**53 + 1, 2**62 + 1]]), scales=[2, 2])
    if draw.dtype.is_integer:  # multiples of 16 give whole results, since the standard names no rounding
        yield make("linear-integers", draw(1, 1, 2, 3, low=-7, high=7) * 16, scales=[2, 2], mode="linear")
    if draw.dtype.is_float:
        yield from _nearest(draw, make)
        yield from _interpolated(draw, make)
        yield from _cropped(draw, make)
        yield from _shaped(draw, make)


def _nearest(draw: Draw, make: Maker) -> Iterator[Sample]:
    yield make("nearest-sizes", draw.distinct(1, 2, 5, 3), sizes=[3, 7])
    yield make("nearest-ties-go-down", draw.distinct(1, 1, 4, 6), scales=[0.5, 0.5])
    yield make("nearest-ties-go-up", draw.distinct(1, 1, 4, 6), scales=[0.5, 0.5], nearest_mode="round_prefer_ceil")
    yield make("nearest-floor", draw.distinct(1, 1, 2, 3), scales=[2, 4], nearest_mode="floor")
    yield make("nearest-ceil", draw.distinct(1, 1, 2, 3), scales=[2, 4], nearest_mode="ceil")
    yield make("nearest-asymmetric", draw.distinct(1, 1, 3, 4), "asymmetric", scales=[4, 1.5])
    yield make("nearest-align-corners", draw.distinct(1, 1, 3, 2), "align_corners", sizes=[6, 4])
    if draw.version == 11:
        x = draw.distinct(1, 1, 4, 6)
        yield make("tf-half-pixel-for-nn", x, "tf_half_pixel_for_nn", scales=[0.5, 2], nearest_mode="floor")


def _interpolated(draw: Draw, make: Maker) -> Iterator[Sample]:
    yield make("linear", draw(2, 2, 3, 4), scales=[2, 1.5], mode="linear").every_dtype()
    yield make("linear-shrink", draw(1, 1, 7, 8), sizes=[3, 5], mode="linear")
    yield make("linear-align-corners", draw(1, 1, 3, 6), "align_corners", sizes=[5, 4], mode="linear")
    yield make("linear-asymmetric", draw(1, 1, 3, 4), "asymmetric", scales=[2, 0.75], mode="linear")
    yield make("linear-1d", draw(1, 2, 4), sizes=[7], mode="linear")
    yield make("linear-3d", draw(1, 1, 2, 3, 4), sizes=[3, 5, 2], mode="linear")
    yield make("linear-channels-last", draw(1, 2, 3, 2), scales=[2, 2, 1], mode="linear")
    yield make("pytorch-length-one", draw(1, 1, 4, 4), "pytorch_half_pixel", sizes=[1, 3], mode="linear")
    yield make("cubic", draw(1, 2, 4, 4), scales=[2, 0.75], mode="cubic")
    yield make("cubic-coefficient", draw(1, 1, 4, 5), sizes=[6, 7], mode="cubic", cubic_coeff_a=-0.5)
    yield make("cubic-align-corners", draw(1, 1, 4, 5), "align_corners", sizes=[6, 7], mode="cubic")
    yield make("cubic-exclude-outside", draw(1, 1, 4, 4), scales=[2, 2], mode="cubic", exclude_outside=1)
    yield make("antialias-linear", draw(1, 1, 8, 7), sizes=[2, 3], mode="linear", antialias=1, exclude_outside=1)
    yield make("antialias-cubic", draw(1, 1, 8, 3), sizes=[3, 6], mode="cubic", antialias=1, exclude_outside=1)
    yield make("antialias-edges", draw(1, 1, 8, 6), scales=[0.25, 0.5], mode="linear", antialias=1)
    yield make(
        "half-pixel-symmetric", draw(1, 1, 3, 5), "half_pixel_symmetric", scales=[1.5, 0.75], mode="linear"
    ).since(19)
    yield make("fractional-length", draw(1, 1, 3, 5), scales=[1.5, 0.75], mode="linear")


def _cropped(draw: Draw, make: Maker) -> Iterator[Sample]:
    def crop(name: str, starts: list[float], ends: list[float], **named: Any) -> Sample:
        return make(name, draw(1, 1, 5, 6), "tf_crop_and_resize", roi=(starts, ends), mode="linear", **named)

    yield crop("crop", [0.25, 0.125], [0.75, 0.875], sizes=[4, 3])
    yield crop("crop-flipped", [0.875, 0.25], [0.125, 0.5], sizes=[3, 2])
    yield crop("crop-flipped-float64-roi", [0.875, 0.25], [0.125, 0.5], sizes=[3, 2], roi_type="float64")
    yield crop("crop-to-one-column", [0.25, 0.25], [0.75, 0.5], sizes=[3, 1])
    yield crop("crop-extrapolates", [-0.25, 0.5], [0.75, 1.25], sizes=[3, 3], extrapolation_value=7.0)
    yield crop("crop-to-same-size", [0.25, 0.125], [0.75, 0.875], sizes=[5, 6])
    yield crop("crop-by-scales", [0, 0.25], [1, 0.75], scales=[2, 2])
    yield make("roi-is-only-for-crops", draw(1, 1, 2, 3), roi=([0.25, 0.25], [0.5, 0.5]), sizes=[4, 6], mode="linear")


def _shaped(draw: Draw, make: Maker) -> Iterator[Sample]:
    yield make("every-axis", draw.distinct(1, 2, 2), scales=[2, 2, 3])
    yield make("floors-the-length", draw.of(np.ones((1, 1, 3, 5))), scales=[1.25, 0.75])
    yield make("axes-unsorted", draw(1, 2, 2, 3), axes=[3, 2], scales=[2, 3])
    yield make("axes-negative", draw(1, 2, 2, 3), axes=[-1], sizes=[6])
    for policy in ("not_larger", "not_smaller"):
        keeping = {"axes": [2, 3], "keep_aspect_ratio_policy": policy}
        yield make(policy.replace("_", "-"), draw(1, 1, 2, 4), sizes=[6, 6], mode="linear", **keeping)
    yield make(
        "aspect-of-negative-axes", draw(1, 1, 2, 4), sizes=[6, 8], axes=[-2, -1], keep_aspect_ratio_policy="not_larger"
    )
    yield make("aspect-rounds-half-up", draw.of(np.ones((4, 5))), sizes=[2, 9], keep_aspect_ratio_policy="not_larger")
    yield make("empty-batch", draw(0, 1, 2, 2), scales=[2, 2])


@recipe("Upsample")
def upsample(draw: Draw) -> Iterator[Sample]:
    def make(name: str, x: Tensor, height: float, width: float, mode: str | None = None) -> Sample:
        if draw.version == 1:
            return Sample(name, x, height_scale=height, width_scale=width, mode=mode and f"bi{mode}")
        return Sample(name, x, scales=float32([1, 1, height, width]), mode=mode)

    yield make("nearest", draw(2, 2, 2, 3), 2, 3)
    yield make("floors-the-length", np.tile(draw(1, 2, 1, 1), (3, 3)), 1.25, 2.5)
    yield make("nearest-fractional-scale", draw(1, 1, 4, 4), 1.5, 1.25)
    yield Sample("1d", draw(1, 2, 3), scales=float32([1, 1, 2]))
    yield Sample("every-axis", draw(1, 2, 1, 2, 2), scales=float32([2, 2, 3, 1, 2]))
    yield make("empty-batch", draw(0, 1, 2, 2), 2, 2)
    if draw.dtype.name == "int64":
        yield make("above-2pow53", draw.of([[[[2**53 + 1]]]]), 1, 1.5)
    if draw.dtype.is_float:
        yield make("linear", draw(1, 2, 3, 4), 2, 1.5, "linear").every_dtype()
        yield Sample("linear-3d", draw(1, 1, 2, 2, 3), scales=float32([1, 1, 2, 3, 2]), mode="linear")
