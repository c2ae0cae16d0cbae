"""The shapes, values and combinations that whole families of ops share."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor

Shape = tuple[int, ...]

#: Four vectors of sixteen floats, and a remainder for every narrower width.
WIDE = 67
#: Past the blocks of a few hundred elements in which loops are tiled, with a remainder.
LONG = 1031
#: The dtypes that runtimes write vector loops of their own for.
VECTORIZED = ("float32", "float16", "float64", "int64", "int32", "int8", "uint8", "bool")
INTEGERS = ("int32", "int64")


def degenerate(shape: Shape, sizes: Shape = (1, 0)) -> Iterator[tuple[str, Shape]]:
    """The shape with each axis in turn of length one, and then empty."""
    for size in sizes:
        for axis in range(len(shape)):
            yield f"axis-{axis}-{'of-one' if size else 'empty'}", (*shape[:axis], size, *shape[axis + 1 :])


def along_an_axis(make: Callable[[str, Shape, int], Sample], *, may_be_empty: bool = True) -> Iterator[Sample]:
    """For an op that works along one axis. Runtimes have a loop each for the first, the last and any other axis.

    `make` takes a name, a shape and the axis. `may_be_empty` says whether that axis itself can have length zero.
    """
    yield make("wide-first-axis", (19, 3, 35), 0)
    yield make("wide-middle-axis", (3, 19, 35), 1)
    yield make("wide-last-axis", (3, 5, WIDE), 2)
    yield make("wide-channels", (2, 19, 5, 7), 1)
    yield make("channels-last", (2, 5, 7, 19), 3)
    yield make("long-last-axis", (2, LONG), 1)
    yield make("long-first-axis", (LONG, 2), 0)
    yield make("rank-5-first-axis", (2, 1, 3, 1, 1), 0)
    yield make("rank-6-inner-axis", (2, 3, 2, 2, 3, 2), 4)
    yield make("last-axis-of-one", (2, 3, 1), 2)
    for name, shape in degenerate((2, 3, 4)):
        if may_be_empty or shape[1]:
            yield make(name, shape, 1)


def in_pairs(settings: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Every two of the named settings together, unless both set the same attribute."""
    for (first, one), (second, other) in combinations(settings.items(), 2):
        if one.keys().isdisjoint(other):
            yield f"{first}-with-{second}", {**one, **other}


def large_integers(draw: Draw) -> Iterator[tuple[str, int]]:
    """An odd number that float32 cannot hold, and if the dtype can, one that int32 cannot."""
    yield "above-2pow24", 2**24 + 1
    if draw.dtype.bits == 64:
        yield "above-2pow31", 2**31 + 1


def repeated(draw: Draw, values: Any) -> Tensor:
    """The values over and over, so that each meets both the vector loop and the loop for the remainder."""
    return np.resize(draw.of(values), 2 * WIDE)


def indices(draw: Draw, size: int, *shape: int) -> Tensor:
    """Random positions along an axis of this size."""
    return draw.as_type("int64")(*shape, low=0, high=max(size - 1, 0))


def resized(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])
