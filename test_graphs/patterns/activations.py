"""Activations as exporters spell them out, and runs of bounds that merge."""

import math

from workbench.kit import Builder, Wire, Wires, pattern

from .pairs import or_two_pairs, twins
from .parts import FLOATS, branch, cast, either_order


def operand(g: Builder, x: Wire) -> Wire:
    """The second use of `x` in a formula, or a tensor that merely has its shape."""
    return g.pick(x, other_operand=g.input(*x.shape))


def gelu(g: Builder, x: Wire) -> Wire:
    return x * (g.Erf(x / math.sqrt(2)) + 1) * 0.5


@pattern("gelu-erf", dtypes=FLOATS)
def gelu_erf(g: Builder) -> Wires:
    x = g.input(2, 3, 4)
    root = g.const(g.pick(math.sqrt(2), other_divisor=1.5, wider_divisor=[[[[math.sqrt(2)]]]]))
    scaled = g.pick(x / root, reciprocal_factor=x * math.sqrt(0.5), multiplied_by_root=x * root)
    gate = either_order(g, "Add", g.Erf(scaled), g.pick(1, other_shift=2, uneven_shift=[1, 1, 1, 2]))
    half, x = g.const(g.pick(0.5, other_factor=0.25, uneven_factor=[0.5, 0.5, 0.5, 1])), operand(g, x)
    return g.pick(x * gate * half, halved_first=x * half * gate, gate_halved=x * (half * gate))


@pattern("gelu-tanh", dtypes=FLOATS)
def gelu_tanh(g: Builder) -> Wires:
    x = g.input(2, 3, 4)
    cubic, root = g.pick(0.044715, other_coefficient=0.1), g.pick(math.sqrt(2 / math.pi), other_root=0.7)
    cube = g.pick(x ** g.pick(3, square=2), cube_by_products=x * x * x)
    inner = g.pick((x + cube * cubic) * root, factored=x * root * (x * cubic * x + 1))
    return operand(g, x) * g.pick(0.5, other_factor=0.4) * (g.Tanh(inner) + g.pick(1, other_shift=0.5))


@pattern("bias-gelu", dtypes=FLOATS)
def bias_gelu(g: Builder) -> Wires:
    x = g.input(*g.pick((2, 4, 4), widens=(2, 4, 1), vectors=(4,)))
    bias = g.weight(*g.pick((4,), one_element=(1,), column=(4, 1)))
    return gelu(g, either_order(g, "Add", x, bias))


@pattern("bias-gelu-op", opsets=(20,))
def bias_gelu_op(g: Builder) -> Wires:
    x = g.input(2, 3, g.pick(4, widens=1)) + g.weight(g.pick(4, one_element=1))
    return g.Gelu(x, approximate=g.pick(None, tanh="tanh"))


@pattern("swish", dtypes=FLOATS)
def swish(g: Builder) -> Wires:
    x = g.input(2, 4)
    inner = g.pick(
        x,
        quick_gelu=x * 1.702,
        negative_factor=-2 * x,
        factor_per_column=x * g.weight(4),
        factor_adds_an_axis=x * g.const([[[1.5]]]),
        fed_factor=x * g.fed(1.5),
        factor_overridden=x * g.fed(0.5, default=1.702),
    )
    return either_order(g, "Mul", operand(g, x), g.Sigmoid(inner))


@pattern("sigmoid-by-exp")
def sigmoid_by_exp(g: Builder) -> Wires:
    x = g.input(2, 4)
    exponent = g.pick(-x, not_negated=x, scaled=-(x * 1.5))
    return g.pick(operand(g, x), sigmoid=1, other_numerator=2) / (g.Exp(exponent) + g.pick(1, other_shift=2))


@pattern("gated-linear-unit")
def gated_linear_unit(g: Builder) -> Wires:
    axis = g.pick(-1, middle_axis=1)
    sizes = g.pick([2, 2], broadcast_gate=[1, 3])
    gate, value = g.several(2, "Split", g.input(2, 4, 4), split=sizes, axis=axis)
    gate, value = g.pick((gate, value), halves_swapped=(value, gate))
    return g.pick(gate * g.Sigmoid(gate), sigmoid=g.Sigmoid(gate), gelu=gelu(g, gate)) * value


