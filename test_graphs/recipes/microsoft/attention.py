"""Attention with several heads, and rotary embeddings. There are two sequences and two heads."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, float32, int32, int64, recipe

_PADDED = int32([[1, 1, 1], [1, 1, 0]])
_PER_QUERY = int32([[[1, 0, 1], [0, 1, 1], [1, 1, 0]], [[1, 1, 1], [1, 0, 0], [0, 0, 1]]])


@recipe("com.microsoft.Attention")
def attention(draw: Draw) -> Iterator[Sample]:
    def make(name: str, width: int = 24, queries: int = 3, **named: Any) -> Sample:
        return Sample(name, draw(2, queries, 6), draw(6, width, low=-0.5, high=0.5), draw(width), num_heads=2, **named)

    yield make("bert", mask_index=_PADDED)
    yield make("no-mask")
    yield make("lengths", mask_index=int32([3, 2]))
    yield make("ends-and-starts", mask_index=int32([3, 2, 1, 0]))
    yield make("mask-per-query", mask_index=_PER_QUERY)
    yield make("mask-filter-value", mask_index=_PADDED, mask_filter_value=-1.5)
    yield make("causal", unidirectional=1).outputs(2)
    yield make("causal-after-past", past=draw(2, 2, 2, 4, 4), unidirectional=1).outputs(2)
    yield make("one-token", queries=1, past=draw(2, 2, 2, 2, 4), mask_index=int32([[0, 1, 1], [1, 1, 1]])).outputs(2)
    yield make("attention-bias", attention_bias=draw(1, 2, 3, 3), scale=0.25)
    yield make("mask-and-attention-bias", mask_index=_PADDED, attention_bias=draw(1, 2, 3, 3))
    yield make("narrower-values", width=20, qkv_hidden_sizes=[8, 8, 4])


@recipe("com.microsoft.QAttention")
def quantized_attention(draw: Draw) -> Iterator[Sample]:
    floats, signed = draw.as_type("float32"), draw.as_type("int8")
    operands = draw(2, 3, 6), signed(6, 24), floats(24), float32(0.125)
    yield Sample("bert", *operands, float32(0.1), _PADDED, draw.of(3), signed.of(0), num_heads=2)
    yield Sample(
        "per-column", *operands, floats(24, low=0.02, high=0.1), None, None, signed(24), num_heads=2, scale=0.25
    )
    yield Sample("mask-filter-value", *operands, float32(0.1), int32([3, 2]), num_heads=2, mask_filter_value=-1.5)
    past = floats(2, 2, 2, 4, 4)
    yield Sample("causal-after-past", *operands, float32(0.1), past=past, num_heads=2, unidirectional=1).outputs(2)


@recipe("com.microsoft.MultiHeadAttention")
def multi_head_attention(draw: Draw) -> Iterator[Sample]:
    q, k, v = draw(2, 3, 8), draw(2, 3, 8), draw(2, 3, 8)
    past = {"past_key": draw(2, 2, 4, 4), "past_value": draw(2, 2, 4, 4)}
    yield Sample("self", q, k, v, draw(24), _PADDED, num_heads=2)
    yield Sample("cross-narrower-values", q, draw(2, 5, 8), draw(2, 5, 6), draw(22), num_heads=2)
    yield Sample("cross-from-a-cache", q, draw(2, 2, 5, 4), draw(2, 2, 5, 4), num_heads=2)
    yield Sample("lengths", q, k, v, None, int32([3, 2]), num_heads=2)
    yield Sample("mask-per-query", q, k, v, None, _PER_QUERY, num_heads=2)
    yield Sample("mask-filter-value", q, k, v, None, _PADDED, num_heads=2, mask_filter_value=-1.5)
    yield Sample("attention-bias", q, k, v, attention_bias=draw(2, 1, 3, 3), num_heads=2, scale=0.25)
    yield Sample("mask-and-attention-bias", q, k, v, None, _PADDED, draw(2, 1, 3, 3), num_heads=2)
    yield Sample("causal", q, k, v, num_heads=2, unidirectional=1).outputs(3)
    yield Sample("causal-after-past", q, k, v, draw(24), num_heads=2, unidirectional=1, **past).outputs(3)
    yield Sample("one-token", q[:, :1], k[:, :1], v[:, :1], num_heads=2, **past).outputs(3)
    yield Sample("packed-qkv", draw(2, 3, 2, 3, 4), num_heads=2)
    yield Sample("packed-kv", q, draw(2, 5, 2, 2, 4), num_heads=2)


@recipe("com.microsoft.GroupQueryAttention")
def group_query_attention(draw: Draw) -> Iterator[Sample]:
    """Four heads of 16 elements share two keys."""

    def make(name: str, new: int, lengths: list[int], room: int = 0, is_packed: bool = False, **named: Any) -> Sample:
        """`lengths` count the new tokens too, and `room` is the length of the past."""
        batch = len(lengths)
        qkv = [draw(batch, new, 128), None, None] if is_packed else [draw(batch, new, n) for n in (64, 32, 32)]
        past = [draw(batch, 2, room, 16) if room else None for _ in range(2)]
        counts = int32(lengths) - 1, int32(max(lengths))
        return Sample(name, *qkv, *past, *counts, num_heads=4, kv_num_heads=2, **named).outputs(3)

    angles = np.outer(np.arange(12), 0.6 ** np.arange(8))
    rotary: dict[str, Any] = {
        "cos_cache": draw.of(np.cos(angles)),
        "sin_cache": draw.of(np.sin(angles)),
        "do_rotary": 1,
    }
    yield make("next-token", 1, [5], 4, **rotary)
    yield make("prompt", 3, [3, 3])
    yield make("prompt-rotary-packed", 3, [3, 3], is_packed=True, **rotary)
    yield make("prompt-padded", 4, [4, 2], **rotary)
    yield make("second-prompt", 3, [7], 4, rotary_interleaved=1, **rotary)
    yield make("uneven-sequences", 1, [3, 5], 4, **rotary)
    yield make("cache-with-room-to-spare", 1, [5, 4], 9)
    yield make("positions", 1, [5, 5], 4, position_ids=int64([[9], [2]]), **rotary)
    yield make("local-window", 5, [5], local_window_size=2)
    yield make("scale-and-softcap", 3, [3], scale=0.5, softcap=1.5)
    yield make("attention-bias", 2, [6], 4, attention_bias=draw(1, 4, 2, 6))
    yield make("smooth-softmax", 3, [3], smooth_softmax=1)
    yield make("head-sink", 3, [3], head_sink=draw(4))
    yield make("bidirectional", 3, [3], causal=0)
    yield make("padded-chunks", 3, [7, 4], 9, query_seqlens=int32([3, 2]), **rotary)


@recipe("com.microsoft.RotaryEmbedding")
def rotary_embedding(draw: Draw) -> Iterator[Sample]:
    positions, caches = int64([[0, 1, 2], [5, 3, 4]]), [draw(6, 4, low=-1, high=1) for _ in range(2)]
    yield Sample("heads-from-the-cache", draw(2, 3, 16), positions, *caches)
    yield Sample("interleaved", draw(2, 3, 16), positions, *caches, interleaved=1)
    yield Sample("rank-4", draw(2, 2, 3, 8), positions, *caches)
    yield Sample("offset", draw(2, 3, 16), int64([2]), *caches)
    narrow = draw(1, 2, 2), int64([2]), draw(6, 1), draw(6, 1)
    yield Sample("offset-one-head", *narrow, num_heads=1, rotary_embedding_dim=2)
    yield Sample("part-of-each-head", draw(2, 3, 24), positions, *caches, num_heads=2, rotary_embedding_dim=8)
