"""Exporting a sample with torch, and deciding whether the result counts."""

import io
import logging
import os
import re
import runpy
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from onnx import ModelProto

from workbench.authoring.choose_samples import Choice
from workbench.authoring.export_checks import check_export
from workbench.authoring.scripts import SCRIPT_FILE
from workbench.authoring.torch_scripts import NotExportedError, torch_script
from workbench.cases.generated import build, drafts, our_fault
from workbench.cases.layout import MODEL_FILE
from workbench.errors import describe
from workbench.graph.case import Case
from workbench.kit.registry import TorchRecipe
from workbench.oracle.loader import load_marked
from workbench.project.project import Project
from workbench.results.verdicts import RUNTIME

OLDEST_DYNAMO_OPSET = 18  # it reaches older ones only by converting, which often fails


@cache
def why_no_torch() -> str:
    try:
        with _silenced():
            import_module("torch")
    except ModuleNotFoundError:
        return "torch is not installed (the extra onnx-workbench[torch] brings it)"
    except Exception as error:
        return f"torch cannot be imported ({describe(error)})"
    return ""


def torch_recipes(project: Project) -> dict[str, TorchRecipe]:
    """The torch recipes by the names of their ops. This imports torch."""
    return {found.op: found for found in load_marked(project, "test_graphs/torch_recipes", TorchRecipe)}


def export(choice: Choice, *, fixed_opset: bool, fixed_dtype: bool) -> tuple[Choice, Case, str]:
    """A sample as torch exports it, and the script that did so. Raises NotExportedError unless the export counts.

    An opset or dtype that the user has not fixed may give way to one that suits torch, within the same version.
    """
    draft, _, opset = choice
    if missing := why_no_torch():
        raise NotExportedError(missing)
    recipes = torch_recipes(draft.project)
    if not (recipe := recipes.get(draft.op.name)):
        raise NotExportedError("it has no torch recipe")
    if not fixed_opset and recipe.dynamo and OLDEST_DYNAMO_OPSET in draft.op.opsets(draft.schema.version):
        opset = max(opset, OLDEST_DYNAMO_OPSET)
    if not fixed_dtype and recipe.dtype:
        others = chain.from_iterable(drafts(draft.project, draft.op, draft.schema))
        draft = next((d for d in others if (d.sample.name, d.dtype.name) == (draft.sample.name, recipe.dtype)), draft)
    manual = build(draft, RUNTIME, opset)
    with our_fault(draft.project, f"the torch recipe for {draft.op.name}"):
        script = torch_script(manual, opset, recipes, draft.project.catalogue)
    model = _run(script)
    case = replace(manual, model=model, inputs={value.name: manual.inputs[value.name] for value in model.graph.input})
    check_export(draft, case, opset, recipe.beside)
    return Choice(draft, RUNTIME, opset), case, script


def _run(script: str) -> ModelProto:
    """Run an export script and return its model, which the script is thereby known to rebuild."""
    with TemporaryDirectory(prefix="export-") as name:
        folder = Path(name)
        (folder / SCRIPT_FILE).write_text(script, encoding="utf-8")
        try:
            with _silenced():
                runpy.run_path(str(folder / SCRIPT_FILE))
        except Exception as error:
            raise NotExportedError(_refusal(error)) from None
        data = (folder / MODEL_FILE).read_bytes()
    if folder.name.encode() in data:
        raise NotExportedError("torch writes local paths into it")
    return ModelProto.FromString(data)


def _refusal(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    if type(error) is NotImplementedError and str(error).startswith("torch"):
        return str(error)  # the recipe's own words
    sentence = re.split(r"\.\s|\n|, but| \[", describe(error))[0].rstrip(". ")
    return f"torch refuses it ({sentence[:150]})"


@contextmanager
def _silenced() -> Iterator[None]:
    """Discard all that the exporters warn, log and print, from Python and from C++."""
    with ExitStack() as stack:
        nowhere = stack.enter_context(Path(os.devnull).open("w"))
        for number, stream in enumerate((sys.stdout, sys.stderr), start=1):
            stream.flush()
            saved = os.dup(number)
            stack.callback(os.close, saved)
            stack.callback(os.dup2, saved, number)
            stack.callback(stream.flush)
            os.dup2(nowhere.fileno(), number)
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
