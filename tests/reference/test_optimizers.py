from functools import partial

import numpy as np
import pytest

from reference.optimizers import adagrad, adam, momentum
from tests.reference.nodes import node

sgd = partial(momentum, alpha=0.9)

#: A kernel, its number of states, its first update count, and torch's optimizer with its settings.
OPTIMIZERS = [
    (partial(adagrad, decay_factor=0.5, epsilon=0.1), 1, 0, "Adagrad", {"lr_decay": 0.5, "eps": 0.1}),
    (
        partial(adam, alpha=0.8, beta=0.9, epsilon=0, norm_coefficient_post=0),
        2,
        1,
        "Adam",
        {"betas": (0.8, 0.9), "eps": 0},
    ),
    (partial(sgd, beta=0.75, mode="standard"), 1, 0, "SGD", {"momentum": 0.9, "dampening": 0.25}),
    (partial(sgd, beta=1, mode="nesterov"), 1, 0, "SGD", {"momentum": 0.9, "nesterov": True}),
]


@pytest.mark.parametrize(("step", "state_count", "first", "name", "settings"), OPTIMIZERS)
def test_three_steps_agree_with_torch(step, state_count, first, name, settings):
    torch = pytest.importorskip("torch")
    x, *gradients = np.random.RandomState(0).normal(size=(4, 5))
    states, theirs = np.zeros((state_count, 5)), torch.tensor(x)
    optimizer = getattr(torch.optim, name)([theirs], lr=0.1, weight_decay=0.2, **settings)
    for count, gradient in enumerate(gradients, first):
        x, *states = step(np.array(0.1), np.array(count), x, gradient, *states, norm_coefficient=0.2)
        theirs.grad = torch.tensor(gradient)
        optimizer.step()
    np.testing.assert_allclose(x, theirs.numpy(), rtol=1e-6)


RATE, L2, ALPHA, BETA, EPSILON, DECAY = 0.375, 0.125, 0.75, 0.625, 0.25, 0.0625


def adagrad_step(t, x, g, h):
    h = h + g**2
    return x - RATE / (1 + t * DECAY) * g / (h**0.5 + EPSILON), h


def adam_step(t, x, g, v, h):
    v, h = ALPHA * v + (1 - ALPHA) * g, BETA * h + (1 - BETA) * g**2
    rate = RATE * (1 - BETA**t) ** 0.5 / (1 - ALPHA**t) if t else RATE
    return (1 - DECAY) * (x - rate * v / (h**0.5 + EPSILON)), v, h


def nesterov_step(t, x, g, v):
    v = ALPHA * v + (BETA if t else 1) * g
    return x - RATE * (g + ALPHA * v), v


@pytest.mark.parametrize("t", [0, 1, 3])
@pytest.mark.parametrize(
    ("op", "step", "kinds", "attributes"),
    [
        ("Adagrad", adagrad_step, 3, {"decay_factor": DECAY, "epsilon": EPSILON}),
        ("Adam", adam_step, 4, {"alpha": ALPHA, "beta": BETA, "epsilon": EPSILON, "norm_coefficient_post": DECAY}),
        ("Momentum", nesterov_step, 3, {"alpha": ALPHA, "beta": BETA, "mode": "nesterov"}),
    ],
)
def test_two_variables_step_by_the_standards_pseudocode(op, step, kinds, attributes, t):
    """torch cannot confirm these: it has Adam's epsilon elsewhere, and no Nesterov momentum with dampening."""
    x, g, *states = tensors = np.random.RandomState(0).uniform(0.5, 2, (kinds, 2, 3))
    inputs = np.array(RATE), np.array(t), *tensors.reshape(-1, 3)
    found = node(op, *inputs, outputs=2 * (kinds - 1), norm_coefficient=L2, **attributes).run()
    np.testing.assert_allclose(found, np.concatenate(step(t, x, g + L2 * x, *states)))
