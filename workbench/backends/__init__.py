"""The things being measured, one small adapter each."""

from importlib import import_module

from workbench.backends.base import Backend
from workbench.errors import WorkbenchError
from workbench.project.project import Project
from workbench.project.settings import BackendSpec

_ADAPTERS = {
    "reference": "kernels.Reference",
    "local": "kernels.Local",
    "onnxruntime": "ort.OnnxRuntime",
    "onnx-reference": "onnx_reference.OnnxReference",
    "run": "run.RunBackend",
    "serve": "serve.ServeBackend",
}


def open_backend(spec: BackendSpec, project: Project) -> Backend:
    """Start a backend. This imports its runtime, so only a worker process calls it."""
    if spec.kind not in _ADAPTERS:
        raise WorkbenchError(f"the backend {spec.name} cannot be run.")
    module, _, name = _ADAPTERS[spec.kind].partition(".")
    backend: Backend = getattr(import_module(f"{__name__}.{module}"), name)(spec, project)
    return backend
