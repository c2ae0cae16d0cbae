"""What the adapters of runtimes with a Python binding share: telling our failures from theirs, and moving values."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Collection, Sequence
from traceback import walk_tb
from typing import TYPE_CHECKING, Any

import numpy as np
from onnx import TensorProto, ValueInfoProto, numpy_helper

from workbench.backends.base import Backend, Failure, Task
from workbench.dtypes import DType, dtype_of
from workbench.errors import WorkbenchError, describe
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value

#: How a runtime in Python says that it lacks something, less the like words that Python has for a mere TypeError.
PYTHON_REFUSALS = r"not[ _](yet )?(implemented|supported(?! between instances))|unsupported(?! operand)"


#: What Python raises when code does not fit the interface that it calls.
_MISFITS = (AttributeError, TypeError, NameError, ImportError, KeyError)


class Binding(Backend):
    """An adapter that we wrote for a runtime's Python package. A mistake in it says nothing about the runtime."""

    package: str

    def failure(self, error: Exception) -> Failure:
        modules = (f"{frame.f_globals.get('__name__')}." for frame, _ in walk_tb(error.__traceback__))
        if isinstance(error, _MISFITS) and not any(module.startswith(f"{self.package}.") for module in modules):
            return Failure(Verdict.UNTESTABLE, f"the workbench's adapter failed on this release: {describe(error)}")
        return super().failure(error)


def require_release(runtime: str, version: str, oldest: str, purpose: str = "measuring it") -> None:
    """Refuse a release that is older than the adapter can drive."""
    found, needed = ([int(number) for number in re.findall(r"\d+", text)] for text in (version, oldest))
    if found < needed:
        raise WorkbenchError(f"{runtime} {version} is too old: {purpose} takes {oldest} or later.")


def cannot_carry(what: object) -> Failure:
    """The failure for a value that the binding cannot pass. Raise it after loading, since a refusal says more."""
    return Failure(Verdict.UNTESTABLE, f"the Python binding cannot carry {what}")


def require_settable(task: Task, names: Collection[str]) -> None:
    """Refuse a task that overrides a default which the runtime made a constant. `names` are the inputs it kept."""
    for tensor in task.model.graph.initializer:
        if tensor.name in task.inputs and tensor.name not in names:
            raise Failure(Verdict.UNSUPPORTED, f"the input {tensor.name} has a default, which cannot be overridden")


def tensor_only(value: Value) -> Tensor:
    if not isinstance(value, np.ndarray):
        raise cannot_carry("sequences, maps or empty optionals")
    return value


def is_native(dtype: np.dtype[Any]) -> bool:
    """Whether it is one of numpy's own real types. `kind` cannot tell, since some from ml_dtypes claim to be "f"."""
    return dtype.kind in "biuf" and dtype.type.__module__ == "numpy"


def element_code(value: ValueInfoProto) -> int:
    """The element type of a tensor, or of the tensors in a sequence or an optional. 0 when there is none."""
    type_ = value.type
    while (kind := type_.WhichOneof("value")) in ("sequence_type", "optional_type"):
        type_ = getattr(type_, kind).elem_type
    return type_.tensor_type.elem_type


def declared_dtype(value: ValueInfoProto) -> DType | None:
    return dtype_of(code) if (code := element_code(value)) else None


def require_tensor_outputs(outputs: Sequence[ValueInfoProto]) -> None:
    """Give up on containers, for a binding that returns one array per output whatever the runtime holds."""
    for output in outputs:
        type_ = output.type.optional_type.elem_type if output.type.HasField("optional_type") else output.type
        if type_.WhichOneof("value") in ("sequence_type", "map_type"):
            raise cannot_carry("sequences or maps")


def from_memory(address: int, size: int, dtype: DType, shape: Sequence[int]) -> Tensor:
    """A copy of a tensor that lies as in ONNX's raw data, where dtypes narrower than a byte are packed."""
    data = ctypes.string_at(address, size) if size else b""
    return numpy_helper.to_array(TensorProto(dims=shape, data_type=dtype.code, raw_data=data))


def to_memory(x: Tensor, address: int, size: int) -> None:
    data = numpy_helper.from_array(x).raw_data
    ctypes.memmove(address, data, min(len(data), size))


def as_value(output: Any) -> Value:
    """An output of a runtime that speaks numpy, with its scalars and array-likes as arrays."""
    if isinstance(output, list | tuple):
        return [as_value(item) for item in output]
    return output if output is None or isinstance(output, dict) else np.asarray(output)
