"""Matrix products and determinants."""

import numpy as np

from workbench.kit import Tensor, dtype_of, kernel, widen, widened

LARGE = 4096  # elements; no generated case has an operand of this size


def product(a: Tensor, b: Tensor) -> Tensor:
    """`a @ b`, not yet rounded.

    A small product is computed in float64, so that the machine's BLAS does not show in an expected value. A real
    model's stays in float32, where a wider copy of the weights would cost more than the product itself.
    """
    if dtype_of(a).is_float and a.itemsize <= 4 and max(a.size, b.size) >= LARGE:
        return a.astype(np.float32, copy=False) @ b.astype(np.float32, copy=False)
    return widen(a) @ widen(b)


@kernel("MatMul", since=1, is_arithmetic=True)
def matmul(a: Tensor, b: Tensor) -> Tensor:
    return product(a, b).astype(a.dtype, copy=False)


def _scaled(factor: float, x: Tensor) -> Tensor:
    """A whole factor keeps integers exact."""
    if factor == 1:
        return x
    if dtype_of(x).is_integer and float(factor).is_integer():
        return np.int64(factor).astype(x.dtype) * x
    return factor * x


@kernel("Gemm", since=1, is_arithmetic=True, exported=("transA=1",))
def gemm(
    a: Tensor, b: Tensor, c: Tensor | None, *, alpha: float, beta: float, transA: int, transB: int, broadcast: int = 1
) -> Tensor:
    """When beta is zero, even a NaN in C does not reach the result."""
    y = _scaled(alpha, product(a.swapaxes(-1, -2) if transA and a.ndim > 1 else a, b.T if transB else b))
    if c is not None and beta != 0:
        if not broadcast and c.shape != y.shape:
            raise ValueError(f"C has the shape {c.shape} instead of {y.shape}, and broadcast is not set")
        y = y + np.broadcast_to(_scaled(beta, widen(c)), y.shape)
    return y.astype(a.dtype, copy=False)


@kernel("GroupedMatMul", since=29)
def grouped_matmul(x: Tensor, weights: Tensor, group_indices: Tensor, bias: Tensor | None, *, transB: int) -> Tensor:
    """Goes group by group, since gathering a matrix for each row would copy the weights many times over."""
    if np.any((group_indices < 0) | (group_indices >= len(weights))):
        raise ValueError(f"a group index is outside [0, {len(weights)})")
    weights = weights.swapaxes(1, 2) if transB else weights
    y = np.empty((*group_indices.shape, weights.shape[2]), x.dtype)
    for group in np.unique(group_indices):
        rows, slots = np.nonzero(group_indices == group)
        y[rows, slots] = product(x[rows], weights[group]) + (0 if bias is None else widen(bias[group]))
    return y


@kernel("Einsum", since=12, is_arithmetic=True)
@widened
def einsum(*operands: Tensor, equation: str) -> Tensor:
    """An ellipsis that the output leaves out is summed over like any other index, which numpy refuses to do."""
    terms, arrow, output = equation.replace(" ", "").partition("->")
    if arrow and "..." in terms and "..." not in output:
        y = np.einsum(f"{terms}->...{output}", *operands, optimize=True)
        return y.sum(tuple(range(y.ndim - len(output))), dtype=y.dtype)
    return np.einsum(terms + arrow + output, *operands, optimize=True).astype(operands[0].dtype, copy=False)


@kernel("Det", since=11)
@widened
def det(x: Tensor) -> Tensor:
    return np.linalg.det(x)
