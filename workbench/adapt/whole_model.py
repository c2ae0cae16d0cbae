"""The changes that are made to all of a model at once, when no rewrite of a single node helps."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import onnx.inliner
from onnx import NodeProto, helper

from workbench.adapt.cures import Cure, Workshop
from workbench.dtypes import DTYPES, DType
from workbench.graph.builder import GraphBuilder
from workbench.graph.edits.bodies import with_branch_inlined
from workbench.graph.edits.types import node_in_other_dtype
from workbench.graph.edits.wiring import Replacement, substituted, with_names
from workbench.graph.graph import FedGraph
from workbench.graph.observed import Observed
from workbench.graph.parts import Parts
from workbench.graph.rewriting import MAX_FOLDED, rewrites_of
from workbench.kit.builder import Wire
from workbench.kit.registry import Rewrite
from workbench.kit.rewriter import Rewriter
from workbench.oracle.binding import defaults
from workbench.oracle.protos import dtypes_in, nested_nodes, opsets_of, subgraphs
from workbench.results.verdicts import Scope

#: The opsets to move a model to, from those that most runtimes know best.
OPSETS = (17, 18, 13, 21, 23)

#: Raises NotImplementedError for a graph that it cannot change.
Edit = Callable[[FedGraph], FedGraph]


def whole_edits(workshop: Workshop, scope: Scope) -> Iterator[tuple[str, Edit]]:
    """Each with its name, from the mildest on. An edit also applies to a part of the model."""
    model = workshop.model
    yield "fold-constants", partial(with_constants_folded, workshop.observed)
    for dtype in dict.fromkeys(dtypes_in([*model.values.values()])):
        if dtype.is_float and dtype.bits == 16:
            yield f"{dtype}-in-float32", partial(in_float32, dtype)
    for opset in OPSETS if scope in (Scope.NODE, Scope.OPSET) else ():
        if opset != model.opsets[""]:
            yield f"move-to-opset-{opset}", partial(in_opset, workshop, opset)


def with_functions_inlined(graph: FedGraph) -> FedGraph:
    model = onnx.inliner.inline_local_functions(graph.skeleton)
    opsets = {**graph.opsets, **opsets_of(model)}
    return replace(graph, nodes=list(model.graph.node), functions=list(model.functions), opsets=opsets)


def folded(observed: Observed, node: NodeProto) -> Replacement | None:
    """A node's outputs as constants, if they are the same in every run."""
    outputs, visits = list(filter(None, node.output)), observed.visits(node)
    if not visits or not observed.constant.issuperset(outputs):
        return None
    values = {name: x for name in outputs if isinstance(x := visits[0][name], np.ndarray)}
    return Replacement(node, (), values) if len(values) == len(outputs) else None


def with_constants_folded(observed: Observed, graph: FedGraph) -> FedGraph:
    """Small results of constants are stored, and an If whose condition is among them gives way to its branch."""
    for position, node in reversed(list(enumerate(graph.nodes))):
        if node.op_type == "If" and node.input[0] in observed.constant and (visits := observed.visits(node)):
            graph = with_branch_inlined(graph, position, bool(visits[0][node.input[0]]))
    found = filter(None, (folded(observed, node) for node in graph.nodes))
    return substituted(graph, (each for each in found if all(x.size <= MAX_FOLDED for x in each.constants.values())))


def in_float32(narrow: DType, graph: FedGraph) -> FedGraph:
    """Inputs, weights and outputs keep their dtype, and are cast where they enter and leave."""
    wide = DTYPES["float32"]
    names = {
        name: f"{name}/{wide}" for name, x in Parts(graph).values.items() if getattr(x, "dtype", None) == narrow.numpy
    }
    entering = [helper.make_node("Cast", [n], [names[n]], to=wide.code) for n in graph.values if n in names]
    leaving = [
        helper.make_node("Cast", [names[n]], [n], to=narrow.code)
        for n in dict.fromkeys(graph.outputs)
        if n in names and n not in graph.values
    ]
    nodes = [with_names(node_in_other_dtype(graph.project, node, narrow, wide), names) for node in graph.nodes]
    return replace(graph, nodes=[*entering, *nodes, *leaving]).giving(graph.outputs)


def in_opset(workshop: Workshop, opset: int, graph: FedGraph) -> FedGraph:
    """A node whose op has another version there is respelled if it keeps its meaning, and otherwise rewritten."""
    moved, replacements = {**graph.opsets, "": opset}, []
    for node in nested_nodes(graph.nodes):
        op = graph.project.catalogue.of_node(node.domain, node.op_type)
        if not op or op.domain or any(subgraphs(node)) or op.schema_at(opset) is op.schema_at(graph.opsets[""]):
            continue
        rewrites = [each for each in rewrites_of(graph.project, op.name) if each.ops and each.against == "the node"]
        rewrites.insert(0, Rewrite((), _respelled, "the node", widens=False))
        found = next(filter(None, (workshop.replacement(node, Cure(each), opset) for each in rewrites)), None)
        if not found:
            raise NotImplementedError(f"opset {opset} cannot express {op.name}")
        replacements.append(found)
    return replace(substituted(graph, replacements), opsets=moved)


def _respelled(g: Rewriter, *inputs: Wire | None, output_count: int, **attributes: Any) -> list[Wire]:
    """The same node in the builder's opset, where an attribute may have become an input or the other way round."""
    assert isinstance(g, GraphBuilder)
    op = g.project.catalogue[g.op]
    old, new = op.schema_at(g.version), op.schema_at(g.opset)
    if not (old and new):
        raise NotImplementedError
    operands, names = list(inputs), [each.name for each in old.inputs]
    for index, (name, wire) in enumerate(zip(names, inputs, strict=False)):
        if wire and name in new.attributes:
            attributes[name], operands[index] = wire.value, None
    stated = {
        name: value
        for name, value in attributes.items()
        if name in new.attributes or not np.array_equal(value, defaults(old).get(name, ()))
    }
    return g.several(output_count, g.op, *operands, **stated)
