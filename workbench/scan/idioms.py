"""Obstacle, in a model, the groups of nodes on which a backend failed in the recorded patterns.

An idiom is a pattern's case without its constants and its arithmetic on shapes, which every exporter writes in its own
way. What those gave to the other nodes is still among their traits.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from onnx import ModelProto

from workbench.cases.generated import GeneratedSuite
from workbench.errors import WorkbenchError
from workbench.kit.facts import Flow
from workbench.oracle.facts import facts_of
from workbench.results.columns import Column
from workbench.results.verdicts import PATTERN, CaseId
from workbench.scan.evidence import telling_cases
from workbench.scan.explanations import Example, Explanation, explanations
from workbench.scan.obstacles import Level, Obstacle
from workbench.scan.survey import Place, Survey, survey
from workbench.scan.traits import Question, Trait, Traits, traits_of
from workbench.scan.uses import Source, Use

MAX_READERS = 16  # of one value, that are tried as the next node of an idiom
MAX_MATCHES = 1000  # of one idiom in one model


class Member(NamedTuple):
    use: Use
    place: Place

    @property
    def links(self) -> Iterator[tuple[int, str]]:
        """The values that tie it to other nodes, by their positions. Those of outputs are negative."""
        for index, x in enumerate(self.use.inputs):
            if x and x.source in (Source.RUNTIME, Source.FOLDED):
                yield index, self.place.inputs[index]
        yield from ((~index, name) for index, name in enumerate(self.place.outputs) if name)


class Wiring:
    """The nodes of a model that an idiom can have, by their ops and by the values that they touch."""

    def __init__(self, found: Survey) -> None:
        self.uses = {
            use: places
            for use, places in found.uses.items()
            if not any(y and y.source in (Source.CONSTANT, Source.SHAPES) for y in use.outputs)
        }
        self.ops = {use[:2] for use in self.uses}

    @cached_property
    def members(self) -> list[Member]:
        return [Member(use, place) for use, places in self.uses.items() for place in places]

    @cached_property
    def touching(self) -> dict[tuple[tuple[str, ...], str], list[Member]]:
        found = defaultdict(list)
        for member in self.members:
            for name in {name for _, name in member.links}:
                found[member.place.within, name].append(member)
        return found

    @cached_property
    def idiom(self) -> list[Member]:
        """Each node is tied to one before it. There are none if the graph falls apart, as copies side by side do."""
        order = sorted(self.members, key=lambda member: member.place.position)[-1:]
        for member in order:
            for _, name in member.links:
                order += [each for each in self.touching[member.place.within, name] if each not in order]
        return order if len(order) == len(self.members) else []

    def matches(self, idiom: Sequence[Member]) -> Iterator[list[Member]]:
        """The groups of nodes that have the idiom's ops, wired in the same way."""

        def extend(matched: list[Member], names: dict[str, str]) -> Iterator[list[Member]]:
            if len(matched) == len(idiom):
                yield matched
                return
            wanted = idiom[len(matched)]
            shared = next((names[name] for _, name in wanted.links if name in names), "")
            for each in self.touching[matched[0].place.within, shared][:MAX_READERS] if matched else self.members:
                if each.use[:2] == wanted.use[:2] and each not in matched and (bound := _bind(wanted, each, names)):
                    yield from extend([*matched, each], bound)

        return extend([], {}) if idiom and self.ops.issuperset(each.use[:2] for each in idiom) else iter(())


def _bind(wanted: Member, member: Member, names: dict[str, str]) -> dict[str, str] | None:
    """The model's names for the idiom's values with this node's added, unless they conflict."""
    bound, links = dict(names), dict(member.links)
    if all(index in links and bound.setdefault(name, links[index]) == links[index] for index, name in wanted.links):
        return bound if len(set(bound.values())) == len(bound) else None
    return None


