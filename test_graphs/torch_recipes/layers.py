"""Normalisation and attention."""

from torch import Tensor
from torch.nn import functional

from workbench.kit import torch_recipe


@torch_recipe("BatchNormalization")
def batch_norm(x: Tensor, scale: Tensor, bias: Tensor, mean: Tensor, var: Tensor, *, epsilon: float) -> Tensor:
    return functional.batch_norm(x, mean, var, scale, bias, eps=epsilon)


@torch_recipe("InstanceNormalization")
def instance_norm(x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float) -> Tensor:
    return functional.instance_norm(x, weight=scale, bias=bias, eps=epsilon)


@torch_recipe("GroupNormalization", dynamo=True)
def group_norm(x: Tensor, scale: Tensor, bias: Tensor, *, num_groups: int, epsilon: float) -> Tensor:
    return functional.group_norm(x, num_groups, scale, bias, epsilon)


@torch_recipe("LayerNormalization")
def layer_norm(x: Tensor, scale: Tensor, bias: Tensor | None = None, *, axis: int, epsilon: float) -> Tensor:
    return functional.layer_norm(x, x.shape[axis:], scale, bias, epsilon)


@torch_recipe("RMSNormalization", dynamo=True)
def rms_norm(x: Tensor, scale: Tensor, *, axis: int, epsilon: float) -> Tensor:
    return functional.rms_norm(x, x.shape[axis:], scale, epsilon)


@torch_recipe("Attention", dynamo=True)
def attention(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None = None, *, is_causal: int, scale: float | None
) -> Tensor:
    return functional.scaled_dot_product_attention(
        q, k, v, mask, is_causal=bool(is_causal), scale=scale, enable_gqa=q.shape[1] != k.shape[1]
    )
