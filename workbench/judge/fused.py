"""Writing fused ops as the ops that they are made of, since a backend may well compute them that way.

A fused op must allow whatever its parts allow. Its parts are those of the rewrite that defines it, or else the
standard's function body.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from onnx import FunctionProto, NodeProto, helper

from workbench.graph.declarations import constant_node
from workbench.graph.edits.bodies import function_body
from workbench.graph.graph import FedGraph
from workbench.graph.observed import Observed
from workbench.graph.rewriting import rewritten
from workbench.judge.compare import compare
from workbench.judge.opened import opened
from workbench.kit.registry import Rewrite
from workbench.kit.tolerance import ACCUMULATED, EXACT
from workbench.kit.values import Value
from workbench.oracle.interpreter import BAD_VALUES, Step, kernel_for, label
from workbench.oracle.loader import load_marked, reference_kernels
from workbench.oracle.protos import first_output
from workbench.project.project import builtin_project

DOMAIN = "workbench.parts"
MAX_DEPTH = 3
_ROOMY_OPSET = 21  # for parts that the graph's own opset cannot express


def in_parts(graph: FedGraph) -> Iterator[FedGraph]:
    """The graph with its fused ops written as their parts, then with the fused ops among those, and so on."""
    for _ in range(MAX_DEPTH):
        graph = opened(graph)
        if not (functions := _functions_for(graph)):
            return
        nodes = [_calling(functions[key], n) if (key := first_output(n)) in functions else n for n in graph.nodes]
        graph = replace(graph, nodes=nodes, functions=[*graph.functions, *functions.values()])
        yield graph


def _functions_for(graph: FedGraph) -> dict[str, FunctionProto]:
    """A function for each of the graph's own nodes that has parts, by the node's first output."""
    fused = {first_output(node) for node in graph.nodes if _may_have_parts(graph, node)}
    found = {}

    def note(step: Step) -> Sequence[Value]:
        outputs = step.run()
        if not (step.path or step.is_call) and first_output(step.node) in fused:
            function = (
                _defined(graph, step) if step.schema.op in definitions() else _standard_body(graph, step, outputs)
            )
            if function:
                found[first_output(step.node)] = function
        return outputs

    if fused:
        with suppress(*BAD_VALUES):  # a case from a folder may have nodes that our kernels do not take
            graph.run(note)
    return found


def _may_have_parts(graph: FedGraph, node: NodeProto) -> bool:
    """The body of an exact op has nothing to round, and a kernel with a judge knows all its right answers."""
    try:
        schema, kernel = kernel_for(node, graph.opsets, reference_kernels(graph.project), graph.project.catalogue)
    except BAD_VALUES:
        return False
    has_body = schema.is_function and not (kernel.tolerance is EXACT or kernel.judge or kernel.facts.has_loose_body)
    return has_body or schema.op in definitions()


@cache
def definitions() -> dict[str, Rewrite]:
    """By op. A project's own do not count, or a wrong rewrite would excuse its own mistake."""
    marked = load_marked(builtin_project(), "rewrites", Rewrite)
    return {op: replace(each, widens=False) for each in marked if each.defines for op in each.ops}


def _defined(graph: FedGraph, step: Step) -> FunctionProto | None:
    node = NodeProto(op_type=step.node.op_type, domain=step.node.domain, attribute=step.node.attribute)
    formals = [f"input_{index}" for index in range(len(step.inputs))]
    values = {name: x for name, x in zip(formals, step.inputs, strict=True) if x is not None}
    results = [f"output_{index}" for index in range(len(step.node.output))]
    node.input.extend(name if name in values else "" for name in formals)
    node.output.extend(results)
    alone, observed = FedGraph(graph.project, [node], graph.opsets, values, results), Observed()
    observed.run(alone, [{}])
    for opset in (graph.opsets.get("", _ROOMY_OPSET), _ROOMY_OPSET):
        if parts := rewritten(alone, observed, node, definitions()[step.schema.op], opset):
            nodes = [*(constant_node(*each) for each in parts.constants.items()), *parts.nodes]
            imports = [helper.make_opsetid("", opset)]
            return helper.make_function(DOMAIN, _name(graph, step), formals, results, nodes, imports)
    return None


def _standard_body(graph: FedGraph, step: Step, outputs: Sequence[Value]) -> FunctionProto | None:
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
            alone = FedGraph(graph.project, [call], graph.opsets, values, list(wanted), functions=[function])
            theirs, dispute = alone.solve()
            pairs = zip(theirs, wanted.values(), strict=True)
            if not (dispute or any(compare("", *pair, ACCUMULATED) for pair in pairs)):
                return function
    return None


def _name(graph: FedGraph, step: Step) -> str:
    return f"{first_output(step.node)} ({len(graph.functions)})"


def _calling(function: FunctionProto, node: NodeProto) -> NodeProto:
    call = NodeProto(name=label(node), domain=function.domain, op_type=function.name, attribute=node.attribute)
    call.input.extend(node.input)
    call.output.extend(node.output)
    return call
