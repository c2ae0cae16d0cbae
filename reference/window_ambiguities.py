"""What the standard leaves open about the windows of pools and convolutions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from workbench.kit import INVALID, Node, Reading, ambiguity, anything, either

from .pooling import average_pool, average_pool_19, geometry_of
from .windows import Axis, slide, spread

_POOLS = ("AveragePool", "LpPool", "MaxPool")

#: The padding at the start, by the usual ways to halve a total. They part ways only when that is negative.
_HALVES: list[Callable[[int], int]] = [lambda n: n // 2, lambda n: -(-n // 2), lambda n: int((n + 1) / 2)]


def _axes(node: Node) -> Sequence[Axis]:
    return slide(node.x.shape[2:], node["kernel_shape"], geometry_of(node)).axes


def _is_same(node: Node) -> bool:
    return str(node["auto_pad"]).startswith("SAME")


def _padded(node: Node, axes: Sequence[Axis], **attributes: Any) -> tuple[Any, ...]:
    """The outputs with just the padding of these axes, which may be negative."""
    pads = [axis.before for axis in axes] + [axis.after for axis in axes]
    return node.changed(auto_pad="VALID", pads=pads, **attributes)


def _cropped(node: Node, axes: Sequence[Axis], totals: Sequence[int], **attributes: Any) -> Reading:
    """The outputs when each negative total of padding is split between the two ends."""

    def split(half: Callable[[int], int]) -> list[Axis]:
        pairs = zip(axes, totals, strict=True)
        return [replace(axis, before=half(n), after=n - half(n)) if n < 0 else axis for axis, n in pairs]

    answers = [_padded(node, split(half), **attributes) for half in _HALVES]
    return tuple(either(*choices) for choices in zip(*answers, strict=True))


@ambiguity(*_POOLS, reason="The formula for SAME gives negative padding here, which crops the image or counts as none.")
def negative_padding(node: Node) -> Iterator[Reading]:
    if _is_same(node) and node.y.size:
        axes = _axes(node)
        if min(totals := [axis.reach - axis.size for axis in axes]) < 0:
            yield _cropped(node, axes, totals)


@ambiguity(
    "AveragePool",
    since=11,
    before=19,
    reason="This version's formula rounds the output size down, and its auto_pad rounds it up.",
)
def same_rounded_down(node: Node) -> Iterator[Reading]:
    if _is_same(node) and not node["ceil_mode"] and any(axis.size % axis.stride for axis in _axes(node)):
        fewer = [replace(axis, count=axis.size // axis.stride) for axis in _axes(node)]
        axes = [axis.padded_to_reach(odd_cell_last=node["auto_pad"] == "SAME_UPPER") for axis in fewer]
        yield _padded(node, axes)[0][(..., *(slice(axis.count) for axis in axes))]


_STARTS_IN_PADDING = (
    "This version's formula counts a last window that starts in the end padding, and gives it no value."
)


@ambiguity("AveragePool", "MaxPool", before=22, reason=_STARTS_IN_PADDING)
@ambiguity("LpPool", reason=_STARTS_IN_PADDING)
def window_starts_in_padding(node: Node) -> Iterator[Reading]:
    """AveragePool and MaxPool drop that window from opset 22 on, and most runtimes do so in every version."""
    if not node["ceil_mode"] or _is_same(node) or node["auto_pad"] == "VALID":
        return
    extra = [-((a.span - a.before - a.size - a.after) // a.stride) + 1 - a.count for a in _axes(node)]
    if any(extra):
        widths = [(0, 0), (0, 0), *((0, count) for count in extra)]
        is_added = np.pad(np.zeros(node.y.shape, bool), widths, constant_values=True)
        yield tuple(anything(where=is_added, elsewhere=np.pad(y, widths)) for y in node.outputs)


@ambiguity("AveragePool", "MaxPool", reason="The standard gives no value to a window that holds only padding.")
def window_of_padding(node: Node) -> Iterator[Reading]:
    if not node["count_include_pad"] and (any(node["pads"] or ()) or _is_same(node) or node["dilations"]):
        is_empty = [axis.cells_covered(with_padding=False) == 0 for axis in _axes(node)]
        if any(map(np.any, is_empty)):
            yield (anything(where=np.broadcast_to(reduce(np.logical_or.outer, is_empty), node.y.shape)),) * 2


@ambiguity("AveragePool", reason="The standard does not say whether cells that overhang the padding count as padding.")
def overhang_in_divisor(node: Node) -> Iterator[Reading]:
    if node["count_include_pad"] and any(a.reach > a.before + a.size + a.after for a in _axes(node)):
        pools = (average_pool, average_pool_19)
        yield either(*(pool(node.x, count_include_pad=1, **geometry_of(node)) for pool in pools))


@ambiguity("MaxPool", reason="Column-major order may cover the whole tensor, or each image plane alone.")
def column_major_planes(node: Node) -> Iterator[Reading]:
    if node["storage_order"] and len(node.outputs) > 1 and node.x.size:
        places = np.unravel_index(np.maximum(node.changed(storage_order=0)[1], 0), node.x.shape)
        yield node.y, np.ravel_multi_index(places, node.x.shape, order="F").astype(np.int64)


@ambiguity("MaxUnpool", reason="The standard does not say which of two values for one place is kept.")
def unpooled_twice(node: Node) -> Iterator[Reading]:
    places, differs = node["I"].ravel(), np.zeros(node.y.size, bool)
    differs[places[node.y.ravel()[places] != node.x.ravel()]] = True
    yield anything(where=differs.reshape(node.y.shape))


@ambiguity("ConvTranspose", reason="The output's size takes negative padding here, which the standard does not allow.")
def transposed_negative_padding(node: Node) -> Iterator[Reading]:
    """The cells that no window reaches go to either end. Under SAME they may also be left out."""
    if not (_is_same(node) or node["output_shape"]):
        return
    extras = node["output_padding"] or [0] * (node.x.ndim - 2)
    geometry = geometry_of(node)
    if node.version < 11 and not _is_same(node):
        geometry["auto_pad"] = "SAME_UPPER"
    axes = spread(node.x.shape[2:], node["W"].shape[2:], geometry, extras, node.y.shape[2:]).axes
    if min(totals := [axis.reach + extra - axis.size for axis, extra in zip(axes, extras, strict=True)]) < 0:
        yield _cropped(node, axes, totals, output_shape=None)
        if not node["output_shape"]:
            yield _padded(node, axes)


@ambiguity(
    "ConvTranspose",
    reason='output_padding must be less than the "stride/dilation", which may mean the stride or the larger of them.',
)
def output_padding_of_a_stride(node: Node) -> Iterator[Reading]:
    if np.any(np.greater_equal(node["output_padding"] or 0, node["strides"] or 1)):
        yield INVALID


@ambiguity("ConvTranspose", before=11, reason="Version 1's formula swaps the sides that auto_pad describes.")
def sides_swapped(node: Node) -> Iterator[Reading]:
    if node["output_shape"] or _is_same(node):
        yield either(*node.changed(auto_pad="SAME_UPPER" if node["auto_pad"] == "SAME_LOWER" else "SAME_LOWER"))


@ambiguity(
    "DeformConv",
    reason="A point less than one cell outside the image is either zero or interpolated between the edge and zero.",
)
def just_outside(node: Node) -> Iterator[Reading]:
    if np.any(node["offset"].astype(np.float64) % 1):
        yield either(*node.changed(fades_out=False))
