"""How an older version of an op differs from the newest, and the function that bridges the two."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from workbench.oracle.binding import OUTPUT_COUNT
from workbench.project.catalogue import Op
from workbench.project.schema import Attribute, Parameter, Schema
from workbench.scaffold.signatures import Function, defaults_to_none, function_for, input_names
from workbench.scaffold.spelling import literal, snake
from workbench.scaffold.variables import default_of

#: Attributes of the oldest versions that only promise something about the node.
_PROMISES = ("broadcast", "output_sequence")


@cache
def _older_versions() -> dict[str, dict[str, Any]]:
    return yaml.safe_load((Path(__file__).with_name("templates") / "older_versions.yaml").read_bytes())


def _hints(schema: Schema) -> dict[str, Any]:
    """What older_versions.yaml says of a version."""
    return _older_versions().get(f"{schema.op}-{schema.version}") or _older_versions().get(schema.op, {})


def unlike(schema: Schema, newest: Schema) -> object:
    """None when the newest signature serves a version as well. Else what sets the version apart."""
    gone = {name: a.type for name, a in schema.attributes.items() if not _kept(a, newest)}
    places = _places(schema, newest)
    lacking = [p.name for p in newest.inputs[len(places) :] if p.arity == "single"]
    is_special = f"{schema.op}-{schema.version}" in _older_versions()
    return (gone, places) if gone or lacking or is_special or places != list(range(len(places))) else None


def _kept(attribute: Attribute, newest: Schema) -> bool:
    now = newest.attributes.get(attribute.name)
    return now is not None and (now.type == attribute.type or {now.type, attribute.type} == {"int", "float"})


def _places(schema: Schema, newest: Schema) -> list[int | None]:
    """Where each input of a version stands in the newest: by its name, or by its position if it was only renamed."""
    names = [parameter.name.lower() for parameter in newest.inputs]
    if len(schema.inputs) == len(names):
        return list(range(len(names)))
    return [names.index(p.name.lower()) if p.name.lower() in names else None for p in schema.inputs]


def forwarder(op: Op, main: Function, newest: Schema, run: Sequence[Schema]) -> Function:
    """A function for older versions. It forwards what the newest can express, and refuses the rest."""
    old = run[-1]
    function = function_for(op, f"{snake(op.op_type)}_{run[0].version}", run, main.name)
    by_hand = replace(function, summary=f"{function.summary} This signature has no counterpart in the newest.")
    own, places = input_names(old, main.name), _places(old, newest)
    if None in places:
        return by_hand
    function = replace(function, summary=f"{function.summary} This forwards to `{main.name}`.", returns=main.returns)
    if body := _hints(old).get("body"):
        return replace(function, **body)
    passed, became = (_hints(old).get(key, {}) for key in ("passed", "became"))
    inputs = {
        place: "*" * (p.arity == "variadic") + name for place, p, name in zip(places, old.inputs, own, strict=True)
    }
    keywords, steps = {name: value for name, value in passed.items() if name in newest.attributes}, []
    for name, attribute in old.attributes.items():
        is_none = defaults_to_none(function, attribute)
        if _kept(attribute, newest):
            default = default_of(newest, name) if is_none else None
            keywords[name] = name if default is None else f"{literal(default, 'python')} if {name} is None else {name}"
        elif name in (*_PROMISES, *keywords):
            continue
        elif name == "axis" and "broadcast" in old.attributes:
            a, b = own
            steps += [
                f"if axis is not None and {b}.size > 1:  # line {b} up with {a} from this axis on",
                f"    {b} = {b}.reshape({b}.shape + (1,) * ({a}.ndim - axis % {a}.ndim - {b}.ndim))",
            ]
        elif (place := _place_of(became.get(name, name), newest)) is not None:
            tensor = passed.get(name) or _as_tensor(attribute, newest, newest.inputs[place], own)
            if is_none and newest.inputs[place].arity == "single":
                steps += [f"if {name} is None:", f'    raise NotImplementedError("no {name}")']
                is_none = False
            unset = inputs.get(place, "None")
            inputs[place] = f"{unset} if {name} is None else {tensor}" if is_none else tensor
        elif attribute.required:
            return by_hand
        else:
            unset = "is not None" if is_none else f"!= {literal(default_of(old, name), 'python')}"
            steps += [f"if {name} {unset}:", f'    raise NotImplementedError("{name}")']
    if any(p.arity == "single" and place not in inputs for place, p in enumerate(newest.inputs)):
        return by_hand
    if newest.outputs[-1].arity == "variadic":
        keywords[OUTPUT_COUNT] = OUTPUT_COUNT
    last = max(place or 0 for place in inputs)
    arguments = [*(inputs.get(place, "None") for place in range(last + 1)), *map("=".join, keywords.items())]
    return replace(function, steps=steps, arguments=arguments)


def _place_of(name: str, newest: Schema) -> int | None:
    """Where the newest version has the input of this name."""
    return next((place for place, each in enumerate(newest.inputs) if each.name.lower() == name.lower()), None)


def _as_tensor(attribute: Attribute, newest: Schema, parameter: Parameter, inputs: Sequence[str]) -> str:
    if attribute.type.startswith("int"):
        return f"int64({attribute.name})"
    return f"float32({attribute.name})" + f".astype({inputs[0]}.dtype)" * (parameter.type == newest.inputs[0].type)
