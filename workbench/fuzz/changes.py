"""Random changes to a growing graph, and a random choice among the edits of its form once it has grown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from onnx import NodeProto

from workbench.dtypes import COMMON, dtype_of
from workbench.fuzz.grow import MAX_NODES, GrowingGraph
from workbench.fuzz.vary_patterns import built, perturbed
from workbench.graph.edits.bodies import inside_a_branch
from workbench.graph.edits.forms import (
    Edit,
    constant_nodes,
    external_data,
    named_nodes,
    oddly_named_nodes,
    other_order,
    output_axis_names,
    stacked,
    twins,
    typed_fields,
    value_info,
)
from workbench.graph.edits.spellings import blank_names, omitted_defaults, opposite_axis_signs, stated_defaults
from workbench.graph.edits.types import with_open_sizes
from workbench.graph.edits.wiring import reading, with_constants
from workbench.graph.graph import FedGraph
from workbench.kit.builder import Builder, Wire
from workbench.kit.choices import Choices, RejectedError
from workbench.kit.sample import int64
from workbench.kit.values import Tensor
from workbench.oracle.protos import reads

_BRANCH_DTYPES = (*COMMON, "float64", "float16", "uint8", "int8")  # every version of If can give these
#: The edits that need no more nodes, with how often each is made.
_FORMS: dict[Edit, float] = {omitted_defaults: 0.1, stated_defaults: 0.25, blank_names: 0.15, other_order: 0.1}
#: Likewise those that come last.
_NOTATIONS: dict[Edit, float] = {
    named_nodes: 0.45,
    oddly_named_nodes: 0.1,
    value_info: 0.2,
    output_axis_names: 0.1,
    typed_fields: 0.05,
    external_data: 0.03,
}
_WIDER = {"float16": "float32", "float32": "float64", "int32": "int64", "uint8": "int32", "int8": "int32"}


def _rolled(g: Builder, x: Wire, by: int) -> Wire:
    return g.Transpose(x, perm=np.roll(range(len(x.shape)), by).tolist())


#: Each gives its input back, and some optimizer removes it.
NO_OPS: tuple[Callable[[Builder, Wire], Wire], ...] = (
    lambda g, x: g.Identity(x),
    lambda g, x: g.Cast(x, to=x.dtype),
    lambda g, x: g.Cast(g.Cast(x, to=dtype_of(_WIDER[x.dtype.name])), to=x.dtype),
    lambda g, x: g.Dropout(x),
    lambda g, x: g.Reshape(x, int64(x.shape)),
    lambda g, x: g.Reshape(x, g.Shape(x)),
    lambda g, x: g.Reshape(g.Reshape(x, int64([-1])), int64(x.shape)),
    lambda g, x: g.Expand(x, int64(x.shape)),
    lambda g, x: g.Expand(x, int64([1] * len(x.shape))),
    lambda g, x: g.Squeeze(g.Unsqueeze(x, axes=[0]), axes=[0]),
    lambda g, x: _rolled(g, x, 0),
    lambda g, x: _rolled(g, _rolled(g, x, 1), -1),
    lambda g, x: g.Concat(x, axis=0),
    lambda g, x: g.Slice(x, starts=[0], ends=[2**63 - 1], axes=[0]),
    lambda g, x: g.Pad(x, pads=[0] * 2 * len(x.shape)),
    lambda g, x: g.Tile(x, int64([1] * len(x.shape))),
    lambda g, x: x + 0,
    lambda g, x: x - 0,
    lambda g, x: x * 1,
    lambda g, x: 1 * x,
    lambda g, x: x / 1,
    lambda g, x: g.Neg(-x) if x.dtype.is_float else g.Not(g.Not(x)),
    lambda g, x: g.Where(np.array(True), x, x),
)


def insert_no_op(growing: GrowingGraph) -> None:
    """Between a value and one of its readers. Behind a constant, it has to be folded before anything can match."""
    position, slot = _choose_operand(growing, lambda name: name in growing.results or growing.choices.chance(0.3))
    node, no_op = growing.nodes[position], growing.choices.among(NO_OPS)
    x = growing.tensors()[node.input[slot]]
    growing.interpose(built(growing, dtype_of(x), lambda g: no_op(g, g.fed(x))), node.input[slot], position, slot)


def compute_a_shape(growing: GrowingGraph) -> None:
    """A constant list of sizes is put together from the shape of an earlier value, as exporters write it."""
    tensors = growing.tensors()

    def is_sizes(name: str) -> bool:
        return name in growing.constants and tensors[name].dtype == np.int64 and tensors[name].shape[:1] > (0,)

    position, slot = _choose_operand(growing, lambda name: is_sizes(name) and tensors[name].ndim == 1)
    node = growing.nodes[position]
    sizes, x = tensors[node.input[slot]].tolist(), tensors.get(node.input[0])
    if x is None or not slot or not set(sizes) & set(x.shape) or len(sizes) > 5:
        raise RejectedError("the constant shares no size with the node's first input")

    def assemble(g: Builder) -> Wire:
        shape = g.Shape(g.fed(x))
        parts = [g.Gather(shape, int64([x.shape.index(n)])) if n in x.shape else int64([n]) for n in sizes]
        return shape if tuple(sizes) == x.shape else g.Concat(*parts, axis=0)

    growing.interpose(built(growing, dtype_of(x), assemble), node.input[0], position, slot)


def compute_the_inputs(growing: GrowingGraph) -> None:
    """Many rewrites start from a node and skip what reads a graph input, so each float input comes from a Neg."""
    tensors = growing.tensors()
    names = [name for name in growing.sources if name in tensors and name not in {*growing.constants, *growing.types}]
    if not (names := [name for name in names if dtype_of(tensors[name]).is_float]):
        raise RejectedError("there is no such input")
    for name in names:
        piece = built(growing, dtype_of(tensors[name]), partial(_negation_to, tensors[name]))
        [negated] = growing.graft(piece, {}, 0)
        growing.nodes = [reading(node, {name: negated}) for node in growing.nodes]
        del growing.sources[name]


def _negation_to(x: Tensor, g: Builder) -> Wire:
    return -g.fed(np.asarray(-x))


def expose_a_value(growing: GrowingGraph) -> None:
    """A value that is an output as well may not be fused away."""
    growing.exposed.append(growing.choices.among(list(growing.results)))


def add_a_reader(growing: GrowingGraph) -> None:
    names = [name for name, x in growing.tensors().items() if x.size and (x.ndim or name in growing.results)]
    growing.add_node(growing.choices.among(names))


def add_a_twin(growing: GrowingGraph) -> None:
    """A second node on the same inputs, which may be merged with the first only if it is really the same."""
    twin = _alone(growing, growing.choices.among(growing.nodes))
    _graft_beside(growing, perturbed(twin, growing.choices) if growing.choices.chance(0.7) else twin, twin)


def add_a_twin_chain(growing: GrowingGraph) -> None:
    """Twins of a node and its reader, of which only the first differs. Merging each pair must spare what they share."""
    position, slot = _choose_operand(growing, growing.results.__contains__)
    reader = growing.nodes[position]
    first = _alone(growing, next(node for node in growing.nodes if reader.input[slot] in node.output))
    changed, second = _with_another_setting(first, growing.choices), _alone(growing, reader)
    values = {name: x for name, x in {**second.values, **changed.values}.items() if name not in first.outputs}
    nodes, constants = [*changed.nodes, reader], changed.constants | second.constants
    chain = replace(second, nodes=nodes, values=values, constants=constants)
    if problem := chain.invalidity():
        raise RejectedError(problem)
    _graft_beside(growing, chain, first.fed(second.values))


def _alone(growing: GrowingGraph, node: NodeProto) -> FedGraph:
    values = {name: growing.value(name) for name in reads(node)}
    return replace(growing.graph(), nodes=[node], values=values, outputs=list(filter(None, node.output)))


def _graft_beside(growing: GrowingGraph, twin: FedGraph, original: FedGraph) -> None:
    """The twin reads the graph's own values wherever it has the original's."""
    growing.graft(twin, {name: name for name, x in twin.values.items() if x is original.values.get(name)})


def _with_another_setting(graph: FedGraph, choices: Choices) -> FedGraph:
    """For a graph of one node: a constant list of whole numbers is one off, or else something else has changed."""
    if not (settings := [(name, x) for name, x in graph.stored.items() if x.dtype == np.int64 and x.size]):
        return perturbed(graph, choices)
    name, x = choices.among(settings)
    x, new = x.copy(), f"{name}_changed"
    x.flat[choices.below(x.size)] ^= 1
    changed = replace(with_constants(graph, {new: x}), nodes=[reading(graph.nodes[0], {name: new})])
    return changed.giving(graph.outputs)


def swap_constant_and_input(growing: GrowingGraph) -> None:
    names = [name for name, x in growing.sources.items() if isinstance(x, np.ndarray) and dtype_of(x).is_float]
    growing.constants ^= {growing.choices.among(names)}


def _choose_operand(growing: GrowingGraph, fits: Callable[[str], bool]) -> tuple[int, int]:
    """The place of a node, and of one of its inputs."""
    tensors = growing.tensors()
    places = [
        (position, slot)
        for position, node in enumerate(growing.nodes)
        for slot, name in enumerate(node.input)
        if name in tensors and fits(name)
    ]
    return growing.choices.among(places)


#: The changes that are made while a graph can still grow, with how often.
CHANGES: dict[Callable[[GrowingGraph], None], int] = {
    insert_no_op: 8,
    compute_the_inputs: 4,
    expose_a_value: 4,
    add_a_reader: 4,
    GrowingGraph.add_node: 3,
    add_a_twin: 2,
    add_a_twin_chain: 2,
    swap_constant_and_input: 3,
    compute_a_shape: 1,
}


def finished(growing: GrowingGraph) -> FedGraph:
    """The graph in one of the forms that a model may give it."""
    graph, choices, steering = growing.graph(), growing.choices, growing.steering
    values = growing.sources | growing.results
    for edit, chance in _FORMS.items():
        if choices.chance(chance):
            graph = edit(graph, values) or graph
    if choices.chance(0.15):
        graph = opposite_axis_signs(graph, values, lambda: choices.chance(0.6)) or graph
    if choices.chance(0.06 * steering.promise("If") ** 2) and steering.may_use("If") and len(graph.nodes) < MAX_NODES:
        graph = _inside_a_branch(graph, growing) or graph
    if choices.chance(0.08) and len(graph.nodes) <= MAX_NODES // 2:
        graph = choices.among((twins, stacked))(graph, values) or graph
    if choices.chance(0.15) and growing.opset >= 9:
        graph = constant_nodes(graph, values, max(0, MAX_NODES - len(graph.nodes))) or graph
    if choices.chance(0.15):
        graph = with_open_sizes(graph, every_axis=choices.chance(0.3))
    for edit, chance in _NOTATIONS.items():
        if choices.chance(chance):
            graph = edit(graph, values) or graph
    return graph


def _inside_a_branch(graph: FedGraph, growing: GrowingGraph) -> FedGraph | None:
    choices, start = growing.choices, growing.choices.below(len(graph.nodes))
    run = range(start, start + 1 + choices.below(min(4, len(graph.nodes) - start)))
    tensors = {name: x for name, x in growing.tensors().items() if dtype_of(x).name in _BRANCH_DTYPES}
    branched = inside_a_branch(graph, tensors, run, condition=choices.chance(0.5))
    is_folded = branched and choices.chance(0.65)
    return replace(branched, constants=graph.constants | {"condition"}) if branched and is_folded else branched
