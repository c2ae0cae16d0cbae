"""The traits of a node. Recorded cases, fuzzed nodes and the nodes of a user's model are all described here."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path

from onnx import AttributeProto, NodeProto

from workbench.dtypes import COMMON, DTYPES
from workbench.kit.facts import Facts
from workbench.kit.registry import Recipe
from workbench.oracle.facts import facts_of, is_setting
from workbench.oracle.loader import load_marked
from workbench.project.project import Project
from workbench.project.schema import Attribute, Schema
from workbench.traits.operand import MAX_LISTED, Operand
from workbench.traits.trait import Topic, Trait, Traits, id_traits

_DTYPE_NAMES = {dtype.code: dtype.name for dtype in DTYPES.values()}
_LONG_AXES = (1, 16, 256)

Found = Iterator[tuple[Topic, str]]


def node_traits(project: Project, schema: Schema, node: NodeProto, inputs: Sequence[Operand | None]) -> Traits:
    """An input that is left out is None. What is unknown of an operand gives no trait."""
    facts = facts_of(project, schema.op, schema.version)
    data: dict[str, Operand] = {}
    settings: dict[str, Operand] = {}
    for index, operand in enumerate(inputs):
        if operand and (parameter := schema.input_at(index)):
            name = parameter.name if index < len(schema.inputs) else f"input {index}"
            (settings if is_setting(project, schema, index) else data)[name] = operand
    rank = next((len(x.shape) for x in inputs[:1] if x and x.shape is not None), None)
    found = [*_of_arity(schema, node), *_of_sources(data, settings), *_of_data(data), *_of_settings(settings)]
    given = {attribute.name: attribute for attribute in node.attribute}
    for name, declared in schema.attributes.items():
        found += _of_attribute(declared, given.get(name), facts, rank)
    return frozenset(map(_shared, found))


def node_id_traits(
    project: Project, schema: Schema, inputs: Sequence[Operand | None], outputs: Sequence[Operand | None]
) -> Traits:
    """What the id of a case with this node would show: its version, its dtypes and its form."""
    typed = [*zip(map(schema.input_at, count()), inputs, strict=False)]
    typed += zip(map(schema.output_at, count()), outputs, strict=False)
    elements = [(formal.type, x.element) for formal, x in typed if formal and x and x.element]
    varied = _varied_type(project, schema)
    dtypes = {name for type_, name in elements if type_ == varied or name not in COMMON}
    is_open, is_known = (any(x and getattr(x, key) for x in inputs) for key in ("is_open", "is_known"))
    return id_traits(schema.version, dtypes, "symbolic" if is_open else "const" if is_known else "runtime")


_varied_types: dict[tuple[Path, Schema], str] = {}


def _varied_type(project: Project, schema: Schema) -> str:
    """The type parameter that the dtype in a case's id stands for."""
    if (project.root, schema) not in _varied_types:
        recipes = load_marked(project, "test_graphs/recipes", Recipe, schema.op)
        declared = next((recipe.varies for recipe in recipes if recipe.op == schema.op), None)
        first = next(iter(schema.constraints), "") or (schema.inputs or schema.outputs)[0].type
        _varied_types[project.root, schema] = declared or first
    return _varied_types[project.root, schema]


@cache
def _shared(pair: tuple[Topic, str]) -> Trait:
    """One object for each distinct trait, since tens of thousands of cases hold the same few."""
    return Trait(*pair)


def _of_arity(schema: Schema, node: NodeProto) -> Found:
    for side, parameters, names in (("input", schema.inputs, node.input), ("output", schema.outputs, node.output)):
        for index, parameter in enumerate(parameters):
            if parameter.arity == "optional":
                is_given = index < len(names) and names[index]
                yield Topic.SETTING, f"the {side} {parameter.name}" if is_given else f"{parameter.name} left out"
            elif parameter.arity == "variadic" and (number := len(names) - index) != 2:
                yield Topic.SHAPE, f"more than two {side}s" if number > 2 else f"a single {side}"
        if names and not names[-1]:
            yield Topic.SETTING, f"an empty name as the last {side}"


