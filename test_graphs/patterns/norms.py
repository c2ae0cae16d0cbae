"""Normalizations as exporters spell them out, and what merges with the single ops."""

from workbench.kit import Builder, Wire, Wires, pattern

from .parts import FLOATS, NCHW, NHWC, batchnorm, cast, either_order


def standardized(g: Builder, x: Wire) -> Wire:
    centred = x - g.ReduceMean(x, axes=[-1])
    return centred / g.Sqrt(g.ReduceMean(centred**2, axes=[-1]) + 1e-5)


def reduced_axes(g: Builder) -> list[int] | None:
    return g.pick([-1], middle_axis=[1], two_axes=[-2, -1], outer_axes=[0, 2], all_axes=None)


@pattern("layernorm", dtypes=FLOATS)
def layernorm(g: Builder) -> Wires:
    x, axes, keepdims = g.input(4, 4, 4), reduced_axes(g), g.pick(1, no_keepdims=0)
    centred = either_order(g, "Sub", x, g.ReduceMean(x, axes=axes, keepdims=keepdims), "mean-minus-input")
    power = g.pick(centred ** g.pick(2, fourth_power=4), square_by_product=centred * centred)
    variance = g.ReduceMean(power, axes=g.pick(axes, variance_on_other_axis=[1]), keepdims=keepdims)
    epsilon = g.pick(1e-5, large_epsilon=0.5, epsilon_first=0.5, epsilon_per_row=g.weight(4, 1, low=0.25))
    deviation = g.Sqrt(either_order(g, "Add", variance, epsilon, "epsilon-first"))
    deviation = g.pick(deviation, epsilon_outside=g.Sqrt(variance) + 0.5)
    y = either_order(g, "Div", g.pick(centred, other_numerator=x), deviation, "deviation-over-input")
    return y * g.weight(4) + g.weight(4)


@pattern("layernorm-affine")
def layernorm_affine(g: Builder) -> Wires:
    y = standardized(g, g.input(*g.pick((2, 4, 4), vector=(4,), wider_scale=(2, 4, 1))))
    scale = g.weight(*g.pick((4,), scalar_scale=(), one_element=(1,), column_scale=(4, 1), adds_an_axis=(2, 1, 1, 4)))
    y = either_order(g, "Mul", y, g.pick(scale, fed_scale=g.input(2, 4, 4), squared=y))
    bias = g.pick(g.weight(4), column_bias=g.weight(4, 1), residual=g.input(2, 4, 4))
    return g.pick(y + bias, no_bias=y, bias_subtracted=y - bias)


@pattern("layernorm-by-moments")
def layernorm_by_moments(g: Builder) -> Wires:
    """As tf2onnx writes it: the scale is folded into the inverse deviation, and the mean into the bias."""
    x, axes = g.input(2, 4, 4), g.pick([2], instance=[1])
    mean = g.ReduceMean(x, axes=axes)
    difference = x - mean
    variance = g.ReduceMean(difference * difference, axes=axes)
    variance = g.pick(variance, mean_of_squares=g.ReduceMean(x * x, axes=axes) - mean * mean)
    factor = g.Reciprocal(g.Sqrt(variance + 1e-3)) * g.weight(4)
    return x * factor + either_order(g, "Sub", g.weight(4), mean * factor)


@pattern("layernorm-upcast", dtypes="float16 float64")
def layernorm_upcast(g: Builder) -> Wires:
    x = g.pick(g.input(2, 3, 4), from_integers=g.input(2, 3, 4, dtype="int32"))
    y = standardized(g, cast(g, x, "float32"))
    wide = y * g.weight(4, dtype="float32") + g.weight(4, dtype="float32")
    return g.pick(cast(g, y) * g.weight(4) + g.weight(4), cast_last=cast(g, wide), no_cast_back=wide)


@pattern("rmsnorm", dtypes=FLOATS)
def rmsnorm(g: Builder) -> Wires:
    x = g.input(4, 4, 4)
    exponent = g.pick(2, fourth_power=4, fed_power=g.fed(4), power_adds_an_axis=g.const([[[[2]]]]))
    power = g.pick(x**exponent, square_by_product=x * x)
    reduce = g.pick(g.ReduceMean, sum=g.ReduceSum)
    mean = reduce(power, axes=reduced_axes(g), keepdims=g.pick(1, no_keepdims=0))
    epsilon = g.pick(1e-6, epsilon_first=0.5, fed_epsilon=g.fed(0.5), epsilon_overridden=g.fed(0.5, default=1e-6))
    root = g.Sqrt(either_order(g, "Add", mean, epsilon, "epsilon-first"))
    return g.weight(4) * either_order(g, "Div", g.pick(x, other_numerator=g.input(4, 4, 4)), root, "root-over-input")


@pattern("rmsnorm-scale")
def rmsnorm_scale(g: Builder) -> Wires:
    x = g.input(*g.pick((2, 4, 4), vector=(4,), wider_scale=(2, 3, 1)))
    root = g.Sqrt(g.ReduceMean(x**2, axes=[-1]) + 1e-6)
    y = g.pick(x / root, reciprocal=x * g.Reciprocal(root), one_over=x * (1 / root), two_over=x * (2 / root))
    scale = g.weight(*g.pick((4,), scalar_scale=(), one_element=(1,), column_scale=(4, 1), adds_an_axis=(2, 1, 1, 4)))
    return either_order(g, "Mul", g.pick(scale, one_plus_scale=1 + scale), y)


