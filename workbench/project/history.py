"""Schemas in words: a parameter's type, and what changed from one version to the next."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from onnx import defs, helper

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.project.descriptions import plain_text, summary
from workbench.project.schema import Attribute, Parameter, Schema
from workbench.text import some


def type_text(schema: Schema, parameter: Parameter) -> str:
    """Such as "T" or "optional int64"."""
    allowed = schema.allowed(parameter.type)
    type_ = _plain(next(iter(allowed))) if len(allowed) == 1 else parameter.type
    return type_ if parameter.arity == "single" else f"{parameter.arity} {type_}"


def types_text(allowed: Iterable[str]) -> str:
    """The members of a type constraint: its dtypes, then the containers that it takes."""
    names = {_plain(type_) for type_ in allowed}
    containers = {name if name.startswith("map") else f"{name.partition('(')[0]}(...)" for name in names if "(" in name}
    return ", ".join([*sorted((name for name in names if "(" not in name), key=dtype_rank), *sorted(containers)])


def default_text(attribute: Attribute) -> str:
    """Such as "required", "optional" or "default 1"."""
    if attribute.default is None:
        return "required" if attribute.required else "optional"
    value = helper.get_attribute_value(attribute.default)
    return f"default {[*map(_value_text, value)] if isinstance(value, list) else _value_text(value)}".replace("'", "")


def signature(op: Op, described: bool = False) -> dict[str, Any]:
    """The newest usable version as plain data, for `show` and an op's page. `described` adds the standard's text."""
    schema = (op.live_schemas or op.schemas)[-1]

    def text(source: Schema | Parameter | Attribute) -> dict[str, str]:
        return {"description": plain_text(source.doc)} if described else {}

    return {
        "version": schema.version,
        "summary": summary(schema.doc),
        **text(schema),
        "inputs": [{"name": p.name, "type": type_text(schema, p), **text(p)} for p in schema.inputs],
        "attributes": [
            {"name": a.name, "type": a.type, "default": default_text(a), **text(a)} for a in schema.attributes.values()
        ],
        "outputs": [{"name": p.name, "type": type_text(schema, p), **text(p)} for p in schema.outputs],
        "types": [{"name": name, "types": types_text(t)} for name, t in schema.constraints.items() if len(t) > 1],
        "function": schema.is_function,
        "built_from": _built_from(schema),
    }


def _built_from(schema: Schema) -> list[str]:
    """The ops in a function body. A body that depends on the node has no fixed list."""
    source = defs.get_schema(schema.name, schema.version, schema.domain) if schema.is_function else None
    if source is None or not source.has_function:  # type: ignore[attr-defined]
        return []
    return sorted({node.op_type for node in source.function_body.node} - {"Constant"})


def versions(op: Op) -> list[tuple[int, list[str]]]:
    """Each version, with what it changed."""
    steps = [(newer.version, changes(older, newer)) for older, newer in pairwise(op.schemas)]
    return [(op.schemas[0].version, ["deprecated" if op.schemas[0].deprecated else "the first version"]), *steps]


def changes(older: Schema, newer: Schema) -> list[str]:
    """What an implementer of `older` has to do about `newer`."""
    if newer.deprecated:
        return ["deprecated"]
    found = [*_signature_changes(older, newer), *_type_changes(older, newer)]
    if _words(older) != _words(newer):
        found.append("the text changes")
    return found or ["nothing that the schema shows"]


def _signature_changes(older: Schema, newer: Schema) -> Iterator[str]:
    added = [name for name in newer.attributes if name not in older.attributes]
    dropped = {name.lower(): name for name in older.attributes if name not in newer.attributes}
    known = {parameter.name for parameter in older.inputs}
    for parameter in newer.inputs if len(newer.inputs) > len(older.inputs) else ():
        if parameter.name.lower() in dropped:
            yield f"the attribute {dropped.pop(parameter.name.lower())} becomes an input"
        elif parameter.name not in known:
            yield f"new input {parameter.name}"
    if len(newer.inputs) < len(older.inputs):
        remaining = {parameter.name for parameter in newer.inputs}
        yield from (f"no more input {p.name}" for p in older.inputs if p.name not in remaining)
    for before, after in zip(older.inputs, newer.inputs, strict=False):
        if before.name == after.name and before.arity != after.arity:
            yield f"the input {after.name} becomes {'required' if after.arity == 'single' else after.arity}"
    yield from (f"new output {parameter.name}" for parameter in newer.outputs[len(older.outputs) :])
    yield from (f"no more output {parameter.name}" for parameter in older.outputs[len(newer.outputs) :])
    yield from (f"new attribute {name}" for name in added)
    yield from (f"no more attribute {name}" for name in dropped.values())
    for name, attribute in newer.attributes.items():
        if (old := older.attributes.get(name)) and old.type != attribute.type:
            yield f"{name} goes from {old.type} to {attribute.type}"
        elif old and default_text(old) != default_text(attribute):
            yield f"{name} goes from {default_text(old)} to {default_text(attribute)}"


def _type_changes(older: Schema, newer: Schema) -> Iterator[str]:
    before, after = (frozenset[str]().union(*schema.constraints.values()) for schema in (older, newer))
    for verb, types in (("adds", after - before), ("drops", before - after)):
        if types:
            yield f"{verb} {some(types_text(types).split(', '), 6)}"


def _words(schema: Schema) -> list[str]:
    return schema.doc.split()


def _plain(type_: str) -> str:
    type_ = re.sub(r"tensor\((\w+)\)", r"\1", type_)
    return re.sub(r"\bdouble\b", "float64", re.sub(r"\bfloat\b", "float32", type_))


def _value_text(value: object) -> str:
    if isinstance(value, bytes):
        return f'"{value.decode(errors="replace")}"'
    return f"{value:.7g}" if isinstance(value, float) else str(value) if isinstance(value, int) else "given"
