"""Describing a model's node and a recorded case in the same terms, so that they can be compared."""

from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, IntEnum
from typing import NamedTuple

from onnx import AttributeProto

from workbench.oracle.facts import is_setting
from workbench.project.project import builtin_project
from workbench.project.schema import Schema
from workbench.scan.uses import DTYPE_NAMES, OPEN, Operand, Use, is_whole

_NEUTRAL = {"strides": 1, "dilations": 1, "pads": 0, "output_padding": 0, "steps": 1}
_DTYPE_ATTRIBUTES = ("to", "dtype", "output_dtype", "output_datatype", "stash_type", "precision", "softmax_precision")
_CHOICES = ("accuracy_level", "bits", "qk_matmul_output_mode")  # integers that are no amounts
#: Exporters set these of Resize in every mode, although only one reads them.
_ONLY_IN_MODE = {"nearest_mode": b"nearest", "cubic_coeff_a": b"cubic", "exclude_outside": b"cubic"}


class Nature(IntEnum):
    NODE = 0  # attributes, dtypes, and which inputs and outputs are there
    FORM = 1  # what an importer knows of the inputs before the run
    DETAIL = 2  # shapes and lists of numbers, which samples also share by chance


class Question(Enum):
    """What can be asked of a node: its nature, and the words for any answer or for each answer from 0 up."""

    DTYPE = Nature.NODE, "{answer}"
    TYPE = Nature.NODE, "{subject} in {answer}"
    CONTAINER = Nature.NODE, "the {answer} {subject}"
    ATTRIBUTE = Nature.NODE, "{subject}={answer}"
    IS_SET = Nature.NODE, "default {subject}", "{subject} set"
    LEFT_OUT = Nature.NODE, "{subject} left out"
    AMOUNT = Nature.NODE, "{subject} below 0", "{subject}=0", "{subject}=1", "{subject} above 1"
    AXIS = Nature.NODE, "an axis from 0 up", "a negative axis"
    GIVEN = Nature.NODE, "no input {subject}", "the input {subject}"
    WANTED = Nature.NODE, "no output {subject}", "the output {subject}"
    COUNT = Nature.NODE, "no {subject}", "1 of {subject}", "2 of {subject}", "3 or more of {subject}"
    BLANK = Nature.NODE, "an empty name as the last {subject}"
    VERSION = Nature.NODE, "version {answer}"
    EDGE = Nature.NODE, "{subject}"
    SOURCE = Nature.FORM, "{subject} as {answer}"
    INLINE = Nature.FORM, "{subject} as an initializer", "{subject} from a Constant node"
    OPEN = Nature.FORM, "fixed dimensions", "some open dimensions", "only open dimensions"
    SHARED = Nature.FORM, "no second reader", "a second reader"
    RANK = Nature.DETAIL, "data of rank {answer}"
    OTHER_RANK = Nature.DETAIL, "{subject} of rank {answer}"
    SIZE = Nature.DETAIL, "an empty {subject}", "one value in {subject}", "many values in {subject}"
    ALIKE = Nature.DETAIL, "{subject} shaped unlike the first input", "{subject} shaped like the first input"
    LAST_AXIS = Nature.DETAIL, "an axis before the last", "the last axis"
    VALUE = Nature.DETAIL, "{subject} equal to {answer}"
    LENGTH = Nature.DETAIL, "{subject} of length 0", "{subject} of length 1", "{subject} of length 2 or more"
    NEGATIVE = Nature.DETAIL, "no negative {subject}", "negative {subject}"
    ZERO = Nature.DETAIL, "{subject} without a zero", "{subject} with a zero"
    EVEN = Nature.DETAIL, "uneven {subject}", "even {subject}"
    NEUTRAL = Nature.DETAIL, "{subject} above the default", "{subject} of the default size"
    FACTORS = Nature.DETAIL, "no {subject}", "{subject}"

    __hash__ = object.__hash__  # several times as fast as that of Enum

    def __init__(self, nature: Nature, *words: str) -> None:
        self.nature, self.words = nature, words


class Trait(NamedTuple):
    question: Question
    subject: str  # the name of an input, an output or an attribute
    answer: Hashable
    node: int = 0  # which node of an idiom has it

    def __str__(self) -> str:
        words = self.question.words
        chosen = words[self.answer] if len(words) > 1 and isinstance(self.answer, int) else words[0]
        return chosen.format(subject=self.subject, answer=self.answer)


#: A question whose answer is unknown has no trait.
Traits = frozenset[Trait]


def dtype_in(use: Use, schema: Schema, type_: str) -> str:
    """The dtype that a type parameter has in this node, or "" when that is unknown."""
    operands = [
        *((schema.input_at(index), operand) for index, operand in enumerate(use.inputs)),
        *((schema.output_at(index), operand) for index, operand in enumerate(use.outputs)),
    ]
    return next(
        (x.element for parameter, x in operands if parameter and parameter.type == type_ and x and x.element), ""
    )


