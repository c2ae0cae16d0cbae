"""Matrix products and determinants."""

from collections.abc import Iterator

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, int32, int64, recipe

from .reductions import is_64_bit_integer


def _product_above_2pow53(draw: Draw) -> tuple[Tensor, Tensor]:
    return draw.of([[2**53 + 1, 2], [2**30 + 1, 0]]), draw.of([[1, 3], [1, 1]])


@recipe("MatMul")
def matmul(draw: Draw) -> Iterator[Sample]:
    yield Sample("matrices", draw(2, 3), draw(3, 4))
    yield Sample("operand-order", draw(3, 3), draw(3, 3))
    yield Sample("batch", draw(2, 3, 4), draw(2, 4, 5))
    yield Sample("batch-times-matrix", draw(2, 3, 4), draw(4, 5))
    yield Sample("matrix-times-batch", draw(3, 4), draw(2, 4, 5))
    yield Sample("batch-broadcast-both-ways", draw(2, 1, 3, 4), draw(3, 4, 2))
    yield Sample("vector-times-matrix", draw(3), draw(3, 4))
    yield Sample("matrix-times-vector", draw(4, 3), draw(3))
    yield Sample("vector-times-vector", draw(4), draw(4))
    yield Sample("vector-times-batch", draw(3), draw(2, 3, 4))
    yield Sample("batch-times-vector", draw(2, 4, 3), draw(3))
    yield Sample("odd-sizes", draw(5, 19), draw(19, 17))  # past one SIMD block, with a remainder
    yield Sample("empty", draw(0, 3), draw(3, 4))
    yield Sample("empty-inner-axis", draw(2, 0), draw(0, 3))
    if draw.dtype.is_float:  # a loop that skips zeros loses the NaN of zero times infinity
        yield Sample("nan-and-infinity", draw.of([[0, 1], [1, 2], [nan, 1]]), draw.of([[inf, 1], [1, 2]]))
    elif is_64_bit_integer(draw):
        yield Sample("above-2pow53", *_product_above_2pow53(draw))


@recipe("Gemm")
def gemm(draw: Draw) -> Iterator[Sample]:
    # The standard does not say how a fractional factor rounds an integer result.
    alpha, beta = (0.5, -1.5) if draw.dtype.is_float else (2, 3)
    broadcast = 1 if draw.version < 7 else None
    yield Sample("full-bias", draw(2, 3), draw(3, 4), draw(2, 4))
    yield Sample("no-bias", draw(2, 3), draw(3, 4))
    yield Sample("linear-layer", draw(2, 3), draw(4, 3), draw(4), transB=1, broadcast=broadcast)
    yield Sample("column-bias", draw(3, 2), draw(2, 3), draw(3, 1)).since(7)
    yield Sample("scalar-bias", draw(2, 3), draw(3, 4), draw(), broadcast=broadcast)
    yield Sample("transposed-a", draw(3, 3), draw(3, 4), draw(3, 4), transA=1)
    yield Sample("alpha", draw(2, 3), draw(3, 4), draw(2, 4), alpha=alpha)
    yield Sample("beta", draw(2, 3), draw(3, 4), draw(2, 4), beta=beta)
    yield Sample("all-attributes", draw(3, 2), draw(4, 3), draw(2, 4), alpha=alpha, beta=beta, transA=1, transB=1)
    yield Sample("empty", draw(0, 3), draw(3, 4), draw(0, 4))
    yield Sample("empty-with-row-bias", draw(0, 3), draw(3, 4), draw(4), broadcast=broadcast)
    yield Sample("empty-inner-axis", draw(2, 0), draw(0, 3), draw(2, 3))
    yield Sample("empty-inner-axis-beta", draw(2, 0), draw(0, 3), draw(2, 3), beta=beta)
    yield Sample("batch", draw(2, 3, 4), draw(4, 5)).since(29)
    yield Sample("batch-column-bias", draw(2, 3, 4), draw(4, 5), draw(3, 1)).since(29)
    yield Sample("batch-transposed-a", draw(2, 4, 3), draw(4, 5), transA=1).since(29)
    yield Sample("vector", draw(3), draw(3, 4), draw(4)).since(29)
    yield Sample("vector-ignores-transpose", draw(3), draw(3, 4), transA=1).since(29)
    if draw.dtype.is_float:
        yield Sample("zero-beta-ignores-nan", draw(2, 3), draw(3, 2), draw.of([nan, inf]), beta=0).since(29)
    elif is_64_bit_integer(draw):
        yield Sample("above-2pow53", *_product_above_2pow53(draw), draw.of([2, 4]))


