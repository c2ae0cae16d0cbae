"""Random numbers. torch draws from the standard distributions, and scales the result with other ops."""

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("RandomNormal")
def random_normal(*, shape: list[int]) -> Tensor:
    return torch.randn(shape)


@torch_recipe("RandomUniform")
def random_uniform(*, shape: list[int]) -> Tensor:
    return torch.rand(shape)


@torch_recipe("RandomNormalLike")
def random_normal_like(x: Tensor) -> Tensor:
    return torch.randn_like(x)


@torch_recipe("RandomUniformLike")
def random_uniform_like(x: Tensor) -> Tensor:
    return torch.rand_like(x)


@torch_recipe("Bernoulli", dynamo=True)
def bernoulli(x: Tensor) -> Tensor:
    return torch.bernoulli(x)
