"""A model with its weights, wherever they are stored, as a FedGraph."""

from collections.abc import Mapping

from onnx import GraphProto, ModelProto

from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.kit.values import Value
from workbench.oracle.external_data import load_external_data
from workbench.oracle.protos import opsets_of, to_dense, to_tensor
from workbench.project.project import Project


def graph_of(project: Project, case: Case) -> FedGraph:
    model = case.model
    if case.files or case.path:
        model = ModelProto.FromString(model.SerializeToString())
        load_external_data(model, case.path.parent if case.path else case.files)
    return graph_from(project, model, case.inputs)


def graph_from(project: Project, model: ModelProto, inputs: Mapping[str, Value]) -> FedGraph:
    """The model must hold its weights itself."""
    graph = model.graph
    stored = {tensor.name: to_tensor(tensor) for tensor in graph.initializer}
    stored |= {sparse.values.name: to_dense(sparse) for sparse in graph.sparse_initializer}
    # Any part of a message keeps all of it in memory, so what is kept is copied out.
    rest = ModelProto(
        graph=GraphProto(node=graph.node, input=graph.input, output=graph.output), functions=model.functions
    )
    return FedGraph(
        project,
        list(rest.graph.node),
        opsets_of(model),
        {**inputs, **{name: x for name, x in stored.items() if name not in inputs}},
        [value.name for value in graph.output],
        frozenset(stored.keys() - inputs.keys()),
        {value.name: value.type for value in (*rest.graph.output, *rest.graph.input) if value.type.WhichOneof("value")},
        list(rest.functions),
        {name: x for name, x in stored.items() if name in inputs},
    )
