"""The shapes that every binary op is tried with."""

from collections.abc import Callable, Iterator
from typing import Any

from workbench.kit import Draw, Sample, Tensor

Values = Callable[..., Tensor]


def binary_samples(
    draw: Draw, left: Values | None = None, right: Values | None = None, **named: Any
) -> Iterator[Sample]:
    """`left` and `right` take a shape, and draw operands that are valid for the op."""
    a, b = left or draw, right or draw
    yield Sample("same-shape", a(3, 4), b(3, 4), **named)
    yield Sample("scalars", a(), b(), **named)
    yield Sample("empty", a(0, 3), b(0, 3), **named)
    if draw.version < 7:
        yield Sample("broadcast-scalar", a(2, 3), b(), broadcast=1, **named)
        yield Sample("broadcast-suffix", a(2, 3, 4), b(3, 4), broadcast=1, **named)
        yield Sample("broadcast-at-axis", a(2, 3, 3), b(3), broadcast=1, axis=1, **named)
    else:
        yield Sample("broadcast-scalar", a(2, 3), b(), **named)
        yield Sample("broadcast-suffix", a(2, 3, 4), b(3, 4), **named)
        yield Sample("broadcast-first-operand", a(4), b(2, 3, 4), **named)
        yield Sample("broadcast-both-ways", a(2, 1, 4), b(3, 1), **named)
        yield Sample("broadcast-one-to-empty", a(1, 3), b(0, 1), **named)
