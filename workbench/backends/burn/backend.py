"""The three steps of a batch on Burn: import each model, compile the sources together, and run each model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from workbench.backends.base import Answer, Backend, Failure, Task
from workbench.backends.burn.generated import Generated, read_generated
from workbench.backends.burn.programs import Programs
from workbench.backends.burn.values import arguments, read_outputs, write_inputs
from workbench.backends.burn.workspace import open_workspace
from workbench.backends.dialogue import Dialogue, Message
from workbench.files import require_room, room_to_write, temporary_folder
from workbench.kit.values import Tensor
from workbench.results.verdicts import Verdict

#: ModelGen can only fail by a panic. This one passes on an error that the parser returned on purpose.
_DECLINED = re.compile(r"Failed to parse ONNX file '.*?': ", re.DOTALL)


@dataclass(frozen=True)
class _Imported:
    model: Generated
    weights: Path
    inputs: list[Tensor]


class Burn(Backend):
    refusals = r"unsupported\b|(\bnot|n't|\bonly) (\w+ )?(support|implemented)|\bonly .* supported"
    batch_size = 1000
    keeps_time = True

    def prepare(self) -> None:
        workspace = open_workspace(self.spec, self.project.root, self.report)
        self.version, self.programs = workspace.version, Programs(workspace)
        self.importer = self._start(workspace.importer)

    def run_all(self, tasks: Sequence[Task]) -> Iterator[Answer]:
        with temporary_folder() as scratch:
            answers: dict[int, Answer] = {}
            imported: dict[int, _Imported] = {}
            for index, task in enumerate(tasks):
                self.report(f"importing case {index + 1} of {len(tasks)}")
                try:
                    imported[index] = self._import(task, scratch / str(index))
                except Failure as failure:
                    answers[index] = failure
            programs = self.programs.holding([each.model for each in imported.values()])
            by_program: dict[Path, dict[int, _Imported]] = {}
            for index, each in imported.items():
                if isinstance(program := programs[each.model.name], Failure):
                    answers[index] = program
                else:
                    by_program.setdefault(program, {})[index] = each
            for program, members in by_program.items():
                self.report(f"running case {len(answers) + 1} of {len(tasks)}")
                answers |= zip(members, self._run_in(program, list(members.values())), strict=True)
        yield from (answers[index] for index in range(len(tasks)))

    def _start(self, program: Path) -> Dialogue:
        return Dialogue(self.spec.name, [str(program)], program.parent, self.timeout, self.is_refusal)

    def _import(self, task: Task, folder: Path) -> _Imported:
        with room_to_write():
            folder.mkdir()
        with task.on_disk() as path:
            reply = self.importer.answer({"id": task.id, "model": str(path.absolute()), "folder": str(folder)})
        if panic := reply.get("panic"):
            if declined := _DECLINED.match(panic["message"]):
                raise Failure(Verdict.UNSUPPORTED, f"the importer refuses: {panic['message'][declined.end() :]}")
            raise self._panic(panic, "the importer", Verdict.ERROR)
        inputs, (source,) = arguments(task), folder.glob("*.rs")
        model = read_generated(source.read_text("utf-8"))
        if model.inputs != len(inputs):
            raise Failure(Verdict.ERROR, f"forward takes {model.inputs} of {len(inputs)} inputs")
        return _Imported(model, source.with_suffix(".bpk"), inputs)

    def _run_in(self, program: Path, members: Sequence[_Imported]) -> list[Answer]:
        runner = self._start(program)
        answers: list[Answer] = []
        try:
            for member in members:
                try:
                    answers.append(self._run(runner, member))
                except Failure as failure:
                    answers.append(failure)
        finally:
            runner.stop()
        return answers

    def _run(self, runner: Dialogue, member: _Imported) -> list[Tensor]:
        folder = member.weights.parent
        request = {"id": folder.name, "model": member.model.name, "folder": str(folder), "weights": str(member.weights)}
        reply = runner.answer({**request, "inputs": write_inputs(member.inputs, folder)})
        if panic := reply.get("panic"):
            runner.stop()  # a panic may leave a lock poisoned, which would fail the next case
            raise self._panic(panic, "the model", Verdict.CRASH)
        return read_outputs(reply["result"], folder)

    def _panic(self, panic: Message, who: str, verdict: Verdict) -> Failure:
        """A panic that says what Burn lacks is a refusal."""
        require_room(panic["message"])
        if self.is_refusal(panic["message"]):
            return Failure(Verdict.UNSUPPORTED, f"{who} refuses: {panic['message']}")
        return Failure(verdict, f"{who} panics in {_place(panic['file'], panic['line'])}: {panic['message']}")

    def close(self) -> None:
        self.importer.stop()


def _place(file: str, line: int) -> str:
    """Where a panic came from, starting at its crate's folder."""
    parts = PurePath(file).parts
    if parts and parts[-1].startswith("model_") and "bin" in parts:
        return "the generated code"
    start = max((index for index, part in enumerate(parts) if part == "src"), default=1)
    return f"{'/'.join(parts[max(0, start - 1) :])}:{line}"
