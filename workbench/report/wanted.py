"""Which ops to work on, and which finished ones to start from."""

import re
from dataclasses import dataclass

from workbench.oracle.loader import reference_kernels
from workbench.project.catalogue import Op
from workbench.results.columns import Column
from workbench.results.status import Status
from workbench.text import count

_DIFFICULTIES = ("easy", "untagged", "hard")


@dataclass(frozen=True)
class Wanted:
    op: Op
    unmet: list[str]  # its `needs` that the backend lacks too
    is_absent: bool  # False when the backend has the op in part

    @property
    def rank(self) -> tuple[object, ...]:
        op = self.op
        return -len(op.requests), not op.top_requested, _DIFFICULTIES.index(op.difficulty), len(self.unmet)

    @property
    def reasons(self) -> list[str]:
        op = self.op
        return [
            *([count(len(op.requests), "request")] if op.requests else []),
            *(["top requested"] if op.top_requested else []),
            op.difficulty,
            *([f"needs {', '.join(self.unmet)}"] if self.unmet else []),
            *(["missing from the framework too"] if op.framework == "missing" and self.is_absent else []),
        ]


def is_absent(column: Column, name: str) -> bool:
    return column.status(name) in (Status.MISSING, Status.NOT_MEASURED)


def want(column: Column, op: Op) -> Wanted:
    return Wanted(op, [name for name in op.needs if is_absent(column, name)], is_absent(column, op.name))


def wanted(column: Column) -> list[Wanted]:
    """The ops that are not yet supported: by requests, the top-requested list, difficulty and unmet needs."""
    kernels = reference_kernels(column.project)
    found = [
        want(column, op)
        for op in column.project.aimed_ops
        if column.status(op.name) is not Status.SUPPORTED and (op.name in kernels or not op.is_standard)
    ]
    return sorted(found, key=lambda each: (each.rank, not each.is_absent, bool(each.op.domain)))


def similar(column: Column, op: Op, limit: int = 3) -> list[str]:
    """The supported ops most like `op`: in its family of kernels, with its signature, or with words of its name."""
    own = _traits(column, op)
    scores = {}
    for other in column.project.catalogue:
        if other.name != op.name and other.is_standard and column.status(other.name) is Status.SUPPORTED:
            traits = _traits(column, other)
            scores[other.name] = len(own & traits) / len(own | traits)
    return [name for name in sorted(scores, key=lambda name: -scores[name])[:limit] if scores[name] >= 0.3]


def _traits(column: Column, op: Op) -> set[object]:
    schema = (op.live_schemas or op.schemas)[-1]
    traits: set[object] = {("word", word) for word in re.findall(r"[A-Z][a-z0-9]+|[A-Z]+(?![a-z])", op.op_type)}
    traits |= {("attribute", name) for name in schema.attributes}
    traits |= {("input", parameter.name) for parameter in schema.inputs}
    traits.add(("arity", len(schema.inputs), len(schema.outputs)))
    for kernel in reference_kernels(column.project).of(op.name)[-1:]:
        traits |= {("family", kernel.function.__module__, weight) for weight in range(4)}
    return traits
