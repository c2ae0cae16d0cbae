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
    from workbench.scaffold.manifest import load_pack
    from workbench.scaffold.own_backend import how_to_set_one_up, own_backend

    if name or project.pack == _PYTHON_PACK:
        return name
    pack = load_pack(project.root, project.pack)
    if own := own_backend(project, pack):
        return own.name
    raise WorkbenchError(f"no {how_to_set_one_up(pack)} --backend names another.")


def column_to_work_on(project: "Project", name: str | None) -> "tuple[Column, bool]":
    """The results for `next` and `show`, and whether they are of the code that `new-op` writes."""
    from workbench.scaffold.manifest import load_pack
    from workbench.scaffold.own_backend import how_to_set_one_up, own_backend

    pack = load_pack(project.root, project.pack)
    own = own_backend(project, pack)
    # A table that comes first is the project's own account of itself.
    if not name and project.pack != _PYTHON_PACK and project.backend().kind != "table":
        name = own.name if own else None
        if not own:
            console.note(f"No {how_to_set_one_up(pack)} This is about {project.backend().name}.", "yellow")
    column = options.open_column(project, name)
    is_own = own is not None and own.name == column.name
    if is_own and column.shipped and project.backend(column.name).path:
        console.note(f"These results are of {column.title}. `workbench coverage` measures this checkout.", "yellow")
    return column, is_own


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
