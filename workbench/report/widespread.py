"""Causes that run through many ops, such as integers held in 32 bits, or a dtype that is refused everywhere."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from workbench.results.causes import WORST_FIRST, Cause, Severity, all_traits
from workbench.results.record import Recorded
from workbench.results.verdicts import Verdict
from workbench.traits.trait import WIDTHS, Topic, Trait, id_traits, with_narrower_widths
from workbench.traits.words import conditions_text, does

MIN_OPS = 5
MIN_SHARE = 0.2  # of the ops that could show it

#: The traits of these topics mean the same in every op.
_GENERAL = (Topic.VERSION, Topic.DTYPE, Topic.EDGE, Topic.FORM)
_LIKELY = dict(
    zip(
        (width.trait for width in WIDTHS),
        ("as if they passed through float32", "as if it held them in 32 bits", "as if they passed through float64"),
        strict=True,
    )
)


@dataclass(frozen=True)
class WidespreadCause:
    verdict: Verdict
    trait: Trait
    causes: Mapping[str, Sequence[Cause]]  # by op

    @property
    def severity(self) -> Severity:
        return self._worst.severity

    @property
    def matters(self) -> bool:
        """That a backend lacks complex numbers, say, is of little concern to a project that does not aim at them."""
        return self.severity is not Severity.NOT_RUN_OUTSIDE

    @property
    def sample_cases(self) -> list[Recorded]:
        """The cases of the most severe cause that have the trait."""
        return [case for case in self._worst.cases if self.trait in all_traits(case)]

    @property
    def name(self) -> str:
        return conditions_text(None, [frozenset([self.trait])])

    @property
    def sentence(self) -> str:
        what = f"the op versions that came with {self.name}" if self.trait.topic is Topic.VERSION else self.name
        likely = f", {_LIKELY[self.trait]}" if self.verdict is Verdict.WRONG and self.trait in _LIKELY else ""
        return self.severity.sentence(does(self.verdict, what) + likely)

    @property
    def _worst(self) -> Cause:
        return min((cause for causes in self.causes.values() for cause in causes), key=attrgetter("severity"))


def traits_tried(cases: Sequence[Recorded]) -> set[Trait]:
    kinds = set(map(attrgetter("id.version", "id.dtype", "id.form", "uses"), cases))
    stored = with_narrower_widths(frozenset[Trait]().union(*{case.traits for case in cases}))
    return set(stored).union(*(id_traits(version, (dtype, *uses), form) for version, dtype, form, uses in kinds))


def general_traits(cause: Cause) -> list[Trait]:
    """The traits each of which is enough to have a cause, if they mean the same in every op."""
    traits = [trait for condition in cause.conditions for trait in condition]
    return traits if len(traits) == len(cause.conditions) and traits[0].topic in _GENERAL else []


def widespread(causes: Iterable[tuple[str, Cause]], tried: Counter[Trait]) -> list[WidespreadCause]:
    """`causes` are those of every op, with its name, and `tried` counts the ops that could show each trait.

    The most severe comes first.
    """
    found: dict[tuple[Verdict, Trait], dict[str, list[Cause]]] = {}
    for op, cause in causes:
        for trait in general_traits(cause):
            found.setdefault((cause.verdict, trait), {}).setdefault(op, []).append(cause)

    def is_widespread(verdict: Verdict, trait: Trait) -> bool:
        return len(found.get((verdict, trait), ())) >= max(MIN_OPS, MIN_SHARE * tried[trait])

    # An op whose only large integers are beyond 53 bits cannot show that the trouble starts at 32, as others do.
    for verdict in Verdict:
        widths = [width.trait for width in WIDTHS if (verdict, width.trait) in found]
        while widths and not is_widespread(verdict, widths[0]):
            del widths[0]
        for wider in widths[1:]:
            for op, more in found.pop((verdict, wider)).items():
                found[verdict, widths[0]].setdefault(op, []).extend(more)
    wide = [WidespreadCause(*key, by_op) for key, by_op in found.items() if is_widespread(*key)]
    return sorted(wide, key=lambda c: (c.severity, WORST_FIRST.index(c.verdict), -len(c.causes), c.trait))
