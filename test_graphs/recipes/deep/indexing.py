"""Gathering, scattering, sorting and searching, along long and degenerate axes."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import Draw, Sample, deep_recipe, int32, int64

from .families import (
    INTEGERS,
    LONG,
    VECTORIZED,
    WIDE,
    Shape,
    along_an_axis,
    degenerate,
    indices,
    large_integers,
    resized,
)

_REDUCTIONS = {"add": 16, "mul": 16, "max": 18, "min": 18}


@deep_recipe("Gather", "GatherElements")
def gather(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        picks = (19,) if draw.op == "Gather" else resized(shape, axis, 19)
        return Sample(name, draw(*shape), indices(draw, shape[axis], *picks), axis=axis)

    yield from along_an_axis(make, may_be_empty=False)
    rows = () if draw.op == "Gather" else (3,)
    yield Sample("wide-negative-indices", draw(3, WIDE), indices(draw, WIDE, *rows, 35) - WIDE, axis=1)
    yield Sample("negative-int32-indices", draw(3, 5), int32(indices(draw, 5, *rows, 4) - 5), axis=1)
    yield Sample("negative-indices-on-negative-axis", draw(3, 5), indices(draw, 5, *rows, 4) - 5, axis=-1)
    yield Sample("index-above-2pow16", draw(2**16 + 9), int64([2**16 + 8, 2**15, 3]))
    if draw.op == "Gather":
        yield Sample("negative-scalar-index", draw(2, 4, 3), int64(-1), axis=1)
        yield Sample("one-index-keeps-the-axis", draw(2, 4, 3), int64([2]), axis=1)
        yield Sample("consecutive-indices", draw(5, 3), int64([1, 2, 3]))
        yield Sample("indices-of-rank-3", draw(2, 4), indices(draw, 4, 2, 1, 3), axis=1)
        yield Sample("embedding", draw(WIDE, 35), indices(draw, WIDE, 2, 9))
        yield Sample("empty-matrix-of-indices", draw(4, 3), indices(draw, 4, 2, 0))


@deep_recipe("GatherND")
def gather_nd(draw: Draw) -> Iterator[Sample]:
    for batch, depth in ((0, 1), (0, 2), (0, 4), (1, 1), (1, 2), (1, 3), (2, 1), (2, 2)):
        picks = indices(draw, 3, *(2, 3)[:batch], 5, depth) % 2
        yield Sample(f"tuples-of-{depth}-after-{batch}-batch-axes", draw(2, 3, 4, 19), picks, batch_dims=batch)
    yield Sample("many-tuples", draw(WIDE, WIDE), indices(draw, WIDE, LONG, 2))
    yield Sample("batch-of-one", draw(1, 3, 4), int64([[[2], [0]]]), batch_dims=1)
    yield Sample("empty-slices", draw(3, 0), int64([[2], [0]]))


@deep_recipe("ScatterElements")
def scatter_elements(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        """Sorting gives each line along the axis its own permutation, so that no two updates meet."""
        order = np.argsort(draw.distinct(*shape), axis).take(range((shape[axis] + 1) // 2), axis)
        return Sample(name, draw(*shape), int64(order), draw(*order.shape), axis=axis)

    yield from along_an_axis(make, may_be_empty=False)
    for reduction, since in _REDUCTIONS.items():
        for name, shape, axis in (("rows", (3, WIDE), 1), ("columns", (9, WIDE), 0)):
            updates = draw.of(2.0 ** draw.as_type("int64")(*shape, low=-1, high=1))  # exact in any order
            inputs = draw(*shape).round(), indices(draw, 3, *shape), updates
            yield Sample(f"{reduction}-wide-{name}", *inputs, axis=axis, reduction=reduction).since(since)
        places, updates = int64([[0, 0], [2, 2]]), draw.of([[-2, -4], [-0.5, -2]])
        inputs = draw(2, 3).round(), places, updates
        yield Sample(f"{reduction}-on-negative-axis", *inputs, axis=-1, reduction=reduction).since(since)


@deep_recipe("ScatterND")
def scatter_nd(draw: Draw) -> Iterator[Sample]:
    shape = (3, 4, 5, 19)
    for depth in range(1, 5):
        picks = np.stack(np.unravel_index(draw.permutation(int(np.prod(shape[:depth])))[:3], shape[:depth]), axis=-1)
        yield Sample(f"tuples-of-{depth}", draw(*shape), int64(picks), draw(3, *shape[depth:]))
    yield Sample("many-tuples", draw(LONG, 2), draw.permutation(LONG)[:515, None], draw(515, 2))
    yield Sample("empty-slices", draw(3, 0), int64([[2], [0]]), draw(2, 0))
    for reduction, since in _REDUCTIONS.items():
        updates = draw.of(2.0 ** draw.as_type("int64")(WIDE, 35, low=-1, high=1))
        inputs = draw(9, 35).round(), indices(draw, 9, WIDE, 1), updates
        yield Sample(f"{reduction}-wide-slices", *inputs, reduction=reduction).since(since)


@deep_recipe("TopK")
def top_k(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        return Sample(name, draw.distinct(*shape), k=[min(shape[axis], 5)], axis=axis)

    yield from along_an_axis(make, may_be_empty=False)
    # Runtimes choose between a scan, a heap and a sort by the ratio of k to the length.
    for k in (1, 3, 40, 300):
        yield Sample(f"{k}-of-300", draw.distinct(2, 300), k=[k])
        yield Sample(f"smallest-{k}-of-300-with-ties", draw(2, 300, low=-9, high=9).round(), k=[k], largest=0)
    yield Sample("ties-on-first-axis", draw(35, 19).round(), k=[7], axis=0)
    yield Sample("smallest-unsorted", draw.distinct(2, WIDE), k=[9], largest=0, sorted=0)
    yield Sample("all-negative", -draw.positive(2, WIDE), k=[3])


@deep_recipe("TopK", dtypes=(*INTEGERS, "float16", "float64"))
def top_k_dtypes(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-ties", draw(2, WIDE).round(), k=[19])


@deep_recipe("TopK", "Unique", dtypes=INTEGERS)
def integers(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        x = draw.of([large - 1, large, 5, -large, large + 2])
        yield Sample(name, x, k=[3]) if draw.op == "TopK" else Sample(name, x).outputs(4)


@deep_recipe("Unique")
def unique(draw: Draw) -> Iterator[Sample]:
    for name, order in (("sorted", 1), ("unsorted", 0)):
        yield Sample(f"long-{name}", draw(LONG, low=0, high=50).round(), sorted=order).outputs(4)
        yield Sample(f"many-rows-{name}", draw(WIDE, 2, low=0, high=3).round(), axis=0, sorted=order).outputs(4)
    yield Sample("one-element", draw(1)).outputs(4)
    yield Sample("all-equal", draw.of([2] * 5)).outputs(4)


@deep_recipe("NonZero", dtypes=VECTORIZED)
def non_zero(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw.of(indices(draw, 2, 3, 5, WIDE)))
    if draw.dtype.name == "float32":
        yield Sample("rank-6", draw.of(indices(draw, 2, 2, 1, 3, 2, 1, 2)))
        yield Sample("tiny-values-count", draw.of([1e-30, 0, -1e-10, 0.25]))
        for name, shape in degenerate((2, 3, 4)):
            yield Sample(name, draw.of(indices(draw, 2, *shape)))


@deep_recipe("Compress")
def compress(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        return Sample(name, draw(*shape), np.arange(shape[axis]) % 3 != 1, axis=axis)

    yield from along_an_axis(make)


@deep_recipe("OneHot")
def one_hot(draw: Draw) -> Iterator[Sample]:
    values = draw.of([0, 1])
    for axis in range(4):
        yield Sample(f"wide-at-axis-{axis}", indices(draw, 19, 2, 3, 5), int64(19), values, axis=axis)
    yield Sample("depth-of-one", int64([0, 0]), int64(1), values)
    yield Sample("off-value-far-above-on", int64([2, 0]), int64(3), draw.of([1e10, 1]))
    yield Sample("index-above-2pow31-is-all-off", int64([2**32 + 1, 1]), int64(3), values)
    yield Sample("negative-indices-on-first-axis", int64([[-1, 0], [1, -3]]), int64(3), values, axis=0)
