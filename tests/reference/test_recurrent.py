from itertools import chain

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from reference.recurrent import gru, lstm, rnn
from tests.reference.nodes import node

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


#: Activations with their alphas and betas. No two are alike, and some take only one parameter or none.
ACTIVATIONS = [
    ("HardSigmoid", [0.25], [0.375], lambda x: np.clip(0.25 * x + 0.375, 0, 1)),
    ("Softsign", [], [], lambda x: x / (1 + abs(x))),
    ("ScaledTanh", [1.5], [0.5], lambda x: 1.5 * np.tanh(0.5 * x)),
    ("LeakyRelu", [0.125], [], lambda x: np.where(x < 0, 0.125 * x, x)),
    ("Affine", [0.75], [-0.25], lambda x: 0.75 * x - 0.25),
    ("Elu", [2.0], [], lambda x: np.where(x < 0, 2 * np.expm1(x), x)),
]


def rnn_step(xw, r, rb, hidden, activations):
    [f] = activations
    return [f(xw[0] + r[0] @ hidden + rb[0])]


def gru_step(xw, r, rb, hidden, activations):
    f, g = activations
    z, reset = f(xw[:2] + r[:2] @ hidden + rb[:2])
    return [(1 - z) * g(xw[2] + r[2] @ (reset * hidden) + rb[2]) + z * hidden]


def lstm_step(xw, r, rb, hidden, cell, activations, p):
    (f, g, h), (i, o, forget, c) = activations, xw + r @ hidden + rb
    cell = f(forget + p[2] * cell) * cell + f(i + p[0] * cell) * g(c)
    return [f(o + p[1] * cell) * h(cell), cell]


@pytest.mark.parametrize("clip", [None, 1.25])
@pytest.mark.parametrize("direction", ["reverse", "bidirectional"])
@pytest.mark.parametrize(
    ("op", "step", "gates", "count"), [("RNN", rnn_step, 1, 1), ("GRU", gru_step, 3, 2), ("LSTM", lstm_step, 4, 3)]
)
def test_what_torch_lacks_follows_the_standards_equations(op, step, gates, count, direction, clip):
    """Each direction has its own activations and peepholes, and each sequence runs alone."""
    passes, lengths, is_lstm = 1 + (direction == "bidirectional"), [2, 4, 1], op == "LSTM"
    normal = np.random.RandomState(0).standard_normal
    x, initial, p = normal((4, 3, 5)), normal((1 + is_lstm, passes, 3, 2)), normal((passes, 3, 2))
    w, r, b = normal((passes, gates, 2, 5)), normal((passes, gates, 2, 2)), normal((passes, 2, gates, 2))
    names, alphas, betas, functions = zip(*ACTIVATIONS[: passes * count], strict=True)
    bounded = [lambda x, f=f: f(np.clip(x, -clip, clip) if clip else x) for f in functions]

    y, final = np.zeros((4, passes, 3, 2)), initial.copy()
    for d, n in np.ndindex(passes, 3):
        own = [bounded[d * count :][:count], p[d]][: 1 + is_lstm]
        for t in range(lengths[n])[:: -1 if d == passes - 1 else 1]:
            final[:, d, n] = step(w[d] @ x[t, n] + b[d, 0], r[d], b[d, 1], *final[:, d, n], *own)
            y[t, d, n] = final[0, d, n]

    inputs = x, w.reshape(passes, -1, 5), r.reshape(passes, -1, 2), b.reshape(passes, -1), np.int32(lengths), *initial
    attributes = {"activations": names, "activation_alpha": [*chain(*alphas)], "activation_beta": [*chain(*betas)]}
    attributes |= {"direction": direction, "clip": clip, "outputs": 2 + is_lstm}
    outputs = node(op, *inputs, *[p.reshape(passes, -1)] * is_lstm, **attributes).run()
    for actual, wanted in zip(outputs, [y, *final], strict=True):
        assert_allclose(actual, wanted, strict=True)


@pytest.mark.parametrize("left_out", range(4), ids=["B", "initial_h", "initial_c", "P"])
def test_an_input_that_an_lstm_lacks_counts_as_zeros_whatever_else_is_given(left_out):
    shapes = [(2, 3, 1), (1, 8, 1), (1, 8, 2), (1, 16), (1, 3, 2), (1, 3, 2), (1, 6)]
    x, w, r, *optional = map(np.random.RandomState(0).standard_normal, shapes)

    def run(instead):
        b, *rest = (instead if place == left_out else each for place, each in enumerate(optional))
        return lstm(x, w, r, b, None, *rest, direction="forward", input_forget=0)[0]

    assert_allclose(run(None), run(0 * optional[left_out]))
