"""Where sliding windows lie. Convolutions, their transposes and the pools all take their arithmetic from here.

A tap is one cell of the kernel. Across all windows a tap reads a strided slice of the image, so each op loops over the
taps, and the image is never padded: a tap skips the windows in which it falls outside the image.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from types import EllipsisType
from typing import Self, TypedDict

import numpy as np

from workbench.kit import Tensor

Ints = Sequence[int]
Region = tuple[EllipsisType | slice, ...]


class Geometry(TypedDict, total=False):
    """The attributes that place windows. No op has them all."""

    auto_pad: str
    ceil_mode: int
    dilations: Ints
    kernel_shape: Ints
    pads: Ints
    strides: Ints


@dataclass(frozen=True)
class Axis:
    """`count` windows along one axis of an image, which has `size` cells between its paddings."""

    kernel: int
    stride: int
    dilation: int
    before: int
    after: int
    size: int = 0
    count: int = 0

    @property
    def span(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def reach(self) -> int:
        """The distance from the start of the first window to the end of the last."""
        return (self.count - 1) * self.stride + self.span

    def padded_to_reach(self, *, odd_cell_last: bool) -> Self:
        """With the padding that the windows need, split evenly. Windows that stop short of the end need none."""
        total = max(self.reach - self.size, 0)
        before = total // 2 if odd_cell_last else total - total // 2
        return replace(self, before=before, after=total - before)

    def positions(self) -> Tensor:
        """The cell that each tap reads in each window, as [kernel, count]."""
        return np.arange(self.kernel)[:, None] * self.dilation + np.arange(self.count) * self.stride - self.before

    def cells_covered(self, *, with_padding: bool) -> Tensor:
        """For each window, how many of its taps fall inside the image, or inside the padded image."""
        first, stop = (-self.before, self.size + self.after) if with_padding else (0, self.size)
        positions = self.positions()
        return np.sum((first <= positions) & (positions < stop), axis=0)

    def slices(self, tap: int) -> tuple[slice, slice]:
        """The windows in which a tap falls inside the image, and the cells that it reads there."""
        offset = tap * self.dilation - self.before
        first = max(0, -(offset // self.stride))
        stop = max(first, min(self.count, (self.size - 1 - offset) // self.stride + 1))
        return slice(first, stop), slice(offset + first * self.stride, offset + stop * self.stride, self.stride)


@dataclass(frozen=True)
class Windows:
    axes: tuple[Axis, ...]

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(axis.size for axis in self.axes)

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(axis.count for axis in self.axes)

    def taps(self) -> Iterator[tuple[Region, Region]]:
        """For each tap in row-major order, its windows and its cells, as indices into a tensor's last axes."""
        for pairs in product(*([axis.slices(tap) for tap in range(axis.kernel)] for axis in self.axes)):
            windows, cells = zip(*pairs, strict=True)
            yield (..., *windows), (..., *cells)


def slide(sizes: Ints, kernel: Ints, geometry: Geometry) -> Windows:
    """The windows that fit an image."""
    auto_pad = geometry.get("auto_pad", "NOTSET")

    def fitted(axis: Axis) -> Axis:
        if auto_pad.startswith("SAME"):
            axis = replace(axis, count=-(-axis.size // axis.stride))
            return axis.padded_to_reach(odd_cell_last=auto_pad == "SAME_UPPER")
        steps, rest = divmod(axis.before + axis.size + axis.after - axis.span, axis.stride)
        if geometry.get("ceil_mode") and auto_pad != "VALID":  # the two formulas for VALID give the same count
            steps += rest > 0
            steps -= steps * axis.stride >= axis.before + axis.size  # no window starts in the end padding
        if steps < -1:
            raise ValueError(f"a window of {axis.span} cells does not fit an axis of {axis.size}")
        return replace(axis, count=steps + 1)

    axes = zip(_axes(kernel, geometry), sizes, strict=True)
    return Windows(tuple(fitted(replace(axis, size=size)) for axis, size in axes))


def spread(
    counts: Ints, kernel: Ints, geometry: Geometry, output_padding: Ints | None = None, sizes: Ints | None = None
) -> Windows:
    """The reverse of `slide`: the image that so many windows cover, or their place in an image of the given `sizes`."""
    auto_pad = geometry.get("auto_pad", "NOTSET")

    def covering(axis: Axis, extra: int, size: int | None) -> Axis:
        if size is None and not auto_pad.startswith("SAME"):
            return replace(axis, size=axis.reach + extra - axis.before - axis.after)
        size = axis.count * axis.stride if size is None else size
        return replace(
            replace(axis, size=size - extra).padded_to_reach(odd_cell_last=auto_pad == "SAME_UPPER"), size=size
        )

    rank = len(kernel)
    wanted: Sequence[int | None] = [None] * rank if sizes is None else sizes
    axes = zip(_axes(kernel, geometry), counts, output_padding or [0] * rank, wanted, strict=True)
    return Windows(tuple(covering(replace(axis, count=count), extra, size) for axis, count, extra, size in axes))


def _axes(kernel: Ints, geometry: Geometry) -> list[Axis]:
    auto_pad, rank = geometry.get("auto_pad", "NOTSET"), len(kernel)
    if auto_pad not in ("NOTSET", "", "VALID", "SAME_UPPER", "SAME_LOWER"):  # some exporters wrote "" for NOTSET
        raise ValueError(f'unknown auto_pad "{auto_pad}"')
    if list(geometry.get("kernel_shape", kernel)) != list(kernel):
        raise ValueError(f"kernel_shape is {geometry['kernel_shape']}, but the weights have {list(kernel)}")
    strides, dilations = geometry.get("strides") or [1] * rank, geometry.get("dilations") or [1] * rank
    pads = geometry.get("pads") or [0] * 2 * rank
    return [Axis(*row) for row in zip(kernel, strides, dilations, pads[:rank], pads[rank:], strict=True)]
