"""tract, through its Python binding."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from workbench.backends.base import Task
from workbench.backends.binding import (
    Binding,
    cannot_carry,
    declared_dtype,
    is_native,
    require_release,
    require_settable,
    require_tensor_outputs,
    tensor_only,
)
from workbench.dtypes import DType, dtype_of

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value

os.environ["RUST_BACKTRACE"] = "0"  # capturing one for each refusal costs more than the case

import tract

require_release("tract", tract.version(), oldest="0.23")


class Tract(Binding):
    package = "tract"
    version = tract.version()
    refusals = (
        r"Unimplemented|unsupported|not (yet )?(implemented|supported)|does not support|can not be typed"
        r"|Unknown scatter reduction"
        # A type that it lacks, or that an op of its lacks:
        r"|Unknown DatumType|unknown ONNX TensorProto.DataType|has no type value|is not a number|must be floating point"
        # An input that it needs to know before the run:
        r"|(be|as|is) (a )?const|are not const|input is variable|to be determined|Expect constant"
        r"|scale: None, sizes: None|provide explicit input facts|expects a constant|must be a known"
    )

    def run(self, task: Task) -> Sequence[Value]:
        names, runnable = self.loaded(task, _load)
        require_tensor_outputs(task.model.graph.output)
        outputs = runnable.run([_feed(task.inputs[name]) for name in names])
        return [_read(y, declared_dtype(value)) for y, value in zip(outputs, task.model.graph.output, strict=True)]

    def explain(self, error: Exception) -> str:
        return str(error).replace("Caused by:", "")


def _load(task: Task) -> tuple[list[str], Any]:
    """The names of the model's inputs, and the model ready to run."""
    with task.on_disk() as path:
        model = tract.onnx().load(path)
    names = [model.input_name(index) for index in range(model.input_count())]
    require_settable(task, names)
    return names, model.into_model().into_runnable()


def _feed(value: Value) -> Tensor:
    x = tensor_only(value)
    if not is_native(x.dtype):
        raise cannot_carry(dtype_of(x))
    if x.ndim == 0 and tract.Tensor.from_numpy(x).to_numpy().ndim:  # before 0.23.8 it makes a vector of a scalar
        raise cannot_carry("scalars")
    return x


def _read(tensor: Any, declared: DType | None) -> Tensor:
    try:
        return tensor.to_numpy()
    except tract.TractError as error:
        if "TDim" not in str(error):
            raise cannot_carry(declared) from error
    # tract holds the int64 values that may be sizes in a symbolic type of its own.
    try:
        return tensor.convert_to(tract.DatumType.I64).to_numpy()
    except tract.TractError as error:
        raise cannot_carry("sizes that are still symbols") from error
