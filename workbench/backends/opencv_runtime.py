"""OpenCV's dnn module, through its Python binding."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.backends.base import Task
from workbench.backends.binding import (
    Binding,
    cannot_carry,
    declared_dtype,
    is_native,
    require_release,
    require_tensor_outputs,
    tensor_only,
)
from workbench.dtypes import DType, dtype_of
from workbench.project.adapters import THREADS

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

# Otherwise OpenCV pads each buffer to align it, and whether a write past the end is caught depends on the address.
os.environ["OPENCV_ENABLE_MEMALIGN"] = "1"

import cv2

_ALSO_TAKEN = ("bfloat16", "float8e4m3fn", "float8e4m3fnuz")
_NOT_LOADED = "cannot be loaded by the DNN engine"
_NOISE = re.compile(r"OpenCV\([^)]*\) \S+:\d+: error: |^> ?", re.MULTILINE)


class OpenCV(Binding):
    package = "cv2"
    version = cv2.__version__
    refusals = (
        rf"{_NOT_LOADED}|unsupported|not (yet |currently )?(implemented|supported)|only .* supported"
        r"|::getTypes\(|<invalid type> expected|Assertion failed.*type(\d|\(\))? == CV_"  # checks of an input's type
    )

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        require_release("OpenCV", self.version, oldest="5.1")
        cv2.ocl.setUseOpenCL(False)
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)

    def run(self, task: Task) -> Sequence[Value]:
        cv2.setNumThreads(int(task.switches.get(THREADS, 1)))  # there is a worker on every core
        return _run(self.loaded(task, _load), task)

    def explain(self, error: Exception) -> str:
        return _NOISE.sub("", str(error))


def _load(task: Task) -> Any:
    with task.source() as source:
        model = source if isinstance(source, str) else np.frombuffer(source, np.uint8)
        # The engine is named, since a build that includes onnxruntime could otherwise hand the model to that.
        net = cv2.dnn.readNetFromONNX(model, cv2.dnn.ENGINE_OPENCV)
    _require_loaded(net)
    return net


def _run(net: Any, task: Task) -> Sequence[Value]:
    for name, value in task.inputs.items():
        net.setInput(_feed(value), name)
    declared = task.model.graph.output
    outputs = net.forward([value.name for value in declared])
    require_tensor_outputs(declared)
    return [_read(y, declared_dtype(value)) for y, value in zip(outputs, declared, strict=True)]


def _require_loaded(net: Any) -> None:
    """A model that was refused reads as an empty net, which says why only when it is given an input."""
    if net.empty():
        net.setInput(np.zeros(1, np.float32))


def _feed(value: Value) -> Any:
    x = tensor_only(value)
    if not is_native(x.dtype) and dtype_of(x).name not in _ALSO_TAKEN:
        raise cannot_carry(dtype_of(x))
    return cv2.Mat(x.copy(order="C"), wrap_channels=False)  # or a third axis might be taken for an image's channels


def _read(y: Tensor | None, declared: DType | None) -> Tensor | None:
    """The binding gives a dtype that numpy lacks as a wider one. Values that do not fit it were never of that dtype."""
    if y is None or not declared or is_native(declared.numpy):
        return y
    with np.errstate(all="ignore"):
        narrowed = y.astype(declared.numpy)
        return narrowed if np.array_equal(narrowed.astype(y.dtype), y, equal_nan=True) else y
