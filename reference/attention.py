"""Scaled dot-product attention, and the rotary embedding of its queries and keys."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Graph, Node, Reading, Tensor, ambiguity, anything, dtype_of, either, kernel, widen, widened

from .heads import pack_heads, share_heads, split_heads
from .softmax import softmax


def attention_scores(q: Tensor, k: Tensor, scale: float | None) -> Tensor:
    scale = q.shape[-1] ** -0.5 if scale is None else scale
    return scale * widen(q) @ share_heads(widen(k), q.shape[1]).swapaxes(2, 3)


def weighted_values(weights: Tensor, v: Tensor) -> Tensor:
    return widen(weights) @ share_heads(widen(v), weights.shape[1])


def _mask_bias(mask: Tensor | None, keys: int) -> Tensor:
    """What a mask adds to the scores. The keys past its end are masked."""
    if mask is None:
        return np.zeros(keys)
    bias = np.where(mask, 0, -np.inf) if mask.dtype == bool else mask.astype(np.float64)
    if bias.ndim == 0:
        return bias
    return np.pad(bias, [*[(0, 0)] * (bias.ndim - 1), (0, keys - bias.shape[-1])], constant_values=-np.inf)


def _visible(queries: int, keys: int, past: int, unpadded: Tensor | None, left: int, right: int) -> Tensor:
    """Which keys each query sees, when it looks `left` and `right` of its own position. Negative is unbounded."""
    end = keys if unpadded is None else unpadded.reshape(-1, 1, 1, 1)
    offset = past if past or unpadded is None else end - queries
    key, position = np.arange(keys), offset + np.arange(queries)[:, None]
    return (key < end) & ((left < 0) | (position - key <= left)) & ((right < 0) | (key - position <= right))


@kernel(
    "Attention",
    since=24,
    dtypes=("softmax_precision",),
    enumerations=("qk_matmul_output_mode",),
    exported=("is_causal=1",),
)
def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    attn_mask: Tensor | None = None,
    past_key: Tensor | None = None,
    past_value: Tensor | None = None,
    nonpad_kv_seqlen: Tensor | None = None,
    *,
    is_causal: int,
    q_num_heads: int | None = None,
    kv_num_heads: int | None = None,
    qk_matmul_output_mode: int,
    scale: float | None = None,
    softcap: float,
    softmax_precision: int | None = None,
    left_window_size: int = -1,
    right_window_size: int = -1,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The softmax is computed in float64, which is as precise as any `softmax_precision`."""
    is_packed = q.ndim == 3
    q, k, v = split_heads(q, q_num_heads), split_heads(k, kv_num_heads), split_heads(v, kv_num_heads)
    past = 0
    if past_key is not None and past_value is not None:
        past = past_key.shape[2]
        k, v = np.concatenate([past_key, k], axis=2), np.concatenate([past_value, v], axis=2)
    elif past_key is not None or past_value is not None:
        raise ValueError("past_key and past_value must be given together")

    queries, keys = q.shape[2], k.shape[2]
    visible = _visible(queries, keys, past, nonpad_kv_seqlen, left_window_size, 0 if is_causal else right_window_size)
    bias = np.where(visible, _mask_bias(attn_mask, keys), -np.inf)

    scores = attention_scores(q, k, scale)
    capped = softcap * np.tanh(scores / softcap) if softcap else scores
    biased = capped + bias
    sees_nothing = np.all(bias == -np.inf, axis=-1, keepdims=True)
    weights = np.where(sees_nothing, 0, softmax(biased, axis=-1))
    y = weighted_values(weights, v).astype(q.dtype)
    stage = (scores, capped, biased, weights)[qk_matmul_output_mode]
    return pack_heads(y) if is_packed else y, k, v, stage.astype(q.dtype)


@kernel(
    "Attention",
    since=23,
    dtypes=("softmax_precision",),
    enumerations=("qk_matmul_output_mode",),
    exported=("is_causal=1",),
)
def attention_with_broadcast_mask(
    q: Tensor, k: Tensor, v: Tensor, attn_mask: Tensor | None, *past: Tensor | None, **attributes: Any
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Before opset 24, a mask of one column is broadcast over the keys instead of padded."""
    if attn_mask is not None and attn_mask.shape[-1:] == (1,):
        attn_mask = attn_mask.repeat(sum(x.shape[-2] for x in (k, *past[:1]) if x is not None), axis=-1)
    return attention(q, k, v, attn_mask, *past, **attributes)


@kernel("FlexAttention", since=1, domain="ai.onnx.preview", dtypes=("softmax_precision",))
def flex_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *,
    scale: float | None,
    score_mod: Graph | None,
    prob_mod: Graph | None,
    softmax_precision: int | None,
) -> Tensor:
    precision = dtype_of(softmax_precision or (q if q.dtype == np.float64 else "float32")).numpy

    def modified(x: Tensor, modifier: Graph | None) -> Tensor:
        return x if modifier is None else modifier(x.astype(precision))[0]

    weights = softmax(modified(attention_scores(q, k, scale), score_mod), axis=-1)
    return weighted_values(modified(weights, prob_mod), v).astype(q.dtype)


@kernel(
    "RotaryEmbedding",
    since=23,
    indices={"position_ids": lambda node: node.length(0, "cos_cache")},
    exported=("interleaved=1",),
)
@widened
def rotary_embedding(
    x: Tensor,
    cos_cache: Tensor,
    sin_cache: Tensor,
    position_ids: Tensor | None,
    *,
    interleaved: int,
    num_heads: int | None,
    rotary_embedding_dim: int,
) -> Tensor:
    heads = split_heads(x, num_heads)
    width = rotary_embedding_dim or heads.shape[-1]
    half = width // 2
    if {cos_cache.shape[-1], sin_cache.shape[-1]} != {half}:
        raise ValueError(f"rotating {width} elements takes caches of width {half}")
    cos, sin = ((cache if position_ids is None else cache[position_ids])[:, None] for cache in (cos_cache, sin_cache))
    real, imaginary = np.s_[0:width:2, 1:width:2] if interleaved else np.s_[:half, half:width]
    y = heads.copy()
    y[..., real] = cos * heads[..., real] - sin * heads[..., imaginary]
    y[..., imaginary] = sin * heads[..., real] + cos * heads[..., imaginary]
    return pack_heads(y) if x.ndim == 3 else y


@ambiguity("Attention", reason="The types allow an integer mask, but the text describes only boolean and float ones.")
def integer_mask(node: Node) -> Iterator[Reading]:
    if (mask := node["attn_mask"]) is not None and dtype_of(mask).is_integer:
        yield tuple(map(either, node.changed(attn_mask=mask != 0)))


@ambiguity("Attention", since=24, reason="A mask of one column may be broadcast over the keys, or padded.")
def mask_of_one_column(node: Node) -> Iterator[Reading]:
    if (mask := node["attn_mask"]) is not None and mask.shape[-1:] == (1,):
        yield tuple(map(either, node.changed(attn_mask=mask.repeat(node.outputs[1].shape[2], axis=-1))))


@ambiguity("Attention", reason="The text names no score for a key that is hidden by its position, and not by the mask.")
def score_of_hidden_key(node: Node) -> Iterator[Reading]:
    if node["qk_matmul_output_mode"] == 2 and any(node.wanted[3:]):
        unlimited = {"is_causal": 0, "left_window_size": -1, "right_window_size": -1}
        *others, scores = node.outputs
        only_masked = node.changed(*node.inputs[:6], *[None] * len(node.inputs[6:]), **unlimited)[3]
        yield *others, anything(where=(scores == -np.inf) & (only_masked != -np.inf))
