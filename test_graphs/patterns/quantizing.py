"""What merges with the act of quantizing: clamps, second pairs, quantized weights and integer ops."""

from workbench.kit import Builder, Wires, pattern

from .parts import cast, either_order
from .quantized import OPSETS, Grid, float_activations, weights


@pattern("relu-quantize", opsets=OPSETS)
def relu_quantize(g: Builder) -> Wires:
    """A Relu may go only if quantizing clamps at zero anyway."""
    grid = g.pick(
        Grid(g, zero=0),
        zero_point_inside=Grid(g),
        no_zero_point=Grid(g, zero=None),
        int8=Grid(g, zero=-128, dtype="int8"),
        symmetric=Grid(g, zero=0, dtype="int8"),
        int16=Grid(g, zero=0, dtype="int16"),
        negative_scale=Grid(g, -1 / 8, 0),
        per_axis=Grid(g, [1 / 8] * 3, [0, 50, 0], axis=1),
    )
    x = g.Relu(g.input(4, 3))
    return g.pick(
        grid.quantize(x), output_dtype=g.QuantizeLinear(x, g.const(1 / 8), output_dtype=g.draw.as_type("int8").dtype)
    )


@pattern("clip-quantize", opsets=OPSETS)
def clip_quantize(g: Builder) -> Wires:
    """A Clip may go only if quantizing clamps at least as tightly."""
    low, high = (
        g.pick(0, min_inside=1, no_min=None),
        g.pick(8, max_inside=6, one_step_inside=254 / 32, fed_max=g.fed(6)),
    )
    grid = g.pick(Grid(g, 1 / 32, 0), int8=Grid(g, 1 / 32, -128, "int8"), negative_scale=Grid(g, -1 / 32, 128))
    x = g.input(4, 6, low=-4, high=12) + g.input(6)  # a Clip may be dropped as a part of the node before it
    return grid.quantize(g.Clip(x, low, high))


@pattern("qdq-pairs", opsets=OPSETS)
def qdq_pairs(g: Builder) -> Wires:
    """Each pair rounds and clamps, so neither can be dropped for the other."""
    first = Grid(g)
    second = g.pick(
        first,
        coarser=Grid(g, 3 / 8),
        finer=Grid(g, 1 / 128),
        shifted=Grid(g, zero=3),
        signed=Grid(g, zero=0, dtype="int8"),
    )
    x = g.pick(first.input(3, 4), halves_differ=Grid(g, 1 / 4, 100).dequantize(first.quantize(g.input(3, 4))))
    return -second(x)


@pattern("requantize", opsets=OPSETS)
def requantize(g: Builder) -> Wires:
    x = Grid(g).dequantize(g.input(3, 4, dtype="uint8", low=0, high=255))
    grid = g.pick(Grid(g), other_scale=Grid(g, 3 / 8), other_zero_point=Grid(g, zero=7), signed=Grid(g, dtype="int8"))
    return grid.quantize(x)


@pattern("weight-only-matmul", opsets=(21,), dtypes="float32 float16")
def weight_only_matmul(g: Builder) -> Wires:
    dtype, axis = g.pick("int4", uint4="uint4", int8="int8", zero_points="uint4"), g.pick(0, blocks_along_outputs=1)
    rows = g.pick(32, partial_block=24)
    blocks = (2, 4) if axis == 0 else (rows, 1)
    zeros = g.pick(None, zero_points=g.weight(*blocks, dtype=dtype))
    scales = g.weight(*blocks, low=0.0625, high=0.25)
    w = g.DequantizeLinear(g.weight(rows, 4, dtype=dtype), scales, zeros, axis=axis, block_size=16)
    y = float_activations(g, 2, rows) @ w
    return g.pick(y, bias=y + g.weight(4))


@pattern("dequantized-weight", opsets=OPSETS)
def dequantized_weight(g: Builder) -> Wires:
    w, x = weights(g, 1).weight(4, 4), float_activations(g, 3, 4)
    by_hand = (cast(g, g.weight(4, 4, dtype="uint8")) - 4) * g.weight(4)
    return x @ g.pick(w, transposed=g.Transpose(w), by_cast=by_hand)


@pattern("dynamic-quantized-matmul", opsets=(17, 12))
def dynamic_quantized_matmul(g: Builder) -> Wires:
    """The input spans 255 steps of 1/16, so its scale and its codes are exact."""
    data = g.draw.as_type("int32")(3, 4, low=-100, high=155).astype(g.dtype.numpy)
    data[0, :2] = -100, 155
    codes, scale, zero = g.several(3, "DynamicQuantizeLinear", g.fed(data / 16))
    w_zero = g.const(g.pick(0, weight_zero_point=2, per_column=[0, 1, -1]), "int8")
    product = g.MatMulInteger(codes, g.weight(4, 3, dtype="int8"), g.pick(zero, zero_point_unused=None), w_zero)
    w_scale = g.weight(*g.pick((), per_column=(3,), per_row=(3, 1)), low=0.25)
    y = either_order(g, "Mul", cast(g, product), scale * w_scale)
    return y + g.weight(*g.pick((3,), column_bias=(3, 1), matrix_bias=(3, 3), scalar_bias=()))


@pattern("integer-conv", opsets=(17, 12))
def integer_conv(g: Builder) -> Wires:
    """ConvInteger pads with the zero point, but a Pad before it with the code 0."""
    x = g.Pad(g.input(1, 2, 3, 3, dtype="uint8"), pads=[0, 0, 1, 1, 0, 0, 1, 1])
    y = g.ConvInteger(x, g.weight(2, 2, 2, 2, dtype="uint8"), g.pick(None, zero_point=g.const(5, "uint8")))
    return cast(g, y) * g.weight(2, 1, 1)


@pattern("fake-quantize")
def fake_quantize(g: Builder) -> Wires:
    x = g.input(3, 4) / 0.125
    rounded = g.pick(g.Round(x), floor_of_half_more=g.Floor(x + 0.5), truncated=cast(g, cast(g, x, "int32")))
    return g.Clip(rounded, -8, 7) * 0.125


@pattern("qlinear-chain", opsets=(17, 21))
def qlinear_chain(g: Builder) -> Wires:
    """The quantizers' other format, whose integer nodes a runtime may move into a channels-last layout together."""
    grid, result = Grid(g), Grid(g, 7 / 32)
    x, w = grid.quantize(g.input(1, 4, 4, 4)), g.weight(4, 4, 2, 2, dtype="uint8")
    y = g.QLinearConv(x, *grid.parameters(), w, *Grid(g, 1 / 4, 4).parameters(), *result.parameters())
    pools = g.several(g.pick(1, indices=2), "MaxPool", y, kernel_shape=[2, 2])
    y = g.pick(pools[0], joined=g.Concat(y, y, axis=2), padded=g.Pad(y, pads=[0, 0, 1, 0, 0, 1, 0, 0]))
    return [result.dequantize(g.pick(y, flattened=g.Flatten(y))), *pools[1:]]
