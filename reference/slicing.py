"""Cutting parts out of a tensor, and adding borders to it."""

from typing import Any

import numpy as np

from workbench.kit import EXACT, Tensor, kernel

from .shapes import Ints, ints


def zero_like(x: Tensor) -> Tensor:
    """Zero, false or the empty string."""
    return np.array("", object) if x.dtype == object else np.zeros((), x.dtype)


def _axes_or_first(axes: Ints | None, count: int) -> list[int]:
    return list(range(count)) if axes is None else ints(axes)


def _view(x: Tensor, parts: list[slice]) -> Tensor:
    """Indexing a scalar with no slices would give its element instead."""
    return x[tuple(parts)] if parts else x


@kernel("Slice", since=10, tolerance=EXACT)
def slice_(data: Tensor, starts: Ints, ends: Ints, axes: Ints | None = None, steps: Ints | None = None) -> Tensor:
    """Python's slicing, except that a backward slice that starts before the first element starts at it."""
    count = np.size(starts)
    strides = [1] * count if steps is None else ints(steps)
    parts = [slice(None)] * data.ndim
    for axis, start, end, step in zip(_axes_or_first(axes, count), ints(starts), ints(ends), strides, strict=True):
        parts[axis] = slice(max(start, -data.shape[axis]), end, step)
    return _view(data, parts)


@kernel("Slice", since=1, tolerance=EXACT)
def slice_by_attributes(data: Tensor, *, starts: Ints, ends: Ints, axes: Ints | None) -> Tensor:
    return slice_(data, starts, ends, axes)


@kernel("Split", since=18, tolerance=EXACT)
def split_(x: Tensor, lengths: Ints | None = None, *, axis: int, num_outputs: int | None) -> tuple[Tensor, ...]:
    """Equal parts are rounded up, which leaves less for the last."""
    total = x.shape[axis]
    if lengths is None and num_outputs:
        return tuple(np.split(x, np.arange(1, num_outputs) * -(-total // num_outputs), axis))
    if lengths is None or sum(ints(lengths)) != total:
        raise ValueError(f"Split needs either num_outputs or lengths that add up to {total}")
    return tuple(np.split(x, np.cumsum(ints(lengths))[:-1], axis))


@kernel("Split", since=1, tolerance=EXACT)
def split_among_outputs(
    x: Tensor, lengths: Tensor | None = None, *, axis: int = 0, split: Ints | None, output_count: int
) -> tuple[Tensor, ...]:
    """The lengths are an attribute before opset 13, and an input in opsets 1 and 13."""
    return split_(x, split if lengths is None else lengths, axis=axis, num_outputs=output_count)


@kernel("Pad", since=11, tolerance=EXACT)
def pad(
    data: Tensor, pads: Ints, constant_value: Tensor | None = None, axes: Ints | None = None, *, mode: str
) -> Tensor:
    """A negative pad removes elements. The modes that copy from the data see only what is left of it."""
    widths = np.zeros((data.ndim, 2), np.int64)
    widths[_axes_or_first(axes, data.ndim)] = np.reshape(ints(pads), (2, -1)).T
    added, removed = np.maximum(widths, 0), np.maximum(-widths, 0)
    if mode == "constant":
        value = zero_like(data) if constant_value is None else constant_value.reshape(())
        padded = np.full(data.shape + added.sum(axis=1), value, data.dtype)
        _trimmed(padded, added)[...] = data
        return _trimmed(padded, removed)
    if mode not in ("reflect", "edge", "wrap"):
        raise ValueError(f'"{mode}" is not a mode of Pad')
    numpy_mode: Any = mode
    return np.asarray(np.pad(_trimmed(data, removed), added, numpy_mode)) if data.ndim else data


def _trimmed(x: Tensor, margins: Tensor) -> Tensor:
    """A view of `x` without the given number of elements at the start and the end of each axis."""
    return _view(x, [slice(start, max(n - end, 0)) for n, (start, end) in zip(x.shape, margins, strict=True)])


@kernel("Pad", since=2, tolerance=EXACT)
def pad_by_attributes(data: Tensor, *, pads: Ints, mode: str, value: float) -> Tensor:
    return pad(data, pads, np.array(value, data.dtype), mode=mode)


@kernel("Pad", since=1, tolerance=EXACT)
def pad_by_paddings(data: Tensor, *, paddings: Ints, mode: str, value: float) -> Tensor:
    return pad_by_attributes(data, pads=paddings, mode=mode, value=value)


@kernel("CenterCropPad", since=18, tolerance=EXACT)
def center_crop_pad(x: Tensor, shape: Tensor, *, axes: Ints | None) -> Tensor:
    """Of an odd difference, the extra element is added or removed at the end."""
    growth = shape - np.take(x.shape, _axes_or_first(axes, x.ndim))
    before = np.sign(growth) * (np.abs(growth) // 2)
    return pad(x, np.concatenate([before, growth - before]), axes=axes, mode="constant")
