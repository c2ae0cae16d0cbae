"""Conversions, ranges and transforms, on long vectors and large numbers."""

import math
from collections.abc import Iterator

import numpy as np

from workbench.kit import Draw, Sample, Tensor, deep_recipe, dtype_of, float32, int64

from .families import INTEGERS, LONG, VECTORIZED, WIDE, Shape, along_an_axis, large_integers, repeated, resized


@deep_recipe("Cast", dtypes=VECTORIZED)
def cast(draw: Draw) -> Iterator[Sample]:
    """Every pair of the common dtypes, on values that all of them hold."""
    for to in map(dtype_of, VECTORIZED):
        if to is not draw.dtype:
            x = draw(WIDE, low=-100 if to.is_signed or to.kind == "bool" else 0, high=100)
            yield Sample(f"wide-to-{to}", x.round() if x.dtype.kind == "f" and to.is_integer else x, to=to)
    if draw.dtype.is_float:
        for to in map(dtype_of, ("int32", "int64", "int8")):
            yield Sample(f"wide-truncates-to-{to}", draw.of(np.arange(-33, 34) * 0.75), to=to)
    if draw.dtype.name in INTEGERS:
        for name, large in large_integers(draw):
            x = repeated(draw, [large, -large, large + 2])
            yield Sample(f"{name}-to-float64", x, to=dtype_of("float64"))
            yield Sample(f"{name}-to-float32", x, to=dtype_of("float32"))
        other = dtype_of("int64" if draw.dtype.bits == 32 else "int32")
        yield Sample(f"above-2pow24-to-{other}", repeated(draw, [2**24 + 1, 2**31 - 1, -(2**31)]), to=other)
        yield Sample("wide-wraps-to-uint8", repeated(draw, [256, 300, -1, 255, -200]), to=dtype_of("uint8"))
    if draw.dtype.name == "float32":
        yield Sample("above-2pow31-to-int64", repeated(draw, [2.0**31, -(2.0**40), 2.0**62]), to=dtype_of("int64"))
        for half, step in (("float16", 2.0**-11), ("bfloat16", 2.0**-8)):
            yield Sample(f"wide-ties-to-{half}", draw.of(1 + np.arange(WIDE) * step), to=dtype_of(half))


@deep_recipe("Range", dtypes=("float32", *INTEGERS))
def range_(draw: Draw) -> Iterator[Sample]:
    def steps(name: str, *numbers: float) -> Sample:
        return Sample(name, *map(draw.of, numbers))

    yield steps("long", -5, 2 * LONG, 2)
    yield steps("step-past-the-limit", 3, 5, 9)
    yield steps("downward-through-zero", 5, -6, -2)
    if draw.dtype.is_float:  # adding the step again and again gets nowhere
        yield steps("huge-start-and-step-of-one", 2**24, 2**24 + 4096, 1)
    else:
        unit = 2 ** (draw.dtype.bits - 4)
        yield steps("span-overflows", -6 * unit, 3 * unit, 2 * unit)
        for name, large in large_integers(draw):
            yield steps(name, large, large + 5, 1)
            yield steps(f"step-{name}", 0, 3 * large + 1, large)


