"""Slices, splits, gathers and concatenations that merge or cancel."""

import numpy as np

from workbench.kit import Builder, Wires, int64, pattern

from .pairs import Twins, or_two_pairs, twins
from .parts import END, conv, sliced


@pattern("slice-slice", dtypes="float32 int64")
def slice_slice(g: Builder) -> Wires:
    x = sliced(g, g.input(6, 7), *g.pick((1, 6, 1), strided=(0, END, 1, 2), reversed=(-1, -END, 1, -1)))
    second = g.pick(
        (1, 4, 1),
        other_axis=(1, 4, 0),
        same_axis_negative=(1, 4, -1),
        from_the_end=(-3, -1, 1),
        past_the_end=(2, 9, 1),
        second_strided=(1, END, 1, 2),
        empty=(3, 2, 1),
    )
    return g.pick(sliced(g, x, *second), no_axes=g.Slice(x, [1, 1], [3, 3]))


@pattern("slice-slice-steps")
def slice_slice_steps(g: Builder) -> Wires:
    """With all five inputs written out, as torch does, which is the only form that some rewrites match."""
    x = sliced(g, g.input(6, 7), 1, END, 1, g.pick(1, strided=2))
    y = sliced(g, x, 1, 3, g.pick(0, same_axis=1, same_axis_negative=-1), g.pick(1, second_strided=2))
    y = g.pick(y, three=sliced(g, y, 1, 3, 1, 1), fork=[y, sliced(g, x, 3, 5, 0, 1)])

    def starting_at(first: int, axis: int) -> Twins:
        """No two starts are equal, since merging equal constants would change which ones the pairs share."""
        start, other_start, *rest = (g.const([n], "int64") for n in (first, first + 1, 7, axis, 1))
        return twins(g, "Slice", [start, *rest], [other_start, *rest])

    return or_two_pairs(g, y, g.input(8, 8), starting_at(2, axis=1), starting_at(4, axis=0))


@pattern("slice-no-op", symbolic=True)
def slice_no_op(g: Builder) -> Wires:
    start, end, step = g.pick(
        (0, END, 1),
        exact_end=(0, 4, 1),
        all_but_last=(0, -1, 1),
        strided=(0, END, 2),
        reversed=(-1, -END, -1),
        from_before_the_start=(-9, 9, 1),
    )
    return -sliced(g, g.Relu(g.input(4, 4)), start, end, g.pick(0, fixed_axis=1), step)


@pattern("concat-concat", dtypes="float32 int64")
def concat_concat(g: Builder) -> Wires:
    a = g.input(2, 2)
    inner = g.Concat(a, g.input(2, 2), axis=g.pick(1, other_axis=0, negative_axis=-1))
    other = g.pick(g.input(inner.shape[0], 3), itself=inner, constant=g.weight(2, 1), empty=g.weight(2, 0), repeated=a)
    return g.Concat(other, inner, axis=1)


@pattern("concat-empty")
def concat_empty(g: Builder) -> Wires:
    x, nothing = g.Relu(g.input(2, 3)), g.pick(g.input(2, 0), constant=g.weight(2, 0))
    parts = g.pick((nothing, x), all_empty=(nothing, nothing), empty_slice=(x, sliced(g, x, 3, END, 1)))
    return -g.Concat(*g.pick(parts, empty_on_other_axis=(g.input(0, 2), g.input(0, 3))), axis=1)


@pattern("split-concat")
def split_concat(g: Builder) -> Wires:
    a, b, c = g.several(3, "Split", g.input(3, 6), split=[2, 2, 2], axis=1)
    parts = g.pick((a, b, c), reordered=(b, a, c), one_left_out=(a, b), repeated=(a, a, c), one_changed=(a, -b, c))
    return g.Concat(*parts, axis=g.pick(1, other_axis=0))


@pattern("concat-split")
def concat_split(g: Builder) -> Wires:
    x = g.Concat(g.input(5, 2), g.input(5, 3), axis=1)
    parts = g.several(2, "Split", x, split=g.pick([2, 3], other_sizes=[3, 2]), axis=g.pick(1, other_axis=0))
    return g.pick(
        [-part for part in parts],
        slice_of_one=sliced(g, x, 2, 5, 1),
        slice_across=sliced(g, x, 1, 4, 1),
        slice_strided=sliced(g, x, 2, 5, 1, 2),
        gather=g.Gather(x, int64(-3), axis=1),
        gather_across=g.Gather(x, int64([4, 0, -4]), axis=1),
    )


