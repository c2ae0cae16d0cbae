"""Graphs that are one step simpler than a given one, for the shrinker to try. Many of them are not even valid."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np
from onnx import AttributeProto, NodeProto, numpy_helper

from workbench.dtypes import dtype_of
from workbench.graph.graph import Graph
from workbench.kit.values import Tensor
from workbench.oracle.facts import is_setting
from workbench.oracle.protos import reads
from workbench.project.schema import Schema, canonical_domain

Candidate = Callable[[], Graph]

#: The ops whose second input lists the sizes of their output.
_SIZED_BY_A_LIST = ("Expand", "Reshape")


def simpler_forms(graph: Graph) -> Iterator[Candidate]:
    """With fixed shapes, in float32, or without a branch, an output, an optional input or an attribute."""
    if fixed := [name for name, type_ in graph.types.items() if name in graph.values and type_.HasField("tensor_type")]:
        yield partial(replace, graph, types={name: t for name, t in graph.types.items() if name not in fixed})
    if odd := {name: x for name, x in data_of(graph).items() if dtype_of(x).is_float and x.dtype != np.float32}:
        yield partial(graph.fed, {name: x.astype(np.float32) for name, x in odd.items()})
    for name in graph.outputs if len(graph.outputs) > 1 else ():
        yield partial(graph.giving, [each for each in graph.outputs if each != name])
    for position, node in enumerate(graph.nodes):
        if node.op_type == "If":
            yield from (partial(_inlined, graph, position, branch) for branch in node.attribute)
            yield from (partial(_hoisted, graph, position, index) for index in range(len(node.attribute)))
        schema = _schema(graph, node)
        for index, name in enumerate(node.input):
            parameter = schema and schema.input_at(index)
            if name and parameter and parameter.arity != "single" and len(node.input) > 1:
                yield partial(_without_input, graph, position, index, parameter.arity == "variadic")
        for index, attribute in enumerate(node.attribute):
            declared = schema and schema.attributes.get(attribute.name)
            if declared and not declared.required:
                yield partial(_without_attribute, graph, position, index)


def plainer_readers(graph: Graph, node: NodeProto) -> Iterator[Candidate]:
    """With an Identity for a node at the graph's end, which reads only what that node shares with another."""
    read = {name for other in graph.nodes if other.output != node.output for name in reads(other)}
    if node in graph.nodes and node.op_type != "Identity" and read.isdisjoint(node.output):
        yield from (partial(_as_identity, graph, node, name) for name in dict.fromkeys(reads(node)) if name in read)


def simpler_values(graph: Graph, name: str) -> Iterator[Candidate]:
    """A count from one, or whole numbers or quarters with the signs that the values had."""
    x = data_of(graph)[name]
    if not dtype_of(x).is_float or not x.size:
        return
    wide = x.astype(np.float64)
    rounded = [np.sign(wide) * np.ceil(np.abs(wide) * steps) / steps for steps in (1, 4)]
    may_be_fractions = wide.min() >= 0 and wide.max() <= 1  # such as probabilities, which a kernel need not check
    for values in rounded if may_be_fractions else [np.arange(1, x.size + 1).reshape(x.shape), *rounded]:
        if (simple := np.asarray(values).astype(x.dtype)).tobytes() == x.tobytes():
            return
        yield partial(graph.fed, {name: simple})


def data_of(graph: Graph) -> dict[str, Tensor]:
    """The tensors that come from outside and steer no node."""
    settings = {
        name
        for node in graph.nodes
        for index, name in enumerate(node.input)
        if (schema := _schema(graph, node))
        and is_setting(graph.project, schema, index)
        and "ndices" not in _input_name(schema, index)
    }
    return {name: x for name, x in graph.values.items() if isinstance(x, np.ndarray) and name not in settings}


