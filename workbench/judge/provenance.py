"""Running a graph under one reading of the standard, and noting for each value what may rightly make it differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any

import numpy as np

from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError
from workbench.graph.graph import FedGraph
from workbench.judge.compare import tensors_in
from workbench.judge.leeways import carried, is_open
from workbench.judge.opened import opened, with_branches
from workbench.judge.ruling import Doubt
from workbench.kit.facts import Flow
from workbench.kit.leeway import Leeway, anything
from workbench.kit.tolerance import Tolerance
from workbench.kit.values import Value
from workbench.oracle.facts import facts_of, is_setting, node_facts, node_schema, sketch_of
from workbench.oracle.interpreter import Step, label
from workbench.oracle.protos import first_output, nested_nodes, reads
from workbench.oracle.readings import Dispute, as_leeways, departs, dispute_at
from workbench.project.project import Project
from workbench.project.schema import op_name

#: For each disputed question, by its reason, which of its other readings is taken. The rest get the kernels' own.
Choice = Mapping[str, int]


@dataclass(frozen=True)
class Origin:
    """The roundings, disputes and free choices among the nodes that a value was computed from."""

    roundings: frozenset[int] = frozenset()  # the steps that round. Two are enough to tell that errors add up.
    disputes: frozenset[str] = frozenset()
    doubts: tuple[tuple[Doubt, str], ...] = ()  # the first node that is free to give other answers, if there is one
    any_rank: bool = False
    is_unknown: bool = False  # a kernel is lacking, so that there is no value

    def __or__(self, other: "Origin") -> "Origin":
        return Origin(
            frozenset(sorted(self.roundings | other.roundings)[-2:]),
            self.disputes | other.disputes,
            self.doubts or other.doubts,
            self.any_rank or other.any_rank,
            self.is_unknown or other.is_unknown,
        )


_SETTLED = Origin()


class Provenance:
    """One run of a graph by the kernels, with the origin and the leeway of each value.

    What happens inside a subgraph or a call is ascribed to the node that holds it. To keep that rare, `graph` is the
    given graph with its functions inlined, and with the taken branch in place of an If where that helps.
    """

    def __init__(self, graph: FedGraph, choice: Choice) -> None:
        self.choice = choice
        self._trace(opened(graph))
        self.has_own_graph = bool(self._conditions)  # which only a run can make again
        while self._conditions:
            self._trace(with_branches(self.graph, self._conditions))

    def _trace(self, graph: FedGraph) -> None:
        self.graph = graph
        self._conditions: dict[str, bool] = {}  # of the Ifs that hide a doubt, though it is sure which way they go
        self.origins: dict[str, Origin] = {}
        self.leeways: dict[str, Leeway] = {}
        self.disputes: dict[str, Dispute] = {}  # by reason: the one with the most readings
        self.judged: list[Step] = []  # those with a judge of their own, and inputs that the backend has to the bit
        #: The outputs of those steps, and the values that copy elements of them, each with the step that does so.
        self.moves: dict[str, Step | None] = {}
        self.random_nodes: list[str] = []  # the labels of the graph's own nodes that drew numbers
        #: The outputs of the trials of `rounding` so far, if they are to be kept.
        self.trial_runs: dict[object, Sequence[Value] | None] | None = None
        self._inside, self._steps = _SETTLED, 0
        self.outputs = graph.run(self._follow)

    def __getstate__(self) -> dict[str, Any]:
        """Pickle it without the graph, which is rebuilt from the case."""
        return {**vars(self), "graph": None}

    @cached_property
    def known_before_the_run(self) -> set[str]:
        """The values that follow from constants and shapes, apart from the outputs."""
        known = set(self.graph.constants)
        for node in self.graph.nodes:
            if known.issuperset(reads(node)) or node_facts(self.graph.project, node).flow is Flow.SHAPE:
                known.update(node.output)
        return known - set(self.graph.outputs)

    def origin(self, name: str) -> Origin:
        return self.origins.get(name, _SETTLED)

    def leeway(self, name: str) -> Leeway:
        """What else a value may be. One that no kernel could compute is wholly free if it may be random."""
        origin = self.origin(name)
        return Leeway(free=bool(origin.doubts)) if origin.is_unknown else self.leeways.get(name, Leeway())

    def is_reread(self, name: str) -> bool:
        """Whether a value depends on a question that this run reads in another way than the kernels do."""
        origin = self.origin(name)
        return not (origin.disputes.isdisjoint(self.choice) or origin.is_unknown)

    def loosened(self, tolerance: Tolerance) -> Tolerance:
        """The tolerance, widened to the one that ops.yaml grants this backend. An exact one stays exact."""
        stated = {dtype: (rtol, atol) for dtype, rtol, atol in self.graph.project.tolerance}
        return replace(tolerance, at_least=stated) if stated else tolerance

    def _follow(self, step: Step) -> Sequence[Value]:
        if step.path:
            outputs, own, _ = self._run(step)
            self._inside = reduce(Origin.__or__, own, self._inside)
            return outputs
        inherited = self._inherited(step)
        self._inside = _SETTLED
        try:
            if inherited.is_unknown:
                raise NotImplementedError
            outputs, own, leeways = self._run(step)
        except (WorkbenchError, MemoryError):
            raise
        except Exception:  # a case from a folder brings its own answer, also for nodes that our kernels do not take
            doubts = ((Doubt.RANDOM, label(step.node)),) if _may_draw(self.graph.project, step) else ()
            unknown = inherited | self._inside | Origin(doubts=doubts, is_unknown=True)
            self.origins.update(dict.fromkeys(step.node.output, unknown))
            return [None] * len(step.node.output)

        if any(doubt is Doubt.RANDOM for origin in own for doubt, _ in origin.doubts):
            self.random_nodes.append(label(step.node))
        if self._inside.doubts:
            self._inside = replace(self._inside, doubts=((self._inside.doubts[0][0], label(step.node)),))
        if self._inside.doubts or any(name in self.leeways for name in reads(step.node)):
            leeways = carried(
                self.graph.project, step, outputs, leeways, self.leeways, is_all_open=bool(self._inside.doubts)
            )
        elif not step.is_call and step.kernel.judge and not inherited.roundings:
            self.judged.append(step)
            self.moves.update(dict.fromkeys(step.node.output))
        if self._moves_a_judged_value(step):
            self.moves[step.node.output[0]] = step
        if _is_if(step) and any(map(is_open, leeways)) and self.origin(step.node.input[0]) == _SETTLED:
            self._conditions[first_output(step.node)] = bool(np.asarray(step.inputs[0]).all())
        for name, origin, leeway in zip(step.node.output, own, leeways, strict=False):
            origin = inherited | self._inside | origin
            self.origins[name] = origin if is_open(leeway) else replace(origin, doubts=())
            if name and is_open(leeway):
                self.leeways[name] = leeway
        return outputs

    def _moves_a_judged_value(self, step: Step) -> bool:
        if step.facts.flow not in (Flow.RESHAPES, Flow.MOVES) or len(step.node.output) != 1:
            return False
        first, *others = step.node.input
        return first in self.moves and all(
            name not in self.leeways and is_setting(self.graph.project, step.schema, index)
            for index, name in enumerate(others, 1)
        )

    def _inherited(self, step: Step) -> Origin:
        origin = reduce(Origin.__or__, map(self.origin, reads(step.node)), _SETTLED)
        reads_no_values = node_facts(self.graph.project, step.node).flow is Flow.SHAPE
        return replace(origin, roundings=frozenset()) if reads_no_values else origin

    def _run(self, step: Step) -> tuple[Sequence[Value], list[Origin], list[Leeway]]:
        """A step's outputs under the chosen reading, what the step itself adds to their origins, and their leeways."""
        ours = step.run()
        if step.is_call:
            return ours, [_SETTLED] * len(ours), as_leeways((), ours)
        self._steps += 1
        tolerance, dispute = step.tolerance(ours), dispute_at(self.graph.project, step, ours)
        leeways, doubt = _several_answers(step, ours), Doubt.RANDOM if is_random(step) else Doubt.TIE
        if dispute and len(dispute.readings) > len(getattr(self.disputes.get(dispute.reason), "readings", ())):
            self.disputes[dispute.reason] = dispute
        if dispute and dispute.reason in self.choice:
            leeways, doubt = _merged(leeways, chosen(dispute, self.choice)), Doubt.DISPUTED
        origins = [
            Origin(
                frozenset([self._steps] if _rounds(step, tolerance, y) else []),
                frozenset([dispute.reason] if dispute and any(departs(r[i], y) for r in dispute.readings) else []),
                ((doubt, label(step.node)),) if is_open(leeways[i]) else (),
                step.kernel.any_rank,
            )
            for i, y in enumerate(ours)
        ]
        return [leeway.value for leeway in leeways], origins, leeways


