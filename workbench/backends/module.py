"""`module:` backends: anything with the interface of onnx.backend.base.Backend."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any
from unittest import SkipTest

from workbench.backends.base import Backend, Failure, Task
from workbench.backends.binding import PYTHON_REFUSALS, as_value
from workbench.backends.importing import import_target
from workbench.errors import WorkbenchError
from workbench.kit.values import Value
from workbench.oracle.protos import in_feed_order
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict

DEVICE = "CPU"


class ModuleBackend(Backend):
    refusals = PYTHON_REFUSALS

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        self.backend = self._load(spec.target[0])
        if hasattr(self.backend, "supports_device") and not self.backend.supports_device(DEVICE):
            raise WorkbenchError(f"{spec.target[0]} says that it does not support the device {DEVICE}.")
        package = sys.modules.get(spec.target[0].partition(":")[0].partition(".")[0])
        self.version = str(getattr(self.backend, "__version__", "") or getattr(package, "__version__", ""))

    def _load(self, target: str) -> Any:
        backend = import_target(target, self.project.root, "package.module, or package.module:Class")
        if not callable(getattr(backend, "prepare", None)):
            hint = "" if ":" in target else f" If a class in it does, write {target}:Class."
            raise WorkbenchError(f"{target} has no `prepare`, as an onnx.backend.base.Backend has.{hint}")
        return backend

    def _prepare(self, task: Task) -> Any:
        model = task.whole_model()
        if hasattr(self.backend, "is_compatible") and not self.backend.is_compatible(model):
            raise Failure(Verdict.UNSUPPORTED, "is_compatible() is false")
        return self.backend.prepare(model, DEVICE)

    def run(self, task: Task) -> Sequence[Value]:
        model, prepared = task.model, self.loaded(task, self._prepare)
        inputs = [task.inputs[value.name] for value in in_feed_order(model.graph) if value.name in task.inputs]
        names = [value.name for value in model.graph.output]
        outputs = prepared.run(inputs)
        if isinstance(outputs, Mapping):
            outputs = [outputs[name] for name in names]
        elif not isinstance(outputs, list | tuple):
            outputs = [outputs]
        return [as_value(output) for output in outputs]

    def failure(self, error: Exception) -> Failure:
        if isinstance(error, SkipTest):
            return Failure(Verdict.UNSUPPORTED, str(error) or "skipped")
        return super().failure(error)
