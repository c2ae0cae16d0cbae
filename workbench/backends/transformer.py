"""Backends that turn a model into another model, which our kernels then run."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from onnx import ModelProto

from workbench.backends import open_backend
from workbench.backends.base import Backend, Failure, Task
from workbench.backends.transformed import (
    require_functions,
    require_known_standard,
    require_same_ports,
    require_same_shapes,
    require_valid,
)
from workbench.errors import WorkbenchError, describe
from workbench.graph.case import Case
from workbench.judge.judge import judge
from workbench.kit.values import Value
from workbench.oracle.interpreter import BAD_VALUES, Interpreter, Step
from workbench.oracle.loader import reference_kernels
from workbench.oracle.readings import dispute_at
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict


class Transformer(Backend):
    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        self.function = open_backend(replace(spec, answers_with_model=True), project)
        self.version, self.keeps_time = self.function.version, self.function.keeps_time

    def close(self) -> None:
        self.function.close()

    def run(self, task: Task) -> Sequence[Value]:
        result = self.loaded(task, self._transformed)
        with self.off_the_clock():
            return self._outputs_of(result, task)

    def _transformed(self, task: Task) -> ModelProto:
        [answer] = self.function.run_all([replace(task, inputs={}, runs_again=False)])
        if isinstance(answer, Failure):
            raise answer
        return ModelProto.FromString(np.asarray(answer[0]).tobytes())

    def _outputs_of(self, result: ModelProto, task: Task) -> Sequence[Value]:
        """What our kernels give for the transformed model, once it has passed the checks that need no answer."""
        model = task.whole_model()
        require_known_standard(result)
        require_functions(model, result, self.project.catalogue)
        require_valid(model, result)
        dropped = require_same_ports(model, result, task.inputs.keys())
        require_same_shapes(model, result, task.inputs, lambda other: self._runs(model, replace(task, inputs=other)))
        outputs, disputes = self._run_result(model, result, task)
        if dropped and self._are_right(outputs, model, task):
            raise Failure(Verdict.UNSUPPORTED, f"it drops the input {dropped[0]}, which the answer does not need")
        if disputes and (new := disputes - self._run(model, task)[1]) and not self._are_right(outputs, model, task):
            raise Failure(Verdict.UNTESTABLE, f"the standard is ambiguous about the result: {min(new)}")
        return outputs

    def _run_result(self, model: ModelProto, result: ModelProto, task: Task) -> tuple[list[Value], set[str]]:
        try:
            return self._run(result, task)
        except WorkbenchError:
            raise
        except Exception as error:
            is_refused = isinstance(error, BAD_VALUES) and not isinstance(error, NotImplementedError | MemoryError)
            if is_refused and self._runs(model, task):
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
