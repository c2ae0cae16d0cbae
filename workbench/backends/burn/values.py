"""Passing values to and from the runner, as files of raw elements."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from workbench.backends.base import Failure, Task
from workbench.backends.binding import require_settable
from workbench.dtypes import dtype_of
from workbench.files import room_to_write
from workbench.kit.values import Tensor
from workbench.oracle.protos import fed_inputs
from workbench.results.verdicts import Verdict

#: Every element type that Burn has, under ONNX's name and its own.
_BURN_NAMES = {
    "float64": "F64",
    "float32": "F32",
    "float16": "F16",
    "bfloat16": "BF16",
    "bool": "Bool",
    **{f"int{bits}": f"I{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": f"U{bits}" for bits in (8, 16, 32, 64)},
}
_ONNX_NAMES = {burn: name for name, burn in _BURN_NAMES.items()}


def arguments(task: Task) -> list[Tensor]:
    """What `forward` is called with. burn-onnx imports some inputs that no type of Burn's can hold."""
    names = [value.name for value in fed_inputs(task.model.graph)]
    require_settable(task, names)
    tensors = []
    for name in names:
        if not isinstance(value := task.inputs.get(name), np.ndarray):
            raise Failure(Verdict.UNSUPPORTED, "Burn has no sequences, maps or empty optionals")
        if dtype_of(value).name not in _BURN_NAMES:
            raise Failure(Verdict.UNSUPPORTED, f"Burn has no tensors of {dtype_of(value).name}")
        tensors.append(value)
    return tensors


def write_inputs(tensors: Sequence[Tensor], folder: Path) -> list[dict[str, Any]]:
    """Returns the description of each, for the request."""
    with room_to_write():
        for index, tensor in enumerate(tensors):
            (folder / f"input_{index}").write_bytes(tensor.tobytes())
    return [{"dtype": _BURN_NAMES[dtype_of(tensor).name], "shape": tensor.shape} for tensor in tensors]


def read_outputs(described: Sequence[dict[str, Any]], folder: Path) -> list[Tensor]:
    """Each output has the dtype in which Burn holds it, whatever the model declares."""
    outputs = []
    for index, about in enumerate(described):
        if (name := _ONNX_NAMES.get(about["dtype"].partition("(")[0])) is None:  # as in Bool(Native)
            raise Failure(Verdict.UNTESTABLE, f"the workbench's caller cannot carry Burn's {about['dtype']}")
        outputs.append(np.fromfile(folder / f"output_{index}", dtype_of(name).numpy).reshape(about["shape"]))
    return outputs
