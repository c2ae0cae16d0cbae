"""Letting a kernel's own judge see what the backend gave for its node, where the graph's outputs still show that."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from onnx import NodeProto

from workbench.judge.provenance import Provenance
from workbench.kit.values import Value
from workbench.oracle.interpreter import Step
from workbench.oracle.protos import attribute_value
from workbench.project.op_kinds import RESHAPING_OPS


class Exposed(NamedTuple):
    """A step with a judge of its own, and for each of its outputs the graph's output that shows it, if one does."""

    step: Step
    outputs: Sequence[str | None]
    routes: Sequence[Sequence[NodeProto]]  # the nodes between the two, from the last to the first

    def undone(self, values: Mapping[str, Value], shapes: Mapping[str, tuple[int, ...]]) -> list[Value]:
        """The step's outputs, from the graph's."""
        return [_undone(values[name], route, shapes) if name else None for name, route in zip(*self[1:], strict=True)]


def exposed_steps(provenance: Provenance) -> Iterator[Exposed]:
    """A step comes as many times as it takes to have each of the outputs that show it judged."""
    if not provenance.judged:
        return
    producers = {name: node for node in provenance.graph.nodes for name in node.output if name}
    shown: dict[str, list[tuple[str | None, list[NodeProto]]]] = {}
    for output in provenance.graph.outputs:
        name, route = output, []
        while name in producers and _only_rearranges(producers[name], provenance):
            route.append(producers[name])
            name = producers[name].input[0]
        shown.setdefault(name, []).append((output, route))
    for step in provenance.judged:
        hidden = [step.schema.output_at(index) for index, name in enumerate(step.node.output) if name not in shown]
        if all(parameter and parameter.arity == "optional" for parameter in hidden):
            for turn in range(max(len(shown.get(name, ())) for name in step.node.output)):
                views = [shown[name][: turn + 1][-1] if name in shown else (None, []) for name in step.node.output]
                yield Exposed(step, [output for output, _ in views], [route for _, route in views])


def _only_rearranges(node: NodeProto, provenance: Provenance) -> bool:
    is_settled = all(name not in provenance.leeways for name in node.input[1:])
    return node.domain in ("", "ai.onnx") and is_settled and node.op_type in (*RESHAPING_OPS, "Transpose")


def _undone(value: Any, route: Sequence[NodeProto], shapes: Mapping[str, tuple[int, ...]]) -> Value:
    value = np.asarray(value) if isinstance(value, np.generic) else value
    for node in route:
        if node.op_type == "Transpose":
            order = [attribute_value(attribute) for attribute in node.attribute]
            value = value.transpose(np.argsort(np.mod(order[0], value.ndim)) if order and value.ndim else None)
        elif node.op_type != "Identity":
            value = value.reshape(shapes[node.input[0]])
    return value
