import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from reference.linear_algebra import LARGE, det, einsum, gemm, grouped_matmul, matmul

torch = pytest.importorskip("torch")

PLAIN = {"alpha": 1.0, "beta": 1.0, "transA": 0, "transB": 0}


def normal(*shapes, seed=0):
    state = np.random.RandomState(seed)
    return [state.standard_normal(shape) for shape in shapes]


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize(
    "shapes", [((3,), (3,)), ((3,), (2, 3, 4)), ((2, 1, 3, 4), (5, 4, 2)), ((2, 0), (0, 3)), ((2, 8), (8, LARGE))]
)
def test_matmul_agrees_with_torch(shapes, dtype):
    a, b = (x.astype(dtype) for x in normal(*shapes))
    y = matmul(a, b)
    assert y.dtype == dtype
    assert_allclose(y, (torch.tensor(a).double() @ torch.tensor(b).double()).numpy(), atol=16 * np.finfo(dtype).eps)


def test_a_large_product_of_integers_is_exact():
    assert matmul(np.full(LARGE, 1, np.int32), np.int32([2**24 + 1] + [0] * (LARGE - 1))) == 2**24 + 1


def test_a_small_product_is_rounded_only_at_the_end():
    """In float32, the first term would lose its last bit in any order of summation."""
    assert matmul(np.float32([4097, 4096]), np.float32([4097, -4098])) == 4097**2 - 4096 * 4098 == 1


def test_gemm_agrees_with_torch():
    a, b, c = normal((3, 2), (4, 3), (4,))
    expected = torch.addmm(torch.tensor(c), torch.tensor(a).T, torch.tensor(b).T, alpha=0.5, beta=-2)
    assert_allclose(gemm(a, b, c, alpha=0.5, beta=-2.0, transA=1, transB=1), expected.numpy())


def test_gemm_keeps_integers_exact_under_whole_factors():
    a, one = np.array([[2**53 + 1]]), np.array([[1]])
    assert gemm(a, one, one, **PLAIN | {"alpha": 3.0, "beta": -2.0}).item() == 3 * 2**53 + 1


def test_gemm_adds_the_fractions_of_integers_before_it_drops_them():
    a, one = np.int32([[3]]), np.int32([[1]])
    assert gemm(a, one, one, **PLAIN | {"alpha": 0.5, "beta": 2.5}).item() == 4


def test_old_gemm_broadcasts_only_when_asked():
    with pytest.raises(ValueError, match="broadcast is not set"):
        gemm(*normal((2, 3), (3, 4), (4,)), **PLAIN, broadcast=0)


def test_grouped_matmul_multiplies_each_row_by_its_groups():
    x, weights, bias = normal((3, 4), (5, 2, 4), (5, 2))
    groups = np.array([[4, 4], [0, 2], [2, 1]])
    expected = [[weights[g] @ row + bias[g] for g in chosen] for row, chosen in zip(x, groups, strict=True)]
    assert_allclose(grouped_matmul(x, weights, groups, bias, transB=1), expected)
    with pytest.raises(ValueError, match="outside"):
        grouped_matmul(x, weights, -groups, bias, transB=1)


@pytest.mark.parametrize(
    ("equation", "shapes"),
    [
        ("aB", [(2, 3)]),
        ("i...i", [(3, 2, 3)]),
        ("...ij, ...j -> i", [(2, 1, 3, 4), (1, 5, 4)]),
        ("...->", [(2, 3)]),
        ("i...j->ji", [(2, 3, 4, 5)]),
        ("i...j->j...i", [(2, 3, 4, 5)]),
        ("bi,oij,bj->bo", [(2, 3), (5, 3, 4), (2, 4)]),
    ],
)
def test_einsum_agrees_with_torch(equation, shapes):
    operands = normal(*shapes)
    assert_allclose(einsum(*operands, equation=equation), torch.einsum(equation, *map(torch.tensor, operands)).numpy())


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(size=st.integers(1, 5), seed=st.integers(0, 1000))
def test_the_determinant_of_a_product_is_the_product_of_determinants(size, seed):
    a, b = normal((2, size, size), (2, size, size), seed=seed)
    assert_allclose(det(matmul(a, b)), det(a) * det(b), atol=1e-9)
