"""Running cases behind a progress bar, for the commands that measure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from workbench.cli import console
from workbench.dtypes import dtype_rank
from workbench.errors import WorkbenchError
from workbench.localize.run_suites import run_suites
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.project import Project
from workbench.results.verdicts import SUBJECT_KINDS, CaseId, Outcome
from workbench.text import count, some


@dataclass(frozen=True)
class Measured:
    version: str
    outcomes: list[Outcome]
    unwritten: list[str]  # why some ops had no cases
    bad_cases: dict[str, str]  # by id: what is wrong with a case in a user's folder


def resolve_subjects(project: Project, spellings: Sequence[str]) -> tuple[Project, list[str]]:
    """The ops, features and patterns that a command names, and the project with those ops in its catalogue."""
    project = project.including(*(name for name in spellings if not name.startswith(SUBJECT_KINDS)))
    names: list[str] = []
    for name in spellings:
        if name.startswith(SUBJECT_KINDS):
            from workbench.cases.subjects import matching_subjects

            names += matching_subjects(project, name)
        else:
            names.append(project.catalogue.resolve(name).name)
    return project, list(dict.fromkeys(names))


def note_replaced_samples(project: Project, names: Sequence[str]) -> None:
    if not project.exists:
        return
    from workbench.cases.own_samples import replaced_samples

    if found := [each for each in replaced_samples(project) if not names or each.partition("/")[0] in names]:
        console.note(f"The project's recipes replace these built-in samples: {some(found, 20)}.", "yellow")


def measure(setup: Setup, jobs: int | None) -> Measured:
    with console.progress(setup.backend.name) as progress, Pool(setup, jobs) as pool:
        outcomes = sorted(run_suites(pool, progress=progress), key=_reading_order)
    return Measured(pool.version, outcomes, [why for _, why in sorted(pool.unwritten.items())], pool.bad_cases)


def refuse_bad_cases(causes: Mapping[str, str]) -> None:
    """End a command that has reported on all other cases, by naming the user's cases that could not be used."""
    if causes:
        raise WorkbenchError("\n".join([f"{count(len(causes), 'case')} could not be used:", *sorted(causes.values())]))


def _reading_order(outcome: Outcome) -> tuple[object, ...]:
    """By op, and within it the newest version and the commonest dtype first, since the first is shown in full.

    Samples keep the order in which they ran, which is the recipe's, from the plainest on.
    """
    try:
        op, version, _, dtype, _ = CaseId.parse(outcome.id)
        return 0, op, -version, dtype_rank(dtype)
    except ValueError:
        return 1, outcome.id
