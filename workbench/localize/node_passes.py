"""The shrinker's passes that remove nodes, or make them plainer."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from onnx import NodeProto

from workbench.dtypes import DTYPES
from workbench.graph.edits.bodies import with_branch_inlined, with_first_node_hoisted
from workbench.graph.edits.types import in_other_dtype, open_inputs, with_fixed_sizes
from workbench.graph.edits.wiring import bypassed, spliced, with_copy
from workbench.graph.graph import FedGraph
from workbench.graph.parts import Parts
from workbench.localize.shrink import Candidate, Shrinker
from workbench.oracle.facts import node_schema
from workbench.oracle.protos import dtypes_in, first_output, reads

MAX_SINGLE_DROPS = 40  # nodes; a larger graph is only bisected
MAX_COPIED_BYTES = 2**29  # every try copies the weights


def cut_ends(shrinker: Shrinker) -> None:
    """Bisect for the earliest end and the latest start."""
    nodes, parts = shrinker.graph.nodes, Parts(shrinker.graph)

    def keeps(start: int, stop: int) -> bool:
        return shrinker.keeps(partial(parts.of, nodes[start:stop]))

    if shrinker.graph.size <= MAX_COPIED_BYTES:
        stop = bisect_left(range(len(nodes)), True, lo=1, key=partial(keeps, 0))
        bisect_left(range(stop), True, lo=1, key=lambda start: not keeps(start, stop))


def keep_one_output(shrinker: Shrinker) -> None:
    if len((graph := shrinker.graph).outputs) > 1 and graph.size <= MAX_COPIED_BYTES:
        shrinker.keeps_any([partial(graph.giving, [name]) for name in reversed(graph.outputs)])


def keep_last_layers(shrinker: Shrinker) -> None:
    """Bisection leaves many nodes where a model prepares all its weights first."""
    graph, parts = shrinker.graph, Parts(shrinker.graph)

    def within(depth: int) -> FedGraph:
        names = set(graph.outputs)
        for _ in range(depth):
            nodes = [node for node in graph.nodes if names.intersection(node.output)]
            names.update(name for node in nodes for name in reads(node))
        return parts.of(nodes)

    if len(graph.nodes) > 8 and graph.size <= MAX_COPIED_BYTES:
        shrinker.keeps_any([partial(within, depth) for depth in (2, 4, 8, 16)])


def drop_each_node(shrinker: Shrinker) -> None:
    """A node's readers get its value from outside, or else its first input in its place."""
    for node in reversed(shrinker.graph.nodes) if len(shrinker.graph.nodes) <= MAX_SINGLE_DROPS else ():
        graph = shrinker.graph
        if len(graph.nodes) > 1 and (position := _position(graph, node)) is not None:
            others = spliced(graph, position, []).nodes
            shrinker.keeps_any([partial(Parts(graph).of, others), partial(bypassed, graph, position)])


def simplify_forms(shrinker: Shrinker) -> None:
    """Try the usual notation, fixed sizes and float32, and do without each branch, output and optional part."""
    while shrinker.keeps_any(list(_simpler_forms(shrinker.graph))) is not None:
        pass


def simplify_readers(shrinker: Shrinker) -> None:
    """Where a fault needs a value to be shared, but no matter with which op, that op becomes an Identity."""
    for node in reversed(shrinker.graph.nodes):
        graph = shrinker.graph
        read = {name for other in graph.nodes if other.output != node.output for name in reads(other)}
        if (at := _position(graph, node)) is not None and node.op_type != "Identity" and read.isdisjoint(node.output):
            shared = [name for name in dict.fromkeys(reads(node)) if name in read]
            shrinker.keeps_any([partial(_as_identity, graph, at, name) for name in shared])


#: The passes that leave the fewest nodes, and change none of them.
FEWER_NODES = (cut_ends, keep_one_output, keep_last_layers, drop_each_node)


def _position(graph: FedGraph, node: NodeProto) -> int | None:
    return next((position for position, each in enumerate(graph.nodes) if each.output == node.output), None)


def _simpler_forms(graph: FedGraph) -> Iterator[Candidate]:
    yield from (partial(replace, graph, notation=graph.notation ^ each) for each in graph.notation)
    if open_inputs(graph):
        yield partial(with_fixed_sizes, graph)
    for dtype in dict.fromkeys(dtypes_in(list(graph.values.values()))):
        if dtype.is_float and dtype.name != "float32":
            yield partial(in_other_dtype, graph, dtype, DTYPES["float32"])
    for name in graph.outputs if len(graph.outputs) > 1 else ():
        yield partial(graph.giving, [each for each in graph.outputs if each != name])
    for position, node in enumerate(graph.nodes):
        for side in (0, 1) if node.op_type == "If" else ():
            yield lambda at=position, side=side: with_branch_inlined(graph, at, bool(side)).giving(graph.outputs)  # type: ignore[misc]
            yield partial(with_first_node_hoisted, graph, position, side)
        if schema := node_schema(graph.project, node, graph.opsets):
            for index, name in enumerate(node.input):
                if name and (formal := schema.input_at(index)) and formal.arity != "single" and len(node.input) > 1:
                    yield partial(_without_input, graph, position, index, formal.arity == "variadic")
            for index, attribute in enumerate(node.attribute):
                if (declared := schema.attributes.get(attribute.name)) and not declared.required:
                    yield partial(_without_attribute, graph, position, index)


def _without_input(graph: FedGraph, position: int, index: int, is_variadic: bool) -> FedGraph:
    graph, node = with_copy(graph, position)
    node.input[:] = [*node.input[:index], *([] if is_variadic else [""]), *node.input[index + 1 :]]
    while node.input and not node.input[-1]:
        del node.input[-1]
    return graph.giving(graph.outputs)


def _without_attribute(graph: FedGraph, position: int, index: int) -> FedGraph:
    graph, node = with_copy(graph, position)
    del node.attribute[index]
    return graph


def _as_identity(graph: FedGraph, position: int, source: str) -> FedGraph:
    """What no node reads any more becomes an output, so that all the other nodes stay."""
    result = first_output(node := graph.nodes[position])
    nodes = spliced(graph, position, [NodeProto(op_type="Identity", input=[source], output=[result])]).nodes
    read = {name for each in nodes for name in reads(each)}
    wanted = {*graph.outputs, result, *(name for name in reads(node) if name not in read)}
    types = {name: type_ for name, type_ in graph.types.items() if name != result}
    return replace(graph, nodes=nodes, types=types).giving(name for n in nodes for name in n.output if name in wanted)
