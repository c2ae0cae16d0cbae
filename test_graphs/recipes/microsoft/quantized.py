"""Ops on linearly quantized tensors. The scales are unrelated, so that no result is a tie."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import Draw, Sample, Tensor, float32, recipe


def _zero_point(draw: Draw, offset: int) -> Tensor:
    """So far from the middle of the dtype."""
    return draw.of(offset + (0 if draw.dtype.is_signed else 128))


def _operand(draw: Draw, *shape: int, scale: float = 0.0213, offset: int = -9) -> tuple[Tensor, Tensor, Tensor]:
    """Codes from all over the dtype, with their scale and zero point."""
    return draw(*shape, low=draw.dtype.min, high=draw.dtype.max), float32(scale), _zero_point(draw, offset)


def _result(draw: Draw, scale: float, offset: int = 5) -> tuple[Tensor, Tensor]:
    return float32(scale), _zero_point(draw, offset)


def _weights(draw: Draw, *shape: int) -> Tensor:
    """Seven bits, so that a pair of products fits the int16 in which some processors add them."""
    return draw.as_type("int8")(*shape, low=-64, high=63)


def _highest(dtype: str, *shape: int) -> Tensor:
    return np.full(shape, np.iinfo(dtype).max, dtype)


@recipe("com.microsoft.QuantizeLinear")
def quantize_linear(draw: Draw) -> Iterator[Sample]:
    yield Sample("per-tensor", draw(3, 4), draw.of(0.125), draw.as_type("uint8").of(128))
    yield Sample("no-zero-point", draw(3, 4), draw.of(0.125))
    yield Sample("ties-to-even", draw.of([-2.5, -1.5, 0.5, 1.5]), draw.of(1), draw.as_type("int8").of(3))
    yield Sample("per-axis", draw(3, 3), draw.of([0.25, 0.125, 0.0625]), draw.as_type("int8")(3), axis=0)
    for to in map(draw.as_type, ("uint16", "int16", "uint4", "int4")):
        yield Sample(f"to-{to.dtype}", draw.of([-40000, -1.3, 0.4, 1.2, 40000]), draw.of(0.5), to.of(1))


@recipe("com.microsoft.DequantizeLinear")
def dequantize_linear(draw: Draw) -> Iterator[Sample]:
    yield Sample("per-tensor", draw(3, 5), float32(0.3), draw.of(0 if draw.dtype.bits == 32 else 3))
    if draw.dtype.name == "uint8":
        yield Sample("no-zero-point", draw(3, 4), float32(0.3))
        yield Sample("per-axis", draw(3, 3), float32([0.3, 0.5, 2]), draw(3), axis=0)
        yield Sample("float16-scale", draw(3, 4), draw.as_type("float16").of(0.375), draw.of(3))


@recipe("com.microsoft.DynamicQuantizeMatMul")
def dynamic_quantize_mat_mul(draw: Draw) -> Iterator[Sample]:
    int8, uint8 = draw.as_type("int8"), draw.as_type("uint8")
    yield Sample("tokens", draw(2, 3, 8), _weights(draw, 8, 5), float32(0.02), int8.of(0), draw(5))
    yield Sample("unsigned-weights", draw(3, 8), uint8(8, 5, high=255), float32(0.02), uint8.of(120))
    yield Sample("per-column", draw(3, 5), _weights(draw, 5, 5), draw(5, low=0.01, high=0.1), int8(5))
    yield Sample("all-positive", draw(3, 8, low=1), _weights(draw, 8, 5), float32(0.02))
    yield Sample("pairs-overflow-int16", draw(2, 8, low=1.5), _highest("int8", 8, 2), float32(0.02))


@recipe("com.microsoft.MatMulIntegerToFloat")
def mat_mul_integer_to_float(draw: Draw) -> Iterator[Sample]:
    floats, int8 = draw.as_type("float32"), draw.as_type("int8")
    (a, scale, zero_point), b = _operand(draw, 2, 3, 5), _weights(draw, 5, 5)
    yield Sample("tokens", a, b, scale, float32(0.02), zero_point, int8.of(3), floats(5))
    yield Sample("no-zero-points", a, b, scale, float32(0.02))
    yield Sample("unsigned-weights", a, draw(5, 4, high=255), scale, float32(0.02), zero_point, draw.of(120))
    yield Sample("per-column", a, b, scale, floats(5, low=0.01, high=0.1), zero_point, int8(5))
    if not draw.dtype.is_signed:
        yield Sample("pairs-overflow-int16", _highest("uint8", 2, 8), _highest("int8", 8, 2), scale, float32(0.02))


@recipe("com.microsoft.QGemm")
def qgemm(draw: Draw) -> Iterator[Sample]:
    int8, c = draw.as_type("int8"), draw.as_type("int32")(4, low=-3000, high=3000)
    a, b = _operand(draw, 4, 4), (_weights(draw, 4, 4), float32(0.0171), int8.of(0))
    yield Sample("layer", *a, *b, c, *_result(draw, 0.0531), transB=1)
    yield Sample("float-result", *a, *b)
    yield Sample("alpha-scales-c-too", *a, *b, c, alpha=0.5, transA=1)
    columns = draw.as_type("float32")(4, low=0.01, high=0.03), int8(4)
    yield Sample("per-column", *a, b[0], *columns, c, *_result(draw, 0.0531), transB=1)
    if not draw.dtype.is_signed:
        yield Sample("pairs-overflow-int16", _highest("uint8", 2, 8), *a[1:], _highest("int8", 8, 2), *b[1:])


@recipe("com.microsoft.QLinearAdd", "com.microsoft.QLinearMul")
def binary(draw: Draw) -> Iterator[Sample]:
    def other(*shape: int) -> tuple[Tensor, Tensor, Tensor]:
        return _operand(draw, *shape, scale=0.01373, offset=20)

    a, result = _operand(draw, 2, 3, 7), _result(draw, 0.04111)
    yield Sample("same-shape", *a, *other(2, 3, 7), *result)
    yield Sample("broadcast-both-ways", *_operand(draw, 3, 1), *other(2, 1, 4), *result)
    yield Sample("scalar-first", *other(), *a, *result)
    yield Sample("constant-result-scale", *a, *other(7), *result).storing(6, 7)
    yield Sample("no-zero-points", *a[:2], None, *other(7)[:2], None, float32(0.09113))
    yield Sample("saturates", *a, *other(7), *_result(draw, 0.00313)).every_dtype()


@recipe("com.microsoft.QLinearSigmoid")
def sigmoid(draw: Draw) -> Iterator[Sample]:
    yield Sample("whole-range", *_operand(draw, 4, 16, scale=0.0513), *_result(draw, 1 / 255, -128))
    yield Sample("no-zero-points", *_operand(draw, 3, 4)[:2], None, float32(0.00513))


@recipe("com.microsoft.QLinearLeakyRelu")
def leaky_relu(draw: Draw) -> Iterator[Sample]:
    yield Sample("alpha", *_operand(draw, 4, 16), *_result(draw, 0.01733, -60), alpha=0.25)
    yield Sample("default-alpha", *_operand(draw, 4, 16), *_result(draw, 0.01173, -120))


@recipe("com.microsoft.QLinearSoftmax")
def softmax(draw: Draw) -> Iterator[Sample]:
    x, result = _operand(draw, 2, 3, 4), _result(draw, 1 / 256, -128)
    yield Sample("last-axis", *x, *result, opset=13)
    yield Sample("middle-axis", *x, *result, opset=13, axis=1)
    yield Sample("flattened-before-opset-13", *x, *result, opset=11, axis=1)


@recipe("com.microsoft.QLinearAveragePool")
def average_pool(draw: Draw) -> Iterator[Sample]:
    inputs = *_operand(draw, 2, 3, 5, 6), *_result(draw, 0.01733)
    yield Sample("strided", *inputs, kernel_shape=[2, 3], strides=[2, 2])
    yield Sample("channels-last", *inputs, kernel_shape=[2, 3], channels_last=1)
    yield Sample("pads", *inputs, kernel_shape=[3, 3], pads=[1, 0, 1, 2])
    yield Sample("count-pads", *inputs, kernel_shape=[3, 3], pads=[1, 0, 1, 2], count_include_pad=1)
    yield Sample("same-lower", *inputs, kernel_shape=[2, 2], auto_pad="SAME_LOWER")
    yield Sample("ceil-1d", *_operand(draw, 1, 2, 6), *inputs[3:], kernel_shape=[3], strides=[2], ceil_mode=1)


@recipe("com.microsoft.QLinearGlobalAveragePool")
def global_average_pool(draw: Draw) -> Iterator[Sample]:
    yield Sample("image", *_operand(draw, 2, 3, 4, 5), *_result(draw, 0.00733))
    yield Sample("channels-last", *_operand(draw, 2, 3, 3, 17), *_result(draw, 0.00733), channels_last=1)


@recipe("com.microsoft.QLinearConcat")
def concat(draw: Draw) -> Iterator[Sample]:
    first, second = _operand(draw, 2, 3, 2), _operand(draw, 2, 1, 2, scale=0.01373, offset=20)
    yield Sample("requantized", *_result(draw, 0.02511), *first, *second, axis=1)
    yield Sample("first-keeps-its-scale", *first[1:], *first, *second, *first, axis=1)
    yield Sample("negative-axis", *_result(draw, 0.02511), *first, *_operand(draw, 2, 3, 1), axis=-1)
    yield Sample("constant-result-scale", *_result(draw, 0.02511), *first, *second, axis=1).storing(0, 1)


@recipe("com.microsoft.QLinearWhere")
def where(draw: Draw) -> Iterator[Sample]:
    flags, x, result = draw.as_type("bool"), _operand(draw, 3, 4), _result(draw, 0.02511)
    yield Sample("requantized", flags(3, 4), *x, *_operand(draw, 3, 4, scale=0.01373, offset=20), *result)
    yield Sample("broadcast", flags.of([[[True]], [[False]]]), *x, *_operand(draw, 4, scale=0.01373), *result)
    yield Sample("constant-result-scale", flags(3, 4), *x, *_operand(draw, 3, 4), *result).storing(7, 8)
