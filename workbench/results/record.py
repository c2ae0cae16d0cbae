"""The verdicts recorded for one backend."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from workbench.project.policy import Waiver, waiver_for
from workbench.results.verdicts import CaseId, Outcome, Verdict
from workbench.traits.trait import Edges

W = TypeVar("W", bound=str)

_ORDINARY: Edges = frozenset()


class Recorded(NamedTuple):
    id: CaseId
    verdict: Verdict
    disputed: bool
    uses: frozenset[str]  # uncommon dtypes that its sample needs besides the case's own
    waiver: Waiver | None = None  # from ops.yaml as it is now; the results file does not hold it
    edges: Edges = frozenset()  # none for an ordinary case

    @property
    def counts(self) -> bool:
        """Whether it says anything about the backend."""
        return not (self.disputed or self.waiver) and self.verdict is not Verdict.UNTESTABLE

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS


@dataclass(slots=True)
class SampleRecord:
    verdicts: dict[str, Verdict] = field(default_factory=dict)  # by "dtype/form"
    disputed: frozenset[str] = frozenset()  # the keys of those verdicts
    uses: frozenset[str] = frozenset()
    edges: dict[str, Edges] = field(default_factory=dict)  # of the edge cases, by the same keys

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """A results file that is read again is mostly these, and this is several times as fast as the default."""
        return SampleRecord, (self.verdicts, self.disputed, self.uses, self.edges)


#: By version, then by sample.
OpRecord = dict[int, dict[str, SampleRecord]]


@dataclass
class Results:
    backend: str
    version: str = ""
    onnx: str = ""
    ops: dict[str, OpRecord] = field(default_factory=dict)
    shard: tuple[int, int] | None = None
    only: tuple[str, ...] = ()  # the ops that the run was limited to, if it was
    waivers: Sequence[Waiver] = ()

    def put(self, case: Recorded) -> None:
        op, version, sample, dtype, form = case.id
        record = self.ops.setdefault(op, {}).setdefault(version, {}).setdefault(sys.intern(sample), SampleRecord())
        record.verdicts[cell := sys.intern(f"{dtype}/{form}")] = case.verdict
        if case.disputed:
            record.disputed = _shared(record.disputed | {cell})
        if case.uses:
            record.uses = _shared(record.uses | case.uses)
        if case.edges:
            record.edges[cell] = _shared(case.edges)

    def add(self, outcome: Outcome) -> None:
        """A flaky case is recorded as untestable, so that the file stays the same whichever way it falls."""
        is_flaky = outcome.waiver is not None and outcome.waiver.flaky
        verdict, disputed = (Verdict.UNTESTABLE, False) if is_flaky else (outcome.verdict, bool(outcome.dispute))
        self.put(Recorded(CaseId.parse(outcome.id), verdict, disputed, frozenset(outcome.uses), edges=outcome.edges))

    def cases(self, op: str) -> list[Recorded]:
        found, new = (
            [],
            tuple.__new__,
        )  # a table makes one for every case, and this is twice as fast as the constructors
        for version, samples in sorted(self.ops.get(op, {}).items()):
            for sample, record in sorted(samples.items()):
                verdicts, disputed, uses, edges = record.verdicts, record.disputed, record.uses, record.edges
                for cell, dtype, form in _in_order(tuple(verdicts)):
                    case_id = new(CaseId, (op, version, sample, dtype, form))
                    fields = case_id, verdicts[cell], cell in disputed, uses, None, edges.get(cell, _ORDINARY)
                    found.append(new(Recorded, fields))
        return [*map(self._waived, found)] if any(waiver.may_touch(op) for waiver in self.waivers) else found

    def _waived(self, case: Recorded) -> Recorded:
        waiver = waiver_for(self.waivers, str(case.id), passed=case.passed or not case.counts)
        return case._replace(waiver=waiver) if waiver else case

    def __iter__(self) -> Iterator[Recorded]:
        for op in sorted(self.ops):
            yield from self.cases(op)

    def verdict(self, case_id: CaseId) -> Verdict | None:
        record = self.ops.get(case_id.op, {}).get(case_id.version, {}).get(case_id.sample)
        return record.verdicts.get(f"{case_id.dtype}/{case_id.form}") if record else None

    def over(self, older: "Results | None") -> "Results":
        """What to record: these results, and the older ones for the ops that this run left out."""
        kept = {op: record for op, record in older.ops.items() if op not in self.only} if older and self.only else {}
        return Results(self.backend, self.version, self.onnx, {**kept, **self.ops}, waivers=self.waivers)


@lru_cache(maxsize=4096)
def _shared(words: frozenset[W]) -> frozenset[W]:
    """One object for all equal sets, since even a small one takes more memory than the rest of a case's record."""
    return words


@lru_cache(maxsize=4096)
def _in_order(cells: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Each "dtype/form" with its two parts. Most samples have the same few."""
    return [(cell, *cell.split("/")) for cell in sorted(cells)]
