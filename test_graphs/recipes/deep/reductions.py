"""Ops that gather many elements into one: reductions, running totals, softmax and global pools."""

from collections.abc import Iterator

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, deep_recipe, int64

from .families import INTEGERS, LONG, VECTORIZED, WIDE, Shape, along_an_axis, degenerate, large_integers

_SUMS = ("ReduceSum", "ReduceMean", "ReduceL1", "ReduceL2", "ReduceSumSquare", "ReduceLogSum", "ReduceLogSumExp")
_REDUCTIONS = (*_SUMS, "ReduceProd", "ReduceMax", "ReduceMin")


def _terms(draw: Draw, *shape: int) -> Tensor:
    if draw.op in ("ReduceProd", "CumProd"):
        return draw(*shape, low=0.875, high=1.125)
    return draw.positive(*shape) if draw.op == "ReduceLogSum" else draw(*shape)


@deep_recipe(*_REDUCTIONS)
def reduction(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, *axes: int, keepdims: int | None = None) -> Sample:
        return Sample(name, _terms(draw, *shape), axes=list(axes) or None, keepdims=keepdims)

    has_identity = draw.op != "ReduceMean"
    yield from along_an_axis(make, may_be_empty=False)
    yield make("wide-all-axes", (3, 5, WIDE))
    yield make("wide-spatial-axes", (2, 19, 5, 7), 2, 3)
    yield make("channels-last-spatial-axes", (2, 5, 7, 19), 1, 2, keepdims=0)
    yield make("wide-outer-axes", (5, 19, 35), 0, 2)
    yield make("alternate-axes-rank-5", (2, 3, 2, 3, 4), 1, 3, keepdims=0)
    yield make("every-axis-listed", (2, 3, 4), 0, 1, 2, keepdims=0)
    yield make("negative-axes-dropped", (2, 3, 4), -1, -3, keepdims=0)
    yield make("vector-to-scalar", (5,), 0, keepdims=0)
    yield make("one-element", (1, 1))
    yield make("empty-result-dropped", (2, 3, 0), 1, keepdims=0)
    if has_identity:
        yield make("empty-set-dropped", (2, 0, 3), 1, keepdims=0)
        yield make("empty-set-on-negative-axis", (2, 3, 0), -1)
        yield make("empty-set-of-all-axes", (0, 3))
    yield Sample("blank-axes", _terms(draw, 2, 3), None)
    yield Sample("scalar-with-empty-axes", _terms(draw), int64([]))
    yield Sample("noop-ignores-keepdims", _terms(draw, 2, 3), int64([]), noop_with_empty_axes=1, keepdims=0)


@deep_recipe("ReduceSum", "ReduceMax", "ReduceMin", "ArgMax", "ArgMin", dtypes=VECTORIZED[1:])
def other_dtypes(draw: Draw) -> Iterator[Sample]:
    for name, axis in (("wide-columns", 0), ("wide-rows", 1)):
        x = draw(19, 35, low=-100, high=200) if draw.op != "ReduceSum" else draw(19, 35, low=0, high=3)
        yield Sample(name, x, axis=axis) if draw.op.startswith("Arg") else Sample(name, x, axes=[axis])


