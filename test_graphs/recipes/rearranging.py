"""Reordering, repeating and joining elements."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, int64, recipe

#: Neighbours that a trip through float64 would merge.
ABOVE_2POW53 = [2**53 + 1, 2**53, 2**62 + 1]


@recipe("Transpose")
def transpose(draw: Draw) -> Iterator[Sample]:
    yield Sample("matrix", draw(3, 5))
    yield Sample("default-reverses-all-axes", draw(2, 3, 4))
    yield Sample("perm-is-not-its-inverse", draw(2, 3, 4, 5), perm=[0, 2, 3, 1])
    yield Sample("moves-only-unit-axes", draw(1, 3, 1, 2), perm=[1, 2, 3, 0])
    yield Sample("rank-6", draw(2, 3, 2, 1, 2, 3), perm=[0, 3, 4, 1, 5, 2])
    yield Sample("scalar", draw())
    yield Sample("empty", draw(2, 0, 3), perm=[2, 0, 1])


@recipe("Expand")
def expand(draw: Draw) -> Iterator[Sample]:
    yield Sample("column", draw(3, 1), int64([3, 5]))
    yield Sample("new-leading-axes", draw(3), int64([2, 2, 3]))
    yield Sample("middle-axis", draw(2, 1, 3), int64([2, 4, 3]))
    yield Sample("one-keeps-the-dimension", draw(3, 1), int64([2, 1, 4]))
    yield Sample("shape-shorter-than-rank", draw(2, 3, 1), int64([4]))
    yield Sample("scalar", draw(), int64([2, 3]))
    yield Sample("shape-of-no-axes", draw(2, 3), int64([]))
    yield Sample("one-to-empty", draw(1, 3), int64([0, 3]))
    yield Sample("empty", draw(0, 1), int64([1, 3]))


@recipe("Tile")
def tile(draw: Draw) -> Iterator[Sample]:
    if draw.version < 6:
        yield Sample("unit-axis", draw(3, 1), draw.of(4), draw.of(1))
        yield Sample("longer-axis", draw(2, 3), draw.of(2), draw.of(1))
        return
    yield Sample("both-axes", draw(2, 3), int64([3, 2]))
    yield Sample("middle-axis", draw(2, 3, 2), int64([1, 2, 1]))
    yield Sample("leading-axis", draw(2, 3), int64([2, 1]))
    yield Sample("no-repeats", draw(2, 3), int64([1, 1]))
    yield Sample("zero-repeats", draw(2, 3), int64([2, 0]))
    yield Sample("scalar", draw(), int64([]))
    yield Sample("empty", draw(0, 3), int64([2, 2]))


@recipe("Concat")
def concat(draw: Draw) -> Iterator[Sample]:
    yield Sample("columns", draw(2, 3), draw(2, 2), axis=1)
    yield Sample("default-axis", draw(2, 3, 2), draw(2, 1, 2))
    yield Sample("three-inputs", draw(1, 3), draw(3, 3), draw(2, 3), axis=0)
    yield Sample("one-input", draw(2, 3), axis=0)
    yield Sample("negative-axis", draw(2, 1, 3), draw(2, 2, 3), axis=-2).since(11)
    yield Sample("one-is-empty", draw(2, 1), draw(2, 0), draw(2, 3), axis=1)
    yield Sample("empty", draw(0, 2), draw(0, 3), axis=1)
    if draw.dtype.name == "int64":
        yield Sample("above-2pow53", draw.of(ABOVE_2POW53), draw.of([-1]), axis=0)


@recipe("DepthToSpace")
def depth_to_space(draw: Draw) -> Iterator[Sample]:
    yield Sample("blocks-of-2", draw(1, 8, 2, 3), blocksize=2)
    yield Sample("batch-in-blocks-of-3", draw(2, 18, 1, 2), blocksize=3, mode="DCR" if draw.version >= 11 else None)
    yield Sample("crd", draw(2, 12, 2, 3), blocksize=2, mode="CRD")
    yield Sample("blocks-of-1", draw(1, 2, 2, 3), blocksize=1)
    yield Sample("empty", draw(0, 4, 2, 3), blocksize=2)


@recipe("SpaceToDepth")
def space_to_depth(draw: Draw) -> Iterator[Sample]:
    yield Sample("one-channel", draw(1, 1, 4, 6), blocksize=2)
    yield Sample("channels-vary-fastest", draw(2, 2, 3, 6), blocksize=3)
    yield Sample("crd", draw(2, 3, 4, 6), blocksize=2, mode="CRD").since(28)
    yield Sample("blocks-of-1", draw(1, 2, 2, 3), blocksize=1)
    yield Sample("empty", draw(0, 1, 2, 4), blocksize=2)


@recipe("ReverseSequence")
def reverse_sequence(draw: Draw) -> Iterator[Sample]:
    yield Sample("time-first", draw(4, 3), int64([4, 2, 3]))
    yield Sample("batch-first", draw(3, 4), int64([2, 4, 1]), batch_axis=0, time_axis=1)
    yield Sample("feature-axes", draw(4, 2, 3, 2), int64([3, 4]))
    yield Sample("length-zero-is-copied", draw(3, 2), int64([0, 3]))
    yield Sample("empty", draw(3, 0), int64([]))
