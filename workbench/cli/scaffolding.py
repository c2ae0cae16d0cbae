"""What `init` and `new-op` share: the --pack option, the project's folder, and the account of what changed."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.text import count

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.scaffold.plan import Plan
    from workbench.scaffold.tree import Change

PackName = Annotated[
    str | None,
    typer.Option("--pack", metavar="P", help="python, burn, onnx-jl, ort-extensions, reference, or your own pack."),
]


def open_or_place_project(context: typer.Context, folder: Path | None) -> "Project":
    """The project, or else where it would start: in the folder given, at the root of a known checkout, or here."""
    from workbench.project.project import Project, builtin_catalogue, load_project
    from workbench.scaffold.plan import checkout_around

    folder = options.project_folder(context, folder)
    if folder and not folder.exists():
        return Project(folder.resolve(), builtin_catalogue())
    project = options.open_project(context, folder)
    return project if folder or project.exists else load_project(checkout_around(project.root))


def carry_out(plan: "Plan", json: bool, dry_run: bool = False) -> None:
    changes = plan.tree.changes()
    if not dry_run:
        plan.write()
    if json:
        console.write_json(
            project=str(plan.project.root),
            pack=plan.pack,
            op=plan.op or None,
            dry_run=dry_run,
            changes=[{"path": c.path, "action": c.action, **({"diff": c.diff} if dry_run else {})} for c in changes],
            notes=plan.notes,
            next=plan.next or None,
        )
        return
    if dry_run:
        console.write("".join(change.diff for change in changes))
    else:
        _list(plan.project.root, changes)
    for note in plan.notes:
        first, *rest = note.rstrip().split("\n")
        console.say(("note    ", "yellow"), first)
        for line in rest:
            console.say(f"{'':8}{line}".rstrip())
    if not changes:
        console.say("Nothing to change.")
    elif dry_run:
        console.say(f"{count(len(changes), 'file')} would change. Nothing was written.")
    if plan.next and not dry_run:
        console.say(("next    ", "bold"), plan.next)


def _list(root: Path, changes: "list[Change]") -> None:
    """A line for each file, and one for all the test graphs in a folder."""
    from workbench.cases.layout import MODEL_FILE
    from workbench.files import shown

    graphs = {(root / change.path).parent for change in changes if Path(change.path).name == MODEL_FILE}
    for change in changes:
        if graphs.isdisjoint((root / change.path).parents):
            console.say((f"{change.action:<8}", "green"), shown(root / change.path))
    for folder, number in Counter(graph.parent for graph in graphs).items():
        console.say(("create  ", "green"), f"{shown(folder)} ({count(number, 'test graph')})")
