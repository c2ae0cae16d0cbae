"""Reading and writing at the positions that another tensor names."""

from collections.abc import Sequence
from typing import Any

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import (
    END,
    Length,
    cast,
    counting,
    fixed,
    from_the_start,
    joined,
    merged,
    moved,
    picked,
    positions,
    product,
    reshaped,
    sliced,
    stacked,
    unfolded,
    with_axes,
)


def _flat_index(coordinates: Sequence[Wire], lengths: Sequence[Length]) -> Wire:
    """The row of each tuple of coordinates, once axes of these lengths are merged."""
    flat = coordinates[0]
    for coordinate, length in zip(coordinates[1:], lengths[1:], strict=True):
        flat = flat * length + coordinate
    return flat


def _of_elements(g: Rewriter, data: Wire, indices: Wire, axis: int) -> list[Wire]:
    """Each entry's own position, but for its value on `axis`."""
    coordinates = [positions(g, indices.shape, each) for each in range(indices.ndim)]
    coordinates[axis] = from_the_start(g, indices, data.shape[axis])
    return coordinates


def _of_tuples(g: Rewriter, data: Wire, indices: Wire, batch_dims: int = 0) -> list[Wire]:
    """Each entry's own position on the batch axes, and then the tuple that it holds."""
    batches = [positions(g, indices.shape[:-1], axis) for axis in range(batch_dims)]
    lengths = enumerate(data.shape[batch_dims : batch_dims + fixed(indices.shape[-1])])
    return batches + [from_the_start(g, picked(g, indices, -1, at), length) for at, length in lengths]


@rewrite("Gather", "GatherElements", "ScatterElements")
def indices_from_the_start(g: Rewriter, data: Wire, indices: Wire, *rest: Wire, axis: int, **_: Any) -> list[Wire]:
    """The same op, with no index and no axis that counts from the end."""
    require(axis < 0 or not g.is_constant(indices) or (indices.value < 0).any())
    return g.again(data, from_the_start(g, indices, data.shape[axis]), *rest, axis=axis % data.ndim)


@rewrite("Gather")
def as_a_slice(g: Rewriter, data: Wire, indices: Wire, *, axis: int) -> Wire:
    """Slice, for a single index that is known."""
    require(indices.value.size == 1)
    index = int(indices.value.item())
    return unfolded(g, sliced(g, data, axis, index, index + 1 or END), axis % data.ndim, *indices.shape)


@rewrite("Gather")
def rows_of_a_matrix(g: Rewriter, data: Wire, indices: Wire, *, axis: int) -> Wire:
    """The same op with a vector of indices on the first axis of a matrix, between reshapes."""
    require((data.ndim, indices.ndim, axis := axis % data.ndim) != (2, 1, 0))
    others = [*data.shape[:axis], *data.shape[axis + 1 :]]
    rows = g.Gather(merged(g, moved(g, data, axis, 0), 1), merged(g, indices, 0))
    return unfolded(g, moved(g, unfolded(g, rows, 1, *others), 0, axis), axis, *indices.shape)


@rewrite("GatherND")
def gather_of_rows(g: Rewriter, data: Wire, indices: Wire, *, batch_dims: int = 0) -> Wire:
    """Gather, once the indexed axes are merged into one."""
    require(count := len(coordinates := _of_tuples(g, data, indices, batch_dims)))
    rows = reshaped(g, _flat_index(coordinates, data.shape[:count]), indices.shape[:-1])
    return g.Gather(merged(g, data, 0, count), rows)


@rewrite("GatherElements")
def gather_from_a_vector(g: Rewriter, data: Wire, indices: Wire, *, axis: int) -> Wire:
    """Gather from the flattened data."""
    return g.Gather(merged(g, data, 0), _flat_index(_of_elements(g, data, indices, axis), data.shape))


@rewrite("ScatterND")
def tuples_from_the_start(g: Rewriter, data: Wire, indices: Wire, updates: Wire, **_: Any) -> list[Wire]:
    """The same op, with no index that counts from the end."""
    require(coordinates := _of_tuples(g, data, indices))
    return g.again(data, stacked(g, coordinates, -1), updates)


@rewrite("ScatterND")
def scatter_of_rows(g: Rewriter, data: Wire, indices: Wire, updates: Wire, *, reduction: str = "none") -> Wire:
    """ScatterElements on a matrix, whose rows are the indexed axes merged into one."""
    require(count := len(coordinates := _of_tuples(g, data, indices)))
    height, width = product(indices.shape[:-1]), product(data.shape[count:])
    rows = g.Expand(reshaped(g, _flat_index(coordinates, data.shape[:count]), [height, 1]), [1, width])
    matrix, values = reshaped(g, data, [product(data.shape[:count]), width]), reshaped(g, updates, [height, width])
    y = g.ScatterElements(matrix, rows, values, reduction=None if reduction == "none" else reduction)
    return reshaped(g, y, data.shape)


@rewrite("ScatterElements")
def scatter_into_a_vector(
    g: Rewriter, data: Wire, indices: Wire, updates: Wire, *, axis: int, reduction: str = "none"
) -> Wire:
    """ScatterND into the flattened data."""
    cells = with_axes(g, merged(g, _flat_index(_of_elements(g, data, indices, axis), data.shape), 0), after=1)
    y = g.ScatterND(
        merged(g, data, 0), cells, merged(g, updates, 0), reduction=None if reduction == "none" else reduction
    )
    return reshaped(g, y, data.shape)


@rewrite("TensorScatter")
def gathered_from_both(
    g: Rewriter, cache: Wire, update: Wire, starts: Wire | None = None, *, axis: int, mode: str
) -> Wire:
    """Each place takes its element from the cache or from the update behind it, by GatherElements."""
    place, room = positions(g, cache.shape, axis), cache.shape[axis]
    offset = place - with_axes(g, starts, after=cache.ndim - 1) if starts else place
    offset = g.Mod(offset, room) if mode == "circular" else offset
    is_new = g.And(g.Greater(offset, -1), g.Less(offset, update.shape[axis]))
    sources = g.Expand(g.Where(is_new, offset + room, place), list(cache.shape))
    return g.GatherElements(joined(g, [cache, update], axis), sources, axis=axis)


@rewrite("OneHot")
def equal_to_each_class(g: Rewriter, indices: Wire, depth: Wire, values: Wire, *, axis: int) -> Wire:
    """Where an index equals the position on the new axis, the second value, and elsewhere the first."""
    count = int(depth.value.item()) if g.is_constant(depth) else reshaped(g, cast(g, depth, "int64"), [1])
    classes = from_the_start(g, indices, count) if g.version >= 11 else cast(g, indices, "int64")
    is_on = moved(g, g.Equal(with_axes(g, classes, after=1), counting(g, count)), -1, axis)
    return g.Where(is_on, picked(g, values, 0, 1), picked(g, values, 0, 0))
