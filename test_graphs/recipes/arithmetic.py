"""Arithmetic on two or more tensors, element by element."""

from collections.abc import Iterator
from functools import partial

from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, float32, int64, recipe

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
    yield from binary_samples(draw, draw if draw.dtype.is_float else partial(draw, low=0), draw.positive)
    if draw.dtype.is_float:
        yield non_finite(draw).every_dtype()
        yield Sample("by-zero", draw.of([1, -1, 0]), draw.of([0, 0, 0]))
    elif draw.dtype.is_signed:
        yield Sample("truncates-toward-zero", draw.of([7, -7, 7, -7, -1]), draw.of([2, 2, -2, -2, 3])).every_dtype()
    if draw.dtype.is_integer and draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, 2**62 + 5]), draw.of([1, 3]))


@recipe("Mod")
def mod(draw: Draw) -> Iterator[Sample]:
    yield from float_mod(draw) if draw.dtype.is_float else integer_mod(draw)


def float_mod(draw: Draw) -> Iterator[Sample]:
    whole = draw.as_type("int64")

    # Odd eighths over quarters: every step is exact, and no quotient is near a whole number.
    def dividend(*shape: int) -> Tensor:
        return draw.of(whole(*shape, low=0, high=20) / 4 + 1 / 8)

    def divisor(*shape: int) -> Tensor:
        return draw.of(whole.positive(*shape) / 4)

    yield from binary_samples(draw, dividend, divisor, fmod=1)
    mixed_signs = draw.of([5.5, -5.5, 5.5, -5.5]), draw.of([2, 2, -2, -2])
    yield Sample("sign-of-dividend", *mixed_signs, fmod=1).every_dtype()
    yield Sample("float-sign-of-divisor", *mixed_signs).since(28).every_dtype()
    special = draw.of([inf, 1, 3, -3, 3, nan, 1]), draw.of([2, 0, inf, inf, -inf, 1, nan])
    yield Sample("fmod-nan-and-infinity", *special, fmod=1).since(13)
    yield Sample("floored-nan-and-infinity", *special).since(28)


def integer_mod(draw: Draw) -> Iterator[Sample]:
    yield from binary_samples(draw, partial(draw, low=0, high=50), draw.positive)
    has_fmod = draw.version != 13  # whose text keeps fmod for floating point
    if draw.dtype.is_signed:
        mixed_signs = draw.of([7, -7, 7, -7, -6, 6]), draw.of([3, 3, -3, -3, 3, -3])
        yield Sample("sign-of-divisor", *mixed_signs).every_dtype()
        if has_fmod:
            yield Sample("sign-of-dividend", *mixed_signs, fmod=1).every_dtype()
    if draw.dtype.bits == 64:
        huge = draw.of([2**53 + 1, 2**62 + 5]), draw.of([2, 1000])
        yield Sample("above-2pow53", *huge)
        if has_fmod:
            yield Sample("fmod-above-2pow53", *huge, fmod=1)


@recipe("Pow")
def power(draw: Draw) -> Iterator[Sample]:
    yield from binary_samples(draw, draw.positive, draw if draw.dtype.is_float else partial(draw, low=0, high=4))
    yield Sample("negative-base", draw.of([-2, -2, -3, -1]), draw.of([2, 3, 0, 5]))
    if draw.dtype.is_float:
        yield Sample("square", draw(2, 3), draw.of(2), broadcast=1 if draw.version < 7 else None)
        yield Sample("zero-and-no-real-root", draw.of([0, 0, 0, -4]), draw.of([0, 2, -1, 0.5]))
    if draw.dtype.name == "float32" and draw.version >= 12:
        for dtype in draw.choices("T1"):
            if dtype != draw.dtype:
                yield Sample(f"exponent-{dtype}", draw.positive(2, 3), draw.as_type(dtype)(2, 3, low=-3, high=3))
    if draw.dtype.name == "int64":
        yield Sample("float-exponent", draw.of([2, 3, -4]), float32([5, 2, 3]))
        yield Sample("above-2pow53", int64([3, 2**53 + 1]), int64([39, 1]))
        yield Sample("negative-exponent", int64([2, 1, -1]), int64([-1, -2, -3]))


@recipe("Sum", "Mean")
def variadic(draw: Draw) -> Iterator[Sample]:
    yield Sample("two-inputs", draw(3, 4), draw(3, 4))
    yield Sample("one-input", draw(2, 3))
    yield Sample("four-inputs", *(draw(3, 4) for _ in range(4)))
    yield Sample("scalars", draw(), draw())
    yield Sample("empty", draw(0, 3), draw(0, 3))
    yield Sample("broadcast-three-ways", draw(4), draw(3, 1), draw(2, 1, 1)).since(8)


@recipe("Max", "Min")
def max_and_min(draw: Draw) -> Iterator[Sample]:
    yield from variadic(draw)
    if draw.dtype.is_float:
        yield Sample("infinity", draw.of([inf, -inf, inf, -inf, 1]), draw.of([inf, -inf, -inf, 1, inf]))
        yield Sample("nan", draw.of([nan, 1]), draw.of([1, nan]))
    elif draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, 2**62 + 3]), draw.of([2**53 + 3, 2**62 + 1]))
        yield Sample("low-half-above-2pow31", draw.of([2**31, 1, 2**32 - 1, 7]), draw.of([1, 2**31, 7, 2**32 - 1]))
