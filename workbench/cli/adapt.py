"""workbench adapt"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from workbench.activity import announce
from workbench.cli import console, model_options, options
from workbench.files import shown
from workbench.text import command, count, some


def adapt(
    context: typer.Context,
    model: model_options.Model,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file for the model that runs.")],
    backend: options.BackendName = None,
    inputs: model_options.Inputs = None,
    dims: model_options.Dims = None,
    faults: Annotated[Path, typer.Option(metavar="DIR", help="Where what is left gets a folder.")] = Path("faults"),
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Rewrite what a backend fails on in a model, and write the result if its answers are right.

    An axis may be fixed at the size that --dim gives it, if nothing else helps. Exits with 1 when nothing is written.

    Example: workbench adapt model.onnx --out adapted.onnx --backend tract
    """
    from workbench.adapt.adaptation import adapt as adapt_model
    from workbench.cases.user_model.model import UserModel
    from workbench.measure.backend_session import BackendSession
    from workbench.report.reasons import blocker_line, with_recorded_cause
    from workbench.report.reproducer.save import save_culprit
    from workbench.results.columns import column
    from workbench.scan.probe import obstacle_for
    from workbench.verify.verification import smallest_case

    wishes, opened = model_options.wishes(inputs, dims), options.open_project(context, project)
    spec = options.choose_backend(opened, backend, timeout)
    user_model, recorded = UserModel(opened.judging(spec), model), column(opened, spec.name)
    with console.progress(spec.name), BackendSession(opened, spec, jobs) as session:
        found = adapt_model(session, user_model, wishes, out, console.warn, lambda doing: announce(spec.name, doing))
        attempt, is_written = found.attempt, found.verdict != "failed"
        left = (
            []
            if found.needs_dims
            else [smallest_case(session, user_model, found.fed, each) for each in attempt.left[:3]]
        )
    saved = [save_culprit(session, each, faults, user_model.name, console.warn) for each in left if each]
    merged: dict[tuple[str, str], list[str]] = {}
    for name, nodes, culprit in attempt.changes:
        merged.setdefault((name, blocker_line(opened, with_recorded_cause(recorded, culprit.blocker))), []).extend(
            nodes
        )
    obstacles = [obstacle_for(recorded, culprit) for culprit in attempt.left]

    if json:
        console.write_json(
            model=str(model),
            backend=spec.name,
            verdict=found.verdict,
            path=str(out) if is_written else None,
            rewrites=[{"name": name, "nodes": nodes, "cause": cause} for (name, cause), nodes in merged.items()],
            fixed_dims=attempt.fixed if is_written else {},
            needs_dims=found.needs_dims,
            blockers=[each.as_json() for each in obstacles],
            doubt=attempt.doubt or None,
            dims=found.fed.dims,
            cases=[*map(str, saved)],
        )
        raise typer.Exit(0 if is_written else 1)
    model_options.print_inputs(found.fed)
    if merged or (attempt.fixed and is_written):
        console.say(("Changes" if is_written else "Changes that were not enough", "bold"))
    for dim, size in attempt.fixed.items() if is_written else ():
        console.say("  ", (f"{dim}={size}", "bold"), " is fixed, since no rewrite helps while it is open")
    for (name, cause), nodes in merged.items():
        console.say("  ", (name, "bold"), f" at {some(nodes, 1)}" if nodes else "", (f" ({cause})", "dim"))
    if obstacles:
        console.say(("What is left", "bold"))
    for each in obstacles:
        console.say("  ", (each.title, "bold"), f": {each.reason}", (f" ({each.hint[:300]})", "dim"))
    for path in saved:
        console.say(("  case:  ", "dim"), shown(path))
    title = "\n", (f"{spec.name} {session.version}".strip(), "bold"), ": "
    if is_written:
        proof = f"{shown(out)} gives the original's answers for {count(len(attempt.feeds.every), 'set')} of inputs"
        console.say(*title, (found.verdict, "green"), f": {proof}")
    elif found.needs_dims:
        sizes = {**wishes.dims, **{dim: found.fed.dims[dim] for dim in found.needs_dims}}
        words = ["--backend", spec.name, *model_options.as_arguments(replace(wishes, dims=sizes))]
        console.say(*title, ("failed", "red"), f": it runs only with a fixed size for {', '.join(found.needs_dims)}")
        console.say(
            ("next  ", "bold"),
            command("adapt", str(model), "--out", str(out), *words, *options.project_option(context, project)),
        )
    else:
        why = attempt.doubt or (
            "no rewrite helps" if attempt.left else "its answers are wrong, and no node is to blame"
        )
        console.say(*title, ("failed", "red"), f": {why}. Nothing was written.")
    raise typer.Exit(0 if is_written else 1)
