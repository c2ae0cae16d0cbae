"""Talking to a long-lived program in JSON lines. The book's page on connecting a backend has the protocol."""

import json
import queue
import re
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from workbench.backends.base import Failure
from workbench.backends.batches import BatchResult, settle
from workbench.backends.program import Program, with_stderr
from workbench.errors import WorkbenchError
from workbench.processes import how_it_ended, is_crash
from workbench.results.verdicts import Verdict
from workbench.text import printable

PROTOCOL = 1
MIN_START_SECONDS = 20.0
GRACE_SECONDS = 1.0  # for the right reply to follow one with an unknown id
MAX_LINE = 2**20
_GAP = b"\0"  # stands for the middle of a longer line
MAX_BATCH = 10_000

_STATUSES = ("ok", "unsupported", "error", "untestable", "wrong")

Message = dict[str, Any]


class _Server:
    """One run of the program, from its start until it ends or is stopped."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self._messages: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._unfinished = b""
        self.program = Program(command, folder, self._receive)
        self.answered: set[str] = set()  # in this request and the one before

    def _receive(self, data: bytes) -> None:
        finished, _, unfinished = (self._unfinished + (data or b"\n")).rpartition(b"\n")
        is_long = len(unfinished) > MAX_LINE
        self._unfinished = unfinished[: MAX_LINE // 2] + _GAP + unfinished[-MAX_LINE // 2 :] if is_long else unfinished
        if b"{" in finished and self._messages.qsize() < 10 * MAX_BATCH:
            for message in filter(None, map(_message, finished.split(b"\n"))):
                self._messages.put(message)

    def send(self, message: Message) -> None:
        """Write a message from a thread, since a program that has stopped reading would block the write for ever."""

        def write(data: bytes) -> None:
            with suppress(OSError, ValueError):
                while data and self.program.process.stdin:
                    data = data[self.program.process.stdin.write(data) :]

        self.program.forget_stderr()
        threading.Thread(target=write, args=(json.dumps(message).encode() + b"\n",), daemon=True).start()

    def next(self, deadline: float) -> Message | None:
        """The next message, or None when the time is up or the program has ended."""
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
                return {key: value for key, value in found.items() if value is not None}  # a field that was not set
    return _from_the_ends(line) if _GAP in line else None


def _from_the_ends(line: bytes) -> Message | None:
    """Recover the id, the status and the start of the message from a reply whose middle was dropped for length."""
    found = {}
    for key in ("id", "status", "message"):
        if match := re.search(rb'(?<!\\)"%s"\s*:\s*"((?:[^"\\]|\\[^u]|\\u\w{4}){0,4000})' % key.encode(), line):
            with suppress(ValueError):
                found[key] = json.loads(f'"{match[1].decode(errors="replace")}"', strict=False)
    return found if {"id", "status"} <= found.keys() else None


class Dialogue:
    """A program that answers requests, and is started again whenever it has died or hung."""

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        folder: Path,
        timeout: float,
        is_refusal: Callable[[str], bool],
        start_seconds: float = MIN_START_SECONDS,
    ) -> None:
        self.start_seconds = max(timeout, start_seconds)
        self.name, self.command, self.folder, self.timeout, self.is_refusal = name, command, folder, timeout, is_refusal
        self.version, self.batch_size, self.takes_histories = "", 1, False  # from the handshake
        self._batch_ids = (f"batch-{number}" for number in count(1))
        self._lost: set[str] = set()  # the requests that were under way when the program died or hung
        self._server: _Server | None = self._start()

    def _start(self) -> _Server:
        server, patience = _Server(self.command, self.folder), self.start_seconds
        hello = server.next(time.monotonic() + patience)
        if hello is None or hello.get("protocol") != PROTOCOL:
            status = server.stop()
            if hello is not None:
                raise WorkbenchError(
                    f'its first message must have "protocol": {PROTOCOL}, but is {json.dumps(hello):.200}'
                )
            how = f"sent no handshake within {patience:g} s (flush stdout, or raise `timeout:` if it is only slow)"
            how = how if status is None else f"{how_it_ended(status)} before its handshake"
            raise WorkbenchError(with_stderr(f"it {how}", server.program.stderr))
        if hello.get("fatal"):
            server.stop()
            raise WorkbenchError(str(hello["fatal"]))
        size = hello.get("batch", 1)
        if type(size) is not int or not 1 <= size <= MAX_BATCH:
            server.stop()
            raise WorkbenchError(f'"batch" in its handshake must be a whole number from 1 to {MAX_BATCH:,}.')
        self.version = " ".join(printable(str(hello.get("version", ""))[:100]).split())
        self.batch_size, self.takes_histories = size, hello.get("histories") is True
        return server

    def ask(self, requests: Sequence[Message]) -> BatchResult[Message]:
        """One try at up to `batch_size` requests. An answer is a reply whose status is "ok", or else a failure."""
        server = self._server = self._server or self._restart()
        is_fresh = not server.answered
        answers: dict[str, Message | Failure] = {}
        batch_id, asked = next(self._batch_ids), {request["id"] for request in requests}
        server.send({"id": batch_id, "batch": requests} if self.batch_size > 1 else requests[0])
        deadline, stranger = time.monotonic() + self.timeout, None
        while len(answers) < len(asked):
            if (reply := server.next(deadline)) is None:
                failure = self._lose(server, stranger)
                # An earlier request may have done the harm, so one is blamed only in a program that has had no other.
                # And it must have failed before.
                is_confirmed, self._lost = is_fresh and asked <= self._lost, self._lost | asked
                return BatchResult(answers, failure if is_confirmed or len(asked) > 1 else None)
            if reply.get("fatal"):
                raise WorkbenchError(f"the backend {self.name} cannot go on: {reply['fatal']}")
            reply_id = str(reply.get("id"))
            if reply_id in asked and reply_id not in answers:
                answers[reply_id] = reply if reply.get("status") == "ok" else self._refusal(reply)
                deadline, stranger = time.monotonic() + self.timeout, None
            elif reply_id == batch_id and reply.get("status") != "ok":
                return BatchResult(answers, self._refusal(reply))
            elif reply.get("status") in _STATUSES and reply_id not in {*server.answered, *answers, batch_id}:
                deadline, stranger = min(deadline, time.monotonic() + GRACE_SECONDS), reply_id
        server.answered = {*answers, batch_id}
        return BatchResult(answers)

    def answer(self, request: Message) -> Message:
        """The reply to one request. Any failure is raised."""
        answer = settle([request["id"]], lambda _: self.ask([request]))[request["id"]]
        if isinstance(answer, Failure):
            raise answer
        return answer

    def _restart(self) -> _Server:
        try:
            return self._start()
        except WorkbenchError as error:
            raise WorkbenchError(f"the backend {self.name} cannot start again: {error}") from None

    def _refusal(self, reply: Message) -> Failure:
        status, message = reply.get("status"), str(reply.get("message") or "")
        if status not in _STATUSES:
            return Failure(Verdict.ERROR, f"the reply's status is {status!r}, not one of {', '.join(_STATUSES)}")
        return Failure(
            Verdict.UNSUPPORTED if status == "error" and self.is_refusal(message) else Verdict(status), message
        )

    def _lose(self, server: _Server, stranger: str | None) -> Failure:
        status, self._server = server.stop(), None
        if status is None and stranger is not None:
            return Failure(Verdict.ERROR, f'the adapter replied with the id "{stranger}", which was not asked for')
        if status is None:
            return Failure(Verdict.TIMEOUT, f"no answer within {self.timeout:g} s")
        detail = with_stderr(f"{how_it_ended(status)} without a reply", server.program.stderr)
        if not is_crash(status) and self.is_refusal(server.program.stderr):
            return Failure(Verdict.UNSUPPORTED, detail)
        return Failure(Verdict.CRASH if status else Verdict.ERROR, detail)

    def stop(self, patience: float = 0) -> None:
        """End the program. A later request starts it again."""
        if self._server:
            self._server.stop(patience)
            self._server = None
