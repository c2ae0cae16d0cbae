"""What `init` and `new-op` would change. Nothing is written before `Plan.write`."""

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
from workbench.scaffold.edits import Editor
from workbench.scaffold.git_exclude import Exclusion, exclusion_for
from workbench.scaffold.graph_views import GraphView, graph_view
from workbench.scaffold.manifest import Pack, detect_pack, load_pack
from workbench.scaffold.settings import declaration, declare_microsoft_op, starter
from workbench.scaffold.stubs import python_module
from workbench.scaffold.tree import Tree
from workbench.scaffold.variables import local_state, op_view
from workbench.stub_functions import is_stub
from workbench.text import command

REFERENCE_PACK = "reference"


@dataclass
class Plan:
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


def plan_init(project: Project, pack: str | None = None) -> Plan:
    tree = Tree(project.root)
    if project.exists:
        return Plan(project, tree, project.pack)
    found = load_pack(project.root, pack) if pack else detect_pack(project.root)
    text = starter(found.name if found else Project.pack, project.root)
    tree.create(CATALOGUE_FILE, text.encode())
    started = parse_project(project.root, text)
    plan = Plan(started, tree, started.pack)
    if found:
        _keep_out_of_commits(plan, found)
    return plan


def plan_new_op(project: Project, spelling: str, pack_name: str | None = None, reference: bool = False) -> Plan:
    op = _resolve(project, spelling)
    plan = plan_init(project, None if pack_name == REFERENCE_PACK else pack_name)
    if op.is_apart or op.name not in project.catalogue:
        declare_microsoft_op(plan.tree, op.name)
    project = plan.project = plan.project.including(op.name)
    plan.op, plan.pack = op.name, pack_name or project.pack
    editor = Editor(load_pack(project.root, plan.pack), plan.tree, plan.notes)
    _keep_out_of_commits(plan, editor.pack)
    graphs = _graphs(project, op)
    scope = editor.scope({**variables(project, op), "graphs": graphs or []})
    if not editor.run(scope):
        return plan
    plan.next = scope.text(editor.pack.next).strip() if editor.pack.next else command("test", op.name)
    lacks_reference = not is_provable(project, op.name)
    if (reference or lacks_reference) and plan.pack != REFERENCE_PACK:
        second = Editor(load_pack(project.root, REFERENCE_PACK), plan.tree, plan.notes)
        second.run(second.scope({**variables(project, op), "graphs": [], "only_lacking": not reference}))
    if graphs is None and op.live_schemas and plan.pack != REFERENCE_PACK:
        again = command("new-op", op.name, *(["--pack", pack_name] if pack_name else []))
        plan.notes.append(
            f"Nothing gives the right answers for {op.name} yet. Fill in its kernel in reference/ and its recipe in"
            f" test_graphs/recipes/, and `{again}` then adds the test graphs."
        )
    plan.notes += _warnings(project, op, editor.pack)
    return plan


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
        "only_lacking": False,
        "onnx_version": onnx.__version__,
    }


def _keep_out_of_commits(plan: Plan, pack: Pack) -> None:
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
    """None when the kernel or the recipe is yet to be written."""
    kernels = reference_kernels(project).of(op.name)
    if not (kernels and op.live_schemas and recipes(project, op.name)) or is_stub(kernels[-1].function):
        return None
    try:
        return [graph_view(project, graph) for graph in author(project, op.name, torch="never")]
    except (UnwrittenError, NoSuchGraphError):
        return None


def _warnings(project: Project, op: Op, pack: Pack) -> list[str]:
    def is_implemented(needed: Op) -> bool:
        scope = Editor(pack, Tree(project.root)).scope({**variables(project, needed), "graphs": []})
        return pack.implemented is None or bool(scope.value(pack.implemented))

    warnings = [
        f"{op.name} needs {name}, which is not implemented here yet: `{command('new-op', name)}`"
        for name in op.needs
        if not is_implemented(project.catalogue[name])
    ]
    if op.framework == "missing":
        warnings.append(f"The framework behind the importer lacks {op.name} too, so it must be added there first.")
    if not op.live_schemas:
        warnings.append(f"Every version of {op.name} is deprecated, so it has no test cases.")
    return warnings
