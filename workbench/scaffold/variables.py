"""What a pack's templates are told about an op. docs/contributor-book/packs.md describes each field."""

import inspect
import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, product
from typing import Any

from workbench.authoring.source import shortest
from workbench.oracle.binding import defaults
from workbench.oracle.loader import local_kernels, reference_kernels
from workbench.project.catalogue import Op
from workbench.project.descriptions import plain_text
from workbench.project.history import changes, default_text, type_text, types_text
from workbench.project.project import Project
from workbench.project.schema import Attribute, Parameter, Schema
from workbench.scaffold.graph_views import LITERAL_KINDS
from workbench.scaffold.spelling import snake
from workbench.stub_functions import is_stub
from workbench.text import spans

MAX_TYPINGS = 64


@dataclass(frozen=True)
class ParameterView:
    name: str
    arity: str
    dtypes: list[str]
    is_tensor: bool
    summary: str
    heading: str
    description: str


@dataclass(frozen=True)
class AttributeView:
    name: str
    type: str
    required: bool
    default: Any
    earlier_defaults: list[tuple[int, Any]]  # each version that changed the default, with what it was before
    summary: str
    heading: str
    description: str


@dataclass(frozen=True)
class OpView:
    name: str
    type: str
    domain: str
    snake: str
    is_standard: bool
    is_declared: bool
    versions: list[int]
    url: str
    note: str
    description: str
    history: list[str]
    types: list[str]
    inputs: list[ParameterView]
    outputs: list[ParameterView]
    attributes: list[AttributeView]
    former_attributes: list[AttributeView]
    input_counts: tuple[int, int | None]
    output_counts: tuple[int, int | None]
    lead_dtypes: list[str]
    typings: list[tuple[list[str], list[str]]]


def versions_of(op: Op) -> tuple[Schema, ...]:
    return op.live_schemas or op.schemas


def opsets_text(opsets: range) -> str:
    return f"{'opsets' if len(opsets) > 1 else 'opset'} {spans(opsets)}"


def op_view(project: Project, op: Op) -> OpView:
    schemas = versions_of(op)
    newest = schemas[-1]
    former = {name: _attribute(schemas, schema, a) for schema in schemas for name, a in schema.attributes.items()}
    return OpView(
        op.name,
        op.op_type,
        op.domain,
        _file_name(project, op),
        op.is_standard,
        op.signature is not None,
        [schema.version for schema in schemas],
        op.url or "",
        op.note,
        plain_text(newest.doc),
        _history(project, op),
        [f"{name}: {types_text(allowed)}" for name, allowed in newest.constraints.items() if len(allowed) > 1],
        [_parameter(newest, parameter) for parameter in newest.inputs],
        [_parameter(newest, parameter) for parameter in newest.outputs],
        [_attribute(schemas, newest, attribute) for attribute in newest.attributes.values()],
        [view for name, view in former.items() if name not in newest.attributes],
        _counts([schema.inputs for schema in schemas]),
        _counts([schema.outputs for schema in schemas]),
        [dtype.name for dtype in newest.dtypes()],
        _typings(newest),
    )


def local_state(project: Project, op: Op) -> str:
    """How far the project's ops/ folder has come with an op."""
    kernels = local_kernels(project).of(op.name) if project.has_local_ops else []
    return "" if not kernels else "stub" if is_stub(kernels[-1].function) else "written"


def default_of(schema: Schema, name: str) -> Any:
    """An attribute's default, if a literal can give it."""
    return shortest(defaults(schema).get(name)) if schema.attributes[name].type in LITERAL_KINDS else None


def _file_name(project: Project, op: Op) -> str:
    name = snake(op.name)
    if not op.is_standard and any(snake(other.name) == name and other.name != op.name for other in project.catalogue):
        return f"{name}_{zlib.crc32(op.name.encode()) % 2**16:04x}"
    return name


def _history(project: Project, op: Op) -> list[str]:
    schemas = versions_of(op)
    lines = [f"{newer.version}: {'; '.join(changes(older, newer))}." for older, newer in pairwise(schemas)]
    # A change of meaning may leave no trace in the schema, but the reference then has a kernel for the old one.
    for kernel, successor in pairwise(reference_kernels(project).of(op.name)):
        served = [schema.version for schema in schemas if kernel.since <= schema.version < successor.since]
        if served and (doc := inspect.getdoc(kernel.function)):
            opsets = opsets_text(range(served[0], successor.since))
            first_paragraph = doc.partition("\n\n")[0]
            lines.append(f"In {opsets}: {first_paragraph}")
    return lines


def _parameter(schema: Schema, parameter: Parameter) -> ParameterView:
    return ParameterView(
        parameter.name,
        parameter.arity,
        [dtype.name for dtype in schema.dtypes(parameter.type)],
        any(allowed.startswith("tensor") for allowed in schema.allowed(parameter.type)),
        *_texts(f"{parameter.name} ({type_text(schema, parameter)})", parameter.doc),
    )


def _attribute(versions: Sequence[Schema], schema: Schema, attribute: Attribute) -> AttributeView:
    name = attribute.name
    texts = _texts(f"{name} ({attribute.type}; {default_text(attribute)})", attribute.doc)
    history = [(each.version, default_of(each, name)) for each in versions if name in each.attributes]
    earlier = [(version, old) for (_, old), (version, new) in pairwise(history) if old not in (None, new)]
    return AttributeView(name, attribute.type, attribute.required, default_of(schema, name), earlier, *texts)


def _texts(heading: str, doc: str) -> tuple[str, str, str]:
    """The summary, which is one line with the description's first sentences; the heading; the whole description."""
    description = plain_text(doc)
    gist = re.match(r".{1,240}(?:\.(?= [A-Z])|$)|.{1,240}(?= )", " ".join(description.split()))
    return f"{heading}: {gist[0]}" if gist else heading, heading, description


def _counts(versions: Iterable[tuple[Parameter, ...]]) -> tuple[int, int | None]:
    """The fewest and the most that any version takes. None is any number."""
    fewest, most, unbounded = [], [], False
    for parameters in versions:
        fewest.append(max((index + 1 for index, p in enumerate(parameters) if p.arity == "single"), default=0))
        most.append(len(parameters))
        unbounded |= any(parameter.arity == "variadic" for parameter in parameters)
    return min(fewest), None if unbounded else max(most)


def _typings(schema: Schema) -> list[tuple[list[str], list[str]]]:
    """The dtypes of the inputs and of the outputs, for each choice of the type parameters."""
    types = list(dict.fromkeys(parameter.type for parameter in (*schema.inputs, *schema.outputs)))
    choices = islice(product(*([dtype.name for dtype in schema.dtypes(type_)] for type_ in types)), MAX_TYPINGS)
    bindings = [dict(zip(types, choice, strict=True)) for choice in choices]
    return [([bound[p.type] for p in schema.inputs], [bound[p.type] for p in schema.outputs]) for bound in bindings]
