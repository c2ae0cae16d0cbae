"""Test graphs as projects commit them: the standard layout, the graph in ONNX text, and a script that rebuilds it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from typing import Literal

import onnx

from workbench.authoring.choose_samples import Choice, NoSuchGraphError, choose
from workbench.authoring.scripts import SCRIPT_FILE, graph_script, node_script, text_script
from workbench.authoring.torch_export import export, why_no_torch
from workbench.authoring.torch_scripts import NotExportedError
from workbench.cases.cache import subject_of
from workbench.cases.features import feature_cases, feature_samples
from workbench.cases.generated import GeneratedSuite, build, our_fault
from workbench.cases.layout import case_files
from workbench.cases.models import model_cases
from workbench.cases.patterns import pattern_cases
from workbench.errors import WorkbenchError
from workbench.graph.case import Case
from workbench.judge.plain_bounds import plain_bounds
from workbench.project.project import Project
from workbench.results.verdicts import FOLDER, MODEL, PATTERN, RUNTIME, CaseId

TEXT_FILE = "model.onnxtxt"
MAX_PLAIN_BYTES = 500_000  # of a compact case, since projects commit all of them

TorchUse = Literal["prefer", "require", "never"]


@dataclass(frozen=True)
class AuthoredGraph:
    name: str  # of its folder
    case: Case
    files: Mapping[str, bytes]  # by their paths within the folder
    fallback: str = ""  # why torch was wanted but not used
    built_with: str = ""  # what its script uses, if it has one


def author(
    project: Project,
    name: str,
    *,
    torch: TorchUse,
    full: bool = False,
    opset: int | None = None,
    dtype: str | None = None,
) -> Iterator[AuthoredGraph]:
    """A subject's test graphs, one for each sample. Writes nothing, and raises if there is none.

    `full` gives every case of the suite instead, which never depends on torch. Where torch is required, a sample that
    it cannot export comes with its reason and without files, and an op with only such samples is an error.
    """
    if name.startswith(PATTERN):
        if torch == "require":
            raise NoSuchGraphError(f"{name} is built node by node, so it takes no --torch.")
        yield from _pattern(project, name, full, opset, dtype)
        return
    if name not in project.catalogue:
        if torch == "require" or opset or dtype:
            raise NoSuchGraphError(f"{name} consists of fixed models, so it takes no --torch, --opset or --dtype.")
        yield from (_model if name.startswith(MODEL) else _feature)(project, name)
        return
    if torch == "require" and full:
        raise WorkbenchError("--full writes the scored cases, which never depend on torch. Leave out --torch.")
    if torch == "require" and (missing := why_no_torch()):
        raise WorkbenchError(f"--torch cannot work: {missing}.")
    choices = choose(project, project.catalogue[name], full=full, opset=opset, dtype=dtype)
    exports = (_exported(choice, fixed_opset=opset is not None, fixed_dtype=dtype is not None) for choice in choices)
    if full or torch == "never":
        yield from map(_built, choices)
    elif torch == "prefer":
        yield from exports
    else:
        graphs = list(exports)
        if all(graph.fallback for graph in graphs):
            raise NoSuchGraphError(
                f"{name} cannot be exported with torch: {graphs[0].fallback}. Leave out --torch to build it."
            )
        yield from (replace(graph, files={}) if graph.fallback else graph for graph in graphs)


def author_compact(project: Project, names: Sequence[str]) -> dict[str, Iterator[AuthoredGraph]]:
    """By subject, the cases of the compact suite that are small and that a plain comparer can judge.

    No names stand for all.
    """
    suite = GeneratedSuite(project, names, is_compact=True)
    subjects = groupby(suite.units(), subject_of)
    return {name: _plain(suite, list(units)) for name, units in subjects if not name.startswith(FOLDER)}


def _plain(suite: GeneratedSuite, units: Sequence[str]) -> Iterator[AuthoredGraph]:
    for case in (case for unit in units for case in suite.cases(unit, lambda _: True)):
        is_small = sum(map(len, case_files(case).values())) <= MAX_PLAIN_BYTES
        if is_small and (bounds := plain_bounds(suite.project, case)).is_telling:
            _, version, sample, dtype, form = CaseId.parse(case.id)
            yield AuthoredGraph(f"{sample}-v{version}-{dtype}-{form}", case, case_files(case, bounds.notes()))


def author_cases(project: Project, op: str, case_ids: Collection[str]) -> Iterator[AuthoredGraph]:
    """The test graphs of these cases of an op, in the order of its recipe."""
    choices = choose(project, project.catalogue[op], full=True, opset=None, dtype=None)
    return (_built(choice) for choice in choices if str(choice.draft.id(choice.form)) in case_ids)


def _feature(project: Project, name: str) -> Iterator[AuthoredGraph]:
    with our_fault(project, f"the recipe for {name}"):
        found = list(
            zip(feature_samples(project, name), feature_cases(project, name, lambda id_: "+" not in id_), strict=True)
        )
    for sample, case in found:
        yield _authored(project, sample.name, case, text_script(sample))


def _model(project: Project, name: str) -> Iterator[AuthoredGraph]:
    """It comes without text and script, which would be mostly weights."""
    with our_fault(project, name):
        [case] = model_cases(project, name)
    yield AuthoredGraph(CaseId.parse(case.id).sample, case, case_files(case, plain_bounds(project, case).notes()))


def _pattern(project: Project, name: str, full: bool, opset: int | None, dtype: str | None) -> Iterator[AuthoredGraph]:
    chosen: dict[object, tuple[CaseId, Case]] = {}
    with our_fault(project, f"the recipe for {name}"):
        for case in takewhile(lambda case: full or "+" not in case.id, pattern_cases(project, name)):  # mixes come last
            found = CaseId.parse(case.id)
            if opset in (None, found.version) and dtype in (None, found.dtype):
                chosen.setdefault(found if full else found.sample, (found, case))
    if not chosen:
        raise NoSuchGraphError(f"{name} has no case in that opset and dtype. `workbench show {name}` lists them.")
    for found, case in chosen.values():
        yield _authored(
            project, f"{found.sample}-opset{found.version}-{found.dtype}-{found.form}", case, graph_script(case.model)
        )


def _built(choice: Choice) -> AuthoredGraph:
    case = build(*choice)
    return _authored(choice.draft.project, _name(choice), case, node_script(case.model, choice.draft.placed.attributes))


def _exported(choice: Choice, **fixed: bool) -> AuthoredGraph:
    try:
        choice, case, script = export(choice, **fixed)
    except NotExportedError as reason:
        return replace(_built(choice), fallback=str(reason))
    # A name of its own lets an export stand beside the same sample built manually.
    return replace(_authored(choice.draft.project, _name(choice) + "-torch", case, script), built_with="torch")


def _name(choice: Choice) -> str:
    draft, form, opset = choice
    return f"{draft.name}-opset{opset}-{draft.dtype}" + ("" if form == RUNTIME else f"-{form}")


def _authored(project: Project, name: str, case: Case, script: str) -> AuthoredGraph:
    text = onnx.printer.to_text(case.model) + "\n"
    files = case_files(case, plain_bounds(project, case).notes())
    files |= {TEXT_FILE: text.encode(), SCRIPT_FILE: script.encode()}
    return AuthoredGraph(name, case, files, built_with="onnx.helper")
