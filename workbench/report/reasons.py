"""Groups of failures, and what passes, in words."""

from collections.abc import Iterable, Sequence

from workbench.dtypes import dtype_rank
from workbench.explain.failure_groups import FailureGroup, Severity, failure_groups
from workbench.project.catalogue import Op
from workbench.report.widespread import WidespreadCause
from workbench.results.status import StatusSummary
from workbench.results.verdicts import CONST, RUNTIME, SYMBOLIC, Verdict
from workbench.text import count, spans
from workbench.traits.trait import Edge

_DOES = {
    Verdict.WRONG: "gives a wrong result",
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
    Verdict.ERROR: "fails with an error",
    Verdict.UNSUPPORTED: "refuses the model",
}
_FORMS = {
    RUNTIME: "when an operand comes at run time and not as an initializer",
    CONST: "when an operand is an initializer",
    SYMBOLIC: "with symbolic dimensions",
}
_FORM_NAMES = {RUNTIME: "run-time operands", CONST: "initializers", SYMBOLIC: "symbolic dimensions"}
_ODD_WINDOW = "a stride or padding beyond the kernel, or a kernel beyond the input"
_DEGENERATE = {
    "BitShift": "a shift below zero or beyond the width",
    "Clip": "a minimum above the maximum",
    "LRN": "a size far above the number of channels",
    "OneHot": "an index beyond the depth",
    "Pad": "padding that is wider than the data",
    "Trilu": "a diagonal outside the matrix",
}
_LIKELY = {
    Edge.ABOVE_2POW24: ", as if they passed through float32",
    Edge.ABOVE_2POW31: ", as if it held them in 32 bits",
    Edge.ABOVE_2POW53: ", as if they passed through float64",
}


def reasons(op: Op | None, summary: StatusSummary, limit: int = 3) -> str:
    """Why an op is not supported, the deciding reason first, and then any faults outside the profile."""
    return told(op, failure_groups(summary), limit)


def told(op: Op | None, groups: Iterable[FailureGroup], limit: int) -> str:
    return first_of([sentence(op, group) for group in worth_telling(groups)], limit)


def worth_telling(groups: Iterable[FailureGroup]) -> list[FailureGroup]:
    """That a missing op is refused goes without saying, and what is not run outside the profile is no gap."""
    return [
        group
        for group in groups
        if group.severity is not Severity.NOT_RUN_OUTSIDE
        and (any(group.condition) or group.verdict is not Verdict.UNSUPPORTED or len(group.tally) > 1)
    ]


def first_of(sentences: Sequence[str], limit: int) -> str:
    more = [f"({count(len(sentences) - limit, 'more reason')})"] if len(sentences) > limit else []
    return " ".join([*sentences[:limit], *more])


def sentence(op: Op | None, group: FailureGroup, names: int = 3) -> str:
    """Such as "Gives a wrong result on empty tensors (2 of 6 such cases)." `names` limits the samples that it lists."""
    condition, failing, total = group.condition, group.tally[group.verdict], group.tally.total()
    if not any(condition):
        where = "in every case" if failing == total else f"in {failing} of {total} cases"
    else:
        where = " ".join(_phrases(op, group, names)) + f" ({failing} of {total} such cases)" * (failing < total)
    return _whole(group.severity, f"{_DOES[group.verdict]} {where}")


def cause_sentence(cause: WidespreadCause) -> str:
    if isinstance(trait := cause.trait, Edge):
        where = f"on {trait.words}{_LIKELY.get(trait, '') if cause.verdict is Verdict.WRONG else ''}"
    else:
        where = f"in the op versions that came with opset {trait}" if isinstance(trait, int) else f"for {trait}"
    return _whole(cause.severity, f"{_DOES[cause.verdict]} {_FORMS.get(str(trait), where)}")


def cause_name(cause: WidespreadCause) -> str:
    """A few words that recall a cause which is stated elsewhere."""
    if isinstance(trait := cause.trait, Edge):
        return trait.words
    return f"opset {trait}" if isinstance(trait, int) else _FORM_NAMES.get(trait, trait)


def _whole(severity: Severity, clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if severity.is_inside else f"Outside the profile, {clause}."


def _phrases(op: Op | None, group: FailureGroup, names: int) -> Iterable[str]:
    condition = group.condition
    if condition.edge:
        meaning = _DEGENERATE.get(op.name, _ODD_WINDOW) if op and condition.edge is Edge.DEGENERATE else ""
        yield f"on {condition.edge.words}{meaning and f' ({meaning})'}"
    if quoted := [f'"{name}"' for name in sorted(condition.samples)]:
        yield f"in the sample{'s' * (len(quoted) > 1)} {_listed(quoted, names)}"
    if condition.dtypes:
        yield f"for {_listed(sorted(condition.dtypes, key=dtype_rank), 4)}"
    if condition.uses:
        yield f"with an operand or result of {_listed(sorted(condition.uses, key=dtype_rank), 4, 'or')}"
    if condition.versions:
        opsets = opsets_text(op, condition.versions) if op else spans(condition.versions)
        yield f"in opset{'s' * (not opsets.isdigit())} {opsets}"
    if condition.form:
        yield _form_phrase(op, condition.form, max(case.id.version for case in group.cases))


def _listed(words: Sequence[str], limit: int, joint: str = "and") -> str:
    *most, last = words if len(words) <= limit else [*words[:limit], f"{len(words) - limit} more"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def _form_phrase(op: Op | None, form: str, version: int) -> str:
    # Asking for the schema of another op of onnxruntime's would import it.
    schema = op.schema_at(version) if op and (op.is_standard or op.signature or op.is_apart) else None
    operands = [each.name for each in schema.inputs[1:] or schema.inputs] if schema else []
    if form not in (RUNTIME, CONST) or not 0 < len(operands) < 4:
        return _FORMS.get(form, f"in the {form} form")
    return f"when {_listed(operands, 3, 'or')} {'comes at run time' if form == RUNTIME else 'is an initializer'}"


def passing_opsets(op: Op, summary: StatusSummary) -> str:
    return opsets_text(op, {case.id.version for case in summary.counted if case.verdict is Verdict.PASS})


def passing_dtypes(summary: StatusSummary) -> str:
    tried = sorted({case.id.dtype for case in summary.counted}, key=dtype_rank)
    passing = {case.id.dtype for case in summary.counted if case.verdict is Verdict.PASS}
    failing = [dtype for dtype in tried if dtype not in passing]
    if len(passing) > 4 and len(failing) < len(passing) - 1:
        return f"all but {', '.join(failing)}" if failing else "all"
    return ", ".join(dtype for dtype in tried if dtype in passing)


def opsets_text(op: Op, versions: Iterable[int]) -> str:
    """The opsets in which some versions are in force: "7-12", or "13+" from there to the newest."""
    opsets = {opset for version in versions for opset in op.opsets(version)}
    if not opsets or (op.is_standard and op.schemas[-1].version > max(opsets)):
        return spans(opsets)
    *closed, last = spans(opsets).split(", ")
    return ", ".join([*closed, f"{last.partition('-')[0]}+"])
