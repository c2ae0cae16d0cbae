"""What a pack's templates are told about an op's test graphs, and the choice of a few that differ."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from onnx import AttributeProto

from workbench.authoring.author import AuthoredGraph
from workbench.authoring.scripts import SCRIPT_FILE
from workbench.authoring.source import shortest
from workbench.dtypes import dtype_of
from workbench.graph.load import graph_of
from workbench.judge.provenance import Provenance
from workbench.kit.values import Tensor
from workbench.oracle.protos import attribute_value
from workbench.project.project import Project

LITERAL_KINDS = ("int", "ints", "float", "floats", "string", "strings")
READABLE_SIZE = 300  # elements, in all of a graph's tensors


@dataclass(frozen=True)
class TensorView:
    name: str
    dtype: str
    shape: list[int]
    values: list[Any]
    has_one_answer: bool


@dataclass(frozen=True)
class GraphView:
    name: str
    sample: str
    files: Mapping[str, bytes]
    script: str
    inputs: list[TensorView]
    outputs: list[TensorView]
    attributes: Mapping[str, Any]
    dtypes: list[str]
    size: int
    has_empty: bool
    has_subgraph: bool
    is_finite: bool
    is_plain: bool
    has_one_answer: bool


def graph_view(project: Project, graph: AuthoredGraph) -> GraphView:
    case, node = graph.case, graph.case.model.graph.node[0]
    declared = case.model.graph
    outputs = dict(zip((value.name for value in declared.output), case.expected, strict=True))
    with np.errstate(all="ignore"):
        open_outputs = Provenance(graph_of(project, case), {}).leeways
    inputs, expected = (
        [_tensor(name, x, name not in open_outputs) for name, x in named.items() if isinstance(x, np.ndarray)]
        for named in (case.inputs, outputs)
    )
    tensors = inputs + expected
    kinds = {each.name: AttributeProto.AttributeType.Name(each.type).lower() for each in node.attribute}
    attributes = {
        each.name: shortened(attribute_value(each)) for each in node.attribute if kinds[each.name] in LITERAL_KINDS
    }
    holds_only_tensors = all(value.type.HasField("tensor_type") for value in (*declared.input, *declared.output))
    return GraphView(
        name=graph.name,
        sample=case.id.split("/")[1],
        files=graph.files,
        script=graph.files[SCRIPT_FILE].decode(),
        inputs=inputs,
        outputs=expected,
        attributes=attributes,
        dtypes=sorted({tensor.dtype for tensor in tensors}),
        size=sum(len(tensor.values) for tensor in tensors),
        has_empty=not all(tensor.values for tensor in tensors),
        has_subgraph="graph" in kinds.values(),
        is_finite=_is_finite([*attributes.values(), *(tensor.values for tensor in tensors)]),
        is_plain=not case.dispute and holds_only_tensors and all([*node.input, *node.output]),
        has_one_answer=not open_outputs,
    )


def shortened(value: Any) -> Any:
    """An attribute's value, with each float as short as float32 allows."""
    if isinstance(value, list | tuple):
        return [shortened(each) for each in value]
    return shortest(value) if isinstance(value, float) else value


def varied(graphs: Iterable[GraphView], number: int) -> list[GraphView]:
    """The recipe's first graph, and then each time the one that adds most to those chosen.

    Graphs with edge cases, and those too large to read, are taken only when there are no others.
    """
    graphs = list(graphs)
    ordinary = [graph for graph in graphs if graph.is_plain and graph.is_finite and not graph.has_empty] or graphs
    left = [graph for graph in ordinary if graph.size <= READABLE_SIZE] or sorted(ordinary, key=lambda g: g.size)[:1]
    chosen: list[GraphView] = []
    while left and len(chosen) < number:
        chosen.append(max(left, key=lambda graph: _novelty(graph, chosen)) if chosen else left[0])
        left = [graph for graph in left if graph is not chosen[-1]]
    return chosen


def _novelty(graph: GraphView, chosen: list[GraphView]) -> list[int]:
    """How many traits of each kind a graph has that none of the chosen has."""
    return [len(own.difference(*others)) for own, *others in zip(*map(_traits, [graph, *chosen]), strict=True)]


def _traits(graph: GraphView) -> tuple[set[Hashable], ...]:
    """The weightiest first: which attributes, inputs and outputs it has; its modes; its other values and shapes."""
    tensors = [*graph.inputs, *graph.outputs]
    return (
        {*graph.attributes, (len(graph.inputs), len(graph.outputs))},
        {(name, value) for name, value in graph.attributes.items() if isinstance(value, str)},
        {(name, repr(value)) for name, value in graph.attributes.items()}
        | {(place, tensor.dtype, len(tensor.shape)) for place, tensor in enumerate(tensors)},
    )


def _is_finite(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or math.isfinite(value)


def _tensor(name: str, x: Tensor, has_one_answer: bool) -> TensorView:
    return TensorView(name, dtype_of(x).name, list(x.shape), _values(x), has_one_answer)


def _values(x: Tensor) -> list[Any]:
    if x.dtype == np.float32:
        return [shortest(value) for value in x.ravel().tolist()]
    return list(x.astype(np.float64).ravel().tolist() if dtype_of(x).is_float else x.ravel().tolist())
