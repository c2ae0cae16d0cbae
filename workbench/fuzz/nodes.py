"""A random valid node as a graph of its own, with its version, dtype and form."""

from dataclasses import replace

from workbench.dtypes import DType
from workbench.fuzz.samples import draw_sample
from workbench.fuzz.steering import Steering, schema_in_graphs
from workbench.graph.declarations import opset_for
from workbench.graph.edits.types import with_open_sizes
from workbench.graph.graph import FedGraph
from workbench.kit.choices import Choices, Odds
from workbench.kit.pick import Surroundings
from workbench.oracle.facts import is_setting

#: How large the product of a node's sizes may be, with how often. Most faults need no size, and size costs time.
_ROOMS = {2**6: 30, 2**9: 40, 2**12: 26, 2**15: 3.6, 2**19: 0.4}
_ROOM_ODDS = Odds(_ROOMS.values())
_FORM_ODDS = Odds([36, 34, 12, 12, 6])  # constants: none, all but the first, that with open sizes, some, all


def lone_node(steering: Steering, choices: Choices, name: str) -> FedGraph:
    """Choices that are all zero give the op's plainest node."""
    project, op = steering.project, steering.project.catalogue[name]
    schema = steering.choose_version(choices, op)
    dtype = steering.choose_dtype(choices, op, schema)
    opset = opset_for(op, schema)
    later = [each for each in op.opsets(schema.version) if each > opset and each in project.profile.opsets]
    opset = [opset, *later][choices.weighted([3 * len(later) + 1, *[1] * len(later)])]
    form = choices.weighted(_FORM_ODDS)
    mask = choices.below(256)  # taken whatever the form, so that shrinking the form does not shift the other choices
    room = list(_ROOMS)[_ROOM_ODDS.draw(choices.random)]
    graph = draw_sample(project, op, schema, dtype, choices, Surroundings(room))
    names = list(graph.values)
    constants = [(), names[1:], names[1:], [each for i, each in enumerate(names) if mask >> i % 8 & 1], names][form]
    graph = replace(graph, opsets={schema.domain: opset}, constants=frozenset(constants))
    return with_open_sizes(graph, every_axis=bool(mask & 1)) if form == 2 else graph


def node_among(
    steering: Steering, choices: Choices, name: str, opset: int, dtype: DType, around: Surroundings
) -> FedGraph:
    """A node for a larger graph. As in real models, its settings are nearly always constants and its weights often."""
    op = steering.project.catalogue[name]
    schema = schema_in_graphs(op, opset)
    assert schema
    graph = draw_sample(steering.project, op, schema, steering.dtype_like(dtype, op, schema), choices, around)
    likelihoods = {
        formal: 0.95
        if is_setting(steering.project, schema, index)
        else 0.65
        if index or around.anchor is not None
        else 0.03
        for index, formal in enumerate(graph.nodes[0].input)
    }
    constants = frozenset(formal for formal in graph.values if choices.chance(likelihoods.get(formal, 0.5)))
    return replace(graph, opsets={op.domain: schema.version if op.domain else opset}, constants=constants)
