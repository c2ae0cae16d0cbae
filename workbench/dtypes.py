"""ONNX's element types, under the names that case ids and ops.yaml use."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

try:
    import ml_dtypes
except ImportError:  # in a backend's own environment, which then goes without these dtypes
    ml_dtypes = None  # type: ignore[assignment]

Kind = Literal["float", "int", "uint", "bool", "string", "complex"]


@dataclass(frozen=True, repr=False)
class DType:
    name: str
    code: int  # in TensorProto.DataType
    numpy: np.dtype[Any]
    kind: Kind
    bits: int
    ir_version: int  # the first that has this type

    def __repr__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return self.code

    @cached_property
    def onnx(self) -> str:
        """The name in schemas and in ONNX text."""
        return {"float32": "float", "float64": "double"}.get(self.name, self.name)

    @property
    def is_float(self) -> bool:
        return self.kind == "float"

    @property
    def is_integer(self) -> bool:
        return self.kind in ("int", "uint")

    @cached_property
    def is_signed(self) -> bool:
        return self.kind == "complex" or ((self.is_float or self.is_integer) and self.min < 0)

    @cached_property
    def min(self) -> Any:
        """The lowest finite value, as a Python number."""
        return int(ml_dtypes.iinfo(self.numpy).min) if self.is_integer else float(ml_dtypes.finfo(self.numpy).min)

    @cached_property
    def max(self) -> Any:
        """The highest finite value, as a Python number."""
        return int(ml_dtypes.iinfo(self.numpy).max) if self.is_integer else float(ml_dtypes.finfo(self.numpy).max)

    @cached_property
    def smallest_normal(self) -> float:
        return float(ml_dtypes.finfo(self.numpy).smallest_normal)


class UnknownDTypeError(ValueError, NotImplementedError):
    """An element type of a later standard. A model that holds one may well be valid."""


def _row(name: str, code: int, numpy: Any, kind: Kind, bits: int, ir_version: int = 3) -> DType | None:
    """A type that numpy lacks is given by its name in ml_dtypes, which may be too old to have it."""
    numpy = getattr(ml_dtypes, numpy, None) if isinstance(numpy, str) else numpy
    return None if numpy is None else DType(name, code, np.dtype(numpy), kind, bits, ir_version)


#: Most used first. Lists of dtypes keep this order, and the first that an op takes is its lead dtype.
DTYPES = {
    dtype.name: dtype
    for dtype in [
        _row("float32", 1, np.float32, "float", 32),
        _row("int64", 7, np.int64, "int", 64),
        _row("int32", 6, np.int32, "int", 32),
        _row("bool", 9, np.bool_, "bool", 8),
        _row("float64", 11, np.float64, "float", 64),
        _row("float16", 10, np.float16, "float", 16),
        _row("uint8", 2, np.uint8, "uint", 8),
        _row("int8", 3, np.int8, "int", 8),
        _row("bfloat16", 16, "bfloat16", "float", 16, 4),
        _row("int16", 5, np.int16, "int", 16),
        _row("uint16", 4, np.uint16, "uint", 16),
        _row("uint32", 12, np.uint32, "uint", 32),
        _row("uint64", 13, np.uint64, "uint", 64),
        _row("string", 8, object, "string", 0),
        _row("complex64", 14, np.complex64, "complex", 64),
        _row("complex128", 15, np.complex128, "complex", 128),
        _row("float8e4m3fn", 17, "float8_e4m3fn", "float", 8, 9),
        _row("float8e4m3fnuz", 18, "float8_e4m3fnuz", "float", 8, 9),
        _row("float8e5m2", 19, "float8_e5m2", "float", 8, 9),
        _row("float8e5m2fnuz", 20, "float8_e5m2fnuz", "float", 8, 9),
        _row("float8e8m0", 24, "float8_e8m0fnu", "float", 8, 12),
        _row("float6e2m3", 27, "float6_e2m3fn", "float", 6, 14),
        _row("float6e3m2", 28, "float6_e3m2fn", "float", 6, 14),
        _row("float4e2m1", 23, "float4_e2m1fn", "float", 4, 11),
        _row("int4", 22, "int4", "int", 4, 10),
        _row("uint4", 21, "uint4", "uint", 4, 10),
        _row("int2", 26, "int2", "int", 2, 13),
        _row("uint2", 25, "uint2", "uint", 2, 13),
    ]
    if dtype
}

#: What nearly every model holds, if only for shapes, indices and masks.
COMMON = ("float32", "int64", "int32", "bool")

_BY_NAME_OR_CODE: dict[str | int, DType] = {key: d for d in DTYPES.values() for key in (d.name, d.onnx, d.code)}
_BY_NUMPY = {d.numpy: d for d in DTYPES.values()}
_RANK = {name: rank for rank, name in enumerate(DTYPES)}


def dtype_of(key: DType | str | int | np.dtype[Any] | np.ndarray[Any, Any]) -> DType:
    """The element type for a name, an ONNX type code, a numpy dtype or an array."""
    if isinstance(key, np.ndarray):
        if usual := _BY_NUMPY.get(key := key.dtype):
            return usual
    elif isinstance(key, DType):
        return key
    if isinstance(key, np.dtype):
        found = _BY_NUMPY.get(key) or (DTYPES["string"] if key.kind in "UST" else None)
    else:
        found = _BY_NAME_OR_CODE.get(key)
    if found is None and isinstance(key, int) and key > max(dtype.code for dtype in DTYPES.values()):
        raise UnknownDTypeError(f"the element type {key} is newer than those that the workbench knows")
    if found is None:
        raise ValueError(f"{key!r} is not an ONNX element type")
    return found


def dtype_rank(name: str) -> tuple[int, str]:
    """A sort key for dtype names. Those of a newer release come last."""
    return _RANK.get(name, len(_RANK)), name
