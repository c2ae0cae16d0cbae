"""A graph that a backend was asked about, what is to blame in it, and when two failures count as the same."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from workbench.backends.base import Answer, Failure
from workbench.graph.case import Case
from workbench.graph.describe import lone_node_traits
from workbench.graph.graph import FedGraph
from workbench.judge.ruling import Ruling
from workbench.localize.sites import Site
from workbench.results.verdicts import Blocker, Difference, Outcome, Scope, Verdict
from workbench.traits.trait import Trait

OPENING_WORDS = 6
_PARTICULARS = re.compile(r"tensor\(\w+\)|\b(u?int|b?float|complex)\d\w*|\b(bool|double|float|string)\b|-?\d[\d, .]*")


@dataclass(frozen=True)
class Trial:
    """A graph, the case that the backend was given for it, and what came of that."""

    graph: FedGraph
    case: Case
    ruling: Ruling
    answer: Answer
    data_set: int = 0  # the one that `answer` is to

    def fails(self, judges: bool = True) -> bool:
        """Without `judges`, only a model that gives no answer fails."""
        return self.ruling.is_refusal or (self.ruling.is_fault and (judges or isinstance(self.answer, Failure)))


@dataclass(frozen=True)
class Culprit:
    """A node, a group of nodes or a property of a model that makes a backend fail."""

    scope: Scope
    sites: Sequence[Site]  # a node and the others like it, or the nodes of a group
    trial: Trial  # the smallest that is known to show it

    @property
    def ruling(self) -> Ruling:
        return self.trial.ruling

    @property
    def ops(self) -> tuple[str, ...]:
        return tuple(site.op for site in self.sites[: None if self.scope is Scope.GROUP else 1])

    @property
    def blocker(self) -> Blocker:
        """What is recorded of it."""
        traits = frozenset[Trait]()
        if self.scope is Scope.NODE:
            traits = lone_node_traits(self.trial.graph, self.trial.case.expected)
        return Blocker(self.ruling.verdict, self.scope, self.ops, traits)


class Symptom(NamedTuple):
    verdict: Verdict
    difference: Difference | None
    message: str


def symptom(failure: Outcome | Ruling, words: int | None = None) -> Symptom:
    """How a failure shows. Of a backend's own message it has the first `words`, without their numbers and dtypes."""
    has_message = failure.difference is None and failure.verdict not in (Verdict.CRASH, Verdict.TIMEOUT)
    message = _PARTICULARS.sub("#", failure.detail).split()[:words] if has_message else []
    return Symptom(failure.verdict, failure.difference, " ".join(message))


def is_same_failure(new: Ruling, old: Ruling) -> bool:
    """An error in other words may well be the backend's right answer to a graph that an edit has made invalid.

    Only the opening words count, since the rest is mostly about nodes and values that an edit may remove.
    """
    if new.verdict is not old.verdict or new.dispute:
        return False
    return not old.is_refusal or symptom(new, OPENING_WORDS) == symptom(old, OPENING_WORDS)
