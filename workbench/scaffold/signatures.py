"""The Python functions of a stub: one with the newest signature, and one for each older signature."""

import keyword
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from workbench.oracle.binding import OUTPUT_COUNT
from workbench.project.catalogue import Op
from workbench.project.schema import Attribute, Parameter, Schema
from workbench.scaffold.spelling import PYTHON_BUILTINS, literal, snake
from workbench.scaffold.variables import default_of, versions_of
from workbench.text import spans

_KIT = ("Graph", "Tensor", "Value", "dtype_of", "float32", "int64", "kernel")
_TAKEN = (*_KIT, "Any", "Sequence", "attributes", "draw", "np", "onnx_op", "recipe", "l", "I", "O", OUTPUT_COUNT)

_ATTRIBUTE_TYPES = {
    "int": "int",
    "float": "float",
    "string": "str",
    "ints": "Sequence[int]",
    "floats": "Sequence[float]",
    "strings": "Sequence[str]",
    "tensor": "Tensor",
    "sparse_tensor": "Tensor",
    "graph": "Graph",
}
#: Attributes of the oldest versions that only promise something about the node.
_PROMISES = ("broadcast", "output_sequence")
#: The inputs that attributes of other names became.
_BECAME = {("Pad", "paddings"): "pads", ("Pad", "value"): "constant_value"}
#: What a version always did, before an attribute with another default made it a choice.
_IMPLIED = {
    ("HammingWindow", 17): {"alpha": "25 / 46", "beta": "21 / 46"},
    ("Resize", 10): {"coordinate_transformation_mode": '"asymmetric"', "nearest_mode": '"floor"'},
    ("RoiAlign", 10): {"coordinate_transformation_mode": '"output_half_pixel"'},
}
#: The versions in which `axis` stands for all the axes from there on.
_FLATTENING = {(op, version) for op in ("Softmax", "LogSoftmax", "Hardmax") for version in (1, 11)}


@dataclass(frozen=True)
class Function:
    name: str
    since: int
    summary: str
    parameters: list[str]
    returns: str
    steps: list[str] = field(default_factory=list)
    arguments: list[str] | None = None  # of its call to the newest function, when it forwards
    then: str = ""  # what follows that call


@dataclass(frozen=True)
class Module:
    name: str
    functions: list[Function]  # the newest first
    inputs: list[str]  # the newest function's names for them
    imports: dict[str, list[str]]


def python_module(op: Op, file_name: str) -> Module:
    schemas = versions_of(op)
    attributes = {name for schema in schemas for name in schema.attributes}
    name = snake(op.op_type)
    name = _free(f"{name}_op" if name in attributes else name, {*attributes, *PYTHON_BUILTINS})
    *older, alike = (list(run) for _, run in groupby(schemas, lambda schema: _unlike(schema, schemas[-1])))
    main = _function(op, name, alike, name)
    functions = [main, *(_forwarder(op, main, alike[-1], run) for run in reversed(older))]
    code = " ".join(" ".join([*f.parameters, f.returns, *f.steps, *(f.arguments or ())]) for f in functions)
    used = {"kernel", *re.findall(r"(?<![\w.])\w+(?![\w:=])", re.sub(r'"(\\.|[^"\\])*"', "", code))}
    sources = {"collections.abc": ("Sequence",), "typing": ("Any",), "workbench.kit": _KIT}
    imports = {source: [name for name in offered if name in used] for source, offered in sources.items()}
    return Module(
        f"{file_name}_" if keyword.iskeyword(file_name) else file_name,
        functions,
        _input_names(alike[-1], name),
        imports,
    )


def _input_names(schema: Schema, callee: str) -> list[str]:
    """Inputs are positional, so they give way to the attributes and to the function that may be called."""
    names: list[str] = []
    for parameter in schema.inputs:
        names.append(_free(snake(parameter.name), {*names, *schema.attributes, callee}))
    return names


def _free(name: str, taken: set[str]) -> str:
    while name in taken or name in _TAKEN or keyword.iskeyword(name):
        name += "_"
    return name


def _unlike(schema: Schema, newest: Schema) -> object:
    """None when the newest signature serves a version as well. Else what sets the version apart."""
    gone = {name: a.type for name, a in schema.attributes.items() if not _kept(a, newest)}
    places = _places(schema, newest)
    lacking = [p.name for p in newest.inputs[len(places) :] if p.arity == "single"]
    is_special = (schema.op, schema.version) in {*_IMPLIED, *_FLATTENING}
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


def _function(op: Op, name: str, schemas: Sequence[Schema], callee: str) -> Function:
    """One signature for all of `schemas`."""
    newest, parameters = schemas[-1], []
    for index, (parameter, own) in enumerate(zip(newest.inputs, _input_names(newest, callee), strict=True)):
        annotation = _value_type(newest, parameter)
        if parameter.arity == "variadic":
            parameters.append(f"*{own}: {annotation}")
        elif parameter.arity == "optional":
            is_trailing = all(later.arity != "single" for later in newest.inputs[index:])
            parameters.append(f"{own}: {_or_none(annotation)}{' = None' * is_trailing}")
        else:
            parameters.append(f"{own}: {annotation}")
    keywords = [_keyword(name, schemas) for name in newest.attributes if _is_spellable(name)]
    if newest.outputs[-1].arity == "variadic":
        keywords.append(f"{OUTPUT_COUNT}: int")
    if keywords and not any(parameter.startswith("*") for parameter in parameters):
        parameters.append("*")
    parameters += keywords + ["**attributes: Any"] * (not all(map(_is_spellable, newest.attributes)))
    opsets = range(schemas[0].version, op.opsets(newest.version).stop)
    is_newest = newest is op.schemas[-1]
    served = f"from opset {opsets[0]} on" if is_newest else f"in opset{'s' * (len(opsets) > 1)} {spans(opsets)}"
    return Function(name, opsets[0], f"{op.op_type} {served}.", parameters, _return_type(newest))


