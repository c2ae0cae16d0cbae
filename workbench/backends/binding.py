"""What the adapters of in-process runtimes share: moving values across a Python binding."""

from __future__ import annotations

import ctypes
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from onnx import TensorProto, ValueInfoProto, numpy_helper

from workbench.backends.base import Failure, Task
from workbench.dtypes import DType, dtype_of
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value

#: How a runtime in Python says that it lacks something, less the like words that Python has for a mere TypeError.
PYTHON_REFUSALS = r"not[ _](yet )?(implemented|supported(?! between instances))|unsupported(?! operand)"


def cannot_carry(what: object) -> Failure:
    """Raise this only once the runtime has accepted the model, since a refusal says more."""
    return Failure(Verdict.UNTESTABLE, f"the Python binding cannot carry {what}")


def require_settable(task: Task, names: Collection[str]) -> None:
    """For a runtime that makes a constant of an input with a default. `names` are the inputs that it kept."""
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
    """For a binding that gives one array per output, whatever the runtime holds."""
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
