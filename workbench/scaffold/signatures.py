"""The signature of the Python function that computes some versions of an op."""

import keyword
from collections.abc import Sequence
from dataclasses import dataclass, field

from workbench.oracle.binding import OUTPUT_COUNT
from workbench.project.catalogue import Op
from workbench.project.schema import Attribute, Parameter, Schema
from workbench.scaffold.spelling import literal, snake
from workbench.scaffold.variables import default_of, opsets_text

KIT = ("Graph", "Tensor", "Value", "dtype_of", "float32", "int64", "kernel")
_TAKEN = (*KIT, "Any", "Sequence", "attributes", "draw", "np", "onnx_op", "recipe", "l", "I", "O", OUTPUT_COUNT)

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


def input_names(schema: Schema, callee: str) -> list[str]:
    """Names for the inputs that clash with no attribute, nor with the function that a forwarder calls."""
    names: list[str] = []
    for parameter in schema.inputs:
        names.append(free_name(snake(parameter.name), {*names, *schema.attributes, callee}))
    return names


def free_name(name: str, taken: set[str]) -> str:
    while name in taken or name in _TAKEN or keyword.iskeyword(name):
        name += "_"
    return name


def function_for(op: Op, name: str, schemas: Sequence[Schema], callee: str) -> Function:
    """One signature for all of `schemas`."""
    newest, parameters = schemas[-1], []
    for index, (parameter, own) in enumerate(zip(newest.inputs, input_names(newest, callee), strict=True)):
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
    served = f"from opset {opsets[0]} on" if is_newest else f"in {opsets_text(opsets)}"
    return Function(name, opsets[0], f"{op.op_type} {served}.", parameters, _return_type(newest))


def _is_spellable(attribute: str) -> bool:
    return attribute == free_name(attribute, set())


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


def defaults_to_none(function: Function, attribute: Attribute) -> bool:
    return any(each.startswith(f"{attribute.name}: ") and each.endswith(" = None") for each in function.parameters)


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
