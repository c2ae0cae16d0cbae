"""Values and attributes to and from protobuf."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import onnx
from onnx import (
    AttributeProto,
    GraphProto,
    MapProto,
    NodeProto,
    OptionalProto,
    SequenceProto,
    TensorProto,
    TypeProto,
    helper,
    numpy_helper,
    printer,
)

from workbench.dtypes import DType, dtype_of

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value

    ValueProto = TensorProto | SequenceProto | OptionalProto | MapProto

FunctionKey = tuple[str, str, str]  # domain, name and overload

_CONTAINERS: dict[str | None, Any] = {
    "sequence_type": SequenceProto,
    "optional_type": OptionalProto,
    "map_type": MapProto,
}
_ELEMENT_KINDS = {"tensor_type": "TENSOR", "sequence_type": "SEQUENCE", "map_type": "MAP"}


def opsets_of(owner: onnx.ModelProto | onnx.FunctionProto) -> dict[str, int]:
    return {"" if entry.domain == "ai.onnx" else entry.domain: entry.version for entry in owner.opset_import}


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        if attribute.HasField("g"):
            yield attribute.g
        yield from attribute.graphs


def reads(node: onnx.NodeProto) -> Iterator[str]:
    """A node's inputs, and what its subgraphs capture."""
    yield from filter(None, node.input)
    for graph in subgraphs(node):
        own = {value.name for value in graph.input} | {tensor.name for tensor in graph.initializer}
        own |= {sparse.values.name for sparse in graph.sparse_initializer}
        own.update(name for inner in graph.node for name in inner.output)
        used = [*(name for inner in graph.node for name in reads(inner)), *(value.name for value in graph.output)]
        yield from (name for name in used if name not in own)


def first_output(node: onnx.NodeProto) -> str:
    """A name for a node that no other in its graph has."""
    return next(filter(None, node.output), "")


def renamed(node: onnx.NodeProto, new_name: Callable[[str], str]) -> onnx.NodeProto:
    """A copy of a node in which every value has a new name, within its subgraphs too."""
    copy = onnx.NodeProto()
    copy.CopyFrom(node)
    _rename(copy, new_name)
    return copy


def _rename(node: onnx.NodeProto, new_name: Callable[[str], str]) -> None:
    node.input[:] = map(new_name, list(node.input))
    node.output[:] = map(new_name, list(node.output))
    for graph in subgraphs(node):
        sparse = [each.values for each in graph.sparse_initializer]
        for declared in (graph.input, graph.output, graph.initializer, sparse, graph.value_info):
            for each in declared:
                each.name = new_name(each.name)
        for inner in graph.node:
            _rename(inner, new_name)


def all_nodes(owner: onnx.GraphProto | onnx.FunctionProto) -> Iterator[onnx.NodeProto]:
    """The nodes of a graph or function, and those of its subgraphs."""
    return nested_nodes(owner.node)


def nested_nodes(nodes: Iterable[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    for node in nodes:
        yield node
        for graph in subgraphs(node):
            yield from all_nodes(graph)


def model_nodes(model: onnx.ModelProto) -> Iterator[onnx.NodeProto]:
    """Every node written in a model, in subgraphs and function bodies too."""
    yield from all_nodes(model.graph)
    for function in model.functions:
        yield from all_nodes(function)


def functions_by_key(functions: Iterable[onnx.FunctionProto]) -> dict[FunctionKey, onnx.FunctionProto]:
    return {(function.domain, function.name, function.overload): function for function in functions}


def call_key(node: onnx.NodeProto) -> FunctionKey:
    """The key of the function that a node calls, if the model has one."""
    return node.domain, node.op_type, node.overload


def called_functions(
    nodes: Iterable[onnx.NodeProto], functions: Mapping[FunctionKey, onnx.FunctionProto]
) -> list[onnx.FunctionProto]:
    """The functions that some nodes need, at any depth."""
    called: dict[FunctionKey, onnx.FunctionProto] = {}
    pending = list(nested_nodes(nodes)) if functions else []
    while pending:
        if (key := call_key(pending.pop())) in functions and key not in called:
            called[key] = functions[key]
            pending += all_nodes(functions[key])
    return list(called.values())[::-1]


def known_sizes(type_: TypeProto) -> list[int | None]:
    """A tensor's dimensions, with None for an open one, which some exporters write as -1."""
    dims = type_.tensor_type.shape.dim
    return [dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else None for dim in dims]


def fed_inputs(graph: onnx.GraphProto) -> list[onnx.ValueInfoProto]:
    """The inputs that need a value. Old models also list their initializers as inputs."""
    stored = {tensor.name for tensor in graph.initializer} | {s.values.name for s in graph.sparse_initializer}
    return [value for value in graph.input if value.name not in stored]


def in_feed_order(graph: onnx.GraphProto) -> list[onnx.ValueInfoProto]:
    """The inputs as input_N.pb files count them: those that need a value, then those that override an initializer."""
    needed = fed_inputs(graph)
    return [*needed, *(value for value in graph.input if value not in needed)]


def type_string(type_: TypeProto) -> str:
    """A type as schemas spell it, such as "seq(tensor(float))"."""
    match type_.WhichOneof("value"):
        case "tensor_type":
            return f"tensor({TensorProto.DataType.Name(type_.tensor_type.elem_type).lower()})"
        case "sequence_type":
            return f"seq({type_string(type_.sequence_type.elem_type)})"
        case "optional_type":
            return f"optional({type_string(type_.optional_type.elem_type)})"
        case "map_type":
            value = type_string(type_.map_type.value_type).removeprefix("tensor(").removesuffix(")")
            return f"map({dtype_of(type_.map_type.key_type).onnx}, {value})"
        case other:
            return str(other or "unknown").removesuffix("_type")


def dtypes_in(value: Value) -> Iterator[DType]:
    if isinstance(value, np.ndarray):
        yield dtype_of(value)
    elif isinstance(value, list):
        for item in value:
            yield from dtypes_in(item)


def to_tensor(proto: TensorProto, folder: Path | None = None) -> Tensor:
    """`folder` holds the model's external data. onnx refuses a location outside it."""
    if proto.data_location == TensorProto.EXTERNAL:
        if folder is None:
            raise ValueError(f'the tensor "{proto.name}" is stored outside a model that has no folder')
        proto = TensorProto.FromString(proto.SerializeToString())  # reading fills the proto in
    return numpy_helper.to_array(proto, str(folder or ""))


def to_dense(proto: onnx.SparseTensorProto) -> Tensor:
    values, indices = to_tensor(proto.values), to_tensor(proto.indices)
    dense = np.full(tuple(proto.dims), "" if values.dtype == object else 0, values.dtype)
    dense.flat[indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), dense.shape)] = values
    return dense


