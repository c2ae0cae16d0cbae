"""Cutting parts out of a tensor, and adding borders to it."""

from typing import Any

import numpy as np

from workbench.kit import Rewriter, Wire, int64, require, rewrite

from .layout import (
    END,
    as_tensor,
    cast,
    fixed,
    joined,
    listed,
    pieces,
    positions,
    reshaped,
    sliced,
    with_axes,
)


@rewrite("Split")
def one_slice_each(
    g: Rewriter,
    x: Wire,
    given: Wire | None = None,
    *,
    axis: int = 0,
    split: list[int] | None,
    output_count: int,
    **_: Any,
) -> list[Wire]:
    """A Slice for each part."""
    if given and not g.is_constant(given):
        return pieces(g, x, axis, pieces(g, given, 0, [1] * output_count))
    part = (x.shape[axis] + (output_count - 1)) // output_count
    return pieces(g, x, axis, listed(given, split) or [part] * output_count)


def _bounds(g: Rewriter, x: Wire, starts: Wire, ends: Wire, axes: Wire | None, steps: Wire | None) -> list[Any]:
    """For each sliced axis: the axis, its start, its end and its step."""
    count = fixed(starts.shape[0]) if starts.ndim else 1

    def each(bounds: Wire) -> list[Any]:
        is_known = g.is_constant(bounds)
        return (listed(bounds, None) or []) if is_known else pieces(g, cast(g, bounds, "int64"), 0, [1] * count)

    chosen = [axis % x.ndim for axis in listed(axes, None) or range(count)]
    return list(zip(chosen, each(starts), each(ends), listed(steps, None) or [1] * count, strict=True))


@rewrite("Slice")
def axis_by_axis(
    g: Rewriter, x: Wire, starts: Wire, ends: Wire, axes: Wire | None = None, steps: Wire | None = None
) -> Wire:
    """A Slice for each axis, with all its inputs, and with bounds inside the axis where its length is known."""
    require(g.version >= 10)
    for axis, start, end, step in _bounds(g, x, starts, ends, axes, steps):
        if step > 0 and all(isinstance(each, int) for each in (start, end, x.shape[axis])):
            start, end, _ = slice(start, end).indices(x.shape[axis])
        x = g.Slice(x, as_tensor(g, start), as_tensor(g, end), [axis], [step])
    return x


@rewrite("Slice")
def gathered_range(
    g: Rewriter, x: Wire, starts: Wire, ends: Wire, axes: Wire | None = None, steps: Wire | None = None
) -> Wire:
    """A Gather of a Range for each axis."""
    require(g.version >= 10)

    def inside(bound: Any, size: Any, low: int, high: Any) -> Wire:
        bound = as_tensor(g, max(min(bound, 2**31 - 1), 1 - 2**31) if isinstance(bound, int) else bound)
        bound = bound + g.Cast(g.Less(bound, 0), to=bound.dtype) * size
        return g.Squeeze(g.Min(g.Max(bound, low), high), axes=[0])

    for axis, start, end, step in _bounds(g, x, starts, ends, axes, steps):
        size = x.shape[axis]
        last = size if step > 0 else size - 1
        cells = g.Range(inside(start, size, 0, last), inside(end, size, 0 if step > 0 else -1, last), step)
        x = g.Gather(x, cells, axis=axis)
    return x


def _margins(x: Wire, pads: Wire | list[int], axes: Wire | None) -> list[tuple[int, int, int]]:
    """Each padded axis with what it gains before and after."""
    amounts = pads if isinstance(pads, list) else pads.value.tolist()
    chosen = [axis % x.ndim for axis in listed(axes, None) or range(x.ndim)]
    triples = zip(chosen, amounts[: len(chosen)], amounts[len(chosen) :], strict=True)
    return [(axis, before, after) for axis, before, after in triples if before or after]


@rewrite("Pad")
def joined_borders(
    g: Rewriter,
    x: Wire,
    amounts: Wire | None = None,
    fill: Wire | None = None,
    axes: Wire | None = None,
    *,
    mode: str,
    pads: list[int],
    value: float = 0,
) -> Wire:
    """Concat of the data and its borders, which are constants or slices of it."""
    require(x.dtype.kind != "string")
    filler = reshaped(g, fill, []) if fill else g.const(value, x.dtype)

    def border(axis: int, count: int, is_first: bool) -> Wire:
        require(mode != "wrap" or count <= x.shape[axis])
        if mode == "constant":
            return g.Expand(filler, [*x.shape[:axis], count, *x.shape[axis + 1 :]])
        first, last = {
            "edge": ([0] * count, [-1] * count),
            "reflect": (range(count, 0, -1), range(-2, -2 - count, -1)),
            "wrap": (range(-count, 0), range(count)),
        }[mode]
        cells = int64(first if is_first else last)
        return g.Gather(
            x, cells % size if isinstance(size := x.shape[axis], int) and count < size else cells, axis=axis
        )

    for axis, before, after in _margins(x, amounts or pads, axes):
        if min(before, after) < 0:
            require(max(-before, 0) + max(-after, 0) <= fixed(x.shape[axis]))
            x = sliced(g, x, axis, max(-before, 0), after if after < 0 else END)
        borders = [border(axis, count, at == 0) if count > 0 else None for at, count in enumerate((before, after))]
        x = joined(g, [each for each in (borders[0], x, borders[1]) if each], axis)
    return x


