"""Reading an image between its cells, for Resize, GridSample, RoiAlign and DeformConv."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product

import numpy as np

from workbench.kit import Tensor


@dataclass(frozen=True)
class Filter:
    """The weight of a cell by its distance from the point that is read. It is zero from `radius` on."""

    radius: int
    weight: Callable[[Tensor], Tensor]


@dataclass(frozen=True)
class Neighbours:
    """Along one axis, the cells around each point and their weights, both as [neighbour, *points]."""

    cells: Tensor
    weights: Tensor

    def clamped(self, size: int) -> "Neighbours":
        """The edge cells repeat outside the image."""
        return Neighbours(np.clip(self.cells, 0, size - 1), self.weights)

    def zeroed(self, size: int) -> "Neighbours":
        """Cells outside the image count for nothing."""
        cells = self.clamped(size).cells
        return Neighbours(cells, np.where(cells == self.cells, self.weights, 0))

    def normalised(self) -> "Neighbours":
        return Neighbours(self.cells, self.weights / self.weights.sum(axis=0))


LINEAR = Filter(1, lambda distance: np.maximum(1 - distance, 0))


def cubic(a: float) -> Filter:
    """Keys' cubic convolution."""

    def weight(d: Tensor) -> Tensor:
        return np.select([d <= 1, d < 2], [((a + 2) * d - (a + 3)) * d * d + 1, a * (((d - 5) * d + 8) * d - 4)])

    return Filter(2, weight)


def neighbours(points: Tensor, filter_: Filter, stretch: float = 1) -> Neighbours:
    radius = math.ceil(filter_.radius * stretch)
    cells = np.add.outer(np.arange(1 - radius, radius + 1), np.floor(points).astype(np.int64))
    return Neighbours(cells, filter_.weight(np.abs(cells - points) / stretch))


def cells_at(x: Tensor, cells: Sequence[Tensor]) -> Tensor:
    """From x[N, C, *sizes] and an index [N, *points] for each spatial axis, the values [N, C, *points]."""
    images = np.arange(len(x)).reshape(-1, *[1] * (cells[0].ndim - 1))
    return np.moveaxis(np.moveaxis(x, 1, -1)[images, *cells], -1, 1)


def interpolate(x: Tensor, axes: Sequence[Neighbours]) -> Tensor:
    """Like `cells_at`, summed over every combination of the axes' neighbours."""

    def term(corner: Sequence[tuple[Tensor, Tensor]]) -> Tensor:
        cells, weights = zip(*corner, strict=True)
        weight = reduce(np.multiply, weights)[:, None]
        return np.where(weight == 0, 0, cells_at(x, cells)) * weight  # an unused cell may hold NaN

    return reduce(np.add, map(term, product(*(zip(axis.cells, axis.weights, strict=True) for axis in axes))))
