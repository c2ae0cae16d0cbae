import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from reference.attention import attention, attention_with_broadcast_mask, flex_attention, rotary_embedding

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


def test_a_one_column_mask_broadcasts_in_opset_23():
    assert_allclose(attention_with_broadcast_mask(Q, K, V, BIAS[..., :1], **PLAIN)[0], by_torch())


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


@pytest.mark.parametrize(("interleaved", "real", "imaginary"), [(0, [0, 1], [2, 3]), (1, [0, 2], [1, 3])])
def test_a_rotary_embedding_is_a_complex_rotation(interleaved, real, imaginary):
    turns, positions = np.exp(1j * np.outer(range(7), [1, 0.1])), np.array([[0, 1, 2, 3, 4], [6, 5, 5, 1, 0]])
    attributes = {"interleaved": interleaved, "num_heads": None, "rotary_embedding_dim": 4}
    y = rotary_embedding(Q, turns.real, turns.imag, positions, **attributes)
    rotated = (Q[..., real] + 1j * Q[..., imaginary]) * turns[positions][:, None]
    assert_allclose(y[..., real] + 1j * y[..., imaginary], rotated)
    assert_array_equal(y[..., 4:], Q[..., 4:])
