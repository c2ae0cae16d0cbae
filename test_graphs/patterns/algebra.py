"""Arithmetic that simplifiers drop or regroup, and the laws that only seem to hold."""

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .pairs import or_two_pairs, twins
from .parts import NUMBERS, cast, either_order


def neutral(g: Builder, value: float) -> Wire:
    """A constant that changes no value of a (3, 1) tensor, though it may change the shape, or one that just does."""
    if g.when("overridden"):
        return g.fed(value + 2, default=value)
    return g.const(
        g.pick(
            value,
            one_element=[value],
            adds_an_axis=[[[value]]],
            widens=[value] * 4,
            empty=[],
            one_differs=[[value], [value], [value + 1]],
        )
    )


@pattern("add-zero", dtypes=NUMBERS)
def add_zero(g: Builder) -> Wires:
    x, zero = g.Abs(g.input(3, 1)), neutral(g, 0)
    tiny = g.Abs(g.input(3, low=0, high=1e-9)) + 1e-9
    return -g.pick(x + zero, swapped=zero + x, subtracted=x - zero, subtracted_from=zero - x, nearly_zero=tiny * 1e9)


@pattern("times-one", dtypes=NUMBERS)
def times_one(g: Builder) -> Wires:
    x, one = g.Abs(g.input(3, 1, low=0.5)), neutral(g, 1)
    return -g.pick(x * one, swapped=one * x, divided=x / one, inverted=one / x, nearly_one=x * 1.000008)


@pattern("times-zero", dtypes=NUMBERS)
def times_zero(g: Builder) -> Wires:
    x = g.input(3, 1)
    return g.pick(x * neutral(g, 0), minus_itself=x - x, zero_divided=0 / (g.Abs(x) + 1)) + g.input(3, 1)


@pattern("special-powers")
def special_powers(g: Builder) -> Wires:
    exponent = g.pick(
        1, zero=0, root=0.5, inverse=-1, inverse_root=-0.5, adds_an_axis=[[[1]]], widens=[2, 2], mixed=[[2], [2], [3]]
    )
    x = g.Abs(g.input(3, 1, low=0.5))
    return -g.pick(x ** g.const(exponent), constant_base=g.Pow(g.const(1), x))


@pattern("inverse-functions")
def inverse_functions(g: Builder) -> Wires:
    x = g.input(3, 4)
    positive = g.Abs(x) + 0.5
    return g.pick(
        g.Sqrt(x * x),
        root_of_power=(x**2) ** 0.5,
        square_of_root=g.Sqrt(positive) ** 2,
        log_of_exp=g.Log(g.Exp(x)),
        two_reciprocals=g.Reciprocal(g.Reciprocal(positive)),
        abs_of_negation=g.Abs(-x),
        relu_of_negation=-g.Relu(-x),
        arcsine_of_sine=g.Asin(g.Sin(g.input(3, 4, low=2, high=4))),
    )


@pattern("reciprocal-mul", dtypes="float32 float16 int64")
def reciprocal_mul(g: Builder) -> Wires:
    one = g.const(g.pick(1, two=2, adds_an_axis=[[[1]]], one_differs=[1, 1, 2]))
    inverse = one / g.pick(g.input(2, 3, low=1, high=3), constant_divisor=g.const(2))
    x = g.input(2, 3)
    return either_order(g, "Mul", g.pick(x, itself=inverse, after_cast=cast(g, x), after_dropout=g.Dropout(x)), inverse)


@pattern("constant-chain", dtypes=NUMBERS)
def constant_chain(g: Builder) -> Wires:
    x, a, b = g.input(2, 3, low=1), g.weight(3, low=1), g.weight(*g.pick((3,), column=(2, 1)), low=1)
    y = g.pick(
        x + a + b,
        differences=x - a - b,
        from_constants=b - (a - x),
        products=x * a * b,
        quotients=x / a / b,
        constants_divided=b / (a / x),
        shift_then_scale=(x + a) * b,
        unsigned_differences=g.fed([200, 9, 130], "uint8") - g.const([3], "uint8") - g.const([1, 2, 100], "uint8"),
        two_affines=(x * a + b) * b + a,
    )
    return or_two_pairs(g, y, x, twins(g, "Add", [a], [g.weight(3)]), twins(g, "Add", [b], [g.weight(3)]))


@pattern("integer-division", dtypes="int64 int32")
def integer_division(g: Builder) -> Wires:
    """Truncation breaks the laws by which floats are regrouped."""
    x, y = g.input(3, 4, low=0, high=50), g.input(3, 4, low=0, high=50)
    return g.pick(
        x / 4 * 4,
        scaled_first=x * 3 / 6,
        common_divisor=x / 3 + y / 3,
        remainder=x - x / 4 * 4,
        negative_by_power_of_two=(x - 25) / 4,
        two_remainders=g.Mod(g.Mod(x, 7), 4),
        square_in_disguise=x * (1 * x),
        product_divided=x * y / (y + 1),
    )


