"""What passes and what does not, in a few words."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.results.status import Status, StatusSummary
from workbench.results.verdicts import CONST, FAULTS, FORMS, RUNTIME, SYMBOLIC, CaseId
from workbench.text import some, spans

K = TypeVar("K", bound=Hashable)

MAX_PHRASES = 3


def passing_opsets(op: Op, summary: StatusSummary) -> str:
    return opsets_text(op, {case.id.version for case in summary.counted if case.passed})


def passing_dtypes(summary: StatusSummary) -> str:
    tried = sorted({case.id.dtype for case in summary.counted}, key=dtype_rank)
    passing = {case.id.dtype for case in summary.counted if case.passed}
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


def gaps(op: Op | None, summary: StatusSummary) -> str:
    """Such as "wrong: int64 above 2**53; refuses k as a run-time input". Faults outside the profile are included."""
    parts = []
    for verdict in FAULTS:
        if faulty := {case.id for case in summary.counted if case.verdict is verdict}:
            passing = {case.id for case in summary.counted if case.passed}
            outside = "" if any(case.id in faulty for case in summary.judged) else " outside the profile"
            parts.append(f"{verdict}{outside}: {describe(op, faulty, passing)}")
    refused = {case.id for case in summary.judged if not case.passed and not case.verdict.is_fault}
    if refused and summary.status is not Status.MISSING:
        answered = {case.id for case in summary.judged} - refused
        parts.append(f"refuses {describe(op, refused, answered)}")
    return "; ".join(parts)


def describe(op: Op | None, bad: set[CaseId], good: set[CaseId]) -> str:
    """What sets the bad cases apart from the good: whole versions, dtypes and forms first, then single samples."""
    if not good:
        return "every case that runs"
    left, phrases = set(bad), []

    def wholly_bad(key: Callable[[CaseId], K]) -> set[K]:
        """Takes out of `left` the groups that have no good case. One sample alone does not speak for its group."""
        samples: dict[K, set[str]] = {}
        for case in left:
            samples.setdefault(key(case), set()).add(case.sample)
        found = {k for k in samples.keys() - set(map(key, good)) if len(samples[k]) > 1 or samples[k] & good_samples}
        left.difference_update([case for case in left if key(case) in found])
        return found

    good_samples = {case.sample for case in good}
    if op and (versions := wholly_bad(lambda case: case.version)):
        phrases.append(f"opset {opsets_text(op, versions)}")
    if dtypes := wholly_bad(lambda case: case.dtype):
        phrases.append(some(sorted(dtypes, key=dtype_rank)))
    if op and (cells := wholly_bad(lambda case: (case.dtype, case.version))):
        names = some(sorted({dtype for dtype, _ in cells}, key=dtype_rank))
        phrases.append(f"{names} in opset {opsets_text(op, {version for _, version in cells})}")
    for form, twins in ((RUNTIME, [CONST]), (CONST, [RUNTIME]), (SYMBOLIC, [RUNTIME, CONST])):
        found, fine = (
            {c for c in cases if c.form == form and any(c._replace(form=twin) in good for twin in twins)}
            for cases in (left, good)
        )
        if len(found) > len(fine):  # else it is some samples that fail in this form, and not the form itself
            phrases.append(_form_phrase(op, form, max(case.version for case in found)))
            left -= found
    samples = sorted({case.sample for case in left})
    phrases += [_sample_phrase(op, [case for case in left if case.sample == name], good) for name in samples]
    return some(phrases, MAX_PHRASES)


def _form_phrase(op: Op | None, form: str, version: int) -> str:
    if form == SYMBOLIC:
        return "symbolic dimensions"
    if op is None:
        return "constants as run-time inputs" if form == RUNTIME else "constants"
    # Asking for the schema of a com.microsoft op would import onnxruntime.
    schema = op.schema_at(version) if op.is_standard or op.signature else None
    names = [parameter.name for parameter in schema.inputs[1:] or schema.inputs] if schema else []
    kind = "run-time input" if form == RUNTIME else "constant"
    if not 0 < len(names) < 5:
        return f"{kind}s after the first"
    return f"{names[0]} as a {kind}" if len(names) == 1 else f"{'/'.join(names)} as {kind}s"


def _sample_phrase(op: Op | None, bad: Sequence[CaseId], good: set[CaseId]) -> str:
    """A sample's name, with the dtypes, form and opsets in which it fails, where those set it apart."""
    phrase = bad[0].sample.replace("-", " ").replace("2pow", "2**")
    dtypes = sorted({case.dtype for case in bad}, key=dtype_rank)
    if dtype_rank(dtypes[0]) > min(dtype_rank(case.dtype) for case in good):
        phrase = f"{'/'.join(dtypes[:2])}{'/...' if len(dtypes) > 2 else ''} {phrase}"
    if len(forms := {case.form for case in bad}) == 1 and any(
        case._replace(form=form) in good for case in bad for form in FORMS
    ):
        phrase += {RUNTIME: " at run time", CONST: " with constants"}.get(forms.pop(), " with symbolic dimensions")
    versions = {case.version for case in bad}
    if op and any(c.sample == bad[0].sample and c.dtype in dtypes and c.version not in versions for c in good):
        phrase += f" (opset {opsets_text(op, versions)})"
    return phrase