def attribute_value(attribute: AttributeProto, folder: Path | None = None) -> Any:
    """As a kernel receives it: numbers, text, arrays, or lists of those. Graphs and types stay protos."""

    def plain(value: Any) -> Any:
        if isinstance(value, bytes):
            return value.decode(errors="surrogateescape")
        if isinstance(value, TensorProto):
            return to_tensor(value, folder)
        return to_dense(value) if isinstance(value, onnx.SparseTensorProto) else value

    value = helper.get_attribute_value(attribute)
    return [plain(item) for item in value] if isinstance(value, list) else plain(value)


def decode(data: bytes, type_: TypeProto) -> Value:
    """The value in an input_N.pb or output_N.pb file. Only the declared type tells which message that holds."""
    return from_proto(message_for(type_).FromString(data))


def message_for(type_: TypeProto) -> Any:
    """The class of the protobuf message that holds a value of this type."""
    return _CONTAINERS.get(type_.WhichOneof("value"), TensorProto)


def from_proto(proto: ValueProto) -> Value:
    if isinstance(proto, TensorProto):
        if min(proto.dims, default=0) < 0:  # numpy would work the size out
            raise ValueError(f"its shape is {list(proto.dims)}")
        return to_tensor(proto)
    if isinstance(proto, SequenceProto):
        items: list[ValueProto] = [*proto.tensor_values, *proto.sequence_values, *proto.map_values]
        return [from_proto(item) for item in items]
    if isinstance(proto, MapProto):
        keys: list[Any] = [key.decode() for key in proto.string_keys] or list(proto.keys)
        return dict(zip(keys, (to_tensor(value).flat[0] for value in proto.values.tensor_values), strict=True))
    contents = (content for field, content in proto.ListFields() if field.name.endswith("_value"))
    return next(map(from_proto, contents), None)


def encode(value: Value, type_: TypeProto, name: str = "") -> bytes:
    proto = _to_proto(value, type_)
    if name:
        proto.name = name
    return proto.SerializeToString()


def _to_proto(value: Any, type_: TypeProto) -> Any:
    match type_.WhichOneof("value"):
        case "sequence_type":
            inner = type_.sequence_type.elem_type
            kind = _ELEMENT_KINDS[inner.WhichOneof("value") or "tensor_type"]
            items: dict[str, Any] = {f"{kind.lower()}_values": [_to_proto(item, inner) for item in value]}
            return SequenceProto(elem_type=getattr(SequenceProto, kind), **items)
        case "optional_type":
            inner = type_.optional_type.elem_type
            kind = _ELEMENT_KINDS[inner.WhichOneof("value") or "tensor_type"]
            content = {} if value is None else {f"{kind.lower()}_value": _to_proto(value, inner)}
            return OptionalProto(elem_type=getattr(OptionalProto, kind), **content)
        case "map_type":
            return _map_proto(value, type_.map_type)
        case _:
            return numpy_helper.from_array(value)


def _map_proto(value: Mapping[Any, Any], type_: TypeProto.Map) -> MapProto:
    dtype = dtype_of(type_.value_type.tensor_type.elem_type).numpy
    tensors = [numpy_helper.from_array(np.array(item, dtype)) for item in value.values()]
    values = SequenceProto(elem_type=SequenceProto.TENSOR, tensor_values=tensors)
    if type_.key_type == TensorProto.STRING:
        return MapProto(key_type=type_.key_type, string_keys=[key.encode() for key in value], values=values)
    return MapProto(key_type=type_.key_type, keys=list(value), values=values)


def nodes_text(nodes: Sequence[NodeProto]) -> str:
    """As ONNX text. They are printed as a graph's body, since an older onnx prints no node by itself."""
    return "\n".join(printer.to_text(GraphProto(node=nodes)).strip().splitlines()[1:-1]).strip()
