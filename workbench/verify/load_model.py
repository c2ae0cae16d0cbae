"""The user's model file with its weights."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError
from onnx import ModelProto, TypeProto

from workbench.errors import WorkbenchError, describe
from workbench.files import shown
from workbench.graph.case import Case
from workbench.graph.file.text import is_text, parse_text
from workbench.graph.graph import Graph
from workbench.graph.load import graph_from
from workbench.kit.values import Value
from workbench.oracle.external_data import load_external_data
from workbench.oracle.protos import model_nodes, subgraphs
from workbench.project.project import Project


def load_model(project: Project, path: Path, skeleton: ModelProto, inputs: Mapping[str, Value]) -> Graph:
    """`skeleton` is from `read_skeleton`, which has checked where the external data lies."""
    try:
        graph = graph_from(project, read_model(path), inputs)
    except (DecodeError, ValueError, TypeError, KeyError, IndexError) as error:
        raise WorkbenchError(f"{shown(path)}: its weights cannot be read: {describe(error)}") from None
    return replace(graph, types={**_container_types(skeleton), **graph.types})


def whole_file(path: Path, graph: Graph, expected: Sequence[Value]) -> Case:
    """The model just as the user has it, as a case."""
    inputs = {name: value for name, value in graph.values.items() if name not in graph.constants}
    return Case("", "", read_model(path), inputs, expected)


def read_model(path: Path) -> ModelProto:
    model = (parse_text if is_text(path.name) else ModelProto.FromString)(path.read_bytes())
    load_external_data(model, path.parent)
    return model


def _container_types(model: ModelProto) -> dict[str, TypeProto]:
    """A value does not show that it is optional, nor what it would hold when it is empty."""
    with suppress(Exception):  # a model that fails the checker is verified all the same
        model = onnx.shape_inference.infer_shapes(model)
    graphs = [model.graph, *(graph for node in model_nodes(model) for graph in subgraphs(node))]
    values = (value for graph in graphs for value in (*graph.value_info, *graph.output, *graph.input))
    types = {v.name: v.type for v in values if v.type.WhichOneof("value") not in (None, "tensor_type")}
    return {name: _without_shape(TypeProto.FromString(type_.SerializeToString())) for name, type_ in types.items()}


def _without_shape(type_: TypeProto) -> TypeProto:
    """What is inferred for the first run of a loop does not hold for the later ones."""
    match type_.WhichOneof("value"):
        case "tensor_type":
            type_.tensor_type.ClearField("shape")
        case "sequence_type" | "optional_type" as kind:
            _without_shape(getattr(type_, kind).elem_type)
    return type_