def traits_of(use: Use, schema: Schema, varied: str = "") -> Iterator[Trait]:
    """`varied` is the type parameter that the dtype in a case's id stands for."""
    yield from _of_attributes(use, schema)
    if dtype := dtype_in(use, schema, varied):
        yield Trait(Question.DTYPE, "", dtype)
    first = use.inputs[0] if use.inputs else None
    for index, parameter in enumerate(schema.inputs):
        name, operand = parameter.name, use.inputs[index] if index < len(use.inputs) else None
        if parameter.arity == "optional":
            yield Trait(Question.GIVEN, name, bool(operand))
        if parameter.arity == "variadic":
            yield Trait(Question.COUNT, name, min(len(use.inputs[index:]), 3))
            if index == 0 and len(use.inputs) > 1 and (second := use.inputs[1]):
                yield from _of_input("a later input", second, first)
        if operand:
            yield from _of_input(name, operand, first if index else None)
            if operand.element and parameter.type != varied:
                yield Trait(Question.TYPE, name, operand.element)
            if is_setting(builtin_project(), schema, index) and operand.values is not None:
                yield from _of_list(name, operand.values)
                yield from _of_factors(name, operand.values, first) if name in ("scales", "sizes") else ()
    for index, parameter in enumerate(schema.outputs):
        if parameter.arity == "optional":
            yield Trait(Question.WANTED, parameter.name, any(use.outputs[index : index + 1]))
    for side, operands in (("input", use.inputs), ("output", use.outputs)):
        if operands and operands[-1] is None:
            yield Trait(Question.BLANK, side, True)
    if first and first.shape is not None:
        named = sum(isinstance(size, str) for size in first.shape)
        if named or first.is_fixed:  # a size that inference did not find need not be open
            yield Trait(Question.OPEN, "", named and 1 + (named == len(first.shape)))


def _of_input(name: str, operand: Operand, first: Operand | None) -> Iterator[Trait]:
    yield Trait(Question.SOURCE, name, operand.source)
    if operand.container:
        yield Trait(Question.CONTAINER, name, operand.container)
    shape = operand.shape
    # An open size counts as more than one, since models are seldom run on nothing.
    yield Trait(Question.SIZE, name, 2 if shape is None else 0 if 0 in shape else 1 if set(shape) <= {1} else 2)
    if shape is not None:
        yield Trait(Question.OTHER_RANK if first else Question.RANK, name, len(shape))
        if first and first.shape == shape and {None, OPEN}.isdisjoint(shape):
            yield Trait(Question.ALIKE, name, True)
        elif (
            first and first.shape is not None and (len(first.shape) != len(shape) or first.is_fixed & operand.is_fixed)
        ):
            yield Trait(Question.ALIKE, name, False)


def _of_attributes(use: Use, schema: Schema) -> Iterator[Trait]:
    given = {attribute.name: attribute for attribute in use.attributes}
    shape = use.inputs[0].shape if use.inputs and use.inputs[0] else None
    for name, declaration in schema.attributes.items():
        attribute = given.get(name, declaration.default)
        if name in _ONLY_IN_MODE and _ONLY_IN_MODE[name] != (given["mode"].s if "mode" in given else b"nearest"):
            continue
        if attribute is None or (name in _NEUTRAL and set(attribute.ints) <= {_NEUTRAL[name]}):
            yield Trait(Question.IS_SET, name, False)
        elif attribute.type == AttributeProto.STRING or name == "activations":
            yield Trait(Question.ATTRIBUTE, name, (attribute.s or b",".join(attribute.strings))[:80].decode("latin-1"))
            yield from () if name in given else [Trait(Question.LEFT_OUT, name, True)]
        elif attribute.type == AttributeProto.FLOAT:
            yield Trait(Question.IS_SET, name, not declaration.default or declaration.default.f != attribute.f)
        elif attribute.type != AttributeProto.INT:
            yield Trait(Question.IS_SET, name, True)
            yield from _of_list(name, attribute.ints) if is_whole(attribute) and attribute.ints else ()
        elif name in _DTYPE_ATTRIBUTES or name in _CHOICES:
            yield Trait(Question.ATTRIBUTE, name, attribute.i if name in _CHOICES else DTYPE_NAMES.get(attribute.i))
        elif name == "axis":
            yield Trait(Question.AXIS, name, attribute.i < 0)
            yield from [Trait(Question.LAST_AXIS, name, attribute.i in (-1, len(shape) - 1))] if shape else ()
        else:
            yield Trait(Question.AMOUNT, name, min(max(attribute.i, -1), 2) + 1)


def _of_factors(name: str, values: Sequence[float | None], data: Operand | None) -> Iterator[Trait]:
    """Of a resizing, whether it is given its scales or its sizes."""
    sizes = [1] * len(values) if name == "scales" else (data and data.shape) or ()
    factors = [
        new / old if new and old and isinstance(old, int) else None for new, old in zip(values, sizes, strict=False)
    ]
    if factors[2:] and None not in factors[2:]:
        yield Trait(Question.FACTORS, "fractional factors", any(factor % 1 for factor in factors if factor))
        yield Trait(
            Question.FACTORS, "factors on the first two axes", any(factor not in (1, None) for factor in factors[:2])
        )


def _of_list(name: str, values: Sequence[float | None]) -> Iterator[Trait]:
    """None stands for a size that is read from a shape."""
    known, half = [value for value in values if value is not None], len(values) // 2
    yield Trait(Question.LENGTH, name, min(len(values), 2))
    yield Trait(Question.NEGATIVE, name, min(known, default=0) < 0)
    if name == "pads":
        yield Trait(Question.EVEN, name, values[:half] == values[half:])
    elif name in _NEUTRAL:
        yield Trait(Question.NEUTRAL, name, all(abs(value) == _NEUTRAL[name] for value in known))
    else:
        yield Trait(Question.ZERO, name, 0 in known)
