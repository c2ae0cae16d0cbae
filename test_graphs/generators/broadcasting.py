"""The operands of an op that broadcasts."""

from collections.abc import Callable
from typing import Any

from workbench.kit import Pick, Sample, Tensor

Values = Callable[..., Tensor]


def binary(pick: Pick, left: Values | None = None, right: Values | None = None, **named: Any) -> Sample:
    """`left` and `right` take a shape, and draw operands that are valid for the op."""
    a, b = left or pick, right or pick
    shape = pick.shape()
    if pick.has("broadcast"):  # before version 7 only the second operand broadcasts, as a run of the first's axes
        if not pick.chance():
            return Sample("random", a(*shape), b(*shape), **named)
        start = pick.integer(0, len(shape))
        stop = pick.integer(start, len(shape))
        axis = start if start < stop < len(shape) else None
        return Sample("random", a(*shape), b(*shape[start:stop]), broadcast=1, axis=axis, **named)
    other = pick.partner(shape)
    if pick.chance(0.35):
        second = b(*shape)  # drawn first, so that in a growing graph it is the one that an earlier node gives
        return Sample("random", a(*other), second, **named)
    return Sample("random", a(*shape), b(*other), **named)


def operand_shapes(pick: Pick, count: int) -> list[tuple[int, ...]]:
    """Shapes that all broadcast together."""
    first = pick.shape()
    second = pick.partner(first)
    return [first, second, *(pick.broadcastable(pick.one_of(first, second)) for _ in range(count - 2))][:count]
