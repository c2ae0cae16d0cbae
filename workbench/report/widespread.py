"""Causes that run through many ops, such as integers held in 32 bits, or a dtype that is refused everywhere."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from workbench.explain.causes import WORST_FIRST
from workbench.explain.failure_groups import Condition, FailureGroup, Severity, with_implied
from workbench.results.record import Recorded
from workbench.results.verdicts import Verdict
from workbench.traits.trait import Edge

MIN_OPS = 5
MIN_SHARE = 0.2  # of the ops that could show it

#: A version, a dtype, a form or a kind of edge. Their spellings keep them apart.
Trait = int | str

_WIDTHS = (Edge.ABOVE_2POW24, Edge.ABOVE_2POW31, Edge.ABOVE_2POW53)


@dataclass(frozen=True)
class WidespreadCause:
    verdict: Verdict
    trait: Trait
    groups: Mapping[str, Sequence[FailureGroup]]  # by op

    @property
    def severity(self) -> Severity:
        return min(group.severity for groups in self.groups.values() for group in groups)

    @property
    def matters(self) -> bool:
        """That a backend lacks complex numbers, say, is of little concern to a project that does not aim at them."""
        return self.severity is not Severity.NOT_RUN_OUTSIDE

    @property
    def sample_cases(self) -> list[Recorded]:
        """Those of the most severe group that have the trait."""
        worst = min((group for groups in self.groups.values() for group in groups), key=lambda group: group.severity)
        return [case for case in worst.cases if self.trait in traits_tried([case])]


def traits_tried(cases: Sequence[Recorded]) -> set[Trait]:
    kinds = set(map(attrgetter("id.version", "id.dtype", "id.form", "uses", "edges"), cases))
    return {trait for *own, uses, edges in kinds for trait in (*own, *uses, *with_implied(edges))}


def traits_of(condition: Condition) -> frozenset[Trait]:
    """The traits each of which is enough to meet a condition. There are none when it takes several at once."""
    fields: list[Any] = [value for value in condition if value]
    if len(fields) != 1 or condition.samples:
        return frozenset()
    return fields[0] if isinstance(fields[0], frozenset) else frozenset(fields)


def widespread(groups: Iterable[tuple[str, FailureGroup]], tried: Counter[Trait]) -> list[WidespreadCause]:
    """`groups` are those of every op, with its name, and `tried` counts the ops that could show each trait.

    The most severe cause comes first.
    """
    found: dict[tuple[Verdict, Trait], dict[str, list[FailureGroup]]] = {}
    for op, group in groups:
        for trait in traits_of(group.condition):
            found.setdefault((group.verdict, trait), {}).setdefault(op, []).append(group)

    def is_widespread(verdict: Verdict, trait: Trait) -> bool:
        return len(found.get((verdict, trait), ())) >= max(MIN_OPS, MIN_SHARE * tried[trait])

    # An op whose only large integers are beyond 53 bits cannot show that the trouble starts at 32, as others do.
    for verdict in Verdict:
        widths = [width for width in _WIDTHS if (verdict, width) in found]
        while widths and not is_widespread(verdict, widths[0]):
            del widths[0]
        for wider in widths[1:]:
            for op, more in found.pop((verdict, wider)).items():
                found[verdict, widths[0]].setdefault(op, []).extend(more)
    causes = [WidespreadCause(*key, by_op) for key, by_op in found.items() if is_widespread(*key)]
    return sorted(causes, key=lambda c: (c.severity, WORST_FIRST.index(c.verdict), -len(c.groups), str(c.trait)))
