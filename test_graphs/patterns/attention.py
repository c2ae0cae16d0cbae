"""The parts of transformers and recurrent models."""

import numpy as np

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .parts import END, cast, either_order, linear, shape_from, size_of, sliced

HEADS = [0, 2, 1, 3]  # the permutation between (batch, position, head, size) and (batch, head, position, size)


def scores_of(g: Builder, query: Wire, key: Wire) -> Wire:
    return query @ g.Transpose(key, perm=[0, 1, 3, 2])


def attend(g: Builder, query: Wire, key: Wire, value: Wire) -> Wire:
    return g.Softmax(scores_of(g, query, key) * 0.5, axis=-1) @ value


def folded_and_transposed(g: Builder, keys: Wire) -> Wire:
    """torch's newer exporter folds the heads into the batch before it transposes the keys."""
    shape = g.Shape(keys)
    folded = g.Concat(int64([-1]), sliced(g, shape, -2, -1, 0), sliced(g, shape, -1, END, 0), axis=0)
    return g.Transpose(g.Reshape(keys, folded), perm=[0, 2, 1])


@pattern("attention", dtypes="float32 float16")
def attention(g: Builder) -> Wires:
    query, value = g.input(2, 2, 4, 4), g.input(2, 2, 4, g.pick(4, other_value_size=3))
    key = g.input(*g.pick((2, 2, 4, 4), one_key_head=(2, 1, 4, 4)))
    scores = g.pick(scores_of(g, query, key), key_untransposed=query @ key)
    scores = g.pick(
        scores / 2,
        unscaled=scores,
        other_scale=scores * 0.3,
        scale_per_head=scores * g.weight(2, 1, 1),
        operands_scaled=scores_of(g, query * 0.7, key * 0.7),
        soft_cap=g.Tanh(scores / 3) * 3,
    )
    return g.Softmax(scores, axis=g.pick(-1, over_queries=2)) @ value


@pattern("attention-mask")
def attention_mask(g: Builder) -> Wires:
    scores = scores_of(g, g.input(2, 2, 3, 4), g.input(2, 2, 3, 4))
    mask = g.input(*g.pick((2, 1, 1, 3), matrix=(3, 3), per_query=(3, 1), per_head=(2, 3, 3)))
    allowed = g.fed(np.tri(3, dtype=bool))
    masked = g.pick(
        either_order(g, "Add", scores * 0.5, mask),
        scaled_after=(scores + mask) * 0.5,
        chosen=g.Where(allowed, scores, -np.inf),
        small_fill=g.Where(allowed, scores, -1),
        inverted=g.Where(g.Not(allowed), -1e4, scores),
    )
    weights = g.Softmax(masked, axis=-1)
    return g.pick(weights, nan_guard=g.Where(g.IsNaN(weights), 0, weights)) @ g.input(2, 2, 3, 4)


@pattern("multi-head-attention")
def multi_head_attention(g: Builder) -> Wires:
    """BERT's block, with the norm before it and the residual after it that fusions anchor on."""
    x = g.LayerNormalization(g.input(2, 3, 4), g.weight(4), g.weight(4))

    def heads(source: Wire, perm: list[int]) -> Wire:
        return g.Transpose(g.Reshape(linear(g, source, 4), [0, 0, 2, 2]), perm=perm)

    memory = g.pick(x, cross=g.input(2, 3, 4))
    kept = g.fed(g.pick([[1, 1, 1], [1, 1, 0]], gap_in_mask=[[1, 0, 1], [0, 1, 1]]), "int64")
    mask = (1 - cast(g, g.Unsqueeze(g.Unsqueeze(kept, axes=[1]), axes=[2]))) * g.pick(-10000, small_fill=-1)
    scores = heads(x, HEADS) @ heads(memory, [0, 2, 3, 1]) / g.pick(2**0.5, other_scale=3) + mask
    y = g.Softmax(scores, axis=g.pick(3, over_queries=2)) @ heads(memory, HEADS)
    y = g.Reshape(g.Transpose(y, perm=g.pick(HEADS, heads_merged_otherwise=[0, 2, 3, 1])), [0, 0, 4])
    return g.LayerNormalization(linear(g, y, 4) + x, g.weight(4), g.weight(4))


@pattern("packed-qkv")
def packed_qkv(g: Builder) -> Wires:
    packed = linear(g, g.input(1, 3, 4), 12)
    stacked = g.Transpose(g.Reshape(packed, [1, 3, 3, 2, 2]), perm=[2, 0, 3, 1, 4])
    gathered = [g.Gather(stacked, int64(index)) for index in g.pick((0, 1, 2), key_first=(1, 2, 0))]
    pieces = g.several(3, "Split", packed, split=[4, 4, 4], axis=-1)
    split = [g.Transpose(g.Reshape(piece, [1, 3, 2, 2]), perm=HEADS) for piece in pieces]
    return attend(g, *g.pick(gathered, split=split))


