"""What runs inside a worker process, and the messages that pass between it and the pool."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from copy import deepcopy
from ctypes import c_int64
from dataclasses import dataclass, replace
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

from onnx import ModelProto

from workbench.backends import open_backend
from workbench.backends.base import Answer, Backend, Failure, Task
from workbench.cases.case import Case, Suite
from workbench.cases.generated import UnwrittenError, our_fault
from workbench.cases.graph import Graph
from workbench.errors import WorkbenchError, describe
from workbench.files import require_room
from workbench.judge.judge import excuse_for_dying, judge
from workbench.judge.ruling import Ruling
from workbench.measure.evidence import evidence
from workbench.measure.leftovers import mark_this_process
from workbench.measure.memory import tame_this_process
from workbench.measure.transport import receive, send
from workbench.processes import kill_tree
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.edges import Edges
from workbench.results.verdicts import Outcome, Verdict

CHUNK = 32  # cases built ahead, so that time spent in our own code is never taken for the backend's
MAX_DETAIL = 1000
REPORT_SECONDS = 0.25
LOG_FILE = "output.log"


@dataclass(frozen=True)
class Setup:
    """What to measure. Every worker gets a copy."""

    project: Project
    backend: BackendSpec
    suites: Sequence[Suite]
    keyword: str = ""  # keep the cases whose id contains this
    shard: tuple[int, int] = (1, 1)
    explain: bool = False  # gather the evidence for wrong answers
    examples: bool = False  # gather it for the first wrong answer of each sample alone
    relay: bool = False  # send the outputs back unjudged, as a pass
    retries: bool = True  # a crash or a hang is blamed on a case only if it happens again alone, in a fresh worker
    goes_on: bool = False  # a case that the judge itself fails on is untestable, and does not stop the run
    skip: frozenset[str] = frozenset()  # the cases that an interrupted run has answered
    timed: bool = False  # say how long each case took

    def selects(self, case_id: str) -> bool:
        return self.keyword in case_id and case_id not in self.skip and in_shard(case_id, self.shard)


def in_shard(case_id: str, shard: tuple[int, int]) -> bool:
    index, count = shard
    return count == 1 or zlib.crc32(case_id.encode(errors="surrogateescape")) % count == index - 1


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
    """What the pool needs to give the outcome of a case of which it hears nothing more."""

    id: str
    op: str
    dispute: str
    uses: tuple[str, ...]
    excuse: str  # why a crash or a hang would be no fault
    tag: object
    edges: Edges


@dataclass(frozen=True)
class Running:
    """The cases that go to the backend next, in order."""

    cases: list[Pending]
    units_done: int  # of the job, before these cases


@dataclass(frozen=True)
class Busy:
    """The backend is at slow work of its own, such as a build, and keeps its own time for that."""

    doing: str


@dataclass(frozen=True)
class Unwritten:
    unit: str
    message: str


@dataclass(frozen=True)
class Abort:
    message: str


@dataclass(frozen=True)
class Done:
    pass


@dataclass(frozen=True)
class Line:
    """A worker's end of its link to the pool.

    Most cases pass, and a message for each would keep the pool busy. So a pass is only counted, in shared memory that
    the pool can read even after the worker has died, and each message says how many cases were finished before it.
    """

    connection: Connection
    finished: c_int64

    def send(self, message: object) -> None:
        send(self.connection, (self.finished.value, message))


def work(line: Line, setup: Setup, scratch: Path) -> None:
    """Answer each job with a verdict per case. `scratch` is this worker's folder, which the pool removes."""
    _isolate(scratch, keep_output=setup.backend.kind in ("local", "reference"))
    with suppress(EOFError, ConnectionError):
        try:
            with closing(_start(setup, _reporter(line))) as backend:
                line.send(Ready(backend.version, backend.batch_size, backend.keeps_time))
                while job := receive(line.connection):
                    _run(line, setup, backend, job)
                    line.send(Done())
        except WorkbenchError as error:
            line.send(Abort(str(error)))


