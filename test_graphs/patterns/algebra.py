"""Arithmetic that simplifiers drop or regroup, and the laws that only seem to hold."""

import numpy as np

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .parts import cast, either_order

NUMBERS = "float32 int64"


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
    return g.pick(
        x + a + b,
        differences=x - a - b,
        from_constants=b - (a - x),
        products=x * a * b,
        quotients=x / a / b,
        constants_divided=b / (a / x),
        shift_then_scale=(x + a) * b,
        two_affines=(x * a + b) * b + a,
    )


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
    return g.pick(x - other, prelu=g.PRelu(x, other), where=g.Where(g.Less(other, 0), x, 0), mod=g.Mod(x, 0.75, fmod=1))


@pattern("cast-chain")
def cast_chain(g: Builder) -> Wires:
    """A cast there and back may go only if nothing is lost on the way."""
    between = g.pick("float64", through_float16="float16", through_int32="int32", through_bool="bool")
    y = cast(g, g.input(3, 4, low=-9, high=9), g.pick(between, through_bfloat16="bfloat16", same_type="float32"))
    return -cast(g, y, g.pick(None, to_a_third_type="int64"))


@pattern("integer-cast-chain", dtypes="int64 int32")
def integer_cast_chain(g: Builder) -> Wires:
    x = g.fed([0, 1, -1, 127, 200, -200, 70000, 2**24 + 1])
    between = g.pick("int8", unsigned="uint8", through_float32="float32", through_bool="bool", through_int32="int32")
    return cast(g, cast(g, x, between), g.pick(None, to_float="float64"))


@pattern("cast-around", dtypes="float16 float32")
def cast_around(g: Builder) -> Wires:
    """A runtime without float16 kernels adds casts of its own, and then removes pairs of them."""
    x = g.input(3, 4, low=-9, high=9)
    narrowed = cast(g, g.input(3, 4, dtype="float32"))
    return g.pick(
        cast(g, g.Abs(cast(g, x, "float32"))),
        narrowed_and_widened=cast(g, -narrowed, "float32"),
        truncated=cast(g, cast(g, g.Abs(x), "int32")) + x,
        cast_like=g.CastLike(g.const(2.5, "float64"), x) * x,
        moved=cast(g, g.Transpose(cast(g, x, "int32"))),
    )


@pattern("cast-compare")
def cast_compare(g: Builder) -> Wires:
    """A cast cannot move across a comparison with a constant that the other type lacks."""
    x = cast(g, g.input(3, 8, dtype="int32", low=-3, high=3))
    return g.pick(
        g.Greater(x, -1.5),
        equal=g.Equal(x, 1.5),
        truncated=g.Equal(cast(g, g.input(3, 8), "int32"), 0),
        halved=cast(g, x / 2, "int32"),
    )


@pattern("not-compare", dtypes=NUMBERS)
def not_compare(g: Builder) -> Wires:
    x = g.fed(g.pick([0, 1, 2, 3], nan=[0, 1, np.nan, 3]))
    compare = g.pick(g.Less, greater=g.Greater, equal=g.Equal, at_least=g.GreaterOrEqual)
    y = g.pick(g.Not(compare(x, 1)), less_or_equal=g.Or(g.Less(x, 1), g.Equal(x, 1)))
    return g.pick(y, other_bound=g.Or(g.Less(x, 1), g.Equal(x, 2)), is_nan=g.Not(g.Equal(n := g.fed([1, np.nan]), n)))


@pattern("not-where", dtypes=NUMBERS)
def not_where(g: Builder) -> Wires:
    mask = g.Not(g.input(*g.pick((3, 4), row_mask=(4,)), dtype="bool"))
    mask = g.pick(mask, two_nots=g.Not(mask))
    y = g.Where(mask, g.input(3, 4), g.pick(g.input(3, 4), scalar=0))
    return g.pick(y, two_wheres=g.Where(mask, g.weight(4), y), mask_read_as_data=y + cast(g, mask))


@pattern("where-decided")
def where_decided(g: Builder) -> Wires:
    """A Where whose choice is known still broadcasts all three inputs."""
    mask = g.const(g.pick(True, false=False, mask_widens=[[[True]], [[True]]], mixed=[True, False, True]), "bool")
    x = g.input(3)
    same = g.Where(g.input(2, 3, dtype="bool"), x, x)
    return -g.pick(g.Where(mask, x, g.input(*g.pick((3,), other_widens=(2, 3)))), same_branches=same)


@pattern("logic-laws", dtypes="bool")
def logic_laws(g: Builder) -> Wires:
    a, b = g.fed([[False], [True]]), g.fed([False, True])
    y = g.pick(
        g.And(a, g.const(True)),
        true_widens=g.And(a, g.const([True, True])),
        or_true=g.Or(a, g.const(True)),
        false_widens=g.Or(g.const([False, False]), a),
        de_morgan=g.And(g.Not(a), g.Not(b)),
        xor_itself=g.Xor(a, a),
        absorbed=g.Or(a, g.And(a, b)),
    )
    return g.Not(y)


@pattern("masked-fill")
def masked_fill(g: Builder) -> Wires:
    """Choosing is not multiplying, once a value is infinite."""
    mask, x = g.input(3, 4, dtype="bool"), g.input(3, 4)
    return g.pick(
        g.Where(mask, 0, g.Where(mask, np.inf, x)),
        nan_to_zero=g.Where(g.IsNaN(n := g.Where(mask, np.nan, x)), 0, n),
        by_product=x * (1 - cast(g, mask)) + cast(g, mask) * 3,
        indicator=g.Where(mask, g.const(1), g.const(0)) * x,
    )


@pattern("no-op-nodes")
def no_op_nodes(g: Builder) -> Wires:
    x = g.input(2, 3)
    y = g.Relu(x)
    same = g.pick(
        g.Dropout(y),
        not_training=g.Dropout(y, g.const(0.5), g.const(False, "bool")),
        pad=g.Pad(y, pads=[0, 0, 0, 0]),
        pads_that_cancel=g.Pad(y, pads=[0, 1, 0, -1]),
        tile=g.Tile(y, [1, 1]),
        concat=g.Concat(y, axis=0),
        split=g.Split(y, split=[2], axis=0),
        gather=g.Gather(y, int64([0, 1])),
        gather_reordered=g.Gather(y, int64([1, 0])),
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
