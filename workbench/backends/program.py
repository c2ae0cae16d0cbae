"""What `run:` and `serve:` share: a program in any language, and the files through which it gets a task."""

import os
import re
import shutil
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from onnx import TypeProto, ValueInfoProto

from workbench.backends.base import Answer, Failure, Task
from workbench.errors import WorkbenchError
from workbench.files import require_room, room_to_write, temporary_folder
from workbench.oracle.protos import decode, encode, in_feed_order
from workbench.processes import kill_tree
from workbench.results.verdicts import Verdict

KEPT_BYTES = 32 * 1024  # of each end of stderr, so that a flood costs no memory


def resolved(command: Sequence[str], root: Path) -> list[str]:
    """The command with its program's full path. A relative path starts at the project's folder."""
    program = command[0]
    is_path = "/" in program or os.sep in program
    place = str(root / program) if is_path else program
    # Before Python 3.12, Windows' extensions are tried only on a bare name.
    if (found := shutil.which(place) or (shutil.which(f"{place}.exe") if os.name == "nt" else None)) is None:
        if is_path and (root / program).is_file():
            raise WorkbenchError(f'"{program}" is not executable. Run `chmod +x` on it, or name its interpreter first.')
        raise WorkbenchError(f'there is no program "{program}" {"in the project" if is_path else "on the PATH"}.')
    return [found, *command[1:]]


class Program:
    """A running program, with what it wrote to stderr."""

    def __init__(self, command: Sequence[str], root: Path, on_stdout: Callable[[bytes], None] | None = None) -> None:
        """`on_stdout` gets the output in pieces, and an empty piece at the end. Without it there is no dialogue."""
        channel = subprocess.PIPE if on_stdout else subprocess.DEVNULL
        try:
            self.process = subprocess.Popen(
                command,
                bufsize=0,
                cwd=root,
                stdin=channel,
                stdout=channel,
                stderr=subprocess.PIPE,
                process_group=0 if os.name == "posix" else None,
            )
        except OSError as error:
            raise WorkbenchError(f'"{command[0]}" cannot be started: {error.strerror}.') from None
        self._head = self._tail = b""
        self._readers = [
            threading.Thread(target=_drain, args=(stream, receive), daemon=True)
            for stream, receive in ((self.process.stderr, self._keep), (self.process.stdout, on_stdout))
            if stream
        ]
        for reader in self._readers:
            reader.start()

    def _keep(self, data: bytes) -> None:
        room = KEPT_BYTES - len(self._head)
        self._head, self._tail = self._head + data[:room], (self._tail + data[room:])[-KEPT_BYTES:]

    @property
    def stderr(self) -> str:
        return (self._head + self._tail).decode(errors="replace").strip()

    def forget_stderr(self) -> None:
        self._head = self._tail = b""

    def stop(self, patience: float = 0) -> int | None:
        """End the program and all that it started. Returns its exit status, or None if it had to be killed."""
        # Popen.wait would poll in steps of up to 50 ms, which is more than many programs take for a case.
        waiter = threading.Thread(target=self.process.wait, daemon=True)
        waiter.start()
        waiter.join(patience)
        if (status := self.process.returncode) is None:
            kill_tree(self.process.pid)
        if hasattr(os, "killpg"):  # reaches the children that outlived it
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for thread in (waiter, *self._readers):
            thread.join(2)
        return status


def _drain(stream: IO[bytes], receive: Callable[[bytes], None]) -> None:
    with stream:
        while data := stream.read(65536):
            receive(data)
    receive(b"")


def with_stderr(how: str, stderr: str) -> str:
    """How a program ended, and the last of what it said, where the cause usually stands."""
    stderr = " ".join(re.sub(r"(?ms)^Traceback \(most recent call last\):$.*?^(?=\S)", "", stderr).split())
    return f"{how}: {'...' if len(stderr) > 600 else ''}{stderr[-600:]}" if stderr else how


@contextmanager
def task_paths(task: Task) -> Iterator[dict[str, str]]:
    """The task on disk: the paths `model`, `inputs` and `outputs`."""
    with task.on_disk() as model, data_paths(task) as paths:
        yield {"model": str(model), **paths}


@contextmanager
def data_paths(task: Task) -> Iterator[dict[str, str]]:
    """The folders `inputs` and `outputs` of one run."""
    with temporary_folder() as folder:
        inputs, outputs = folder / "inputs", folder / "outputs"
        with room_to_write():
            inputs.mkdir()
            outputs.mkdir()
            for index, value in enumerate(in_feed_order(task.model.graph)[: len(task.inputs)]):
                (inputs / f"input_{index}.pb").write_bytes(encode(task.inputs[value.name], value.type, value.name))
        yield {"inputs": str(inputs), "outputs": str(outputs)}
        require_room()  # or the program may have failed for the lack of it


def read_outputs(declared: Sequence[ValueInfoProto], folder: str) -> Answer:
    """All the output files that there are. Whether they are as many as they should be is judged elsewhere."""
    written = sum(bool(re.fullmatch(r"output_\d+\.pb", file.name)) for file in Path(folder).glob("*"))
    types = [value.type for value in declared]
    outputs = []
    for index in range(max(1, written)):
        file = Path(folder, f"output_{index}.pb")
        try:
            if not file.is_file():  # reading a pipe would never end
                return Failure(Verdict.ERROR, f"the adapter reported success but wrote no {file.name}")
            outputs.append(decode(file.read_bytes(), types[index] if index < len(types) else TypeProto()))
        except Exception as error:
            return Failure(Verdict.ERROR, f"{file.name} holds no valid ONNX value: {error}")
    return outputs
