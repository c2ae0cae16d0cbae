"""RNN, GRU and LSTM. Their weights become constants, as in a trained model."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from workbench.kit import torch_recipe

Numbers = list[Any]

#: torch folds the directions into the last axis of Y, and `run` takes them out again.
RESHAPING = ("Reshape", "Squeeze", "Transpose", "Unsqueeze")


def run(
    layer: Callable[..., Any], gates: list[int], x: Tensor, weights: list[Any], states: list[Any], lengths: Any
) -> tuple[Tensor, ...]:
    """`weights` are W, R and B. `gates` lists ONNX's gates in torch's order."""
    if lengths:
        raise NotImplementedError("torch sets sequence_lens only for packed sequences")
    w, r, b = weights
    directions, hidden = len(r), len(r[0][0])
    parameters = []
    for d in range(directions):
        parts = [w[d], r[d], *([b[d][: len(w[d])], b[d][len(w[d]) :]] if b else [])]
        for rows in parts:
            reordered = [row for gate in gates for row in rows[gate * hidden : (gate + 1) * hidden]]
            parameters.append(torch.tensor(reordered, dtype=x.dtype))
    steps, batch = int(x.shape[0]), int(x.shape[1])
    zeros = torch.tensor([[[0.0] * hidden] * batch] * directions, dtype=x.dtype)
    first = [zeros if state is None else state for state in states]
    y, *last = layer(
        x, first if len(first) > 1 else first[0], parameters, bool(b), 1, 0.0, False, directions > 1, False
    )
    return y.reshape(steps, batch, 2, hidden).transpose(1, 2) if directions > 1 else y.unsqueeze(1), *last


@torch_recipe("RNN", fold=True, beside=RESHAPING)
def rnn(
    x: Tensor,
    w: Numbers,
    r: Numbers,
    b: Numbers | None = None,
    lengths: Numbers | None = None,
    h: Tensor | None = None,
    *,
    hidden_size: int | None,
    direction: str,
    activations: list[str],
    output_count: int,
) -> tuple[Tensor, ...]:
    layer = torch.rnn_relu if activations[0] == "Relu" else torch.rnn_tanh
    return run(layer, [0], x, [w, r, b], [h], lengths)[:output_count]


@torch_recipe("GRU", fold=True, beside=RESHAPING)
def gru(
    x: Tensor,
    w: Numbers,
    r: Numbers,
    b: Numbers | None = None,
    lengths: Numbers | None = None,
    h: Tensor | None = None,
    *,
    hidden_size: int | None,
    direction: str,
    linear_before_reset: int,
    output_count: int,
) -> tuple[Tensor, ...]:
    if not linear_before_reset:
        raise NotImplementedError("torch's GRU always has linear_before_reset")
    return run(torch.gru, [1, 0, 2], x, [w, r, b], [h], lengths)[:output_count]


@torch_recipe("LSTM", fold=True, beside=RESHAPING)
def lstm(
    x: Tensor,
    w: Numbers,
    r: Numbers,
    b: Numbers | None = None,
    lengths: Numbers | None = None,
    h: Tensor | None = None,
    c: Tensor | None = None,
    *,
    hidden_size: int | None,
    direction: str,
    output_count: int,
) -> tuple[Tensor, ...]:
    return run(torch.lstm, [0, 2, 3, 1], x, [w, r, b], [h, c], lengths)[:output_count]
