"""Matrix products, triangles and diagonals."""

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("MatMul")
def mat_mul(a: Tensor, b: Tensor) -> Tensor:
    return a @ b


@torch_recipe("Gemm")
def gemm(
    a: Tensor, b: Tensor, c: Tensor | None = None, *, alpha: float, beta: float, transA: int, transB: int
) -> Tensor:
    a, b = a.t() if transA else a, b.t() if transB else b
    return torch.mm(a, b) if c is None else torch.addmm(c, a, b, alpha=alpha, beta=beta)


@torch_recipe("Einsum")
def einsum(*operands: Tensor, equation: str) -> Tensor:
    return torch.einsum(equation, *operands)


@torch_recipe("Det")
def det(x: Tensor) -> Tensor:
    return torch.linalg.det(x)


@torch_recipe("Trilu")
def trilu(x: Tensor, k: int = 0, *, upper: int) -> Tensor:
    return torch.triu(x, k) if upper else torch.tril(x, k)


@torch_recipe("EyeLike", beside=("ConstantOfShape",))
def eye_like(x: Tensor) -> Tensor:
    return torch.eye(*x.shape, dtype=x.dtype)
