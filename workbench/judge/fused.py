"""Writing fused ops as the ops that they are made of, since a backend may well compute them that way.

A fused op must allow whatever its parts allow. Its parts are those that its kernel declares, or else the standard's
function body.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from onnx import FunctionProto, NodeProto, helper

from workbench.dtypes import DTYPES
from workbench.graph.builder import GraphBuilder, as_wires
from workbench.graph.declarations import constant_node
from workbench.graph.edits.bodies import function_body
from workbench.graph.graph import Graph
from workbench.judge.compare import compare
from workbench.judge.opened import first_output, opened
from workbench.kit.draw import Draw, Stream
from workbench.kit.tolerance import ACCUMULATED, EXACT
from workbench.kit.values import Value
from workbench.oracle.interpreter import BAD_VALUES, Step, kernel_for, label
from workbench.oracle.loader import reference_kernels

DOMAIN = "workbench.parts"
MAX_DEPTH = 3
_ROOMY_OPSET = 21  # for parts that the graph's own opset cannot express


def in_parts(graph: Graph) -> Iterator[Graph]:
    """The graph with its fused ops written as their parts, then with the fused ops among those, and so on."""
    for _ in range(MAX_DEPTH):
        graph = opened(graph)
        if not (functions := _functions_for(graph)):
            return
        nodes = [_calling(functions[key], n) if (key := first_output(n)) in functions else n for n in graph.nodes]
        graph = replace(graph, nodes=nodes, functions=[*graph.functions, *functions.values()])
        yield graph


def _functions_for(graph: Graph) -> dict[str, FunctionProto]:
    """A function for each of the graph's own nodes that has parts, by the node's first output."""
    fused = {first_output(node) for node in graph.nodes if _may_have_parts(graph, node)}
    found = {}

    def note(step: Step) -> Sequence[Value]:
        outputs = step.run()
        if not (step.path or step.is_call) and first_output(step.node) in fused:
            function = _declared(graph, step) if step.facts.parts else _standard_body(graph, step, outputs)
            if function:
                found[first_output(step.node)] = function
        return outputs

    if fused:
        with suppress(*BAD_VALUES):  # a case from a folder may have nodes that our kernels do not take
            graph.run(note)
    return found


def _may_have_parts(graph: Graph, node: NodeProto) -> bool:
    """The body of an exact op has nothing to round, and a kernel with a judge knows all its right answers."""
    try:
        schema, kernel = kernel_for(node, graph.opsets, reference_kernels(graph.project), graph.project.catalogue)
    except BAD_VALUES:
        return False
    has_body = schema.is_function and not (kernel.tolerance is EXACT or kernel.judge or kernel.facts.has_loose_body)
    return has_body or bool(kernel.facts.parts)


def _declared(graph: Graph, step: Step) -> FunctionProto | None:
    assert step.facts.parts
    for opset in (graph.opsets.get("", _ROOMY_OPSET), _ROOMY_OPSET):
        builder = GraphBuilder(graph.project, Draw("", opset, DTYPES["float32"], lambda _: (), Stream()), opset)
        inputs = [None if x is None else builder.fed(np.asarray(x)) for x in step.inputs]
        formals = [wire.name if wire else f"omitted_{index}" for index, wire in enumerate(inputs)]
        with suppress(*BAD_VALUES):
            results = [wire.name for wire in as_wires(step.call(step.facts.parts, builder, *inputs))]
            nodes = [*(constant_node(name, builder.values[name]) for name in builder.constants), *builder.nodes]
            return helper.make_function(
                DOMAIN, _name(graph, step), formals, results, nodes, [helper.make_opsetid("", opset)]
            )
    return None


def _standard_body(graph: Graph, step: Step, outputs: Sequence[Value]) -> FunctionProto | None:
    """The standard's body, if it gives what the kernel gives and meets no ambiguity, since the op's text decides.

    It is tried in the graph's own opsets first, because only then can the judge follow its nodes one by one.
    """
    wanted = {name: y for name, y in zip(step.node.output, outputs, strict=False) if name}
    values = {name: step.scope[name] for name in step.node.input if name}
    for opsets in (graph.opsets, {}):
        with suppress(RuntimeError, *BAD_VALUES):
            function = function_body(step.node, step.schema, step.opsets[step.schema.domain], step.inputs)
            function.domain, function.name = DOMAIN, _name(graph, step)
            for imported in function.opset_import:
                imported.version = opsets.get(imported.domain, imported.version)
            call = _calling(function, step.node)
            alone = Graph(graph.project, [call], graph.opsets, values, list(wanted), functions=[function])
            theirs, dispute = alone.solve()
            pairs = zip(theirs, wanted.values(), strict=True)
            if not (dispute or any(compare("", *pair, ACCUMULATED) for pair in pairs)):
                return function
    return None


def _name(graph: Graph, step: Step) -> str:
    return f"{first_output(step.node)} ({len(graph.functions)})"


def _calling(function: FunctionProto, node: NodeProto) -> NodeProto:
    call = NodeProto(name=label(node), domain=function.domain, op_type=function.name, attribute=node.attribute)
    call.input.extend(node.input)
    call.output.extend(node.output)
    return call
