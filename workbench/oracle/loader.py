"""Importing kernels and recipes from the built-in folders and from a project's folders of the same names."""

import importlib
import inspect
import sys
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from workbench.errors import WorkbenchError, describe
from workbench.files import BUILTIN_ROOT, shown
from workbench.kit.registry import Kernel, is_stub, marks_in
from workbench.project.project import Project
from workbench.project.schema import op_name

M = TypeVar("M")


class Kernels:
    """Kernels by op and version. Of two for the same version, the later one wins."""

    def __init__(self, kernels: Iterable[Kernel]) -> None:
        self._by_op: dict[str, dict[int, Kernel]] = {}
        for kernel in kernels:
            self._by_op.setdefault(kernel.op, {})[kernel.since] = kernel

    def __contains__(self, op: str) -> bool:
        return op in self._by_op

    def of(self, op: str) -> list[Kernel]:
        """From oldest to newest."""
        return [kernel for _, kernel in sorted(self._by_op.get(op, {}).items())]

    def at(self, op: str, version: int) -> Kernel | None:
        return next((kernel for kernel in reversed(self.of(op)) if kernel.since <= version), None)


def reference_kernels(project: Project) -> Kernels:
    return _kernels(_roots(project), "reference")


def local_kernels(project: Project) -> Kernels:
    """The project's ops/ folder, which the `local` backend runs."""
    return _kernels((project.root,), "ops")


def own_kernels(project: Project) -> Kernels:
    """The project's reference/ folder alone, stubs included."""
    return _kernels((project.root,), "reference")


def load_marked(project: Project, folder: str, kind: type[M]) -> list[M]:
    """What is marked as `kind` in the built-in `folder`, and then in the project's."""
    return _marked(_roots(project), folder, kind)


def location(function: Callable[..., Any]) -> tuple[Path, int]:
    code = inspect.unwrap(function).__code__
    return Path(code.co_filename), code.co_firstlineno


def _roots(project: Project) -> tuple[Path, ...]:
    return (BUILTIN_ROOT, project.root) if project.exists and project.root != BUILTIN_ROOT else (BUILTIN_ROOT,)


@cache
def _kernels(roots: tuple[Path, ...], folder: str) -> Kernels:
    """A later root's kernel takes over from its `since` on, but not while it is a stub."""
    by_op: dict[str, list[Kernel]] = {}
    for root in roots:
        found = [replace(each, op=op_name(*each.op.rpartition(".")[::2])) for each in _marked((root,), folder, Kernel)]
        own = Kernels(found)
        for op in dict.fromkeys(kernel.op for kernel in found):
            if op not in by_op:
                by_op[op] = own.of(op)
            elif not is_stub(own.of(op)[-1].function):
                written = [kernel for kernel in own.of(op) if not is_stub(kernel.function)]
                by_op[op] = [kernel for kernel in by_op[op] if kernel.since < written[0].since] + written
    return Kernels(kernel for kernels in by_op.values() for kernel in kernels)


def _marked(roots: tuple[Path, ...], folder: str, kind: type[M]) -> list[M]:
    return [found for root in roots for module in _modules(root, folder) for found in marks_in(module, kind)]


@cache
def _modules(root: Path, folder: str) -> list[ModuleType]:
    files = sorted((root / folder).rglob("*.py"))
    if root == BUILTIN_ROOT and folder != "ops":
        return [_import(root, file) for file in files]
    # A project may have had a folder of this name long before it met the workbench; its scripts are not ours to run.
    files = [file for file in files if not file.name.startswith(".") and b"workbench" in file.read_bytes()]
    # Cached bytecode would litter the project, and can miss a quick edit that keeps a file's size.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return [_import(root, file) for file in files]
    finally:
        sys.dont_write_bytecode = before


def _import(root: Path, file: Path) -> ModuleType:
    """Import a file below a root that is mounted as a private package, so that relative imports work."""
    package = f"_workbench_root_{zlib.crc32(bytes(root)):08x}"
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
