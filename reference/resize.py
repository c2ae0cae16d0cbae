"""Resize, and Upsample, which it replaced. Both work on one axis at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce

import numpy as np

from workbench.kit import (
    ACCUMULATED,
    EXACT,
    Facts,
    Node,
    Reading,
    Sketch,
    Tensor,
    Tolerance,
    dtype_of,
    either,
    kernel,
    mismatch,
)

from .interpolation import LINEAR, Neighbours, cubic, neighbours
from .shapes import last_sizes

_ROUNDINGS: dict[str, Callable[[Tensor], Tensor]] = {
    "round_prefer_floor": lambda points: np.ceil(points - 0.5),
    "round_prefer_ceil": lambda points: np.floor(points + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}


@dataclass(frozen=True)
class Stretch:
    """An axis of `size` cells that becomes `count` cells. A scale makes it `width` long, which may be fractional."""

    size: int
    count: int
    width: float
    start: float
    end: float

    def points(self, transformation: str) -> Tensor:
        """Where each output cell lies in the input. Dividing last keeps ties between two cells exact."""
        x, last = np.arange(self.count, dtype=np.float64), self.size - 1
        centres = (x + 0.5) * self.size / self.width
        match transformation:
            case "half_pixel":
                return centres - 0.5
            case "half_pixel_symmetric":
                return self.size / 2 * (1 - self.count / self.width) + centres - 0.5
            case "pytorch_half_pixel":
                return centres - 0.5 if self.count > 1 else x
            case "tf_half_pixel_for_nn":
                return centres
            case "asymmetric":
                return x * self.size / self.width
            case "align_corners":
                return x * last / (self.count - 1) if self.count > 1 else x
            case "tf_crop_and_resize":
                extent = (self.end - self.start) * last
                return self.start * last + (x * extent / (self.count - 1) if self.count > 1 else x + extent / 2)
        raise ValueError(f'unknown coordinate_transformation_mode "{transformation}"')


def _scaled(size: int, scale: float, start: float, end: float) -> Stretch:
    width = float(np.float32(size * (end - start) * scale))  # in float64, 10 times float32's 0.7 would floor to 6
    return Stretch(size, math.floor(width), width, start, end)


def _snapped(points: Tensor) -> Tensor:
    """A float32 scale of 0.6 puts cell 3 a hair before 5. Such a point is meant to be on the cell, or on the tie."""
    halves = np.rint(2 * points) / 2
    return np.where(np.abs(points - halves) <= np.finfo(np.float32).eps * (np.abs(points) + 0.5), halves, points)


def _fitted(old: Sequence[int], new: Sequence[int], policy: str) -> Sequence[float]:
    if policy == "stretch":
        return new
    pick = {"not_larger": min, "not_smaller": max}[policy]
    tightest = pick(range(len(old)), key=lambda i: new[i] / old[i])
    return [size * new[tightest] / old[tightest] for size in old]


def _blended(x: Tensor, axis: int, around: Neighbours) -> Tensor:
    def term(cells: Tensor, weights: Tensor) -> Tensor:
        weights = weights.reshape(-1, *[1] * (x.ndim - axis - 1))
        return np.where(weights == 0, 0, x.take(cells, axis)) * weights  # an unused cell may hold NaN

    return reduce(np.add, map(term, around.cells, around.weights))


def with_float32_points(node: Node) -> Tolerance:
    """A scale is a float32 whatever the data is, so the points between which cells are blended may be as coarse."""
    if node["mode"] == "nearest" or not dtype_of(node.x).is_float:
        return ACCUMULATED
    sizes = np.abs(node.x.astype(np.float64))
    steepest = 2 * float(sizes.max(initial=0, where=np.isfinite(sizes)))
    longest = max((old for old, new in zip(node.x.shape, node.y.shape, strict=True) if old != new), default=0)
    return replace(ACCUMULATED, slack=steepest * longest * 2.0**-23)


def _doubling_scales(_: Sketch, count: int) -> list[int]:
    return [1 if axis < count - 2 else 2 for axis in range(count)]


def _doubled_sizes(node: Sketch, count: int) -> list[int]:
    return [scale * size for scale, size in zip(_doubling_scales(node, count), last_sizes(node, count), strict=True)]


_RESIZING = Facts(
    settings=("scales",),
    typical={"scales": _doubling_scales, "sizes": _doubled_sizes},
    exported=("coordinate_transformation_mode=pytorch_half_pixel", "antialias=1", "exclude_outside=1"),
)


@kernel(
    "Resize",
    since=11,
    tolerance=with_float32_points,
    facts=_RESIZING,
    is_arithmetic=True,
    axes=("axes",),
    settings=("roi", "scales"),
    may_be_empty=("roi", "scales"),
)
def resize(
    x: Tensor,
    roi: Tensor | None = None,
    scales: Tensor | None = None,
    sizes: Tensor | None = None,
    *,
    mode: str,
    coordinate_transformation_mode: str,
    nearest_mode: str = "round_prefer_floor",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
    antialias: int = 0,
    axes: Sequence[int] | None = None,
    keep_aspect_ratio_policy: str = "stretch",
    place: Callable[[Stretch, str], Tensor] = Stretch.points,
) -> Tensor:
    """`place` is no attribute. It lets another reading of the standard put the output's cells elsewhere."""
    axes = [range(x.ndim)[axis] for axis in axes or range(x.ndim)]
    old = [x.shape[axis] for axis in axes]
    crops = coordinate_transformation_mode == "tf_crop_and_resize"
    regions = roi.reshape(2, -1).T.tolist() if crops and roi is not None and roi.size else [(0, 1)] * len(axes)
    if sizes is not None and sizes.size:
        widths = _fitted(old, sizes.tolist(), keep_aspect_ratio_policy)
        stretches = [Stretch(n, math.floor(w + 0.5), w, *r) for n, w, r in zip(old, widths, regions, strict=True)]
    elif scales is not None:
        stretches = [_scaled(n, scale, *r) for n, scale, r in zip(old, scales.tolist(), regions, strict=True)]
    else:
        raise ValueError("Resize needs scales or sizes")

    y = x
    outside: list[tuple[slice | Tensor, ...]] = []
    for axis, stretch in zip(axes, stretches, strict=True):
        points, size = place(stretch, coordinate_transformation_mode), stretch.size
        widening = max(1, size / stretch.width) if antialias and stretch.count else 1
        if widening == 1 and np.array_equal(points, np.arange(size)):
            continue
        if mode == "nearest":
            cells = _ROUNDINGS[nearest_mode](points if stretch.width == stretch.count else _snapped(points))
            y = y.take(cells.astype(np.int64), axis, mode="clip")
        else:
            around = neighbours(points, {"linear": LINEAR, "cubic": cubic(cubic_coeff_a)}[mode], widening)
            y = _blended(y, axis, (around.zeroed(size) if exclude_outside else around.clamped(size)).normalised())
        if crops:
            outside.append((*[slice(None)] * axis, (points < 0) | (points > size - 1)))
    for region in outside:
        y[region] = extrapolation_value
    if (dtype := dtype_of(x)).is_integer and y.dtype != x.dtype:
        y = np.clip(np.rint(y), dtype.min, dtype.max)
    return y.astype(x.dtype, copy=False)


