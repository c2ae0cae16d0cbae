"""Changing what a graph says of its values: which sizes are open, and which float type they have."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace

import numpy as np
from onnx import AttributeProto, NodeProto, TypeProto, numpy_helper

from workbench.dtypes import DType
from workbench.graph.declarations import declare
from workbench.graph.graph import FedGraph
from workbench.kit.values import Value
from workbench.oracle.facts import node_facts
from workbench.oracle.protos import known_sizes, nested_nodes, subgraphs, to_tensor
from workbench.project.project import Project


def open_inputs(graph: FedGraph) -> list[str]:
    """The tensors among its inputs that are declared with an open size or rank."""
    types = {name: graph.types[name] for name in graph.values.keys() - graph.constants if name in graph.types}
    return sorted(
        name
        for name, type_ in types.items()
        if type_.HasField("tensor_type") and (None in known_sizes(type_) or not type_.tensor_type.HasField("shape"))
    )


def with_fixed_sizes(graph: FedGraph) -> FedGraph:
    """Every tensor is declared with the shape that its value has."""
    return replace(graph, types={name: t for name, t in graph.types.items() if not t.HasField("tensor_type")})


def with_open_sizes(graph: FedGraph, every_axis: bool) -> FedGraph:
    """The first axis of each input, or every axis, gets a name. Axes of one length share it."""
    types = dict(graph.types)
    for name, x in graph.values.items():
        if isinstance(x, np.ndarray) and x.ndim and x.size and name not in graph.constants and name not in types:
            dims = [f"n{size}" if every_axis or not axis else size for axis, size in enumerate(x.shape)]
            declare(types.setdefault(name, TypeProto()), x, dims)
    return replace(graph, types=types)


def with_sizes_that_vary(graph: FedGraph, values: Mapping[str, Value], others: Mapping[str, Value]) -> FedGraph:
    """Declare the open sizes of the values between the nodes, as two runs at different sizes show them.

    Sizes that are equal in both runs share a name, which is that of an input's axis if one has those sizes.
    """
    names: dict[tuple[int, int], str] = {}
    types = dict(graph.types)
    for name in (*open_inputs(graph), *values):
        x, other = values.get(name), others.get(name)
        if isinstance(x, np.ndarray) and isinstance(other, np.ndarray) and x.ndim == other.ndim:
            pairs = list(zip(x.shape, other.shape, strict=True))
            if name in graph.values and name in types:
                stated = zip(pairs, types[name].tensor_type.shape.dim, strict=False)
                names |= {pair: dim.dim_param for pair, dim in stated if dim.dim_param and pair not in names}
            elif x.shape != other.shape:
                dims = [n if n == m else names.setdefault((n, m), f"size{len(names)}") for n, m in pairs]
                declare(type_ := TypeProto(), x, dims)
                types[name] = type_
    return replace(graph, types=types)


def in_other_dtype(graph: FedGraph, old: DType, new: DType) -> FedGraph:
    """The same computation with every value of one dtype in another, the inputs and outputs included."""
    values = {
        n: x.astype(new.numpy) for n, x in graph.values.items() if isinstance(x, np.ndarray) and x.dtype == old.numpy
    }
    functions = deepcopy(list(graph.functions))
    for function in functions:
        nodes = [node_in_other_dtype(graph.project, node, old, new) for node in function.node]
        del function.node[:]
        function.node.extend(nodes)
    nodes = [node_in_other_dtype(graph.project, node, old, new) for node in graph.nodes]
    return replace(graph.fed(values), nodes=nodes, functions=functions)


def node_in_other_dtype(project: Project, original: NodeProto, old: DType, new: DType) -> NodeProto:
    """A copy of a node whose attributes and subgraphs name the new dtype wherever they named the old."""
    for node in nested_nodes([copy := deepcopy(original)]):
        tensors = [each.t for each in node.attribute if each.type == AttributeProto.TENSOR]
        for each in node.attribute:
            if each.name in node_facts(project, node).dtypes and each.i == old.code:
                each.i = new.code
        for body in subgraphs(node):
            tensors += body.initializer
            for value in (*body.input, *body.output, *body.value_info):
                if value.type.tensor_type.elem_type == old.code:
                    value.type.tensor_type.elem_type = new.code
        for tensor in (tensor for tensor in tensors if tensor.data_type == old.code):
            tensor.CopyFrom(numpy_helper.from_array(to_tensor(tensor).astype(new.numpy), tensor.name))
    return copy
