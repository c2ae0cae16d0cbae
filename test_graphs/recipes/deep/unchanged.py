"""Values that must come through as they are, in the ops that only move them."""

from collections.abc import Iterator

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, deep_recipe, int64

from .families import INTEGERS, large_integers

_MOVING = (
    *("Identity", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Concat", "Split", "Slice", "Pad"),
    *("Tile", "Expand", "Trilu", "Gather", "GatherElements", "GatherND", "ScatterElements", "ScatterND", "Compress"),
)
#: Frameworks that lack one of these build it from products with ones or masks.
_MADE_OF_ARITHMETIC = ("Pad", "Tile", "Expand", "Gather", "GatherElements", "ScatterElements", "ScatterND")


def _moved(draw: Draw, name: str, x: Tensor) -> Sample:
    """`x` has two rows of two."""
    others = {
        "Reshape": [int64([4])],
        "Unsqueeze": [int64([0])],
        "Concat": [x],
        "Slice": [int64([1]), int64([2])],
        "Pad": [int64([0, 1, 0, 1]), x[0, 0]],
        "Tile": [int64([1, 2])],
        "Expand": [int64([2, 2, 2])],
        "Gather": [int64([1, 0])],
        "GatherElements": [int64([[1, 0]])],
        "GatherND": [int64([[1, 0]])],
        "ScatterElements": [int64([[1, 0]]), x[:1, ::-1].copy()],
        "ScatterND": [int64([[1]]), x[:1, ::-1].copy()],
        "Compress": [np.array([True, False, True])],
        "Split": [int64([1, 1])],
    }.get(draw.op, [])
    sample = Sample(name, x, *others, **({"axis": 0} if draw.op in ("Concat", "Split") else {}))
    return sample.outputs(2) if draw.op == "Split" else sample


@deep_recipe(*_MOVING, dtypes=INTEGERS)
def large(draw: Draw) -> Iterator[Sample]:
    """A runtime that keeps integers in float32 or int32 changes them even where it only moves them."""
    for name, number in large_integers(draw):
        yield _moved(draw, name, draw.of([[number, -number], [number + 2, 3 * number]]))


@deep_recipe(*_MADE_OF_ARITHMETIC, "Concat", "Slice", "Trilu", "GatherND", dtypes=("uint16",))
def high_bits(draw: Draw) -> Iterator[Sample]:
    """Small unsigned numbers leave the upper byte zero, and so do not show that it is lost."""
    yield _moved(draw, "high-bits", draw.of([[65535, 256], [40000, 1027]]))


@deep_recipe("OneHot", dtypes=("int8", "uint16", "uint32", *INTEGERS))
def one_hot(draw: Draw) -> Iterator[Sample]:
    yield Sample("high-bits", int64([2, 0]), int64(3), draw.of([draw.dtype.max - 2, draw.dtype.min + 2]))


@deep_recipe(*_MADE_OF_ARITHMETIC)
def not_finite(draw: Draw) -> Iterator[Sample]:
    yield _moved(draw, "nan-and-infinity", draw.of([[1, inf], [nan, -inf]]))


@deep_recipe("ScatterElements", "ScatterND")
def replaced(draw: Draw) -> Iterator[Sample]:
    """Adding the difference between the update and the old value loses the update."""
    places = int64([0, 2] if draw.op == "ScatterElements" else [[0], [2]])
    yield Sample("replaces-huge-values", draw.of([1e10, 1, -1e20]), places, draw(2))


@deep_recipe("Relu", "Exp", "Softmax", "Add", "Pow", "Gemm", dtypes=("float16", "float64", "int32"))
def empty(draw: Draw) -> Iterator[Sample]:
    """A shortcut for empty tensors must keep the dtype too."""
    others = {"Add": [draw(2, 0)], "Pow": [draw(2, 0)], "Gemm": [draw(0, 3)]}.get(draw.op, [])
    yield Sample("empty-last-axis", draw(2, 0), *others)
