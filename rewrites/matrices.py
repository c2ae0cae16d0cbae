"""Products of matrices."""

from typing import Any

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import merged, moved, permuted, product, reshaped, transposed, with_axes


@rewrite("Gemm")
def product_and_sum(
    g: Rewriter, a: Wire, b: Wire, c: Wire | None = None, *, alpha: float, beta: float, transA: int, transB: int
) -> Wire:
    """alpha * MatMul(A, B) + beta * C."""
    require(a.dtype.is_float or alpha == beta == 1)
    y = transposes_and_product(g, a, b, alpha=alpha, transA=transA, transB=transB)
    return y + (c if beta == 1 else c * beta) if c and beta else y


@rewrite("com.microsoft.FusedMatMul")
def transposes_and_product(
    g: Rewriter, a: Wire, b: Wire, *, alpha: float, transA: int, transB: int, transBatchA: int = 0, transBatchB: int = 0
) -> Wire:
    """alpha * MatMul of the transposed operands."""
    a, b = moved(g, a, 0, -2) if transBatchA else a, moved(g, b, 0, -2) if transBatchB else b
    y = (transposed(g, a) if transA else a) @ (transposed(g, b) if transB else b)
    return y if alpha == 1 else y * alpha


@rewrite("com.microsoft.FusedGemm", defines=True)
def gemm_and_activation(g: Rewriter, *inputs: Wire | None, activation: str | None, **attributes: Any) -> Wire:
    """Gemm, and then the activation."""
    own = {name: attributes.pop(f"activation_{name}", None) for name in ("alpha", "beta", "gamma")}
    y = g.Gemm(*inputs, **attributes)
    given = {name: value for name, value in own.items() if value is not None}
    return g.node(activation, y, **given) if activation else y


@rewrite("MatMul")
def vectors_as_matrices(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """A vector becomes a row on the left or a column on the right, and the result loses that axis."""
    require(1 in (a.ndim, b.ndim))
    y = with_axes(g, a, before=a.ndim == 1) @ with_axes(g, b, after=b.ndim == 1)
    return g.Squeeze(y, axes=[axis for axis, x in ((y.ndim - 2, a), (y.ndim - 1, b)) if x.ndim == 1])


@rewrite("MatMul")
def batch_as_rows(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """A batch that shares one matrix becomes more rows of a single product."""
    require(a.ndim > 2 and b.ndim == 2)
    return reshaped(g, merged(g, a, 0, -1) @ b, [*a.shape[:-1], b.shape[1]])


@rewrite("MatMul")
def equal_ranks(g: Rewriter, a: Wire, b: Wire) -> Wire:
    """The operand of lower rank gains leading axes."""
    require(1 < min(a.ndim, b.ndim) < (rank := max(a.ndim, b.ndim)))
    return with_axes(g, a, rank - a.ndim) @ with_axes(g, b, rank - b.ndim)


def _spelled_out(equation: str, ranks: list[int]) -> tuple[list[str], str]:
    """The indices of each operand and of the result, with digits for the axes of an ellipsis."""
    left, arrow, result = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    counts = [rank - len(term) + 3 if "..." in term else 0 for term, rank in zip(terms, ranks, strict=True)]
    digits = "0123456789"[: max(counts)]
    if not arrow:
        result = "..." + "".join(sorted(each for each in left if each.isalpha() and left.count(each) == 1))
    terms = [term.replace("...", digits[len(digits) - count :]) for term, count in zip(terms, counts, strict=True)]
    return terms, result.replace("...", digits)


def _arranged(g: Rewriter, x: Wire, term: str, order: str) -> Wire:
    """With the indices of `order` in that order, and the others summed over."""
    if summed := [axis for axis, index in enumerate(term) if index not in order]:
        x = g.ReduceSum(x, axes=summed, keepdims=0)
    return permuted(g, x, [[each for each in term if each in order].index(index) for index in order])


def _contracted(g: Rewriter, a: Wire, left: str, b: Wire, right: str, needed: str) -> tuple[Wire, str]:
    """One MatMul of [*batch, rows, inner] by [*batch, inner, columns], and the indices of its result."""
    batch = "".join(each for each in left if each in right and each in needed)
    inner = "".join(each for each in left if each in right and each not in needed)
    rows = "".join(each for each in left if each not in right and each in needed)
    columns = "".join(each for each in right if each not in left and each in needed)

    def matrices(x: Wire, term: str, first: str, second: str) -> Wire:
        x, start, middle = _arranged(g, x, term, batch + first + second), len(batch), len(batch + first)
        return reshaped(g, x, [*x.shape[:start], product(x.shape[start:middle]), product(x.shape[middle:])])

    require(all(g.are_equal(a.shape[left.index(each)], b.shape[right.index(each)]) for each in inner))
    y = matrices(a, left, rows, inner) @ matrices(b, right, inner, columns)
    lengths = dict(zip(left + right, a.shape + b.shape, strict=True))
    return reshaped(g, y, [*y.shape[:-2], *(lengths[each] for each in rows + columns)]), batch + rows + columns


@rewrite("Einsum")
def transposes_and_products(g: Rewriter, *operands: Wire, equation: str) -> Wire:
    """One MatMul for each further operand, between transpositions. It takes no diagonals."""
    terms, result = _spelled_out(equation, [x.ndim for x in operands])
    require(all(len(set(term)) == len(term) for term in terms))
    y, indices = operands[0], terms[0]
    for at in range(1, len(terms)):
        y, indices = _contracted(g, y, indices, operands[at], terms[at], "".join(terms[at + 1 :]) + result)
    return _arranged(g, y, indices, result)
