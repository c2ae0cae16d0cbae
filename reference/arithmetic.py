"""Arithmetic on two or more tensors, element by element.

A single step needs no widening: numpy rounds it correctly in every floating-point dtype.
"""

from functools import reduce

import numpy as np

from workbench.kit import APPROXIMATE, EXACT, ROUNDED, Facts, Flow, Tensor, dtype_of, kernel, widen, widened

from .broadcasting import aligned

_OPERATOR = Facts(flow=Flow.ELEMENTWISE, relatives=("Add", "Sub", "Mul", "Div", "Max", "Min"))


@kernel("Add", since=1, tolerance=ROUNDED, facts=_OPERATOR, is_commutative=True, is_arithmetic=True)
def add(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a + aligned(b, a, broadcast, axis)


@kernel("Sub", since=1, tolerance=ROUNDED, facts=_OPERATOR, is_arithmetic=True)
def sub(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a - aligned(b, a, broadcast, axis)


@kernel("Mul", since=1, tolerance=ROUNDED, facts=_OPERATOR, is_commutative=True, is_arithmetic=True)
def mul(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a * aligned(b, a, broadcast, axis)


@kernel("Div", since=1, tolerance=ROUNDED, facts=_OPERATOR, is_arithmetic=True)
def div(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    """Integer division truncates toward zero, where numpy's floors."""
    b = aligned(b, a, broadcast, axis)
    return (a - np.fmod(a, b)) // b if dtype_of(a).is_integer else a / b


@kernel("Mod", since=10, tolerance=ROUNDED, flow=Flow.ELEMENTWISE, is_arithmetic=True, exported=("fmod=1",))
@widened
def mod(a: Tensor, b: Tensor, *, fmod: int) -> Tensor:
    """The remainder has the sign of the divisor, or with `fmod` that of the dividend."""
    return np.fmod(a, b) if fmod else np.mod(a, b)


@kernel("Pow", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True, positive=("X", "Y"))
def power(x: Tensor, y: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    """The result has the dtype of the base. For an integer base, a fraction is truncated toward zero."""
    y = aligned(y, x, broadcast, axis)
    if dtype_of(x).is_float:
        return np.power(widen(x), widen(y)).astype(x.dtype)
    is_whole = (y >= 0) & (y == y.astype(np.int64))
    exact = np.power(x, np.where(is_whole, y, 0).astype(np.int64))
    return np.where(is_whole, exact, np.power(x, y.astype(np.float64)).astype(np.int64)).astype(x.dtype)


@kernel("Max", since=1, tolerance=EXACT, facts=_OPERATOR, is_commutative=True)
def maximum(*data: Tensor) -> Tensor:
    return reduce(np.maximum, data)


@kernel("Min", since=1, tolerance=EXACT, facts=_OPERATOR, is_commutative=True)
def minimum(*data: Tensor) -> Tensor:
    return reduce(np.minimum, data)


@kernel("Sum", since=1, flow=Flow.ELEMENTWISE, is_commutative=True, is_arithmetic=True)
@widened
def total(*data: Tensor) -> Tensor:
    return reduce(np.add, data)


@kernel("Mean", since=1, flow=Flow.ELEMENTWISE, is_commutative=True, is_arithmetic=True)
@widened
def mean(*data: Tensor) -> Tensor:
    return total(*data) / len(data)