@deep_recipe("ConstantOfShape", dtypes=VECTORIZED)
def constant_of_shape(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", int64([3, WIDE]), value=draw.positive(1))
    if draw.dtype.name in INTEGERS:
        for name, large in large_integers(draw):
            yield Sample(name, int64([2]), value=draw.of([large]))


@deep_recipe("EyeLike")
def eye_like(draw: Draw) -> Iterator[Sample]:
    yield Sample("many-columns", draw(19, 35), k=17)
    yield Sample("tall-positive-k", draw(5, 3), k=1)
    yield Sample("wide-negative-k", draw(3, 5), k=-1)
    yield Sample("one-row", draw(1, 4), k=2)


def _per_axis(draw: Draw, size: int) -> tuple[Tensor, Tensor]:
    """Scales that divide exactly, and zero points."""
    return float32(2.0 ** (draw.permutation(size) % 3 - 4)), draw(size, low=1, high=9)


def _clear_of_ties(draw: Draw, shape: Shape) -> Tensor:
    """Under each of those scales."""
    return (draw(*shape) * 16).round() / 16 + 1 / 64


@deep_recipe("QuantizeLinear")
def quantize(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        return Sample(name, _clear_of_ties(draw, shape), *_per_axis(draw.as_type("int8"), shape[axis]), axis=axis)

    yield from along_an_axis(make, may_be_empty=False)
    for to in map(draw.as_type, ("uint8", "int8", "uint16", "int16")):
        yield Sample(f"wide-ties-to-{to.dtype}", draw.of(np.arange(-WIDE, WIDE) / 8), float32(0.25), to.of(41))
        yield Sample(f"wide-saturates-{to.dtype}", repeated(draw, [-1e5, 1e5, -200, 200, 3]), float32(0.5), to.of(41))
    yield Sample("blank-zero-point", draw.positive(5), float32(0.125), None)


@deep_recipe("DequantizeLinear", dtypes=("int8", "uint8"))
def dequantize(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        return Sample(name, draw(*shape, low=-128, high=255), *_per_axis(draw, shape[axis]), axis=axis)

    if draw.dtype.is_signed:
        yield from along_an_axis(make, may_be_empty=False)
    yield Sample("every-value", draw.of(np.arange(draw.dtype.min, draw.dtype.max + 1)), float32(0.25), draw.of(100))
    yield Sample("blank-zero-point", draw(5), float32(0.125), None)


@deep_recipe("QuantizeLinear", "DequantizeLinear", dtypes=("float32", "int8"))
def blocks(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int, size: int, has_zero_point: bool = True) -> Sample:
        counts = resized(shape, axis, -(-shape[axis] // size))
        scales, zero_points = (each.reshape(counts) for each in _per_axis(draw.as_type("int8"), math.prod(counts)))
        x = _clear_of_ties(draw, shape) if draw.dtype.is_float else draw(*shape)
        return Sample(name, x, scales, zero_points if has_zero_point else None, axis=axis, block_size=size)

    yield make("block-longer-than-the-axis", (3, 2, 3), 1, 5)
    yield make("block-as-long-as-the-axis", (3, 4), 1, 4)
    yield make("blocks-of-one", (2, 3), 1, 1)
    yield make("blocks-on-middle-axis", (2, 5, 3), 1, 2)
    yield make("wide-blocks", (3, WIDE), 1, 32)
    yield make("blocks-without-zero-point", (3, 6), 1, 2, has_zero_point=False)


@deep_recipe("QuantizeLinear", "DequantizeLinear", dtypes=("float32", "int8"))
def other_code_types(draw: Draw) -> Iterator[Sample]:
    """With rows of odd length, a packed byte holds values of two scales."""
    for codes in map(draw.as_type, ("uint8", "uint16", "int4", "uint4")):
        for name, axis in (("rows", 0), ("columns", 1)):
            x = _clear_of_ties(draw, (3, 3)) / 4 if draw.dtype.is_float else codes(3, 3)
            yield Sample(f"{codes.dtype}-by-{name}", x, *_per_axis(codes, 3), axis=axis)


@deep_recipe("DynamicQuantizeLinear")
def dynamic_quantize(draw: Draw) -> Iterator[Sample]:
    for name, unit in (("long", 2.0**-5), ("long-huge", 2.0**60), ("long-tiny", 2.0**-60)):
        steps = draw.as_type("int32")(LONG, low=-100, high=154) + 0.25
        steps[-2:] = -100, 155  # in the remainder of any vector loop
        yield Sample(name, draw.of(unit * steps))


@deep_recipe("DFT")
def dft(draw: Draw) -> Iterator[Sample]:
    for length in (2, 3, WIDE, 100, 256):
        yield Sample(f"length-{length}", draw(2, length, 2))
        yield Sample(f"onesided-length-{length}", draw(2, length, 1), onesided=1)
    yield Sample("inverse-wide", draw(2, WIDE, 2), inverse=1)
    yield Sample("inverse-truncated", draw(2, 9, 2), int64(4), inverse=1)
    yield Sample("onesided-truncated", draw(2, 9, 1), int64(6), onesided=1)
    yield Sample("onesided-before-another-axis", draw(2, 6, 3, 1), axis=1, onesided=1)
    # The first four bins are a whole symmetric spectrum, so it does not matter whether three or four of them are used.
    for name, length in (("cut", 4), ("padded", 16), ("cut-to-one", 1)):
        spectrum = draw(2, 5, 2)[:, [0, 1, 2, 1, 3, 4]] * draw.of([1, 0])
        yield Sample(f"half-spectrum-{name}", spectrum, int64(length), onesided=1, inverse=1)


@deep_recipe("STFT")
def stft(draw: Draw) -> Iterator[Sample]:
    yield Sample("long", draw(1, 400, 1), int64(40), draw.positive(100))
    yield Sample("step-of-one", draw(1, 12, 1), int64(1), draw.positive(8))
