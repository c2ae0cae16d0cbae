"""What a pack's templates are told about an op's test graphs, and the choice of a few that differ."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from onnx import AttributeProto

from workbench.authoring.author import AuthoredGraph
from workbench.authoring.scripts import SCRIPT_FILE
from workbench.authoring.source import numbers, shortest
from workbench.dtypes import dtype_of
from workbench.graph.load import graph_of
from workbench.judge.provenance import Provenance
from workbench.kit.values import Tensor
from workbench.oracle.protos import attribute_value, opsets_of, to_tensor
from workbench.project.project import Project
from workbench.results.verdicts import CaseId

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
class DataSetView:
    inputs: list[TensorView]
    outputs: list[TensorView]


@dataclass(frozen=True)
class GraphView:
    """The book's page on packs describes each field."""

    name: str
    sample: str
    case_id: str
    files: Mapping[str, bytes]
    script: str
    opset: int
    node_inputs: list[str]
    node_outputs: list[str]
    attributes: Mapping[str, Any]
    tensor_attributes: list[TensorView]
    initializers: list[TensorView]
    data_sets: list[DataSetView]
    dtypes: list[str]
    size: int
    has_empty: bool
    has_subgraph: bool
    has_only_tensors: bool
    has_one_answer: bool
    is_finite: bool
    is_disputed: bool
    failure: str = ""

    @property
    def inputs(self) -> list[TensorView]:
        return self.data_sets[0].inputs

    @property
    def outputs(self) -> list[TensorView]:
        return self.data_sets[0].outputs

    @property
    def is_plain(self) -> bool:
        return self.has_only_tensors and not self.is_disputed and all([*self.node_inputs, *self.node_outputs])


def graph_view(project: Project, graph: AuthoredGraph) -> GraphView:
    case, declared = graph.case, graph.case.model.graph
    node, output_names = declared.node[0], [value.name for value in declared.output]
    with np.errstate(all="ignore"):
        open_outputs = Provenance(graph_of(project, case), {}).leeways

    def views(named: Iterable[tuple[str, Any]]) -> list[TensorView]:
        return [_tensor(name, x, name not in open_outputs) for name, x in named if isinstance(x, np.ndarray)]

    data_sets = [
        DataSetView(views(each.inputs.items()), views(zip(output_names, each.expected, strict=True)))
        for each in (case, *case.further)
    ]
    kinds = {each.name: AttributeProto.AttributeType.Name(each.type).lower() for each in node.attribute}
    values = {each.name: attribute_value(each) for each in node.attribute}
    attributes = {name: shortest(value) for name, value in values.items() if kinds[name] in LITERAL_KINDS}
    tensor_attributes = views((name, value) for name, value in values.items() if kinds[name] == "tensor")
    initializers = views((each.name, to_tensor(each)) for each in declared.initializer)
    tensors = [*data_sets[0].inputs, *initializers, *tensor_attributes, *data_sets[0].outputs]
    return GraphView(
        name=graph.name,
        sample=CaseId.parse(case.id).sample,
        case_id=case.id,
        files=graph.files,
        script=graph.files[SCRIPT_FILE].decode(),
        opset=opsets_of(case.model)[node.domain],
        node_inputs=[*node.input],
        node_outputs=[*node.output],
        attributes=attributes,
        tensor_attributes=tensor_attributes,
        initializers=initializers,
        data_sets=data_sets,
        dtypes=sorted({tensor.dtype for tensor in tensors}),
        size=sum(len(tensor.values) for tensor in tensors),
        has_empty=not all(tensor.values for tensor in tensors),
        has_subgraph="graph" in kinds.values(),
        has_only_tensors=all(value.type.HasField("tensor_type") for value in (*declared.input, *declared.output))
        and {*kinds.values()} <= {*LITERAL_KINDS, "tensor", "graph"},
        has_one_answer=not open_outputs,
        is_finite=_is_finite([*attributes.values(), *(tensor.values for tensor in tensors)]),
        is_disputed=bool(case.dispute),
    )


def varied(graphs: Iterable[GraphView], number: int) -> list[GraphView]:
    """The recipe's first graph, and then each time the one that adds most to those chosen.

    Graphs with edge cases, and those too large to read, are taken only when there are no others. Failing cases
    are all kept, since each stands for a cause of its own.
    """
    graphs = list(graphs)
    if any(graph.failure for graph in graphs):
        return graphs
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
    """What sets a graph apart, most important first: its attributes and arity, its modes, its values and ranks."""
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
    dtype = dtype_of(x)
    values = numbers((x.astype(np.float64) if dtype.is_float and x.dtype != np.float32 else x).ravel())
    return TensorView(name, dtype.name, list(x.shape), values, has_one_answer)
