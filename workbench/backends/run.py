"""`run:`, a program that is started once for each case."""

import re
from collections.abc import Sequence

from workbench.backends.base import Answer, Backend, Failure, Task
from workbench.backends.program import Program, read_outputs, resolved, task_paths, with_stderr
from workbench.errors import WorkbenchError
from workbench.kit.values import Value
from workbench.processes import how_it_ended, is_crash
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict

_PLACEHOLDER = re.compile(r"\{(model|inputs|outputs)\}")
#: What loaders and interpreters say when the program itself never ran.
_NEVER_RAN = re.compile(
    r"can't open file|^(ModuleNotFound|Syntax|Indentation)Error|Cannot find (module|package)|^env: |/env: "
    r"|error while loading shared libraries|Library not loaded|cannot open .*: No such file",
    re.MULTILINE,
)


class RunBackend(Backend):
    keeps_time = True

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        self.command = resolved(spec.target, project.root)
        self.has_answered = False

    def run(self, task: Task) -> Sequence[Value]:
        """A crash or a hang counts only if it happens again."""
        answer = self._try(task)
        if isinstance(answer, Failure) and answer.verdict.is_fault:
            answer = self._try(task)
        if isinstance(answer, Failure):
            raise answer
        self.has_answered = True
        return answer

    def _try(self, task: Task) -> Answer:
        with task_paths(task) as paths:
            arguments = [_PLACEHOLDER.sub(lambda match: paths[match[1]], word) for word in self.command[1:]]
            program = Program([self.command[0], *arguments], self.project.root)
            status = program.stop(patience=self.timeout)
            return (
                read_outputs(task.model.graph.output, paths["outputs"])
                if status == 0
                else self._failure(status, program.stderr)
            )

    def _failure(self, status: int | None, stderr: str) -> Failure:
        if status is None:
            return Failure(Verdict.TIMEOUT, f"no answer within {self.timeout:g} s")
        detail = with_stderr(how_it_ended(status), stderr)
        if is_crash(status):
            return Failure(Verdict.CRASH, detail)
        if self.is_refusal(stderr):
            return Failure(Verdict.UNSUPPORTED, detail)
        if not self.has_answered and (status in (126, 127) or _NEVER_RAN.search(stderr)):
            raise WorkbenchError(f"the backend {self.spec.name} cannot start: it {detail}")
        return Failure(Verdict.ERROR, detail)
