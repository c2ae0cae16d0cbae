"""Standalone scripts that rebuild a model.onnx with onnx.helper, byte for byte."""

import keyword
import re
from collections.abc import Mapping
from typing import Any

from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, TensorProto, TypeProto, ValueInfoProto, numpy_helper

from workbench.authoring.source import Code, call, element_type, listed, literal, long_text, shortest, statement
from workbench.cases.layout import MODEL_FILE
from workbench.graph.notation import DATA_FILE
from workbench.kit.sample import ModelSample
from workbench.oracle.protos import attribute_value

SCRIPT_FILE = "make_model.py"
BESIDE_SCRIPT = f'Path(__file__).with_name("{MODEL_FILE}")'

_MAKE_NODE_PARAMETERS = ("op_type", "inputs", "outputs", "name", "doc_string", "domain", "overload")


def node_script(model: ModelProto, given: Mapping[str, Any]) -> str:
    """The script for a model of one node. `given` holds the sample's attributes, in which a subgraph is text."""
    return _script(*node_statements(model.graph.node[0], given), *_model(model, "[node]"))


def graph_script(model: ModelProto) -> str:
    """The script for a model of any number of standard nodes, such as a pattern's."""
    return _script(statement("nodes = ", _nodes(model.graph)), *_model(model, "nodes"))


def _model(model: ModelProto, nodes: Code) -> list[str]:
    opsets = [call("helper.make_opsetid", literal(each.domain), literal(each.version)) for each in model.opset_import]
    stamps = {"ir_version": literal(model.ir_version), "producer_name": literal(model.producer_name)}
    return [
        statement("graph = ", graph_code(model.graph, nodes)),
        statement("model = ", call("helper.make_model", "graph", opset_imports=listed(opsets), **stamps)),
    ]


def graph_code(graph: GraphProto, nodes: Code) -> Code:
    """An expression that builds the graph, around the expression for its nodes."""
    stored = {"initializer": listed([_tensor(tensor) for tensor in graph.initializer])} if graph.initializer else {}
    inputs, outputs = (listed([_value_info(value) for value in values]) for values in (graph.input, graph.output))
    if graph.value_info:
        stored["value_info"] = listed([_value_info(value) for value in graph.value_info])
    return call("helper.make_graph", nodes, literal(graph.name), inputs, outputs, **stored)


def _nodes(graph: GraphProto) -> Code:
    return listed([_make_node(node, _attribute_values(node, {})) for node in graph.node])


def _make_node(node: NodeProto, attributes: Mapping[str, Code]) -> Code:
    arguments = map(literal, (node.op_type, [*node.input], [*node.output]))
    labels = {key: literal(text) for key, text in (("name", node.name), ("domain", node.domain)) if text}
    return call("helper.make_node", *arguments, **labels, **attributes)


def _attribute_values(node: NodeProto, given: Mapping[str, Any]) -> dict[str, Code]:
    return {attribute.name: _attribute_value(attribute, given.get(attribute.name)) for attribute in node.attribute}


def text_script(sample: ModelSample) -> str:
    """The script for a whole model that a feature recipe gives as ONNX text."""
    steps = [statement("text = ", long_text(sample.text)), "model = onnx.parser.parse_model(text)"]
    tensors = [call("numpy_helper.from_array", literal(x), literal(name)) for name, x in sample.initializers.items()]
    if tensors:
        steps += [statement("tensors = ", listed(tensors)), "model.graph.initializer.extend(tensors)"]
    if sample.external:
        steps.append(_MOVE_OUT)
    return _script(*steps)


_MOVE_OUT = f"""\
with Path(__file__).with_name("{DATA_FILE}").open("wb") as file:
    for tensor in model.graph.initializer:
        place = "{DATA_FILE}", file.tell(), len(tensor.raw_data)
        onnx.external_data_helper.set_external_data(tensor, *place)
        file.write(tensor.raw_data)
        tensor.ClearField("raw_data")"""


def uses(name: str, source: str) -> bool:
    """Whether code refers to a module by this name. String literals are ignored."""
    code = re.sub(r'''""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*\'''', "", source, flags=re.DOTALL)
    return re.search(rf"(?<![\w.]){name}\.", code) is not None


