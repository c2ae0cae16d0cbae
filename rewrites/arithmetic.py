"""Arithmetic, element by element."""

from functools import reduce

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import cast, with_axes


@rewrite("Sum", "Mean")
def added_in_turn(g: Rewriter, *terms: Wire) -> Wire:
    """One Add for each further input. Mean divides by their number."""
    total = reduce(g.Add, terms)
    return total / len(terms) if g.op == "Mean" else total


@rewrite("Max", "Min")
def two_at_a_time(g: Rewriter, *inputs: Wire) -> Wire:
    """The same op on two inputs at a time."""
    require(len(inputs) != 2)
    return reduce(lambda a, b: g.node(g.op, a, b), inputs)


@rewrite("Max", "Min")
def selected_by_comparison(g: Rewriter, a: Wire, b: Wire, *rest: Wire) -> Wire:
    """Where the first wins or is NaN, the first, and elsewhere the second."""
    require(b and not rest)
    wins = g.Greater(a, b) if g.op == "Max" else g.Less(a, b)
    return g.Where(g.Or(wins, g.IsNaN(a)) if a.dtype.is_float else wins, a, b)


@rewrite("Neg")
def times_minus_one(g: Rewriter, x: Wire) -> Wire:
    """x * -1."""
    return x * -1


@rewrite("Sub")
def plus_the_negation(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """a + Neg(b)."""
    return a + -b


@rewrite("Mul", against="open sizes")
def factor_as_a_difference(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """a * ((a + b) - a) for a single integer b, which a runtime then no longer takes for a constant."""
    a, b = (b, a) if all(length == 1 for length in a.shape) else (a, b)
    require(a.dtype.is_integer and not g.is_constant(b) and all(length == 1 for length in b.shape))
    require(any(length != 1 for length in a.shape))
    return a * (a + b - a)


@rewrite("Reciprocal")
def one_over(g: Rewriter, x: Wire) -> Wire:
    """1 / x."""
    return 1 / x


@rewrite("Abs")
def negated_below_zero(g: Rewriter, x: Wire) -> Wire:
    """-x where x is negative."""
    return g.Where(g.Less(x, 0), -x, x) if x.dtype.is_float or x.dtype.is_signed else x


@rewrite("Sign")
def selected_by_sign(g: Rewriter, x: Wire) -> Wire:
    """1 where x is positive, -1 where it is negative, and elsewhere x."""
    require(x.dtype.is_float or x.dtype.is_signed)
    return g.Where(g.Greater(x, 0), 1, g.Where(g.Less(x, 0), -1, x))


@rewrite("Ceil", "Floor")
def negated_twice(g: Rewriter, x: Wire) -> Wire:
    """The other of Floor and Ceil, between two negations."""
    return -(g.Floor(-x) if g.op == "Ceil" else g.Ceil(-x))


@rewrite("Round")
def floor_or_the_next(g: Rewriter, x: Wire) -> Wire:
    """Floor, plus 1 past the half, and at the half if Floor is odd."""
    whole = g.Floor(x)
    half, is_odd = whole + 0.5, g.Less(g.Floor(whole / 2) * 2, whole)
    is_up = g.Or(g.Greater(x, half), g.And(g.And(g.Equal(x, half), g.Greater(x, whole)), is_odd))
    return g.Where(is_up, whole + 1, whole)


@rewrite("Tan")
def sine_over_cosine(g: Rewriter, x: Wire) -> Wire:
    """Sin(x) / Cos(x)."""
    return g.Sin(x) / g.Cos(x)


@rewrite("Cosh", "Sinh")
def mean_of_exponentials(g: Rewriter, x: Wire) -> Wire:
    """(Exp(x) + Exp(-x)) / 2, with each taken as a square so that it does not overflow early. Sinh is that * Tanh."""
    root = g.Exp(g.Abs(x) / 2)
    cosh = root * 0.5 * root + 0.5 / root / root
    return cosh if g.op == "Cosh" else cosh * g.Tanh(x)


@rewrite("Pow")
def repeated_product(g: Rewriter, x: Wire, exponent: Wire) -> Wire:
    """x * x * ..., for a small whole exponent."""
    require(exponent.value.size == 1 and exponent.value.item() in range(1, 9))
    return with_axes(g, reduce(g.Mul, [x] * int(exponent.value.item())), max(exponent.ndim - x.ndim, 0))


@rewrite("Pow")
def exponent_like_the_base(g: Rewriter, x: Wire, exponent: Wire) -> list[Wire]:
    """The same op, with a known exponent stored in the dtype of the base, and with no more axes than the base."""
    require(exponent.dtype != x.dtype or exponent.ndim > x.ndim)
    require(((converted := cast(g, exponent, x.dtype)).value.astype(exponent.dtype.numpy) == exponent.value).all())
    return g.again(with_axes(g, x, max(exponent.ndim - x.ndim, 0)), converted)


@rewrite("Mod")
def what_division_leaves(g: Rewriter, a: Wire, b: Wire, *, fmod: int) -> Wire:
    """a - a / b * b for integers, plus b if that has the wrong sign."""
    require(a.dtype.is_integer)
    rest = a - a / b * b
    if fmod or not a.dtype.is_signed:
        return rest
    is_opposed = g.Or(g.And(g.Less(rest, 0), g.Greater(b, 0)), g.And(g.Greater(rest, 0), g.Less(b, 0)))
    return rest + g.Cast(is_opposed, to=a.dtype) * b


@rewrite("BitwiseNot")
def from_all_ones(g: Rewriter, x: Wire) -> Wire:
    """The number whose bits are all set, minus x."""
    return (-1 if x.dtype.is_signed else x.dtype.max) - x