@pattern("attention-cache", symbolic=True)
def attention_cache(g: Builder) -> Wires:
    new, past = g.pick(1, several_tokens=2), g.pick(3, first_step=0)

    def cached() -> Wire:
        parts = g.input(1, 2, past, 4, open_axes=3), g.input(1, 2, new, 4)
        whole = g.Concat(*g.pick(parts, new_first=parts[::-1]), axis=-2)
        return g.pick(whole, sliding_window=sliced(g, whole, -2, END, 2))

    key, value = cached(), cached()
    return [attend(g, g.input(1, 2, new, 4), key, value), key, value]


@pattern("cached-keys-transposed", opsets=(18,), symbolic=True)
def cached_keys_transposed(g: Builder) -> Wires:
    """The length of the keys is a sum of two open ones."""
    keys = g.input(2, 2, 3, 4, open_axes=3)
    keys = g.pick(g.Concat(keys, g.input(2, 2, 5, 4, open_axes=3), axis=-2), no_cache=keys)
    return folded_and_transposed(g, keys)


@pattern("grouped-query-attention")
def grouped_query_attention(g: Builder) -> Wires:
    axis = g.pick(2, heads_tiled=1)
    key, value = (
        g.Reshape(g.Expand(g.Unsqueeze(g.input(1, 2, 3, 2), axes=[axis]), [1, 2, 2, 3, 2]), [1, 4, 3, 2])
        for _ in range(2)
    )
    return attend(g, g.input(1, 4, 3, 2), key, value)


@pattern("attention-op-cache", opsets=(23,))
def attention_op_cache(g: Builder) -> Wires:
    """A cache and repeated heads outside an Attention node may be moved into it."""
    keys, values = (g.Concat(g.input(1, 2, 2, 4), g.input(1, 2, 2, 4), axis=-2) for _ in range(2))
    axis = g.pick(2, heads_tiled=1)
    wide = (g.Reshape(g.Expand(g.Unsqueeze(x, axes=[axis]), [1, 2, 2, 4, 4]), [1, 4, 4, 4]) for x in (keys, values))
    y = g.Attention(g.input(1, 4, 2, 4), *wide, is_causal=g.pick(None, causal=1), scale=g.pick(None, scale=0.3))
    return [y, keys, values]


@pattern("causal-mask", symbolic=True)
def causal_mask(g: Builder) -> Wires:
    scores = g.input(3, 3, open_axes=2)
    length = size_of(g, scores, 0)
    positions = g.Range(int64(0), length, int64(1))
    filled = g.ConstantOfShape(shape_from(g, length, length), value=g.draw.of([-np.inf]))
    visible = g.LessOrEqual(positions, g.Unsqueeze(positions, axes=[1]))
    stored = g.Slice(g.const(np.tri(5, dtype=bool)), [0, 0], shape_from(g, length, length))
    masked = g.pick(
        scores + g.Trilu(filled, int64(g.pick(1, one_ahead=2))),
        compared=g.Where(visible, scores, g.dtype.min),
        stored=g.Where(stored, scores, -1e4),
    )
    return g.Softmax(masked, axis=-1)


@pattern("rotary-halves", opsets=(17, 23), dtypes="float32 float16")
def rotary_halves(g: Builder) -> Wires:
    x, cut = g.input(1, 2, 3, 4), g.pick(2, uneven_halves=1)
    first, second = sliced(g, x, 0, cut, 3), sliced(g, x, cut, END, 3)
    halves = g.pick((-second, first), other_half_negated=(second, -first), not_rotated=(-first, second))
    angles = g.input(1, 3, 2)
    angles = g.Concat(angles, g.pick(angles, halves_differ=g.input(1, 3, 2)), axis=-1)
    cos, sin = (g.Unsqueeze(wave(angles), axes=[1]) for wave in g.pick((g.Cos, g.Sin), waves_swapped=(g.Sin, g.Cos)))
    y = x * cos + g.Concat(*halves, axis=-1) * sin
    return g.pick(y, partial=g.Concat(y, g.input(1, 2, 3, 2), axis=-1))


@pattern("rotary-pairs")
def rotary_pairs(g: Builder) -> Wires:
    x, cos, sin = g.input(1, 3, 2, 4), g.weight(3, 1, 2), g.weight(3, 1, 2)
    even, odd = (sliced(g, x, start, END, 3, 2) for start in g.pick((0, 1), pairs_swapped=(1, 0)))
    parts = even * cos - odd * sin, odd * cos + even * sin
    pairs = g.Concat(*(g.Unsqueeze(part, axes=[-1]) for part in parts), axis=-1)
    return g.pick(g.Reshape(pairs, [1, 3, 2, 4]), halves_out=g.Concat(*parts, axis=-1))


@pattern("rotary-tables")
def rotary_tables(g: Builder) -> Wires:
    positions = g.Unsqueeze(g.fed(g.pick([[0, 1, 2]], batches_differ=[[4, 5, 6], [0, 0, 1]]), "int64"), axes=[1])
    angles = g.Transpose(g.const([[[1.0], [0.1]]]) @ cast(g, positions), perm=[0, 2, 1])
    angles = g.Concat(angles, angles, axis=-1)
    return [g.pick(g.Cos(angles), scaled=g.Cos(angles) * 1.25), g.Sin(angles)]


