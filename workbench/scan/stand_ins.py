"""Small single-node cases that stand in for a model's node. Their data is made up."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from onnx import ModelProto, helper, shape_inference

from workbench.cases.case import Case
from workbench.cases.declarations import opset_for
from workbench.cases.graph import Graph, Solution
from workbench.cases.node_case import Draft
from workbench.kit.draw import Draw, Stream
from workbench.kit.values import Tensor
from workbench.project.op_kinds import is_setting
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.scan.uses import Operand, Source, Use, declared, is_whole

MAX_ELEMENTS = 2**15  # of an input; an output may have `GROWTH` times as many
GROWTH = 16
SHRUNK = 8  # what a long dimension becomes
GUESSED = 2  # what an open dimension becomes: not 1, which would broadcast with anything


def has_own_shapes(use: Use) -> bool:
    return all(x is None or (x.is_fixed and math.prod(_sizes(x)) <= MAX_ELEMENTS) for x in use.inputs)


def rebuilt(project: Project, use: Use, schema: Schema) -> Case | None:
    """The node with its own attributes, dtypes and ranks. None when valid inputs for that cannot be made up."""
    if use.domain == "ai.onnx.ml" or not all(is_whole(a) and a.name in schema.attributes for a in use.attributes):
        return None  # the attributes hold the model's weights or subgraphs
    if any(abs(n) > MAX_ELEMENTS for a in use.attributes for n in a.ints if a.name not in ("starts", "ends")):
        return None  # a huge pad with as huge a stride has a small output, and would still fill the memory
    if use.op_type in ("Bernoulli", "Multinomial"):
        return None  # they take probabilities, and judging chance takes more data than a small node has
    for is_signed in (use.op_type not in ("Cast", "CastLike"), False):  # a negative number has no unsigned cast
        if not (values := _inputs(use, schema, is_signed)):
            return None
        graph = _graph(project, use, values, opset_for(project.catalogue[schema.op], schema))
        try:
            if _is_small_and_valid(replace(graph, constants=_listed(use)).model()):
                case = graph.case(op=schema.op)
                if not any(isinstance(y, np.ndarray) and (y != y).any() for y in case.expected):
                    return case
        except Exception:  # the checks or the kernel refuse these inputs, which is no fault of the backend's
            return None
    return None


def unchecked(project: Project, use: Use) -> Case | None:
    """For an op without a kernel: a case that can show only whether the backend takes it."""
    if not use.opset or not all(map(is_whole, use.attributes)) or (values := _inputs(use, None, False)) is None:
        return None
    graph = _graph(project, use, values, use.opset)
    return replace(graph, constants=_listed(use)).case(op=use.op_type, solution=Solution(()))


def like(use: Use, draft: Draft) -> Case:
    """A recipe's sample, with an initializer wherever the node's input may be a constant."""
    graph = draft.graph()
    return replace(graph, constants=_constants(use, graph)).case(op=draft.op.name)


def _graph(project: Project, use: Use, values: Mapping[str, Tensor], opset: int) -> Graph:
    node = use.node()
    types = {
        name: helper.make_tensor_type_proto(y.dtype.code, None)
        for name, y in zip(node.output, use.outputs, strict=True)
        if y and y.dtype and y.container == "tensor"
    }
    graph = Graph(project, [node], {use.domain: opset}, values, list(filter(None, node.output)), types=types)
    return replace(graph, constants=_constants(use, graph))


def _constants(use: Use, graph: Graph) -> frozenset[str]:
    """One input always stays, since some backends take no model without."""
    pairs = zip(graph.nodes[0].input, use.inputs, strict=False)
    names = [name for name, x in pairs if name and x and x.source is not Source.RUNTIME]
    return frozenset(names[len(names) == len(graph.values) :])


def _listed(use: Use) -> frozenset[str]:
    """The inputs after the first whose values are the model's own."""
    return frozenset(f"x{index}" for index, x in enumerate(use.inputs) if index and x and x.values is not None)


def _inputs(use: Use, schema: Schema | None, is_signed: bool) -> dict[str, Tensor] | None:
    """Settings such as axes keep their values. All else is drawn, and only the first input may be negative."""
    spared = {n for a in use.attributes for n in (a.i, *a.ints)}  # sizes such as `group` and `kernel_shape`
    is_long = any(x and math.prod(_sizes(x)) > MAX_ELEMENTS for x in use.inputs)
    values, stream = {}, Stream()
    for index, operand in enumerate(use.inputs):
        if operand is None:
            continue
        if not operand.dtype or operand.container != "tensor" or operand.shape is None:
            return None
        shape = [SHRUNK if is_long and size > SHRUNK and size not in spared else size for size in _sizes(operand)]
        if math.prod(shape) > MAX_ELEMENTS or min(shape, default=0) < 0:
            return None
        stream.restart(f"probe {index}")
        draw = Draw(use.op_type, 1, operand.dtype, lambda _: (), stream)
        steers = is_setting(schema, index) if schema else operand.element == "int64" and operand.values is not None
        if _is_best_zero(use, index, operand):
            values[f"x{index}"] = draw.of(np.zeros(shape))
        elif not steers:
            # Up to 3, so that a shift or a power of integers stays within the type.
            values[f"x{index}"] = draw(*shape) if is_signed and not index else draw(*shape, low=0.25, high=3)
        elif operand.values is not None:
            values[f"x{index}"] = draw.of(operand.values).reshape(_sizes(operand))
        else:
            return None
    return values


def _is_best_zero(use: Use, index: int, operand: Operand) -> bool:
    """An index of 0 is always in range, and some dtypes allow no other zero point."""
    if use.op_type in ("QuantizeLinear", "DequantizeLinear"):
        return index == 2 and operand.element not in ("int8", "uint8")
    return index == 1 and use.op_type in ("Gather", "GatherElements", "GatherND")


def _sizes(operand: Operand) -> list[int]:
    return [size if isinstance(size, int) else GUESSED for size in operand.shape or ()]


def _is_small_and_valid(model: ModelProto) -> bool:
    """Asked before a kernel runs, since a few numbers in a model can call for terabytes."""
    inferred = shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    outputs = [declared(value.type) for value in inferred.graph.output]
    return all(y.is_fixed and math.prod(_sizes(y)) <= GROWTH * MAX_ELEMENTS for y in outputs)
