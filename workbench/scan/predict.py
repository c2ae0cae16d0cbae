"""What a backend's recorded results, or its claims, say about a model that it has not been asked about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from workbench.dtypes import DType
from workbench.project.catalogue import Op
from workbench.project.schema import Schema, is_standard_domain, op_name
from workbench.report.reasons import blocker_clause, group_name, passing_dtypes, passing_opsets
from workbench.results.causes import Cause, causes_in
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.status import Status, summarize
from workbench.results.verdicts import MODEL, Blocker, Scope, Verdict
from workbench.scan.libraries import library_of, onnxruntime_ops
from workbench.scan.obstacles import Level, Obstacle, Trouble, failure, unmeasured
from workbench.scan.survey import Survey
from workbench.scan.uses import Use
from workbench.traits.trait import OPEN_SIZES, WIDTHS, Edge, Topic, Traits

#: A node's declarations show these in full, and the suite varies them while all else stays the same.
_CERTAIN = (Topic.VERSION, Topic.DTYPE, Topic.SOURCE, Topic.FORM, Topic.SETTING, Topic.SHAPE, Topic.ODDITY)


class Predictor:
    """It works out the causes once for each op, however many nodes and models ask."""

    def __init__(self, column: Column) -> None:
        self.column, self.project = column, column.project
        self.spec = self.project.declared_backends.get(column.name)
        self.kind = self.spec.kind if self.spec else column.name
        self._record = cache(self._cases_and_causes)

    def obstacles(self, survey: Survey) -> Iterator[Obstacle]:
        for uses in (survey.uses, survey.uncalled):
            for use, places in uses.items():
                for found in self._of_use(use):
                    each = replace(found, domain=use.domain, op_type=use.op_type, places=places)
                    if uses is survey.uses:
                        yield each
                    elif each.level <= Level.CAUTION:
                        yield replace(each, level=Level.CAUTION, hint="Nothing calls its function.")
        yield from self._as_in_the_shipped_models(survey)

    def _of_use(self, use: Use) -> list[Obstacle]:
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
        found = list(self._recorded(op, schema, use))
        if not any(each.blocks for each in found) and (dtype := _forbidden_dtype(use, schema)):
            return [unmeasured(f"is given {dtype}, which the standard does not allow in version {schema.version}")]
        return [each for each in found if each.blocks] or found

    def _recorded(self, op: Op, schema: Schema, use: Use) -> Iterator[Obstacle]:
        cases, causes = self._record(op.name)
        if not cases:
            yield unmeasured("has no recorded cases")
            return
        if not any(case.id.version == schema.version for case in cases):
            yield unmeasured(f"has no recorded cases in version {schema.version}")
        traits = use.traits(self.project, schema)
        likely, possible = _edges_of_the_data(use)
        for cause in causes:
            if (condition := cause.met_by(traits | possible)) is not None:
                level = Level.CAUTION if condition <= traits | likely else Level.RARE
                level = Level.BLOCKER if condition <= traits and _is_certain(cause, condition, use) else level
                is_absent = not (condition or cause.verdict.is_fault or any(case.passed for case in cases))
                reason = "is not implemented" if is_absent else cause.clause(op)
                yield failure(
                    cause.verdict, reason, cause.cases[0].id, level=level, hint=_what_works(op, condition, cases)
                )

    def _cases_and_causes(self, name: str) -> tuple[Sequence[Recorded], list[Cause]]:
        """A waiver excuses a failure, but a model that meets it fails all the same."""
        cases = [case._replace(waiver=None) for case in self.column.cases(name)]
        summary = summarize(self.project.catalogue[name], cases, self.project.profile)
        return summary.counted, causes_in(summary)

    def _unknown(self, use: Use, reason: str = "") -> Obstacle:
        """An op without a schema has no cases, so it is taken as missing unless the backend may bring it along."""
        library = library_of(use.domain)
        if is_standard_domain(use.domain):
            reason = reason or "is not an op of the ONNX standard"
        else:
            reason = reason or "is a custom op" + (f" from {library}" if library else "")
        first = onnxruntime_ops().get((use.domain, use.op_type)) if self.kind == "onnxruntime" else None
        if (first and first <= (use.opset or first)) or (library or "").lower() == self.kind != "onnxruntime":
            return unmeasured(f"is one of {self.kind}'s own ops, and has no cases")
        if self.spec and self.spec.libraries and not is_standard_domain(use.domain):
            return unmeasured(f"{reason}, which the backend's libraries may provide")
        return Obstacle(Trouble.MISSING, reason)

    @cached_property
    def _blockers(self) -> dict[Blocker, Recorded]:
        """What keeps the models of the suite from running, each with one of the cases that it blocks."""
        cases = (case for name in self.column.subjects(MODEL) for case in self.column.cases(name))
        return {blocker: case for case in cases for blocker in case.blockers}

    def _as_in_the_shipped_models(self, survey: Survey) -> Iterator[Obstacle]:
        """A caution for whatever blocks a model of the suite, if this one has its ops."""
        uses = {op_name(use.domain, use.op_type): use for use in survey.uses}
        is_open = any(x and x.is_open for use in survey.uses for x in use.inputs)
        for blocker, case in self._blockers.items():
            if uses.keys() >= set(blocker.ops) and (is_open if blocker.scope is Scope.OPEN_SIZES else blocker.ops):
                use, is_node = uses.get(blocker.ops[0]) if blocker.ops else None, blocker.scope is Scope.NODE
                about = {"domain": use.domain, "op_type": use.op_type} if use and is_node else {}
                subject = "" if is_node else group_name(blocker.ops) if blocker.scope is Scope.GROUP else "the model"
                reason = f"{blocker_clause(self.project, blocker._replace(traits=frozenset()))} in some other models"
                yield failure(blocker.verdict, reason, case.id, level=Level.CAUTION, subject=subject, **about)


def _edges_of_the_data(use: Use) -> tuple[Traits, Traits]:
    """Those that the node is likely to meet, since a cache starts out empty, and those that it could."""
    fed = [x for x in use.inputs if x and not x.is_known]
    has_cache = any(re.search("past|cache", str(size)) and "+" not in str(size) for x in fed for size in x.shape or ())
    possible = [Edge.NONFINITE, Edge.MAGNITUDE] if fed else []
    possible += [Edge.EMPTY, Edge.SIZE] if any(x.is_open for x in fed) else []
    possible += WIDTHS if any(x.dtype and x.dtype.is_integer and x.dtype.bits == 64 for x in fed) else []
    return frozenset([Edge.EMPTY.trait] * has_cache), frozenset(edge.trait for edge in possible)


def _is_certain(cause: Cause, condition: Traits, use: Use) -> bool:
    """Whether no case like the node passes, and the backend cannot avoid running it.

    A wrong answer in another dtype than float32 is never certain, since it may be only in how an output is handed over.
    Nor is a failure on open sizes, since the cases may open other axes than the model does. An operand that follows
    from open sizes is a constant to some backends, and not to others.
    """
    if OPEN_SIZES in condition or any(x.is_known and (x.shape is None or None in x.shape) for x in use.inputs if x):
        return False
    is_clear = not (cause.passes or cause.is_at_the_edge) and all(trait.topic in _CERTAIN for trait in condition)
    is_felt = cause.verdict is not Verdict.WRONG or all(y.element == "float32" for y in use.outputs if y)
    return is_clear and is_felt and not use.is_foldable


def _what_works(op: Op, condition: Traits, cases: Sequence[Recorded]) -> str:
    topics = [trait.topic for trait in condition]
    if topics == [Topic.VERSION] and (opsets := passing_opsets(op, cases)):
        return f"It passes in opsets {opsets}."
    return f"Dtypes that pass: {dtypes}." if topics == [Topic.DTYPE] and (dtypes := passing_dtypes(cases)) else ""


def _forbidden_dtype(use: Use, schema: Schema) -> DType | None:
    for index, operand in enumerate(use.inputs):
        if operand and operand.dtype and operand.container == "tensor" and (parameter := schema.input_at(index)):
            allowed = schema.allowed(parameter.type)
            if f"tensor({operand.dtype.onnx})" not in allowed and any(each.startswith("tensor") for each in allowed):
                return operand.dtype
    return None


def _claimed(status: Status) -> list[Obstacle]:
    return {
        Status.SUPPORTED: [],
        Status.MISSING: [Obstacle(Trouble.MISSING, "is claimed to be missing")],
        Status.NOT_MEASURED: [unmeasured("is not in the table of claims")],
    }.get(status, [unmeasured("is only partly claimed")])
