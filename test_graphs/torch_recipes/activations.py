"""Activations, and the softmax family."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from workbench.kit import torch_recipe


@torch_recipe("Relu")
def relu(x: Tensor) -> Tensor:
    return torch.relu(x)


@torch_recipe("Sigmoid")
def sigmoid(x: Tensor) -> Tensor:
    return torch.sigmoid(x)


@torch_recipe("LeakyRelu")
def leaky_relu(x: Tensor, *, alpha: float) -> Tensor:
    return functional.leaky_relu(x, alpha)


@torch_recipe("PRelu")
def prelu(x: Tensor, slope: Any) -> Tensor:
    return functional.prelu(x, torch.tensor(slope, dtype=x.dtype).flatten())


@torch_recipe("Elu")
def elu(x: Tensor, *, alpha: float) -> Tensor:
    return functional.elu(x, alpha)


@torch_recipe("Celu")
def celu(x: Tensor, *, alpha: float) -> Tensor:
    return functional.celu(x, alpha)


@torch_recipe("Selu")
def selu(x: Tensor) -> Tensor:
    return functional.selu(x)


@torch_recipe("Gelu")
def gelu(x: Tensor, *, approximate: str) -> Tensor:
    return functional.gelu(x, approximate=approximate)


@torch_recipe("HardSwish")
def hard_swish(x: Tensor) -> Tensor:
    return functional.hardswish(x)


@torch_recipe("Softplus")
def softplus(x: Tensor) -> Tensor:
    return functional.softplus(x)


@torch_recipe("Softmax")
def softmax(x: Tensor, *, axis: int) -> Tensor:
    return torch.softmax(x, axis)


@torch_recipe("LogSoftmax")
def log_softmax(x: Tensor, *, axis: int) -> Tensor:
    return torch.log_softmax(x, axis)
