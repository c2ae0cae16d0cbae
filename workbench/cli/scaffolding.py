"""What the commands of a contributor share: the pack, the project's folder and backend, and the list of changes."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError
from workbench.text import count

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.results.columns import Column
    from workbench.scaffold.plan import Scaffolding
    from workbench.scaffold.tree import FileChange

_PYTHON_PACK = "python"  # its `local` backend is the default by itself, once there is a stub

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


def backend_to_test(project: "Project", name: str | None) -> str | None:
    """The backend for `test`: the one named, or else the one that runs what `new-op` writes. None is the default."""
    if name or project.pack == _PYTHON_PACK:
        return name
    own, advice = _own_backend(project)
    if not own:
        raise WorkbenchError(f"no {advice} --backend names another.")
    return own


def column_to_work_on(project: "Project", name: str | None) -> "tuple[Column, bool]":
    """The results for `next` and `show`, and whether they are of the code that `new-op` writes."""
    own, advice = _own_backend(project)
    # A table that comes first is the project's own account of itself.
    if not name and project.pack != _PYTHON_PACK and project.backend().kind != "table" and not (name := own):
        console.note(f"No {advice} This is about {project.backend().name}.", "yellow")
    column = options.open_column(project, name)
    if column.name == own and column.shipped and project.backend(own).path:
        console.note(f"These results are of {column.title}. `workbench coverage` measures this checkout.", "yellow")
    return column, column.name == own


def _own_backend(project: "Project") -> tuple[str | None, str]:
    """The name of the backend that runs what `new-op` writes, and the message for a project that has none."""
    from workbench.scaffold.manifest import load_pack
    from workbench.scaffold.own_backend import how_to_set_one_up, own_backend

    pack = load_pack(project.root, project.pack)
    own = own_backend(project, pack)
    return own.name if own else None, how_to_set_one_up(pack)


def carry_out(plan: "Scaffolding", json: bool, dry_run: bool = False) -> None:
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


def _list(root: Path, changes: "list[FileChange]") -> None:
    """A line for each file, and one for all the test graphs in a folder."""
    from workbench.cases.layout import MODEL_FILE
    from workbench.files import shown

    graphs = {(root / change.path).parent for change in changes if Path(change.path).name == MODEL_FILE}
    for change in changes:
        if graphs.isdisjoint((root / change.path).parents):
            console.say((f"{change.action:<8}", "green"), shown(root / change.path))
    for folder, number in Counter(graph.parent for graph in graphs).items():
        console.say(("create  ", "green"), f"{shown(folder)} ({count(number, 'test graph')})")
