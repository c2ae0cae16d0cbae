"""Small single-node cases that stand in for a model's node. Their data is made up."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from onnx import ModelProto, helper, numpy_helper, shape_inference

from workbench.cases.bind_sample import BoundSample
from workbench.cases.case import Case
from workbench.cases.declarations import declare, stamp
from workbench.cases.node_case import Draft
from workbench.dtypes import dtype_of
from workbench.kit.draw import Draw, Stream
from workbench.kit.sample import Sample
from workbench.kit.values import Tensor
from workbench.measure.compare import compare
from workbench.oracle.protos import attribute_value
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.results.verdicts import RUNTIME
from workbench.scan.traits import is_setting
from workbench.scan.uses import Operand, Source, Use, declared, is_whole

MAX_ELEMENTS = 2**15  # of an input; an output may have `GROWTH` times as many
GROWTH = 16
SHRUNK = 8  # what a long dimension becomes
GUESSED = 2  # what an open dimension becomes: not 1, which would broadcast with anything

#: Inputs that steer an op though they are no integers, or have the type of its data.
_SETTINGS = ("scales", "roi", "ratio", "training_mode", "min", "max", "depth", "split", "start", "limit", "delta")
_SETTING_COMES_FIRST = ("ConstantOfShape", "OneHot")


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
    node = use.node()
    attributes = {attribute.name: attribute_value(attribute) for attribute in node.attribute}
    for is_signed in (use.op_type not in ("Cast", "CastLike"), False):  # a negative number has no unsigned cast
        if not (values := _inputs(use, schema, is_signed)):
            return None
        placed = BoundSample(tuple(node.input), tuple(node.output), attributes, values)
        draft = Draft(
            project, project.catalogue[schema.op], schema, dtype_of(values[min(values)]), Sample("probe"), placed
        )
        try:
            if _is_small_and_valid(_bare(use, values, schema.version)):
                case = draft.case(RUNTIME)
                if compare(project, case, case.expected):
                    return None  # the op's judge would pass no answer to these inputs
                if not any(isinstance(y, np.ndarray) and (y != y).any() for y in case.expected):
                    return with_constants(case, use)
        except Exception:  # the checks or the kernel refuse these inputs, which is no fault of the backend's
            return None
    return None


def unchecked(use: Use) -> Case | None:
    """For an op without a kernel: a case that can show only whether the backend takes it."""
    if not use.opset or not all(map(is_whole, use.attributes)) or (values := _inputs(use, None, False)) is None:
        return None
    model = _bare(use, values, use.opset)
    inputs = {value.name: values[value.name] for value in model.graph.input}
    return Case("", use.op_type, model, inputs, ())


def with_constants(case: Case, use: Use) -> Case:
    """A case in the run-time form, with an initializer wherever the node's input may be a constant."""
    model = ModelProto.FromString(case.model.SerializeToString())
    inputs = dict(case.inputs)
    for name, operand in reversed(list(zip(model.graph.node[0].input, use.inputs, strict=False))):
        value = inputs.get(name)
        if operand and operand.source is not Source.RUNTIME and isinstance(value, np.ndarray) and len(inputs) > 1:
            model.graph.initializer.append(numpy_helper.from_array(value, name))
            model.graph.input.remove(next(each for each in model.graph.input if each.name == name))
            model.ir_version = max(4, model.ir_version)
            del inputs[name]
    return replace(case, model=model, inputs=inputs)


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
        if _is_best_zero(use, index, operand):
            values[f"x{index}"] = draw.of(np.zeros(shape))
        elif not _steers(schema, index, operand):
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


def _steers(schema: Schema | None, index: int, operand: Operand) -> bool:
    if schema is None or (parameter := schema.input_at(index)) is None:
        return operand.element == "int64" and operand.values is not None
    is_first_setting = index == 0 and schema.name in _SETTING_COMES_FIRST
    return is_first_setting or parameter.name in _SETTINGS or is_setting(schema, parameter, operand)


def _sizes(operand: Operand) -> list[int]:
    return [size if isinstance(size, int) else GUESSED for size in operand.shape or ()]


def _bare(use: Use, values: Mapping[str, Tensor], opset: int) -> ModelProto:
    """The node as a model, whose outputs have a dtype at most."""
    model = ModelProto(producer_name="onnx-workbench")
    model.graph.name = "probe"
    model.graph.node.append(node := use.node())
    for name, operand in zip(node.input, use.inputs, strict=True):
        if operand and operand.values is not None and name != "x0":
            model.graph.initializer.append(numpy_helper.from_array(values[name], name))
        elif operand:
            declare(model.graph.input.add(name=name).type, values[name])
    for name, operand in zip(node.output, use.outputs, strict=True):
        if operand and operand.dtype and operand.container == "tensor":
            model.graph.output.append(helper.make_tensor_value_info(name, operand.dtype.code, None))
        elif operand:
            model.graph.output.add(name=name)
    stamp(model, {use.domain: opset}, map(dtype_of, values.values()))
    return model


def _is_small_and_valid(model: ModelProto) -> bool:
    """Asked before a kernel runs, since a few numbers in a model can call for terabytes."""
    inferred = shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    outputs = [declared(value.type) for value in inferred.graph.output]
    return all(y.is_fixed and math.prod(_sizes(y)) <= GROWTH * MAX_ELEMENTS for y in outputs)
