import numpy as np
import pytest
from numpy.testing import assert_allclose

from reference.linear_attention import causal_conv_with_state, linear_attention

torch = pytest.importorskip("torch")

STATE = np.random.RandomState(0)
Q, K, V = STATE.standard_normal((3, 2, 5, 4))
ONE_HEAD = {"q_num_heads": 1, "kv_num_heads": 1, "scale": 1.0, "chunk_size": 64, "output_count": 3}


def test_the_gated_rule_is_causal_attention_without_softmax():
    decay = STATE.uniform(-1, 0, (2, 5, 1))
    total = decay.cumsum(axis=1)
    weights = np.tril(Q @ K.swapaxes(1, 2) * np.exp(total - total.swapaxes(1, 2)))
    assert_allclose(linear_attention(Q, K, V, None, decay, None, update_rule="gated", **ONE_HEAD)[0], weights @ V)


def test_a_full_delta_update_makes_a_unit_key_recall_its_value():
    keys, ones = K / np.linalg.norm(K, axis=2, keepdims=True), np.ones((2, 5, 1))
    y, state, states = linear_attention(keys, keys, V, None, -ones, ones, update_rule="gated_delta", **ONE_HEAD)
    assert_allclose(y, V)
    assert_allclose(states[:, -1], state)


def test_a_rule_without_its_inputs_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        linear_attention(Q, K, V, None, None, None, update_rule="delta", **ONE_HEAD)


@pytest.mark.parametrize("cut", [0, 1, 5, 7])
def test_a_causal_convolution_in_two_chunks_agrees_with_torch(cut):
    x, weight, bias = (STATE.standard_normal(shape) for shape in [(2, 3, 7), (3, 1, 3), (3,)])
    first, state = causal_conv_with_state(x[..., :cut], weight, bias, None, activation="silu", dilation=2)
    second, _ = causal_conv_with_state(x[..., cut:], weight, bias, state, activation="silu", dilation=2)
    z = torch.conv1d(*map(torch.tensor, (x, weight, bias)), padding=4, dilation=2, groups=3)[..., :7]
    assert_allclose(np.concatenate([first, second], axis=2), torch.nn.functional.silu(z).numpy())
