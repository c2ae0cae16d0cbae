"""Each fused or quantized op as the standard's ops that it stands for, whose tolerances and ambiguities it inherits."""

import math
from typing import Any

import numpy as np

from workbench.kit import Builder, Wire

from ..quantized_parts import dequantized, requantized


def gelu(g: Builder, x: Wire, bias: Wire | None = None) -> Wire:
    x = x + bias if bias else x
    return x * 0.5 * (g.Erf(x / math.sqrt(2)) + 1)


def fast_gelu(g: Builder, x: Wire, bias: Wire | None = None) -> Wire:
    """With the exact constants of the standard's approximation."""
    x = x + bias if bias else x
    return x * 0.5 * (g.Tanh((x + x * x * x * 0.044715) * math.sqrt(2 / math.pi)) + 1)


def quick_gelu(g: Builder, x: Wire, *, alpha: float) -> Wire:
    return x * g.Sigmoid(x * alpha)


def fused_conv(
    g: Builder,
    x: Wire,
    w: Wire,
    b: Wire | None = None,
    z: Wire | None = None,
    *,
    activation: str | None,
    activation_params: list[float] | None,
    **attributes: Any,
) -> Wire:
    y = g.Conv(x, w, b, **attributes)
    y = y + z if z else y
    names = ("min", "max") if activation == "Clip" else ("alpha", "beta")
    return g.node(activation, y, **dict(zip(names, activation_params or (), strict=False))) if activation else y


def fused_gemm(g: Builder, *inputs: Wire | None, activation: str | None, **attributes: Any) -> Wire:
    own = {name: attributes.pop(f"activation_{name}", None) for name in ("alpha", "beta", "gamma")}
    y = g.Gemm(*inputs, **attributes)
    given = {name: value for name, value in own.items() if value is not None}
    return g.node(activation, y, **given) if activation else y


def skip_layer_normalization(
    g: Builder, x: Wire, skip: Wire, gamma: Wire, beta: Wire | None = None, bias: Wire | None = None, *, epsilon: float
) -> list[Wire]:
    total = x + skip + bias if bias else x + skip
    return [*g.several(3, "LayerNormalization", total, gamma, beta, epsilon=epsilon), total]


def embed_layer_normalization(
    g: Builder,
    ids: Wire,
    segment_ids: Wire | None,
    words: Wire,
    positions: Wire,
    segments: Wire | None,
    gamma: Wire,
    beta: Wire,
    mask: Wire | None = None,
    position_ids: Wire | None = None,
    *,
    epsilon: float,
) -> list[Wire]:
    total = g.Gather(words, ids) + g.Gather(positions, position_ids or np.arange(ids.shape[1]))
    total = total + g.Gather(segments, segment_ids) if segments and segment_ids else total
    counts = np.count_nonzero(mask.value, axis=1) if mask else np.zeros(ids.shape[0])
    return [g.LayerNormalization(total, gamma, beta, epsilon=epsilon), g.Identity(g.const(counts, "int32")), total]


def on_codes(op: str) -> Any:
    """The parts of an op whose inputs each come with a scale and a zero point, and are followed by the result's."""

    def parts(g: Builder, *inputs: Any, channels_last: int = 0, opset: int = 13, **attributes: Any) -> Wire:
        padded: list[Any] = [*inputs, *[None] * ((2 - len(inputs)) % 3)]
        *operands, scale, zero_point = padded
        reals = [dequantized(g, *operands[start : start + 3]) for start in range(0, len(operands), 3)]
        rank = len(shape := inputs[0].shape)
        if channels_last:
            y = g.node(op, g.Transpose(reals[0], perm=[0, rank - 1, *range(1, rank - 1)]), **attributes)
            y = g.Transpose(y, perm=[0, *range(2, rank), 1])
        elif opset < 13:  # Softmax then took all axes from `axis` on together
            y = g.Reshape(g.node(op, g.Flatten(reals[0], **attributes), axis=1), np.array(shape))
        else:
            y = g.node(op, *reals, **attributes)
        return requantized(g, y, scale, zero_point, inputs[0])

    return parts


def qgemm(g: Builder, *inputs: Any, alpha: float, transA: int, transB: int) -> Wire:
    padded: list[Any] = [*inputs, None, None, None]
    a, a_scale, a_zero, b, b_scale, b_zero, c, scale, zero_point = padded[:9]
    operands = dequantized(g, a, a_scale, a_zero), dequantized(g, b, b_scale, b_zero, axis=0 if transB else 1)
    bias = c and g.Cast(c, to=a_scale.dtype) * a_scale * b_scale
    y = g.Gemm(*operands, bias, alpha=alpha, beta=alpha, transA=transA, transB=transB)
    return requantized(g, y, scale, zero_point, a) if scale and zero_point else y
