"""workbench scan"""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, model_options, options
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.text import count, one_line

if TYPE_CHECKING:
    from collections.abc import Sequence

    from workbench.cases.user_model.inputs import Wishes
    from workbench.results.columns import Column
    from workbench.scan.advice import NextSteps
    from workbench.scan.obstacles import Obstacle
    from workbench.scan.scanner import Scan, Unreadable


def scan(
    context: typer.Context,
    models: Annotated[list[Path], typer.Argument(metavar="MODEL...", help="Files, or folders of .onnx files.")],
    backend: options.BackendName = None,
    probe: model_options.Probe = None,
    inputs: model_options.Inputs = None,
    dims: model_options.Dims = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    format: options.OutputFormat = options.Format.text,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """List everything that keeps a model from running on a backend.

    Exits with 1 when there is a blocker, and with 2 when a file is no model.

    Example: workbench scan model.onnx --backend tract
    """
    from workbench.scan.advice import advise
    from workbench.scan.bug_report import NOTHING_RUN, bug_report, next_steps

    wishes, opened = model_options.wishes(inputs, dims), options.open_project(context, project)
    column = options.open_column(opened, options.choose_backend(opened, backend).name if probe else backend)
    if probe and column.claimed:
        raise WorkbenchError(f"{column.name} is a table of claims, so --probe has nothing to run.")
    scans, unreadable = scan_all(column, models, probe, wishes, jobs, timeout)
    blocked, common = [each for each in scans if each.blockers], options.project_option(context, project)
    arguments = ["--backend", column.name, *model_options.as_arguments(wishes), *common]
    adapts = [model_options.adapt_command(each.path, arguments) for each in blocked if not column.claimed]
    advice = advise(column, [blocker for each in blocked for blocker in each.blockers], common, adapts)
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
        for number, each in enumerate(scans):
            if number:
                console.say()
            _print(each, column)
        if len(scans) > 1:
            console.say((f"Blocked: {len(blocked):,} of {count(len(scans), 'model')}.", "bold"))
        _print_advice(advice)
        if (advice.commands or advice.notes or len(scans) > 1) and scans and not any(each.probed for each in scans):
            console.say(NOTHING_RUN)
    raise typer.Exit(2 if unreadable else 1 if blocked else 0)


def scan_all(
    column: "Column",
    paths: "Sequence[Path]",
    probe: bool | None,
    wishes: "Wishes",
    jobs: int | None = None,
    timeout: float | None = None,
) -> "tuple[list[Scan], list[Unreadable]]":
    from workbench.scan.scanner import Scan, Scanner

    with ExitStack() as stack:
        scanner = Scanner(column)
        if probe is not False:
            from workbench.scan.probe import Prober

            scanner.probe = stack.enter_context(Prober(column, wishes, bool(probe), console.note, jobs, timeout))
        results = list(scanner.scan_all(paths))
    unreadable = [each for each in results if not isinstance(each, Scan)]
    for each in unreadable:
        console.note(one_line(each.message), "red")
    return [each for each in results if isinstance(each, Scan)], unreadable


def errors_as_json(unreadable: "Sequence[Unreadable]") -> list[dict[str, str]]:
    return [{"path": str(path), "message": message} for path, message in unreadable]


def _print(scan: "Scan", column: "Column") -> None:
    from workbench.scan.bug_report import conclusion, sections, summary
    from workbench.scan.obstacles import Level

    console.say((shown(scan.path), "bold"), f": {summary(scan)}")
    console.table(([side, name, str(x)] for side, values in scan.ports.items() for name, x in values), indent=2)
    if scan.probed and scan.probed.fed:
        model_options.print_sizes(scan.probed.fed)
    for warning in scan.warnings:
        console.say(("  warning ", "yellow"), warning)
    for title, obstacles in sections(scan):
        console.say("\n", (title, "bold"))
        if obstacles[0].level >= Level.RARE:
            _print_by_reason(obstacles)
        else:
            for obstacle in obstacles:
                _print_obstacle(obstacle)
    console.say("\n", (conclusion(scan, column), "red" if scan.blockers else "green"))


def _print_obstacle(obstacle: "Obstacle") -> None:
    kind = f"{obstacle.kind:<9}", console.STYLES[obstacle.kind] if obstacle.blocks else "yellow"
    console.say("  ", kind, (obstacle.title, "bold"), f": {obstacle.reason}")
    where = "; ".join(filter(None, [obstacle.where, obstacle.case and f"case {obstacle.case}"]))
    for line in filter(None, [where, obstacle.hint]):
        console.say(" " * 11, (line, "dim"))


def _print_by_reason(obstacles: "Sequence[Obstacle]") -> None:
    titles: dict[str, list[str]] = {}
    for obstacle in obstacles:
        titles.setdefault(obstacle.reason, []).append(obstacle.title)
    for reason, names in titles.items():
        console.say(f"  {', '.join(names)}: {reason}")


def _print_advice(advice: "NextSteps") -> None:
    for line in (*advice.notes, *(f"  {line}" for line in advice.declarations)):
        console.say(line)
    if advice.commands:
        console.say(("Next", "bold"))
    for line in advice.commands:
        console.say(f"  {line}")
