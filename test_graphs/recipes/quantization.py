"""Linear quantization, and matrix products of quantized values."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, DType, Sample, Tensor, dtype_of, float32, recipe

#: A sample's name, the shapes of the data and of the scale, and its attributes.
_GRANULARITIES: list[tuple[str, tuple[int, ...], tuple[int, ...], dict[str, Any]]] = [
    ("axis-0", (3, 3), (3,), {"axis": 0}),
    ("negative-axis", (2, 3, 4), (4,), {"axis": -1}),
    ("blocked", (3, 6), (3, 3), {"block_size": 2}),
    ("blocked-partial", (3, 7), (3, 3), {"block_size": 3}),
    ("blocked-partial-axis-0", (7, 3), (3, 3), {"block_size": 3, "axis": 0}),
]


def _scales(draw: Draw, *shape: int) -> Tensor:
    """Powers of two, by which any precision divides exactly. Neighbours differ."""
    return draw.of(2.0 ** (draw.permutation(math.prod(shape)) % 5 - 3).reshape(shape))


def _zero_points(draw: Draw, *shape: int) -> Tensor:
    """Zero for floats and for int32, which is how they are used."""
    return draw.of(np.zeros(shape)) if draw.dtype.is_float or draw.dtype.bits == 32 else draw(*shape, low=-3, high=3)


def _whole_range(draw: Draw, *shape: int) -> Tensor:
    if draw.dtype.is_float:
        return draw(*shape, low=-6, high=6)
    return draw(*shape, low=max(draw.dtype.min, -(2**24)), high=min(draw.dtype.max, 2**24))


def _quantized_type(draw: Draw) -> str:
    return "T3" if draw.version >= 23 else "T2"


@recipe("QuantizeLinear")
def quantize_linear(draw: Draw) -> Iterator[Sample]:
    # Versions 19 and 21 want the scale in the dtype of x, even when that is int32.
    scale = draw if draw.version in (19, 21) or draw.dtype.is_float else draw.as_type("float32")
    if draw.dtype.is_integer:
        yield Sample("per-tensor", 4 * draw(3, 4) + 1, scale.of(4), np.uint8(128))
        return
    yield Sample("per-tensor", draw.of(draw.as_type("int32")(3, 4) * 0.75 + 0.125), scale.of(0.75), np.uint8(128))
    if draw.dtype.name == "float32":
        yield from _quantize_float32(draw)
        for to in draw.choices(_quantized_type(draw)):
            yield from _quantize_to(draw.as_type(to))
        yield from _quantize_in_other_precisions(draw) if draw.version >= 23 else ()


def _quantize_float32(draw: Draw) -> Iterator[Sample]:
    int8 = draw.as_type("int8")
    yield Sample("no-zero-point", draw(3, 4), float32(0.125))
    yield Sample("ties-to-even", float32([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]) / 4, float32(0.25), np.int8(3))
    yield Sample("saturates-beyond-int32", float32([-np.inf, -1e10, 1e10, np.inf]), float32(0.5), np.int8(3))
    yield Sample("scalar", draw(), float32(0.125), np.int8(-3))
    yield Sample("empty", draw(0, 3), float32(0.125), np.int8(0))
    yield Sample("per-axis", draw(3, 3, 3), _scales(draw, 3), _zero_points(int8, 3)).since(13)
    for name, shape, scales, attributes in _GRANULARITIES:
        yield Sample(name, draw(*shape), _scales(draw, *scales), _zero_points(int8, *scales), **attributes)
    yield Sample("output-dtype", draw(3, 4), float32(0.125), output_dtype=dtype_of("int8"))


def _quantize_to(draw: Draw) -> Iterator[Sample]:
    """An odd count leaves part of a packed byte unused."""
    to, scale = draw.dtype, float32(0.5)
    x = float32([-3 * to.max - 8, -1.3, -0.3, 0, 0.4, 0.7, 1.2, to.max, 3 * to.max]) * scale
    yield Sample(f"to-{to}", x, scale, draw.of(0 if to.is_float else 1))
    if to.name in ("float8e4m3fn", "float8e5m2"):
        yield Sample(f"unsaturated-{to}", x, scale, draw.of(0), saturate=0)
    if to.name == "float8e4m3fn":
        yield Sample("float8-zero-point", float32([-1, 0.5, 3]), scale, draw.of(2))
    if to.name == "int4":
        floats = draw.as_type("float32")
        yield Sample("blocked-int4", floats(3, 5), _scales(floats, 3, 3), _zero_points(draw, 3, 3), block_size=2)


def _quantize_in_other_precisions(draw: Draw) -> Iterator[Sample]:
    for scale in map(draw.as_type, draw.choices("T2")[1:]):
        yield Sample(f"{scale.dtype}-scale", float32([-12, 0, 4, 8, 20]), scale.of(4), np.int8(1))
    x = float32([2049, 4098, -3001])  # between the values of float16
    yield Sample("precision-float32", x, np.float16(1), np.int16(0), precision=dtype_of("float32"))
    yield Sample("precision-float16", x, float32(1), np.int16(0), precision=dtype_of("float16"))


@recipe("DequantizeLinear")
def dequantize_linear(draw: Draw) -> Iterator[Sample]:
    floats = draw.as_type("float32")
    yield Sample("per-tensor", _whole_range(draw, 3, 5), float32(0.3), _zero_points(draw))
    if draw.dtype.name == "int32":
        yield Sample("per-axis-bias", draw(4), _scales(floats, 4), axis=0)
    if draw.dtype.name == "float8e4m3fn":
        yield Sample("float8-zero-point", draw(2, 3), float32(0.5), draw.of(2))
    if draw.dtype.name in ("uint8", "int16"):
        yield Sample("difference-overflows", draw.of([draw.dtype.min, 0, draw.dtype.max]), float32(0.5), draw.of(100))
    if draw.dtype.name == "int4":
        yield Sample("blocked-int4", draw(3, 5), _scales(floats, 3, 3), _zero_points(draw, 3, 3), block_size=2)
    if draw.dtype.name != "int8":  # the lead dtype, int32, has no zero point
        return
    yield Sample("no-zero-point", draw(3, 4), float32(0.3))
    yield Sample("scalar", draw(), float32(0.3), draw.of(-3))
    yield Sample("empty", draw(0, 3), float32(0.3), draw.of(0))
    yield Sample("per-axis", draw(3, 3, 3), _scales(floats, 3), _zero_points(draw, 3)).since(13)
    for name, shape, scales, attributes in _GRANULARITIES:
        yield Sample(name, draw(*shape), _scales(floats, *scales), _zero_points(draw, *scales), **attributes)
    for half in map(draw.as_type, ("float16", "bfloat16")):
        yield Sample(f"{half.dtype}-scale", draw(3, 4), half.of(0.375), draw.of(-3))
    yield Sample("output-dtype", draw(3, 4), float32(0.375), output_dtype=dtype_of("float16"))
    powers = _scales(draw.as_type("float8e8m0"), 2, 2)
    yield Sample("float8e8m0-scale", draw(2, 4), powers, block_size=2, output_dtype=floats.dtype)


@recipe("DynamicQuantizeLinear")
def dynamic_quantize_linear(draw: Draw) -> Iterator[Sample]:
    def spanning(low: int, high: int, *shape: int) -> Tensor:
        """Multiples of 0.03 from `low` to `high`, the inner ones off by a quarter step and so far from any tie."""
        steps = draw.as_type("int32")(*shape, low=low, high=high - 1) + 0.25
        steps.flat[:2] = low, high
        return draw.of(0.03 * steps)

    yield Sample("mixed-signs", spanning(-100, 155, 3, 4))
    yield Sample("all-positive", spanning(40, 255, 3, 4))
    yield Sample("all-negative", spanning(-255, -40, 3, 4))
    yield Sample("rank-4", spanning(-30, 225, 2, 1, 3, 2))
    yield Sample("zero-point-rounds", draw.of([-10.75, 3, 244.25]))
    yield Sample("ties-to-even", draw.of([-3, -2.5, -1.5, 0.5, 1.5, 2.5, 252]))
    yield Sample("all-zero", draw.of(np.zeros((2, 3))))
    yield Sample("scalar", draw.of(1.5))


#: A sample's name, and the shapes of both operands.
_PRODUCTS = [
    ("batch", (2, 3, 4), (2, 4, 5)),
    ("broadcast-batch", (2, 1, 3, 4), (3, 4, 2)),
    ("vector-by-matrix", (4,), (4, 3)),
    ("matrix-by-vector", (3, 4), (4,)),
    ("empty", (0, 4), (4, 3)),
    ("empty-inner", (2, 0), (0, 3)),
]


@recipe("MatMulInteger")
def mat_mul_integer(draw: Draw) -> Iterator[Sample]:
    other = draw.as_type("int8" if draw.dtype.name == "uint8" else "uint8")
    yield Sample("zero-points", draw(3, 4), draw(4, 5), draw.of(3), draw.of(5))
    yield Sample("no-zero-points", draw(3, 4), draw(4, 5))
    yield Sample("only-b-zero-point", draw(3, 4), draw(4, 5), None, draw.of(5))
    yield Sample("mixed-signs", draw(3, 4), other(4, 5), draw.of(3), other.of(5)).every_dtype()
    yield Sample("whole-range", _whole_range(draw, 3, 8), _whole_range(draw, 8, 5), draw.of(100)).every_dtype()
    highest = draw.of(np.full((2, 8), draw.dtype.max)), other.of(np.full((8, 2), other.dtype.max))
    yield Sample("pairs-overflow-int16", *highest).every_dtype()
    long = draw.of(np.full((1, 1101), draw.dtype.max))
    yield Sample("sum-above-2pow24", long, long.T)
    yield Sample("per-row-zero-point", draw(3, 3), draw(3, 4), draw.distinct(3))
    yield Sample("per-column-zero-point", draw(3, 4), draw(4, 4), draw.of(3), draw.distinct(4))
    yield Sample("batch-per-row", draw(2, 2, 3, 4), draw(2, 2, 4, 5), draw(2, 2, 3, 1))
    yield Sample("batch-per-column", draw(2, 2, 3, 4), draw(2, 2, 4, 5), draw.of(3), draw(2, 2, 1, 5))
    for name, left, right in _PRODUCTS:
        yield Sample(name, draw(*left), draw(*right), draw.of(3), draw.of(5))


@recipe("QLinearMatMul", varies="T1")
def qlinear_mat_mul(draw: Draw) -> Iterator[Sample]:
    floats = draw.as_type("float32")

    def operand(dtype: Draw, shape: tuple[int, ...], scales: tuple[int, ...] = (), real: Draw = floats) -> list[Tensor]:
        values = dtype.of(draw.as_type("int8")(*shape, low=-3 * dtype.dtype.is_signed, high=4))
        return [values, 4 * _scales(real, *scales) if scales else real.of(0.5), _zero_points(dtype, *scales)]

    def result(dtype: DType, real: Draw = floats) -> list[Tensor]:
        """Integers come from thirds, which are never near a tie. Floats have ties everywhere, so they stay exact."""
        zero_point = 0 if dtype.is_float else 5 if dtype.is_signed else 128
        return [real.of(0.5 if dtype.is_float else 0.75), draw.as_type(dtype).of(zero_point)]

    yield Sample("per-tensor", *operand(draw, (3, 4)), *operand(draw, (4, 5)), *result(draw.dtype))
    if draw.dtype.is_float:
        return
    other = draw.as_type("int8" if draw.dtype.name == "uint8" else "uint8")
    yield Sample("mixed-signs", *operand(draw, (3, 4)), *operand(other, (4, 5)), *result(draw.dtype)).every_dtype()
    yield Sample("other-output-type", *operand(draw, (3, 4)), *operand(draw, (4, 5)), *result(other.dtype))
    if not draw.dtype.is_signed:
        a, b = draw.of(np.full((2, 8), 255)), other.of(np.full((8, 2), 127))
        inputs = a, float32(1), draw.of(0), b, float32(1), other.of(0), float32(2048), draw.of(0)
        yield Sample("pairs-overflow-int16", *inputs)
    one, zero = float32(1), draw.of(0)
    column, unit = draw.of([[1], [3], [5], [7]]), draw.of([[1]])
    yield Sample("ties-to-even", column, one, zero, unit, one, zero, float32(2), draw.of(3))
    yield Sample("saturates", column, one, draw.of(4), unit, float32(128), zero, one, draw.of(3)).every_dtype()
    yield Sample("per-row", *operand(draw, (3, 3), (3,)), *operand(draw, (3, 4)), *result(draw.dtype))
    yield Sample("per-column", *operand(draw, (3, 4)), *operand(draw, (4, 4), (4,)), *result(draw.dtype))
    rows, columns = operand(draw, (2, 2, 3, 4), (2, 2, 3, 1)), operand(draw, (2, 2, 4, 5), (2, 2, 1, 5))
    yield Sample("batch-per-row-and-column", *rows, *columns, *result(draw.dtype))
    for name, left, right in _PRODUCTS:
        yield Sample(name, *operand(draw, left), *operand(draw, right), *result(draw.dtype))
    for half in map(draw.as_type, ("float16", "bfloat16")):
        operands = *operand(draw, (3, 2), real=half), *operand(draw, (2, 5), real=half)
        yield Sample(f"{half.dtype}-scales", *operands, *result(draw.dtype, half))
