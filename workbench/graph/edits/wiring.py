"""The steps that other edits are made of: renaming values, replacing nodes, and joining graphs."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from onnx import GraphProto, NodeProto, helper

from workbench.graph.declarations import constant_node
from workbench.graph.graph import FedGraph
from workbench.kit.values import Tensor, Value
from workbench.oracle.protos import first_output, renamed, subgraphs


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


def spliced(graph: FedGraph, position: int, nodes: Sequence[NodeProto]) -> FedGraph:
    """The graph with some nodes in the place of one."""
    return replace(graph, nodes=[*graph.nodes[:position], *nodes, *graph.nodes[position + 1 :]])


class Replacement(NamedTuple):
    """Nodes and constants that give the outputs of one node from what it reads."""

    node: NodeProto
    nodes: Sequence[NodeProto]
    constants: Mapping[str, Tensor]


def substituted(graph: FedGraph, replacements: Iterable[Replacement]) -> FedGraph:
    """The graph with some nodes replaced, in its subgraphs too, and without what is then no longer needed."""
    by_node = {each.node.SerializeToString(): each for each in replacements}
    outputs, stored = {first_output(each.node) for each in by_node.values()}, dict[str, Value]()

    def rewritten(nodes: Iterable[NodeProto], results: Container[str]) -> Iterator[NodeProto]:
        for node in nodes:
            if first_output(node) in outputs and (found := by_node.get(node.SerializeToString())):
                # The result of a graph is given by a node, since few runtimes take an initializer for that.
                yield from (constant_node(name, x) for name, x in found.constants.items() if name in results)
                stored.update((name, x) for name, x in found.constants.items() if name not in results)
                yield from found.nodes
                continue
            for body in subgraphs(node := deepcopy(node) if any(subgraphs(node)) else node):
                inner = deepcopy(list(rewritten(body.node, [value.name for value in body.output])))
                del body.node[:]
                body.node.extend(inner)
            yield node

    nodes = list(rewritten(graph.nodes, graph.outputs))
    return with_constants(replace(graph, nodes=nodes), stored).giving(graph.outputs)


def with_copy(graph: FedGraph, position: int) -> tuple[FedGraph, NodeProto]:
    """A graph in which one node is a copy, and that copy, which the caller may then change."""
    return spliced(graph, position, [node := deepcopy(graph.nodes[position])]), node


def with_constants(graph: FedGraph, constants: Mapping[str, Value]) -> FedGraph:
    return replace(graph.fed(constants), constants=graph.constants.union(constants))


def bypassed(graph: FedGraph, position: int) -> FedGraph:
    """The readers of a node get its first input in place of its output. Raises ValueError if they cannot."""
    [name], source = graph.nodes[position].output, graph.nodes[position].input[0]
    if name in graph.outputs:
        raise ValueError("an output of the graph keeps its name")
    return replace(graph, nodes=[reading(node, {name: source}) for node in graph.nodes]).giving(graph.outputs)


def side_by_side(graphs: Sequence[FedGraph], shared: frozenset[str] = frozenset()) -> FedGraph:
    """Several graphs as one, with nothing in common but the `shared` values."""
    whole = graphs[0]
    for graph in graphs[1:]:
        taken, own = _own_names(whole), _own_names(graph)
        number = next(n for n in count(2) if not any(name.endswith(f"_copy{n}") for name in taken))
        names = {name: name if name in shared else f"{name}_copy{number}" for name in own}
        whole = replace(
            whole,
            nodes=[*whole.nodes, *(with_names(node, names) for node in graph.nodes)],
            values={**whole.values, **{names[name]: value for name, value in graph.values.items()}},
            outputs=[*whole.outputs, *(names[name] for name in graph.outputs)],
            constants=whole.constants | {names[name] for name in graph.constants if name in names},
            types={**whole.types, **{names[name]: type_ for name, type_ in graph.types.items() if name in names}},
        )
    return whole


def _own_names(graph: FedGraph) -> list[str]:
    return [*graph.values, *(name for node in graph.nodes for name in node.output if name)]
