"""Measuring a backend for the record."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import onnx

from workbench.cases.layout import FolderSuite
from workbench.cases.regressions import folders
from workbench.cli import console
from workbench.errors import WorkbenchError
from workbench.localize.run_suites import run_suites, with_waiver
from workbench.measure.doctor import unless_broken
from workbench.measure.journal import Journal
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.project import Project
from workbench.report.examples import Example, example_from, keep_examples
from workbench.results.record import Results
from workbench.results.verdicts import Outcome
from workbench.text import count


def note_passed_over(project: Project) -> None:
    """Name what only looks like a case, in the folders under `cases:`."""
    for folder in filter(Path.is_dir, folders(project).values()):
        for message in FolderSuite(folder).passed_over():
            console.note(message, "yellow")


def measure_results(
    setup: Setup, jobs: int | None, only: Sequence[str], journal: Journal, keep: list[Outcome] | None = None
) -> tuple[Results, dict[str, str]]:
    """The results, and what is wrong with any case in the project's folders that could not be used.

    Outcomes are folded in as they come, so that memory stays flat, and `keep` receives them as well. The cases that the
    journal holds already are not run again.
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
    earlier = journal.version
    with console.progress(name) as progress, Pool(replace(setup, skip=known), jobs) as pool:
        try:
            for outcome in unless_broken(name, run_suites(pool, progress=progress)):
                if known and pool.version != earlier:
                    break
                take(outcome)
                journal.add(outcome, pool.version)
        finally:
            journal.flush()
    if known and pool.version != earlier:
        raise WorkbenchError(
            f"{name} is version {pool.version}, but was {earlier} in the interrupted run. Leave out --resume."
        )
    for why in {unit.rpartition("-")[0]: why for unit, why in sorted(pool.unwritten.items())}.values():
        console.note(f"Not measured: {why}", "yellow")
    results.version = pool.version
    keep_examples(setup.project, results, examples, is_whole=not only and setup.shard == (1, 1))
    return results, pool.bad_cases
