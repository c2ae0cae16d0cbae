"""Built cases, kept between runs under a hash of the workbench's own sources. Verdicts are never kept.

There is no telling what a project's code reads, so nothing is kept that it had a hand in.
"""

import os
import sys
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path

import ml_dtypes
import numpy as np
import onnx
import PIL

import workbench
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT
from workbench.graph.case import Case
from workbench.kit.registry import Ambiguity, DeepRecipe, Feature, Kernel, Pattern, Recipe
from workbench.oracle.loader import own_marks
from workbench.project.project import CATALOGUE_FILE, MODELS_FOLDER, Project, builtin_catalogue
from workbench.results.verdicts import FEATURE, FOLDER, MODEL, PATTERN, SUBJECT_KINDS
from workbench.store import Store, digest_of

_SOURCE_FOLDERS = ("reference", "test_graphs/recipes", "test_graphs/patterns")

Wanted = Callable[[str], bool]


class CaseCache(Store):
    """Holds the cases of each unit, and the judge's runs of the kernels on them. All projects share it."""

    def __init__(self, project: Project) -> None:
        super().__init__("cases", builtin_fingerprint(), project.profile.usual_opset)
        self._project = project

    def keeps(self, subject: str) -> bool:
        """Whether the cases of an op or another subject are made and judged by built-in code alone."""
        return not (self._own_subjects is None or subject in self._own_subjects or subject.startswith(FOLDER))

    @cached_property
    def _own_subjects(self) -> set[str] | None:
        """None stands for all: any graph may hold a built-in op to which the project gives a meaning of its own."""
        marks = [mark for folder in _SOURCE_FOLDERS for mark in own_marks(self._project, folder, object)]
        defined = {mark.op for mark in marks if isinstance(mark, Kernel | Ambiguity)}
        defined |= {op.name for op in self._project.catalogue.every_op if op.signature}
        if any(map(builtin_catalogue().find, defined)):
            return None
        return {
            *defined,
            *(mark.op for mark in marks if isinstance(mark, Recipe | DeepRecipe)),
            *(PATTERN + mark.name for mark in marks if isinstance(mark, Pattern)),
            *(FEATURE + mark.name for mark in marks if isinstance(mark, Feature)),
            *(MODEL + name for name in self._project.own_models),
        }

    def cases(self, unit: str, wanted: Wanted, build: Callable[[Wanted], Iterator[Case]]) -> Iterator[Case]:
        """The wanted cases of a unit. Only those are built, so the unit is kept only when all of it is wanted."""
        if not self.keeps(subject_of(unit)):
            yield from build(wanted)
            return
        if (kept := self.load(unit)) is not None:
            yield from (case for case in kept if wanted(case.id))
            return
        answers: list[bool] = []
        built: list[Case] = []

        def ask(case_id: str) -> bool:
            answers.append(wanted(case_id))
            return answers[-1]

        try:
            built.extend(build(ask))
        except WorkbenchError:
            yield from built
            raise
        if all(answers):
            self.save(unit, built)  # before any is run, since a backend may bring this process down
        yield from built


def subject_of(unit: str) -> str:
    return unit if unit.startswith(SUBJECT_KINDS) else unit.rpartition("-")[0]


@cache
def builtin_fingerprint() -> str:
    """Changes with the workbench's sources, and with the libraries that the kernels compute with."""
    versions = sys.version, onnx.__version__, np.__version__, ml_dtypes.__version__, PIL.__version__
    threads = os.environ.get("OPENBLAS_NUM_THREADS")  # how a product of matrices is split decides its last bits
    engine = sorted(Path(workbench.__file__).parent.glob("[!_]*"))
    content = [BUILTIN_ROOT / name for name in (*_SOURCE_FOLDERS, MODELS_FOLDER, CATALOGUE_FILE)]
    return repr((versions, threads, digest_of([*engine, *content])))
