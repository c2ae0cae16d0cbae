"""What a backend's recorded results, or its claims, say about one use of an op."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from workbench.cases.generated import UnwrittenError, deep_drafts, drafts
from workbench.cases.node_case import Draft
from workbench.dtypes import DType, dtype_of, dtype_rank
from workbench.project.project import Project
from workbench.project.schema import Schema, is_standard_domain
from workbench.report.gaps import passing_dtypes, passing_opsets
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.status import Status
from workbench.results.verdicts import CaseId
from workbench.scan.failure_causes import Failing, Pattern, patterns
from workbench.scan.findings import Finding, Kind, failure, unmeasured
from workbench.scan.libraries import library_of, onnxruntime_ops
from workbench.scan.traits import Traits, case_dtype, draft_traits, traits_of, varied_type
from workbench.scan.uses import Use


def schema_of(project: Project, use: Use) -> Schema | None:
    op = project.catalogue.of_node(use.domain, use.op_type)
    return op.schema_at(use.opset) if op and use.opset else None


def drafts_in(project: Project, schema: Schema, dtypes: Collection[str]) -> dict[tuple[str, str], Draft]:
    """By sample and dtype. Nothing is run."""
    found: dict[tuple[str, str], Draft] = {}
    left = set(dtypes)
    with suppress(UnwrittenError):
        for batch in drafts(project, project.catalogue[schema.op], schema):
            if batch[0].dtype.name in left:
                found |= {(draft.sample.name, draft.dtype.name): draft for draft in batch}
                left.remove(batch[0].dtype.name)
            if not left:
                break
        deep = deep_drafts(project, project.catalogue[schema.op], schema)
        found = {(draft.sample.name, draft.dtype.name): draft for draft in deep if draft.dtype.name in dtypes} | found
    return found


class Judge:
    """It works out the evidence once for each version and dtype of an op, however many nodes and models ask."""

    def __init__(self, column: Column) -> None:
        self.column, self.project = column, column.project
        self.spec = self.project.declared_backends.get(column.name)
        self.is_onnxruntime = (self.spec.kind if self.spec else column.name) == "onnxruntime"
        self._evidence = cache(self._weigh)
        self._varied: Callable[[Schema], str] = cache(lambda schema: varied_type(self.project, schema))

    def findings(self, use: Use) -> list[Finding]:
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
        evidence = self._evidence(schema, case_dtype(use, schema, varied))
        if not (isinstance(evidence, Finding) and evidence.blocks) and (dtype := _forbidden_dtype(use, schema)):
            # No case is invalid, so results cannot tell who is lenient. onnxruntime checks every type as it loads.
            reason = f"is given {dtype}, which the standard does not allow in version {schema.version}"
            return [Finding(Kind.MISSING, reason) if self.is_onnxruntime else unmeasured(reason)]
        if isinstance(evidence, Finding):
            return [evidence]
        traits = traits_of(use, schema, varied) if evidence else {}
        hits = [_finding(pattern, blocks=True) for pattern in evidence if pattern.hits(traits)]
        return hits or [_finding(pattern, blocks=False) for pattern in evidence if pattern.may_hit(traits)]

    def _unknown(self, use: Use, reason: str = "") -> Finding:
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
        return Finding(Kind.MISSING, reason)

    def _weigh(self, schema: Schema, dtype: str) -> Finding | list[Pattern]:
        """One finding for every node of this version and dtype, or else the patterns to hold each node against."""
        op = self.project.catalogue[schema.op]
        summary = self.column.summary(op.name)
        if not summary.counted:
            return unmeasured("has no recorded cases")
        if not any(case.passed for case in summary.counted):
            if any(case.verdict.is_fault for case in summary.counted):
                return _all_fail([case for case in summary.counted if case.verdict.is_fault], "")
            return Finding(Kind.MISSING, "is not implemented", case=str(_plainest(summary.counted)))
        cases = [case for case in summary.counted if case.id.version == schema.version]
        if not cases:
            return unmeasured(f"has no recorded cases in version {schema.version}")
        passes = [case for case in cases if case.passed]
        own = [case for case in cases if case.id.dtype == dtype]
        if not passes:
            works = f"It passes in opsets {passing_opsets(op, summary)}."
            return replace(_all_fail(own or cases, f"in version {schema.version}"), hint=works)
        if dtype and not own:
            return unmeasured(f"has no recorded cases with {dtype}")
        passes_otherwise = set(map(_cell, passes))
        if own and not any(case.passed for case in own) and any(_cell(case) in passes_otherwise for case in own):
            works = f"Dtypes that pass: {passing_dtypes(replace(summary, counted=cases))}."
            return replace(_all_fail(own, f"with {dtype}"), hint=works)
        return self._patterns(schema, _speaking_for(dtype, cases), dtype)

    def _patterns(self, schema: Schema, cases: Sequence[Recorded], dtype: str) -> list[Pattern]:
        if all(case.passed for case in cases):
            return []
        built = drafts_in(self.project, schema, {case.id.dtype for case in cases})

        def traits(case: Recorded) -> Traits:
            draft = built.get((case.id.sample, case.id.dtype))  # results may be older than the recipes
            return draft_traits(draft, case.id.form, self._varied(schema)) if draft else {}

        failing = [Failing(case.id, case.verdict, traits(case)) for case in cases if not case.passed]
        found = patterns(failing, [traits(case) for case in cases if case.passed])
        # What goes wrong with another dtype's data says nothing of this one's.
        return [p for p in found if not (dtype and p.is_about_data and all(c.id.dtype != dtype for c in p.cases))]


def _forbidden_dtype(use: Use, schema: Schema) -> DType | None:
    for index, operand in enumerate(use.inputs):
        if operand and operand.dtype and operand.container == "tensor" and (parameter := schema.input_at(index)):
            allowed = schema.allowed(parameter.type)
            if f"tensor({operand.dtype.onnx})" not in allowed and any(each.startswith("tensor") for each in allowed):
                return operand.dtype
    return None


def _cell(case: Recorded) -> tuple[str, str]:
    return case.id.sample, case.id.form


def _speaking_for(dtype: str, cases: Sequence[Recorded]) -> list[Recorded]:
    """A dtype's cases. Most samples run only with the lead dtype and int64, so the nearer of those fills the gaps."""
    passing = sorted({case.id.dtype for case in cases if case.passed}, key=dtype_rank)
    lead = "int64" if dtype and dtype_of(dtype).is_integer and "int64" in passing else passing[0]
    chosen = {_cell(case): case for each in (lead, dtype) for case in cases if case.id.dtype == each}
    return list(chosen.values())


def _all_fail(cases: Sequence[Recorded], circumstances: str) -> Finding:
    [(verdict, _)] = Counter(case.verdict for case in cases).most_common(1)
    return failure(verdict, circumstances, case=_plainest([case for case in cases if case.verdict is verdict]))


def _plainest(cases: Sequence[Recorded]) -> CaseId:
    """A recipe's first sample is its most ordinary one, and shows by being tried in the most forms and dtypes."""
    forms = Counter(sample for sample, _ in set(map(_cell, cases)))
    tries = Counter(case.id.sample for case in cases)
    return max(cases, key=lambda c: (forms[c.id.sample], tries[c.id.sample], c.id.dtype == "float32", c.id.version)).id


def _finding(pattern: Pattern, blocks: bool) -> Finding:
    return failure(pattern.cases[0].verdict, f"with {pattern.words}", blocks, pattern.cases[0].id)


def _claimed(status: Status) -> list[Finding]:
    return {
        Status.SUPPORTED: [],
        Status.MISSING: [Finding(Kind.MISSING, "is claimed to be missing")],
        Status.NOT_MEASURED: [unmeasured("is not in the table of claims")],
    }.get(status, [unmeasured("is only partly claimed")])
