"""Tells an edge case from an ordinary one, by the values and attributes that it holds."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from onnx import AttributeProto, NodeProto

from workbench.dtypes import dtype_of
from workbench.graph.graph import Graph
from workbench.kit.values import Tensor, Value
from workbench.traits.trait import Edge, Edges

HUGE, TINY, TINY_THROUGHOUT = 1e6, 1e-12, 1e-4
LONG_AXIS, MANY_ELEMENTS, HIGH_RANK = 2**16, 2**19, 7

#: Exporters write "no limit" as the largest number that there is, and "not given" or "a scalar" as an empty list.
_MAY_BE_UNLIMITED = {"Slice": (1, 2), "Loop": (0,), "Clip": (1, 2)}
_MAY_BE_EMPTY = {"Resize": (1, 2), "Reshape": (1,), "Expand": (1,), "ConstantOfShape": (0,)}
#: What is extreme elsewhere is everyday data for these.
_GIVE_BITS, _MADE_FOR_NONFINITE = {"BitCast", "BitwiseNot"}, {"IsInf", "IsNaN"}

#: A node's attributes, and its inputs by their positions.
Settings = Mapping[str | int, Any]


def edges_of(graph: Graph, expected: Sequence[Value]) -> Edges:
    found: set[Edge] = set()
    unlimited, blank = _inputs_at(graph, _MAY_BE_UNLIMITED), _inputs_at(graph, _MAY_BE_EMPTY)
    for name, value in graph.values.items():
        for x in _tensors(value):
            is_literal = len(graph.nodes) > 1 and x.size == 1  # an epsilon, or what a mask fills in
            if x.size == 0 and name not in blank:
                found.add(Edge.EMPTY)
                found.update([Edge.EMPTY_INITIALIZER] if name in graph.constants else [])
            elif x.size and not is_literal and name not in unlimited:
                found.update(_of_values(x, is_input=True))
    ops = {node.op_type for node in graph.nodes}
    for x in _tensors(list(expected)):
        found.update([Edge.EMPTY] if not x.size else [] if ops <= _GIVE_BITS else _of_values(x, is_input=False))
    if ops <= _MADE_FOR_NONFINITE:
        found -= {Edge.NONFINITE, Edge.MAGNITUDE}
    for node in graph.nodes:
        settings = _settings(node, graph.values)
        if any(isinstance(value, float) and not math.isfinite(value) for value in settings.values()):
            found.add(Edge.NONFINITE)
        if node.op_type in _IS_DEGENERATE and not node.domain and _IS_DEGENERATE[node.op_type](settings):
            found.add(Edge.DEGENERATE)
    widths = [edge for edge in (Edge.ABOVE_2POW24, Edge.ABOVE_2POW31, Edge.ABOVE_2POW53) if edge in found]
    return frozenset(found.difference(widths[:-1]))


def _inputs_at(graph: Graph, positions: Mapping[str, Sequence[int]]) -> set[str]:
    return {name for node in graph.nodes for i, name in enumerate(node.input) if i in positions.get(node.op_type, ())}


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


def _settings(node: NodeProto, values: Mapping[str, Value]) -> Settings:
    found: dict[str | int, Any] = {i: values[name] for i, name in enumerate(node.input) if name in values}
    for each in node.attribute:
        plain = {AttributeProto.INT: each.i, AttributeProto.FLOAT: each.f, AttributeProto.STRING: each.s}
        found[each.name] = plain.get(each.type, each.ints)
    return found


def _window(settings: Settings, weights: int | None = None, is_transposed: bool = False) -> bool:
    """A stride well above the kernel, padding as wide as the kernel, or a kernel above the input."""
    kernel = settings.get("kernel_shape") or (np.shape(settings.get(weights, 0))[2:] if weights else ())
    extents = [(k - 1) * d + 1 for k, d in zip(kernel, settings.get("dilations") or [1] * len(kernel), strict=False)]
    usual_gap = 0 if settings.get("auto_pad", b"").startswith(b"SAME") else 1  # as with a 1x1 kernel at stride 2
    image = () if is_transposed else np.shape(settings.get(0, 0))[2:]
    return (
        any(stride > k + usual_gap for stride, k in zip(settings.get("strides", ()), extents, strict=False))
        or any(pad >= k for pad, k in zip(settings.get("pads", ()), extents * 2, strict=False))
        or any(k > size for k, size in zip(extents, image, strict=False))
    )


def _pad(settings: Settings) -> bool:
    """Reflecting or wrapping further than the data reaches."""
    shape, pads = np.shape(settings.get(0, 0)), settings.get("pads", settings.get(1, ()))
    sizes = [shape[axis] for axis in settings.get(3, range(len(shape)))] if shape else []
    short_by = {b"reflect": 1, b"wrap": 0}.get(settings.get("mode", b""))
    return short_by is not None and any(pad > size - short_by for pad, size in zip(pads, sizes * 2, strict=False))


def _clip(settings: Settings) -> bool:
    low, high = settings.get("min", settings.get(1)), settings.get("max", settings.get(2))
    return low is not None and high is not None and bool(np.any(low > high))


def _shift(settings: Settings) -> bool:
    amounts = settings.get(1)
    return amounts is not None and bool(np.any((amounts < 0) | (amounts >= dtype_of(amounts).bits)))


def _one_hot(settings: Settings) -> bool:
    indices, depth = settings.get(0), settings.get(1)
    return (
        indices is not None and depth is not None and bool(np.any(indices >= depth) or np.any(indices < -depth.item()))
    )


_IS_DEGENERATE: dict[str, Callable[[Settings], bool]] = {
    **dict.fromkeys(("AveragePool", "LpPool", "MaxPool"), _window),
    **dict.fromkeys(("Conv", "ConvInteger", "DeformConv"), lambda settings: _window(settings, weights=1)),
    "QLinearConv": lambda settings: _window(settings, weights=3),
    "ConvTranspose": lambda settings: _window(settings, weights=1, is_transposed=True),
    "LRN": lambda settings: any(settings["size"] > 2 * channels for channels in np.shape(settings.get(0, 0))[1:2]),
    "Trilu": lambda settings: (
        0 in settings and abs(np.asarray(settings.get(1, 0)).item()) > max(settings[0].shape[-2:])
    ),
    "Pad": _pad,
    "Clip": _clip,
    "BitShift": _shift,
    "OneHot": _one_hot,
}
