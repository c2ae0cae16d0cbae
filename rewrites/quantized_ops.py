"""Ops on quantized tensors: the inputs are dequantized, and the result of the op on floats is quantized again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import moved, reshaped
from .quantization import coded, is_single, real, spread


@dataclass(frozen=True)
class Codec:
    """Converts between codes and reals with the standard's two ops, or with plain arithmetic."""

    g: Rewriter
    is_arithmetic: bool

    def decode(self, x: Wire, scale: Wire, zero_point: Wire | None, axis: int = 1) -> Wire:
        if self.is_arithmetic:
            return real(self.g, x, scale, zero_point, axis)
        return self.g.DequantizeLinear(x, scale, zero_point, axis=None if is_single(scale) else axis)

    def decode_each(self, inputs: list[Any]) -> list[Wire]:
        """Each tensor is followed by its scale and its zero point."""
        return [self.decode(*inputs[start : start + 3]) for start in range(0, len(inputs), 3)]

    def encode(self, y: Wire, scale: Wire, zero_point: Wire | None, like: Wire) -> Wire:
        """Without a zero point, the result has the dtype of `like`."""
        g, zero_point = self.g, zero_point or self.g.const(0, like.dtype)
        if self.is_arithmetic:
            return coded(g, y / spread(g, scale, y, 1), spread(g, zero_point, y, 1), zero_point.dtype)
        return g.QuantizeLinear(y, scale, zero_point)


def _namesake(codec: Codec, *inputs: Any, channels_last: int = 0, opset: int | None = None, **attributes: Any) -> Wire:
    """For an op such as QLinearAdd, whose operands are followed by the scale and the zero point of the result."""
    g, op = codec.g, codec.g.op.rpartition("QLinear")[2]
    padded: list[Any] = [*inputs, *[None] * ((2 - len(inputs)) % 3)]
    *operands, scale, zero_point = padded
    reals = codec.decode_each(operands)
    if channels_last:
        y = moved(g, g.node(op, moved(g, reals[0], -1, 1), **attributes), 1, -1)
    elif opset and opset < 13:  # Softmax then took all axes from `axis` on together
        y = reshaped(g, g.node(op, g.Flatten(reals[0], **attributes), axis=1), inputs[0].shape)
    else:
        require(not opset or g.opset >= 13 or attributes["axis"] in (-1, inputs[0].ndim - 1))
        y = g.node(op, *reals, **attributes)
    return codec.encode(y, scale, zero_point, inputs[0])


def _conv(codec: Codec, *inputs: Any, **attributes: Any) -> Wire:
    x, x_scale, x_zero, w, w_scale, w_zero, scale, zero_point, *rest = inputs
    bias = codec.g.Cast(rest[0], to=x_scale.dtype) * x_scale * w_scale if any(rest) else None
    y = codec.g.Conv(codec.decode(x, x_scale, x_zero), codec.decode(w, w_scale, w_zero, axis=0), bias, **attributes)
    return codec.encode(y, scale, zero_point, x)


def _mat_mul(codec: Codec, *inputs: Wire) -> Wire:
    a, a_scale, a_zero, b, b_scale, b_zero, scale, zero_point = inputs
    y = codec.decode(a, a_scale, a_zero, axis=-2) @ codec.decode(b, b_scale, b_zero, axis=-1)
    return codec.encode(y, scale, zero_point, a)


def _gemm(codec: Codec, *inputs: Any, alpha: float, transA: int, transB: int) -> Wire:
    padded: list[Any] = [*inputs, None, None, None]
    a, a_scale, a_zero, b, b_scale, b_zero, c, scale, zero_point = padded[:9]
    operands = codec.decode(a, a_scale, a_zero), codec.decode(b, b_scale, b_zero, axis=0 if transB else 1)
    bias = c and codec.g.Cast(c, to=a_scale.dtype) * a_scale * b_scale
    y = codec.g.Gemm(*operands, bias, alpha=alpha, beta=alpha, transA=transA, transB=transB)
    return codec.encode(y, scale, zero_point, a) if scale and zero_point else y


def _concat(codec: Codec, scale: Wire, zero_point: Wire, *inputs: Wire, axis: int) -> Wire:
    return codec.encode(codec.g.Concat(*codec.decode_each(list(inputs)), axis=axis), scale, zero_point, zero_point)


def _where(codec: Codec, condition: Wire, *inputs: Wire) -> Wire:
    *operands, scale, zero_point = inputs
    return codec.encode(codec.g.Where(condition, *codec.decode_each(operands)), scale, zero_point, zero_point)


_NAMESAKES = ("Add", "Mul", "Sigmoid", "LeakyRelu", "Softmax", "AveragePool", "GlobalAveragePool")
_COMPUTING: dict[str, Callable[..., Wire]] = {
    "QLinearConv": _conv,
    "QLinearMatMul": _mat_mul,
    "com.microsoft.QGemm": _gemm,
    **{f"com.microsoft.QLinear{op}": _namesake for op in _NAMESAKES},
}
_MOVING: dict[str, Callable[..., Wire]] = {"com.microsoft.QLinearConcat": _concat, "com.microsoft.QLinearWhere": _where}


@rewrite(*_MOVING)
@rewrite(*_COMPUTING, defines=True)
def op_on_reals(g: Rewriter, *inputs: Wire | None, **attributes: Any) -> Wire:
    """The op on floats, between DequantizeLinear and QuantizeLinear."""
    return (_COMPUTING | _MOVING)[g.op](Codec(g, is_arithmetic=False), *inputs, **attributes)


@rewrite(*_COMPUTING, *_MOVING)
def float_arithmetic(g: Rewriter, *inputs: Wire | None, **attributes: Any) -> Wire:
    """The op on floats, with the quantization as arithmetic that no runtime fuses back into an op on integers."""
    return (_COMPUTING | _MOVING)[g.op](Codec(g, is_arithmetic=True), *inputs, **attributes)