@deep_recipe("ReduceSum", "ReduceL1", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceProd", dtypes=INTEGERS)
def integers(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        rows = [[large, 3], [1, large + 2]] if draw.op == "ReduceProd" else [[large, large + 4], [2 * large - 3, 1]]
        yield Sample(name, draw.of(rows), axes=[1])


@deep_recipe("ReduceSumSquare", dtypes=INTEGERS)
def integer_squares(draw: Draw) -> Iterator[Sample]:
    yield Sample("above-2pow24", draw.of([[40001, 2], [4099, 0]]), axes=[1])


@deep_recipe("ReduceMax", "ReduceMin", dtypes=("float32", "float64", "int32", "int8"))
def one_sign(draw: Draw) -> Iterator[Sample]:
    """A search that starts from zero, or from the smallest positive float, finds nothing here."""
    x = draw.positive(3, WIDE)
    yield Sample("wide-all-past-zero", -x if draw.op == "ReduceMax" else x, axes=[1])
    if draw.dtype.is_float:
        infinite = draw.of(np.full((3, WIDE), -inf if draw.op == "ReduceMax" else inf))
        yield Sample("wide-rows-of-infinity", infinite, axes=[1])
        yield Sample("wide-columns-of-infinity", infinite, axes=[0])


@deep_recipe("ReduceL2", "ReduceProd", "ReduceLogSum", "ReduceLogSumExp")
def extremes(draw: Draw) -> Iterator[Sample]:
    yield Sample("nan-spreads", draw.of([[1, nan, 2], [nan, 1, 2], [1, 2, 3]]), axes=[1])
    yield Sample("infinity-spreads", draw.of([[1, inf, 2], [inf, inf, 2]]), axes=[1])
    if draw.op == "ReduceLogSumExp":
        yield Sample("huge", draw.of([[1e4, 1e4 + 1], [-1e4, -1e4 - 1]]), axes=[1])
        yield Sample("exp-overflows-on-all-axes", draw(3, WIDE) + 200)
        yield Sample("exp-underflows-on-first-axis", draw(3, WIDE) - 200, axes=[0])
    else:
        yield Sample("huge", draw.positive(3, 2) * 1e15, axes=[1])
        yield Sample("tiny", draw.positive(3, 2) * 1e-15, axes=[1])


@deep_recipe("ReduceMean", "GlobalAveragePool", dtypes=("float16",))
def half_precision(draw: Draw) -> Iterator[Sample]:
    """The mean fits float16, though the sum does not."""
    x = draw(1, 2, 64, 65, low=16, high=32)
    yield Sample("sum-overflows-float16", x) if "Pool" in draw.op else Sample("sum-overflows-float16", x, axes=[2, 3])


@deep_recipe(*_SUMS, "GlobalAveragePool", "GlobalLpPool")
def stalling_sum(draw: Draw) -> Iterator[Sample]:
    """Half a million terms, each under half a unit in the last place of any of the first 32.

    A running float32 sum, in up to 64 lanes, stops growing and loses a thousandth of the total, as it loses more over
    many millions of equal terms. All terms are positive, so summing in pairs, in blocks or in float64 loses nothing.
    """
    terms = np.full((1, 1, 512, 1024), 0.99 * 2.0**-28, np.float32)
    terms.flat[:32] = 2.0**-4
    if draw.op in ("ReduceL2", "ReduceSumSquare", "GlobalLpPool"):
        terms = np.sqrt(terms)
    elif draw.op == "ReduceLogSumExp":
        terms = np.log(terms)
    elif draw.op in ("ReduceMean", "GlobalAveragePool"):
        terms *= terms.size
    yield Sample("long-sum-keeps-growing", terms)


@deep_recipe("ArgMax", "ArgMin")
def positions(draw: Draw) -> Iterator[Sample]:
    yield from along_an_axis(
        lambda name, shape, axis: Sample(name, draw.distinct(*shape), axis=axis), may_be_empty=False
    )
    for name, shape, axis in (("rows", (3, WIDE), 1), ("columns", (WIDE, 19), 0)):
        yield Sample(f"ties-in-wide-{name}", draw(*shape).round(), axis=axis)
        yield Sample(f"last-tie-in-wide-{name}", draw(*shape).round(), axis=axis, select_last_index=1)
    yield Sample("last-on-negative-axis-dropped", draw(3, 9).round(), axis=-1, select_last_index=1, keepdims=0)
    yield Sample("all-infinite", draw.of([[-inf] * 3, [inf] * 3]), axis=1)


@deep_recipe("ArgMax", "ArgMin", dtypes=(*INTEGERS, "uint8", "float16"))
def tied_positions(draw: Draw) -> Iterator[Sample]:
    yield Sample("ties-in-a-wide-vector", draw(WIDE, low=0, high=2).round())
    if draw.dtype.bits <= 16:  # a position that is kept in the data's type goes wrong
        x = draw.of(np.ones(4 * LONG))
        x[-2] = 2 if draw.op == "ArgMax" else 0
        yield Sample("position-past-the-dtype", x)


@deep_recipe("ArgMax", "ArgMin", dtypes=INTEGERS)
def integer_positions(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        yield Sample(name, draw.of([[large - 1, large, 5], [-large + 1, -large, 5]]), axis=1)


@deep_recipe("CumSum", "CumProd")
def running(draw: Draw) -> Iterator[Sample]:
    yield Sample("nan-and-infinity-spread-forward", draw.of([[1, inf, 2, 3], [1, 2, nan, 3]]), int64(1))
    yield from along_an_axis(lambda name, shape, axis: Sample(name, _terms(draw, *shape), int64(axis)))
    for name, flags in {"exclusive": (1, 0), "reverse": (0, 1), "exclusive-reverse": (1, 1)}.items():
        yield Sample(f"wide-{name}", _terms(draw, 3, WIDE), int64(1), exclusive=flags[0], reverse=flags[1])
        yield Sample(f"{name}-on-negative-axis", _terms(draw, 3, 4), int64(-2), exclusive=flags[0], reverse=flags[1])


@deep_recipe("CumSum", dtypes=INTEGERS)
def running_integers(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        yield Sample(name, draw.of([large, 1, 1, large]), int64(0))


@deep_recipe("Softmax", "LogSoftmax", "Hardmax")
def softmax(draw: Draw) -> Iterator[Sample]:
    values = draw.distinct if draw.op == "Hardmax" else draw
    yield from along_an_axis(lambda name, shape, axis: Sample(name, values(*shape), axis=axis))
    if draw.op == "Hardmax":
        yield Sample("wide-ties", draw(3, WIDE).round())
        return
    yield Sample("wide-spread-logits", draw(3, WIDE, low=-150, high=150))
    yield Sample("large-logits-on-first-axis", draw(3, 19) + draw.of(np.arange(19) * 200 - 2000), axis=0)
    yield Sample("all-very-negative", draw.of([[-1e9] * 19, [draw.dtype.min] * 19]))
    yield Sample("wide-minus-infinity-mask", np.where(np.tri(19, 35, dtype=bool)[:, ::-1], draw(19, 35), -inf))
    yield Sample("nan-spreads-along-its-row", draw.of([[1, nan, 2], [1, 2, 3]]))
    yield Sample("largest-finite", draw.of([[draw.dtype.max] * 3, [draw.dtype.max, 0, 1]]))


@deep_recipe("Softmax", "LogSoftmax", dtypes=("float16", "float64"))
def softmax_dtypes(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-spread-logits", draw(3, WIDE, low=-30, high=30))


@deep_recipe("GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool")
def global_pool(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-channels", draw(2, 19, 7, 7))
    yield Sample("whole-blocks-of-channels", draw(2, 32, 3, 5))
    yield Sample("long", draw(1, 2, 33, 35))
    yield Sample("long-1d", draw(1, 2, LONG))
    yield Sample("4d", draw(1, 2, 2, 3, 2, 3))
    yield Sample("no-channels", draw(2, 0, 3, 3))
    yield Sample("infinity-stays-in-its-channel", draw.of([[[1, inf, 2], [1, 2, 3], [-inf, 1, 2]]]))
    for name, shape in degenerate((2, 3, 4, 5), sizes=(1,)):
        yield Sample(name, draw(*shape))
