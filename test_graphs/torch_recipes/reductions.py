"""Reductions, and searching along an axis."""

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("ReduceSum")
def reduce_sum(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    return torch.sum(x, axes, bool(keepdims))


@torch_recipe("ReduceMean")
def reduce_mean(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    return torch.mean(x, axes, bool(keepdims))


@torch_recipe("ReduceMax")
def reduce_max(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    return torch.amax(x, axes or [], bool(keepdims))


@torch_recipe("ReduceMin")
def reduce_min(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    return torch.amin(x, axes or [], bool(keepdims))


@torch_recipe("ReduceProd")
def reduce_prod(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    if axes and len(axes) > 1:
        raise NotImplementedError("torch multiplies along one axis or all")
    return torch.prod(x, axes[0], bool(keepdims)) if axes else torch.prod(x)


@torch_recipe("ReduceL1")
def reduce_l1(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    return torch.linalg.vector_norm(x, 1, axes, bool(keepdims))


@torch_recipe("ReduceL2")
def reduce_l2(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    return torch.linalg.vector_norm(x, 2, axes, bool(keepdims))


@torch_recipe("ReduceLogSumExp")
def reduce_log_sum_exp(x: Tensor, axes: list[int] | None = None, *, keepdims: int) -> Tensor:
    if not axes:
        raise NotImplementedError("torch needs the axes")
    return torch.logsumexp(x, axes, bool(keepdims))


@torch_recipe("ArgMax")
def arg_max(x: Tensor, *, axis: int, keepdims: int) -> Tensor:
    return torch.argmax(x, axis, bool(keepdims))


@torch_recipe("ArgMin")
def arg_min(x: Tensor, *, axis: int, keepdims: int) -> Tensor:
    return torch.argmin(x, axis, bool(keepdims))


@torch_recipe("CumSum", dynamo=True)
def cum_sum(x: Tensor, axis: int) -> Tensor:
    return torch.cumsum(x, axis)


@torch_recipe("TopK")
def top_k(x: Tensor, k: list[int], *, axis: int, largest: int, sorted: int) -> tuple[Tensor, ...]:
    return tuple(torch.topk(x, k[0], axis, bool(largest), bool(sorted)))
