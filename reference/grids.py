"""Sampling grids, whose coordinates run from -1 to 1 and are listed innermost axis first."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from workbench.kit import Node, Reading, Tensor, ambiguity, anything, dtype_of, either, kernel, widen, widened

from .interpolation import LINEAR, Neighbours, cells_at, cubic, interpolate, neighbours

_FILTERS = {"linear": LINEAR, "cubic": cubic(-0.75)}


def _reflected(cells: Tensor, size: int, align_corners: int) -> Tensor:
    """Mirror about the centres of the edge cells when corners are aligned, and otherwise about their outer sides."""
    period = max(2 * (size - align_corners), 1)
    return np.minimum(cells % period, period - 1 + align_corners - cells % period)


@kernel(
    "GridSample",
    since=16,
    exported=(
        "align_corners=1",
        "mode=nearest",
        "mode=cubic",
        "mode=bicubic",
        "padding_mode=border",
        "padding_mode=reflection",
    ),
)
def grid_sample(x: Tensor, grid: Tensor, *, mode: str, padding_mode: str, align_corners: int) -> Tensor:
    """Padding applies to each neighbour of a point, as it does in PyTorch, to which the standard refers."""

    def around(coordinates: Tensor, size: int) -> Neighbours:
        points = (coordinates * (size - align_corners) + size - 1) / 2
        points = np.clip(points, -(2**52), 2**52)  # so that an infinite one still has an index
        if mode == "nearest":
            found = Neighbours(np.rint(points).astype(np.int64)[None], np.ones_like(points)[None])
        else:
            found = neighbours(points, _FILTERS[mode.removeprefix("bi")])  # version 16 says bilinear and bicubic
        match padding_mode:
            case "zeros":
                return found.zeroed(size)
            case "border":
                return found.clamped(size)
            case "reflection":
                return Neighbours(_reflected(found.cells, size, align_corners), found.weights)
        raise ValueError(f'unknown padding_mode "{padding_mode}"')

    axes = [around(*pair) for pair in zip(np.moveaxis(widen(grid), -1, 0)[::-1], x.shape[2:], strict=True)]
    if mode != "nearest":
        return interpolate(widen(x), axes).astype(x.dtype)
    is_inside = reduce(np.logical_and, (axis.weights[0] > 0 for axis in axes))
    zero = np.array("" if dtype_of(x).kind == "string" else 0, x.dtype)
    return np.where(is_inside[:, None], cells_at(x, [axis.cells[0] for axis in axes]), zero)


@kernel("AffineGrid", since=20)
@widened
def affine_grid(theta: Tensor, size: Tensor, *, align_corners: int) -> Tensor:
    steps = [np.linspace(-1, 1, n) if align_corners else (2 * np.arange(n) + 1) / n - 1 for n in size[2:].tolist()]
    coordinates = np.meshgrid(*steps, indexing="ij")[::-1]
    homogeneous = np.stack([*coordinates, np.ones_like(coordinates[0])], axis=-1)
    return np.einsum("nij,...j->n...i", theta, homogeneous)


@ambiguity("GridSample", reason="Border padding may clamp the point itself, or each of its neighbours.")
def cubic_past_the_border(node: Node) -> Iterator[Reading]:
    if "cubic" in node["mode"] and node["padding_mode"] == "border":
        grid = widen(node["grid"])
        edge = 1 if node["align_corners"] else 1 - 1 / np.array(node.x.shape[:1:-1])  # the centre of the last cell
        clamped = np.clip(grid, -edge, edge)
        if np.any(clamped != grid):
            grids = clamped, np.clip(grid, -1, 1), np.where(np.abs(grid) > 1, clamped, grid)
            yield either(*(node.changed(grid=each)[0] for each in grids))


@ambiguity("GridSample", reason="The standard does not say what lies at a point that is not finite.")
def point_at_infinity(node: Node) -> Iterator[Reading]:
    yield anything(where=np.broadcast_to(~np.isfinite(node["grid"]).all(axis=-1)[:, None], node.y.shape))


@ambiguity("AffineGrid", reason="The centre of a single cell cannot be both -1 and 1.")
def single_aligned_cell(node: Node) -> Iterator[Reading]:
    """The kernel puts it at -1. It may also lie at 0 or at 1."""
    if node["align_corners"] and np.any(is_single := node["size"][:1:-1] == 1):
        step = (widen(node.x)[..., :-1] @ is_single).reshape(len(node.x), *[1] * len(is_single), len(is_single))
        yield either(*((widen(node.y) + steps * step).astype(node.y.dtype) for steps in (1, 2)))
