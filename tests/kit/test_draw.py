"""The data that recipes draw, and the small helpers of kernels."""

import numpy as np
import pytest

from workbench.dtypes import DTYPES
from workbench.kit import Draw
from workbench.kit.draw import Stream


def draw(dtype, label="label"):
    (stream := Stream()).restart(label)
    return Draw("Op", 13, DTYPES[dtype], lambda _: ("tensor(float)", "seq(tensor(int8))"), stream)


@pytest.mark.parametrize(
    ("dtype", "limits", "ends"),
    [
        ("float32", {}, (-2, 2)),
        ("float64", {"low": 0, "high": 1}, (0, 1)),
        ("float16", {"low": 0.02, "high": 0.48}, (0.02, 0.48)),
        ("int32", {}, (-9, 9)),
        ("int32", {"low": -1.5, "high": 2.5}, (-1, 2)),
        ("int32", {"low": 1.25, "high": 30}, (2, 30)),
        ("int32", {"low": -30, "high": -1.25}, (-30, -2)),
        ("int32", {"low": 0}, (0, 9)),
        ("int32", {"high": 0}, (-9, 0)),
        ("float32", {"high": 0}, (-2, 0)),
        ("int8", {"low": -999, "high": 999}, (-128, 127)),
        ("uint8", {}, (0, 9)),
        ("int4", {}, (-8, 7)),
        ("bool", {}, (0, 1)),
        ("float8e8m0", {}, (0.25, 2)),
    ],
)
def test_values_fill_their_range(dtype, limits, ends):
    x = draw(dtype)(50, 80, **limits)
    assert (x.shape, x.dtype) == ((50, 80), DTYPES[dtype].numpy)
    assert (x.astype(float).min(), x.astype(float).max()) == pytest.approx(ends, abs=0.01)


def test_the_label_decides_the_values_and_each_draw_goes_on_from_the_last():
    first, again, other = draw("float32"), draw("float32"), draw("float32", "other")
    assert first(3).tolist() == again(3).tolist() != other(3).tolist()
    assert first(3).tolist() != first(3).tolist()


def test_half_floats_are_sixteenths_and_complex_numbers_have_two_parts():
    for dtype in ("float16", "bfloat16"):
        assert set(draw(dtype)(2000).astype(float) * 16) == set(range(-32, 33))
    assert np.all(draw("float32")(9) * 16 % 1)
    assert draw("complex64")(99, low=5, high=6).view(np.float32) == pytest.approx(5.5, abs=0.5)
    assert np.all((z := draw("complex64")(9)).imag * (z.imag - z.real))


def test_positive_values_stay_well_above_zero():
    assert draw("int32").positive(200).min() == 1
    assert 0.25 <= draw("float32").positive(200).min() < 0.3


@pytest.mark.parametrize(
    ("dtype", "values"), [("int8", [-2, -1, 0, 1]), ("uint8", [0, 1, 2, 3]), ("float16", [-0.25, -0.125, 0, 0.125])]
)
def test_distinct_values_lie_around_zero(dtype, values):
    assert sorted(draw(dtype).distinct(2, 2).flat) == values


def test_choices_are_the_dtypes_of_one_form():
    assert draw("bool").choices("T") == [DTYPES["float32"]]
    assert draw("bool").choices("T", "seq(tensor({}))") == [DTYPES["int8"]]


def test_booleans_are_even_and_words_are_of_every_kind():
    assert draw("bool")(2000).mean() == pytest.approx(0.5, abs=0.04)
    assert set(draw("string")(200)) >= {"ant", "Bee", "", "two words", "猫", "zebra"}
    assert sorted(draw("string").distinct(3)) == ["0", "1", "2"]


def test_distinct_values_and_permutations_are_shuffled():
    distinct, order = draw("int32").distinct(3, 7), draw("float32").permutation(21)
    assert (distinct.shape, distinct.dtype, order.dtype) == ((3, 7), np.int32, np.int64)
    for values, first in ((distinct.ravel(), -10), (order, 0)):
        assert sorted(values) == list(range(first, first + 21))
        assert set(np.sign(np.diff(values))) == {-1, 1}


def test_a_draw_of_another_dtype_goes_on_in_the_same_stream():
    mixed, plain = draw("float32"), draw("float32")
    mixed(3), plain(3)
    other = mixed.as_type("float64")(3)
    assert (other.dtype, other.astype(np.float32).tolist()) == (np.float64, plain(3).tolist())
    assert mixed(3).tolist() == plain(3).tolist()


def test_given_values_keep_every_digit():
    for values in ([2**64 - 1, 1], np.array([2**64 - 1, 1], np.uint64)):
        assert draw("uint64").of(values).tolist() == [2**64 - 1, 1]
    assert draw("float64").of([0.1]).tolist() == [0.1]
