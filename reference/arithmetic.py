"""Arithmetic on two or more tensors, element by element."""

import numpy as np

from workbench.kit import ROUNDED, Tensor, dtype_of, kernel, widened

from .broadcasting import aligned


@kernel("Add", since=1, tolerance=ROUNDED)
@widened
def add(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None) -> Tensor:
    return a + aligned(b, a, broadcast, axis)


@kernel("Sub", since=1, tolerance=ROUNDED)
@widened
def sub(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None) -> Tensor:
    return a - aligned(b, a, broadcast, axis)


@kernel("Mul", since=1, tolerance=ROUNDED)
@widened
def mul(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None) -> Tensor:
    return a * aligned(b, a, broadcast, axis)


@kernel("Div", since=1, tolerance=ROUNDED)
@widened
def div(a: Tensor, b: Tensor, *, broadcast: int = 1, axis: int | None) -> Tensor:
    """Integer division truncates toward zero, where numpy's floors."""
    b = aligned(b, a, broadcast, axis)
    return (a - np.fmod(a, b)) // b if dtype_of(a).is_integer else a / b
