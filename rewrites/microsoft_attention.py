"""The attention ops of onnxruntime, from before the standard had one."""

import math
from typing import Any

from workbench.kit import Rewriter, Wire, require, rewrite

from .attention import capped, pack_heads, rotated, rotation_of_pairs, scores_of, softmax, split_heads, weighted
from .layout import (
    as_tensor,
    cast,
    counting,
    fixed,
    moved,
    picked,
    pieces,
    repeated,
    reshaped,
    sliced,
    stacked,
    transposed,
    with_axes,
)
from .quantization import real


def _unmasked(g: Rewriter, mask: Wire, batch: Any, keys: Any) -> Wire:
    """As [batch, 1, queries or 1, keys]. A vector holds the end of each sequence, and perhaps then the starts."""
    if mask.ndim > 1:
        return g.Unsqueeze(g.Greater(mask, 0), axes=[1, 2] if mask.ndim == 2 else [1])
    key, bounds = counting(g, keys), with_axes(g, cast(g, mask, "int64"), after=3)
    if g.are_equal(mask.shape[0], batch):
        return g.Less(key, bounds)
    require(fixed(mask.shape[0]) == 2 * fixed(batch))
    ends, starts = pieces(g, bounds, 0, [batch, batch])
    return g.And(g.Less(key, ends), g.Not(g.Less(key, starts)))


def _attend(
    g: Rewriter,
    q: Wire,
    k: Wire,
    v: Wire,
    mask: Wire | None,
    bias: Wire | None,
    *,
    mask_filter_value: float = -10000.0,
    scale: float | None = None,
    unidirectional: int = 0,
) -> Wire:
    queries, keys = q.shape[2], k.shape[2]
    scores = scores_of(g, q, k, scale or None)
    scores = scores + bias if bias else scores
    if mask:
        scores = scores + g.Where(_unmasked(g, mask, q.shape[0], keys), g.const(0), g.const(mask_filter_value))
    if unidirectional:
        position = g.Unsqueeze(counting(g, queries) + (keys - queries), axes=[1])
        scores = g.Where(g.Greater(counting(g, keys), position), -math.inf, scores)
    return pack_heads(g, weighted(g, softmax(g, scores), v, q))


