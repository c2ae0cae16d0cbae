"""What a run knows of its backend: from recorded results at first, and then from its own cases."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from workbench.fuzz.outline import NodeOutline, Outline
from workbench.results.causes import Cause, causes_in
from workbench.results.columns import Column
from workbench.results.verdicts import Verdict
from workbench.traits.set_apart import set_apart
from workbench.traits.trait import Topic, Trait, Traits

REFUSALS_TO_LEARN = 3
MAX_EXAMPLES = 200  # of one op's nodes that ran, and of those that were refused

#: The backend took the node, for better or worse.
RAN = (Verdict.PASS, Verdict.WRONG, Verdict.CRASH, Verdict.TIMEOUT)


@dataclass(frozen=True)
class Signature:
    """The cases that have a cause: those with these pairs of ops, and with nodes that have at least these traits."""

    nodes: tuple[NodeOutline, ...]
    pairs: frozenset[tuple[str, str]] = frozenset()

    def fits(self, outline: Outline) -> bool:
        return self.pairs <= outline.pairs and all(
            any(op == node.op and traits <= node.traits for node in outline.nodes) for op, traits in self.nodes
        )


@dataclass(frozen=True)
class Advice:
    """What the workers are told before a round of cases."""

    promise: Mapping[str, float] = field(default_factory=dict)  # of the ops and patterns that deserve less than 1
    refused: Mapping[str, Sequence[Traits]] = field(default_factory=dict)  # by op: conditions; an empty one is all
    refused_dtypes: frozenset[tuple[str, int, str]] = frozenset()  # with the op and its version
    refused_opsets: frozenset[int] = frozenset()
    faults: Mapping[str, Sequence[Signature]] = field(default_factory=dict)  # by the op of the first node
    pairs: frozenset[tuple[str, str]] = frozenset()  # those tried so far


@dataclass
class Knowledge:
    pairs: set[tuple[str, str]] = field(default_factory=set)
    ran: dict[str, dict[Traits, Verdict]] = field(default_factory=dict)  # by op: the latest nodes that the backend took
    recorded: dict[str, list[Cause]] = field(default_factory=dict)  # by op
    _opsets_run: set[int] = field(default_factory=set)
    _refusals_by_opset: dict[int, list[NodeOutline]] = field(default_factory=dict)
    _never_recorded_to_run: set[str] = field(default_factory=set)
    _refused_dtypes: set[tuple[str, int, str]] = field(default_factory=set)

    def note_ran(self, outline: Outline, verdict: Verdict) -> None:
        self.pairs |= outline.pairs
        self._opsets_run.add(outline.opset)
        for op, traits in outline.nodes:
            (examples := self.ran.setdefault(op, {}))[traits] = verdict
            if len(examples) > MAX_EXAMPLES:
                del examples[next(iter(examples))]

    def note_refused(self, alone: Outline, family: int) -> None:
        """The graphs of one family share their nodes, so they count as one sample."""
        op, traits = alone.nodes[0]
        node = NodeOutline(op, traits | {Trait(Topic.SAMPLE, str(family))})
        self._refusals_by_opset.setdefault(alone.opset, []).append(node)

    def note_recorded(self, column: Column, subjects: Iterable[str]) -> None:
        """Results may be out of date, so they only make cases rare: the first one that runs overrules them."""
        for name in subjects:
            cases = column.cases(name)
            cells = {(name, case.id.version, case.id.dtype) for case in cases}
            ran = {(name, case.id.version, case.id.dtype) for case in cases if case.verdict in RAN}
            self._refused_dtypes |= cells - ran
            if cases and not ran:
                self._never_recorded_to_run.add(name)
            if name in column.project.catalogue and any(case.verdict.is_fault for case in cases):
                self.recorded[name] = [cause for cause in causes_in(column.summary(name)) if not cause.is_by_sample]

    def passing(self, op: str) -> list[Traits]:
        return [traits for traits, verdict in self.ran.get(op, {}).items() if verdict is Verdict.PASS]

    def advice(self, found: Sequence[Signature]) -> Advice:
        faults = defaultdict[str, list[Signature]](list)
        for op, causes in self.recorded.items():
            conditions = (each for cause in causes if cause.verdict.is_fault for each in cause.conditions if each)
            faults[op] += [Signature((NodeOutline(op, condition),)) for condition in conditions]
        for signature in found:
            faults[signature.nodes[0].op].append(signature)
        # An opset in which nothing runs, not even the ops that run in others, says nothing about any op.
        opsets = frozenset(
            opset
            for opset, nodes in self._refusals_by_opset.items()
            if opset not in self._opsets_run and sum(node.op in self.ran for node in nodes) >= 2 * REFUSALS_TO_LEARN
        )
        refusals = defaultdict[str, list[Traits]](list)
        for opset in self._refusals_by_opset.keys() - opsets:
            for op, traits in self._refusals_by_opset[opset]:
                refusals[op].append(traits)
        strikes = Counter(dict.fromkeys(self._never_recorded_to_run - self.ran.keys(), 2 * REFUSALS_TO_LEARN))
        strikes.update({op: _families(nodes) for op, nodes in refusals.items() if op not in self.ran})
        refused = {op: self._conditions(op, nodes[-MAX_EXAMPLES:]) for op, nodes in refusals.items() if op in self.ran}
        refused |= {op: [frozenset()] for op, number in strikes.items() if number >= REFUSALS_TO_LEARN}
        promise = {op: 1 / (1 + number) ** 2 for op, number in strikes.items()}
        # An op that turns up in the findings of many graphs is likely their one cause, whatever stands beside it.
        in_graphs = Counter(op for each in found if len(each.nodes) > 1 for op in {node.op for node in each.nodes})
        promise |= {op: 2 / count for op, count in in_graphs.items() if count > 2}
        return Advice(promise, refused, frozenset(self._refused_dtypes), opsets, dict(faults), frozenset(self.pairs))

    def _conditions(self, op: str, refused: Sequence[Traits]) -> list[Traits]:
        found = set_apart(refused, list(self.ran[op]), max_traits=1) if len(refused) >= REFUSALS_TO_LEARN else ()
        return [
            condition
            for condition, failures, passes in found
            if condition and not passes and _families([refused[at] for at in failures]) >= REFUSALS_TO_LEARN
        ]


def _families(nodes: Sequence[Traits]) -> int:
    return len({trait for traits in nodes for trait in traits if trait.topic is Topic.SAMPLE})