@pattern("rmsnorm-upcast", dtypes="float16 float64")
def rmsnorm_upcast(g: Builder) -> Wires:
    x = cast(g, g.input(2, 3, 4, low=-400, high=400), "float32")  # the squares are too large for float16
    exponent = g.pick(g.const(2, "float32"), exponent_cast=cast(g, g.const(2, "int64"), "float32"))
    root = g.Sqrt(g.ReduceMean(x**exponent, axes=[-1]) + 1e-6)
    return g.weight(4) * cast(g, g.pick(x / root, reciprocal=x * g.Reciprocal(root)))


@pattern("skip-layernorm", opsets=(17, 21), dtypes=FLOATS)
def skip_layernorm(g: Builder) -> Wires:
    shape = g.pick((2, 4, 4), matrix=(4, 4), four_axes=(1, 2, 4, 4))
    skip = g.input(*g.pick(shape, skip_without_batch=(1, 4, 4), skip_per_batch=(2, 1, 4)))
    x = g.input(*g.pick(shape, skip_widens=(1, 4, 4)))
    total = g.pick(x, bias=x + g.weight(4), column_bias=x + g.weight(4, 1)) + skip
    axis = g.pick(-1, two_axes=-2, scale_of_last_axis=-2)
    scale = g.weight(*g.pick(total.shape[axis:], scale_of_last_axis=(4,)))
    bias, epsilon = g.pick(g.weight(*scale.shape), no_bias=None), g.pick(None, large_epsilon=0.5)
    return g.several(g.pick(1, statistics=3), "LayerNormalization", total, scale, bias, axis=axis, epsilon=epsilon)


@pattern("skip-rmsnorm", opsets=(23,))
def skip_rmsnorm(g: Builder) -> Wires:
    total = g.input(2, 4, 4) + g.input(*g.pick((2, 4, 4), skip_per_batch=(2, 1, 4)))
    axis = g.pick(-1, two_axes=-2)
    return g.RMSNormalization(total, g.weight(*total.shape[axis:]), axis=axis)


@pattern("layernorm-op-affine", opsets=(17,))
def layernorm_op_affine(g: Builder) -> Wires:
    y = g.LayerNormalization(g.input(2, 4, 4), g.weight(4), g.pick(None, own_bias=g.weight(4)))
    shape = g.pick((4,), column=(4, 1), per_batch=(2, 1, 4))
    return g.pick(y + g.weight(*shape), scaled=y * g.weight(4) + g.weight(4), projected=y @ g.weight(4, 2))


@pattern("groupnorm-by-instancenorm")
def groupnorm_by_instancenorm(g: Builder) -> Wires:
    x = g.input(2, 4, 2, 4)
    scale, bias = g.const(g.pick([1, 1], inner_scale=[1, 2])), g.const(g.pick([0, 0], inner_bias=[0, 1]))
    y = g.InstanceNormalization(g.Reshape(x, [0, 2, -1]), scale, bias, epsilon=g.pick(1e-5, large_epsilon=0.5))
    y = g.Reshape(y, g.pick(g.Shape(x), other_shape=[2, 4, 4, 2]))
    shape = g.pick((4, 1, 1), along_width=(4,))
    y = y * g.weight(*shape) + g.weight(*shape)
    return g.pick(y, swish=y * g.Sigmoid(y))


@pattern("instancenorm-activation")
def instancenorm_activation(g: Builder) -> Wires:
    x = g.input(g.pick(1, batch=2), 3, 3, 3)
    y = g.InstanceNormalization(g.pick(x, channels_last=g.Transpose(x, perm=NCHW)), g.weight(3), g.weight(3))
    return g.pick(g.Relu(y), channels_last=g.Transpose(y, perm=NHWC), scaled=y * g.weight(3, 1, 1))


@pattern("l2-normalize")
def l2_normalize(g: Builder) -> Wires:
    x, axes, keepdims = g.input(3, 3, 3), reduced_axes(g), g.pick(1, no_keepdims=0)
    norm = g.pick(g.ReduceL2, l1=g.ReduceL1)(x, axes=axes, keepdims=keepdims)
    bounded = g.Clip(norm, g.pick(1e-12, large_floor=2), g.pick(None, ceiling=1))
    return x / g.pick(g.Expand(bounded, g.Shape(x)), unbounded=norm, added_floor=norm + 0.5)


@pattern("l2-normalize-by-sum")
def l2_normalize_by_sum(g: Builder) -> Wires:
    x = g.input(3, 3)
    total = g.ReduceSum(g.pick(x * x, power=x**2, fourth_power=x**4), axes=g.pick([1], first_axis=[0]))
    floor = g.pick(g.Max(total, 1e-12), large_floor=g.Max(total, 4), added_floor=total + 0.5)
    return g.pick(x * g.Reciprocal(g.Sqrt(floor)), negative_power=x * floor**-0.5)


@pattern("batchnorm-affine")
def batchnorm_affine(g: Builder) -> Wires:
    x, shape = g.input(3, 3, 3, 3), g.pick((3, 1, 1), along_width=(3,), along_batch=(3, 1, 1, 1))
    y = batchnorm(g, g.pick(x, affine_first=x * g.weight(*shape) + g.weight(*shape)))
    return g.pick(y, relu_between=g.Relu(y)) * g.weight(*shape) + g.weight(*shape)


@pattern("batchnorm-by-parts")
def batchnorm_by_parts(g: Builder) -> Wires:
    shape = g.pick([1, -1, 1, 1], channels_last=[1, 1, 1, -1])
    scale = g.weight(3) * g.Reciprocal(g.Sqrt(g.weight(3, low=0.25) + 1e-5))
    shift = either_order(g, "Sub", g.weight(3), g.weight(3) * scale)
    return g.input(2, 3, 3, 3) * g.Reshape(scale, shape) + g.Reshape(shift, shape)
