"""Running a rewrite on one node of a graph that has been observed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, groupby
from typing import Any

import numpy as np
from onnx import GraphProto, NodeProto

from workbench.dtypes import DTYPES, dtype_of
from workbench.graph.bind_sample import spelled_type
from workbench.graph.builder import GraphBuilder, as_wires
from workbench.graph.declarations import make_attribute
from workbench.graph.edits.bodies import function_body
from workbench.graph.edits.wiring import Replacement, with_names
from workbench.graph.graph import FedGraph
from workbench.graph.observed import Observed
from workbench.kit.builder import Wire, Wires
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import Rewrite
from workbench.kit.rewriter import Rewriter, require
from workbench.kit.tolerance import EXACT
from workbench.kit.values import Value
from workbench.oracle import binding
from workbench.oracle.facts import is_setting, node_schema
from workbench.oracle.interpreter import BAD_VALUES, bound_body, kernel_for
from workbench.oracle.loader import is_own, load_marked, reference_kernels
from workbench.oracle.protos import attribute_value, first_output, opsets_of, reads, renamed
from workbench.project.project import Project

MAX_FOLDED = 2**14  # elements; a larger result of constants stays a node, so that weights are not stored twice
FIRST_OPSET = 7  # before it, arithmetic does not broadcast

_serial = count(1)  # it keeps the names of new values apart


def rewrites_of(project: Project, op: str) -> list[Rewrite]:
    """The project's own come first, and those for any op last."""
    found = [each for each in load_marked(project, "rewrites", Rewrite) if op in each.ops or not each.ops]
    return sorted(found, key=lambda each: (not is_own(project, each.function), not each.ops))


def rewritten(
    graph: FedGraph, observed: Observed, node: NodeProto, rewrite: Rewrite, opset: int | None = None
) -> Replacement | None:
    """None if the rewrite declines, or if the opset, by default the graph's, cannot express its nodes."""
    with suppress(*BAD_VALUES):
        require(observed.visits(node), "the node never ran")
        require((opset := opset or graph.opsets[""]) >= FIRST_OPSET)
        return _RewriteBuilder(graph, observed, node, opset).replacement(rewrite)
    return None


