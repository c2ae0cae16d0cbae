"""`serve:`, a long-lived program that is sent the paths of each task, alone or in batches."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import partial

from workbench.backends.base import Answer, Backend, Failure, Task, histories
from workbench.backends.batches import BatchResult, settle
from workbench.backends.dialogue import MIN_START_SECONDS, Dialogue, Message
from workbench.backends.program import data_paths, read_outputs, resolved, task_paths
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
        """A program that does not take histories gets each run as a request of its own."""
        every = histories(tasks) if self.dialogue.takes_histories else [[task] for task in tasks]
        for start in range(0, len(every), self.batch_size):
            batch = {history[0].id: history for history in every[start : start + self.batch_size]}
            answers = settle(list(batch), partial(self._attempt, batch))
            for id_, history in batch.items():
                yield from [answer] * len(history) if isinstance(answer := answers[id_], Failure) else answer

    def _attempt(self, batch: Mapping[str, Sequence[Task]], ids: Sequence[str]) -> BatchResult[list[Answer]]:
        with ExitStack() as stack:
            requests = {id_: _request(batch[id_], stack) for id_ in ids}
            tried = self.dialogue.ask(list(requests.values()))
            answers = {id_: self._answers(batch[id_], requests[id_], reply) for id_, reply in tried.answers.items()}
        return BatchResult(answers, tried.failure)

    def _answers(self, history: Sequence[Task], request: Message, reply: Message | Failure) -> list[Answer]:
        """A failure is that of the first run that lacks an output, or else of the last."""
        answers: list[Answer] = []
        for task, run in zip(history, [request, *request.get("further", ())], strict=True):
            answer = self._outputs(task, run["outputs"])
            is_whole = not isinstance(answer, Failure) and len(answer) == len(task.model.graph.output)
            answers.append(reply if isinstance(reply, Failure) and (task is history[-1] or not is_whole) else answer)
        return answers

    def _outputs(self, task: Task, folder: str) -> Answer:
        return read_outputs([] if self.spec.answers_with_model else task.model.graph.output, folder)

    def close(self) -> None:
        self.dialogue.stop(patience=2)


def _request(history: Sequence[Task], files: ExitStack) -> Message:
    first, *further = history
    request: Message = {"id": first.id, **files.enter_context(task_paths(first))}
    if further:
        request["further"] = [files.enter_context(data_paths(task)) for task in further]
    return request | ({"switches": dict(first.switches)} if first.switches else {})
