"""Where a node stands in a model."""

from dataclasses import dataclass, replace

from onnx import NodeProto

from workbench.oracle.interpreter import label
from workbench.project.schema import op_name


@dataclass(frozen=True)
class Site:
    """A node within its subgraphs and function calls, and which of its runs this is, from 1."""

    path: tuple[str, ...]
    name: str
    op: str
    run: int = 1

    def __str__(self) -> str:
        return " > ".join([*self.path, self.name]) + (f" (run {self.run})" if self.run > 1 else "")

    @property
    def first_run(self) -> "Site":
        return replace(self, run=1)


def site_of(node: NodeProto, path: tuple[str, ...] = (), run: int = 1) -> Site:
    return Site(path, label(node), op_name(node.domain, node.op_type), run)
