"""The verdicts recorded for one backend."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from workbench.project.policy import Waiver, waiver_for
from workbench.results.verdicts import Blocker, CaseId, Outcome, Verdict
from workbench.traits.trait import Edges, Traits, edges_in

W = TypeVar("W")

_NONE: Traits = frozenset()


class Recorded(NamedTuple):
    id: CaseId
    verdict: Verdict
    disputed: bool
    uses: frozenset[str]  # uncommon dtypes that its sample needs besides the case's own
    waiver: Waiver | None = None  # from ops.yaml as it is now; the results file does not hold it
    traits: Traits = _NONE  # its edges, and of its other traits at least those that some cause names
    blockers: tuple[Blocker, ...] = ()

    @property
    def edges(self) -> Edges:
        return edges_in(self.traits)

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
    traits: dict[str, Traits] = field(default_factory=dict)  # by the same keys
    blockers: tuple[Blocker, ...] = ()  # only a model has these, and its sample has a single case

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """A results file that is read again is mostly these, and this is several times as fast as the default."""
        return SampleRecord, (self.verdicts, self.disputed, self.uses, self.traits, self.blockers)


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
        if case.traits:
            record.traits[cell] = _shared(case.traits)
        record.blockers = case.blockers

    def add(self, outcome: Outcome) -> None:
        """A flaky case is recorded as untestable, so that the file stays the same whichever way it falls."""
        is_flaky = outcome.waiver is not None and outcome.waiver.flaky
        verdict, disputed = (Verdict.UNTESTABLE, False) if is_flaky else (outcome.verdict, bool(outcome.dispute))
        case_id, blockers = CaseId.parse(outcome.id), () if is_flaky else outcome.blockers
        self.put(Recorded(case_id, verdict, disputed, frozenset(outcome.uses), None, outcome.traits, blockers))

    def cases(self, op: str) -> list[Recorded]:
        found = []
        new = tuple.__new__  # a table makes one for every case, and this is twice as fast as the constructors
        for version, samples in sorted(self.ops.get(op, {}).items()):
            for sample, record in sorted(samples.items()):
                verdicts, disputed, uses, traits = record.verdicts, record.disputed, record.uses, record.traits
                for cell, dtype, form in _in_order(tuple(verdicts)):
                    case_id = new(CaseId, (op, version, sample, dtype, form))
                    fields = (
                        case_id,
                        verdicts[cell],
                        cell in disputed,
                        uses,
                        None,
                        traits.get(cell, _NONE),
                        record.blockers,
                    )
                    found.append(new(Recorded, fields))
        waivers = [waiver for waiver in self.waivers if waiver.may_touch(op)]
        return [_waived(case, waivers) for case in found] if waivers else found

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


def _waived(case: Recorded, waivers: Sequence[Waiver]) -> Recorded:
    waiver = waiver_for(waivers, str(case.id), passed=case.passed or not case.counts)
    return case._replace(waiver=waiver) if waiver else case


@lru_cache(maxsize=2**14)
def _shared(words: frozenset[W]) -> frozenset[W]:
    """One object for all equal sets, since even a small one takes more memory than the rest of a case's record."""
    return words


@lru_cache(maxsize=4096)
def _in_order(cells: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Each "dtype/form" with its two parts. Most samples have the same few."""
    return [(cell, *cell.split("/")) for cell in sorted(cells)]
