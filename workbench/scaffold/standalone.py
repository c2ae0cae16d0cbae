"""Test graphs as a codebase keeps them that knows nothing of the workbench: bare models, and code to rebuild them."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import onnx
from onnx import ModelProto, ValueInfoProto, helper

from workbench.authoring.scripts import node_statements
from workbench.authoring.source import element_type, listed, literal, statement
from workbench.cases.layout import MODEL_FILE
from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor
from workbench.scaffold.graph_views import GraphView, TensorView
from workbench.scaffold.spelling import identifier, snake

#: For floats, both relative and absolute. The generated tests use the same.
TOLERANCE = 1e-4
_TEST_VARIABLES = ("device", "model", "expected")


@dataclass(frozen=True)
class StandaloneGraph:
    name: str  # of its file, without the suffix
    graph: GraphView  # with its tensors named as in `model`
    model: bytes
    opsets: list[tuple[str, int]]
    ir_version: int
    statements: list[str]  # Python that sets `node`, `inputs` and `outputs`, indented as a function's body
    onnx_reference_agrees: bool


def standalone(graphs: Iterable[GraphView], prefix: str) -> list[StandaloneGraph]:
    """For plain graphs of numpy's own dtypes, without a subgraph. Each is named by the prefix and its sample."""
    return [_standalone(graph, f"{prefix}_{snake(graph.sample)}") for graph in graphs]


def _standalone(graph: GraphView, name: str) -> StandaloneGraph:
    source = onnx.load_from_string(graph.files[MODEL_FILE])
    node, names = source.graph.node[0], _variable_names([*graph.inputs, *graph.outputs])
    for side in (node.input, node.output):
        side[:] = [names[old] for old in side]
    graph = replace(graph, inputs=_renamed(graph.inputs, names), outputs=_renamed(graph.outputs, names))
    opsets = {each.domain: each.version for each in source.opset_import}
    opsets.setdefault("", 13)  # importers look for the default domain even where no node is of it
    model = helper.make_model(
        helper.make_graph([node], name, _declared(graph.inputs), _declared(graph.outputs)),
        opset_imports=[helper.make_opsetid(*each) for each in opsets.items()],
        ir_version=source.ir_version,
    )
    inputs = {tensor.name: _array(tensor) for tensor in graph.inputs}
    outputs = [
        f"({literal(tensor.name)}, {element_type(dtype_of(tensor.dtype).code)}, {tensor.shape})"
        for tensor in graph.outputs
    ]
    statements = [
        *node_statements(node, {}, depth=1),
        statement("inputs = ", literal(inputs), depth=1),
        statement("outputs = ", listed(outputs), depth=1),
    ]
    agrees = _onnx_reference_agrees(model, inputs, graph)
    return StandaloneGraph(
        name, graph, model.SerializeToString(), [*opsets.items()], model.ir_version, statements, agrees
    )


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


def _declared(tensors: list[TensorView]) -> list[ValueInfoProto]:
    return [helper.make_tensor_value_info(each.name, dtype_of(each.dtype).code, each.shape) for each in tensors]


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
