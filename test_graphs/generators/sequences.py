"""Sequences of tensors."""

from workbench.kit import Pick, Sample, Tensor, empty_sequence, generator

from .parts import anything, index_type, optional_axis, parts_of, resized


def _tensors(pick: Pick, least: int = 1) -> list[Tensor]:
    """Alike or not, even in rank."""
    shape, is_ragged = pick.shape(max_rank=3), pick.chance()
    return [anything(pick, *(pick.shape(max_rank=3) if is_ragged else shape)) for _ in range(pick.integer(least, 4))]


def _position(pick: Pick, count: int, last: int) -> Tensor:
    return index_type(pick, "I").of(pick.integer(-count, last))


@generator("SequenceConstruct")
def sequence_construct(pick: Pick) -> Sample:
    return Sample("random", *_tensors(pick))


@generator("SequenceLength")
def sequence_length(pick: Pick) -> Sample:
    return Sample("random", _tensors(pick, 0) or empty_sequence(pick(1)))


@generator("SequenceAt", "SequenceErase")
def at_a_position(pick: Pick) -> Sample:
    tensors = _tensors(pick)
    position = _position(pick, len(tensors), len(tensors) - 1)
    return Sample("random", tensors, position if pick.op == "SequenceAt" else pick.maybe(position, 0.7))


@generator("SequenceInsert")
def sequence_insert(pick: Pick) -> Sample:
    new, *tensors = _tensors(pick)
    position = pick.maybe(_position(pick, len(tensors), len(tensors)), 0.7)
    return Sample("random", tensors or empty_sequence(new), new, position)


@generator("ConcatFromSequence")
def concat_from_sequence(pick: Pick) -> Sample:
    new_axis = pick.option("new_axis", 0, 1, 1)
    shape = pick.shape(0 if new_axis else 1, 4)
    axis, count = pick.axis(len(shape) + bool(new_axis)), pick.integer(1, 4)
    shapes = [shape if new_axis else resized(shape, axis, pick.size(0)) for _ in range(count)]
    return Sample("random", [anything(pick, *each) for each in shapes], axis=axis, new_axis=new_axis)


@generator("SplitToSequence")
def split_to_sequence(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), 0)
    size, lengths = shape[axis], index_type(pick, "I")
    pick.assume(0 < size <= 130)
    parts = [part for part in parts_of(pick, size, pick.integer(1, 4)) if part]
    split = pick.one_of(None, lengths.of(pick.integer(1, size + 1)), lengths.of(parts))
    return Sample("random", anything(pick, *shape), split, axis=stated, keepdims=pick.option("keepdims", 1, 0))
