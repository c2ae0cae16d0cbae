"""A fuzzing run: rounds of cases. After each, its failures are looked into and the advice is renewed."""

import pickle
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from workbench.fuzz.findings import Finding, Findings
from workbench.fuzz.graphs import FAMILY
from workbench.fuzz.knowledge import RAN, Knowledge
from workbench.fuzz.steering import Plan, Steering
from workbench.fuzz.suite import Batch, FuzzSuite, Tag, apart, draw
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

#: These answer a small case in milliseconds, so a hang need not be waited out until it is confirmed.
_QUICK_KINDS = ("onnxruntime", "tract", "opencv", "openvino", "reference", "local")
_QUICK_TIMEOUT = 4.0


class _TimeIsUpError(Exception):
    pass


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

    @property
    def tried(self) -> int:
        return self.verdicts.total() + self.disputed


@dataclass
class Fuzzer:
    """Its fields say how far it has got, also when `run` was interrupted."""

    project: Project
    backend: BackendSpec
    plan: Plan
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
        timeout = min(self.backend.timeout, _QUICK_TIMEOUT if self.backend.kind in _QUICK_KINDS else float("inf"))
        hurried = replace(self.backend, timeout=timeout)
        setup = Setup(self.project, hurried, [FuzzSuite(self.project, self.plan)], retries=False, goes_on=True)
        with Pool(setup, self.jobs) as pool, BackendSession(self.project, hurried, retries=False) as session:
            findings = Findings(
                session, self.backend, self.out, lambda: self._has_time(OVERTIME), self.warn, self.findings
            )
            start, length = 0, FIRST_ROUND
            while start != self.limits.count and self._has_time():
                numbers = range(start, min(start + length, self.limits.count or start + length))
                steering = Steering(
                    self.project, self.plan, self.knowledge.advice([s for f in self.findings for s in f.signatures])
                )
                failures = self._try(pool, steering, numbers, findings)
                self.version = pool.version
                yield from self._look_into(failures, steering, findings)
                self.dismissed = findings.dismissed
                start, length = numbers.stop, max(min(2 * length, LONGEST_ROUND[self.plan.graphs]), 4 * pool.batch_size)

    def _try(self, pool: Pool, steering: Steering, numbers: range, findings: Findings) -> list[Outcome]:
        """The failures of a round. For a graph that fails, that is its nodes that fail alone, if any do."""
        advice = pickle.dumps(steering.advice)
        outcomes = self._outcomes(pool, numbers, advice)
        if not self.plan.graphs:
            return [outcome for outcome in outcomes if self._counts(outcome)]
        failed = [outcome for outcome in outcomes if outcome.verdict is not Verdict.PASS and not outcome.dispute]
        known = [each for each in failed if each.verdict.is_fault and findings.explaining(each, _tag(each).outline)]
        unknown = {_tag(outcome).number: outcome for outcome in failed if outcome not in known}
        nodes: dict[int, list[Outcome]] = {}
        for outcome in self._outcomes(pool, list(unknown), advice, apart=True):
            nodes.setdefault(_tag(outcome).number, []).append(outcome)
        failures = known
        for number, graph in unknown.items():
            if len(alone := nodes.get(number, [])) < len(_tag(graph).outline.nodes):
                self.tally.unexamined += graph.verdict.is_fault
            elif faulty := [node for node in alone if self._counts(node)]:
                failures += faulty
            elif graph.verdict.is_fault or (graph.failed and all(node.verdict is Verdict.PASS for node in alone)):
                failures.append(graph)
        return failures

    def _outcomes(self, pool: Pool, numbers: Sequence[int], advice: bytes, apart: bool = False) -> list[Outcome]:
        """In the order of their numbers, so that nothing depends on which worker was quicker."""

        def look_at_the_clock(*_: int) -> None:
            if not self._has_time(OVERTIME / 2 if apart else 0):
                raise _TimeIsUpError

        size = 1 if apart else BATCH
        batches = [(0, Batch(numbers[start : start + size], advice, apart)) for start in range(0, len(numbers), size)]
        outcomes = []
        with suppress(_TimeIsUpError):
            for outcome in pool.run(batches, look_at_the_clock):
                outcomes.append(outcome)
                self._note(outcome)
        return sorted(outcomes, key=lambda outcome: (_tag(outcome).number, _tag(outcome).node))

    def _note(self, outcome: Outcome) -> None:
        number, node, outline = _tag(outcome)
        if node is None:
            self.tally.disputed += bool(outcome.dispute)
            self.tally.verdicts[outcome.verdict] += not outcome.dispute
            self.tally.nodes.update(each.op for each in outline.nodes)
        if outcome.verdict in RAN:
            self.knowledge.note_ran(outline)
        elif node is not None or not self.plan.graphs:
            self.knowledge.note_refused(outline, number // FAMILY if self.plan.graphs else number)
            if outcome.verdict is Verdict.ERROR and not outcome.dispute:
                self.tally.errors.setdefault(outline.nodes[0].op, outcome.detail)

    def _look_into(self, failures: Sequence[Outcome], steering: Steering, findings: Findings) -> Iterator[Finding]:
        for outcome in failures:
            number, node, outline = _tag(outcome)
            if known := findings.explaining(outcome, outline):
                known.seen += 1
            elif not self._has_time(OVERTIME):
                self.tally.unexamined += 1
            elif drawn := draw(steering, number):
                drawn = drawn if node is None else list(apart(drawn))[node]
                if new := findings.look_into(drawn, outcome.verdict, steering):
                    yield new

    def _counts(self, node: Outcome) -> bool:
        return node.failed and (node.verdict.is_fault or (self.counts_errors and node.verdict is Verdict.ERROR))

    def _has_time(self, overtime: float = 0) -> bool:
        self.progress()
        return self.limits.seconds is None or self.elapsed < self.limits.seconds + overtime


def _tag(outcome: Outcome) -> Tag:
    assert isinstance(outcome.tag, Tag)
    return outcome.tag
