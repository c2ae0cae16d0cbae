"""What is special about each node of a graph, in few enough words that the fuzzer can learn from thousands of them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from onnx import AttributeProto

from workbench.dtypes import dtype_of
from workbench.graph.graph import Graph, Solution
from workbench.kit.facts import Flow
from workbench.kit.values import Tensor, Value
from workbench.oracle.facts import is_setting
from workbench.oracle.interpreter import Step, StepCounter
from workbench.oracle.protos import dtypes_in, reads
from workbench.oracle.readings import dispute_at
from workbench.results.verdicts import CONST, RUNTIME, SYMBOLIC, CaseId

#: Every node has this feature, so what is learnt of it holds for the whole op.
ANY = "any"
#: The name of the sample in a random node's id.
SAMPLE = "fuzz"
MAX_STEPS = 1000


class NodeOutline(NamedTuple):
    op: str
    features: frozenset[str]


@dataclass(frozen=True)
class Outline:
    nodes: tuple[NodeOutline, ...]  # without the Constants that other nodes read
    edges: frozenset[tuple[str, str]]  # the op that gives a value and the op that reads it
    opset: int  # of the standard's main domain, or 0


@dataclass(frozen=True)
class Examined:
    graph: Graph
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


def examine(graph: Graph, minds: Callable[[str], bool] = lambda _: True) -> Examined:
    """Run a graph once, with the features of the ops that one `minds`. Raises whatever a kernel raises."""
    nodes, disputes, run = [], [], StepCounter(MAX_STEPS)
    edges: set[tuple[str, str]] = set()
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
        if step.facts.flow is Flow.SHAPE or known.issuperset(read):
            known.update(node.output)
        if node.op_type != "Constant" or len(graph.nodes) == 1:
            op = step.schema.op
            nodes.append(NodeOutline(op, frozenset(_features(graph, step, outputs, known) if minds(op) else [ANY])))
            steps.append((step, outputs))
            edges.update((makers[name], op) for name in read if name in makers)
            makers.update(dict.fromkeys(node.output, op))
        return outputs

    solution = Solution(graph.run(note), disputes[0].reason if disputes else "")
    may_be_invalid = any(dispute.may_be_invalid for dispute in disputes)
    return Examined(
        graph,
        Outline(tuple(nodes), frozenset(edges), graph.opsets.get("", 0)),
        solution,
        results,
        may_be_invalid,
        steps,
        known,
    )


def _features(graph: Graph, step: Step, outputs: Sequence[Value], known: set[str]) -> Iterator[str]:
    schema, first = step.schema, step.inputs[0] if step.inputs else None
    yield ANY
    yield f"version {schema.version}"
    for index, (name, x) in enumerate(zip(step.node.input, step.inputs, strict=True)):
        if not name or (parameter := schema.input_at(index)) is None:
            continue
        yield f"{parameter.name} {'as a constant' if name in known else 'at run time'}"
        if not isinstance(x, np.ndarray):
            continue
        yield f"{parameter.name} in {dtype_of(x).name}"
        yield f"{parameter.name} of rank {x.ndim}"
        yield from (f"a rank above {rank}" for rank in range(2, x.ndim))
        if name in graph.types:
            yield "symbolic dimensions"
        if not x.size:
            yield f"empty {parameter.name}"
        elif is_setting(graph.project, schema, index):
            yield from _of_numbers(parameter.name, x.ravel()[:16].tolist())
        else:
            yield from _of_data(x)
            if isinstance(first, np.ndarray) and x.shape != first.shape:
                yield f"{parameter.name} of another shape"
    for attribute in step.node.attribute:
        yield from _of_attribute(attribute)
    for index, (name, y) in enumerate(zip(step.node.output, outputs, strict=False)):
        if name and isinstance(y, np.ndarray):
            yield f"output {min(index, 3)} in {dtype_of(y).name}"
            if not y.size:
                yield "an empty output"


def _of_attribute(attribute: AttributeProto) -> Iterator[str]:
    yield f"{attribute.name} set"
    if attribute.type == AttributeProto.STRING:
        yield f"{attribute.name}={attribute.s[:40].decode(errors='replace')}"
    elif attribute.type == AttributeProto.INT:
        yield from _of_numbers(attribute.name, [attribute.i])
    elif attribute.type == AttributeProto.INTS:
        yield from _of_numbers(attribute.name, attribute.ints)


def _of_numbers(name: str, numbers: Sequence[Any]) -> Iterator[str]:
    with suppress(TypeError, ValueError):  # they have no order, or there are none
        least, most = min(numbers), max(numbers)
        found = {
            "below 0": least < 0,
            "with a 0": 0 in numbers,
            "above 0": most > 0,
            "above 1": most > 1,
            "huge": max(most, -least) >= 2**31 - 1,
            "uneven": least != most,
        }
        yield from (f"{name} {words}" for words, holds in found.items() if holds)


def _of_data(x: Tensor) -> Iterator[str]:
    longest = max(x.shape, default=1)
    yield from (f"an axis above {length}" for length in (1, 16, 256) if longest > length)
    if x.dtype.kind in "iuf":
        least, most = x.min().item(), x.max().item()
        size = max(most, -least)
        if not size < np.inf:
            yield "NaN or infinity"
        else:
            yield from (f"values above 2**{bits}" for bits in (4, 24, 31) if size > 2**bits)
