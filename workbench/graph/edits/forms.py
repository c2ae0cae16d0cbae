"""Edits that change the form of a graph and leave its arithmetic alone. The form is all that an optimizer matches.

Each takes a graph and the value of every name in it, and gives None where it does not apply.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import cycle

import numpy as np
from onnx import NodeProto, TensorProto, helper

from workbench.dtypes import dtype_of
from workbench.graph.declarations import constant_node
from workbench.graph.edits.spellings import Values, blank_names, omitted_defaults, opposite_axis_signs, stated_defaults
from workbench.graph.edits.types import with_open_sizes
from workbench.graph.edits.wiring import body_with_names, reading, side_by_side
from workbench.graph.graph import FedGraph
from workbench.graph.notation import Notation
from workbench.oracle.protos import first_output, reads, subgraphs

MAX_COPIES = 4
FIRST_OPSET_WITH_RUN_TIME_AXES = 13

Edit = Callable[[FedGraph, Values], FedGraph | None]


def inner_outputs(graph: FedGraph, values: Values) -> FedGraph | None:
    """An optimizer must keep a value that is also an output. One such value would stop it, so each has its own copy."""
    return _copies([_with_output(graph, values, name) for name in _spread(_inner(graph, values))])


def second_readers(graph: FedGraph, values: Values) -> FedGraph | None:
    """An optimizer must keep a value that another node reads."""
    return _copies([_with_reader(graph, values, name) for name in _spread(_inner(graph, values))])


def kept_values(graph: FedGraph, values: Values) -> FedGraph | None:
    """Both of those, in turn from copy to copy."""
    uses = zip(cycle((_with_reader, _with_output)), _spread(_inner(graph, values)))
    return _copies([use(graph, values, name) for use, name in uses])


def _with_output(graph: FedGraph, _: Values, name: str) -> FedGraph:
    return replace(graph, outputs=[*graph.outputs, name])


def _with_reader(graph: FedGraph, values: Values, name: str) -> FedGraph:
    if dtype_of(np.asarray(values[name])).name in ("float32", "int64"):
        reader = helper.make_node("Neg", [name], ["read"])
    else:
        reader = helper.make_node("Cast", [name], ["read"], to=TensorProto.FLOAT)
    return replace(graph, nodes=[*graph.nodes, reader], outputs=[*graph.outputs, "read"])


def no_ops(graph: FedGraph, values: Values) -> FedGraph | None:
    """An Identity behind each input, and in a second copy behind each inner value, so that two optimizations meet."""

    def with_identities(names: Sequence[str]) -> FedGraph:
        passed = {name: f"{name}_passed" for name in names}
        identities = {name: helper.make_node("Identity", [name], [passed[name]]) for name in names}
        nodes = [identities[name] for name in graph.values if name in passed]
        for node in graph.nodes:
            nodes += [reading(node, passed), *(identities[name] for name in node.output if name in passed)]
        return replace(graph, nodes=nodes)

    inputs = [name for name in graph.values if name not in graph.constants]
    return _copies([with_identities(inputs), with_identities(_inner(graph, values))])


def other_order(graph: FedGraph, _: Values) -> FedGraph | None:
    """The same nodes with their last operands computed first, since optimizers visit them in the order of the file."""
    producers = {name: node for node in graph.nodes for name in node.output}
    ordered: dict[int, NodeProto] = {}

    def visit(names: Iterable[str]) -> None:
        for name in reversed(list(names)):
            if (node := producers.get(name)) and id(node) not in ordered:
                visit(reads(node))
                ordered[id(node)] = node

    visit(graph.outputs)
    return None if (nodes := list(ordered.values())) == list(graph.nodes) else replace(graph, nodes=nodes)


def shared_constants(graph: FedGraph, _: Values) -> FedGraph | None:
    """The graph twice with the same constants, which an optimizer must not change in place."""
    has_arrays = any(x.size > 1 for x in graph.stored.values())
    return _copies([graph, graph], shared=graph.constants) if has_arrays else None


def twins(graph: FedGraph, _: Values) -> FedGraph | None:
    """The graph twice on the same inputs. Each has its own constants, of which only the weights differ."""
    return _copies([graph, _with_other_weights(graph)], shared=frozenset(graph.values) - graph.constants)


def _with_other_weights(graph: FedGraph) -> FedGraph:
    """A list that starts with a 1 may be a setting, such as the scales of a Resize, and stays."""
    floats = {name: x for name, x in graph.stored.items() if dtype_of(x).is_float}
    return graph.fed({name: np.array(np.flip(x)) for name, x in floats.items() if x.ndim > 1 or 1 not in x.ravel()[:1]})


def stacked(graph: FedGraph, values: Values) -> FedGraph | None:
    """The graph twice in a row with other weights, as the layers of a model are, if its output fits its input."""
    inputs, y = [name for name in graph.values if name not in graph.constants], values[graph.outputs[0]]
    if not (inputs and isinstance(x := values[inputs[0]], np.ndarray) and isinstance(y, np.ndarray)):
        return None
    if any(each.itemsize == 1 for each in graph.stored.values()):  # quantized layers share the grid where they meet
        return None
    both = _copies([graph, _with_other_weights(graph)])
    if not both or (x.shape, x.dtype) != (y.shape, y.dtype) or not dtype_of(x).is_float:
        return None
    second_input = list(both.values)[len(graph.values) + list(graph.values).index(inputs[0])]
    nodes = [reading(node, {second_input: graph.outputs[0]}) for node in both.nodes]
    return replace(both, nodes=nodes).giving(both.outputs[1:])


def unknown_shapes(graph: FedGraph, _: Values) -> FedGraph | None:
    """Twice: with every size of its inputs open, and with their ranks unknown, behind a Squeeze by run-time axes."""
    inputs = {name: x for name, x in graph.values.items() if name not in {*graph.constants, *graph.defaults}}
    data = {name: x for name, x in inputs.items() if isinstance(x, np.ndarray) and dtype_of(x).is_float and x.ndim}
    if not data or graph.opsets[""] < FIRST_OPSET_WITH_RUN_TIME_AXES:
        return None
    squeezes = [helper.make_node("Squeeze", [f"{name}_wrapped", "wrapping_axis"], [name]) for name in data]
    values = {name: x for name, x in graph.values.items() if name not in data}
    values |= {f"{name}_wrapped": x[np.newaxis] for name, x in data.items()} | {"wrapping_axis": np.zeros(1, np.int64)}
    unranked = replace(graph, nodes=[*squeezes, *graph.nodes], values=values)
    return _copies([with_open_sizes(graph, every_axis=True), unranked])


def constant_nodes(graph: FedGraph, _: Values, limit: int | None = None) -> FedGraph | None:
    """The first constants become nodes, as torch's older exporter writes them. Importers read those by other code."""
    if not (moved := dict(list(graph.stored.items())[:limit])):
        return None
    nodes = [constant_node(name, x) for name, x in moved.items()]
    values = {name: value for name, value in graph.values.items() if name not in moved}
    return replace(graph, nodes=[*nodes, *graph.nodes], values=values, constants=graph.constants.difference(moved))


