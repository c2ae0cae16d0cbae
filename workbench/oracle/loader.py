"""Importing kernels and recipes from the built-in folders and from a project's folders of the same names."""

import importlib
import inspect
import sys
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from workbench.errors import WorkbenchError, describe
from workbench.files import BUILTIN_ROOT, shown
from workbench.kit.facts import NO_FACTS
from workbench.kit.registry import Ambiguity, Kernel, marks_in
from workbench.project.project import Project
from workbench.project.schema import is_unchecked, op_name, standard_history
from workbench.stub_functions import is_stub

M = TypeVar("M")


class Kernels:
    """Kernels by op and version, found when an op is first asked for."""

    def __init__(self, find: Callable[[str], list[Kernel]]) -> None:
        self._find = cache(find)

    def __contains__(self, op: str) -> bool:
        return bool(self.of(op))

    def of(self, op: str) -> list[Kernel]:
        """From oldest to newest."""
        return self._find(op)

    def at(self, op: str, version: int) -> Kernel | None:
        """The kernel for a version. One that was written before the standard changed the op again does not serve."""
        kernel = next((kernel for kernel in reversed(self.of(op)) if kernel.since <= version), None)
        if kernel and (history := standard_history().get(op)) and is_unchecked(history[0].domain, version):
            return kernel if kernel.since == version else None
        return kernel


def reference_kernels(project: Project) -> Kernels:
    return _kernels(_roots(project), "reference")


def local_kernels(project: Project) -> Kernels:
    """The project's ops/ folder, which the `local` backend runs."""
    return _kernels((project.root,), "ops")


def own_kernels(project: Project) -> Kernels:
    """The project's reference/ folder alone, stubs included."""
    return _kernels((project.root,), "reference")


def ambiguities(project: Project, op: str) -> list[Ambiguity]:
    """An op's ambiguities, from the folders of kernels and from a project's own recipes."""
    return _ambiguities(_roots(project), op)


@cache
def _ambiguities(roots: tuple[Path, ...], op: str) -> list[Ambiguity]:
    places = [*((root, "reference") for root in roots), *((root, "test_graphs/recipes") for root in roots[1:])]
    return [found for root, folder in places for found in _marked(root, folder, Ambiguity, op) if found.op == op]


def load_marked(project: Project, folder: str, kind: type[M], op: str = "") -> list[M]:
    """What is marked as `kind` in the built-in `folder`, and then in the project's.

    Given an op, the built-in modules that do not name it are not imported, which is most of a quick run's time.
    """
    roots = _roots(project)
    if op in project.catalogue and project.catalogue[op].signature:  # ours were written for another signature, if any
        roots = roots[-1:]
    return [found for root in roots for found in _marked(root, folder, kind, op)]


def own_marks(project: Project, folder: str, kind: type[M]) -> list[M]:
    """What is marked as `kind` in the project's own `folder`."""
    return [found for root in _roots(project)[1:] for found in _marked(root, folder, kind, "")]


def is_own(project: Project, function: Callable[..., Any]) -> bool:
    """Whether a kernel, recipe or pattern stands in the project's folders. In the workbench's checkout, all do."""
    return project.exists and function.__module__.startswith(_package(project.root))


def location(function: Callable[..., Any]) -> tuple[Path, int]:
    code = inspect.unwrap(function).__code__
    return Path(code.co_filename), code.co_firstlineno


def _roots(project: Project) -> tuple[Path, ...]:
    return (BUILTIN_ROOT, project.root) if project.exists and project.root != BUILTIN_ROOT else (BUILTIN_ROOT,)


@cache
def _kernels(roots: tuple[Path, ...], folder: str) -> Kernels:
    for root in roots:
        if root != BUILTIN_ROOT:
            _own_modules(root, folder)  # a file that cannot be imported is reported now, not in the middle of a case
    return Kernels(partial(_find_kernels, roots, folder))


def _find_kernels(roots: tuple[Path, ...], folder: str, op: str) -> list[Kernel]:
    """An op's kernels, oldest first. A project's replace the built-in ones from their `since` on, unless stubs."""
    found: list[Kernel] = []
    for root in roots:
        marked = _marked(root, folder, Kernel, op)
        by_version = {each.since: each for each in marked if op_name(*each.op.rpartition(".")[::2]) == op}
        own = [by_version[since] for since in sorted(by_version)]
        if not found:
            found = own
        elif own and not is_stub(own[-1].function):
            written = [_inheriting(kernel, found) for kernel in own if not is_stub(kernel.function)]
            found = [kernel for kernel in found if kernel.since < written[0].since] + written
    return found


def _inheriting(kernel: Kernel, earlier: list[Kernel]) -> Kernel:
    """A kernel that declares no facts keeps those of the newest one that it replaces."""
    return replace(kernel, facts=earlier[-1].facts) if kernel.facts is NO_FACTS else kernel


def _marked(root: Path, folder: str, kind: type[M], op: str) -> list[M]:
    if root == BUILTIN_ROOT and folder != "ops":
        name = op.rpartition(".")[2].encode()
        modules = [_import(root, file) for file, names in _quoted_names(folder).items() if not op or name in names]
    else:
        modules = _own_modules(root, folder)
    return [found for module in modules for found in marks_in(module, kind)]


@cache
def _quoted_names(folder: str) -> dict[Path, set[bytes]]:
    """For each built-in file, the last part of every dotted name that stands before a quotation mark."""
    files = sorted((BUILTIN_ROOT / folder).rglob("*.py"))
    return {file: {text.rpartition(b".")[2] for text in file.read_bytes().split(b'"')} for file in files}


@cache
def _own_modules(root: Path, folder: str) -> list[ModuleType]:
    files = sorted((root / folder).rglob("*.py"))
    # A project may have had a folder of this name long before it met the workbench; its scripts are not ours to run.
    files = [file for file in files if not file.name.startswith(".") and b"workbench" in file.read_bytes()]
    # Cached bytecode would litter the project, and can miss a quick edit that keeps a file's size.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return [_import(root, file) for file in files]
    finally:
        sys.dont_write_bytecode = before


def _package(root: Path) -> str:
    return f"_workbench_root_{zlib.crc32(bytes(root)):08x}"


@cache
def _import(root: Path, file: Path) -> ModuleType:
    """Import a file below a root that is mounted as a private package, so that relative imports work."""
    package = _package(root)
    if package not in sys.modules:
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [str(root)]
        sys.modules[package] = module_from_spec(spec)
    parts = file.relative_to(root).with_suffix("").parts
    try:
        return importlib.import_module(".".join((package, *parts)).removesuffix(".__init__"))
    except SyntaxError as error:
        raise WorkbenchError(f"{shown(Path(error.filename or file))}:{error.lineno}: {error.msg}.") from None
    except Exception as error:
        raise WorkbenchError(f"{shown(file)}: cannot be imported: {describe(error, root / parts[0])}") from error
