"""Arithmetic on two or more tensors, element by element. Integers are kept from overflowing."""

import math
from functools import partial

import numpy as np

from workbench.kit import Pick, Sample, Tensor, generator

from .broadcasting import Values, binary, operand_shapes


def within(pick: Pick, limit: float) -> Values:
    """Integers up to a magnitude, or any floats at all."""
    return partial(pick, low=-limit, high=limit) if pick.dtype.is_integer else partial(pick, finite=False)


def nonzero(pick: Pick, *shape: int) -> Tensor:
    x = pick(*shape)
    return x if x.all() else pick.of(np.where(x == 0, pick.of(1), x))


@generator("Add")
def add(pick: Pick) -> Sample:
    terms = within(pick, pick.dtype.max // 2)
    return binary(pick, terms, terms)


@generator("Sub")
def sub(pick: Pick) -> Sample:
    half = pick.dtype.max // 2
    return add(pick) if pick.dtype.is_signed else binary(pick, partial(pick, low=half), partial(pick, high=half))


@generator("Mul")
def mul(pick: Pick) -> Sample:
    limit = pick.one_of(math.isqrt(int(pick.dtype.max)), 9)
    return binary(pick, within(pick, int(pick.dtype.max) // limit), within(pick, limit))


@generator("Div")
def div(pick: Pick) -> Sample:
    return binary(pick, within(pick, pick.dtype.max), partial(nonzero, pick))


@generator("Mod")
def mod(pick: Pick) -> Sample:
    if pick.dtype.is_integer:
        fmod = pick.option("fmod", 0, 1) if pick.version != 13 else None  # whose text keeps fmod for floating point
        return binary(pick, within(pick, pick.dtype.max), partial(nonzero, pick), fmod=fmod)
    whole = pick.as_type("int64")

    # Odd eighths over quarters: every step is exact, and no quotient is near a whole number.
    def dividend(*shape: int) -> Tensor:
        return pick.of(whole(*shape, low=-30, high=30) / 4 + 1 / 8)

    def divisor(*shape: int) -> Tensor:
        return pick.of(whole(*shape, low=1, high=20) / pick.one_of(4, -4))

    return binary(pick, dividend, divisor, fmod=pick.one_of(1, 0) if pick.version >= 28 else 1)


@generator("Pow")
def power(pick: Pick) -> Sample:
    exponents = pick.as_type(pick.dtype_for("T1")) if pick.version >= 12 and pick.chance(0.3) else pick
    if pick.dtype.is_float and exponents.dtype.is_float and pick.chance():
        usual = pick.one_of(None, 0.5, -0.5, -1, 1.5)  # runtimes have a short cut for each
        right = partial(exponents, low=-4, high=4) if usual is None else partial(exponents, low=usual, high=usual)
        return binary(pick, partial(pick, low=2**-4, high=1000), right)
    most = pick.one_of(2, 3, 1, 4, 7)
    least = pick.one_of(most, 0)
    limit = int(pick.dtype.max ** (1 / most) * 0.99) if pick.dtype.is_integer else 1000

    def whole(*shape: int) -> Tensor:
        return exponents.of(pick.as_type("int64")(*shape, low=least, high=most))

    return binary(pick, partial(pick, low=-limit, high=limit), whole)


@generator("Sum", "Mean", "Max", "Min")
def variadic(pick: Pick) -> Sample:
    count = pick.one_of(2, 1, 2, 3, 4, 9)
    shapes = operand_shapes(pick, count) if pick.version >= 8 else [pick.shape()] * count
    return Sample("random", *pick.shuffled([pick(*shape) for shape in shapes]))
