"""Ops on linearly quantized tensors."""

from workbench.kit import Pick, Sample, Tensor, float32, generator

from ..broadcasting import operand_shapes
from ..parts import moderate, optional_axis, powers_of_two, resized, width
from ..quantization import codes
from ..windows import slide


def _parameters(pick: Pick, most: float = 0.05) -> tuple[Tensor, Tensor]:
    """A scale and a zero point."""
    return float32(pick.real(most / 7, most)), codes(pick)


def _operand(pick: Pick, *shape: int) -> tuple[Tensor, Tensor, Tensor]:
    pick.assume(all(shape))
    return codes(pick, *shape), *_parameters(pick)


def _weights(pick: Pick, inner: int, columns: int) -> tuple[Tensor, Tensor, Tensor]:
    """With their scale and zero point, which are per tensor or per column."""
    weights, each = pick.as_type(pick.one_of("int8", "uint8")), pick.one_of((), (columns,))
    return codes(weights, inner, columns), pick.as_type("float32")(*each, low=0.002, high=0.02), codes(weights, *each)


@generator("com.microsoft.QuantizeLinear", "com.microsoft.DequantizeLinear")
def linear(pick: Pick) -> Sample:
    shape = pick.shape(low=1)
    axis = pick.maybe(pick.axis(len(shape))) if shape else None
    each = () if axis is None else (shape[axis],)
    if pick.has("y_scale"):
        zero_point = codes(pick.as_type(pick.dtype_for("T2")), *each)
        return Sample("random", moderate(pick, *shape, limit=100), powers_of_two(pick, *each), zero_point, axis=axis)
    zero_point_or_none = pick.maybe(codes(pick, *each)) if pick.dtype.bits < 32 else None
    scale = pick.as_type("float32")(*each, low=2**-8, high=1)
    return Sample("random", codes(pick, *shape), scale, zero_point_or_none, axis=axis)


@generator("com.microsoft.DynamicQuantizeMatMul", "com.microsoft.MatMulIntegerToFloat")
def product_as_floats(pick: Pick) -> Sample:
    shape, columns = pick.shape(2, 4, low=1), width(pick)
    b, b_scale, b_zero_point = _weights(pick, shape[-1], columns)
    rest = pick.maybe(b_zero_point), pick.maybe(moderate(pick.as_type("float32"), columns))
    if pick.dtype.is_float:
        return Sample("random", pick(*shape), b, b_scale, *rest)
    a, a_scale, a_zero_point = _operand(pick, *shape)
    return Sample("random", a, b, a_scale, b_scale, pick.maybe(a_zero_point), *rest)


@generator("com.microsoft.QGemm")
def qgemm(pick: Pick) -> Sample:
    shape, columns = pick.shape(2, 2, low=1), width(pick)
    flips = {name: pick.option(name, 0, 1) for name in ("transA", "transB")}
    rows, inner = shape[::-1] if flips["transA"] else shape
    a, (b, *parameters) = _operand(pick, *shape), _weights(pick, inner, columns)
    c = pick.maybe(moderate(pick.as_type("int32"), *pick.broadcastable((rows, columns)), limit=5000))
    result = _parameters(pick, 0.3) if pick.chance() else ()
    b = b.T.copy() if flips["transB"] else b
    return Sample("random", *a, b, *parameters, c, *result, alpha=pick.option("alpha", 0.5), **flips)


@generator("com.microsoft.QLinearAdd", "com.microsoft.QLinearMul")
def binary(pick: Pick) -> Sample:
    a, b = pick.shuffled(operand_shapes(pick, 2))
    return Sample("random", *_operand(pick, *a), *_operand(pick, *b), *_parameters(pick, 0.1))


@generator("com.microsoft.QLinearSigmoid", "com.microsoft.QLinearLeakyRelu")
def activation(pick: Pick) -> Sample:
    x = _operand(pick, *pick.shape(low=1))
    return Sample("random", *x, *_parameters(pick, 0.02), alpha=pick.option("alpha", 0.25, -0.5))


@generator("com.microsoft.QLinearSoftmax")
def softmax(pick: Pick) -> Sample:
    """The result has the scale and the zero point that quantizers give it."""
    shape = pick.shape(1, low=1)
    x, axis = _operand(pick, *shape), optional_axis(pick, len(shape), -1, negative_since=1)[0]
    return Sample("random", *x, float32(1 / 256), pick.of(pick.dtype.min), axis=axis, opset=pick.one_of(13, 11))


@generator("com.microsoft.QLinearAveragePool", "com.microsoft.QLinearGlobalAveragePool")
def average_pool(pick: Pick) -> Sample:
    batch, channels, *sizes = pick.images(2, 2, 1, 3)
    named = {"channels_last": pick.option("channels_last", 0, 1, 1)}
    x = _operand(pick, batch, *([*sizes, channels] if named["channels_last"] else [channels, *sizes]))
    if not pick.has("kernel_shape"):
        return Sample("random", *x, *_parameters(pick), **named)
    windows = slide(pick, sizes, large_pads=False)
    # The description leaves open what becomes of a last window that overhangs, and of negative padding.
    geometry = {name: value for name, value in windows.attributes.items() if name != "ceil_mode"}
    skips_cells = any(stride > size for stride, size in zip(geometry.get("strides", ()), windows.kernel, strict=False))
    pick.assume(not (skips_cells and "SAME" in geometry.get("auto_pad", "")))
    named["count_include_pad"] = pick.option("count_include_pad", 0, 1)
    return Sample("random", *x, *_parameters(pick), kernel_shape=windows.kernel, **named, **geometry)


@generator("com.microsoft.QLinearConcat")
def concat(pick: Pick) -> Sample:
    shape = pick.shape(1, low=1)
    axis = pick.axis(len(shape), negative_since=1)
    parts = [_operand(pick, *resized(shape, axis, pick.size(1, 9))) for _ in range(pick.integer(1, 3))]
    result = pick.one_of(_parameters(pick), parts[0][1:])
    return Sample("random", *result, *(x for part in parts for x in part), axis=axis)


@generator("com.microsoft.QLinearWhere")
def where(pick: Pick) -> Sample:
    condition, x, y = pick.shuffled(operand_shapes(pick, 3))
    pick.assume(all(condition))
    operands = *_operand(pick, *x), *_operand(pick, *y)
    return Sample("random", pick.as_type("bool")(*condition), *operands, *pick.one_of(_parameters(pick), operands[1:3]))
