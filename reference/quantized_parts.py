"""Quantized ops as their parts: the inputs are dequantized, and the result of the op on floats is quantized again."""

from typing import Any

from workbench.kit import Builder, Wire


def dequantized(g: Builder, x: Wire, scale: Wire, zero_point: Wire | None, axis: int = 1) -> Wire:
    return g.DequantizeLinear(x, scale, zero_point, axis=axis if scale.value.size > 1 else None)


def requantized(g: Builder, y: Wire, scale: Wire, zero_point: Wire | None, like: Wire) -> Wire:
    """Without a zero point, the result has the dtype of `like`."""
    return g.QuantizeLinear(y, scale, zero_point or g.const(0, like.dtype))


def conv_of_reals(g: Builder, *inputs: Any, **attributes: Any) -> Wire:
    x, x_scale, x_zero, w, w_scale, w_zero, scale, zero_point, *rest = inputs
    b = rest[0] if rest else None
    bias = b and g.Cast(b, to=x_scale.dtype) * x_scale * w_scale
    y = g.Conv(dequantized(g, x, x_scale, x_zero), dequantized(g, w, w_scale, w_zero, axis=0), bias, **attributes)
    return requantized(g, y, scale, zero_point, x)


def product_of_reals(g: Builder, *inputs: Wire) -> Wire:
    a, a_scale, a_zero, b, b_scale, b_zero, scale, zero_point = inputs
    y = dequantized(g, a, a_scale, a_zero, axis=-2) @ dequantized(g, b, b_scale, b_zero, axis=-1)
    return requantized(g, y, scale, zero_point, a)
