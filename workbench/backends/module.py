"""`module:` backends: anything with the interface of onnx.backend.base.Backend."""

import os
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any
from unittest import SkipTest

from workbench.backends.base import Backend, Failure, Task
from workbench.backends.binding import PYTHON_REFUSALS, as_value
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
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # many such modules are built on onnxruntime
        sys.path.insert(0, str(project.root))
        sys.dont_write_bytecode = True  # no __pycache__ in the project
        self.backend = self._load(spec.target[0])
        if hasattr(self.backend, "supports_device") and not self.backend.supports_device(DEVICE):
            raise WorkbenchError(f"{spec.target[0]} says that it does not support the device {DEVICE}.")
        package = sys.modules.get(spec.target[0].partition(":")[0].partition(".")[0])
        self.version = str(getattr(self.backend, "__version__", "") or getattr(package, "__version__", ""))

    def _load(self, target: str) -> Any:
        module, _, name = target.partition(":")
        if not all(part.isidentifier() for part in module.split(".")) or module.endswith(".py"):
            raise WorkbenchError(f'"{target}" is no module name. Write package.module, or package.module:Class.')
        try:
            found = import_module(module)
        except Exception as error:
            raise WorkbenchError(f"{module} cannot be imported: {self.explain(error)}") from None
        if name and not hasattr(found, name):
            raise WorkbenchError(f'{module} has no "{name}".')
        backend = getattr(found, name) if name else found
        if not callable(getattr(backend, "prepare", None)):
            hint = "" if name else f" If a class in it does, write {module}:Class."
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
