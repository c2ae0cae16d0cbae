"""Reductions, running totals and rankings along axes."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import cast, counting, fixed, joined, listed, moved, pieces, positions, product, sliced, with_axes

_Formula = Callable[[Rewriter, Wire, list[int]], Wire]


def _reduction(formula: _Formula) -> Callable[..., Wire]:
    """The rewrite for a formula that keeps the reduced axes. It gets them in order, and counted from the front."""

    def reduced(
        g: Rewriter,
        x: Wire,
        given: Wire | None = None,
        *,
        axes: list[int] | None,
        keepdims: int,
        noop_with_empty_axes: int = 0,
    ) -> Wire:
        chosen = sorted({axis % x.ndim for axis in listed(given, axes) or ()})
        chosen = chosen if chosen or noop_with_empty_axes else list(range(x.ndim))
        y = formula(g, x, chosen)
        return g.Squeeze(y, axes=chosen) if chosen and not keepdims else y

    reduced.__name__, reduced.__doc__ = formula.__name__, formula.__doc__
    return reduced


def _over(g: Rewriter, op: str, x: Wire, axes: list[int]) -> Wire:
    return g.node(op, x, axes=axes) if axes else x


@rewrite("ReduceMean")
@_reduction
def sum_over_count(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """ReduceSum over the number of elements."""
    require(x.dtype.is_float)
    count = product([x.shape[axis] for axis in axes])
    return _over(g, "ReduceSum", x, axes) / (cast(g, count, x.dtype) if isinstance(count, Wire) else count)


@rewrite("ReduceSumSquare")
@_reduction
def sum_of_squares(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """ReduceSum(x * x)."""
    return _over(g, "ReduceSum", x * x, axes)


@rewrite("ReduceL1")
@_reduction
def sum_of_sizes(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """ReduceSum(Abs(x))."""
    return _over(g, "ReduceSum", g.Abs(x), axes)


@rewrite("ReduceL2")
@_reduction
def root_of_the_squares(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """Sqrt(ReduceSum(x * x))."""
    return g.Sqrt(_over(g, "ReduceSum", x * x, axes))


@rewrite("ReduceLogSum")
@_reduction
def logarithm_of_the_sum(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """Log(ReduceSum(x))."""
    return g.Log(_over(g, "ReduceSum", x, axes))


@rewrite("ReduceLogSumExp")
@_reduction
def shifted_by_the_largest(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """Log(ReduceSum(Exp(x - max))) + max, with a finite max."""
    shift = g.Clip(_over(g, "ReduceMax", x, axes), min=x.dtype.min, max=x.dtype.max)
    return g.Log(_over(g, "ReduceSum", g.Exp(x - shift), axes)) + shift


@rewrite("ReduceMin", "ReduceMax")
@_reduction
def opposite_of_the_negation(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """The other of ReduceMax and ReduceMin, between two reversals of the order."""
    other = "ReduceMax" if g.op == "ReduceMin" else "ReduceMin"
    return _reversed_order(g, _over(g, other, _reversed_order(g, x), axes))


def _reversed_order(g: Rewriter, x: Wire) -> Wire:
    """Integers are subtracted from a number with all bits set, since the lowest has no negation."""
    require(x.dtype.is_float or x.dtype.is_integer)
    return -x if x.dtype.is_float else (-1 if x.dtype.is_signed else x.dtype.max) - x


@rewrite("ReduceSum", "ReduceProd", "ReduceMax", "ReduceMin")
@_reduction
def slice_by_slice(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """Add, Mul, Max or Min of the slices of short axes."""
    op = {"ReduceSum": "Add", "ReduceProd": "Mul"}.get(g.op, g.op.removeprefix("Reduce"))
    require(all(0 < x.shape[axis] <= 8 for axis in axes))
    for axis in axes:
        x = reduce(lambda a, b: g.node(op, a, b), pieces(g, x, axis, [1] * x.shape[axis]))
    return x


@rewrite("ReduceSum", "ReduceProd", "ReduceMax", "ReduceMin", "ReduceMean")
@_reduction
def one_axis_at_a_time(g: Rewriter, x: Wire, axes: list[int]) -> Wire:
    """The same op on each axis in turn."""
    require(x.dtype.is_float or g.op != "ReduceMean")
    return reduce(lambda y, axis: _over(g, g.op, y, [axis]), axes, x)


@rewrite("ArgMax", "ArgMin")
def opposite_of_the_reversed(g: Rewriter, x: Wire, **attributes: Any) -> Wire:
    """The other of ArgMin and ArgMax, on values in the reverse order."""
    return g.node("ArgMin" if g.op == "ArgMax" else "ArgMax", _reversed_order(g, x), **attributes)


@rewrite("ArgMax", "ArgMin")
def position_of_the_extreme(g: Rewriter, x: Wire, *, axis: int, keepdims: int, select_last_index: int = 0) -> Wire:
    """The lowest or highest of the positions whose value is the extreme, or NaN."""
    is_extreme = g.Equal(x, g.node(g.op.replace("Arg", "Reduce"), x, axes=[axis]))
    is_extreme = g.Or(is_extreme, g.IsNaN(x)) if x.dtype.is_float else is_extreme
    places = g.Where(is_extreme, positions(g, x.shape, axis), 0 if select_last_index else x.shape[axis])
    return g.node("ReduceMax" if select_last_index else "ReduceMin", places, axes=[axis], keepdims=keepdims)


@rewrite("TopK")
def ranks_by_counting(g: Rewriter, x: Wire, k: Wire, *, axis: int, largest: int = 1, sorted: int = 1) -> list[Wire]:
    """An element's rank is the number that come before it, so ties keep their order. For axes of up to 1024."""
    require(g.version >= 10 and 0 < (length := x.shape[axis]) <= 1024)
    last = moved(g, x, axis, -1)
    own, other = with_axes(g, last, after=1), g.Unsqueeze(last, axes=[x.ndim - 1])
    high, low = (other, own) if largest else (own, other)
    beats, ties = g.Greater(high, low), g.Equal(high, low)
    if x.dtype.is_float:  # NaN counts as the largest
        beats, ties = (
            g.Or(beats, g.And(g.IsNaN(high), g.Not(g.IsNaN(low)))),
            g.Or(ties, g.And(g.IsNaN(high), g.IsNaN(low))),
        )
    is_before = g.Or(beats, g.And(ties, np.tri(length, k=-1, dtype=bool)))
    ranks = g.ReduceSum(cast(g, is_before, "float32"), axes=[x.ndim])
    count = int(k.value.item()) if g.is_constant(k) else k
    has_rank = cast(g, g.Equal(ranks, cast(g, counting(g, count), "float32")), "float32")
    places = g.ReduceSum(has_rank * np.arange(length, dtype=np.float32)[:, None], axes=[x.ndim - 1], keepdims=0)
    indices = moved(g, cast(g, places, "int64"), -1, axis)
    return [g.GatherElements(x, indices, axis=axis), indices]


