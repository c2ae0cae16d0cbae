"""onnxruntime, through its Python binding."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from onnx import ModelProto, TensorProto, parser

from workbench.backends.base import Failure, Task
from workbench.backends.binding import Binding, from_memory, require_release, to_memory
from workbench.backends.ort_libraries import LIBRARY_REFUSALS, PythonOps
from workbench.dtypes import DType, dtype_of
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.oracle.protos import dtypes_in
from workbench.project.adapters import THREADS
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Tensor, Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime as ort

from workbench.backends.ort_providers import CPU, Providers

_PROBE = '<ir_version: 8, opset_import: ["" : 16]> probe (float[2] x) => (float[2] y) { y = Relu(x) }'
_OPTIMIZATION_LEVELS = {"none": "ORT_DISABLE_ALL", "basic": "ORT_ENABLE_BASIC", "extended": "ORT_ENABLE_EXTENDED"}

#: The element types that the binding cannot convert to or from numpy, though the runtime has them.
_is_foreign = cache(re.compile(r"bfloat16|float[468]e|int[24]\b|complex").search)
_NOISE = re.compile(r"\[ONNXRuntimeError\] : \d+ : |\S+\.(?:cc|cpp|h):\d+ .*?\)(?: const)?(?: \[with .*?\])? (?=\S)")


class OnnxRuntime(Binding):
    package = "onnxruntime"
    version = ort.__version__
    refusals = (
        r"NOT_IMPLEMENTED|is not a registered function/op|No Op registered|official support|unsupported"
        r"|not (yet |currently )?(implemented|supported|registered)|(does not|doesn't|only) support"
        r"|only .* supported|Provider type for .* is not set"
    )

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        require_release("onnxruntime", self.version, oldest="1.16")
        if spec.plugin or (spec.providers and CPU not in spec.providers):
            require_release("onnxruntime", self.version, oldest="1.24", purpose="telling where each node runs")
        ort.set_default_logger_severity(4)
        self.providers, self.python_ops = Providers(spec, project.root), PythonOps(project.root)
        self.libraries = self.python_ops.shared_libraries(spec.libraries)
        if spec.libraries:
            self.refusals += f"|{LIBRARY_REFUSALS}"
        if spec.providers or spec.plugin or spec.libraries:  # a mistake in these must not become each case's error
            try:
                self.providers.session(parser.parse_model(_PROBE).SerializeToString(), self._options({}))
            except Exception as error:
                raise WorkbenchError(self.explain(error)) from None

    def _options(self, switches: Mapping[str, str]) -> Any:
        options = ort.SessionOptions()
        options.log_severity_level = 4
        options.inter_op_num_threads = 1  # there is a worker on every core
        options.intra_op_num_threads = int(switches.get(THREADS, 1))
        if THREADS in switches:  # or its idle threads burn the cores of the other workers between runs
            options.add_session_config_entry("session.force_spinning_stop", "1")
        if level := _OPTIMIZATION_LEVELS.get(switches.get("optimization", "")):
            options.graph_optimization_level = getattr(ort.GraphOptimizationLevel, level)
        for name in (name for name in switches if name.startswith("session.")):
            options.add_session_config_entry(name, switches[name])
        options.enable_cpu_mem_arena = False
        for library in self.libraries:
            try:
                options.register_custom_ops_library(str(library))
            except Exception as error:
                raise WorkbenchError(f"{shown(library)}: cannot be loaded: {self.explain(error)}") from None
        return options

    def run(self, task: Task) -> Sequence[Value]:
        if not self.spec.libraries:
            return self._run(task)
        with self.python_ops.watching(task.model):
            return self._run(task)

    def _load(self, task: Task) -> Any:
        if not self.providers.excludes_cpu:
            with task.source() as source:
                return self.providers.session(source, self._options(task.switches))
        with task.on_disk() as path:
            model = ModelProto.FromString(path.read_bytes())
            return self.providers.session_without_cpu(model, path.parent, self._options(task.switches))

    def _run(self, task: Task) -> Sequence[Value]:
        session = self.loaded(task, self._load)
        feeds = {name: _feed(value) for name, value in task.inputs.items()}
        if not any(_is_foreign(output.type) for output in session.get_outputs()):
            return session.run(None, feeds)
        values = session.run_with_ort_values(None, {name: _ort_value(value) for name, value in feeds.items()})
        return [_read(value) for value in values]

    def failure(self, error: Exception) -> Failure:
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
    """Copy a tensor byte for byte, which works for every dtype but strings."""
    if isinstance(value, ort.OrtValue):
        return value
    if not isinstance(value, np.ndarray) or value.dtype == object:
        raise Failure(Verdict.UNTESTABLE, "the Python binding cannot pass strings or containers along with this dtype")
    try:
        target = ort.OrtValue.ortvalue_from_shape_and_type(list(value.shape), dtype_of(value).code)
    except Exception as error:
        raise Failure(Verdict.UNTESTABLE, f"the Python binding cannot make a {dtype_of(value)} tensor") from error
    if value.size:
        to_memory(value, target.data_ptr(), _byte_count(dtype_of(value), value.shape))
    return target


def _read(value: Any) -> Tensor | None:
    if not value.has_value():
        return None
    if not value.is_tensor():
        raise Failure(Verdict.UNTESTABLE, "the Python binding cannot return a container along with this dtype")
    if value.element_type() == TensorProto.STRING:
        return value.numpy()
    dtype, shape = dtype_of(value.element_type()), value.shape()
    size = _byte_count(dtype, shape)
    return from_memory(value.data_ptr() if size else 0, size, dtype, shape)


def _byte_count(dtype: DType, shape: Sequence[int]) -> int:
    """The binding tells a tensor's size only from release 1.23 on."""
    return math.ceil(math.prod(shape) * dtype.bits / 8)
