"""RNN, GRU and LSTM."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, int32, recipe

GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
BATCH, INPUT, HIDDEN = 2, 4, 3
LENGTHS = int32([2, 4])


def _state(draw: Draw, passes: int = 1) -> Tensor:
    return draw(passes, BATCH, HIDDEN, low=-1, high=1)


def _bias(draw: Draw, passes: int = 1) -> Tensor:
    return draw(passes, 2 * GATES[draw.op] * HIDDEN, low=-1, high=1)


def _recurrence_weights(draw: Draw, passes: int) -> Tensor:
    """Before opset 7 the equations do not transpose R, so there each gate's is symmetric and suits either reading."""
    r = draw(passes, GATES[draw.op], HIDDEN, HIDDEN, low=-0.5, high=0.5)
    if draw.version < 7:
        r = np.where(np.tri(HIDDEN, dtype=bool), r, r.swapaxes(2, 3))
    return r.reshape(passes, -1, HIDDEN)


def _no_weights(draw: Draw) -> dict[str, Any]:
    rows = GATES[draw.op] * HIDDEN
    return {"W": draw.of(np.zeros((1, rows, INPUT))), "R": draw.of(np.zeros((1, rows, HIDDEN)))}


def _layer(draw: Draw, name: str, *, steps: int = 4, batch: int = BATCH, with_y: bool = True, **named: Any) -> Sample:
    """A layer with random input and weights, and all its outputs. `named` adds to these or replaces them."""
    passes = 2 if named.get("direction") == "bidirectional" else 1
    usual = {
        "X": draw(*((batch, steps) if named.get("layout") else (steps, batch)), INPUT, low=-1, high=1),
        "W": draw(passes, GATES[draw.op] * HIDDEN, INPUT, low=-1, high=1),
        "R": _recurrence_weights(draw, passes),
        "hidden_size": HIDDEN,
        "output_sequence": 1 if with_y and draw.version < 7 else None,
    }
    return Sample(name, **usual | named).outputs(with_y, *[True] * (2 if draw.op == "LSTM" else 1))


def _activations(draw: Draw, name: str, *functions: str, **named: Any) -> Sample:
    """Each pass gets one of `functions` as its f, and keeps the defaults for g and h."""
    rest = {"RNN": 0, "GRU": 1, "LSTM": 2}[draw.op] * ["Tanh"]
    names = [each for function in functions for each in (function, *rest)]
    direction = "bidirectional" if len(functions) == 2 else None
    return _layer(draw, name, steps=2, direction=direction, activations=names, **named)


@recipe("RNN", "GRU", "LSTM")
def recurrent(draw: Draw) -> Iterator[Sample]:
    yield _layer(draw, "forward")
    yield _layer(draw, "both-biases", B=_bias(draw))
    yield _layer(draw, "initial-state", initial_h=_state(draw))
    yield _layer(draw, "reverse", direction="reverse")
    yield _layer(draw, "bidirectional", direction="bidirectional")
    yield _layer(
        draw, "bidirectional-bias-state", direction="bidirectional", B=_bias(draw, 2), initial_h=_state(draw, 2)
    )
    yield _layer(draw, "final-state-only", with_y=False)
    yield _layer(draw, "hidden-size-omitted", hidden_size=None)
    yield _layer(draw, "batch-first", layout=1)
    both_ways: dict[str, Any] = {"batch": 3, "layout": 1, "direction": "bidirectional"}
    yield _layer(draw, "batch-first-bidirectional", **both_ways)
    yield _layer(draw, "batch-first-bidirectional-state", initial_h=draw(3, 2, HIDDEN), **both_ways)
    yield _layer(draw, "sequence-lens", with_y=False, sequence_lens=LENGTHS)
    yield _layer(draw, "sequence-lens-reverse", with_y=False, sequence_lens=LENGTHS, direction="reverse")
    yield _layer(draw, "sequence-lens-padding", sequence_lens=LENGTHS)
    yield _layer(draw, "clip", steps=2, clip=0.5)  # in two steps, LSTM's cell state stays below the limit
    yield _layer(draw, "empty", batch=0)
    yield from _activation_samples(draw)


