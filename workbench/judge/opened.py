"""A graph as the judge reads it: with the nodes of its functions in sight, and a name of its own for each output.

The judge follows the values of the graph's own nodes. Left inside a call, one random node would put all the call's
outputs in doubt.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from onnx import NodeProto, helper

from workbench.graph.graph import Graph
from workbench.oracle.interpreter import bound_body, label
from workbench.oracle.protos import (
    FunctionKey,
    call_key,
    functions_by_key,
    opsets_of,
    reads,
    renamed,
    to_dense,
    to_tensor,
)


def opened(graph: Graph) -> Graph:
    """A function that needs other opsets than the graph's stays a call."""
    if not graph.functions and len(set(graph.outputs)) == len(graph.outputs):
        return graph
    functions, opsets = functions_by_key(graph.functions), dict(graph.opsets)

    def written_out(nodes: Sequence[NodeProto], callers: tuple[FunctionKey, ...]) -> Iterator[NodeProto]:
        for node in nodes:
            function = None if (key := call_key(node)) in callers else functions.get(key)
            if not function or any(opsets.get(domain, n) != n for domain, n in opsets_of(function).items()):
                yield node
                continue
            opsets.update(opsets_of(function))
            given = dict.fromkeys(function.input, "") | dict(zip(function.input, node.input, strict=False))
            body = _in_place_of(node, bound_body(function, node), function.output, given)
            yield from written_out(body, (*callers, key))

    nodes, outputs, seen = list(written_out(graph.nodes, ())), [], Counter[str]()
    for name in graph.outputs:
        seen[name] += 1
        outputs.append(name if seen[name] == 1 else f"{name} (copy {seen[name]})")
        nodes += [helper.make_node("Identity", [name], outputs[-1:])] * (seen[name] > 1)
    return replace(graph, nodes=nodes, opsets=opsets, outputs=outputs)


def with_branches(graph: Graph, conditions: Mapping[str, bool]) -> Graph:
    """The branch that is taken in place of some Ifs, each of which goes by its first output."""
    nodes, values = list[NodeProto](), dict(graph.values)
    for node in graph.nodes:
        if (condition := conditions.get(first_output(node))) is None:
            nodes.append(node)
            continue
        [branch] = [a.g for a in node.attribute if a.name == ("then_branch" if condition else "else_branch")]
        values |= {_private(node, x.name): to_tensor(x) for x in branch.initializer}
        values |= {_private(node, x.values.name): to_dense(x) for x in branch.sparse_initializer}
        captured = {name: name for name in reads(helper.make_node("If", [], [], branch=branch))}
        nodes += _in_place_of(node, branch.node, [y.name for y in branch.output], captured)
    return opened(replace(graph, nodes=nodes, values=values))


def first_output(node: NodeProto) -> str:
    return next(filter(None, node.output), "")


def _private(owner: NodeProto, name: str) -> str:
    return f"{first_output(owner)} > {name}"


def _in_place_of(
    owner: NodeProto, body: Sequence[NodeProto], results: Sequence[str], given: Mapping[str, str]
) -> list[NodeProto]:
    """`given` has the graph's names for what the body reads from outside. The nodes take their owner's label."""

    def new_name(name: str) -> str:
        return name and given.get(name, _private(owner, name))

    nodes = [renamed(node, new_name) for node in body]
    handed_on = zip(results, owner.output, strict=False)
    nodes += [helper.make_node("Identity", [new_name(result)], [output]) for result, output in handed_on if output]
    for node in nodes:
        node.name = label(owner)
    return nodes
