"""Schemas of ops outside the standard: declared in ops.yaml, kept with the workbench, or known to onnxruntime."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from onnx import AttributeProto, helper

from workbench.dtypes import DTYPES, dtype_of
from workbench.errors import did_you_mean
from workbench.project.document import Located, parse
from workbench.project.schema import Arity, Attribute, Parameter, Schema, attribute_of, constraints_of, parameters_of

MICROSOFT = "com.microsoft"
MAX_VERSION = 2**31 - 1  # onnx keeps a version in an int

_KEPT = Path(__file__).with_name("onnxruntime_ops.yaml")

IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_SCALARS: dict[str, Callable[[Located], Any]] = {
    "int": Located.integer,
    "float": Located.number,
    "string": Located.text,
}
_ATTRIBUTE_TYPES = (*_SCALARS, "ints", "floats", "strings", "tensor", "graph")


def declared_schema(domain: str, name: str, signature: Located) -> Schema:
    fields = signature.fields(("since", "inputs", "outputs", "attributes", "types"))

    def section(key: str) -> dict[str, Located]:
        entries = fields[key].mapping() if key in fields else {}
        for entry, node in entries.items():
            if not IDENTIFIER.fullmatch(entry):
                raise node.error(f'"{entry}" is no name. Use letters, digits and underscores.')
        return entries

    constraints = {
        parameter: frozenset(_tensor_type(item, item.text()) for item in node.items())
        for parameter, node in section("types").items()
    }
    for parameter, allowed in constraints.items():
        if not allowed:
            raise section("types")[parameter].error(f"{parameter} needs at least one dtype.")
    if not section("outputs"):
        raise signature.error("a signature needs `outputs`, such as `outputs: {y: float32}`.")
    if not 1 <= (version := fields["since"].integer() if "since" in fields else 1) <= MAX_VERSION:
        raise fields["since"].error(f"versions start at 1 and end at {MAX_VERSION}.")
    for entry, node in section("attributes").items():
        if entry in section("inputs"):  # a sample names either by a keyword
            raise node.error(f"{entry} is both an input and an attribute.")
    return Schema(
        name,
        domain,
        version,
        _parameters(section("inputs"), constraints),
        _parameters(section("outputs"), constraints),
        {key: _attribute(key, node) for key, node in section("attributes").items()},
        constraints,
    )


def _tensor_type(node: Located, name: str) -> str:
    try:
        return f"tensor({dtype_of(name.lower()).onnx})"
    except ValueError:
        raise node.error(f'"{name}" is neither a dtype nor listed under `types`.{did_you_mean(name, DTYPES)}') from None


def _parameters(entries: dict[str, Located], constraints: dict[str, frozenset[str]]) -> tuple[Parameter, ...]:
    parameters: list[Parameter] = []
    for name, node in entries.items():
        if parameters and parameters[-1].arity == "variadic":
            raise node.error(f"{name} follows {parameters[-1].name}, but only the last one can be variadic.")
        *words, type_ = node.text().split() or [""]
        if words not in ([], ["optional"], ["variadic"]):
            raise node.error(f'expected a type such as "T", "optional T" or "variadic int64", not "{node.text()}".')
        arity: Arity = "single" if not words else "optional" if words == ["optional"] else "variadic"
        parameters.append(Parameter(name, type_ if type_ in constraints else _tensor_type(node, type_), arity))
    return tuple(parameters)


def _attribute(name: str, node: Located) -> Attribute:
    fields = {"type": node} if isinstance(node.value, str) else node.fields(("type", "default", "required"))
    if "type" not in fields:
        raise node.error(f"the attribute {name} needs a `type`.")
    type_ = fields["type"].choice(*_ATTRIBUTE_TYPES)
    if "default" not in fields:
        return Attribute(name, type_, required=fields["required"].flag() if "required" in fields else True)
    if "required" in fields and fields["required"].flag():
        raise fields["required"].error(f"{name} is required, so it cannot have a default.")
    if (read := _SCALARS.get(type_.removesuffix("s"))) is None:
        raise fields["default"].error(f"a {type_} attribute cannot have a default.")
    value = read(fields["default"]) if type_ in _SCALARS else [read(item) for item in fields["default"].items()]
    try:
        default = helper.make_attribute(name, value, attr_type=getattr(AttributeProto, type_.upper()))
    except ValueError:
        raise fields["default"].error(f"the default does not fit an attribute of type {type_}.") from None
    return Attribute(name, type_, default=default)


@cache
def kept_ops() -> tuple[str, ...]:
    """The ops of onnxruntime's own whose signatures ship with the workbench. Every run asks, so this parses nothing."""
    return tuple(re.findall(r"^([\w.]+):", _KEPT.read_text("utf-8"), re.MULTILINE))


@cache
def kept_schemas() -> dict[str, Schema]:
    def schema(name: str, fields: dict[str, Located]) -> Schema:
        domain, _, op_type = name.rpartition(".")
        return replace(declared_schema(domain, op_type, fields["signature"]), doc=fields["summary"].text())

    entries = parse(_KEPT.read_text("utf-8"), _KEPT.name).mapping()
    return {name: schema(name, entry.mapping()) for name, entry in entries.items()}


def onnxruntime_schemas() -> list[Any]:
    """Every schema that the installed onnxruntime knows, with each op's versions from oldest to newest."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.capi import onnxruntime_pybind11_state as state

    return sorted(state.get_all_operator_schema(), key=lambda schema: (schema.name, schema.since_version))


@cache
def microsoft_schemas() -> dict[str, tuple[Schema, ...]]:
    """The com.microsoft ops of the installed onnxruntime, by their full names."""
    found: dict[str, tuple[Schema, ...]] = {}
    for source in onnxruntime_schemas():
        if source.domain == MICROSOFT:
            schema = _from_onnxruntime(source)
            found[schema.op] = (*found.get(schema.op, ()), schema)
    return found


def _from_onnxruntime(schema: Any) -> Schema:
    attributes = {
        name: attribute_of(name, a, AttributeProto.FromString(a._default_value))
        for name, a in sorted(schema.attributes.items())
    }
    inputs, outputs = parameters_of(schema.inputs, "typeStr"), parameters_of(schema.outputs, "typeStr")
    return Schema(
        schema.name,
        MICROSOFT,
        schema.since_version,
        inputs,
        outputs,
        attributes,
        constraints_of(schema),
        schema.doc or "",
    )
