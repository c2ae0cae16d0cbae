"""`serve:`, a long-lived program that is sent the paths of each task, alone or in batches."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial

from workbench.backends.base import Answer, Backend, Failure, Task
from workbench.backends.batches import BatchResult, settle
from workbench.backends.dialogue import MIN_START_SECONDS, Dialogue
from workbench.backends.program import read_outputs, resolved, task_paths
from workbench.kit.values import Value
from workbench.project.project import Project
from workbench.project.settings import BackendSpec


class ServeBackend(Backend):
    keeps_time = True
    start_seconds = MIN_START_SECONDS

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        command = resolved(spec.target, project.root)
        self.dialogue = Dialogue(spec.name, command, project.root, self.timeout, self.is_refusal, self.start_seconds)
        self.version, self.batch_size = self.dialogue.version, self.dialogue.batch_size

    def run_all(self, tasks: Sequence[Task]) -> Iterator[Answer]:
        for start in range(0, len(tasks), self.batch_size):
            batch = tasks[start : start + self.batch_size]
            by_id = {task.id: task for task in batch}
            answers = settle(list(by_id), partial(self._attempt, by_id))
            yield from (answers[task.id] for task in batch)

    def _attempt(self, tasks: dict[str, Task], ids: Sequence[str]) -> BatchResult[Sequence[Value]]:
        with ExitStack() as stack:
            paths = {id_: stack.enter_context(task_paths(tasks[id_])) for id_ in ids}
            tried = self.dialogue.ask([{"id": id_, **paths[id_]} for id_ in ids])
            answers = {
                id_: reply if isinstance(reply, Failure) else self._outputs(tasks[id_], paths[id_]["outputs"])
                for id_, reply in tried.answers.items()
            }
        return BatchResult(answers, tried.failure)

    def _outputs(self, task: Task, folder: str) -> Answer:
        return read_outputs([] if self.spec.answers_with_model else task.model.graph.output, folder)

    def close(self) -> None:
        self.dialogue.stop(patience=2)
