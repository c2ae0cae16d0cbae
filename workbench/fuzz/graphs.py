"""A random valid graph: grown from nodes, varied from patterns, or some of each."""

from collections.abc import Iterator

from workbench.fuzz.changes import CHANGES, finished
from workbench.fuzz.grow import GrowingGraph
from workbench.fuzz.steering import Steering
from workbench.fuzz.vary_patterns import add_pattern
from workbench.graph.graph import FedGraph
from workbench.kit.choices import Choices

FAMILY = 3  # graphs that are made from one

#: How many nodes are grown, with how often. Most faults take two or three, but more nodes hold more pairs.
_LENGTHS = {range(2, 5): 30, range(5, 11): 50, range(11, 19): 16, range(19, 31): 4}
#: What a graph is made of, in order, with how often.
_LAYOUTS = {
    ("nodes",): 36,
    ("pattern",): 34,
    ("pattern", "pattern"): 12,
    ("few nodes", "pattern"): 8,
    ("pattern", "few nodes"): 7,
    ("pattern", "few nodes", "pattern"): 3,
}


def random_graphs(steering: Steering, choices: Choices) -> Iterator[FedGraph]:
    """A graph, and then the same with more and more edits, which cost far less than growing another."""
    opset, dtype = steering.choose_opset(choices), steering.choose_graph_dtype(choices)
    growing = GrowingGraph(steering.project, steering, choices, opset, dtype)
    layouts = {
        layout: weight
        for layout, weight in _LAYOUTS.items()
        if all(steering.plan.patterns if part == "pattern" else steering.plan.ops for part in layout)
        and ("pattern" in layout or not steering.plan.needs_pattern)
    }
    layout = choices.by_weight(layouts)
    for part in layout:
        if part == "pattern":
            growing.attempt(add_pattern, attempts=12)
        else:
            lengths = range(1, 4) if part == "few nodes" else choices.by_weight(_LENGTHS)
            all(growing.attempt(GrowingGraph.add_node) for _ in range(choices.among(lengths)))
        if not growing.nodes:
            return
    edits = choices.weighted([70, 25, 5])
    for _ in range(FAMILY):
        for _ in range(edits):
            growing.attempt(lambda growing: choices.by_weight(CHANGES)(growing), attempts=4)
        if len(growing.nodes) > 1:
            yield finished(growing)
        edits = 1 + choices.below(2)
