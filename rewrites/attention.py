"""Attention and rotary embeddings. Heads are laid out as [batch, heads, sequence, size]."""

import math
from functools import reduce
from typing import Any

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import cast, counting, fixed, joined, merged, moved, repeated, sliced, stacked, transposed, unfolded


def split_heads(g: Rewriter, x: Wire, heads: Any) -> Wire:
    return x if x.ndim == 4 else moved(g, unfolded(g, x, 2, heads, x.shape[2] // heads), 2, 1)


def pack_heads(g: Rewriter, x: Wire) -> Wire:
    return merged(g, moved(g, x, 1, 2), 2)


def _shared(g: Rewriter, x: Wire, like: Wire) -> Wire:
    """Each head once for every head of `like` that shares it."""
    return x if g.are_equal(like.shape[1], x.shape[1]) else repeated(g, x, 1, fixed(like.shape[1]) // fixed(x.shape[1]))


def scores_of(g: Rewriter, q: Wire, k: Wire, scale: float | None) -> Wire:
    if scale is None and isinstance(size := q.shape[3], Wire):
        return q / g.Sqrt(g.Cast(size, to=q.dtype)) @ transposed(g, _shared(g, k, q))
    return q * (max(q.shape[3], 1) ** -0.5 if scale is None else scale) @ transposed(g, _shared(g, k, q))


def capped(g: Rewriter, scores: Wire, softcap: float) -> Wire:
    return g.Tanh(scores / softcap) * softcap if softcap else scores


def softmax(g: Rewriter, scores: Wire) -> Wire:
    return g.Softmax(scores, axis=scores.ndim - 1)


def weighted(g: Rewriter, weights: Wire, v: Wire, q: Wire) -> Wire:
    return weights @ _shared(g, v, q)


def _as_bias(g: Rewriter, mask: Wire, like: Wire) -> Wire:
    if mask.dtype.kind == "bool":
        return g.Where(mask, g.const(0, like.dtype), g.const(-math.inf, like.dtype))
    return cast(g, mask, like.dtype)


@rewrite("Attention", widens=False)
def float_mask(g: Rewriter, q: Wire, k: Wire, v: Wire, mask: Wire | None, *rest: Wire | None, **_: Any) -> list[Wire]:
    """The same op, with a mask of 0 and -inf in place of a boolean one."""
    require(mask and mask.dtype.kind == "bool")
    return g.again(q, k, v, mask and _as_bias(g, mask, q), *rest)


@rewrite("Attention")
def products_and_softmax(
    g: Rewriter,
    query: Wire,
    k: Wire,
    v: Wire,
    mask: Wire | None = None,
    past_key: Wire | None = None,
    past_value: Wire | None = None,
    unpadded: Wire | None = None,
    *,
    is_causal: int,
    q_num_heads: int | None,
    kv_num_heads: int | None,
    qk_matmul_output_mode: int,
    scale: float | None,
    softcap: float,
    softmax_precision: int | None,
    left_window_size: int = -1,
    right_window_size: int = -1,
) -> list[Wire]:
    """Softmax(scale * Q K^T + mask) V, with zeros for a query that sees no key."""
    require(not (past_key and unpadded) and query.dtype == v.dtype)
    q, k, v = split_heads(g, query, q_num_heads), split_heads(g, k, kv_num_heads), split_heads(g, v, kv_num_heads)
    if past_key and past_value:
        k, v = g.Concat(past_key, k, axis=2), g.Concat(past_value, v, axis=2)
    queries, keys = q.shape[2], k.shape[2]

    bias = mask and _as_bias(g, mask, q)
    if bias and bias.ndim and g.version >= 24 and not g.are_equal(bias.shape[-1], keys):
        bias = g.Pad(bias, [*[0] * (2 * bias.ndim - 1), keys - bias.shape[-1]], -math.inf)
    key, position = counting(g, keys), g.Unsqueeze(counting(g, queries), axes=[1])
    hidden = []
    if unpadded:
        end = g.Unsqueeze(unpadded, axes=[1, 2, 3])
        position = position + end - queries
        hidden.append(g.Not(g.Less(key, end)))
    elif past_key:
        position = position + past_key.shape[2]
    if is_causal or right_window_size >= 0:
        hidden.append(g.Greater(key, position if is_causal else position + right_window_size))
    if left_window_size >= 0:
        hidden.append(g.Less(key, position - left_window_size))
    if hidden:
        bias = g.Where(reduce(g.Or, hidden), -math.inf, bias or g.const(0, q.dtype))

    stages = [scores := scores_of(g, q, k, scale), scores := capped(g, scores, softcap)]
    weights = softmax(g, scores := scores + bias if bias else scores)
    if bias and (mask or unpadded or left_window_size >= 0):
        best = g.ReduceMax(bias, axes=[bias.ndim - 1]) if bias.ndim else bias
        weights = g.Where(g.Less(best, q.dtype.min), 0, weights)
    y = weighted(g, weights, v, q)
    return [pack_heads(g, y) if query.ndim == 3 else y, k, v, [*stages, scores, weights][qk_matmul_output_mode]]


def rotated(g: Rewriter, heads: Wire, cos: Wire, sin: Wire, interleaved: int) -> Wire:
    """The first elements of each head, two for each of the [batch, sequence, pair] angles."""
    half = cos.shape[2]
    cos, sin, width = g.Unsqueeze(cos, axes=[1]), g.Unsqueeze(sin, axes=[1]), half * 2
    bounds = [(0, width, 2), (1, width, 2)] if interleaved else [(0, half, 1), (half, width, 1)]
    real, imaginary = (sliced(g, heads, 3, *each) for each in bounds)
    turned = [cos * real - sin * imaginary, sin * real + cos * imaginary]
    parts = [merged(g, stacked(g, turned, 4), 3)] if interleaved else turned
    return joined(g, parts if g.are_equal(width, heads.shape[3]) else [*parts, sliced(g, heads, 3, width)], 3)


@rewrite("RotaryEmbedding")
def rotation_of_pairs(
    g: Rewriter,
    x: Wire,
    cos: Wire,
    sin: Wire,
    position_ids: Wire | None = None,
    *,
    interleaved: int,
    num_heads: int | None,
    rotary_embedding_dim: int,
) -> Wire:
    """Each pair (a, b) becomes (a cos - b sin, a sin + b cos)."""
    if position_ids:
        cos, sin = g.Gather(cos, position_ids), g.Gather(sin, position_ids)
    y = rotated(g, split_heads(g, x, num_heads), cos, sin, interleaved)
    return pack_heads(g, y) if x.ndim == 3 else y
