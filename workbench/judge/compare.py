"""Comparing one output with what is expected of it: its kind, dtype and shape, and then its values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.tolerance import EXACT, Tolerance, mismatch
from workbench.kit.values import Tensor, Value
from workbench.results.verdicts import Difference


class Mismatch(NamedTuple):
    kind: Difference
    text: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}"


class Pair(NamedTuple):
    """A tensor within an output, which has the dtype and the shape that it should have."""

    name: str
    actual: Tensor
    expected: Tensor


@dataclass(frozen=True)
class Foreign:
    """Stands for an object of a runtime's own, which is no ONNX value and may not be able to leave its process."""

    type_name: str

    def __repr__(self) -> str:
        return f"a Python {self.type_name}"


def portable(answer: Any) -> Any:
    """An output as plain Python and numpy values, which can be pickled and run none of the runtime's code."""
    if isinstance(answer, list):
        return list(map(portable, answer))
    if isinstance(answer, dict):
        return {_element(key): _element(item) for key, item in answer.items()}
    if isinstance(answer, np.ndarray) and not answer.dtype.names:
        return np.vectorize(_element, [object])(answer) if answer.dtype == object else np.asarray(answer)
    return _element(answer)


def _element(value: Any) -> Any:
    """One number or string, of a type that is Python's or numpy's own."""
    value = value[()] if isinstance(value, np.ndarray) and not value.ndim else value
    if value is None or isinstance(value, Foreign | bool) or (isinstance(value, np.generic) and not value.dtype.names):
        return value
    if isinstance(value, str):
        return str.__str__(value)  # str() would give the name of an enum's member
    if isinstance(value, int) and -(2**63) <= value < 2**63:
        return int(value)
    if isinstance(value, float):
        return float(value)
    return bytes(value) if isinstance(value, bytes) else Foreign(type(value).__name__)


def paired(name: str, actual: Any, expected: Value) -> list[Pair] | Mismatch:
    """The tensors in an output, or how it differs in more than its values."""
    found = list(_pairs(name, actual, expected))
    pairs = [each for each in found if isinstance(each, Pair)]
    return next((each for each in found if isinstance(each, Mismatch)), pairs)


def tensors_in(value: Value) -> list[Tensor]:
    """The tensors in a value, in the order in which `paired` gives them."""
    return [pair.expected for pair in _pairs("", value, value) if isinstance(pair, Pair)]


def compare(name: str, actual: Any, expected: Value, tolerance: Tolerance = EXACT) -> Mismatch | None:
    """How an output differs from the expected one, if it does. A scaled tolerance is scaled by that one alone."""
    if isinstance(pairs := paired(name, actual, expected), Mismatch):
        return pairs
    for pair in pairs:
        if problem := mismatch(pair.actual, pair.expected, tolerance, [pair.expected]):
            return Mismatch(Difference.VALUES, f"{pair.name}: {problem}")
    return None


def _pairs(name: str, actual: Any, expected: Value) -> Iterator[Pair | Mismatch]:
    if _kind(actual) != _kind(expected):
        yield Mismatch(Difference.TYPE, f"{name}: expected {_kind(expected)}, got {_kind(actual)}")
    elif isinstance(expected, np.ndarray):
        yield _tensor_pair(name, np.asarray(actual), expected)
    elif isinstance(expected, list):
        if len(actual) != len(expected):
            yield Mismatch(Difference.LENGTH, f"{name}: expected {len(expected)} items, got {len(actual)}")
        for index, items in enumerate(zip(actual, expected, strict=False)):
            yield from _pairs(f"{name}[{index}]", *items)
    elif isinstance(expected, dict):
        yield _map_pair(name, actual, expected)


def _map_pair(name: str, actual: dict[Any, Any], expected: dict[Any, Any]) -> Pair | Mismatch:
    """A map's values may be Python numbers, whose width says nothing, and a whole float may come as an integer."""
    if actual.keys() != expected.keys():
        return Mismatch(Difference.KEYS, f"{name}: expected {sorted(expected)}, got {sorted(actual, key=str)}")
    for key in expected:
        got, wanted = _as_python(actual[key]), _as_python(expected[key])
        if not isinstance(got, int | float if isinstance(wanted, float) else type(wanted)):
            return Mismatch(Difference.TYPE, f"{name}[{key!r}]: expected {_kind(wanted)}, got {_kind(got)}")
    values = np.array(list(expected.values()))
    values = values.astype({"f": np.float32, "U": object}.get(values.dtype.kind, values.dtype))
    return Pair(name, np.array([actual[key] for key in expected], values.dtype), values)


def _as_python(value: Any) -> Any:
    return value.item() if isinstance(value, np.ndarray | np.generic) and not value.ndim else value


def _tensor_pair(name: str, actual: Tensor, expected: Tensor) -> Pair | Mismatch:
    if actual.dtype != expected.dtype and _dtype_name(actual) != _dtype_name(expected):
        return Mismatch(Difference.DTYPE, f"{name}: expected {_dtype_name(expected)}, got {_dtype_name(actual)}")
    if actual.shape != expected.shape:
        return Mismatch(Difference.SHAPE, f"{name}: expected {list(expected.shape)}, got {list(actual.shape)}")
    return Pair(name, actual, expected)


def _kind(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        return "a tensor"
    if isinstance(value, list | dict):
        return "a sequence" if isinstance(value, list) else "a map"
    return "nothing" if value is None else repr(value if isinstance(value, Foreign) else Foreign(type(value).__name__))


def _dtype_name(x: Tensor) -> str:
    try:
        return dtype_of(x).name
    except ValueError:
        return str(x.dtype)