def _is_spellable(attribute: str) -> bool:
    return attribute == _free(attribute, set())


def _keyword(name: str, schemas: Sequence[Schema]) -> str:
    having = [schema for schema in schemas if name in schema.attributes]
    kinds = sorted({schema.attributes[name].type for schema in having})  # float comes before int, and takes both
    annotation = _ATTRIBUTE_TYPES.get(kinds[0], "Any")
    if (default := default_of(having[-1], name)) is not None:
        spelled = literal(default, "python")
        if isinstance(default, list):
            spelled = f"({spelled[1:-1]}{',' * (len(default) == 1)})"
        return f"{name}: {annotation} = {spelled}"
    if len(having) == len(schemas) and all(schema.attributes[name].required for schema in having):
        return f"{name}: {annotation}"
    return f"{name}: {_or_none(annotation)} = None"


def _or_none(annotation: str) -> str:
    return annotation if annotation in ("Value", "Any") else f"{annotation} | None"


def _value_type(schema: Schema, parameter: Parameter) -> str:
    kinds = {allowed.rpartition("(")[0] for allowed in schema.allowed(parameter.type)}
    known = {"tensor": "Tensor", "seq(tensor": "list[Tensor]", "map": "dict[Any, Any]", "seq(map": "list[Any]"}
    return known.get(kinds.pop(), "Value") if len(kinds) == 1 else "Value"


def _return_type(schema: Schema) -> str:
    types = [_value_type(schema, parameter) for parameter in schema.outputs]
    if any(parameter.arity != "single" for parameter in schema.outputs):
        return f"tuple[{types[0] if len(set(types)) == 1 else 'Value'}, ...]"
    return types[0] if len(types) == 1 else f"tuple[{', '.join(types)}]"


def _forwarder(op: Op, main: Function, newest: Schema, run: Sequence[Schema]) -> Function:
    """A function for older versions. It forwards what the newest can express, and refuses the rest."""
    old = run[-1]
    function = _function(op, f"{snake(op.op_type)}_{run[0].version}", run, main.name)
    by_hand = replace(function, summary=f"{function.summary} This signature has no counterpart in the newest.")
    own, places = _input_names(old, main.name), _places(old, newest)
    if None in places:
        return by_hand
    function = replace(function, summary=f"{function.summary} This forwards to `{main.name}`.", returns=main.returns)
    if (op.name, old.version) in _FLATTENING:
        flat = "flat = input.reshape(*input.shape[:axis], -1) if input.size else input"
        steps = ["# All the axes from `axis` on count as one.", flat]
        return replace(function, steps=steps, arguments=["flat", "axis=-1"], then=".reshape(input.shape)")
    inputs = {
        place: "*" * (p.arity == "variadic") + name for place, p, name in zip(places, old.inputs, own, strict=True)
    }
    keywords, steps = dict(_IMPLIED.get((op.name, old.version), {})), []
    for name, attribute in old.attributes.items():
        is_none = f"{name}: {_or_none(_ATTRIBUTE_TYPES.get(attribute.type, 'Any'))} = None" in function.parameters
        if _kept(attribute, newest):
            default = default_of(newest, name) if is_none else None
            keywords[name] = name if default is None else f"{literal(default, 'python')} if {name} is None else {name}"
        elif name in _PROMISES:
            continue
        elif name == "axis" and "broadcast" in old.attributes:
            a, b = own
            steps += [
                f"if axis is not None and {b}.size > 1:  # line {b} up with {a} from this axis on",
                f"    {b} = {b}.reshape({b}.shape + (1,) * ({a}.ndim - axis % {a}.ndim - {b}.ndim))",
            ]
        elif (op.name, name) == ("Cast", "to"):
            keywords[name] = "dtype_of(to.lower()).code"
        elif (place := _place_of(name, newest)) is not None:
            tensor = _as_tensor(attribute, newest, newest.inputs[place], own)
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


def _place_of(attribute: str, newest: Schema) -> int | None:
    """The input that an attribute became."""
    name = _BECAME.get((newest.op, attribute), attribute).lower()
    return next((place for place, parameter in enumerate(newest.inputs) if parameter.name.lower() == name), None)


def _as_tensor(attribute: Attribute, newest: Schema, parameter: Parameter, inputs: Sequence[str]) -> str:
    if attribute.type.startswith("int"):
        return f"int64([{attribute.name}])" if newest.op == "TopK" else f"int64({attribute.name})"
    return f"float32({attribute.name})" + f".astype({inputs[0]}.dtype)" * (parameter.type == newest.inputs[0].type)