def exact_if_nearest(node: Node) -> Tolerance:
    return EXACT if node["mode"] == "nearest" else ACCUMULATED


def _other_alignments(x: Tensor, y: Tensor) -> list[Tensor]:
    linear = partial(resize, x, sizes=np.array(y.shape), mode="linear")
    return [linear(coordinate_transformation_mode=way) for way in ("half_pixel", "align_corners")]


def any_alignment(actual: Sequence[Tensor], expected: Sequence[Tensor], x: Tensor, *_: Tensor, mode: str) -> str | None:
    """Before opset 11 the standard does not say how the two grids align, so each usual way to interpolate is right."""
    if mode == "nearest":
        return mismatch(actual[0], expected[0])
    answers = (expected[0], *_other_alignments(x, expected[0]))
    problems = [mismatch(actual[0], answer, ACCUMULATED, [x]) for answer in answers]
    return problems[0] if all(problems) else None


def _aligned_otherwise(node: Node) -> Reading:
    return None if node["mode"] == "nearest" else either(*_other_alignments(node.x, node.y))


@kernel(
    "Resize",
    since=10,
    tolerance=exact_if_nearest,
    judge=any_alignment,
    leeway=_aligned_otherwise,
    facts=_RESIZING,
    is_arithmetic=True,
)
@kernel(
    "Upsample",
    since=9,
    tolerance=exact_if_nearest,
    judge=any_alignment,
    leeway=_aligned_otherwise,
    facts=_RESIZING,
    is_arithmetic=True,
)
def upsample(x: Tensor, scales: Tensor, *, mode: str) -> Tensor:
    """Align the grids at their first cells, as the runtimes of the time did."""
    return resize(x, None, scales, mode=mode, coordinate_transformation_mode="asymmetric", nearest_mode="floor")


@kernel(
    "Upsample", since=7, tolerance=exact_if_nearest, judge=any_alignment, leeway=_aligned_otherwise, is_arithmetic=True
)
def upsample_by_attribute(x: Tensor, *, scales: Sequence[float], mode: str) -> Tensor:
    return upsample(x, np.array(scales), mode=mode)


@kernel(
    "Upsample", since=1, tolerance=exact_if_nearest, judge=any_alignment, leeway=_aligned_otherwise, is_arithmetic=True
)
def upsample_image(x: Tensor, *, height_scale: float, width_scale: float, mode: str) -> Tensor:
    return upsample(x, np.array([1, 1, height_scale, width_scale]), mode=mode.removeprefix("bi"))
