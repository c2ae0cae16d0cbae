"""A graph as the judge reads it: with the nodes of its functions in sight, and a name of its own for each output.

The judge follows the values of the graph's own nodes. Left inside a call, one random node would put all the call's
outputs in doubt.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from onnx import helper

from workbench.graph.edits.bodies import with_branch_inlined, with_calls_inlined
from workbench.graph.graph import FedGraph
from workbench.oracle.interpreter import label
from workbench.oracle.protos import first_output


def opened(graph: FedGraph) -> FedGraph:
    graph = with_calls_inlined(graph, keeps_labels=True)
    if len(set(graph.outputs)) == len(graph.outputs):
        return graph
    nodes, outputs, seen = list(graph.nodes), [], Counter[str]()
    labels = {name: label(node) for node in nodes for name in node.output}
    for name in graph.outputs:
        seen[name] += 1
        outputs.append(name if seen[name] == 1 else f"{name} (copy {seen[name]})")
        nodes += [helper.make_node("Identity", [name], outputs[-1:], labels.get(name))] * (seen[name] > 1)
    return replace(graph, nodes=nodes, outputs=outputs)


def with_branches(graph: FedGraph, conditions: Mapping[str, bool]) -> FedGraph:
    """Some Ifs give way to the branch that they take. `conditions` has each under the name of its first output."""
    for position, node in reversed(list(enumerate(graph.nodes))):
        if (condition := conditions.get(first_output(node))) is not None:
            graph = with_branch_inlined(graph, position, condition, keeps_labels=True)
    return opened(graph)
