"""Linear quantization, and matrix products of quantized values.

Results are compared exactly, so a value either is exact in every precision or lies well clear of a tie.
"""

import math
from typing import Any

import numpy as np

from workbench.kit import Pick, Sample, Tensor, float32, generator

from .linear_algebra import product_shapes
from .parts import another_type, moderate, optional_axis, powers_of_two, resized, whole

Shape = tuple[int, ...]


def codes(pick: Pick, *shape: int) -> Tensor:
    """Quantized values, which unlike other integers commonly fill their dtype."""
    dtype = pick.dtype
    if dtype.is_float or dtype.bits > 16:
        return moderate(pick, *shape, limit=2**24)
    return pick.of(np.asarray(whole(pick, *shape, low=dtype.min, high=dtype.max))) if pick.chance() else pick(*shape)


def result_scale(pick: Pick, unit: float) -> float:
    """For results that are multiples of `unit`: an odd number of them, so that no quotient is a tie."""
    return unit * pick.one_of(1, 3, 15, 63, 255, 1001)


def _granularity(pick: Pick, shape: Shape) -> tuple[Shape, dict[str, Any]]:
    """The shape of the scale and the attributes that go with it: per tensor, per axis or per block."""
    if not (pick.has("axis") and shape and all(shape) and pick.chance(0.65)):
        return (), {}
    axis, stated = optional_axis(pick, len(shape), 1)
    if not (pick.has("block_size") and pick.chance()):
        return (shape[axis],), {"axis": stated}
    size = pick.one_of(2, 1, 3, 4, 16, 32)
    return resized(shape, axis, -(-shape[axis] // size)), {"axis": stated, "block_size": size}


def _zero_point(pick: Pick, *shape: int) -> Tensor:
    """Floats and int32 have none but zero."""
    return pick.of(np.zeros(shape)) if pick.dtype.is_float or pick.dtype.bits == 32 else codes(pick, *shape)


@generator("QuantizeLinear")
def quantize_linear(pick: Pick) -> Sample:
    pick.assume(pick.dtype.is_float or pick.version not in (19, 21))  # whose scale would be an integer too
    shape, to = pick.shape(), pick.as_type(pick.dtype_for("T3" if pick.version >= 23 else "T2"))
    each, attributes = _granularity(pick, shape)
    scale = powers_of_two(pick if pick.dtype.is_float else pick.as_type("float32"), *each, low=-6)
    x = moderate(pick, *shape, limit=2**24)
    if pick.dtype.name == "float32" and to.dtype.is_integer and not each and pick.chance(0.3):
        scale = float32(pick.real(0.01, 3))
        x = pick.of(np.asarray((whole(pick, *shape, low=-300, high=300) + pick.one_of(0.25, -0.375)) * scale))
    if to.dtype.is_float and to.dtype.bits == 8:
        attributes["saturate"] = pick.option("saturate", 0, 1)
    zero_point = _zero_point(to, *each)
    if pick.chance(0.25) and (pick.has("output_dtype") or to.dtype.name == "uint8"):
        stated = pick.option("output_dtype", to.dtype) if to.dtype.name == "uint8" else to.dtype
        return Sample("random", x, scale, pick.maybe(zero_point, 0.2), output_dtype=stated, **attributes)
    return Sample("random", x, scale, zero_point, precision=pick.option("precision", None, None, 1), **attributes)


@generator("DequantizeLinear")
def dequantize_linear(pick: Pick) -> Sample:
    shape = pick.shape()
    each, attributes = _granularity(pick, shape)
    real = pick.as_type(pick.one_of("float32", "float32", "float16", "bfloat16") if pick.version >= 19 else "float32")
    scale = real(*each, low=2**-8, high=1)
    output_dtype = pick.option("output_dtype", None, real.dtype, pick.as_type("float16").dtype)
    x = codes(pick, *shape) if "16" not in f"{real.dtype}{output_dtype}" else moderate(pick, *shape, limit=2**11)
    return Sample(
        "random", x, scale, pick.maybe(_zero_point(pick, *each), 0.7), output_dtype=output_dtype, **attributes
    )


@generator("DynamicQuantizeLinear")
def dynamic_quantize_linear(pick: Pick) -> Sample:
    """The values span 255 steps, if zero is counted among them. All but the outermost are a quarter step off."""
    shape = pick.shape(low=1)
    low, high = pick.one_of((-100, 155), (40, 255), (-255, -40), (0, 255), (-254, 1), (-128, 127))
    steps = np.ravel(whole(pick, *shape, low=low, high=high - 1) + 0.25)
    steps[pick.permutation(steps.size)[:2]] = sorted((low, high), key=abs, reverse=True)[: steps.size]
    return Sample("random", pick.of(steps.reshape(shape) * pick.one_of(1, 0.03, 2**-12, 1000)))


def _per_row_and_column(pick: Pick, a: Shape, b: Shape) -> tuple[Shape, Shape]:
    """The shapes of each operand's scale and zero point."""
    if min(len(a), len(b)) < 2 or not math.prod(a) * math.prod(b):
        return (), ()
    rows, columns = (a[:1] if len(a) == 2 else (*a[:-1], 1)), (b[1:] if len(b) == 2 else resized(b, -2, 1))
    return rows if pick.chance(0.1) else (), columns if pick.chance(0.35) else ()


@generator("MatMulInteger")
def mat_mul_integer(pick: Pick) -> Sample:
    (a, b), right = product_shapes(pick), pick.as_type(pick.dtype_for("T2"))
    rows, columns = _per_row_and_column(pick, a, b)
    operands = codes(pick, *a), codes(right, *b)
    return Sample("random", *operands, pick.maybe(codes(pick, *rows)), pick.maybe(codes(right, *columns)))


@generator("QLinearMatMul")
def qlinear_mat_mul(pick: Pick) -> Sample:
    pick.assume(pick.dtype.is_integer)  # a float8 result has ties at every scale
    (a, b), floats = product_shapes(pick), pick.as_type("float32")
    right, result = pick.as_type(pick.one_of("uint8", "int8")), another_type(pick, "T3")
    pick.assume(result.dtype.is_integer)
    rows, columns = _per_row_and_column(pick, a, b)
    left = codes(pick, *a), powers_of_two(floats, *rows, low=-3, high=-2), codes(pick, *rows)
    weights = codes(right, *b), powers_of_two(floats, *columns, low=-3, high=-1), codes(right, *columns)
    return Sample("random", *left, *weights, float32(result_scale(pick, 2**-6)), codes(result))