@pattern("hardswish", dtypes=FLOATS)
def hardswish(g: Builder) -> Wires:
    x = g.input(3, 8, low=-5, high=5)
    shift = g.const(g.pick(3, other_shift=2, shift_adds_an_axis=[[[3]]]))
    gate = g.Clip(x + shift, g.pick(0, other_min=-1), g.pick(6, other_max=5))
    gate = g.pick(gate, relu_and_min=g.Min(g.Relu(x + shift), 6))
    six, x = g.pick(6, other_divisor=5), operand(g, x)
    return g.pick(x * gate / six, gate_divided=x * (gate / six), times_a_sixth=x * gate * (1 / 6), gate_only=gate / six)


@pattern("hardsigmoid-mul")
def hardsigmoid_mul(g: Builder) -> Wires:
    x = g.input(3, 8, low=-5, high=5)
    gate = g.HardSigmoid(x, alpha=g.pick(1 / 6, default_alpha=None, close_alpha=0.17), beta=g.pick(0.5, other_beta=0.4))
    return either_order(g, "Mul", operand(g, x), gate)


@pattern("mish")
def mish(g: Builder) -> Wires:
    x = g.input(2, 4)
    soft = g.pick(g.Softplus(x), by_log=g.Log(g.Exp(x) + 1), other_shift=g.Log(g.Exp(x) + 2))
    return either_order(g, "Mul", operand(g, x), g.Tanh(soft))


@pattern("softsign-by-abs")
def softsign_by_abs(g: Builder) -> Wires:
    x = g.input(2, 4)
    return operand(g, x) / (g.Abs(x) + g.pick(1, other_shift=2))


@pattern("leaky-relu-by-max")
def leaky_relu_by_max(g: Builder) -> Wires:
    """The larger of x and ax is a leaky Relu only for a slope of at most 1."""
    x = g.input(3, 4)
    slope = g.const(g.pick(0.25, steep=2, negative=-0.5, per_column=[0.1, 0.5, 2, 3]))
    return either_order(g, g.pick("Max", smaller="Min"), operand(g, x), x * slope)


@pattern("prelu-by-parts")
def prelu_by_parts(g: Builder) -> Wires:
    x, slope = g.input(2, 3, 3), g.weight(*g.pick((3, 1), last_axis=(3,)))
    return g.pick(
        g.Relu(x) - g.Relu(-x) * slope,
        added=g.Relu(x) + g.Relu(-x) * slope,
        by_abs=g.Relu(x) + (x - g.Abs(x)) * slope * 0.5,
        by_where=g.Where(g.Greater(x, 0), x, x * slope),
        other_threshold=g.Where(g.Greater(x, 0.5), x, x * slope),
    )


@pattern("relu-clip", dtypes=f"{FLOATS} int32 int8")
def relu_clip(g: Builder) -> Wires:
    low = g.pick(
        -1, min_above_zero=0.5, no_min=None, fed_min=g.fed(-1), min_overridden=g.fed(-1, default=0.5), all_negative=-1.5
    )
    high = g.pick(1, no_max=None, all_negative=-0.5)
    x = g.input(3, 4)
    return g.Relu(g.Clip(x, low, high)) if g.when("clip-first") else g.Clip(g.Relu(x), low, high)


@pattern("clip-clip", dtypes="float32 int64")
def clip_clip(g: Builder) -> Wires:
    first = g.Clip(g.input(3, 4, low=-4, high=4), g.pick(-2, no_min=None), g.pick(1, below_zero=-1))
    bounds = g.pick((-1, 2), disjoint_above=(2, 3), disjoint_below=(-4, -3), inside=(0, 0.5), no_max=(-1, None))
    y = g.Relu(first) if g.when("below-zero") else g.Clip(first, *bounds)
    firsts = twins(g, "Clip", [g.const(-1), high := g.const(3)], [g.const(-2), high])
    seconds = twins(g, "Clip", [low := g.const(-3), g.const(1)], [low, g.const(2)])
    return or_two_pairs(g, y, g.fed([-4, -1.5, 0, 1.5, 4]), firsts, seconds)


