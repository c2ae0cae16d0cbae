"""Where a node stands in a model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from onnx import FunctionProto, NodeProto

from workbench.oracle.interpreter import bound_body, label
from workbench.oracle.protos import FunctionKey, call_key, reads
from workbench.project.schema import op_name


@dataclass(frozen=True)
class Site:
    """A node within its subgraphs and function calls, and which of its runs this is, from 1."""

    node: NodeProto = field(compare=False)
    path: tuple[str, ...]
    name: str
    run: int = 1
    root: int = 0  # the position of the model's own node that it is, or that it runs inside

    def __str__(self) -> str:
        return " > ".join([*self.path, self.name]) + (f" (run {self.run})" if self.run > 1 else "")

    @property
    def op(self) -> str:
        return op_name(self.node.domain, self.node.op_type)

    @property
    def first_run(self) -> "Site":
        return replace(self, run=1)


def sites_of(nodes: Sequence[NodeProto]) -> list[Site]:
    """The sites of a model's own nodes."""
    return [Site(node, (), label(node), root=position) for position, node in enumerate(nodes)]


def used_values(
    nodes: Sequence[NodeProto],
    outputs: Iterable[str],
    functions: Mapping[FunctionKey, FunctionProto],
    path: tuple[str, ...] = (),
) -> Iterator[tuple[tuple[str, ...], str]]:
    """The values that reach the outputs, each with the path of the subgraph or the call that it is in."""
    needed = set(outputs)
    for node in reversed(nodes):
        if needed.isdisjoint(node.output):
            continue
        if function := functions.get(call_key(node)):
            results = [formal for formal, name in zip(function.output, node.output, strict=False) if name in needed]
            yield from used_values(bound_body(function, node), results, functions, (*path, label(node)))
        for body in (attribute for attribute in node.attribute if attribute.HasField("g")):
            inside = (*path, f"{label(node)}.{body.name}")
            yield from used_values(body.g.node, (y.name for y in body.g.output), functions, inside)
        needed.update(reads(node))
    yield from ((path, name) for name in needed)