def _script(*steps: str) -> str:
    body = "\n".join([*steps, f"onnx.save(model, {BESIDE_SCRIPT})"])
    modules = ", ".join(name for name in ("helper", "numpy_helper") if uses(name, body))
    imports = ["import numpy as np", "import onnx"] if uses("np", body) else ["import onnx"]
    if modules:
        imports.append(f"from onnx import {modules}")
    head = f'"""Rebuilds the {MODEL_FILE} beside this script."""'
    return "\n\n".join([head, "from pathlib import Path", "\n".join(imports), body]) + "\n"


def node_statements(node: NodeProto, given: Mapping[str, Any], depth: int = 0) -> list[str]:
    """Code that sets `node`, indented by `depth` levels."""
    values = _attribute_values(node, given)
    if all(map(_fits_a_keyword, node.attribute)):
        return [statement("node = ", _make_node(node, values), depth)]
    attributes = [
        call(
            "helper.make_attribute",
            literal(attribute.name),
            values[attribute.name],
            attr_type=f"onnx.AttributeProto.{AttributeProto.AttributeType.Name(attribute.type)}",
        )
        for attribute in node.attribute
    ]
    return [
        statement("node = ", _make_node(node, {}), depth),
        statement("attributes = ", listed(attributes), depth),
        statement("", "node.attribute.extend(attributes)", depth),
    ]


def _fits_a_keyword(attribute: AttributeProto) -> bool:
    """Whether make_node can take an attribute as a keyword. It cannot tell the type of an empty list."""
    name, value = attribute.name, attribute_value(attribute)
    is_word = name.isascii() and name.isidentifier() and not keyword.iskeyword(name)
    return is_word and name not in _MAKE_NODE_PARAMETERS and not (isinstance(value, list) and not value)


def _attribute_value(attribute: AttributeProto, given: Any) -> Code:
    match attribute.type:
        case AttributeProto.GRAPH if given is None:
            return graph_code(attribute.g, _nodes(attribute.g))
        case AttributeProto.GRAPH:
            return call("onnx.parser.parse_graph", long_text(given))
        case AttributeProto.TENSOR:
            return _tensor(attribute.t)
        case AttributeProto.TENSORS:
            return listed([_tensor(tensor) for tensor in attribute.tensors])
        case AttributeProto.SPARSE_TENSOR:
            sparse = attribute.sparse_tensor
            parts = _tensor(sparse.values), _tensor(sparse.indices), literal([*sparse.dims])
            return call("helper.make_sparse_tensor", *parts)
        case AttributeProto.TYPE_PROTO:
            return _type(attribute.tp)
    return literal(shortest(attribute_value(attribute)))


def _tensor(tensor: TensorProto) -> Code:
    name = [literal(tensor.name)] if tensor.name else []
    return call("numpy_helper.from_array", literal(numpy_helper.to_array(tensor)), *name)


def _value_info(value: ValueInfoProto) -> Code:
    if value.type.HasField("tensor_type"):
        return call("helper.make_tensor_value_info", literal(value.name), *_tensor_type(value.type.tensor_type))
    return call("helper.make_value_info", literal(value.name), _type(value.type))


def _type(type_: TypeProto) -> Code:
    match type_.WhichOneof("value"):
        case "tensor_type":
            return call("helper.make_tensor_type_proto", *_tensor_type(type_.tensor_type))
        case "sequence_type":
            return call("helper.make_sequence_type_proto", _type(type_.sequence_type.elem_type))
        case "optional_type":
            return call("helper.make_optional_type_proto", _type(type_.optional_type.elem_type))
        case "map_type":
            key, value = element_type(type_.map_type.key_type), _type(type_.map_type.value_type)
            return call("helper.make_map_type_proto", key, value)
    return "onnx.TypeProto()"


def _tensor_type(type_: TypeProto.Tensor) -> tuple[Code, Code]:
    dims = [dim.dim_value if dim.HasField("dim_value") else dim.dim_param or None for dim in type_.shape.dim]
    return element_type(type_.elem_type), literal(dims if type_.HasField("shape") else None)
