import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from reference.recurrent import gru, lstm, rnn

torch = pytest.importorskip("torch")

#: The kernel, the attributes that make it torch's, and where torch keeps each of the standard's gates.
LAYERS = {
    "RNN": (rnn, {}, [0]),
    "GRU": (gru, {"linear_before_reset": 1}, [1, 0, 2]),
    "LSTM": (lstm, {"input_forget": 0}, [0, 3, 1, 2]),
}


@pytest.mark.parametrize("layout", [0, 1])
@pytest.mark.parametrize("op", LAYERS)
def test_padded_bidirectional_layers_agree_with_torch(op, layout):
    kernel, attributes, gates = LAYERS[op]
    torch.manual_seed(0)
    layer = getattr(torch.nn, op)(4, 3, bidirectional=True).double().requires_grad_(False)
    x, lengths = torch.randn(5, 3, 4).double(), [2, 5, 1]
    initial = tuple(torch.randn(2 if op == "LSTM" else 1, 2, 3, 3).double())
    packed = torch.nn.utils.rnn.pack_padded_sequence(x, lengths, enforce_sorted=False)
    y, final = layer(packed, initial if op == "LSTM" else initial[0])
    y = torch.nn.utils.rnn.pad_packed_sequence(y)[0].unflatten(2, (2, 3))

    def parameter(name):
        passes = [getattr(layer, f"{name}_l0{suffix}").chunk(len(gates)) for suffix in ("", "_reverse")]
        return np.stack([np.concatenate([chunks[gate].numpy() for gate in gates]) for chunks in passes])

    def laid_out(tensor):
        return tensor.transpose(0, layout).numpy()

    bias = np.hstack([parameter("bias_ih"), parameter("bias_hh")])
    inputs = laid_out(x), parameter("weight_ih"), parameter("weight_hh"), bias, np.int32(lengths)
    outputs = kernel(*inputs, *map(laid_out, initial), direction="bidirectional", layout=layout, **attributes)
    expected = laid_out(y if layout else y.transpose(1, 2)), *map(laid_out, final if op == "LSTM" else [final])
    for actual, wanted in zip(outputs, expected, strict=True):
        assert_allclose(actual, wanted)


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(cut=st.integers(0, 4), seed=st.integers(0, 1000))
def test_an_lstm_resumes_from_its_final_states(cut, seed):
    state = np.random.RandomState(seed)
    x, w, r, p = (state.standard_normal(shape) for shape in [(4, 2, 3), (1, 8, 3), (1, 8, 2), (1, 6)])

    def run(x, h=None, c=None):
        return lstm(x, w, r, None, None, h, c, p, direction="forward", input_forget=0)[1:]

    assert_allclose(run(x[cut:], *run(x[:cut])), run(x))


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"direction": "bidirectional"}, "does not fit"),
        ({"direction": "forward", "hidden_size": 2}, "does not fit"),
        ({"direction": "forward", "activations": ["Gelu"]}, '"Gelu" is not an activation'),
    ],
)
def test_attributes_that_cannot_hold_are_refused(attributes, message):
    with pytest.raises(ValueError, match=message):
        rnn(*np.ones((3, 1, 1, 1)), **attributes)


def test_peepholes_lie_in_the_order_input_output_forget():
    """torch has no peepholes. With no weights, each gate is the sigmoid of its peephole times the cell."""
    zeros, one = np.zeros((1, 4, 1)), np.ones((1, 1, 1))
    bias = np.array([[0, 0, 0, 1.0, 0, 0, 0, 0]])
    peepholes = np.array([[2, -1, 0.5]])
    _, hidden, cell = lstm(one, zeros, zeros, bias, None, None, one, peepholes, direction="forward", input_forget=0)
    expected_cell = 1 / (1 + np.exp(-0.5)) + np.tanh(1) / (1 + np.exp(-2))
    assert_allclose(cell, expected_cell)
    assert_allclose(hidden, np.tanh(expected_cell) / (1 + np.exp(expected_cell)))


@pytest.mark.parametrize(("rows", "bias"), [(1, None), (3, np.ones((1, 2)))])
def test_weights_and_biases_do_not_broadcast(rows, bias):
    with pytest.raises(ValueError, match="a row for each row of R"):
        rnn(np.ones((1, 1, 1)), np.ones((1, rows, 1)), np.ones((1, 3, 3)), bias, direction="forward")
