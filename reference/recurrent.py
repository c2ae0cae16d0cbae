"""RNN, GRU and LSTM: three cells in one loop.

The equations before opset 7 leave out the transposition of R; that is read as a misprint.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np

from workbench.kit import Sketch, Tensor, kernel, widened

from .activations import elu, hard_sigmoid, leaky_relu, relu, sigmoid, softplus, softsign

Activation = Callable[[Tensor], Tensor]
States = tuple[Tensor, ...]  # the hidden state, then LSTM's cell state

#: Each function, with the defaults of the parameters that it takes.
ACTIVATIONS: dict[str, tuple[Callable[..., Tensor], dict[str, float]]] = {
    "relu": (relu, {}),
    "tanh": (np.tanh, {}),
    "sigmoid": (sigmoid, {}),
    "affine": (lambda x, alpha, beta: alpha * x + beta, {"alpha": 1, "beta": 0}),
    "leakyrelu": (leaky_relu, {"alpha": 0.01}),
    "thresholdedrelu": (lambda x, alpha: np.where(x >= alpha, x, 0), {"alpha": 1}),
    "scaledtanh": (lambda x, alpha, beta: alpha * np.tanh(beta * x), {"alpha": 1, "beta": 1}),
    "hardsigmoid": (hard_sigmoid, {"alpha": 0.2, "beta": 0.5}),
    "elu": (elu, {"alpha": 1}),
    "softsign": (softsign, {}),
    "softplus": (softplus, {}),
}

#: Whether each pass runs backward. "foward" is the default in the schema of GRU-1.
PASSES = {"forward": [False], "foward": [False], "reverse": [True], "bidirectional": [False, True]}


@dataclass(frozen=True)
class _Pass:
    """What a cell needs of one direction."""

    index: int
    r: Tensor
    r_bias: Tensor
    activations: Sequence[Activation]
    unclipped: Sequence[Activation]

    def recurrence(self, h: Tensor, gates: slice = np.s_[:]) -> Tensor:
        return h @ self.r[gates].T + self.r_bias[gates]


def _activations(
    names: Sequence[str], alphas: Sequence[float] | None, betas: Sequence[float] | None
) -> Iterator[Activation]:
    """Only a function that takes an alpha or a beta consumes one."""
    given = {"alpha": iter(alphas or ()), "beta": iter(betas or ())}
    for name in names:
        if name.lower() not in ACTIVATIONS:
            raise ValueError(f'"{name}" is not an activation of recurrent layers')
        function, defaults = ACTIVATIONS[name.lower()]
        yield partial(function, **{key: next(given[key], default) for key, default in defaults.items()})


def _clipped(activation: Activation, limit: float, x: Tensor) -> Tensor:
    return activation(np.clip(x, -limit, limit))


def _unroll(
    cell: Callable[..., States],
    default_activations: Sequence[str],
    x: Tensor,
    w: Tensor,
    r: Tensor,
    b: Tensor | None,
    sequence_lens: Tensor | None,
    *initial: Tensor | None,
    direction: str,
    hidden_size: int | None = None,
    activations: Sequence[str] | None = None,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    clip: float | None = None,
    layout: int = 0,
    output_sequence: int = 0,
) -> tuple[Tensor, ...]:
    """Y and the final states. Past the end of a sequence, its states stand still and its Y is zero.

    `cell(layer, xw, *states)` makes one step, where `xw` is the input's share of the gates, bias included.
    `output_sequence` only says whether a node may leave Y out.
    """
    if len(PASSES.get(direction, ())) != len(r) or hidden_size not in (None, r.shape[2]):
        raise ValueError(f'R of shape {r.shape} does not fit direction "{direction}" and hidden_size {hidden_size}')
    if w.shape[:2] != r.shape[:2] or (b is not None and b.shape != (len(r), 2 * r.shape[1])):
        raise ValueError(f"W or B does not have a row for each row of R, whose shape is {r.shape}")

    def relaid(each: Tensor) -> Tensor:
        return each.swapaxes(0, 1) if layout else each

    x = relaid(x)
    (steps, batch, _), (passes, gates, hidden) = x.shape, r.shape
    lengths = steps if sequence_lens is None else sequence_lens[:, None]
    w_bias, r_bias = np.split(np.zeros((passes, 2 * gates)) if b is None else b, 2, axis=1)
    functions = list(_activations(activations or [*default_activations] * passes, activation_alpha, activation_beta))
    count = len(default_activations)

    y = np.zeros((steps, passes, batch, hidden))
    states = [np.zeros(y.shape[1:]) if state is None else relaid(state).copy() for state in initial]
    for index, is_backward in enumerate(PASSES[direction]):
        own = functions[index * count : (index + 1) * count]
        clipped = own if clip is None else [partial(_clipped, function, clip) for function in own]
        layer = _Pass(index, r[index], r_bias[index], clipped, own)
        xw = np.tensordot(x, w[index].T, 1) + w_bias[index]
        current = [state[index] for state in states]
        for t in reversed(range(steps)) if is_backward else range(steps):
            for state, updated in zip(current, cell(layer, xw[t], *current), strict=True):
                np.copyto(state, updated, where=t < lengths)
            np.copyto(y[t, index], current[0], where=t < lengths)
    return np.moveaxis(y, 2, 0) if layout else y, *map(relaid, states)


def _whole_sequences(node: Sketch, count: int) -> list[int]:
    return [node.length(node["layout"] or 0) or 1] * count


@kernel(
    "RNN",
    since=1,
    typical={"sequence_lens": _whole_sequences},
    exported=("direction=bidirectional", "direction=reverse"),
)
@widened
def rnn(
    x: Tensor,
    w: Tensor,
    r: Tensor,
    b: Tensor | None = None,
    sequence_lens: Tensor | None = None,
    initial_h: Tensor | None = None,
    **attributes: Any,
) -> tuple[Tensor, ...]:
    def cell(layer: _Pass, xw: Tensor, h: Tensor) -> States:
        [f] = layer.activations
        return (f(xw + layer.recurrence(h)),)

    return _unroll(cell, ["Tanh"], x, w, r, b, sequence_lens, initial_h, **attributes)


@kernel(
    "GRU",
    since=1,
    typical={"sequence_lens": _whole_sequences},
    exported=("direction=bidirectional", "direction=reverse"),
)
@widened
def gru(
    x: Tensor,
    w: Tensor,
    r: Tensor,
    b: Tensor | None = None,
    sequence_lens: Tensor | None = None,
    initial_h: Tensor | None = None,
    *,
    linear_before_reset: int = 0,
    **attributes: Any,
) -> tuple[Tensor, ...]:
    """The gates lie in the order update, reset, hidden."""
    gates, hidden = np.s_[: 2 * r.shape[2], 2 * r.shape[2] :]

    def cell(layer: _Pass, xw: Tensor, h: Tensor) -> States:
        f, g = layer.activations
        update, reset = np.split(f(xw[:, gates] + layer.recurrence(h, gates)), 2, axis=1)
        recalled = reset * layer.recurrence(h, hidden) if linear_before_reset else layer.recurrence(reset * h, hidden)
        return ((1 - update) * g(xw[:, hidden] + recalled) + update * h,)

    return _unroll(cell, ["Sigmoid", "Tanh"], x, w, r, b, sequence_lens, initial_h, **attributes)


@kernel(
    "LSTM",
    since=1,
    typical={"sequence_lens": _whole_sequences},
    exported=("direction=bidirectional", "direction=reverse"),
)
@widened
def lstm(
    x: Tensor,
    w: Tensor,
    r: Tensor,
    b: Tensor | None = None,
    sequence_lens: Tensor | None = None,
    initial_h: Tensor | None = None,
    initial_c: Tensor | None = None,
    p: Tensor | None = None,
    *,
    input_forget: int,
    forget_gate_leads: bool = False,
    clips_cell: Literal["when read", "when stored", "never"] = "when read",
    **attributes: Any,
) -> tuple[Tensor, ...]:
    """The gates lie in the order input, output, forget, cell. Coupled, the forget gate is one minus the input gate.

    `forget_gate_leads` and `clips_cell` are no attributes, but choose among the readings of the standard.
    """
    peepholes = np.zeros((len(r), 3)) if p is None else p
    p_input, p_output, p_forget = np.split(peepholes, 3, axis=1)

    def cell(layer: _Pass, xw: Tensor, hidden: Tensor, c: Tensor) -> States:
        f, g, h = layer.activations
        to_input, to_output, to_forget, to_cell = np.split(xw + layer.recurrence(hidden), 4, axis=1)
        input_gate = f(to_input + p_input[layer.index] * c)
        forget_gate = f(to_forget + p_forget[layer.index] * c)
        if input_forget:
            input_gate, forget_gate = (
                (1 - forget_gate, forget_gate) if forget_gate_leads else (input_gate, 1 - input_gate)
            )
        c = forget_gate * c + input_gate * g(to_cell)
        if clips_cell == "when stored":
            c = np.clip(c, -attributes["clip"], attributes["clip"])
        return f(to_output + p_output[layer.index] * c) * (layer.unclipped[2] if clips_cell == "never" else h)(c), c

    return _unroll(cell, ["Sigmoid", "Tanh", "Tanh"], x, w, r, b, sequence_lens, initial_h, initial_c, **attributes)
