"""Comparisons, and logic on booleans and on bits."""

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("Equal")
def equal(a: Tensor, b: Tensor) -> Tensor:
    return a == b


@torch_recipe("Greater")
def greater(a: Tensor, b: Tensor) -> Tensor:
    return a > b


@torch_recipe("GreaterOrEqual")
def greater_or_equal(a: Tensor, b: Tensor) -> Tensor:
    return a >= b


@torch_recipe("Less")
def less(a: Tensor, b: Tensor) -> Tensor:
    return a < b


@torch_recipe("LessOrEqual")
def less_or_equal(a: Tensor, b: Tensor) -> Tensor:
    return a <= b


@torch_recipe("And")
def logical_and(a: Tensor, b: Tensor) -> Tensor:
    return a & b


@torch_recipe("Or")
def logical_or(a: Tensor, b: Tensor) -> Tensor:
    return a | b


@torch_recipe("Xor")
def logical_xor(a: Tensor, b: Tensor) -> Tensor:
    return a ^ b


@torch_recipe("Not")
def logical_not(x: Tensor) -> Tensor:
    return ~x


@torch_recipe("Where")
def where(condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    return torch.where(condition, a, b)


# The legacy exporter takes the bitwise ops on booleans only.
@torch_recipe("BitwiseNot", dynamo=True)
def bitwise_not(x: Tensor) -> Tensor:
    return torch.bitwise_not(x)


@torch_recipe("BitwiseAnd", dynamo=True)
def bitwise_and(a: Tensor, b: Tensor) -> Tensor:
    return torch.bitwise_and(a, b)


@torch_recipe("BitwiseOr", dynamo=True)
def bitwise_or(a: Tensor, b: Tensor) -> Tensor:
    return torch.bitwise_or(a, b)


@torch_recipe("BitwiseXor", dynamo=True)
def bitwise_xor(a: Tensor, b: Tensor) -> Tensor:
    return torch.bitwise_xor(a, b)


@torch_recipe("BitShift")
def bit_shift(a: Tensor, b: Tensor, *, direction: str) -> Tensor:
    return a << b if direction == "LEFT" else a >> b
