"""onnx.reference, the evaluator that ships with onnx."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from workbench.backends.base import Backend, Task
from workbench.kit.values import Value


class OnnxReference(Backend):
    version = onnx.__version__
    refusals = r"not (yet )?(implemented|supported)|no implementation|unsupported"

    def run(self, task: Task) -> Sequence[Value]:
        model = task.model
        if task.needs_disk:
            with task.on_disk() as path:
                model = onnx.load(path)
        with warnings.catch_warnings(action="ignore"):
            return [_value(output) for output in ReferenceEvaluator(model).run(None, dict(task.inputs))]


def _value(output: Any) -> Value:
    if isinstance(output, list | tuple):
        return [_value(item) for item in output]
    return output if output is None or isinstance(output, dict) else np.asarray(output)
