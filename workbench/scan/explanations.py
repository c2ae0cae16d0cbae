"""Which traits set failing cases apart from those that pass, and what that says about a node that has some of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from workbench.results.record import Recorded
from workbench.results.verdicts import Verdict
from workbench.scan.obstacles import Level, Obstacle, failure
from workbench.scan.traits import Nature, Question, Traits

MAX_TOGETHER = 3  # traits that may have to meet for a case to fail

#: A node can be just like a case and still answer these otherwise.
_INCIDENTAL = {
    *(Question.RANK, Question.ALIKE, Question.LAST_AXIS, Question.FACTORS),
    *(Question.DTYPE, Question.VERSION, Question.INLINE, Question.LEFT_OUT),
}


class Example(NamedTuple):
    case: Recorded
    traits: Traits


@dataclass(frozen=True)
class Explanation:
    """Some failing cases, and the suspects: the smallest sets of traits that they share and no passing case has."""

    examples: Sequence[Example]
    suspects: Sequence[Traits]  # none when a passing case looks just the same, so that the data is the cause

    @cached_property
    def samples(self) -> int:
        return len({example.case.id.sample for example in self.examples})

    @cached_property
    def shared(self) -> Traits:
        """What makes a node look like all of these cases."""
        common = frozenset.intersection(*(example.traits for example in self.examples))
        return frozenset(trait for trait in common if trait.question not in _INCIDENTAL)

    @cached_property
    def needed(self) -> Traits:
        """The cases cannot tell which suspect is the cause, so only a node that has them all is surely hit.

        Few cases have open dimensions, so no passing one shows where such a failure ends. It takes a look-alike.
        """
        needed = frozenset().union(*self.suspects)
        return needed | self.shared if any(t.question is Question.OPEN and t.answer for t in needed) else needed

    def level(self, node: Traits) -> Level | None:
        """None when the node is unlike these cases."""
        if not self.suspects:
            return Level.RARE if all(t in node for t in self.shared if t.question.nature is Nature.NODE) else None
        if not (held := [suspect for suspect in self.suspects if suspect <= node]):
            return None
        if not self.needed - frozenset().union(*self.suspects) <= node:
            return None
        if any(map(self._is_convincing, held)):
            return Level.BLOCKER if self.needed <= node else Level.CAUTION if self.samples > 1 else Level.RARE
        return Level.RARE if all(map(_details, held)) else Level.CAUTION

    def obstacle(self, level: Level, circumstances: str = "", **details: Any) -> Obstacle:
        case = self.examples[0].case
        plainest = min(
            self.suspects, key=lambda each: any(t.question is Question.CONTAINER for t in each), default=None
        )
        words = sorted(map(str, plainest)) if plainest is not None else ["unusual data or sizes"]
        circumstances = f"{circumstances} with {' and '.join(dict.fromkeys(words))}" if words else circumstances
        return failure(case.verdict, circumstances.strip(), case.id, level=level, samples=self.samples, **details)

    def _is_convincing(self, suspect: Traits) -> bool:
        """The more traits it takes, and the more of them are details, the likelier a few samples share them by chance.

        A wrong answer takes one sample more, since its cause is so often in the data.
        """
        is_wrong = self.examples[0].case.verdict is Verdict.WRONG
        return self.samples >= len(suspect) - 1 + _details(suspect) + is_wrong


def _details(suspect: Traits) -> int:
    return sum(trait.question.nature is Nature.DETAIL for trait in suspect)


def explanations(examples: Sequence[Example]) -> list[Explanation]:
    """The simplest explanations that between them cover every failing case, the widest first."""
    passing = list({example.traits for example in examples if example.case.passed})
    groups = defaultdict[tuple[bool, bool], list[Example]](list)
    for example in examples:
        if not example.case.passed:
            groups[example.case.verdict.is_fault, example.case.verdict is Verdict.WRONG].append(example)
    found = [explanation for failing in groups.values() for explanation in _cover(failing, passing)]
    return sorted(found, key=lambda explanation: -len(explanation.examples))


def _cover(failing: Sequence[Example], passing: Sequence[Traits]) -> Iterator[Explanation]:
    suspects = {suspect for traits in {each.traits for each in failing} for suspect in _suspects(traits, passing)}
    ordered = sorted(suspects, key=lambda suspect: (_details(suspect), sorted(map(repr, suspect))))
    covers = {suspect: {i for i, each in enumerate(failing) if suspect <= each.traits} for suspect in ordered}
    left = set().union(*covers.values())
    yield from (Explanation([each], ()) for index, each in enumerate(failing) if index not in left)
    while left:
        best = max(covers, key=lambda suspect: (len(covers[suspect] & left), -len(suspect)))
        covered = covers[best] & left
        tied = [suspect for suspect in covers if len(suspect) == len(best) and covered <= covers[suspect]]
        # An attribute or a dtype is a likelier cause than the details that happen to go with it.
        yield Explanation([failing[i] for i in sorted(covered)], [each for each in tied if not _details(each)] or tied)
        left -= covered


def _suspects(traits: Traits, passing: Sequence[Traits]) -> set[Traits]:
    """The smallest sets of a failing case's traits that hold, for each passing case, one that it lacks."""

    def hitting(lacks: Sequence[Traits], size: int) -> Iterator[Traits]:
        if not lacks:
            yield frozenset()
        elif size == 1:
            yield from (frozenset([trait]) for trait in frozenset.intersection(*lacks))
        elif size:
            for trait in lacks[0]:
                yield from (rest | {trait} for rest in hitting([x for x in lacks if trait not in x], size - 1))

    lacking = sorted({traits - each for each in passing}, key=len)
    if not all(lacking):
        return set()
    found = (set(hitting(lacking, size)) for size in range(1, MAX_TOGETHER + 1))
    return next(filter(None, found), {frozenset().union(*lacking)})
