"""The `libraries:` of the onnxruntime backend: shared libraries, onnxruntime-extensions, and Python files of ops."""

import runpy
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from onnx import ModelProto

from workbench.backends.base import Failure
from workbench.errors import WorkbenchError, describe
from workbench.files import shown
from workbench.oracle.protos import model_nodes
from workbench.stub_functions import is_stub
from workbench.verdict import Verdict

EXTENSIONS = "onnxruntime_extensions"

#: How onnxruntime says that a library's op lacks a dtype, cannot go without an input, or has no default to give.
LIBRARY_REFUSALS = r"Type Error: Type .* is invalid|has input size \d+ not in range|Unable to find attribute"


class PythonOps:
    """A project's `@onnx_op` functions. An exception that left one would abort the process, so none does."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.stubs: dict[tuple[str, str], Path] = {}  # by domain and name
        self.failure: Failure | None = None

    def shared_libraries(self, libraries: Sequence[str]) -> list[Path]:
        """Load the Python files among `libraries`, and give all that onnxruntime must then register."""
        found = []
        for library in dict.fromkeys(libraries):
            path = self.root / library
            if library.replace("-", "_") == EXTENSIONS:
                path = Path(_extensions().get_library_path())
            elif not path.is_file():
                raise WorkbenchError(f"{shown(path)}: no such file. A library is a path, or the name {EXTENSIONS}.")
            elif path.suffix == ".py":
                self._load(path)
                path = Path(_extensions().get_library_path())
            found.append(path)
        return list(dict.fromkeys(found))

    @contextmanager
    def watching(self, model: ModelProto) -> Iterator[None]:
        """Around a run: refuse a model that needs a stub, and raise what went wrong in a Python op."""
        for node in model_nodes(model) if self.stubs else ():
            if file := self.stubs.get((node.domain, node.op_type)):
                raise Failure(Verdict.UNSUPPORTED, f"not implemented: {node.op_type} is a stub in {shown(file)}")
        self.failure = None
        try:
            yield
        finally:
            if self.failure:
                raise self.failure

    def _load(self, file: Path) -> None:
        extensions = _extensions()
        declared = extensions.Opdef._odlist  # the library has no public list of its Python ops
        before = set(declared)
        try:
            runpy.run_path(str(file))
        except SyntaxError as error:
            raise WorkbenchError(f"{shown(file)}:{error.lineno}: {error.msg}.") from None
        except Exception as error:
            raise WorkbenchError(f"{shown(file)}: cannot be imported: {describe(error, file.parent)}") from None
        added = [definition for key, definition in declared.items() if key not in before]
        stubs, written = set[tuple[str, str]](), set[tuple[str, str]]()
        for definition in added:
            domain, _, name = definition.op_type.rpartition("::")
            (stubs if is_stub(definition.body) else written).add((domain or extensions.default_opset_domain(), name))
            definition.body = self._guarded(definition.body, len(definition._nativedef.output_types), file)
        self.stubs.update(dict.fromkeys(stubs - written, file))

    def _guarded(self, body: Callable[..., Any], outputs: int, file: Path) -> Callable[..., Any]:
        def guarded(*inputs: Any, **attributes: Any) -> Any:
            try:
                result = body(*inputs, **attributes)
                results = result if isinstance(result, tuple) else (result,)
                if len(results) != outputs or not all(isinstance(y, np.ndarray | np.generic) for y in results):
                    kinds = ", ".join(type(y).__name__ for y in results)
                    raise TypeError(f"a Python op returns one numpy array for each of its outputs, not: {kinds}")
                return results
            except Exception as error:
                verdict = Verdict.UNSUPPORTED if isinstance(error, NotImplementedError) else Verdict.ERROR
                self.failure = self.failure or Failure(verdict, describe(error, file.parent))
                return (np.empty(0),) * outputs

        return guarded


def _extensions() -> ModuleType:
    try:
        import onnxruntime_extensions
    except ImportError:
        raise WorkbenchError("it needs onnxruntime-extensions: pip install onnxruntime-extensions") from None
    return onnxruntime_extensions