class Idioms:
    """Only the patterns that have a failing case are built, and only once a model has some nodes to hold them to."""

    def __init__(self, column: Column) -> None:
        self.column, self._suite = column, GeneratedSuite(column.project)
        self._models, self._wiring = cache(self._build), cache(self._wire)

    def obstacles(self, found: Survey) -> Iterator[Obstacle]:
        model = Wiring(found)
        for name in self.column.subjects(PATTERN) if sum(map(len, found.uses.values())) > 1 else ():
            failing = [case for case in telling_cases(self.column, name) if not case.passed and not case.edges]
            known: list[Wiring] = []
            for wiring in (self._wiring(case.id) for case in failing if self._may_fit(case.id, model)):
                if wiring.idiom and model.ops >= wiring.ops and not any(_is_same(wiring, other) for other in known):
                    known.append(wiring)
                    if matches := list(islice(model.matches(wiring.idiom), MAX_MATCHES)):
                        yield from self._met(name, wiring, {tuple(each): self._traits(model, each) for each in matches})

    def _build(self, name: str) -> dict[str, ModelProto]:
        with suppress(WorkbenchError):  # results may be older than the patterns
            return {case.id: case.model for case in self._suite.cases(name, lambda _: True)}
        return {}

    def _wire(self, case: CaseId) -> Wiring:
        return Wiring(survey(self._models(case.op).get(str(case), ModelProto())))

    def _may_fit(self, case: CaseId, model: Wiring) -> bool:
        """A quick test. Without arithmetic on shapes, a case's idiom has all of its ops."""
        ops = {node.op_type for node in self._models(case.op).get(str(case), ModelProto()).graph.node}
        return any(facts_of(self.column.project, op).flow is Flow.SHAPE for op in ops) or all(
            ("", op) in model.ops for op in ops - {"Constant"}
        )

    def _met(self, name: str, wiring: Wiring, matches: dict[tuple[Member, ...], Traits]) -> Iterator[Obstacle]:
        """The pattern's other cases that hold the idiom show which of its traits matter."""
        examples = [
            Example(case, self._traits(other, match))
            for case in telling_cases(self.column, name)
            if not case.edges and (other := self._wiring(case.id)).idiom
            for match in islice(other.matches(wiring.idiom), 1)
            if case.passed or len(match) == len(other.members)
        ]
        ops = dict.fromkeys(each.use.op_type for each in sorted(wiring.idiom, key=lambda each: each.place.position))
        for explanation in explanations(examples):
            needed = _needed(explanation)
            hit = [match for match, traits in matches.items() if explanation.suspects and needed <= traits]
            if places := sorted({each.place for match in hit for each in match}):
                yield explanation.obstacle(Level.BLOCKER, f"on {', '.join(ops)}", subject=name, places=places)

    def _traits(self, wiring: Wiring, match: Sequence[Member]) -> Traits:
        def of_member(use: Use, place: Place) -> Iterator[Trait]:
            op = self.column.project.catalogue.of_node(use.domain, use.op_type)
            if op and (schema := op.schema_at(use.opset or 0)):
                yield Trait(Question.VERSION, "", schema.version)
                yield from traits_of(use, schema)
                for parameter, x in zip(schema.inputs, use.inputs, strict=False):
                    if x and x.source is Source.CONSTANT:
                        yield Trait(Question.INLINE, parameter.name, x.is_inline)
                        yield from [] if x.fill is None else [Trait(Question.VALUE, parameter.name, x.fill)]
            readers = [each in match for name in place.outputs for each in wiring.touching[place.within, name]]
            if sum(readers) > len(place.outputs):
                yield Trait(Question.SHARED, "", not all(readers))

        return frozenset(trait._replace(node=i) for i, member in enumerate(match) for trait in of_member(*member))


def _is_same(wiring: Wiring, other: Wiring) -> bool:
    return len(wiring.members) == len(other.members) and any(other.matches(wiring.idiom))


def _needed(explanation: Explanation) -> Traits:
    """A near miss that fails all by itself says nothing of nodes that differ from it.

    What is constant always matters, since few patterns can be tried with anything else.
    """
    shared = (trait for trait in explanation.shared if explanation.samples == 1 or trait.question is Question.SOURCE)
    return explanation.needed.union(shared)
