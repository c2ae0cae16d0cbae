"""What an adapter is given, and how it answers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from onnx import ModelProto

from workbench.errors import WorkbenchError, describe
from workbench.files import room_to_write, temporary_folder
from workbench.oracle.external_data import load_external_data
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Value
    from workbench.project.project import Project
    from workbench.project.settings import BackendSpec

T = TypeVar("T")


@dataclass(frozen=True)
class Task:
    """A case without its expected outputs."""

    id: str
    model: ModelProto
    inputs: Mapping[str, Value]
    files: Mapping[str, bytes] = field(default_factory=dict)  # external data, by name
    path: Path | None = None  # of the model, when it is already on disk with its external data
    runs_again: bool = False  # the next task is this model with other inputs
    switches: Mapping[str, str] = field(default_factory=dict)  # the runtime's own settings that are not as usual

    @property
    def needs_disk(self) -> bool:
        return bool(self.files or self.path)

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """The model as a file, with its external data beside it."""
        if self.path:
            yield self.path
            return
        with temporary_folder() as folder:
            with room_to_write():
                for name, content in {"model.onnx": self.model.SerializeToString(), **self.files}.items():
                    (folder / name).write_bytes(content)
            yield folder / "model.onnx"

    @contextmanager
    def source(self) -> Iterator[bytes | str]:
        """The model's bytes, or its path if it needs the files beside it."""
        if not self.needs_disk:
            yield self.model.SerializeToString()
            return
        with self.on_disk() as path:
            yield str(path)

    def whole_model(self) -> ModelProto:
        """The model with its external data loaded into it."""
        if not self.needs_disk:
            return self.model
        model = ModelProto.FromString(self.model.SerializeToString())
        load_external_data(model, self.path.parent if self.path else self.files)
        return model


def histories(tasks: Sequence[Task]) -> list[Sequence[Task]]:
    """The tasks in groups, each of which is the runs of one loaded model."""
    ends = [index for index, task in enumerate(tasks, 1) if not task.runs_again or index == len(tasks)]
    return [tasks[start:end] for start, end in zip([0, *ends], ends, strict=False)]


class Failure(Exception):
    """A task that gave no outputs, with the verdict for it."""

    def __init__(self, verdict: Verdict, detail: str) -> None:
        super().__init__(detail)
        self.verdict, self.detail = verdict, detail


Answer = Sequence["Value"] | Failure


class Backend:
    """An adapter sets `version` and implements `run`. One that cannot start raises WorkbenchError."""

    version: str = ""
    #: Matches the messages in which the runtime says that it lacks something. Any other exception is an `error`.
    refusals: str = ""
    #: How many tasks `run_all` likes to get at once.
    batch_size: int = 1
    #: Set by an adapter that runs another process, and reports that process's crashes and timeouts itself.
    keeps_time: bool = False
    _kept: tuple[ModelProto, Any] | None = None

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        self.spec, self.project, self.timeout = spec, project, spec.timeout
        #: Takes a phrase for the progress bar during slow work, such as a build.
        self.report: Callable[[str], None] = lambda doing: None
        #: Stops the case's clock for a block in which the workbench's own code runs.
        self.off_the_clock: Callable[[], AbstractContextManager[None]] = nullcontext

    def prepare(self) -> None:
        """The part of starting that is slow enough to need `report`."""

    def run(self, task: Task) -> Sequence[Value]:
        """The graph's outputs, in order."""
        raise NotImplementedError

    def loaded(self, task: Task, load: Callable[[Task], T]) -> T:
        """Load the task's model with `load`, or reuse what the task before loaded if it had the same model.

        An adapter that loads through this runs all the data sets of a case on one loaded model, as an application does.
        """
        kept, self._kept = self._kept, None
        runnable: T = kept[1] if kept and kept[0] is task.model else load(task)
        if task.runs_again:
            self._kept = task.model, runnable
        return runnable

    def run_all(self, tasks: Sequence[Task]) -> Iterator[Answer]:
        """An answer for each task, in order. Those of a history come after its last run, which may spoil them."""
        for history in histories(tasks):
            answers: list[Answer] = []
            for task in history:
                has_failed = answers and isinstance(answers[-1], Failure)
                answers.append(answers[-1] if has_failed else self._answer(task, checks_inputs=len(history) > 1))
            self._kept = None
            yield from answers

    def _answer(self, task: Task, checks_inputs: bool) -> Answer:
        """A caller that runs a model again may pass the same arrays again, so there they must be left as they were."""
        arrays = {name: x for name, x in task.inputs.items() if checks_inputs and isinstance(x, np.ndarray)}
        before = {name: x.tobytes() for name, x in arrays.items()}
        try:
            outputs = self.run(task)
        except Failure as failure:
            return failure
        except WorkbenchError:
            raise
        except Exception as error:
            return self.failure(_with_message(error))
        if spoilt := [name for name, x in arrays.items() if x.tobytes() != before[name]]:
            return Failure(Verdict.WRONG, f"it overwrites its input {spoilt[0]}")
        return outputs

    def failure(self, error: Exception) -> Failure:
        """The verdict for an exception that `run` raised."""
        if any(kind.__name__ == "Untestable" for kind in type(error).__mro__):  # known by name, to need no import
            return Failure(Verdict.UNTESTABLE, str(error))
        is_named = self.spec.unsupported and re.search(self.spec.unsupported, describe(error))
        refused = isinstance(error, NotImplementedError) or is_named or self.is_refusal(str(error))
        return Failure(Verdict.UNSUPPORTED if refused else Verdict.ERROR, self.explain(error))

    def is_refusal(self, message: str) -> bool:
        return bool(
            (self.refusals and re.search(self.refusals, message, re.IGNORECASE))
            or (self.spec.unsupported and re.search(self.spec.unsupported, message))
        )

    def explain(self, error: Exception) -> str:
        return describe(error)

    def close(self) -> None:
        """Release what the backend holds."""


def _with_message(error: Exception) -> Exception:
    """The exception, or a stand-in for one whose own code fails to put it into words."""
    try:
        str(error)
    except Exception:
        return RuntimeError(f"the message of its {type(error).__name__} cannot be read")
    return error
