"""Control flow. A subgraph arrives as a function, written with the torch recipes of its nodes."""

from collections.abc import Callable

import torch
from torch import Tensor

from workbench.kit import torch_recipe


@torch_recipe("Identity")
def identity(x: Tensor) -> Tensor:
    return x.clone()


@torch_recipe("If", dynamo=True)
def branch(condition: Tensor, *, then_branch: Callable[[], Tensor], else_branch: Callable[[], Tensor]) -> Tensor:
    return torch.cond(condition, then_branch, else_branch)
