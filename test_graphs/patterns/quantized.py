"""Quantized models: float ops between DequantizeLinear and QuantizeLinear, which runtimes turn into integer ops.

Values lie on a grid of powers of two, so the float ops are exact. A result's scale has an odd factor, which keeps every
quotient well away from a tie, so that sound implementations round alike.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .parts import NCHW, NHWC, sliced

OPSETS = (17, 21)


@dataclass(frozen=True)
class Grid:
    """The values that a quantized tensor can take."""

    g: Builder
    scale: Any = 1 / 8
    zero: Any = 120
    dtype: str = "uint8"
    axis: int | None = None

    def quantize(self, x: Wire) -> Wire:
        return self.g.QuantizeLinear(x, *self.parameters(), axis=self.axis)

    def dequantize(self, x: Wire) -> Wire:
        return self.g.DequantizeLinear(x, *self.parameters(), axis=self.axis)

    def __call__(self, x: Wire) -> Wire:
        return self.dequantize(self.quantize(x))

    def input(self, *shape: int) -> Wire:
        return self(self.g.input(*shape))

    def weight(self, *shape: int) -> Wire:
        return self.dequantize(self.g.weight(*shape, dtype=self.dtype))

    def parameters(self) -> tuple[Wire, Wire | None]:
        zeros = (
            None if self.zero is None else self.g.const(np.broadcast_to(self.zero, np.shape(self.scale)), self.dtype)
        )
        return self.g.const(self.scale, self.g.dtype), zeros


def float_activations(g: Builder, rows: int, width: int) -> Wire:
    """Runtimes may quantize these themselves, by blocks. That loses nothing here, except in one sample."""
    steps = g.draw.as_type("int32")(rows, width, low=-127, high=127)
    steps[:, ::4] = 127
    return g.pick(g.fed(g.draw.of(steps / 64)), any_activations=g.input(rows, width))


def activations(g: Builder) -> Grid:
    return g.pick(Grid(g), int8=Grid(g, zero=-3, dtype="int8"), uint16=Grid(g, zero=1000, dtype="uint16"))


def weights(g: Builder, axis: int) -> Grid:
    """For weights that have four outputs along `axis`, and four inputs along the other of their first two axes."""
    usual, scales = Grid(g, 1 / 4, 0, "int8"), [1 / 4, 1 / 2, 1 / 8, 1 / 4]
    return g.pick(
        usual,
        per_output=replace(usual, scale=scales, axis=axis),
        per_input=replace(usual, scale=scales, axis=1 - axis),
        weight_zero_point=replace(usual, zero=2),
        unsigned_weights=replace(usual, zero=4, dtype="uint8"),
    )


def bias(g: Builder, product: Any) -> Wire | None:
    """Quantizers give a bias the product of the other two scales, but nothing in the standard makes them."""
    scale = g.pick(product, other_bias_scale=1 / 2)
    quantized = Grid(g, scale, None, "int32", 0 if np.ndim(scale) else None).weight(4)
    return g.pick(quantized, no_bias=None, float_bias=g.const([0.5, -1, 0.25, 2]))


@pattern("qdq-conv", opsets=OPSETS, dtypes="float32 float16")
def qdq_conv(g: Builder) -> Wires:
    x, w = activations(g), weights(g, 0)
    product = np.multiply(x.scale, w.scale if w.axis == 0 else 1 / 4)
    image = x.dequantize(g.pick(x, halves_differ=replace(x, zero=None)).quantize(g.input(1, 4, 3, 3)))
    y = g.Conv(image, w.weight(4, 4, 2, 2), bias(g, product), pads=g.pick(None, padded=[1] * 4))
    return replace(x, scale=15 / 64)(y)


@pattern("qdq-conv-activation", opsets=OPSETS)
def qdq_conv_activation(g: Builder) -> Wires:
    group = g.pick(1, depthwise=4)
    y = g.Conv(Grid(g).input(1, 4, 3, 3), Grid(g, 1 / 4, 0, "int8").weight(4, 4 // group, 2, 2), group=group)
    y = g.pick(g.Relu(y), clip=g.Clip(y, 0, 6), residual=g.Relu(y + Grid(g).input(1, 4, 2, 2)))
    return g.pick(Grid(g, 5 / 32, g.pick(0, zero_point_inside=100))(y), float_result=y)


@pattern("qdq-convtranspose", opsets=OPSETS)
def qdq_convtranspose(g: Builder) -> Wires:
    y = g.ConvTranspose(Grid(g).input(1, 4, 2, 2), weights(g, 1).weight(4, 4, 2, 2), strides=[2, 2])
    return Grid(g, 7 / 64)(y)


@pattern("qdq-matmul", opsets=OPSETS)
def qdq_matmul(g: Builder) -> Wires:
    x = activations(g)
    y = x.input(2, 3, 4) @ g.pick(weights(g, 1).weight(4, 4), two_activations=x.input(2, 4, 3))
    return g.pick(replace(x, scale=7 / 64)(y), float_result=y, float_bias=y + g.weight(4))


@pattern("qdq-gemm", opsets=OPSETS)
def qdq_gemm(g: Builder) -> Wires:
    w = weights(g, 0)
    product = np.multiply(1 / 8, w.scale if w.axis == 0 else 1 / 4)
    scales = g.pick({}, alpha={"alpha": 2.0}, beta={"beta": 2.0})
    x, flags = Grid(g).input(*g.pick((3, 4), trans_a=(4, 3))), g.pick({}, trans_a={"transA": 1})
    y = g.Gemm(x, w.weight(4, 4), bias(g, product), transB=1, **scales, **flags)
    return g.pick(Grid(g, 7 / 64)(y), float_result=y)


@pattern("qdq-binary", opsets=OPSETS, dtypes="float32 float16")
def qdq_binary(g: Builder) -> Wires:
    grid = activations(g)
    a = grid.input(2, 3, 4)
    other = replace(grid, scale=1 / 4)
    b = g.pick(other.input(*g.pick((2, 3, 4), broadcast=(3, 1), scalar=())), itself=a)
    b = g.pick(
        b, other_type=Grid(g, 1 / 4, 0, "int8").input(4), per_axis=Grid(g, [1 / 4, 1 / 2, 1], axis=1).input(2, 3, 4)
    )
    return replace(grid, scale=3 / 64)(g.pick(a + b, product=a * b, difference=a - b))


@pattern("qdq-activation", opsets=OPSETS)
def qdq_activation(g: Builder) -> Wires:
    grid = activations(g)
    x = grid.input(2, 3, 4)
    y = g.pick(g.LeakyRelu(x, alpha=0.25), sigmoid=g.Sigmoid(x), tanh=g.Tanh(x), absolute=g.Abs(x))
    return replace(grid, scale=3 / 32)(y)


@pattern("qdq-softmax", opsets=(17, 12))
def qdq_softmax(g: Builder) -> Wires:
    grid = Grid(g, 1, 0) if g.when("whole-steps") else Grid(g)
    y = g.Softmax(grid.input(2, 3, 4), axis=g.pick(None, middle_axis=1))
    return Grid(g, *g.pick((1 / 256, 0), other_grid=(1 / 50, 10)))(y)


@pattern("qdq-maxpool", opsets=(17, 21, 11))
def qdq_maxpool(g: Builder) -> Wires:
    """The largest code is the largest value only if the scale is positive."""
    grid = replace(activations(g), scale=g.pick(1 / 8, negative_scale=-1 / 8))
    x = grid.input(1, 2, 4, 4)
    y = g.MaxPool(x, kernel_shape=[2, 2], pads=g.pick(None, padded=[1] * 4))
    return g.pick(grid, other_scale=replace(grid, scale=3 / 8), other_zero_point=replace(grid, zero=250))(y)


@pattern("qdq-extreme", opsets=(17, 11))
def qdq_extreme(g: Builder) -> Wires:
    """The pair may go only from opset 12 on, when these reductions began to take codes."""
    grid = Grid(g, g.pick(1 / 8, negative_scale=-1 / 8))
    return grid(g.pick(g.ReduceMin, largest=g.ReduceMax)(grid.input(2, 3, 4), axes=[2]))


@pattern("qdq-averagepool", opsets=OPSETS)
def qdq_averagepool(g: Builder) -> Wires:
    x = Grid(g).input(1, 2, 3, 3)
    padded = g.AveragePool(x, kernel_shape=[3, 3], pads=[1] * 4, count_include_pad=1)
    y = g.pick(
        g.AveragePool(x, kernel_shape=[2, 2]),
        padded=padded,
        dilated=g.AveragePool(x, kernel_shape=[2, 2], dilations=[2, 2]),
        whole=g.GlobalAveragePool(x),
        mean=g.ReduceMean(x, axes=[2, 3]),
    )
    return Grid(g, 3 / 32)(y)


@pattern("qdq-movement", opsets=OPSETS)
def qdq_movement(g: Builder) -> Wires:
    """The pair around a node that only moves data may go when both halves have the same grid."""
    grid = activations(g)
    x = grid.input(1, 2, 3, 4)
    y = g.pick(
        g.Reshape(x, [6, 4]),
        gather=g.Gather(x, int64([2, 0]), axis=2),
        slice=sliced(g, x, 1, 3, 3),
        pad=g.Pad(x, pads=[0, 0, 1, 0, 0, 0, 0, 1]),
        nearest=g.Resize(x, scales=[1.0, 1.0, 2.0, 2.0]),
        expand=g.Expand(x, [2, 1, 1, 1]),
    )
    other_type = replace(grid, dtype="int8")
    return g.pick(grid, other_scale=replace(grid, scale=3 / 8), other_type=other_type)(y)


@pattern("qdq-resize", opsets=OPSETS)
def qdq_resize(g: Builder) -> Wires:
    """Interpolation rounds on the result's grid, which integer kernels tend to truncate."""
    x = Grid(g).input(1, 1, 2, 2)
    y = g.Resize(x, sizes=[1, 1, 4, 4], mode="linear", coordinate_transformation_mode="align_corners")
    return Grid(g, g.pick(1 / 8, other_scale=3 / 8))(y)


