"""Importing what ops.yaml names as `package.module` or `package.module:name`."""

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from workbench.errors import WorkbenchError, describe


def import_target(target: str, root: Path, form: str) -> Any:
    """The project's folder `root` is searched first. `form` says how to write a target, for a message."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # many such modules are built on onnxruntime
    sys.path.insert(0, str(root))
    sys.dont_write_bytecode = True  # no __pycache__ in the project
    module, _, name = target.partition(":")
    if not all(part.isidentifier() for part in module.split(".")) or module.endswith(".py"):
        raise WorkbenchError(f'"{target}" is no module name. Write {form}.')
    try:
        found = import_module(module)
    except Exception as error:
        raise WorkbenchError(f"{module} cannot be imported: {describe(error)}") from None
    if name and not hasattr(found, name):
        raise WorkbenchError(f'{module} has no "{name}".')
    return getattr(found, name) if name else found
