"""The recorded cases that speak for a node, described as nodes are."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from onnx import TypeProto

from workbench.cases.edges import edges_of
from workbench.cases.generated import UnwrittenError, deep_drafts, drafts, recipes
from workbench.cases.node_case import Draft
from workbench.dtypes import dtype_of, dtype_rank
from workbench.graph.declarations import declare
from workbench.graph.graph import Graph
from workbench.project.policy import USUAL_OPSET
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.verdicts import RUNTIME, CaseId, Verdict
from workbench.scan.explanations import Example
from workbench.scan.traits import Question, Trait, Traits, traits_of
from workbench.scan.uses import MAX_LISTED, Operand, Source, Use, declared, encoded
from workbench.traits.trait import Edges


def telling_cases(column: Column, name: str) -> list[Recorded]:
    """A waiver excuses a failure, but a model that meets it fails all the same."""
    return [case for case in column.cases(name) if not case.disputed and case.verdict is not Verdict.UNTESTABLE]


def varied_type(project: Project, schema: Schema) -> str:
    """The type parameter that a case's dtype stands for."""
    own = recipes(project, schema.op)
    return (own and own[0].varies) or next(iter(schema.constraints), "") or (schema.inputs or schema.outputs)[0].type


def speaking_for(cases: Sequence[Recorded], version: int, dtype: str) -> list[Recorded]:
    """One case for each sample and form, of this version and dtype where it was tried so.

    Most samples run only with the lead dtype and int64, and deep ones in a single version, so those fill the gaps.
    """
    passing = sorted({case.id.dtype for case in cases if case.passed and case.id.version == version}, key=dtype_rank)
    lead = "int64" if dtype and dtype_of(dtype).is_integer and "int64" in passing else passing[0]
    oldest = min(version, max((case.id.version for case in cases if case.id.version <= USUAL_OPSET), default=0))
    near = [case for case in cases if oldest <= case.id.version <= version and case.id.dtype in (lead, dtype)]
    near.sort(key=lambda case: (case.id.dtype == dtype, case.id.version))
    return list({(case.id.sample, case.id.form): case for case in near}.values())


def examples(project: Project, schema: Schema, cases: Sequence[Recorded]) -> list[Example]:
    """Nothing is run. A case is left out if its recipe no longer has it, or if `schema` could not express it."""
    op, varied, dtypes = project.catalogue[schema.op], varied_type(project, schema), {case.id.dtype for case in cases}
    built: dict[CaseId, Draft] = {}
    with suppress(UnwrittenError):
        for version in (each for each in op.schemas if any(case.id.version == each.version for case in cases)):
            built |= {draft.id(RUNTIME): draft for draft in deep_drafts(project, op, version)}
        for batch in drafts(project, op, schema, lambda _, dtype: dtype.name in dtypes):
            built |= {draft.id(RUNTIME): draft for draft in batch}
            if not (dtypes := dtypes - {batch[0].dtype.name}):
                break
    return [
        Example(case, frozenset(traits_of(_use_of(draft, case.id.form), schema, varied)) | edge_traits(case.edges))
        for case in cases
        if (draft := built.get(case.id._replace(form=RUNTIME)))
        and draft.placed.attributes.keys() <= set(schema.attributes)
    ]


def edge_traits(edges: Edges) -> Traits:
    return frozenset(Trait(Question.EDGE, edge.words, edge) for edge in edges)


def edges_met(project: Project, use: Use) -> Edges:
    """The edges that a node's attributes, short constants and empty inputs show."""
    values, constants = {}, set()
    with suppress(ValueError, TypeError, IndexError, KeyError, AttributeError):  # the node is not valid
        for name, x in zip((node := use.node()).input, use.inputs, strict=True):
            if x and x.dtype and x.source is Source.CONSTANT and x.values is not None:
                values[name] = np.array(x.values, x.dtype.numpy)
                constants.add(name)
            elif x and 0 in (x.shape or ()):
                values[name] = np.zeros(0)
        return edges_of(Graph(project, [node], {use.domain: use.opset or 0}, values, (), frozenset(constants)), ())
    return frozenset()


def _use_of(draft: Draft, form: str) -> Use:
    graph, node = draft.graph(form), draft.node

    def operand(name: str) -> Operand:
        if not (type_ := graph.types.get(name)):
            declare(type_ := TypeProto(), draft.placed.values[name])
        x, source = graph.values[name], Source.CONSTANT if name in graph.constants else Source.RUNTIME
        is_short = isinstance(x, np.ndarray) and x.size <= MAX_LISTED and x.dtype.kind in "iuf"
        return declared(type_)._replace(
            source=source, values=tuple(np.asarray(x).ravel().tolist()) if is_short else None
        )

    inputs = tuple(operand(name) if name else None for name in node.input)
    outputs = tuple(Operand() if name else None for name in node.output)
    return Use(node.domain, node.op_type, draft.schema.version, inputs, outputs, encoded(node.attribute))
