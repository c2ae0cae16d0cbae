"""Test graphs as a codebase keeps them that knows nothing of the workbench: bare models, and code to rebuild them."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import onnx
from onnx import ModelProto, helper

from workbench.authoring.scripts import graph_code, node_statements
from workbench.authoring.source import call, literal, statement
from workbench.cases.layout import MODEL_FILE
from workbench.kit.values import Tensor
from workbench.oracle.protos import opsets_of
from workbench.scaffold.graph_views import DataSetView, GraphView, TensorView
from workbench.scaffold.spelling import identifier, snake

#: For floats, both relative and absolute. The generated tests use the same.
TOLERANCE = 1e-4
_TEST_VARIABLES = ("device", "model", "weights", "expected")


@dataclass(frozen=True)
class StandaloneGraph:
    name: str  # of its file, without the suffix
    graph: GraphView  # with its tensors named as in `model`
    model: bytes
    statements: list[str]  # the body of a Python function that exports the model and sets `inputs`
    onnx_reference_agrees: bool

    @property
    def file(self) -> str:
        return f"{self.name}.onnx"


def standalone(graphs: Iterable[GraphView], prefix: str) -> list[StandaloneGraph]:
    """For graphs of tensors in numpy's own dtypes, without a subgraph.

    Each is named by the prefix and its sample. Failing cases may share a sample, so they take their whole name.
    """
    return [_standalone(g, f"{prefix}_{snake(g.name if g.failure else g.sample)}") for g in graphs]


def _standalone(view: GraphView, name: str) -> StandaloneGraph:
    source = onnx.load_from_string(view.files[MODEL_FILE])
    graph, names = source.graph, _variable_names([*view.inputs, *view.initializers, *view.outputs])
    graph.name, node = name, graph.node[0]
    for side in (node.input, node.output):
        side[:] = [old and names[old] for old in side]
    for values in (graph.input, graph.initializer, graph.output):
        for value in values:
            value.name = names[value.name]
    data_sets = [DataSetView(_renamed(each.inputs, names), _renamed(each.outputs, names)) for each in view.data_sets]
    view = replace(view, data_sets=data_sets)
    opsets = {"": 13} | opsets_of(source)  # importers look for the default domain even where no node is of it
    imports = [helper.make_opsetid(*each) for each in opsets.items()]
    model = helper.make_model(graph, opset_imports=imports, ir_version=source.ir_version)
    inputs = {tensor.name: _array(tensor) for tensor in view.inputs}
    agrees = _onnx_reference_agrees(model, inputs, view)
    export = call("export", "graph", literal(opsets), ir_version=str(model.ir_version))
    statements = [
        *node_statements(node, {}, depth=1),
        statement("graph = ", graph_code(graph, "[node]"), depth=1),
        statement("model = " if agrees else "", export, depth=1),
        statement("inputs = ", literal(inputs), depth=1),
    ]
    return StandaloneGraph(name, view, model.SerializeToString(), statements, agrees)


def _variable_names(tensors: list[TensorView]) -> dict[str, str]:
    """Names that Rust takes as they are. burn-onnx loses the declared type of an output that it has to rename."""
    names: dict[str, str] = {}
    for tensor in tensors:
        name = "_".join(filter(None, snake(tensor.name).split("_"))) or "tensor"
        while name in (*_TEST_VARIABLES, *names.values()) or name != identifier(name, "rust"):
            name += "_value"
        names[tensor.name] = name
    return names


def _renamed(tensors: list[TensorView], names: dict[str, str]) -> list[TensorView]:
    return [replace(tensor, name=names[tensor.name]) for tensor in tensors]


def _onnx_reference_agrees(model: ModelProto, inputs: dict[str, Tensor], graph: GraphView) -> bool:
    """Reviewers check expected values against onnx.reference, so they have to be told where it is of no use."""
    from onnx.reference import ReferenceEvaluator

    try:
        with warnings.catch_warnings(action="ignore"):
            answers = ReferenceEvaluator(model).run(None, {name: x.copy() for name, x in inputs.items()})
        return all(
            np.shape(answer) == tuple(tensor.shape)
            and (not tensor.has_one_answer or np.allclose(answer, _array(tensor), TOLERANCE, TOLERANCE))
            for answer, tensor in zip(answers, graph.outputs, strict=True)
        )
    except Exception:  # it lacks some ops, and fails on others in any way
        return False


def _array(tensor: TensorView) -> Tensor:
    return np.array(tensor.values, tensor.dtype).reshape(tensor.shape)