@recipe("GroupedMatMul")
def grouped_matmul(draw: Draw) -> Iterator[Sample]:
    groups = [[2, 0], [1, 2], [0, 1]]
    yield Sample("two-of-three-groups", draw(3, 4), draw(3, 4, 5), int64(groups))
    yield Sample("bias", draw(3, 4), draw(3, 4, 5), int64(groups), draw(3, 5))
    yield Sample("transposed-square", draw(3, 4), draw(3, 4, 4), int64(groups), transB=1)
    yield Sample("transposed-with-bias", draw(3, 4), draw(3, 2, 4), int64(groups), draw(3, 2), transB=1)
    yield Sample("repeated-and-unused-groups", draw(2, 4), draw(4, 4, 2), int64([[3, 3], [1, 3]]))
    yield Sample("int32-indices", draw(3, 4), draw(3, 4, 5), int32(groups))
    yield Sample("empty", draw(0, 4), draw(3, 4, 5), np.zeros((0, 2), np.int64))
    yield Sample("empty-selection", draw(3, 4), draw(3, 4, 5), np.zeros((3, 0), np.int64))


@recipe("Einsum")
def einsum(draw: Draw) -> Iterator[Sample]:
    def sample(name: str, equation: str, *shapes: tuple[int, ...]) -> Sample:
        """Small operands keep an int8 sum from overflowing."""
        return Sample(name, *(draw(*shape, low=-3, high=3) for shape in shapes), equation=equation)

    yield sample("matmul", "ij,jk->ik", (2, 3), (3, 4))
    yield sample("transpose", "ijk->kij", (2, 3, 4))
    yield sample("sum", "ijk->j", (2, 3, 4))
    yield sample("dot", "i,i->", (4,), (4,))
    yield sample("outer", "i,j->ij", (3,), (4,))
    yield sample("diagonal", "iji->ij", (3, 2, 3))
    yield sample("trace", "ii", (3, 3))
    yield sample("attention-scores", "bqhd,bkhd->bhqk", (2, 3, 2, 4), (2, 5, 2, 4))
    yield sample("three-operands", "bi,oij,bj->bo", (2, 3), (5, 3, 4), (2, 4))
    yield sample("scalar-operand", ",ij->ij", (), (2, 3))
    yield sample("implicit-output-is-sorted", "kj,ji", (3, 2), (2, 3))
    yield sample("upper-case-is-distinct", "aA,Ab->ab", (2, 3), (3, 4))
    yield sample("upper-case-sorts-first", "aB", (2, 3))
    yield sample("ellipsis", "...ij,...jk->...ik", (2, 2, 3, 4), (2, 2, 4, 2))
    yield sample("ellipsis-broadcasts", "...i,...i->...", (2, 1, 4), (1, 3, 4))
    yield sample("ellipsis-leads-implicit-output", "i...j", (2, 3, 4))
    yield sample("spaces", " i j , j -> i ", (2, 3), (3,))
    yield sample("empty", "ij,jk->ik", (0, 3), (3, 4))
    yield sample("empty-inner-axis", "ij,jk->ik", (2, 0), (0, 3))
    if is_64_bit_integer(draw):
        yield Sample("above-2pow53", *_product_above_2pow53(draw), equation="ij,jk->ik")
        yield Sample("sum-above-2pow53", draw.of([[2**53 + 1, 2], [4, 6]]), equation="ij->")


@recipe("Det")
def det(draw: Draw) -> Iterator[Sample]:
    def regular(*batch: int, size: int) -> Tensor:
        """A dominant diagonal keeps the determinant from cancelling out."""
        return draw(*batch, size, size, low=-0.5, high=0.5) + draw.of(2 * np.eye(size))

    yield Sample("matrix", regular(size=3))
    yield Sample("batch", regular(2, 3, size=2))
    yield Sample("five-by-five", regular(size=5))
    yield Sample("one-by-one", draw.of([[-1.5]]))
    yield Sample("row-swap-flips-sign", draw.of([[0, 2, 1], [3, 0, 1], [0, 0, 2]]))
    yield Sample("singular", draw.of([[1, 2, 4], [2, 4, 8], [1, 0, 1]]))
    yield Sample("empty", draw(0, 2, 2))
