"""The steps that other edits are made of: renaming values, replacing nodes, and joining graphs."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

from onnx import GraphProto, NodeProto, helper

from workbench.graph.graph import Graph
from workbench.kit.values import Value
from workbench.oracle.protos import renamed


def with_names(node: NodeProto, names: Mapping[str, str]) -> NodeProto:
    """A copy of a node in which some values have other names, in its subgraphs too."""
    return renamed(node, lambda name: names.get(name, name))


def body_with_names(body: GraphProto, names: Mapping[str, str]) -> GraphProto:
    return with_names(helper.make_node("If", [], [], body=body), names).attribute[0].g


def reading(node: NodeProto, names: Mapping[str, str]) -> NodeProto:
    """A copy of a node that reads other values, and whose outputs keep their names."""
    copy = with_names(node, names)
    copy.output[:] = node.output
    return copy


def spliced(graph: Graph, position: int, nodes: Sequence[NodeProto]) -> Graph:
    """The graph with some nodes in the place of one."""
    return replace(graph, nodes=[*graph.nodes[:position], *nodes, *graph.nodes[position + 1 :]])


def with_copy(graph: Graph, position: int) -> tuple[Graph, NodeProto]:
    """A graph in which one node is a copy, and that copy, which the caller may then change."""
    return spliced(graph, position, [node := deepcopy(graph.nodes[position])]), node


def with_constants(graph: Graph, constants: Mapping[str, Value]) -> Graph:
    return replace(graph.fed(constants), constants=graph.constants.union(constants))


def bypassed(graph: Graph, position: int) -> Graph:
    """The readers of a node get its first input in place of its output. Raises ValueError if they cannot."""
    [name], source = graph.nodes[position].output, graph.nodes[position].input[0]
    if name in graph.outputs:
        raise ValueError("an output of the graph keeps its name")
    return replace(graph, nodes=[reading(node, {name: source}) for node in graph.nodes]).giving(graph.outputs)


def side_by_side(graphs: Sequence[Graph], shared: frozenset[str] = frozenset()) -> Graph:
    """Several graphs as one, with nothing in common but the `shared` values."""
    whole = graphs[0]
    for number, graph in enumerate(graphs[1:], 2):
        own = (*graph.values, *(name for node in graph.nodes for name in node.output))
        names = {name: name if name in shared else f"{name}_copy{number}" for name in own}
        whole = replace(
            whole,
            nodes=[*whole.nodes, *(with_names(node, names) for node in graph.nodes)],
            values={**whole.values, **{names[name]: value for name, value in graph.values.items()}},
            outputs=[*whole.outputs, *(names[name] for name in graph.outputs)],
            constants=whole.constants | {names[name] for name in graph.constants if name in names},
        )
    return whole
