"""The kernels that take or give indices, against torch and against their inverses."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.filling import one_hot, one_hot_from_zero, range_
from reference.indexing import (
    exact_unless_computed,
    gather,
    gather_elements,
    gather_nd,
    scatter_elements,
    scatter_nd,
    tensor_scatter,
)
from reference.searching import non_zero, same_top_k, top_k, unique
from workbench.kit import float32, int64
from workbench.kit.tolerance import mismatch

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)

RANDOM = np.random.RandomState(0)
X = RANDOM.randint(-3, 4, (3, 5, 4)).astype(np.int64)
INDICES = RANDOM.randint(0, 5, (2, 7, 3)).astype(np.int64)  # longer than the axis, so some repeat
UPDATES = RANDOM.randint(-3, 4, INDICES.shape).astype(np.int64)

LIKE_TORCH = {
    "gather": (lambda: gather(X, INDICES, axis=1), lambda torch, x, i: x[:, i]),
    "gather-elements": (lambda: gather_elements(X, INDICES, axis=-2), lambda torch, x, i: x.gather(1, i)),
    "non-zero": (lambda: non_zero(X), lambda torch, x, i: x.nonzero().T),
    "one-hot": (
        lambda: one_hot(INDICES, int64(5), int64([0, 1]), axis=1),
        lambda torch, x, i: torch.nn.functional.one_hot(i, 5).movedim(-1, 1),
    ),
    "largest": (
        lambda: top_k(X, int64([4]), axis=1)[1],
        lambda torch, x, i: x.argsort(dim=1, descending=True, stable=True)[:, :4],
    ),
    "smallest": (
        lambda: top_k(X, int64([4]), axis=1, largest=0)[1],
        lambda torch, x, i: x.argsort(dim=1, stable=True)[:, :4],
    ),
    "unique": (lambda: unique(X, axis=1, sorted=1)[0], lambda torch, x, i: x.unique(dim=1)),
}


@pytest.mark.parametrize("name", LIKE_TORCH)
def test_agrees_with_torch(name):
    torch = pytest.importorskip("torch")
    ours, theirs = LIKE_TORCH[name]
    expected = theirs(torch, torch.from_numpy(X), torch.from_numpy(INDICES))
    np.testing.assert_array_equal(ours(), expected.numpy(), strict=True)


@pytest.mark.parametrize("dtype", [np.int64, np.float64])
@pytest.mark.parametrize(
    ("reduction", "torch_name"), [("add", "sum"), ("mul", "prod"), ("max", "amax"), ("min", "amin"), ("mean", "mean")]
)
def test_reductions_agree_with_torch(reduction, torch_name, dtype):
    torch = pytest.importorskip("torch")
    inputs = X.astype(dtype), INDICES, UPDATES.astype(dtype)
    data, indices, updates = map(torch.from_numpy, inputs)
    expected = data.scatter_reduce(1, indices, updates, torch_name).numpy()
    np.testing.assert_array_equal(scatter_elements(*inputs, axis=1, reduction=reduction), expected, strict=True)


def test_an_integer_mean_survives_a_sum_that_would_overflow():
    top = int64([2**63 - 1])
    assert scatter_nd(top, int64([[0]]), top - 2, reduction="mean").tolist() == [2**63 - 2]


def test_tuples_of_no_indices_each_address_the_whole_tensor():
    y = scatter_nd(int64([1, 2]), np.zeros((2, 0), np.int64), int64([[10, 20], [100, 200]]), reduction="add")
    assert y.tolist() == [111, 222]


@quick
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(-5, -1)), min_size=1, unique=True))
def test_gather_nd_reads_what_scatter_nd_wrote(tuples):
    updates = np.arange(10, 10 + 4 * len(tuples)).reshape(-1, 4)
    y = scatter_nd(X, int64(tuples), updates)
    np.testing.assert_array_equal(gather_nd(y, int64(tuples)), updates)
    assert np.count_nonzero(y != X) == updates.size


@quick
@given(st.lists(st.integers(0, 12), min_size=3, max_size=3), st.integers(0, 4))
def test_a_circular_cache_is_a_rolled_linear_one(starts, length):
    update = X[:, :, :length] + 10
    y = tensor_scatter(X, update, int64(starts), axis=-1, mode="circular")
    for sample, start in enumerate(starts):
        expected = np.concatenate([update[sample], np.roll(X[sample], -start, -1)[:, length:]], -1)
        np.testing.assert_array_equal(np.roll(y[sample], -start, -1), expected)


@quick
@given(st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from("xy")), min_size=1), st.booleans())
def test_unique_rows_rebuild_the_input(rows, is_sorted):
    x = np.array(rows, object)
    y, first, inverse, counts = unique(x, axis=0, sorted=is_sorted)
    distinct = sorted(set(rows)) if is_sorted else list(dict.fromkeys(rows))
    assert list(map(tuple, y)) == distinct
    assert first.tolist() == [rows.index(row) for row in distinct]
    assert counts.tolist() == [rows.count(row) for row in distinct]
    np.testing.assert_array_equal(y[inverse], x)


@quick
@given(st.sampled_from([0, 2**62]), st.integers(-9, 9), st.integers(-9, 9), st.integers(-4, 4).filter(bool))
def test_an_integer_range_is_exact(base, start, limit, delta):
    bounds = base + start, base + limit, delta
    assert range_(*map(int64, bounds)).tolist() == list(range(*bounds))


def test_negative_one_hot_indices_count_from_the_end_only_since_opset_11():
    inputs = int64([-1]), int64(2), int64([0, 1])
    assert one_hot_from_zero(*inputs, axis=-1).tolist() == [[0, 0]]
    assert one_hot(*inputs, axis=-1).tolist() == [[0, 1]]


@pytest.mark.parametrize(
    ("values", "indices", "is_sorted", "is_right"),
    [
        ([9, 7], [1, 2], 1, True),
        ([7, 9], [2, 1], 1, False),
        ([7, 9], [2, 1], 0, True),
        ([7, 9], [1, 2], 0, False),
        ([9, 5], [1, 0], 0, False),
        ([9, 9], [1, 1], 0, False),
    ],
)
def test_the_top_k_judge_frees_only_the_order(values, indices, is_sorted, is_right):
    inputs = float32([5, 9, 7]), int64([2])
    expected = list(top_k(*inputs, axis=-1))
    problem = same_top_k([float32(values), int64(indices)], expected, *inputs, axis=-1, sorted=is_sorted)
    assert (problem is None) == is_right


@pytest.mark.parametrize(
    ("reduction", "error", "is_right"),
    [("none", 1e-6, False), ("max", 1e-6, False), ("add", 1e-6, True), ("add", 0.01, False)],
)
def test_the_scatter_judge_lets_only_arithmetic_round(reduction, error, is_right):
    tolerance = exact_unless_computed({"reduction": reduction})
    assert (mismatch(float32([1 + error]), float32([1]), tolerance) is None) == is_right
