"""What a backend said or gave in the cases that it fails, for the book's pages.

Messages and wrong values vary with the machine and the release. So `coverage` keeps all of them in the cache, and only
one for each cause in results/examples/, where it stays for as long as it bears out the recorded verdict.
"""

import json
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from workbench import __version__
from workbench.files import cache_dir, read_text
from workbench.project.project import Project
from workbench.report.assessment import Assessment
from workbench.results.causes import all_traits
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import Evidence, Outcome, Verdict
from workbench.store import Store

MAX_VALUES = 1000  # characters in a recorded example; beyond that, its message still gives the first wrong value

_VARYING = {
    r"(?<![\w.])(?:[A-Z]:)?(?:[/\\][\w.+@~-]+)+[/\\](?=[\w.+-]+\.[a-z]+\b)": "",  # the folders of a file
    r"\b0x[\da-fA-F]{6,}": "0x...",
    r"\b(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:\.\d+)?|\b\d+(?:\.\d+)? ?(?:[mnµ]?s|seconds)\b": "...",
}


class Example(NamedTuple):
    verdict: Verdict
    detail: str
    evidence: Evidence | None


def example_from(outcome: Outcome) -> Example:
    return Example(outcome.verdict, sys.intern(outcome.detail), outcome.evidence)


def kept_examples(project: Project, results: Results) -> dict[str, Example]:
    """The examples in the cache, by case id. Those of another version of the backend are not given."""
    return (examples_store(project).load(results.backend) or {}).get(results.version) or {}


def keep_examples(project: Project, results: Results, fresh: Mapping[str, Example], is_whole: bool) -> None:
    """A run of some ops, or of one shard, adds to what is there."""
    found = fresh if is_whole else {**kept_examples(project, results), **fresh}
    examples_store(project).save(results.backend, {results.version: dict(found)})


def known_examples(column: Column) -> dict[str, Example]:
    """The recorded examples, and all others that were measured on this machine."""
    if column.shipped or not isinstance(column.source, Results):
        return _recorded(column)
    return _recorded(column) | kept_examples(column.project, column.source)


def best_example(examples: Mapping[str, Example], cases: Sequence[Recorded]) -> tuple[Recorded, Example | None]:
    """The first of the cases that has values to show, else a message. An example must bear out the recorded verdict."""
    found = [(case, each) for case in cases if (each := examples.get(str(case.id))) and each.verdict is case.verdict]
    return min(found, key=lambda pair: pair[1].evidence is None, default=(cases[0], None))


def examples_path(column: Column) -> Path:
    return column.folder / "examples" / f"{column.source.backend}.jsonl"


def examples_text(found: Assessment, results: Results) -> str:
    """A line for each cause. Only a cause that has no recorded example takes one from the cache."""
    project, old, chosen = found.column.project, _recorded(found.column), {}
    fresh = kept_examples(project, results)
    for cases in _alike(found):
        case, example = best_example(old, cases)
        if not example:
            shown = {name: _small(fresh[name]) for name in (str(case.id) for case in cases) if name in fresh}
            case, example = best_example(shown, cases)
            example = example and example._replace(detail=_portable(project, example.detail))
        if example:
            chosen[str(case.id)] = example
    return "".join(json.dumps([name, *example]) + "\n" for name, example in sorted(chosen.items()))


def _alike(found: Assessment) -> Iterator[Sequence[Recorded]]:
    """The cases that share an example. How the conditions of faults are joined depends on the other backends."""
    for cause in (cause for entry in found.recorded for cause in entry.causes):
        if not cause.verdict.is_fault:
            yield cause.cases
        elif cause.verdict is not Verdict.TIMEOUT:  # of which there is nothing to show
            by_condition: dict[object, list[Recorded]] = {}
            for case in cause.cases:
                by_condition.setdefault(cause.met_by(all_traits(case)), []).append(case)
            yield from by_condition.values()


def _small(example: Example) -> Example:
    return example if len(json.dumps(example.evidence)) <= MAX_VALUES else example._replace(evidence=None)


def _portable(project: Project, message: str) -> str:
    """A message without the paths, addresses and times of one run on one machine."""
    for pattern, replacement in _VARYING.items():
        message = re.sub(pattern, replacement, message)
    folders = (project.root, cache_dir(), Path(sys.prefix), Path(tempfile.gettempdir()), Path.home())
    own = "|".join(re.escape(str(folder)) for folder in folders if folder.name)
    return re.sub(rf"(?<![\w.])(?:{own})\b[^\s'\"`:,)]*", "...", message)


def _recorded(column: Column) -> dict[str, Example]:
    """A line that cannot be read, such as the marker of a merge conflict, is passed over. Recording mends the file."""
    found, path = {}, examples_path(column)
    for line in read_text(path).splitlines() if path.is_file() else ():
        with suppress(ValueError, TypeError):
            name, verdict, detail, values = json.loads(line)
            parts = (tuple((str(label), str(text)) for label, text in lines) for lines in values or ())
            found[str(name)] = Example(Verdict(verdict), str(detail), Evidence(*parts) if values else None)
    return found


def examples_store(project: Project) -> Store:
    return Store("examples", __version__, project.root)
