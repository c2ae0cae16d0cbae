"""Runs one of the adapters in a backend's own Python, and serves it to the workbench in the `serve:` protocol.

That environment has numpy, onnx and the backend, perhaps old ones, and nothing else of ours. So the adapters, and the
modules that they import when they run, use only those and Python 3.10; a test holds that.
"""

import importlib.util
import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

OLDEST_PYTHON = (3, 10)


def _mount_workbench() -> None:
    """Make the workbench importable without the packages that are installed beside it."""
    here = Path(__file__).parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here.resolve()]
    spec = importlib.util.spec_from_file_location("workbench", here.parent / "__init__.py")
    assert spec
    sys.modules["workbench"] = importlib.util.module_from_spec(spec)


def _answer(backend: Any, request: "dict[str, Any]") -> "dict[str, str]":
    from onnx import ModelProto

    from workbench.backends.base import Failure, Task
    from workbench.backends.guest_values import read_inputs, write_outputs
    from workbench.errors import WorkbenchError, describe

    path = Path(request["model"])
    try:
        model = ModelProto.FromString(path.read_bytes())
        runs, switches = [request, *request.get("further", ())], request.get("switches", {})
        tasks = [
            Task(request["id"], model, read_inputs(model, run["inputs"]), {}, path, run is not runs[-1], switches)
            for run in runs
        ]
        for run, answer in zip(runs, backend.run_all(tasks), strict=True):
            if isinstance(answer, Failure):
                raise answer
            write_outputs(model, answer, run["outputs"], is_model=backend.spec.answers_with_model)
    except Failure as failure:
        return {"status": failure.verdict.value, "message": failure.detail}
    except WorkbenchError:
        raise
    except Exception as error:  # the backend's own have become its answer, and dying of ours would pass for its crash
        return {"status": "untestable", "message": f"the workbench failed in that environment: {describe(error)}"}
    return {"status": "ok"}


def main(settings: "dict[str, Any]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"`python:` needs Python 3.10 or later, and this is {sys.version.split()[0]}.")
    if lacking := [name for name in ("numpy", "onnx") if importlib.util.find_spec(name) is None]:
        sys.exit(f"its environment lacks {' and '.join(lacking)}. Run `{sys.executable} -m pip install onnx`.")
    # The backend gets other standard streams, so that it can neither read our requests nor write among our replies.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.dont_write_bytecode = True
    _mount_workbench()
    from workbench.backends import open_in_process
    from workbench.errors import WorkbenchError

    spec: Any = SimpleNamespace(**settings)
    project: Any = SimpleNamespace(root=Path.cwd())
    try:
        backend = open_in_process(spec, project)
        replies.write(json.dumps({"protocol": 1, "version": backend.version, "histories": True}) + "\n")
        for request in map(json.loads, requests):
            replies.write(json.dumps({"id": request["id"], **_answer(backend, request)}) + "\n")
    except WorkbenchError as error:
        replies.write(json.dumps({"protocol": 1, "fatal": str(error)}) + "\n")


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
