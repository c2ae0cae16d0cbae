"""tinygrad's ONNX runner."""

from __future__ import annotations

import os
import shutil
import subprocess
import warnings
import weakref
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from importlib import metadata
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.backends.base import Failure, Task
from workbench.backends.binding import PYTHON_REFUSALS, Binding, as_value, declared_dtype, is_native, require_release
from workbench.dtypes import DTYPES
from workbench.errors import WorkbenchError
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

os.environ.setdefault("DEV", "CPU")  # left alone, it takes whatever accelerator the machine has
os.environ.update(NUM_CPU_THREADS="1", PARALLEL="0")  # there is a worker on every core

require_release("tinygrad", metadata.version("tinygrad"), oldest="0.12")

import tinygrad  # noqa: E402
from tinygrad.nn.onnx import OnnxRunner  # noqa: E402

_COMPILER = os.environ.get("CC", "clang")
_BFLOAT16 = DTYPES.get("bfloat16")


class Tinygrad(Binding):
    package = "tinygrad"
    version = metadata.version("tinygrad")
    refusals = (
        rf"{PYTHON_REFUSALS}|is not a valid (OnnxDataType|Domain|AttributeType)|must be homogeneous"
        r"|got an unexpected keyword argument"  # an attribute that it does not know
    )

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        if os.environ["DEV"] == "CPU" and not shutil.which(_COMPILER):
            raise WorkbenchError(f"it compiles with {_COMPILER}. Install that, or set DEV=PYTHON, which is slow.")

    def run(self, task: Task) -> Sequence[Value]:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                return [_read(y) for y in self.loaded(task, _Served).run(task.inputs)]
        except FileNotFoundError as error:
            if error.filename != _COMPILER:
                raise
            raise Failure(Verdict.UNTESTABLE, f"even with DEV=PYTHON, this takes {_COMPILER}") from None
        except subprocess.CalledProcessError:
            declared = map(declared_dtype, [*task.model.graph.input, *task.model.graph.output])
            if _BFLOAT16 and _BFLOAT16 in declared and not _compiles("__bf16 x;"):
                raise Failure(Verdict.UNTESTABLE, f"this machine's {_COMPILER} is too old for bfloat16") from None
            raise


def _compiles(source: str) -> bool:
    command = [_COMPILER, "-fsyntax-only", "-x", "c", "-"]
    return subprocess.run(command, input=source, text=True, capture_output=True).returncode == 0


class _Served:
    """A loaded model. One that runs again is served as tinygrad's users do it: under a JIT for each set of shapes."""

    def __init__(self, task: Task) -> None:
        files = ExitStack()  # tinygrad reads the weights only when it needs them
        weakref.finalize(self, files.close)
        model = files.enter_context(task.source())
        runner = OnnxRunner(model if isinstance(model, str) else tinygrad.Tensor(model))
        names = [value.name for value in task.model.graph.output]

        def call(**feeds: Any) -> list[Any]:
            outputs = runner(feeds)
            return [outputs[name] for name in names]

        self._call = call
        self._jits = defaultdict[object, Any](lambda: tinygrad.TinyJit(call))
        self._uses_jit = task.runs_again

    def run(self, inputs: Mapping[str, Value]) -> list[Any]:
        arrays = {name: x for name, x in inputs.items() if isinstance(x, np.ndarray) and is_native(x.dtype)}
        if self._uses_jit and len(arrays) == len(inputs):
            jit = self._jits[tuple(x.shape for x in arrays.values())]
            try:
                return list(jit(**{name: tinygrad.Tensor(x).realize() for name, x in arrays.items()}))
            except Exception as error:
                if "JIT" not in str(error):
                    raise
                self._uses_jit = False  # it declines the model, which then runs without it
        return self._call(**{name: _feed(value) for name, value in inputs.items()})


def _feed(value: Value) -> Any:
    if isinstance(value, list):
        return [_feed(item) for item in value]
    if isinstance(value, np.ndarray) and _BFLOAT16 and value.dtype == _BFLOAT16.numpy:
        return tinygrad.Tensor(value.view(np.uint16)).bitcast(tinygrad.dtypes.bfloat16)
    return value


def _read(output: Any) -> Value:
    if isinstance(output, list | tuple):
        return [_read(item) for item in output]
    if not isinstance(output, tinygrad.Tensor):
        return as_value(output)
    y = output.numpy().copy()  # numpy() widens bfloat16, and the JIT uses the buffer again
    return y.astype(_BFLOAT16.numpy) if _BFLOAT16 and output.dtype == tinygrad.dtypes.bfloat16 else y