@pattern("qdq-per-axis-movement", opsets=OPSETS)
def qdq_per_axis_movement(g: Builder) -> Wires:
    grid = Grid(g, [1 / 8, 1 / 4, 1 / 2], [120, 100, 90], axis=g.pick(1, negative_axis=-1, default_axis=None))
    x = g.pick(grid.input(3, 3, 3), constant=grid.weight(3, 3, 3))
    y = g.pick(
        g.Transpose(x, perm=[1, 2, 0]),
        unsqueeze=g.Unsqueeze(x, axes=[0]),
        gather=g.Gather(x, int64([2, 0, 1]), axis=1),
    )
    return g.pick(y + g.input(3), requantized=replace(grid, scale=[3 / 8, 3 / 4, 3 / 2])(y))


@pattern("qdq-int8-movement", opsets=(*OPSETS, 23))
def qdq_int8_movement(g: Builder) -> Wires:
    """Quantizers choose signed codes by default, and leave some nodes between a pair in floats, or on the codes."""
    grid = Grid(g, zero=-3, dtype="int8")
    codes = grid.quantize(g.input(1, 2, 2, 3))
    x, pads = grid.dequantize(codes), [0, 0, 1, 0, 0, 0, 0, 1]
    return g.pick(
        -g.Reshape(x, [2, 6]),
        pad=g.Pad(x, pads=pads),
        pad_conv=g.Conv(g.Pad(x, pads=pads), Grid(g, 1 / 4, 0, "int8").weight(2, 2, 2, 2)),
        pad_with_value=grid(g.Pad(x, pads=pads, constant_value=0.5)),
        pad_of_nothing=grid(g.Pad(x, pads=[0] * 8)),
        flatten=grid(g.Flatten(x)),
        pooled_and_flattened=grid(g.Flatten(grid.input(1, 4, 1, 1))),
        scale_computed=grid(g.Reshape(g.DequantizeLinear(codes, g.const(1 / 4) * 0.5, g.const(-3, "int8")), [2, 6])),
        codes_flattened=grid.dequantize(g.Flatten(codes)),
        codes_padded=grid.dequantize(g.Pad(codes, pads=pads)),
        relu=grid(g.Relu(x)),
        clip=grid(g.Clip(x, -0.5, 1)),
        top_k=grid(g.several(2, "TopK", x, k=[2])[0]),
    )


