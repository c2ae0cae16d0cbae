"""Spreading cases over worker processes, so that a crash or a hang costs one case."""

import os
import signal
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from ctypes import c_int64
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path
from typing import Self

from workbench.activity import announce
from workbench.backends import preload
from workbench.errors import WorkbenchError
from workbench.files import require_room, room_to_write
from workbench.measure.leftovers import Watchdog, kill_leftovers
from workbench.measure.memory import checked_context, is_exhausting_memory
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
from workbench.measure.setup import Setup
from workbench.measure.transport import receive, send
from workbench.measure.worker import CHUNK, LOG_FILE, work
from workbench.processes import START_TIMEOUT, ctrl_c_deferred, how_it_ended, start_context
from workbench.results.verdicts import Outcome, Verdict

MAX_JOBS = 60 if sys.platform == "win32" else 1024  # Windows waits on at most 63 pipes


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self, setup: Setup, scratch: Path, job: Job) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        # The checked workers pass their own module path on, which another environment must not see.
        is_checked = setup.backend.adapter.overruns_buffers and not setup.backend.python
        context = (is_checked and checked_context()) or start_context()
        self.connection, theirs = context.Pipe()
        self.in_flight = context.RawValue(c_int64, NO_CASE)
        self.process = context.Process(target=work, args=(PoolLink(theirs, self.in_flight), setup, self.folder))
        self.process.start()
        theirs.close()
        self.job = job
        self.may_leave_programs = setup.backend.adapter.starts_programs
        self.ready: Ready | None = None
        self.pending: deque[Pending] = deque()
        self.answered: list[str] = []  # in the current job
        self.units_done = 0  # in the current job
        self.doing = ""  # what its backend last reported, while that lasts
        self.taken = 0  # how many outcomes it has given since it started
        self.last_seen = NO_CASE  # what was in flight at the last look
        self.since = time.monotonic()

    def send(self, job: Job | None) -> None:
        with suppress(OSError):  # its death shows at the next read
            send(self.connection, job)

    def take(self, judged: Outcome | None) -> Outcome:
        """The outcome of the oldest pending case, from the worker's judgement of it. None stands for a plain pass."""
        case = self.pending.popleft()
        self.answered.append(case.id)
        self.taken += 1
        if judged:
            return replace(judged, tag=case.tag, traits=case.traits) if case.tag or case.traits else judged
        return Outcome(case.id, case.op, Verdict.PASS, "", case.dispute, case.uses, tag=case.tag, traits=case.traits)

    def blame(self, verdict: Verdict, detail: str) -> Outcome:
        """Give the verdict to the case that was running, or to the oldest one if the worker died while judging."""
        case = self.pending[max(self.in_flight.value - self.taken, 0)]
        self.answered.append(case.id)
        return Outcome(case.id, case.op, verdict, detail, case.excuse, case.uses, tag=case.tag, traits=case.traits)

    def stop(self, patience: float = 0) -> None:
        self.process.join(patience)
        if self.process.is_alive():
            self.process.kill()
            self.process.join()
        if self.process.exitcode or self.may_leave_programs:
            kill_leftovers([self.folder])
        elif hasattr(os, "killpg"):  # it has closed its programs itself, and this is far quicker
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.connection.close()

    def last_words(self) -> str:
        with suppress(OSError), (self.folder / LOG_FILE).open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - 300))
            if lines := log.read().decode(errors="replace").strip().splitlines():
                return f"; its last output was: {lines[-1]}"
        return ""


