"""What gets folded into a convolution or a pool, from either side."""

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .pairs import Twins, batchnorm_twins, or_two_pairs, twins
from .parts import FLOATS, batchnorm, branch, cast, conv, either_order, sliced, window


def per_channel(g: Builder, y: Wire) -> Wire:
    """A constant with a value for each channel, or one that only looks like it. All axes have the same length."""
    n = y.shape[1]
    shape = g.pick(
        (n, 1, 1), scalar=(), along_width=(n,), along_batch=(n, 1, 1, 1), whole=y.shape, adds_an_axis=(1, 1, n, 1, 1)
    )
    return g.weight(*shape)


def padded(g: Builder, x: Wire) -> Wire:
    pads = g.pick(
        [0, 0, 1, 1, 0, 0, 1, 1],
        uneven=[0, 0, 0, 1, 0, 0, 2, 0],
        cropping=[0, 0, -1, 1, 0, 0, 1, -1],
        channels=[0, 1, 1, 1, 0, 1, 1, 1],
        batch=[1, 0, 1, 1, 0, 0, 1, 1],
    )
    value, mode = g.pick(None, other_value=1.5), g.pick(None, reflect="reflect")
    return g.Pad(x, pads=pads, constant_value=value, mode=mode)


def or_two_convs(g: Builder, usual: Wires, seconds: Twins) -> Wires:
    """The near misses in which two pairs, each of a Conv with two channels and its reader, share some constants."""
    convs = twins(g, "Conv", *([g.weight(2, 2, 1, 1), g.weight(2)] for _ in range(2)), **window(1, 1))
    return or_two_pairs(g, usual, g.input(1, 2, 3, 3), convs, seconds)


@pattern("conv-batchnorm", dtypes=FLOATS)
def conv_batchnorm(g: Builder) -> Wires:
    x = g.input(*g.pick((2, 4, 5, 5), one_axis=(2, 4, 6), three_axes=(1, 2, 4, 4, 4)))
    y = conv(g, x, bias=not g.when("no-bias"), group=g.pick(1, grouped=2, depthwise=4))
    y = g.pick(y, relu_between=g.Relu(y), residual_between=y + g.input(*y.shape), shift_between=y + g.weight(1))
    y = g.pick(y, fed_bias=g.Conv(x, g.weight(4, x.shape[1], 1, 1), g.input(4, open_axes=0)))
    if g.when("weight-overridden"):
        y = g.Conv(x, g.fed(g.draw(4, x.shape[1], 1, 1), default=g.draw(4, x.shape[1], 1, 1)))
    if g.when("training"):
        return g.several(3, "BatchNormalization", y, *(g.weight(4, low=0.25) for _ in range(4)), training_mode=1)[0]
    y = batchnorm(g, y, epsilon=g.pick(None, large_epsilon=0.5))
    return or_two_convs(g, batchnorm(g, y) if g.when("two-norms") else y, batchnorm_twins(g, 2))