def same_inner_names(graph: FedGraph, _: Values) -> FedGraph | None:
    """Sibling subgraphs may name their own values alike, and the names clash once those are inlined."""
    nodes = deepcopy(list(graph.nodes))
    bodies = [body for node in nodes for body in subgraphs(node)]
    for body in bodies:
        own = [*(tensor.name for tensor in body.initializer), *(name for node in body.node for name in node.output)]
        body.CopyFrom(body_with_names(body, {name: f"inner_{number}" for number, name in enumerate(own)}))
    return replace(graph, nodes=nodes) if len(bodies) > 1 else None


def named_nodes(graph: FedGraph, _: Values) -> FedGraph:
    """Exporters name their nodes, and some optimizers tell nodes apart by nothing else."""
    nodes = deepcopy(list(graph.nodes))
    for number, node in enumerate(nodes):
        node.name = f"{node.op_type}_{number}"
    return replace(graph, nodes=nodes)


def oddly_named_nodes(graph: FedGraph, _: Values) -> FedGraph:
    """A node's name is any text. Converters use paths, bare numbers, and the name of the node's own output."""
    nodes = deepcopy(list(graph.nodes))
    for number, node in enumerate(nodes):
        node.name = (first_output(node), f"/layers.{number}/{node.op_type}:0", str(number), f"é {number}")[number % 4]
    return replace(graph, nodes=nodes)


def value_info(graph: FedGraph, _: Values) -> FedGraph:
    return replace(graph, notation=graph.notation | Notation.VALUE_INFO)


def output_axis_names(graph: FedGraph, _: Values) -> FedGraph:
    return replace(graph, notation=graph.notation | Notation.OUTPUT_AXIS_NAMES)


def typed_fields(graph: FedGraph, _: Values) -> FedGraph | None:
    return replace(graph, notation=graph.notation | Notation.TYPED_FIELDS) if graph.stored else None


def external_data(graph: FedGraph, _: Values) -> FedGraph | None:
    return replace(graph, notation=graph.notation | Notation.EXTERNAL_DATA) if graph.stored else None


def name_of(edit: Edit) -> str:
    """What an edit is called in the name of a sample."""
    return edit.__name__.replace("_", "-")


#: The edits that every pattern is tried with, one at a time.
EDITS: dict[str, Edit] = {
    name_of(edit): edit
    for edit in (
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
#: The edits that are tried together, in the order in which they can be made. A graph gets at most one of each group.
EDIT_GROUPS: tuple[tuple[Edit, ...], ...] = (
    (stated_defaults, omitted_defaults),
    (blank_names,),
    (opposite_axis_signs,),
    (kept_values, no_ops),
    (kept_values, shared_constants, twins, stacked),
    (other_order,),
    (same_inner_names,),
    (constant_nodes,),
    (oddly_named_nodes,),
    (value_info,),
    (output_axis_names,),
)


def _inner(graph: FedGraph, values: Values) -> list[str]:
    """The tensors that pass between the nodes, apart from masks of infinities."""
    read = {name for node in graph.nodes for name in reads(node)} - set(graph.outputs)
    made = {name: values[name] for node in graph.nodes for name in node.output if name in read}
    return [
        name for name, x in made.items() if isinstance(x, np.ndarray) and (x.dtype.kind != "f" or np.isfinite(x).all())
    ]


def _spread(names: Sequence[str]) -> list[str]:
    """The first, the last, and some at even distances between them."""
    return [names[round(at)] for at in np.linspace(0, len(names) - 1, min(len(names), MAX_COPIES))]


def _copies(graphs: Sequence[FedGraph], shared: frozenset[str] = frozenset()) -> FedGraph | None:
    """Variants of one graph side by side. A graph with subgraphs is left out, as its copies would clash in names."""
    if not graphs or any(any(subgraphs(node)) for node in graphs[0].nodes):
        return None
    return side_by_side(graphs, shared)
