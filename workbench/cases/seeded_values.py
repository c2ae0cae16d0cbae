"""Seeded values that suit what a model does with an input: ids within their table, lengths that match, and so on."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from onnx import ModelProto, NodeProto

from workbench.dtypes import DType
from workbench.kit.facts import Facts, Flow
from workbench.kit.node import Sketch
from workbench.kit.values import Tensor
from workbench.oracle.facts import facts_of, is_setting, node_schema, sketch_of
from workbench.oracle.protos import all_nodes, fed_inputs, known_sizes, opsets_of, subgraphs
from workbench.project.project import Project

_POSITIVE_NAMES = re.compile(r"scale|var$|^delta$|^ratio$", re.IGNORECASE)
_WORDS = ("alpha", "Beta", "gamma delta", "7")


@dataclass(frozen=True)
class _Use:
    """A node that reads a value."""

    op_type: str
    role: str  # the schema's name for the input
    facts: Facts
    node: Sketch

    @property
    def wants_positive(self) -> bool:
        return self.role in self.facts.positive or bool(_POSITIVE_NAMES.search(self.role))

    def bound(self) -> int | None:
        """What the values must stay below, if they are indices. Only 0 is safe in a table of unknown size."""
        return (self.facts.indices[self.role](self.node) or 1) if self.role in self.facts.indices else None

    def typical(self, count: int) -> tuple[Sequence[int], str] | None:
        """`count` values for an input that few values would suit, and a few words on them."""
        values: Sequence[int] | None = None
        if count and (typical := self.facts.typical.get(self.role)) is not None:
            values = [typical] * count if isinstance(typical, int) else typical(self.node, count)
        elif self.role in (*self.facts.axes, *self.facts.output_axes):
            values = range(count)
        return None if values is None else (values, f"as {self.op_type}'s {self.role.lower()}")


class Seeder:
    def __init__(self, model: ModelProto, project: Project, is_padded: bool = False) -> None:
        """`model` has its shapes inferred."""
        self._project, self._opsets, self._is_padded = project, opsets_of(model), is_padded
        self._readers = defaultdict[str, list[tuple[NodeProto, int]]](list)
        self._shapes: dict[str, Sequence[int | None]] = {}
        for graph in [model.graph, *(graph for node in all_nodes(model.graph) for graph in subgraphs(node))]:
            for value in (*graph.value_info, *graph.output, *graph.input):
                self._shapes[value.name] = known_sizes(value.type)
            self._shapes.update((tensor.name, tensor.dims) for tensor in graph.initializer)
            for node in graph.node:
                for index, name in enumerate(node.input):
                    self._readers[name].append((node, index))
        fed = [self._shapes[value.name] for value in fed_inputs(model.graph)]
        self._length = next((shape[1] for shape in fed if len(shape) > 1), None)

    def tensor(self, name: str, dtype: DType, shape: tuple[int, ...], random: Generator) -> tuple[Tensor, str]:
        """A value, and a few words on what it holds."""
        uses = list(self._uses(name))
        values: Any
        if dtype.kind == "string":
            values, words = random.choice(_WORDS, shape), "words"
        elif re.search("mask", name, re.IGNORECASE):
            is_padded = self._is_padded and bool(shape) and shape[-1] > 1
            values, words = (np.arange(shape[-1])[::-1] > 0, "ones, then a zero") if is_padded else (1, "ones")
        elif dtype.kind == "bool":
            values, words = random.integers(0, 2, shape), "true or false"
        elif bounds := [bound for use in uses if (bound := use.bound())]:
            top = min(*bounds, int(dtype.max) + 1)
            values, words = random.integers(0, top, shape), f"indices below {top}"
        elif fixed := next(filter(None, (use.typical(math.prod(shape)) for use in uses)), None):
            values, words = np.reshape(fixed[0], shape), fixed[1]
        elif dtype.is_integer:
            values, words = self._integers(name, dtype, shape, random)
        elif _POSITIVE_NAMES.search(name) or any(use.wants_positive for use in uses) or not dtype.is_signed:
            values, words = random.uniform(0.5, 1, shape), "from 0.5 to 1"
        else:
            values, words = random.standard_normal(shape, np.float64 if dtype.bits > 32 else np.float32), "normal"
        return np.array(np.broadcast_to(values, shape), order="C").astype(dtype.numpy, copy=False), words

    def _integers(self, name: str, dtype: DType, shape: tuple[int, ...], random: Generator) -> tuple[Any, str]:
        if re.search(r"(^|_)len(gth)?s?$", name, re.IGNORECASE) and self._length:
            return self._length, f"the length {self._length}"
        if name in ("sr", "sample_rate", "sampling_rate"):
            return 16000, "16000"
        # Bytes are pixels or quantized values. Wider integers may be sizes, divisors or ids, and 1 to 3 suit most.
        low, high = (dtype.min, dtype.max) if dtype.bits <= 8 else (1, 3)
        return random.integers(low, high + 1, shape), f"from {low} to {high}"

    def _uses(self, name: str) -> Iterator[_Use]:
        """The nodes that read a value, looking past those that only move it about or cast it."""
        pending, seen = [name], {name, ""}
        while pending:
            for node, index in self._readers[pending.pop()]:
                schema = node_schema(self._project, node, self._opsets)
                if not (schema and (parameter := schema.input_at(index))):
                    continue
                facts = facts_of(self._project, schema.op, schema.version)
                moves = facts.flow in (Flow.RESHAPES, Flow.MOVES) and not is_setting(self._project, schema, index)
                if moves or (facts.is_cast and index == 0):
                    pending += [output for output in node.output if output not in seen]
                    seen.update(node.output)
                else:
                    yield _Use(node.op_type, parameter.name, facts, sketch_of(schema, node, {}, self._shapes))
