"""Functions of one tensor, element by element."""

from dataclasses import replace

import numpy as np

from workbench.kit import APPROXIMATE, EXACT, Flow, Tensor, kernel, mismatch, widened

from .families import ACTIVATION

_RELATIVE = replace(APPROXIMATE, bounds={name: (rtol, 0) for name, (rtol, _) in APPROXIMATE.bounds.items()})


def precise_near_zero(actual: list[Tensor], expected: list[Tensor], x: Tensor) -> str | None:
    """Expm1 and Log1p exist for their tiny results, which any absolute tolerance would excuse."""
    if np.any((x == 0) & (np.signbit(actual[0]) != np.signbit(x))):
        return "a zero must keep its sign"
    return mismatch(actual[0], expected[0], _RELATIVE)


@kernel("Abs", since=1, tolerance=EXACT, facts=ACTIVATION)
def absolute(x: Tensor) -> Tensor:
    return np.abs(x)


@kernel("Neg", since=1, tolerance=EXACT, facts=ACTIVATION)
def neg(x: Tensor) -> Tensor:
    return -x


@kernel("Sign", since=9, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def sign(x: Tensor) -> Tensor:
    return np.sign(x)


@kernel("Ceil", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def ceil(x: Tensor) -> Tensor:
    return np.ceil(x)


@kernel("Floor", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def floor(x: Tensor) -> Tensor:
    return np.floor(x)


@kernel("Round", since=11, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def round_half_to_even(x: Tensor) -> Tensor:
    return np.rint(x)


@kernel("Sqrt", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True, positive=("X",))
@widened
def sqrt(x: Tensor) -> Tensor:
    return np.sqrt(x)


@kernel("Reciprocal", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True, positive=("X",))
@widened
def reciprocal(x: Tensor) -> Tensor:
    return 1 / x


@kernel("Exp", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def exp(x: Tensor) -> Tensor:
    return np.exp(x)


@kernel("Expm1", since=29, tolerance=_RELATIVE, judge=precise_near_zero, leeway=lambda _: None, flow=Flow.ELEMENTWISE)
@widened
def expm1(x: Tensor) -> Tensor:
    return np.expm1(x)


@kernel("Log", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, positive=("input",))
@widened
def log(x: Tensor) -> Tensor:
    return np.log(x)


@kernel("Log1p", since=29, tolerance=_RELATIVE, judge=precise_near_zero, leeway=lambda _: None, flow=Flow.ELEMENTWISE)
@widened
def log1p(x: Tensor) -> Tensor:
    return np.log1p(x)


@kernel("Sin", since=7, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def sin(x: Tensor) -> Tensor:
    return np.sin(x)


@kernel("Cos", since=7, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def cos(x: Tensor) -> Tensor:
    return np.cos(x)


@kernel("Tan", since=7, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def tan(x: Tensor) -> Tensor:
    return np.tan(x)


@kernel("Asin", since=7, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def asin(x: Tensor) -> Tensor:
    return np.arcsin(x)


@kernel("Acos", since=7, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def acos(x: Tensor) -> Tensor:
    return np.arccos(x)


@kernel("Atan", since=7, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def atan(x: Tensor) -> Tensor:
    return np.arctan(x)


@kernel("Sinh", since=9, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def sinh(x: Tensor) -> Tensor:
    return np.sinh(x)


@kernel("Cosh", since=9, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def cosh(x: Tensor) -> Tensor:
    return np.cosh(x)


@kernel("Tanh", since=1, tolerance=APPROXIMATE, facts=ACTIVATION)
@widened
def tanh(x: Tensor) -> Tensor:
    return np.tanh(x)


@kernel("Asinh", since=9, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def asinh(x: Tensor) -> Tensor:
    return np.arcsinh(x)


@kernel("Acosh", since=9, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def acosh(x: Tensor) -> Tensor:
    return np.arccosh(x)


@kernel("Atanh", since=9, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def atanh(x: Tensor) -> Tensor:
    return np.arctanh(x)


@kernel("IsNaN", since=9, tolerance=EXACT, flow=Flow.ELEMENTWISE, may_be_extreme=("X",))
def is_nan(x: Tensor) -> Tensor:
    return np.isnan(x)


@kernel("IsInf", since=10, tolerance=EXACT, flow=Flow.ELEMENTWISE, may_be_extreme=("X",))
def is_inf(x: Tensor, *, detect_negative: int, detect_positive: int) -> Tensor:
    return np.isinf(x) & np.where(np.signbit(x), bool(detect_negative), bool(detect_positive))
