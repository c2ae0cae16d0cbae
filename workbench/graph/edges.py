"""Tells an edge case from an ordinary one, by the values and attributes that it holds."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from workbench.dtypes import dtype_of
from workbench.graph.graph import FedGraph
from workbench.kit.values import Tensor, Value
from workbench.oracle.facts import facts_of, node_schema, sketch_of
from workbench.traits.rare import is_rare
from workbench.traits.trait import WIDTHS, Edge, Topic, Trait, Traits

HUGE, TINY, TINY_THROUGHOUT = 1e6, 1e-12, 1e-4
LONG_AXIS, MANY_ELEMENTS, HIGH_RANK = 2**16, 2**19, 7


def edge_traits(graph: FedGraph, expected: Sequence[Value]) -> Traits:
    """Its edges, and for a degenerate node what is odd about it."""
    found: set[Edge] = set()
    oddities: set[Trait] = set()
    may_be_extreme, may_be_empty, ordinary = set[str](), set[str](), set[str]()
    for node in graph.nodes:
        if (schema := node_schema(graph.project, node, graph.opsets)) is None:
            continue
        facts = facts_of(graph.project, schema.op, schema.version)
        names = [*zip(schema.inputs, node.input, strict=False), *zip(schema.outputs, node.output, strict=False)]
        may_be_extreme.update(name for parameter, name in names if parameter.name in facts.may_be_extreme)
        ordinary.update(name for parameter, name in names if parameter.name not in facts.may_be_extreme)
        may_be_empty.update(name for parameter, name in names if parameter.name in facts.may_be_empty)
        if any(not math.isfinite(each.f) for each in node.attribute):
            found.add(Edge.NONFINITE)
        if is_rare(schema, facts, node):
            found.add(Edge.RARE)
        if facts.degenerate and (words := facts.degenerate(sketch_of(schema, node, graph.values))):
            found.add(Edge.DEGENERATE)
            oddities.add(Trait(Topic.ODDITY, words))
    may_be_extreme -= ordinary
    for name, value in graph.values.items():
        for x in _tensors(value):
            is_literal = len(graph.nodes) > 1 and x.size == 1  # an epsilon, or what a mask fills in
            if x.size == 0 and name not in may_be_empty:
                found.add(Edge.EMPTY)
                found.update([Edge.EMPTY_INITIALIZER] if name in graph.constants else [])
            elif x.size and not is_literal and name not in may_be_extreme:
                found.update(_of_values(x, is_input=True))
    for name, value in zip(graph.outputs, expected, strict=False):
        for x in _tensors(value):
            found.update([Edge.EMPTY] if not x.size else [] if name in may_be_extreme else _of_values(x, False))
    widths = [edge for edge in WIDTHS if edge in found]
    return frozenset(edge.trait for edge in found.difference(widths[:-1])) | oddities


def _tensors(value: Value) -> Iterator[Tensor]:
    if isinstance(value, np.ndarray):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _tensors(item)


def _of_values(x: Tensor, is_input: bool) -> Iterator[Edge]:
    dtype = dtype_of(x)
    if x.ndim >= HIGH_RANK or x.size >= MANY_ELEMENTS or max(x.shape, default=0) >= LONG_AXIS:
        yield Edge.SIZE
    if dtype.is_integer and dtype.bits >= 32:
        widest = max(int(x.max()), -int(x.min()) - 1)
        limits = (Edge.ABOVE_2POW24, 2**24 + 1), (Edge.ABOVE_2POW31, 2**31), (Edge.ABOVE_2POW53, 2**53 + 1)
        yield from (edge for edge, limit in limits if widest >= limit)
    elif dtype.is_float:
        with np.errstate(invalid="ignore"):  # widening a signalling NaN would warn
            sizes = np.abs(x if dtype.bits >= 32 else x.astype(np.float32))
        if not math.isfinite(largest := float(sizes.max())):
            yield Edge.NONFINITE
            sizes = sizes[np.isfinite(sizes)]
            largest = float(sizes.max(initial=0))
        if dtype.bits >= 16 and (largest > min(HUGE, dtype.max / 4) or (is_input and _is_tiny(sizes, largest))):
            yield Edge.MAGNITUDE


def _is_tiny(sizes: Tensor, largest: float) -> bool:
    """Random data has a small element now and then, and a scale is small by nature."""
    if sizes.size > 1 and 0 < largest < TINY_THROUGHOUT:
        return True
    return bool(sizes.min(initial=1) < TINY and sizes[sizes < TINY].any())
