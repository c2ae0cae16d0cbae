"""Sampling grids."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, float32, int64, recipe


@recipe("GridSample")
def grid_sample(draw: Draw) -> Iterator[Sample]:
    coordinates = draw if draw.dtype.is_float else draw.as_type("float32")
    linear, cubic = ("linear", "cubic") if draw.version >= 20 else ("bilinear", "bicubic")

    def near_cells(beyond: int) -> Tensor:
        """Points on a 4 by 8 image, each a quarter of a cell from a centre and so clear of any tie."""
        whole = draw.as_type("int64")
        cells = [whole(2, 3, 4, low=-beyond, high=size - 1 + beyond) for size in (8, 4)]
        points = np.stack(cells, axis=-1) + whole(2, 3, 4, 2, low=0, high=1) / 2 - 0.25
        return coordinates.of((2 * points + 1) / [8, 4] - 1)

    def make(name: str, reach: float, sizes: tuple[int, ...] = (4, 5), **attributes: Any) -> Sample:
        grid = coordinates(2, *[3] * len(sizes), len(sizes), low=-reach, high=reach)
        return Sample(name, draw(2, 2, *sizes), grid, **attributes)

    if not draw.dtype.is_float:
        yield Sample("nearest", draw(2, 2, 4, 8), near_cells(0), mode="nearest")
        if draw.dtype.is_integer:  # halfway between even numbers, so that the final cast is exact
            yield Sample("linear-integers", draw(1, 2, 1, 2) * 2, float32([[[[0, 0]]]]))
        return
    yield make("linear", 0.75)
    yield make("zeros", 1.5, mode=linear)
    yield make("align-corners", 0.875, align_corners=1)
    yield make("zeros-align-corners", 1.5, align_corners=1)
    yield make("border", 2, padding_mode="border")
    yield make("reflection", 2, padding_mode="reflection")
    yield make("reflection-many-times", 7, padding_mode="reflection")
    yield make("reflection-align-corners", 7, padding_mode="reflection", align_corners=1)
    yield make("reflection-one-row", 2, (1, 4), padding_mode="reflection", align_corners=1)
    yield Sample("nearest", draw(2, 2, 4, 8), near_cells(0), mode="nearest")
    for padding in ("zeros", "border", "reflection"):
        yield Sample(f"nearest-{padding}", draw(2, 2, 4, 8), near_cells(3), mode="nearest", padding_mode=padding)
    ties = draw.of([[[[x, 0] for x in (-0.5, 0, 0.5)]]])
    yield Sample("nearest-ties-go-to-even", draw.distinct(1, 1, 1, 4), ties, mode="nearest").since(20)
    yield make("cubic", 1.25, mode=cubic)
    yield make("cubic-border", 1, mode=cubic, padding_mode="border", align_corners=1)
    yield make("cubic-reflection", 2, mode=cubic, padding_mode="reflection", align_corners=1)
    yield make("cubic-past-the-border", 1.5, mode=cubic, padding_mode="border")
    yield make("1d", 1.25, (5,)).since(20)
    yield make("3d", 1.25, (2, 3, 4)).since(20)
    yield make("3d-border-align-corners", 1.5, (2, 3, 4), padding_mode="border", align_corners=1).since(20)
    yield make("3d-cubic", 1, (3, 4, 4), mode=cubic).since(20)
    for other in draw.choices("T2"):
        if other.name != "float32":
            yield Sample(f"{other}-grid", draw(2, 2, 4, 8), near_cells(0).astype(other.numpy), mode="nearest")
    yield Sample("empty-grid", draw(1, 2, 3, 3), draw(1, 0, 2, 2))


@recipe("AffineGrid")
def affine_grid(draw: Draw) -> Iterator[Sample]:
    yield Sample("2d", draw(2, 2, 3), int64([2, 3, 4, 5]))
    yield Sample("2d-align-corners", draw(2, 2, 3), int64([2, 1, 3, 4]), align_corners=1)
    yield Sample("3d", draw(2, 3, 4), int64([2, 1, 2, 3, 4]))
    yield Sample("3d-align-corners", draw(1, 3, 4), int64([1, 2, 4, 2, 3]), align_corners=1)
    yield Sample("one-row", draw(1, 2, 3), int64([1, 1, 1, 4]))
    yield Sample("one-row-align-corners", draw(1, 2, 3), int64([1, 1, 1, 4]), align_corners=1)
    yield Sample("empty-batch", draw(0, 2, 3), int64([0, 1, 2, 3]))
