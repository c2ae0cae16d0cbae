"""Describing a model's node and a recorded case in the same terms, so that they can be compared."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from onnx import AttributeProto, NodeProto, TypeProto

from workbench.cases.bind_sample import Given
from workbench.cases.declarations import declare
from workbench.cases.generated import recipes
from workbench.cases.node_case import Draft
from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor
from workbench.project.op_kinds import is_setting
from workbench.project.project import Project
from workbench.project.schema import Parameter, Schema
from workbench.results.verdicts import SYMBOLIC
from workbench.scan.uses import DTYPE_NAMES, MAX_LISTED, Operand, Source, Use, declared, encoded, is_whole


class Nature(IntEnum):
    NODE = 0  # attributes, dtypes, and which inputs and outputs are there
    FORM = 1  # whether an input is constant
    SETTING = 2  # the values of an input such as `axes`
    SHAPE = 3
    DATA = 4  # never known of a model's node


class Aspect(NamedTuple):
    nature: Nature
    subject: str
    question: str = ""


#: What holds for each aspect, in words. An aspect that is left out is unknown.
Traits = Mapping[Aspect, str]

#: Starts the trait that an input of open size is taken to have, since models are seldom run on nothing.
MANY = "many values in"

_NEUTRAL = {"strides": 1, "dilations": 1, "pads": 0, "output_padding": 0, "steps": 1}
_DTYPE_ATTRIBUTES = ("to", "dtype", "output_dtype", "output_datatype", "stash_type", "precision", "softmax_precision")


def varied_type(project: Project, schema: Schema) -> str:
    """The type parameter that a case's dtype stands for."""
    own = recipes(project, schema.op)
    return (own and own[0].varies) or next(iter(schema.constraints), "") or (schema.inputs or schema.outputs)[0].type


def case_dtype(use: Use, schema: Schema, varied: str) -> str:
    """The dtype that a case like this node would have in its id, or "" when that is unknown."""
    operands = [
        *((schema.input_at(index), operand) for index, operand in enumerate(use.inputs)),
        *((schema.output_at(index), operand) for index, operand in enumerate(use.outputs)),
    ]
    return next(
        (x.element for parameter, x in operands if parameter and parameter.type == varied and x and x.element), ""
    )


def traits_of(use: Use, schema: Schema, varied: str) -> dict[Aspect, str]:
    found = dict(_attribute_traits(use, schema))
    first = use.inputs[0] if use.inputs else None
    for index, parameter in enumerate(schema.inputs):
        operand = use.inputs[index] if index < len(use.inputs) else None
        if parameter.arity == "optional":
            found[Aspect(Nature.NODE, parameter.name, "given")] = f"{'the' if operand else 'no'} input {parameter.name}"
        if parameter.arity == "variadic":
            number = len(use.inputs) - index
            found[Aspect(Nature.NODE, parameter.name, "count")] = (
                f"{number if number < 3 else '3 or more'} of {parameter.name}"
            )
            if index == 0 and number > 1 and (second := use.inputs[1]):
                found |= _arrival_traits("a later input", second, first)
        if operand:
            found |= _input_traits(parameter, operand, varied)
            found |= _arrival_traits(parameter.name, operand, first if index else None)
            if is_setting(schema, index) and operand.element in ("int64", "int32") and operand.values is not None:
                found |= _list_traits(Nature.SETTING, parameter.name, operand.values)
    for index, parameter in enumerate(schema.outputs):
        if parameter.arity == "optional":
            is_wanted = any(use.outputs[index : index + 1])
            found[Aspect(Nature.NODE, parameter.name, "wanted")] = (
                f"{'the' if is_wanted else 'no'} output {parameter.name}"
            )
    # A symbolic case may name every dimension, and so says little of a node that leaves only its batch open.
    if first and first.shape is not None and (first.is_fixed or set(map(type, first.shape)) == {str}):
        found[Aspect(Nature.SHAPE, "", "symbolic")] = "fixed dimensions" if first.is_fixed else "symbolic dimensions"
    return found


def _input_traits(parameter: Parameter, operand: Operand, varied: str) -> Iterator[tuple[Aspect, str]]:
    name = parameter.name
    if operand.container:
        yield Aspect(Nature.NODE, name, "container"), f"{name} as {operand.container}"
    if operand.element and parameter.type != varied:
        yield Aspect(Nature.NODE, name, "dtype"), f"{name} in {operand.element}"
    if operand.shape is not None and operand.container == "tensor":
        yield Aspect(Nature.SHAPE, name, "rank"), f"{name} of rank {len(operand.shape)}"
        if operand.is_fixed:
            size = "an empty" if 0 in operand.shape else "one value in" if set(operand.shape) <= {1} else MANY
            yield Aspect(Nature.SHAPE, name, "size"), f"{size} {name}"


def _arrival_traits(name: str, operand: Operand, first: Operand | None) -> Iterator[tuple[Aspect, str]]:
    if operand.source is not Source.FOLDABLE:
        yield (
            Aspect(Nature.FORM, name),
            f"{name} as a {'constant' if operand.source is Source.CONSTANT else 'run-time input'}",
        )
    if first and first.shape is not None and operand.shape is not None:
        aspect = Aspect(Nature.SHAPE, name, "alike")
        if first.shape == operand.shape and None not in first.shape:
            yield aspect, f"{name} shaped like the first input"
        elif len(first.shape) != len(operand.shape) or (first.is_fixed and operand.is_fixed):
            yield aspect, f"{name} shaped unlike the first input"


