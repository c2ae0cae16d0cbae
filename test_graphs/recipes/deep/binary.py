"""Ops on two or more tensors, element by element: every way to broadcast, long vectors and large integers."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, deep_recipe, float32, int64

from .families import INTEGERS, LONG, VECTORIZED, WIDE, Shape, large_integers, repeated

_COMPARISONS = ("Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual")
_ARITHMETIC = ("Add", "Sub", "Mul", "Div", "Pow", "Mod", "Max", "Min", "Sum", "Mean")
_BITS = ("And", "Or", "Xor", "BitwiseAnd", "BitwiseOr", "BitwiseXor")

#: Runtimes merge axes and choose a loop by which operand repeats, so each of these takes another path.
_BROADCASTS: dict[str, tuple[Shape, Shape]] = {
    "long": ((4 * LONG,), (4 * LONG,)),
    "wide-scalar-first": ((), (3, WIDE)),
    "wide-scalar-second": ((3, WIDE), ()),
    "wide-column-first": ((3, 1), (3, WIDE)),
    "wide-column-second": ((3, WIDE), (3, 1)),
    "per-channel": ((2, 19, 3, 5), (19, 1, 1)),
    "per-channel-first": ((1, 19, 1, 1), (2, 19, 3, 5)),
    "channels-last": ((2, 5, 5, 5), (5,)),
    "broadcast-middle-axis": ((2, 3, 4), (2, 1, 4)),
    "broadcast-alternate-axes-rank-6": ((2, 1, 3, 1, 2, 1), (1, 3, 1, 2, 1, 3)),
    "one-element-raises-the-rank": ((3,), (1, 1, 1)),
    "scalar-with-one-element": ((), (1,)),
    "broadcast-last-axis-to-empty": ((2, 0), (2, 1)),
}


def _operands(draw: Draw, name: str, left: Shape, right: Shape) -> Sample:
    """Operands on which the op is defined and overflows no dtype."""
    whole, named = draw.as_type("int64"), dict[str, Any]()
    if draw.op in _COMPARISONS:
        a, b = whole(*left, low=0, high=2), whole(*right, low=0, high=2)
    elif draw.op == "Mod":
        a, b, named = whole(*left, low=0, high=99), whole.positive(*right), {"fmod": 1 if draw.dtype.is_float else None}
    elif draw.op == "Pow":
        a, b = draw.positive(*left), draw(*right, low=0, high=3)
    elif draw.op == "Div":
        a, b = draw(*left, low=0, high=99), draw.positive(*right)
    elif draw.op == "Sub" and not draw.dtype.is_signed:
        a, b = draw(*left, low=9, high=99), draw(*right)
    else:
        a, b = draw(*left), draw(*right)
    return Sample(name, draw.of(a), draw.of(b), **named)


@deep_recipe(*_ARITHMETIC, *_COMPARISONS, *_BITS)
def broadcasts(draw: Draw) -> Iterator[Sample]:
    for name, shapes in _BROADCASTS.items():
        yield _operands(draw, name, *shapes)


@deep_recipe(*_ARITHMETIC, *_COMPARISONS, *_BITS, dtypes=VECTORIZED)
def wide(draw: Draw) -> Iterator[Sample]:
    yield _operands(draw, "wide", (3, WIDE), (3, WIDE))


@deep_recipe("Sub", "Div", "Pow", "Mod", "Max", "Min", "Less", "Greater", dtypes=("float16", "int32"))
def scalars_in_other_dtypes(draw: Draw) -> Iterator[Sample]:
    """The loops for a scalar operand are often written out again for these."""
    for name in ("wide-scalar-first", "wide-scalar-second"):
        yield _operands(draw, name, *_BROADCASTS[name])


@deep_recipe("Add", "Sub", "Mul", "Div", "Mod", "Max", "Min", *_COMPARISONS, *_BITS[3:], dtypes=INTEGERS)
def integers(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        a = [large, large + 2, 45 * large, 2 * large - 3, large - 1]
        is_scaled = draw.op in ("Mul", "Div", "Mod")
        b = [1, 11, 2, 7, 5] if is_scaled else [large - 1, large + 2, 2, 1, large]
        yield Sample(name, repeated(draw, a), repeated(draw, b))


@deep_recipe("Div", "Mod", dtypes=("int32", "int64", "int8"))
def integer_division(draw: Draw) -> Iterator[Sample]:
    """Multiplying by a rounded reciprocal falls just short of a whole quotient, and a shift floors a negative one."""
    divisors = np.arange(1, 62)
    yield Sample("whole-quotients", draw.of(2 * divisors), draw.of(divisors))
    yield Sample("negative-by-a-power-of-two", draw.of(np.arange(-WIDE, 0)), draw.of(4))
    yield Sample("wide-mixed-signs", draw(WIDE, low=-99, high=99), repeated(draw, [3, -3, 7, -2, -1])[:WIDE])


@deep_recipe("Mod", dtypes=("float32", "float64"))
def large_quotient(draw: Draw) -> Iterator[Sample]:
    """fmod is exact, where x - trunc(x / y) * y loses the remainder."""
    yield Sample("huge-quotient", draw.of([1e10, 2.0**40, 1e20, -1e10]), draw.of([3, 7, 11, 7]), fmod=1)


@deep_recipe("Add", "Sub", "Mul", "Div", "Max", "Min", *_COMPARISONS, dtypes=("float32", "float64"))
def magnitudes(draw: Draw) -> Iterator[Sample]:
    large = 1e18 if draw.dtype.bits == 32 else 1e150
    a, b = [large, -large, 1 / large, 2 / large, 3], [3 * large, 1 / large, 2 / large, 1 / large, large]
    yield Sample("huge-and-tiny", repeated(draw, a), repeated(draw, b))
    if draw.op == "Div":  # the reciprocal of such a divisor is subnormal
        largest = draw.dtype.max
        yield Sample("by-largest-finite", repeated(draw, [largest, -largest / 4]), draw.of(largest))


@deep_recipe("Add")
def nearly_neutral(draw: Draw) -> Iterator[Sample]:
    """An optimizer that looks for a zero with a tolerance drops this node."""
    yield Sample("tiny-scalar", draw.positive(3) * 1e-9, draw.of(1e-9))


@deep_recipe(*_COMPARISONS)
def unordered(draw: Draw) -> Iterator[Sample]:
    a, b = [nan, 1, nan, inf, -inf], [1, nan, nan, inf, -inf]
    yield Sample("wide-nan-and-infinity", repeated(draw, a), repeated(draw, b))


@deep_recipe("Pow")
def constant_exponents(draw: Draw) -> Iterator[Sample]:
    """Runtimes rewrite each of these as products, roots or reciprocals."""
    signed = draw.of(np.linspace(-3.125, 3.125, 34))
    for name, exponent in {"zero": 0, "one": 1, "three": 3, "four": 4, "minus-one": -1, "minus-two": -2}.items():
        yield Sample(f"to-the-{name}", signed, draw.of(exponent))
    for name, root in {"half": 0.5, "minus-half": -0.5, "one-and-a-half": 1.5}.items():
        yield Sample(f"to-the-{name}", draw.positive(WIDE), draw.of(root))
    yield Sample("wide-negative-base", -draw.positive(WIDE), draw.of(np.arange(WIDE) % 7 - 3))
    yield Sample("large-exponent", draw.of([2, 0.5, -1, -1, 1]), draw.of([100, 100, 1001, 2.0**40, 1e30]))
    yield Sample("no-real-root", signed, draw.of(0.5))
    yield Sample("odd-exponent-above-2pow24", draw.of([-1, -1]), int64([2**24 + 1, 2**24 + 2]))
    bases, exponents = [nan, 2, inf, inf, -inf, -inf, 2, 2, 0.5], [2, nan, 2, -1, 2, 3, inf, -inf, inf]
    yield Sample("nan-and-infinity", draw.of(bases), draw.of(exponents))


@deep_recipe("Pow", dtypes=INTEGERS)
def integer_powers(draw: Draw) -> Iterator[Sample]:
    yield Sample("above-2pow24", draw.of([3, 13, 5, -7, 4099]), draw.of([19, 7, 13, 9, 2]))
    yield Sample("fractional-exponent", draw.of([2, 10, 7]), float32([2.5, 0.5, 1.5]))
    if draw.dtype.bits == 64:
        yield Sample("above-2pow31", draw.of([3, 13, 2, -7]), draw.of([21, 11, 40, 13]))


@deep_recipe("Sum", "Mean", "Max", "Min")
def many_inputs(draw: Draw) -> Iterator[Sample]:
    yield Sample("eleven-inputs", *(draw(2, 3) for _ in range(11)))
    yield Sample("last-input-is-largest", draw(3), draw(3), draw(2, 3))
    yield Sample("third-input-is-infinite", draw(2), draw(2), draw.of([inf, -inf]))
    if draw.op in ("Sum", "Mean"):  # Max and Min may hide what was read past the end of a small input
        yield Sample("later-inputs-add-axes", draw(1), draw(1), draw(32, 1), draw(2, 1, 1))


@deep_recipe("PRelu")
def prelu(draw: Draw) -> Iterator[Sample]:
    for name, (x, slope) in _BROADCASTS.items():
        if np.broadcast_shapes(x, slope) == x:
            yield Sample(name, draw(*x), draw(*slope))
    yield Sample("last-axis-as-long-as-channels", draw(2, 4, 3, 4), draw(4))
    yield Sample("slope-per-row", draw(2, 4, 4, 4), draw(4, 1))
    yield Sample("nan-and-infinity", repeated(draw, [nan, inf, -inf, -2]), draw.of([0.25]))
    yield Sample("huge", repeated(draw, [draw.dtype.max, -1e30, 3]), draw.of([4]))


@deep_recipe("Where", dtypes=("float32", "int64"))
def where(draw: Draw) -> Iterator[Sample]:
    def condition(*shape: int) -> Tensor:
        return draw.as_type("bool")(*shape)

    if draw.dtype.is_integer:
        for name, large in large_integers(draw):
            yield Sample(name, condition(WIDE), draw(WIDE) + large, draw(WIDE) - large)
        return
    for name, (left, right) in _BROADCASTS.items():
        yield Sample(name, condition(*left), draw(*right), draw(*left))
    yield Sample("only-y-is-full", np.array([True]), draw(1, 3), draw(2, 3))
    yield Sample("only-x-is-full", np.array([False]), draw(2, 3), draw(1, 3))


@deep_recipe("BitShift", dtypes=("uint8", "uint32", "uint64"))
def bit_shift(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-left", draw(WIDE, high=15), draw(WIDE, high=4), direction="LEFT")
    yield Sample("wide-right-by-a-scalar", draw(WIDE, high=255), draw.of(3), direction="RIGHT")
    if draw.dtype.bits > 8:
        yield Sample("above-2pow24", draw(WIDE, low=2**30, high=2**31 - 1), draw.of(3), direction="RIGHT")
    yield Sample("scalar-by-many", draw.of(200), draw(WIDE, high=7), direction="RIGHT")
