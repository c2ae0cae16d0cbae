import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from reference.attention import attention, flex_attention, rotary_embedding
from tests.reference.mixtures import assert_gives, mixtures
from tests.reference.nodes import node

torch = pytest.importorskip("torch")
sdpa = torch.nn.functional.scaled_dot_product_attention

STATE = np.random.RandomState(0)
Q, K, V = (STATE.standard_normal(shape) for shape in [(2, 4, 5, 6), (2, 2, 5, 6), (2, 2, 5, 3)])
BIAS = STATE.standard_normal((4, 5, 5))
PLAIN = {"is_causal": 0, "qk_matmul_output_mode": 0, "softcap": 0.0}
BAND = np.tri(5, k=1, dtype=bool) & ~np.tri(5, k=-3, dtype=bool)


def by_torch(mask=None, **options):
    mask = None if mask is None else torch.tensor(mask)
    return sdpa(*map(torch.tensor, (Q, K, V)), mask, enable_gqa=True, **options).numpy()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"scale": 0.1}, {"scale": 0.1}),
        ({"is_causal": 1}, {"is_causal": True}),
        ({"attn_mask": BIAS}, {"mask": BIAS}),
        ({"attn_mask": BAND[:, :2]}, {"mask": BAND & (np.arange(5) < 2)}),
        ({"left_window_size": 2, "right_window_size": 1}, {"mask": BAND}),
        ({"nonpad_kv_seqlen": np.array([3, 3]), "is_causal": 1}, {"mask": np.tri(5, k=-2, dtype=bool)}),
    ],
)
def test_attention_agrees_with_torch(ours, theirs):
    with np.errstate(invalid="ignore"):  # the softmax of a fully masked row
        assert_allclose(attention(Q, K, V, **PLAIN | ours)[0], by_torch(**theirs))


def key_by_key(q, k, v, bias, is_seen, scale, softcap):
    """The output, and the scores at each of their four stages."""
    y, stages = np.zeros((*q.shape[:3], v.shape[3])), np.zeros((4, *bias.shape))
    for row in np.ndindex(q.shape[:3]):
        batch, head, query = row
        shared = batch, head * k.shape[1] // q.shape[1]
        raw = k[shared] @ q[row] * (1 / math.sqrt(q.shape[3]) if scale is None else scale)
        capped = softcap * np.tanh(raw / softcap) if softcap else raw
        biased = np.where([is_seen(batch, query, key) for key in range(len(raw))], capped + bias[row], -np.inf)
        weights = np.exp(biased) / (np.exp(biased).sum() or 1)
        y[row], stages[:, *row] = weights @ v[shared], (raw, capped, biased, weights)
    return y, stages


def packed(x):
    return np.concatenate(list(x.swapaxes(0, 1)), axis=-1)


def attention_and_its_outputs(mix, opset):
    """No two sizes are alike, so that none can stand in for another."""
    heads, past, queries = mix.pick(1, 2), mix.pick(0, 2), mix.pick(1, 3, 8)
    keys = past + mix.pick(1, 5)
    q, k, v = mix.floats(2, 4, queries, 6), mix.floats(2, heads, keys, 6), mix.floats(2, heads, keys, 7)
    unpadded = mix.maybe(mix.integers(1, keys, 2)) if opset > 23 and not past else None
    left, right = (mix.pick(-1, 0, 2), mix.pick(-1, 0, 1)) if opset > 24 else (-1, -1)
    options = {"scale": mix.pick(None, 0.0, 0.75), "softcap": mix.pick(0.0, 0.5)}
    is_causal, stage = mix.pick(0, 1), mix.pick(0, 1, 2, 3)

    columns = mix.pick(keys, 1 if opset == 23 else max(keys - 1, 1))
    values = mix.floats(*mix.pick((queries,), (4, 1), (2, 1, queries)), columns)
    mask, added = mix.pick((values, values), (values > -0.5, np.where(values > -0.5, 0, -np.inf)), (None, 0))
    bias = np.full((2, 4, queries, keys), -np.inf)
    bias[..., : keys if mask is None or opset == 23 else columns] = added

    def is_seen(batch, query, key):
        end, place = (keys, past + query) if unpadded is None else (unpadded[batch], unpadded[batch] - queries + query)
        is_outside = (left >= 0 and key < place - left) or (right >= 0 and key > place + right)
        return key < end and not is_outside and not (is_causal and key > place)

    y, stages = key_by_key(q, k, v, bias, is_seen, **options)
    new, cache = [q, k[:, :, past:], v[:, :, past:]], [x[:, :, :past] if past else None for x in (k, v)]
    if mix.pick(False, True):
        new, y, options = map(packed, new), packed(y), options | {"q_num_heads": 4, "kv_num_heads": heads}
    if opset > 24:
        options |= {"left_window_size": left, "right_window_size": right}
    inputs = *new, mask, *cache, *([] if unpadded is None else [unpadded])
    graph = node(f"Attention-{opset}", *inputs, outputs=4, is_causal=is_causal, qk_matmul_output_mode=stage, **options)
    return graph, y, k, v, stages[stage]


@pytest.mark.parametrize("opset", [23, 24, 25])
def test_masks_caches_and_windows_combine_as_the_text_says(opset):
    for mix in mixtures(40):
        assert_gives(*attention_and_its_outputs(mix, opset))


@pytest.mark.parametrize("cut", [0, 2, 4])
def test_decoding_from_a_cache_continues_the_causal_result(cut):
    new, past = [x[:, :, cut:] for x in (Q, K, V)], [x[:, :, :cut] for x in (K, V)]
    y, keys, values, _ = attention(*new, None, *past, **PLAIN | {"is_causal": 1})
    assert_allclose(y, by_torch(is_causal=True)[:, :, cut:])
    assert_array_equal(keys, K)
    assert_array_equal(values, V)


def test_flex_attention_modifies_scores_and_then_probabilities():
    modifiers = {"score_mod": lambda scores: (scores + BIAS,), "prob_mod": lambda weights: (2 * weights,)}
    assert_allclose(flex_attention(Q, K, V, scale=None, softmax_precision=None, **modifiers), 2 * by_torch(BIAS))


@pytest.mark.parametrize(
    ("dtype", "asked", "expected"),
    [("float16", None, "float32"), ("float64", None, "float64"), ("float32", 11, "float64"), ("float64", 1, "float32")],
)
def test_the_modifiers_of_flex_attention_work_in_the_softmax_precision(dtype, asked, expected):
    seen = []

    def noting(x):
        seen.append(x.dtype)
        return (x,)

    inputs = (x.astype(dtype) for x in (Q, K, V))
    y = flex_attention(*inputs, scale=None, softmax_precision=asked, score_mod=noting, prob_mod=noting)
    assert (seen, y.dtype) == ([expected] * 2, dtype)


@pytest.mark.parametrize(("interleaved", "real", "imaginary"), [(0, [0, 1], [2, 3]), (1, [0, 2], [1, 3])])
def test_a_rotary_embedding_is_a_complex_rotation(interleaved, real, imaginary):
    turns, positions = np.exp(1j * np.outer(range(7), [1, 0.1])), np.array([[0, 1, 2, 3, 4], [6, 5, 5, 1, 0]])
    attributes = {"interleaved": interleaved, "num_heads": None, "rotary_embedding_dim": 4}
    y = rotary_embedding(Q, turns.real, turns.imag, positions, **attributes)
    rotated = (Q[..., real] + 1j * Q[..., imaginary]) * turns[positions][:, None]
    assert_allclose(y[..., real] + 1j * y[..., imaginary], rotated)
    assert_array_equal(y[..., 4:], Q[..., 4:])