def _attribute_traits(use: Use, schema: Schema) -> Iterator[tuple[Aspect, str]]:
    given = {attribute.name: attribute for attribute in use.attributes}
    shape = use.inputs[0].shape if use.inputs and use.inputs[0] else None
    for name, declaration in schema.attributes.items():
        aspect, attribute = Aspect(Nature.NODE, name), given.get(name, declaration.default)
        if attribute is None or (name in _NEUTRAL and set(attribute.ints) <= {_NEUTRAL[name]}):
            yield aspect, f"default {name}"
        elif attribute.type == AttributeProto.TENSOR:
            yield aspect, f"{name} as a tensor"
        elif attribute.type == AttributeProto.STRING:
            yield aspect, f"{name}={attribute.s.decode(errors='replace')[:40]}"
        elif attribute.type == AttributeProto.FLOAT:
            is_default = declaration.default and declaration.default.f == attribute.f
            yield aspect, f"default {name}" if is_default else f"{name} set"
        elif attribute.type == AttributeProto.INT:
            yield aspect, _number(name, attribute.i)
            if name == "axis" and shape:
                is_last = attribute.i in (-1, len(shape) - 1)
                yield Aspect(Nature.SHAPE, name, "last"), "the last axis" if is_last else "an axis before the last"
        elif name == "activations":
            yield aspect, f"{name}={b','.join(attribute.strings).decode(errors='replace')[:80]}"
        else:
            yield aspect, f"{name} set"
            if is_whole(attribute) and attribute.ints:
                yield from _list_traits(Nature.SETTING, name, attribute.ints)


def _number(name: str, value: int) -> str:
    if name in _DTYPE_ATTRIBUTES:
        return f"{name}={DTYPE_NAMES.get(value, value)}"
    if name == "axis":
        return "a negative axis" if value < 0 else "an axis from 0 up"
    return f"{name}={value}" if value in (0, 1) else f"{name} above 1" if value > 1 else f"{name} below 0"


def _list_traits(nature: Nature, name: str, values: Sequence[float]) -> Iterator[tuple[Aspect, str]]:
    yield Aspect(nature, name, "sign"), f"{'negative' if min(values, default=0) < 0 else 'no negative'} {name}"
    yield Aspect(nature, name, "length"), f"{name} of length {len(values) if len(values) < 2 else '2 or more'}"
    if name == "pads":
        half = len(values) // 2
        yield Aspect(nature, name, "even"), "even pads" if values[:half] == values[half:] else "uneven pads"
    elif name in _NEUTRAL:
        is_neutral = all(abs(value) == _NEUTRAL[name] for value in values)
        yield Aspect(nature, name, "size"), f"{name} {'of' if is_neutral else 'above'} {_NEUTRAL[name]}"
    else:
        yield Aspect(nature, name, "zero"), f"{name} {'with' if 0 in values else 'without'} a zero"


def draft_traits(draft: Draft, form: str, varied: str) -> dict[Aspect, str]:
    found = traits_of(_use_of(draft, draft.node, form), draft.schema, varied)
    if form == SYMBOLIC:
        found[Aspect(Nature.SHAPE, "", "symbolic")] = "symbolic dimensions"
    for index, name in enumerate(draft.placed.inputs):
        if isinstance(value := draft.inputs.get(name), np.ndarray) and not is_setting(draft.schema, index):
            found |= {Aspect(Nature.DATA, words): words for words in _oddities(value)}
    return found


def _use_of(draft: Draft, node: NodeProto, form: str) -> Use:
    constants = draft.constants(form)
    inputs = [
        _operand(draft.placed.values[name])._replace(source=Source.CONSTANT if name in constants else Source.RUNTIME)
        if name
        else None
        for name in node.input
    ]
    outputs = tuple(Operand() if name else None for name in node.output)
    return Use(node.domain, node.op_type, draft.schema.version, tuple(inputs), outputs, encoded(node.attribute))


def _operand(value: Given) -> Operand:
    type_ = TypeProto()
    declare(type_, value)
    if isinstance(value, np.ndarray) and value.size <= MAX_LISTED:
        return declared(type_)._replace(values=tuple(value.ravel().tolist()))
    return declared(type_)


def _oddities(x: Tensor) -> Iterator[str]:
    """What is unusual in a sample's data."""
    dtype = dtype_of(x)
    if not x.size or not (dtype.is_float or dtype.is_integer):
        return
    with np.errstate(invalid="ignore"):
        sizes = np.abs(x.astype(np.float64))
    finite = sizes[np.isfinite(sizes)]
    found = {
        "NaN": np.isnan(sizes).any(),
        "infinity": np.isinf(sizes).any(),
        "integers above 2**53": dtype.is_integer and sizes.max() >= 2**53,
        "large values": ((finite > 30) & (dtype.is_float | (finite < 2**53))).any(),
        "tiny values": ((finite > 0) & (finite < 1e-5)).any(),
        "values that are all equal": x.size > 3 and (x == x.flat[0]).all(),
    }
    yield from (words for words, applies in found.items() if applies)
