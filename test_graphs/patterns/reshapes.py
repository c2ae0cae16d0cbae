"""Runs of nodes that only change a shape, and reductions beside them."""

import numpy as np

from workbench.kit import Builder, Wires, int64, pattern

from .pairs import Twins, or_two_pairs, twins
from .parts import linear


@pattern("reshape-reshape", dtypes="float32 int64")
def reshape_reshape(g: Builder) -> Wires:
    """A 0 copies a length from the node's own input, which changes when the node before it goes."""
    x = g.Reshape(g.input(2, 3, 4), g.pick([4, 6], inferred=[-1, 6], first_copies=[0, 12]))
    shape = g.pick(
        [3, 8], copies=[0, 2, 3], copies_and_infers=[0, -1, 2], back=[2, 3, 4], fed=g.fed([0, 3, 2], "int64")
    )
    if g.when("shape-shared"):  # its -1 stands for another length in each
        rows = g.const([-1, 2], "int64")
        return [g.Reshape(x, rows), g.Reshape(g.Reshape(g.input(2, 4), [8]), rows)]
    return g.Reshape(x, shape)


@pattern("reshape-empty", opsets=(17, 21))
def reshape_empty(g: Builder) -> Wires:
    x = g.Reshape(g.input(0, 4, 3), [6, 0, 2], allowzero=1)
    return g.pick(
        g.Reshape(x, [0, 0, 5], allowzero=1),
        copies=g.Reshape(x, [0, 0, 5]),
        unsqueezed=g.Unsqueeze(x, axes=[0]),
        flattened=g.Flatten(x),
        like_another=g.Reshape(x, g.Shape(g.input(3, 2, 0)), allowzero=1),
    )


@pattern("reshape-as-shape")
def reshape_as_shape(g: Builder) -> Wires:
    """Two such nodes in a row are no chain when the first gives the second its shape, not its data."""
    shape = g.pick(g.Reshape(g.fed([[3], [2]], "int64"), [2]), squeezed=g.Squeeze(g.fed([[3, 2]], "int64"), axes=[0]))
    return g.pick(g.Reshape(g.input(6), shape), expand=g.Expand(g.input(2), shape))


@pattern("flatten-reshape")
def flatten_reshape(g: Builder) -> Wires:
    x = g.Flatten(g.input(2, 3, 4, open_axes=2), axis=g.pick(1, axis_zero=0, negative_axis=-1, past_the_last=3))
    side_by_side = [g.Flatten(source := g.input(2, 3, 4), axis=1), g.Flatten(source, axis=2)]
    return g.pick(g.Reshape(x, [0, -1, 1]), two_flattens=g.Flatten(x, axis=0), side_by_side=side_by_side)


def _on_axes(g: Builder, op: str, axis: int, other: int) -> Twins:
    return twins(g, op, [g.const([axis], "int64")], [g.const([other], "int64")])


@pattern("squeeze-squeeze")
def squeeze_squeeze(g: Builder) -> Wires:
    x = g.Squeeze(g.input(1, 2, 1, 3, 1, 1), axes=g.pick([0], first_negative=[-4], unsorted=[4, 0]))
    y = g.Squeeze(x, axes=g.pick([1], first_negative=[0], second_negative=[-1], no_axes=None))
    return or_two_pairs(g, y, g.input(1, 2, 1, 1, 3, 1), _on_axes(g, "Squeeze", 0, 2), _on_axes(g, "Squeeze", 2, 4))


@pattern("unsqueeze-unsqueeze")
def unsqueeze_unsqueeze(g: Builder) -> Wires:
    x = g.Unsqueeze(g.input(2, 3), axes=g.pick([1], first_negative=[-1], unsorted=[3, 0]))
    y = g.Unsqueeze(x, axes=g.pick([3], earlier=[0], same=[1], second_negative=[-2]))
    return or_two_pairs(g, y, g.input(2, 3), _on_axes(g, "Unsqueeze", 1, 0), _on_axes(g, "Unsqueeze", 3, 0))


