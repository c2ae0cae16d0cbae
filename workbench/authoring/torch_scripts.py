"""Standalone scripts that export a case with torch."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
from onnx import AttributeProto, GraphProto, NodeProto

from workbench.authoring.extract_source import standalone_source
from workbench.authoring.scripts import BESIDE_SCRIPT, uses
from workbench.authoring.source import INDENT, Code, call, listed, literal, numbers, shortest, statement
from workbench.cases.layout import MODEL_FILE
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError
from workbench.graph.case import Case
from workbench.kit.registry import TorchRecipe
from workbench.kit.values import Tensor
from workbench.oracle import binding
from workbench.oracle.protos import attribute_value, to_tensor
from workbench.project.catalogue import Catalogue

TORCH_DTYPES = ("float32", "float64", "float16", "bfloat16", "int64", "int32", "int16", "int8", "uint8", "bool")

_SAVE_WITHOUT_PATHS = """\
# The exporter notes where each node came from, with this machine's paths.
ClearMetadataAndDocStringPass()(program.model)
program.save(path, external_data=False)"""

_FOLD = """\
# The exporter leaves arithmetic on constants in front of the op.
model = onnx.load(path)
optimizer.fold_constants(model, should_fold=lambda node: True)
onnx.save(optimizer.optimize(model), path)"""


class NotExportedError(WorkbenchError):
    """torch cannot export a sample. The message is a clause that names no sample, so that equal reasons group."""


def torch_script(case: Case, opset: int, recipes: Mapping[str, TorchRecipe], catalogue: Catalogue) -> str:
    node = case.model.graph.node[0]
    if not all(node.output):
        raise NotExportedError("torch cannot leave out an output before the last")
    writer = _Writer(case, opset, recipes, catalogue)
    forward = writer.block(node, "return ", {}, depth=2)
    dynamo = recipes[case.op].dynamo
    export = call(
        "torch.onnx.export",
        "Model().eval()",
        "tuple(examples)",
        *([] if dynamo else ["path"]),
        input_names=literal([*writer.inputs]),
        output_names=literal([*node.output]),
        opset_version=literal(opset),
        dynamo=literal(dynamo),
    )
    model = "\n".join(["class Model(torch.nn.Module):", f"{INDENT}def forward(self, *inputs):", *forward])
    steps = [
        f"path = {BESIDE_SCRIPT}",
        statement("examples = ", listed([_example(x) for x in writer.inputs.values()])),
    ]
    imports = ["from pathlib import Path", "import torch"]
    if dynamo:
        steps += [statement("program = ", export), _SAVE_WITHOUT_PATHS]
        imports.append("from onnx_ir.passes.common import ClearMetadataAndDocStringPass")
    else:
        steps.append(statement("", export))
    if recipes[case.op].fold:
        steps.append(_FOLD)
        imports += ["import onnx", "from onnxscript import optimizer"]
    body = "\n\n\n".join([model, "\n".join(steps)])
    if uses("np", body):
        imports.append("import numpy as np")
    head = f'"""Exports the {MODEL_FILE} beside this script with torch."""'
    return f"{head}\n\n{standalone_source(writer.functions, imports)}\n\n\n{body}\n"


#: What a subgraph's values are in the script: a variable, or a constant.
_Scope = Mapping[str, str | Tensor]


@dataclass
class _Writer:
    """Writes nodes as calls of their torch recipes, and notes the recipes and the graph inputs that those use."""

    case: Case
    opset: int
    recipes: Mapping[str, TorchRecipe]
    catalogue: Catalogue
    functions: list[Callable[..., Any]] = field(default_factory=list)
    inputs: dict[str, Tensor] = field(default_factory=dict)
    serial: Iterator[int] = field(default_factory=count)

    def block(self, node: NodeProto, prefix: str, scope: _Scope, depth: int) -> list[str]:
        op = self.catalogue.of_node(node.domain, node.op_type)
        if not op or op.name not in self.recipes or not (schema := op.schema_at(self.opset)):
            raise NotExportedError(f"{node.op_type}, in a subgraph, has no torch recipe")
        function = self.recipes[op.name].function
        self.functions.append(function)
        parameters = inspect.signature(function).parameters
        positional = [p for p in parameters.values() if p.kind in (p.POSITIONAL_OR_KEYWORD, p.VAR_POSITIONAL)]
        arguments: list[Code] = []
        for index, name in enumerate(node.input):
            if index >= len(positional) and not any(p.kind is p.VAR_POSITIONAL for p in positional):
                raise NotExportedError(f"torch cannot give it the input {schema.inputs[index:][0].name}")
            is_tensor = "Tensor" in str(positional[min(index, len(positional) - 1)].annotation)
            arguments.append(self._value(name, scope, is_tensor) if name else "None")

        given = {attribute.name: _plain(attribute) for attribute in node.attribute}
        defaults = {name: _plain(each.default) for name, each in schema.attributes.items() if each.default}
        if lacking := [name for name in given if name not in parameters and given[name] != defaults.get(name)]:
            raise NotExportedError(f"torch cannot set {lacking[0]}")
        values = {**defaults, **given, binding.OUTPUT_COUNT: len(node.output)}
        lines: list[str] = []
        keywords: dict[str, Code] = {}
        for name, parameter in parameters.items():
            if parameter in positional[: len(arguments)] or parameter.kind is parameter.VAR_POSITIONAL:
                continue
            if isinstance(value := values.get(name), GraphProto):
                lines += self._function(name, value, scope, depth)
                keywords[name] = name
            elif value is not None or parameter.default is parameter.empty:
                keywords[name] = literal(value)
        return [*lines, statement(prefix, call(function.__name__, *arguments, **keywords), depth)]

    def _function(self, name: str, graph: GraphProto, outer: _Scope, depth: int) -> list[str]:
        """A subgraph without inputs, such as a branch of If, as a nested function."""
        scope = {**outer, **{tensor.name: to_tensor(tensor) for tensor in graph.initializer}}
        lines = [f"{INDENT * depth}def {name}():"]
        for node in graph.node:
            if node.op_type == "Constant":
                value = np.asarray(attribute_value(node.attribute[0]))
                is_float = node.attribute[0].name.startswith("value_float")
                scope[node.output[0]] = value.astype(np.float32) if is_float else value
            elif node.output == [output.name for output in graph.output]:
                return [*lines, *self.block(node, "return ", scope, depth + 1), ""]
            else:
                variables = {output: f"value_{next(self.serial)}" for output in node.output}
                lines += self.block(node, f"{', '.join(variables.values())} = ", scope, depth + 1)
                scope.update(variables)
        results = [self._value(output.name, scope, is_tensor=True) for output in graph.output]
        return [*lines, statement("return ", results[0] if len(results) == 1 else listed(results), depth + 1), ""]

    def _value(self, name: str, scope: _Scope, is_tensor: bool) -> Code:
        value = scope[name] if name in scope else self.case.inputs[name]
        if isinstance(value, str):
            return value
        if not isinstance(value, np.ndarray):
            raise NotExportedError("torch's inputs can only be tensors")
        if dtype_of(value).name not in TORCH_DTYPES:
            raise NotExportedError(f"torch exports no {dtype_of(value)} tensors")
        if not is_tensor:
            return literal(numbers(value))
        if name in scope:
            return _tensor(value)
        self.inputs[name] = value
        return f"inputs[{[*self.inputs].index(name)}]"


def _plain(attribute: AttributeProto) -> Any:
    value = attribute_value(attribute)
    return value.tolist() if isinstance(value, np.ndarray) else shortest(value)


def _tensor(x: Tensor) -> Code:
    return call("torch.tensor", literal(numbers(x)), dtype=f"torch.{dtype_of(x)}")


def _example(x: Tensor) -> Code:
    """An example input for the exporter. Only its shape matters, except that integers may have to be valid indices."""
    if dtype_of(x).is_integer and 0 < x.size <= 64:
        return _tensor(x)
    return call("torch.ones", literal(x.shape), dtype=f"torch.{dtype_of(x)}")
