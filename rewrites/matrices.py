"""Products of matrices."""

from workbench.kit import Rewriter, Wire, rewrite


def transposed(g: Rewriter, x: Wire) -> Wire:
    """With its last two axes swapped."""
    return g.Transpose(x, perm=[*range(x.ndim - 2), x.ndim - 1, x.ndim - 2]) if x.ndim > 1 else x


@rewrite("com.microsoft.FusedMatMul")
def transposes_and_product(g: Rewriter, a: Wire, b: Wire, *, alpha: float, transA: int, transB: int) -> Wire:
    """alpha * MatMul of the transposed operands."""
    y = (transposed(g, a) if transA else a) @ (transposed(g, b) if transB else b)
    return y if alpha == 1 else y * alpha
