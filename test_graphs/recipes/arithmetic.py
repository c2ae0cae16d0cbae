"""Arithmetic on two or more tensors, element by element."""

from collections.abc import Iterator

from numpy import inf, nan

from workbench.kit import Draw, Sample, recipe

from .broadcasting import binary_samples


def non_finite(draw: Draw) -> Sample:
    return Sample(
        "nan-and-infinity", draw.of([nan, 1, inf, inf, -inf, 0, 2]), draw.of([1, nan, inf, -inf, 2, inf, -inf])
    )


@recipe("Add", "Mul")
def add_and_mul(draw: Draw) -> Iterator[Sample]:
    yield from binary_samples(draw)
    if draw.dtype.is_float:
        yield non_finite(draw).every_dtype()
    elif draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, 2**60 + 3]), draw.of([2, 3]))


@recipe("Sub")
def sub(draw: Draw) -> Iterator[Sample]:
    # The standard does not say that an unsigned difference wraps around.
    yield from binary_samples(draw, left=None if draw.dtype.is_signed else lambda *shape: draw(*shape, low=9, high=20))
    if draw.dtype.is_float:
        yield non_finite(draw).every_dtype()
    elif draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 3, 2**60 + 3]), draw.of([2, 2**60]))


@recipe("Div")
def div(draw: Draw) -> Iterator[Sample]:
    yield from binary_samples(draw, right=draw.positive)
    if draw.dtype.is_float:
        yield non_finite(draw).every_dtype()
        yield Sample("by-zero", draw.of([1, -1, 0]), draw.of([0, 0, 0]))
    elif draw.dtype.is_signed:
        yield Sample("truncates-toward-zero", draw.of([7, -7, 7, -7, -1]), draw.of([2, 2, -2, -2, 3]))
    if draw.dtype.is_integer and draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, 2**62 + 5]), draw.of([1, 3]))
