"""From a backend's answer to what is recorded of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from workbench.backends.base import Answer, Failure
from workbench.cases.cache import CaseCache
from workbench.cases.generated import our_fault
from workbench.errors import WorkbenchError
from workbench.files import require_room
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.judge.judge import excuse_for_dying, judge
from workbench.judge.ruling import Ruling
from workbench.measure.evidence import evidence
from workbench.measure.setup import Setup
from workbench.project.project import Project
from workbench.results.verdicts import MODEL, Outcome, Verdict

MAX_DETAIL = 1000


def rule(
    project: Project, case: Case, answer: Answer, graph: FedGraph | None = None, cache: CaseCache | None = None
) -> Ruling:
    """Judge an answer. A failure keeps its verdict, and is disputed if the case gives the backend an excuse."""
    with our_fault(project, f"judging the answer to {case.id or case.op}"):
        if not isinstance(answer, Failure):
            return judge(project, case, answer, graph, cache)
        is_strict = answer.verdict.is_fault or case.op.startswith(MODEL)
        dispute = excuse_for_dying(project, case, graph) if is_strict else case.dispute
        return Ruling(answer.verdict, _one_line(answer.detail), dispute=dispute)


class Recorder:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._project, self._cache = setup, setup.project.judging(setup.backend), setup.cache
        self._illustrated: set[str] = set()  # the samples that have their example

    def outcome(self, case: Case, answers: Sequence[Answer]) -> Outcome | None:
        """The outcome of a case, given the answer to each of its data sets. None stands for a plain pass."""
        for number, (data_set, answer) in enumerate(zip(case.data_sets, answers, strict=True)):
            if isinstance(answer, Failure) and answer.verdict is not Verdict.UNSUPPORTED:
                require_room(answer.detail)
            if self._setup.relay:
                continue
            if (ruling := self._ruling(data_set, answer)).verdict is not Verdict.PASS:
                failure = self._failure(data_set, answer, ruling)
                return replace(failure, detail=f"{failure.detail} (in data set {number})") if number else failure
        if self._setup.relay:
            return _relayed(case, answers)
        dispute = "" if case.op.startswith(MODEL) else ruling.dispute  # a model that runs counts, under any reading
        if dispute == case.dispute and not self._setup.timed:
            return None
        return Outcome(case.id, case.op, Verdict.PASS, "", dispute, case.uses)

    def _ruling(self, case: Case, answer: Answer) -> Ruling:
        try:
            cache = self._cache if self._cache and self._cache.keeps(case.op) else None
            return rule(self._project, case, answer, cache=cache)
        except WorkbenchError as error:
            if not self._setup.goes_on:
                raise
            return Ruling(Verdict.UNTESTABLE, str(error))

    def _failure(self, case: Case, answer: Answer, ruling: Ruling) -> Outcome:
        outputs = None if isinstance(answer, Failure) else answer
        is_shown = ruling.verdict is Verdict.WRONG and self._needs_evidence(case)
        return Outcome(
            case.id,
            case.op,
            ruling.verdict,
            ruling.detail[:MAX_DETAIL],
            ruling.dispute,
            case.uses,
            evidence(case, outputs) if is_shown and outputs is not None else None,
            difference=ruling.difference,
            is_answered=outputs is not None,
        )

    def _needs_evidence(self, case: Case) -> bool:
        if not self._setup.examples or (sample := case.id.rsplit("/", 2)[0]) in self._illustrated:
            return self._setup.explain
        self._illustrated.add(sample)
        return True


def _relayed(case: Case, answers: Sequence[Answer]) -> Outcome:
    """The outputs of each run up to the first that has none, whose failure is then the verdict."""
    outputs = tuple(takewhile(lambda answer: not isinstance(answer, Failure), answers))
    if failure := next((answer for answer in answers if isinstance(answer, Failure)), None):
        return Outcome(case.id, case.op, failure.verdict, _one_line(failure.detail), outputs=outputs)
    return Outcome(case.id, case.op, Verdict.PASS, outputs=outputs)


def _one_line(detail: str) -> str:
    return " ".join(detail[: 4 * MAX_DETAIL].split())[:MAX_DETAIL]
