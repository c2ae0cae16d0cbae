"""Reordering, repeating and joining elements."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import EXACT, Flow, Node, Reading, Sketch, Tensor, ambiguity, either, kernel

from .shapes import Ints, ints, last_sizes

#: How each mode orders the channel axis, when the blocks are laid out as (N, C, H, row, W, column).
_BLOCKS_INTO_DEPTH = {"DCR": (0, 3, 5, 1, 2, 4), "CRD": (0, 1, 3, 5, 2, 4)}


def _reversed_axes(node: Sketch) -> dict[str, list[int]]:
    return {"perm": list(reversed(range(len(node.shape()))))} if node.shape() else {}


@kernel("Transpose", since=1, tolerance=EXACT, flow=Flow.MOVES, implied=_reversed_axes)
def transpose(data: Tensor, *, perm: Ints | None) -> Tensor:
    return data.transpose(None if perm is None else ints(perm))


@kernel(
    "Expand",
    since=8,
    tolerance=EXACT,
    flow=Flow.MOVES,
    sizes="shape",
    may_be_empty=("shape",),
    typical={"shape": last_sizes},
)
def expand(x: Tensor, shape: Tensor) -> Tensor:
    """Broadcasting goes both ways: a 1 in `shape` keeps the input's dimension."""
    return np.broadcast_to(x, np.broadcast_shapes(x.shape, ints(shape)))


@kernel("Tile", since=6, tolerance=EXACT, flow=Flow.MOVES)
def tile(x: Tensor, repeats: Tensor) -> Tensor:
    if repeats.size != x.ndim:
        raise ValueError(f"{repeats.size} repeats were given for {x.ndim} axes")
    return np.tile(x, ints(repeats))


@kernel("Tile", since=1, tolerance=EXACT, flow=Flow.MOVES, settings=("tiles", "axis"))
def tile_one_axis(x: Tensor, tiles: Tensor, axis: Tensor) -> Tensor:
    repeats = np.ones(x.ndim, np.int64)
    repeats[ints(axis)] = ints(tiles)
    return tile(x, repeats)


@kernel("Concat", since=1, tolerance=EXACT, flow=Flow.MOVES, axes=("axis",))
def concat(*inputs: Tensor, axis: int = 1) -> Tensor:
    return np.concatenate(inputs, axis)


@kernel("DepthToSpace", since=1, tolerance=EXACT, flow=Flow.MOVES)
def depth_to_space(x: Tensor, *, blocksize: int, mode: str = "DCR") -> Tensor:
    n, depth, h, w = x.shape
    c, order = depth // blocksize**2, _BLOCKS_INTO_DEPTH[mode]
    blocks = x.reshape(np.take((n, c, h, blocksize, w, blocksize), order))
    return blocks.transpose(np.argsort(order)).reshape(n, c, h * blocksize, w * blocksize)


@kernel("SpaceToDepth", since=1, tolerance=EXACT, flow=Flow.MOVES)
def space_to_depth(x: Tensor, *, blocksize: int, mode: str = "DCR") -> Tensor:
    n, c, height, width = x.shape
    h, w = height // blocksize, width // blocksize
    blocks = x.reshape(n, c, h, blocksize, w, blocksize)
    return blocks.transpose(_BLOCKS_INTO_DEPTH[mode]).reshape(n, c * blocksize**2, h, w)


@kernel(
    "ReverseSequence",
    since=10,
    tolerance=EXACT,
    flow=Flow.MOVES,
    typical={"sequence_lens": lambda node, count: [node.length(node["time_axis"]) or 1] * count},
)
def reverse_sequence(x: Tensor, sequence_lens: Tensor, *, batch_axis: int, time_axis: int) -> Tensor:
    x = np.moveaxis(x, (time_axis, batch_axis), (0, 1))
    time, batch = np.arange(len(x))[:, None], np.arange(x.shape[1])
    source = np.where(time < sequence_lens, sequence_lens - 1 - time, time)
    return np.moveaxis(x[source, batch], (0, 1), (time_axis, batch_axis))


@ambiguity("Tile", before=6, reason="The standard speaks both of repeating the elements and of copying the tensor.")
def repeated_elements(node: Node) -> Iterator[Reading]:
    yield either(np.repeat(node.x, ints(node["tiles"])[0], ints(node["axis"])[0]))
