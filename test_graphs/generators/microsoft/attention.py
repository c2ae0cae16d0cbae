"""Attention with several heads, and rotary embeddings. Every query sees at least the first key."""

from typing import Any

import numpy as np

from workbench.kit import Pick, Sample, Tensor, float32, generator, int32

from ..parts import moderate, whole, width
from ..quantization import codes


def _sizes(pick: Pick) -> tuple[int, int, int, int]:
    """The batch, the number of queries, the number of heads and their size."""
    return pick.size(1, 3), pick.size(1, 70), pick.integer(1, 4), width(pick)


def _mask(pick: Pick, batch: int, queries: int, keys: int) -> Tensor | None:
    shape = pick.one_of(None, (batch,), (batch, keys), (batch, queries, keys))
    if shape is None or len(shape) == 1:
        return shape and int32(whole(pick, batch, low=1, high=keys))
    return int32(pick.as_type("bool")(*shape) | (np.arange(keys) == 0))


def _bias(pick: Pick, batch: int, heads: int, queries: int, keys: int) -> Tensor | None:
    return pick.maybe(moderate(pick, pick.one_of(batch, 1), pick.one_of(heads, 1), queries, keys), 0.3)


def _settings(pick: Pick, heads: int) -> dict[str, Any]:
    return {"num_heads": heads, "scale": pick.option("scale", None, 0.125)}


@generator("com.microsoft.Attention", "com.microsoft.QAttention")
def attention(pick: Pick) -> Sample:
    (batch, length, heads, size), depth, floats = _sizes(pick), width(pick), pick.as_type("float32")
    is_quantized, past = pick.has("weight_scale"), pick.one_of(0, 0, pick.size(1, 40))
    real, named = floats if is_quantized else pick, _settings(pick, heads)
    widths = [heads * size] * 3
    if not (past or is_quantized) and pick.chance(0.2):
        widths = named["qkv_hidden_sizes"] = [*widths[:2], heads * width(pick)]
    named["past"] = moderate(real, 2, batch, heads, past, size) if past else None
    named["unidirectional"], bias = pick.option("unidirectional", 1), moderate(real, sum(widths), limit=1)
    if is_quantized:
        x, weights = codes(pick, batch, length, depth), moderate(pick.as_type("int8"), depth, sum(widths), limit=63)
        lengths = pick.maybe(int32(whole(pick, batch, low=1, high=past + length)))
        inputs = [x, weights, bias, float32(1 / 128), float32(1 / 64 / depth), lengths, pick.maybe(codes(pick))]
    else:
        weights = pick.of(moderate(pick, depth, sum(widths)) / depth)
        inputs = [moderate(pick, batch, length, depth), weights, bias, _mask(pick, batch, length, past + length)]
        named["attention_bias"] = None if past else _bias(pick, batch, heads, length, length)
    return Sample("random", *inputs, **named).outputs(2 if past else 1)


@generator("com.microsoft.MultiHeadAttention")
def multi_head_attention(pick: Pick) -> Sample:
    batch, queries, heads, size = _sizes(pick)
    is_cross = pick.chance(0.3)
    keys, value_size = (pick.size(1, 70), pick.one_of(size, width(pick))) if is_cross else (queries, size)
    past = 0 if is_cross else pick.one_of(0, pick.size(1, 40))
    shapes = (queries, heads * size), (keys, heads * size), (keys, heads * value_size)
    inputs = [moderate(pick, batch, *shape) for shape in shapes]
    bias = pick.maybe(moderate(pick, sum(shape[1] for shape in shapes), limit=1))
    masks = _mask(pick, batch, queries, past + keys), _bias(pick, batch, heads, queries, past + keys)
    cache = [moderate(pick, batch, heads, past, size) for _ in range(2 if past else 0)]
    named = _settings(pick, heads) | {"unidirectional": None if is_cross else pick.option("unidirectional", 1)}
    return Sample("random", *inputs, bias, *masks, *cache, **named).outputs(3 if past else 1)


@generator("com.microsoft.GroupQueryAttention")
def group_query_attention(pick: Pick) -> Sample:
    """A first prompt may be padded, the next token has a past of any length, and a later prompt is one sequence."""
    batch, new, shared, _ = _sizes(pick)
    heads, size, past = shared * pick.integer(1, 3), 16 * pick.one_of(1, 2, 4, 3), pick.one_of(0, pick.size(1, 70))
    if past:
        batch, new = pick.one_of((batch, 1), (1, new))
    total = past + new
    lengths = np.append(total, whole(pick, batch - 1, low=pick.one_of(total, 1), high=total))
    widths = [heads * size, shared * size, shared * size]
    is_packed, room = pick.chance(0.3), pick.one_of(past, total + 3)
    qkv = [moderate(pick, batch, new, n, limit=1) for n in ([sum(widths)] if is_packed else widths)]
    cache = [moderate(pick, batch, shared, room, size, limit=1) if room else None for _ in range(2)]
    named = _settings(pick, heads) | {
        "kv_num_heads": shared,
        "local_window_size": pick.maybe(pick.integer(1, total), 0.15),
        "softcap": pick.maybe(1.5, 0.2),
        "smooth_softmax": pick.maybe(1, 0.15),
        "head_sink": pick.maybe(moderate(pick, heads), 0.15),
        "attention_bias": _bias(pick, batch, heads, new, total),
    }
    if pick.chance():
        columns = 8 * pick.one_of(size // 16, 1)
        named |= {name: moderate(pick, total + 3, columns, limit=1) for name in ("cos_cache", "sin_cache")}
        named |= {"do_rotary": 1, "rotary_interleaved": pick.option("rotary_interleaved", 0, 1)}
    inputs = [*qkv, None, None][:3]
    return Sample("random", *inputs, *cache, int32(lengths - 1), int32(total), **named).outputs(3)


@generator("com.microsoft.RotaryEmbedding")
def rotary_embedding(pick: Pick) -> Sample:
    batch, length, heads, pairs = _sizes(pick)
    x = pick(*pick.one_of((batch, length, heads * 2 * pairs), (batch, heads, length, 2 * pairs)))
    rotated = pick.maybe(pick.integer(1, pairs), 0.4)
    positions = pick.one_of(whole(pick, batch, length, low=0, high=length + 3), whole(pick, 1, low=0, high=4))
    caches = [moderate(pick, length + 4, rotated or pairs, limit=1) for _ in range(2)]
    part = {"num_heads": heads, "rotary_embedding_dim": 2 * rotated} if rotated else {}
    return Sample("random", x, positions, *caches, interleaved=pick.option("interleaved", 0, 1, 1), **part)
