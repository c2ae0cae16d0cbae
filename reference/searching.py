"""Picking elements by their values."""

import math
from collections.abc import Iterator

import numpy as np

from workbench.kit import EXACT, Node, Reading, Tensor, ambiguity, anything, kernel, mismatch, widen

from .slicing import zero_like


@kernel("Compress", since=9, tolerance=EXACT, is_data_shaped=True, axes=("axis",))
def compress(x: Tensor, condition: Tensor, *, axis: int | None) -> Tensor:
    return np.compress(condition, x, axis)


@kernel("NonZero", since=9, tolerance=EXACT, is_data_shaped=True)
def non_zero(x: Tensor) -> Tensor:
    """One row for each axis, so a scalar gives none."""
    return np.argwhere(x != zero_like(x)).T.astype(np.int64)


def same_top_k(actual: list[Tensor], expected: list[Tensor], *_: Tensor, axis: int, sorted: int = 1) -> str | None:
    """Without `sorted` the pairs of value and index may come in any order."""

    def in_order(outputs: list[Tensor]) -> list[Tensor]:
        order = np.argsort(outputs[1], axis)
        return outputs if sorted else [np.take_along_axis(output, order, axis) for output in outputs]

    for name, got, wanted in zip(("Values", "Indices"), in_order(actual), in_order(expected), strict=True):
        if problem := mismatch(got, wanted):
            return f"{name}{'' if sorted else ', in the order of their indices'}: {problem}"
    return None


def _any_order(node: Node) -> Reading:
    return (anything(), anything()) if node["sorted"] == 0 and node.y.shape[node["axis"]] > 1 else None


@kernel(
    "TopK",
    since=10,
    tolerance=EXACT,
    judge=same_top_k,
    leeway=_any_order,
    axes=("axis",),
    typical={"K": 1},
    exported=("sorted=0",),
)
def top_k(x: Tensor, k: Tensor, *, axis: int, largest: int = 1, sorted: int = 1) -> tuple[Tensor, Tensor]:
    """Of equal values the one with the lower index comes first. Sorted order also serves when any order would."""
    if not 0 <= k.item() <= x.shape[axis]:
        raise ValueError(f"k is {k.item()}, but the axis has {x.shape[axis]} elements")
    if largest:  # negating would overflow the lowest integer, so sort the mirror image
        order = x.shape[axis] - 1 - np.flip(np.argsort(np.flip(widen(x), axis), axis, kind="stable"), axis)
    else:
        order = np.argsort(widen(x), axis, kind="stable")
    indices = np.take(order, np.arange(k.item()), axis).astype(np.int64)
    return np.take_along_axis(x, indices, axis), indices


@kernel("TopK", since=1, tolerance=EXACT, axes=("axis",), exported=("sorted=0",))
def top_k_by_attribute(x: Tensor, *, axis: int, k: int) -> tuple[Tensor, Tensor]:
    return top_k(x, np.array(k), axis=axis)


@kernel("Unique", since=11, tolerance=EXACT, is_data_shaped=True, axes=("axis",))
def unique(x: Tensor, *, axis: int | None, sorted: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    # numpy compares whole slices only for some dtypes, so each element is replaced by its rank.
    ranks = np.unique(widen(x), return_inverse=True)[1].reshape(x.shape)
    slices = ranks.ravel() if axis is None else np.moveaxis(ranks, axis, 0)
    keys = slices if slices.ndim == 1 else slices.reshape(len(slices), math.prod(slices.shape[1:]))
    _, first, inverse, counts = np.unique(keys, return_index=True, return_inverse=True, return_counts=True, axis=0)
    if not sorted:
        order = np.argsort(first)
        first, inverse, counts = first[order], np.argsort(order)[inverse], counts[order]
    return np.take(x, first, axis), first.astype(np.int64), inverse.ravel().astype(np.int64), counts.astype(np.int64)


@ambiguity("NonZero", reason="The standard names no zero string.")
def zero_string(node: Node) -> Iterator[Reading]:
    if node.x.dtype == object:
        for zeros in ([], ["0"], ["", "0"]):
            yield non_zero(~np.isin(node.x, np.array(zeros, object)))
