"""What passes between the pool and a worker."""

from collections.abc import Mapping
from ctypes import c_int64
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from workbench.graph.case import Case
from workbench.measure.transport import send
from workbench.results.verdicts import Outcome
from workbench.traits.trait import Traits

NO_CASE = -1

#: A unit of a suite, with the index of that suite; or a case that is made already.
Unit = tuple[int, Any] | Case


@dataclass(frozen=True)
class Job:
    units: tuple[Unit, ...]
    skip: frozenset[str] = frozenset()
    only: str | None = None

    def includes(self, case_id: str) -> bool:
        return case_id == self.only if self.only else case_id not in self.skip


@dataclass(frozen=True)
class Ready:
    version: str
    batch_size: int
    keeps_time: bool


class Pending(NamedTuple):
    """What the pool needs to write a case's outcome itself: for a plain pass, and when the worker dies on it."""

    id: str
    op: str
    dispute: str
    uses: tuple[str, ...]
    excuse: str  # why a crash or a hang would be no fault
    tag: object
    traits: Traits


@dataclass(frozen=True)
class Running:
    """The cases that go to the backend next, in order."""

    cases: list[Pending]
    units_done: int  # of the job, before these cases


@dataclass(frozen=True)
class Judged:
    """The outcomes of the cases that were pending longest. None stands for a pass with nothing more to tell."""

    outcomes: list[Outcome | None]


@dataclass(frozen=True)
class Busy:
    """The backend is at slow work of its own, such as a build, and keeps its own time for that."""

    doing: str


@dataclass(frozen=True)
class Unwritten:
    unit: str
    message: str


@dataclass(frozen=True)
class BadCases:
    """Cases in a user's folders that cannot be read or whose model is invalid, with a message for each by its id."""

    causes: Mapping[str, str]


@dataclass(frozen=True)
class Abort:
    message: str


@dataclass(frozen=True)
class Done:
    pass


@dataclass(frozen=True)
class PoolLink:
    """A worker's end of its link to the pool."""

    connection: Connection
    #: The case that the backend is at, counted from the worker's first, or NO_CASE while our own code runs. It lies in
    #: shared memory, which costs no message, and which the pool can read even after the worker has died.
    in_flight: c_int64

    def send(self, message: object) -> None:
        send(self.connection, message)
