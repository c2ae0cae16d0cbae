import numpy as np
import pytest

from reference.cumulative import cum_prod, cum_sum, log_cum_sum_exp

X = np.random.RandomState(0).uniform(0.5, 2, (2, 3, 4))


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_agrees_with_torch(axis):
    x = pytest.importorskip("torch").from_numpy(X)
    np.testing.assert_allclose(cum_sum(X, np.array(axis), exclusive=0, reverse=0), x.cumsum(axis))
    np.testing.assert_allclose(cum_prod(X, np.array(axis), exclusive=0, reverse=0), x.cumprod(axis))
    np.testing.assert_allclose(log_cum_sum_exp(X * 1000, axis=axis), (x * 1000).logcumsumexp(axis))


@pytest.mark.parametrize("reverse", [0, 1])
@pytest.mark.parametrize(("kernel", "step"), [(cum_sum, np.add), (cum_prod, np.multiply)])
def test_one_direction_and_the_rest_from_the_other_make_the_total(kernel, step, reverse):
    so_far = kernel(X, np.array(1), exclusive=0, reverse=reverse)
    rest = kernel(X, np.array(1), exclusive=1, reverse=1 - reverse)
    np.testing.assert_allclose(step(so_far, rest), np.broadcast_to(step.reduce(X, 1, keepdims=True), X.shape))


def test_nan_outranks_infinity_in_a_prefix():
    with np.errstate(invalid="ignore"):
        y = log_cum_sum_exp(np.array([-np.inf, -np.inf, 1, np.inf, np.inf, np.nan, np.inf]), axis=0)
    np.testing.assert_array_equal(y, [-np.inf, -np.inf, 1, np.inf, np.inf, np.nan, np.nan])
