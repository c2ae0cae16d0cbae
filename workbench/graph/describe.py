"""The traits of a graph that has been run."""

from collections.abc import Sequence

from workbench.graph.edges import edge_traits
from workbench.graph.graph import FedGraph
from workbench.kit.values import Value
from workbench.oracle.facts import node_schema
from workbench.oracle.protos import known_sizes
from workbench.traits.node import node_id_traits, node_traits
from workbench.traits.operand import Operand, operand_of
from workbench.traits.trait import Traits, with_narrower_widths


def case_traits(graph: FedGraph, expected: Sequence[Value]) -> Traits:
    """The traits that the id of its case does not show. Of several nodes together, only the edges can be said."""
    edges = edge_traits(graph, expected)
    if len(graph.nodes) == 1 and (schema := node_schema(graph.project, graph.nodes[0], graph.opsets)):
        return edges | node_traits(graph.project, schema, graph.nodes[0], _inputs(graph))
    return edges


def lone_node_traits(graph: FedGraph, expected: Sequence[Value]) -> Traits:
    """All the traits of a graph of one node, which has no id."""
    if len(graph.nodes) != 1 or (schema := node_schema(graph.project, graph.nodes[0], graph.opsets)) is None:
        return frozenset()
    results = dict(zip(graph.outputs, expected, strict=False))
    outputs = [operand_of(results[name]) if name in results else None for name in graph.nodes[0].output]
    shown = node_id_traits(graph.project, schema, _inputs(graph), outputs)
    return with_narrower_widths(case_traits(graph, expected)) | shown


def _inputs(graph: FedGraph) -> list[Operand | None]:
    def operand(name: str) -> Operand:
        is_open = name in graph.types and name not in graph.constants and None in known_sizes(graph.types[name])
        return operand_of(graph.values[name], name in graph.constants)._replace(is_open=is_open)

    return [operand(name) if name else None for name in graph.nodes[0].input]
