"""Taking nodes out of a graph, with the values that they had there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np
from onnx import NodeProto, TypeProto, shape_inference

from workbench.graph.declarations import declare
from workbench.graph.graph import FedGraph
from workbench.kit.facts import Flow
from workbench.kit.values import Tensor, Value
from workbench.oracle.facts import is_setting, node_facts
from workbench.oracle.interpreter import Step, label
from workbench.oracle.protos import first_output, known_sizes, nested_nodes, reads, subgraphs


class Extractor:
    """Follows a run of a graph, and gives each of its nodes as a graph of its own.

    Constants stay constants. So do the operands that follow from constants and shapes, since in the whole graph an
    importer works those out for itself, and many need to.
    """

    def __init__(self, graph: FedGraph) -> None:
        self._graph = graph
        # A function knows its caller's values by other names, so they are recognised as objects.
        self._constant, self._foldable = WeakValueDictionary[int, Tensor](), WeakValueDictionary[int, Tensor]()
        _remember(self._constant, (graph.values.get(name) for name in graph.constants))
        bodies = [*graph.nodes, *(node for function in graph.functions for node in function.node)]
        inner = [each for node in nested_nodes(bodies) for each in subgraphs(node)]
        self._inner_inputs = {value.name for each in inner for value in each.input}
        self._inner_constants = {tensor.name for each in inner for tensor in each.initializer}

    def follow(self, step: Step, outputs: Sequence[Value]) -> Sequence[Value]:
        """Call this for every step, in order, and go on with the outputs that it returns."""
        if step.is_call:  # the steps of its function have been followed
            return outputs
        # New objects, since a kernel may hand on a constant that was chosen at run time, as If does.
        outputs = [y.view() if isinstance(y, np.ndarray) else y for y in outputs]
        if any(node_facts(self._graph.project, node).is_random for node in nested_nodes([step.node])):
            return outputs
        if all(self._is_constant(step, name) for name in reads(step.node)):
            _remember(self._constant, outputs)
        elif step.facts.flow is Flow.SHAPE or all(self._is_known(step, name) for name in reads(step.node)):
            _remember(self._foldable, outputs)
        return outputs

    def alone(self, step: Step) -> FedGraph:
        node = NodeProto()
        node.CopyFrom(step.node)
        for index, name in enumerate(node.input):
            if step.inputs[index] is None and name not in self._graph.types and "Optional" not in node.op_type:
                node.input[index] = ""  # the call of the function around it left this input out
        values = {name: step.scope[name] for name in reads(node) if name in step.scope}
        constants = frozenset(name for name in values if self.stays_constant(step, name))
        outputs = list(filter(None, node.output))
        return replace(
            self._graph, nodes=[node], opsets=step.opsets, values=values, constants=constants, outputs=outputs
        )

    def is_known(self, value: Value) -> bool:
        """Whether a value that a step gave follows from constants and shapes."""
        return id(value) in self._constant or id(value) in self._foldable

    def stays_constant(self, step: Step, name: str) -> bool:
        if self._is_constant(step, name):
            return True
        is_data = name in step.node.input[:1] and not self._starts_with_a_setting(step)
        return self._is_known(step, name) and not is_data

    def _starts_with_a_setting(self, step: Step) -> bool:
        op = self._graph.project.catalogue.of_node(step.node.domain, step.node.op_type)
        return bool(op and is_setting(self._graph.project, op.schemas[-1], 0))

    def _is_constant(self, step: Step, name: str) -> bool:
        return self._is_among(self._constant, step, name) or (bool(step.path) and name in self._inner_constants)

    def _is_known(self, step: Step, name: str) -> bool:
        return self._is_among(self._foldable, step, name) or self._is_constant(step, name)

    def _is_among(self, known: WeakValueDictionary[int, Tensor], step: Step, name: str) -> bool:
        """What a loop carries is no constant, whatever it starts from."""
        return id(step.scope.get(name)) in known and not (step.path and name in self._inner_inputs)


def _remember(known: WeakValueDictionary[int, Tensor], values: Iterable[Value]) -> None:
    known.update({id(x): x for x in values if isinstance(x, np.ndarray)})


def nodes_alone(graph: FedGraph, keeps_sizes_open: bool = False) -> Iterator[FedGraph]:
    """Each node of the graph, and of the functions that it calls, as a graph of its own, apart from the Constants.

    With `keeps_sizes_open`, a size that onnx cannot infer in the graph stays open, since that may be what is refused.
    """
    # The sizes that an output leaves open have no names, which is no way to declare it to a node that reads it.
    types = {name: t for name, t in graph.types.items() if name in graph.values or not t.HasField("tensor_type")}
    extractor, found = Extractor(replace(graph, types=types)), list[FedGraph]()
    outside_subgraphs: set[tuple[str, ...]] = {()}

    def extract(step: Step) -> Sequence[Value]:
        if step.is_call and step.path in outside_subgraphs:
            outside_subgraphs.add((*step.path, label(step.node)))
        outputs = extractor.follow(step, step.run())
        if step.path in outside_subgraphs and not step.is_call and step.node.op_type != "Constant":
            found.append(extractor.alone(step))
        return outputs

    graph.run(extract)
    if not keeps_sizes_open:
        return iter(found)
    whole = shape_inference.infer_shapes(graph.model(), data_prop=True).graph
    inferred = {value.name: value.type for value in (*whole.input, *whole.value_info, *whole.output)}
    return (_with_open_sizes(node, inferred) for node in found)


def _with_open_sizes(node: FedGraph, inferred: dict[str, TypeProto]) -> FedGraph:
    types = dict(node.types)
    for name, x in node.values.items():
        if name not in types and name not in node.constants and isinstance(x, np.ndarray):
            sizes = known_sizes(inferred[name]) if name in inferred else []
            if None in (sizes := sizes if len(sizes) == x.ndim else [None] * x.ndim):
                dims = [f"n{length}" if size is None else length for size, length in zip(sizes, x.shape, strict=True)]
                declare(types.setdefault(name, TypeProto()), x, dims)
    return replace(node, types=types)


class Parts:
    """Cuts any number of parts out of a graph, with one run of the kernels for all."""

    def __init__(self, graph: FedGraph) -> None:
        self._graph, self._extractor = graph, Extractor(graph)
        self._constant_reads: set[tuple[str, str]] = set()  # a node's first output, and a value that it reads

    @cached_property
    def values(self) -> dict[str, Value]:
        """Every value of the graph's own."""
        values = dict(self._graph.values)

        def keep(step: Step) -> Sequence[Value]:
            outputs = self._extractor.follow(step, step.run())
            if not step.path:
                values.update(zip(step.node.output, outputs, strict=False))
                constants = (name for name in reads(step.node) if self._extractor.stays_constant(step, name))
                self._constant_reads.update((first_output(step.node), name) for name in constants)
            return outputs

        self._graph.run(keep)
        return values

    def is_known(self, name: str) -> bool:
        return self._extractor.is_known(self.values[name])

    def of(self, nodes: Sequence[NodeProto]) -> FedGraph:
        """Some of the nodes, fed with what the others gave them. What they give the others becomes an output.

        A value that follows from constants and shapes does not, since many backends work those out in a way of their
        own and cannot hand them out. So the part may have no nodes at all.
        """
        graph, made = self._graph, dict.fromkeys(name for node in nodes for name in node.output if name)
        handed_on = {name for node in graph.nodes if made.keys().isdisjoint(node.output) for name in reads(node)}
        is_all_known = all(map(self.is_known, graph.outputs))
        wanted = {
            *graph.outputs,
            *(name for name in handed_on & made.keys() if is_all_known or not self.is_known(name)),
        }
        outside = [(first_output(node), name) for node in nodes for name in reads(node) if name not in made]
        values = {name: self.values[name] for _, name in outside}
        constants = frozenset(name for _, name in self._constant_reads.intersection(outside))
        part = replace(graph, nodes=nodes, values=values, constants=constants).giving(n for n in made if n in wanted)
        return part.knowing([self.values[name] for name in part.outputs])
