"""The shapes that attention has while a model generates text, each with every attribute that changes which keys count.

Runtimes have a shortcut for a single query, and it is easy to leave an attribute out of it.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, deep_recipe, int32

#: The numbers of queries, of new keys and of past keys.
_STEPS = {
    "first-token": (1, 1, 0),
    "next-token": (1, 1, 3),
    "one-query-of-two-new-keys": (1, 2, 1),
    "one-query-without-past": (1, 4, 0),
    "two-queries-of-one-new-key": (2, 1, 2),
    "two-next-tokens": (2, 2, 3),
}
_SELF_STEPS = {name: (queries, past) for name, (queries, keys, past) in _STEPS.items() if queries == keys}


def _mask(rows: int, keys: int) -> Tensor:
    """It hides the second key alone, so that every query keeps the first."""
    return np.tile(np.arange(keys) != 1, (rows, 1))


@deep_recipe("Attention")
def attention(draw: Draw) -> Iterator[Sample]:
    for (step, (queries, keys, past)), is_causal in product(_STEPS.items(), (0, 1)):
        variants: dict[str, dict[str, Any]] = {
            "plain": {},
            "grouped-query": {},
            "packed-heads": {"q_num_heads": 2, "kv_num_heads": 2},
            "boolean-mask": {"attn_mask": _mask(queries, past + keys)},
            "softcap-and-float-mask": {"attn_mask": draw(queries, past + keys), "softcap": 1.5},
            "window": {"left_window_size": 1},
        }
        for variant, named in variants.items():
            q = draw(2, 4 if variant == "grouped-query" else 2, queries, 4)
            qkv = [q, draw(2, 2, keys, 4), draw(2, 2, keys, 4)]
            if variant == "packed-heads":
                qkv = [x.reshape(2, -1, 8) for x in qkv]
            cache = {name: draw(2, 2, past, 4) for name in ("past_key", "past_value") if past}
            sample = Sample(f"{step}{'-causal' * is_causal}-{variant}", *qkv, is_causal=is_causal, **named, **cache)
            yield sample.outputs(3 if past else 1).since(25 if variant == "window" else 1)


@deep_recipe("com.microsoft.Attention", "com.microsoft.MultiHeadAttention")
def multi_head_attention(draw: Draw) -> Iterator[Sample]:
    for (step, (queries, past)), is_causal in product(_SELF_STEPS.items(), (0, 1)):
        is_projected = draw.op == "com.microsoft.Attention"
        variants: dict[str, dict[str, Any]] = {
            "scale": {"scale": 0.25},
            "mask": {"mask_index" if is_projected else "key_padding_mask": int32(_mask(2, past + queries))},
            "attention-bias": {"attention_bias": draw(1, 2, queries, past + queries)},
        }
        if is_projected and past:  # onnxruntime, which defines the op, does not take the two together
            del variants["attention-bias"]
        for variant, named in variants.items():
            if is_projected:
                inputs = [draw(2, queries, 6), draw(6, 24, low=-0.5, high=0.5), draw(24)]
                cache = {"past": draw(2, 2, 2, past, 4)} if past else {}
            else:
                inputs = [draw(2, queries, 8) for _ in range(3)]
                cache = {name: draw(2, 2, past, 4) for name in ("past_key", "past_value") if past}
            name = f"{step}{'-causal' * is_causal}-{variant}"
            sample = Sample(name, *inputs, num_heads=2, unidirectional=is_causal, **named, **cache)
            yield sample.outputs(2 if is_projected else 3)


@deep_recipe("com.microsoft.GroupQueryAttention")
def group_query_attention(draw: Draw) -> Iterator[Sample]:
    for step, (queries, past) in _SELF_STEPS.items():
        variants: dict[str, dict[str, Any]] = {
            "local-window": {"local_window_size": 2},
            "scale-and-softcap": {"scale": 0.5, "softcap": 1.5},
            "attention-bias": {"attention_bias": draw(1, 4, queries, past + queries)},
            "smooth-softmax": {"smooth_softmax": 1},
            "head-sink": {"head_sink": draw(4)},
        }
        for variant, named in variants.items():
            qkv = [draw(1, queries, width) for width in (64, 32, 32)]
            cache = [draw(1, 2, past, 16) if past else None for _ in range(2)]
            counts = int32([past + queries - 1]), int32(past + queries)
            yield Sample(f"{step}-{variant}", *qkv, *cache, *counts, num_heads=4, kv_num_heads=2, **named).outputs(3)
