"""What lies beside the results of a backend: how to run it, what its faults are, and what `adapt` achieves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from workbench.files import read_text, shown
from workbench.project import document
from workbench.project.settings import BUILTIN_BACKENDS
from workbench.results.columns import SHIPPED, Column
from workbench.results.record import Recorded
from workbench.results.verdicts import Verdict
from workbench.text import command


@dataclass(frozen=True)
class Explanation:
    """A failure that was read against the standard."""

    cases: Sequence[str]  # each as `workbench test` selects them: subjects, and perhaps `-k TEXT`
    what: str
    rule: str = ""  # that it breaks
    verdicts: Sequence[str] = (Verdict.WRONG,)

    def covers(self, case: Recorded) -> bool:
        """A flaky case is recorded without its verdict."""
        if not ((case.counts and case.verdict in self.verdicts) or (case.waiver and case.waiver.flaky)):
            return False
        selections = (each.partition(" -k ") for each in self.cases)
        return any(case.id.op in names.split() and text in str(case.id) for names, _, text in selections)


@dataclass(frozen=True)
class Notes:
    """results/notes/NAME.yaml of the workbench itself. They hold for a project's own recording of the backend too."""

    about: str = ""
    project: str = ""  # the folder that declares the backend, if it is not built in
    codebase: str = ""  # to which `new-op` can add an op
    guide: str = ""  # the page of the book that tells how
    faults: Sequence[Explanation] = ()

    def explaining(self, cases: Sequence[Recorded]) -> list[tuple[Explanation, int]]:
        """The explanations for some cases of one subject, each with the number of them that it covers."""
        near = (each for each in self.faults if any(cases[0].id.op in selection for selection in each.cases))
        return [(each, number) for each in near if (number := sum(map(each.covers, cases)))]


class AdaptOutcome(NamedTuple):
    runs: bool
    fixed: Sequence[str]  # the open sizes that had to be fixed


def notes_on(column: Column) -> Notes:
    return _notes(SHIPPED / "notes" / f"{(column.spec and column.spec.stock_name) or column.source.backend}.yaml")


@cache
def _notes(path: Path) -> Notes:
    fields = yaml.load(read_text(path), getattr(yaml, "CSafeLoader", yaml.SafeLoader)) if path.is_file() else {}
    return Notes(**fields | {"faults": [Explanation(**each) for each in fields.get("faults", ())]})


def backend_options(column: Column) -> list[str]:
    """What a command needs to run the backend. Empty if neither the project nor the workbench declares it."""
    name = column.name if column.spec else column.source.backend
    if column.spec or name in BUILTIN_BACKENDS:
        return ["--backend", name]
    return ["--backend", name, "--project", folder] if (folder := notes_on(column).project) else []


def rerun_line(options: Sequence[str], case: Recorded) -> str:
    """The command that runs a case again, or else its id."""
    return command("test", case.id.op, *options, "-k", str(case.id)) if options else str(case.id)


def adapted_models(column: Column) -> dict[str, AdaptOutcome]:
    """What `adapt` made of each failing model that it was tried on."""
    path = column.folder / "adapted" / f"{column.source.backend}.yaml"
    entries = document.parse(read_text(path), shown(path)).mapping() if path.is_file() else {}
    fields = {name: entry.fields(AdaptOutcome._fields) for name, entry in entries.items()}
    return {
        name: AdaptOutcome("runs" in each and each["runs"].flag(), each["fixed"].texts() if "fixed" in each else ())
        for name, each in fields.items()
    }
