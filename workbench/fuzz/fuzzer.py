"""A fuzzing run: rounds of cases. After each, its failures are looked into and the advice is renewed."""

import math
import pickle
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from workbench.fuzz.findings import Finding, Findings
from workbench.fuzz.graphs import FAMILY
from workbench.fuzz.knowledge import RAN, Advice, Knowledge
from workbench.fuzz.outline import Outline, examine
from workbench.fuzz.steering import FuzzPlan, Steering
from workbench.fuzz.suite import Batch, Drawn, FuzzSuite, Tag, draw
from workbench.graph.parts import nodes_alone
from workbench.judge.ruling import Ruling
from workbench.localize.alone import failing_alone
from workbench.localize.together import together
from workbench.measure.backend_session import BackendSession
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Outcome, Verdict

BATCH = 6 * FAMILY
FIRST_ROUND = 2 * BATCH  # cases. Rounds start short, while there is most to learn.
LONGEST_ROUND = {False: 128 * BATCH, True: 32 * BATCH}  # of nodes, and of graphs
OVERTIME = 10  # seconds, for the failures that are left when time is up

#: A hang is not waited out until it is confirmed. Before that a case gets this share of the run, within these bounds.
HURRY, LEAST_WAIT, MOST_WAIT = 1 / 15, 2.0, 10.0


class _TimeIsUpError(Exception):
    pass


class _Suspect(NamedTuple):
    """A case that failed. Workers do not send their cases back, so it is drawn again if it is needed."""

    result: Outcome | Ruling
    outline: Outline
    redraw: Callable[[], Drawn | None]


@dataclass(frozen=True)
class Limits:
    count: int | None = None
    seconds: float | None = None


@dataclass
class Tally:
    """What a run has tried."""

    verdicts: Counter[Verdict] = field(default_factory=Counter)
    disputed: int = 0
    nodes: Counter[str] = field(default_factory=Counter)  # by op
    errors: dict[str, str] = field(default_factory=dict)  # by op: the first error of a node that was not a refusal
    unexamined: int = 0  # failures for which no time was left

    def add(self, outcome: Outcome) -> None:
        self.disputed += bool(outcome.dispute)
        self.verdicts[outcome.verdict] += not outcome.dispute
        self.nodes.update(node.op for node in _tag(outcome).outline.nodes)

    @property
    def tried(self) -> int:
        return self.verdicts.total() + self.disputed


