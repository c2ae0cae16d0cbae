"""Scaled dot-product attention, and the rotary embedding of its queries and keys."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, dtype_of, int64, recipe

BATCH, HEADS, QUERIES, KEYS, SIZE = 2, 2, 3, 5, 4
MASK = np.array([[1, 0, 1, 1, 0], [1, 1, 0, 0, 1], [0, 1, 1, 0, 1]], bool)


def _qkv(
    draw: Draw,
    q_heads: int = HEADS,
    kv_heads: int = HEADS,
    queries: int = QUERIES,
    keys: int = KEYS,
    v_size: int = SIZE,
) -> tuple[Tensor, Tensor, Tensor]:
    return draw(BATCH, q_heads, queries, SIZE), draw(BATCH, kv_heads, keys, SIZE), draw(BATCH, kv_heads, keys, v_size)


def _packed(draw: Draw, name: str, q_heads: int, v_size: int, **named: Any) -> Sample:
    q, k, v = (
        draw(BATCH, QUERIES, q_heads * SIZE),
        draw(BATCH, QUERIES, HEADS * SIZE),
        draw(BATCH, QUERIES, HEADS * v_size),
    )
    return Sample(name, q, k, v, q_num_heads=q_heads, kv_num_heads=HEADS, **named)


def _past(draw: Draw, length: int = 2) -> dict[str, Tensor]:
    return {"past_key": draw(BATCH, HEADS, length, SIZE), "past_value": draw(BATCH, HEADS, length, SIZE)}


@recipe("Attention", "FlexAttention")
def heads_and_scale(draw: Draw) -> Iterator[Sample]:
    yield Sample("multi-head", *_qkv(draw))
    yield Sample("grouped-query", *_qkv(draw, q_heads=4))
    yield Sample("multi-query", *_qkv(draw, kv_heads=1))
    yield Sample("value-size-differs", *_qkv(draw, v_size=2))
    yield Sample("scale", *_qkv(draw), scale=0.125)
    yield Sample("softmax-in-float64", *_qkv(draw), softmax_precision=dtype_of("float64"))
    yield Sample("empty", *_qkv(draw, queries=0))


@recipe("Attention")
def attention(draw: Draw) -> Iterator[Sample]:
    yield _packed(draw, "packed-heads", HEADS, SIZE)
    yield _packed(draw, "packed-grouped-query", 4, SIZE)
    yield _packed(draw, "packed-value-size-differs", HEADS, 2)
    yield Sample("softcap-before-mask", *_qkv(draw), MASK, softcap=1.5)
    for mode, stage in enumerate(["raw", "capped", "masked", "softmax"]):
        sample = Sample(f"qk-output-{stage}", *_qkv(draw), draw(QUERIES, KEYS), softcap=1.5, qk_matmul_output_mode=mode)
        yield sample.outputs(True, False, False, True)
    if draw.dtype.name == "float16":
        yield Sample("float32-values", *_qkv(draw)[:2], _qkv(draw.as_type("float32"))[2])
    yield from _masks(draw)
    yield from _caches(draw)
    yield from (sample.since(25) for sample in _windows(draw))


def _masks(draw: Draw) -> Iterator[Sample]:
    blind = MASK & np.array([[True], [False], [True]])
    yield Sample("boolean-mask", *_qkv(draw), MASK)
    yield Sample("float-mask", *_qkv(draw), draw(BATCH, HEADS, QUERIES, KEYS))
    yield Sample("mask-per-head", *_qkv(draw), draw(HEADS, QUERIES, KEYS))
    yield Sample("mask-broadcast-over-queries", *_qkv(draw), MASK[:BATCH, None, None])
    yield Sample("qk-output-of-boolean-mask", *_qkv(draw), MASK, qk_matmul_output_mode=2).outputs(
        True, False, False, True
    )
    yield Sample("fully-masked-row", *_qkv(draw), blind)
    shown = Sample("qk-output-of-fully-masked-row", *_qkv(draw), blind, qk_matmul_output_mode=3)
    yield shown.outputs(True, False, False, True)
    yield Sample("row-of-minus-infinity", *_qkv(draw), draw.of(np.where(blind, 0, -np.inf)))
    yield Sample("short-mask", *_qkv(draw), MASK[:, :3]).since(24)
    yield Sample("integer-mask", *_qkv(draw), int64(MASK))
    yield Sample("one-column-mask", *_qkv(draw), draw(QUERIES, 1))
    yield Sample("causal", *_qkv(draw, keys=QUERIES), is_causal=1)
    yield Sample("causal-more-keys", *_qkv(draw), is_causal=1)
    yield Sample("causal-and-mask", *_qkv(draw), MASK, is_causal=1)


def _caches(draw: Draw) -> Iterator[Sample]:
    yield Sample("past", *_qkv(draw, keys=QUERIES), **_past(draw)).outputs(3)
    yield Sample("past-and-mask", *_qkv(draw, keys=QUERIES), MASK, **_past(draw)).outputs(3)
    yield Sample("past-shifts-causal", *_qkv(draw, keys=QUERIES), is_causal=1, **_past(draw)).outputs(3)
    yield Sample("past-empty", *_qkv(draw), **_past(draw, 0)).outputs(3)
    yield _packed(draw, "past-packed-grouped-query", 4, SIZE, **_past(draw)).outputs(3)
    yield Sample("padded-keys", *_qkv(draw), nonpad_kv_seqlen=[2, 4])
    yield Sample("padded-keys-shift-causal", *_qkv(draw), nonpad_kv_seqlen=[4, 5], is_causal=1)
    yield Sample("padded-keys-fewer-than-queries", *_qkv(draw), nonpad_kv_seqlen=[1, 2], is_causal=1)


def _windows(draw: Draw) -> Iterator[Sample]:
    yield Sample("window-both-sides", *_qkv(draw, queries=KEYS), left_window_size=2, right_window_size=1)
    yield Sample("window-of-zero", *_qkv(draw), left_window_size=0)
    yield Sample("window-past", *_qkv(draw, keys=QUERIES), is_causal=1, left_window_size=1, **_past(draw)).outputs(3)
    yield Sample("window-padded-keys", *_qkv(draw), nonpad_kv_seqlen=[4, 5], left_window_size=1, right_window_size=1)


@recipe("FlexAttention")
def flex_attention(draw: Draw) -> Iterator[Sample]:
    precision = "double" if draw.dtype.name == "float64" else "float"

    def modifier(body: str) -> str:
        tensor = f"{precision}[b, h, l, s]"
        return f"modifier ({tensor} before) => ({tensor} after) {{ {body} }}"

    squared = modifier("after = Mul(before, before)")
    yield Sample("score-mod-after-scale", *_qkv(draw), score_mod=modifier("after = Tanh(before)")).every_dtype()
    yield Sample("prob-mod-not-renormalized", *_qkv(draw), prob_mod=squared)
    negated = modifier("after = Neg(before)")
    yield Sample("both-mods", *_qkv(draw), score_mod=negated, prob_mod=squared)
    yield Sample("both-mods-grouped-query", *_qkv(draw, q_heads=4), score_mod=negated, prob_mod=squared)
    mask = f"mask = Constant <value = {precision}[{KEYS}] {{0, -inf, 0, 0, -inf}}> ()"
    yield Sample("score-mod-masks", *_qkv(draw), score_mod=modifier(f"{mask} after = Add(before, mask)"))


@recipe("RotaryEmbedding")
def rotary_embedding(draw: Draw) -> Iterator[Sample]:
    def caches(*shape: int) -> tuple[Tensor, Tensor]:
        return draw(*shape, low=-1, high=1), draw(*shape, low=-1, high=1)

    positions = int64([[4, 0, 2], [1, 1, 5]])
    yield Sample("halves", draw(2, 2, 3, 8), *caches(6, 4), positions)
    yield Sample("interleaved", draw(2, 2, 3, 8), *caches(6, 4), positions, interleaved=1)
    yield Sample("partial", draw(2, 2, 3, 8), *caches(6, 2), positions, rotary_embedding_dim=4)
    yield Sample("packed-heads", draw(2, 3, 8), *caches(6, 2), positions, num_heads=2)
    yield Sample("no-position-ids", draw(2, 2, 3, 4), *caches(2, 3, 2))
    yield Sample("cache-shorter-than-sequence", draw(1, 2, 3, 4), *caches(2, 2), int64([[0, 1, 0]]))
    yield Sample("all-attributes", draw(2, 3, 12), *caches(2, 3, 2), num_heads=2, interleaved=1, rotary_embedding_dim=4)
    yield Sample("empty", draw(0, 2, 3, 4), *caches(6, 2), positions[:0])
