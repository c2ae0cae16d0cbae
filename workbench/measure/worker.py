"""What runs inside a worker process."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
from onnx import ModelProto

from workbench.backends import open_backend
from workbench.backends.base import Answer, Backend, Failure, Task
from workbench.cases.generated import UnwrittenError, our_fault
from workbench.cases.layout import BadCasesError
from workbench.cases.validity import why_invalid
from workbench.errors import WorkbenchError, describe
from workbench.files import shown
from workbench.graph.case import Case
from workbench.judge.compare import portable
from workbench.judge.judge import excuse_for_dying
from workbench.measure.leftovers import mark_this_process
from workbench.measure.memory import tame_this_process
from workbench.measure.messages import (
    NO_CASE,
    Abort,
    BadCases,
    Busy,
    Done,
    Job,
    Judged,
    Pending,
    PoolLink,
    Ready,
    Running,
    Unit,
    Unwritten,
)
from workbench.measure.outcomes import Recorder
from workbench.measure.setup import Setup
from workbench.measure.transport import receive
from workbench.processes import kill_tree
from workbench.results.verdicts import Outcome, Verdict

CHUNK = 32  # cases built ahead, so that time spent in our own code is never taken for the backend's
HOLD_SECONDS = 0.05  # how long answers may wait for the judge. In a row, both it and the backend run much faster.
REPORT_SECONDS = 0.25
LOG_FILE = "output.log"


def work(link: PoolLink, setup: Setup, scratch: Path) -> None:
    """Answer each job with a verdict per case. `scratch` is this worker's folder, which the pool removes."""
    _isolate(scratch, keep_output=setup.backend.adapter.shows_output)
    with suppress(ConnectionError):  # the pool is gone
        try:
            with closing(_start(setup, _reporter(link))) as backend:
                link.send(Ready(backend.version, backend.batch_size, backend.keeps_time))
                gc.freeze()  # or each collection would walk through all that has been imported
                recorder, numbers = Recorder(setup), count()
                while job := receive(link.connection):
                    for chunk in _chunks(link, setup, job, max(CHUNK, backend.batch_size)):
                        _run(link, setup, backend, recorder, list(zip(chunk, numbers, strict=False)))
                    link.send(Done())
        except WorkbenchError as error:
            link.send(Abort(str(error)))
        except Exception as error:  # a backend's own become its answers, and dying of ours would pass for its crash
            cause = describe(error, Path(__file__).parents[1])
            link.send(Abort(f"the workbench itself failed, which is no fault of {setup.backend.name}: {cause}"))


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
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # a backend that reads the terminal would hang
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_tree(os.getpid())


def _reporter(link: PoolLink) -> Callable[[str], None]:
    sent = 0.0

    def report(doing: str) -> None:
        nonlocal sent
        if time.monotonic() - sent > REPORT_SECONDS:
            link.send(Busy(doing))
            sent = time.monotonic()

    return report


def _start(setup: Setup, report: Callable[[str], None]) -> Backend:
    try:
        return open_backend(setup.backend, setup.project, report)
    except Exception as error:
        cause = str(error) if isinstance(error, WorkbenchError) else describe(error)
        raise WorkbenchError(f"the backend {setup.backend.name} cannot start: {cause}") from None


def _chunks(link: PoolLink, setup: Setup, job: Job, size: int) -> Iterator[list[Case]]:
    """Build a job's cases in chunks, and tell the pool of each chunk before it runs."""
    cases = ((done, case) for done, unit in enumerate(job.units) for case in _cases(link, setup, job, unit))
    while chunk := list(islice(cases, size)):
        link.send(Running([_pending(link, setup, case, is_suspect=bool(job.only)) for _, case in chunk], chunk[0][0]))
        yield [case for _, case in chunk]


