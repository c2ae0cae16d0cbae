"""Activation functions, gated ones included, and clipping."""

from collections.abc import Iterator
from typing import Any

from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, recipe

from .unary import non_finite, unary_samples

#: For each smooth or saturating activation, the samples that set its attributes.
_SETTINGS: dict[str, dict[str, dict[str, Any]]] = {
    "Celu": {"alpha": {"alpha": 2.0}},
    "Elu": {"alpha": {"alpha": 2.0}},
    "Gelu": {"approximate-tanh": {"approximate": "tanh"}, "approximate-none": {"approximate": "none"}},
    "HardSigmoid": {"alpha-and-beta": {"alpha": 0.375, "beta": 0.25}},
    "HardSwish": {},
    "LeakyRelu": {"alpha": {"alpha": 0.25}, "alpha-above-one": {"alpha": 2.0}},
    "Mish": {},
    "Selu": {"alpha-and-gamma": {"alpha": 2.0, "gamma": 0.75}},
    "Softsign": {},
    "Swish": {"alpha": {"alpha": 0.5}},
}


def ramp(draw: Draw) -> Tensor:
    """Crosses every bend of every activation."""
    return draw.of([-4, -2.75, -1.5, -0.5, 0, 0.5, 1.5, 2.75, 4])


def large(draw: Draw) -> Tensor:
    """The exponential of the outer two overflows float32."""
    return draw.of([-100, -20, 20, 100])


@recipe(*_SETTINGS)
def activation(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw, -4, 4)
    yield Sample("large", large(draw))
    for name, attributes in _SETTINGS[draw.op].items():
        yield Sample(name, ramp(draw), **attributes)


@recipe("Sigmoid")
def sigmoid(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw, -4, 4)
    yield Sample("large", large(draw))
    yield non_finite(draw)


@recipe("Softplus")
def softplus(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw, -4, 4)
    yield Sample("large", draw.of([-100, -20, 20, 80]))
    yield Sample("exp-overflows", large(draw))


@recipe("Relu")
def relu(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw)
    if draw.dtype.is_float:  # multiplying by a mask would leave NaN behind
        yield Sample("infinity", draw.of([-inf, inf, 0]))
        yield Sample("nan", draw.of([nan, 1]))
    elif draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, -(2**53) - 1]))


@recipe("ThresholdedRelu")
def thresholded_relu(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw, -2, 4)
    yield Sample("at-the-threshold", ramp(draw), alpha=1.5)
    yield Sample("negative-alpha", ramp(draw), alpha=-1.0)


@recipe("Shrink")
def shrink(draw: Draw) -> Iterator[Sample]:
    yield from unary_samples(draw)
    yield Sample("lambd-and-bias", draw(3, 7, low=-6, high=6), lambd=3.0, bias=2.0)
    if draw.dtype.is_signed:
        yield Sample("at-the-threshold", draw.of([-3, -2, 0, 2, 3]), lambd=2.0)
    if draw.dtype.is_integer and draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53 + 1, 2**60 + 3]))


@recipe("PRelu")
def prelu(draw: Draw) -> Iterator[Sample]:
    if draw.version >= 7:
        yield Sample("slope-per-channel", draw(2, 3, 2, 3), draw(3, 1, 1))
        yield Sample("slope-on-last-axis", draw(2, 3, 3), draw(3))
        yield Sample("slope-per-element", draw(3, 4), draw(3, 4))
        yield Sample("scalars", draw(), draw())
    yield Sample("shared-slope", draw(2, 3, 4), draw.positive(1))
    yield Sample("empty", draw(0, 3), draw(1))
    if draw.version < 7:
        yield Sample("list-of-slopes", draw(2, 3, 4), draw(3))


@recipe("SwiGLU", "GeGLU")
def gated(draw: Draw) -> Iterator[Sample]:
    yield Sample("matrix", draw(3, 7, low=-4, high=4), draw(3, 7))
    yield Sample("scalars", draw(), draw())
    yield Sample("empty", draw(0, 3), draw(0, 3))
    yield Sample("large", large(draw), draw(4))
    for name, attributes in _SETTINGS["Swish" if draw.op == "SwiGLU" else "Gelu"].items():
        yield Sample(name, ramp(draw), draw(9, low=1), **attributes)


@recipe("Clip")
def clip(draw: Draw) -> Iterator[Sample]:
    low, high = (-0.5, 1.25) if draw.dtype.is_float else (2, 6)
    yield Sample("both-bounds", draw(3, 7), min=low, max=high)
    yield Sample("only-min", draw(3, 7), min=low)
    yield Sample("only-max", draw(3, 7), max=high)
    yield Sample("no-bounds", draw(3, 7))
    yield Sample("scalar", draw.of(9), min=low, max=high)
    yield Sample("empty", draw(0, 3), min=low, max=high)
    yield Sample("min-above-max", draw(3, 7), min=high, max=low).since(13)
    if draw.dtype.is_float:
        yield Sample("infinity", draw.of([-inf, inf, 0]), min=low, max=high)
        yield Sample("infinity-without-bounds", draw.of([-inf, inf, 0]))
    elif draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([2**53, 2**53 + 3, 2**62]), min=2**53 + 1, max=2**60 + 1)
