"""Near misses that any pattern has: changes around its nodes that leave its arithmetic alone.

Each takes a graph and the value of every name in it, and gives None where it does not apply.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from onnx import NodeProto, TensorProto, helper

from workbench.cases.spellings import Values, blank_names, omitted_defaults, opposite_axis_signs, stated_defaults
from workbench.dtypes import dtype_of
from workbench.graph.declarations import constant_node
from workbench.graph.graph import Graph
from workbench.oracle.protos import nested_nodes, reads, subgraphs

MAX_COPIES = 4


def inner_outputs(graph: Graph, values: Values) -> Graph | None:
    """A rewrite must keep a value that is also an output. One such value would stop it, so each gets its own copy."""
    return _joined([replace(graph, outputs=[*graph.outputs, name]) for name in _spread(_inner(graph, values))])


def second_readers(graph: Graph, values: Values) -> Graph | None:
    """A rewrite must keep a value that another node reads."""

    def with_reader(name: str) -> Graph:
        if dtype_of(np.asarray(values[name])).name in ("float32", "int64"):
            reader = helper.make_node("Neg", [name], ["read"])
        else:
            reader = helper.make_node("Cast", [name], ["read"], to=TensorProto.FLOAT)
        return replace(graph, nodes=[*graph.nodes, reader], outputs=[*graph.outputs, "read"])

    return _joined([with_reader(name) for name in _spread(_inner(graph, values))])


def no_ops(graph: Graph, values: Values) -> Graph | None:
    """An Identity behind each input, and in a second copy behind each inner value, so that two rewrites meet."""

    def with_identities(names: Sequence[str]) -> Graph:
        passed = {name: f"{name}_passed" for name in names}
        identities = {name: helper.make_node("Identity", [name], [passed[name]]) for name in names}
        nodes = [identities[name] for name in graph.values if name in passed]
        for node in graph.nodes:
            nodes += [_renamed(node, passed, {}), *(identities[name] for name in node.output if name in passed)]
        return replace(graph, nodes=nodes)

    inputs = [name for name in graph.values if name not in graph.constants]
    return _joined([with_identities(inputs), with_identities(_inner(graph, values))])


def other_order(graph: Graph, _: Values) -> Graph | None:
    """The same nodes with their last operands computed first, since rewrites visit them in the order of the file."""
    producers = {name: node for node in graph.nodes for name in node.output}
    ordered: dict[int, NodeProto] = {}

    def visit(names: Iterable[str]) -> None:
        for name in reversed(list(names)):
            if (node := producers.get(name)) and id(node) not in ordered:
                visit(reads(node))
                ordered[id(node)] = node

    visit(graph.outputs)
    return None if (nodes := list(ordered.values())) == list(graph.nodes) else replace(graph, nodes=nodes)


def shared_constants(graph: Graph, _: Values) -> Graph | None:
    """Twice with the same constants, which a rewrite must not change in place."""
    has_arrays = any(np.asarray(graph.values[name]).size > 1 for name in graph.constants)
    return _joined([graph, graph], shared=graph.constants) if has_arrays else None


def constant_nodes(graph: Graph, _: Values) -> Graph | None:
    """Constants as nodes, the way torch's older exporter writes them, which importers read by other code."""
    if not graph.constants:
        return None
    stored = {name: np.asarray(value) for name, value in graph.values.items() if name in graph.constants}
    nodes = [constant_node(name, x) for name, x in stored.items()]
    inputs = {name: value for name, value in graph.values.items() if name not in stored}
    return replace(graph, nodes=[*nodes, *graph.nodes], values=inputs, constants=frozenset())


def same_inner_names(graph: Graph, _: Values) -> Graph | None:
    """Sibling subgraphs may name their own values alike, and the names clash once those are inlined."""
    nodes = [_renamed(node, {}, {}) for node in graph.nodes]
    bodies = [body for node in nodes for body in subgraphs(node)]
    for body in bodies:
        own = [*(tensor.name for tensor in body.initializer), *(name for node in body.node for name in node.output)]
        names = {name: f"inner_{number}" for number, name in enumerate(own)}
        for node in nested_nodes(body.node):
            _rename(node, names, names)
        for tensor in body.initializer:
            tensor.name = names[tensor.name]
        for output in body.output:
            output.name = names.get(output.name, output.name)
    return replace(graph, nodes=nodes) if len(bodies) > 1 else None


#: By the names of the samples that they give.
TWISTS: dict[str, Callable[[Graph, Values], Graph | None]] = {
    twist.__name__.replace("_", "-"): twist
    for twist in (
        inner_outputs,
        second_readers,
        no_ops,
        other_order,
        shared_constants,
        constant_nodes,
        same_inner_names,
        stated_defaults,
        omitted_defaults,
        blank_names,
        opposite_axis_signs,
    )
}


def _inner(graph: Graph, values: Values) -> list[str]:
    """The tensors that pass between the nodes, apart from masks of infinities."""
    read = {name for node in graph.nodes for name in reads(node)} - set(graph.outputs)
    made = {name: values[name] for node in graph.nodes for name in node.output if name in read}
    return [
        name for name, x in made.items() if isinstance(x, np.ndarray) and (x.dtype.kind != "f" or np.isfinite(x).all())
    ]


def _spread(names: Sequence[str]) -> list[str]:
    """The first, the last, and some at even distances between them."""
    return [names[round(at)] for at in np.linspace(0, len(names) - 1, min(len(names), MAX_COPIES))]


def _has_subgraphs(graph: Graph) -> bool:
    return any(any(subgraphs(node)) for node in graph.nodes)


def _joined(graphs: Sequence[Graph], shared: frozenset[str] = frozenset()) -> Graph | None:
    """Side by side in one graph, with nothing in common but the `shared` values."""
    if not graphs or _has_subgraphs(graphs[0]):
        return None
    whole = graphs[0]
    for number, graph in enumerate(graphs[1:], 2):
        own = (*graph.values, *(name for node in graph.nodes for name in node.output))
        names = {name: name if name in shared else f"{name}_copy{number}" for name in own}
        whole = replace(
            whole,
            nodes=[*whole.nodes, *(_renamed(node, names, names) for node in graph.nodes)],
            values={**whole.values, **{names[name]: value for name, value in graph.values.items()}},
            outputs=[*whole.outputs, *(names[name] for name in graph.outputs)],
            constants=whole.constants | {names[name] for name in graph.constants if name in names},
        )
    return whole


def _renamed(node: NodeProto, inputs: Mapping[str, str], outputs: Mapping[str, str]) -> NodeProto:
    copy = NodeProto()
    copy.CopyFrom(node)
    _rename(copy, inputs, outputs)
    return copy


def _rename(node: NodeProto, inputs: Mapping[str, str], outputs: Mapping[str, str]) -> None:
    node.input[:] = [inputs.get(name, name) for name in node.input]
    node.output[:] = [outputs.get(name, name) for name in node.output]
