"""The bits of integers."""

from collections.abc import Iterator
from functools import partial

from workbench.kit import Draw, Sample, recipe

from .broadcasting import binary_samples
from .unary import unary_samples


@recipe("BitwiseNot")
def bitwise_not(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw)
    yield Sample("every-bit", draw.of([0, draw.dtype.min, draw.dtype.max, draw.dtype.max // 3])).every_dtype()


@recipe("BitwiseAnd", "BitwiseOr", "BitwiseXor")
def bitwise(draw: Draw) -> Iterator[Sample]:
    yield from binary_samples(draw)
    low, high = draw.dtype.min, draw.dtype.max
    yield Sample("every-bit", draw.of([high, low, high // 3]), draw.of([high // 3, high, high // 5])).every_dtype()


@recipe("BitShift")
def bit_shift(draw: Draw) -> Iterator[Sample]:
    dtype, values, amounts = draw.dtype, partial(draw, low=0, high=15), partial(draw, low=0, high=3)
    yield from binary_samples(draw, values, amounts, direction="LEFT")
    yield Sample("right", draw(3, 4, low=0, high=127), amounts(3, 4), direction="RIGHT").every_dtype()
    top = dtype.max.bit_length() - 1
    yield Sample("left-to-the-top-bit", draw.of([1, 3]), draw.of([top, top - 1]), direction="LEFT").every_dtype()
    yield Sample("right-from-the-top-bit", draw.of([dtype.max] * 2), draw.of([1, top]), direction="RIGHT").every_dtype()
    if draw.version < 28:
        return
    yield Sample("drops-high-bits", draw.of([dtype.max, 3]), draw.of([1, dtype.bits - 1]), direction="LEFT")
    x = draw.of([5, dtype.max, dtype.min + 5])
    for direction in ("LEFT", "RIGHT"):
        too_far = draw.of([dtype.bits, dtype.bits + 1, 100])
        yield Sample(f"{direction.lower()}-past-the-width", x, too_far, direction=direction).every_dtype()
        if dtype.is_signed:
            yield Sample(f"{direction.lower()}-negative-amount", x, draw.of([-1, -2, -3]), direction=direction)
    if dtype.is_signed:
        yield Sample("extends-the-sign", draw.of([-1, -7, dtype.min]), draw.of([1, 1, top]), direction="RIGHT")
