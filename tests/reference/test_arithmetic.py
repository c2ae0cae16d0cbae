import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.arithmetic import add, div, maximum, mean, minimum, mod, mul, power, sub, total

quick = settings(derandomize=True, database=None, deadline=None, max_examples=50)
INT64 = st.integers(-(2**63) + 1, 2**63 - 1)
RANDOM = np.random.RandomState(0)
A, B = RANDOM.uniform(-9, 9, (2, 1, 4)), RANDOM.uniform(-3, 3, (3, 1))

PAIRS = {
    "fmod": lambda a, b: mod(a, b, fmod=1),
    "remainder": lambda a, b: mod(a, b, fmod=0),
    **{kernel.__name__: kernel for kernel in (add, sub, mul, div, maximum, minimum)},
}


@pytest.mark.parametrize("name", PAIRS)
def test_agrees_with_torch(name):
    torch = pytest.importorskip("torch")
    expected = getattr(torch, name)(torch.from_numpy(A), torch.from_numpy(B)).numpy()
    np.testing.assert_allclose(PAIRS[name](A, B), expected, rtol=1e-14, strict=True)


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("kernel", [add, sub, mul, div, total, mean])
def test_half_precision_is_rounded_once(kernel, dtype):
    a, b = A.astype(dtype), B.astype(dtype)
    assert kernel(a, b).tobytes() == kernel(a.astype(np.float64), b.astype(np.float64)).astype(dtype).tobytes()


@quick
@given(INT64, INT64.filter(bool))
def test_integer_quotients_and_remainders_are_exact(a, b):
    x, y, quotient = np.array(a), np.array(b), math.trunc(Fraction(a, b))
    assert div(x, y).item() == quotient
    assert mod(x, y, fmod=1).item() == a - quotient * b
    assert mod(x, y, fmod=0).item() == a % b


@pytest.mark.parametrize("dtype", [np.int8, np.uint64, np.float32, ml_dtypes.bfloat16])
def test_a_whole_power_of_an_integer_is_exact(dtype):
    assert power(np.array([3, -3]), np.array(39, dtype)).tolist() == [3**39, -(3**39)]


def test_a_power_keeps_an_exponent_that_the_dtype_of_the_base_cannot_hold():
    assert power(np.float16([-1]), np.array([2049])).tolist() == [-1]


def test_other_powers_of_an_integer_are_truncated():
    y = power(np.array([2, -1, 10], np.int32), np.array([-1, -3, 0.5]))
    np.testing.assert_array_equal(y, np.array([0, -1, 3], np.int32), strict=True)


@pytest.mark.parametrize(("axis", "rank"), [(0, 1), (0, 3), (1, 1), (1, 2), (2, 2), (3, 1), (-3, 2), (-1, 1)])
def test_old_broadcasting_starts_at_the_axis(axis, rank):
    b = np.arange(2.0**rank).reshape([2] * rank)
    y = add(np.zeros((2, 2, 2, 2)), b, broadcast=1, axis=axis)
    assert y.ravel().tolist() == [b[at[axis:][:rank]] for at in np.ndindex(2, 2, 2, 2)]


def test_a_scalar_needs_no_old_broadcasting():
    assert add(np.zeros(2), np.array(1.0), broadcast=0).tolist() == [1, 1]


@pytest.mark.parametrize("b", [B, A[:1], A[0, 0], A.reshape(1, 2, 4)], ids=lambda b: str(b.shape))
def test_old_broadcasting_must_be_asked_for(b):
    with pytest.raises(ValueError, match="broadcast is not set"):
        add(A, b, broadcast=0)
