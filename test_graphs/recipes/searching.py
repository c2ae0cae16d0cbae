"""Picking elements by their values."""

from collections.abc import Iterator

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, recipe

from .rearranging import ABOVE_2POW53


def mask(*bits: int) -> Tensor:
    return np.array(bits, bool)


@recipe("Compress")
def compress(draw: Draw) -> Iterator[Sample]:
    yield Sample("rows", draw(4, 3), mask(1, 0, 1, 1), axis=0)
    yield Sample("middle-axis", draw(2, 3, 2), mask(0, 1, 1), axis=1)
    yield Sample("negative-axis", draw(2, 3), mask(1, 0, 1), axis=-1).since(11)
    yield Sample("no-axis-flattens", draw(2, 3), mask(0, 1, 0, 0, 1, 1))
    yield Sample("short-condition", draw(2, 4), mask(0, 1), axis=1)
    yield Sample("nothing-selected", draw(2, 3), mask(0, 0), axis=0)
    yield Sample("empty", draw(0, 3), mask(1, 0, 1), axis=1)


@recipe("NonZero")
def non_zero(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.kind == "string":
        yield Sample("strings", draw.of(["a", "", "0"]))
        return
    yield Sample("matrix", draw.of([[0, 3, 1], [2, 0, 0]]))
    yield Sample("row-major-order", draw.of([[[0, 1], [1, 0], [0, 0]], [[1, 1], [0, 0], [0, 1]]]))
    yield Sample("vector", draw.of([0, 0, 5, 0, 1]))
    yield Sample("all-zero", draw.of([[0, 0, 0], [0, 0, 0]]))
    yield Sample("scalar", draw.of(3))
    yield Sample("scalar-zero", draw.of(0))
    yield Sample("empty", draw(2, 0))
    if draw.dtype.is_float:
        yield Sample("nan-counts-and-minus-zero-does-not", draw.of([nan, -0.0, -0.25, -inf])).every_dtype()
    elif draw.dtype.kind == "complex":
        yield Sample("imaginary", draw.of([0, 1j, 1]))
    elif draw.dtype.name == "int64":
        yield Sample("only-high-bits", draw.of([2**32, 0, -(2**40)]))


@recipe("TopK")
def top_k(draw: Draw) -> Iterator[Sample]:
    def top(name: str, x: Tensor, k: int, **attributes: int) -> Sample:
        return Sample(name, x, k=[k], **attributes)

    ties = [[1, 3, 1, 3, 2, 3, 1], [2, 2, 2, 2, 2, 2, 2]]
    yield top("largest", draw.distinct(3, 5), 3)
    yield top("smallest", draw.distinct(3, 5), 2, largest=0)
    yield top("first-axis", draw.distinct(4, 3), 2, axis=0)
    yield top("negative-axis", draw.distinct(2, 4, 3), 3, axis=-2)
    yield top("smallest-on-negative-axis", draw.distinct(2, 4, 3), 3, axis=-2, largest=0)
    yield top("k-of-one", draw.distinct(2, 7), 1)
    yield top("k-of-one-among-ties", draw.of(ties), 1)
    yield top("whole-axis", draw.distinct(2, 4), 4)
    yield top("ties-lower-index-first", draw.of(ties), 5)
    yield top("smallest-ties-lower-index-first", draw.of(ties), 5, largest=0)
    yield top("ties-on-a-long-axis", draw(70, low=0, high=3).round(), 30)
    yield top("unsorted", draw.distinct(2, 6), 3, sorted=0)
    yield top("empty", draw(0, 4), 2)
    if draw.dtype.is_float:
        yield top("infinities", draw.of([1, -inf, inf, -2, -inf]), 5)
        yield top("nan", draw.of([1, nan, 3, 2]), 2)
    else:  # negating to sort downward overflows, and so does reading unsigned as signed
        yield top("integer-limits", draw.of([1, draw.dtype.min, draw.dtype.max, 2]), 3)
    if draw.dtype.name == "int64":
        yield top("above-2pow53", draw.of(sorted(ABOVE_2POW53)), 2)
        yield top("smallest-above-2pow53", draw.of(ABOVE_2POW53), 2, largest=0)


@recipe("Unique")
def unique(draw: Draw) -> Iterator[Sample]:
    def values(*digits: object) -> Tensor:
        numbers = np.array(digits)
        return draw.of(numbers.astype(str) if draw.dtype.kind == "string" else numbers)

    if draw.dtype.kind == "complex":  # which has no ascending order
        yield Sample("first-occurrence-order", values(2, 1j, 1j, 0, 2 + 1j, 2), sorted=0).outputs(4)
        return
    rows = values([2, 1, 0], [0, 3, 3], [2, 0, 4], [0, 3, 3])
    yield Sample("sorted", values(2, 0, 0, 3, 1, 3, 0)).outputs(4)
    yield Sample("first-occurrence-order", values(2, 0, 0, 3, 1, 3, 0), sorted=0).outputs(4)
    yield Sample("no-axis-flattens", rows).outputs(4)
    yield Sample("rows", rows, axis=0).outputs(4)
    yield Sample("columns-in-first-occurrence-order", rows.T.copy(), axis=1, sorted=0).outputs(4)
    yield Sample("negative-axis", rows.T.copy(), axis=-1).outputs(4)
    yield Sample("middle-axis", values([[1, 1], [0, 1], [1, 1]], [[2, 0], [3, 1], [2, 0]]), axis=1).outputs(4)
    yield Sample("values-only", values(3, 1, 3))
    yield Sample("values-only-in-first-occurrence-order", values(3, 1, 3), sorted=0)
    yield Sample("values-and-counts", values(3, 1, 3)).outputs(True, False, False, True)
    yield Sample("empty", draw(0)).outputs(4)
    yield Sample("empty-rows", draw(3, 0), axis=0).outputs(4)
    if draw.dtype.is_float:
        yield Sample("negatives-and-infinities", values(-1, inf, -2.5, -inf, inf, 0.5)).outputs(4)
        yield Sample("nan", values(nan, 1, nan))
    elif draw.dtype.name == "int64":
        yield Sample("above-2pow53", draw.of(ABOVE_2POW53)).outputs(4)
