"""What several runs of a graph show about its values: which are the same in every run, and which sizes are."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
from onnx import NodeProto

from workbench.graph.graph import FedGraph
from workbench.kit.facts import Flow
from workbench.kit.node import KnownShape
from workbench.kit.values import Value
from workbench.oracle.facts import is_setting, node_facts, node_schema
from workbench.oracle.interpreter import BAD_VALUES, Step
from workbench.oracle.protos import nested_nodes, reads, subgraphs
from workbench.traits.operand import MAX_LISTED

MAX_VISITS = 4  # of a node in a loop, in each run

#: The values that a node read and gave, by name, on one occasion.
Visit = Mapping[str, Value]


@dataclass
class Observed:
    """A value is constant only if it provably follows from constants and from sizes that do not vary.

    A size does not vary if onnx infers so, or if it follows from the sizes of the inputs alone and is the same in every
    run. The runs must therefore differ widely in every size that the inputs leave open.
    """

    constant: set[str] = field(default_factory=set)
    loose: set[str] = field(default_factory=set)  # their sizes may vary in ways that the runs do not show
    inferred: Mapping[str, KnownShape] = field(default_factory=dict)
    _from_sizes: set[str] = field(default_factory=set)  # the values that follow from constants and sizes
    _visits: dict[bytes, list[Visit]] = field(default_factory=dict)
    _ambiguous: set[str] = field(default_factory=set)  # the names that several subgraphs give to values of their own

    def visits(self, node: NodeProto) -> Sequence[Visit]:
        return self._visits.get(node.SerializeToString(), ())

    def sizes(self, name: str, visits: Sequence[Visit]) -> list[int | None]:
        """The length of each axis of a tensor, or None where it may vary."""
        shapes = [np.shape(visit[name]) if isinstance(visit[name], np.ndarray) else None for visit in visits]  # type: ignore[arg-type]
        if shapes[0] is None or any(shape is None or len(shape) != len(shapes[0]) for shape in shapes):
            raise NotImplementedError("it is no tensor of one rank")
        stated = dict(enumerate(() if name in self._ambiguous else self.inferred.get(name, ())))
        return [
            lengths[0]
            if len(set(lengths)) == 1 and (name not in self.loose or stated.get(axis) == lengths[0])
            else None
            for axis, lengths in enumerate(zip(*filter(None, shapes), strict=True))
        ]

    def run(self, graph: FedGraph, feeds: Iterable[Visit]) -> list[list[Value]]:
        """Watch the graph on each feed, and give its outputs."""
        seen: dict[bytes, list[Visit]] = {}
        outputs = [graph.run(_Watcher(seen), feed) for feed in feeds]
        self._visits |= seen
        bodies = [body for node in nested_nodes(graph.nodes) for body in subgraphs(node)]
        stored = [tensor.name for body in bodies for tensor in body.initializer]
        carried = [value.name for body in bodies for value in body.input]
        made = [name for body in bodies for node in body.node for name in node.output]
        self._ambiguous.update(name for name, times in Counter([*stored, *carried, *made]).items() if times > 1)
        self.constant.update(set(stored) - self._ambiguous)
        self.loose.update(carried)
        for node in nested_nodes(graph.nodes):
            if visits := seen.get(node.SerializeToString()):
                self.note(graph, node, visits)
        return outputs

    def note(self, graph: FedGraph, node: NodeProto, visits: Sequence[Visit]) -> None:
        """Work out what holds for a node's outputs, from what holds for the values that it reads."""
        facts, outputs = node_facts(graph.project, node), set(filter(None, node.output))
        read = list(node.input[:1] if facts.is_cast else reads(node))
        is_opaque = any(subgraphs(node)) or not node_schema(graph.project, node, graph.opsets)
        if facts.is_random or (facts.random_if and node.input[1:]) or is_opaque:
            self.loose.update(outputs if is_opaque or not self.loose.isdisjoint(read) else ())
        elif self.constant.issuperset(read) or (facts.flow is Flow.SHAPE and self._is_steady(node, visits)):
            self.constant.update(outputs - self._ambiguous)
        elif (
            not self.loose.isdisjoint(read) or facts.is_data_shaped or self._is_steered_by_data(graph, node, visits[0])
        ):
            self.loose.update(name for name in outputs if None in self.inferred.get(name, [None]))
        elif facts.flow is Flow.SHAPE or all(name in self._from_sizes or name in self.constant for name in read):
            self._from_sizes.update(outputs)

    def _is_steady(self, node: NodeProto, visits: Sequence[Visit]) -> bool:
        """Whether a node that reads only a shape gives the same in every run."""
        first = visits[0][node.output[0]]
        is_same = all(np.array_equal(first, visit[node.output[0]]) for visit in visits)  # type: ignore[arg-type]
        return is_same and self.loose.isdisjoint(node.input)

    def _is_steered_by_data(self, graph: FedGraph, node: NodeProto, visit: Visit) -> bool:
        """Whether a setting that could decide the size of an output depends on the values of the inputs."""
        schema, facts = node_schema(graph.project, node, graph.opsets), node_facts(graph.project, node)
        return bool(schema and facts.flow is not Flow.ELEMENTWISE) and any(
            schema
            and is_setting(graph.project, schema, index)
            and getattr(schema.input_at(index), "name", "") not in facts.indices
            and getattr(visit[name], "size", 0) <= MAX_LISTED
            and getattr(visit[name], "ndim", 0) < 2
            for index, name in enumerate(node.input)
            if name and name not in self.constant and name not in self._from_sizes
        )


@dataclass
class _Watcher:
    """A hook that keeps what each node reads and gives. It enters no function, and both branches of an If."""

    seen: dict[bytes, list[Visit]]
    _counts: Counter[bytes] = field(default_factory=Counter)
    _calls: int = 0

    def __call__(self, step: Step) -> Sequence[Value]:
        self._calls += step.is_call
        try:
            outputs = step.run()
        finally:
            self._calls -= step.is_call
        if not self._calls:
            self._counts[key := step.node.SerializeToString()] += 1
            if self._counts[key] <= MAX_VISITS:
                read = {name: step.scope[name] for name in reads(step.node) if name in step.scope}
                self.seen.setdefault(key, []).append(read | dict(zip(step.node.output, outputs, strict=False)))
                self._try_the_other_branch(step)
        return outputs

    def _try_the_other_branch(self, step: Step) -> None:
        """A backend must load it too. It may well not suit these values."""
        if (
            step.node.op_type == "If"
            and not step.is_call
            and not any(n.op_type == "Loop" for n in nested_nodes([step.node]))
        ):
            with suppress(*BAD_VALUES):
                step.run([~np.asarray(step.inputs[0])])
