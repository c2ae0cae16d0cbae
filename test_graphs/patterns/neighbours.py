"""Nodes that a runtime computes inside the one before them, or moves in front of it, whichever op that is."""

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .parts import END, cast, conv, sliced, window


def per_channel(g: Builder, y: Wire) -> Wire:
    """A scale and a shift along axis 1."""
    shape = y.shape[1], *[1] * (len(y.shape) - 2)
    return y * g.weight(*shape) + g.weight(*shape)


@pattern("reduce-per-channel", dtypes="float32 int32")
def reduce_per_channel(g: Builder) -> Wires:
    """A reduction that drops an axis moves the channels, and a step that is fused into it must follow them."""
    x = g.input(*g.pick((1, 9, 4), square=(4, 4, 4), images=(2, 9, 3, 4), long_rows=(1, 9, 37)))
    axes = g.pick([-1], batch_dropped=[0], channels_dropped=[1], images=[2, 3])
    reduce = g.pick(g.ReduceSum, mean=g.ReduceMean, largest=g.ReduceMax, norm=g.ReduceL2)
    y = reduce(g.pick(x, weighted=x * g.weight(9, 4)), axes=axes, keepdims=g.pick(0, keepdims=1))
    bias = g.weight(y.shape[1], *[1] * (len(y.shape) - 2))
    return g.pick(y + bias, scaled=per_channel(g, y), prelu=g.PRelu(y, bias), truncated=cast(g, y, "int32"))


@pattern("any-per-channel")
def any_per_channel(g: Builder) -> Wires:
    """Nine channels leave a remainder in any block or vector."""
    x = g.input(2, 9, 2, 3)
    y = g.pick(
        g.Resize(x, scales=[1.0, 1.0, 2.0, 2.0], mode="linear"),
        nearest=g.Resize(x, scales=[1.0, 1.0, 2.0, 2.0]),
        average_pool=g.AveragePool(x, **window(2, 2, pads=[1] * 4)),
        max_pool=g.MaxPool(x, **window(2, 2)),
        global_pool=g.GlobalAveragePool(x),
        standardized=g.MeanVarianceNormalization(x, axes=[2, 3]),
        unit_length=g.LpNormalization(x, axis=1),
        softmax=g.Softmax(x, axis=1),
        batched_product=x @ g.weight(3, 9),
        three_axes_product=g.input(2, 9, 3) @ g.weight(3, 9),
        gathered=g.Gather(x, int64([8, 0, 3]), axis=1),
        joined=g.Concat(x, -x, axis=1),
        upsampled=g.ConvTranspose(x, g.weight(9, 1, 2, 2), group=9, strides=[2, 2]),
    )
    return g.Relu(per_channel(g, y))


@pattern("any-slice")
def any_slice(g: Builder) -> Wires:
    """A Slice moves in front of a node only along an axis that the node leaves alone, and skips what broadcasts."""
    x = g.input(1, 4, 4)
    y = g.pick(
        x + g.weight(1, 1, 4),
        both_broadcast=g.input(1, 4, 1) * g.input(4),
        mean=g.ReduceMean(x, axes=[2]),
        centred=x - g.ReduceMean(x, axes=[1]),
        softmax=g.Softmax(x, axis=1),
        running_sum=g.CumSum(x, int64(1)),
        padded=g.Pad(x, pads=[0, 2, 0, 0, 0, 0]),
        tiled=g.Tile(x, [1, 2, 1]),
        expanded=g.Expand(g.input(1, 1, 4), [1, 4, 4]),
        reshaped=g.Reshape(x, [2, 4, 2]),
        grouped_conv=conv(g, x, kernel=1, group=2),
        triangle=g.Trilu(x),
    )
    return [sliced(g, y, 1, END, 1), sliced(g, y, 0, 1, 1)]


@pattern("concat-in-place")
def concat_in_place(g: Builder) -> Wires:
    """Nodes may write straight into a Concat's result, which works only while their part is one run of memory."""
    x, axis = g.input(g.pick(1, batch=2), 2, 2, 2), g.pick(1, rows=2)
    a, b = conv(g, x, 2, 1), g.Sigmoid(x)
    joined = g.Concat(a, b, axis=axis)
    large = g.Resize(joined, scales=[1.0, 1.0, 2.0, 2.0])
    first, second = g.several(2, "Split", joined, split=[1, 3], axis=axis)
    return g.pick(
        [g.Relu(joined)],
        two_concats=[g.Relu(joined), g.Concat(b, a, axis=axis)],
        growing=g.Concat(joined, conv(g, joined, 2, 1), a, axis=1),
        resized_between=g.Concat(large, g.input(1, 2, 4, 4), axis=1),
        parts_changed=[g.Concat(g.Relu(second), -first, axis=axis), joined],
    )


@pattern("concat-reduce")
def concat_reduce(g: Builder) -> Wires:
    """Reducing a stack of two tensors is an elementwise op on them, but only along the axis that stacked them."""
    a, b = g.input(1, 3), g.input(g.pick(1, uneven_parts=2), 3)
    x = g.Concat(a, b, *g.pick([], three_parts=[-a]), axis=0)
    reduce = g.pick(g.ReduceMin, mean=g.ReduceMean)
    return reduce(x, axes=g.pick([0], other_axis=[1], all_axes=None), keepdims=g.pick(0, keepdims=1))


@pattern("integers-between-floats")
def integers_between_floats(g: Builder) -> Wires:
    """A run of elementwise nodes that is computed in one type must still truncate wherever the graph does."""
    x = g.input(2, 9, low=-9, high=9)
    whole = cast(g, x, "int32")
    y = g.pick(
        whole * 3,
        divided=whole / 2 * 2,
        bytes=cast(g, g.Abs(x), "uint8") + 1,
        floored_first=cast(g, g.Floor(x), "int32"),
        rounded_first=cast(g, g.Round(x), "int32"),
        truth_counted=cast(g, cast(g, x, "bool"), "int32") + whole,
        compared=g.Greater(x, 0),
        large=whole + (2**24 + 1) - 2**24,
        summed=g.ReduceSum(whole, axes=[1]),
    )
    return cast(g, y) + x