@pattern("slices-concat")
def slices_concat(g: Builder) -> Wires:
    x = g.input(4, 6)
    left, right = sliced(g, x, 0, g.pick(3, overlapping=4, gap=2), 1), sliced(g, x, 3, END, 1)
    evens_and_odds = sliced(g, x, 0, END, 1, 2), sliced(g, x, 1, END, 1, 2)
    return g.Concat(*g.pick((left, right), rolled=(right, left), strided=evens_and_odds), axis=g.pick(1, other_axis=0))


@pattern("slices-as-split")
def slices_as_split(g: Builder) -> Wires:
    x = g.Relu(g.input(4, 4))
    first, second = g.pick(
        ((0, 2), (2, 4)), backwards=((1, 4), (0, 1)), incomplete=((0, 1), (1, 3)), same=((0, 2),) * 2
    )
    axis, step = g.pick(1, other_axis=0), g.pick(None, strided=2)
    return [-sliced(g, x, first[0], first[1], 1), -sliced(g, x, second[0], second[1], axis, step)]


@pattern("space-to-depth-by-slices")
def space_to_depth_by_slices(g: Builder) -> Wires:
    x = g.input(1, 2, 4, 4)
    corners = g.pick(["00", "10", "01", "11"], row_major=["00", "01", "10", "11"], repeated=["00", "01", "01", "11"])
    end = g.pick(END, cropped=2)
    parts = [g.Slice(x, [int(row), int(column)], [end, end], [2, 3], [2, 2]) for row, column in corners]
    return conv(g, g.Concat(*parts, axis=g.pick(1, along_rows=2)), 2, 1)


@pattern("gathers-as-split")
def gathers_as_split(g: Builder) -> Wires:
    x, axis = g.Relu(g.input(3, g.pick(3, incomplete=4), 2)), g.pick(1, negative_axis=-2)
    indices = g.pick(
        (0, 1, 2),
        reordered=(2, 0, 1),
        negative=(0, 1, -1),
        repeated=(0, 1, 1),
        vectors=([0], [1], [2]),
        mixed=(0, [1], 2),
    )
    if g.when("beside-a-slice"):
        return [-g.Gather(x, int64(2), axis=1), -sliced(g, x, 0, 2, 1)]
    return [-g.Gather(x, int64(index), axis=axis) for index in indices]


@pattern("range-gather")
def range_gather(g: Builder) -> Wires:
    """Gathering a range is slicing, until an index is negative."""
    bounds = g.pick((1, 4, 1), strided=(0, 5, 2), negative=(-3, 0, 1), across_zero=(-2, 2, 1), backwards=(3, -1, -1))
    start, limit, delta = bounds
    return g.Gather(g.input(2, 5), g.Range(int64(start), g.fed(limit, "int64"), int64(delta)), axis=1)


@pattern("gather-gather")
def gather_gather(g: Builder) -> Wires:
    x = g.Gather(g.input(4, 4, 4), int64(g.pick([3, 0, -2], scalar=1, matrix=[[0, 1], [3, 2]])), axis=1)
    y = g.Gather(x, int64(g.pick([1, -1], second_scalar=-1)), axis=g.pick(1, other_axis=0))
    return g.pick(y, unsqueezed=g.Unsqueeze(g.Gather(x, int64(-1), axis=1), axes=[1]))


@pattern("stack-unstack")
def stack_unstack(g: Builder) -> Wires:
    a, axis = g.input(2, 2), g.pick(0, last_axis=-1)
    x = g.Concat(g.Unsqueeze(a, axes=[axis]), g.Unsqueeze(g.pick(g.input(2, 2), itself=a), axes=[axis]), axis=axis)
    parts = [g.Squeeze(part, axes=[0]) for part in g.several(2, "Split", x, split=[1, 1], axis=0)]
    return g.pick(parts, summed=g.ReduceSum(x, axes=[0], keepdims=0), interleaved=g.Reshape(g.Transpose(x), [2, 4]))


