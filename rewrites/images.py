"""Reading an image between its cells: Resize, GridSample and RoiAlign."""

from functools import reduce
from itertools import product as combinations
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Tensor, Wire, require, rewrite

from .layout import (
    Length,
    as_tensor,
    cast,
    counting,
    fixed,
    joined,
    merged,
    moved,
    picked,
    pieces,
    positions,
    repeated,
    sliced,
    with_axes,
)

_LONGEST_BLENDED = 4096  # cells of an axis whose weights are worked out as a matrix

#: Along one axis, the cells around each point, each with its weight.
Neighbours = list[tuple[Wire, Wire]]


def _floats(g: Rewriter, length: Length) -> Any:
    return g.Cast(length, to=g.dtype) if isinstance(length, Wire) else length


def _weighted(g: Rewriter, values: Wire, weights: Wire) -> Wire:
    """A cell without weight may hold NaN."""
    return g.Where(g.Equal(weights, 0), 0, values) * weights


def _blended(g: Rewriter, x: Wire, axis: int, matrix: Tensor) -> Wire:
    """Each row of weights by its cells. A row with fewer than others reads some twice, since no weight may be zero."""
    counts = np.count_nonzero(matrix, axis=1)[:, None]
    require(counts.size and counts.all())
    turns = np.arange(counts.max())
    cells = np.take_along_axis(np.argsort(matrix == 0, axis=1, kind="stable"), turns % counts, axis=1)
    weights = np.take_along_axis(matrix, cells, axis=1) / (cells[:, :, None] == cells[:, None]).sum(axis=2)
    shape = (-1, *[1] * (x.ndim - axis - 1))
    terms = (
        g.Gather(x, cells[:, at].copy(), axis=axis) * g.const(weights[:, at].reshape(shape), x.dtype) for at in turns
    )
    return reduce(g.Add, terms)


def _resized_axes(x: Wire, axes: list[int] | None) -> list[int]:
    return [axis % x.ndim for axis in axes or range(x.ndim)]


def _is_given(wire: Wire | None) -> bool:
    return wire is not None and fixed(wire.shape[0]) > 0


@rewrite("Resize", against="open sizes")
def explicit_target(g: Rewriter, x: Wire, roi: Wire, scales: Any = None, sizes: Any = None, **others: Any) -> Wire:
    """The same op, with whole scales if the resized lengths do not vary, or else with each length written out."""
    require(g.version >= 13 and not (_is_given(scales) or others["coordinate_transformation_mode"].startswith("tf_")))
    require(others.get("keep_aspect_ratio_policy", "stretch") == "stretch")
    old, new = x.shape, g.again(x, roi, scales, sizes)[0].shape
    factors = [
        m // n if isinstance(n, int) and isinstance(m, int) and n and m % n == 0 else g.are_equal(n, m)
        for n, m in zip(old, new, strict=True)
    ]
    if all(factors):
        return g.again(x, None, np.array(factors, np.float32), axes=None)[0]
    given = dict(zip(axes := _resized_axes(x, others.get("axes")), pieces(g, sizes, 0, [1] * len(axes)), strict=True))
    lengths = [
        m if isinstance(m, int) else old[at] if factors[at] else given.get(at, old[at]) for at, m in enumerate(new)
    ]
    return g.again(x, None, None, joined(g, [as_tensor(g, n) for n in lengths], 0), axes=None)[0]


@rewrite("Resize")
def gathered_cells(
    g: Rewriter, x: Wire, roi: Wire, scales: Wire | None = None, sizes: Wire | None = None, *, mode: str, **others: Any
) -> Wire:
    """For each axis of known length, a Gather of the nearest cells, or a weighted sum of such Gathers."""
    require(g.version >= 11 and not others["coordinate_transformation_mode"].startswith("tf_"))
    require(others.get("keep_aspect_ratio_policy", "stretch") == "stretch" and (mode == "nearest" or x.dtype.is_float))
    by_size, resized = _is_given(sizes), g.again(x, roi, scales, sizes)[0].shape
    for at, axis in enumerate(_resized_axes(x, others.get("axes"))):
        scale = None if by_size or not scales else scales.value[at]
        if scale == 1 or (by_size and g.are_equal(x.shape[axis], resized[axis])):
            continue
        # The op itself shows where it reads, when it is given the positions or a unit matrix.
        length = fixed(x.shape[axis])
        require(mode == "nearest" or length <= _LONGEST_BLENDED)
        probe = np.arange(length)[:, None] if mode == "nearest" else np.eye(length)
        target = [np.array([fixed(resized[axis]), probe.shape[1]])] if by_size else []
        factors = np.array([] if by_size else [scale, 1], np.float32)
        read = g.again(probe, np.zeros(0, np.float32), factors, *target, axes=None)[0].value
        x = g.Gather(x, read[:, 0].copy(), axis=axis) if mode == "nearest" else _blended(g, x, axis, read)
    return x


