"""All that the table and the pages say about a backend, worked out in one pass over its recorded cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from workbench.project.catalogue import Op
from workbench.project.policy import Waiver
from workbench.report.reasons import passing_dtypes, passing_opsets
from workbench.report.widespread import WidespreadCause, general_traits, traits_tried, widespread
from workbench.results.causes import Cause, Severity, causes_in
from workbench.results.columns import Column
from workbench.results.record import OpRecord, Results
from workbench.results.status import Grade, Score, label
from workbench.results.verdicts import MODEL, CaseId, Verdict
from workbench.traits.trait import Trait


@dataclass(frozen=True)
class Entry:
    """Where one op or other subject stands on one backend."""

    name: str
    op: Op | None
    grade: Grade
    claimed: bool
    ordinary: Score  # of the cases that decide the status
    edge: Score
    left_out: int  # cases of a pattern that could not be judged
    causes: Sequence[Cause]
    opsets: str  # in which some case passes
    dtypes: str
    traits: set[Trait]  # of its cases, if any of them passes
    is_waived: bool  # a waiver touches one of its cases

    @property
    def score(self) -> Score:
        return Score.sum([self.ordinary, self.edge, Score(0, self.left_out)])

    @property
    def label(self) -> str:
        return label(self.grade.status, claimed=True) if self.claimed else str(self.grade)

    @property
    def faults(self) -> list[Cause]:
        return [cause for cause in self.causes if cause.verdict.is_fault]

    @property
    def has_fault_outside(self) -> bool:
        return bool(self.faults) and self.faults[0].severity is Severity.FAULT_OUTSIDE

    @property
    def is_shared(self) -> bool:
        """Whether the faults that decide its grade are those of every backend that runs the cases."""
        faults = self.faults
        return bool(faults) and all(cause.is_shared for cause in faults if cause.severity is faults[0].severity)


@dataclass(eq=False)
class Assessment:
    column: Column
    peers: Sequence[Results] = ()  # the other backends that are shown beside it
    #: Shared with them. Backends often fare alike in an op, most of all two releases of one, and then one entry serves.
    known: dict[str, list[tuple[OpRecord, Entry]]] = field(default_factory=dict)
    _entries: dict[str, Entry] = field(default_factory=dict)

    def entry(self, name: str) -> Entry:
        if name not in self._entries:
            self._entries[name] = self._reused(name)
        return self._entries[name]

    @cached_property
    def ops(self) -> list[Entry]:
        """Those that count in its totals."""
        return [self.entry(op.name) for op in self.column.project.aimed_ops]

    @cached_property
    def recorded(self) -> list[Entry]:
        """Every subject that has a place in reports and has cases, the ops first."""
        project, source = self.column.project, self.column.source
        names = [*(op.name for op in (*project.listed_ops, *project.ops_apart)), *self.column.subjects()]
        return [self.entry(name) for name in names if name in source.ops and not self.column.claimed]

    @cached_property
    def unaimed(self) -> list[Entry]:
        """The ops that have cases although the profile leaves them out."""
        profile = self.column.project.profile
        return [each for each in self.recorded if each.op and not (each.op.is_apart or profile.has_op(each.name))]

    @cached_property
    def totals(self) -> Counter[Grade]:
        return Counter(entry.grade for entry in self.ops)

    @property
    def ordinary(self) -> Score:
        return Score.sum(entry.ordinary for entry in self.ops)

    @property
    def edge(self) -> Score:
        return Score.sum(entry.edge for entry in self.ops)

    def share(self, score: Score) -> str:
        """A percentage of a few ops' cases would pass for one of the whole."""
        return str(score) if score.total and self.column.is_partial else score.percent

    @cached_property
    def models(self) -> Score:
        return Score.sum(self.entry(name).score for name in self.column.subjects(MODEL))

    @cached_property
    def widespread(self) -> list[WidespreadCause]:
        causes = ((entry.name, cause) for entry in self.ops for cause in entry.causes)
        return widespread(causes, Counter(trait for entry in self.ops for trait in entry.traits))

    def widespread_numbers(self, name: str, cause: Cause) -> list[int]:
        """The numbers, from 1, of the widespread causes that account for all of a cause. Mostly there are none."""
        found = [n for n, wide in enumerate(self.widespread, 1) if any(cause is c for c in wide.causes.get(name, ()))]
        return found if len(found) == len(general_traits(cause)) else []

    @cached_property
    def waived(self) -> dict[Waiver, list[CaseId]]:
        return {waiver: [case.id for case in cases] for waiver, cases in self.column.waived().items()}

    @cached_property
    def _waived_subjects(self) -> set[str]:
        return {case.op for cases in self.waived.values() for case in cases}

    def _reused(self, name: str) -> Entry:
        source = self.column.source
        if not isinstance(source, Results) or name not in source.ops or name in self._waived_subjects:
            return self._worked_out(name)
        known = self.known.setdefault(name, [])
        if (entry := next((entry for record, entry in known if record == source.ops[name]), None)) is None:
            known.append((source.ops[name], entry := self._worked_out(name)))
        return entry

    def _worked_out(self, name: str) -> Entry:
        op, summary = self.column.project.catalogue.ops.get(name), self.column.summary(name)
        dtypes = passing_dtypes(summary.counted)
        return Entry(
            name,
            op,
            self.column.grade(name),
            summary.claimed,
            Score.of([case for case in summary.judged if not case.edges]),
            Score.of([case for case in summary.judged if case.edges]),
            summary.left_out,
            causes_in(summary, self._is_shared),
            passing_opsets(op, summary.counted) if op else "",
            dtypes,
            traits_tried(summary.counted) if dtypes else set(),
            name in self._waived_subjects,
        )

    def _is_shared(self, case: CaseId) -> bool:
        """A backend that does not run a case neither shares a fault nor shows that it can be avoided."""
        has_company = False
        for peer in self.peers:
            if (verdict := peer.verdict(case)) is Verdict.PASS:
                return False
            has_company |= bool(verdict and verdict.is_fault)
        return has_company


def assess(columns: Sequence[Column]) -> list[Assessment]:
    """The results that ship with the workbench are compared only with each other, as they were when recorded."""
    known: dict[str, list[tuple[OpRecord, Entry]]] = {}

    def peers(column: Column) -> list[Results]:
        sources = (each.source for each in columns if each.shipped or not column.shipped)
        return [each for each in sources if isinstance(each, Results) and each.backend != column.source.backend]

    return [Assessment(column, peers(column), known) for column in columns]
