"""One version of one op's signature, whether onnx, onnxruntime or ops.yaml declares it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal

from onnx import AttributeProto, defs

from workbench.dtypes import DTYPES, DType

Arity = Literal["single", "optional", "variadic"]

#: An optimiser's hint in the oldest versions. It has no bearing on results.
LEGACY_HINT = "consumed_inputs"

#: The opsets whose text the built-in kernels were checked against. The standard's other domains have only opset 1.
CHECKED_OPSETS = {"": 29, "ai.onnx.ml": 5}

#: The newest opsets that both the kernels and the installed onnx know.
NEWEST_OPSETS = {
    "": min(CHECKED_OPSETS[""], defs.onnx_opset_version()),
    "ai.onnx.ml": min(CHECKED_OPSETS["ai.onnx.ml"], defs.onnx_ml_opset_version()),
}

UNCHECKED = "is newer than what the workbench's kernels were checked against"


@dataclass(frozen=True)
class Parameter:
    """An input or an output."""

    name: str
    type: str  # a type parameter such as "T", or a type such as "tensor(int64)"
    arity: Arity = "single"
    doc: str = ""


@dataclass(frozen=True)
class Attribute:
    name: str
    type: str  # AttributeProto's name for it in lower case: "int", "floats", "graph"
    required: bool = False
    default: AttributeProto | None = None
    doc: str = ""


@dataclass(frozen=True, eq=False)
class Schema:
    name: str
    domain: str
    version: int
    inputs: tuple[Parameter, ...]
    outputs: tuple[Parameter, ...]
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    constraints: Mapping[str, frozenset[str]] = field(default_factory=dict)
    doc: str = ""
    deprecated: bool = False
    is_function: bool = False  # the standard also defines it in terms of other ops
    requires_legacy_hint: bool = False  # only BatchNormalization-1 does

    @cached_property
    def op(self) -> str:
        return op_name(self.domain, self.name)

    def allowed(self, type_: str) -> frozenset[str]:
        """The types that a parameter's `type` stands for."""
        return self.constraints.get(type_) or frozenset([type_])

    def dtypes(self, type_: str | None = None) -> list[DType]:
        """The element types in a parameter's `type`, by default the first type parameter, most used first."""
        type_ = type_ or next(iter(self.constraints), None) or (self.inputs or self.outputs)[0].type
        elements = {re.findall(r"\w+", allowed)[-1] for allowed in self.allowed(type_)}
        return [dtype for dtype in DTYPES.values() if dtype.onnx in elements]

    def input_at(self, index: int) -> Parameter | None:
        return _at(self.inputs, index)

    def output_at(self, index: int) -> Parameter | None:
        return _at(self.outputs, index)


def _at(parameters: tuple[Parameter, ...], index: int) -> Parameter | None:
    if index < len(parameters):
        return parameters[index]
    return parameters[-1] if parameters and parameters[-1].arity == "variadic" else None


def is_standard_domain(domain: str) -> bool:
    return domain in ("", "ai.onnx", "ai.onnx.ml", "ai.onnx.training") or domain.startswith("ai.onnx.preview")


def is_unchecked(domain: str, version: int) -> bool:
    """Whether an opset, or an op's version, is of a later standard than the built-in kernels were checked against."""
    return is_standard_domain(domain) and version > CHECKED_OPSETS.get(canonical_domain(domain), 1)


def why_too_new(domain: str, opset: int) -> str | None:
    """Why the built-in kernels cannot know what an op means in this opset, or None if they can."""
    subject = f"{domain} opset {opset}".strip()
    if is_unchecked(domain, opset):
        return f"{subject} {UNCHECKED}"
    if opset > (newest := NEWEST_OPSETS.get(domain, opset)):
        return f"{subject} is newer than the installed onnx, which ends at {newest}"
    return None


def canonical_domain(domain: str) -> str:
    return "" if domain == "ai.onnx" else domain


def op_name(domain: str, name: str) -> str:
    """What the workbench calls an op: `Trilu` or `ZipMap` in the standard, else `com.microsoft.Gelu`."""
    return name if is_standard_domain(domain) else f"{domain}.{name}"


@cache
def standard_history() -> dict[str, list[defs.OpSchema]]:
    """Every op of the installed onnx, with its versions from oldest to newest."""
    history: dict[str, list[defs.OpSchema]] = {}
    for schema in sorted(defs.get_all_schemas_with_history(), key=lambda s: (s.name, s.since_version)):
        if is_standard_domain(schema.domain):
            history.setdefault(schema.name, []).append(schema)
    return history


@cache
def standard_schemas(op: str) -> tuple[Schema, ...]:
    return tuple(map(_from_onnx, standard_history()[op]))


def parameters_of(formals: list[Any], type_field: str = "type_str") -> tuple[Parameter, ...]:
    return tuple(Parameter(p.name, getattr(p, type_field), p.option.name.lower(), p.description or "") for p in formals)


def constraints_of(schema: Any) -> dict[str, frozenset[str]]:
    return {c.type_param_str: frozenset(c.allowed_type_strs) for c in schema.type_constraints}


def attribute_of(name: str, source: Any, default: AttributeProto) -> Attribute:
    """`source` is onnx's or onnxruntime's. A default without a type is none."""
    type_, doc = source.type.name.lower(), source.description or ""
    return Attribute(name, type_, source.required, default if default.type else None, doc)


def _from_onnx(schema: Any) -> Schema:
    attributes = {
        name: attribute_of(name, a, a.default_value)
        for name, a in sorted(schema.attributes.items())
        if name != LEGACY_HINT
    }
    return Schema(
        schema.name,
        schema.domain,
        schema.since_version,
        parameters_of(schema.inputs),
        parameters_of(schema.outputs),
        attributes,
        constraints_of(schema),
        schema.doc or "",
        schema.deprecated,
        schema.has_function or schema.has_context_dependent_function,
        LEGACY_HINT in schema.attributes and schema.attributes[LEGACY_HINT].required,
    )
