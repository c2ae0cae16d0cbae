"""Casts, comparisons and choices that merge or cancel."""

import numpy as np

from workbench.kit import Builder, Wires, pattern

from .parts import NUMBERS, cast


@pattern("cast-chain")
def cast_chain(g: Builder) -> Wires:
    """A cast there and back may go only if nothing is lost on the way."""
    between = g.pick("float64", through_float16="float16", through_int32="int32", through_bool="bool")
    y = cast(g, g.input(3, 4, low=-9, high=9), g.pick(between, through_bfloat16="bfloat16", same_type="float32"))
    return -cast(g, y, g.pick(None, to_a_third_type="int64"))


@pattern("cast-to-truth")
def cast_to_truth(g: Builder) -> Wires:
    """A cast on the way to bool may turn a value into zero, although both of its ends hold the truth exactly."""
    x = g.pick(g.fed([0, 0.5, -0.25, 1e-9, 1, -3]), low_byte=g.fed([0, 1, 256, -512], "int32"))
    x = g.pick(x, low_word=g.fed([0, 1, 2**32, -(2**40)], "int64"))
    between = g.pick("int32", through_int64="int64", underflow="float16", low_byte="int8")
    y = cast(g, cast(g, x, between), "bool")
    return g.pick(y, three_casts=cast(g, y), chooses=g.Where(y, g.input(6), 0))


@pattern("integer-cast-chain", dtypes="int64 int32")
def integer_cast_chain(g: Builder) -> Wires:
    x = g.fed([0, 1, -1, 127, 200, -200, 70000, 2**24 + 1])
    between = g.pick("int8", unsigned="uint8", through_float32="float32", through_bool="bool", through_int32="int32")
    x = g.pick(x, sign_lost=g.fed([0, 1, -1, -128], "int8"), sign_gained=g.fed([0, 1, 128, 255], "uint8"))
    x = g.pick(x, through_float16=g.fed([0, -1, 2049, 4099]))
    between = g.pick(between, sign_lost="uint8", through_float16="float16")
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
