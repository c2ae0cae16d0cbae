"""GroupQueryAttention, whose cache may have room to spare and holds sequences of different lengths."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import Node, Reading, Sketch, Tensor, ambiguity, anything, kernel, widen

from ..attention import attention_scores, weighted_values
from ..heads import pack_heads, split_heads
from ..softmax import softmax
from . import DOMAIN
from .attention import refuse_inputs, rotary


def _lengths(seqlens_k: Tensor, query_seqlens: Tensor | None, queries: int) -> tuple[Tensor, Tensor]:
    """How many tokens each sequence has in the cache before the step, and after it."""
    after = seqlens_k.ravel().astype(np.int64) + 1
    return after - (np.minimum(after, queries) if query_seqlens is None else query_seqlens), after


def _appended(past: Tensor | None, new: Tensor, before: Tensor, after: Tensor, total: int) -> Tensor:
    """A past that is as long as the total already is a buffer, which keeps its length."""
    cache = np.zeros((*new.shape[:2], max(total, 0 if past is None else past.shape[2]), new.shape[3]))
    for index, (start, stop) in enumerate(zip(before, after, strict=True)):
        if start and (past is None or start > past.shape[2]):
            raise ValueError(f"seqlens_k counts {start} earlier tokens, which the past does not hold")
        cache[index, :, :start] = 0 if past is None else past[index, :, :start]
        cache[index, :, start:stop] = new[index, :, : stop - start]
    return cache


def _any_padding(node: Node) -> Reading:
    """The rows past the end of a sequence are not specified, in the output as in the cache."""
    before, after = _lengths(node["seqlens_k"], node["query_seqlens"], node.y.shape[1])
    is_padding = np.arange(node.y.shape[1])[:, None] >= (after - before)[:, None, None]
    is_spare = np.arange(node.outputs[1].shape[2])[:, None] >= after[:, None, None, None]
    masks = zip((is_padding, is_spare, is_spare), node.outputs, strict=True)
    return tuple(anything(where=np.broadcast_to(mask, y.shape)) for mask, y in masks)


def _total_length(node: Sketch, count: int) -> list[int]:
    return [(node.length(1) or 1) + (node.length(2, "past_key") or 0)] * count


def _last_positions(node: Sketch, count: int) -> list[int]:
    return [length - 1 for length in _total_length(node, count)]


@kernel(
    "GroupQueryAttention",
    domain=DOMAIN,
    leeway=_any_padding,
    indices={"position_ids": lambda node: node.length(0, "cos_cache")},
    typical={"seqlens_k": _last_positions, "total_sequence_length": _total_length},
)
def group_query_attention(
    query: Tensor,
    key: Tensor | None,
    value: Tensor | None,
    past_key: Tensor | None,
    past_value: Tensor | None,
    seqlens_k: Tensor,
    total_sequence_length: Tensor,
    cos_cache: Tensor | None = None,
    sin_cache: Tensor | None = None,
    position_ids: Tensor | None = None,
    attention_bias: Tensor | None = None,
    head_sink: Tensor | None = None,
    k_scale: Tensor | None = None,
    v_scale: Tensor | None = None,
    q_norm_weight: Tensor | None = None,
    k_norm_weight: Tensor | None = None,
    query_seqlens: Tensor | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    causal: int,
    do_rotary: int,
    rotary_interleaved: int,
    local_window_size: int,
    scale: float | None,
    softcap: float,
    smooth_softmax: int,
) -> tuple[Tensor, Tensor, Tensor]:
    """Without a key, the query holds the heads of all three. A sink is one more score, for which there is no value."""
    refuse_inputs(k_scale=k_scale, v_scale=v_scale, q_norm_weight=q_norm_weight, k_norm_weight=k_norm_weight)
    if key is None or value is None:
        heads = split_heads(widen(query), num_heads + 2 * kv_num_heads)
        q, k, v = np.split(heads, [num_heads, num_heads + kv_num_heads], axis=1)
    else:
        q, k, v = map(split_heads, map(widen, (query, key, value)), (num_heads, kv_num_heads, kv_num_heads))
    queries, total = q.shape[2], total_sequence_length.item()
    if k.shape[2] != queries:
        raise NotImplementedError("it is not described where keys go that are not those of the queries")
    before, after = _lengths(seqlens_k, query_seqlens, queries)
    places = before[:, None] + np.arange(queries)

    if do_rotary and cos_cache is not None and sin_cache is not None:
        positions = np.minimum(places, after[:, None] - 1) if position_ids is None else position_ids
        if position_ids is not None and queries == total and query_seqlens is None:  # a first prompt
            positions = position_ids.ravel()[:1]
        settings = {"interleaved": rotary_interleaved, "num_heads": 0, "rotary_embedding_dim": 2 * cos_cache.shape[1]}
        q, k = (rotary(x, positions, cos_cache, sin_cache, **settings) for x in (q, k))
    keys, values = _appended(past_key, k, before, after, total), _appended(past_value, v, before, after, total)

    scores = attention_scores(q, keys[:, :, :total], scale or None)
    scores = softcap * np.tanh(scores / softcap) if softcap else scores
    scores = scores if attention_bias is None else scores + widen(attention_bias)
    last = np.minimum(places if causal else total, after[:, None] - 1)[:, None, :, None]
    age = last - np.arange(total)
    scores = np.where((age >= 0) & ((age < local_window_size) | (local_window_size < 0)), scores, -np.inf)
    sink = (0 if smooth_softmax == 1 else -np.inf) if head_sink is None else widen(head_sink)[:, None, None]
    with_sink = np.concatenate([scores, np.broadcast_to(sink, (*scores.shape[:3], 1))], axis=-1)
    y = weighted_values(softmax(with_sink, axis=-1)[..., :-1], values[:, :, :total])
    return pack_heads(y).astype(query.dtype), keys.astype(query.dtype), values.astype(query.dtype)


@ambiguity(
    "com.microsoft.GroupQueryAttention",
    reason="The local window is described both as the tokens to the left of a query and as all that it needs cached.",
)
def window_without_the_query(node: Node) -> Iterator[Reading]:
    if node["local_window_size"] >= 0:
        yield node.changed(local_window_size=node["local_window_size"] + 1)
