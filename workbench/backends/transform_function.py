"""Calling a function that turns a model into another. The module `transformer` checks and runs its result."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import metadata
from typing import TYPE_CHECKING, Any

import numpy as np
import onnx
from onnx import ModelProto

from workbench.backends.base import Backend, Failure, Task
from workbench.backends.binding import PYTHON_REFUSALS
from workbench.backends.importing import import_target
from workbench.errors import WorkbenchError
from workbench.project.adapters import ADAPTERS
from workbench.project.schema import NEWEST_OPSETS
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec


def function_of(spec: BackendSpec) -> str:
    """The function that a transformer calls, as `module:function`."""
    return ADAPTERS[spec.kind].function or spec.target[0]


def opset_of(spec: BackendSpec) -> int:
    """What the version converter converts to. On the way to the newest opset, a model meets every later adapter."""
    return spec.opset or NEWEST_OPSETS[""]


class TransformFunction(Backend):
    """Its answer is one tensor, which holds the bytes of the resulting model."""

    refusals = PYTHON_REFUSALS

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        target = function_of(spec)
        self.function: Callable[..., Any] = import_target(target, project.root, "package.module:function")
        if not callable(self.function):
            raise WorkbenchError(f"{target} is no function. Write package.module:function.")
        package = target.partition(":")[0].partition(".")[0]
        with suppress(metadata.PackageNotFoundError):
            self.version = str(getattr(sys.modules[package], "__version__", "") or metadata.version(package))

    def transform(self, model: ModelProto) -> Any:
        return self.function(model)

    def run(self, task: Task) -> Sequence[Value]:
        result = self.transform(ModelProto.FromString(task.whole_model().SerializeToString()))  # many work in place
        result = result[0] if isinstance(result, tuple) and result else result  # onnxsim adds whether it checked it
        if not isinstance(result, ModelProto):
            raise Failure(Verdict.ERROR, f"it returned a {type(result).__name__}, not an onnx.ModelProto")
        return [np.frombuffer(result.SerializeToString(), np.uint8)]

    def failure(self, error: Exception) -> Failure:
        while isinstance(error.__cause__, Exception):  # a manager of passes says only which of them raised
            error = error.__cause__
        return super().failure(error)


class VersionConverter(TransformFunction):
    refusals = rf"{PYTHON_REFUSALS}|No Adapter|No Previous Version|No schema exists"

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        if opset_of(spec) > (newest := onnx.defs.onnx_opset_version()):
            raise WorkbenchError(f"this onnx has no opset {spec.opset}. Its newest is {newest}.")

    def transform(self, model: ModelProto) -> Any:
        return self.function(model, opset_of(self.spec))
