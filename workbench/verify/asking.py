"""Getting a backend's outputs from a worker process. The expected outputs never leave this one."""

import pickle
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from onnx import ModelProto

from workbench.cases.case import Case
from workbench.measure.pool import Pool
from workbench.measure.worker import Setup
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Outcome


@dataclass(frozen=True)
class _Spool:
    """One unit: the cases that wait in a file of a private temporary folder."""

    file: Path

    def units(self) -> list[str]:
        return [self.file.name]

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        for case in pickle.loads(self.file.read_bytes()):
            if wanted(case.id):
                yield replace(case, model=ModelProto.FromString(case.path.read_bytes())) if case.path else case


class Asker:
    """One worker, which lives until the `with` block ends."""

    def __init__(self, project: Project, backend: BackendSpec) -> None:
        self.version = ""
        self._scratch = tempfile.TemporaryDirectory(prefix="workbench-", ignore_cleanup_errors=True)
        self._spool = _Spool(Path(self._scratch.name, "cases"))
        self._setup = Setup(project, backend, [self._spool], relay=True)
        self._workers = ExitStack()
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()
        self._scratch.cleanup()

    def ask(self, case: Case) -> Outcome:
        """A pass means only that there are outputs. A case with a path is read from there, and needs no model."""
        return self.ask_all([case])[0]

    def ask_all(self, cases: Sequence[Case]) -> list[Outcome]:
        """In order. The list ends early at a crash or a hang, since the next cases may well cost as much."""
        questions = [replace(case, id=str(number), expected=()) for number, case in enumerate(cases)]
        self._spool.file.write_bytes(pickle.dumps(questions))
        pool = self._pool = self._pool or self._workers.enter_context(Pool(self._setup, jobs=1))
        outcomes = []
        for outcome in pool.run():  # one worker and one unit keep the order
            outcomes.append(outcome)
            if outcome.verdict.is_fault:
                self._workers.close()
                self._pool = None
                break
        self.version = pool.version
        return outcomes
