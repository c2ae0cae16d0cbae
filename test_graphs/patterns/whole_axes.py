"""Slices, scatters, reshapes and expansions that an optimizer can drop or merge once it knows the sizes."""

from workbench.kit import Builder, Wires, int64, pattern

from .parts import sliced


@pattern("scatter-along-axis", opsets=(18,))
def scatter_along_axis(g: Builder) -> Wires:
    """What torch's newer exporter writes for `x[:, :] = y`."""
    x = g.input(3, 4)
    axis = g.pick(int64(1), other_length=int64(0), fed_axis=g.fed(1, "int64"))
    rows = g.Range(int64(0), g.Gather(g.Shape(x, start=0), axis, axis=0), int64(1))
    moved = g.Transpose(x, perm=[1, 0])
    return -g.ScatterND(moved, g.Unsqueeze(rows, axes=[-1]), g.input(*rows.shape, 3), reduction="none")


@pattern("halves-of-last-axis", opsets=(18,))
def halves_of_last_axis(g: Builder) -> Wires:
    x, middle = g.input(2, g.pick(6, odd_length=7)), g.pick(3, uneven=2)
    first = g.Slice(x, int64([0]), g.pick(int64([middle]), fed_end=g.fed([middle], "int64")), int64([-1]))
    return g.Relu(first), -sliced(g, x, middle, x.shape[1], -1)


@pattern("reshaped-vector-product")
def reshaped_vector_product(g: Builder) -> Wires:
    """The reshapes only do what MatMul does with a vector or a lower rank anyway."""
    a, a_seen, b, b_seen, result = g.pick(
        ((4,), [1, 4], (2, 4, 4), [2, 4, 4], [2, 4]),
        vector_on_the_right=((2, 4, 4), [8, 4], (4,), [4, 1], [2, 4]),
        two_vectors=((4,), [1, 4], (4,), [4, 1], [1]),
        vector_folded=((8,), [2, 4], (4, 4), [4, 4], [2, 4]),
        right_vector_folded=((4, 4), [4, 4], (8,), [4, 2], [4, 2]),
        batch_on_the_right=((4, 4), [1, 4, 4], (2, 1, 4, 4), [2, 4, 4], [2, 1, 4, 4]),
        equal_batches=((2, 3, 4, 4), [6, 4, 4], (2, 3, 4, 4), [6, 4, 4], [2, 3, 4, 4]),
    )
    return g.Reshape(g.Reshape(g.input(*a), a_seen) @ g.Reshape(g.input(*b), b_seen), result)


@pattern("expand-like-other", symbolic=True)
def expand_like_other(g: Builder) -> Wires:
    """An Expand in front of a sum may go if the other operand already brings its sizes."""
    x, y = g.input(2, 1), g.input(*g.pick((2, 3), narrow_other=(2, 1), vector_other=(3,)), open_axes=2)
    sizes = g.pick(g.Shape(y), sizes_of_a_third=g.Shape(g.input(4, 2, 3)), fed_sizes=g.fed([2, 3], "int64"))
    return g.Expand(x, sizes) + y


@pattern("sizes-picked-from-shape", symbolic=True)
def sizes_picked_from_shape(g: Builder) -> Wires:
    x = g.input(2, 3, 4)
    sizes = g.Gather(g.Shape(x), g.pick(int64([0, 2, 1]), fed_order=g.fed([0, 2, 1], "int64")), axis=0)
    fixed = g.Concat(int64([-1]), g.Gather(g.Shape(x), int64([2]), axis=0), axis=0)
    return g.Reshape(g.Relu(x), g.pick(sizes, fixed_sizes=fixed))


@pattern("sequence-concat")
def sequence_concat(g: Builder) -> Wires:
    x = g.input(4, 2)
    pieces = g.pick(g.SequenceConstruct(x, -x), split_first=g.SplitToSequence(x, int64([2, 2]), axis=0))
    return g.ConcatFromSequence(pieces, axis=g.pick(0, last_axis=-1), new_axis=g.pick(0, new_axis=1))


@pattern("large-folds")
def large_folds(g: Builder) -> Wires:
    """Optimizers stop folding at some size of the constant, and make exceptions for some ops."""
    w = g.weight(96, 96)
    folded = g.pick(g.Transpose(w, perm=[1, 0]), negated=-w, read_twice=g.Transpose(w, perm=[1, 0]) + w)
    return g.input(1, 96) @ folded


@pattern("sum-unsqueeze")
def sum_unsqueeze(g: Builder) -> Wires:
    """ReduceSum takes its axes as an input from another opset than its relatives do, and has rewrites of its own."""
    axes = g.pick([1], all_axes=None, fed_axes=g.fed([1], "int64"), two_axes=[0, 2])
    total = g.ReduceSum(g.input(3, 3, 3), axes=axes, keepdims=g.pick(0, already_kept=1))
    return g.Unsqueeze(total, axes=g.pick([1], all_axes=[0], other_axis=[0], two_axes=[0, 2]))


@pattern("shape-rebuilt", symbolic=True)
def shape_rebuilt(g: Builder) -> Wires:
    """Every size is read from one Shape and put back, which gives that shape only if nothing has moved."""
    x = g.input(2, 3, open_axes=2)
    shape, second = g.Shape(x), g.pick(int64(1), from_the_end=int64(-1), fed_index=g.fed(1, "int64"))
    rows, columns = (g.Unsqueeze(g.Gather(shape, index, axis=0), axes=[0]) for index in (int64(0), second))
    parts = g.pick([rows, columns], exchanged=[columns, rows], one_more=[rows, columns, int64([1])])
    return g.Reshape(g.Relu(x), g.Concat(*parts, axis=0))


@pattern("transpose-regroup-transpose")
def transpose_regroup_transpose(g: Builder) -> Wires:
    """A Reshape that only moves an axis of length one is a Transpose too."""
    x = g.Transpose(g.input(3, 1, 4), perm=g.pick([2, 0, 1], reversed_by_default=None))
    shape = g.pick([1, 4, 3], regrouped=[1, 3, 4], split_across=[3, 2, 2, 1], fed_shape=g.fed([1, 4, 3], "int64"))
    y = g.Reshape(x, shape)
    return g.Transpose(y, perm=[*range(1, len(y.shape)), 0])


@pattern("gemm-reshape-scale")
def gemm_reshape_scale(g: Builder) -> Wires:
    weights, bias = g.pick(g.weight(4, 4), fed_weights=g.input(4, 4)), g.pick(g.weight(4), no_bias=None)
    y = g.Reshape(g.Gemm(g.input(4, 4), weights, bias, transB=g.pick(1, not_transposed=0)), [1, 4, 4])
    return y * g.weight(*g.pick((4,), scalar=()))


@pattern("slice-of-all")
def slice_of_all(g: Builder) -> Wires:
    """A Slice is a no-op only if it keeps every element of every axis that it names."""
    x = g.Relu(g.input(3, 4))
    ends = g.pick(int64([3, 4]), one_short=int64([3, 3]), from_the_end=int64([3, -1]), fed_ends=g.fed([3, 4], "int64"))
    return -g.Slice(x, int64([0, 0]), ends, int64([0, -1]), int64([1, 1]))
