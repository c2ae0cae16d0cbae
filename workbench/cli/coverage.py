"""workbench coverage"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.results.record import Results
    from workbench.results.verdicts import Outcome


def coverage(
    context: typer.Context,
    ops: Annotated[list[str] | None, options.op_argument("[OP]...", "Update only these ops.")] = None,
    backend: options.BackendNames = None,
    check: options.Check = False,
    compact: options.Compact = False,
    no_run: Annotated[bool, typer.Option("--no-run", help="Only write the table, from recorded results.")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="Go on where an interrupted run stopped.")] = False,
    force: options.Force = False,
    shard: options.Shard = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    junit: options.JUnit = None,
    summary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --check, also write what it finds as Markdown.")
    ] = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Measure the backends, record results/ and write SUPPORTED-ONNX-OPS.md.

    Example: workbench coverage --backend onnxruntime
    """
    from workbench.cases.generated import GeneratedSuite
    from workbench.cli.covering import measure_results, note_passed_over
    from workbench.cli.measuring import note_replaced_samples, refuse_bad_cases, resolve_subjects
    from workbench.cli.recording import check_and_report, record_and_report
    from workbench.files import write_files
    from workbench.measure.journal import Journal
    from workbench.measure.setup import Setup, in_shard
    from workbench.report.junit import junit as junit_xml
    from workbench.report.write_results import refuse_to_overwrite

    opened, names = resolve_subjects(options.open_project(context, project), ops or [])
    part = options.parse_shard(shard)
    if no_run and (shard or junit or names or backend or resume):
        raise WorkbenchError("--no-run measures nothing, so it takes no ops, --backend, --shard, --junit or --resume.")
    if compact and (not check or no_run or resume):
        raise WorkbenchError(
            "--compact is for --check, without --no-run or --resume. Only the whole suite is recorded."
        )
    if summary and not check:
        raise WorkbenchError("--summary tells what --check finds. After recording, use `diff --format markdown`.")
    specs = (
        [] if no_run else [spec for spec in options.choose_backends(opened, backend, timeout) if spec.kind != "table"]
    )
    if not (check or shard or force):
        refuse_to_overwrite(opened, [spec.name for spec in specs])

    outcomes: dict[str, list[Outcome]] = {spec.name: [] for spec in specs if junit}
    setups = [
        Setup(opened, spec, [GeneratedSuite(opened, names, compact)], shard=part, examples=True, timed=bool(junit))
        for spec in specs
    ]
    journals = [Journal(setup, names) for setup in setups]
    for journal in () if resume else journals:
        journal.discard()
    if specs:
        note_replaced_samples(opened, names)
        note_passed_over(opened)
    try:
        runs = [
            measure_results(setup, jobs, names, journal, outcomes.get(setup.backend.name))
            for setup, journal in zip(setups, journals, strict=True)
        ]
    except KeyboardInterrupt:
        console.note("Nothing was recorded. The same command with --resume goes on from here.")
        raise
    measured = [results for results, _ in runs]
    if junit:
        write_files({junit: junit_xml(outcomes, _recorded_failures(opened, list(outcomes)))})

    holds = True
    if check:
        ran = {str(case.id) for results in measured for case in results} if compact else None
        selects = partial(in_shard, shard=part) if ran is None else ran.__contains__
        holds = check_and_report(opened, measured, selects, json, summary)
    elif shard:
        _write_shards(opened, measured, part, json)
    else:
        record_and_report(opened, measured, json)
    for journal in journals:
        journal.discard()
    refuse_bad_cases({case_id: cause for _, bad_cases in runs for case_id, cause in bad_cases.items()})
    raise typer.Exit(0 if holds else 1)


def _write_shards(project: "Project", measured: "list[Results]", part: tuple[int, int], json: bool) -> None:
    from workbench.files import shown, write_files
    from workbench.results import file
    from workbench.results.shards import shard_path

    for results in measured:
        results.shard = part
    write_files(files := {shard_path(project, results): file.dump(results) for results in measured})
    if json:
        console.write_json(written=[shown(path) for path in files])
    else:
        console.say(f"Wrote {', '.join(map(shown, files))}. `workbench merge` joins the parts.")


def _recorded_failures(project: "Project", backends: list[str]) -> Callable[[str, "Outcome"], str]:
    """In JUnit output, a failure that results/ already holds is skipped, so that the news stands out."""
    from workbench.results.columns import recorded
    from workbench.results.verdicts import CaseId

    old = {backend: recorded(project, backend) for backend in backends}

    def excuse(backend: str, outcome: "Outcome") -> str:
        results = old[backend]
        return "as recorded" if results and results.verdict(CaseId.parse(outcome.id)) is outcome.verdict else ""

    return excuse
