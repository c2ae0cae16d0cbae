"""The three steps of a batch on Burn: import each model, compile the sources together, and run each model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from workbench.backends.base import Answer, Backend, Failure, Task, histories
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
    runs: list[list[Tensor]]  # the inputs of each


class Burn(Backend):
    refusals = r"unsupported\b|(\bnot|n't|\bonly) (\w+ )?(support|implemented)|\bonly .* supported"
    batch_size = 1000
    keeps_time = True

    def prepare(self) -> None:
        workspace = open_workspace(self.spec, self.project.root, self.report)
        self.version, self.programs = workspace.version, Programs(workspace)
        self.importer = self._start(workspace.importer)

    def run_all(self, tasks: Sequence[Task]) -> Iterator[Answer]:
        every = histories(tasks)
        with temporary_folder() as scratch:
            answers: dict[int, list[Answer] | Failure] = {}
            imported: dict[int, _Imported] = {}
            for index, history in enumerate(every):
                self.report(f"importing case {index + 1} of {len(every)}")
                try:
                    imported[index] = self._import(history, scratch / str(index))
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
                self.report(f"running case {len(answers) + 1} of {len(every)}")
                answers |= zip(members, self._run_in(program, list(members.values())), strict=True)
        for index, history in enumerate(every):
            yield from [answer] * len(history) if isinstance(answer := answers[index], Failure) else answer

    def _start(self, program: Path) -> Dialogue:
        return Dialogue(self.spec.name, [str(program)], program.parent, self.timeout, self.is_refusal)

    def _import(self, history: Sequence[Task], folder: Path) -> _Imported:
        task = history[0]
        with room_to_write():
            for number in range(len(history)):
                (folder / str(number)).mkdir(parents=True)
        with task.on_disk() as path:
            reply = self.importer.answer({"id": task.id, "model": str(path.absolute()), "folder": str(folder)})
        if panic := reply.get("panic"):
            if declined := _DECLINED.match(panic["message"]):
                raise Failure(Verdict.UNSUPPORTED, f"the importer refuses: {panic['message'][declined.end() :]}")
            raise self._panic(panic, "the importer", Verdict.ERROR)
        runs, (source,) = list(map(arguments, history)), folder.glob("*.rs")
        model = read_generated(source.read_text("utf-8"))
        if model.inputs != len(runs[0]):
            raise Failure(Verdict.ERROR, f"forward takes {model.inputs} of {len(runs[0])} inputs")
        return _Imported(model, source.with_suffix(".bpk"), runs)

    def _run_in(self, program: Path, members: Sequence[_Imported]) -> list[list[Answer] | Failure]:
        runner = self._start(program)
        answers: list[list[Answer] | Failure] = []
        try:
            for member in members:
                try:
                    answers.append(self._run(runner, member))
                except Failure as failure:
                    answers.append(failure)
        finally:
            runner.stop()
        return answers

    def _run(self, runner: Dialogue, member: _Imported) -> list[Answer]:
        home = member.weights.parent
        folders = [home / str(number) for number in range(len(member.runs))]
        runs = [{"folder": str(f), "inputs": write_inputs(xs, f)} for f, xs in zip(folders, member.runs, strict=True)]
        request = {"id": home.name, "model": member.model.name, "weights": str(member.weights), "runs": runs}
        reply = runner.answer(request)
        if panic := reply.get("panic"):
            runner.stop()  # a panic may leave a lock poisoned, which would fail the next case
            raise self._panic(panic, "the model", Verdict.CRASH)
        return [read_outputs(*each) for each in zip(reply["result"], folders, strict=True)]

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