def _isolate(scratch: Path, keep_output: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the pool's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tempfile.tempdir = str(scratch)
    mark_this_process(scratch)
    if hasattr(signal, "SIGTTOU"):  # as the leader of a group it is in the terminal's background, and may still print
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    tame_this_process()
    if not keep_output:  # runtimes are noisy, but a contributor's print() is there to be read
        os.dup2(os.open(scratch / LOG_FILE, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_tree(os.getpid())


def _reporter(line: Line) -> Callable[[str], None]:
    sent = 0.0

    def report(doing: str) -> None:
        nonlocal sent
        if time.monotonic() - sent > REPORT_SECONDS:
            line.send(Busy(doing))
            sent = time.monotonic()

    return report


def _start(setup: Setup, report: Callable[[str], None]) -> Backend:
    try:
        return open_backend(setup.backend, setup.project, report)
    except Exception as error:
        cause = str(error) if isinstance(error, WorkbenchError) else describe(error)
        raise WorkbenchError(f"the backend {setup.backend.name} cannot start: {cause}") from None


def _run(line: Line, setup: Setup, backend: Backend, job: Job) -> None:
    cases = ((done, case) for done, unit in enumerate(job.units) for case in _cases(line, setup, job, unit))
    illustrated: set[str] = set()
    while numbered := list(islice(cases, max(CHUNK, backend.batch_size))):
        units_done, chunk = numbered[0][0], [case for _, case in numbered]
        tasks = [task for case in chunk for task in _tasks(case)]
        line.send(Running([_pending(setup, case, is_suspect=bool(job.only)) for case in chunk], units_done))
        answers = iter(backend.run_all(tasks))
        for case in chunk:
            start = time.perf_counter()
            sample = case.id.rsplit("/", 2)[0]
            explain = setup.explain or (setup.examples and sample not in illustrated)
            outcome = _outcome(setup, case, next(answers), explain)
            for number, further in enumerate(case.further, 1):
                answer = next(answers)
                if outcome.verdict is Verdict.PASS:
                    outcome = _outcome(setup, further, answer, explain)
                    outcome = replace(outcome, detail=outcome.detail and f"{outcome.detail} (in data set {number})")
            if outcome.evidence:
                illustrated.add(sample)
            if setup.timed:
                line.send(replace(outcome, seconds=time.perf_counter() - start))
            elif outcome.verdict is not Verdict.PASS or outcome.dispute != case.dispute or setup.relay:
                line.send(outcome)
            line.finished.value += 1
        next(answers, None)  # lets the backend finish its batch


def _pending(setup: Setup, case: Case, is_suspect: bool) -> Pending:
    """Only a case that has brought a worker down once is looked at for an excuse."""
    with our_fault(setup.project, f"judging {case.id}"):
        excuse = excuse_for_dying(setup.project, case) if is_suspect and not setup.relay else ""
    return Pending(case.id, case.op, case.dispute, case.uses, excuse, case.tag, case.edges)


def _cases(line: Line, setup: Setup, job: Job, unit: Unit) -> Iterator[Case]:
    def wanted(case_id: str) -> bool:
        return job.includes(case_id) and setup.selects(case_id)

    if not isinstance(unit, Case):
        try:
            yield from setup.suites[unit[0]].cases(unit[1], wanted)
        except UnwrittenError as error:
            line.send(Unwritten(unit[1], str(error)))
    elif job.includes(unit.id):  # a case that is made already was chosen already
        is_unread = unit.path and not unit.model.graph.output
        yield (replace(unit, model=ModelProto.FromString(unit.path.read_bytes())) if unit.path and is_unread else unit)


def _tasks(case: Case) -> Iterator[Task]:
    """A task for each data set. They go in one batch, so that a backend that compiles does so once for all.

    The inputs are copied, since a backend may write to them and the expected outputs may be views of them.
    """
    for number, each in enumerate((case, *case.further)):
        task_id = f"{case.id}+{number}" if number else case.id
        yield Task(task_id, case.model, deepcopy(each.inputs), case.files, case.path, number < len(case.further))


def rule(project: Project, case: Case, answer: Answer, graph: Graph | None = None) -> Ruling:
    """The judge's ruling on outputs, and on the lack of them."""
    with our_fault(project, f"judging the answer to {case.id or case.op}"):
        if not isinstance(answer, Failure):
            return judge(project, case, answer, graph)
        dispute = excuse_for_dying(project, case, graph) if answer.verdict.is_fault else case.dispute
        return Ruling(answer.verdict, _one_line(answer.detail), dispute=dispute)


def _one_line(detail: str) -> str:
    return " ".join(detail[: 4 * MAX_DETAIL].split())[:MAX_DETAIL]


def _outcome(setup: Setup, case: Case, answer: Answer, explain: bool) -> Outcome:
    if isinstance(answer, Failure) and answer.verdict is not Verdict.UNSUPPORTED:
        require_room(answer.detail)
    if setup.relay and isinstance(answer, Failure):
        return Outcome(case.id, case.op, answer.verdict, _one_line(answer.detail))
    if setup.relay and not isinstance(answer, Failure):
        return Outcome(case.id, case.op, Verdict.PASS, outputs=tuple(answer))
    try:
        ruling = rule(setup.project.judging(setup.backend), case, answer)
    except WorkbenchError as error:
        if not setup.goes_on:
            raise
        ruling = Ruling(Verdict.UNTESTABLE, str(error))
    if ruling.verdict is Verdict.PASS:
        return Outcome(case.id, case.op, Verdict.PASS, "", ruling.dispute, case.uses)
    outputs = None if isinstance(answer, Failure) else answer
    is_shown = explain and ruling.verdict is Verdict.WRONG
    return Outcome(
        case.id,
        case.op,
        ruling.verdict,
        ruling.detail[:MAX_DETAIL],
        ruling.dispute,
        case.uses,
        evidence(case, outputs) if is_shown and outputs is not None else None,
        difference=ruling.difference,
        is_answered=outputs is not None,
    )