@pattern("squeeze-unsqueeze")
def squeeze_unsqueeze(g: Builder) -> Wires:
    x = g.input(2, 1, 3, 1)
    y = g.Squeeze(x, axes=g.pick([1], no_axes=None))
    y = g.Unsqueeze(g.pick(y, softmax_between=g.Softmax(y, axis=1)), axes=g.pick([1], other_axis=[2]))
    axes = g.pick([0], squeezes_another=[2], squeezes_all=None)
    return y if axes == [0] and not g.when("unsqueeze-first") else g.Squeeze(g.Unsqueeze(x, axes=[0]), axes=axes)


@pattern("unsqueezed-constant")
def unsqueezed_constant(g: Builder) -> Wires:
    w = g.weight(*g.pick((3,), scalar=()))
    y = g.input(3, 3, 3) + g.Unsqueeze(w, axes=g.pick([1, 2], negative=[-1, -3], scalar=[0]))
    return g.pick(y, also_read_plain=y * w)


@pattern("reshape-elementwise-reshape")
def reshape_elementwise_reshape(g: Builder) -> Wires:
    x = g.Reshape(g.input(2, 3, 2), [3, 2, 2])
    y = g.pick(g.Relu(x), bias=x + g.weight(2, 1), softmax=g.Softmax(x, axis=1), prelu=g.PRelu(x, g.weight(2, 1)))
    return g.Reshape(g.pick(y, two_reshaped=x * g.Reshape(g.input(4), [2, 2])), [2, 3, 2])


@pattern("expand-no-op")
def expand_no_op(g: Builder) -> Wires:
    shape = g.pick([3, 1], ones=[1], adds_an_axis=[1, 3, 1], widens=[1, 3], to_nothing=[3, 0], empty_shape=[])
    y = g.Expand(g.Relu(g.input(3, 1)), shape)
    return -g.pick(y, two_expands=g.Expand(g.Expand(y, [2, 1, 1]), [4]))


@pattern("tile-tile")
def tile_tile(g: Builder) -> Wires:
    x = g.Tile(g.input(g.pick(2, broadcast=1), 3), [2, 1])
    return g.pick(
        g.Tile(x, [2, 2]),
        broadcast=x + g.input(1, 3),
        reduced=g.ReduceSum(x, axes=[0]),
        product=g.Tile(g.input(1, 1, 2, 3), [1, 2, 1, 1]) @ g.weight(3, 2),
    )


@pattern("repeat-interleave", dtypes="float32 int64")
def repeat_interleave(g: Builder) -> Wires:
    axis = g.pick(2, whole_copies=1)
    x, repeats = g.Unsqueeze(g.input(2, 3, 2), axes=[axis]), int64([2 if n == axis else 1 for n in range(4)])
    return g.Reshape(g.pick(g.Tile, expand=g.Expand)(x, repeats), [2, -1, 2])


@pattern("pad-pad")
def pad_pad(g: Builder) -> Wires:
    mode = g.pick(None, reflect="reflect")
    x = g.Pad(g.input(3, 4), pads=g.pick([1, 0, 0, 2], cropped_first=[-1, 0, 0, -1]), mode=mode)
    y = g.Pad(
        x, pads=g.pick([1, 1, 0, 1], undone=[-1, 0, 0, -2]), mode=mode, constant_value=g.pick(None, other_value=2)
    )
    y = g.pick(y, sliced_back=g.Slice(x, [1, 0], [4, 4]), sliced_elsewhere=g.Slice(x, [0, 1], [3, 5]))
    top, left, bottom, right = ([g.const(side, "int64")] for side in np.eye(4).tolist())
    return or_two_pairs(g, y, g.input(3, 4), twins(g, "Pad", top, bottom), twins(g, "Pad", left, right))


@pattern("reduce-reduce")
def reduce_reduce(g: Builder) -> Wires:
    first, second = g.pick(
        (g.ReduceSum, g.ReduceSum),
        means=(g.ReduceMean, g.ReduceMean),
        max_then_min=(g.ReduceMax, g.ReduceMin),
        squares=(g.ReduceSumSquare, g.ReduceSumSquare),
    )
    x = first(g.input(2, 3, 4), axes=g.pick([1], negative=[-1]), keepdims=g.pick(0, first_keeps=1))
    if g.when("second-reduces-nothing"):
        return g.ReduceMean(g.ReduceMean(g.input(2, 3, 4), axes=[1]), noop_with_empty_axes=1)
    return second(x, axes=g.pick([1], negative=[-1], all_axes=None), keepdims=g.pick(0, second_keeps=1))


