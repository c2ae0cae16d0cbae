"""A random valid graph: grown from nodes, varied from patterns, or some of each."""

from workbench.cases.graph import Graph
from workbench.fuzz.disguises import EDITS, finished
from workbench.fuzz.grow import GrowingGraph
from workbench.fuzz.steering import Steering
from workbench.fuzz.vary_patterns import add_pattern
from workbench.kit.choices import Choices, RejectedError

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


def random_graph(steering: Steering, choices: Choices) -> Graph:
    """Raises RejectedError."""
    opset, dtype = steering.choose_opset(choices), steering.choose_graph_dtype(choices)
    growing = GrowingGraph(steering.project, steering, choices, opset, dtype)
    layouts = {
        layout: weight
        for layout, weight in _LAYOUTS.items()
        if all(steering.plan.patterns if part == "pattern" else steering.plan.ops for part in layout)
        and ("pattern" in layout or not steering.plan.needs_pattern)
    }
    layout = list(layouts)[choices.weighted(list(layouts.values()))]
    for part in layout:
        if part == "pattern":
            growing.attempt(add_pattern, attempts=12)
        else:
            lengths = range(1, 4) if part == "few nodes" else list(_LENGTHS)[choices.weighted(list(_LENGTHS.values()))]
            all(growing.attempt(GrowingGraph.add_node) for _ in range(lengths[choices.below(len(lengths))]))
        if not growing.nodes:
            raise RejectedError("nothing fits this opset and dtype")
    for _ in range(choices.weighted([35, 40, 18, 7] if "pattern" in layout else [70, 25, 5])):
        growing.attempt(list(EDITS)[choices.weighted(list(EDITS.values()))], attempts=2)
    if len(growing.nodes) < 2:
        raise RejectedError("one node is no graph")
    return finished(growing)
