"""The one algorithm for what sets failures apart from the cases that pass.

It covers the failures greedily. Each round takes the condition, a set of up to three traits, that explains the most
failures that are left and the fewest passes. The search is exact and breaks ties in a fixed order, so that dropping the
traits that it did not choose never changes its result. A results file relies on that, and keeps only the chosen ones.

Sets of cases are integers, with one bit for each case.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from workbench.traits.trait import Edge, Topic, Trait, Traits

MAX_TRAITS = 3  # in one condition
PASS_PENALTY = 4  # a case that meets a condition and passes outweighs so many that fail
LONGER_CONDITION = 0.8  # what a condition is worth beside one with a trait less
MIN_SHARE = 0.25  # of all the cases that meet a condition, those that failed in another way included

#: These vary between the cases of one sample, so that a single sample can show that they matter.
_CONTROLLED = (Topic.VERSION, Topic.DTYPE, Topic.SOURCE, Topic.FORM)
#: A sample is usually written to try one of these. The other traits need two samples each to be believed.
_DELIBERATE = (Topic.ODDITY, Topic.EDGE, Topic.SETTING)
_EMPTY = (Edge.EMPTY.trait, Edge.EMPTY_INITIALIZER.trait)


class Distinction(NamedTuple):
    condition: Traits  # empty when the failures have nothing that sets them apart
    failures: list[int]  # their positions among the failing cases
    passes: int  # how many cases meet the condition and pass all the same


def set_apart(
    failing: Sequence[Traits], passing: Sequence[Traits], others: Sequence[Traits] = (), max_traits: int = MAX_TRAITS
) -> Iterator[Distinction]:
    """Each failing case is in exactly one of the distinctions. `others` say nothing for or against a condition."""
    return _Cover(failing, passing, others, max_traits).distinctions()


def _preference(trait: Trait) -> tuple[int, list[int]]:
    """Within a topic the names run backwards, so that "above rank 3", which claims less, precedes "above rank 2"."""
    return trait.topic, [*(-ord(letter) for letter in trait.name), 0]


class _Cover:
    def __init__(
        self, failing: Sequence[Traits], passing: Sequence[Traits], others: Sequence[Traits], max_traits: int
    ) -> None:
        having = defaultdict[Trait, int](int)
        for position, traits in enumerate((*failing, *passing, *others)):
            bit = 1 << position
            for trait in traits:
                having[trait] |= bit
        having.pop(Edge.RARE.trait, 0)  # the setting itself is among the traits, and says more
        self.max_traits = max_traits
        self.everything = (1 << len(failing) + len(passing) + len(others)) - 1
        self.left = self.failing = (1 << len(failing)) - 1
        self.passing = ((1 << len(passing)) - 1) << len(failing)
        self.empty = having[Edge.EMPTY.trait]
        useful = sorted((trait for trait, cases in having.items() if cases & self.failing), key=_preference)
        self.having = {trait: having[trait] for trait in useful}
        self.samples = [cases for trait, cases in self.having.items() if trait.topic is Topic.SAMPLE]

    def distinctions(self) -> Iterator[Distinction]:
        if not self.passing and 2 * self.failing.bit_count() > self.everything.bit_count():
            yield self._take(())
        for trait in self._about(Topic.VERSION, Topic.DTYPE):  # the commonest causes by far, and the cheapest to find
            cases = self.having[trait]
            if cases & self.left and not cases & self.passing & ~self.empty and self._is_believable((trait,), cases):
                yield self._take((trait,))
        while self.left and (condition := self._best_condition()):
            yield self._take(condition)
        if self.left.bit_count() > PASS_PENALTY * self.passing.bit_count() > 0:
            yield self._take(())
        while edges := [edge for edge in self._about(Topic.ODDITY, Topic.EDGE) if self.having[edge] & self.left]:
            yield self._take((max(edges, key=self._failure_rate),))
        for sample in self._about(Topic.SAMPLE)[::-1]:
            while self.having[sample] & self.left:
                yield self._take(self._narrowed(sample))
        if self.left:
            yield self._take(())

    def _about(self, *topics: Topic) -> list[Trait]:
        return [trait for trait in self.having if trait.topic in topics]

    def _meeting(self, condition: Sequence[Trait]) -> int:
        return reduce(and_, map(self.having.__getitem__, condition), self.everything)

    def _take(self, condition: Sequence[Trait]) -> Distinction:
        cases = self._meeting(condition)
        taken, self.left = cases & self.left, self.left & ~cases
        positions = [position for position, digit in enumerate(f"{taken:b}"[::-1]) if digit == "1"]
        return Distinction(frozenset(condition), positions, (cases & self.passing).bit_count())

    def _best_condition(self) -> tuple[Trait, ...]:
        candidates = [(t, cases) for t, cases in self.having.items() if cases & self.left and t.topic < Topic.SAMPLE]
        best: tuple[Trait, ...] = ()
        best_score = 0.0
        # Each entry is a condition that some passing cases still meet, its cases, and where its next trait may start.
        level: list[tuple[tuple[Trait, ...], int, int]] = [((), self.everything, 0)]
        for length in range(self.max_traits):
            worth, longer = LONGER_CONDITION**length, []
            for shorter, wider, start in level:
                for index, (trait, having) in enumerate(candidates[start:], start + 1):
                    cases = wider & having
                    if (hits := (cases & self.left).bit_count()) * worth <= best_score or cases == wider:
                        continue
                    condition = (*shorter, trait)
                    # A backend can pass on empty tensors without computing anything.
                    passes = cases & self.passing & (-1 if any(each in condition for each in _EMPTY) else ~self.empty)
                    score = (hits - PASS_PENALTY * passes.bit_count()) * worth
                    if score > best_score and self._is_believable(condition, cases):
                        best, best_score = condition, score
                    elif score > best_score and not passes:
                        continue  # more traits would be still less believable
                    longer.append((condition, cases, index))
            level = [each for each in longer if (each[1] & self.left).bit_count() * worth > best_score]
        return best

    def _is_believable(self, condition: Sequence[Trait], cases: int) -> bool:
        """Whether enough samples bear a condition out. A few samples share many traits by chance."""
        if (cases & self.failing).bit_count() < MIN_SHARE * cases.bit_count():
            return False
        hits = cases & self.left
        samples = [sample for sample in self.samples if sample & hits]
        has_controls = bool(samples) and all(sample & self.passing for sample in samples)
        needed = sum(
            0 if trait.topic in _CONTROLLED and has_controls else 1 if trait.topic in _DELIBERATE else 2
            for trait in condition
        )
        return len(samples) + (hits & ~reduce(or_, samples, 0)).bit_count() >= needed

    def _failure_rate(self, trait: Trait) -> float:
        failures = (self.having[trait] & self.left).bit_count()
        return failures / (failures + (self.having[trait] & self.passing).bit_count())

    def _narrowed(self, sample: Trait) -> tuple[Trait, ...]:
        """A sample, with those traits of its first failure that rule out the cases of it that pass."""
        condition, failures = [sample], self.having[sample] & self.left
        first = failures & -failures
        own = [trait for trait in self._about(Topic.FORM, Topic.DTYPE, Topic.VERSION) if self.having[trait] & first]
        while own and (passes := self._meeting(condition) & self.passing):
            trait = min(own, key=lambda each: (self.having[each] & passes).bit_count())
            own.remove(trait)
            condition += [trait] if passes & ~self.having[trait] else []
        return tuple(condition)
