"""One step of a gradient optimizer."""

from collections.abc import Callable, Sequence

import numpy as np

from workbench.kit import Tensor, kernel, widen

TRAINING = "ai.onnx.preview.training"


def _step_each(step: Callable[..., tuple[Tensor, ...]], tensors: Sequence[Tensor], kinds: int) -> tuple[Tensor, ...]:
    """Inputs and outputs come kind by kind: all the variables, then all the gradients, then each kind of state."""
    count = len(tensors) // kinds
    results = []
    for index in range(count):
        x, gradient, *states = tensors[index::count]
        updated = step(*map(widen, (x, gradient, *states)))
        results.append([new.astype(old.dtype) for new, old in zip(updated, (x, *states), strict=True)])
    return tuple(tensor for kind in zip(*results, strict=True) for tensor in kind)


@kernel("Adagrad", domain=TRAINING)
def adagrad(
    r: Tensor, t: Tensor, *tensors: Tensor, decay_factor: float, epsilon: float, norm_coefficient: float
) -> tuple[Tensor, ...]:
    rate = r.item() / (1 + t.item() * decay_factor)

    def step(x: Tensor, g: Tensor, h: Tensor) -> tuple[Tensor, ...]:
        g = g + norm_coefficient * x
        h = h + g * g
        return x - rate * g / (np.sqrt(h) + epsilon), h

    return _step_each(step, tensors, 3)


@kernel("Adam", domain=TRAINING)
def adam(
    r: Tensor,
    t: Tensor,
    *tensors: Tensor,
    alpha: float,
    beta: float,
    epsilon: float,
    norm_coefficient: float,
    norm_coefficient_post: float,
) -> tuple[Tensor, ...]:
    count = t.item()
    rate = r.item() * (np.sqrt(1 - beta**count) / (1 - alpha**count) if count > 0 else 1)

    def step(x: Tensor, g: Tensor, v: Tensor, h: Tensor) -> tuple[Tensor, ...]:
        g = g + norm_coefficient * x
        v = alpha * v + (1 - alpha) * g
        h = beta * h + (1 - beta) * g * g
        return (1 - norm_coefficient_post) * (x - rate * v / (np.sqrt(h) + epsilon)), v, h

    return _step_each(step, tensors, 4)


@kernel("Momentum", domain=TRAINING)
def momentum(
    r: Tensor, t: Tensor, *tensors: Tensor, alpha: float, beta: float, mode: str, norm_coefficient: float
) -> tuple[Tensor, ...]:
    looks_ahead = {"standard": False, "nesterov": True}[mode]

    def step(x: Tensor, g: Tensor, v: Tensor) -> tuple[Tensor, ...]:
        g = g + norm_coefficient * x
        v = alpha * v + (beta if t.item() > 0 else 1) * g
        return x - r.item() * (g + alpha * v if looks_ahead else v), v

    return _step_each(step, tensors, 3)
