import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import reductions as r
from tests.reference.nodes import node, op_of
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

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


def test_log_sum_exp_neither_overflows_nor_underflows_in_any_row():
    x = np.array([[1000, 1000], [-1000, -1000], [-1000, 1000], [-np.inf, -np.inf], [np.inf, 0], [-np.inf, 3]])
    [y] = node("ReduceLogSumExp", x, i64([1]), keepdims=0).run()
    np.testing.assert_allclose(y, [1000 + np.log(2), -1000 + np.log(2), 1000, -np.inf, np.inf, 3])


def rows(op, x):
    return node(op, x, i64([-1]), keepdims=0)


EXAMPLES = [
    (rows("ReduceMax", np.int8([[-3, -2], [-128, -128]])), np.int8([-2, -128])),
    (rows("ReduceMin", np.uint8([[3, 2], [255, 255]])), np.uint8([2, 255])),
    (rows("ReduceMax", f([[-3, -2], [-np.inf, -np.inf]])), f([-2, -np.inf])),
    (rows("ReduceMin", f([[3, 2], [np.inf, np.inf]])), f([2, np.inf])),
    (rows("ReduceMax", np.bool_([[0, 0], [0, 1]])), np.bool_([0, 1])),
    (rows("ReduceMin", np.bool_([[1, 1], [0, 1]])), np.bool_([1, 0])),
    (rows("ReduceMean", i32([[-4, -1, 0], [4, 1, 0], [-1, 0, 0]])), i32([-1, 1, 0])),
    (rows("ReduceL2", i32([[300_000, -400_000]])), i32([500_000])),  # the squares are beyond int32
    (rows("ReduceL2", np.float16([[300, -400]])), np.float16([500])),
    (node("ReduceSum", i32([[1, 2]]), i64([])), i32([[3]])),
    (node("ReduceSum", i32([[1, 2]]), i64([1]), noop_with_empty_axes=1), i32([[3]])),
    (node("ReduceL1", i32([[1, -2]]), i64([]), noop_with_empty_axes=1), i32([[1, 2]])),
    *(
        (node(op, sign * i32([[5, 1], [5, 7], [0, 7]]), axis=-2, select_last_index=1), i64([[1, 2]]))
        for op, sign in {"ArgMax": 1, "ArgMin": -1}.items()
    ),
]


@pytest.mark.parametrize(("graph", "expected"), EXAMPLES, ids=op_of)
def test_signs_limits_and_empty_axes_give_what_the_text_does(graph, expected):
    np.testing.assert_array_equal(graph.run()[0], expected, strict=True)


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
