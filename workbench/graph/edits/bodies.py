"""Moving nodes out of functions and branches, and into a branch."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from onnx import FunctionProto, GraphProto, NodeProto, TypeProto, defs, helper, numpy_helper

from workbench.graph.declarations import constant_node, declare
from workbench.graph.edits.wiring import spliced, with_constants, with_copy, with_names
from workbench.graph.graph import FedGraph
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import bound_body, label
from workbench.oracle.protos import (
    FunctionKey,
    call_key,
    first_output,
    functions_by_key,
    opsets_of,
    reads,
    renamed,
    to_dense,
    to_tensor,
)
from workbench.project.schema import Schema


def with_calls_inlined(graph: FedGraph, keeps_labels: bool = False) -> FedGraph:
    """A function that needs other opsets than the graph's stays a call, and so does a call inside a subgraph.

    With `keeps_labels`, the nodes of a function are all named after their call. No runtime would load that.
    """
    functions, opsets = functions_by_key(graph.functions), dict(graph.opsets)

    def written_out(nodes: Sequence[NodeProto], callers: tuple[FunctionKey, ...]) -> Iterator[NodeProto]:
        for node in nodes:
            function = None if (key := call_key(node)) in callers else functions.get(key)
            if not function or any(opsets.get(domain, n) != n for domain, n in opsets_of(function).items()):
                yield node
                continue
            opsets.update(opsets_of(function))
            given = dict.fromkeys(function.input, "") | dict(zip(function.input, node.input, strict=False))
            body = in_place_of(node, bound_body(function, node), function.output, given, keeps_labels)
            yield from written_out(body, (*callers, key))

    return replace(graph, nodes=list(written_out(graph.nodes, ())), opsets=opsets) if functions else graph


def function_body(
    node: NodeProto, schema: Schema, opset: int, inputs: Sequence[Value], hides_sizes: bool = False
) -> FunctionProto:
    """The standard's body for a node. It has no nodes if the standard gives none for these attributes and types."""
    standard: Any = defs.get_schema(schema.name, schema.version, schema.domain)
    versions = standard.function_opset_versions or standard.context_dependent_function_opset_versions
    version = max((each for each in versions if each <= opset), default=min(versions))
    if standard.has_function:
        body = standard.get_function_with_opset_version(version)
    else:
        types = [TypeProto() for _ in inputs]
        for type_, x in zip(types, inputs, strict=True):
            if x is not None:
                declare(type_, x, [None] * x.ndim if isinstance(x, np.ndarray) and hides_sizes else None)
        encoded = node.SerializeToString(), [type_.SerializeToString() for type_ in types]
        body = standard.get_context_dependent_function_with_opset_version(version, *encoded)
    function = FunctionProto.FromString(body)
    function.attribute_proto.extend(each.default for each in schema.attributes.values() if each.default)
    return function


def with_branch_inlined(graph: FedGraph, position: int, condition: bool, keeps_labels: bool = False) -> FedGraph:
    """The branch of an If for this condition takes its place."""
    node = graph.nodes[position]
    [branch] = [a.g for a in node.attribute if a.name == ("then_branch" if condition else "else_branch")]
    captured = {name: name for name in reads(helper.make_node("If", [], [], branch=branch))}
    stored = {_private(node, x.name): to_tensor(x) for x in branch.initializer}
    stored |= {_private(node, x.values.name): to_dense(x) for x in branch.sparse_initializer}
    nodes = in_place_of(node, branch.node, [y.name for y in branch.output], captured, keeps_labels)
    return with_constants(spliced(graph, position, nodes), stored)


def in_place_of(
    owner: NodeProto,
    body: Sequence[NodeProto],
    results: Sequence[str],
    given: Mapping[str, str],
    keeps_labels: bool = False,
) -> list[NodeProto]:
    """The nodes of a body, renamed to give the outputs of its owner. `given` renames what it reads from outside."""
    made = {name for node in body for name in node.output}
    wanted = [(result, output) for result, output in zip(results, owner.output, strict=False) if output]
    names = {**given, **{result: output for result, output in wanted if result in made}}

    def new_name(name: str) -> str:
        return name and names.get(name, _private(owner, name))

    nodes = [renamed(node, new_name) for node in body]
    nodes += [helper.make_node("Identity", [new_name(y)], [output]) for y, output in wanted if new_name(y) != output]
    for node in nodes:
        node.name = label(owner) if keeps_labels else ""
    return nodes


def _private(owner: NodeProto, name: str) -> str:
    return f"{first_output(owner)}/{name}"


def with_first_node_hoisted(graph: FedGraph, position: int, index: int) -> FedGraph:
    """The first node of one of an If's branches moves in front of the If. Raises ValueError if it computes nothing."""
    graph, node = with_copy(graph, position)
    branch = node.attribute[index].g
    if (first := with_names(branch.node.pop(0), {})).op_type in ("Identity", "Constant"):
        raise ValueError("the branch is as plain as it gets")
    for output in (output for output in branch.output if output.name in first.output):
        branch.node.add(op_type="Identity", input=[output.name], output=[f"{output.name}_passed"])
        output.name = f"{output.name}_passed"
    stored = {tensor.name: to_tensor(tensor) for tensor in branch.initializer if tensor.name in first.input}
    for tensor in [tensor for tensor in branch.initializer if tensor.name in stored]:
        branch.initializer.remove(tensor)
    return with_constants(spliced(graph, position, [first, node]), stored)


def inside_a_branch(graph: FedGraph, tensors: Mapping[str, Tensor], run: range, condition: bool) -> FedGraph | None:
    """A run of nodes moves into the branch of a new If that is taken, with the constants that only they read.

    The If reads the new input "condition". It is None if the nodes give anything but tensors.
    """
    inner, outer = graph.nodes[run.start : run.stop], [*graph.nodes[: run.start], *graph.nodes[run.stop :]]
    needed = {*graph.outputs, *(name for node in outer for name in reads(node))}
    given = [name for node in inner for name in node.output if name in needed]
    own = [name for name in graph.stored if name in tensors and name not in needed]
    if not outer or not given or not set(given) <= tensors.keys():
        return None

    def branch(side: str, is_taken: bool) -> GraphProto:
        names = {name: f"{side}_{name}" for name in (*own, *(name for node in inner for name in node.output if name))}
        body = GraphProto(name=side)
        if is_taken:
            body.node.extend(with_names(node, names) for node in inner)
            body.initializer.extend(numpy_helper.from_array(tensors[name], names[name]) for name in own)
        else:
            body.node.extend(constant_node(names[name], np.zeros_like(tensors[name])) for name in given)
        for name in given:  # stated sizes would be false once shrinking or an open size changes them
            declare(body.output.add(name=names[name]).type, tensors[name], [None] * tensors[name].ndim)
        return body

    then, otherwise = branch("then", condition), branch("else", not condition)
    nodes = [
        *outer[: run.start],
        helper.make_node("If", ["condition"], given, then_branch=then, else_branch=otherwise),
        *outer[run.start :],
    ]
    values = {name: x for name, x in graph.values.items() if name not in own}
    return replace(graph, nodes=nodes, values=values | {"condition": np.array(condition)})
