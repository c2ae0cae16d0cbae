"""What a backend said or gave in the cases that it fails. `coverage` keeps this in the cache, for the book's pages.

Messages and wrong values vary with the machine and the release, so they stay out of results/.
"""

import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from workbench import __version__
from workbench.project.project import Project
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import Evidence, Outcome, Verdict
from workbench.store import Store


class Example(NamedTuple):
    verdict: Verdict
    detail: str
    evidence: Evidence | None


def example_from(outcome: Outcome) -> Example:
    return Example(outcome.verdict, sys.intern(outcome.detail), outcome.evidence)


def kept_examples(project: Project, results: Results) -> dict[str, Example]:
    """The examples by case id. Those of another version of the backend are not given."""
    return _store(project, results).load("examples") or {}


def keep_examples(project: Project, results: Results, fresh: Mapping[str, Example], is_whole: bool) -> None:
    """A run of some ops, or of one shard, adds to what is there."""
    found = fresh if is_whole else {**kept_examples(project, results), **fresh}
    _store(project, results).save("examples", dict(found))


def best_example(examples: Mapping[str, Example], cases: Sequence[Recorded]) -> tuple[Recorded, Example | None]:
    """The first of the cases that has values to show, else a message. An example must bear out the recorded verdict."""
    found = [(case, each) for case in cases if (each := examples.get(str(case.id))) and each.verdict is case.verdict]
    return min(found, key=lambda pair: pair[1].evidence is None, default=(cases[0], None))


def _store(project: Project, results: Results) -> Store:
    return Store("examples", __version__, project.root, results.backend, results.version)