@pattern("qdq-propagation", opsets=OPSETS)
def qdq_propagation(g: Builder) -> Wires:
    """A runtime copies a lone half of a pair across data movement, and the copy must be valid."""
    grid = g.pick(Grid(g), int32=Grid(g, zero=0, dtype="int32"), no_zero_point=Grid(g, zero=None, dtype="int8"))
    y = g.Reshape(grid.dequantize(g.input(2, 3, dtype=grid.dtype)), [3, 2])
    moved = g.Transpose(g.input(2, 3))
    signed = g.QuantizeLinear(moved, g.const(1 / 8), output_dtype=g.draw.as_type("int8").dtype)
    return g.pick(-y, quantized_after=grid.quantize(moved), output_dtype=signed)


@pattern("qdq-channels-last", opsets=OPSETS)
def qdq_channels_last(g: Builder) -> Wires:
    grid, result = activations(g), replace(activations(g), scale=7 / 32)
    x = grid(g.Transpose(grid.input(1, 3, 3, 4), perm=NCHW))
    y = result(g.Conv(x, Grid(g, 1 / 4, 0, "int8").weight(4, 4, 2, 2)))
    y = g.pick(y, pool=result(g.MaxPool(y, kernel_shape=[2, 1])), pad=result(g.Pad(y, pads=[0, 1, 0, 0, 0, 0, 1, 0])))
    return result(g.Transpose(y, perm=NHWC))


@pattern("qdq-concat-split", opsets=OPSETS, dtypes="float32 float16")
def qdq_concat_split(g: Builder) -> Wires:
    grid = activations(g)
    other = g.pick(grid, other_scale=replace(grid, scale=3 / 8), other_zero_point=replace(grid, zero=7))
    x = grid(g.Concat(grid.input(2, 2), other.input(2, 3), axis=g.pick(1, negative_axis=-1)))
    first, second = g.several(2, "Split", x, split=[1, 4], axis=1)
    return [grid(first), other(second)]


@pattern("qdq-where-compare", opsets=OPSETS)
def qdq_where_compare(g: Builder) -> Wires:
    grid = Grid(g, g.pick(1 / 8, negative_scale=-1 / 8))
    a, b = grid.input(3, 4), g.pick(grid, other_grid=Grid(g, 1 / 4, 100)).input(3, 4)
    chosen = g.Where(g.input(3, 4, dtype="bool"), a, g.pick(b, float_constant=-1.125))
    return [grid(chosen), g.Less(a, b), g.ArgMax(a, axis=1)]
