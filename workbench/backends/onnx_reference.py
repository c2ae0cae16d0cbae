"""onnx.reference, the evaluator that ships with onnx."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

from workbench.backends.base import Task
from workbench.backends.binding import PYTHON_REFUSALS, Binding, as_value
from workbench.oracle.protos import model_nodes

if TYPE_CHECKING:
    from workbench.kit.values import Value


class OnnxReference(Binding):
    package = "onnx.reference"
    version = onnx.__version__
    refusals = f"{PYTHON_REFUSALS}|no implementation"

    def run(self, task: Task) -> Sequence[Value]:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            evaluator = self.loaded(task, lambda task: ReferenceEvaluator(task.whole_model()))
            outputs = evaluator.run(None, _feeds(task))
        declared = (output.type for output in task.model.graph.output)
        return [_unwrapped(as_value(output), type_) for output, type_ in zip(outputs, declared, strict=True)]


def _feeds(task: Task) -> dict[str, Value]:
    """The evaluator's OptionalHasElement knows an empty optional as None, and its other ops as [None]."""
    if any(node.op_type == "OptionalHasElement" for node in model_nodes(task.model)):
        return dict(task.inputs)
    return {name: [None] if value is None else value for name, value in task.inputs.items()}


def _unwrapped(value: Value, type_: onnx.TypeProto) -> Value:
    """The evaluator keeps an optional that it made itself in a list of one, and one that it was given as it is."""
    if not (type_.HasField("optional_type") and isinstance(value, list) and len(value) == 1):
        return value
    is_the_sequence = type_.optional_type.elem_type.HasField("sequence_type") and isinstance(value[0], np.ndarray)
    return value if is_the_sequence else value[0]
