"""Transposes that merge, or that are pushed through other nodes to meet and cancel, as in models from TensorFlow."""

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .parts import NCHW, NHWC, batchnorm, conv, sliced


def channels_first(g: Builder, *shape: int) -> Wire:
    return g.Transpose(g.input(*shape), perm=NCHW)


def channels_last(g: Builder, x: Wire) -> Wire:
    return g.Transpose(x, perm=g.pick(NHWC, not_the_inverse=NCHW))


@pattern("transpose-transpose", dtypes="float32 int64")
def transpose_transpose(g: Builder) -> Wires:
    first = g.Transpose(g.input(2, 3, 4), perm=g.pick([1, 2, 0], first_default=None, both_default=None))
    perm = g.pick([2, 0, 1], same=[1, 2, 0], unrelated=[0, 2, 1], second_default=None, both_default=None)
    return g.Transpose(first, perm=perm)


@pattern("transpose-elementwise")
def transpose_elementwise(g: Builder) -> Wires:
    x = channels_first(g, 3, 3, 3, 3)
    other = g.pick(
        g.weight(3, 1, 1),
        vector=g.weight(3),
        fed_matrix=g.input(3, 3),
        transposed_alike=channels_first(g, 3, 1, 1, 3),
        transposed_otherwise=g.Transpose(g.input(3, 3, 3, 3), perm=NHWC),
    )
    y = g.pick(x - other, prelu=g.PRelu(x, other), where=g.Where(g.input(3, 1, dtype="bool"), x, other))
    y = g.pick(channels_last(g, y), adds_an_axis=g.Transpose(x + g.weight(2, 1, 1, 1, 1), perm=[0, 1, 3, 4, 2]))
    return [y, g.input(3, 3, 3) * other] if g.when("constant-shared") else y


@pattern("transpose-reduce")
def transpose_reduce(g: Builder) -> Wires:
    x = channels_first(g, 2, 3, 4, 5)
    axes = g.pick([2, 3], negative=[-1], unsorted=[3, 1], all_axes=None)
    dropped = g.ReduceSum(x, axes=[2], keepdims=0)
    return g.pick(
        channels_last(g, g.ReduceMean(x, axes=axes)),
        no_keepdims=g.Transpose(dropped, perm=[0, 2, 1]),
        nothing_reduced=channels_last(g, g.ReduceSum(x, noop_with_empty_axes=1)),
        argmax=g.Transpose(g.ArgMax(x, axis=-3, keepdims=0), perm=[0, 2, 1]),
        argmax_default_axis=channels_last(g, g.ArgMax(g.Transpose(x, perm=[1, 0, 2, 3]))),
    )


@pattern("transpose-along-axis")
def transpose_along_axis(g: Builder) -> Wires:
    x = channels_first(g, 2, 3, 3, 3)
    y = g.pick(
        g.Softmax(x, axis=1),
        default_axis=g.LogSoftmax(x),
        hardmax=g.Hardmax(x, axis=2),
        cumsum=g.CumSum(x, int64(-1)),
        top_k=g.several(2, "TopK", x, k=[2], axis=1)[0],
        gather=g.Gather(x, int64([2, 0]), axis=1),
        trilu=g.Trilu(x),
        layernorm=g.LayerNormalization(x, g.weight(3)),
    )
    return channels_last(g, y)


@pattern("transpose-pad")
def transpose_pad(g: Builder) -> Wires:
    x, pads = channels_first(g, 1, 3, 4, 2), int64([0, 0, 1, 2, 0, 1, 0, 1])
    y = g.pick(
        g.Pad(x, pads, mode=g.pick(None, edge="edge")),
        fed_pads=g.Pad(x, g.fed(pads)),
        axes=g.Pad(x, [1, 0, 0, 2], None, [-1, 1]),
        tile=g.Tile(x, [1, 2, 1, 3]),
        fed_repeats=g.Tile(x, g.fed([1, 2, 1, 3], "int64")),
        expand=g.Expand(x, [2, 1, 1, 1]),
    )
    return channels_last(g, y)


@pattern("transpose-slice")
def transpose_slice(g: Builder) -> Wires:
    x, axes = channels_first(g, 2, 4, 4, 4), g.const([1], "int64")
    y = g.pick(
        g.Slice(x, [1], [3], axes),
        negative=sliced(g, x, -1, 0, -2, -1),
        no_axes=g.Slice(x, [0, 1], [1, 3]),
        int32=g.Slice(x, *(g.const([n], "int32") for n in (1, 3, 1))),
    )
    y = channels_last(g, y)
    return [y, g.Slice(g.input(2, 4, 4, 4), [1], [3], axes)] if g.when("axes-shared") else y


@pattern("transpose-concat-split")
def transpose_concat_split(g: Builder) -> Wires:
    x, axis = channels_first(g, 1, 4, 4, 4), g.pick(1, negative_axis=-1)
    other = g.pick(channels_first(g, 1, 4, 4, 4), untransposed=g.input(1, 4, 4, 4), constant=g.weight(1, 4, 4, 4))
    if g.when("split"):
        return [channels_last(g, part) for part in g.several(2, "Split", x, split=[1, 3], axis=axis)]
    return channels_last(g, g.Concat(x, g.pick(other, itself=x), axis=axis))


@pattern("transpose-squeeze")
def transpose_squeeze(g: Builder) -> Wires:
    x = channels_first(g, 2, 1, 3, 4)
    return g.pick(
        g.Transpose(g.Squeeze(x, axes=g.pick([2], negative=[-2], no_axes=None)), perm=[0, 2, 1]),
        unsqueeze=g.Transpose(g.Unsqueeze(x, axes=[-1, 1]), perm=[0, 1, 3, 4, 2, 5]),
        scalar_gather=g.Transpose(g.Gather(x, int64(1), axis=1), perm=[0, 2, 1]),
        shape=g.Shape(x),
        part_of_shape=g.Shape(x, start=1, end=-1),
    )


