"""Reading and writing by index, and tensors made from nothing."""

import torch
from torch import Tensor
from torch.nn import functional

from workbench.kit import torch_recipe


@torch_recipe("Gather")
def gather(x: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    return torch.index_select(x, axis, indices)


@torch_recipe("GatherElements")
def gather_elements(x: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    return torch.gather(x, axis, indices)


@torch_recipe("Scatter")
@torch_recipe("ScatterElements")
def scatter(x: Tensor, indices: Tensor, updates: Tensor, *, axis: int) -> Tensor:
    return x.scatter(axis, indices, updates)


@torch_recipe("NonZero")
def non_zero(x: Tensor) -> Tensor:
    return torch.nonzero(x).t()


@torch_recipe("OneHot", dtype="int64")
def one_hot(indices: Tensor, depth: int | list[int], values: list[int]) -> Tensor:
    if values != [0, 1]:
        raise NotImplementedError("torch fills in only 0 and 1")
    return functional.one_hot(indices, depth[0] if isinstance(depth, list) else depth)


@torch_recipe("Range", fold=True)
def arange(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    return torch.arange(start, limit, delta, dtype=start.dtype)
