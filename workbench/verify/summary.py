"""A verification in words, and as JSON."""

from pathlib import Path
from typing import Any

from workbench.dtypes import dtype_of
from workbench.judge.ruling import Doubt, Ruling
from workbench.kit.values import Value
from workbench.results.verdicts import Verdict
from workbench.text import count
from workbench.verify.model_inputs import Feed
from workbench.verify.sites import Site
from workbench.verify.verification import Conclusion, Fault, Verification

_FAULTS: dict[str, str] = {
    Verdict.WRONG: "gives a wrong answer",
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
    Verdict.ERROR: "ends in an error",
}


def type_of(value: Value) -> str:
    if isinstance(value, list):
        return f"a sequence of {len(value)}"
    if isinstance(value, dict):
        return f"a map of {len(value)}"
    return "nothing" if value is None else f"{dtype_of(value)}{list(value.shape)}"


def on_outputs(found: Verification) -> str:
    """Continues "The outputs". Empty when none was left to compare."""
    if (outputs := found.outputs) is None or (outputs.uncompared and outputs.verdict is Verdict.UNTESTABLE):
        return ""
    rest = "the others " if found.uncompared else ""
    if outputs.dispute and outputs.verdict is Verdict.WRONG:
        return f"{rest}follow another reading of the standard. {outputs.dispute}"
    if outputs.verdict is Verdict.PASS and outputs.doubt is Doubt.DRIFT:
        return f"{rest}differ, but rounding alone moves them as far: {outputs.detail}"
    return {
        Verdict.PASS: f"{rest}agree with the reference",
        Verdict.WRONG: f"differ: {outputs.detail}",
        Verdict.CRASH: f"none, the backend {outputs.detail}",
        Verdict.TIMEOUT: f"none, the backend {outputs.detail} (--timeout allows more)",
    }.get(outputs.verdict, f"none, the backend does not run the model: {outputs.detail}")


def headline(found: Verification) -> str:
    """The conclusion in a word. JSON has one word for a model that does not run, but an error is no refusal."""
    is_error = found.conclusion is Conclusion.REFUSED and found.outputs and found.outputs.verdict is Verdict.ERROR
    return Verdict.ERROR.value if is_error else found.conclusion.value


def summary(found: Verification) -> str:
    right = f"{count(found.right, 'node')} right alone"
    if not (fault := found.fault):
        unjudged = len({remark.site.first_run for remark in found.remarks})
        return right + (f", {unjudged:,} not judged" if unjudged else "")
    does = _FAULTS.get(fault.ruling.verdict, "is refused")
    if fault.is_alone:
        besides = "the model does not run. Apart from that, " * (found.conclusion is Conclusion.REFUSED)
        return f"{besides}{fault.sites[0].op} at {fault.sites[0]} {does}, after {right}"
    unless = ", unless it is only slow" if fault.ruling.verdict is Verdict.TIMEOUT else ""
    return f"the graph as a whole {does}, with {right}. Suspect fusion or another optimisation{unless}."


def as_json(found: Verification, fed: Feed, written: Path | None) -> dict[str, Any]:
    return {
        "verdict": found.conclusion,
        "summary": summary(found),
        "inputs": [{"name": n, "type": type_of(value), "source": fed.sources[n]} for n, value in fed.values.items()],
        "dims": fed.dims,
        "outputs": {**_outputs(found.outputs), "uncompared": [*found.uncompared]},
        "right": found.right,
        "not_judged": [{**_site(each.site), "why": each.why, "detail": each.detail} for each in found.remarks],
        "fault": _fault(found.fault, written) if found.fault else None,
    }


def _outputs(ruling: Ruling | None) -> dict[str, str]:
    if ruling is None:
        return {"verdict": Doubt.NO_KERNEL, "detail": "every output depends on a node without a kernel"}
    if ruling.dispute and ruling.verdict.is_fault:
        return {"verdict": Doubt.DISPUTED, "detail": ruling.dispute}
    return {"verdict": Doubt.DRIFT if ruling.doubt is Doubt.DRIFT else ruling.verdict, "detail": ruling.detail}


def _fault(fault: Fault, written: Path | None) -> dict[str, Any]:
    return {
        "alone": fault.is_alone,
        "nodes": [*map(_site, fault.sites)],
        "detail": fault.ruling.detail,
        "case": written and str(written),
    }


def _site(site: Site) -> dict[str, Any]:
    return {"name": site.name, "op": site.op, "path": list(site.path), "run": site.run}