@pattern("clip-attributes", opsets=(10,))
def clip_attributes(g: Builder) -> Wires:
    """Before opset 11 the bounds are attributes, which fusions read by other code."""
    x = g.input(3, 4)
    x = g.pick(g.Relu(x), two_clips=g.Clip(x, min=-1.5, max=0.25))
    return g.Clip(x, min=g.pick(-1.0, min_above_zero=0.5, no_min=None), max=g.pick(1.0, no_max=None))


@pattern("min-max", dtypes="float32 int64")
def min_max(g: Builder) -> Wires:
    x = g.input(3, 4)
    x = g.pick(x, behind_if_and_relu=g.Relu(branch(g, g.fed(True, "bool"), lambda: -x, lambda: x * 2)))
    low = g.const(g.pick(-1, crossed=1.5, crossed_min_first=1.5, per_column=[-1, 0, -2, 0.5], adds_an_axis=[[[-1]]]))
    y = g.pick(
        g.Min(g.Max(x, low), 1),
        min_first=g.Max(g.Min(x, 1), low),
        crossed_min_first=g.Max(g.Min(x, 1), low),
        constant_first=g.Min(1, g.Max(low, x)),
        three_operands=g.Min(g.Max(x, low, g.input(4)), 1),
        both_max=g.Max(g.Max(x, low), g.weight(3, 1)),
    )
    floors, ceilings = twins(g, "Max", [g.const(-1)], [g.const(-2)]), twins(g, "Min", [g.const(1)], [g.const(2)])
    return or_two_pairs(g, y, g.fed([-4, -1.5, 0, 1.5, 4]), floors, ceilings)


@pattern("repeated-function")
def repeated_function(g: Builder) -> Wires:
    """Only some functions change nothing the second time."""
    x = g.input(3, 4)
    function = g.pick(g.Relu, negation=g.Neg, leaky=g.LeakyRelu, sigmoid=g.Sigmoid, softmax=g.Softmax, ceil=g.Ceil)
    return g.pick(function, ceil=g.Floor)(function(x))


@pattern("softmax-by-parts", dtypes=FLOATS)
def softmax_by_parts(g: Builder) -> Wires:
    x, axes = g.input(3, 3, 3), g.pick([-1], middle_axis=[1], two_axes=[1, 2], outer_axes=[0, 2])
    largest = g.ReduceMax(x, axes=g.pick(axes, max_on_other_axis=[0]))
    power = g.Exp(g.pick(x - largest, no_shift=x))
    total = g.ReduceSum(power, axes=axes, keepdims=g.pick(1, no_keepdims=0))
    return g.pick(power / total, logarithm=x - largest - g.Log(total), other_numerator=g.Exp(x) / total)


@pattern("softmax-log")
def softmax_log(g: Builder) -> Wires:
    return g.Log(g.Softmax(g.input(2, 3, 4), axis=g.pick(None, first_axis=0, middle_axis=1)))


@pattern("bias-softmax")
def bias_softmax(g: Builder) -> Wires:
    x = g.input(2, 3, 3) + g.input(*g.pick((2, 1, 3), column=(3, 1), adds_an_axis=(2, 1, 1, 3)))
    return g.Softmax(x, axis=g.pick(-1, middle_axis=1))


@pattern("upcast-softmax", dtypes="float16 float64")
def upcast_softmax(g: Builder) -> Wires:
    y = g.Softmax(cast(g, g.input(2, 3, 4), "float32"), axis=g.pick(-1, middle_axis=1))
    return cast(g, y, g.pick(None, other_result="float64"))


@pattern("softmax-reshape", opsets=(13, 12))
def softmax_reshape(g: Builder) -> Wires:
    """What converters write between the two meanings of Softmax, and take out again on the way back."""
    x = g.input(2, 3, 4)
    y = g.Softmax(g.pick(g.Flatten(x, axis=1), no_flatten=x), axis=g.pick(-1, first_axis=0))
    return g.Reshape(y, g.pick(g.Shape(x), other_shape=[4, 6]))
