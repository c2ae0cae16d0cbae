"""The things being measured, one small adapter each."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from workbench.backends.base import Backend
from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

_ADAPTERS = {
    "reference": "kernels.Reference",
    "local": "kernels.Local",
    "onnxruntime": "ort.OnnxRuntime",
    "onnx-reference": "onnx_reference.OnnxReference",
    "tract": "tract_runtime.Tract",
    "opencv": "opencv_runtime.OpenCV",
    "openvino": "openvino_runtime.OpenVINO",
    "tinygrad": "tinygrad_runtime.Tinygrad",
    "burn": "burn.backend.Burn",
    "onnx-jl": "onnx_jl.OnnxJl",
    "module": "module.ModuleBackend",
    "transform": "transform_function.TransformFunction",
    "onnxscript": "transform_function.TransformFunction",
    "onnxslim": "transform_function.TransformFunction",
    "onnxsim": "transform_function.TransformFunction",
    "version-converter": "transform_function.VersionConverter",
    "run": "run.RunBackend",
    "serve": "serve.ServeBackend",
}

#: The runtimes that an environment may lack, each with its module and the package that holds it.
_OPTIONAL = {
    "onnxruntime": ("onnxruntime", "onnxruntime"),
    "tract": ("tract", "tract"),
    "opencv": ("cv2", "opencv-python-headless"),
    "openvino": ("openvino", "openvino"),
    "tinygrad": ("tinygrad", "tinygrad"),
    "onnxscript": ("onnxscript", "onnxscript"),
    "onnxslim": ("onnxslim", "onnxslim"),
    "onnxsim": ("onnxsim", "onnxsim"),
}


def open_backend(spec: BackendSpec, project: Project, report: Callable[[str], None] | None = None) -> Backend:
    """Start a backend. This imports its runtime, so only a worker process calls it."""
    if spec.kind == "table":
        raise WorkbenchError("it is a table of claims, with nothing to run. Name another with --backend.")
    if _ADAPTERS[spec.kind].startswith("transform_function.") and not spec.answers_with_model:
        backend = _start("transformer.Transformer", spec, project)
    else:
        backend = _start("other_python.OtherPython", spec, project) if spec.python else open_in_process(spec, project)
    backend.report = report or backend.report
    backend.prepare()
    return backend


def open_in_process(spec: BackendSpec, project: Project) -> Backend:
    if spec.kind in _OPTIONAL:
        _require(*_OPTIONAL[spec.kind])
    return _start(_ADAPTERS[spec.kind], spec, project)


def preload(spec: BackendSpec) -> None:
    """Import a runtime that is known to survive a fork, so that the worker after each crash need not."""
    if spec.kind == "onnxruntime" and not spec.python:
        import_module(f"{__name__}.ort")


def _start(adapter: str, spec: BackendSpec, project: Project) -> Backend:
    module, _, name = adapter.rpartition(".")
    backend: Backend = getattr(import_module(f"{__name__}.{module}"), name)(spec, project)
    return backend


def _require(module: str, package: str) -> None:
    found = find_spec(module)
    if not found or not found.origin:  # a mere folder of that name has no origin
        raise WorkbenchError(f"it is not installed. Run `pip install {package}` with {sys.executable}.")
