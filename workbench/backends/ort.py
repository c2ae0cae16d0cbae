"""onnxruntime, through its Python binding."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from onnx import TensorProto, parser

from workbench.backends.base import Backend, Failure, Task
from workbench.backends.binding import from_memory, to_memory
from workbench.backends.ort_libraries import LIBRARY_REFUSALS, PythonOps
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError, did_you_mean
from workbench.files import shown
from workbench.oracle.protos import dtypes_in
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime as ort

_CPU = "CPUExecutionProvider"
_PROBE = '<ir_version: 8, opset_import: ["" : 16]> probe (float[2] x) => (float[2] y) { y = Relu(x) }'

#: The element types that the binding cannot convert to or from numpy, though the runtime has them.
_is_foreign = cache(re.compile(r"bfloat16|float[468]e|int[24]\b|complex").search)
_NOISE = re.compile(r"\[ONNXRuntimeError\] : \d+ : |\S+\.(?:cc|cpp|h):\d+ .*?\)(?: const)?(?: \[with .*?\])? (?=\S)")


class OnnxRuntime(Backend):
    version = ort.__version__
    refusals = (
        r"NOT_IMPLEMENTED|is not a registered function/op|No Op registered|official support|unsupported"
        r"|not (yet |currently )?(implemented|supported|registered)|(does not|doesn't|only) support"
        r"|only .* supported"
    )

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        ort.set_default_logger_severity(4)
        self.providers = list(spec.providers or [_CPU])
        self.options = ort.SessionOptions()
        self.options.log_severity_level = 4
        self.options.intra_op_num_threads = self.options.inter_op_num_threads = 1  # there is a worker on every core
        self.options.enable_cpu_mem_arena = False
        if spec.providers:
            self._check_providers()
        if _CPU not in self.providers:  # or the CPU would run, and get the credit for, what the others lack
            self.options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        self.python_ops = PythonOps(project.root)
        if spec.libraries:
            self.refusals += f"|{LIBRARY_REFUSALS}"
        for library in self.python_ops.shared_libraries(spec.libraries):
            self._register(library)

    def _check_providers(self) -> None:
        available = ort.get_available_providers()
        for provider in self.providers:
            if provider not in available:
                hint = "" if provider in ort.get_all_providers() else did_you_mean(provider, ort.get_all_providers())
                raise WorkbenchError(f"this onnxruntime has no {provider}, only {', '.join(available)}.{hint}")
        self._session(parser.parse_model(_PROBE).SerializeToString())

    def _register(self, library: Path) -> None:
        try:
            self.options.register_custom_ops_library(str(library))
        except Exception as error:
            raise WorkbenchError(f"{shown(library)}: cannot be loaded: {self.explain(error)}") from None

    def run(self, task: Task) -> Sequence[Value]:
        if not self.spec.libraries:
            return self._run(task)
        with self.python_ops.watching(task.model):
            return self._run(task)

    def _load(self, task: Task) -> Any:
        if not task.needs_disk:
            return self._session(task.model.SerializeToString())
        with task.on_disk() as path:
            return self._session(str(path))

    def _run(self, task: Task) -> Sequence[Value]:
        session = self.loaded(task, self._load)
        feeds = {name: _feed(value) for name, value in task.inputs.items()}
        if not any(_is_foreign(output.type) for output in session.get_outputs()):
            return session.run(None, feeds)
        values = session.run_with_ort_values(None, {name: _ort_value(value) for name, value in feeds.items()})
        return [_read(value) for value in values]

    def _session(self, model: str | bytes) -> Any:
        session = ort.InferenceSession(model, self.options, self.providers, enable_fallback=False)
        if dropped := [provider for provider in self.providers if provider not in session.get_providers()]:
            raise WorkbenchError(f"onnxruntime could not load {dropped[0]}. Are its device and libraries installed?")
        return session

    def failure(self, error: Exception) -> Failure:
        if "fallback to CPU EP has been explicitly disabled" in str(error):
            return Failure(Verdict.UNSUPPORTED, f"it would fall back to {_CPU}, which is not among the providers")
        if locale := re.search(r"Failed to construct locale with name:([^:]*)", str(error)):
            return Failure(Verdict.UNTESTABLE, f"this machine lacks the locale {locale[1]}")
        return super().failure(error)

    def explain(self, error: Exception) -> str:
        return _NOISE.sub("", str(error))


def _feed(value: Value) -> Any:
    if isinstance(value, dict) and not all(isinstance(item, np.float32) for item in value.values()):
        raise Failure(Verdict.UNTESTABLE, "the Python binding passes maps of float32 values only")
    if not any(_is_foreign(dtype.name) for dtype in dtypes_in(value)):
        return value
    return _ort_value(value)


def _ort_value(value: Any) -> Any:
    """A tensor copied byte for byte, which works for every dtype but strings."""
    if isinstance(value, ort.OrtValue):
        return value
    if not isinstance(value, np.ndarray) or value.dtype == object:
        raise Failure(Verdict.UNTESTABLE, "the Python binding cannot pass strings or containers along with this dtype")
    try:
        target = ort.OrtValue.ortvalue_from_shape_and_type(list(value.shape), dtype_of(value).code)
    except Exception as error:
        raise Failure(Verdict.UNTESTABLE, f"the Python binding cannot make a {dtype_of(value)} tensor") from error
    if value.size:
        to_memory(value, target.data_ptr(), target.tensor_size_in_bytes())
    return target


def _read(value: Any) -> Tensor | None:
    if not value.has_value():
        return None
    if not value.is_tensor():
        raise Failure(Verdict.UNTESTABLE, "the Python binding cannot return a container along with this dtype")
    if value.element_type() == TensorProto.STRING:
        return value.numpy()
    size = value.tensor_size_in_bytes()
    return from_memory(value.data_ptr() if size else 0, size, dtype_of(value.element_type()), value.shape())
