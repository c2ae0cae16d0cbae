"""What a backend said or gave in the cases that it fails. `coverage` keeps this in the cache, for the book's pages.

Messages and wrong values vary with the machine and the release, so they stay out of results/.
"""

import hashlib
import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from workbench.errors import WorkbenchError
from workbench.files import cache_dir, write_files
from workbench.project.project import Project
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import Evidence, Outcome, Verdict


class Example(NamedTuple):
    verdict: Verdict
    detail: str
    evidence: Evidence | None


def example_from(outcome: Outcome) -> Example:
    return Example(outcome.verdict, sys.intern(outcome.detail), outcome.evidence)


def kept_examples(project: Project, results: Results) -> dict[str, Example]:
    """By case id. There are none from another version of the backend, or in a damaged file."""
    with suppress(OSError, ValueError, TypeError):
        version, rows = json.loads(_path(project, results.backend).read_bytes())
        if version == results.version:
            examples = [(keys, _read(*fields)) for keys, *fields in rows]
            return {key: example for keys, example in examples for key in keys}
    return {}


def _read(verdict: str, detail: str, evidence: list[Any] | None) -> Example:
    parts = (tuple((label, text) for label, text in lines) for lines in evidence or ())
    return Example(Verdict(verdict), detail, Evidence(*parts) if evidence else None)


def keep_examples(project: Project, results: Results, fresh: Mapping[str, Example], is_whole: bool) -> None:
    """A run of some ops, or of one shard, adds to what is there."""
    found = fresh if is_whole else {**kept_examples(project, results), **fresh}
    keys: dict[Example, list[str]] = {}
    for key, example in found.items():  # many cases share a message
        keys.setdefault(example, []).append(key)
    rows = [(each, *example) for example, each in keys.items()]
    with suppress(WorkbenchError):  # a cache that cannot be written only makes the pages plainer
        write_files({_path(project, results.backend): json.dumps([results.version, rows])})


def best_example(examples: Mapping[str, Example], cases: Sequence[Recorded]) -> tuple[Recorded, Example | None]:
    """The first of the cases that has values to show, else a message. An example must bear out the recorded verdict."""
    found = [(case, each) for case in cases if (each := examples.get(str(case.id))) and each.verdict is case.verdict]
    return min(found, key=lambda pair: pair[1].evidence is None, default=(cases[0], None))


def _path(project: Project, backend: str) -> Path:
    return cache_dir() / "examples" / f"{hashlib.sha256(repr((project.root, backend)).encode()).hexdigest()[:24]}.json"
