"""Convolutions, plain, transposed, quantized and deformable, and Col2Im."""

import math
from functools import reduce
from itertools import product
from typing import Any, Unpack

import numpy as np

from workbench.kit import QUANTIZED, Tensor, dtype_of, kernel, widen, widened

from .interpolation import LINEAR, interpolate, neighbours
from .window_facts import convolving
from .windows import Geometry, Ints, slide, spread

_MOST_COLUMN_CELLS = 2**24


def _matrices(w: Tensor, group: int) -> Tensor:
    """Weights [group * rows, columns, *kernel] as one matrix for each tap and group: [tap, group, rows, columns]."""
    by_group = w.reshape(group, len(w) // group, w.shape[1], math.prod(w.shape[2:]))
    return np.ascontiguousarray(np.moveaxis(by_group, -1, 0), np.float64)


def _mixed(matrices: Tensor, x: Tensor) -> Tensor:
    """Multiply each group of channels of x[N, C, ...] by its matrix."""
    (group, rows, columns), (batch, _, *sizes) = matrices.shape, x.shape
    return (matrices @ x.reshape(batch, group, columns, math.prod(sizes))).reshape(batch, group * rows, *sizes)


def _biased(y: Tensor, bias: Tensor | None) -> Tensor:
    if bias is None:
        return y
    if bias.shape != y.shape[1:2]:
        raise ValueError(f"the bias has shape {bias.shape}, and must have one value for each of {y.shape[1]} channels")
    return y + _along_first(bias, y.ndim - 1)


def _along_first(values: Tensor, rank: int) -> Tensor:
    return values.reshape(-1, *[1] * (rank - 1))


@kernel("Conv", facts=convolving("W"), is_arithmetic=True)
def conv(x: Tensor, w: Tensor, b: Tensor | None = None, *, group: int, **geometry: Unpack[Geometry]) -> Tensor:
    """Lay the windows out as columns and multiply by the weights, as many channels at a time as fit in memory."""
    windows, taps = slide(x.shape[2:], w.shape[2:], geometry), math.prod(w.shape[2:])
    batch, depth, count = len(x), w.shape[1], math.prod(windows.counts)
    images = x.reshape(batch, group, depth, *windows.sizes)
    weights = widen(w).reshape(group, len(w) // group, depth * taps)

    def contribution(start: int) -> Tensor:
        part = images[:, :, start : start + step]
        columns = np.zeros((*part.shape[:3], taps, *windows.counts))
        for tap, (outputs, cells) in enumerate(windows.taps()):
            columns[:, :, :, tap][outputs] = part[cells]
        rows = part.shape[2] * taps
        return weights[..., start * taps : start * taps + rows] @ columns.reshape(batch, group, rows, count)

    step = max(_MOST_COLUMN_CELLS // max(batch * group * taps * count, 1), 1)
    y = reduce(np.add, map(contribution, range(0, max(depth, 1), step)))
    return _biased(y.reshape(batch, len(w), *windows.counts), b).astype(x.dtype)


@kernel("ConvTranspose", since=11, facts=convolving("W", is_transposed=True), is_arithmetic=True)
def conv_transpose(
    x: Tensor,
    w: Tensor,
    b: Tensor | None = None,
    *,
    group: int,
    output_padding: Ints | None = None,
    output_shape: Ints | None = None,
    **geometry: Unpack[Geometry],
) -> Tensor:
    """The gradient of Conv: each cell of x is spread over a window of the output."""
    sizes = output_shape and output_shape[2 - x.ndim :]  # some exporters put the batch and the channels in front
    windows, wide = spread(x.shape[2:], w.shape[2:], geometry, output_padding, sizes), widen(x)
    y = np.zeros((len(x), w.shape[1] * group, *windows.sizes))
    for matrices, (inputs, cells) in zip(_matrices(w, group), windows.taps(), strict=True):
        y[cells] += _mixed(matrices.swapaxes(1, 2), wide[inputs])
    return _biased(y, b).astype(x.dtype)


@kernel("ConvTranspose", since=1, facts=convolving("W", is_transposed=True), is_arithmetic=True)
def conv_transpose_cropping_the_end(*inputs: Any, auto_pad: str, **attributes: Any) -> Tensor:
    """Before opset 11, `output_shape` alone took an odd cell of padding from the end, not from the start."""
    is_implied = auto_pad == "NOTSET" and "output_shape" in attributes
    return conv_transpose(*inputs, auto_pad="SAME_UPPER" if is_implied else auto_pad, **attributes)


@kernel("ConvInteger", since=10, facts=convolving("w"))
def conv_integer(
    x: Tensor, w: Tensor, x_zero_point: Tensor | None = None, w_zero_point: Tensor | None = None, **attributes: Any
) -> Tensor:
    """The products have 16 bits, so float64 adds them exactly, and much faster than numpy's integers would."""

    def centred(q: Tensor, zero_point: Tensor | None) -> Tensor:
        return q.astype(np.float64) - (0 if zero_point is None else _along_first(zero_point, q.ndim))

    return conv(centred(x, x_zero_point), centred(w, w_zero_point), **attributes).astype(np.int64).astype(np.int32)


@kernel("QLinearConv", since=10, tolerance=QUANTIZED, facts=convolving("w"))
def qlinear_conv(
    x: Tensor,
    x_scale: Tensor,
    x_zero_point: Tensor,
    w: Tensor,
    w_scale: Tensor,
    w_zero_point: Tensor,
    y_scale: Tensor,
    y_zero_point: Tensor,
    b: Tensor | None = None,
    **attributes: Any,
) -> Tensor:
    sums = _biased(conv_integer(x, w, x_zero_point, w_zero_point, **attributes), b)
    scale = _along_first(widen(x_scale) * widen(w_scale) / widen(y_scale), x.ndim - 1)
    dtype = dtype_of(y_zero_point)
    return np.clip(np.rint(sums * scale) + y_zero_point.item(), dtype.min, dtype.max).astype(dtype.numpy)


@kernel("DeformConv", since=19, facts=convolving("W"))
@widened
def deform_conv(
    x: Tensor,
    w: Tensor,
    offset: Tensor,
    b: Tensor | None = None,
    mask: Tensor | None = None,
    *,
    group: int,
    offset_group: int,
    fades_out: bool = True,
    **geometry: Unpack[Geometry],
) -> Tensor:
    """A Conv whose taps are moved by `offset`, which is laid out as [N, offset_group, tap, axis, *windows].

    Within one cell outside the padded image, a value `fades_out` to zero. The other reading makes it zero at once.
    """
    batch, channels, *sizes = x.shape
    windows = slide(sizes, w.shape[2:], geometry)
    # Offset groups do not meet until the weights mix them, so each is read as an image of its own.
    images = x.reshape(batch * offset_group, channels // offset_group, *sizes)
    by_tap = (len(images), math.prod(w.shape[2:]))
    offset = offset.reshape(*by_tap, len(sizes), *windows.counts)
    mask = np.ones(by_tap + (1,) * (x.ndim - 1)) if mask is None else mask.reshape(*by_tap, 1, *windows.counts)

    y = np.zeros((batch, len(w), *windows.counts))
    positions = product(*(axis.positions() for axis in windows.axes))
    for tap, (matrices, regular) in enumerate(zip(_matrices(w, group), positions, strict=True)):
        points = offset[:, tap] + np.stack(np.meshgrid(*regular, indexing="ij"))
        around = [neighbours(points[:, axis], LINEAR).zeroed(size) for axis, size in enumerate(sizes)]
        values = interpolate(images, around) * mask[:, tap]
        for index, axis in enumerate(() if fades_out else windows.axes):
            values *= ((points[:, index] >= -axis.before) & (points[:, index] <= axis.size + axis.after - 1))[:, None]
        y += _mixed(matrices, values.reshape(batch, channels, *windows.counts))
    return _biased(y, b)


@kernel("Col2Im", since=18, is_arithmetic=True)
@widened
def col2im(columns: Tensor, image_shape: Tensor, block_shape: Tensor, **geometry: Unpack[Geometry]) -> Tensor:
    """Put each block back in its window, adding where windows overlap."""
    windows, taps = slide(image_shape.tolist(), block_shape.tolist(), geometry), math.prod(block_shape.tolist())
    planes = (len(columns), columns.shape[1] // taps)
    blocks = columns.reshape(*planes, taps, *windows.counts)
    image = np.full(planes + windows.sizes, "" if columns.dtype == object else 0, columns.dtype)
    for tap, (inputs, cells) in enumerate(windows.taps()):
        image[cells] += blocks[:, :, tap][inputs]
    return image
