"""Resize and Upsample. Axes stay short, since float32 cannot place a point precisely on a long one."""

from typing import Any

import numpy as np

from workbench.kit import Pick, Sample, Tensor, float32, generator, int64

from .parts import keep_small

_LONGEST = 70
_SCALES = (2, 1, 2, 0.5, 3, 4, 1.5, 0.25, 0.75, 1.25, 2.5, 0.6, 1.7)
_TRANSFORMATIONS = ("half_pixel", "asymmetric", "align_corners", "pytorch_half_pixel", "tf_crop_and_resize")


def _shape_and_axes(pick: Pick) -> tuple[tuple[int, ...], list[int]]:
    """The axes that change are mostly those of an image, with its channels first or last."""
    if pick.chance(0.15):
        shape = pick.shape(1, low=1, high=_LONGEST)
        return shape, sorted(axis % len(shape) for axis in pick.axes(len(shape)))
    shape = pick.images(2, 2, 2, 2, 1, 3, high=_LONGEST)
    is_channels_last = pick.chance(0.12) and shape[1] <= _LONGEST
    return shape, [axis - is_channels_last for axis in range(2, len(shape))]


def _scales(pick: Pick, sizes: list[int], least: float = 0) -> list[float]:
    """Each leaves at least one cell."""
    shared = None if pick.chance() else pick.one_of(*_SCALES)
    scales = [shared or pick.one_of(*_SCALES) for _ in sizes]
    return [scale if scale >= least and scale * size >= 1 else 1 for scale, size in zip(scales, sizes, strict=True)]


def _mode(pick: Pick, *modes: str) -> str | None:
    """The standard does not say how an interpolated value becomes an integer."""
    return pick.option("mode", "nearest", *(modes if pick.dtype.is_float else ()))


def _filter(pick: Pick, mode: str | None) -> dict[str, Any]:
    if mode in (None, "nearest"):
        return {"nearest_mode": pick.option("nearest_mode", "round_prefer_floor", "round_prefer_ceil", "floor", "ceil")}
    return {
        "cubic_coeff_a": pick.option("cubic_coeff_a", -0.5, -0.75, -1.0) if mode == "cubic" else None,
        "exclude_outside": pick.option("exclude_outside", None, 0, 1),
        "antialias": pick.option("antialias", None, 0, 1, 1),
    }


def _roi(pick: Pick, is_changed: list[bool]) -> Tensor:
    """Corners in eighths. Some regions are flipped, and some reach outside."""
    margin = pick.one_of(0, 0, 3)
    corners = [[pick.integer(-margin, 3), 8 - pick.integer(-margin, 4)] if each else [0, 8] for each in is_changed]
    rows = [pair[::-1] if each and pick.chance(0.1) else pair for pair, each in zip(corners, is_changed, strict=True)]
    return (np.transpose(rows).ravel() / 8).astype(pick.one_of("float32", "float32", "float32", "float64"))


@generator("Resize")
def resize(pick: Pick) -> Sample:
    if pick.version == 10:
        return upsample(pick)
    shape, changed = _shape_and_axes(pick)
    rank, mode = len(shape), _mode(pick, "linear", "linear", "linear", "cubic", "cubic")
    newer = {11: ["tf_half_pixel_for_nn"], 13: [], 18: []}.get(pick.version, ["half_pixel_symmetric"])
    transformation = pick.option("coordinate_transformation_mode", *_TRANSFORMATIONS, *newer)
    named = _filter(pick, mode) | {"mode": mode, "coordinate_transformation_mode": transformation}

    listed = list(range(rank))
    if pick.has("axes") and pick.chance(0.4):
        listed = pick.shuffled(changed)
        named["axes"] = [axis - rank * pick.chance(0.3) for axis in listed]
    scales = dict(zip(changed, _scales(pick, [shape[axis] for axis in changed]), strict=True))
    keep_small(pick, *shape, *scales.values())
    if transformation == "tf_crop_and_resize":
        named["roi"] = _roi(pick, [axis in changed for axis in listed])
        named["extrapolation_value"] = pick.option("extrapolation_value", 7.0) if pick.dtype.is_float else None
        pick.assume(pick.dtype.is_float or pick.dtype.is_integer)
    if "roi" in named or pick.chance():  # with a roi, the text and shape inference disagree on what scales mean
        sizes = [int(shape[axis] * scales.get(axis, 1)) for axis in listed]
        if pick.chance():
            sizes = [
                pick.integer(1, 2 * n + 2) if axis in changed else n for axis, n in zip(listed, sizes, strict=True)
            ]
        if listed == changed or "axes" in named:
            named["keep_aspect_ratio_policy"] = pick.option(
                "keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller"
            )
            ratios = [size / shape[axis] for axis, size in zip(listed, sizes, strict=True)]
            pick.assume(
                min(ratios) * min(shape[axis] for axis in listed) >= 1
                or named["keep_aspect_ratio_policy"] != "not_larger"
            )
            keep_small(pick, *shape, max(ratios) ** len(ratios))
        named["sizes"] = int64(sizes)
    else:
        named["scales"] = float32([scales.get(axis, 1) for axis in listed])
    unused = {"roi": float32([]), "scales": float32([])} if pick.version == 11 else {}  # which that version requires
    return Sample("random", pick(*shape), **unused | named)


@generator("Upsample")
def upsample(pick: Pick) -> Sample:
    shape, changed = (pick.images(2, high=_LONGEST), [2, 3]) if pick.version == 1 else _shape_and_axes(pick)
    chosen = _scales(pick, [shape[axis] for axis in changed], least=pick.op == "Upsample")
    keep_small(pick, *shape, *chosen)
    if pick.version == 1:
        return Sample(
            "random", pick(*shape), height_scale=chosen[0], width_scale=chosen[1], mode=_mode(pick, "bilinear")
        )
    scales = np.ones(len(shape), np.float32)
    scales[changed] = chosen
    return Sample("random", pick(*shape), scales=scales, mode=_mode(pick, "linear", "linear"))
