"""Sequences of tensors."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, empty_sequence, int32, int64, recipe

from .containers import ragged


@recipe("SequenceEmpty")
def sequence_empty(draw: Draw) -> Iterator[Sample]:
    yield Sample("given-dtype", dtype=draw.dtype)
    if draw.dtype.name == "float32":
        yield Sample("default-dtype")


@recipe("SequenceConstruct")
def sequence_construct(draw: Draw) -> Iterator[Sample]:
    yield Sample("same-shape", draw(2, 3), draw(2, 3), draw(2, 3))
    yield Sample("one-item", draw(2, 3))
    yield Sample("ragged", *ragged(draw))
    yield Sample("mixed-ranks", draw(), draw(3), draw(2, 3))
    yield Sample("empty-item", draw(0, 3), draw(2, 3))


@recipe("SequenceLength")
def sequence_length(draw: Draw) -> Iterator[Sample]:
    yield Sample("ragged", ragged(draw, 4))
    yield Sample("counts-empty-items", [draw(0, 3), draw(0, 3)])
    yield Sample("empty-sequence", empty_sequence(draw(2, 3)))


@recipe("SequenceAt", "SequenceErase")
def sequence_at_or_erase(draw: Draw) -> Iterator[Sample]:
    yield Sample("middle", ragged(draw, 4), int64(1))
    yield Sample("negative-position", ragged(draw, 4), int64(-2))
    yield Sample("minus-one", ragged(draw), int64(-1))
    yield Sample("lowest-position", ragged(draw), int64(-3))
    yield Sample("int32-position", ragged(draw), int32(2))
    yield Sample("only-item", [draw()], int64(0))
    yield Sample("empty-item", [draw(2, 3), draw(0, 3)], int64(1))
    yield Sample("last-by-default", ragged(draw))


@recipe("SequenceInsert")
def sequence_insert(draw: Draw) -> Iterator[Sample]:
    yield Sample("appends-by-default", ragged(draw), draw(4, 3))
    yield Sample("front", ragged(draw), draw(4, 3), int64(0))
    yield Sample("position-equals-length", ragged(draw), draw(4, 3), int64(3))
    yield Sample("minus-one-is-before-last", ragged(draw), draw(4, 3), int64(-1))
    yield Sample("lowest-position", ragged(draw), draw(4, 3), int64(-3))
    yield Sample("int32-position", ragged(draw), draw(4, 3), int32(1))
    yield Sample("into-empty-sequence", empty_sequence(draw(2, 3)), draw(2, 3))
    yield Sample("empty-item", ragged(draw), draw(0, 3))


@recipe("ConcatFromSequence")
def concat_from_sequence(draw: Draw) -> Iterator[Sample]:
    yield Sample("ragged", ragged(draw), axis=0)
    yield Sample("negative-axis", [draw(2, 1), draw(2, 3)], axis=-1)
    yield Sample("one-item", [draw(2, 3)], axis=1)
    yield Sample("empty-item", [draw(2, 3), draw(0, 3), draw(1, 3)], axis=0)
    yield Sample("new-axis", [draw(3, 4), draw(3, 4)], axis=1, new_axis=1)
    yield Sample("new-axis-at-rank", [draw(3, 4), draw(3, 4)], axis=2, new_axis=1)
    yield Sample("new-axis-minus-one", [draw(3, 4), draw(3, 4)], axis=-1, new_axis=1)
    yield Sample("new-axis-lowest", [draw(3, 4), draw(3, 4)], axis=-3, new_axis=1)
    yield Sample("stacks-scalars", [draw(), draw(), draw()], axis=0, new_axis=1)


@recipe("SplitToSequence")
def split_to_sequence(draw: Draw) -> Iterator[Sample]:
    yield Sample("rows", draw(3, 4))
    yield Sample("drops-the-axis", draw(2, 3, 1), axis=1, keepdims=0)
    yield Sample("vector-to-scalars", draw(3), keepdims=0)
    yield Sample("shorter-last-part", draw(2, 5), int64(2), axis=1)
    yield Sample("negative-axis", draw(2, 4), int64(2), axis=-1)
    yield Sample("part-larger-than-axis", draw(3, 2), int64(5))
    yield Sample("listed-sizes", draw(2, 6), int64([1, 3, 2]), axis=1)
    yield Sample("int32-sizes", draw(3, 2), int32([2, 1]))
    yield Sample("keepdims-ignored-with-sizes", draw(2, 3), int64([1, 1]), keepdims=0)
    yield Sample("keepdims-ignored-with-scalar", draw(2, 3), int64(1), keepdims=0)
    yield Sample("empty", draw(2, 0))
    yield Sample("part-of-size-zero", draw(3, 2), int64([2, 0, 1]))
