"""One step of a gradient optimizer."""

from collections.abc import Callable, Iterator
from typing import Any

from workbench.kit import Draw, Sample, Tensor, float32, int64, recipe

#: How to draw each kind of state. A sum of squares is positive.
_STATES: dict[str, list[Callable[..., Tensor]]] = {
    "Adagrad": [Draw.positive],
    "Adam": [Draw.__call__, Draw.positive],
    "Momentum": [Draw.__call__],
}


def _step(
    draw: Draw,
    name: str,
    count: int,
    shapes: tuple[tuple[int, ...], ...] = ((2, 3),),
    rate: Tensor | None = None,
    **attributes: float | str,
) -> Sample:
    kinds: list[Callable[..., Tensor]] = [Draw.__call__, Draw.__call__, *_STATES[draw.op]]
    tensors = [kind(draw, *shape) for kind in kinds for shape in shapes]
    rate = draw.of(0.25) if rate is None else rate
    return Sample(name, rate, int64(count), *tensors, **attributes).outputs(len(tensors) - len(shapes))


def _common(draw: Draw, **required: Any) -> Iterator[Sample]:
    yield _step(draw, "first-step", 0, **required)
    yield _step(draw, "later-step", 3, **required)
    yield _step(draw, "two-variables", 0, ((2, 3), (4,)), **required)
    regularized: dict[str, Any] = required | {"norm_coefficient": 0.5}
    yield _step(draw, "norm-coefficient", 0, **regularized)
    yield _step(draw, "empty", 0, ((0, 3),), **required)
    if draw.dtype.name == "float64":
        yield _step(draw, "float32-rate", 0, rate=float32(0.25), **required)


@recipe("Adagrad")
def adagrad(draw: Draw) -> Iterator[Sample]:
    yield from _common(draw)
    yield _step(draw, "decay-factor", 3, decay_factor=0.5)
    yield _step(draw, "epsilon-outside-the-root", 0, epsilon=0.5)


@recipe("Adam")
def adam(draw: Draw) -> Iterator[Sample]:
    yield from _common(draw)
    yield _step(draw, "alpha-and-beta", 2, alpha=0.5, beta=0.75)
    yield _step(draw, "epsilon-outside-the-root", 0, epsilon=0.5)
    yield _step(draw, "norm-coefficient-post", 0, norm_coefficient_post=0.25)


@recipe("Momentum")
def momentum(draw: Draw) -> Iterator[Sample]:
    yield from _common(draw, alpha=0.75, beta=0.5, mode="standard", norm_coefficient=0.0)
    yield _step(draw, "nesterov-first-step", 0, alpha=0.75, beta=0.5, mode="nesterov", norm_coefficient=0.0)
    yield _step(draw, "nesterov", 3, alpha=0.75, beta=0.5, mode="nesterov", norm_coefficient=0.25)
