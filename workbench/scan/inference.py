"""onnx's shape inference, in linear time.

It copies every type found so far each time that it enters a subgraph, so a graph with many is inferred in slices.
"""

from collections.abc import Callable

from onnx import GraphProto, TensorProto

from workbench.graph.file.reader import as_text
from workbench.oracle.protos import all_nodes, subgraphs

MAX_SUBGRAPHS = 200  # in a graph that is inferred whole
SLICE = 200  # nodes


def has_many_subgraphs(graph: GraphProto) -> bool:
    return len(graph.node) > SLICE and sum(1 for node in graph.node for _ in subgraphs(node)) > MAX_SUBGRAPHS


def in_slices(graph: GraphProto, infer: Callable[[GraphProto], GraphProto]) -> GraphProto:
    """A slice gets what it reads from the earlier ones as inputs, or as initializers where the value is known."""
    typed = {value.name: value for value in (*graph.input, *graph.output, *graph.value_info)}
    stored = {tensor.name: tensor for tensor in graph.initializer}
    whole = GraphProto(input=graph.input, initializer=graph.initializer, sparse_initializer=graph.sparse_initializer)
    for start in range(0, len(graph.node), SLICE):
        part = GraphProto(name="slice", node=graph.node[start : start + SLICE])
        written = {name for node in part.node for name in node.output}
        read = {name for node in all_nodes(part) for name in node.input} - written
        part.initializer.extend(stored[name] for name in read & stored.keys())
        part.input.extend(typed[name] for name in (read & typed.keys()) - stored.keys())
        part.value_info.extend(typed[name] for name in written & typed.keys())
        part = infer(part)
        typed.update((value.name, value) for value in part.value_info)
        whole.node.extend(part.node)
        for node in part.node:
            if node.op_type == "Constant" and node.output and node.attribute and node.attribute[0].HasField("t"):
                stored[node.output[0]] = TensorProto.FromString(node.attribute[0].t.SerializeToString())
                stored[node.output[0]].name = as_text(node.output[0])
    whole.value_info.extend(typed.values())
    return whole
