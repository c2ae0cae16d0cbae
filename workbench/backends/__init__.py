"""The things being measured, one small adapter each."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from workbench.backends.base import Backend
from workbench.errors import WorkbenchError
from workbench.project.adapters import ADAPTERS

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec


def open_backend(spec: BackendSpec, project: Project, report: Callable[[str], None] | None = None) -> Backend:
    """Start a backend. This imports its runtime, so only a worker process calls it."""
    if spec.kind == "table":
        raise WorkbenchError("it is a table of claims, with nothing to run. Name another with --backend.")
    if spec.adapter.is_transformer and not spec.answers_with_model:
        backend = _start("transformer.Transformer", spec, project)
    else:
        backend = _start("other_python.OtherPython", spec, project) if spec.python else open_in_process(spec, project)
    backend.report = report or backend.report
    backend.prepare()
    return backend


def open_in_process(spec: BackendSpec, project: Project) -> Backend:
    adapter = ADAPTERS[spec.kind]  # in another environment, `spec` has only its fields
    if adapter.requires:
        _require(*adapter.requires)
    return _start(adapter.source, spec, project)


def preload(spec: BackendSpec) -> None:
    """Import a runtime that is known to survive a fork, so that the worker after each crash need not."""
    if spec.adapter.survives_fork and not spec.python:
        import_module(f"{__name__}.{spec.adapter.source.rpartition('.')[0]}")


def _start(adapter: str, spec: BackendSpec, project: Project) -> Backend:
    module, _, name = adapter.rpartition(".")
    backend: Backend = getattr(import_module(f"{__name__}.{module}"), name)(spec, project)
    return backend


def _require(module: str, package: str) -> None:
    found = find_spec(module)
    if not found or not found.origin:  # a mere folder of that name has no origin
        raise WorkbenchError(f"it is not installed. Run `pip install {package}` with {sys.executable}.")