@pattern("embedding-layernorm", opsets=(17,))
def embedding_layernorm(g: Builder) -> Wires:
    ids = g.fed(g.pick([[1, 4, 0], [2, 2, 3]], negative_ids=[[1, -1, 0], [-3, 2, 3]]), "int64")
    positions = g.const(g.pick([[0, 1, 2]], positions_offset=[[2, 3, 4]]), "int64")
    total = g.Gather(g.weight(5, 4), ids) + g.Gather(g.weight(5, 4), positions)
    segments = g.Gather(g.weight(2, 4), g.fed([[0, 0, 1], [0, 1, 1]], "int64"))
    return g.LayerNormalization(g.pick(total + segments, no_segments=total), g.weight(4), g.weight(4))


@pattern("gated-feed-forward")
def gated_feed_forward(g: Builder) -> Wires:
    x = g.input(2, 3, 4)
    gate, up = x @ g.weight(4, 6), g.pick(x, other_input=g.input(2, 3, 4)) @ g.weight(4, g.pick(6, broadcast=1))
    return x + gate * g.Sigmoid(g.pick(gate, crossed=up)) * up @ g.weight(6, 4)


@pattern("causal-conv-state")
def causal_conv_state(g: Builder) -> Wires:
    x = g.Concat(g.input(1, 4, 2), g.input(1, 4, 3), axis=2)
    y = g.Conv(x, g.weight(4, 1, g.pick(3, short_kernel=2)), g.weight(4), group=4)
    return [y * g.Sigmoid(y), sliced(g, x, g.pick(-2, oldest_kept=0), g.pick(END, oldest_kept=2), 2)]


@pattern("recurrent-layer")
def recurrent_layer(g: Builder) -> Wires:
    """What torch writes around a batch-first layer, with a first state made from the batch size."""
    x = g.Transpose(g.input(2, 3, 4), perm=[1, 0, 2])
    op, gates = g.pick(("LSTM", 4), gru=("GRU", 3))
    directions = g.pick(1, bidirectional=2)
    state = g.ConstantOfShape(shape_from(g, directions, size_of(g, x, 1), 2), value=g.draw.of([g.pick(0, warm=0.5)]))
    w, r = g.weight(directions, gates * 2, 4), g.weight(directions, gates * 2, 2)
    direction = g.pick(None, bidirectional="bidirectional")
    y, last = g.several(2, op, x, w, r, initial_h=state, hidden_size=2, direction=direction)
    y = g.Transpose(g.Reshape(g.Transpose(y, perm=HEADS), [0, 0, -1]), perm=[1, 0, 2])
    return g.pick(y, last_step=g.Gather(y, int64(-1), axis=1), last_state=g.Squeeze(last, axes=[0]))


@pattern("grouped-query-cache", opsets=(18,), symbolic=True)
def grouped_query_cache(g: Builder) -> Wires:
    """torch's newer exporter repeats the heads of a cache by shapes in which the length is a sum of two others."""
    past, new = g.input(1, 2, g.pick(3, first_step=0), 4, open_axes=3), g.input(1, 2, 5, 4, open_axes=3)
    length = g.Reshape(g.Squeeze(g.Shape(past, start=2, end=3)) + g.Squeeze(g.Shape(new, start=2, end=3)), [-1])
    batch, keys = g.Shape(new, start=0, end=1), g.Concat(past, new, axis=-2)
    wanted = g.Concat(batch, [2, 2], length, [4], axis=0)
    wide = g.Expand(g.Slice(g.Unsqueeze(keys, axes=[2]), [0], [END], [3], [1]), g.pick(wanted, absolute=g.Abs(wanted)))
    heads = g.Reshape(wide, g.Concat(batch, [4], length, [4], axis=0), allowzero=1)
    return [g.pick(g.Softmax(heads, axis=2), keys_transposed=folded_and_transposed(g, heads)), keys]


@pattern("relative-position-bias", symbolic=True)
def relative_position_bias(g: Builder) -> Wires:
    """T5 sorts the distances between positions into buckets, by arithmetic on ranges that follow from a shape."""
    scores = g.input(1, 2, 5, 5, open_axes=4)
    queries, keys = (g.Range(int64(0), size_of(g, scores, axis), int64(1)) for axis in (2, 3))
    offset = g.Unsqueeze(keys, axes=[0]) - g.Unsqueeze(queries, axes=[1])
    distance = g.pick(g.Abs(offset), decoder=-g.Min(offset, g.ConstantOfShape(g.Shape(offset), value=int64([0]))))
    far = cast(g, g.Log(cast(g, g.Max(distance, 1)) / 2) / 0.625, "int64") + 2
    far = g.Min(far, g.ConstantOfShape(g.Shape(far), value=int64([3])))
    buckets = cast(g, g.Greater(offset, 0), "int64") * 4 + g.Where(g.Less(distance, 2), distance, far)
    return scores + g.Unsqueeze(g.Transpose(g.Gather(g.weight(8, 2), buckets), perm=[2, 0, 1]), axes=[0])
