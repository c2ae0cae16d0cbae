"""Backends that turn a model into another model, which our kernels then run."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import metadata
from typing import Any

import numpy as np
import onnx
from onnx import ModelProto

from workbench.backends.base import Backend, Failure, Task
from workbench.backends.binding import PYTHON_REFUSALS
from workbench.backends.importing import import_target
from workbench.backends.transformed import require_same_ports, require_valid
from workbench.cases.case import Case
from workbench.errors import WorkbenchError, describe
from workbench.judge.judge import judge
from workbench.kit.values import Value
from workbench.oracle.interpreter import Interpreter, Step
from workbench.oracle.loader import reference_kernels
from workbench.oracle.readings import dispute_at
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict

_FUNCTIONS = {
    "onnxscript": "onnxscript.optimizer:optimize",
    "onnxslim": "onnxslim:slim",
    "onnxsim": "onnxsim:simplify",
    "version-converter": "onnx.version_converter:convert_version",
}

#: How kernels refuse values. Any other exception is a bug of ours.
_BAD_VALUES = (ValueError, LookupError, ArithmeticError)


def function_of(spec: BackendSpec) -> str:
    """As `module:function`."""
    return _FUNCTIONS.get(spec.kind) or spec.target[0]


def opset_of(spec: BackendSpec) -> int:
    """What the version converter converts to. On the way to the newest opset, a model meets every later adapter."""
    return spec.opset or onnx.defs.onnx_opset_version()


class Transformer(Backend):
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
        model = task.whole_model()
        result = self.transform(ModelProto.FromString(model.SerializeToString()))  # many work in place
        result = result[0] if isinstance(result, tuple) and result else result  # onnxsim adds whether it checked it
        if not isinstance(result, ModelProto):
            raise Failure(Verdict.ERROR, f"it returned a {type(result).__name__}, not an onnx.ModelProto")
        if self.spec.answers_with_model:
            return [np.frombuffer(result.SerializeToString(), np.uint8)]
        require_valid(model, result)
        dropped = require_same_ports(model, result, task.inputs.keys())
        outputs, disputes = self._run_result(model, result, task)
        if dropped and self._are_right(outputs, model, task):
            raise Failure(Verdict.UNSUPPORTED, f"it drops the input {dropped[0]}, which the answer does not need")
        if disputes and (new := disputes - self._run(model, task)[1]) and not self._are_right(outputs, model, task):
            raise Failure(Verdict.UNTESTABLE, f"the standard is ambiguous about the result: {min(new)}")
        return outputs

    def failure(self, error: Exception) -> Failure:
        while isinstance(error.__cause__, Exception):  # a manager of passes says only which of them raised
            error = error.__cause__
        return super().failure(error)

    def _run_result(self, model: ModelProto, result: ModelProto, task: Task) -> tuple[list[Value], set[str]]:
        try:
            return self._run(result, task)
        except WorkbenchError:
            raise
        except Exception as error:
            if isinstance(error, _BAD_VALUES) and self._runs(model, task):
                raise Failure(Verdict.WRONG, f"the result cannot be run on the same inputs: {error}") from None
            raise Failure(Verdict.UNTESTABLE, f"our kernels cannot run the result: {describe(error)}") from None

    def _run(self, model: ModelProto, task: Task) -> tuple[list[Value], set[str]]:
        """A model's outputs by our kernels, and the disputed questions that came up."""
        disputes = set()

        def note_dispute(step: Step) -> Sequence[Value]:
            outputs = step.run()
            if dispute := dispute_at(self.project, step, outputs):
                disputes.add(dispute.reason)
            return outputs

        inputs = {value.name: task.inputs[value.name] for value in model.graph.input if value.name in task.inputs}
        kernels = reference_kernels(self.project)
        return Interpreter(model, kernels, self.project.catalogue, hook=note_dispute).run(inputs), disputes

    def _runs(self, model: ModelProto, task: Task) -> bool:
        with suppress(Exception):
            return bool(self._run(model, task))
        return False

    def _are_right(self, outputs: Sequence[Value], model: ModelProto, task: Task) -> bool:
        """A task has no expected outputs, so they are taken from the original, where our kernels can run that."""
        if not self._runs(model, task):
            return True
        case = Case(task.id, "", model, task.inputs, self._run(model, task)[0])
        return not judge(self.project, case, outputs).is_fault


class VersionConverter(Transformer):
    refusals = rf"{PYTHON_REFUSALS}|No Adapter|No Previous Version|No schema exists"

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        if opset_of(spec) > (newest := onnx.defs.onnx_opset_version()):
            raise WorkbenchError(f"this onnx has no opset {spec.opset}. Its newest is {newest}.")

    def transform(self, model: ModelProto) -> Any:
        return self.function(model, opset_of(self.spec))
