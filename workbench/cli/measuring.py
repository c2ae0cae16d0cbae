"""Running cases behind a progress bar, for the commands that measure."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import onnx

from workbench.cases.layout import FolderSuite
from workbench.cases.own_samples import replaced_samples
from workbench.cases.regressions import folders
from workbench.cases.subjects import matching_subjects
from workbench.cli import console
from workbench.dtypes import dtype_rank
from workbench.errors import WorkbenchError
from workbench.explain.examples import Example, example_from, keep_examples
from workbench.measure.doctor import unless_broken
from workbench.measure.journal import Journal
from workbench.measure.nodes_alone import run_suites, with_waiver
from workbench.measure.pool import Pool
from workbench.measure.worker import Setup
from workbench.project.project import Project
from workbench.results.record import Results
from workbench.results.verdicts import SUBJECT_KINDS, CaseId, Outcome
from workbench.text import count, some


@dataclass(frozen=True)
class Measured:
    version: str
    outcomes: list[Outcome]
    unwritten: list[str]  # why some ops had no cases


def resolve_subjects(project: Project, spellings: Sequence[str]) -> tuple[Project, list[str]]:
    """The ops, features and patterns that a command names, and the project with those ops in its catalogue."""
    project = project.including(*(name for name in spellings if not name.startswith(SUBJECT_KINDS)))
    names: list[str] = []
    for name in spellings:
        is_op = not name.startswith(SUBJECT_KINDS)
        names += [project.catalogue.resolve(name).name] if is_op else matching_subjects(project, name)
    return project, list(dict.fromkeys(names))


def note_replaced_samples(project: Project, names: Sequence[str]) -> None:
    if found := [each for each in replaced_samples(project) if not names or each.partition("/")[0] in names]:
        console.note(f"The project's recipes replace these built-in samples: {some(found, 20)}.", "yellow")


def note_passed_over(project: Project) -> None:
    """Name what only looks like a case, in the folders under `cases:`."""
    for folder in filter(Path.is_dir, folders(project).values()):
        for message in FolderSuite(folder).passed_over():
            console.note(message, "yellow")


def measure(setup: Setup, jobs: int | None) -> Measured:
    with console.progress(setup.backend.name) as progress, Pool(setup, jobs) as pool:
        outcomes = sorted(run_suites(pool, progress=progress), key=_reading_order)
    return Measured(pool.version, outcomes, [why for _, why in sorted(pool.unwritten.items())])


def measure_results(
    setup: Setup, jobs: int | None, only: Sequence[str], journal: Journal, keep: list[Outcome] | None = None
) -> Results:
    """Outcomes are folded in as they come, so that memory stays flat. `keep` receives them as well.

    The cases that the journal holds already are not run again.
    """
    name = setup.backend.name
    results = Results(name, onnx=onnx.__version__, only=tuple(sorted(only)))
    examples: dict[str, Example] = {}

    def take(outcome: Outcome) -> str:
        results.add(outcome)
        if outcome.detail:
            examples[outcome.id] = example_from(outcome)
        if keep is not None:
            keep.append(outcome)
        return outcome.id

    if known := frozenset(take(with_waiver(setup.backend, outcome)) for outcome in journal.read()):
        console.note(f"{name}: going on after {count(len(known), 'case')}.")
    with console.progress(name) as progress, Pool(replace(setup, skip=known), jobs) as pool, closing(journal):
        for outcome in unless_broken(name, run_suites(pool, progress=progress)):
            if known and pool.version != journal.version:
                break
            take(outcome)
            journal.add(outcome, pool.version)
    if known and pool.version != journal.version:
        raise WorkbenchError(
            f"{name} is version {pool.version}, but was {journal.version} in the interrupted run. Leave out --resume."
        )
    for why in {unit.rpartition("-")[0]: why for unit, why in sorted(pool.unwritten.items())}.values():
        console.note(f"Not measured: {why}", "yellow")
    results.version = pool.version
    keep_examples(setup.project, results, examples, is_whole=not only and setup.shard == (1, 1))
    return results


def _reading_order(outcome: Outcome) -> tuple[object, ...]:
    """By op, and within it the newest version and the commonest dtype first, since the first is shown in full.

    Samples keep the order in which they ran, which is the recipe's, from the plainest on.
    """
    try:
        op, version, _, dtype, _ = CaseId.parse(outcome.id)
        return 0, op, -version, dtype_rank(dtype)
    except ValueError:
        return 1, outcome.id
