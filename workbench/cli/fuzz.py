"""workbench fuzz"""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.text import command, count, some

if TYPE_CHECKING:
    from workbench.fuzz.findings import Finding
    from workbench.fuzz.fuzzer import Fuzzer

DEFAULT_SECONDS = 60
INTERRUPTED = 130


def fuzz(
    context: typer.Context,
    ops: Annotated[
        list[str] | None, options.op_argument("[OP]...", "Ops or patterns. Default: every op that the backend runs.")
    ] = None,
    graphs: Annotated[bool, typer.Option("--graphs", help="Grow graphs of 2 to 30 nodes, and vary patterns.")] = False,
    backend: options.BackendName = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", min=0.001, help=f"How long to search. Default: {DEFAULT_SECONDS}.")
    ] = None,
    count_: Annotated[
        int | None, typer.Option("--count", metavar="N", min=1, help="How many cases to try, instead of --seconds.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="Another seed gives other cases.")] = 0,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where each finding gets a folder.")] = Path("findings"),
    errors: Annotated[
        bool, typer.Option("--errors", help="A node that ends in an error, and no plain refusal, is a finding too.")
    ] = False,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Try random valid nodes or graphs on a backend, and save a small case for each fault.

    Example: workbench fuzz Conv MaxPool --seconds 30
    """
    if seconds is not None and count_ is not None:
        raise WorkbenchError("give either --seconds or --count, not both.")
    if seconds is not None and not math.isfinite(seconds):
        raise WorkbenchError("--seconds takes a number of seconds.")
    if blocker := next((path for path in (out, *out.parents) if path.exists() and not path.is_dir()), None):
        raise WorkbenchError(f"{shown(blocker)}: is not a folder.")

    from workbench.cli.measuring import resolve_subjects
    from workbench.fuzz.fuzzer import Fuzzer, Limits
    from workbench.fuzz.planning import make_plan, prior_knowledge
    from workbench.fuzz.samples import stray_generators
    from workbench.results.verdicts import Verdict

    opened, subjects = resolve_subjects(options.open_project(context, project), ops or [])
    spec = options.choose_backend(opened, backend, timeout)
    plan = make_plan(opened, spec, subjects, graphs, seed)
    for warning in stray_generators(opened):
        console.warn(warning)
    limits = Limits(count_, None if count_ else seconds or DEFAULT_SECONDS)
    fuzzer = Fuzzer(opened, spec, plan, prior_knowledge(opened, spec, plan), limits, out, jobs, errors)
    rerun = ["--backend", spec.name, *options.project_option(context, project)]
    rerun += [f"--timeout={timeout:g}"] if timeout else []

    is_interrupted = False
    try:
        with console.progress(spec.name) as update:
            fuzzer.progress, fuzzer.warn = partial(_show_progress, fuzzer, update), console.warn
            for finding in fuzzer.run():
                if not json:
                    _print_finding(finding, rerun)
    except KeyboardInterrupt:
        is_interrupted = True
        console.note("Interrupted. The findings so far are saved.", "yellow")

    if json:
        console.write_json(backend=spec.name, seed=seed, **_as_json(fuzzer), interrupted=is_interrupted)
    else:
        _print_summary(fuzzer)
    verdicts = fuzzer.tally.verdicts
    if not (verdicts[Verdict.PASS] or fuzzer.findings or fuzzer.tally.disputed or is_interrupted):
        if verdicts[Verdict.TIMEOUT] or not fuzzer.tally.tried:
            raise WorkbenchError(
                f"{spec.name} answered no case in time, so nothing was judged. Try `workbench doctor`."
            )
        if verdicts[Verdict.ERROR] and not subjects:
            raise WorkbenchError(f"{spec.name} ran no case of any op, so nothing was judged. Try `workbench doctor`.")
        console.note(f"{spec.name} ran none of the cases, so nothing was judged.", "yellow")
    raise typer.Exit(INTERRUPTED if is_interrupted else 1 if fuzzer.findings else 0)


def _show_progress(fuzzer: "Fuzzer", update: Callable[..., None]) -> None:
    words = f"{fuzzer.backend.name}, {count(fuzzer.tally.tried, 'case')}, {count(len(fuzzer.findings), 'finding')}"
    if fuzzer.limits.seconds:
        update(int(fuzzer.elapsed * 10), int(fuzzer.limits.seconds * 10), words)
    else:
        update(fuzzer.tally.tried, fuzzer.limits.count, words)


def _print_finding(finding: "Finding", rerun: list[str]) -> None:
    from workbench.backends.base import Failure
    from workbench.cli.failures import print_evidence
    from workbench.measure.evidence import evidence

    failing = finding.failing
    console.say(console.coloured(finding.verdict), (f" {some(finding.ops, 8)}", "bold"), f": {finding.reason}")
    console.say("  ", finding.detail)
    if not isinstance(failing.answer, Failure):
        print_evidence(evidence(failing.case, failing.answer))
    console.say(("  rerun: ", "dim"), command("test", "--cases", shown(finding.path), *rerun), "\n")


def _print_summary(fuzzer: "Fuzzer") -> None:
    tally, plan = fuzzer.tally, fuzzer.plan
    rows = [[console.coloured(f.verdict), some(f.ops, 5), f"{f.seen:,}", shown(f.path)] for f in fuzzer.findings]
    console.table(rows, ["verdict", "ops", "seen", "case"])
    if rows:
        console.say("")
    tried = count(tally.tried, "graph" if plan.graphs else "node")
    extent = count(len(tally.nodes), "op")
    if plan.graphs:
        extent = f"{count(tally.nodes.total(), 'node')}, {extent} and {count(len(fuzzer.knowledge.pairs), 'pair')}"
    console.say(f"Tried {tried} of {extent} in {fuzzer.elapsed:.0f} s, with seed {plan.seed}.")
    totals = [*sorted((+tally.verdicts).items(), key=lambda each: -each[1]), ("disputed", tally.disputed)]
    console.say("  ", ", ".join(f"{number:,} {word}" for word, number in totals if number) or "No case was finished.")
    if never := sorted(tally.nodes.keys() - fuzzer.knowledge.ran.keys()):
        console.say(f"  Never ran: {some(never, 8)}")
    if (erring := sorted(tally.errors)) and not fuzzer.counts_errors:
        console.say(f"  Errors on single nodes, which --errors saves too: {some(erring, 8)}")
    if fuzzer.dismissed:
        console.say(f"  {count(fuzzer.dismissed, 'failure')} could not be confirmed alone in a fresh process.")
    if tally.unexamined:
        console.say(f"  No time was left to look into {count(tally.unexamined, 'more failure')}.")
    title = f"{fuzzer.backend.name} {fuzzer.version}".strip()
    outcome = (count(len(rows), "finding"), "red") if rows else ("no findings", "green")
    console.say((title, "bold"), ": ", outcome)


def _as_json(fuzzer: "Fuzzer") -> dict[str, Any]:
    tally = fuzzer.tally
    return {
        "tried": tally.tried,
        "findings": [
            {"path": str(each.path), "ops": each.ops, "verdict": each.verdict, "detail": each.detail, "seen": each.seen}
            | {"reason": each.reason}
            for each in fuzzer.findings
        ],
        "version": fuzzer.version,
        "verdicts": dict(sorted((+tally.verdicts).items())),
        "disputed": tally.disputed,
        "nodes": dict(sorted(tally.nodes.items())),
        "pairs": len(fuzzer.knowledge.pairs),
        "unconfirmed": fuzzer.dismissed,
        "unexamined": tally.unexamined,
    }