@rewrite("Resize")
def repeated_cells(
    g: Rewriter, x: Wire, _: Wire, scales: Wire | None = None, sizes: Wire | None = None, *, mode: str, **others: Any
) -> Wire:
    """Each cell several times in a row, for the nearest cell at whole scales."""
    require(g.version >= 11 and mode == "nearest" and not _is_given(sizes))
    way = others["coordinate_transformation_mode"], others["nearest_mode"]
    require(way == ("asymmetric", "floor") or (way[0] in ("half_pixel", "pytorch_half_pixel") and "round" in way[1]))
    for axis, scale in zip(_resized_axes(x, others.get("axes")), scales.value if scales else (), strict=True):
        require(scale in range(1, 33))
        x = repeated(g, x, axis, int(scale))
    return x


def _linear(g: Rewriter, points: Wire) -> Neighbours:
    below = g.Floor(points)
    return [(below, 1 - (share := points - below)), (below + 1, share)]


def _clamped(g: Rewriter, x: Wire, size: Length) -> Wire:
    return g.Min(g.Max(x, 0), _floats(g, size - 1))


@rewrite("Resize")
def points_at_run_time(
    g: Rewriter, x: Wire, _: Wire, scales: Wire | None = None, sizes: Wire | None = None, *, mode: str, **others: Any
) -> Wire:
    """For sizes that vary: the cells and their weights follow from the lengths, by arithmetic on integers."""
    way, rounding = others.get("coordinate_transformation_mode"), others.get("nearest_mode")
    require(way in ("half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric") and not others.get("antialias"))
    require(others.get("keep_aspect_ratio_policy", "stretch") == "stretch")
    require((mode, rounding) == ("nearest", "floor") or (mode == "linear" and x.dtype.is_float))
    axes, resized = _resized_axes(x, others.get("axes")), g.again(x, _, scales, sizes)[0].shape
    for at, (axis, size) in enumerate([(axis, x.shape[axis]) for axis in axes]):
        if sizes and _is_given(sizes):
            count = resized[axis] if isinstance(resized[axis], int) else sliced(g, sizes, 0, at, at + 1)
            if g.are_equal(size, resized[axis]):
                continue
        else:
            require(scales and (scale := scales.value[at]) in range(1, 2**10))
            if scale == 1:
                continue
            count = size * int(scale)
        cell, count = counting(g, count), as_tensor(g, count)
        if way == "align_corners":
            above, below = cell * (size - 1), g.Max(count - 1, 1)
        else:
            above, below = (cell * size, count) if way == "asymmetric" else ((cell * 2 + 1) * size - count, count * 2)
        above = g.Max(above * g.Min(count - 1, 1) if way == "pytorch_half_pixel" else above, 0)
        first = g.Gather(x, whole := above // below, axis=axis)
        if mode == "linear":
            share = with_axes(g, _floats(g, above - whole * below) / _floats(g, below), after=x.ndim - axis - 1)
            first = first * (1 - share) + _weighted(g, g.Gather(x, g.Min(whole + 1, size - 1), axis=axis), share)
        x = first
    return x


@rewrite("Upsample", "Resize")
def repeated_before_opset_11(g: Rewriter, x: Wire, given: Wire | None = None, *_: Wire, mode: str, scales: Any) -> Wire:
    """Each cell several times in a row, for the nearest cell at whole scales."""
    require(g.version < 11 and mode == "nearest")
    for axis, scale in enumerate(given.value if given else scales):
        require(scale in range(1, 33))
        x = repeated(g, x, axis, int(scale))
    return x


def _interpolated(g: Rewriter, x: Wire, images: Wire, axes: list[Neighbours]) -> Wire:
    """From x[N, C, *sizes], the values [*points, C]. The cells are floats, and are read inside the image."""
    table, terms = merged(g, moved(g, x, 1, -1), 0, -1), []
    for corner in combinations(*axes):
        row = images
        for (cells, _), size in zip(corner, x.shape[2:], strict=True):
            row = row * size + cast(g, _clamped(g, cells, size), "int64")
        weights = reduce(g.Mul, (weights for _, weights in corner))
        terms.append(_weighted(g, g.Gather(table, row), with_axes(g, weights, after=1)))
    return reduce(g.Add, terms)


def _within(g: Rewriter, x: Wire, low: Any, high: Any) -> Wire:
    """1 from `low` to `high`, and 0 outside."""
    return g.Cast(g.Not(g.Or(g.Less(x, low), g.Greater(x, high))), to=x.dtype)


@rewrite("GridSample")
def gathered_neighbours(g: Rewriter, x: Wire, grid: Wire, *, mode: str, padding_mode: str, align_corners: int) -> Wire:
    """A weighted sum of Gathers, one for each corner around the points."""
    require("cubic" not in mode and padding_mode != "reflection" and x.dtype == grid.dtype and x.dtype.bits > 16)

    def around(at: int, size: Length) -> Neighbours:
        length = _floats(g, size)
        points = (picked(g, grid, -1, x.ndim - 3 - at) * (length - align_corners) + (length - 1)) / 2
        points = g.Min(g.Max(points, -2), length + 1)
        found = [(g.Round(points), g.const(1))] if mode == "nearest" else _linear(g, points)
        if padding_mode == "border":
            return found
        return [(cells, weights * _within(g, cells, 0, length - 1)) for cells, weights in found]

    axes = [around(*each) for each in enumerate(x.shape[2:])]
    return moved(g, _interpolated(g, x, positions(g, grid.shape[:-1], 0), axes), -1, 1)


@rewrite("RoiAlign")
def mean_of_gathered_points(
    g: Rewriter,
    x: Wire,
    rois: Wire,
    images: Wire,
    *,
    output_height: int,
    output_width: int,
    sampling_ratio: int,
    spatial_scale: float,
    coordinate_transformation_mode: str = "output_half_pixel",
) -> Wire:
    """The mean over a grid of points in each bin, each a weighted sum of four Gathers."""
    is_aligned = coordinate_transformation_mode == "half_pixel"
    left, top, right, bottom = pieces(g, rois * spatial_scale - 0.5 * is_aligned, 1, [1] * 4)

    def around(start: Wire, end: Wire, bins: int, size: Length, axes: list[int]) -> Neighbours:
        """As [roi, bin, point], with further axes. Without a ratio, all bins get the points that the largest needs."""
        step = with_axes(g, g.Max(end - start, 0 if is_aligned else 1) / bins, after=1)
        count = g.const(sampling_ratio) if sampling_ratio else g.Ceil(step)
        most = sampling_ratio or cast(g, g.ReduceMax(g.Concat([1.0], g.Reshape(count, [-1]), axis=0)), "int64")
        turns, parts = g.Cast(counting(g, most), to=x.dtype), g.Max(count, 1)
        points = with_axes(g, start, after=1) + step * (
            g.const(np.arange(bins)[:, None], x.dtype) + (turns + 0.5) / parts
        )
        share = _within(g, points, -1, _floats(g, size)) * g.Cast(g.Less(turns, count), to=x.dtype) / parts
        found = _linear(g, _clamped(g, points, size))
        return [(g.Unsqueeze(cells, axes=axes), g.Unsqueeze(weights * share, axes=axes)) for cells, weights in found]

    rows, columns = (
        around(top, bottom, output_height, x.shape[2], [3, 4]),
        around(left, right, output_width, x.shape[3], [1, 2]),
    )
    values = _interpolated(g, x, with_axes(g, images, after=4), [rows, columns])
    return moved(g, g.ReduceSum(values, axes=[2, 4], keepdims=0), -1, 1)
