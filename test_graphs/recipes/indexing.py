"""Reading and writing at the positions that another tensor names."""

from collections.abc import Iterator

from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, int32, int64, recipe

from .rearranging import ABOVE_2POW53


def no_indices(*shape: int) -> Tensor:
    return int64([]).reshape(shape)


@recipe("Gather")
def gather(draw: Draw) -> Iterator[Sample]:
    yield Sample("rows", draw(5, 3), int64([3, 0, 3]))
    yield Sample("matrix-of-indices-on-inner-axis", draw(2, 4, 3), int64([[3, 0, 1], [2, 2, 0]]), axis=1)
    yield Sample("negative-axis", draw(2, 3, 4), int64([3, 1]), axis=-1)
    yield Sample("negative-indices", draw(5, 3), int64([-1, 1, -5])).since(11).symbolic()
    yield Sample("scalar-index-drops-the-axis", draw(2, 4, 3), int64(2), axis=1)
    yield Sample("scalar-result", draw(4), int64(2))
    yield Sample("int32-indices", draw(5, 3), int32([4, 1]))
    yield Sample("no-indices", draw(5, 3), int64([]))
    yield Sample("empty", draw(0, 3), int64([2, 0]), axis=1)
    if draw.dtype.name == "int64":
        yield Sample("above-2pow53", draw.of(ABOVE_2POW53), int64([2, 0]))


@recipe("GatherElements")
def gather_elements(draw: Draw) -> Iterator[Sample]:
    yield Sample("per-column", draw(4, 3), int64([[3, 0, 1], [1, 2, 1]]))
    yield Sample("middle-axis", draw(2, 3, 2), int64([[[2, 0]], [[1, 2]]]), axis=1)
    yield Sample("negative-axis", draw(2, 3), int64([[2, 0], [1, 1]]), axis=-1)
    yield Sample("negative-indices", draw(4, 3), int64([[-1, 0, -4]])).symbolic()
    yield Sample("indices-longer-on-the-axis", draw(2, 2), int64([[1, 0, 1], [0, 0, 1]]), axis=1)
    yield Sample("indices-smaller-off-the-axis", draw(3, 4), int64([[2, 0], [1, 2]]))
    yield Sample("indices-do-not-broadcast", draw(3, 4), int64([[3, 0]]), axis=1)
    yield Sample("long-axis", draw(70), int64([69, 0, 33]))
    yield Sample("int32-indices", draw(4, 3), int32([[3, 0, 1]]))
    yield Sample("no-indices", draw(4, 3), no_indices(0, 3))


@recipe("GatherND")
def gather_nd(draw: Draw) -> Iterator[Sample]:
    yield Sample("elements", draw(3, 4), int64([[2, 1], [0, 3], [2, 1]]))
    yield Sample("slices", draw(3, 4, 2), int64([[[2]], [[0]]]))
    yield Sample("one-tuple-gives-a-scalar", draw(3, 4), int64([1, 2]))
    yield Sample("negative-indices", draw(3, 4, 2), int64([[-1, -4], [1, -2]]))
    yield Sample("batch", draw(2, 3, 4), int64([[[2], [0]], [[1], [2]]]), batch_dims=1)
    yield Sample("batch-negative-indices", draw(2, 3, 4), int64([[[2], [0]], [[1], [-1]]]), batch_dims=1)
    yield Sample("two-batch-axes", draw(2, 2, 3, 4), int64([[[2, 1], [0, 3]], [[1, 0], [2, 2]]]), batch_dims=2)
    yield Sample("int32-indices", draw(3, 4), int32([[2, 1], [0, 3]]))
    yield Sample("negative-int32-indices", draw(3, 4), int32([[2, 1], [0, -1]]))
    yield Sample("no-indices", draw(3, 4), no_indices(0, 1))


def reductions(draw: Draw, *shape: int) -> Iterator[Sample]:
    """Four indices of this shape address a vector of four elements, so that three updates meet."""
    dtype = draw.dtype
    if not (dtype.is_float or dtype.is_integer):
        return

    def reduced(name: str, reduction: str, data: list[float], updates: list[float], last: int = 2) -> Sample:
        indices = int64([2, 0, 2, last]).reshape(shape)
        since = {"add": 16, "mul": 16, "max": 18, "min": 18, "mean": 29}[reduction]
        return Sample(name, draw.of(data), indices, draw.of(updates), reduction=reduction).since(since)

    # For both max and min, the original wins in one place, and an update other than the last in the other.
    yield reduced("add", "add", [1, 2, 3, 4], [5, 6, 2, 4]).every_dtype()
    yield reduced("add-negative-indices", "add", [1, 2, 3, 4], [5, 6, 2, 4], last=-2)
    yield reduced("mul", "mul", [2, 5, 3, 7], [2, 6, 4, 3])
    yield reduced("max", "max", [7, 2, 3, 4], [5, 6, 8, 4])
    yield reduced("min", "min", [1, 2, 6, 4], [5, 6, 2, 4])
    yield reduced("mean-counts-the-original", "mean", [1, 2, 3, 4], [5, 6, 2, 5])
    if dtype.name == "float32":
        yield reduced("mean-of-infinities", "mean", [inf, nan, 1, 4], [inf, 6, -inf, 2])
    if dtype.name == "int64":
        yield reduced("mean-rounds-down", "mean", [-1, 2, -3, 4], [-5, -6, 2, -1])
        yield reduced("add-above-2pow53", "add", [2**53, 2, 2**62, 4], [1, 1, 1, 1])