def _run(link: PoolLink, setup: Setup, backend: Backend, recorder: Recorder, chunk: Sequence[tuple[Case, int]]) -> None:
    """Run numbered cases and send their outcomes, several at a time. If the worker dies, unsent ones run again."""
    answers = map(_portable, backend.run_all([task for case, _ in chunk for task in _tasks(case)]))
    held: list[tuple[Case, list[Answer]]] = []
    start = time.perf_counter()

    @contextmanager
    def off_the_clock() -> Iterator[None]:
        nonlocal start
        running, link.in_flight.value, stopped = link.in_flight.value, NO_CASE, time.perf_counter()
        try:
            yield
        finally:
            link.in_flight.value = running
            start += time.perf_counter() - stopped

    backend.off_the_clock = off_the_clock
    for case, number in chunk:
        link.in_flight.value = number
        given = [next(answers) for _ in (case, *case.further)]
        seconds = time.perf_counter() - start
        if seconds < HOLD_SECONDS and number < chunk[-1][1] and not setup.timed:
            held.append((case, _copied(given)))  # a backend may use the memory of its outputs again
            continue
        link.in_flight.value = NO_CASE
        outcomes = [_outcome(link, setup, recorder, *each) for each in (*held, (case, given))]
        link.send(Judged([each and replace(each, seconds=seconds) for each in outcomes] if setup.timed else outcomes))
        held, start = [], time.perf_counter()
    next(answers, None)  # lets the backend finish its batch


def _portable(answer: Answer) -> Answer:
    return answer if isinstance(answer, Failure) else list(map(portable, answer))


def _outcome(link: PoolLink, setup: Setup, recorder: Recorder, case: Case, answers: Sequence[Answer]) -> Outcome | None:
    outcome = recorder.outcome(case, answers)
    if outcome and outcome.verdict is not Verdict.PASS and (cause := _invalidity(link, setup, case)):
        return Outcome(case.id, case.op, Verdict.UNTESTABLE, cause)
    return outcome


def _invalidity(link: PoolLink, setup: Setup, case: Case) -> str:
    """What is wrong with the model of a user's case that has failed, if anything. The pool is told as well.

    A case that passes is not checked, since runtimes take many models that onnx's checker refuses.
    """
    if setup.relay or not case.folder or not (why := why_invalid(case.model)):
        return ""
    link.send(BadCases({case.id: f"{shown(case.folder)}: its model is invalid: {why}"}))
    return f"its model is invalid: {why}"


def _pending(link: PoolLink, setup: Setup, case: Case, is_suspect: bool) -> Pending:
    """What the pool must know of a case. An excuse for a crash is slow to find, so only a suspect gets one."""
    with our_fault(setup.project, f"judging {case.id}"):
        excuse = ""
        if is_suspect and not setup.relay:
            excuse = _invalidity(link, setup, case) or excuse_for_dying(setup.project, case)
    return Pending(case.id, case.op, case.dispute, case.uses, excuse, case.tag, case.traits)


def _cases(link: PoolLink, setup: Setup, job: Job, unit: Unit) -> Iterator[Case]:
    def wanted(case_id: str) -> bool:
        return job.includes(case_id) and setup.selects(case_id)

    if not isinstance(unit, Case):
        try:
            yield from setup.suites[unit[0]].cases(unit[1], wanted)
        except UnwrittenError as error:
            link.send(Unwritten(unit[1], str(error)))
        except BadCasesError as error:
            link.send(BadCases(error.causes))
    elif job.includes(unit.id):  # a case that is made already was chosen already
        is_unread = unit.path and not unit.model.graph.output
        yield (replace(unit, model=ModelProto.FromString(unit.path.read_bytes())) if unit.path and is_unread else unit)


def _tasks(case: Case) -> Iterator[Task]:
    """A task for each data set. They go in one batch, so that a backend that compiles does so once for all.

    The inputs are copied, since a backend may write to them and the expected outputs may be views of them.
    """
    for number, each in enumerate((case, *case.further)):
        task_id = f"{case.id}+{number}" if number else case.id
        inputs, runs_again = _copied(dict(each.inputs)), number < len(case.further)
        yield Task(task_id, case.model, inputs, case.files, case.path, runs_again, case.switches)


def _copied(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.copy(order="K")
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return type(value)(map(_copied, value)) if type(value) in (list, tuple) else value
