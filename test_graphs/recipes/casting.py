"""Conversion between element types."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import ml_dtypes
from numpy import inf, nan

from workbench.kit import Draw, DType, Sample, dtype_of, recipe


@dataclass(frozen=True)
class Conversion:
    """A sample that Cast and CastLike each spell in their own way."""

    name: str
    values: Any
    to: DType | str
    attributes: dict[str, Any] = field(default_factory=dict)


def _spanning(dtype: DType) -> list[Any]:
    """Values that the dtype holds, from end to end. An odd count leaves part of a packed byte unused."""
    if dtype.kind == "bool":
        return [True, False, True]
    if dtype.is_integer:
        return [dtype.min, dtype.min // 2, 0, 1, dtype.max]
    smallest = float(ml_dtypes.finfo(dtype.numpy).smallest_normal)
    if dtype.name == "float8e8m0":
        return [2 * smallest, 0.5, 1, 4, dtype.max]
    limit = min(dtype.max, 2.0**100)
    return [-limit, -1.5, 0, max(smallest, 2.0**-100), limit]


def _between_neighbours(dtype: DType) -> list[float]:
    """Values that must round down, up, and to even in either direction."""
    step = float(ml_dtypes.finfo(dtype.numpy).eps)
    return [1 + step / 4, 1 + 3 * step / 4, 1 + step / 2, 1 + 3 * step / 2, -1 - 3 * step / 4]


#: By source dtype, the pairs that go wrong in a way of their own.
_PAIRS = {
    "int64": [
        Conversion("wraps-to-int32", [2**32 + 5, 2**31, -(2**31) - 1], "int32"),
        Conversion("above-2pow53", [2**53 + 1, 2**62 + 3], "uint64"),
        Conversion("high-bits-are-true", [0, 256, 2**32, -1], "bool"),
        Conversion("integer-to-string", [0, -7, 2**53 + 1], "string"),
    ],
    "int32": [
        Conversion("wraps-to-int8", [200, -200, 256, 127], "int8"),
        Conversion("overflows-float16", [70000, -70000, 2049], "float16"),
        Conversion("wraps-to-int4", [8, -9, 23, 7, -8], "int4"),
    ],
    "bool": [Conversion("bool-to-int64", [True, False], "int64")],
    "uint8": [Conversion("zero-extends", [0, 128, 255], "int32")],
    "int8": [Conversion("sign-extends", [-128, -1, 127], "uint32")],
    "float64": [
        Conversion("overflows-float32", [1e300, -1e300, 1e-300, 0.1], "float32"),
        Conversion("double-above-2pow24", [2**24 + 1, -(2**40) - 1], "int64"),
        Conversion("tiny-is-true", [0, 1e-300], "bool"),
    ],
    "float16": [Conversion("float16-specials", [inf, -inf, nan, 2.0**-24], "float32")],
    "bfloat16": [Conversion("bfloat16-to-float16", [1.5, -3e5, 3e5, nan], "float16")],
    "float8e4m3fn": [Conversion("float8-nan-and-subnormal", [nan, 2.0**-9, -(2.0**-7)], "float32")],
    "float8e5m2": [Conversion("float8-infinity", [inf, -inf, nan], "float16")],
    "int4": [Conversion("int4-sign-extends", [-8, -1, 7], "int32")],
    "string": [
        Conversion("to-float32", [["3.14", "1000", "-0.5"], ["1e-5", "1E8", "0"]], "float32"),
        Conversion("text-specials", ["INF", "+INF", "-INF", "NaN", "inf", "-iNf", "nan"], "float32"),
        Conversion("text-to-float64", ["0.1", "1e300"], "float64"),
        Conversion("text-above-2pow53", ["-7", str(2**53 + 1)], "int64"),
    ],
}


def _from_float32(draw: Draw) -> Iterator[Conversion]:
    yield Conversion("truncates", [[-2.7, -0.5, 0.5], [1.5, 2.5, 2.7]], "int64")
    yield Conversion("same-dtype", [0.1, -2.5], "float32")
    yield Conversion("scalar", 2, "int32")
    yield Conversion("empty", [[], []], "int32")
    for to in draw.choices("T2")[1:]:
        yield Conversion(f"to-{to}", _worth_casting_to(to), to)
        if to.kind in ("bool", "string") or (to.is_float and to.bits >= 16):
            yield Conversion(f"nan-and-infinity-to-{to}", [inf, -inf, nan], to)
        if to.is_float and to.bits == 16:
            yield Conversion(f"huge-to-{to}", [3.4e38, -3.4e38], to)
        if to.is_float and to.bits == 8 and to.is_signed:
            beyond = [2 * to.max, -2 * to.max, 1.02 * to.max, nan]
            yield Conversion(f"saturates-{to}", beyond, to)
            yield Conversion(f"infinity-to-{to}", [inf, -inf], to)
            yield Conversion(f"unsaturated-{to}", [*beyond, inf, -inf], to, {"saturate": 0})
    yield Conversion("fraction-to-int4", [-2.7, 1.5, 2.5, 2.7], "int4")
    inside, outside = [0.3, 1, 1.25, 1.5, 1.75, 6], [0, 1e-44, 3e38, inf, nan]
    for mode in ("down", "nearest"):
        yield Conversion(f"round-mode-{mode}", inside, "float8e8m0", {"round_mode": mode})
    yield Conversion("saturates-float8e8m0", outside, "float8e8m0")
    yield Conversion("unsaturated-float8e8m0", outside, "float8e8m0", {"round_mode": "nearest", "saturate": 0})


def _worth_casting_to(to: DType) -> list[Any]:
    if to.kind == "bool":
        return [0, -0.0, 0.25, -3, 256]
    if to.kind == "string":
        return [0, 1, -2.5, 314.15926, 1e-5, 1e10]
    if to.is_integer:  # the highest power of two is exact in float32, and shows a detour through a signed type
        return [to.min, 0, 1, (to.max + 1) // 2, min(to.max, 100)]
    if to.name == "float8e8m0":
        return [0.3, 1, 1.25, 1.5, 6]
    if to.bits == 64:
        return [0.1, -1e30]
    subnormal = [] if to.name == "bfloat16" else [float(ml_dtypes.finfo(to.numpy).smallest_subnormal)]
    return [*_between_neighbours(to), 0, *subnormal]


def _conversions(draw: Draw) -> Iterator[Conversion]:
    """Every dtype to and from float32, and a few other pairs, since all of them would be some 700 for each version."""
    if draw.dtype.name == "float32":
        yield from _from_float32(draw)
    elif draw.dtype.kind != "string":
        yield Conversion("to-float32", [_spanning(draw.dtype)], "float32")
    yield from _PAIRS.get(draw.dtype.name, [])


@recipe("Cast", "CastLike")
def cast(draw: Draw) -> Iterator[Sample]:
    for each in _conversions(draw):
        if (to := dtype_of(each.to)) not in draw.choices("T2"):
            continue
        if draw.op == "CastLike":
            target: dict[str, Any] = {"target_type": draw.as_type(to)(2)}
        else:
            target = {"to": to.onnx.upper() if draw.version == 1 else to}
        yield Sample(each.name, draw.of(each.values), **target, **each.attributes)
    if draw.op == "CastLike" and draw.dtype.name == "float32":
        yield Sample("empty-target", draw(2, 3), draw.as_type("float64")(0))


@recipe("BitCast")
def bit_cast(draw: Draw) -> Iterator[Sample]:
    source = draw.dtype
    alike = [to for to in draw.choices("T2") if to.bits == source.bits and to is not source and to.kind != "bool"]
    first = alike[0] if alike else source
    yield Sample("same-width", draw(3, 3), to=first)
    if source.name == "float32":
        yield Sample("keeps-signed-zero-and-nan", draw.of([-0.0, 0.0, inf, nan]), to=first)
        yield Sample("same-dtype", draw(2, 3), to=source)
        yield Sample("scalar", draw(), to=first)
        yield Sample("empty", draw(0, 3), to=first)
    if source.name == "int32":
        yield Sample("keeps-nan-payload", draw.of([0x7FC01234, -(2**31)]), to=first)
    if source.kind == "uint":
        for to in alike[1:]:
            yield Sample(f"to-{to}", draw(5, low=0, high=min(source.max, 2**62)), to=to)
    if source.name == "uint8":
        yield Sample("to-bool", draw.of([0, 1, 1]), to=dtype_of("bool"))
