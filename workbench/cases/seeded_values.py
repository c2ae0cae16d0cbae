"""Seeded values that suit what a model does with an input: ids within their table, lengths that match, and so on."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from onnx import ModelProto, NodeProto

from workbench.dtypes import DType
from workbench.kit.values import Tensor
from workbench.oracle.protos import all_nodes, attribute_value, fed_inputs, known_sizes, opsets_of, subgraphs
from workbench.project.catalogue import Catalogue
from workbench.project.schema import canonical_domain

#: Ops whose first input comes out again, moved about but with the same values.
_MOVES = {
    *("Cast", "Flatten", "Identity", "Reshape", "Squeeze", "Transpose", "Unsqueeze"),
    *("Concat", "Expand", "Gather", "Slice", "Split", "Tile"),
}
_POSITIVE_OPS = frozenset(["Bernoulli", "Log", "Sqrt", "Pow", "Reciprocal", "ReduceLogSum"])
_POSITIVE_ROLES = re.compile(r"scale|var$|^delta$|^ratio$", re.IGNORECASE)
#: For the ids that a fused op takes, the inputs whose rows they choose.
_TABLES = {
    "input_ids": ["word_embedding"],
    "segment_ids": ["segment_embedding"],
    "position_ids": ["position_embedding", "cos_cache"],
}
_WORDS = ("alpha", "Beta", "gamma delta", "7")


@dataclass(frozen=True)
class _Use:
    node: NodeProto
    role: str  # the schema's name for the input, in lower case
    data: Sequence[int | None]  # the shape of the node's first input, as far as it is known
    shapes: Mapping[str, Sequence[int | None]]  # likewise of all its inputs, by their roles

    def attribute(self, name: str, default: Any) -> Any:
        return next((attribute_value(a) for a in self.node.attribute if a.name == name), default)

    def size(self, axis: int) -> int | None:
        return self.data[axis] if -len(self.data) <= axis < len(self.data) else None


class Seeder:
    def __init__(self, model: ModelProto, catalogue: Catalogue) -> None:
        """`model` has its shapes inferred."""
        self._catalogue, self._opsets = catalogue, opsets_of(model)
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
            values, words = 1, "ones"
        elif dtype.kind == "bool":
            values, words = random.integers(0, 2, shape), "true or false"
        elif bounds := [bound for use in uses if (bound := _bound(use))]:
            top = min(*bounds, int(dtype.max) + 1)
            values, words = random.integers(0, top, shape), f"indices below {top}"
        elif fixed := next(filter(None, (_fixed(use, math.prod(shape)) for use in uses)), None):
            values, words = np.reshape(fixed[0], shape), fixed[1]
        elif dtype.is_integer:
            values, words = self._integers(name, dtype, shape, random)
        elif _POSITIVE_ROLES.search(name) or any(map(_wants_positive, uses)) or not dtype.is_signed:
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
        pending, seen = [name], {name, ""}
        while pending:
            for node, index in self._readers[pending.pop()]:
                if node.op_type in _MOVES and (index == 0 or node.op_type == "Concat"):
                    pending += [output for output in node.output if output not in seen]
                    seen.update(node.output)
                else:
                    shapes = {self._role(node, i): self._shapes.get(each, ()) for i, each in enumerate(node.input)}
                    yield _Use(node, self._role(node, index), self._shapes.get(node.input[0], ()), shapes)

    def _role(self, node: NodeProto, index: int) -> str:
        domain = canonical_domain(node.domain)
        op = self._catalogue.of_node(domain, node.op_type)
        schema = op.schema_at(self._opsets.get(domain, 0)) if op else None
        parameter = schema.input_at(index) if schema else None
        return parameter.name.lower() if parameter else ""


def _wants_positive(use: _Use) -> bool:
    return use.node.op_type in _POSITIVE_OPS or bool(_POSITIVE_ROLES.search(use.role))


def _bound(use: _Use) -> int | None:
    """What the values must stay below, if they are indices. Only 0 is safe in a table of unknown size."""
    match use.node.op_type, use.role:
        case "Gather" | "GatherElements" | "Scatter" | "ScatterElements", "indices":
            return use.size(use.attribute("axis", 0)) or 1
        case "GatherND" | "ScatterND", "indices":
            return min((size or 1 for size in use.data), default=1)
        case "GatherBlockQuantized", "indices":
            return use.size(use.attribute("gather_axis", 0)) or 1
        case _, role if tables := [use.shapes[table] for table in _TABLES.get(role, ()) if table in use.shapes]:
            return next(iter(tables[0]), None) or 1
        case _, "batch_indices":
            return use.size(0) or 1
        case _, "labels" | "target":
            return use.size(1) or 1
        case "SequenceAt" | "SequenceErase" | "SequenceInsert", "position":
            return 1
    return None


def _fixed(use: _Use, count: int) -> tuple[list[int], str] | None:
    """`count` values for an input that steers its op, and that few values would suit."""
    data = [size or 1 for size in use.data]
    padded = [*[1] * count, *data][len(data) :]
    match use.node.op_type, use.role:
        case "Reshape", "shape" if count:
            values = [*padded[:-1], -1]
        case "Expand", "shape":
            values = padded
        case "Squeeze", "axes":
            values = [*(axis for axis, size in enumerate(data) if size == 1), *[0] * count][:count]
        case _, "axes" | "axis":
            values = list(range(count))
        case "Split", "split" if count and (size := use.size(use.attribute("axis", 0))):
            values = [len(part) for part in np.array_split(range(size), count)]
        case _, "sequence_lens":
            values = [use.size(use.attribute("time_axis", use.attribute("layout", 0))) or 1] * count
        case "Resize" | "Upsample", "scales" | "sizes":
            scales = [1 if axis < count - 2 else 2 for axis in range(count)]
            values = scales if use.role == "scales" else [a * b for a, b in zip(scales, padded, strict=True)]
        case "GroupQueryAttention", "seqlens_k" | "total_sequence_length":
            total = (use.size(1) or 1) + sum(size or 0 for size in use.shapes.get("past_key", ())[2:3])
            values = [total - (use.role == "seqlens_k")] * count
        case _, "starts" | "start":
            values = [0] * count
        case _, "steps" | "k" | "pads":
            values = [1] * count
        case _, "limit" | "depth":
            values = [5] * count
        case _:
            return None
    return values, f"as {use.node.op_type}'s {use.role}"
