"""Conversion between element types."""

from decimal import Decimal

import ml_dtypes
import numpy as np

from workbench.kit import EXACT, DType, Facts, Flow, Node, Reading, Tensor, anything, dtype_of, kernel, mismatch, widen

#: The standard's example of a float as text has eight digits, and it promises no more.
_PRINTED_PRECISION = 1e-7

_CAST = Facts(flow=Flow.ELEMENTWISE, is_cast=True)


def convert(x: Tensor, to: DType, saturate: int = 1, round_mode: str = "up") -> Tensor:
    """`x` in another dtype, rounded once."""
    if to.kind == "string":
        return x if x.dtype == object else np.array([_spelled(value) for value in x.flat], object).reshape(x.shape)
    if x.dtype == object:
        x = _parsed(x, to)
    if to.kind == "bool":
        return np.asarray(widen(x) != 0)
    if to.is_integer:
        return _to_integer(x, to)
    if to.numpy.kind == "f" and to.bits >= 16:  # numpy's own types, which it rounds correctly
        return x.astype(to.numpy, copy=False)
    if to.name == "float8e8m0":
        return _to_power_of_two(_as_float64(x), to, saturate, round_mode)
    return _to_narrow_float(_as_float64(x), to, saturate)


def _to_integer(x: Tensor, to: DType) -> Tensor:
    """A float loses its fraction, except on its way to a type of under 8 bits: those are defined to round."""
    if to.bits >= 8:
        return x.astype(to.numpy) if dtype_of(x).bits >= 8 else x.astype(np.float64).astype(np.int64).astype(to.numpy)
    return (np.rint(widen(x)) if dtype_of(x).is_float else x).astype(np.int64).astype(to.numpy)


def _as_float64(x: Tensor) -> Tensor:
    """An integer too long for float64 is rounded to odd, so that a later, coarser rounding is still right."""
    if x.dtype.kind in "iu" and x.itemsize == 8:
        tail = x & 0x7FF
        x = np.where((tail != 0) & (np.abs(x.astype(np.float64)) >= 2**53), (x - tail) | 0x800, x)
    return x.astype(np.float64)


def _to_narrow_float(x: Tensor, to: DType, saturate: int) -> Tensor:
    """Round here, since ml_dtypes would go through float32 and so round twice."""
    info = ml_dtypes.finfo(to.numpy)
    step = np.ldexp(1.0, np.maximum(np.frexp(x)[1] - 1, info.minexp) - info.nmant)
    y = np.rint(x / step) * step
    if to.bits < 8 or (to.bits == 8 and saturate):
        y = np.clip(y, to.min, to.max)
    return np.asarray(y).astype(to.numpy)  # what still overflows becomes infinity, or NaN where there is none


def _to_power_of_two(x: Tensor, to: DType, saturate: int, round_mode: str) -> Tensor:
    size = np.clip(np.abs(x), to.min, to.max)
    fraction, exponent = np.frexp(size)  # the fraction is from 0.5 to 1
    goes_up = {"up": fraction > 0.5, "nearest": fraction >= 0.75, "down": False}[round_mode]
    is_nan = np.isnan(x) if saturate else size != np.abs(x)
    return np.where(is_nan, 255, exponent + goes_up + 126).astype(np.uint8).view(to.numpy)


def _spelled(value: np.generic) -> str:
    if not dtype_of(value.dtype).is_float:
        return str(int(value.item()))
    number = value if isinstance(value, np.float64) else np.float32(value.item())
    text = np.format_float_positional(number, trim="-")
    return {"nan": "NaN", "inf": "INF", "-inf": "-INF"}.get(text, text)


def _parsed(x: Tensor, to: DType) -> Tensor:
    if not to.is_integer:
        return np.array([float(text) for text in x.flat], np.float64).reshape(x.shape)
    return np.array([_whole_number(text) % 2**64 for text in x.flat], np.uint64).reshape(x.shape)


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        return int(float(text))


def judge_cast(actual: list[Tensor], expected: list[Tensor], x: Tensor, *_: Tensor) -> str | None:
    """The standard does not fix the text of a number, so any is right that reads back as the number."""
    if expected[0].dtype != object or x.dtype == object:
        return mismatch(actual[0], expected[0])
    for text, number, value in zip(actual[0].flat, expected[0].flat, x.flat, strict=True):
        if not _reads_as(text, np.asarray(value)):
            return f"expected a text for {number}, got {text!r}"
    return None


def _any_text(node: Node) -> Reading:
    return anything() if node.y.dtype == object and node.x.dtype != object else None


def _reads_as(text: str, value: Tensor) -> bool:
    dtype = dtype_of(value)
    try:
        if not dtype.is_float:
            return Decimal(text) == int(value.item())
        read = np.array(float(text))
    except (ValueError, ArithmeticError):
        return False
    is_near = np.isclose(read, widen(value), rtol=_PRINTED_PRECISION, atol=0, equal_nan=True)
    return bool(is_near or convert(read, dtype, saturate=0, round_mode="nearest") == value)


@kernel("Cast", since=24, tolerance=EXACT, judge=judge_cast, leeway=_any_text, facts=_CAST, dtypes=("to",))
def cast(x: Tensor, *, to: int, saturate: int, round_mode: str) -> Tensor:
    return convert(x, dtype_of(to), saturate, round_mode)


@kernel("Cast", since=1, tolerance=EXACT, judge=judge_cast, leeway=_any_text, facts=_CAST, dtypes=("to",))
def cast_before_24(x: Tensor, *, to: int | str, saturate: int = 1) -> Tensor:
    """Infinity becomes NaN in the FNUZ types even when saturating. Version 1 gives the type by name."""
    dtype = dtype_of(to.lower() if isinstance(to, str) else to)
    if dtype.name.endswith("fnuz"):
        x = convert(x, dtype_of("float64"))
        x = np.where(np.isinf(x), np.nan, x)
    return convert(x, dtype, saturate)


@kernel("CastLike", since=24, tolerance=EXACT, judge=judge_cast, leeway=_any_text, facts=_CAST)
def cast_like(x: Tensor, like: Tensor, *, saturate: int, round_mode: str) -> Tensor:
    return convert(x, dtype_of(like), saturate, round_mode)


@kernel("CastLike", since=15, tolerance=EXACT, judge=judge_cast, leeway=_any_text, facts=_CAST)
def cast_like_before_24(x: Tensor, like: Tensor, *, saturate: int = 1) -> Tensor:
    return cast_before_24(x, to=dtype_of(like).code, saturate=saturate)


def judge_bits(actual: list[Tensor], expected: list[Tensor], *_: Tensor) -> str | None:
    """The sign of a zero and the payload of a NaN count here."""
    problem = mismatch(actual[0], expected[0])
    if problem or dtype_of(expected[0]).is_integer or actual[0].tobytes() == expected[0].tobytes():
        return problem
    return "the values are equal, but the bits of a zero or a NaN have changed"


@kernel(
    "BitCast",
    since=26,
    tolerance=EXACT,
    judge=judge_bits,
    leeway=lambda _: None,
    flow=Flow.ELEMENTWISE,
    may_be_extreme=("output",),
    dtypes=("to",),
)
def bit_cast(x: Tensor, *, to: int) -> Tensor:
    source, target = dtype_of(x), dtype_of(to)
    if source.bits != target.bits:
        raise ValueError(f"{source} has {source.bits} bits, and {target} has {target.bits}")
    if source.bits < 8:  # each element has a byte to itself, whose spare bits may hold anything
        x = np.asarray(x.view(np.uint8) & (2**source.bits - 1))
    return x.view(target.numpy)
