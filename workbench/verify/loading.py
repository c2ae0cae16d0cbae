"""A model with its weights, as an excerpt that holds every node."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import onnx
from google.protobuf.message import DecodeError
from onnx import GraphProto, ModelProto, TensorProto, TypeProto

from workbench.errors import WorkbenchError, describe
from workbench.files import shown
from workbench.kit.values import Value
from workbench.model_file.reader import tensors
from workbench.oracle.protos import model_nodes, opsets_of, subgraphs, to_dense, to_tensor
from workbench.project.project import Project
from workbench.verify.excerpt import Excerpt


def load_whole(project: Project, path: Path, skeleton: ModelProto, inputs: Mapping[str, Value]) -> Excerpt:
    """`skeleton` is from `read_skeleton`, which has checked where the external data lies. The outputs are not run."""
    try:
        model = ModelProto.FromString(path.read_bytes())
        for tensor in tensors(model):
            if tensor.data_location == TensorProto.EXTERNAL:
                _take_in(tensor, path.parent)
        stored: dict[str, Value] = {tensor.name: to_tensor(tensor) for tensor in model.graph.initializer}
        stored |= {sparse.values.name: to_dense(sparse) for sparse in model.graph.sparse_initializer}
    except (DecodeError, ValueError, TypeError, KeyError, IndexError) as error:
        raise WorkbenchError(f"{shown(path)}: its weights cannot be read: {describe(error)}") from None
    # Any part of a message keeps all of it in memory, so the nodes are copied out.
    rest = ModelProto(graph=GraphProto(node=model.graph.node), functions=model.functions)
    return Excerpt(
        project,
        list(rest.graph.node),
        opsets_of(model),
        list(rest.functions),
        _container_types(skeleton),
        {**stored, **inputs},
        frozenset(stored),
        dict.fromkeys(value.name for value in model.graph.output),
    )


def _take_in(tensor: TensorProto, folder: Path) -> None:
    entries = {entry.key: entry.value for entry in tensor.external_data}
    file = folder / entries["location"]
    if not file.is_file():
        raise WorkbenchError(f"{shown(file)}: no such file. It holds the model's weights, which verify needs.")
    offset, size = int(entries.get("offset", 0)), file.stat().st_size
    length = int(entries.get("length", size - offset))
    if not 0 <= offset <= offset + length <= size:
        raise WorkbenchError(f'{shown(file)}: seems to be truncated: it does not hold all of "{tensor.name}".')
    with file.open("rb") as data:
        data.seek(offset)
        tensor.raw_data = data.read(length)
    tensor.data_location = TensorProto.DEFAULT
    tensor.ClearField("external_data")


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
