"""Each kind of random size and data holds what it is named for."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from workbench.dtypes import DTYPES
from workbench.kit.random_data import STYLES, Request, likely_size, ordinary

BY_NAME = {style.__name__.lstrip("_"): style for style in STYLES}


def request(dtype, low=None, high=None):
    dtype = DTYPES[dtype]
    low, high = dtype.min if low is None else low, dtype.max if high is None else high
    return Request(dtype, (60,), low, high, np.random.RandomState(0))


def tensors(style, *asked):
    shared = request(*asked)
    return np.array([BY_NAME[style](shared) for _ in range(200)])


@pytest.mark.parametrize(
    ("style", "asked", "values"),
    [
        ("ordinary", ["int32"], range(-9, 10)),
        ("ordinary", ["uint8"], range(10)),
        ("ordinary", ["int32", 100, 999], range(100, 110)),
        ("ordinary", ["int32", -999, -100], range(-118, -99)),
        ("ordinary", ["float16"], np.arange(-32, 33) / 16),
        ("ties", ["int32"], range(-2, 3)),
        ("ties", ["int32", 5, 8], [5, 8]),
        ("ties", ["int32", -1, 1], [-1, 0, 1]),
        ("ties", ["float32"], np.arange(-6, 7) / 2),
        ("all_alike", ["int32"], [-1, 0, 1, 2, 3]),
        ("all_alike", ["float32"], [-1, 0, 0.5, 1, 2]),
        ("one_sign", ["int32"], [*range(-9, 0), *range(1, 10)]),
        ("small", ["int32"], [-1, 0, 1]),
        ("at_the_limits", ["int8"], [-128, *range(-9, 10), 127]),
        ("at_the_limits", ["uint64"], [*range(10), 2**64 - 1]),
        ("at_the_limits", ["int64"], [-(2**63), *range(-9, 10), 2**63 - 1]),
        ("whole_range", ["int8"], range(-128, 128)),
        ("whole_range", ["int8", 1.25, 4.75], [2, 3, 4]),
        ("whole_range", ["int8", -4.75, -1.25], [-4, -3, -2]),
        ("ordinary", ["bfloat16"], np.arange(-32, 33) / 16),
        ("all_alike", ["int32", 4, 6], [4, 5, 6]),
    ],
)
def test_the_values_of_a_style(style, asked, values):
    assert set(tensors(style, *asked).ravel().tolist()) == set(values)


@pytest.mark.parametrize(
    ("style", "asked", "sizes"),
    [
        ("small", ["float16"], [1 / 16]),
        ("small", ["float32"], [1e-4, 1e-2, 1e-1]),
        ("large", ["float16"], [10, 30]),
        ("large", ["float32"], [10, 100, 1000, 100_000]),
        ("large", ["int16"], [2**6, 2**7, 2**8, 2**12, 2**15]),
        ("large", ["int64"], [2**bits for bits in (6, 7, 8, 12, 16, 26, 30, 33, 55, 62)]),
        ("far_from_zero", ["int64"], [103, *(2**bits for bits in (7, 8, 15, 24, 31, 32, 53))]),
        ("whole_range", ["float32", -1], [3]),
        ("whole_range", ["float32", None, 1], [3]),
        ("far_from_zero", ["float16"], [11]),
        ("far_from_zero", ["float32"], [13, 103, 1003]),
        ("far_from_zero", ["int32"], [103, 2**7, 2**8, 2**15, 2**24, 2**31]),
        ("whole_range", ["float32"], [2]),
        ("whole_range", ["float32", -50, 50], [50]),
        ("at_the_limits", ["float32"], [2]),
        ("at_the_limits", ["float32", -50, 50], [50]),
    ],
)
def test_the_tensors_of_a_style_reach_these_sizes_with_either_sign(style, asked, sizes):
    found = tensors(style, *asked).astype(float)
    is_near = np.isclose(np.abs(found).max(1)[:, None], sizes, rtol=0.2, atol=0)
    assert is_near.any(0).all()
    assert is_near.any(1).all()
    assert found.min() < 0 < found.max()


def test_a_style_that_is_about_the_whole_tensor_holds_throughout_it():
    assert not np.ptp(tensors("all_alike", "float32"), axis=1).any()
    assert not np.ptp(np.sign(tensors("one_sign", "float32")), axis=1).any()
    assert np.ptp(tensors("far_from_zero", "float32"), axis=1) == pytest.approx(5.6, abs=0.6)
    assert 0.1 < np.mean(np.abs(tensors("at_the_limits", "int8")) > 9) < 0.14  # two of the five rare values
    assert np.all(ordinary(request("float32")) * 16 % 1)


def test_sizes_are_mostly_small_and_lean_to_vector_widths():
    random = Random(0)
    counts = Counter(likely_size(random, 1024) for _ in range(20_000))
    shares = [sum(counts[size] for size in sizes) / 20_000 for sizes in ([1], range(2, 7), range(7, 101))]
    assert shares == pytest.approx([0.14, 0.51, 0.3], abs=0.015)
    assert {size for size in counts if size > 100} == {2**n + step for n in range(7, 11) for step in (-1, 0, 1, 5)}
    assert min(counts[width] for width in (8, 16, 32, 64)) > 4 * counts[50]
    assert {likely_size(random, 1) for _ in range(500)} == set(range(1, 7))


def test_a_float_is_put_at_a_limit_on_one_side_even_if_the_other_is_open():
    low, high = tensors("at_the_limits", "float32", -50), tensors("at_the_limits", "float32", None, 50)
    assert (low.min(), high.max()) == (-50, 50)
    assert max(low.max(), -high.min()) <= 2
