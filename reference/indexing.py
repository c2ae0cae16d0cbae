"""Reading and writing at the positions that another tensor names."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import (
    ACCUMULATED,
    EXACT,
    Flow,
    Node,
    Reading,
    Sketch,
    Tensor,
    Tolerance,
    ambiguity,
    anything,
    dtype_of,
    kernel,
    widen,
)

#: A tensor of indices for each of the leading axes, as numpy's indexing takes them.
Positions = tuple[Tensor, ...]

_REDUCTIONS: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def _element_positions(indices: Tensor, axis: int) -> Positions:
    """Each entry's own position, but for its value on `axis`."""
    positions: list[Tensor] = list(np.indices(indices.shape, sparse=True))
    positions[axis] = indices
    return tuple(positions)


def _tuple_positions(indices: Tensor, batch_dims: int) -> Positions:
    """Each entry's own position on the batch axes, and then the tuple that it holds."""
    return (*np.indices(indices.shape[:-1], sparse=True)[:batch_dims], *np.moveaxis(indices, -1, 0))


def _axis_length(node: Sketch) -> int | None:
    return node.length(node["axis"])


def _shortest_axis(node: Sketch) -> int:
    return min((length or 1 for length in node.shape()), default=1)


@kernel("Gather", since=1, tolerance=EXACT, flow=Flow.MOVES, axes=("axis",), indices={"indices": _axis_length})
def gather(data: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    return np.asarray(np.take(data, indices, axis), data.dtype)


@kernel("GatherElements", since=11, tolerance=EXACT, flow=Flow.MOVES, axes=("axis",), indices={"indices": _axis_length})
def gather_elements(data: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    return data[_element_positions(indices, axis)]


@kernel(
    "GatherND",
    since=11,
    tolerance=EXACT,
    flow=Flow.MOVES,
    indices={"indices": _shortest_axis},
    exported=("batch_dims=1",),
)
def gather_nd(data: Tensor, indices: Tensor, *, batch_dims: int = 0) -> Tensor:
    return np.asarray(data[_tuple_positions(indices, batch_dims)], data.dtype)


def _scatter(data: Tensor, positions: Positions, updates: Tensor, reduction: str) -> Tensor:
    if reduction == "none":
        y = data.copy()
        y[positions] = updates
        return y
    if reduction == "mean":
        return _scatter_mean(data, positions, updates)
    y = widen(data).copy()
    _REDUCTIONS[reduction].at(y, positions, widen(updates))
    return y.astype(data.dtype, copy=False)


def _scatter_mean(data: Tensor, positions: Positions, updates: Tensor) -> Tensor:
    """The original value counts as one term. An integer mean is floored, and its sum may exceed the dtype."""
    is_integer = dtype_of(data).is_integer
    wide = object if is_integer else np.float64
    total, count = data.astype(wide), np.ones(data.shape, wide)
    np.add.at(total, positions, updates.astype(wide))
    np.add.at(count, positions, 1)
    return np.asarray(total // count if is_integer else total / count).astype(data.dtype)


def exact_unless_computed(node: Node) -> Tolerance:
    """Only a reduction that does arithmetic may round."""
    return ACCUMULATED if node["reduction"] in ("add", "mul", "mean") else EXACT


@kernel("Scatter", since=9, tolerance=EXACT, flow=Flow.MOVES, axes=("axis",), indices={"indices": _axis_length})
@kernel(
    "ScatterElements",
    since=11,
    tolerance=exact_unless_computed,
    is_arithmetic=True,
    axes=("axis",),
    indices={"indices": _axis_length},
)
def scatter_elements(data: Tensor, indices: Tensor, updates: Tensor, *, axis: int, reduction: str = "none") -> Tensor:
    return _scatter(data, _element_positions(indices, axis), updates, reduction)


@kernel(
    "ScatterND",
    since=11,
    tolerance=exact_unless_computed,
    is_arithmetic=True,
    indices={"indices": _shortest_axis},
    exported=("reduction=add", "reduction=mul", "reduction=max", "reduction=min"),
)
def scatter_nd(data: Tensor, indices: Tensor, updates: Tensor, *, reduction: str = "none") -> Tensor:
    """A tuple of no indices addresses the whole tensor, so all tuples get a leading 0 into a new axis."""
    positions = (np.zeros((1, *indices.shape[:-1]), np.int64), *_tuple_positions(indices, 0))
    return _scatter(data[None], positions, updates[None], reduction)[0, ...]


@kernel("TensorScatter", since=24, tolerance=EXACT, flow=Flow.MOVES, axes=("axis",))
def tensor_scatter(
    past_cache: Tensor, update: Tensor, write_indices: Tensor | None = None, *, axis: int, mode: str
) -> Tensor:
    if mode not in ("linear", "circular"):
        raise ValueError(f'"{mode}" is not a mode of TensorScatter')
    cache, update = np.moveaxis(past_cache, axis, 1), np.moveaxis(update, axis, 1)
    batch, time = np.arange(len(update))[:, None], np.arange(update.shape[1])
    if write_indices is not None:
        time = time + write_indices[:, None]
    if mode == "circular":
        time = time % cache.shape[1]
    return np.moveaxis(_scatter(cache, (batch, time), update, "none"), 1, axis)


@ambiguity(
    "Scatter", "ScatterElements", "ScatterND", reason="The standard leaves the order of two updates to one place open."
)
def updated_twice(node: Node) -> Iterator[Reading]:
    if node["reduction"] in (None, "none"):
        once = np.ones(node["updates"].shape, np.int32)
        [counts] = node.changed(np.zeros(node.x.shape, np.int32), updates=once, reduction="add")
        yield anything(where=counts > 1)
