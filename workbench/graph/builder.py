"""The builder behind patterns: it writes each node for the opset at hand, and computes it with the kernels."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations
from math import prod
from typing import Any

import numpy as np
from onnx import AttributeProto, FunctionProto, GraphProto, NodeProto, helper, numpy_helper

from workbench.graph.bind_sample import place
from workbench.graph.declarations import constant_node, declare, make_attribute
from workbench.graph.graph import FedGraph
from workbench.kit.builder import Builder, Wire, Wires
from workbench.kit.draw import Draw
from workbench.kit.sample import Sample
from workbench.project.project import Project
from workbench.project.schema import Schema

LOCAL_DOMAIN = "local"
MAX_RESIZED = 2**22  # elements. A size that a pattern writes on several axes grows on each of them.


class InexpressibleError(ValueError):
    """The opset at hand lacks an op, an attribute or a dtype that a node needs."""


@dataclass(frozen=True)
class _Reference:
    """An attribute of the function that is being written, with its value in the call at hand."""

    name: str
    value: Any


class GraphBuilder(Builder):
    """`takes` decides which near misses the graph has, and `resize` may change the sizes of its random data.

    `resize` is asked once for each length above 1, so axes that a pattern wrote alike stay alike.
    With `inlines`, the nodes of a function take the place of each call.
    """

    def __init__(
        self,
        project: Project,
        draw: Draw,
        opset: int,
        takes: Callable[[str], bool] = lambda _: False,
        resize: Callable[[int], int] = lambda size: size,
        inlines: bool = False,
    ) -> None:
        super().__init__(draw, opset)
        self.project = project
        self.nodes: list[NodeProto] = []
        self.inputs: dict[str, int] = {}  # each with the number of axes that the symbolic form leaves open
        self.constants: list[str] = []
        self.near_misses: dict[str, bool] = {}  # all that were offered, and whether each was taken
        self.rivals: set[frozenset[str]] = set()  # the pairs of near misses of which a `pick` takes only one
        self._defaults: dict[str, Any] = {}
        self._functions: dict[str, FunctionProto] = {}
        self._takes, self._resize, self._inlines = takes, resize, inlines
        self._sizes = {0: 0, 1: 1}
        self._stems: Counter[str] = Counter()

    def when(self, near_miss: str) -> bool:
        if near_miss not in self.near_misses:
            self.near_misses[near_miss] = self._takes(near_miss)
        return self.near_misses[near_miss]

    def pick(self, usual: Any, /, **near_misses: Any) -> Any:
        self.rivals.update(map(frozenset, combinations((name.replace("_", "-") for name in near_misses), 2)))
        return super().pick(usual, **near_misses)

    def several(self, count: int, op: str, /, *inputs: Any, **named: Any) -> list[Wire]:
        outputs = cache(partial(self._write, self.nodes, self.constants, op, count, inputs, named))

        def name(index: int) -> str:
            return outputs()[index]

        return [Wire(self, partial(name, index)) for index in range(count)]

    def body(self, function: Callable[..., Wires], *examples: Any) -> Callable[[], GraphProto]:
        def formal(example: Any) -> Wire:
            return Wire(self, lambda: self._add("carried", example.value if isinstance(example, Wire) else example))

        with self._inner_scope() as (nodes, constants):
            inputs = list(map(formal, examples))
            outputs = as_wires(function(*inputs))

        def write() -> GraphProto:
            graph = GraphProto(name=self._fresh("body"))
            for declared, wires in ((graph.input, inputs), (graph.output, outputs)):
                for wire in wires:  # sizes may differ between iterations, so only the rank is stated
                    declare(declared.add(name=wire.name).type, wire.value, [None] * np.ndim(wire.value))
            graph.node.extend(nodes)
            graph.initializer.extend(numpy_helper.from_array(self.values[name], name) for name in constants)
            return graph

        return cache(write)

    def call(self, function: Callable[..., Wire], /, *inputs: Wire, **attributes: Any) -> Wire:
        if self._inlines:
            return function(*inputs, **attributes)
        nodes = self.nodes

        def write() -> str:
            result = self._define(function, inputs, attributes)
            node = NodeProto(op_type=function.__name__, domain=LOCAL_DOMAIN, input=[x.name for x in inputs])
            node.output.append(self._add(function.__name__, result))
            for key, value in attributes.items():
                node.attribute.append(helper.make_attribute(key, _resolved(value)))
            nodes.append(_with_references(node, attributes))
            return node.output[0]

        return Wire(self, write)

    def graph(self, outputs: Sequence[str]) -> FedGraph:
        """All that these outputs depend on. Its inputs have fixed shapes."""
        values = {name: self.values[name] for name in (*self.inputs, *self.constants)}
        graph = replace(self._graph(self.nodes, values, ()), defaults=self._defaults).giving(outputs)
        return replace(graph, constants=frozenset(graph.values).intersection(self.constants))

    def _graph(self, nodes: Sequence[NodeProto], values: dict[str, Any], outputs: Sequence[str]) -> FedGraph:
        opsets = {"": self.opset, LOCAL_DOMAIN: 1} if self._functions else {"": self.opset}
        return FedGraph(self.project, nodes, opsets, values, outputs, functions=list(self._functions.values()))

    @contextmanager
    def _inner_scope(self) -> Iterator[tuple[list[NodeProto], list[str]]]:
        """The nodes and constants of the wires that are made meanwhile, which are kept apart from the graph's."""
        outer = self.nodes, self.constants
        self.nodes, self.constants = [], []
        yield self.nodes, self.constants
        self.nodes, self.constants = outer

    def _define(self, function: Callable[..., Wire], inputs: Sequence[Wire], attributes: dict[str, Any]) -> Any:
        """Add a function to the model unless it is there, and compute its result for one call."""
        defaults = function.__kwdefaults__ or {}
        given = {key: _Reference(key, _resolved(value)) for key, value in (defaults | attributes).items()}
        formals = [Wire(self, partial(self._add, "formal", x.value)) for x in inputs]
        if function.__name__ in self._functions:  # its body may hold random weights, which must not be drawn again
            named = {key: each.value for key, each in given.items()}
            call = helper.make_node(function.__name__, [x.name for x in inputs], ["y"], domain=LOCAL_DOMAIN, **named)
            return self._graph([call], self.values, ["y"]).run()[0]
        with self._inner_scope() as (nodes, constants):
            result = function(*formals, **given)
        names, outputs = [x.name for x in formals], [result.name]
        self._functions[function.__name__] = helper.make_function(
            LOCAL_DOMAIN,
            function.__name__,
            names,
            outputs,
            [*(constant_node(name, self.values[name]) for name in constants), *nodes],
            [helper.make_opsetid("", self.opset), helper.make_opsetid(LOCAL_DOMAIN, 1)],
            attributes=[key for key in given if key not in defaults],
            attribute_protos=[helper.make_attribute(key, value) for key, value in defaults.items()],
        )
        return result.value

    def _source(self, make: Callable[[], Any], *, is_constant: bool, open_axes: int = 0, default: Any = None) -> Wire:
        constants = self.constants

        def add_input() -> str:
            self.inputs[name := self._add("x", make())] = open_axes
            if default is not None:
                self._defaults[name] = default
            return name

        return Wire(self, (lambda: self._add_constant(constants, "w", make())) if is_constant else add_input)

    def _shape(self, written: Sequence[int]) -> Sequence[int]:
        for size in written:
            if size not in self._sizes:
                self._sizes[size] = self._resize(size)
        shape = [self._sizes[size] for size in written]
        if prod(shape) > max(prod(written), MAX_RESIZED):
            raise InexpressibleError(f"random data of the shape {shape} would be too large")
        return shape

    def _fresh(self, stem: str) -> str:
        self._stems[stem] += 1
        return f"{stem}_{self._stems[stem]}"

    def _add(self, stem: str, value: Any) -> str:
        self.values[name := self._fresh(stem)] = value
        for size in getattr(value, "shape", ()):  # a length that the pattern reads off a value is not resized again
            self._sizes.setdefault(size, size)
        return name

    def _add_constant(self, constants: list[str], stem: str, value: Any) -> str:
        constants.append(name := self._add(stem, value))
        return name

    def _write(
        self,
        nodes: list[NodeProto],
        constants: list[str],
        op_name: str,
        count: int,
        inputs: Sequence[Any],
        named: dict[str, Any],
    ) -> list[str]:
        """Compute a node, add it to the graph or subgraph that has these `nodes`, and name its outputs."""
        op = self.project.catalogue.resolve(op_name)
        if (schema := op.schema_at(self.opset)) is None or schema.deprecated:
            raise InexpressibleError(f"opset {self.opset} has no {op_name}")
        wires: dict[int, str] = {}  # by the identity of the copy that stands for each while it is placed

        def plain(given: Any) -> Any:
            if not isinstance(given, Wire):
                return given() if callable(given) else _resolved(given)
            value = self.values[given.name]
            copy = value.view() if isinstance(value, np.ndarray) else list(value)
            wires[id(copy)] = given.name
            return copy

        positional = _typed_alike(schema, list(map(plain, inputs)))
        sample = Sample("node", *positional, **{key: plain(value) for key, value in named.items()})
        if (placed := place(sample.outputs(count), op, schema)) is None:
            raise InexpressibleError(f"{op_name}-{schema.version} cannot take these inputs and attributes")
        node = NodeProto(op_type=schema.name, output=[f"result_{index}" for index in range(count)])
        for parameter in placed.inputs:
            value = placed.values.get(parameter)
            node.input.append(parameter and (wires.get(id(value)) or self._add_constant(constants, parameter, value)))
        for key, value in sorted(placed.attributes.items()):
            is_graph = isinstance(value, GraphProto)
            node.attribute.append(
                helper.make_attribute(key, value) if is_graph else make_attribute(schema.attributes[key], value)
            )
        self._compute(node)
        nodes.append(_with_references(node, named))
        return list(node.output)

    def _compute(self, node: NodeProto) -> None:
        """Give a node's outputs their values and their final names."""
        results = self._graph([node], self.values, list(node.output)).run()
        node.output[:] = [self._add(node.op_type.lower(), value) for value in results]


def as_wires(outputs: Wires) -> list[Wire]:
    return [outputs] if isinstance(outputs, Wire) else list(outputs)


def _resolved(given: Any) -> Any:
    return given.value if isinstance(given, _Reference) else given


def _with_references(node: NodeProto, named: dict[str, Any]) -> NodeProto:
    for each in node.attribute:
        if isinstance(given := named.get(each.name), _Reference):
            each.CopyFrom(AttributeProto(name=each.name, type=each.type, ref_attr_name=given.name))
    return node


def _typed_alike(schema: Schema, inputs: list[Any]) -> list[Any]:
    """Plain numbers get the dtype of any tensor that has the same type parameter, also one that comes after them."""
    types = [parameter and parameter.type for parameter in map(schema.input_at, range(len(inputs)))]
    dtypes = {type_: x.dtype for type_, x in zip(types, inputs, strict=True) if isinstance(x, np.ndarray)}
    return [
        np.array(x, dtypes[type_]) if isinstance(x, int | float | list) and type_ in dtypes else x
        for type_, x in zip(types, inputs, strict=True)
    ]
