"""Reading and changing a tensor's shape.

A first sample that moves data has an odd number of elements, which leaves a packed dtype's last byte partly filled.
"""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, recipe


@recipe("Shape")
def shape(draw: Draw) -> Iterator[Sample]:
    yield Sample("whole", draw(3, 1, 5))
    yield Sample("scalar", draw())
    yield Sample("empty", draw(2, 0, 3))
    yield Sample("start-and-end", draw(2, 3, 4, 1), start=1, end=3)
    yield Sample("negative-start", draw(2, 3, 4), start=-1).symbolic()
    yield Sample("negative-end", draw(2, 3, 4), end=-1)
    yield Sample("end-of-zero", draw(2, 3), end=0)
    yield Sample("bounds-clamped", draw(2, 3), start=-7, end=7)
    yield Sample("start-after-end", draw(2, 3, 4), start=2, end=1)


@recipe("Size")
def size(draw: Draw) -> Iterator[Sample]:
    yield Sample("matrix", draw(3, 5))
    yield Sample("scalar", draw())
    yield Sample("empty", draw(2, 0, 3))


@recipe("Reshape")
def reshape(draw: Draw) -> Iterator[Sample]:
    yield Sample("explicit-shape", draw(3, 5), shape=[5, 1, 3])
    yield Sample("zero-copies", draw(2, 3, 4), shape=[4, 0, 2])
    yield Sample("minus-one-infers", draw(2, 3, 4), shape=[-1, 3, 2])
    yield Sample("zero-copies-and-minus-one-infers", draw(2, 3, 4), shape=[-1, 0, 2]).symbolic()
    yield Sample("to-scalar", draw(1, 1), shape=[])
    yield Sample("from-scalar", draw(), shape=[1, 1])
    yield Sample("minus-one-from-scalar", draw(), shape=[1, -1])
    yield Sample("empty", draw(0, 6), shape=[0, 2, 3])
    yield Sample("minus-one-infers-empty", draw(0, 6), shape=[-1, 2, 3])
    yield Sample("allowzero", draw(0, 3), shape=[3, 0], allowzero=1)


@recipe("Flatten")
def flatten(draw: Draw) -> Iterator[Sample]:
    yield Sample("keeps-the-batch", draw(3, 5, 3))
    yield Sample("inner-axis", draw(2, 3, 4, 2), axis=2)
    yield Sample("axis-zero", draw(2, 3), axis=0)
    yield Sample("axis-equals-rank", draw(2, 3), axis=2)
    yield Sample("negative-axis", draw(2, 3, 4), axis=-1).since(11).symbolic()
    yield Sample("scalar", draw(), axis=0)
    yield Sample("empty", draw(0, 2, 3))


@recipe("Squeeze")
def squeeze(draw: Draw) -> Iterator[Sample]:
    yield Sample("one-axis", draw(1, 3, 1, 5), axes=[0])
    yield Sample("axes-omitted", draw(1, 3, 1, 2)).symbolic()
    yield Sample("unsorted-axes", draw(1, 3, 1, 2, 1), axes=[2, 0]).since(11)
    yield Sample("negative-axes", draw(1, 3, 1, 2, 1), axes=[-1, -3]).since(11)
    yield Sample("to-scalar", draw(1, 1), axes=[0, 1])
    yield Sample("axes-omitted-to-scalar", draw(1, 1))
    yield Sample("empty", draw(1, 0, 3), axes=[0])
    yield Sample("axes-omitted-keeps-empty-axis", draw(1, 0, 3))
    yield Sample("no-axes-listed", draw(1, 3), axes=[]).since(13)


@recipe("Unsqueeze")
def unsqueeze(draw: Draw) -> Iterator[Sample]:
    yield Sample("one-axis", draw(3, 5), axes=[1])
    yield Sample("axes-index-the-output", draw(2, 3), axes=[0, 2, 4])
    yield Sample("unsorted-axes", draw(2, 3, 4), axes=[2, 0])
    yield Sample("negative-axes", draw(2, 3), axes=[-1, -3]).since(11)
    yield Sample("scalar", draw(), axes=[0])
    yield Sample("empty", draw(0, 3), axes=[1])
