import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import reductions as r

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)
X = np.random.RandomState(0).uniform(-1, 3, (3, 4, 5))

IN_TORCH = {
    "reduce_sum": lambda x, axes: x.sum(axes),
    "reduce_mean": lambda x, axes: x.mean(axes),
    "reduce_prod": lambda x, axes: x.prod(axes[0], keepdim=True).prod(axes[1], keepdim=True).squeeze(axes),
    "reduce_sum_square": lambda x, axes: x.norm(2, axes) ** 2,
    "reduce_l1": lambda x, axes: x.norm(1, axes),
    "reduce_l2": lambda x, axes: x.norm(2, axes),
    "reduce_log_sum": lambda x, axes: x.sum(axes).log(),
    "reduce_log_sum_exp": lambda x, axes: x.logsumexp(axes),
    "reduce_max": lambda x, axes: x.amax(axes),
    "reduce_min": lambda x, axes: x.amin(axes),
}


@pytest.mark.parametrize("name", IN_TORCH)
def test_agrees_with_torch_whether_axes_is_an_attribute_or_an_input(name):
    torch = pytest.importorskip("torch")
    kernel, expected = getattr(r, name), IN_TORCH[name](torch.from_numpy(X), (-1, 0)).numpy()
    np.testing.assert_allclose(kernel(X, axes=[-1, 0], keepdims=0), expected, rtol=1e-12, strict=True)
    np.testing.assert_allclose(kernel(X, np.array([-1, 0]), keepdims=1), expected.reshape(1, 4, 1), strict=True)


def test_a_noop_still_applies_the_other_steps():
    np.testing.assert_array_equal(r.reduce_sum_square(X, keepdims=1, noop_with_empty_axes=1), X * X)


def test_log_sum_exp_does_not_overflow_float64():
    assert r.reduce_log_sum_exp(np.array([1000.0, 1000.0]), keepdims=0) == pytest.approx(1000 + np.log(2))


@quick
@given(st.lists(st.integers(-(2**59), 2**59), min_size=1, max_size=8))
def test_integer_sums_and_means_are_exact(values):
    x = np.array(values)
    assert r.reduce_sum(x, keepdims=0).item() == sum(values)
    assert r.reduce_mean(x * len(values), keepdims=0).item() == sum(values)


@quick
@given(st.lists(st.integers(0, 2), min_size=1, max_size=8), st.booleans())
def test_ties_go_to_the_first_or_the_last(values, last):
    for kernel, best in ((r.arg_max, max(values)), (r.arg_min, min(values))):
        places = [index for index, value in enumerate(values) if value == best]
        assert kernel(np.array(values), axis=0, keepdims=0, select_last_index=last) == places[-1 if last else 0]