@rewrite("Pad")
def joined_at_run_time(g: Rewriter, x: Wire, pads: Wire, fill: Wire | None = None, *rest: Wire | None) -> Wire:
    """For pads that are not known before the run: Concat with constants, and a Slice for pads below zero."""
    require(g.version >= 11 and not (g.is_constant(pads) or any(rest) or x.dtype.kind == "string"))
    filler, rank = reshaped(g, fill, []) if fill else g.const(0, x.dtype), x.ndim
    amounts = pieces(g, pads, 0, [1] * 2 * rank)
    for axis, pair in enumerate(zip(amounts[:rank], amounts[rank:], strict=True)):
        first, last = (g.Expand(filler, [*x.shape[:axis], g.Max(n, 0), *x.shape[axis + 1 :]]) for n in pair)
        start = g.Max(-pair[0], 0)
        x = sliced(g, g.Concat(first, x, last, axis=axis), axis, start, start + x.shape[axis] + pair[0] + pair[1])
    return x


@rewrite("Trilu")
def masked_by_position(g: Rewriter, x: Wire, k: Wire | None = None, *, upper: int) -> Wire:
    """Where the column minus the row is on the wrong side of k, zero."""
    require(x.dtype.kind != "string")
    diagonal = positions(g, x.shape, -1) - positions(g, x.shape, -2)
    is_cut = g.node("Less" if upper else "Greater", diagonal, reshaped(g, k, []) if k else 0)
    return g.Where(is_cut, g.const(0, x.dtype), x)


@rewrite("EyeLike")
def row_equals_column(g: Rewriter, x: Wire, *, k: int, dtype: int | None) -> Wire:
    """Whether the column minus the row is k."""
    return g.Equal(positions(g, x.shape, 1) - positions(g, x.shape, 0), k)


@rewrite("Compress")
def gathered_where_true(g: Rewriter, x: Wire, condition: Wire, *, axis: int | None) -> Wire:
    """Gather at the positions that NonZero finds."""
    cells = g.Squeeze(g.NonZero(condition), axes=[0])
    return g.Gather(g.Reshape(x, [-1]), cells) if axis is None else g.Gather(x, cells, axis=axis)


@rewrite("ReverseSequence")
def gathered_backward(g: Rewriter, x: Wire, lengths: Wire, *, batch_axis: int, time_axis: int) -> Wire:
    """GatherElements from the mirrored position, within each sequence's length."""
    time, ends = positions(g, x.shape, time_axis), with_axes(g, lengths, after=x.ndim - batch_axis - 1)
    sources = g.Expand(g.Where(g.Less(time, ends), ends - time - 1, time), list(x.shape))
    return g.GatherElements(x, sources, axis=time_axis)


@rewrite("Range")
def counted_from_zero(g: Rewriter, start: Wire, limit: Wire, delta: Wire) -> Wire:
    """start + delta * a Range of int64 from 0 in steps of 1, for integers."""
    require(start.dtype.is_integer and 0 < abs(step := int(delta.value.item())) <= 2**20)
    first, last = cast(g, start, "int64"), cast(g, limit, "int64")
    span = g.Max(last, first) - first if step > 0 else first - g.Min(last, first)
    if step == 1:
        return g.Range(0, span, 1) + first
    return g.Range(0, (span + (abs(step) - 1)) // abs(step), 1) * step + first


@rewrite("Range")
def running_count(g: Rewriter, start: Wire, limit: Wire, delta: Wire) -> Wire:
    """CumSum over as many ones as fit, for integers in steps of 1."""
    require(start.dtype.is_integer and delta.value == 1)
    first, last = cast(g, start, "int64"), cast(g, limit, "int64")
    ones = g.ConstantOfShape(reshaped(g, g.Max(last, first) - first, [1]), value=np.ones(1, np.int64))
    return g.CumSum(ones, int64(0), exclusive=1) + first
