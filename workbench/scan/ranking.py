"""The order in which to implement ops, so that the most models run the soonest."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.project.catalogue import Op
from workbench.report.wanted import Wanted, is_absent, similar, want, wanted
from workbench.results.columns import Column
from workbench.scan.obstacles import Level
from workbench.scan.scanner import Scan
from workbench.text import count

UNDECLARED = "undeclared"  # the status of a custom op that ops.yaml does not have


@dataclass(frozen=True)
class Ranked:
    wanted: Wanted
    needed_by: int = 0  # models
    unblocks: Sequence[Scan] = ()  # once the ops above it are done too

    @property
    def reasons(self) -> list[str]:
        return [
            *([f"unblocks {count(len(self.unblocks), 'model')}"] if self.unblocks else []),
            *([f"needed by {count(self.needed_by, 'model')}"] if self.needed_by > len(self.unblocks) else []),
            *self.wanted.reasons,
        ]

    def as_json(self, column: Column) -> dict[str, Any]:
        op = self.wanted.op
        is_known = column.project.catalogue.of_node(op.domain, op.op_type)
        return {
            "op": op.name,
            "status": column.label(op.name) if is_known else UNDECLARED,
            "unblocks": [str(scan.path) for scan in self.unblocks],
            "needed_by": self.needed_by,
            "reasons": self.reasons,
            "similar": similar(column, op) if is_known else [],
        }


def ranked(column: Column, scans: Sequence[Scan], easy: bool = False) -> list[Ranked]:
    """The ops that the models lack, and then the others that are wanted."""
    needs = [_lacking(column, scan) for scan in scans]
    ops = {name: want(column, op) for each in needs for name, op in each.items() if not easy or op.difficulty == "easy"}
    demand = Counter(name for each in needs for name in each)
    # Ops alone do not unblock a model whose opset or inputs are in the way too.
    curable = [
        (scan, frozenset(each))
        for scan, each in zip(scans, needs, strict=True)
        if each and each.keys() <= ops.keys() and not any(blocker.subject for blocker in scan.blockers)
    ]

    def preference(name: str) -> tuple[object, ...]:
        return -demand[name], ops[name].rank, name

    order = list(_soonest([lacks for _, lacks in curable], preference))
    order += sorted(ops.keys() - set(order), key=preference)
    position = {name: index for index, name in enumerate(order)}
    last = [(scan, max(lacks, key=position.__getitem__)) for scan, lacks in curable]
    rows = [Ranked(ops[name], demand[name], [scan for scan, final in last if final == name]) for name in order]
    rest = (each for each in wanted(column) if each.op.name not in ops and (not easy or each.op.difficulty == "easy"))
    return [*rows, *map(Ranked, rest)]


def _lacking(column: Column, scan: Scan) -> dict[str, Op]:
    """The ops that block a model, and those of which the backend has no record at all."""
    found = {}
    for obstacle in scan.obstacles:
        op = column.project.catalogue.of_node(obstacle.domain, obstacle.op_type)
        has_no_record = op and obstacle.level is Level.UNKNOWN and is_absent(column, op.name)
        if not obstacle.subject and (obstacle.blocks or has_no_record):
            found[obstacle.title] = op or Op(obstacle.title, obstacle.domain)
    return found


def _soonest(models: Collection[frozenset[str]], preference: Callable[[str], tuple[object, ...]]) -> Iterator[str]:
    """Again and again, all that one model still lacks: the set that unblocks the most models for each op in it."""
    left = Counter(models)
    while left:
        rates = {lacks: sum(n for other, n in left.items() if other <= lacks) / len(lacks) for lacks in left}
        best = min(left, key=lambda lacks: (-rates[lacks], len(lacks), sorted(map(preference, lacks))))
        yield from sorted(best, key=preference)
        left = Counter(rest for lacks in left.elements() if (rest := lacks - best))
