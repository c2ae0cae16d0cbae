"""workbench make-graph"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.text import command, count, some

if TYPE_CHECKING:
    from workbench.authoring.author import TorchUse
    from workbench.authoring.save_graphs import SavedGraph
    from workbench.project.project import Project

MAX_LINES = 20


def make_graph(
    context: typer.Context,
    ops: Annotated[
        list[str] | None, options.op_argument("[OP]...", "Default: those in progress, else the top-requested.")
    ] = None,
    manual: Annotated[bool, typer.Option("--manual", help="Build with onnx.helper, and never import torch.")] = False,
    torch: Annotated[bool, typer.Option("--torch", help="Export with torch, and never fall back.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Every op, feature, pattern and model.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Every scored case, instead of one for each sample.")] = False,
    compact: options.Compact = False,
    opset: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Default: that of the op's newest version in the profile.")
    ] = None,
    dtype: Annotated[str | None, typer.Option(metavar="T", help="Default: the first that has the sample.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: the project's test_graphs folder.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that differ from what is written now.")] = False,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Write test graphs in the ONNX test layout, each with a script that rebuilds it.

    Example: workbench make-graph BitwiseNot --manual
    """
    from workbench.authoring.author import author, author_compact
    from workbench.authoring.choose_samples import NoSuchGraphError
    from workbench.authoring.save_graphs import Saved, save
    from workbench.authoring.unfinished import GRAPHS_FOLDER
    from workbench.cases.generated import UnwrittenError
    from workbench.cli.measuring import resolve_subjects

    if manual and torch:
        raise WorkbenchError("--manual and --torch both say how to build the graphs. Keep one.")
    if ops and everything:
        raise WorkbenchError("--all is every op. Leave it out, or name no op.")
    if compact and (torch or full or opset or dtype):
        raise WorkbenchError(
            "--compact writes the cases as they are scored. Leave out --torch, --full, --opset and --dtype."
        )
    opened, names = resolve_subjects(options.open_project(context, project), ops or [])
    folder = out or opened.root / GRAPHS_FOLDER
    if folder.exists() and not folder.is_dir():
        raise WorkbenchError(f"{shown(folder)}: is a file, not a folder.")
    use: TorchUse = "never" if manual else "require" if torch else "prefer"
    chosen = names or _default(opened, everything)
    subjects = {name: author(opened, name, torch=use, full=full, opset=opset, dtype=dtype) for name in chosen}
    if compact:
        subjects = author_compact(opened, [] if everything else chosen) if chosen else {}
    elif names:  # an impossible choice for any of them stops the command before it writes
        subjects = {name: chain([next(graphs)], graphs) for name, graphs in subjects.items()}

    rows: list[SavedGraph] = []
    skipped: dict[str, str] = {}
    with console.progress("make-graph") as progress:
        for done, (name, graphs) in enumerate(subjects.items()):
            try:
                for graph in graphs:
                    rows.append(save(name, graph, folder, force=force))
                    progress(done, len(subjects))
            except (NoSuchGraphError, UnwrittenError) as error:
                if names:
                    raise
                skipped[name] = str(error)
    if not rows:
        raise WorkbenchError(next(iter(skipped.values()), "no op is in progress or top-requested. Name one."))

    if json:
        console.write_json(graphs=[asdict(row) for row in rows], skipped=skipped)
    else:
        _report(rows, skipped, folder, options.project_option(context, project))
    raise typer.Exit(1 if any(row.status == Saved.KEPT for row in rows) else 0)


def _default(project: "Project", everything: bool) -> list[str]:
    from workbench.authoring.unfinished import ops_in_progress
    from workbench.cases.generated import provable
    from workbench.cases.subjects import subjects
    from workbench.results.verdicts import FOLDER

    if everything:
        return [*provable(project), *(name for name in subjects(project) if not name.startswith(FOLDER))]
    if names := ops_in_progress(project):
        console.note(f"Taking the ops in progress: {', '.join(names)}.")
    elif names := [op.name for op in project.catalogue if op.top_requested]:
        console.note(f"No op is in progress. Taking the top-requested ones: {', '.join(names)}.")
    return names


def _report(rows: "Sequence[SavedGraph]", skipped: dict[str, str], folder: Path, project_option: Sequence[str]) -> None:
    from workbench.authoring.save_graphs import Saved

    _print_fallbacks(rows)
    _print_some([f"Skipped: {why}" for why in skipped.values()])
    kept = [path for row in rows if row.status == Saved.KEPT for path in row.differing]
    _print_some([f"{path}: differs from what would be written." for path in kept])
    totals = Counter(row.status for row in rows)
    ops = list(dict.fromkeys(row.op for row in rows))
    place = shown(folder / ops[0] if len(ops) == 1 else folder)
    if totals[Saved.WRITTEN]:
        ways = Counter(row.built_with for row in rows if row.status == Saved.WRITTEN and row.built_with)
        how = ", ".join(f"{number:,} with {way}" for way, number in sorted(ways.items(), reverse=True))
        console.say(f"Wrote {count(totals[Saved.WRITTEN], 'graph')} of {some(ops)} to {place}{how and ': '}{how}.")
    if totals[Saved.UNCHANGED]:
        start = "" if totals[Saved.WRITTEN] else "Nothing changed. "
        console.say(f"{start}Already up to date in {place}: {count(totals[Saved.UNCHANGED], 'graph')}.")
    if totals[Saved.KEPT]:
        console.say((f"Kept {count(totals[Saved.KEPT], 'graph')} as found. --force replaces what differs.", "yellow"))
    elif totals[Saved.WRITTEN]:
        console.say(("Next: ", "dim"), command("test", "--cases", place, *project_option))


def _print_fallbacks(rows: "Sequence[SavedGraph]") -> None:
    """One line for each op and reason. Details in brackets, such as torch's own words, are those of the first."""
    from workbench.authoring.save_graphs import Saved

    groups: dict[tuple[str, str], list[SavedGraph]] = {}
    for row in rows:
        if row.fallback:
            groups.setdefault((row.op, row.fallback.partition(" (")[0]), []).append(row)
    for (op, _), group in groups.items():
        done = Saved.LEFT_OUT if group[0].status == Saved.LEFT_OUT else "built with onnx.helper"
        console.say((op, "bold"), f": {count(len(group), 'graph')} {done}: {group[0].fallback}.")


def _print_some(lines: Sequence[str]) -> None:
    for line in lines[:MAX_LINES]:
        console.say(line)
    if len(lines) > MAX_LINES:
        console.say((f"... and {len(lines) - MAX_LINES:,} more, which --json lists.", "dim"))
