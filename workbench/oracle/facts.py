"""Looking up what an op's kernel declares about it."""

from collections.abc import Mapping

import numpy as np
from onnx import AttributeProto, NodeProto

from workbench.kit.facts import NO_FACTS, Facts
from workbench.kit.node import KnownShape, Sketch
from workbench.kit.values import Value
from workbench.oracle.binding import defaults
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import attribute_value
from workbench.project.project import Project
from workbench.project.schema import Schema, canonical_domain

_INDEX_TYPES = frozenset(["tensor(int32)", "tensor(int64)"])
_BULKY = (AttributeProto.GRAPH, AttributeProto.GRAPHS, AttributeProto.TENSOR, AttributeProto.SPARSE_TENSOR)


def facts_of(project: Project, op: str, version: int | None = None) -> Facts:
    """The facts of one version of an op, by default its newest. Only the module with its kernel is imported."""
    kernels = reference_kernels(project)
    kernel = next(reversed(kernels.of(op)), None) if version is None else kernels.at(op, version)
    return kernel.facts if kernel else NO_FACTS


def node_facts(project: Project, node: NodeProto, opsets: Mapping[str, int] | None = None) -> Facts:
    """The facts of a node's op, in the version that `opsets` puts in force, or else in its newest."""
    if (op := project.catalogue.of_node(node.domain, node.op_type)) is None:
        return NO_FACTS
    schema = node_schema(project, node, opsets) if opsets else None
    return facts_of(project, op.name, schema.version if schema else None)


def node_schema(project: Project, node: NodeProto, opsets: Mapping[str, int]) -> Schema | None:
    """The version that is in force for a node, or its op's first if the opset is older than that."""
    op = project.catalogue.of_node(node.domain, node.op_type)
    return (op.schema_at(opsets.get(canonical_domain(node.domain), 0)) or op.schemas[0]) if op else None


def is_setting(project: Project, schema: Schema, index: int) -> bool:
    """Whether an input steers its op, as axes, shapes and indices do, and so cannot take just any value."""
    if (parameter := schema.input_at(index)) is None:
        return False
    is_index = index > 0 and schema.allowed(parameter.type) <= _INDEX_TYPES
    return is_index or parameter.name in facts_of(project, schema.op, schema.version).settings


def sketch_of(
    schema: Schema, node: NodeProto, values: Mapping[str, Value], shapes: Mapping[str, KnownShape] | None = None
) -> Sketch:
    """A node as the functions among its facts take it. `values` and `shapes` hold what is known, by value name."""
    inputs = {parameter.name: name for parameter, name in zip(schema.inputs, node.input, strict=False) if name}
    known = {formal: x for formal, name in inputs.items() if isinstance(x := values.get(name), np.ndarray)}
    attributes = {a.name: attribute_value(a) for a in node.attribute if a.type not in _BULKY and not a.ref_attr_name}
    return Sketch(
        {**known, **defaults(schema), **attributes},
        {
            formal: known[formal].shape if formal in known else (shapes or {}).get(name, ())
            for formal, name in inputs.items()
        },
    )
