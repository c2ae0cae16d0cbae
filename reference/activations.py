"""Activation functions, gated ones included, and clipping."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from workbench.kit import (
    APPROXIMATE,
    EXACT,
    INVALID,
    ROUNDED,
    Flow,
    Node,
    Reading,
    Sketch,
    Tensor,
    Tolerance,
    ambiguity,
    degenerate,
    dtype_of,
    either,
    kernel,
    widened,
)

from .erf import erf
from .families import ACTIVATION


@kernel("Relu", since=1, tolerance=EXACT, facts=ACTIVATION)
def relu(x: Tensor) -> Tensor:
    return np.maximum(x, x.dtype.type(0))


# In float64, the default may be read as 0.01 or as its float32.
@kernel("LeakyRelu", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True)
@widened
def leaky_relu(x: Tensor, *, alpha: float) -> Tensor:
    return np.maximum(x, 0) + alpha * np.minimum(x, 0)


@kernel("PRelu", since=1, tolerance=ROUNDED, is_arithmetic=True)
def prelu_by_channel(x: Tensor, slope: Tensor) -> Tensor:
    """Before opset 7 there is no broadcasting: a list of slopes has one for each channel."""
    if slope.size == 1:
        return prelu(x, slope.reshape(()))
    return prelu(x, slope.reshape(-1, *[1] * (x.ndim - 2)) if slope.ndim == 1 else slope)


@kernel("PRelu", since=7, tolerance=ROUNDED, flow=Flow.ELEMENTWISE, is_arithmetic=True)
def prelu(x: Tensor, slope: Tensor) -> Tensor:
    return np.where(x < 0, slope * x, x)


@kernel("ThresholdedRelu", since=10, tolerance=EXACT, flow=Flow.ELEMENTWISE)
@widened
def thresholded_relu(x: Tensor, *, alpha: float) -> Tensor:
    return np.where(x > alpha, x, 0)


@kernel("Shrink", since=9, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True)
@widened
def shrink(x: Tensor, *, bias: float, lambd: float) -> Tensor:
    shift = np.array(int(bias)).astype(x.dtype) if dtype_of(x).is_integer and bias == int(bias) else bias
    return np.where(x < -lambd, x + shift, np.where(x > lambd, x - shift, 0))


@kernel("Elu", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def elu(x: Tensor, *, alpha: float) -> Tensor:
    return np.where(x < 0, alpha * np.expm1(x), x)


@kernel("Selu", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def selu(x: Tensor, *, alpha: float, gamma: float) -> Tensor:
    return gamma * elu(x, alpha=alpha)


@kernel("Celu", since=12, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def celu(x: Tensor, *, alpha: float) -> Tensor:
    return np.maximum(0, x) + np.minimum(0, alpha * np.expm1(x / alpha))


@kernel("Sigmoid", since=1, tolerance=APPROXIMATE, facts=ACTIVATION)
@widened
def sigmoid(x: Tensor) -> Tensor:
    return 1 / (1 + np.exp(-x))


@kernel("HardSigmoid", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True)
@widened
def hard_sigmoid(x: Tensor, *, alpha: float, beta: float) -> Tensor:
    return np.clip(alpha * x + beta, 0, 1)


@kernel("Swish", since=24, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def swish(x: Tensor, *, alpha: float) -> Tensor:
    return x * sigmoid(alpha * x)


@kernel("HardSwish", since=14, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE, is_arithmetic=True)
@widened
def hard_swish(x: Tensor) -> Tensor:
    return x * hard_sigmoid(x, alpha=1 / 6, beta=0.5)


@kernel("Softplus", since=1, tolerance=APPROXIMATE, facts=ACTIVATION)
@widened
def softplus(x: Tensor) -> Tensor:
    """log(exp(x) + 1), arranged so that the exponential cannot overflow."""
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))


@kernel("Softsign", since=1, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def softsign(x: Tensor) -> Tensor:
    return x / (1 + np.abs(x))


@kernel("Mish", since=18, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def mish(x: Tensor) -> Tensor:
    return x * np.tanh(softplus(x))


def _of_a_gelu(node: Node) -> Tolerance:
    """The erf or tanh may err as it does alone, and is then multiplied by x / 2, and by any value that is gated.

    The trials of the function body would leave a margin on top of that, within which erf and tanh pass for each other.
    """
    factor = math.prod(np.abs(np.asarray(x, np.float64)) for x in node.inputs) / 2
    return replace(APPROXIMATE, slack=np.nan_to_num(factor) * sum(APPROXIMATE.bounds[dtype_of(node.x).name]))


@kernel("Gelu", since=20, tolerance=_of_a_gelu, flow=Flow.ELEMENTWISE, has_loose_body=True)
@widened
def gelu(x: Tensor, *, approximate: str) -> Tensor:
    if approximate == "none":
        return 0.5 * x * (1 + erf(x / math.sqrt(2)))
    if approximate == "tanh":
        return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))
    raise ValueError(f'approximate is "{approximate}", and must be "none" or "tanh"')


@kernel("SwiGLU", since=28, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def swiglu(a: Tensor, b: Tensor, *, alpha: float) -> Tensor:
    return _gated(swish(a, alpha=alpha), b)


@kernel("GeGLU", since=29, tolerance=_of_a_gelu, flow=Flow.ELEMENTWISE, has_loose_body=True)
@widened
def geglu(a: Tensor, b: Tensor, *, approximate: str) -> Tensor:
    return _gated(gelu(a, approximate=approximate), b)


def _gated(gate: Tensor, value: Tensor) -> Tensor:
    if gate.shape != value.shape:
        raise ValueError(f"the gate has shape {gate.shape} and the value {value.shape}, and they must be the same")
    return gate * value


@degenerate("a minimum above the maximum")
def _crossed_bounds(node: Sketch) -> object:
    return node["min"] is not None and node["max"] is not None and np.any(node["min"] > node["max"])


@kernel("Clip", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE, degenerate=_crossed_bounds)
def clip_to_attributes(x: Tensor, *, min: float | None, max: float | None) -> Tensor:
    return clip(x, *(None if bound is None else np.array(bound, x.dtype) for bound in (min, max)))


@kernel(
    "Clip",
    since=11,
    tolerance=EXACT,
    flow=Flow.ELEMENTWISE,
    degenerate=_crossed_bounds,
    settings=("min", "max"),
    may_be_extreme=("min", "max"),
)
def clip(x: Tensor, low: Tensor | None = None, high: Tensor | None = None) -> Tensor:
    """An omitted bound is the dtype's finite limit. Where the bounds cross, the upper one wins."""
    low = np.array(dtype_of(x).min, x.dtype) if low is None else low.reshape(())
    high = np.array(dtype_of(x).max, x.dtype) if high is None else high.reshape(())
    return np.minimum(high, np.maximum(x, low))


@ambiguity(
    "PRelu", before=7, reason="Before opset 7 the standard speaks of channels, and does not say which axis they are."
)
def slopes_on_the_last_axis(node: Node) -> Iterator[Reading]:
    if (slope := node["slope"]).ndim == 1 and slope.size > 1 and node.x.ndim > 2:
        yield either(prelu(node.x, slope)) if slope.size == node.x.shape[-1] else INVALID