def chosen(dispute: Dispute, choice: Choice) -> Sequence[Leeway]:
    return dispute.readings[min(choice[dispute.reason], len(dispute.readings) - 1)]


def is_random(step: Step) -> bool:
    """Whether the answers that a node is free to give come by chance."""
    return step.facts.is_random or bool(step.facts.random_if)


def _is_if(step: Step) -> bool:
    return not step.is_call and step.schema.op == "If"


def _may_draw(project: Project, step: Step) -> bool:
    """Whether a node that our kernels could not run may give its answer by chance."""
    if (switch := node_facts(project, step.node).random_if) and (
        schema := node_schema(project, step.node, step.opsets)
    ):
        return bool(np.any(sketch_of(schema, step.node, step.scope)[switch]))
    names = {name for node in nested_nodes([step.node]) for name in (node.op_type, op_name(node.domain, node.op_type))}
    return any(facts_of(project, name).is_random for name in names)  # a namesake in an unknown domain counts too


def narrows(step: Step, y: Any) -> bool:
    """Whether it is a cast to a shorter float, which a backend may leave out between two steps of arithmetic."""
    if not step.facts.is_cast or not isinstance(x := step.inputs[0], np.ndarray):
        return False
    return dtype_of(x).is_float and dtype_of(y).is_float and 16 <= dtype_of(y).bits < dtype_of(x).bits


def _rounds(step: Step, tolerance: Tolerance, y: Value) -> bool:
    if tolerance.backward and any(dtype_of(x).is_float for value in step.inputs for x in tensors_in(value)):
        return True
    return any(dtype_of(x).name in tolerance.bounds for x in tensors_in(y)) or narrows(step, y)


def _several_answers(step: Step, outputs: Sequence[Value]) -> list[Leeway]:
    """The leeways of a node with several right answers. With a judge and no declared leeway, it is wholly free."""
    if step.kernel.leeway:
        reading = step.kernel.leeway(step.with_outputs(outputs))
        return as_leeways(() if reading is None else reading, outputs)
    return as_leeways((anything(),) * len(outputs) if step.kernel.judge else (), outputs)


def _merged(own: Sequence[Leeway], reading: Sequence[Leeway]) -> list[Leeway]:
    """Another reading, in which the node's free elements stay free. If its shape differs, all elements become free."""

    def merged(ours: Leeway, theirs: Leeway) -> Leeway:
        is_alike = getattr(ours.value, "shape", ()) == getattr(theirs.value, "shape", ())
        return replace(theirs, free=theirs.free | ours.free if is_alike else theirs.free | is_open(ours))

    return list(map(merged, own, reading))
