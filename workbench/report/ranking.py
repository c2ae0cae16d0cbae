"""The order in which to mend things, so that the most models run the soonest."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from workbench.project.catalogue import Op
from workbench.report.reasons import blocker_name
from workbench.report.wanted import Wanted, similar, want, wanted
from workbench.results.columns import Column
from workbench.results.verdicts import MODEL, Scope
from workbench.text import count

UNDECLARED = "undeclared"  # the status of a custom op that ops.yaml does not have


class Need(NamedTuple):
    """Something that a model needs mended: an op, a group of nodes, open sizes, or a thing such as its opset."""

    name: str
    scope: Scope


#: By the model's path, or by the id of a shipped model's case.
Needs = Mapping[str, frozenset[Need]]


@dataclass(frozen=True)
class Ranked:
    need: Need
    wanted: Wanted | None  # of an op
    needed_by: int = 0  # models
    unblocks: Sequence[str] = ()  # the models that have no other blocker
    completes: Sequence[str] = ()  # the models whose other blockers all rank higher

    @property
    def reasons(self) -> list[str]:
        return [
            *([f"unblocks {count(len(self.unblocks), 'model')}"] if self.unblocks else []),
            *([f"with the rows above unblocks {len(self.completes):,}"] if self.completes else []),
            *([f"needed by {count(self.needed_by, 'model')}"] if self.needed_by > len(self.unblocks) else []),
            *(self.wanted.reasons if self.wanted else []),
        ]

    def as_json(self, column: Column) -> dict[str, Any]:
        op = self.wanted and column.project.catalogue.of_node(self.wanted.op.domain, self.wanted.op.op_type)
        return {
            "cause": self.need.name,
            "scope": self.need.scope,
            "op": self.wanted and self.need.name,
            "status": column.label(op.name) if op else UNDECLARED if self.wanted else "",
            "unblocks": self.unblocks,
            "unblocks_with_those_above": self.completes,
            "needed_by": self.needed_by,
            "reasons": self.reasons,
            "similar": similar(column, op) if op else [],
        }


def needs_of_shipped_models(column: Column) -> Needs:
    cases = (case for name in column.subjects(MODEL) for case in column.cases(name) if case.counts)
    return {case.id.op: frozenset(Need(blocker_name(b), b.scope) for b in case.blockers) for case in cases}


def blocking(column: Column) -> list[Ranked]:
    """The causes that block shipped models, in the order in which to mend them."""
    return [row for row in ranked(column, needs_of_shipped_models(column)) if row.needed_by]


def ranked(column: Column, needs: Needs, easy: bool = False) -> list[Ranked]:
    """What the models need, and then the other ops that are wanted."""
    catalogue, demand = column.project.catalogue, Counter(need for each in needs.values() for need in each)
    ops = {
        need: want(
            column, catalogue[need.name] if need.name in catalogue else Op(need.name, need.name.rpartition(".")[0])
        )
        for need in demand
        if need.scope is Scope.NODE
    }
    kept = {need for need in demand if not easy or (need in ops and ops[need].op.difficulty == "easy")}
    curable = {model: each for model, each in needs.items() if each and each <= kept}

    def preference(need: Need) -> tuple[object, ...]:
        return -demand[need], ops[need].rank if need in ops else (), need

    order = list(_soonest(curable.values(), preference))
    order += sorted(kept - set(order), key=preference)
    last = {model: max(each, key=order.index) for model, each in curable.items()}
    rows = []
    for need in order:
        done = [model for model in curable if last[model] == need]
        alone, completed = ([model for model in done if (len(curable[model]) == 1) == one] for one in (True, False))
        rows.append(Ranked(need, ops.get(need), demand[need], alone, completed))
    rest = (
        Ranked(Need(each.op.name, Scope.NODE), each)
        for each in wanted(column)
        if not easy or each.op.difficulty == "easy"
    )
    return [*rows, *(row for row in rest if row.need not in kept)]


def _soonest(models: Collection[frozenset[Need]], preference: Callable[[Need], tuple[object, ...]]) -> Iterator[Need]:
    """Again and again, all that one model still lacks: the set that unblocks the most models for each item in it."""
    left = Counter(models)
    while left:
        rates = {lacks: sum(n for other, n in left.items() if other <= lacks) / len(lacks) for lacks in left}
        best = min(left, key=lambda lacks: (-rates[lacks], len(lacks), sorted(map(preference, lacks))))
        yield from sorted(best, key=lambda need: (-left[frozenset([need])], preference(need)))
        left = Counter(rest for lacks in left.elements() if (rest := lacks - best))
