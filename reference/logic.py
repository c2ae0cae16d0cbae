"""Comparisons, boolean logic and selection."""

import numpy as np

from workbench.kit import EXACT, Facts, Flow, Tensor, kernel

from .broadcasting import aligned

_CONNECTIVE = Facts(flow=Flow.ELEMENTWISE, is_commutative=True, relatives=("And", "Or", "Xor"))


@kernel("And", since=1, tolerance=EXACT, facts=_CONNECTIVE)
def logical_and(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a & aligned(b, a, broadcast, axis)


@kernel("Or", since=1, tolerance=EXACT, facts=_CONNECTIVE)
def logical_or(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a | aligned(b, a, broadcast, axis)


@kernel("Xor", since=1, tolerance=EXACT, facts=_CONNECTIVE)
def logical_xor(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a ^ aligned(b, a, broadcast, axis)


@kernel("Not", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def logical_not(x: Tensor) -> Tensor:
    return ~x


@kernel("Equal", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE, is_commutative=True)
def equal(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return np.equal(a, aligned(b, a, broadcast, axis))


@kernel("Greater", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE, relatives=("Less", "Greater"))
def greater(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a > aligned(b, a, broadcast, axis)


@kernel("GreaterOrEqual", since=12, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def greater_or_equal(a: Tensor, b: Tensor) -> Tensor:
    return a >= b


@kernel("Less", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE, relatives=("Less", "Greater"))
def less(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None = None) -> Tensor:
    return a < aligned(b, a, broadcast, axis)


@kernel("LessOrEqual", since=12, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def less_or_equal(a: Tensor, b: Tensor) -> Tensor:
    return a <= b


@kernel("Where", since=9, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def where(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return np.where(condition, x, y)