@pattern("scatter-whole")
def scatter_whole(g: Builder) -> Wires:
    """A scatter over every row is its updates, if the rows are in order and nothing is accumulated."""
    rows = g.pick([0, 1, 2], reordered=[1, 0, 2], some=[0, 1])
    x, updates = g.Relu(g.input(3, 2)), g.input(len(rows), 2)
    return -g.ScatterND(x, int64(rows)[:, np.newaxis], updates, reduction=g.pick(None, added="add"))


@pattern("slice-assign", symbolic=True)
def slice_assign(g: Builder) -> Wires:
    """What torch writes for `x[1:] = y`."""
    x = g.input(4, 3)
    rows = g.Range(int64(0), g.Gather(g.Shape(x), int64(g.pick(0, length_of_other_axis=1))), int64(1))
    rows = g.pick(sliced(g, rows, 1, END, 0), whole=rows, length_of_other_axis=rows)
    y = g.ScatterND(x, g.Unsqueeze(rows, axes=[-1]), g.input(*rows.shape, 3))
    return g.pick(y, old_value_read=y - x)


@pattern("topk-gather")
def topk_gather(g: Builder) -> Wires:
    x = g.fed(g.draw.distinct(3, 5))
    values, indices = g.several(2, "TopK", g.pick(x, negated=-x), k=[2], largest=g.pick(1, smallest=0))
    gathered = g.GatherElements(g.input(3, 5), indices, axis=1)
    return g.pick(gathered * values, values_unused=gathered, indices_unused=-values)


@pattern("mask-select")
def mask_select(g: Builder) -> Wires:
    """What torch writes for `x[x > 0]`, whose length depends on the data."""
    x = g.input(3, 4)
    chosen = g.GatherND(x, g.Transpose(g.NonZero(g.Greater(x, g.pick(0, none_chosen=9))), perm=[1, 0]))
    return g.pick(chosen * 2, counted=g.Shape(chosen), joined=g.Concat(chosen, g.weight(2), axis=0))


@pattern("sequence-round-trip")
def sequence_round_trip(g: Builder) -> Wires:
    x = g.input(5, 2)
    pieces = g.SplitToSequence(x, int64(g.pick([2, 3], uneven_chunks=2)), axis=0)
    rows = g.SplitToSequence(x, axis=0, keepdims=0)
    built = g.SequenceInsert(g.SequenceConstruct(x, -x), g.Relu(x), int64(g.pick(0, inserted_from_the_end=-1)))
    return g.pick(
        g.SequenceAt(pieces, int64(-1)),
        rows=g.SequenceAt(rows, int64(1)),
        keepdims_ignored=g.SequenceAt(g.SplitToSequence(x, int64(1), keepdims=0), int64(1)),
        stacked=g.ConcatFromSequence(built, axis=-1, new_axis=1),
        inserted_from_the_end=g.ConcatFromSequence(built, axis=0),
        constructed=g.SequenceAt(g.SequenceConstruct(x, -x, g.Relu(x)), int64(-2)),
        counted=g.SequenceLength(g.SequenceErase(pieces)),
    )


@pattern("shared-buffers")
def shared_buffers(g: Builder) -> Wires:
    """Views and the parts of a Concat may share memory, so a node that works in place can spoil another's input."""
    if g.when("running-statistics"):
        scale, bias, mean, variance = (g.input(2, low=0.25) * 2 for _ in range(4))
        y, *running = g.several(3, "BatchNormalization", g.input(3, 2), scale, bias, mean, variance, training_mode=1)
        return [y, running[0] - mean, running[1] - variance]
    x = g.input(1, 4) * 2
    whole = g.Concat(x, g.Expand(g.weight(1, 1), [1, 2]), axis=1)
    view = g.pick(whole, reshaped=g.Reshape(x, [1, -1]), slice=sliced(g, x, 1, 3, 1))
    return g.Concat(g.Relu(view), g.Sigmoid(view), g.pick(view, source_read_last=x), axis=1)


@pattern("suppress-gather")
def suppress_gather(g: Builder) -> Wires:
    """The end of a detector, where the data decides how many boxes are left."""
    boxes, scores = g.fed([[[0, 0, 8, 8], [0, 0, 8, 9], [12, 12, 16, 16]]]), g.fed([[[0.5, 0.75, 0.25]]])
    kept = g.NonMaxSuppression(boxes, scores, [5], [0.5], [g.pick(0.125, none_left=0.875)])
    return g.Gather(g.Squeeze(boxes, axes=[0]), g.Gather(kept, int64(2), axis=1)) * 2