class _RewriteBuilder(GraphBuilder, Rewriter):
    """Computes each new node for every visit of the old one, and so learns which sizes of its own values vary."""

    def __init__(self, graph: FedGraph, observed: Observed, node: NodeProto, opset: int) -> None:
        self._schema, self._kernel = kernel_for(
            node, graph.opsets, reference_kernels(graph.project), graph.project.catalogue
        )
        self._node, self._whole = node, replace(graph, opsets={**graph.opsets, "": opset})
        self._prefix = f"{first_output(node)}.{next(_serial)}"
        self._observed, self._visits = observed, [dict(visit) for visit in observed.visits(node)]
        super().__init__(graph.project, Draw("", opset, DTYPES["float32"], lambda _: (), Stream()), opset)
        self.values = self._visits[0]
        self._shapes: dict[str, tuple[Any, ...]] = {}
        self.op, self.version, self.facts = self._schema.op, self._schema.version, self._kernel.facts
        self.settings = tuple(is_setting(graph.project, self._schema, index) for index in range(len(node.input)))

    def replacement(self, rewrite: Rewrite) -> Replacement:
        node, schema, widens = self._node, self._schema, rewrite.widens and self._kernel.tolerance is not EXACT
        inputs = [self._input(name, widens) if name else None for name in node.input]
        self.dtype = next((x.dtype for x in inputs if self._is_tensor(x) and x and x.dtype.is_float), self.dtype)
        given = {attribute.name: attribute_value(attribute) for attribute in node.attribute}
        keywords = binding.keywords_for(rewrite.function, schema, given, len(node.output))
        if rewrite.ops:
            binding.refuse_ignored(schema, given, keywords)
        results = as_wires(binding.call(partial(rewrite.function, self), inputs, keywords))
        require(not any(node.output[len(results) :]), "it does not give all the outputs")
        names: dict[str, str] = {}
        for wire, output in ((wire, output) for wire, output in zip(results, node.output, strict=False) if output):
            if isinstance(wanted := self.values[output], np.ndarray) and wire.dtype != dtype_of(wanted):
                wire = self.Cast(wire, to=dtype_of(wanted))
            names[(self.Identity(wire) if wire.name in (*names, *reads(node)) else wire).name] = output
        return self._trimmed(names)

    def value_of(self, wire: Wire) -> Any:
        require(self.is_constant(wire), "it needs a value that is not known before the run")
        return self.values[wire.name]

    def shape_of(self, wire: Wire) -> tuple[Any, ...]:
        if wire.name not in self._shapes:
            sizes, shape = enumerate(self._observed.sizes(wire.name, self._visits)), self.Shape(wire)
            self._shapes[wire.name] = tuple(self.Gather(shape, [axis]) if n is None else n for axis, n in sizes)
        return self._shapes[wire.name]

    def is_constant(self, wire: Wire) -> bool:
        return wire.name in self._observed.constant

    def are_equal(self, length: Any, other: Any) -> bool:
        if length is other or not (isinstance(length, Wire) and isinstance(other, Wire)):
            return bool(length == other)
        is_shown = self._observed.loose.isdisjoint([length.name, other.name])
        return is_shown and all(np.array_equal(visit[length.name], visit[other.name]) for visit in self._visits)  # type: ignore[arg-type]

    def several(self, count: int, op: str, /, *inputs: Any, **named: Any) -> list[Wire]:
        return super().several(count, op, *map(self._joined, inputs), **{k: self._joined(v) for k, v in named.items()})

    def again(self, *inputs: Any, **changes: Any) -> list[Wire]:
        node = NodeProto(op_type=self._node.op_type, domain=self._node.domain or None, output=self._node.output)
        node.attribute.extend(each for each in self._node.attribute if each.name not in changes)
        node.attribute.extend(
            make_attribute(self._schema.attributes[k], v) for k, v in changes.items() if v is not None
        )
        wires = [x if x is None or isinstance(x, Wire) else self.const(x) for x in map(self._joined, inputs)]
        node.input.extend(wire.name if wire else "" for wire in wires)
        return self._appended(node)

    def expanded(self, *inputs: Wire | None) -> list[Wire]:
        require(self._schema.is_function, "the standard gives it no body")
        values = [self.values[x.name] if x else None for x in inputs]
        function = function_body(self._node, self._schema, self._whole.opsets[self._schema.domain], values, True)
        require(function.node and self._means_the_same(function.node, opsets_of(function)), "its body does not fit")
        names = dict.fromkeys(["", *function.input], "") | {
            formal: x.name for formal, x in zip(function.input, inputs, strict=False) if x
        }

        def new_name(name: str) -> str:
            return names.get(name, f"{self._prefix}/{name}")

        for node in bound_body(function, self._node):
            made = list(node.output)
            outputs = self._appended(renamed(node, new_name))
            names |= {name: wire.name for name, wire in zip(made, outputs, strict=True) if name}
        return [self._wire(names[name]) for name in function.output[: len(self._node.output)] if name in names]

    def body(self, function: Callable[..., Wires], *examples: Any) -> Callable[[], GraphProto]:
        raise NotImplementedError("a rewrite makes no subgraphs")

    def _means_the_same(self, nodes: Sequence[NodeProto], opsets: dict[str, int]) -> bool:
        """Whether nodes that were written for other opsets have the same inputs, attributes and kernels in ours."""
        kernels, catalogue = reference_kernels(self.project), self.project.catalogue
        pairs = (
            [kernel_for(node, each, kernels, catalogue) for each in (opsets, self._whole.opsets)] for node in nodes
        )
        return all(
            theirs is kernel
            and {each.name for each in node.attribute} <= schema.attributes.keys()
            and (len(node.input) <= len(schema.inputs) or schema.input_at(len(node.input)))
            for node, ((_, theirs), (schema, kernel)) in zip(nodes, pairs, strict=True)
        )

    def _wire(self, name: str) -> Wire:
        return Wire(self, lambda: name)

    def _is_tensor(self, wire: Wire | None) -> bool:
        return wire is not None and isinstance(self.values[wire.name], np.ndarray)

    def _input(self, name: str, widens: bool) -> Wire:
        wire = self._wire(name)
        is_narrow = self._is_tensor(wire) and wire.dtype.is_float and wire.dtype.bits == 16
        return self.Cast(wire, to=DTYPES["float32"]) if widens and is_narrow else wire

    def _joined(self, given: Any) -> Any:
        """A list of lengths, some of which are wires, as one wire."""
        if not isinstance(given, list | tuple):
            return given
        parts: list[Any] = []
        for is_wire, run in groupby(given, key=lambda item: isinstance(item, Wire)):
            items = list(run)
            parts += items if is_wire else [items]
        if not any(isinstance(part, Wire) for part in parts):
            return list(given)
        return self.Concat(*parts, axis=0) if parts[1:] else parts[0]

    def _appended(self, node: NodeProto) -> list[Wire]:
        self._compute(node)
        self.nodes.append(node)
        return [*map(self._wire, node.output)]

    def _fresh(self, stem: str) -> str:
        return f"{self._prefix}/{super()._fresh(stem)}"

    def _add_constant(self, constants: list[str], stem: str, value: Any) -> str:
        self._observed.constant.add(name := super()._add_constant(constants, stem, value))
        for visit in self._visits:
            visit[name] = value
        return name

    def _compute(self, node: NodeProto) -> None:
        node.output[:] = [name and self._fresh(node.op_type.lower()) for name in node.output]
        alone = replace(self._whole, nodes=[node], values={}, outputs=list(filter(None, node.output)))
        results: list[Value] = []
        for visit in self._visits:
            if not (results and self._observed.constant.issuperset(filter(None, node.input))):  # weights are large
                results = alone.run(inputs={name: visit[name] for name in reads(node)})
            visit.update(zip(alone.outputs, results, strict=True))
        self._check_types(node)
        self._observed.note(alone, node, self._visits)

    def _check_types(self, node: NodeProto) -> None:
        """Kernels take any dtype, but a model is valid only with those that the schema lists."""
        if schema := node_schema(self.project, node, self._whole.opsets):
            bound: dict[str, str] = {}
            for names, parameter_at in ((node.input, schema.input_at), (node.output, schema.output_at)):
                for index, name in enumerate(names):
                    if (parameter := parameter_at(index)) and isinstance(x := self.values.get(name), np.ndarray):
                        type_ = spelled_type(x)
                        fits = (
                            type_ in schema.allowed(parameter.type) and bound.setdefault(parameter.type, type_) == type_
                        )
                        require(fits, f"{schema.op}-{schema.version} does not take {type_}")

    def _trimmed(self, outputs: dict[str, str]) -> Replacement:
        """The nodes that these values need, under their final names. What is constant and small is worked out."""
        made = {name for node in self.nodes for name in node.output} | set(self.constants)
        folded = {
            name: x
            for name in made & self._observed.constant
            if isinstance(x := self.values[name], np.ndarray) and (x.size <= MAX_FOLDED or name in self.constants)
        }
        nodes = [node for node in self.nodes if not all(name in folded for name in node.output if name)]
        folded = {
            name: folded[name] for name in sorted(folded.keys() - {name for node in nodes for name in node.output})
        }
        kept = replace(self._whole, nodes=nodes, values=folded).giving(outputs)
        constants = {outputs.get(name, name): folded[name] for name in kept.values}
        return Replacement(self._node, [with_names(node, outputs) for node in kept.nodes], constants)
