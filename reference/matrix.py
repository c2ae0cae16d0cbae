"""Triangles and diagonals of matrices."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import EXACT, Flow, Node, Reading, Sketch, Tensor, ambiguity, degenerate, dtype_of, either, kernel

from .slicing import zero_like


def diagonal_of_each_cell(rows: int, columns: int) -> Tensor:
    return np.arange(columns) - np.arange(rows)[:, None]


@degenerate("a diagonal outside the matrix")
def _diagonal_outside(node: Sketch) -> bool:
    lengths = [node.length(-2), node.length(-1)]
    return node["k"] is not None and all(n is not None and abs(node["k"].item()) > n for n in lengths)


@kernel("Trilu", since=14, tolerance=EXACT, flow=Flow.ELEMENTWISE, typical={"k": 1}, degenerate=_diagonal_outside)
def trilu(x: Tensor, k: Tensor | None = None, *, upper: int) -> Tensor:
    """Keep one triangle of each matrix; a positive k moves the diagonal right."""
    diagonals, edge = diagonal_of_each_cell(*x.shape[-2:]), 0 if k is None else k.item()
    return np.where(diagonals >= edge if upper else diagonals <= edge, x, zero_like(x))


@kernel("EyeLike", since=9, tolerance=EXACT, flow=Flow.SHAPE, dtypes=("dtype",))
def eye_like(x: Tensor, *, dtype: int | None, k: int) -> Tensor:
    return (diagonal_of_each_cell(*x.shape) == k).astype(dtype_of(dtype or x).numpy)


@ambiguity("Trilu", reason="The standard names no zero string.")
def zero_string(node: Node) -> Iterator[Reading]:
    if node.x.dtype == object:
        yield either(np.where(node.changed(np.ones(node.x.shape, bool))[0], node.x, "0"))
