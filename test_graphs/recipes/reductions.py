"""Reductions over some of a tensor's axes."""

from collections.abc import Iterator
from functools import partial

from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, int64, recipe

from .broadcasting import Values


def reduction_samples(values: Values) -> Iterator[Sample]:
    """`values` takes a shape, and draws data that is valid for the op."""
    yield Sample("one-axis", values(2, 3, 4), axes=[1])
    yield Sample("all-axes", values(2, 3, 2))
    yield Sample("all-axes-dropped", values(2, 3), keepdims=0)
    yield Sample("unsorted-axes-dropped", values(2, 3, 4), axes=[2, 0], keepdims=0)
    yield Sample("negative-axis", values(2, 3, 4), axes=[-1]).since(11)
    yield Sample("axis-of-one", values(3, 1, 1), axes=[1])
    yield Sample("axis-of-one-dropped", values(3, 1, 1), axes=[1], keepdims=0)
    yield Sample("scalar", values())
    yield Sample("empty-result", values(0, 3), axes=[1])
    yield Sample("empty-axes", values(2, 3), int64([]))
    yield Sample("noop-with-empty-axes", values(2, 3), int64([]), noop_with_empty_axes=1)
    yield Sample("noop-without-axes", values(2, 3), noop_with_empty_axes=1)
    yield Sample("noop-overridden-by-axes", values(2, 3), axes=[0], noop_with_empty_axes=1)


def empty_set(draw: Draw) -> Sample:
    return Sample("empty-set", draw(2, 0, 3), axes=[1])


def by_row(name: str, rows: Tensor) -> Sample:
    return Sample(name, rows, axes=[1])


def factors(draw: Draw, *shape: int) -> Tensor:
    """Values whose product neither vanishes nor overflows."""
    sizes = draw(*shape, low=0.75, high=1.5) if draw.dtype.is_float else draw(*shape, low=1, high=3)
    return draw.of(sizes * (1 - 2 * draw.as_type("bool")(*shape))) if draw.dtype.is_signed else sizes


def is_64_bit_integer(draw: Draw) -> bool:
    return draw.dtype.is_integer and draw.dtype.bits == 64


@recipe("ReduceSum", "ReduceL1", "ReduceSumSquare")
def sums(draw: Draw) -> Iterator[Sample]:
    yield from reduction_samples(draw)
    yield empty_set(draw)
    if draw.dtype.is_float:
        yield by_row("nan-and-infinity", draw.of([[1, nan], [inf, 1], [inf, -inf]]))
    elif is_64_bit_integer(draw):
        large = 2**27 if draw.op == "ReduceSumSquare" else 2**53
        yield by_row("above-2pow53", draw.of([[large, 1], [large + 1, 2]]))


@recipe("ReduceProd")
def product(draw: Draw) -> Iterator[Sample]:
    yield from reduction_samples(partial(factors, draw))
    yield empty_set(draw)
    yield by_row("zero-factor", draw.of([[2, 0, 3], [1, 2, 3]]))
    if is_64_bit_integer(draw):
        yield by_row("above-2pow53", draw.of([[2**27 + 1, 2**27 + 1], [2**53 + 1, 1]]))


@recipe("ReduceMean")
def mean(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.is_float:
        yield from reduction_samples(draw)
        yield by_row("nan-and-infinity", draw.of([[1, nan], [inf, 1], [inf, -inf]]))
        yield empty_set(draw)
        return
    yield by_row("whole-result", draw.of([[1, 2, 4, 5], [7, 0, 9, 8]]))
    if draw.dtype.name == "int64":
        yield by_row("above-2pow53", draw.of([[2**53, 2**53 + 2]]))
        yield by_row("fractional-result", draw.of([[1, 2], [-1, -2]]))


@recipe("ReduceL2")
def l2(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.is_float:
        yield from reduction_samples(draw)
        yield empty_set(draw)
        return
    yield by_row("whole-result", draw.of([[3, 4], [12, 5], [0, 7]]))
    if draw.dtype.name == "int64":
        yield by_row("fractional-result", draw.of([[2, 2], [-2, 3]]))


@recipe("ReduceLogSum", "ReduceLogSumExp")
def logarithms(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.is_integer:
        yield by_row("integers", draw.positive(2, 3))
        return
    yield from reduction_samples(draw.positive if draw.op == "ReduceLogSum" else draw)
    yield empty_set(draw)
    if draw.op == "ReduceLogSum":
        yield by_row("zero-and-negative-terms", draw.of([[0, 0], [3, -1]]))
    else:
        yield by_row("exp-overflows-float32", draw.of([[100, 101], [-120, -121], [100, -100]]))
        yield by_row("exp-overflows-float64", draw.of([[1000, 1001], [-1000, -1001]]))
        yield by_row("infinity", draw.of([[-inf, 1], [-inf, -inf], [inf, 1]]))


@recipe("ReduceMax", "ReduceMin")
def extremes(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.kind == "bool":
        yield by_row("truth-table", draw.of([[0, 0], [0, 1], [1, 0], [1, 1]]))
    yield from reduction_samples(draw)
    yield empty_set(draw).every_dtype()
    if draw.dtype.is_float:  # trips up a search that starts from zero or from the largest finite value
        yield by_row("infinity", draw.of([[-inf, -inf], [inf, inf], [-inf, -1], [1, inf]]))
        yield by_row("nan", draw.of([[nan, 1, 2], [1, nan, 2], [1, 2, nan]]))
    elif is_64_bit_integer(draw):
        yield by_row("above-2pow53", draw.of([[2**53 + 1, 2**53 + 3], [2**62 + 3, 2**62 + 1]]))


@recipe("ArgMax", "ArgMin")
def positions(draw: Draw) -> Iterator[Sample]:
    yield Sample("first-axis", draw.distinct(4, 3))
    yield Sample("middle-axis-dropped", draw.distinct(2, 3, 4), axis=1, keepdims=0)
    yield Sample("negative-axis", draw.distinct(2, 3, 4), axis=-1).since(11)
    yield Sample("vector-to-scalar", draw.distinct(5), keepdims=0)
    ties = draw.of([[1, 3, 3, 1, 2], [2, 2, 2, 2, 2], [3, 1, 3, 1, 1]])
    yield Sample("ties-take-the-first", ties, axis=1).since(12)
    yield Sample("ties-take-the-last", ties, axis=1, select_last_index=1).symbolic()
    yield Sample("last-on-an-outer-axis", ties, select_last_index=1)
    if draw.dtype.is_float:
        yield Sample("infinity", draw.of([[1, inf, -inf], [-inf, -1, -2], [inf, 2, 1]]), axis=1)
        yield Sample("nan", draw.of([[1, nan, 2], [nan, 1, 2]]), axis=1)
    elif is_64_bit_integer(draw):
        yield Sample("above-2pow53", draw.of([[2**60 + 2, 2**60 + 3, 2**60 + 1]]), axis=1)
