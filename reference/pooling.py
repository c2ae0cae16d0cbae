"""Pools over windows and over whole images, and MaxUnpool."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Unpack, cast

import numpy as np

from workbench.kit import EXACT, Facts, Node, Reading, Tensor, anything, dtype_of, kernel, mismatch, widen, widened

from .window_facts import AUTO_PADS, implied_geometry, odd_pool
from .windows import Geometry, Region, Windows, slide, spread

_POOL = Facts(degenerate=odd_pool, implied=implied_geometry, exported=(*AUTO_PADS, "ceil_mode=1"))


def _windows(x: Tensor, geometry: Geometry) -> Windows:
    if "kernel_shape" not in geometry:  # LpPool-1 lets it be left out, and names no default
        raise ValueError("a pool needs a kernel_shape")
    return slide(x.shape[2:], geometry["kernel_shape"], geometry)


def geometry_of(node: Node) -> Geometry:
    return cast(Geometry, {name: node[name] for name in Geometry.__annotations__ if node[name] is not None})


def _pooled(x: Tensor, windows: Windows, combine: np.ufunc, neutral: float) -> Tensor:
    y = np.full(x.shape[:2] + windows.counts, neutral, x.dtype)
    for outputs, cells in windows.taps():
        combine(y[outputs], x[cells], out=y[outputs])
    return y


@kernel("AveragePool", facts=_POOL, is_arithmetic=True)
@widened
def average_pool(x: Tensor, *, count_include_pad: int = 0, **geometry: Unpack[Geometry]) -> Tensor:
    """Cells that `ceil_mode` adds beyond the padding never count, as in PyTorch, whose exporter relies on it."""
    windows = _windows(x, geometry)
    counts = [axis.cells_covered(with_padding=bool(count_include_pad)) for axis in windows.axes]
    return _pooled(x, windows, np.add, 0) / reduce(np.multiply.outer, counts)


@kernel("AveragePool", since=19, facts=_POOL, is_arithmetic=True)
@widened
def average_pool_19(x: Tensor, *, count_include_pad: int, **geometry: Unpack[Geometry]) -> Tensor:
    """From this version on, the standard's own tests count the cells beyond the padding as padding."""
    if not count_include_pad:
        return average_pool(x, **geometry)
    return _pooled(x, _windows(x, geometry), np.add, 0) / math.prod(geometry["kernel_shape"])


@kernel("LpPool", facts=_POOL, enumerations=("p",))
@widened
def lp_pool(x: Tensor, *, p: float, **geometry: Unpack[Geometry]) -> Tensor:
    return _pooled(np.abs(x) ** p, _windows(x, geometry), np.add, 0) ** (1 / p)


def _maxima(x: Tensor, y: Tensor, storage_order: int, geometry: Geometry) -> Iterator[tuple[Region, Tensor, Tensor]]:
    """For each tap: its windows, whether it holds their maximum `y`, and the flat indices of its cells."""
    indices = np.arange(x.size).reshape(x.shape)
    if storage_order:  # column-major within each image plane
        indices = indices.reshape(x.shape[:2] + x.shape[:1:-1]).transpose(0, 1, *range(x.ndim - 1, 1, -1))
    for outputs, cells in _windows(x, geometry).taps():
        yield outputs, (x[cells] == y[outputs]) | np.isnan(x[cells]), indices[cells]


def any_maximum(
    actual: Sequence[Tensor],
    expected: Sequence[Tensor],
    x: Tensor,
    *,
    storage_order: int = 0,
    **geometry: Unpack[Geometry],
) -> str | None:
    """The standard does not say which of a window's equal maxima is selected."""
    if (problem := mismatch(actual[0], expected[0])) or len(actual) == 1 or actual[1] is None:
        return problem and f"Y: {problem}"
    right = expected[1].copy()
    for outputs, is_maximum, indices in _maxima(x, expected[0], storage_order, geometry):
        np.copyto(right[outputs], indices, where=is_maximum & (indices == actual[1][outputs]))
    problem = mismatch(actual[1], right)
    return problem and f"Indices: {problem}"


def _tied_windows(node: Node) -> Reading:
    if not any(node.wanted[1:]):
        return None
    maxima = np.zeros(node.y.shape, np.int64)
    for outputs, is_maximum, _ in _maxima(node.x, node.y, 0, geometry_of(node)):
        maxima[outputs] += is_maximum
    return node.y, anything(where=maxima > 1)


@kernel("MaxPool", tolerance=EXACT, judge=any_maximum, leeway=_tied_windows, facts=_POOL)
def max_pool(
    x: Tensor, *, storage_order: int = 0, output_count: int = 1, **geometry: Unpack[Geometry]
) -> Tensor | tuple[Tensor, Tensor]:
    y = _pooled(x, _windows(x, geometry), np.maximum, -np.inf if dtype_of(x).is_float else dtype_of(x).min)
    if output_count == 1:
        return y
    first = np.full(y.shape, -1, np.int64)
    for outputs, is_maximum, indices in _maxima(x, y, storage_order, geometry):
        np.copyto(first[outputs], indices, where=is_maximum & (first[outputs] < 0))
    return y, first


@kernel("MaxUnpool", since=9, tolerance=EXACT)
def max_unpool(x: Tensor, indices: Tensor, output_shape: Tensor | None = None, **geometry: Unpack[Geometry]) -> Tensor:
    inferred = x.shape[:2] + spread(x.shape[2:], geometry["kernel_shape"], geometry).sizes
    shape = inferred if output_shape is None else output_shape.tolist()
    y = np.zeros(math.prod(shape), x.dtype)
    y[indices] = x
    return y.reshape(shape)


def _spatial(x: Tensor) -> tuple[int, ...]:
    return tuple(range(2, x.ndim))


@kernel("GlobalAveragePool", is_arithmetic=True, relatives=("GlobalAveragePool", "GlobalMaxPool"))
def global_average_pool(x: Tensor) -> Tensor:
    return widen(x).mean(_spatial(x), keepdims=True).astype(x.dtype)


@kernel("GlobalMaxPool", tolerance=EXACT, relatives=("GlobalAveragePool", "GlobalMaxPool"))
def global_max_pool(x: Tensor) -> Tensor:
    return x.max(_spatial(x), keepdims=True)


@kernel("GlobalLpPool", enumerations=("p",))
@widened
def global_lp_pool(x: Tensor, *, p: float) -> Tensor:
    return np.sum(np.abs(x) ** p, _spatial(x), keepdims=True) ** (1 / p)
