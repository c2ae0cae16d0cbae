"""Arithmetic on two tensors, element by element."""

import functools

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("Add")
def add(a: Tensor, b: Tensor) -> Tensor:
    return a + b


@torch_recipe("Sub")
def sub(a: Tensor, b: Tensor) -> Tensor:
    return a - b


@torch_recipe("Mul")
def mul(a: Tensor, b: Tensor) -> Tensor:
    return a * b


@torch_recipe("Div")
def div(a: Tensor, b: Tensor) -> Tensor:
    return a / b


@torch_recipe("Pow")
def power(a: Tensor, b: Tensor) -> Tensor:
    return torch.pow(a, b)


@torch_recipe("Mod")
def mod(a: Tensor, b: Tensor, *, fmod: int) -> Tensor:
    return torch.fmod(a, b) if fmod else torch.remainder(a, b)


@torch_recipe("Max")
def maximum(*tensors: Tensor) -> Tensor:
    return functools.reduce(torch.maximum, tensors)


@torch_recipe("Min")
def minimum(*tensors: Tensor) -> Tensor:
    return functools.reduce(torch.minimum, tensors)
