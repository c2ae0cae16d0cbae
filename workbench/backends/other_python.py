"""`python:`, a backend that runs in another interpreter, with the packages that are installed there."""

import json
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

from workbench.backends.program import resolved
from workbench.backends.serve import ServeBackend
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.processes import START_TIMEOUT
from workbench.project.project import Project
from workbench.project.settings import BackendSpec

_GUEST = Path(__file__).with_name("guest.py")
_VERSIONS = """
import platform, numpy, onnx
print(f"onnx {onnx.__version__}, numpy {numpy.__version__}, Python {platform.python_version()}")
"""


class OtherPython(ServeBackend):
    start_seconds = START_TIMEOUT  # as in our own environment, imports do not count against the time for a case

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        settings = {key: value for key, value in vars(spec).items() if key not in ("tolerance", "waivers")}
        command = (_interpreter(spec.python, project.root), str(_GUEST), json.dumps(settings))
        super().__init__(replace(spec, target=command, unsupported=""), project)  # the guest tells refusals apart


@cache
def versions_in(python: str, root: Path) -> str:
    """The versions of onnx, numpy and Python in the environment that `python:` names. Empty if it does not say."""
    command = resolved((_interpreter(python, root), "-c", _VERSIONS), root)
    printed = subprocess.run(command, cwd=root, stdin=subprocess.DEVNULL, capture_output=True).stdout
    return printed.decode(errors="replace").strip().rpartition("\n")[2]


def _interpreter(written: str, root: Path) -> str:
    """A virtual environment's folder stands for its interpreter."""
    path = root / Path(written).expanduser()
    places = [path / "bin/python", path / "Scripts/python.exe"] if path.is_dir() else [path]
    if link := next((each for each in places if each.is_symlink() and not each.exists()), None):
        raise WorkbenchError(
            f"{shown(link)} is a link to {link.resolve()}, which is gone. Make that environment again."
        )
    if not path.is_dir():
        return str(path) if written.startswith("~") else written
    if interpreter := next(filter(Path.exists, places), None):
        return str(interpreter)
    raise WorkbenchError(f"{shown(path)}: has no interpreter at bin/python. Make that environment again.")
