"""Runs whole models with kernels: graphs, subgraphs and model-local functions."""

from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from onnx import AttributeProto, FunctionProto, GraphProto, ModelProto, NodeProto

from workbench.kit.facts import NO_FACTS, Facts
from workbench.kit.node import Node
from workbench.kit.registry import Kernel
from workbench.kit.tolerance import EXACT, Tolerance
from workbench.kit.values import Value
from workbench.oracle import binding
from workbench.oracle.facts import facts_of
from workbench.oracle.loader import Kernels
from workbench.oracle.protos import (
    FunctionKey,
    all_nodes,
    attribute_value,
    call_key,
    functions_by_key,
    opsets_of,
    reads,
    to_dense,
    to_tensor,
)
from workbench.project.catalogue import Catalogue
from workbench.project.project import builtin_project
from workbench.project.schema import Schema, canonical_domain, is_unchecked, op_name, why_too_new

MAX_NESTING = 32  # subgraphs and function calls, together

#: How kernels refuse values. Anything else is our own bug, which must neither blame nor excuse a backend.
BAD_VALUES = (ValueError, LookupError, ArithmeticError, MemoryError, NotImplementedError)

Scope = MutableMapping[str, Value]


@dataclass(frozen=True)
class Step:
    """A node that is about to run, with its inputs. A hook is given each one, and may run it in any way."""

    node: NodeProto  # with references to a function's attributes filled in
    inputs: Sequence[Value]
    scope: Scope  # for what its subgraphs capture
    _context: "_Context"
    _interpreter: "Interpreter"

    @property
    def path(self) -> tuple[str, ...]:
        """The names of the subgraphs and function calls that it runs inside, outermost first."""
        return self._context.path

    @property
    def opsets(self) -> Mapping[str, int]:
        return self._context.opsets

    @property
    def is_call(self) -> bool:
        """Whether it calls a function of the model, and so has no kernel."""
        return call_key(self.node) in self._interpreter._functions

    @property
    def kernel(self) -> Kernel:
        return self._resolved[1]

    @property
    def facts(self) -> Facts:
        return NO_FACTS if self.is_call else self.kernel.facts

    @property
    def schema(self) -> Schema:
        return self._resolved[0]

    def run(self, inputs: Sequence[Value] | None = None, named: Mapping[str, Any] | None = None) -> tuple[Value, ...]:
        """Its outputs, for its own inputs or for others. `named` replaces attributes and inputs by their names."""
        inputs = list(self.inputs if inputs is None else inputs)
        if function := self._interpreter._functions.get(call_key(self.node)):
            return tuple(self._interpreter._call(function, self.node, inputs, self._context))
        (schema, kernel), given = self._resolved, dict(self._attributes)
        positions = {parameter.name: index for index, parameter in enumerate(schema.inputs)} if named else {}
        for name, value in (named or {}).items():
            if name in positions:
                inputs += [None] * (positions[name] + 1 - len(inputs))
                inputs[positions[name]] = value
            else:
                given[name] = value
        keywords = binding.keywords_for(kernel.function, schema, given, len(self.node.output))
        binding.refuse_ignored(schema, given, keywords)
        outputs = binding.as_outputs(binding.call(kernel.function, inputs, keywords))
        if any(self.node.output[len(outputs) :]):
            raise ValueError(f"the kernel for {schema.op} gave {len(outputs)} of {len(self.node.output)} outputs")
        return outputs

    def with_outputs(self, outputs: Sequence[Value]) -> Node:
        """The step as the `Node` that ambiguities, leeways and tolerance functions take."""
        schema, wanted = self.schema, tuple(map(bool, self.node.output))
        inputs = {parameter.name: value for parameter, value in zip(schema.inputs, self.inputs, strict=False)}
        named = {**inputs, **binding.defaults(schema), **self._attributes}
        shapes = {name: x.shape for name, x in inputs.items() if isinstance(x, np.ndarray)}
        return Node(named, shapes, schema.op, schema.version, self.inputs, outputs, wanted, self.run)

    def tolerance(self, outputs: Sequence[Value] | None = None) -> Tolerance:
        """The tolerance of this node. Some kernels work it out from the outputs, which are computed if not given."""
        tolerance = EXACT if self.is_call else self.kernel.tolerance
        if isinstance(tolerance, Tolerance):
            return tolerance
        return tolerance(self.with_outputs(self.run() if outputs is None else outputs))

    def ask_judge(self, actual: Sequence[Value], expected: Sequence[Value]) -> str | None:
        """What the kernel's own judge finds wrong with these outputs."""
        assert self.kernel.judge
        problem: str | None = self.call(self.kernel.judge, actual, expected, *self.inputs)
        return problem

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a function that takes the node's attributes as keywords, as its kernel does."""
        keywords = binding.keywords_for(function, self.schema, self._attributes, len(self.node.output))
        return binding.call(function, arguments, keywords)

    @cached_property
    def _resolved(self) -> tuple[Schema, Kernel]:
        return kernel_for(self.node, self.opsets, self._interpreter.kernels, self._interpreter.catalogue)

    @cached_property
    def _attributes(self) -> dict[str, Any]:
        def value(attribute: AttributeProto) -> Any:
            if attribute.type != AttributeProto.GRAPH:
                return attribute_value(attribute, self._interpreter.folder)
            inside = self._context.inside(f"{label(self.node)}.{attribute.name}")
            return _Subgraph(attribute.g, self._interpreter, self.scope, inside)

        return {attribute.name: value(attribute) for attribute in self.node.attribute}


