"""What `init` and `new-op` would change. Nothing is written before `Scaffolding.write`."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import onnx

from workbench.authoring.author import author
from workbench.authoring.choose_samples import NoSuchGraphError
from workbench.cases.generated import UnwrittenError, is_provable, recipes
from workbench.errors import WorkbenchError, did_you_mean
from workbench.files import shown
from workbench.oracle.loader import own_kernels, reference_kernels
from workbench.project.catalogue import Op
from workbench.project.custom import MICROSOFT, microsoft_schemas
from workbench.project.project import CATALOGUE_FILE, Project, parse_project
from workbench.project.schema import is_standard_domain
from workbench.project.settings import BackendSpec
from workbench.scaffold.edits import Editor
from workbench.scaffold.failing_cases import Progress, failing_graphs
from workbench.scaffold.git_exclude import Exclusion, exclusion_for
from workbench.scaffold.graph_views import GraphView, graph_view
from workbench.scaffold.manifest import Pack, detect_pack, load_pack
from workbench.scaffold.own_backend import how_to_set_one_up, own_backend
from workbench.scaffold.settings import (
    add_backend,
    backend_entry,
    declaration,
    declare_microsoft_op,
    names_a_pack,
    starter,
)
from workbench.scaffold.stubs import python_module
from workbench.scaffold.tree import Tree
from workbench.scaffold.variables import local_state, op_view
from workbench.stub_functions import is_stub
from workbench.text import command

REFERENCE_PACK = "reference"


@dataclass
class Scaffolding:
    project: Project  # as it will be
    tree: Tree
    pack: str
    op: str = ""
    notes: list[str] = field(default_factory=list)
    next: str = ""
    exclusion: Exclusion | None = None

    def write(self) -> None:
        if self.exclusion:
            self.exclusion.write()
        self.tree.write()


def checkout_around(folder: Path) -> Path:
    """The root of the checkout that `folder` lies in, if a pack recognises one. Else the folder itself."""
    return next((root for root in (folder, *folder.parents) if detect_pack(root)), folder)


def plan_init(project: Project, pack: str | None = None) -> Scaffolding:
    tree = Tree(project.root)
    if project.exists:
        return Scaffolding(project, tree, project.pack)
    found = load_pack(project.root, pack) if pack else detect_pack(project.root)
    backend = backend_entry(found) if found and _brings_backend(project, found) else ""
    text = starter(found.name if found else Project.pack, backend)
    tree.create(CATALOGUE_FILE, text.encode())
    started = parse_project(project.root, text)
    plan = Scaffolding(started, tree, started.pack)
    if found:
        _keep_out_of_commits(plan, found)
    return plan


def plan_new_op(
    project: Project,
    spelling: str,
    pack_name: str | None = None,
    reference: bool = False,
    progress: Progress | None = None,
) -> Scaffolding:
    """`progress` hears of the run that finds the failing cases of an op that is there already."""
    op = _resolve(project, spelling)
    plan = plan_init(project, None if pack_name == REFERENCE_PACK else pack_name)
    plan.op, plan.pack = op.name, pack_name or _usual_pack(plan)
    pack = load_pack(project.root, plan.pack)
    if op.is_apart or op.name not in project.catalogue:
        declare_microsoft_op(plan.tree, op.name)
    if _brings_backend(project, pack) and not own_backend(plan.project, pack):
        add_backend(plan.tree, pack)
    project = plan.project = parse_project(project.root, plan.tree.read(CATALOGUE_FILE)).including(op.name)
    _keep_out_of_commits(plan, pack)

    graphs, failing, backend = _graphs(project, op), [], own_backend(project, pack)
    if graphs and backend and pack.implemented and _is_implemented(project, op, pack):
        failing = failing_graphs(project, backend, op, plan.notes, progress)
    editor = Editor(pack, plan.tree, plan.notes)
    scope = editor.scope({**variables(project, op), "graphs": failing or graphs or [], "failing": failing})
    if not editor.run(scope):
        return plan
    plan.next = scope.text(pack.next).strip() if pack.next else _test_command(project, op, backend)
    if plan.pack != REFERENCE_PACK:
        if reference or not is_provable(project, op.name):
            second = Editor(load_pack(project.root, REFERENCE_PACK), plan.tree, plan.notes)
            second.run(second.scope({**variables(project, op), "only_lacking": not reference}))
        if graphs is None and op.live_schemas:
            again = command("new-op", op.name, *(["--pack", pack_name] if pack_name else []))
            plan.notes.append(
                f"Nothing gives the right answers for {op.name} yet. Fill in its kernel in reference/ and its recipe in"
                f" test_graphs/recipes/, and `{again}` then adds the test graphs."
            )
    if not backend:
        plan.notes.append(f"No {how_to_set_one_up(pack)}")
    plan.notes += _warnings(project, op, pack)
    return plan


def _usual_pack(plan: Scaffolding) -> str:
    """The pack in ops.yaml. In a checkout that we recognise, Python stubs are written only when --pack asks."""
    found = detect_pack(plan.project.root) if plan.project.pack == Project.pack else None
    if found and found.name != Project.pack and names_a_pack(plan.tree):
        raise WorkbenchError(
            f"{CATALOGUE_FILE} has `pack: {Project.pack}`, but this is a checkout for the {found.name} pack."
            f" Set `pack: {found.name}` there, or give --pack."
        )
    return found.name if found else plan.project.pack


def _brings_backend(project: Project, pack: Pack) -> bool:
    """Whether the pack has an entry for ops.yaml that measures this checkout."""
    return bool(pack.settings) and (not pack.detect or pack.detects(project.root))


def _test_command(project: Project, op: Op, backend: BackendSpec | None) -> str:
    """The command that tests the op. It names the backend only where that might not be the default."""
    if backend is None or (project.pack == Project.pack and backend.kind == "local"):
        return command("test", op.name)
    return command("test", op.name, "--backend", backend.name)


def variables(project: Project, op: Op) -> dict[str, Any]:
    view, own_recipes = op_view(project, op), recipes(project, op.name)
    folder = project.root / "test_graphs"
    return {
        "op": view,
        "python": python_module(op, view.snake),
        "local": lambda: local_state(project, op),
        "reference": {
            "has_kernel": op.name in reference_kernels(project),
            "has_own_kernel": op.name in own_kernels(project),
            "has_recipe": bool(own_recipes),
            "has_own_recipe": any(Path(r.function.__code__.co_filename).is_relative_to(folder) for r in own_recipes),
        },
        "graphs": [],
        "failing": [],
        "only_lacking": False,
        "onnx_version": onnx.__version__,
    }


def _keep_out_of_commits(plan: Scaffolding, pack: Pack) -> None:
    if plan.exclusion or not (pack.is_guest and pack.detects(plan.project.root)):
        return
    plan.exclusion = exclusion_for(plan.project.root)
    if plan.exclusion:
        file = shown(plan.exclusion.file)
        plan.notes.append(f"{file} keeps {CATALOGUE_FILE} and the workbench's other files out of your commits.")


def _resolve(project: Project, spelling: str) -> Op:
    try:
        return project.catalogue.resolve(spelling)
    except WorkbenchError:
        name = re.sub(":+", ".", spelling)
        domain, _, op_type = name.rpartition(".")
        if project.catalogue.namesakes(spelling) or not re.fullmatch(r"([\w-]+\.)*[A-Za-z_]\w*", name, re.ASCII):
            raise
        hint = did_you_mean(name, [*project.catalogue.ops, *(microsoft_schemas() if domain == MICROSOFT else ())])
        name = f"my.domain.{op_type}" if is_standard_domain(domain) else name
        unknown = WorkbenchError(
            f'unknown op "{spelling}".{hint} If it is a custom op, declare it in {CATALOGUE_FILE} with its domain and'
            " signature, and run this again:"
        )
        unknown.add_note(declaration(name))
        raise unknown from None


def _graphs(project: Project, op: Op) -> list[GraphView] | None:
    """The op's test graphs, or None when its kernel or its recipe is yet to be written."""
    kernels = reference_kernels(project).of(op.name)
    if not (kernels and op.live_schemas and recipes(project, op.name)) or is_stub(kernels[-1].function):
        return None
    try:
        return [graph_view(project, graph) for graph in author(project, op.name, torch="never")]
    except (UnwrittenError, NoSuchGraphError):
        return None


def _is_implemented(project: Project, op: Op, pack: Pack) -> bool:
    """Whether the codebase has the op. If its pack cannot tell, it is taken to have it."""
    scope = Editor(pack, Tree(project.root)).scope(variables(project, op))
    return pack.implemented is None or bool(scope.value(pack.implemented))


def _warnings(project: Project, op: Op, pack: Pack) -> list[str]:
    warnings = [
        f"{op.name} needs {name}, which is not implemented here yet: `{command('new-op', name)}`"
        for name in op.needs
        if not _is_implemented(project, project.catalogue[name], pack)
    ]
    if op.framework == "missing":
        warnings.append(f"The framework behind the importer lacks {op.name} too, so it must be added there first.")
    if not op.live_schemas:
        warnings.append(f"Every version of {op.name} is deprecated, so it has no test cases.")
    return warnings