@pattern("reduce-unsqueeze")
def reduce_unsqueeze(g: Builder) -> Wires:
    keepdims = g.pick(0, already_kept=1, squeeze=1)
    x = g.ReduceMax(g.input(2, 3, 4), axes=g.pick([1], negative=[-2], all_axes=None), keepdims=keepdims)
    y = g.Unsqueeze(x, axes=g.pick([1], other_axis=[2], negative=[-2], all_axes=[0]))
    return g.pick(
        y, squeeze=g.Squeeze(x, axes=[1]), reshape=g.Reshape(x, [2, 1, 4]), reshape_otherwise=g.Reshape(x, [4, 1, 2])
    )


@pattern("unsqueeze-reduce")
def unsqueeze_reduce(g: Builder) -> Wires:
    """Reducing an axis of length 1 is a no-op only for some reductions."""
    x = g.Unsqueeze(g.input(2, 3), axes=[1])
    reduce = g.pick(g.ReduceSum, l1=g.ReduceL1, l2=g.ReduceL2, squares=g.ReduceSumSquare)
    y = reduce(x, axes=g.pick([1], other_axis=[2], both=[1, 2]), keepdims=g.pick(0, keepdims=1))
    regrouped = g.ReduceSum(g.Reshape(g.input(2, 3), [3, 1, 2]), axes=[2], keepdims=0)
    return g.pick(y, argmax=g.ArgMax(x, axis=1), softmax=g.Softmax(x, axis=1), regrouped=regrouped)


@pattern("elementwise-reduce")
def elementwise_reduce(g: Builder) -> Wires:
    x = g.input(3, 4)
    total = g.ReduceSum(x, axes=[1])
    return g.pick(
        total / 4,
        other_count=total / 3,
        squares=g.Sqrt(g.ReduceSum(x * x, axes=[1])),
        log_sum_exp=g.Log(g.ReduceSum(g.Exp(x), axes=[1])),
        shifted=g.ReduceSum(x + 1, axes=[1]),
        negative_scale=g.ReduceMax(x * -2, axes=[1]),
        expanded=g.ReduceSum(g.Expand(x, [2, 3, 4]), axes=[0]),
        padded=g.ReduceMean(g.Pad(x, pads=[0, 1, 0, 1]), axes=[1]),
    )


@pattern("monotone-argmax")
def monotone_argmax(g: Builder) -> Wires:
    """The function before an ArgMax may go only if it rises strictly along that axis."""
    x = g.fed(g.draw.distinct(4, 6))
    y = g.pick(
        g.Softmax(x, axis=1),
        softmax_on_other_axis=g.Softmax(x, axis=0),
        exp=g.Exp(x),
        negated=-x,
        relu=g.Relu(x - 2),
        floor=g.Floor(x),
    )
    return g.ArgMax(y, axis=1, keepdims=0)


@pattern("pool-flatten-linear")
def pool_flatten_linear(g: Builder) -> Wires:
    x = g.input(g.pick(2, batch_of_one=1), 4, 3, 3)
    pooled = g.GlobalAveragePool(x)
    rows = g.pick(g.Flatten(pooled), mean=g.ReduceMean(x, axes=[-1, -2], keepdims=0), batch_of_one=g.Squeeze(pooled))
    return linear(g, g.pick(rows, over_channels=g.Flatten(g.ReduceMean(x, axes=[1, 2]))), 3)


@pattern("conv-on-added-axis")
def conv_on_added_axis(g: Builder) -> Wires:
    """How tf2onnx writes a convolution over one axis."""
    x = g.Unsqueeze(g.input(1, 4, g.pick(5, one_position=1)), axes=[2])
    y = g.Conv(x, g.weight(4, 4, 1, g.pick(3, one_position=1)), pads=g.pick(None, padded=[0, 1, 0, 1]))
    return g.Relu(g.Squeeze(y, axes=[2]) + g.weight(4, 1))
