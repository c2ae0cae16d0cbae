"""The bits of integers."""

import numpy as np

from workbench.kit import EXACT, Flow, Sketch, Tensor, degenerate, dtype_of, kernel


@kernel("BitwiseAnd", since=18, tolerance=EXACT, flow=Flow.ELEMENTWISE, is_commutative=True)
def bitwise_and(a: Tensor, b: Tensor) -> Tensor:
    return a & b


@kernel("BitwiseOr", since=18, tolerance=EXACT, flow=Flow.ELEMENTWISE, is_commutative=True)
def bitwise_or(a: Tensor, b: Tensor) -> Tensor:
    return a | b


@kernel("BitwiseXor", since=18, tolerance=EXACT, flow=Flow.ELEMENTWISE, is_commutative=True)
def bitwise_xor(a: Tensor, b: Tensor) -> Tensor:
    return a ^ b


@kernel("BitwiseNot", since=18, tolerance=EXACT, flow=Flow.ELEMENTWISE, may_be_extreme=("Y",))
def bitwise_not(x: Tensor) -> Tensor:
    return ~x


@degenerate("a shift below zero or beyond the width")
def _shift_out_of_range(node: Sketch) -> object:
    amounts = node["Y"]
    return amounts is not None and np.any((amounts < 0) | (amounts >= dtype_of(amounts).bits))


@kernel("BitShift", since=11, tolerance=EXACT, flow=Flow.ELEMENTWISE, degenerate=_shift_out_of_range)
def bit_shift(x: Tensor, y: Tensor, *, direction: str) -> Tensor:
    """A shift by a negative amount, or by the width or more, leaves only what the vacated bits are filled with."""
    last_bit = dtype_of(x).bits - 1
    in_range = (y >= 0) & (y <= last_bit)
    if direction == "LEFT":
        return np.where(in_range, x << y, 0)
    if direction == "RIGHT":
        return np.where(in_range, x >> y, x >> last_bit >> 1)
    raise ValueError(f'direction is "{direction}", and must be "LEFT" or "RIGHT"')
