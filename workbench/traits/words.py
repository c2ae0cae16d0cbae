"""Failures in words. `test`, the table, `scan` and `fuzz` all take theirs from here."""

from collections.abc import Iterable, Sequence

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.text import listed, spans
from workbench.traits.trait import Edge, Topic, Trait, Traits
from workbench.verdict import Verdict

_DOES = {
    Verdict.WRONG: "gives a wrong result",
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
    Verdict.ERROR: "fails with an error",
    Verdict.UNSUPPORTED: "refuses",
    Verdict.UNTESTABLE: "cannot be tested",
}
_TOLD_LAST = {Topic.SAMPLE: -1, Topic.SOURCE: 1, Topic.FORM: 1, Topic.DTYPE: 2, Topic.VERSION: 3}


def does(verdict: Verdict, what: str) -> str:
    """What a backend does with something: "refuses int64", or "crashes on int64"."""
    return f"{_DOES[verdict]}{'' if verdict is Verdict.UNSUPPORTED else ' on'} {what}" if what else _DOES[verdict]


def conditions_text(op: Op | None, conditions: Sequence[Traits], limit: int = 3) -> str:
    """Several conditions must differ in only one trait, of one topic. `limit` is the most samples that are named."""
    shared = frozenset.intersection(*conditions)
    groups = [[trait] for trait in shared if not any(_implies(other, trait) for other in shared)]
    if alternatives := [trait for condition in conditions for trait in condition - shared]:
        groups.append(alternatives)
    # What the case is comes first, and then how it is stored, its dtype and its version.
    groups.sort(key=lambda traits: (_TOLD_LAST.get(traits[0].topic, 0), traits))
    parts = [_alternatives_text(op, traits, limit) for traits in groups]
    opsets = f" in {parts.pop()}" if len(groups) > 1 and groups[-1][0].topic is Topic.VERSION else ""
    return (f"{parts[0]} with {' and '.join(parts[1:])}" if parts[1:] else "".join(parts)) + opsets


def _implies(trait: Trait, other: Trait) -> bool:
    """Such as "an axis longer than 16" and "an axis longer than 1"."""
    (words, _, bound), (same, _, lower) = trait.name.rpartition(" "), other.name.rpartition(" ")
    return (
        words == same and words.endswith(("than", "above", "above rank")) and (len(bound), bound) > (len(lower), lower)
    )


def _alternatives_text(op: Op | None, traits: Iterable[Trait], limit: int) -> str:
    [topic], names = {trait.topic for trait in traits}, sorted({trait.name for trait in traits})
    if topic is Topic.VERSION:
        opsets = opsets_text(op, map(int, names)) if op else spans(map(int, names))
        return f"opset{'s' * (not opsets.isdigit())} {opsets}"
    if topic is Topic.DTYPE:
        return listed(sorted(names, key=dtype_rank), 4)
    if topic is Topic.SAMPLE:
        return f"the sample{'s' * (len(names) > 1)} " + listed([f'"{name}"' for name in names], limit)
    if topic is Topic.EDGE:
        return listed([Edge(name).words for name in names], limit)
    names.sort(key=lambda name: (" above " in name, name))
    return ", and ".join(
        [
            names[0],
            *(name.removeprefix("operands ") if names[0].startswith("operands ") else name for name in names[1:]),
        ]
    )


def opsets_text(op: Op, versions: Iterable[int]) -> str:
    """The opsets in which some versions are in force: "7-12", or "13+" from there to the newest."""
    opsets = sorted({opset for version in versions for opset in op.opsets(version)})
    if not opsets or (op.is_standard and op.schemas[-1].version > opsets[-1]):
        return spans(opsets)
    first_of_last_run = max(opset for opset in opsets if opset - 1 not in opsets)
    return ", ".join(filter(None, [spans(n for n in opsets if n < first_of_last_run), f"{first_of_last_run}+"]))
