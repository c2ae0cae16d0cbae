"""Patterns with other sizes, data and near misses, and with small changes that their authors did not think of."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from onnx import AttributeProto

from workbench.cases.built_pattern import build_pattern
from workbench.cases.generated import our_fault
from workbench.dtypes import DType, dtype_of
from workbench.errors import WorkbenchError
from workbench.fuzz.grow import GrowingGraph
from workbench.graph.builder import InexpressibleError
from workbench.graph.edits.wiring import with_constants, with_copy
from workbench.graph.graph import FedGraph
from workbench.kit.builder import Builder, Wires
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.kit.facts import Facts, Flow
from workbench.kit.random_data import likely_size
from workbench.kit.registry import Pattern
from workbench.kit.values import Tensor
from workbench.oracle.facts import node_facts, node_schema
from workbench.project.project import Project
from workbench.project.schema import Attribute


class AsWritten(NamedTuple):
    """What a pattern is like as it was written."""

    shape: tuple[int, ...] | None  # of its first input of the dtype at hand
    near_misses: Sequence[str]
    ops: frozenset[str]


_written: dict[Pattern, AsWritten] = {}


def as_written(project: Project, pattern: Pattern) -> AsWritten:
    if pattern not in _written:
        for opset in pattern.opsets:
            with our_fault(project, f"the pattern {pattern.name}"), suppress(InexpressibleError):
                builder, _ = build_pattern(project, pattern, opset, pattern.dtypes[0], seed=pattern.name, inlines=True)
                break
        else:
            raise WorkbenchError(f"the pattern {pattern.name} cannot be written in any of its opsets.")
        inputs = (builder.values[name] for name in builder.inputs)
        shape = next((x.shape for x in inputs if getattr(x, "dtype", None) == builder.dtype.numpy), None)
        _written[pattern] = AsWritten(
            shape, list(builder.near_misses), frozenset(node.op_type for node in builder.nodes)
        )
    return _written[pattern]


def add_pattern(growing: GrowingGraph) -> None:
    """In a graph that has nodes, the pattern is resized so that its first input can be a value that is there."""
    project, choices = growing.project, growing.choices
    anchor = growing.choose_anchor() if growing.nodes else ""
    x = growing.tensors().get(anchor)
    pattern = growing.steering.choose_pattern(choices)
    written, dtype, sizes = as_written(project, pattern), growing.dtype.name, {}
    if x is not None:
        if written.shape is None or len(written.shape) != x.ndim:
            raise RejectedError("the pattern takes another rank")
        sizes, dtype = dict(zip(written.shape, x.shape, strict=True)), dtype_of(x).name
    elif dtype not in pattern.dtypes and not (growing.dtype.is_float and pattern.dtypes[0] == "float32"):
        dtype = pattern.dtypes[0]
    if dtype not in pattern.dtypes and not dtype_of(dtype).is_float:
        raise RejectedError("the pattern takes another dtype")
    count = choices.weighted([40, 42, 14, 4]) if written.near_misses else 0
    taken = {choices.among(written.near_misses) for _ in range(count)}
    resizes = choices.chance(0.5)

    def resize(size: int) -> int:
        return sizes.get(size) or (likely_size(choices.random, 32) if resizes and choices.chance(0.5) else size)

    piece = _built(growing, pattern, dtype, takes=taken.__contains__, resize=resize)
    changes = choices.weighted([55, 35, 10])
    for _ in range(changes):
        piece = perturbed(piece, choices)
    wiring = {}
    if x is not None:
        inputs = {formal: y for formal, y in piece.values.items() if formal not in piece.constants}
        alike = [f for f, y in inputs.items() if isinstance(y, np.ndarray) and (y.shape, y.dtype) == (x.shape, x.dtype)]
        wiring = {choices.among(alike[:1]): anchor}
    if (changes or resizes or sizes or count > 1) and (problem := piece.invalidity()):
        raise RejectedError(problem)
    growing.graft(piece, wiring)


def built(growing: GrowingGraph, dtype: DType, function: Callable[[Builder], Wires]) -> FedGraph:
    """What a function writes with a pattern's builder, for the opset at hand."""
    return _built(growing, Pattern("piece", function, (), (), False), dtype.name)