@rewrite("com.microsoft.Attention")
def projections_and_softmax(
    g: Rewriter,
    x: Wire,
    weights: Wire,
    bias: Wire | None = None,
    mask: Wire | None = None,
    past: Wire | None = None,
    attention_bias: Wire | None = None,
    *unread: Wire | None,
    num_heads: int,
    mask_filter_value: float,
    scale: float | None,
    unidirectional: int,
    qkv_hidden_sizes: list[int] | None = None,
) -> list[Wire]:
    """One MatMul gives Q, K and V, and then comes Softmax(scale * Q K^T + mask) V."""
    require(not any(unread))
    projected = x @ weights + bias if bias else x @ weights
    parts = pieces(g, projected, 2, qkv_hidden_sizes or [weights.shape[1] // 3] * 3)
    q, k, v = (split_heads(g, part, num_heads) for part in parts)
    if past:
        k, v = g.Concat(picked(g, past, 0, 0), k, axis=2), g.Concat(picked(g, past, 0, 1), v, axis=2)
    settings: Any = {"mask_filter_value": mask_filter_value, "scale": scale, "unidirectional": unidirectional}
    return [_attend(g, q, k, v, mask, attention_bias, **settings), stacked(g, [k, v], 0)]


@rewrite("com.microsoft.QAttention")
def attention_of_reals(
    g: Rewriter,
    x: Wire,
    weights: Wire,
    bias: Wire,
    x_scale: Wire,
    weight_scale: Wire,
    mask: Wire | None = None,
    x_zero: Wire | None = None,
    weight_zero: Wire | None = None,
    past: Wire | None = None,
    *,
    num_heads: int,
    mask_filter_value: float,
    scale: float | None,
    unidirectional: int,
) -> list[Wire]:
    """The input and the weights are dequantized, and the rest is Attention written out."""
    operands = real(g, x, x_scale, x_zero), real(g, weights, weight_scale, weight_zero), bias, mask, past
    settings: Any = {"mask_filter_value": mask_filter_value, "scale": scale, "unidirectional": unidirectional}
    return projections_and_softmax(g, *operands, num_heads=num_heads, **settings)


@rewrite("com.microsoft.MultiHeadAttention")
def heads_and_softmax(
    g: Rewriter,
    query: Wire,
    key: Wire | None = None,
    value: Wire | None = None,
    bias: Wire | None = None,
    mask: Wire | None = None,
    attention_bias: Wire | None = None,
    past_key: Wire | None = None,
    past_value: Wire | None = None,
    *unread: Wire | None,
    num_heads: int,
    **settings: Any,
) -> list[Wire]:
    """Softmax(scale * Q K^T + mask) V for each head, however the three are packed."""
    require(not any(unread) and settings.keys() <= {"mask_filter_value", "scale", "unidirectional"})

    def by_head(x: Wire) -> list[Wire]:
        if x.ndim < 5:
            return [split_heads(g, x, num_heads)]
        return [moved(g, picked(g, x, 3, index), 2, 1) for index in range(x.shape[3])]

    parts = [part for x in (query, key, value) if x for part in by_head(x)]
    if bias:
        biases = pieces(g, bias, 0, [part.shape[3] * num_heads for part in parts])
        for index in range(1 if key and key.ndim == 4 else 3):  # keys and values from a cache have their bias
            parts[index] += reshaped(g, biases[index], [num_heads, 1, parts[index].shape[3]])
    q, k, v = parts
    if past_key and past_value:
        k, v = g.Concat(past_key, k, axis=2), g.Concat(past_value, v, axis=2)
    return [_attend(g, q, k, v, mask, attention_bias, **settings), k, v]


@rewrite("com.microsoft.RotaryEmbedding")
def rotation_by_position(
    g: Rewriter, x: Wire, positions: Wire, cos: Wire, sin: Wire, *, interleaved: int, num_heads: int, **others: Any
) -> Wire:
    """Each pair (a, b) becomes (a cos - b sin, a sin + b cos)."""
    require(not others.get("is_packed_batching") and others.get("scale", 1) == 1)
    if positions.ndim < 2:
        positions = reshaped(g, positions, [1, 1]) + counting(g, x.shape[-2])
    heads = num_heads or x.shape[-1] // (cos.shape[1] * 2)
    return rotation_of_pairs(
        g, x, cos, sin, positions, interleaved=interleaved, num_heads=heads, rotary_embedding_dim=0
    )


def _appended(g: Rewriter, past: Wire | None, new: Wire, before: Wire, after: Wire, total: Wire) -> Wire:
    """The cache: each sequence's past, then its new tokens, then zeros. The counts are [batch, 1, 1, 1]."""
    room = past.shape[2] if past else 0
    length = g.Max(total, as_tensor(g, room))
    slot = g.Unsqueeze(counting(g, length), axes=[1])
    source = g.Where(is_used := g.Less(slot, after), g.Where(g.Less(slot, before), slot, slot - before + room), 0)
    sources = g.Expand(source, [1, new.shape[1], 1, new.shape[3]])
    return g.Where(is_used, g.GatherElements(g.Concat(past, new, axis=2) if past else new, sources, axis=2), 0)


@rewrite("com.microsoft.GroupQueryAttention")
def cache_and_softmax(
    g: Rewriter,
    query: Wire,
    key: Wire | None,
    value: Wire | None,
    past_key: Wire | None,
    past_value: Wire | None,
    seqlens_k: Wire,
    total: Wire,
    cos: Wire | None = None,
    sin: Wire | None = None,
    position_ids: Wire | None = None,
    bias: Wire | None = None,
    sink: Wire | None = None,
    *unread: Wire | None,
    num_heads: int,
    kv_num_heads: int,
    causal: int,
    do_rotary: int,
    rotary_interleaved: int,
    local_window_size: int,
    scale: float | None,
    softcap: float,
    smooth_softmax: int,
) -> list[Wire]:
    """The new keys and values go behind each sequence's past, and each query attends to those before it."""
    require(not any(unread))
    if key and value:
        q, k, v = split_heads(g, query, num_heads), *(split_heads(g, x, kv_num_heads) for x in (key, value))
    else:
        counts = [num_heads, kv_num_heads, kv_num_heads]
        q, k, v = pieces(g, split_heads(g, query, sum(counts)), 1, counts)
    batch, queries, size = *query.shape[:2], fixed(q.shape[3])
    total = reshaped(g, cast(g, total, "int64"), [1])
    after = reshaped(g, cast(g, seqlens_k, "int64"), [batch, 1, 1, 1]) + 1
    before = after - g.Min(after, as_tensor(g, queries))
    places = g.Min(before + g.Unsqueeze(counting(g, queries), axes=[1]), after - 1)

    if do_rotary and cos and sin:
        positions = g.Squeeze(places, axes=[1, 3])
        if position_ids:  # of a first prompt, only the very first position counts
            first = sliced(g, sliced(g, position_ids, 0, 0, 1), 1, 0, 1)
            positions = g.Where(g.Equal(total, as_tensor(g, queries)), first + counting(g, queries), position_ids)
        q, k = (rotated(g, x, g.Gather(cos, positions), g.Gather(sin, positions), rotary_interleaved) for x in (q, k))
    keys, values = (_appended(g, *pair, before, after, total) for pair in ((past_key, k), (past_value, v)))

    # The number of heads is given, since the cache's shape follows from a value and so is not known.
    k, v = (repeated(g, sliced(g, x, 2, 0, total), 1, num_heads // kv_num_heads) for x in (keys, values))
    scores = capped(g, q * (scale or size**-0.5) @ transposed(g, k), softcap)
    age = (places if causal else after - 1) - counting(g, total)
    is_hidden = (
        g.Or(g.Less(age, 0), g.Greater(age, local_window_size - 1)) if local_window_size >= 0 else g.Less(age, 0)
    )
    scores = g.Where(is_hidden, -math.inf, scores + bias if bias else scores)
    if sink or smooth_softmax == 1:
        extra = g.Expand(with_axes(g, sink, after=2) if sink else g.const(0), [batch, num_heads, queries, 1])
        weights = sliced(g, softmax(g, g.Concat(scores, extra, axis=3)), 3, 0, -1)
    else:
        weights = softmax(g, scores)
    y = moved(g, weights @ v, 1, 2)
    return [reshaped(g, y, [batch, queries, num_heads * size]), keys, values]
