"""Making a tensor from a description of it."""

import math
from collections.abc import Iterator

import numpy as np

from workbench.kit import (
    EXACT,
    INVALID,
    Facts,
    Flow,
    Node,
    Reading,
    Sketch,
    Tensor,
    ambiguity,
    degenerate,
    dtype_of,
    kernel,
)

from .shapes import ints


@kernel("ConstantOfShape", since=9, tolerance=EXACT, settings=("input",), sizes="input", may_be_empty=("input",))
def constant_of_shape(shape: Tensor, *, value: Tensor | None) -> Tensor:
    return np.zeros(ints(shape), np.float32) if value is None else np.full(ints(shape), value.reshape(()), value.dtype)


@kernel(
    "Range",
    since=11,
    is_arithmetic=True,
    settings=("start", "limit", "delta"),
    positive=("delta",),
    typical={"start": 0, "limit": 5},
    dtypes=("stash_type",),
)
def range_(start: Tensor, limit: Tensor, delta: Tensor, *, stash_type: int = 1) -> Tensor:
    """Floats are computed in float64, which is as precise as any `stash_type` asks for."""
    first, last, step = start.item(), limit.item(), delta.item()
    count = -((first - last) // step) if dtype_of(start).is_integer else math.ceil((last - first) / step)
    return np.asarray(first + np.arange(max(count, 0), dtype=np.int64) * step).astype(start.dtype)


@degenerate("an index beyond the depth")
def _index_out_of_range(node: Sketch) -> object:
    indices, depth = node["indices"], node["depth"]
    return indices is not None and depth is not None and (np.any(indices >= depth) or np.any(indices < -depth.item()))


_ONE_HOT = Facts(
    flow=Flow.MOVES,
    settings=("indices", "depth"),
    output_axes=("axis",),
    typical={"depth": 5},
    degenerate=_index_out_of_range,
)


@kernel("OneHot", since=9, tolerance=EXACT, facts=_ONE_HOT)
def one_hot_from_zero(indices: Tensor, depth: Tensor, values: Tensor, *, axis: int) -> Tensor:
    """Before opset 11 a negative index is out of range, and so turns nothing on."""
    is_on = indices.astype(np.int64)[..., None] == np.arange(int(depth.item()))
    return values[np.moveaxis(is_on, -1, axis).astype(np.uint8)]


@kernel("OneHot", since=11, tolerance=EXACT, facts=_ONE_HOT)
def one_hot(indices: Tensor, depth: Tensor, values: Tensor, *, axis: int) -> Tensor:
    indices = indices.astype(np.int64)
    return one_hot_from_zero(np.where(indices < 0, indices + int(depth.item()), indices), depth, values, axis=axis)


@ambiguity("OneHot", before=11, reason="Version 9 forbids a negative index, and also says that it turns nothing on.")
def negative_class(node: Node) -> Iterator[Reading]:
    if np.any(node.x < 0):
        yield INVALID
