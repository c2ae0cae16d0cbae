"""Sequences of tensors."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import EXACT, INVALID, Facts, Node, Reading, Tensor, ambiguity, kernel

_AT_A_POSITION = Facts(indices={"position": lambda _: None})  # no shape tells the length of a sequence


@kernel("SequenceEmpty", since=11, tolerance=EXACT, dtypes=("dtype",))
def sequence_empty(*, dtype: int | None) -> list[Tensor]:
    """`dtype` shows only in the model's types, since an empty list has no element to carry it."""
    return []


@kernel("SequenceConstruct", since=11, tolerance=EXACT)
def sequence_construct(*inputs: Tensor) -> list[Tensor]:
    return list(inputs)


@kernel("SequenceLength", since=11, tolerance=EXACT)
def sequence_length(sequence: list[Tensor]) -> Tensor:
    return np.array(len(sequence), np.int64)


@kernel("SequenceAt", since=11, tolerance=EXACT, facts=_AT_A_POSITION)
def sequence_at(sequence: list[Tensor], position: Tensor) -> Tensor:
    return sequence[int(position.item())]


@kernel("SequenceInsert", since=11, tolerance=EXACT, facts=_AT_A_POSITION)
def sequence_insert(sequence: list[Tensor], tensor: Tensor, position: Tensor | None = None) -> list[Tensor]:
    index = len(sequence) if position is None else position.item()
    if abs(index) > len(sequence):
        raise IndexError(f"position {index} is outside a sequence of {len(sequence)}")
    return [*sequence[:index], tensor, *sequence[index:]]


@kernel("SequenceErase", since=11, tolerance=EXACT, facts=_AT_A_POSITION)
def sequence_erase(sequence: list[Tensor], position: Tensor | None = None) -> list[Tensor]:
    rest = list(sequence)
    del rest[-1 if position is None else position.item()]
    return rest


@kernel("ConcatFromSequence", since=11, tolerance=EXACT)
def concat_from_sequence(sequence: list[Tensor], *, axis: int, new_axis: int) -> Tensor:
    return np.stack(sequence, axis) if new_axis else np.concatenate(sequence, axis)


@kernel("SplitToSequence", since=11, tolerance=EXACT, axes=("axis",))
def split_to_sequence(x: Tensor, split: Tensor | None = None, *, axis: int, keepdims: int) -> list[Tensor]:
    """A scalar `split` is the size of every part but the last. `keepdims` counts only without `split`."""
    size = x.shape[axis]
    if split is None or split.ndim == 0:
        starts = np.arange(0, size, 1 if split is None else split.item())
    elif split.sum() == size:
        starts = np.cumsum(split) - split
    else:
        raise ValueError(f"the parts {split.tolist()} do not add up to {size}")
    parts = np.split(x, starts, axis)[1:]
    return parts if keepdims or split is not None else [part.squeeze(axis) for part in parts]


@ambiguity(
    "SplitToSequence", reason="The standard wants sizes that are positive in one place, and at least 0 in another."
)
def part_of_size_zero(node: Node) -> Iterator[Reading]:
    if node["split"] is not None and not node["split"].all():
        yield INVALID
