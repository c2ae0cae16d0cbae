"""Running a drawn graph once, to learn its answer, the traits of its nodes, and which op follows which."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from workbench.graph.describe import lone_node_traits
from workbench.graph.graph import FedGraph, Solution
from workbench.kit.facts import Flow
from workbench.kit.values import Value
from workbench.oracle.facts import is_setting
from workbench.oracle.interpreter import Step, StepCounter
from workbench.oracle.protos import dtypes_in, reads
from workbench.oracle.readings import dispute_at
from workbench.results.verdicts import CONST, RUNTIME, SYMBOLIC, CaseId
from workbench.traits.trait import Traits

#: The name of the sample in a random node's id.
SAMPLE = "fuzz"
MAX_STEPS = 1000


class NodeOutline(NamedTuple):
    op: str
    traits: Traits = frozenset()


@dataclass(frozen=True)
class Outline:
    nodes: tuple[NodeOutline, ...]  # without the Constants that other nodes read
    pairs: frozenset[tuple[str, str]]  # the op that gives a value and the op that reads it
    opset: int  # of the standard's main domain, or 0


@dataclass(frozen=True)
class Examined:
    graph: FedGraph
    outline: Outline
    solution: Solution
    results: dict[str, Value]  # of every node
    may_be_invalid: bool
    _steps: Sequence[tuple[Step, Sequence[Value]]]
    _known: set[str]

    def case_ids(self) -> Iterator[CaseId]:
        """What profiles and waivers know its nodes by: an id as in the suite, for each dtype of a node's data."""
        open_inputs = {name for name, type_ in self.graph.types.items() if type_.HasField("tensor_type")}
        for step, outputs in self._steps:
            schema, names = step.schema, step.node.input
            form = (
                SYMBOLIC if open_inputs.intersection(names) else CONST if self._known.intersection(names) else RUNTIME
            )
            data = [
                x
                for index, x in enumerate(step.inputs)
                if x is not None and not is_setting(self.graph.project, schema, index)
            ]
            for dtype in dtypes_in(data or list(outputs)):
                yield CaseId(schema.op, schema.version, SAMPLE, dtype.name, form)


def examine(graph: FedGraph, is_described: Callable[[str], bool] = lambda _: True) -> Examined:
    """Only the nodes of the ops that `is_described` accepts get their traits. Raises whatever a kernel raises."""
    nodes, disputes, run = [], [], StepCounter(MAX_STEPS)
    pairs: set[tuple[str, str]] = set()
    steps: list[tuple[Step, Sequence[Value]]] = []
    results: dict[str, Value] = {}
    makers: dict[str, str] = {}
    known = set(graph.constants)  # the values that an importer can work out for itself

    def note(step: Step) -> Sequence[Value]:
        outputs = run(step)
        if dispute := dispute_at(graph.project, step, outputs):
            disputes.append(dispute)
        if step.path:
            return outputs
        node, read = step.node, list(reads(step.node))
        results.update((name, y) for name, y in zip(node.output, outputs, strict=False) if name)
        if (not step.is_call and step.facts.flow is Flow.SHAPE) or known.issuperset(read):
            known.update(node.output)
        if node.op_type != "Constant" or len(graph.nodes) == 1:
            op = step.schema.op
            nodes.append(NodeOutline(op, _traits(graph, step, outputs, known)) if is_described(op) else NodeOutline(op))
            steps.append((step, outputs))
            pairs.update((makers[name], op) for name in read if name in makers)
            makers.update(dict.fromkeys(node.output, op))
        return outputs

    solution = Solution(graph.run(note), disputes[0].reason if disputes else "")
    may_be_invalid = any(dispute.may_be_invalid for dispute in disputes)
    return Examined(
        graph,
        Outline(tuple(nodes), frozenset(pairs), graph.opsets.get("", 0)),
        solution,
        results,
        may_be_invalid,
        steps,
        known,
    )


def _traits(graph: FedGraph, step: Step, outputs: Sequence[Value], known: set[str]) -> Traits:
    values = {name: x for name, x in zip(step.node.input, step.inputs, strict=True) if name}
    node = replace(graph, nodes=[step.node], values=values, outputs=step.node.output, constants=frozenset(known))
    return lone_node_traits(node, outputs)