@rewrite("CumSum", "CumProd")
def doubling_steps(g: Rewriter, x: Wire, given: Wire, *, exclusive: int, reverse: int) -> Wire:
    """Add or Mul with a copy that is shifted by 1, then by 2, by 4 and so on."""
    axis, (op, neutral) = int(given.value.item()) % x.ndim, ("Add", 0) if g.op == "CumSum" else ("Mul", 1)
    require(length := fixed(x.shape[axis]))

    def shifted(y: Wire, by: int) -> Wire:
        filler = g.Expand(g.const(neutral, y.dtype), [*y.shape[:axis], by, *y.shape[axis + 1 :]])
        if by == length:
            return filler
        parts = [sliced(g, y, axis, by), filler] if reverse else [filler, sliced(g, y, axis, 0, length - by)]
        return joined(g, parts, axis)

    y = shifted(x, 1) if exclusive else x
    for power in range((length - 1).bit_length()):
        y = g.node(op, y, shifted(y, 2**power))
    return y


@rewrite("CumSum")
def masked_sums(g: Rewriter, x: Wire, given: Wire, *, exclusive: int, reverse: int) -> Wire:
    """ReduceSum over the elements that a triangular mask lets through. It needs the square of the length in memory."""
    axis = int(given.value.item()) % x.ndim
    require(isinstance(x.shape[axis], Wire) or x.shape[axis] <= 1024)
    shape = [*x.shape[: axis + 1], *x.shape[axis:]]
    ahead = positions(g, shape, axis + 1) - positions(g, shape, axis)
    counts = g.Greater(ahead, exclusive - 1) if reverse else g.Less(ahead, 1 - exclusive)
    return g.ReduceSum(g.Where(counts, g.Unsqueeze(x, axes=[axis]), 0), axes=[axis + 1], keepdims=0)
