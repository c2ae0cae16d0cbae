"""Attention with several heads, from before the standard had an op for it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Node, Reading, Tensor, ambiguity, anything, kernel, widen, widened

from ..attention import attention_scores, rotary_embedding, weighted_values
from ..heads import pack_heads, split_heads
from ..linear_algebra import product
from ..softmax import softmax
from . import DOMAIN
from .quantized import real


def refuse_inputs(**inputs: Tensor | None) -> None:
    """For inputs whose description does not say enough to compute with them."""
    if given := [name for name, x in inputs.items() if x is not None]:
        raise NotImplementedError(f"the kernel does not take the input {given[0]}")


def _unmasked(mask: Tensor, batch: int, keys: int) -> Tensor:
    """As [batch, 1, queries or 1, keys]. A vector holds the end of each sequence, and perhaps then the starts."""
    if mask.ndim == 1 and len(mask) in (batch, 2 * batch):
        ends, starts = mask[:batch, None], mask[batch:, None] if len(mask) > batch else 0
        mask = (starts <= np.arange(keys)) & (np.arange(keys) < ends)
    if mask.ndim not in (2, 3):
        raise NotImplementedError(f"the layout of a mask of shape {list(mask.shape)} is not described")
    return np.expand_dims(mask > 0, (1, 2) if mask.ndim == 2 else 1)


def _attend(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: Tensor | None,
    bias: Tensor | None,
    mask_filter_value: float,
    scale: float | None,
    unidirectional: int,
) -> Tensor:
    """The queries are those of the last keys. A scale of zero is how some exporters leave it out."""
    queries, keys = q.shape[2], k.shape[2]
    scores = attention_scores(q, k, scale or None) + (0 if bias is None else bias)
    if mask is not None:
        scores = scores + np.where(_unmasked(mask, len(q), keys), 0, mask_filter_value)
    if unidirectional:
        scores = np.where(np.tri(queries, keys, keys - queries, bool), scores, -np.inf)
    return pack_heads(weighted_values(softmax(scores, axis=-1), v))


@kernel("Attention", domain=DOMAIN, exported=("unidirectional=1",))
def attention(
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    mask_index: Tensor | None = None,
    past: Tensor | None = None,
    attention_bias: Tensor | None = None,
    past_sequence_length: Tensor | None = None,
    *,
    num_heads: int,
    mask_filter_value: float,
    scale: float | None,
    unidirectional: int,
    qkv_hidden_sizes: list[int] | None = None,
) -> tuple[Tensor, ...]:
    """`past` and the second output hold the keys, stacked on the values. Those of another width cannot be stacked."""
    refuse_inputs(past_sequence_length=past_sequence_length)
    projected = widen(product(x, weights)) + (0 if bias is None else widen(bias))
    parts = np.split(projected, np.cumsum(qkv_hidden_sizes[:2]) if qkv_hidden_sizes else 3, axis=-1)
    q, k, v = (split_heads(part, num_heads) for part in parts)
    if past is not None:
        k, v = np.concatenate([widen(past), np.stack([k, v])], axis=3)
    y = _attend(q, k, v, mask_index, attention_bias, mask_filter_value, scale, unidirectional).astype(x.dtype)
    return (y, np.stack([k, v]).astype(x.dtype)) if k.shape == v.shape else (y,)


@kernel("QAttention", domain=DOMAIN, exported=("unidirectional=1",))
def quantized_attention(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    x_scale: Tensor,
    weight_scale: Tensor,
    mask_index: Tensor | None = None,
    x_zero_point: Tensor | None = None,
    weight_zero_point: Tensor | None = None,
    past: Tensor | None = None,
    *,
    num_heads: int,
    mask_filter_value: float,
    scale: float | None,
    unidirectional: int,
) -> tuple[Tensor, ...]:
    operands = real(x, x_scale, x_zero_point), real(weight, weight_scale, weight_zero_point), bias, mask_index, past
    outputs = attention(
        *operands, num_heads=num_heads, mask_filter_value=mask_filter_value, scale=scale, unidirectional=unidirectional
    )
    return tuple(y.astype(bias.dtype) for y in outputs)


def _by_head(query: Tensor, key: Tensor | None, value: Tensor | None, bias: Tensor | None, heads: int) -> list[Tensor]:
    """Q, K and V as [batch, heads, sequence, size], whichever way they are packed, each with its part of the bias."""
    given = [x for x in (query, key, value) if x is not None]
    parts = [part for x in given for part in (x.transpose(3, 0, 2, 1, 4) if x.ndim == 5 else [split_heads(x, heads)])]
    if bias is None:
        return parts
    biases = np.split(bias, np.cumsum([heads * part.shape[3] for part in parts[:2]]))
    if key is not None and key.ndim == 4:  # keys and values in this layout come from a cache, and have their bias
        return [parts[0] + biases[0].reshape(heads, 1, -1), *parts[1:]]
    return [part + own.reshape(heads, 1, -1) for part, own in zip(parts, biases, strict=True)]


@kernel("MultiHeadAttention", domain=DOMAIN)
@widened
def multi_head_attention(
    query: Tensor,
    key: Tensor | None = None,
    value: Tensor | None = None,
    bias: Tensor | None = None,
    key_padding_mask: Tensor | None = None,
    attention_bias: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    past_sequence_length: Tensor | None = None,
    cache_indirection: Tensor | None = None,
    *,
    num_heads: int,
    mask_filter_value: float,
    scale: float | None,
    unidirectional: int,
    output_count: int,
) -> tuple[Tensor, Tensor, Tensor]:
    refuse_inputs(past_sequence_length=past_sequence_length, cache_indirection=cache_indirection)
    q, k, v = _by_head(query, key, value, bias, num_heads)
    if output_count > 3 or (unidirectional and q.shape[2] != k.shape[2]):
        raise NotImplementedError("neither the output qk nor a causal mask between two sequences is described")
    if past_key is not None and past_value is not None:
        k, v = np.concatenate([past_key, k], axis=2), np.concatenate([past_value, v], axis=2)
    return _attend(q, k, v, key_padding_mask, attention_bias, mask_filter_value, scale, unidirectional), k, v


@ambiguity(
    "com.microsoft.Attention",
    "com.microsoft.QAttention",
    "com.microsoft.MultiHeadAttention",
    reason="The description does not say what a query gets when all its keys are masked.",
)
def all_keys_masked(node: Node) -> Iterator[Reading]:
    mask: Any = node["key_padding_mask"] if node["mask_index"] is None else node["mask_index"]
    if mask is not None and not (mask.ndim > 1 and mask.all()):
        yield anything(where=np.isnan(node.changed(mask_filter_value=-np.inf)[0]))


@kernel(
    "RotaryEmbedding",
    domain=DOMAIN,
    indices={"position_ids": lambda node: node.length(0, "cos_cache")},
    exported=("interleaved=1",),
)
def rotary(
    x: Tensor,
    position_ids: Tensor,
    cos_cache: Tensor,
    sin_cache: Tensor,
    *,
    interleaved: int,
    num_heads: int,
    rotary_embedding_dim: int,
) -> Tensor:
    """A single position is that of the first token. Without `num_heads`, a head is twice as wide as the caches."""
    if position_ids.ndim < 2:
        position_ids = position_ids.reshape(1, 1) + np.arange(x.shape[-2])
    heads = num_heads or x.shape[-1] // (2 * cos_cache.shape[1])
    if rotary_embedding_dim not in (0, 2 * cos_cache.shape[1]):
        raise NotImplementedError("it is not described which columns of a cache that is too wide are used")
    cos, sin = cos_cache[position_ids], sin_cache[position_ids]
    return rotary_embedding(
        x, cos, sin, None, interleaved=interleaved, num_heads=heads, rotary_embedding_dim=rotary_embedding_dim
    )
