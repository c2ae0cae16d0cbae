"""Activation functions and Softmax."""

import math

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import cast, counting, moved, reshaped, with_axes


@rewrite("Relu")
def maximum_with_zero(g: Rewriter, x: Wire) -> Wire:
    """Max(x, 0)."""
    return g.Max(x, 0)


@rewrite("LeakyRelu")
def scaled_below_zero(g: Rewriter, x: Wire, *, alpha: float) -> Wire:
    """alpha * x where x is negative."""
    return g.Where(g.Less(x, 0), x * alpha, x)


@rewrite("PRelu")
def sloped_below_zero(g: Rewriter, x: Wire, slope: Wire) -> Wire:
    """slope * x where x is negative."""
    require(g.version >= 7)
    return g.Where(g.Less(x, 0), x * slope, x)


@rewrite("ThresholdedRelu")
def zero_up_to_alpha(g: Rewriter, x: Wire, *, alpha: float) -> Wire:
    """x where it is above alpha, and 0 elsewhere."""
    x = cast(g, x, "float32") if x.dtype.bits == 16 else x
    return g.Where(g.Greater(x, alpha), x, 0)


@rewrite("Shrink")
def moved_towards_zero(g: Rewriter, x: Wire, *, bias: float, lambd: float) -> Wire:
    """x + bias below -lambd, x - bias above lambd, and 0 between them."""
    require(x.dtype.is_float)
    return g.Where(g.Less(x, -lambd), x + bias, g.Where(g.Greater(x, lambd), x - bias, 0))


@rewrite("Elu", "Selu")
def exponential_below_zero(g: Rewriter, x: Wire, *, alpha: float, gamma: float = 1) -> Wire:
    """alpha * (Exp(x) - 1) where x is negative. Selu multiplies all by gamma."""
    y = g.Where(g.Less(x, 0), (g.Exp(x) - 1) * alpha, x)
    return y if gamma == 1 else y * gamma


@rewrite("Celu")
def stretched_exponential(g: Rewriter, x: Wire, *, alpha: float) -> Wire:
    """alpha * (Exp(x / alpha) - 1) where x is negative."""
    return g.Where(g.Less(x, 0), (g.Exp(x / alpha) - 1) * alpha, x)


@rewrite("Sigmoid")
def logistic_formula(g: Rewriter, x: Wire) -> Wire:
    """1 / (1 + Exp(-x))."""
    return 1 / (g.Exp(-x) + 1)


@rewrite("Tanh")
def from_an_exponential(g: Rewriter, x: Wire) -> Wire:
    """1 - 2 / (Exp(2x) + 1), and its series near zero, where that difference loses its digits."""
    return g.Where(g.Less(g.Abs(x), 0.02), x - x * x * x / 3, 1 - 2 / (g.Exp(x * 2) + 1))


@rewrite("HardSigmoid")
def clipped_line(g: Rewriter, x: Wire, *, alpha: float, beta: float) -> Wire:
    """Clip(alpha * x + beta, 0, 1)."""
    return g.Clip(x * alpha + beta, min=0.0, max=1.0)


@rewrite("HardSwish")
def gated_by_a_clipped_line(g: Rewriter, x: Wire) -> Wire:
    """x * Clip(x / 6 + 1/2, 0, 1)."""
    return x * clipped_line(g, x, alpha=1 / 6, beta=0.5)


@rewrite("Swish")
@rewrite("com.microsoft.QuickGelu", defines=True)
def gated_by_a_sigmoid(g: Rewriter, x: Wire, *, alpha: float) -> Wire:
    """x * Sigmoid(alpha * x)."""
    return x * g.Sigmoid(x * alpha)


@rewrite("Softplus")
def without_overflow(g: Rewriter, x: Wire) -> Wire:
    """Relu(x) + Log(1 + Exp(-|x|))."""
    return g.Relu(x) + g.Log(g.Exp(-g.Abs(x)) + 1)


@rewrite("Softsign")
def as_a_quotient(g: Rewriter, x: Wire) -> Wire:
    """x / (|x| + 1)."""
    return x / (g.Abs(x) + 1)


@rewrite("Mish")
def gated_by_softplus(g: Rewriter, x: Wire) -> Wire:
    """x * Tanh(Softplus(x))."""
    return x * g.Tanh(g.Softplus(x))


@rewrite("com.microsoft.Gelu", "com.microsoft.BiasGelu", defines=True)
def gelu_by_erf(g: Rewriter, x: Wire, bias: Wire | None = None) -> Wire:
    """x / 2 * (1 + Erf(x / sqrt(2))), once any bias is added."""
    x = x + bias if bias else x
    return x * 0.5 * (g.Erf(x / math.sqrt(2)) + 1)


@rewrite("com.microsoft.FastGelu", defines=True)
def gelu_by_tanh(g: Rewriter, x: Wire, bias: Wire | None = None) -> Wire:
    """x / 2 * (1 + Tanh(sqrt(2 / pi) * (x + 0.044715 x^3))), once any bias is added."""
    x = x + bias if bias else x
    return x * 0.5 * (g.Tanh((x + x * x * x * 0.044715) * math.sqrt(2 / math.pi)) + 1)


@rewrite("Gelu")
def gelu_formula(g: Rewriter, x: Wire, *, approximate: str) -> Wire:
    """x / 2 * (1 + Erf(x / sqrt(2))), or its approximation by Tanh."""
    return gelu_by_tanh(g, x) if approximate == "tanh" else gelu_by_erf(g, x)


@rewrite("Clip")
def maximum_and_minimum(
    g: Rewriter, x: Wire, low: Wire | None = None, high: Wire | None = None, **bounds: float
) -> Wire:
    """Min(Max(x, min), max)."""
    lower = reshaped(g, low, []) if low else bounds.get("min", x.dtype.min)
    upper = reshaped(g, high, []) if high else bounds.get("max", x.dtype.max)
    return g.Min(g.Max(x, lower), upper)


def _normalised_axes(g: Rewriter, x: Wire, axis: int) -> list[int]:
    """Before opset 13, all axes from `axis` on are normalised together."""
    axes = list(range(x.ndim))[axis:]
    require(axes)
    return axes if g.version < 13 else axes[:1]


@rewrite("Softmax", "LogSoftmax")
def shifted_exponentials(g: Rewriter, x: Wire, *, axis: int) -> Wire:
    """Exp(x - max) over its sum, or the logarithm of that."""
    axes = _normalised_axes(g, x, axis)
    powers = g.Exp(shifted := x - g.ReduceMax(x, axes=axes))
    total = g.ReduceSum(powers, axes=axes)
    return powers / total if g.op == "Softmax" else shifted - g.Log(total)


@rewrite("Softmax", "LogSoftmax", "Hardmax")
def on_the_last_axis(g: Rewriter, x: Wire, *, axis: int) -> Wire:
    """The same op on the last axis, between two transpositions."""
    require(g.version >= 13 and axis % x.ndim != x.ndim - 1)
    return moved(g, g.again(moved(g, x, axis, -1), axis=-1)[0], -1, axis)


@rewrite("Hardmax")
def one_at_the_argmax(g: Rewriter, x: Wire, *, axis: int) -> Wire:
    """Whether each position is the one that ArgMax gives."""
    axis, *others = _normalised_axes(g, x, axis)
    require(not others)
    return g.Equal(g.ArgMax(x, axis=axis), with_axes(g, counting(g, x.shape[axis]), after=x.ndim - axis - 1))
