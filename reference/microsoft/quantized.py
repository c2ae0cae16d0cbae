"""Ops on linearly quantized tensors. Each dequantizes its inputs, computes in floats, and may quantize the result."""

from collections.abc import Callable
from dataclasses import replace
from typing import Unpack

import numpy as np

from workbench.kit import ACCUMULATED, QUANTIZED, Flow, Node, Tensor, Tolerance, dtype_of, kernel, widen

from ..activations import leaky_relu, sigmoid
from ..pooling import average_pool, global_average_pool
from ..quantization import dequantize_linear, dynamic_quantize_linear, either_order, quantize_linear, quantized
from ..softmax import softmax, softmax_flattened
from ..windows import Geometry
from . import DOMAIN

_DEVIATIONS = 6  # a sum of uniform errors is further out less than once in 30 million times


def real(x: Tensor, scale: Tensor, zero_point: Tensor | None) -> Tensor:
    """The values that a quantized tensor stands for. A vector of parameters has one for each column."""

    def wide(parameter: Tensor) -> Tensor:
        return (parameter.reshape(()) if parameter.size == 1 else parameter).astype(np.float64)

    return np.asarray((x.astype(np.float64) - (0 if zero_point is None else wide(zero_point))) * wide(scale))


def _coded(y: Tensor, scale: Tensor, zero_point: Tensor | None, like: Tensor) -> Tensor:
    return quantized(
        np.asarray(y / scale.item()), None if zero_point is None else zero_point.reshape(()), dtype_of(like)
    )


def rounded_operand(a: Tensor, steps: Tensor, weights: Tensor) -> Tolerance:
    """For `a @ weights`, where a backend may round `a` to a grid with these steps that is placed as it sees fit.

    Each element may be off by what the grid through zero does to it, and by the noise that any other grid would add.
    """
    steps = np.broadcast_to(steps, a.shape)
    errors = np.where(steps > 0, np.rint(a / steps) * steps - a, 0).astype(weights.dtype)
    variance = np.square(steps).astype(weights.dtype) @ np.square(weights) / 12
    return replace(ACCUMULATED, slack=np.abs(errors @ weights) + _DEVIATIONS * np.sqrt(variance))


@kernel("QuantizeLinear", domain=DOMAIN, tolerance=QUANTIZED, axes=("axis",), flow=Flow.ELEMENTWISE)
def quantize(x: Tensor, scale: Tensor, zero_point: Tensor | None = None, *, axis: int = 1) -> Tensor:
    return quantize_linear(x, scale, zero_point, axis=axis)


@kernel(
    "DequantizeLinear", domain=DOMAIN, tolerance=either_order, is_arithmetic=True, axes=("axis",), flow=Flow.ELEMENTWISE
)
def dequantize(x: Tensor, scale: Tensor, zero_point: Tensor | None = None, *, axis: int = 1) -> Tensor:
    return dequantize_linear(x, scale, zero_point, axis=axis)


@kernel("MatMulIntegerToFloat", domain=DOMAIN)
def mat_mul_integer_to_float(
    a: Tensor,
    b: Tensor,
    a_scale: Tensor,
    b_scale: Tensor,
    a_zero_point: Tensor | None = None,
    b_zero_point: Tensor | None = None,
    bias: Tensor | None = None,
) -> Tensor:
    y = real(a, a_scale, a_zero_point) @ real(b, b_scale, b_zero_point)
    return np.asarray(y if bias is None else y + widen(bias), a_scale.dtype)


def any_eight_bits(node: Node) -> Tolerance:
    """Only the op's name says that A is quantized, and nothing says how."""
    _, step, _ = dynamic_quantize_linear(node.x)
    return rounded_operand(
        widen(node.x), widen(step) * node.x.any(), real(node["B"], node["b_scale"], node["b_zero_point"])
    )


@kernel("DynamicQuantizeMatMul", domain=DOMAIN, tolerance=any_eight_bits)
def dynamic_quantize_mat_mul(
    a: Tensor, b: Tensor, b_scale: Tensor, b_zero_point: Tensor | None = None, bias: Tensor | None = None
) -> Tensor:
    """As the DynamicQuantizeLinear and the product that it is fused from."""
    codes, a_scale, a_zero_point = dynamic_quantize_linear(a)
    return mat_mul_integer_to_float(codes, b, a_scale, b_scale, a_zero_point, b_zero_point, bias)


@kernel("QGemm", domain=DOMAIN, tolerance=lambda node: ACCUMULATED if node["y_scale"] is None else QUANTIZED)
def qgemm(
    a: Tensor,
    a_scale: Tensor,
    a_zero_point: Tensor,
    b: Tensor,
    b_scale: Tensor,
    b_zero_point: Tensor,
    c: Tensor | None = None,
    y_scale: Tensor | None = None,
    y_zero_point: Tensor | None = None,
    *,
    alpha: float,
    transA: int,
    transB: int,
) -> Tensor:
    """C is in the units of the integer product."""
    one = np.ones(())
    sums = real(a.T if transA else a, one, a_zero_point) @ real(b.T if transB else b, one, b_zero_point)
    y = alpha * real(sums if c is None else sums + c, widen(a_scale) * widen(b_scale), None)
    if y_scale is None or y_zero_point is None:
        return y.astype(np.float32)
    return _coded(y, y_scale, y_zero_point, y_zero_point)


