import numpy as np
import pytest
from numpy.testing import assert_allclose
from onnx.reference import ReferenceEvaluator

from reference.linear_attention import causal_conv_with_state, linear_attention
from tests.reference.mixtures import assert_gives, mixtures
from tests.reference.nodes import node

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


def test_heads_rules_and_states_combine_as_in_onnx_reference():
    for mix in mixtures(16):
        q_heads, kv_heads, v_heads = mix.pick((4, 2, 0), (2, 2, 6), (3, 1, 0))
        heads, rule = v_heads or kv_heads, mix.pick("linear", "gated", "delta", "gated_delta")
        inputs = [mix.floats(2, 3, width) for width in (q_heads * 4, kv_heads * 4, heads * 5)]
        inputs.append(mix.maybe(mix.floats(2, heads, 4, 5)))
        inputs.append(mix.floats(2, 3, heads * mix.pick(1, 4)) if "gated" in rule else None)
        inputs.append(mix.floats(2, 3, mix.pick(1, heads)) if "delta" in rule else None)
        counts = {"q_num_heads": q_heads, "kv_num_heads": kv_heads, "v_num_heads": v_heads}
        graph = node("LinearAttention", *inputs, **counts, update_rule=rule, scale=mix.maybe(-2.0), outputs=3)
        assert_gives(graph, *ReferenceEvaluator(graph.model()).run(None, graph.values))


def test_both_state_outputs_keep_the_dtype_of_the_past_state():
    inputs = *(x.astype(np.float16) for x in (Q, K, V)), np.zeros((2, 1, 4, 4), np.float32), None, None
    outputs = linear_attention(*inputs, update_rule="linear", **ONE_HEAD)
    assert [y.dtype for y in outputs] == [np.float16, np.float32, np.float32]


@pytest.mark.parametrize(
    ("rule", "decay", "beta"), [("delta", None, None), ("gated", None, None), ("linear", Q, None), ("gated", Q, Q)]
)
def test_a_rule_is_refused_with_other_inputs_than_its_own(rule, decay, beta):
    with pytest.raises(ValueError, match="does not fit"):
        linear_attention(Q, K, V, None, decay, beta, update_rule=rule, **ONE_HEAD)


@pytest.mark.parametrize("cut", [0, 1, 5, 7])
def test_a_causal_convolution_in_two_chunks_agrees_with_torch(cut):
    x, weight, bias = (STATE.standard_normal(shape) for shape in [(2, 3, 7), (3, 1, 3), (3,)])
    first, state = causal_conv_with_state(x[..., :cut], weight, bias, None, activation="silu", dilation=2)
    second, _ = causal_conv_with_state(x[..., cut:], weight, bias, state, activation="silu", dilation=2)
    z = torch.conv1d(*map(torch.tensor, (x, weight, bias)), padding=4, dilation=2, groups=3)[..., :7]
    assert_allclose(np.concatenate([first, second], axis=2), torch.nn.functional.silu(z).numpy())
