"""Test graphs as projects commit them: the standard layout, the graph in ONNX text, and a script that rebuilds it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import onnx

from workbench.errors import WorkbenchError
from workbench.graphs.case import Case
from workbench.graphs.choosing import choose
from workbench.graphs.features import feature_cases, feature_samples
from workbench.graphs.generated import build, our_fault
from workbench.graphs.layout import case_files
from workbench.graphs.scripts import node_script, text_script
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.results.verdicts import RUNTIME

TEXT_FILE = "model.onnxtxt"
SCRIPT_FILE = "make_model.py"

TorchUse = Literal["prefer", "require", "never"]


@dataclass(frozen=True)
class AuthoredGraph:
    name: str  # of its folder
    case: Case
    files: Mapping[str, bytes]  # by their paths within the folder
    fallback: str = ""  # why torch was wanted but not used


def author(
    project: Project, op: Op, *, torch: TorchUse, full: bool = False, opset: int | None = None, dtype: str | None = None
) -> Iterator[AuthoredGraph]:
    """An op's test graphs: one for each sample, or with `full` one for each case of the suite. Writes nothing."""
    for draft, form, stamp in choose(project, op, full=full, opset=opset, dtype=dtype):
        case = build(draft, form, stamp)
        name = f"{draft.sample.name}-opset{stamp}-{draft.dtype}" + ("" if form == RUNTIME else f"-{form}")
        fallback = "" if torch == "never" else "it has no torch recipe"
        if torch == "require":
            raise WorkbenchError(f"{op.name} cannot be exported with torch: {fallback}.")
        yield _authored(name, case, node_script(case.model, draft.placed.attributes), fallback)


def author_feature(project: Project, name: str) -> Iterator[AuthoredGraph]:
    with our_fault(project, f"the recipe for {name}"):
        found = list(zip(feature_samples(project, name), feature_cases(project, name), strict=True))
    for sample, case in found:
        yield _authored(sample.name, case, text_script(sample))


def _authored(name: str, case: Case, script: str, fallback: str = "") -> AuthoredGraph:
    text = onnx.printer.to_text(case.model) + "\n"
    return AuthoredGraph(
        name, case, {**case_files(case), TEXT_FILE: text.encode(), SCRIPT_FILE: script.encode()}, fallback
    )