@dataclass
class Fuzzer:
    """Its fields say how far it has got, also when `run` was interrupted."""

    project: Project
    backend: BackendSpec
    plan: FuzzPlan
    knowledge: Knowledge
    limits: Limits
    out: Path
    jobs: int | None = None
    counts_errors: bool = False  # a lone node that ends in an error is a finding too
    progress: Callable[[], None] = lambda: None
    warn: Callable[[str], None] = lambda _: None
    tally: Tally = field(default_factory=Tally)
    findings: list[Finding] = field(default_factory=list)
    version: str = ""
    dismissed: int = 0
    started: float = field(default_factory=time.monotonic)

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.started

    def run(self) -> Iterator[Finding]:
        """Each finding as soon as it is saved. Its `seen` goes on growing."""
        hurried = replace(self.backend, timeout=self._wait())
        setup = Setup(self.project, hurried, [FuzzSuite(self.project, self.plan)], retries=False, goes_on=True)
        with Pool(setup, self.jobs) as pool, BackendSession(self.project, hurried, retries=False) as session:
            time_left = partial(self._time_left, OVERTIME)
            findings = Findings(session, self.backend, self.knowledge, self.out, time_left, self.warn, self.findings)
            start, length = 0, FIRST_ROUND
            while start != self.limits.count and self._time_left() > 0:
                numbers = range(start, min(start + length, self.limits.count or start + length))
                advice = self.knowledge.advice([signature for f in self.findings for signature in f.signatures])
                failed = [each for each in self._outcomes(pool, numbers, advice) if each.failed]
                self.version, session.batch_size = pool.version, pool.batch_size
                yield from self._look_into(failed, Steering(self.project, self.plan, advice), findings)
                self.dismissed = findings.dismissed
                start, length = numbers.stop, max(min(2 * length, LONGEST_ROUND[self.plan.graphs]), 4 * pool.batch_size)

    def _wait(self) -> float:
        """A timeout that the user has set is kept, since the backend may be slow by nature."""
        if self.backend.timeout != BackendSpec.timeout:
            return self.backend.timeout
        return min(max(HURRY * (self.limits.seconds or math.inf), LEAST_WAIT), MOST_WAIT)

    def _outcomes(self, pool: Pool, numbers: Sequence[int], advice: Advice) -> list[Outcome]:
        """In the order of their numbers, so that nothing depends on which worker was quicker."""

        def look_at_the_clock(*_: int) -> None:
            if self._time_left() <= 0:
                raise _TimeIsUpError

        pickled, outcomes = pickle.dumps(advice), list[Outcome]()
        batches = [(0, Batch(numbers[start : start + BATCH], pickled)) for start in range(0, len(numbers), BATCH)]
        try:
            with suppress(_TimeIsUpError):
                for outcome in pool.run(batches, look_at_the_clock):
                    outcomes.append(outcome)
                    self.tally.add(outcome)
                    if outcome.verdict is Verdict.TIMEOUT and self.limits.seconds:
                        break  # confirming a hang takes long, so that must start while there is time
        finally:
            for outcome in sorted(outcomes, key=_tag):
                if outcome.verdict in RAN or not self.plan.graphs:
                    self._note(outcome, *_tag(outcome))
        return sorted(outcomes, key=_tag)

    def _note(self, result: Outcome | Ruling, family: int, outline: Outline) -> None:
        if result.verdict in RAN:
            self.knowledge.note_ran(outline, result.verdict)
        else:
            self.knowledge.note_refused(outline, family)
            if result.verdict is Verdict.ERROR and not result.dispute:
                self.tally.errors.setdefault(outline.nodes[0].op, result.detail)

    def _look_into(self, failed: Sequence[Outcome], steering: Steering, findings: Findings) -> Iterator[Finding]:
        suspects = [_Suspect(each, _tag(each).outline, partial(draw, steering, _tag(each).number)) for each in failed]
        if self.plan.graphs:
            numbers = (_tag(each).number for each in failed)
            searches = (partial(self._culprit, *each, findings) for each in zip(suspects, numbers, strict=True))
            suspects = list(filter(None, together(findings.session, searches)))
        for result, outline, redraw in suspects:
            if not (result.verdict.is_fault or outline.nodes[1:] or self._is_counted_error(result)):
                continue
            if known := findings.explaining(result, outline):
                known.seen += 1
            elif findings.time_left() <= 0:
                self.tally.unexamined += 1
            elif (drawn := redraw()) and (new := findings.look_into(drawn, result.verdict, steering)):
                yield new

    def _culprit(self, graph: _Suspect, number: int, findings: Findings, session: BackendSession) -> _Suspect | None:
        """The first node of a failed graph that fails alone, or else the graph itself."""
        is_fault = graph.result.verdict.is_fault
        if is_fault and (findings.explaining(graph.result, graph.outline) or findings.time_left() <= 0):
            return graph
        if findings.time_left() <= 0 or not (drawn := graph.redraw()):
            return None
        for node in failing_alone(session, nodes_alone(drawn.examined.graph, keeps_sizes_open=True)):
            alone = Drawn(examine(node.graph), node.case)
            self._note(node.ruling, number // FAMILY, alone.examined.outline)
            if node.ruling.is_fault or not is_fault:
                suspect = _Suspect(node.ruling, alone.examined.outline, partial(replace, alone))
                return None if node.ruling.dispute else suspect
        return graph._replace(redraw=partial(replace, drawn))

    def _is_counted_error(self, result: Outcome | Ruling) -> bool:
        return self.counts_errors and result.verdict is Verdict.ERROR

    def _time_left(self, overtime: float = 0) -> float:
        self.progress()
        return (self.limits.seconds or math.inf) + overtime - self.elapsed


def _tag(outcome: Outcome) -> Tag:
    assert isinstance(outcome.tag, Tag)
    return outcome.tag
