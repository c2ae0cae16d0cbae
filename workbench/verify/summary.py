"""A verification in words, and as JSON."""

from pathlib import Path
from typing import Any

from workbench.dtypes import dtype_of
from workbench.kit.values import Value
from workbench.results.verdicts import Verdict
from workbench.text import count
from workbench.verify.judging import Doubt
from workbench.verify.model_inputs import Feed
from workbench.verify.tracing import Site
from workbench.verify.verifying import Fault, Verification

_FAULTS: dict[str, str] = {Verdict.WRONG: "gives a wrong answer", Verdict.CRASH: "crashes", Verdict.TIMEOUT: "hangs"}


def type_of(value: Value) -> str:
    if isinstance(value, list):
        return f"a sequence of {len(value)}"
    if isinstance(value, dict):
        return f"a map of {len(value)}"
    return "nothing" if value is None else f"{dtype_of(value)}{list(value.shape)}"


def on_outputs(found: Verification) -> str:
    """Continues "The outputs". Empty when none was left to compare."""
    detail = found.outputs.detail
    if found.outputs.verdict is Verdict.PASS and not found.outputs.actual:
        return ""
    return {
        Verdict.PASS: f"{'the others ' if found.uncompared else ''}agree with the reference",
        Doubt.DRIFT: f"differ, but rounding alone moves them as far: {detail}",
        Verdict.WRONG: f"differ: {detail}",
        Doubt.NO_KERNEL: f"cannot be judged without a kernel for every node: {detail}",
        Verdict.CRASH: f"none, the backend {detail}",
        Verdict.TIMEOUT: f"none, the backend {detail} (--timeout allows more)",
    }.get(found.outputs.verdict, f"none, the backend does not run the model: {detail}")


def summary(found: Verification) -> str:
    right = f"{count(found.right, 'node')} right alone"
    if not (fault := found.fault):
        unjudged = len({remark.site.first_run for remark in found.remarks})
        return right + (f", {unjudged:,} not judged" if unjudged else "")
    does = _FAULTS[fault.ruling.verdict]
    if fault.is_alone:
        return f"{fault.sites[0].op} at {fault.sites[0]} {does}, after {right}"
    unless = ", unless it is only slow" if fault.ruling.verdict is Verdict.TIMEOUT else ""
    return f"the graph as a whole {does}, with {right}. Suspect fusion or another optimisation{unless}."


def as_json(found: Verification, fed: Feed, written: Path | None) -> dict[str, Any]:
    outputs = found.outputs
    return {
        "verdict": found.conclusion,
        "summary": summary(found),
        "inputs": [{"name": n, "type": type_of(value), "source": fed.sources[n]} for n, value in fed.values.items()],
        "dims": fed.dims,
        "outputs": {"verdict": outputs.verdict, "detail": outputs.detail, "uncompared": [*found.uncompared]},
        "right": found.right,
        "not_judged": [{**_site(r.site), "why": r.ruling.verdict, "detail": r.ruling.detail} for r in found.remarks],
        "fault": _fault(found.fault, written) if found.fault else None,
    }


def _fault(fault: Fault, written: Path | None) -> dict[str, Any]:
    return {
        "alone": fault.is_alone,
        "nodes": [*map(_site, fault.sites)],
        "detail": fault.ruling.detail,
        "case": written and str(written),
    }


def _site(site: Site) -> dict[str, Any]:
    return {"name": site.name, "op": site.op, "path": list(site.path), "run": site.run}
