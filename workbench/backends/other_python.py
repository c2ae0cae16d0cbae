"""`python:`, a backend that runs in another interpreter, with the packages that are installed there."""

import json
from dataclasses import replace
from pathlib import Path

from workbench.backends.serve import ServeBackend
from workbench.project.project import Project
from workbench.project.settings import BackendSpec

_GUEST = Path(__file__).with_name("guest.py")


class OtherPython(ServeBackend):
    def __init__(self, spec: BackendSpec, project: Project) -> None:
        settings = {key: value for key, value in vars(spec).items() if key not in ("tolerance", "waivers")}
        command = (_interpreter(spec.python, project.root), str(_GUEST), json.dumps(settings))
        super().__init__(replace(spec, target=command, unsupported=""), project)  # the guest tells refusals apart


def _interpreter(written: str, root: Path) -> str:
    """A virtual environment's folder stands for its interpreter."""
    path = root / Path(written).expanduser()
    inside = [each for each in (path / "bin/python", path / "Scripts/python.exe") if each.exists()]
    return str(inside[0]) if inside else str(path) if written.startswith("~") else written