#: Gives a step's outputs, usually by running it.
Hook = Callable[[Step], Sequence[Value]]


@dataclass
class StepCounter:
    """A hook that stops a run after `limit` nodes, since the loops of an edited graph may never end."""

    limit: float = float("inf")
    steps: int = 0

    def __call__(self, step: Step) -> Sequence[Value]:
        self.steps += 1
        if self.steps > self.limit:
            raise ValueError(f"the graph takes more than {self.limit} steps")
        return step.run()


@dataclass(frozen=True)
class _Context:
    opsets: Mapping[str, int]
    path: tuple[str, ...] = ()

    def inside(self, place: str) -> "_Context":
        if len(self.path) >= MAX_NESTING:
            raise ValueError(f"subgraphs and functions are nested deeper than the limit of {MAX_NESTING}")
        return replace(self, path=(*self.path, place))


@dataclass(frozen=True)
class _Subgraph:
    proto: GraphProto
    interpreter: "Interpreter"
    outer: Scope
    context: _Context

    def __call__(self, *inputs: Value) -> tuple[Any, ...]:
        named = dict(zip((value.name for value in self.proto.input), binding.as_outputs(inputs), strict=False))
        return tuple(self.interpreter._run_graph(self.proto, ChainMap(named, self.outer), named, self.context))


