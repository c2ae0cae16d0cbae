"""onnxruntime's own attention ops against onnxruntime, with their options mixed. The recipes try one at a time."""

import numpy as np
import pytest

from tests.reference.mixtures import assert_gives, by_onnxruntime, mixtures
from tests.reference.nodes import accepts, node
from workbench.kit import float32, int32, int64

BATCH, HEADS, QUERIES, SIZE = 2, 3, 5, 4
WIDTH = HEADS * SIZE


def any_mask(mix, keys):
    """Every causal query keeps a key: the first, or after a past the second."""
    flags = mix.integers(0, 1, BATCH, QUERIES, keys, dtype=np.int32) | (np.arange(keys) == 0)
    starts = [int32([keys, keys - 1, 0, 1])] if keys > QUERIES else []
    return mix.pick(None, int32([2, keys - 1]), flags[:, 0], flags, *starts)


def any_options(mix):
    """With a causal mask, onnxruntime hides the later keys by the filter value too, which is not described."""
    causal = mix.pick({"unidirectional": 1}, {"mask_filter_value": -1.5}, {})
    return {"num_heads": HEADS, "scale": mix.pick(None, 0.0, 0.75), **causal}


def any_bias(mix, keys):
    return mix.maybe(mix.floats(mix.pick(1, BATCH), mix.pick(1, HEADS), QUERIES, keys))


def test_attention():
    for mix in mixtures(24):
        past = mix.maybe(mix.floats(2, BATCH, HEADS, 2, SIZE))
        keys, widths = (QUERIES, [WIDTH, WIDTH, mix.pick(6, 18)]) if past is None else (QUERIES + 2, None)
        total = sum(widths or [3 * WIDTH])
        inputs = mix.floats(BATCH, QUERIES, 7), mix.floats(7, total), mix.floats(total), any_mask(mix, keys), past
        bias = any_bias(mix, keys) if past is None else None  # onnxruntime does not take both
        options = any_options(mix) | {"qkv_hidden_sizes": widths, "outputs": 1 if past is None else 2}
        graph = node("com.microsoft.Attention", *inputs, bias, **options)
        assert_gives(graph, *by_onnxruntime(graph), atol=1e-4)


def test_quantized_attention():
    """The weights are small, since some processors add pairs of products in int16."""
    for mix in mixtures(12):
        past, columns = mix.maybe(mix.floats(2, BATCH, HEADS, 2, SIZE)), mix.pick((), (3 * WIDTH,))
        x, w = mix.integers(0, 20, BATCH, QUERIES, 7, dtype=np.uint8), mix.integers(-9, 9, 7, 3 * WIDTH, dtype=np.int8)
        scales = float32(0.05), float32(0.1 + mix.floats(*columns) / 20)
        zeros = mix.maybe(np.array(9, np.uint8)), mix.maybe(mix.integers(1, 4, *columns, dtype=np.int8))
        inputs = x, w, mix.floats(3 * WIDTH), *scales, any_mask(mix, QUERIES + 2 * (past is not None)), *zeros, past
        graph = node("com.microsoft.QAttention", *inputs, **any_options(mix), outputs=2)
        assert_gives(graph, *by_onnxruntime(graph), atol=1e-4)


def test_multi_head_attention():
    for mix in mixtures(24):
        past, v_size = mix.pick((0, 6), (2, SIZE))
        qkv = [mix.floats(BATCH, QUERIES, HEADS * size) for size in (SIZE, SIZE, v_size)]
        cache = [mix.floats(BATCH, HEADS, past, size) if past else None for size in (SIZE, v_size)]
        mask = any_mask(mix, QUERIES + past)
        mask = None if np.shape(mask) == (2 * BATCH,) else mask  # onnxruntime takes no starts here
        inputs = *qkv, mix.maybe(mix.floats(2 * WIDTH + HEADS * v_size)), mask, any_bias(mix, QUERIES + past), *cache
        graph = node("com.microsoft.MultiHeadAttention", *inputs, **any_options(mix), outputs=3)
        assert_gives(graph, *by_onnxruntime(graph), atol=1e-4)


def test_rotary_embedding():
    for mix in mixtures(12):
        x, width = mix.pick(mix.floats(BATCH, QUERIES, HEADS * 8), mix.floats(BATCH, HEADS, QUERIES, 8)), mix.pick(4, 8)
        positions = mix.pick(int64([2]), mix.integers(0, 8, BATCH, QUERIES))
        options = {"num_heads": HEADS, "rotary_embedding_dim": width, "interleaved": mix.pick(0, 1)}
        graph = node("com.microsoft.RotaryEmbedding", x, positions, *mix.floats(2, 9, width // 2), **options)
        assert_gives(graph, *by_onnxruntime(graph))


@pytest.mark.parametrize(
    ("new", "lengths", "room", "valid"),
    [
        pytest.param(5, [5, 3], 0, None, id="first-prompt"),
        pytest.param(3, [7], 4, None, id="second-prompt"),
        pytest.param(1, [4, 6], 5, None, id="next-token"),
        pytest.param(1, [6, 4], 9, None, id="room-to-spare"),
        pytest.param(3, [7, 2, 4], 9, [3, 2, 0], id="chunks"),
        pytest.param(3, [3, 2], 9, [2, 2], id="chunk-as-long-as-the-total"),
    ],
)
def test_group_query_attention(new, lengths, room, valid):
    """Six heads of 32 elements share two keys. The judge compares, since it knows which rows are padding."""
    batch, total = len(lengths), max(lengths)
    for mix in mixtures(10):
        qkv = [mix.floats(batch, new, 32 * heads) for heads in (6, 2, 2)]
        qkv = mix.pick(qkv, [np.concatenate(qkv, axis=2), None, None])
        past = mix.floats(2, batch, 2, room, 32) if room else [None, None]
        rotary = [*mix.floats(2, 16, mix.pick(8, 16)), mix.maybe(mix.integers(0, 9, batch, new))]
        more = mix.maybe(mix.floats(mix.pick(1, batch), mix.pick(1, 6), new, total)), mix.maybe(mix.floats(6))
        inputs = *qkv, *past, int32(lengths) - 1, int32(total), *rotary, *more, *[None] * 4, valid and int32(valid)
        options = {"do_rotary": mix.pick(0, 1, 1), "rotary_interleaved": mix.pick(0, 1), "scale": mix.pick(0.0, 0.75)}
        options |= {"softcap": mix.maybe(0.5), "smooth_softmax": mix.pick(None, 0, 1)}
        options |= mix.pick({}, {"local_window_size": 2}, {"causal": int(valid is not None)})
        graph = node("com.microsoft.GroupQueryAttention", *inputs, num_heads=6, kv_num_heads=2, outputs=3, **options)
        assert accepts(graph, *by_onnxruntime(graph)), graph.nodes[0]
