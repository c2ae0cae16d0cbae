"""What is worth drawing: what the backend runs, has not been tried yet, and is not already known to fail."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from workbench.cases.patterns import patterns
from workbench.dtypes import COMMON, DTYPES, DType
from workbench.fuzz.knowledge import Advice
from workbench.fuzz.outline import Examined, Outline
from workbench.fuzz.samples import sources
from workbench.kit.choices import Choices, Odds, RejectedError
from workbench.kit.registry import Pattern
from workbench.oracle.facts import facts_of
from workbench.project.adapters import Switch
from workbench.project.catalogue import Op
from workbench.project.policy import Waiver, waiver_for
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.results.verdicts import SYMBOLIC

#: How often a case is drawn all the same when it is thought to fail. That is how a wrong guess gets corrected.
SECOND_CHANCE = 0.05

_GRAPH_DTYPES = {"float32": 80, "int64": 5, "int32": 3, "float16": 5, "float64": 4, "uint8": 1, "int8": 1, "bool": 1}


@dataclass(frozen=True)
class FuzzPlan:
    """What a run draws its cases from."""

    seed: int
    ops: Sequence[str]
    patterns: Sequence[str] = ()
    graphs: bool = False
    is_limited: bool = False  # the ops were named, so that a graph may hold no others
    needs_pattern: bool = False  # patterns were named, so that every graph holds one
    waivers: Sequence[Waiver] = ()
    busy_ops: frozenset[str] = frozenset()  # those that exporters write most and optimizers rewrite most
    switches: Sequence[Switch] = ()


@dataclass(eq=False)
class Steering:
    """Advice changes only between rounds, so a seed gives the same cases however they are spread over workers."""

    project: Project
    plan: FuzzPlan
    advice: Advice = field(default_factory=Advice)
    _successor_weights: dict[int, list[float]] = field(default_factory=dict)  # by opset
    _version_odds: dict[str, Odds] = field(default_factory=dict)  # by op
    _dtype_odds: dict[Schema, Odds] = field(default_factory=dict)

    @property
    def has_policy(self) -> bool:
        return bool(self.plan.waivers) or self.project.profile.only

    def require_allowed(self, examined: Examined) -> None:
        """Raises RejectedError for nodes that the command or the project has ruled out."""
        profile = self.project.profile
        if not all(self.may_use(node.op) for node in examined.outline.nodes):
            raise RejectedError("it needs an op that was not named")
        for case in examined.case_ids() if self.has_policy else ():
            if waiver := waiver_for(self.plan.waivers, str(case), passed=False):
                raise RejectedError(f"it is waived at {waiver.place}")
            if profile.only and not (
                profile.has_version(self.project.catalogue[case.op], case.version)
                and (case.dtype in profile.dtypes or (self.plan.graphs and case.dtype in COMMON))
                and (case.form in profile.forms or (self.plan.graphs and case.form != SYMBOLIC))
            ):
                raise RejectedError("it is outside the profile")

    def shuns(self, outline: Outline, choices: Choices) -> bool:
        """Whether to draw something else. A graph seldom risks a refusal, which wastes all its other nodes."""
        advice, luck = self.advice, choices.random.random()
        if outline.opset in advice.refused_opsets:
            return luck > SECOND_CHANCE / 10
        for op, traits in outline.nodes:
            refused = [condition for condition in advice.refused.get(op, ()) if condition <= traits]
            if self.plan.graphs and refused == [frozenset()]:
                # The few nodes of this op so far may only have had a rare dtype, so it keeps the chance of its promise.
                # This is asked twice, as the node is added and when the graph is done, and hence the square root.
                return luck > self.promise(op) ** 0.5
            if refused:
                return luck > SECOND_CHANCE / (10 if self.plan.graphs else 1)
            if any(fault.fits(outline) for fault in advice.faults.get(op, ())):
                return luck > SECOND_CHANCE
        return False

    def has_advice_on(self, op: str) -> bool:
        """Whether the traits of an op's nodes have any bearing on `shuns`."""
        return bool(self.advice.refused.get(op) or self.advice.faults.get(op))

    def may_use(self, op: str) -> bool:
        return not self.plan.is_limited or op in self.plan.ops

    def choose_op(self, choices: Choices) -> str:
        return self.plan.ops[choices.weighted(self._op_odds)]

    def choose_pattern(self, choices: Choices) -> Pattern:
        return self._patterns[choices.by_weight({name: self.promise(name) for name in self.plan.patterns})]

    def choose_successor(self, choices: Choices, opset: int, after: str) -> str:
        """An op to read what the op `after` gives: often the same again, or one that has not followed it yet."""
        ops = self.plan.ops
        if (weights := self._successor_weights.get(opset)) is None:
            weights = [self._weight_in_graphs(self.project.catalogue[op], opset) for op in ops]
            self._successor_weights[opset] = weights
        if not any(weights):
            raise RejectedError(f"opset {opset} has none of the ops")
        if after in self.plan.busy_ops and after in ops and weights[ops.index(after)] and choices.chance(0.12):
            return after
        drawn = [ops[choices.weighted(weights)] for _ in range(3 if choices.chance(0.4) else 1)]
        return next((op for op in drawn if (after, op) not in self.advice.pairs), drawn[0])

    def choose_opset(self, choices: Choices) -> int:
        """For a graph: one of the profile's, now and then one of the few before, or one that a named op needs."""
        profile = self.project.profile.opsets
        firsts = [self.project.catalogue[op].schemas[0].version for op in self.plan.ops] if self.plan.is_limited else []
        opsets = [*profile, *range(max(7, profile[0] - 4), profile[0]), *(n for n in firsts if n > profile[-1])]
        refused = self.advice.refused_opsets
        return opsets[choices.weighted([0.01 if n in refused else 1 if n < profile[0] else 4 for n in opsets])]

    def choose_graph_dtype(self, choices: Choices) -> DType:
        return DTYPES[choices.by_weight(_GRAPH_DTYPES)]

    def choose_version(self, choices: Choices, op: Op) -> Schema:
        def weight(schema: Schema) -> float:
            last = op.opsets(schema.version)[-1]
            usual = 1 if op.domain or last >= self.project.profile.opsets[0] else 0.3 if last >= 7 else 0.03
            return usual * (1 if any(self._runs(schema, dtype) for dtype in dtypes[schema]) else SECOND_CHANCE)

        dtypes = sources(self.project, op).dtypes
        if op.name not in self._version_odds:
            self._version_odds[op.name] = Odds(map(weight, dtypes))
        return list(dtypes)[choices.weighted(self._version_odds[op.name])]

    def choose_dtype(self, choices: Choices, op: Op, schema: Schema) -> DType:
        def weight(place: int, dtype: DType) -> float:
            usual = 8 if not place else 3 if dtype.name in self.project.profile.dtypes else 4 / (3 + place)
            return usual * (1 if self._runs(schema, dtype) else SECOND_CHANCE / 2)

        dtypes = sources(self.project, op).dtypes[schema]
        if schema not in self._dtype_odds:
            self._dtype_odds[schema] = Odds(weight(*each) for each in enumerate(dtypes))
        return dtypes[choices.weighted(self._dtype_odds[schema])]

    def dtype_like(self, wanted: DType, op: Op, schema: Schema) -> DType:
        """The dtype of the value that a node is to read; or the op's first, since another input may take that value."""
        dtypes = sources(self.project, op).dtypes[schema]
        dtype = wanted if wanted in dtypes else dtypes[0]
        if not (self._runs(schema, dtype) or self.plan.is_limited):
            raise RejectedError(f"the backend does not run {op.name} with {dtype}")
        return dtype

    def promise(self, subject: str) -> float:
        return self.advice.promise.get(subject, 1)

    def _runs(self, schema: Schema, dtype: DType) -> bool:
        return (schema.op, schema.version, dtype.name) not in self.advice.refused_dtypes

    @cached_property
    def _patterns(self) -> dict[str, Pattern]:
        return patterns(self.project)

    @cached_property
    def _op_odds(self) -> Odds:
        """An op with more attributes and inputs has more ways to go wrong."""
        schemas = [self.project.catalogue[op].schemas[-1] for op in self.plan.ops]
        variety = [1.5 if s.domain else min(1 + (len(s.attributes) + len(s.inputs)) / 2, 5) for s in schemas]
        return Odds(self.promise(op) * weight for op, weight in zip(self.plan.ops, variety, strict=True))

    def _weight_in_graphs(self, op: Op, opset: int) -> float:
        own, schema = sources(self.project, op), schema_in_graphs(op, opset)
        if schema is None or schema not in own.dtypes:
            return 0
        if self.plan.is_limited:
            return self.promise(op.name)
        if facts_of(self.project, op.name).is_random or (op.domain and op.is_standard) or not schema.inputs:
            return 0
        return self.promise(op.name) * (7 if op.name in self.plan.busy_ops else 1) * (1 if own.generators else 0.3)


def schema_in_graphs(op: Op, opset: int) -> Schema | None:
    """The version of an op in a graph whose opset of the standard's main domain is this."""
    return op.live_schemas[-1] if op.domain else op.schema_at(opset)
