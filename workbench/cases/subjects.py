"""The subjects that are no ops: features, patterns, models and folders of cases. Each is tried like an op."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from workbench.cases.features import feature_cases, features
from workbench.cases.models import model_cases, model_outline, models
from workbench.cases.patterns import pattern_cases, patterns
from workbench.cases.regressions import folder_cases, folders
from workbench.errors import WorkbenchError, did_you_mean
from workbench.graph.case import Case
from workbench.project.project import Project
from workbench.results.verdicts import FEATURE, FOLDER, MODEL, PATTERN


class _Source(NamedTuple):
    known: Callable[[Project], Mapping[str, object]]
    cases: Callable[[Project, str, Callable[[str], bool]], Iterator[Case]]


_SOURCES = {
    FEATURE: _Source(features, feature_cases),
    PATTERN: _Source(patterns, pattern_cases),
    MODEL: _Source(models, model_cases),
    FOLDER: _Source(folders, folder_cases),
}


def subjects(project: Project) -> list[str]:
    """All but the models that need an op which a profile with `only` leaves out."""
    profile = project.profile
    limited = models(project).items() if profile.only and profile.ops else ()
    beyond = {name for name, path in limited if not profile.ops | {"Constant"} >= set(model_outline(path).ops)}
    return [name for kind in _SOURCES.values() for name in kind.known(project) if name not in beyond]


def matching_subjects(project: Project, spelling: str) -> list[str]:
    """The subject of this name, or with a `*` at its end all that start like it."""
    word = spelling.partition(".")[0]
    known = _SOURCES[f"{word}."].known(project)
    found = [name for name in known if name == spelling or (spelling[-1] == "*" and name.startswith(spelling[:-1]))]
    if not found:
        raise WorkbenchError(f'unknown {word} "{spelling}".{did_you_mean(spelling, known)}')
    return found


def subject_cases(project: Project, name: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
    return _SOURCES[f"{name.partition('.')[0]}."].cases(project, name, wanted)
