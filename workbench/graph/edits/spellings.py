"""Other ways to write the same nodes. A rewrite that was tried on one exporter's output often knows only one of them.

Each takes a graph and the value of every name in it, and gives None where it changes nothing.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np
from onnx import AttributeProto, NodeProto, helper

from workbench.graph.graph import FedGraph
from workbench.kit.values import Value
from workbench.oracle.facts import facts_of, sketch_of
from workbench.oracle.protos import reads
from workbench.project.schema import Schema

Values = Mapping[str, Value]

_SCALARS = ("int", "float", "string")  # the default of a list may suit only some nodes
_FIRST_OPSET_WITH_NEGATIVE_AXES = 11


def stated_defaults(graph: FedGraph, values: Values) -> FedGraph | None:
    """Every attribute that has a default is written out."""

    def state(node: NodeProto, schema: Schema) -> None:
        stated = {each.name for each in node.attribute}
        node.attribute.extend(
            each for name, each in _defaults(graph, node, schema, values).items() if name not in stated
        )

    return _respelled(graph, state)


def omitted_defaults(graph: FedGraph, values: Values) -> FedGraph | None:
    """No attribute that is at its default is written."""

    def omit(node: NodeProto, schema: Schema) -> None:
        defaults = _defaults(graph, node, schema, values)
        for each in [each for each in node.attribute if each == defaults.get(each.name)]:
            node.attribute.remove(each)

    return _respelled(graph, omit)


def blank_names(graph: FedGraph, _: Values) -> FedGraph | None:
    """Optional inputs that are left off, and optional outputs that nothing reads, are empty names."""
    read = {*graph.outputs, *(name for node in graph.nodes for name in reads(node))}

    def blank(node: NodeProto, schema: Schema) -> None:
        node.input.extend("" for each in schema.inputs[len(node.input) :] if each.arity == "optional")
        for index, (name, parameter) in enumerate(zip(node.output, schema.outputs, strict=False)):
            if parameter.arity == "optional" and name not in read:
                node.output[index] = ""

    return _respelled(graph, blank)


def opposite_axis_signs(graph: FedGraph, values: Values, chosen: Callable[[], bool] = lambda: True) -> FedGraph | None:
    """The nodes that are `chosen` count each of their axes from the other end."""
    added: dict[str, Value] = {}

    def flip(node: NodeProto, schema: Schema) -> None:
        facts = facts_of(graph.project, schema.op, schema.version)
        names, listed = (node.output, facts.output_axes) if facts.output_axes else (node.input, facts.axes)
        if not names or not (rank := getattr(values.get(names[0]), "ndim", 0)) or not chosen():
            return

        def opposite(axes: Any) -> Any:
            """Flatten's axis may equal the rank, and then has no other spelling."""
            return axes + rank * np.select([axes < 0, axes < rank], [1, -1], 0).astype(axes.dtype)

        for each in node.attribute:
            if each.name in listed and (axes := np.array(helper.get_attribute_value(each))).size:
                each.CopyFrom(helper.make_attribute(each.name, opposite(axes).tolist()))
        for slot, (name, parameter) in enumerate(zip(node.input, schema.inputs, strict=False)):
            if parameter.name in listed and name in graph.constants:
                node.input[slot] = f"{name}_of_rank_{rank}"  # other readers of the constant may have another rank
                added[node.input[slot]] = np.asarray(opposite(values[name]))

    if graph.opsets[""] < _FIRST_OPSET_WITH_NEGATIVE_AXES or not (flipped := _respelled(graph, flip)):
        return None
    return replace(flipped.fed(added), constants=graph.constants | added.keys()).giving(graph.outputs)


def _respelled(graph: FedGraph, change: Callable[[NodeProto, Schema], None]) -> FedGraph | None:
    nodes = deepcopy(list(graph.nodes))
    for node in nodes:
        if not node.domain and (schema := graph.project.catalogue[node.op_type].schema_at(graph.opsets[""])):
            change(node, schema)
    return None if nodes == list(graph.nodes) else replace(graph, nodes=nodes)


def _defaults(graph: FedGraph, node: NodeProto, schema: Schema, values: Values) -> dict[str, AttributeProto]:
    """Those of the schema, and those that only the text gives, since they depend on the inputs."""
    found = {name: each.default for name, each in schema.attributes.items() if each.default and each.type in _SCALARS}
    imply = facts_of(graph.project, schema.op, schema.version).implied
    implied = imply(sketch_of(schema, node, values)).items() if imply else ()
    return found | {name: helper.make_attribute(name, ints) for name, ints in implied if name in schema.attributes}
