"""Calling a kernel, or its judge, with a node's inputs and attributes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from workbench.kit.values import Value
from workbench.oracle.protos import attribute_value
from workbench.project.schema import LEGACY_HINT, Schema

OUTPUT_COUNT = "output_count"


@dataclass(frozen=True)
class _Signature:
    required_inputs: int
    keywords: Mapping[str, bool]  # whether each has a default of its own
    takes_any_keyword: bool


@cache
def _signature(function: Callable[..., Any]) -> _Signature:
    parameters = inspect.signature(function).parameters.values()
    return _Signature(
        sum(p.kind <= p.POSITIONAL_OR_KEYWORD and p.default is p.empty for p in parameters),
        {p.name: p.default is not p.empty for p in parameters if p.kind is p.KEYWORD_ONLY},
        any(p.kind is p.VAR_KEYWORD for p in parameters),
    )


@cache
def defaults(schema: Schema) -> dict[str, Any]:
    return {name: attribute_value(a.default) for name, a in schema.attributes.items() if a.default}


def keywords_for(
    function: Callable[..., Any], schema: Schema, given: Mapping[str, Any], outputs: int
) -> dict[str, Any]:
    """The keywords that `function` takes: the node's attribute, else the schema's default, else its own, else None."""
    signature = _signature(function)
    values = {**defaults(schema), **given}
    keywords = values if signature.takes_any_keyword else {}
    for name, has_default in signature.keywords.items():
        if name == OUTPUT_COUNT:
            keywords[name] = outputs
        elif name in values or not has_default:
            keywords[name] = values.get(name)
    keywords.pop(LEGACY_HINT, None)
    return keywords


def refuse_ignored(schema: Schema, given: Mapping[str, Any], keywords: Mapping[str, Any]) -> None:
    """A kernel honours an attribute or refuses the node. Only one that is set to its default may go unread."""
    for name, value in given.items():
        if (
            name not in keywords
            and name != LEGACY_HINT
            and not np.array_equal(value, defaults(schema).get(name, [None]))
        ):
            raise NotImplementedError(f"the kernel for {schema.op} does not take the attribute {name}")


def call(function: Callable[..., Any], inputs: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
    missing = _signature(function).required_inputs - len(inputs)
    return function(*inputs, *[None] * missing, **keywords)


def as_outputs(result: Any) -> tuple[Value, ...]:
    """A kernel's result as a tuple of values, with numpy's scalars and string types made regular."""
    return tuple(map(_regular, result if isinstance(result, tuple) else (result,)))


def _regular(value: Any) -> Value:
    if value is None or isinstance(value, dict):
        return value
    if isinstance(value, list):
        return [_regular(item) for item in value]
    array = np.asarray(value)
    return array.astype(object) if array.dtype.kind in "UT" else array
