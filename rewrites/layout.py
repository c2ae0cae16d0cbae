"""What many rewrites do to the axes of a tensor. A length is a number, or a wire where it may vary."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import index, mul
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Wire, dtype_of, require

END = 2**63 - 1  # of a slice that goes as far as it can

Length = int | Wire


def fixed(length: Length) -> int:
    """Declines the node if the length may vary."""
    return index(length)


def product(lengths: Sequence[Length]) -> Length:
    number = int(np.prod([each for each in lengths if not isinstance(each, Wire)]))
    wires = [each for each in lengths if isinstance(each, Wire)]
    factors: list[Any] = wires if wires and number == 1 else [*wires, number]
    result: Length = reduce(mul, factors)
    return result


def as_tensor(g: Rewriter, length: Length) -> Wire:
    """A length as a vector of one int64."""
    return length if isinstance(length, Wire) else g.const([length], "int64")


def counting(g: Rewriter, length: Length) -> Wire:
    """0, 1, 2 and so on, as int64."""
    if isinstance(length, Wire):
        return g.Range(0, g.Squeeze(length, axes=[0]), 1)
    return g.const(np.arange(length), "int64")


def from_the_start(g: Rewriter, indices: Wire, length: Length) -> Wire:
    """Indices into an axis of this length as int64, of which none counts from the end."""
    indices = cast(g, indices, "int64")
    size = g.Squeeze(length, axes=[0]) if isinstance(length, Wire) else length
    return indices + g.Cast(g.Less(indices, 0), to=indices.dtype) * size


def cast(g: Rewriter, x: Wire, to: Any) -> Wire:
    """Few runtimes know integers of under 8 bits, so a constant of those is stored as bytes."""
    if x.dtype.is_integer and x.dtype.bits < 8 and g.is_constant(x):
        x = g.const(x.value, "int8")
    return x if x.dtype == dtype_of(to) else g.Cast(x, to=dtype_of(to))


def reshaped(g: Rewriter, x: Wire, shape: Sequence[Length]) -> Wire:
    """To exactly these lengths. One that varies and stays in its place is written as 0, which needs no arithmetic."""
    own = x.shape
    stays = [isinstance(n, Wire) and axis < len(own) and g.are_equal(n, own[axis]) for axis, n in enumerate(shape)]
    if 0 not in shape and all(kept or isinstance(n, int) for n, kept in zip(shape, stays, strict=True)):
        return g.Reshape(x, [0 if kept else n for n, kept in zip(shape, stays, strict=True)])
    require(g.opset >= 14 or 0 not in shape, "before opset 14, Reshape cannot make a length of zero")
    return g.Reshape(x, list(shape), allowzero=1 if g.opset >= 14 else None)


def unfolded(g: Rewriter, x: Wire, axis: int, *lengths: Length) -> Wire:
    """One axis as several."""
    return reshaped(g, x, [*x.shape[:axis], *lengths, *x.shape[axis:][1:]])


def merged(g: Rewriter, x: Wire, start: int, stop: int | None = None) -> Wire:
    """A run of axes as one."""
    return reshaped(g, x, [*x.shape[:start], product(x.shape[start:stop]), *(() if stop is None else x.shape[stop:])])


def with_axes(g: Rewriter, x: Wire, before: int = 0, after: int = 0) -> Wire:
    """With so many new axes of length 1 around its own."""
    axes = [*range(before), *range(before + x.ndim, before + x.ndim + after)]
    return g.Unsqueeze(x, axes=axes) if axes else x


def permuted(g: Rewriter, x: Wire, order: Sequence[int]) -> Wire:
    return x if list(order) == sorted(order) else g.Transpose(x, perm=list(order))


def moved(g: Rewriter, x: Wire, source: int, target: int) -> Wire:
    """With one axis in another place."""
    order = list(range(x.ndim))
    order.insert(target % x.ndim, order.pop(source))
    return permuted(g, x, order)


def transposed(g: Rewriter, x: Wire) -> Wire:
    """With its last two axes swapped."""
    return moved(g, x, -1, -2) if x.ndim > 1 else x


def sliced(g: Rewriter, x: Wire, axis: int, start: Length, stop: Length = END, step: int = 1) -> Wire:
    if (start, step) == (0, 1) and (stop == END or g.are_equal(stop, x.shape[axis])):
        return x
    return g.Slice(x, starts=[start], ends=[stop], axes=[axis % x.ndim], steps=None if step == 1 else [step])


def pieces(g: Rewriter, x: Wire, axis: int, lengths: Sequence[Length]) -> list[Wire]:
    """Consecutive slices of these lengths."""
    starts = [0, *accumulate(lengths)]
    return [sliced(g, x, axis, start, stop) for start, stop in pairwise(starts)]


def picked(g: Rewriter, x: Wire, axis: int, position: int) -> Wire:
    """One position of an axis, without that axis."""
    return g.Squeeze(sliced(g, x, axis, position, position + 1), axes=[axis % x.ndim])


def joined(g: Rewriter, parts: Sequence[Wire], axis: int) -> Wire:
    return g.Concat(*parts, axis=axis % parts[0].ndim) if parts[1:] else parts[0]


def stacked(g: Rewriter, parts: Sequence[Wire], axis: int) -> Wire:
    return joined(g, [g.Unsqueeze(each, axes=[axis % (each.ndim + 1)]) for each in parts], axis)


def repeated(g: Rewriter, x: Wire, axis: int, times: int) -> Wire:
    """Each element so many times in a row. The axis counts from the front."""
    return x if times == 1 else merged(g, stacked(g, [x] * times, axis + 1), axis, axis + 2)


def listed(given: Wire | None, attribute: list[int] | None) -> list[int] | None:
    """A list that is a constant input in an op's newer versions, and an attribute in its older ones."""
    return [int(each) for each in given.value.ravel()] if given else attribute


def positions(g: Rewriter, shape: Sequence[Length], axis: int) -> Wire:
    """Each element's position on one axis, shaped to broadcast against a tensor of this shape."""
    return with_axes(g, counting(g, shape[axis]), after=len(shape) - axis % len(shape) - 1)
