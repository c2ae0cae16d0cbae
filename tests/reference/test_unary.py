import math

import numpy as np
import pytest

from reference import unary
from reference.erf import erf

VALUES = np.concatenate([np.linspace(-6, 6, 97), [np.nan, np.inf, -np.inf, 1e-20, 700]])
SAME_NAME = "absolute neg ceil floor sqrt reciprocal exp expm1 log log1p sin cos tan asin acos atan sinh cosh tanh"
TORCH_NAMES = {name: name for name in f"{SAME_NAME} asinh acosh atanh".split()} | {"round_half_to_even": "round"}


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("name", TORCH_NAMES)
def test_agrees_with_torch(name, dtype):
    torch = pytest.importorskip("torch")
    x = VALUES.astype(dtype)
    with np.errstate(all="ignore"):
        actual = getattr(unary, name)(x)
    expected = getattr(torch, TORCH_NAMES[name])(torch.from_numpy(x)).numpy()
    np.testing.assert_allclose(actual, expected, rtol=8 * np.finfo(dtype).eps, strict=True)


def test_erf_is_accurate_to_float64_over_several_blocks():
    x = np.concatenate([np.linspace(-7, 7, 50_001), np.logspace(-300, 300, 601), VALUES])
    np.testing.assert_allclose(erf(x), [math.erf(value) for value in x], rtol=1e-15)


def test_erf_keeps_the_layout_and_dtype_of_a_transposed_input():
    x = np.arange(6, dtype=np.float16).reshape(2, 3).T / 4
    np.testing.assert_array_equal(erf(x), np.vectorize(math.erf)(x).astype(np.float16), strict=True)


@pytest.mark.parametrize(
    ("kernel", "naive"), [(unary.expm1, lambda x: np.exp(x) - 1), (unary.log1p, lambda x: np.log(1 + x))]
)
@pytest.mark.parametrize(("value", "complaint"), [(1e-8, "values differ"), (-0.0, "sign")])
def test_the_judge_rejects_the_naive_formula(kernel, naive, value, complaint):
    x = np.array([value, 0.5], np.float32)
    assert complaint in unary.precise_near_zero([naive(x)], [kernel(x)], x)


def test_the_judge_allows_a_small_relative_error():
    x = np.array([1e-8, -0.0, 0.5], np.float32)
    assert unary.precise_near_zero([unary.expm1(x) * np.float32(1.00001)], [unary.expm1(x)], x) is None


def test_the_judge_rejects_a_zero_that_turns_negative():
    x = np.array([0, 0.5], np.float32)
    assert "sign" in unary.precise_near_zero([unary.expm1(x) * np.float32([-1, 1])], [unary.expm1(x)], x)
