"""Functions of single elements."""

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("Abs")
def absolute(x: Tensor) -> Tensor:
    return torch.abs(x)


@torch_recipe("Neg")
def neg(x: Tensor) -> Tensor:
    return torch.neg(x)


@torch_recipe("Ceil")
def ceil(x: Tensor) -> Tensor:
    return torch.ceil(x)


@torch_recipe("Floor")
def floor(x: Tensor) -> Tensor:
    return torch.floor(x)


@torch_recipe("Sign")
def sign(x: Tensor) -> Tensor:
    return torch.sign(x)


@torch_recipe("Sqrt")
def sqrt(x: Tensor) -> Tensor:
    return torch.sqrt(x)


@torch_recipe("Reciprocal")
def reciprocal(x: Tensor) -> Tensor:
    return torch.reciprocal(x)


@torch_recipe("Exp")
def exp(x: Tensor) -> Tensor:
    return torch.exp(x)


@torch_recipe("Log")
def log(x: Tensor) -> Tensor:
    return torch.log(x)


@torch_recipe("Erf")
def erf(x: Tensor) -> Tensor:
    return torch.erf(x)


@torch_recipe("Sin")
def sin(x: Tensor) -> Tensor:
    return torch.sin(x)


@torch_recipe("Cos")
def cos(x: Tensor) -> Tensor:
    return torch.cos(x)


@torch_recipe("Tan")
def tan(x: Tensor) -> Tensor:
    return torch.tan(x)


@torch_recipe("Asin")
def asin(x: Tensor) -> Tensor:
    return torch.asin(x)


@torch_recipe("Acos")
def acos(x: Tensor) -> Tensor:
    return torch.acos(x)


@torch_recipe("Atan")
def atan(x: Tensor) -> Tensor:
    return torch.atan(x)


@torch_recipe("Tanh")
def tanh(x: Tensor) -> Tensor:
    return torch.tanh(x)


@torch_recipe("Sinh", dynamo=True)
def sinh(x: Tensor) -> Tensor:
    return torch.sinh(x)


@torch_recipe("Cosh", dynamo=True)
def cosh(x: Tensor) -> Tensor:
    return torch.cosh(x)


@torch_recipe("Asinh", dynamo=True)
def asinh(x: Tensor) -> Tensor:
    return torch.asinh(x)


@torch_recipe("Acosh", dynamo=True)
def acosh(x: Tensor) -> Tensor:
    return torch.acosh(x)


@torch_recipe("Atanh", dynamo=True)
def atanh(x: Tensor) -> Tensor:
    return torch.atanh(x)


@torch_recipe("Round")
def round_half_to_even(x: Tensor) -> Tensor:
    return torch.round(x)


@torch_recipe("IsNaN")
def isnan(x: Tensor) -> Tensor:
    return torch.isnan(x)


@torch_recipe("IsInf", dynamo=True)
def isinf(x: Tensor) -> Tensor:
    return torch.isinf(x)


@torch_recipe("Clip")
def clip(x: Tensor, low: float | None = None, high: float | None = None) -> Tensor:
    return torch.clamp(x, low, high)
