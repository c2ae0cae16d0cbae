"""Linear quantization, and matrix products of quantized values."""

from dataclasses import replace

import ml_dtypes
import numpy as np

from workbench.kit import (
    EXACT,
    QUANTIZED,
    ROUNDED,
    DType,
    Flow,
    Node,
    Sketch,
    Tensor,
    Tolerance,
    degenerate,
    dtype_of,
    kernel,
    widen,
)

from .casting import convert


def spread(parameter: Tensor, x: Tensor, axis: int, block_size: int) -> Tensor:
    """A scale or a zero point, shaped to broadcast against `x`: per tensor, per block or per axis."""
    if parameter.size == 1:
        return parameter.reshape(())
    axis = 0 if x.ndim == 1 else axis
    if block_size:
        return np.take(parameter, np.arange(x.shape[axis]) // block_size, axis)
    return np.moveaxis(parameter.reshape(parameter.size, *[1] * (x.ndim - 1)), 0, axis)


def quantized(steps: Tensor, zero_point: Tensor | None, to: DType, saturate: int = 1) -> Tensor:
    """`steps` is a value over its scale. It is rounded before the zero point is added, which matters for ties."""
    if to.is_float:
        return convert(_centred_on(steps.astype(np.float64), zero_point), to, saturate)
    return convert(np.asarray(np.clip(_centred_on(np.rint(steps), zero_point), to.min, to.max)), to)


def _centred_on(steps: Tensor, zero_point: Tensor | None) -> Tensor:
    return np.asarray(steps if zero_point is None else steps + zero_point.astype(steps.dtype))


def _quotient(x: Tensor, scale: Tensor, precision: DType) -> Tensor:
    """Divide in the given precision. An integer or a bare exponent cannot hold a quotient, so those divide exactly."""
    if precision.is_integer or precision.bits < 16:
        precision = dtype_of("float64")
    quotient = np.asarray(convert(x, precision) / convert(scale, precision))
    return quotient.astype(np.float32) if precision.bits == 16 else quotient


@degenerate("a negative scale")
def _has_negative_scale(node: Sketch) -> bool:
    """Symmetric quantizers of blocks do write such scales."""
    scales = (node[name] for name in ("x_scale", "y_scale") if node[name] is not None)
    return not node["block_size"] and any(np.any(scale.astype(np.float32) < 0) for scale in scales)


@kernel(
    "QuantizeLinear",
    since=10,
    tolerance=QUANTIZED,
    axes=("axis",),
    dtypes=("output_dtype", "precision"),
    flow=Flow.ELEMENTWISE,
    degenerate=_has_negative_scale,
)
def quantize_linear(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    precision: int = 0,
    saturate: int = 1,
) -> Tensor:
    to = dtype_of(output_dtype or ("uint8" if zero_point is None else zero_point))
    steps = _quotient(x, spread(scale, x, axis, block_size), dtype_of(precision or scale))
    return quantized(steps, None if zero_point is None else spread(zero_point, x, axis, block_size), to, saturate)


def either_order(node: Node) -> Tolerance:
    """The formula fixes no order, and `x * scale - zero_point * scale` also rounds two products of about that size."""
    if (zero_point := node["x_zero_point"]) is None:
        return ROUNDED
    offset = float(np.abs(zero_point.astype(np.float64).ravel() * widen(node["x_scale"]).ravel()).max(initial=0))
    last_place = {name: float(ml_dtypes.finfo(dtype_of(name).numpy).eps) for name in ROUNDED.bounds}
    return replace(
        ROUNDED, bounds={name: (rtol, last_place[name] * offset) for name, (rtol, _) in ROUNDED.bounds.items()}
    )


@kernel(
    "DequantizeLinear",
    since=10,
    tolerance=either_order,
    is_arithmetic=True,
    axes=("axis",),
    dtypes=("output_dtype",),
    flow=Flow.ELEMENTWISE,
    degenerate=_has_negative_scale,
)
def dequantize_linear(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Tensor:
    to = dtype_of(output_dtype or scale)
    wide = np.float32 if to.name == "float32" else np.float64
    y: Tensor = x.astype(wide)
    if zero_point is not None:
        y -= spread(zero_point, x, axis, block_size).astype(wide)
    y *= spread(scale, x, axis, block_size).astype(wide)
    return convert(y, to)


@kernel("DynamicQuantizeLinear", since=11, tolerance=QUANTIZED, is_arithmetic=True)
def dynamic_quantize_linear(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    low, high, to = x.min(initial=0), x.max(initial=0), dtype_of("uint8")
    scale = np.asarray((high - low) / to.max if high != low else 1, np.float32)
    zero_point = quantized(-low / scale, None, to)
    return quantized(x / scale, zero_point, to), scale, zero_point


def _per_row(parameter: Tensor) -> Tensor:
    """A vector for the left matrix has an element for each row, though numpy would line it up with the columns."""
    return _per_column(parameter[:, None] if parameter.ndim == 1 else parameter)


def _per_column(parameter: Tensor) -> Tensor:
    return (parameter.reshape(()) if parameter.size == 1 else parameter).astype(np.float64)


def _centred_product(a: Tensor, b: Tensor, a_zero_point: Tensor | None, b_zero_point: Tensor | None) -> Tensor:
    """float64 gets BLAS, and holds every sum of up to 2**37 products of 8-bit integers exactly."""
    left, right = a.astype(np.float64), b.astype(np.float64)
    if a_zero_point is not None:
        left -= _per_row(a_zero_point)
    if b_zero_point is not None:
        right -= _per_column(b_zero_point)
    return np.asarray(left @ right)


@kernel("MatMulInteger", since=10, tolerance=EXACT)
def mat_mul_integer(
    a: Tensor, b: Tensor, a_zero_point: Tensor | None = None, b_zero_point: Tensor | None = None
) -> Tensor:
    return _centred_product(a, b, a_zero_point, b_zero_point).astype(np.int64).astype(np.int32)


@kernel("QLinearMatMul", since=10, tolerance=QUANTIZED)
def qlinear_mat_mul(
    a: Tensor,
    a_scale: Tensor,
    a_zero_point: Tensor,
    b: Tensor,
    b_scale: Tensor,
    b_zero_point: Tensor,
    y_scale: Tensor,
    y_zero_point: Tensor,
) -> Tensor:
    scale = _per_row(a_scale) * _per_column(b_scale)
    if scale.ndim > 1 and 1 in (a.ndim, b.ndim):  # the product drops the axis that a vector lacks
        scale = scale.squeeze(-1 if b.ndim == 1 else -2)
    y = _centred_product(a, b, a_zero_point, b_zero_point) * scale
    return quantized(y / _per_column(y_scale), _per_column(y_zero_point), dtype_of(y_zero_point))
