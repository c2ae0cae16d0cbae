"""workbench scan"""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.text import count, one_line

if TYPE_CHECKING:
    from collections.abc import Sequence

    from workbench.results.columns import Column
    from workbench.scan.advice import Advice
    from workbench.scan.obstacles import Obstacle
    from workbench.scan.scanner import Scan, Scanner, Unreadable


def scan(
    context: typer.Context,
    models: Annotated[list[Path], typer.Argument(metavar="MODEL...", help="Files, or folders of .onnx files.")],
    backend: options.BackendName = None,
    probe: Annotated[
        bool, typer.Option("--probe", help="Run the model on the backend; if it fails, find every cause.")
    ] = False,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    format: options.OutputFormat = options.Format.text,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """List everything that keeps a model from running on a backend. Only --probe reads weights or runs anything.

    Exits with 1 when there is a blocker, and with 2 when a file is no model.

    Example: workbench scan model.onnx --backend tract
    """
    from workbench.scan.advice import advise
    from workbench.scan.bug_report import bug_report, next_steps
    from workbench.scan.scanner import Scanner

    opened = options.open_project(context, project)
    spec = options.choose_backend(opened, backend, timeout) if probe else None
    if spec and spec.kind == "table":
        raise WorkbenchError(f"{spec.name} is a table of claims, so --probe has nothing to run.")
    column = options.open_column(opened, spec.name if spec else backend)
    with ExitStack() as stack:
        run_probes = None
        if spec:
            from workbench.measure.backend_session import BackendSession
            from workbench.scan.probe import probe as probe_model

            run_probes = partial(probe_model, stack.enter_context(BackendSession(opened, spec, jobs)))
        scans, unreadable = scan_all(Scanner(column, run_probes), models)
    blockers = [blocker for each in scans for blocker in each.blockers]
    advice = advise(column, blockers, options.project_option(context, project))
    if json or format is options.Format.json:
        console.write_json(
            backend=column.name,
            claimed=column.claimed,
            models=[each.as_json() for each in scans],
            errors=errors_as_json(unreadable),
            commands=advice.commands,
        )
    elif format is options.Format.markdown:
        console.write("".join([*(bug_report(each, column) for each in scans), next_steps(advice)]))
    else:
        for each in scans:
            _print(each, column)
        if len(scans) > 1:
            console.say(
                (f"Blocked: {sum(bool(each.blockers) for each in scans):,} of {count(len(scans), 'model')}.", "bold")
            )
        _print_advice(advice)
    raise typer.Exit(2 if unreadable else 1 if blockers else 0)


def scan_all(scanner: "Scanner", paths: "Sequence[Path]") -> "tuple[list[Scan], list[Unreadable]]":
    from workbench.scan.scanner import Scan

    scans, unreadable = [], []
    for result in scanner.scan_all(paths):
        if isinstance(result, Scan):
            scans.append(result)
        else:
            console.note(one_line(result.message), "red")
            unreadable.append(result)
    return scans, unreadable


def errors_as_json(unreadable: "Sequence[Unreadable]") -> list[dict[str, str]]:
    return [{"path": str(path), "message": message} for path, message in unreadable]


def _print(scan: "Scan", column: "Column") -> None:
    from workbench.scan.bug_report import conclusion, sections, summary
    from workbench.scan.obstacles import Level

    console.say((shown(scan.path), "bold"), f": {summary(scan)}")
    console.table(([side, name, str(x)] for side, values in scan.ports.items() for name, x in values), indent=2)
    for warning in scan.warnings:
        console.say(("  warning ", "yellow"), warning)
    for title, obstacles in sections(scan):
        console.say("\n", (title, "bold"))
        if obstacles[0].level >= Level.RARE:
            _print_by_reason(obstacles)
        else:
            for obstacle in obstacles:
                _print_obstacle(obstacle)
    console.say("\n", (conclusion(scan, column), "red" if scan.blockers else "green"), "\n")


def _print_obstacle(obstacle: "Obstacle") -> None:
    kind = f"{obstacle.kind:<9}", console.STYLES[obstacle.kind] if obstacle.blocks else "yellow"
    console.say("  ", kind, (obstacle.title, "bold"), f" {obstacle.reason}")
    where = "; ".join(filter(None, [obstacle.where, obstacle.case and f"case {obstacle.case}"]))
    for line in filter(None, [where, obstacle.hint]):
        console.say(" " * 11, (line, "dim"))


def _print_by_reason(obstacles: "Sequence[Obstacle]") -> None:
    titles: dict[str, list[str]] = {}
    for obstacle in obstacles:
        titles.setdefault(obstacle.reason, []).append(obstacle.title)
    for reason, names in titles.items():
        console.say(f"  {', '.join(names)}{': each' if len(names) > 1 else ''} {reason}")


def _print_advice(advice: "Advice") -> None:
    for line in (*advice.notes, *(f"  {line}" for line in advice.declarations)):
        console.say(line)
    if advice.commands:
        console.say(("Next", "bold"))
    for line in advice.commands:
        console.say(f"  {line}")
