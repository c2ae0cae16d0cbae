"""`serve:`, a long-lived program that speaks JSON lines. The book's page on connecting a backend has the protocol."""

import json
import queue
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import count
from typing import Any

from workbench.backends.base import Answer, Backend, Failure, Task
from workbench.backends.program import Program, read_outputs, resolved, task_paths, with_stderr
from workbench.errors import WorkbenchError
from workbench.processes import how_it_ended, is_crash
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict
from workbench.text import printable

PROTOCOL = 1
MIN_START_SECONDS = 20.0
GRACE_SECONDS = 1.0  # for the right reply to follow one with an unknown id
MAX_LINE = 2**20
MAX_BATCH = 10_000

_STATUSES = ("ok", "unsupported", "error", "untestable")

Message = dict[str, Any]


class _Server:
    """One life of the program."""

    def __init__(self, command: Sequence[str], project: Project) -> None:
        self._messages: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._unfinished = b""
        self.program = Program(command, project.root, self._receive)
        self.answered: set[str] = set()  # in this request and the one before

    def _receive(self, data: bytes) -> None:
        finished, _, unfinished = (self._unfinished + (data or b"\n")).rpartition(b"\n")
        self._unfinished = unfinished[-MAX_LINE:]
        if b"{" in finished and self._messages.qsize() < 10 * MAX_BATCH:
            for message in filter(None, map(_message, finished.split(b"\n"))):
                self._messages.put(message)

    def send(self, message: Message) -> None:
        """From a thread, since a program that has stopped reading would block the write for ever."""

        def write(data: bytes) -> None:
            with suppress(OSError, ValueError):
                while data and self.program.process.stdin:
                    data = data[self.program.process.stdin.write(data) :]

        self.program.forget_stderr()
        threading.Thread(target=write, args=(json.dumps(message).encode() + b"\n",), daemon=True).start()

    def next(self, deadline: float) -> Message | None:
        """None when the time is up or the program has ended."""
        while (left := deadline - time.monotonic()) > 0:
            if has_ended := self.program.process.poll() is not None:
                self.program.stop()  # waits for the last of its output
            with suppress(queue.Empty):
                return self._messages.get(block=not has_ended, timeout=min(left, 0.02))
            if has_ended:
                break
        return None

    def stop(self, patience: float = 0) -> int | None:
        if patience and self.program.process.stdin:
            self.program.process.stdin.close()  # the sign to exit
        return self.program.stop(patience)


def _message(line: bytes) -> Message | None:
    """A handshake or a reply, even if stray output stands before it on the line."""
    if b'"status"' not in line and b'"protocol"' not in line:
        return None  # parsing a flood would use up the program's time
    for start in {line.find(b"{"), line.rfind(b'{"')} - {-1}:
        with suppress(ValueError, RecursionError):
            found = json.loads(line[start:].decode(errors="replace"))
            if "protocol" in found or ("id" in found and "status" in found):
                return found
    return None


