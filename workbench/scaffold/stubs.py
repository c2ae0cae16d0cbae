"""The Python module of a stub: a function with the newest signature, and one for each older signature."""

import builtins
import keyword
import re
from dataclasses import dataclass
from itertools import groupby

from workbench.project.catalogue import Op
from workbench.scaffold.forwarding import forwarder, unlike
from workbench.scaffold.signatures import KIT, Function, free_name, function_for, input_names
from workbench.scaffold.spelling import snake
from workbench.scaffold.variables import versions_of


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
    name = free_name(f"{name}_op" if name in attributes else name, {*attributes, *dir(builtins)})
    *older, alike = (list(run) for _, run in groupby(schemas, lambda schema: unlike(schema, schemas[-1])))
    main = function_for(op, name, alike, name)
    functions = [main, *(forwarder(op, main, alike[-1], run) for run in reversed(older))]
    code = " ".join(" ".join([*f.parameters, f.returns, *f.steps, *(f.arguments or ())]) for f in functions)
    used = {"kernel", *re.findall(r"(?<![\w.])\w+(?![\w:=])", re.sub(r'"(\\.|[^"\\])*"', "", code))}
    sources = {"collections.abc": ("Sequence",), "typing": ("Any",), "workbench.kit": KIT}
    imports = {source: [name for name in offered if name in used] for source, offered in sources.items()}
    return Module(
        f"{file_name}_" if keyword.iskeyword(file_name) else file_name,
        functions,
        input_names(alike[-1], name),
        imports,
    )