@recipe("Scatter", "ScatterElements")
def scatter_elements(draw: Draw) -> Iterator[Sample]:
    yield Sample("per-column", draw(4, 3), int64([[3, 0, 1], [1, 2, 0]]), draw(2, 3))
    yield Sample("middle-axis", draw(2, 3, 2), int64([[[2, 0]], [[1, 2]]]), draw(2, 1, 2), axis=1)
    yield Sample("negative-axis", draw(2, 3), int64([[2, 0], [1, 2]]), draw(2, 2), axis=-1)
    yield Sample("negative-indices", draw(4, 3), int64([[-1, 0, -4]]), draw(1, 3)).since(11)
    yield Sample("indices-smaller-off-the-axis", draw(3, 4), int64([[2, 0], [1, 2]]), draw(2, 2))
    yield Sample("int32-indices", draw(4, 3), int32([[3, 0, 1]]), draw(1, 3))
    yield Sample("no-indices", draw(4, 3), no_indices(0, 3), draw(0, 3))
    if draw.version >= 16:
        yield Sample("add-on-inner-axis", draw(2, 3), int64([[2, 2], [1, 0]]), draw(2, 2), axis=1, reduction="add")
        yield from reductions(draw, 4)


@recipe("ScatterND")
def scatter_nd(draw: Draw) -> Iterator[Sample]:
    yield Sample("elements", draw(3, 4), int64([[2, 1], [0, 3], [1, 1]]), draw(3))
    yield Sample("slices", draw(3, 2, 2), int64([[[2]], [[0]]]), draw(2, 1, 2, 2))
    yield Sample("one-tuple-and-a-scalar", draw(3, 4), int64([1, 2]), draw())
    yield Sample("negative-indices", draw(3, 4, 2), int64([[-1, -4], [1, -2]]), draw(2, 2))
    yield Sample("tuple-of-no-indices", draw(2, 3), no_indices(1, 0), draw(1, 2, 3)).since(29)
    yield Sample("int32-indices", draw(3, 4), int32([[2, 1], [0, 3]]), draw(2))
    yield Sample("negative-int32-indices", draw(3, 4), int32([[2, 1], [0, -1]]), draw(2))
    yield Sample("no-indices", draw(3, 4), no_indices(0, 1), draw(0, 4))
    yield Sample("add-slices", draw(3, 2), int64([[2], [0], [2]]), draw(3, 2), reduction="add")
    yield Sample("add-to-every-row", draw(3, 2), int64([[0], [1], [2]]), draw(3, 2), reduction="add")
    yield from reductions(draw, 4, 1)


@recipe("TensorScatter")
def tensor_scatter(draw: Draw) -> Iterator[Sample]:
    yield Sample("decode", draw(3, 1, 5, 3), draw(3, 1, 1, 3), int64([2, 4, 1]))
    yield Sample("prefill", draw(2, 2, 4, 3), draw(2, 2, 3, 3))
    yield Sample("several-steps", draw(2, 2, 5, 2), draw(2, 2, 2, 2), int64([3, 1]))
    yield Sample("axis-1", draw(2, 4, 3, 2), draw(2, 2, 3, 2), int64([2, 0]), axis=1)
    yield Sample("last-axis", draw(2, 3, 4), draw(2, 3, 2), int64([1, 2]), axis=2)
    yield Sample("negative-axis", draw(2, 3, 4), draw(2, 3, 2), int64([1, 2]), axis=-1)
    yield Sample("circular", draw(2, 4, 3), draw(2, 3, 3), int64([3, 9]), mode="circular")
    yield Sample("circular-wraps-only-time", draw(3, 3, 2, 2), draw(3, 3, 1, 2), int64([1, 2, 3]), mode="circular")
    yield Sample("empty", draw(2, 4, 3), draw(2, 0, 3), int64([1, 2]))
