"""Cutting parts out of a tensor, and adding borders to it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import (
    EXACT,
    INVALID,
    Flow,
    Node,
    Reading,
    Sketch,
    Tensor,
    ambiguity,
    anything,
    degenerate,
    either,
    kernel,
)

from .shapes import Ints, ints


def zero_like(x: Tensor) -> Tensor:
    """Zero, false or the empty string."""
    return np.array("", object) if x.dtype == object else np.zeros((), x.dtype)


def _axes_or_first(axes: Ints | None, count: int) -> list[int]:
    return list(range(count)) if axes is None else ints(axes)


def _view(x: Tensor, parts: list[slice]) -> Tensor:
    """Indexing a scalar with no slices would give its element instead."""
    return x[tuple(parts)] if parts else x


@kernel(
    "Slice",
    since=10,
    tolerance=EXACT,
    flow=Flow.MOVES,
    axes=("axes",),
    typical={"starts": 0, "steps": 1},
    may_be_extreme=("starts", "ends"),
)
def slice_(data: Tensor, starts: Ints, ends: Ints, axes: Ints | None = None, steps: Ints | None = None) -> Tensor:
    """Python's slicing, except that a backward slice that starts before the first element starts at it."""
    count = np.size(starts)
    strides = [1] * count if steps is None else ints(steps)
    parts = [slice(None)] * data.ndim
    for axis, start, end, step in zip(_axes_or_first(axes, count), ints(starts), ints(ends), strides, strict=True):
        parts[axis] = slice(max(start, -data.shape[axis]), end, step)
    return _view(data, parts)


@kernel("Slice", since=1, tolerance=EXACT, flow=Flow.MOVES, axes=("axes",))
def slice_by_attributes(data: Tensor, *, starts: Ints, ends: Ints, axes: Ints | None) -> Tensor:
    return slice_(data, starts, ends, axes)


def _even_parts(node: Sketch, count: int) -> list[int] | None:
    length = node.length(node["axis"] or 0)
    return [len(part) for part in np.array_split(range(length), count)] if length else None