def shortened(graph: Graph, axes: Mapping[str, tuple[int, ...]], length: int) -> Graph:
    """These axes of these values, all of one length, are cut to another. Lists of sizes follow."""
    tensors = data_of(graph)
    [old] = {tensors[name].shape[axis] for name in axes for axis in axes[name]}
    cut = {
        name: tensors[name][tuple(slice(length if i in axes[name] else None) for i in range(tensors[name].ndim))].copy()
        for name in axes
    }
    for name in (node.input[1] for node in graph.nodes if node.op_type in _SIZED_BY_A_LIST and len(node.input) > 1):
        if isinstance(sizes := graph.values.get(name), np.ndarray):
            cut[name] = np.where(sizes == old, length, sizes)
    return graph.fed(cut)


def _schema(graph: Graph, node: NodeProto) -> Schema | None:
    op = graph.project.catalogue.of_node(node.domain, node.op_type)
    return op.schema_at(graph.opsets.get(canonical_domain(node.domain), 0)) if op else None


def _input_name(schema: Schema, index: int) -> str:
    return getattr(schema.input_at(index), "name", "")


def with_copy(graph: Graph, position: int) -> tuple[Graph, NodeProto]:
    """A graph in which one node is a copy, and that copy, which may then be changed."""
    node = NodeProto.FromString(graph.nodes[position].SerializeToString())
    return replace(graph, nodes=[*graph.nodes[:position], node, *graph.nodes[position + 1 :]]), node


def _without_input(graph: Graph, position: int, index: int, is_variadic: bool) -> Graph:
    graph, node = with_copy(graph, position)
    node.input[:] = [*node.input[:index], *([] if is_variadic else [""]), *node.input[index + 1 :]]
    while node.input and not node.input[-1]:
        del node.input[-1]
    return graph.giving(graph.outputs)


def _without_attribute(graph: Graph, position: int, index: int) -> Graph:
    graph, node = with_copy(graph, position)
    del node.attribute[index]
    return graph


def _as_identity(graph: Graph, node: NodeProto, source: str) -> Graph:
    """What no node reads any more becomes an output, so that all the other nodes stay."""
    result = next(filter(None, node.output))
    nodes = [NodeProto(op_type="Identity", input=[source], output=[result]) if n == node else n for n in graph.nodes]
    read = {name for each in nodes for name in reads(each)}
    wanted = {*graph.outputs, result, *(name for name in reads(node) if name not in read)}
    types = {name: type_ for name, type_ in graph.types.items() if name != result}
    return replace(graph, nodes=nodes, types=types).giving(name for n in nodes for name in n.output if name in wanted)


def _inlined(graph: Graph, position: int, branch: AttributeProto) -> Graph:
    """One branch of an If takes its place."""
    outer = dict(zip((value.name for value in branch.g.output), graph.nodes[position].output, strict=True))
    nodes = [NodeProto.FromString(node.SerializeToString()) for node in branch.g.node]
    for node in nodes:
        node.input[:], node.output[:] = (
            [outer.get(name, name) for name in names] for names in (node.input, node.output)
        )
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in branch.g.initializer}
    nodes = [*graph.nodes[:position], *nodes, *graph.nodes[position + 1 :]]
    graph = replace(graph.fed(stored), nodes=nodes, constants=graph.constants.union(stored))
    return graph.giving(graph.outputs)


def _hoisted(graph: Graph, position: int, index: int) -> Graph:
    """The first node of a branch moves in front of its If, where it may turn out not to be needed."""
    graph, node = with_copy(graph, position)
    branch = node.attribute[index].g
    first = NodeProto.FromString(branch.node[0].SerializeToString())
    if first.op_type in ("Identity", "Constant"):
        raise ValueError("the branch is as plain as it gets")
    del branch.node[0]
    for output in (output for output in branch.output if output.name in first.output):
        branch.node.add(op_type="Identity", input=[output.name], output=[f"{output.name}_passed"])
        output.name = f"{output.name}_passed"
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in branch.initializer if tensor.name in first.input}
    for tensor in [tensor for tensor in branch.initializer if tensor.name in stored]:
        branch.initializer.remove(tensor)
    nodes = [*graph.nodes[:position], first, *graph.nodes[position:]]
    return replace(graph.fed(stored), nodes=nodes, constants=graph.constants.union(stored))
