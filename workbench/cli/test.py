"""workbench test"""

import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options, scaffolding
from workbench.errors import WorkbenchError
from workbench.text import command

if TYPE_CHECKING:
    from workbench.graph.case import Suite
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec
    from workbench.results.verdicts import Outcome


class SuiteName(StrEnum):
    generated = "generated"
    official = "official"
    all = "all"


def test(
    context: typer.Context,
    ops: Annotated[list[str] | None, options.op_argument("[OP]...", "Default: every op.")] = None,
    backend: options.BackendName = None,
    suite: Annotated[SuiteName, typer.Option(help="Our cases, onnx's own, or both.")] = SuiteName.generated,
    cases: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Run a tree in the ONNX test layout instead.")
    ] = None,
    keyword: Annotated[str, typer.Option("-k", metavar="TEXT", help="Only the cases whose id contains this.")] = "",
    compact: options.Compact = False,
    timeout: options.Timeout = None,
    jobs: options.Jobs = None,
    shard: options.Shard = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List every cause and every failing case.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Run again whenever a file is saved.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save a case for each cause, ready to send upstream.")
    ] = None,
    junit: options.JUnit = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Run cases and explain the failures. Records nothing.

    Example: workbench test Trilu --backend onnxruntime
    """
    from workbench.cli.failures import print_failures, print_totals
    from workbench.cli.measuring import measure, note_replaced_samples, refuse_bad_cases, resolve_subjects
    from workbench.cli.watch import watch as watch_project
    from workbench.files import shown, write_files
    from workbench.measure.setup import Setup
    from workbench.project.schema import UNCHECKED
    from workbench.report.live_failures import grouped_failures
    from workbench.results.verdicts import Verdict

    opened, names = resolve_subjects(options.open_project(context, project), ops or [])
    spec = options.choose_backend(opened, scaffolding.backend_to_test(opened, backend), timeout)
    if out and out.exists() and not out.is_dir():
        raise WorkbenchError(f"{shown(out)}: is not a folder.")
    if watch and out:
        raise WorkbenchError("--watch would run again for each case that --out saves. Keep one.")
    if watch:
        watch_project(opened.root, [word for word in sys.argv[1:] if word != "--watch"], ignore=junit)
        return
    suites = _suites(opened, names, suite, cases, compact)
    if not cases:
        note_replaced_samples(opened, names)
    measured = measure(
        Setup(opened, spec, suites, keyword, options.parse_shard(shard), explain=not json, timed=bool(junit)), jobs
    )
    # A whole id names one case, even when other ids contain it.
    outcomes = [outcome for outcome in measured.outcomes if outcome.id == keyword] or measured.outcomes
    for why in measured.unwritten:
        if not outcomes or (names and UNCHECKED not in why):
            raise WorkbenchError(why)
        console.note(f"Not measured: {why}", "yellow")
    if not outcomes and not shard:
        refuse_bad_cases(measured.bad_cases)
        inside = f" lies inside the profile ({opened.profile})" * opened.profile.only
        raise WorkbenchError(
            f'no case has "{keyword}" in its id.' if keyword else f"no case for {', '.join(names)}{inside}."
        )

    def rerun(outcome: "Outcome") -> str:
        if cases:
            where = ["--cases", str(cases)]
        elif outcome.id.startswith("official/"):
            where = ["--suite", "official"]
        else:
            where = [outcome.op]
        return command(
            "test", *where, "--backend", spec.name, "-k", outcome.id, *options.project_option(context, project)
        )

    if junit:
        from workbench.report.junit import junit as junit_xml

        write_files({junit: junit_xml({spec.name: outcomes})})
    failures = (
        grouped_failures(opened, spec.name, outcomes, is_whole=not (keyword or shard or compact))
        if out or not json
        else []
    )
    firsts = [each.outcomes[0] for each in failures if each.outcomes[0].failed]
    saved = _save(opened, spec, measured.version, suites, firsts, out) if out else {}
    if json:
        listed = [_as_json(each) for each in sorted(outcomes, key=lambda each: each.id)]
        paths = {"saved": [{"id": case_id, "path": str(path)} for case_id, path in saved.items()]} if out else {}
        console.write_json(backend=spec.name, cases=listed, **paths)
    else:
        print_failures(failures, rerun, partial(_blockers, opened, spec), verbose)
        for path in saved.values():
            console.say(("saved: ", "dim"), shown(path))
        print_totals(f"{spec.name} {measured.version}".strip(), outcomes)
    refuse_bad_cases(measured.bad_cases)
    nothing_ran = bool(outcomes) and all(o.verdict is Verdict.UNTESTABLE and not o.is_answered for o in outcomes)
    raise typer.Exit(1 if nothing_ran or any(outcome.failed for outcome in outcomes) else 0)


def _save(
    project: "Project", spec: "BackendSpec", version: str, suites: list["Suite"], firsts: list["Outcome"], out: Path
) -> dict[str, Path]:
    """The folders by the ids of their cases. Each is the first failing case of a cause."""
    from workbench.measure.backend_session import BackendSession
    from workbench.report.reproducer.failing_cases import fault_behind
    from workbench.report.reproducer.save import save_fault

    saved = {}
    with BackendSession(project, spec) as session:
        for first in firsts:
            fault = fault_behind(first, suites, session, spec, version)
            saved[first.id] = save_fault(project, fault, out, first.id.strip(".") or first.op, console.warn)
    return saved


def _blockers(project: "Project", spec: "BackendSpec", outcome: "Outcome") -> list[str]:
    """Why a model fails, in the words of the recorded causes where it has those."""
    if not outcome.blockers:
        return []
    from workbench.report.reasons import blocker_line, with_recorded_cause
    from workbench.results.columns import column

    known = column(project, spec.name)
    return list(dict.fromkeys(blocker_line(project, with_recorded_cause(known, each)) for each in outcome.blockers))


def _suites(
    project: "Project", names: list[str], suite: SuiteName, folder: Path | None, compact: bool
) -> list["Suite"]:
    from workbench.cases.generated import GeneratedSuite, is_provable

    if compact and (folder or suite is not SuiteName.generated):
        raise WorkbenchError("--compact chooses among our own cases, so it takes no --cases or --suite.")
    if folder:
        from workbench.cases.layout import FolderSuite

        if suite is not SuiteName.generated:
            raise WorkbenchError("--cases and --suite both say which cases to run. Keep one.")
        found = FolderSuite(folder, names)
        for message in found.passed_over() if found.units() else ():
            console.warn(message)
        return [found]
    official: list[Suite] = []
    if suite is not SuiteName.generated:
        from workbench.cases.official import OfficialSuite

        official.append(OfficialSuite(names))
    if suite is SuiteName.official:
        return official
    if lacking := [name for name in names if name in project.catalogue and not is_provable(project, name)]:
        note = project.catalogue[lacking[0]].note
        scaffold = command("new-op", lacking[0], "--reference")
        raise WorkbenchError(
            f"{lacking[0]} has no reference kernel and recipe; `{scaffold}` starts them. {note}".strip()
        )
    return [GeneratedSuite(project, names, compact), *official]


def _as_json(outcome: "Outcome") -> dict[str, object]:
    from workbench.traits.trait import edges_in

    return {
        "id": outcome.id,
        "op": outcome.op,
        "verdict": outcome.verdict,
        "waived": outcome.waiver and outcome.waiver.reason,
        "disputed": bool(outcome.dispute),
        "edges": sorted(edges_in(outcome.traits)),
        "detail": "; ".join(filter(None, [outcome.detail, outcome.dispute and f"disputed: {outcome.dispute}"])),
    }