def _of_sources(data: dict[str, Operand], settings: dict[str, Operand]) -> Found:
    operands = data | settings
    for name, operand in operands.items():
        if operand.is_known or name != next(iter(data), None):  # data at run time goes without saying
            yield Topic.SOURCE, f"{name} {'as a constant' if operand.is_known else 'at run time'}"
        if operand.container not in ("", "tensor"):
            yield Topic.SETTING, f"the {operand.container} {name}"
    if not all(operand.is_known for operand in settings.values()):
        yield Topic.FORM, "settings at run time"
    if len(elements := {operand.element for operand in operands.values()} - {""}) > 1:
        first = next(operand.element for operand in operands.values() if operand.element in elements)
        yield from (
            (Topic.SHAPE, f"{n} in {x.element}") for n, x in operands.items() if x.element in elements - {first}
        )


def _of_data(data: dict[str, Operand]) -> Found:
    shapes = {name: operand.shape for name, operand in data.items() if operand.shape is not None}
    for name, shape in shapes.items():
        yield Topic.SHAPE, f"operands of rank {len(shape)}"
        yield from ((Topic.SHAPE, f"operands above rank {rank}") for rank in range(2, len(shape)))
        longest = max((size for size in shape if isinstance(size, int)), default=0)
        yield from ((Topic.DETAIL, f"an axis longer than {length}") for length in _LONG_AXES if longest > length)
        if len(shapes) > 1:
            yield Topic.DETAIL, f"{name} of rank {len(shape)}"
    if len(ranks := set(map(len, shapes.values()))) > 1:
        yield Topic.SHAPE, "operands of unequal rank"
    if len(ranks) > 1 or len({shape for shape in shapes.values() if None not in shape}) > 1:
        yield Topic.SHAPE, "operands of unequal shape"


def _of_settings(settings: dict[str, Operand]) -> Found:
    for name, operand in settings.items():
        if operand.shape is not None:
            yield Topic.DETAIL, f"{name} of rank {len(operand.shape)}"
        yield from _of_list(name, operand.values or ())


def _of_attribute(declared: Attribute, given: AttributeProto | None, facts: Facts, rank: int | None) -> Found:
    name, attribute = declared.name, given or declared.default
    if given is None:
        yield Topic.SETTING if attribute is None else Topic.DETAIL, f"{name} left out"
    if attribute is None or attribute.ref_attr_name:
        return
    if attribute.type == AttributeProto.STRING or 0 < len(attribute.strings) <= 6:
        yield Topic.SETTING, f"{name}={(attribute.s or b','.join(attribute.strings))[:60].decode('latin-1')}"
    elif attribute.type == AttributeProto.FLOAT:
        if not declared.default or declared.default.f != attribute.f:
            yield Topic.SETTING, f"{name} {'away from its default' if declared.default else 'set'}"
            yield from [(Topic.SETTING, f"{name} below 0")] if attribute.f < 0 else ()
    elif attribute.type != AttributeProto.INT:
        yield from [] if declared.required else [(Topic.SETTING, f"{name} set")]
        yield from _of_list(name, attribute.ints[:MAX_LISTED])
    elif name in facts.dtypes:
        yield Topic.SETTING, f"{name}={_DTYPE_NAMES.get(attribute.i, attribute.i)}"
    elif name in facts.axes or name in facts.output_axes:
        yield Topic.SETTING, f"{name} {'below 0' if attribute.i < 0 else 'from 0 up'}"
        if rank:
            yield Topic.DETAIL, "the last axis" if attribute.i in (-1, rank - 1) else "an axis before the last"
    elif attribute.i in (0, 1) or name in facts.enumerations:
        yield Topic.SETTING, f"{name}={attribute.i}"
    else:
        yield Topic.SETTING, f"{name} {'below 0' if attribute.i < 0 else 'above 1'}"


def _of_list(name: str, values: Sequence[float]) -> Found:
    if values:
        least, most = min(values), max(values)
        holding = {
            f"negative {name}": least < 0,
            f"a zero in {name}": 0 in values,
            f"{name} above 0": most > 0,
            f"{name} above 1": most > 1,
            f"unequal {name}": least != most,
            f"fractional {name}": any(value % 1 for value in values),
            f"several {name}": len(values) > 1,
        }
        yield from ((Topic.DETAIL, words) for words, holds in holding.items() if holds)