@dataclass
class Interpreter:
    """Runs one model. It raises NotImplementedError for a node that no kernel takes."""

    model: ModelProto
    kernels: Kernels
    catalogue: Catalogue
    folder: Path | None = None  # where external data lies
    hook: Hook = Step.run
    _functions: dict[FunctionKey, FunctionProto] = field(init=False)

    def __post_init__(self) -> None:
        self._functions = functions_by_key(self.model.functions)

    def run(self, inputs: Mapping[str, Value]) -> list[Value]:
        scope = dict(inputs)
        with np.errstate(all="ignore"):  # NaN and infinity are results like any other
            return self._run_graph(self.model.graph, scope, scope, _Context(opsets_of(self.model)))

    def _run_graph(self, graph: GraphProto, scope: Scope, own: Scope, context: _Context) -> list[Value]:
        """`own` is the part of `scope` that belongs to this graph, and holds its inputs."""
        own.update({t.name: to_tensor(t, self.folder) for t in graph.initializer if t.name not in own})
        own.update({s.values.name: to_dense(s) for s in graph.sparse_initializer if s.values.name not in own})
        return self._run_nodes(graph.node, [value.name for value in graph.output], scope, own, context)

    def _run_nodes(
        self, nodes: Sequence[NodeProto], results: Sequence[str], scope: Scope, own: Scope, context: _Context
    ) -> list[Value]:
        last_use = {name: index for index, node in enumerate(nodes) for name in reads(node)} if len(nodes) > 1 else {}
        spent: dict[int, list[str]] = {}
        for name in last_use.keys() - set(results):
            spent.setdefault(last_use[name], []).append(name)
        for index, node in enumerate(nodes):
            inputs = [_read(scope, name) if name else None for name in node.input]
            outputs = self.hook(Step(node, inputs, scope, context, self))
            own.update((name, value) for name, value in zip(node.output, outputs, strict=False) if name)
            for name in spent.get(index, ()):
                own.pop(name, None)
        return [_read(scope, name) if name else None for name in results]

    def _call(self, function: FunctionProto, node: NodeProto, inputs: list[Value], context: _Context) -> list[Value]:
        scope: Scope = dict.fromkeys(function.input)  # an input that the call leaves out stays None
        scope.update(zip(function.input, inputs, strict=False))
        inner = replace(context.inside(label(node)), opsets={**context.opsets, **opsets_of(function)})
        results = [formal if actual else "" for formal, actual in zip(function.output, node.output, strict=False)]
        return self._run_nodes(bound_body(function, node), results, scope, scope, inner)


def label(node: NodeProto) -> str:
    """A node's name. One that has none goes by its op and its first output, which no other node gives."""
    return node.name or f"{node.op_type}:{next(filter(None, node.output), '')}"


def kernel_for(
    node: NodeProto, opsets: Mapping[str, int], kernels: Kernels, catalogue: Catalogue
) -> tuple[Schema, Kernel]:
    domain = canonical_domain(node.domain)
    if (op := catalogue.of_node(domain, node.op_type)) is None:
        raise NotImplementedError(f"{op_name(domain, node.op_type)} is not implemented: it is not in the catalogue")
    if domain not in opsets:
        raise ValueError(f"the model uses {op.name} but imports no opset of its domain")
    if (schema := op.schema_at(opsets[domain])) is None:
        if not facts_of(builtin_project(), op.name).predates_standard:
            raise ValueError(f"{op.name} does not exist in opset {opsets[domain]}")
        schema = op.schemas[0]
    kernel = kernels.at(op.name, schema.version)
    is_written_for_it = kernel and is_unchecked(domain, kernel.since)
    if not is_written_for_it and (why := why_too_new(domain, opsets[domain])):
        raise NotImplementedError(f"{op.name} is not measured: {why}")
    if kernel is None:
        raise NotImplementedError(f"{op.name}{f'-{schema.version}' if op.name in kernels else ''} is not implemented")
    return schema, kernel


def bound_body(function: FunctionProto, call: NodeProto) -> Sequence[NodeProto]:
    """A function's nodes, with each reference to an attribute replaced by the call's value or the default."""
    values = {attribute.name: attribute for attribute in (*function.attribute_proto, *call.attribute)}
    body = GraphProto(node=function.node)
    for node in list(all_nodes(body)):
        for index, attribute in reversed(list(enumerate(node.attribute))):
            if attribute.ref_attr_name in values:
                name = attribute.name
                attribute.CopyFrom(values[attribute.ref_attr_name])
                attribute.name = name
            elif attribute.ref_attr_name:
                del node.attribute[index]
    return body.node


def _read(scope: Scope, name: str) -> Value:
    try:
        return scope[name]
    except KeyError:
        raise ValueError(f'the value "{name}" is used but no input or earlier node gives it') from None