@pattern("transpose-reshape")
def transpose_reshape(g: Builder) -> Wires:
    """A Reshape is a Transpose, and the reverse, only when nothing but axes of length 1 moves."""
    x = channels_first(g, *g.pick((2, 1, 1, 3), moves_data=(2, 3, 1, 3), same_sizes=(1, 3, 3, 3)))
    shape = g.pick([2, 1, 1, 3], moves_data=[2, 3, 1, 3], same_sizes=[1, 3, 3, 3], copied=[0, 0, -1], flat=[2, -1])
    return g.Relu(g.Reshape(x, shape))


@pattern("transpose-view-transpose")
def transpose_view_transpose(g: Builder) -> Wires:
    """Transposes on both sides of a Reshape cancel only if it merges or splits axes that they keep together."""
    x = channels_first(g, 2, 2, 2, 4)
    y = g.Reshape(x, g.pick([2, 4, 4], merged_across=[2, 8, 2], batch_merged=[8, 2, 2], copied=[0, 0, -1]))
    split = g.Transpose(g.Reshape(x, [2, 2, 2, 2, 2]), perm=[0, 3, 4, 1, 2])
    unit = g.Transpose(g.Reshape(x, [2, 1, 4, 2, 2]), perm=[0, 3, 4, 1, 2])
    return g.pick(g.Transpose(y, perm=[0, 2, 1]), split=split, unit_axis=unit)


@pattern("transpose-resize")
def transpose_resize(g: Builder) -> Wires:
    x = channels_first(g, 1, 2, 3, 2)
    size = g.pick(
        {"scales": [1.0, 1.0, 2.0, 3.0]}, sizes={"sizes": [1, 2, 4, 9]}, axes={"sizes": [9, 4], "axes": [3, 2]}
    )
    return channels_last(g, g.Resize(x, mode=g.pick("nearest", linear="linear"), **size))


@pattern("channels-last-conv")
def channels_last_conv(g: Builder) -> Wires:
    y = conv(g, channels_first(g, 1, 5, 5, 4), 8, g.pick(3, pointwise=1))
    y = g.pick(y, batchnorm=batchnorm(g, y), pool=g.MaxPool(y, kernel_shape=[2, 1]))
    y = g.Relu(channels_last(g, y) + g.weight(1 if g.when("not-the-inverse") else 8))
    return g.pick(y, two_convs=conv(g, g.Transpose(y, perm=NCHW), 2, 1), dense=g.Flatten(y) @ g.weight(72, 2))


@pattern("channel-shuffle")
def channel_shuffle(g: Builder) -> Wires:
    x = g.Reshape(g.input(2, 6, 2, 2), g.pick([2, 2, 3, 2, 2], across_batch=[1, 4, 3, 2, 2]))
    x = g.Transpose(x, perm=g.pick([0, 2, 1, 3, 4], image_too=[0, 2, 1, 4, 3]))
    return g.Reshape(x, g.pick([2, -1, 2, 2], other_result=[2, 4, 3, 2]))


@pattern("pixel-shuffle")
def pixel_shuffle(g: Builder) -> Wires:
    x = g.Reshape(g.input(1, 8, 2, 3), [1, 2, 2, 2, 2, 3])
    perm = g.pick([0, 1, 4, 2, 5, 3], depth_first=[0, 3, 4, 1, 5, 2], blocks_swapped=[0, 1, 4, 3, 5, 2])
    return g.Reshape(g.Transpose(x, perm=perm), g.pick([1, 2, 4, 6], other_result=[1, 2, 6, 4]))


@pattern("pixel-unshuffle")
def pixel_unshuffle(g: Builder) -> Wires:
    x = g.Reshape(g.input(1, 2, 4, 6), [1, 2, 2, 2, 3, 2])
    perm = g.pick([0, 1, 3, 5, 2, 4], blocks_first=[0, 3, 5, 1, 2, 4], windows=[0, 2, 4, 3, 5, 1])
    return g.Reshape(g.Transpose(x, perm=perm), [1, 8, 2, 3])


@pattern("reduce-transpose", dtypes="float32 int64")
def reduce_transpose(g: Builder) -> Wires:
    """A Transpose that moves only axes of length 1 moves no data, but it still changes the shape."""
    x = g.input(*g.pick((1, 1, 2, 3), no_unit_axes=(2, 3, 2, 3)))
    y = g.Transpose(g.ReduceMax(x, axes=[2], keepdims=0), perm=g.pick([0, 2, 1], rotated=[2, 0, 1]))
    before = g.ReduceSum(g.Transpose(x, perm=[3, 1, 2, 0]), axes=[2], keepdims=0)
    return g.pick(y, transpose_first=before, kept=g.Transpose(g.ReduceMax(x, axes=[2]), perm=[0, 1, 3, 2]))


@pattern("space-to-batch-conv")
def space_to_batch_conv(g: Builder) -> Wires:
    """TensorFlow's dilated convolution: each phase of the input becomes a batch of its own."""
    x = g.Reshape(g.Pad(g.input(1, 2, 6), pads=g.pick([0, 0, 2, 0, 0, 2], uneven=[0, 0, 1, 0, 0, 3])), [2, 5, 2])
    y = conv(g, g.Transpose(x, perm=[2, 0, 1]), 2)
    return g.Reshape(g.Transpose(y, perm=g.pick([1, 2, 0], phases_apart=[1, 0, 2])), [1, 2, 6])