@pattern("floor-division", dtypes="int64 int32")
def floor_division(g: Builder) -> Wires:
    """torch corrects a truncated quotient wherever the signs differ."""
    x, y = g.input(3, 4), g.pick(g.input(3, 4, low=2), negative_constant=g.const(-3))
    inexact = g.Not(g.Equal(g.Mod(x, y), 0))
    return x / y - cast(g, g.And(g.Xor(g.Less(x, 0), g.Less(y, 0)), inexact))


@pattern("common-factor", dtypes=NUMBERS)
def common_factor(g: Builder) -> Wires:
    x, a, b = g.input(2, 3, low=1), g.input(3, low=1), g.input(2, 1, low=1)
    return g.pick(
        x * a + x * b,
        difference=x * a - b * x,
        common_numerator=x / a + x / b,
        cancelled=x + a - a,
        cancelled_widens=a + x - x,
        negated_difference=-(x - a),
        doubled=x + x,
    )


@pattern("nested-variadic")
def nested_variadic(g: Builder) -> Wires:
    a, b, c = g.input(2, 3), g.input(3), g.input(2, 1)
    inner, outer = g.pick((g.Sum, g.Sum), means=(g.Mean, g.Mean), max_in_min=(g.Max, g.Min))
    return outer(g.pick(inner(a, b), single=inner(a), repeated=inner(a, a)), c)


@pattern("elementwise-chain", dtypes="float32 float16")
def elementwise_chain(g: Builder) -> Wires:
    """Runs of elementwise nodes are compiled into one loop, or computed in place."""
    x = g.input(2, 1, g.pick(5, long_rows=37))
    y = g.Tanh(x * g.input(*g.pick((3, 1), scalar=())))
    return g.pick(g.Relu(y - x) * y, input_read_last=g.Sigmoid(g.Relu(x)) + x, view=g.Relu(g.Flatten(y)) - g.Flatten(y))


@pattern("expand-elementwise")
def expand_elementwise(g: Builder) -> Wires:
    """An Expand may go only if the other operand broadcasts as far."""
    x = g.Expand(g.input(3, 1), g.pick([3, 4], adds_an_axis=[1, 3, 4], ones=[1, 1]))
    other = g.input(*g.pick((3, 4), other_narrow=(3, 1), other_scalar=()))
    other = g.pick(other, both_expanded=g.Expand(g.input(1), [3, 4]))
    if g.when("matmul-on-added-axis"):
        return g.Expand(g.input(3, 4), [1, 1, 1]) @ g.weight(4, 2)
    return g.pick(x - other, prelu=g.PRelu(x, other), where=g.Where(g.Less(other, 0), x, 0), mod=g.Mod(x, 0.75, fmod=1))


@pattern("no-op-nodes")
def no_op_nodes(g: Builder) -> Wires:
    x = g.input(2, 3)
    y = g.Relu(x)
    same = g.pick(
        g.Dropout(y),
        not_training=g.Dropout(y, g.const(0.5), g.const(False, "bool")),
        mode_computed=g.Dropout(x, None, g.Not(g.fed(True, "bool"))) * 2,
        mask_read=cast(g, g.several(2, "Dropout", y)[1]),
        pad=g.Pad(y, pads=[0, 0, 0, 0]),
        pads_that_cancel=g.Pad(y, pads=[0, 1, 0, -1]),
        tile=g.Tile(y, [1, 1]),
        concat=g.Concat(y, axis=0),
        split=g.Split(y, split=[2], axis=0),
        gather=g.Gather(y, int64([0, 1])),
        gather_reordered=g.Gather(y, int64([1, 0])),
        gather_repeats_one_row=g.Gather(g.Relu(g.input(1, 3)), int64([0, 0])),
        unbounded_clip=g.Clip(y),
    )
    return same - x


@pattern("no-op-windows")
def no_op_windows(g: Builder) -> Wires:
    x = g.Relu(g.input(1, 2, 4, 4))
    return -g.pick(
        g.MaxPool(x, kernel_shape=[1, 1]),
        strided=g.AveragePool(x, kernel_shape=[1, 1], strides=[2, 2]),
        whole_image=g.AveragePool(x, kernel_shape=[4, 4]),
        whole_image_padded=g.AveragePool(x, kernel_shape=[4, 4], pads=[1] * 4),
        resize=g.Resize(x, scales=[1.0] * 4, mode="linear"),
        two_pools=g.MaxPool(g.MaxPool(x, kernel_shape=[2, 2]), kernel_shape=[2, 2], strides=[2, 2]),
    )
