"""OpenVINO on the CPU, through its Python binding."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.backends.base import Task
from workbench.backends.binding import (
    Binding,
    cannot_carry,
    from_memory,
    require_release,
    require_settable,
    require_tensor_outputs,
    tensor_only,
    to_memory,
)
from workbench.dtypes import dtype_of
from workbench.project.adapters import THREADS

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

# Importing openvino imports its model converter, which reports the import to a server. None makes an import fail,
# and openvino goes on without the converter.
sys.modules.update(dict.fromkeys(["openvino.tools.ovc", "openvino_telemetry"]))  # type: ignore[arg-type]

import openvino as ov  # noqa: E402

_SETTINGS = {
    "INFERENCE_PRECISION_HINT": "f32",  # the default is bfloat16 or float16 on a CPU that has it
    "EXECUTION_MODE_HINT": "ACCURACY",
    "ENABLE_CPU_PINNING": False,
}

#: Our dtypes by OpenVINO's names for them.
_DTYPES = {
    "boolean": "bool",
    "string": "string",
    "bf16": "bfloat16",
    "f4e2m1": "float4e2m1",
    "f8e4m3": "float8e4m3fn",
    "f8e5m2": "float8e5m2",
    "f8e8m0": "float8e8m0",
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (4, 8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}" for bits in (2, 4, 8, 16, 32, 64)},
}
_TYPES = {ours: theirs for theirs, ours in _DTYPES.items()}
_NOISE = re.compile(r"Exception from \S+:\d+:| at \S+:\d+(?=:)|FrontEnd API failed with \w+:")


class OpenVINO(Binding):
    package = "openvino"
    version = ov.__version__.partition("-")[0]
    refusals = (
        r"No conversion rule found|unsupported|not (yet |currently )?(implemented|supported)"
        r"|(does not|doesn't|only) support|supports? only|element type must be|Unknown activation function"
        r"|must be (a constant|static)"
    )

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        require_release("OpenVINO", self.version, oldest="2023.1")
        self.core = ov.Core()
        self.core.set_property("CPU", _SETTINGS)

    def run(self, task: Task) -> Sequence[Value]:
        names, request = self.loaded(task, self._load)
        for index, name in enumerate(names):
            request.set_input_tensor(index, _feed(task.inputs[name]))
        request.infer()
        return [_read(tensor) for tensor in request.output_tensors]

    def _load(self, task: Task) -> tuple[list[str], Any]:
        """The names of the model's inputs, and a request to run it."""
        with task.source() as source:
            model = self.core.read_model(source)
            threads = int(task.switches.get(THREADS, 1))  # there is a worker on every core
            compiled = self.core.compile_model(model, "CPU", {"INFERENCE_NUM_THREADS": threads})
        require_tensor_outputs(task.model.graph.output)
        names = [_input_name(port, task) for port in model.inputs]  # inputs that nothing reads are gone
        require_settable(task, names)
        return names, compiled.create_infer_request()

    def explain(self, error: Exception) -> str:
        return _NOISE.sub("", str(error))


def _input_name(port: Any, task: Task) -> str:
    """An input that passes straight to an output may have taken that output's name as well."""
    names = [port.get_node().get_friendly_name(), *sorted(port.get_names())]
    for name in names:
        if name in task.inputs:
            return name
    raise cannot_carry(f"the input that OpenVINO calls {names[0]}")


def _feed(value: Value) -> Any:
    x = tensor_only(value)
    if dtype_of(x).name not in _TYPES:
        raise cannot_carry(dtype_of(x))
    tensor = ov.Tensor(getattr(ov.Type, _TYPES[dtype_of(x).name]), ov.Shape(x.shape))
    if x.dtype == object:
        tensor.str_data = x.astype(str)
    elif x.size:
        to_memory(x, tensor.data.ctypes.data, tensor.byte_size)
    return tensor


def _read(tensor: Any) -> Tensor:
    """Go by OpenVINO's own type, since the binding shows bfloat16 as float16 and narrower types as bytes."""
    dtype, shape = dtype_of(_DTYPES[tensor.element_type.get_type_name()]), list(tensor.shape)
    if not tensor.size:
        return np.empty(shape, dtype.numpy)
    if dtype.kind == "string":
        return tensor.str_data.astype(object).reshape(shape)
    return from_memory(tensor.data.ctypes.data, tensor.byte_size, dtype, shape)
