"""Some nodes of a model with the values that they read: what is run alone, recomputed, shrunk and written as a case."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
import onnx
from onnx import FunctionProto, ModelProto, NodeProto, TypeProto, numpy_helper

from workbench.cases.case import Case
from workbench.cases.declarations import declare, declare_outputs, stamp
from workbench.cases.layout import subject
from workbench.kit.registry import Kernel
from workbench.kit.values import Value
from workbench.measure.compare import compare, is_random
from workbench.oracle.interpreter import Interpreter, Step, kernel_for
from workbench.oracle.loader import Kernels, reference_kernels
from workbench.oracle.protos import called_functions, dtypes_in, functions_by_key, model_nodes, subgraphs
from workbench.project.project import Project
from workbench.project.schema import Schema, canonical_domain

_FUNCTIONS_IR, _OVERLOADS_IR = 8, 10


class UntypedError(Exception):
    """An empty sequence or optional does not show its type, and the model does not declare it."""


@dataclass(frozen=True)
class Excerpt:
    project: Project
    nodes: Sequence[NodeProto]
    opsets: Mapping[str, int]
    functions: Sequence[FunctionProto]
    types: Mapping[str, TypeProto]  # of the model's values that are no plain tensors
    values: Mapping[str, Value]  # all that the nodes read from outside
    constants: frozenset[str]  # the values that stay initializers
    outputs: Mapping[str, Value]  # by our kernels

    def run(
        self,
        kernels: Kernels | None = None,
        observer: Callable[[Step], None] | None = None,
        fallback: Callable[[Step, Exception], Sequence[Value]] | None = None,
    ) -> dict[str, Value]:
        kernels = kernels or reference_kernels(self.project)
        interpreter = Interpreter(self._bare(), kernels, self.project.catalogue, None, observer, fallback)
        return dict(zip(self.outputs, interpreter.run(self.values), strict=True))

    def fed(self, values: Mapping[str, Value]) -> "Excerpt":
        """With some values changed, and the outputs that follow."""
        changed = replace(self, values={**self.values, **values})
        return replace(changed, outputs=changed.run())

    def giving(self, names: Iterable[str]) -> "Excerpt":
        """Only what these outputs depend on."""
        outputs = {name: self.outputs.get(name) for name in names}
        needed, nodes = set(outputs), []
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                nodes.append(node)
                needed.update(reads(node))
        values = {name: value for name, value in self.values.items() if name in needed}
        return replace(self, nodes=nodes[::-1], values=values, outputs=outputs)

    def problem(self, actual: Sequence[Value]) -> str | None:
        """What `test --cases` would find wrong with these outputs."""
        return compare(self.project, self._bare_case(), actual)

    @property
    def is_random(self) -> bool:
        return is_random(self._bare_case(), self.nodes[0])

    @property
    def is_single(self) -> bool:
        """Whether one call of one kernel computes it."""
        return len(self.nodes) == 1 and not any(subgraphs(self.nodes[0])) and not self._called()

    def kernel(self) -> tuple[Schema, Kernel]:
        return kernel_for(self.nodes[0], self.opsets, reference_kernels(self.project), self.project.catalogue)

    @property
    def size(self) -> int:
        return _bytes_in([*self.values.values(), *self.outputs.values()])

    def case(self) -> Case:
        """Raises UntypedError."""
        model = self._bare(stamped=False)
        inputs = {}
        for name, value in self.values.items():
            if name in self.constants and isinstance(value, np.ndarray) and name not in self.types:
                model.graph.initializer.append(numpy_helper.from_array(value, name))
            else:
                inputs[name] = value
                self._declare(model.graph.input.add(name=name).type, name, value)
        expected = list(self.outputs.values())
        self._stamp(model)
        with suppress(onnx.shape_inference.InferenceError):
            declare_outputs(model, expected)
        return Case("", subject(model), model, inputs, expected)

    def _declare(self, type_: TypeProto, name: str, value: Value) -> None:
        if name in self.types:
            type_.CopyFrom(self.types[name])
        elif isinstance(value, np.ndarray) or value:
            declare(type_, value)
        else:
            raise UntypedError(f'the type of "{name}" is not known')

    def _bare_case(self) -> Case:
        return Case("", "", self._bare(), self.values, list(self.outputs.values()))

    def _bare(self, stamped: bool = True) -> ModelProto:
        """A model without weights or types, which is all that the interpreter needs."""
        model = ModelProto(producer_name="onnx-workbench", functions=self._called())
        model.graph.node.extend(self.nodes)
        model.graph.name = subject(model) or "empty"
        for name in self.outputs:
            model.graph.output.add(name=name)
        if stamped:
            self._stamp(model)
        return model

    def _stamp(self, model: ModelProto) -> None:
        domains = {"", *(canonical_domain(node.domain) for node in model_nodes(model))}
        dtypes = dtypes_in([*self.values.values(), *self.outputs.values()])
        stamp(model, {domain: version for domain, version in self.opsets.items() if domain in domains}, set(dtypes))
        for function in model.functions:
            model.ir_version = max(model.ir_version, _OVERLOADS_IR if function.overload else _FUNCTIONS_IR)

    def _called(self) -> list[FunctionProto]:
        return called_functions(self.nodes, functions_by_key(self.functions))


def reads(node: NodeProto) -> Iterator[str]:
    """A node's inputs, and what its subgraphs capture."""
    yield from filter(None, node.input)
    for graph in subgraphs(node):
        own = {value.name for value in graph.input} | {tensor.name for tensor in graph.initializer}
        own |= {sparse.values.name for sparse in graph.sparse_initializer}
        own.update(name for inner in graph.node for name in inner.output)
        used = [*(name for inner in graph.node for name in reads(inner)), *(value.name for value in graph.output)]
        yield from (name for name in used if name not in own)


def _bytes_in(value: Value) -> int:
    if isinstance(value, list):
        return sum(map(_bytes_in, value))
    return value.nbytes if isinstance(value, np.ndarray) else 0
