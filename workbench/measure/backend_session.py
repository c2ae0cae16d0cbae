"""The one way to ask a backend about cases that are made as a command goes along."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import count
from typing import Self

from workbench.backends.base import Answer, Failure
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.judge.ruling import Ruling
from workbench.measure.outcomes import rule
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict


class BackendSession:
    """Workers that live until the `with` block ends. The expected outputs never leave this process."""

    def __init__(self, project: Project, backend: BackendSpec, jobs: int | None = 1, retries: bool = True) -> None:
        self.project, self.backend, self.version, self.batch_size = project.judging(backend), backend, "", 1
        self._setup, self._jobs = Setup(project, backend, (), relay=True, retries=retries), jobs
        self._numbers, self._workers = count(1), ExitStack()
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.restart()

    def start(self, seconds: float | None = None) -> None:
        """Raises WorkbenchError if the backend cannot start, or not in so many seconds. A question starts it too."""
        setup = replace(self._setup, start_seconds=seconds or self._setup.start_seconds)
        self._pool = self._workers.enter_context(Pool(setup, self._jobs))
        self._pool.start()
        self._pool.setup, self.version, self.batch_size = self._setup, self._pool.version, self._pool.batch_size

    def restart(self) -> None:
        """Stop the workers, so that the next question goes to a fresh process."""
        self._workers.close()
        self._pool = None

    def answers(self, cases: Sequence[Case]) -> Iterator[Answer]:
        """In order, to the first data set of each. A caller that stops early is spared the later cases."""
        with closing(self.histories([replace(case, further=()) for case in cases])) as histories:
            yield from (answers[0] for answers in histories)

    def histories(self, cases: Sequence[Case]) -> Generator[list[Answer], None, None]:
        """For each case, the answers to its data sets, up to a failure. A case with a path is read from there."""
        questions = [replace(_unanswered(case), id=f"{case.id or 'case'}-{next(self._numbers)}") for case in cases]
        pool = self._pool = self._pool or self._workers.enter_context(Pool(self._setup, self._jobs))
        outcomes, arrived, left = pool.run(questions), dict[str, list[Answer]](), len(questions)
        try:
            for question in questions:
                while question.id not in arrived:
                    outcome = next(outcomes)
                    failures = [] if outcome.verdict is Verdict.PASS else [Failure(outcome.verdict, outcome.detail)]
                    arrived[outcome.id] = [*(outcome.outputs or ()), *failures]
                self.version, self.batch_size, left = pool.version, pool.batch_size, left - 1
                if not left:
                    list(outcomes)  # the workers report that they are done
                yield arrived.pop(question.id)
        finally:
            if left and self._pool is pool:
                self.restart()

    def answer(self, case: Case) -> Answer:
        return next(self.answers([case]))

    def rulings(self, cases: Sequence[Case]) -> Iterator[Ruling]:
        return (rule(self.project, *pair) for pair in zip(cases, self.answers(cases), strict=True))

    def ruling(self, case: Case, graph: FedGraph | None = None) -> tuple[Ruling, Answer]:
        answer = self.answer(case)
        return rule(self.project, case, answer, graph), answer

    def first_failure(self, case: Case, graph: FedGraph | None = None) -> tuple[Ruling, Answer, int]:
        """Run a case's whole history. Gives the ruling on, answer to and number of the run that fails, or the last."""
        [answers] = self.histories([case])
        for number, (data_set, answer) in enumerate(zip(case.data_sets, answers, strict=False)):
            if (ruling := rule(self.project, data_set, answer, None if number else graph)).verdict is not Verdict.PASS:
                break
        return ruling, answer, number


def _unanswered(case: Case) -> Case:
    return replace(case, expected=(), further=[_unanswered(each) for each in case.further])
