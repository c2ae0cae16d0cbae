"""The things being measured, one small adapter each."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec

from workbench.backends.base import Backend
from workbench.errors import WorkbenchError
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
    "module": "module.ModuleBackend",
    "transform": "transformer.Transformer",
    "onnxscript": "transformer.Transformer",
    "onnxslim": "transformer.Transformer",
    "onnxsim": "transformer.Transformer",
    "version-converter": "transformer.VersionConverter",
    "run": "run.RunBackend",
    "serve": "serve.ServeBackend",
}

#: The optional runtimes, each with its module and the package that holds it. Each has an extra of its own name.
_OPTIONAL = {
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
    if spec.kind in _OPTIONAL:
        _require(spec.kind, *_OPTIONAL[spec.kind])
    module, _, name = _ADAPTERS[spec.kind].rpartition(".")
    backend: Backend = getattr(import_module(f"{__name__}.{module}"), name)(spec, project)
    backend.report = report or backend.report
    backend.prepare()
    return backend


def _require(extra: str, module: str, package: str) -> None:
    found = find_spec(module)
    if not found or not found.origin:  # a mere folder of that name has no origin
        raise WorkbenchError(
            f"it is not installed. Run `pip install {package}`, or install the workbench with its [{extra}] extra."
        )
