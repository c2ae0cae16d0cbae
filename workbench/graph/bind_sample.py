"""Placing a sample's values in one version's inputs and attributes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.sample import Sample, Typed
from workbench.kit.values import Value
from workbench.project.catalogue import Op
from workbench.project.schema import Parameter, Schema

Given = Value | Typed


@dataclass(frozen=True)
class BoundSample:
    """A sample as a node. An empty name stands for an omitted input or output."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any]
    values: Mapping[str, Given]  # the node's inputs, then what its subgraphs capture


def place(sample: Sample, op: Op, schema: Schema) -> BoundSample | None:
    """None when this version cannot express the sample."""
    if schema.version < sample.first_version:
        return None
    given: dict[int, Any] = {index: value for index, value in enumerate(sample.inputs) if value is not None}
    attributes = {}
    for name, value in sample.named.items():
        if value is None:
            continue
        if name in schema.attributes:
            attributes[name] = value
        elif (index := _input_index(schema, name)) is not None:
            given[index] = value
        elif any(name in other.attributes or _input_index(other, name) is not None for other in op.schemas):
            return None
        else:
            raise ValueError(f'the sample "{sample.name}" sets {name}, which no version of {op.name} has')
    if any(a.required and name not in attributes for name, a in schema.attributes.items()) or any(
        p.arity == "single" and index not in given for index, p in enumerate(schema.inputs)
    ):
        return None

    inputs = [""] * (max(given, default=-1) + 1)
    values: dict[str, Given] = {}
    bound: dict[str, Given] = {}
    for index in sorted(given):
        if (parameter := schema.input_at(index)) is None:
            return None
        value = _as_value(given[index], parameter, schema, bound.get(parameter.type))
        if spelled_type(value) not in schema.allowed(parameter.type):
            return None
        inputs[index] = _name(parameter, index - len(schema.inputs) + 1)
        values[inputs[index]] = bound[parameter.type] = value
    values.update(sample.captured)
    outputs = _outputs(sample, schema, values)
    return None if outputs is None else BoundSample(tuple(inputs), outputs, attributes, values)


def spelled_type(value: Given) -> str:
    """A value's type as schemas spell it."""
    if isinstance(value, np.ndarray):
        return f"tensor({dtype_of(value).onnx})"
    if isinstance(value, Typed):
        return f"optional({spelled_type(value.like)})" if value.is_optional else spelled_type(value.like)
    if not value:
        raise ValueError("an empty sequence or map has no type; use empty_sequence() for a sequence")
    if isinstance(value, list):
        return f"seq({spelled_type(value[0])})"
    key, item = next(iter(value.items()))
    return f"map({dtype_of(np.asarray(key)).onnx}, {dtype_of(np.asarray(item)).onnx})"


def _input_index(schema: Schema, name: str) -> int | None:
    """Letter case is a fallback, for TopK's attribute `k` that became the input `K`."""
    names = [parameter.name for parameter in schema.inputs]
    return next((names.index(spelling) for spelling in (name, name.upper()) if spelling in names), None)


def _as_value(value: Any, parameter: Parameter, schema: Schema, same_type: Given) -> Given:
    """Plain Python numbers, which an attribute would take, get the dtype that the input asks for."""
    if isinstance(value, np.ndarray | np.generic):
        array = np.asarray(value)
        return array.astype(object) if array.dtype.kind == "U" else array
    if isinstance(value, Typed | dict) or (
        isinstance(value, list) and value and isinstance(value[0], np.ndarray | dict)
    ):
        return value
    if isinstance(same_type, np.ndarray):
        return np.array(value, same_type.dtype)
    choices = schema.dtypes(parameter.type)
    is_float = np.asarray(value).dtype.kind == "f" and np.size(value) > 0
    return np.array(value, next((d for d in choices if d.is_float == is_float), choices[0]).numpy)


def _name(parameter: Parameter, position: int) -> str:
    return f"{parameter.name}_{position}" if parameter.arity == "variadic" else parameter.name


def _outputs(sample: Sample, schema: Schema, taken: Mapping[str, Given]) -> tuple[str, ...] | None:
    required = [parameter.arity != "optional" for parameter in schema.outputs]
    wanted = sample.wanted or (True,) * max(1, sum(required))
    if any(parameter.arity == "single" and not any(wanted[i : i + 1]) for i, parameter in enumerate(schema.outputs)):
        return None
    names = []
    for index, is_wanted in enumerate(wanted):
        if (parameter := schema.output_at(index)) is None:
            return None
        name = _name(parameter, index - len(schema.outputs) + 1)
        names.append("" if not is_wanted else f"{name}_out" if name in taken else name)
    return tuple(names)
