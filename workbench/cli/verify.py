"""workbench verify"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.text import command, count, some

if TYPE_CHECKING:
    from workbench.verify.model_inputs import Feed
    from workbench.verify.node_checks import Remark
    from workbench.verify.verification import Fault, Verification

MAX_REMARKS = 12

_STYLES = {**console.STYLES, "drift": "green", "refused": "yellow", "inconclusive": "yellow"}


def verify(
    context: typer.Context,
    model: Annotated[
        Path, typer.Argument(metavar="MODEL", help="An .onnx or .onnxtxt file, beside any external data.")
    ],
    backend: options.BackendName = None,
    input_: Annotated[
        list[str] | None,
        typer.Option("--input", metavar="NAME=FILE", help="Repeatable. A .npy or .pb file. Other inputs are seeded."),
    ] = None,
    dim: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Repeatable. The size of an open dimension.")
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
    from workbench.graph.file.reader import read_skeleton
    from workbench.measure.backend_session import BackendSession
    from workbench.report.reproducer.observation import Observation
    from workbench.report.reproducer.save import save_fault
    from workbench.verify.model_inputs import feed
    from workbench.verify.summary import as_json, headline, summary
    from workbench.verify.verification import verify as verify_model

    files = {name: Path(file) for name, file in _pairs("--input", "NAME=FILE", input_).items()}
    dims = {name: _size(name, size) for name, size in _pairs("--dim", "NAME=N", dim).items()}
    if out.exists() and not out.is_dir():
        raise WorkbenchError(f"{shown(out)}: is not a folder.")
    opened = options.open_project(context, project)
    spec = options.choose_backend(opened, backend, timeout)
    skeleton = read_skeleton(model)
    fed = feed(skeleton, opened, files, dims, seed)
    if not json:
        _print_inputs(fed, seed)
    with console.progress(spec.name) as progress, BackendSession(opened, spec) as session:
        found = verify_model(session, model, skeleton, fed.values, progress)
    written = None
    if found.fault and (case := found.fault.case):
        fault = Observation(spec, found.version, case, found.fault.ruling, found.fault.answer)
        written = save_fault(opened.judging(spec), fault, out, f"{model.stem[:40]}-{case.op}", console.warn)

    if json:
        console.write_json(model=str(model), backend=spec.name, seed=seed, **as_json(found, fed, written))
    else:
        common = ["--backend", spec.name, *options.project_option(context, project)]
        _print_outputs(found)
        _print_remarks(found)
        if found.fault:
            _print_fault(found.fault)
        if written:
            console.say(("  case:  ", "dim"), shown(written))
            waits = [f"--timeout={timeout:g}"] if timeout else []
            console.say(("  rerun: ", "dim"), command("test", "--cases", shown(written), *common, *waits))
        if found.outputs and found.outputs.is_refusal and (not found.fault or found.fault.is_alone):
            console.say("\n", f"`{command('scan', str(model), *common)}` lists all that blocks the model.")
        title = f"{spec.name} {found.version}".strip()
        verdict = headline(found), _STYLES[found.conclusion]
        console.say("\n", (title, "bold"), ": ", verdict, f": {summary(found)}")
    raise typer.Exit(0 if found.conclusion.is_fine else 1)


def _pairs(option: str, form: str, words: list[str] | None) -> dict[str, str]:
    pairs = {}
    for word in words or []:
        name, _, value = word.partition("=")
        if not name or not value:
            raise WorkbenchError(f'{option} takes {form}, not "{word}".')
        if name in pairs:
            raise WorkbenchError(f'{option} sets "{name}" twice.')
        pairs[name] = value
    return pairs


def _size(name: str, text: str) -> int:
    if not text.isdecimal() or len(text) > 18:
        raise WorkbenchError(f'--dim {name} takes a size, such as 8, not "{text}".')
    return int(text)


def _print_inputs(fed: "Feed", seed: int) -> None:
    from workbench.verify.summary import type_of

    if fed.values:
        console.say(("Inputs", "bold"), f" (seed {seed})")
    console.table(([name, type_of(value), fed.sources[name]] for name, value in fed.values.items()), indent=2)
    if fed.dims:
        console.say("  with ", ", ".join(f"{name}={size}" for name, size in fed.dims.items()), " (--dim sets these)")


def _print_outputs(found: "Verification") -> None:
    from workbench.verify.summary import on_outputs

    console.say(("Outputs", "bold"))
    for name, site in found.uncompared.items():
        console.say(f"  {name} is not compared: it depends on {site.op} at {site}")
    if words := on_outputs(found):
        console.say("  ", words)


def _print_remarks(found: "Verification") -> None:
    groups: dict[tuple[str, str], list[Remark]] = {}
    for remark in found.remarks:
        groups.setdefault((remark.why, remark.site.op), []).append(remark)
    if groups:
        console.say(("Nodes that are not judged", "bold"))
    for (verdict, op), group in list(groups.items())[:MAX_REMARKS]:
        sites = some(list(dict.fromkeys(str(remark.site.first_run) for remark in group)), 1)
        console.say("  ", console.coloured(verdict), f" {op} at {sites}: {group[0].detail}")
    if len(groups) > MAX_REMARKS:
        console.say((f"  ... and {count(len(groups) - MAX_REMARKS, 'more kind')}. --json lists all.", "dim"))


def _print_fault(fault: "Fault") -> None:
    from workbench.backends.base import Failure
    from workbench.cli.failures import print_evidence
    from workbench.measure.evidence import evidence

    if not fault.sites:
        return
    console.say(("First wrong node" if fault.is_alone else "Nodes that fail together", "bold"))
    console.say("  ", some([f"{site.op} at {site}" for site in fault.sites], 8))
    console.say("  ", console.coloured(fault.ruling.verdict), f": {fault.ruling.detail}")
    if fault.case and fault.ruling.difference and not isinstance(fault.answer, Failure):
        print_evidence(evidence(fault.case, fault.answer))
