"""Which traits set the failing cases of an op apart from those that pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from workbench.results.verdicts import CaseId, Verdict
from workbench.scan.traits import MANY, Aspect, Nature, Traits

MAX_TOGETHER = 3  # traits that may have to meet for a case to fail

Trait = tuple[Aspect, str]


class Failing(NamedTuple):
    id: CaseId
    verdict: Verdict
    traits: Traits


@dataclass(frozen=True)
class Pattern:
    """Some failing cases, and the sets of traits that they share and no passing case has.

    The cases cannot tell which set is the cause, so only a node that has them all is surely hit.
    """

    cases: Sequence[Failing]
    suspects: Sequence[Sequence[Trait]]  # empty when a passing case looks just the same: the data is the cause

    @property
    def is_fault(self) -> bool:
        return self.cases[0].verdict.is_fault

    @property
    def is_about_data(self) -> bool:
        return not self.suspects or any(aspect.nature is Nature.DATA for each in self.suspects for aspect, _ in each)

    @property
    def words(self) -> str:
        if not self.suspects:
            return f"data like that of the sample {self.cases[0].id.sample}"
        telling = max(self.suspects, key=lambda suspect: any(aspect.nature is Nature.DATA for aspect, _ in suspect))
        return " and ".join(words for _, words in telling)

    def hits(self, node: Traits) -> bool:
        traits = {trait for suspect in self.suspects for trait in suspect}
        has_all = all(node.get(aspect, words if words.startswith(MANY) else None) == words for aspect, words in traits)
        return has_all and any(map(self._is_convincing, self.suspects))

    def _is_convincing(self, suspect: Sequence[Trait]) -> bool:
        """Every sample has a shape and settings of its own, so a few may share some by chance.

        The more of those an explanation needs, the more samples it takes. A wrong answer takes one more, since its
        cause is so often in the data.
        """
        loose = sum(aspect.nature > Nature.FORM for aspect, _ in suspect)
        return not loose or len({case.id.sample for case in self.cases}) >= 2 * loose - 1 + self.is_fault

    def may_hit(self, node: Traits) -> bool:
        """Nothing rules it out. Shapes never rule out a fault, since onnx's idea of them may be the exporter's."""
        firm = Nature.SETTING if self.is_fault else Nature.SHAPE
        suspects = self.suspects or [
            [trait for trait in self.cases[0].traits.items() if trait[0].nature is Nature.NODE]
        ]
        return any(
            all(aspect.nature > firm or node.get(aspect, words) == words for aspect, words in suspect)
            and not any(_is_ruled_out(aspect, node) for aspect, _ in suspect)
            for suspect in suspects
        )


def _is_ruled_out(aspect: Aspect, node: Traits) -> bool:
    """A node says nothing of an input or attribute that it does not have."""
    absent = {Aspect(Nature.NODE, aspect.subject, "given"): "no input", Aspect(Nature.NODE, aspect.subject): "default"}
    return aspect not in node and any(node.get(key) == f"{word} {aspect.subject}" for key, word in absent.items())


def patterns(failing: Sequence[Failing], passing: Sequence[Traits]) -> list[Pattern]:
    """The simplest explanations that between them cover every failing case, the widest first."""
    return [
        pattern
        for is_fault in (True, False)
        for pattern in _cover([case for case in failing if case.verdict.is_fault == is_fault], passing)
    ]


def _cover(failing: Sequence[Failing], passing: Sequence[Traits]) -> list[Pattern]:
    has_it: dict[Trait, int] = {}  # the passing cases, a bit for each
    for index, traits in enumerate(passing):
        for trait in traits.items():
            has_it[trait] = has_it.get(trait, 0) | 1 << index
    everyone = (1 << len(passing)) - 1

    def is_telling(traits: Sequence[Trait]) -> bool:
        left = everyone
        for trait in traits:
            left &= has_it.get(trait, 0)
        return not left

    found, left = [], []
    for case in failing:
        if case.traits and is_telling(list(case.traits.items())):
            left.append(case)
        else:
            found.append(Pattern([case], ()))
    suspects: set[tuple[Trait, ...]] = set()
    for case in left:
        own = sorted(trait for trait in case.traits.items() if has_it.get(trait) != everyone)
        for size in range(1, MAX_TOGETHER + 1):
            if telling := [each for each in combinations(own, size) if is_telling(each)]:
                break
        suspects.update(telling or [tuple(own)])
    covers = {s: {i for i, case in enumerate(left) if case.traits.items() >= set(s)} for s in sorted(suspects)}
    unexplained = set(range(len(left)))
    while unexplained:
        best = max(covers, key=lambda suspect: (len(covers[suspect] & unexplained), -len(suspect)))
        covered = covers[best] & unexplained
        tied = [suspect for suspect in covers if len(suspect) == len(best) and covered <= covers[suspect]]
        found.append(Pattern([left[index] for index in sorted(covered)], tied))
        unexplained -= covered
    return sorted(found, key=lambda pattern: -len(pattern.cases))
