"""Scaled dot-product attention, and the rotary embedding of its queries and keys."""

import numpy as np

from workbench.kit import Pick, Sample, Tensor, generator

from .parts import keep_small, moderate, whole


def _mask(pick: Pick, shape: tuple[int, ...]) -> Tensor:
    """Boolean, or added to the scores. The first key is never masked, and from opset 24 the last may be left out."""
    keys = pick.integer(min(2, shape[-1]), shape[-1]) if pick.version >= 24 and pick.chance(0.15) else shape[-1]
    outer = tuple(1 if pick.chance(0.35) else size for size in shape[pick.integer(0, 2) : -1])
    visible = pick.as_type("bool")(*outer, keys) | (np.arange(keys) == 0)
    if pick.chance():
        return visible
    return np.where(visible, moderate(pick, *outer, keys), pick.of(pick.one_of(0, -1e4, -np.inf)))


@generator("Attention")
def attention(pick: Pick) -> Sample:
    shape = pick.shape(3, 4, low=1)
    is_packed, batch, queries = len(shape) == 3, shape[0], shape[-2]
    heads = pick.divisor(shape[2]) if is_packed else shape[1]
    size, shared = shape[-1] // heads if is_packed else shape[-1], pick.one_of(heads, pick.divisor(heads))
    keys, value_size = pick.one_of(queries, pick.size()), pick.one_of(size, size, pick.size())
    past = pick.size(0) if pick.chance(0.35) else None
    total = keys + (past or 0)
    keep_small(pick, batch, heads, queries, total)

    def new(size: int) -> Tensor:
        return moderate(pick, *((batch, keys, shared * size) if is_packed else (batch, shared, keys, size)))

    inputs = [
        moderate(pick, *shape),
        new(size),
        new(value_size),
        pick.maybe(_mask(pick, (batch, heads, queries, total))),
    ]
    if past is not None:
        inputs += [moderate(pick, batch, shared, past, each) for each in (size, value_size)]
    elif pick.has("nonpad_kv_seqlen") and pick.chance(0.3):
        longest = keys if inputs[3] is None else inputs[3].shape[-1]
        inputs += [None, None, whole(pick, batch, low=1, high=longest)]
    shows_scores = pick.chance(0.25)
    sample = Sample(
        "random",
        *inputs,
        q_num_heads=heads if is_packed else None,
        kv_num_heads=shared if is_packed else None,
        is_causal=pick.option("is_causal", 0, 1, 1),
        scale=pick.option("scale", None, 0.125, 0.3),
        softcap=pick.option("softcap", None, None, 0.0, 1.5, 30.0),
        softmax_precision=pick.option("softmax_precision", None, None, None, 1, 11),
        qk_matmul_output_mode=pick.option("qk_matmul_output_mode", 0, 1, 2, 3) if shows_scores else None,
        left_window_size=pick.option("left_window_size", None, -1, 0, 1, 3),
        right_window_size=pick.option("right_window_size", None, None, -1, 0, 2),
    )
    if shows_scores:
        return sample.outputs(True, past is not None, past is not None, True)
    return sample.outputs(1 if past is None else 3)


@generator("RotaryEmbedding")
def rotary_embedding(pick: Pick) -> Sample:
    shape = pick.shape(3, 4, low=1)
    shape = (*shape[:-1], shape[-1] + shape[-1] % 2)
    is_packed, batch, length = len(shape) == 3, shape[0], shape[-2]
    heads = pick.divisor(shape[2] // 2) if is_packed else shape[1]
    pairs = (shape[2] // heads if is_packed else shape[3]) // 2
    rotated = pick.maybe(pick.integer(1, pairs), 0.4)
    rows = length + pick.integer(0, 5)
    positions = pick.maybe(whole(pick, batch, length, low=0, high=rows - 1), 0.6)
    cache = (*((batch, length) if positions is None else (rows,)), rotated or pairs)
    return Sample(
        "random",
        pick(*shape),
        moderate(pick, *cache, limit=1),
        moderate(pick, *cache, limit=1),
        positions,
        interleaved=pick.option("interleaved", 0, 1, 1),
        num_heads=heads if is_packed or pick.chance(0.3) else None,
        rotary_embedding_dim=2 * rotated if rotated else pick.maybe(0, 0.2),
    )