class Pool:
    """Workers for one backend. They start when there is work, and stop when the `with` block ends."""

    def __init__(self, setup: Setup, jobs: int | None = None) -> None:
        self.setup, self.jobs = setup, min(jobs or core_count(), MAX_JOBS)
        self.version = ""  # the backend's, once it has started
        self.batch_size = 1  # likewise
        self.unwritten: dict[str, str] = {}  # by unit: why it has no cases
        self.bad_cases: dict[str, str] = {}  # by id: what is wrong with a case in a user's folder
        self._done = self._total = 0  # units
        self._units: deque[Unit] = deque()
        self._interrupted: deque[Job] = deque()
        self._busy: list[_Worker] = []
        self._idle: list[_Worker] = []
        with room_to_write():
            self._scratch = tempfile.TemporaryDirectory(prefix="workbench-", ignore_cleanup_errors=True)
        self._watchdog = Watchdog(self._scratch.name) if os.name == "posix" else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._idle:
            worker.send(None)
        for worker in self._busy:
            worker.stop()
        for worker in self._idle:
            worker.stop(patience=5)
        self._scratch.cleanup()
        if self._watchdog:
            self._watchdog.dismiss()

    def run(
        self, units: Iterable[Unit] | None = None, progress: Callable[[int, int], None] | None = None
    ) -> Iterator[Outcome]:
        """The outcomes of some units, by default all, in no particular order."""
        if units is None:
            units = ((index, unit) for index, suite in enumerate(self.setup.suites) for unit in suite.units())
        for worker in self._busy:  # left by a run that its caller gave up
            worker.stop()
        self._units, self._interrupted = deque(units), deque()
        self._done, self._total = 0, len(self._units)
        self._busy, self._idle = self._idle, []
        for worker in list(self._busy):
            self._assign(worker)
        for _ in range(min(self.jobs, self._total) - len(self._busy)):
            self._start(Job(()))  # it takes work once it has said how much it wants
        while self._busy:
            yield from self._listen()
            if progress:
                progress(self._done + sum(worker.units_done for worker in self._busy), self._total)

    def start(self) -> None:
        """Have one worker ready. Raises WorkbenchError if the backend cannot start."""
        self._start(Job(()))
        while self._busy:
            list(self._listen())

    def _start(self, job: Job) -> None:
        with ctrl_c_deferred():
            self._busy.append(_Worker(self.setup, Path(self._scratch.name), job))

    def _listen(self) -> Iterator[Outcome]:
        spoke = wait([worker.connection for worker in self._busy], timeout=0.1)
        for worker in list(self._busy):
            if worker.connection in spoke:
                yield from self._receive(worker)
            elif time.monotonic() - worker.since > min(0.1, self._patience(worker)):
                yield from self._look_in_on(worker)

    def _receive(self, worker: _Worker) -> Iterator[Outcome]:
        try:
            message = receive(worker.connection)
        except (EOFError, OSError):
            yield from self._lose(worker, Verdict.CRASH)
        else:
            yield from self._handle(worker, message)

    def _look_in_on(self, worker: _Worker) -> Iterator[Outcome]:
        is_alive, in_flight = worker.process.is_alive(), worker.in_flight.value
        if worker.connection.poll():
            return
        if in_flight != worker.last_seen:
            worker.last_seen, worker.since = in_flight, time.monotonic()
        if not is_alive:  # something that it started holds the pipe open
            yield from self._lose(worker, Verdict.CRASH)
        elif self._is_stuck(worker):
            yield from self._lose(worker, Verdict.TIMEOUT)

    def _is_stuck(self, worker: _Worker) -> bool:
        """Whether its time is up, or it is filling the memory. An endless loop is a timeout on small machines too."""
        waited = time.monotonic() - worker.since
        if waited > self._patience(worker):
            return True
        return waited > 1 and worker.last_seen != NO_CASE and is_exhausting_memory(worker.process.pid, len(self._busy))

    def _patience(self, worker: _Worker) -> float:
        if not worker.ready or worker.last_seen == NO_CASE:
            return START_TIMEOUT if worker.ready else self.setup.start_seconds
        return float("inf") if worker.ready.keeps_time else self.setup.backend.timeout

    def _handle(self, worker: _Worker, message: object) -> Iterator[Outcome]:
        worker.since = time.monotonic()
        worker.doing = message.doing if isinstance(message, Busy) else ""
        match message:
            case Judged(outcomes):
                yield from [worker.take(outcome) for outcome in outcomes]
            case Running(cases, units_done):
                worker.pending.extend(cases)
                worker.units_done = 0 if worker.job.only else units_done
            case Busy():
                # One phrase stands for all the workers. Taking the first in order keeps the display from flickering.
                announce(self.setup.backend.name, min(each.doing for each in self._busy if each.doing))
            case Ready():
                worker.ready, self.version, self.batch_size = message, message.version, message.batch_size
                worker.send(worker.job)
            case Done():
                self._done += 0 if worker.job.only else len(worker.job.units)
                self._assign(worker)
            case Unwritten(unit, why):
                self.unwritten[unit] = why
            case BadCases(causes):
                self.bad_cases |= causes
            case Abort(why):
                raise WorkbenchError(why)

    def _assign(self, worker: _Worker) -> None:
        assert worker.ready
        if self._interrupted:
            worker.job = self._interrupted.popleft()
        elif self._units:
            worker.job = Job(self._next_units(worker.ready.batch_size))
        else:
            self._busy.remove(worker)
            self._idle.append(worker)
            return
        worker.answered, worker.units_done = [], 0
        worker.send(worker.job)

    def _next_units(self, batch_size: int) -> tuple[Unit, ...]:
        """Enough units to fill a batch even if each holds one case, but no more than a fair share."""
        # Shares that shrink to nothing even out the end of a run, but each costs a compiling backend a build.
        left = max(len(self._units), self._total // 2) if batch_size > 1 else len(self._units)
        fair_share = min(len(self._units), -(-left // len(self._busy)))
        wanted = batch_size if batch_size > 1 else min(CHUNK, len(self._units) // 100 + 1)
        return tuple(self._units.popleft() for _ in range(min(wanted, fair_share)))

    def _lose(self, worker: _Worker, verdict: Verdict) -> Iterator[Outcome]:
        """A worker died or hung. The case in flight is blamed only if it does the same alone, in a fresh worker."""
        waited, is_fresh = time.monotonic() - worker.since, not worker.taken and worker.in_flight.value <= 0
        worker.stop(patience=1 if verdict is Verdict.CRASH else 0)
        preload(self.setup.backend)
        self._busy.remove(worker)
        require_room()
        if verdict is Verdict.CRASH:
            how = how_it_ended(worker.process.exitcode) + (worker.last_words() if is_fresh else "")
        elif waited < self._patience(worker):
            how = "was stopped before it used up the machine's memory"
        else:
            how = f"gave no answer within {self._patience(worker):g} s"
        if not worker.ready:
            raise WorkbenchError(f"the backend {self.setup.backend.name} cannot start: it {how}.")
        if not worker.pending and is_fresh:
            raise WorkbenchError(f"a worker stopped before it could run a case on {self.setup.backend.name}: it {how}.")

        suspect = worker.blame(verdict, how) if worker.pending else None
        rest = replace(worker.job, skip=worker.job.skip.union(worker.answered))
        if rest.only in rest.skip:
            rest = Job(())
        if suspect and self.setup.retries and not (is_fresh and worker.job.only):
            self._interrupted.append(rest)
            self._start(Job(rest.units, only=suspect.id))
            return
        self._start(rest)
        if suspect:
            yield suspect
