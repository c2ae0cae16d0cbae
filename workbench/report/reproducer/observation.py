"""A fault as it was observed, and the names of the files that are saved with its case."""

from dataclasses import dataclass

from workbench.backends.base import Answer, Failure
from workbench.graph.case import Case
from workbench.judge.ruling import Ruling
from workbench.kit.values import Value
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict

GRAPH_FILE = "graph.txt"
REPORT_FILE = "README.md"
SCRIPT_FILE = "reproduce.py"
ACTUAL_FILE = "actual_{}.pb"


@dataclass(frozen=True)
class Observation:
    backend: BackendSpec
    version: str  # the backend's
    case: Case
    ruling: Ruling
    answer: Answer = ()
    data_set: int = 0  # the one that `answer` is to

    @property
    def is_wrong(self) -> bool:
        return self.ruling.verdict is Verdict.WRONG

    @property
    def data_sets(self) -> list[Case]:
        return [self.case, *self.case.further]

    @property
    def outputs(self) -> list[Value]:
        """The wrong answer, if there was one."""
        return list(self.answer) if self.is_wrong and not isinstance(self.answer, Failure) else []
