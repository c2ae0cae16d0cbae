"""What a backend's recorded results, or its claims, say about one use of an op."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from workbench.dtypes import DType
from workbench.project.schema import Schema, is_standard_domain
from workbench.report.reasons import passing_dtypes, passing_opsets
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.status import Status, StatusSummary
from workbench.results.verdicts import CaseId, Verdict
from workbench.scan.evidence import edge_traits, edges_met, examples, speaking_for, telling_cases, varied_type
from workbench.scan.explanations import Explanation, explanations
from workbench.scan.libraries import library_of, onnxruntime_ops
from workbench.scan.obstacles import Kind, Level, Obstacle, failure, unmeasured
from workbench.scan.traits import dtype_in, traits_of
from workbench.scan.uses import Source, Use
from workbench.traits.trait import Edge, Edges

#: A node either has these or does not. Each of the others stands for many values, in any input.
_PROVABLE = frozenset([Edge.EMPTY, Edge.EMPTY_INITIALIZER, Edge.DEGENERATE])


class _Evidence(NamedTuple):
    explanations: Sequence[Explanation]
    edge_cases: Sequence[Recorded]  # that fail at an edge which the node is not shown to meet


class Predictor:
    """It works out the evidence once for each version and dtype of an op, however many nodes and models ask."""

    def __init__(self, column: Column) -> None:
        self.column, self.project = column, column.project
        self.spec = self.project.declared_backends.get(column.name)
        self.is_onnxruntime = (self.spec.kind if self.spec else column.name) == "onnxruntime"
        self._evidence, self._cases = cache(self._weigh), cache(lambda name: telling_cases(column, name))
        self._varied: Callable[[Schema], str] = cache(lambda schema: varied_type(self.project, schema))

    def obstacles(self, use: Use) -> list[Obstacle]:
        op = self.project.catalogue.of_node(use.domain, use.op_type)
        if op is None:
            return [self._unknown(use)]
        if use.opset is None:
            return [unmeasured("has no version, since the model imports no opset of its domain")]
        if (schema := op.schema_at(use.opset)) is None:
            first = op.schemas[0].version
            return [self._unknown(use, f"does not exist in opset {use.opset}; it came with opset {first}")]
        if self.column.claimed:
            return _claimed(self.column.status(op.name))
        varied = self._varied(schema)
        evidence = self._evidence(schema, own := dtype_in(use, schema, varied), frozenset())
        if not (isinstance(evidence, Obstacle) and evidence.blocks) and (dtype := _forbidden_dtype(use, schema)):
            # No case is invalid, so results cannot tell who is lenient. onnxruntime checks every type as it loads.
            reason = f"is given {dtype}, which the standard does not allow in version {schema.version}"
            return [Obstacle(Kind.MISSING, reason) if self.is_onnxruntime else unmeasured(reason)]
        if isinstance(evidence, Obstacle):
            return [evidence]
        met = edges_met(self.project, use) if evidence.edge_cases else frozenset()
        if met & _PROVABLE and isinstance(wider := self._evidence(schema, own, met & _PROVABLE), _Evidence):
            evidence = wider
        traits = edge_traits(met).union(traits_of(use, schema, varied) if evidence.explanations else ())
        found = [each.obstacle(level) for each in evidence.explanations if (level := each.level(traits)) is not None]
        return [each for each in found if each.blocks] or [*found, *_at_edges(use, evidence.edge_cases, met)]

    def _unknown(self, use: Use, reason: str = "") -> Obstacle:
        """An op without a schema has no cases, so it is taken as missing unless the backend may bring it along."""
        library = library_of(use.domain)
        if is_standard_domain(use.domain):
            reason = reason or "is not an op of the ONNX standard"
        else:
            reason = reason or "is a custom op" + (f" from {library}" if library else "")
        first = onnxruntime_ops().get((use.domain, use.op_type)) if self.is_onnxruntime else None
        if first and first <= (use.opset or first):
            return unmeasured("is one of onnxruntime's own ops, and has no cases")
        if self.spec and self.spec.libraries and not is_standard_domain(use.domain):
            return unmeasured(f"{reason}, which the backend's libraries may provide")
        if library == "OpenVINO" and self.column.name == "openvino":
            return unmeasured(f"{reason}, and has no cases")
        return Obstacle(Kind.MISSING, reason)

    def _weigh(self, schema: Schema, dtype: str, met: Edges) -> Obstacle | _Evidence:
        """One obstacle for every node of this version and dtype, or else the evidence to hold each node against."""
        if not (recorded := self._cases(schema.op)):
            return unmeasured("has no recorded cases")
        if not any(case.passed for case in recorded):
            if faults := [case for case in recorded if case.verdict.is_fault]:
                return _all_fail(faults, "")
            return Obstacle(Kind.MISSING, "is not implemented", case=str(_plainest(recorded)))
        if not (cases := [case for case in recorded if case.id.version == schema.version]):
            return unmeasured(f"has no recorded cases in version {schema.version}")
        passes = {_cell(case) for case in cases if case.passed}
        own = [case for case in cases if case.id.dtype == dtype]
        if not passes:
            opsets = passing_opsets(self.project.catalogue[schema.op], StatusSummary(Status.PARTIAL, counted=recorded))
            return replace(
                _all_fail(own or cases, f"in version {schema.version}"), hint=f"It passes in opsets {opsets}."
            )
        if dtype and not own:
            return unmeasured(f"has no recorded cases with {dtype}")
        if own and not any(case.passed for case in own) and any(_cell(case) in passes for case in own):
            works = f"Dtypes that pass: {passing_dtypes(StatusSummary(Status.PARTIAL, counted=cases))}."
            return replace(_all_fail(own, f"with {dtype}"), hint=works)
        return self._explained(schema, speaking_for(recorded, schema.version, dtype), dtype, met)

    def _explained(self, schema: Schema, cases: Sequence[Recorded], dtype: str, met: Edges) -> _Evidence:
        """A pass on empty tensors proves nothing for others, and another dtype's data says nothing of this one's."""
        beyond = [case for case in cases if not case.passed and not case.edges <= met and dtype in ("", case.id.dtype)]
        if all(case.passed or not case.edges <= met for case in cases):
            return _Evidence((), beyond)
        described = examples(self.project, schema, cases)
        found = explanations(
            [e for e in described if e.case.edges <= met or (e.case.passed and Edge.EMPTY not in e.case.edges)]
        )
        explained = {e.case for e in described if any(s <= e.traits for each in found for s in each.suspects)}
        own = [each for each in found if each.suspects or dtype in ("", each.examples[0].case.id.dtype)]
        return _Evidence(own, [case for case in beyond if case not in explained])


def _at_edges(use: Use, cases: Sequence[Recorded], met: Edges) -> Iterator[Obstacle]:
    """An edge is a caution if a constant is at it, or if the node reads a cache, which starts out empty."""
    fed = [x for x in use.inputs if x and x.source is Source.RUNTIME]
    has_cache = any(re.search("past|cache", str(size)) and "+" not in str(size) for x in fed for size in x.shape or ())
    likely = met | {Edge.EMPTY} if has_cache else met
    possible = likely | (set(Edge) - _PROVABLE if fed else set()) | {Edge.EMPTY for x in fed if not x.is_fixed}
    if all(x.dtype and not x.dtype.is_integer for x in fed):
        possible -= {Edge.ABOVE_2POW24, Edge.ABOVE_2POW31, Edge.ABOVE_2POW53} - met
    for case in {case.edges: case for case in reversed(cases) if case.edges <= possible}.values():
        words, level = sorted(edge.words for edge in case.edges), Level.CAUTION if case.edges <= likely else Level.RARE
        yield failure(case.verdict, f"with {' and '.join(words)}", case.id, level=level)


def _forbidden_dtype(use: Use, schema: Schema) -> DType | None:
    for index, operand in enumerate(use.inputs):
        if operand and operand.dtype and operand.container == "tensor" and (parameter := schema.input_at(index)):
            allowed = schema.allowed(parameter.type)
            if f"tensor({operand.dtype.onnx})" not in allowed and any(each.startswith("tensor") for each in allowed):
                return operand.dtype
    return None


def _cell(case: Recorded) -> tuple[str, str]:
    return case.id.sample, case.id.form


def _all_fail(cases: Sequence[Recorded], circumstances: str) -> Obstacle:
    verdicts = Counter(case.verdict for case in cases)
    [(verdict, _)] = verdicts.most_common(1)
    if verdict is Verdict.UNSUPPORTED and Verdict.ERROR in verdicts:
        verdict = Verdict.ERROR  # "fails" is true of them all, and "is refused" is not
    return failure(verdict, circumstances, case=_plainest([case for case in cases if case.verdict is verdict]))


def _plainest(cases: Sequence[Recorded]) -> CaseId:
    """A recipe's first sample is its most ordinary one, and shows by being tried in the most forms and dtypes."""
    forms = Counter(sample for sample, _ in set(map(_cell, cases)))
    tries = Counter(case.id.sample for case in cases)
    return max(cases, key=lambda c: (forms[c.id.sample], tries[c.id.sample], c.id.dtype == "float32", c.id.version)).id


def _claimed(status: Status) -> list[Obstacle]:
    return {
        Status.SUPPORTED: [],
        Status.MISSING: [Obstacle(Kind.MISSING, "is claimed to be missing")],
        Status.NOT_MEASURED: [unmeasured("is not in the table of claims")],
    }.get(status, [unmeasured("is only partly claimed")])
