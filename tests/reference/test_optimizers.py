from functools import partial

import numpy as np
import pytest

from reference.optimizers import adagrad, adam, momentum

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
