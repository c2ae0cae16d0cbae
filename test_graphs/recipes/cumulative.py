"""Running totals along one axis."""

from collections.abc import Iterator
from functools import partial

from numpy import inf, nan

from workbench.kit import Draw, Sample, int32, int64, recipe

from .reductions import factors, is_64_bit_integer


@recipe("CumSum", "CumProd")
def running(draw: Draw) -> Iterator[Sample]:
    values = draw if draw.op == "CumSum" else partial(factors, draw)
    yield Sample("last-axis", values(3, 4), int64(1))
    yield Sample("first-axis", values(3, 4), int64(0))
    yield Sample("negative-axis", values(2, 3, 4), int64(-2))
    yield Sample("int32-axis", values(2, 3, 4), int32(1))
    yield Sample("negative-int32-axis", values(2, 3, 4), int32(-2))
    yield Sample("exclusive", values(3, 4), int64(1), exclusive=1)
    yield Sample("reverse", values(3, 4), int64(0), reverse=1).symbolic()
    yield Sample("exclusive-reverse", values(2, 3, 4), int64(1), exclusive=1, reverse=1)
    yield Sample("exclusive-axis-of-one", values(3, 1), int64(1), exclusive=1)
    yield Sample("empty", values(2, 0), int64(1))
    yield Sample("exclusive-empty", values(2, 0), int64(1), exclusive=1)
    if draw.dtype.is_float:  # subtracting or dividing an element back out of the inclusive result fails on these
        yield Sample("exclusive-zero-and-infinity", draw.of([[2, 0, 3], [2, inf, 3]]), int64(1), exclusive=1)
    elif is_64_bit_integer(draw):
        yield Sample("above-2pow53", draw.of([2**53 + 1, 1, 3]), int64(0))


@recipe("LogCumSumExp")
def log_cum_sum_exp(draw: Draw) -> Iterator[Sample]:
    yield Sample("first-axis", draw(4, 3))
    yield Sample("middle-axis", draw(2, 3, 4), axis=1)
    yield Sample("negative-axis", draw(2, 3, 4), axis=-1)
    yield Sample("empty", draw(0, 3))
    yield Sample("exp-overflows", draw.of([1000, 1001, 999]))
    yield Sample("late-maximum", draw.of([-1000, -999, 0, 1000]))  # one shift for the whole axis loses the start
    special = draw.of([[-inf, -inf, 1, -inf], [1, inf, inf, -inf], [inf, nan, 1, inf]])
    yield Sample("nan-and-infinity", special, axis=1).every_dtype()
    if draw.dtype.bits == 16:  # a running total in half precision stops growing
        yield Sample("accumulates-in-float32", draw.of([0] * 2048))
