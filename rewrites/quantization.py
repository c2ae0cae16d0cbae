"""Quantizing, dequantizing, and products of integers, as arithmetic on floats."""

import math
from collections.abc import Callable
from functools import reduce
from operator import add
from typing import Any

from workbench.kit import DType, Rewriter, Wire, dtype_of, require, rewrite

from .layout import (
    cast,
    counting,
    fixed,
    from_the_start,
    merged,
    product,
    reshaped,
    sliced,
    transposed,
    unfolded,
    with_axes,
)

FLOAT32, UINT8 = dtype_of("float32"), dtype_of("uint8")


def is_single(parameter: Wire) -> bool:
    """Whether a scale or a zero point is one for the whole tensor."""
    return fixed(product(parameter.shape)) == 1


def spread(g: Rewriter, parameter: Wire, x: Wire, axis: int, block_size: int = 0) -> Wire:
    """A scale or a zero point as float32, shaped to broadcast against x: per tensor, per block or per axis."""
    parameter = cast(g, parameter, FLOAT32)
    if is_single(parameter):
        return reshaped(g, parameter, []) if parameter.ndim else parameter
    axis = 0 if x.ndim == 1 else axis % x.ndim
    if block_size:
        return g.Gather(parameter, counting(g, x.shape[axis]) // block_size, axis=axis)
    return with_axes(g, parameter, after=x.ndim - axis - 1) if parameter.ndim == 1 else parameter


def centred(g: Rewriter, x: Wire, zero_point: Wire | None, axis: int = -1, block_size: int = 0) -> Wire:
    floats = cast(g, x, FLOAT32)
    return floats - spread(g, zero_point, x, axis, block_size) if zero_point else floats


def real(g: Rewriter, x: Wire, scale: Wire, zero_point: Wire | None, axis: int = -1, block_size: int = 0) -> Wire:
    """The values that a quantized tensor stands for."""
    return centred(g, x, zero_point, axis, block_size) * spread(g, scale, x, axis, block_size)


def coded(g: Rewriter, steps: Wire, zero_point: Wire | None, to: DType) -> Wire:
    """`steps` is a value over its scale. It is rounded before the zero point is added, which matters for ties."""
    require(to.is_integer and to.bits <= 16)
    whole = g.Round(steps) + zero_point if zero_point else g.Round(steps)
    return g.Cast(g.Clip(whole, min=float(to.min), max=float(to.max)), to=to)


@rewrite("com.microsoft.QuantizeLinear", "com.microsoft.DequantizeLinear", widens=False)
def standard_op(g: Rewriter, x: Wire, scale: Wire, zero_point: Wire | None = None, *, axis: int = 1) -> Wire:
    """The standard's op of the same name."""
    return g.node(g.op.rpartition(".")[2], x, scale, zero_point, axis=None if is_single(scale) else axis)


@rewrite("DequantizeLinear", "com.microsoft.DequantizeLinear")
def shifted_and_scaled(
    g: Rewriter,
    x: Wire,
    scale: Wire,
    zero_point: Wire | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Wire:
    """(Cast(x) - zero_point) * scale."""
    return real(g, x, scale, zero_point, axis, block_size)


@rewrite("QuantizeLinear", "com.microsoft.QuantizeLinear", widens=False)
def rounded_and_clipped(
    g: Rewriter,
    x: Wire,
    scale: Wire,
    zero_point: Wire | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    saturate: int = 1,
) -> Wire:
    """Cast(Clip(Round(x / scale) + zero_point))."""
    require(x.dtype == scale.dtype and x.dtype.is_float)
    steps = cast(g, x, FLOAT32) / spread(g, scale, x, axis, block_size)
    steps = cast(g, cast(g, steps, x.dtype), FLOAT32)  # the quotient has the precision of its operands
    to = dtype_of(output_dtype) if output_dtype else zero_point.dtype if zero_point else UINT8
    return coded(g, steps, zero_point and spread(g, zero_point, x, axis, block_size), to)


@rewrite("DynamicQuantizeLinear")
def range_and_rounding(g: Rewriter, x: Wire) -> list[Wire]:
    """The scale and the zero point follow from the extremes, and x is rounded by them."""
    low, high = g.Min(g.ReduceMin(x, keepdims=0), 0), g.Max(g.ReduceMax(x, keepdims=0), 0)
    scale = (high - low) / 255 + g.Cast(g.Equal(high, low), to=x.dtype)  # Burn gives a Where of scalars an axis
    zero_point = g.Clip(g.Round(-low / scale), min=0.0, max=255.0)
    return [coded(g, x / scale, zero_point, UINT8), scale, zero_point]


def _exactly(g: Rewriter, linear: Callable[[Wire], Wire], x: Wire, terms: int) -> Wire:
    """A linear map as int32, where x and the weights are at most 255 in size, and each sum has so many terms.

    float32 holds whole numbers up to 2^24, so x is taken apart into digits that are too small to get there.
    """
    require(0 < terms <= 2**15)
    bits, digits = min(8, int(math.log2(2**16 / terms))), []
    for _ in range(math.ceil(8 / bits) - 1):
        higher = g.Floor(x / 2**bits)
        digits.append(x - higher * 2**bits)
        x = higher
    first, *others = (cast(g, g.Round(linear(digit)), "int32") for digit in (*digits, x))
    return reduce(add, (each * 2 ** (bits * place) for place, each in enumerate(others, 1)), first)


@rewrite("MatMulInteger")
def product_of_floats(g: Rewriter, a: Wire, b: Wire, a_zero: Wire | None = None, b_zero: Wire | None = None) -> Wire:
    """MatMul in float32, on digits of A that are small enough to keep it exact."""
    right = centred(g, b, b_zero)
    return _exactly(g, lambda left: left @ right, centred(g, a, a_zero, -2), fixed(b.shape[-min(b.ndim, 2)]))


@rewrite("ConvInteger")
def conv_of_floats(
    g: Rewriter, x: Wire, w: Wire, x_zero: Wire | None = None, w_zero: Wire | None = None, **attributes: Any
) -> Wire:
    """Conv in float32, on digits of x that are small enough to keep it exact."""
    weights, terms = centred(g, w, w_zero, 0), fixed(product(w.shape[1:]))
    return _exactly(g, lambda image: g.Conv(image, weights, **attributes), centred(g, x, x_zero), terms)


@rewrite("com.microsoft.MatMulIntegerToFloat")
def product_of_reals(
    g: Rewriter,
    a: Wire,
    b: Wire,
    a_scale: Wire,
    b_scale: Wire,
    a_zero: Wire | None = None,
    b_zero: Wire | None = None,
    bias: Wire | None = None,
) -> Wire:
    """MatMul of the dequantized operands, plus the bias."""
    y = real(g, a, a_scale, a_zero) @ real(g, b, b_scale, b_zero)
    return y + bias if bias else y


@rewrite("com.microsoft.DynamicQuantizeMatMul")
def quantized_and_multiplied(
    g: Rewriter, a: Wire, b: Wire, b_scale: Wire, b_zero: Wire | None = None, bias: Wire | None = None
) -> Wire:
    """DynamicQuantizeLinear of A, and MatMul of the dequantized operands."""
    codes, a_scale, a_zero = g.several(3, "DynamicQuantizeLinear", a)
    return product_of_reals(g, codes, b, a_scale, b_scale, a_zero, b_zero, bias)


def _unpacked(g: Rewriter, packed: Wire, bits: int) -> Wire:
    """As float32. Only uint8 is packed, along the last axis and with the low bits of a byte first."""
    if packed.dtype != UINT8 or bits == 8:
        return cast(g, packed, FLOAT32)
    shifted = g.Floor(with_axes(g, cast(g, packed, FLOAT32), after=1) / [2**shift for shift in range(0, 8, bits)])
    return merged(g, shifted - g.Floor(shifted / 2**bits) * 2**bits, -2)


@rewrite("com.microsoft.MatMulNBits")
def unpacked_weights(
    g: Rewriter,
    a: Wire,
    b: Wire,
    scales: Wire,
    zero_points: Wire | None = None,
    g_idx: Wire | None = None,
    bias: Wire | None = None,
    *,
    K: int,
    N: int,
    bits: int,
    block_size: int,
    accuracy_level: int,
) -> Wire:
    """MatMul with the weights unpacked and dequantized, which a runtime does once as it loads the model."""
    blocks = sliced(g, g_idx, 0, 0, K) if g_idx else counting(g, K) // block_size

    def rows(x: Wire) -> Wire:
        return _unpacked(g, reshaped(g, x, [N, product(x.shape) // N]), bits)

    require(N and 0 not in b.shape)
    zero = g.Gather(rows(zero_points), blocks, axis=1) if zero_points else 2 ** (bits - 1)
    y = a @ transposed(g, (sliced(g, rows(b), 1, 0, K) - zero) * g.Gather(rows(scales), blocks, axis=1))
    return y + bias if bias else y


@rewrite("com.microsoft.GatherBlockQuantized")
def gathered_and_dequantized(
    g: Rewriter,
    data: Wire,
    indices: Wire,
    scales: Wire,
    zero_points: Wire | None = None,
    *,
    bits: int,
    block_size: int,
    gather_axis: int,
    quantize_axis: int,
) -> Wire:
    """The rows are gathered with their scales and zero points, and only then unpacked and dequantized."""
    axis, blocked = gather_axis % data.ndim, quantize_axis % data.ndim
    count, size = fixed(data.shape[axis]), block_size or fixed(data.shape[blocked])
    flat = reshaped(g, cast(g, indices, "int64"), [product(indices.shape)])
    is_inside = g.And(g.Greater(flat, -count - 1), g.Less(flat, count))
    rows = from_the_start(g, g.Where(is_inside, flat, 0), count)

    def gathered(x: Wire, at: Wire) -> Wire:
        x = cast(g, x, "int8") if x.dtype.bits < 8 else x
        return _unpacked(g, g.Gather(x, at * 0 if fixed(x.shape[axis]) == 1 else at, axis=axis), bits)

    values = gathered(data, rows)

    def per_value(parameter: Wire) -> Wire:
        if axis == blocked:
            return gathered(parameter, rows // size)
        return g.Gather(gathered(parameter, rows), counting(g, values.shape[blocked]) // size, axis=blocked)

    centre: Any = 2 ** (bits - 1) * (data.dtype == UINT8)
    centre = sliced(g, per_value(zero_points), -1, 0, values.shape[-1]) if zero_points else centre
    y = g.Where(with_axes(g, is_inside, after=data.ndim - axis - 1), (values - centre) * per_value(scales), 0)
    return unfolded(g, y, axis, *indices.shape)