def _on_codes(formula: Callable[[Tensor, Tensor], Tensor]) -> Callable[..., Tensor]:
    """The kernel for a formula of two real tensors."""

    def compute(
        a: Tensor,
        a_scale: Tensor,
        a_zero: Tensor | None,
        b: Tensor,
        b_scale: Tensor,
        b_zero: Tensor | None,
        scale: Tensor,
        zero: Tensor | None,
    ) -> Tensor:
        return _coded(formula(real(a, a_scale, a_zero), real(b, b_scale, b_zero)), scale, zero, a)

    return compute


@kernel("QLinearAdd", domain=DOMAIN, tolerance=QUANTIZED, flow=Flow.ELEMENTWISE)
@_on_codes
def qlinear_add(a: Tensor, b: Tensor) -> Tensor:
    return a + b


@kernel("QLinearMul", domain=DOMAIN, tolerance=QUANTIZED, flow=Flow.ELEMENTWISE)
@_on_codes
def qlinear_mul(a: Tensor, b: Tensor) -> Tensor:
    return a * b


@kernel("QLinearSigmoid", domain=DOMAIN, tolerance=QUANTIZED, flow=Flow.ELEMENTWISE)
def qlinear_sigmoid(x: Tensor, x_scale: Tensor, x_zero: Tensor | None, scale: Tensor, zero: Tensor | None) -> Tensor:
    return _coded(sigmoid(real(x, x_scale, x_zero)), scale, zero, x)


@kernel("QLinearLeakyRelu", domain=DOMAIN, tolerance=QUANTIZED, flow=Flow.ELEMENTWISE)
def qlinear_leaky_relu(
    x: Tensor, x_scale: Tensor, x_zero: Tensor | None, scale: Tensor, zero: Tensor | None, *, alpha: float
) -> Tensor:
    return _coded(leaky_relu(real(x, x_scale, x_zero), alpha=alpha), scale, zero, x)


@kernel("QLinearSoftmax", domain=DOMAIN, tolerance=QUANTIZED, axes=("axis",))
def qlinear_softmax(
    x: Tensor, x_scale: Tensor, x_zero: Tensor | None, scale: Tensor, zero: Tensor, *, axis: int, opset: int
) -> Tensor:
    function = softmax if opset >= 13 else softmax_flattened
    return _coded(function(real(x, x_scale, x_zero), axis=axis), scale, zero, x)


@kernel("QLinearAveragePool", domain=DOMAIN, tolerance=QUANTIZED)
def qlinear_average_pool(
    x: Tensor,
    x_scale: Tensor,
    x_zero: Tensor | None,
    scale: Tensor,
    zero: Tensor | None,
    *,
    channels_last: int,
    count_include_pad: int,
    **geometry: Unpack[Geometry],
) -> Tensor:
    channels = -1 if channels_last else 1
    images = np.moveaxis(real(x, x_scale, x_zero), channels, 1)
    y = average_pool(images, count_include_pad=count_include_pad, **geometry)
    return _coded(np.moveaxis(y, 1, channels), scale, zero, x)


@kernel("QLinearGlobalAveragePool", domain=DOMAIN, tolerance=QUANTIZED, exported=("channels_last=1",))
def qlinear_global_average_pool(
    x: Tensor, x_scale: Tensor, x_zero: Tensor, scale: Tensor, zero: Tensor, *, channels_last: int
) -> Tensor:
    channels = -1 if channels_last else 1
    y = global_average_pool(np.moveaxis(real(x, x_scale, x_zero), channels, 1))
    return _coded(np.moveaxis(y, 1, channels), scale, zero, x)


@kernel("QLinearConcat", domain=DOMAIN, tolerance=QUANTIZED)
def qlinear_concat(scale: Tensor, zero: Tensor, *inputs: Tensor, axis: int) -> Tensor:
    """Each tensor is followed by its scale and its zero point."""
    parts = [real(*triple) for triple in zip(inputs[::3], inputs[1::3], inputs[2::3], strict=True)]
    return _coded(np.concatenate(parts, axis), scale, zero, zero)


@kernel("QLinearWhere", domain=DOMAIN, tolerance=QUANTIZED, flow=Flow.ELEMENTWISE)
def qlinear_where(condition: Tensor, *operands: Tensor) -> Tensor:
    """Two tensors, each with its scale and zero point, are followed by the scale and zero point of the result."""
    scale, zero = operands[6:]
    return _coded(np.where(condition, real(*operands[:3]), real(*operands[3:6])), scale, zero, zero)
