"""RNN, GRU and LSTM."""

from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import END, fixed, joined, moved, picked, pieces, sliced, stacked, transposed, with_axes

_LAYERS = ("RNN", "GRU", "LSTM")
_USUAL_ACTIVATIONS = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}
_MOST_STEPS = 256  # that are written out


def _padded(inputs: tuple[Wire | None, ...]) -> list[Any]:
    """X, W, R, B, the lengths, the initial hidden and cell states, and the peepholes."""
    return [*inputs, *[None] * 8][:8]


def _again(g: Rewriter, inputs: list[Any], **changes: Any) -> list[Wire]:
    last = max(at for at, each in enumerate(inputs) if each)
    return g.again(*inputs[: last + 1], **changes)


@rewrite(*_LAYERS, widens=False)
def time_first(g: Rewriter, *inputs: Wire | None, layout: int = 0, **_: Any) -> list[Wire]:
    """The same op with the sequence on the first axis, between transpositions."""
    require(layout)
    swapped = [each and (moved(g, each, 0, 1) if at in (0, 5, 6) else each) for at, each in enumerate(inputs)]
    return [moved(g, y, 1 if at else 2, 0) for at, y in enumerate(g.again(*swapped, layout=None))]


@rewrite(*_LAYERS, widens=False)
def explicit_inputs(g: Rewriter, *inputs: Wire | None, layout: int = 0, **_: Any) -> list[Wire]:
    """The same op, with its hidden_size, and with zeros for a missing bias or initial state."""
    x, w, r, b, lengths, h, c, p = _padded(inputs)
    passes, gates, hidden = map(fixed, r.shape)
    require(not layout and not (b and h))
    zeros = g.Expand(g.const(0), [passes, x.shape[1], hidden])
    states = [h or zeros, c or zeros] if g.op == "LSTM" else [h or zeros]
    return _again(
        g, [x, w, r, b or g.const(np.zeros((passes, 2 * gates)), x.dtype), lengths, *states, p], hidden_size=hidden
    )


@rewrite(*_LAYERS, widens=False)
def forward_passes(
    g: Rewriter, *inputs: Wire | None, direction: str, activations: list[str] | None, **others: Any
) -> list[Wire]:
    """The same op forward only: a backward pass reads the sequence reversed, and two passes are two nodes."""
    require(direction != "forward" and not others.keys() & {"activation_alpha", "activation_beta"})
    x, *rest = _padded(inputs)
    require(not (rest[3] or others.get("layout")))
    count, results = len(_USUAL_ACTIVATIONS[g.op]), []
    for at, is_backward in enumerate([False, True] if direction == "bidirectional" else [True]):
        own = [each and sliced(g, each, 0, at, at + 1) for each in rest]
        names = activations and activations[at * count :][:count]
        order = (lambda each: sliced(g, each, 0, -1, -END, -1)) if is_backward else (lambda each: each)
        y, *states = _again(g, [order(x), *own], direction=None, activations=names)
        results.append([order(y), *states])
    return [joined(g, parts, 0 if at else 1) for at, parts in enumerate(zip(*results, strict=True))]


@rewrite(*_LAYERS)
def unrolled(
    g: Rewriter,
    *inputs: Wire | None,
    direction: str,
    hidden_size: int | None,
    activations: list[str] | None,
    linear_before_reset: int = 0,
    layout: int = 0,
) -> list[Wire]:
    """MatMuls and activations for each step of a sequence whose length is known."""
    x, w, r, b, lengths, *initial, peepholes = _padded(inputs)
    require(not (layout or peepholes) and 0 < (steps := fixed(x.shape[0])) <= _MOST_STEPS)
    (passes, gates, hidden), count = map(fixed, r.shape), len(usual := _USUAL_ACTIVATIONS[g.op])
    names = [name.capitalize() for name in activations or usual * passes]
    require(set(names) <= {"Sigmoid", "Tanh", "Relu", "Softsign", "Softplus"})
    zeros, results = g.Expand(g.const(0), [x.shape[1], hidden]), []
    for at in range(passes):
        w_bias, r_bias = (
            pieces(g, picked(g, b, 0, at), 0, [gates, gates]) if b else [g.const(np.zeros(gates), x.dtype)] * 2
        )
        functions = [getattr(g, name) for name in names[at * count :][:count]]
        cell = _cell(g, transposed(g, picked(g, r, 0, at)), r_bias, functions, linear_before_reset)
        xw = x @ transposed(g, picked(g, w, 0, at)) + w_bias
        states, ys = [picked(g, each, 0, at) if each else zeros for each in initial[: 1 + (g.op == "LSTM")]], {}
        for t in reversed(range(steps)) if at or direction == "reverse" else range(steps):
            updated = cell(picked(g, xw, 0, t), *states)
            is_running = lengths and with_axes(g, g.Greater(lengths, t), after=1)
            ys[t] = g.Where(is_running, updated[0], 0) if lengths else updated[0]
            states = [g.Where(is_running, *pair) for pair in zip(updated, states, strict=True)] if lengths else updated
        results.append([stacked(g, [ys[t] for t in range(steps)], 0), *states])
    return [stacked(g, parts, 0 if at else 1) for at, parts in enumerate(zip(*results, strict=True))]


def _cell(
    g: Rewriter, r: Wire, bias: Wire, functions: list[Callable[[Wire], Wire]], linear_before_reset: int
) -> Callable[..., list[Wire]]:
    """One step: from the input's share of the gates and the states, the next states."""
    hidden, gate = r.shape[0], functions[0]
    (r_gates, r_new), (bias_gates, bias_new) = (pieces(g, each, -1, [2 * hidden, hidden]) for each in (r, bias))

    def rnn(xw: Wire, h: Wire) -> list[Wire]:
        return [gate(xw + (h @ r + bias))]

    def gru(xw: Wire, h: Wire) -> list[Wire]:
        to_gates, to_new = pieces(g, xw, 1, [2 * hidden, hidden])
        update, reset = pieces(g, gate(to_gates + (h @ r_gates + bias_gates)), 1, [hidden, hidden])
        recalled = reset * (h @ r_new + bias_new) if linear_before_reset else reset * h @ r_new + bias_new
        return [(1 - update) * functions[1](to_new + recalled) + update * h]

    def lstm(xw: Wire, h: Wire, c: Wire) -> list[Wire]:
        to_input, to_output, to_forget, to_cell = pieces(g, xw + (h @ r + bias), 1, [hidden] * 4)
        c = gate(to_forget) * c + gate(to_input) * functions[1](to_cell)
        return [gate(to_output) * functions[2](c), c]

    cells: dict[str, Callable[..., list[Wire]]] = {"RNN": rnn, "GRU": gru, "LSTM": lstm}
    return cells[g.op]
