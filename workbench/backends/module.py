"""`module:` backends: anything with the interface of onnx.backend.base.Backend."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from importlib import metadata
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any
from unittest import SkipTest

import numpy as np

from workbench.backends.base import Backend, Failure, Task
from workbench.backends.binding import PYTHON_REFUSALS, as_value, declared_dtype, is_native
from workbench.backends.importing import import_target
from workbench.dtypes import DType
from workbench.errors import WorkbenchError
from workbench.oracle.protos import in_feed_order
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

DEVICE = "CPU"


class ModuleBackend(Backend):
    refusals = PYTHON_REFUSALS

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        self.backend = self._load(spec.target[0])
        if hasattr(self.backend, "supports_device") and not self.backend.supports_device(DEVICE):
            raise WorkbenchError(f"{spec.target[0]} says that it does not support the device {DEVICE}.")
        package = sys.modules.get(spec.target[0].partition(":")[0].partition(".")[0])
        stated = [
            getattr(owner, name, None) for owner in (self.backend, package) for name in ("__version__", "version")
        ]
        self.version = next((each for each in stated if isinstance(each, str)), "") or _installed_version(package)

    def _load(self, target: str) -> Any:
        backend = import_target(target, self.project.root, "package.module, or package.module:Class")
        if not callable(getattr(backend, "prepare", None)):
            hint = "" if ":" in target else f" If a class in it does, write {target}:Class."
            raise WorkbenchError(f"{target} has no `prepare`, as an onnx.backend.base.Backend has.{hint}")
        return backend

    def _prepare(self, task: Task) -> Any:
        model = task.whole_model()
        model = deepcopy(model) if model is task.model else model  # importers rename and rewrite in place
        if hasattr(self.backend, "is_compatible") and not self.backend.is_compatible(model):
            raise Failure(Verdict.UNSUPPORTED, "is_compatible() is false")
        return self.backend.prepare(model, DEVICE)

    def run(self, task: Task) -> Sequence[Value]:
        model, prepared = task.model, self.loaded(task, self._prepare)
        if any(tensor.name in task.inputs for tensor in model.graph.initializer):
            raise Failure(Verdict.UNTESTABLE, "onnx's backend interface does not say how to override an initializer")
        inputs = [task.inputs[value.name] for value in in_feed_order(model.graph) if value.name in task.inputs]
        names = [value.name for value in model.graph.output]
        outputs = prepared.run(inputs)
        if isinstance(outputs, Mapping):
            outputs = [outputs[name] for name in names]
        elif not isinstance(outputs, list | tuple):
            outputs = [outputs]
        declared = chain(map(declared_dtype, model.graph.output), repeat(None))
        return [_in_own_dtype(as_value(output), dtype) for output, dtype in zip(outputs, declared, strict=False)]

    def failure(self, error: Exception) -> Failure:
        if isinstance(error, SkipTest):
            return Failure(Verdict.UNSUPPORTED, str(error) or "skipped")
        return super().failure(error)


def _installed_version(package: Any) -> str:
    with suppress(metadata.PackageNotFoundError, ValueError):
        return metadata.version(getattr(package, "__name__", ""))
    return ""


def _in_own_dtype(y: Value, declared: DType | None) -> Value:
    """A binding gives a float that numpy lacks as the unsigned integers that hold its bits."""
    if not (isinstance(y, np.ndarray) and declared and declared.is_float and not is_native(declared.numpy)):
        return y
    return y.view(declared.numpy) if y.dtype.kind == "u" and 8 * y.itemsize == declared.bits else y
