"""workbench verify"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, model_options, options
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.text import command, count, some

if TYPE_CHECKING:
    from workbench.localize.diagnose import Diagnosis
    from workbench.localize.node_checks import Remark
    from workbench.localize.trial import Culprit
    from workbench.verify.against import Departure

MAX_REMARKS = 12

_STYLES = {**console.STYLES, "drift": "green", "refused": "yellow", "nonfinite": "red", "inconclusive": "yellow"}


def verify(
    context: typer.Context,
    model: model_options.Model,
    backend: options.BackendName = None,
    inputs: model_options.Inputs = None,
    dims: model_options.Dims = None,
    against: Annotated[
        Path | None, typer.Option(metavar="ORIGINAL", help="The model that this one was made from, to compare it with.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="For the seeded inputs.")] = 0,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where a wrong node's case gets a folder.")] = Path("faults"),
    timeout: options.Timeout = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Run a model on a backend and on the reference kernels, and name the first node that is wrong.

    Example: workbench verify model.onnx --dim sequence_length=128
    """
    from workbench.cases.user_model.model import UserModel
    from workbench.localize.user_model import blaming_no_backend
    from workbench.measure.backend_session import BackendSession
    from workbench.report.reproducer.save import save_culprit
    from workbench.verify.against import departure
    from workbench.verify.summary import as_json, headline, on_departure, summary
    from workbench.verify.verification import verify as verify_model

    wishes = model_options.wishes(inputs, dims, seed)
    if out.exists() and not out.is_dir():
        raise WorkbenchError(f"{shown(out)}: is not a folder.")
    opened = options.open_project(context, project)
    spec = options.choose_backend(opened, backend, timeout)
    user_model = UserModel(opened.judging(spec), model)
    with blaming_no_backend(user_model):
        fed = user_model.feed(wishes)
        departed = departure(user_model, UserModel(user_model.project, against), fed) if against else None
    if not json:
        model_options.print_inputs(fed, f" (seed {seed})")
    with console.progress(spec.name) as progress, BackendSession(opened, spec) as session:
        verified = verify_model(session, user_model, fed, progress)
    fault, written = verified.fault, None
    if fault and verified.has_case:
        written = save_culprit(session, fault, out, user_model.name, console.warn)

    if json:
        about = {"model": str(model), "backend": spec.name, "seed": seed, "inputs": fed.rows, "dims": fed.dims}
        console.write_json(**about, **as_json(verified, written, departed))
    else:
        common = ["--backend", spec.name, *options.project_option(context, project)]
        _print_outputs(verified.found)
        _print_remarks(verified.found)
        if fault:
            _print_fault(fault)
        if written:
            console.say(("  case:  ", "dim"), shown(written))
            waits = [f"--timeout={timeout:g}"] if timeout else []
            console.say(("  rerun: ", "dim"), command("test", "--cases", shown(written), *common, *waits))
        if departed:
            _print_departure(departed)
        title = f"{spec.name} {session.version}".strip()
        verdict = headline(verified), _STYLES[verified.conclusion]
        console.say("\n", (title, "bold"), ": ", verdict, f": {summary(verified)}")
        if against and departed:
            word = ("agrees", "green") if departed.agrees else ("differs", "red")
            console.say((shown(against), "bold"), ": ", word, f": {on_departure(departed)}")
        if verified.conclusion == "refused" and not (fault and fault.ruling.is_refusal):
            console.say(("all   ", "bold"), command("scan", str(model), *common, *model_options.as_arguments(wishes)))
        if verified.found.culprits:
            adapt = model_options.adapt_command(model, [*common, *model_options.as_arguments(wishes)])
            console.say(("next  ", "bold"), adapt)
    raise typer.Exit(0 if verified.conclusion.is_fine and (not departed or departed.agrees) else 1)


def _print_departure(departed: "Departure") -> None:
    console.say(("Against the original", "bold"), " (each output's largest error, over its largest element)")
    console.table(([name, f"{error:.3g}"] for name, error in departed.errors.items()), indent=2)


def _print_outputs(found: "Diagnosis") -> None:
    from workbench.verify.summary import on_outputs

    console.say(("Outputs", "bold"))
    for name, site in found.uncompared.items():
        console.say(f"  {name} is not compared: it depends on {site.op} at {site}")
    if words := on_outputs(found):
        console.say("  ", words)


def _print_remarks(found: "Diagnosis") -> None:
    from workbench.localize.node_checks import OVERFLOW

    groups: dict[tuple[str, str], list[Remark]] = {}
    for remark in found.remarks:
        groups.setdefault((remark.why, remark.detail if remark.why == OVERFLOW else remark.site.op), []).append(remark)
    if groups:
        console.say(("Nodes that are not judged", "bold"))
    for (verdict, _), group in list(groups.items())[:MAX_REMARKS]:
        sites = some(list(dict.fromkeys(str(remark.site.first_run) for remark in group)), 1)
        console.say("  ", console.coloured(verdict), f" {group[0].site.op} at {sites}: {group[0].detail}")
    if len(groups) > MAX_REMARKS:
        console.say((f"  ... and {count(len(groups) - MAX_REMARKS, 'more kind')}. --json lists all.", "dim"))


def _print_fault(fault: "Culprit") -> None:
    from workbench.backends.base import Failure
    from workbench.cli.failures import print_evidence
    from workbench.measure.evidence import evidence
    from workbench.results.verdicts import Scope

    titles = {Scope.NODE: "First node that fails", Scope.GROUP: "Nodes that fail together"}
    if fault.sites:
        console.say((titles.get(fault.scope, "First node that fails with open sizes"), "bold"))
        console.say("  ", some([f"{site.op} at {site}" for site in fault.sites], 8))
        console.say("  ", console.coloured(fault.ruling.verdict), f": {fault.ruling.detail}")
        if fault.ruling.difference and not isinstance(fault.trial.answer, Failure):
            print_evidence(evidence(fault.trial.case, fault.trial.answer))