class ServeBackend(Backend):
    keeps_time = True

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        self.command = resolved(spec.target, project.root)
        self.batch_ids = (f"batch-{number}" for number in count(1))
        self.server: _Server | None = self._start()

    def _start(self) -> _Server:
        server, patience = _Server(self.command, self.project), max(self.timeout, MIN_START_SECONDS)
        hello = server.next(time.monotonic() + patience)
        if hello is None or hello.get("protocol") != PROTOCOL:
            status = server.stop()
            if hello is not None:
                raise WorkbenchError(
                    f'its first message must have "protocol": {PROTOCOL}, but is {json.dumps(hello):.200}'
                )
            how = f"sent no handshake within {patience:g} s (is stdout flushed?)"
            how = how if status is None else f"{how_it_ended(status)} before its handshake"
            raise WorkbenchError(with_stderr(f"it {how}", server.program.stderr))
        size = hello.get("batch", 1)
        if type(size) is not int or not 1 <= size <= MAX_BATCH:
            server.stop()
            raise WorkbenchError(f'"batch" in its handshake must be a whole number from 1 to {MAX_BATCH:,}.')
        self.version = " ".join(printable(str(hello.get("version", ""))[:100]).split())
        self.batch_size = size
        return server

    def run_all(self, tasks: Sequence[Task]) -> Iterator[Answer]:
        for start in range(0, len(tasks), self.batch_size):
            batch = tasks[start : start + self.batch_size]
            answers = self._settle(batch)
            yield from (answers[task.id] for task in batch)

    def _settle(self, tasks: Sequence[Task]) -> dict[str, Answer]:
        """Halve what a failed batch left unanswered, until the case that breaks it stands alone in a fresh program."""
        was_fresh = self.server is None or not self.server.answered
        answers, failure = self._ask(tasks)
        left = [task for task in tasks if task.id not in answers]
        if failure and len(tasks) == 1 and (was_fresh or self.server):
            return {tasks[0].id: failure}
        for half in filter(None, (left[: len(left) // 2], left[len(left) // 2 :])):
            answers |= self._settle(half)
        return answers

    def _ask(self, tasks: Sequence[Task]) -> tuple[dict[str, Answer], Failure | None]:
        """The answers that came, and why the others did not."""
        server = self.server = self.server or self._restart()
        answers: dict[str, Answer] = {}
        batch_id, by_id = next(self.batch_ids), {task.id: task for task in tasks}
        with ExitStack() as stack:
            paths = {task.id: stack.enter_context(task_paths(task)) for task in tasks}
            requests = [{"id": task.id, **paths[task.id]} for task in tasks]
            server.send({"id": batch_id, "batch": requests} if self.batch_size > 1 else requests[0])
            deadline, stranger = time.monotonic() + self.timeout, None
            while len(answers) < len(tasks):
                if (reply := server.next(deadline)) is None:
                    return answers, self._lose(server, stranger)
                reply_id = str(reply.get("id"))
                if reply_id in by_id and reply_id not in answers:
                    is_ok = reply.get("status") == "ok"
                    outputs = paths[reply_id]["outputs"]
                    answers[reply_id] = read_outputs(by_id[reply_id], outputs) if is_ok else self._refusal(reply)
                    deadline, stranger = time.monotonic() + self.timeout, None
                elif reply_id == batch_id and reply.get("status") != "ok":
                    return answers, self._refusal(reply)
                elif reply.get("status") in _STATUSES and reply_id not in {*server.answered, *answers, batch_id}:
                    deadline, stranger = min(deadline, time.monotonic() + GRACE_SECONDS), reply_id
        server.answered = {*answers, batch_id}
        return answers, None

    def _restart(self) -> _Server:
        try:
            return self._start()
        except WorkbenchError as error:
            raise WorkbenchError(f"the backend {self.spec.name} cannot start again: {error}") from None

    def _refusal(self, reply: Message) -> Failure:
        status, message = reply.get("status"), str(reply.get("message") or "")
        if status not in _STATUSES:
            return Failure(Verdict.ERROR, f"the reply's status is {status!r}, not one of {', '.join(_STATUSES)}")
        return Failure(
            Verdict.UNSUPPORTED if status == "error" and self.is_refusal(message) else Verdict(status), message
        )

    def _lose(self, server: _Server, stranger: str | None) -> Failure:
        status, self.server = server.stop(), None
        if status is None and stranger is not None:
            return Failure(Verdict.ERROR, f'the adapter replied with the id "{stranger}", which was not asked for')
        if status is None:
            return Failure(Verdict.TIMEOUT, f"no answer within {self.timeout:g} s")
        detail = with_stderr(f"{how_it_ended(status)} without a reply", server.program.stderr)
        if not is_crash(status) and self.is_refusal(server.program.stderr):
            return Failure(Verdict.UNSUPPORTED, detail)
        return Failure(Verdict.CRASH if status else Verdict.ERROR, detail)

    def close(self) -> None:
        if self.server:
            self.server.stop(patience=2)