@kernel(
    "Split",
    since=18,
    tolerance=EXACT,
    flow=Flow.MOVES,
    settings=("split",),
    typical={"split": _even_parts},
    axes=("axis",),
)
def split_(x: Tensor, lengths: Ints | None = None, *, axis: int, num_outputs: int | None) -> tuple[Tensor, ...]:
    """Equal parts are rounded up, which leaves less for the last."""
    total = x.shape[axis]
    if lengths is None and num_outputs:
        return tuple(np.split(x, np.arange(1, num_outputs) * -(-total // num_outputs), axis))
    if lengths is None or sum(ints(lengths)) != total:
        raise ValueError(f"Split needs either num_outputs or lengths that add up to {total}")
    return tuple(np.split(x, np.cumsum(ints(lengths))[:-1], axis))


@kernel(
    "Split",
    since=1,
    tolerance=EXACT,
    flow=Flow.MOVES,
    settings=("split",),
    typical={"split": _even_parts},
    axes=("axis",),
)
def split_among_outputs(
    x: Tensor, lengths: Tensor | None = None, *, axis: int = 0, split: Ints | None, output_count: int
) -> tuple[Tensor, ...]:
    """The lengths are an attribute before opset 13, and an input in opsets 1 and 13."""
    return split_(x, split if lengths is None else lengths, axis=axis, num_outputs=output_count)


@degenerate("padding that is wider than the data")
def _wider_than_the_data(node: Sketch) -> bool:
    """Reflecting or wrapping reaches further than the data does."""
    short_by = {"reflect": 1, "wrap": 0}.get(node["mode"])
    if short_by is None or node["pads"] is None:
        return False
    lengths = [node.length(axis) for axis in _axes_or_first(node["axes"], len(node.shape()))]
    return any(n is not None and pad > n - short_by for pad, n in zip(ints(node["pads"]), lengths * 2, strict=False))


@kernel(
    "Pad",
    since=11,
    tolerance=EXACT,
    axes=("axes",),
    typical={"pads": 1},
    degenerate=_wider_than_the_data,
    exported=("mode=edge", "mode=wrap"),
)
def pad(
    data: Tensor, pads: Ints, constant_value: Tensor | None = None, axes: Ints | None = None, *, mode: str
) -> Tensor:
    """A negative pad removes elements. The modes that copy from the data see only what is left of it."""
    widths = np.zeros((data.ndim, 2), np.int64)
    padded_axes = _axes_or_first(axes, data.ndim)
    widths[padded_axes] = np.reshape(ints(pads), (2, len(padded_axes))).T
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


@kernel("Pad", since=2, tolerance=EXACT, degenerate=_wider_than_the_data, exported=("mode=edge", "mode=wrap"))
def pad_by_attributes(data: Tensor, *, pads: Ints, mode: str, value: float) -> Tensor:
    return pad(data, pads, np.array(value, data.dtype), mode=mode)


@kernel("Pad", since=1, tolerance=EXACT, exported=("mode=edge", "mode=wrap"))
def pad_by_paddings(data: Tensor, *, paddings: Ints, mode: str, value: float) -> Tensor:
    return pad_by_attributes(data, pads=paddings, mode=mode, value=value)


@kernel("CenterCropPad", since=18, tolerance=EXACT, axes=("axes",))
def center_crop_pad(x: Tensor, shape: Tensor, *, axes: Ints | None) -> Tensor:
    """Of an odd difference, the extra element is added or removed at the end."""
    growth = shape - np.take(x.shape, _axes_or_first(axes, x.ndim))
    before = np.sign(growth) * (np.abs(growth) // 2)
    return pad(x, np.concatenate([before, growth - before]), axes=axes, mode="constant")


@ambiguity(
    "Slice",
    since=10,
    before=13,
    reason="Before opset 13 the text cites numpy, which selects nothing going back from before the first element.",
)
def backward_from_before_the_start(node: Node) -> Iterator[Reading]:
    if node["steps"] is not None and np.any(node["steps"] < 0):
        parts = map(slice, ints(node["starts"]), ints(node["ends"]), ints(node["steps"]))
        axes = (axis % node.x.ndim for axis in _axes_or_first(node["axes"], node["starts"].size))
        by_axis = dict(zip(axes, parts, strict=True))
        yield _view(node.x, [by_axis.get(axis, slice(None)) for axis in range(node.x.ndim)])


@ambiguity("Split", since=18, reason="Equal parts that are rounded up run out before the last one here.")
def nothing_left_for_the_last(node: Node) -> Iterator[Reading]:
    if node["split"] is None and node.y.shape[node["axis"]] * (len(node.outputs) - 1) > node.x.shape[node["axis"]]:
        yield INVALID


@ambiguity("Pad", since=19, reason="Only up to opset 18 does an example reflect past the far edge.")
def reflected_twice(node: Node) -> Iterator[Reading]:
    if node["mode"] == "reflect" and node.y.size:
        pads = np.reshape(node["pads"], (2, -1))
        once = np.minimum(pads, np.take(node.x.shape, _axes_or_first(node["axes"], node.x.ndim)) - 1)
        if np.any(once < pads):
            inside = pad(np.zeros(node.x.shape, bool), once.ravel(), axes=node["axes"], mode="constant")
            yield anything(where=pad(inside, (pads - once).ravel(), np.array(True), node["axes"], mode="constant"))


@ambiguity("Pad", since=2, reason="The standard does not say whether elements that are cropped can still be copied.")
def cropped_last(node: Node) -> Iterator[Reading]:
    if node["mode"] != "constant" and np.any((pads := np.asarray(node["pads"])) < 0):
        padded = pad(node.x, np.maximum(pads, 0), axes=node["axes"], mode=node["mode"])
        yield either(pad(padded, np.minimum(pads, 0), axes=node["axes"], mode="constant"))
