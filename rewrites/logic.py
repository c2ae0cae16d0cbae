"""Comparisons, boolean logic and selection."""

import math
from functools import reduce
from typing import Any

from workbench.kit import Rewriter, Wire, dtype_of, require, rewrite

from .layout import cast


@rewrite("LessOrEqual", "GreaterOrEqual")
def negated_comparison(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """Not of the opposite comparison, for integers, which have no NaN."""
    require(a.dtype.is_integer)
    return g.Not(g.Greater(a, b) if g.op == "LessOrEqual" else g.Less(a, b))


@rewrite("LessOrEqual", "GreaterOrEqual")
def strictly_or_equal(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """Or of the strict comparison and Equal."""
    return g.Or(g.node(g.op.removesuffix("OrEqual"), a, b), g.Equal(a, b))


@rewrite("Less", "Greater")
def mirrored(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """The opposite comparison of the swapped operands."""
    return g.Greater(b, a) if g.op == "Less" else g.Less(b, a)


@rewrite("Equal")
def not_different(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """Not of Xor, for booleans."""
    return g.Not(g.Xor(a, b))


@rewrite("Equal")
def neither_above_nor_below(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """And of GreaterOrEqual and LessOrEqual."""
    return g.And(g.GreaterOrEqual(a, b), g.LessOrEqual(a, b))


@rewrite("And", "Or", "Xor")
def counted(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """A comparison of the sum of the two as floats."""
    total = cast(g, a, "float32") + cast(g, b, "float32")
    return g.Equal(total, 1) if g.op == "Xor" else g.Greater(total, 1.5 if g.op == "And" else 0.5)


@rewrite("Not")
def below_a_half(g: Rewriter, x: Wire) -> Wire:
    """Less than 1/2 as a float."""
    return g.Less(cast(g, x, "float32"), 0.5)


@rewrite("IsNaN")
def unequal_to_itself(g: Rewriter, x: Wire) -> Wire:
    """Not(Equal(x, x))."""
    x = cast(g, x, "float32") if x.dtype.bits < 32 else x
    return g.Not(g.Equal(x, x))


@rewrite("IsInf")
def equal_to_infinity(g: Rewriter, x: Wire, *, detect_negative: int, detect_positive: int) -> Wire:
    """Equal to an infinity."""
    x = cast(g, x, "float32") if x.dtype.bits < 32 else x
    if detect_negative and detect_positive:
        return g.Equal(g.Abs(x), math.inf)
    return (
        g.Equal(x, math.inf if detect_positive else -math.inf) if detect_positive or detect_negative else g.Less(x, x)
    )


@rewrite("Where")
def logic_of_booleans(g: Rewriter, condition: Wire, a: Wire, b: Wire) -> Wire:
    """(condition And a) Or (Not condition And b), for booleans."""
    return g.Or(g.And(condition, a), g.And(g.Not(condition), b))


@rewrite("Where")
def weighted_integers(g: Rewriter, condition: Wire, a: Wire, b: Wire) -> Wire:
    """a * condition + b * (1 - condition), for integers, which have no NaN."""
    require(a.dtype.is_integer)
    chosen = g.Cast(condition, to=a.dtype)
    return a * chosen + b * (1 - chosen)


@rewrite("Where")
def expanded_operands(g: Rewriter, *operands: Wire) -> list[Wire]:
    """The same op, on operands that are expanded to the shape of the result."""
    require(any(each.shape != operands[0].shape for each in operands))
    shape = g.Shape(reduce(g.Add, (g.ConstantOfShape(g.Shape(each)) for each in operands)))
    return g.again(*(g.Expand(each, shape) for each in operands))


@rewrite("Cast")
def already_that_dtype(g: Rewriter, x: Wire, *, to: int) -> Wire:
    """Identity, for a cast that changes nothing."""
    require(x.dtype == dtype_of(to) and not (x.dtype.is_float and x.dtype.bits <= 8))
    return x


@rewrite("Cast")
def unequal_to_zero(g: Rewriter, x: Wire, *, to: int) -> Wire:
    """Not(Equal(x, 0)), for a cast to bool."""
    require(dtype_of(to).kind == "bool" and (x.dtype.is_integer or x.dtype.is_float) and x.dtype.bits >= 16)
    return g.Not(g.Equal(x, 0))


@rewrite("Cast")
def one_or_zero(g: Rewriter, x: Wire, *, to: int) -> Wire:
    """Where(x, 1, 0), for a cast of booleans to numbers."""
    require(x.dtype.kind == "bool" and (dtype_of(to).is_integer or dtype_of(to).is_float))
    return g.Where(x, g.const(1, dtype_of(to)), g.const(0, dtype_of(to)))


@rewrite("Cast")
def through_a_usual_dtype(g: Rewriter, x: Wire, *, to: int) -> list[Wire]:
    """Two casts, by way of the int32 or float32 that holds every value of a narrow dtype."""
    usual = dtype_of("float32" if x.dtype.is_float else "int32")
    require(x.dtype.kind != "string" and x.dtype.bits <= 16 and dtype_of(to).kind != "string" and dtype_of(to) != usual)
    return g.again(cast(g, x, usual))


@rewrite("CastLike")
def cast_to_that_dtype(g: Rewriter, x: Wire, like: Wire, **attributes: Any) -> Wire:
    """Cast."""
    return g.Cast(x, to=like.dtype, **attributes)