def _activation_samples(draw: Draw) -> Iterator[Sample]:
    yield _activations(draw, "activation-per-direction", "Relu", "Softsign")
    yield _activations(draw, "activation-alpha-beta", "HardSigmoid", activation_alpha=[0.5], activation_beta=[0.25])
    if draw.version < 7:  # GRU-1 names no defaults, and the other functions need no trying in every old version
        return
    yield _activations(draw, "activation-defaults", "HardSigmoid")
    yield _activations(draw, "activation-default-alpha", "LeakyRelu")
    yield _activations(draw, "activation-elu", "Elu", activation_alpha=[0.5])
    yield _activations(draw, "activation-softplus", "Softplus")
    yield _activations(draw, "activation-affine", "Affine", activation_alpha=[0.25], activation_beta=[0.5])
    yield _activations(draw, "activation-scaled-tanh", "ScaledTanh", activation_alpha=[0.5], activation_beta=[2])
    yield _activations(draw, "activation-thresholded", "ThresholdedRelu", activation_alpha=[0.3])
    yield _activations(draw, "activation-skips-alpha", "Sigmoid", "LeakyRelu", activation_alpha=[0.5])


@recipe("GRU", "LSTM")
def gated(draw: Draw) -> Iterator[Sample]:
    # With one step and no weights, each gate is its own bias, and little but their order can go wrong.
    gates = GATES[draw.op]
    yield _layer(
        draw,
        "gate-order",
        steps=1,
        **_no_weights(draw),
        B=draw.of(np.repeat([[2, -1, 0.5, 1][:gates] + [0] * gates], HIDDEN, axis=1)),
        initial_h=_state(draw),
        initial_c=_state(draw) if draw.op == "LSTM" else None,
    )


@recipe("GRU")
def gru(draw: Draw) -> Iterator[Sample]:
    yield _layer(draw, "linear-before-reset", B=_bias(draw), initial_h=_state(draw), linear_before_reset=1)
    yield _layer(draw, "linear-before-reset-no-bias", linear_before_reset=1)
    yield _layer(draw, "linear-before-reset-bidirectional", direction="bidirectional", linear_before_reset=1)
    yield _layer(draw, "activation-roles", steps=2, activations=["Softsign", "Relu"])


@recipe("LSTM")
def lstm(draw: Draw) -> Iterator[Sample]:
    yield _layer(draw, "initial-cell", initial_c=_state(draw))
    yield _layer(draw, "batch-first-initial-cell", layout=1, initial_c=draw(BATCH, 1, HIDDEN))
    yield _layer(draw, "peepholes", P=draw(1, 3 * HIDDEN))
    yield _layer(
        draw, "peepholes-per-direction", direction="bidirectional", initial_c=_state(draw, 2), P=draw(2, 3 * HIDDEN)
    )
    # Only the candidate has a bias, so each gate is its own peephole times the cell, which starts at one.
    yield _layer(
        draw,
        "peephole-order",
        steps=1,
        **_no_weights(draw),
        B=draw.of(np.repeat([[0, 0, 0, 1, 0, 0, 0, 0]], HIDDEN, axis=1)),
        initial_c=draw.of(np.ones((1, BATCH, HIDDEN))),
        P=draw.of(np.repeat([[2, -1, 0.5]], HIDDEN, axis=1)),
    )
    yield _layer(draw, "activation-roles", steps=2, activations=["Sigmoid", "Relu", "Softsign"])
    yield _layer(draw, "clip-cell-state", clip=0.5, initial_c=draw(1, BATCH, HIDDEN, low=2, high=3))
    yield _layer(draw, "input-forget", input_forget=1)
    # The cell starts at its own candidate, where it stays if the gates add up to one, whichever follows the other.
    yield _layer(
        draw,
        "input-forget-sums-to-one",
        input_forget=1,
        **_no_weights(draw),
        B=draw.of(np.ones((1, 8 * HIDDEN))),
        initial_c=draw.of(np.full((1, BATCH, HIDDEN), round(math.tanh(2), 8))),
    )
