"""Comparisons, boolean logic and selection."""

from collections.abc import Iterator

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, recipe

from .broadcasting import binary_samples
from .unary import unary_samples


@recipe("Not")
def logical_not(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw)


@recipe("And", "Or", "Xor")
def connective(draw: Draw) -> Iterator[Sample]:
    yield Sample("truth-table", draw.of([[0, 0], [1, 1]]), draw.of([[0, 1], [0, 1]]))
    # A few random booleans are often all the same, which would hide broadcasting along the wrong axis.
    yield from binary_samples(draw, right=lambda *shape: draw.of(np.resize([True, False], shape)))


@recipe("Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual")
def comparison(draw: Draw) -> Iterator[Sample]:
    dtype = draw.dtype

    def with_ties(*shape: int) -> Tensor:
        picks = draw.as_type("int64")(*shape, low=0, high=2)
        if dtype.kind == "string":
            return draw.of(np.array(["cat", "Cat", "école"])[picks.ravel()].reshape(shape))
        return draw.of(picks - 1 if dtype.is_signed else picks)

    yield from binary_samples(draw, with_ties, with_ties)
    if dtype.is_float:
        yield Sample("nan-and-infinity", draw.of([nan, 1, nan, inf, -inf, inf]), draw.of([1, nan, nan, inf, 1, -inf]))
    if dtype.name in ("float32", "float64"):
        above_one = 1 + np.finfo(dtype.numpy).eps
        yield Sample("last-bit-and-zeros", draw.of([1, above_one, -0.0, 0]), draw.of([above_one, 1, 0, -0.0]))
    if dtype.is_integer and dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53, 2**53 + 1, 2**53 + 1]), draw.of([2**53 + 1, 2**53, 2**53 + 1]))
    if dtype.name in ("int32", "uint32"):  # trips up a comparison by subtraction, and one that assumes a sign bit
        yield Sample("extremes", draw.of([dtype.min, dtype.max, dtype.max]), draw.of([dtype.max, dtype.min, dtype.max]))


@recipe("Where", varies="T")
def where(draw: Draw) -> Iterator[Sample]:
    condition = draw.as_type("bool")
    yield Sample("same-shape", condition(3, 4), draw(3, 4), draw(3, 4))
    yield Sample("scalars", condition.of(False), draw(), draw())
    yield Sample("empty", condition(0, 3), draw(0, 3), draw(0, 3))
    yield Sample("broadcast-one-to-empty", condition(0, 3), draw(0, 3), draw(1, 3))
    yield Sample("broadcast-condition", condition.of([1, 0, 1]), draw(3, 3), draw(3, 3))
    yield Sample("broadcast-scalar-branches", condition(3, 4), draw(), draw())
    yield Sample("broadcast-three-ways", condition.of([[[1]], [[0]]]), draw(3, 1), draw(4))
    if draw.dtype.is_float:  # multiplying by a mask would leave NaN behind
        x, y = draw.of([1, nan, -inf, inf]), draw.of([nan, 2, inf, 3])
        yield Sample("masks-nan-and-infinity", condition.of([1, 0, 1, 0]), x, y)
    elif draw.dtype.is_integer and draw.dtype.bits == 64:
        yield Sample("above-2pow53", condition.of([1, 0]), draw.of([2**53 + 1, 0]), draw.of([0, 2**62 + 1]))
