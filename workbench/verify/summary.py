"""A verification in words, and as JSON."""

from pathlib import Path
from typing import Any

from workbench.judge.ruling import Doubt, Ruling
from workbench.localize.diagnose import Diagnosis
from workbench.localize.sites import Site
from workbench.localize.trial import Culprit
from workbench.report.reasons import SCOPE_WORDS
from workbench.results.verdicts import Scope, Verdict
from workbench.text import count
from workbench.traits.words import does
from workbench.verify.against import Departure
from workbench.verify.verification import Conclusion, Verification


def on_outputs(found: Diagnosis) -> str:
    """Continues "The outputs". Empty when none was left to compare."""
    if (whole := found.whole) is None or (whole.uncompared and whole.verdict is Verdict.UNTESTABLE):
        return ""
    rest = "the others " if found.uncompared else ""
    if found.is_nonfinite:
        return "are not finite, although the inputs are"
    if whole.dispute and whole.verdict is Verdict.WRONG:
        return f"{rest}follow another reading of the standard. {whole.dispute}"
    if whole.verdict is Verdict.PASS and whole.doubt is Doubt.DRIFT:
        return f"{rest}differ, but rounding alone moves them as far: {whole.detail}"
    return {
        Verdict.PASS: f"{rest}agree with the reference",
        Verdict.WRONG: f"differ: {whole.detail}",
        Verdict.CRASH: f"none, the backend {whole.detail}",
        Verdict.TIMEOUT: f"none, the backend {whole.detail} (--timeout allows more)",
        Verdict.UNTESTABLE: f"are not judged: {whole.detail}",
    }.get(whole.verdict, f"none, the backend does not run the model: {whole.detail}")


def headline(verification: Verification) -> str:
    """The conclusion in a word. JSON has one word for a model that does not run, but an error is no refusal."""
    whole = verification.found.whole
    return Verdict.ERROR.value if whole and whole.verdict is Verdict.ERROR else verification.conclusion.value


def summary(verification: Verification) -> str:
    found, fault = verification.found, verification.fault
    right = f"{count(len(found.right), 'node')} right alone"
    if not fault:
        unjudged = len({remark.site.first_run for remark in found.remarks}) + found.passed_over
        counts = right + (f", {unjudged:,} not judged" if unjudged else "")
        return f"{found.overflow}. {counts}" if found.overflow else counts
    is_besides = verification.conclusion is Conclusion.REFUSED and fault.ruling.is_fault
    what = f"{fault.sites[0].op} at {fault.sites[0]}" if fault.scope is Scope.NODE else SCOPE_WORDS[fault.scope]
    advice = {
        Scope.GROUP: ". Suspect fusion or another optimisation.",
        Scope.OPEN_SIZES: ". It runs once they are fixed.",
    }.get(fault.scope, "")
    besides = "the model does not run. Apart from that, " * is_besides
    return f"{besides}it {does(fault.ruling.verdict, what)}, with {right}{advice}"


def on_departure(departed: Departure) -> str:
    if first := departed.first:
        return f"they first part at {first.site.op} at {first.site}, where {first.detail}"
    return f"the largest error of an output is {max(departed.errors.values()):.3g}"


def as_json(verification: Verification, written: Path | None, departed: Departure | None) -> dict[str, Any]:
    found, overflow = verification.found, verification.found.overflow
    return {
        "verdict": "differs"
        if departed and not departed.agrees and verification.conclusion.is_fine
        else verification.conclusion,
        "against": departed and departed.as_json(),
        "summary": summary(verification),
        "outputs": {**_outputs(found.whole), "uncompared": [*found.uncompared]},
        "right": len(found.right),
        "not_judged": [{**site_json(each.site), "why": each.why, "detail": each.detail} for each in found.remarks],
        "overflow": overflow and {**site_json(overflow.site), "detail": str(overflow)},
        "fault": _fault(verification.fault, written) if verification.fault else None,
    }


def _outputs(ruling: Ruling | None) -> dict[str, str]:
    if ruling is None:
        return {"verdict": Doubt.NO_KERNEL, "detail": "every output depends on a node without a kernel"}
    if ruling.dispute and ruling.verdict.is_fault:
        return {"verdict": Doubt.DISPUTED, "detail": ruling.dispute}
    return {"verdict": Doubt.DRIFT if ruling.doubt is Doubt.DRIFT else ruling.verdict, "detail": ruling.detail}


def _fault(fault: Culprit, written: Path | None) -> dict[str, Any]:
    return {
        "alone": fault.scope is Scope.NODE,
        "scope": fault.scope,
        "nodes": [*map(site_json, fault.sites)],
        "detail": fault.ruling.detail,
        "case": written and str(written),
    }


def site_json(site: Site) -> dict[str, Any]:
    return {"name": site.name, "op": site.op, "path": list(site.path), "run": site.run}
