"""Other ways to change the shape of a tensor."""

import math
from functools import reduce
from operator import mul
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Tensor, Wire, int64, require, rewrite

from .layout import (
    Length,
    as_tensor,
    fixed,
    joined,
    listed,
    merged,
    moved,
    pieces,
    product,
    reshaped,
    unfolded,
    with_axes,
)


@rewrite("Reshape", against="open sizes")
def explicit_sizes(g: Rewriter, x: Wire, shape: Wire, *, allowzero: int | None) -> Wire:
    """Each length of the result is written out, or taken from the input's, so that none is left to a -1."""
    require(not (g.is_constant(shape) and (shape.value > 0).all()))
    old, new = list(x.shape), list(g.again(x, shape)[0].shape)
    require(all(old) and all(new))
    unmatched = []
    for axis in (axis for axis, length in enumerate(new) if isinstance(length, Wire)):
        if (match := next((at for at, each in enumerate(old) if g.are_equal(each, new[axis])), None)) is None:
            unmatched.append(axis)
        new[axis] = g.Gather(shape, int64([axis])) if match is None else old.pop(match)
    varying = [each for each in old if isinstance(each, Wire)]
    have, taken = (math.prod(each for each in lengths if isinstance(each, int)) for lengths in (old, new))
    if len(unmatched) == 1 and varying and have % taken == 0:
        new[unmatched[0]] = reduce(mul, [*varying, have // taken] if have > taken else varying)
    elif len(unmatched) == len(new):
        raise NotImplementedError("no length is known")
    return g.Reshape(x, new, allowzero=allowzero or None)


@rewrite("Flatten", "Squeeze", "Unsqueeze")
def as_a_reshape(g: Rewriter, x: Wire, given: Wire | None = None, *, axis: int = 1, axes: list[int] | None) -> Wire:
    """Reshape, with each length written out or taken from the input's."""
    shape, axes = list(x.shape), listed(given, axes)
    if g.op == "Flatten":
        return reshaped(g, x, [product(shape[:axis]), product(shape[axis:])])
    if g.op == "Squeeze":
        return reshaped(g, x, [n for at, n in enumerate(shape) if at not in _squeezed(x, axes)])
    for at in sorted(each % (x.ndim + len(axes or ())) for each in axes or ()):
        shape.insert(at, 1)
    return reshaped(g, x, shape)


@rewrite("Flatten", against="open sizes")
def explicit_products(g: Rewriter, x: Wire, *, axis: int) -> Wire:
    """Reshape to the two products of the input's lengths."""
    require(any(isinstance(length, Wire) for length in x.shape))
    return as_a_reshape(g, x, axis=axis, axes=None)


def _squeezed(x: Wire, axes: list[int] | None) -> list[int]:
    require(axes != [])
    return sorted(axis % x.ndim for axis in axes) if axes else [at for at, n in enumerate(x.shape) if fixed(n) == 1]


@rewrite("Squeeze")
def first_of_each_axis(g: Rewriter, x: Wire, given: Wire | None = None, *, axes: list[int] | None) -> Wire:
    """A Gather of position 0 for each axis that goes."""
    for axis in reversed(_squeezed(x, listed(given, axes))):
        x = g.Gather(x, int64(0), axis=axis)
    return x


@rewrite("Shape")
def part_of_the_whole_shape(g: Rewriter, x: Wire, *, start: int = 0, end: int | None) -> Wire:
    """Gather from the whole Shape."""
    require(start or end is not None)
    return g.Gather(g.Shape(x), int64(range(x.ndim)[start:end]))


@rewrite("Size")
def product_of_the_shape(g: Rewriter, x: Wire) -> Wire:
    """The product of the lengths."""
    return g.Squeeze(as_tensor(g, product(x.shape)), axes=[0])


@rewrite("Dropout")
def as_in_inference(g: Rewriter, x: Wire, _: Wire | None = None, training: Wire | None = None, **__: Any) -> Wire:
    """Identity, outside training."""
    require(not (training and training.value))
    return g.Identity(x)


@rewrite("ConstantOfShape")
def expanded_constant(g: Rewriter, shape: Wire, *, value: Tensor | None) -> Wire:
    """Expand of the value."""
    return g.Expand(g.const(np.zeros((), np.float32) if value is None else value.reshape(())), shape)


@rewrite("ConstantOfShape")
def explicit_value(g: Rewriter, shape: Wire, *, value: Tensor | None) -> list[Wire]:
    """The same op, with the default value written out."""
    require(value is None)
    return g.again(shape, value=np.zeros(1, np.float32))


@rewrite("Expand")
def times_ones(g: Rewriter, x: Wire, shape: Wire) -> Wire:
    """A product with ones of that shape, which broadcasts."""
    ones = g.ConstantOfShape(shape, value=np.ones(1, x.dtype.numpy))
    return g.And(x, ones) if x.dtype.kind == "bool" else x * ones


@rewrite("Expand")
def equal_rank(g: Rewriter, x: Wire, shape: Wire) -> list[Wire]:
    """The same op, with as many axes in the input as in the shape."""
    require(missing := fixed(shape.shape[0]) - x.ndim)
    return g.again(with_axes(g, x, max(missing, 0)), [*[1] * -missing, shape])


@rewrite("Expand", against="open sizes")
def explicit_target(g: Rewriter, x: Wire, shape: Wire) -> list[Wire]:
    """The same op, with each length that does not vary written out."""
    require(not g.is_constant(shape))
    [y] = g.again(x, shape)
    x, unnamed = with_axes(g, x, y.ndim - x.ndim), y.ndim - fixed(shape.shape[0])

    def target(axis: int) -> Length:
        if axis < unnamed or g.are_equal(y.shape[axis], x.shape[axis]):
            return 1
        return length if isinstance(length := y.shape[axis], int) else g.Gather(shape, [axis - unnamed])

    return g.again(x, joined(g, [as_tensor(g, target(axis)) for axis in range(y.ndim)], 0)) if y.ndim else [x]


@rewrite("Tile")
def copies_in_a_row(g: Rewriter, x: Wire, repeats: Wire) -> Wire:
    """One Concat of copies for each axis."""
    require(all(0 < times <= 64 for times in repeats.value))
    for axis, times in enumerate(repeats.value):
        x = joined(g, [x] * times, axis)
    return x


@rewrite("Tile")
def expanded_and_merged(g: Rewriter, x: Wire, repeats: Wire) -> Wire:
    """Each axis gets a new one in front, which is expanded and then merged with it."""
    require(x.ndim)
    times = repeats.value.tolist() if g.is_constant(repeats) else pieces(g, repeats, 0, [1] * x.ndim)
    y = g.Expand(g.Unsqueeze(x, axes=list(range(0, 2 * x.ndim, 2))), [n for each in times for n in (each, 1)])
    return reshaped(g, y, [product(pair) for pair in zip(times, x.shape, strict=True)])


@rewrite("Concat")
def without_empty_parts(g: Rewriter, *parts: Wire, axis: int = 1) -> Wire:
    """The same op on the parts that are not empty, two at a time."""
    full = [each for each in parts if each.shape[axis] != 0] or [parts[0]]
    require(len(parts) != 2 or len(full) != 2 or axis < 0)
    return reduce(lambda *pair: joined(g, pair, axis), full)


@rewrite("Transpose")
def one_axis_at_a_time(g: Rewriter, x: Wire, *, perm: list[int] | None) -> Wire:
    """Transpositions that each move a single axis."""
    order = list(range(x.ndim))
    for place, axis in enumerate(perm or order[::-1]):
        x = moved(g, x, order.index(axis % len(order)), place)
        order.insert(place, order.pop(order.index(axis % len(order))))
    return x


@rewrite("DepthToSpace")
def blocks_into_space(g: Rewriter, x: Wire, *, blocksize: int, mode: str = "DCR") -> Wire:
    """Reshape, Transpose and Reshape."""
    (batch, depth, height, width), block = x.shape, [blocksize, blocksize]
    channels = depth // blocksize**2
    if mode == "DCR":
        y = g.Transpose(unfolded(g, x, 1, *block, channels), perm=[0, 3, 4, 1, 5, 2])
    else:
        y = g.Transpose(unfolded(g, x, 1, channels, *block), perm=[0, 1, 4, 2, 5, 3])
    return reshaped(g, y, [batch, channels, height * blocksize, width * blocksize])


@rewrite("SpaceToDepth")
def blocks_into_depth(g: Rewriter, x: Wire, *, blocksize: int, mode: str = "DCR") -> Wire:
    """Reshape, Transpose and Reshape."""
    batch, channels, height, width = x.shape
    blocks = reshaped(g, x, [batch, channels, height // blocksize, blocksize, width // blocksize, blocksize])
    return merged(g, g.Transpose(blocks, perm=[0, 3, 5, 1, 2, 4] if mode == "DCR" else [0, 1, 3, 5, 2, 4]), 1, 4)