def _built(growing: GrowingGraph, pattern: Pattern, dtype: str, **variation: Any) -> FedGraph:
    seed = str(growing.choices.below(2**20))
    with rejecting(), np.errstate(all="ignore"):
        builder, outputs = build_pattern(
            growing.project, pattern, growing.opset, dtype, seed=seed, inlines=True, **variation
        )
    return builder.graph(outputs)


def perturbed(graph: FedGraph, choices: Choices) -> FedGraph:
    """One node gets another op, operand order, attribute or constant. The result may be invalid."""
    position = choices.below(len(graph.nodes))
    graph, node = with_copy(graph, position)
    floats = {name: x for name, x in graph.stored.items() if dtype_of(x).is_float and x.size}
    constants = {slot: floats[name] for slot, name in enumerate(node.input) if name in floats}
    facts, schema = node_facts(graph.project, node), node_schema(graph.project, node, graph.opsets)
    siblings = [op for op in facts.relatives if op in graph.project.catalogue and "." not in op]
    is_commutable = facts.flow is Flow.ELEMENTWISE and len(node.input) == 2 and bool(facts.is_commutative or siblings)
    # The last weight keeps the sum above zero for a node that has nothing to change.
    match choices.weighted([4 * bool(constants), 4 * bool(node.attribute), 2 * is_commutable, bool(siblings), 1e-9]):
        case 0:
            slot = choices.among(list(constants))
            changed = _other_constant(constants[slot], is_commutable, choices)
            name = node.input[slot] = f"{node.input[slot]}_{position}"  # its other readers keep the old one
            graph = with_constants(graph, {name: changed})
        case 1 if schema:
            attribute = choices.among(node.attribute)
            _change(attribute, schema.attributes[attribute.name], facts, choices)
        case 2:
            node.input.reverse()
        case 3:
            node.op_type = choices.among(siblings)
    return graph.giving(graph.outputs)


def _other_constant(x: Tensor, may_broadcast: bool, choices: Choices) -> Tensor:
    """Another value, from a nearly equal one to zero; or the same in another rank, along another axis, or wider."""
    if not may_broadcast or choices.chance(0.5):
        factors = (1.01, 2, 0.5, 1.25, *((-1, 0) if may_broadcast else ()))
        return np.asarray(x.astype(np.float64) * choices.among(factors)).astype(x.dtype)
    ones = (1,) * (1 + choices.below(4))
    match choices.below(4):
        case 0:
            return x.reshape(ones[: max(1, 5 - x.ndim)] + x.shape)
        case 1:
            return x.reshape(x.size, *ones[1:])
        case 2:
            return x.ravel()[:1].reshape(ones[1:])
    return np.stack([x, x / 2]).astype(x.dtype).reshape(2, *ones[1 : max(1, 5 - x.ndim)], *x.shape)


def _change(attribute: AttributeProto, declared: Attribute, facts: Facts, choices: Choices) -> None:
    if attribute.type == AttributeProto.FLOAT:
        attribute.f *= choices.among((2, 0.5, 100 if abs(attribute.f) < 0.01 else 1.01))
    elif attribute.type == AttributeProto.INT and attribute.name in facts.axes:
        attribute.i = choices.below(4) if attribute.i >= 0 else -1 - choices.below(4)
    elif attribute.type == AttributeProto.INT and attribute.name not in (*facts.dtypes, *facts.enumerations):
        is_flag = declared.default is not None and {attribute.i, declared.default.i} <= {0, 1}
        attribute.i = int(not attribute.i) if is_flag else attribute.i
    elif attribute.name == "perm":
        attribute.ints[:] = choices.state.permutation(len(attribute.ints)).tolist()
    elif attribute.name == "strides":
        attribute.ints[choices.below(len(attribute.ints))] += 1