@pattern("convtranspose-batchnorm")
def convtranspose_batchnorm(g: Builder) -> Wires:
    group, width = g.pick(1, grouped=2), g.pick(4, more_channels=6)
    w, bias = g.weight(4, width // group, 2, 2), g.pick(g.weight(width), no_bias=None)
    y = g.ConvTranspose(g.input(1, 4, 3, 3), w, bias, kernel_shape=[2, 2], strides=[2, 2], group=group)
    return g.pick(batchnorm(g, y), scale=y * g.weight(width, 1, 1), shift=y + g.weight(width, 1, 1))


@pattern("batchnorm-conv")
def batchnorm_conv(g: Builder) -> Wires:
    """Folding the shift into the bias is wrong wherever the window meets padding."""
    x = batchnorm(g, g.input(1, 4, 5, 5))
    x = g.pick(x, relu_between=g.Relu(x))
    pads, auto_pad = g.pick(None, padded=[1, 1, 1, 1]), g.pick(None, auto_pad="SAME_UPPER")
    return conv(g, x, pads=pads, auto_pad=auto_pad, group=g.pick(1, grouped=2))


@pattern("affine-conv")
def affine_conv(g: Builder) -> Wires:
    shape = g.pick((), per_channel=(4, 1, 1), along_width=(4,))
    x = g.input(1, g.pick(4, widens_channels=1), 4, 4) * g.weight(*g.pick(shape, widens_channels=(4, 1, 1)))
    pads, auto_pad = g.pick([0, 0, 0, 0], padded=[1, 1, 1, 1]), g.pick(None, auto_pad="SAME_UPPER")
    shifted, group = x + g.weight(*shape), g.pick(1, grouped=2)
    return conv(
        g, shifted, kernel=g.pick(3, pointwise=1), pads=None if auto_pad else pads, auto_pad=auto_pad, group=group
    )


@pattern("conv-add", dtypes=FLOATS)
def conv_add(g: Builder) -> Wires:
    y = conv(g, g.input(4, 2, 6, 6), g.pick(4, widens_channels=1), bias=not g.when("no-bias"))
    y = either_order(g, "Add", y, g.pick(per_channel(g, y), widens_channels=g.weight(3, 1, 1)))
    return or_two_convs(g, y, twins(g, "Add", [g.weight(2, 1, 1)], [g.weight(2, 1, 1)]))


@pattern("conv-mul", dtypes=FLOATS)
def conv_mul(g: Builder) -> Wires:
    y = conv(g, g.input(4, 2, 6, 6), g.pick(4, widens_channels=1), bias=not g.when("no-bias"))
    y = g.pick(y, relu_between=g.Relu(y))
    y = either_order(g, "Mul", y, g.pick(per_channel(g, y), widens_channels=g.weight(3, 1, 1)))
    return or_two_convs(g, y, twins(g, "Mul", [g.weight(2, 1, 1)], [g.weight(2, 1, 1)]))


@pattern("conv-affine-ranks")
def conv_affine_ranks(g: Builder) -> Wires:
    """Which axis of a constant meets the channels depends on how many axes the convolution has."""
    x = g.input(*g.pick((1, 4, 4), three_axes=(1, 4, 4, 4, 4), image_constant=(1, 4, 4, 4, 4)))
    y = conv(g, x, kernel=1, group=g.pick(1, grouped=2, depthwise=4))
    shape = g.pick((4, 1), three_axes=(4, 1, 1, 1), image_constant=(4, 1, 1), along_width=(4,), full_rank=(1, 4, 1))
    return y * g.weight(*shape) + g.weight(*shape)


@pattern("conv-sub-div")
def conv_sub_div(g: Builder) -> Wires:
    y = either_order(g, "Sub", conv(g, g.input(1, 2, 5, 5)), g.weight(4, 1, 1), "subtracted-from-constant")
    return g.pick(y / g.weight(4, 1, 1, low=0.5), divides_constant=g.weight(4, 1, 1) / (g.Abs(y) + 1))


@pattern("conv-activation", dtypes=FLOATS)
def conv_activation(g: Builder) -> Wires:
    y = conv(g, g.input(1, 2, 6, 6))
    return g.pick(
        g.Relu(y),
        leaky=g.LeakyRelu(y, alpha=0.3),
        leaky_default=g.LeakyRelu(y),
        steep_leaky=g.LeakyRelu(y, alpha=2.5),
        hard_sigmoid=g.HardSigmoid(y, alpha=0.4, beta=0.25),
        hard_sigmoid_default=g.HardSigmoid(y),
        hard_swish=g.HardSwish(y),
        tanh=g.Tanh(y),
        elu=g.Elu(y, alpha=0.5),
        prelu=g.PRelu(y, g.weight(4, 1, 1)),
        prelu_along_width=g.PRelu(y, g.weight(4)),
        two_activations=g.Sigmoid(g.Relu(y)),
    )


@pattern("conv-clip")
def conv_clip(g: Builder) -> Wires:
    low, high = (
        g.pick(0, no_min=None, min_above_zero=0.5, negative_min=-1),
        g.pick(2, no_max=None, fed_max=g.fed(1), max_overridden=g.fed(1, default=2)),
    )
    return g.Clip(conv(g, g.input(1, 2, 5, 5)), low, high)


@pattern("conv-residual", dtypes=FLOATS)
def conv_residual(g: Builder) -> Wires:
    """Eight channels fill the blocks of a blocked layout."""
    x = g.input(1, 8, 3, 3)
    y = conv(g, x, 8, 1, bias=not g.when("no-bias"), group=g.pick(1, grouped=2))
    other = g.pick(
        x,
        itself=y,
        second_conv=conv(g, x, 8, 1),
        constant=g.weight(1, 8, 3, 3),
        broadcast=g.input(1, 8, 1, 1),
        wider_batch=g.input(2, 8, 3, 3),
    )
    total = either_order(g, "Add", g.pick(y, relu_first=g.Relu(y)), other)
    return g.Relu(total) * other if g.when("residual-read-later") else g.Relu(total)


@pattern("conv-conv")
def conv_conv(g: Builder) -> Wires:
    x = conv(g, g.input(1, 3, 6, 6), g.pick(16, partial_block=10), 1)
    x = conv(g, g.Clip(x, 0, 6), x.shape[1], group=x.shape[1], pads=[1] * 4, strides=g.pick(None, strided=[2, 2]))
    return conv(g, g.pick(x, sigmoid_between=g.Sigmoid(x)), 4, 1, pads=g.pick(None, padded_pointwise=[1] * 4))


@pattern("conv-blocked-layout")
def conv_blocked_layout(g: Builder) -> Wires:
    """What follows a convolution is often run in its blocked layout, where channels are padded to a multiple of 8."""
    x = g.input(1, 3, 4, 4)
    y = conv(g, x, g.pick(16, partial_block=12), 1)
    other, padded = conv(g, x, 16, 1), {"kernel_shape": [3, 3], "pads": [1] * 4}
    return g.pick(
        g.Concat(y, other, axis=1),
        concat_rows=g.Concat(y, other, axis=2),
        max_pool=g.MaxPool(y, kernel_shape=[3, 3], strides=[2, 2], ceil_mode=1),
        dilated_pool=g.MaxPool(y, kernel_shape=[2, 2], dilations=[2, 2]),
        average_pool=g.AveragePool(y, **padded),
        average_with_pads=g.AveragePool(y, count_include_pad=1, **padded),
        global_max=g.GlobalMaxPool(-g.Abs(y)),
        normalized_after_pool=batchnorm(g, g.MaxPool(y, kernel_shape=[2, 2])),
        nearest=g.Resize(y, scales=[1.0, 1.0, 2.0, 2.0], coordinate_transformation_mode="asymmetric"),
        nearest_ceil=g.Resize(y, scales=[1.0, 1.0, 3.0, 3.0], nearest_mode="ceil"),
        linear=g.Resize(y, scales=[1.0, 1.0, 2.0, 2.0], mode="linear"),
        channels_last=g.Transpose(y, perm=[0, 2, 3, 1]),
        softmax=g.Softmax(y, axis=1),
        product=y * other,
        through_if=branch(g, g.const(True, "bool"), lambda: g.Sign(y), lambda: -y) @ g.weight(4, 2),
        squeezed=g.Squeeze(g.GlobalAveragePool(y)),
        channel_sum=g.ReduceSum(y, axes=[1]),
        channel_mean=g.ReduceMean(y + 1, axes=[1], keepdims=0),
        channel_slice=sliced(g, y, 3, 11, 1),
        channel_pad=g.Pad(y, pads=[0, 3, 0, 0, 0, 1, 0, 0]),
        one_channel_added=y + conv(g, x, 1, 1),
        partial_blocks_joined=conv(g, g.Concat(conv(g, x, 3, 1), y, axis=1), 2, 1),
        corners_aligned=g.Resize(y, sizes=[1, 16, 8, 8], coordinate_transformation_mode="align_corners"),
    )


@pattern("parallel-convs")
def parallel_convs(g: Builder) -> Wires:
    x = g.input(1, 2, 5, 5)
    left = conv(g, x, pads=[1] * 4)
    pads = g.pick([1] * 4, other_pads=[2, 2, 0, 0], dilated=[2] * 4)
    right = conv(g, x, pads=pads, dilations=g.pick(None, dilated=[2, 2]), bias=not g.when("one-bias"))
    return g.pick(g.Concat(left, right, axis=1), summed=left + right)


@pattern("squeeze-excite")
def squeeze_excite(g: Builder) -> Wires:
    x = conv(g, g.input(2, 3, 4, 4), 8, 1)
    pooled = g.pick(g.GlobalAveragePool(x), mean=g.ReduceMean(x, axes=[2, 3]), rows=g.ReduceMean(x, axes=[2]))
    return either_order(g, "Mul", x, g.Sigmoid(conv(g, g.Relu(conv(g, pooled, 2, 1)), 8, 1)))


@pattern("conv-trivial-bias")
def conv_trivial_bias(g: Builder) -> Wires:
    bias = g.const(g.pick([0, 0, 0], one_not_zero=[0, 0, 1]))
    w = g.weight(3, 2, 1, 1) * g.pick(g.weight(3, 1, 1, 1), modulated=g.input(1, 2, 1, 1))
    return g.Conv(g.input(1, 2, 3, 3), w, bias, kernel_shape=g.pick([1, 1], no_kernel_shape=None))


@pattern("pad-conv", opsets=(17, 21, 12, 10))
def pad_conv(g: Builder) -> Wires:
    if g.when("weights-padded"):
        return g.Conv(g.input(1, 2, 5, 5), g.Pad(g.weight(2, 2, 1, 1), pads=[0, 0, 1, 1, 0, 0, 1, 1]), **window(3, 3))
    if g.when("fed-weights-padded"):
        return g.Conv(g.input(1, 2, 5, 5), g.Pad(g.input(2, 2, 1, 1), pads=[0, 0, 1, 1, 0, 0, 1, 1]), **window(3, 3))
    if g.when("one-axis"):
        return conv(g, g.Pad(g.input(1, 2, 5), pads=[0, 0, 2, 0, 0, 1]))
    x = padded(g, g.input(1, 2, 5, 5))
    auto_pad = g.pick(None, same="SAME_UPPER", valid="VALID")
    y = conv(g, x, pads=g.pick(None, own_pads=[1, 0, 0, 1]), auto_pad=auto_pad, strides=g.pick(None, strided=[2, 2]))
    return g.pick(y, two_convs=[y, conv(g, x, kernel=2)], conv_and_pool=[y, g.MaxPool(x, **window(2, 2))])


@pattern("pad-conv-axes", opsets=(18,))
def pad_conv_axes(g: Builder) -> Wires:
    axes = g.pick([2, 3], backwards=[3, 2], negative=[-2, -1], channels=[1, 3])
    pads, value = (
        g.pick(int64([1, 0, 2, 0]), fed_pads=g.fed(int64([1, 0, 2, 0]))),
        g.pick(0, fed_value=g.fed(1), value_overridden=g.fed(1, default=0)),
    )
    return conv(g, g.Pad(g.input(1, 2, 4, 4), pads, value, axes))


@pattern("pad-maxpool")
def pad_maxpool(g: Builder) -> Wires:
    """A pool's own padding never wins, but zeros do when the data is negative."""
    x = padded(g, g.input(1, 2, 4, 4, high=-0.25))
    x = g.pick(x, cast_between=cast(g, x, "float64"))
    kernel = g.pick([3, 3], window_within_padding=[1, 1])
    count = g.pick(1, indices=2)
    rounding = g.pick({}, ceil_mode={"ceil_mode": 1, "strides": [2, 2]})
    return g.several(count, "MaxPool", x, **window(*kernel, pads=g.pick(None, own_pads=[1] * 4), **rounding))


@pattern("pad-averagepool")
def pad_averagepool(g: Builder) -> Wires:
    x = padded(g, g.input(1, 2, 4, 4))
    pads = g.pick(None, own_pads=[1] * 4, own_pads_counted=[1] * 4)
    counted, auto_pad = g.pick(0, own_pads_counted=1), g.pick(None, same="SAME_UPPER")
    rounding = g.pick({}, ceil_mode={"ceil_mode": 1, "strides": [2, 2]})
    return g.AveragePool(x, **window(3, 3, pads=pads, count_include_pad=counted, auto_pad=auto_pad, **rounding))


@pattern("pad-convtranspose")
def pad_convtranspose(g: Builder) -> Wires:
    """A transposed convolution's own pads crop its output, so nothing may be folded into them."""
    x = g.Pad(g.input(1, 2, 3, 3), pads=[0, 0, 1, 1, 0, 0, 1, 1])
    return g.ConvTranspose(x, g.weight(2, 2, 2, 2), kernel_shape=[2, 2], strides=g.pick(None, strided=[2, 2]))


@pattern("activation-pool")
def activation_pool(g: Builder) -> Wires:
    """A max pool changes places only with a function that never falls."""
    x = g.input(1, 2, 4, 4)
    x = g.pick(g.Relu(x), negated=-x, negative_scale=x * -2, absolute=g.Abs(x), normalized=batchnorm(g, x))
    pool = g.pick(g.MaxPool, average=g.AveragePool)
    return pool(x, kernel_shape=[2, 2], strides=[2, 2])


@pattern("conv-subsample")
def conv_subsample(g: Builder) -> Wires:
    """A strided slice or pool may be folded into the convolution's strides."""
    y = g.Relu(conv(g, g.input(1, 2, 7, 7), pads=g.pick(None, padded=[1] * 4)))
    starts, steps = g.pick([0, 0], offset=[1, 0], backwards=[-1, -1]), g.pick([2, 2], backwards=[-2, -2])
    every_other = g.Slice(y, starts, g.pick([9, 9], backwards=[-9, -9]), g.pick([2, 3], channels=[1, 3]), steps)
    return g.pick(every_other, pool=g.MaxPool(y, kernel_shape=[1, 1], strides=[2, 2]))
