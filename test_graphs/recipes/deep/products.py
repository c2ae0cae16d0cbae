"""Matrix products past the sizes of their tiles, with degenerate axes and with attributes in pairs."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from workbench.kit import Draw, Sample, Tensor, deep_recipe, float32

from .families import INTEGERS, LONG, VECTORIZED, WIDE, Shape, degenerate, in_pairs, large_integers

#: Rows, inner length and columns. A product is cut into tiles along all three, and thin ones have loops of their own.
_SIZES: dict[str, Shape] = {
    "wide": (35, 37, WIDE),
    "whole-tiles": (32, 64, 48),
    "long-inner-axis": (3, LONG, 5),
    "many-rows": (261, 5, 3),
    "many-columns": (3, 5, 261),
    "wide-one-row": (1, WIDE, 35),
    "wide-one-column": (35, WIDE, 1),
    "wide-outer-product": (19, 1, 35),
    "one-by-one": (1, 1, 1),
    "no-columns": (2, 3, 0),
}

_BATCHES: dict[str, tuple[Shape, Shape]] = {
    "wide-batch": ((3, 9, 19), (3, 19, 17)),
    "batch-of-one-first": ((1, 3, 4), (2, 4, 5)),
    "batch-of-one-second": ((2, 3, 4), (1, 4, 5)),
    "batch-of-one-raises-the-rank": ((3, 4), (1, 1, 4, 5)),
    "inner-batch-axis-broadcasts": ((2, 3, 2, 4), (2, 1, 4, 5)),
    "outer-batch-axis-broadcasts": ((2, 3, 2, 4), (1, 3, 4, 5)),
    "batch-rank-5": ((2, 1, 3, 2, 4), (1, 2, 1, 4, 3)),
    "batch-of-rows": ((3, 1, 19), (3, 19, 5)),
    "batch-of-columns": ((3, 5, 19), (3, 19, 1)),
    "wide-vector-times-batch": ((WIDE,), (2, 3, WIDE, 5)),
    "wide-batch-times-vector": ((2, 3, 5, WIDE), (WIDE,)),
    "empty-batch": ((0, 3, 4), (0, 4, 5)),
    "batch-of-one-to-empty": ((1, 3, 4), (0, 4, 5)),
    "batch-with-empty-inner-axis": ((2, 3, 0), (2, 0, 5)),
    "empty-times-vector": ((0, 3), (3,)),
    "empty-vectors": ((0,), (0,)),
}
_OPERANDS = {name: ((m, k), (k, n)) for name, (m, k, n) in _SIZES.items()} | _BATCHES


@deep_recipe("MatMul")
def matmul(draw: Draw) -> Iterator[Sample]:
    for name, (left, right) in _OPERANDS.items():
        yield Sample(name, draw(*left), draw(*right))
    yield Sample("huge-times-tiny", draw(5, 19) * 1e20, draw(19, 3) * 1e-15)
    yield Sample("mostly-zero-weights", draw(3, WIDE), draw(WIDE, 35) * (draw(WIDE, 35) > 1.75))


@deep_recipe("Gemm")
def gemm(draw: Draw) -> Iterator[Sample]:
    def make(name: str, m: int, k: int, n: int, bias: Shape | None, **named: float) -> Sample:
        a, b = draw(*((k, m) if named.get("transA") else (m, k))), draw(*((n, k) if named.get("transB") else (k, n)))
        return Sample(name, a, b, C=None if bias is None else draw(*bias), **named)

    for name, (m, k, n) in _SIZES.items():
        yield make(name, m, k, n, (n,))
        yield make(f"{name}-transposed-b", m, k, n, (n,), transB=1)
    yield make("wide-transposed-a", 35, 37, 19, (19,), transA=1)
    settings: dict[str, dict[str, float]] = {
        "transposed-a": {"transA": 1},
        "transposed-b": {"transB": 1},
        "alpha": {"alpha": -0.5},
        "beta": {"beta": 1.5},
        "zero-alpha": {"alpha": 0},
        "zero-beta": {"beta": 0},
    }
    for name, named in in_pairs(settings):
        yield make(name, 3, 5, 4, (4,), **named)
    for name, bias in {"row": (1, 4), "column": (4, 1), "one-element": (1,), "one-by-one": (1, 1)}.items():
        yield make(f"beta-with-{name}-bias", 4, 3, 4, bias, beta=1.5)
    yield make("alpha-without-bias", 3, 5, 4, None, alpha=2, beta=3)
    yield Sample("blank-bias", draw(2, 3), draw(3, 4), None)


@deep_recipe("MatMul", "Gemm", dtypes=VECTORIZED[1:])
def other_dtypes(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw(19, 37), draw(37, 35))


@deep_recipe("MatMul", "Gemm", "Einsum", dtypes=INTEGERS)
def integers(draw: Draw) -> Iterator[Sample]:
    for name, large in large_integers(draw):
        equation = {"equation": "ij,jk->ik"} if draw.op == "Einsum" else {}
        yield Sample(name, draw.of([[large, 2], [4099, 1]]), draw.of([[1, 3], [1, 4099]]), **equation)


@deep_recipe("Einsum")
def einsum(draw: Draw) -> Iterator[Sample]:
    def make(name: str, equation: str, *shapes: Shape) -> Sample:
        return Sample(name, *(draw(*shape) for shape in shapes), equation=equation)

    yield make("wide", "bij,bjk->bik", (2, 19, 35), (2, 35, 17))
    yield make("transposed-result", "ij,jk->ki", (3, 4), (4, 3))
    yield make("batch-axis-last", "ijb,jkb->ikb", (2, 3, 4), (3, 5, 4))
    yield make("two-summed-axes-in-other-order", "ijk,kjl->il", (2, 3, 4), (4, 3, 5))
    yield make("axis-summed-in-one-operand", "ij,kl->ik", (2, 3), (4, 5))
    yield make("elementwise", "ij,ij->ij", (2, 3), (2, 3))
    yield make("elementwise-transposed", "ij,ji->ij", (3, 3), (3, 3))
    yield make("identity", "ij->ij", (2, 3))
    yield make("sum-of-everything", "ijk->", (2, 3, 4))
    yield make("diagonal-times-vector", "iij,j->i", (3, 3, 4), (4,))
    yield make("diagonal-of-three-axes", "iii->i", (3, 3, 3))
    yield make("batch-trace", "...ii->...", (2, 3, 3))
    yield make("ellipsis-in-the-middle", "i...j,j->i...", (2, 3, 2, 4), (4,))
    yield make("ellipsis-of-no-axes", "...ij,...jk->...ik", (2, 3), (3, 4))
    yield make("four-operands", "ab,bc,cd,de->ae", (2, 3), (3, 4), (4, 2), (2, 3))
    yield make("channels-last-attention", "bhwc,hkc->bhwk", (2, 3, 4, 5), (3, 2, 5))
    yield make("sum-then-transpose", "ijk->ki", (2, 3, 4))
    yield make("diagonal-then-transpose", "ijjk->kji", (2, 3, 3, 2))
    yield make("diagonal-in-second-operand", "ij,jkk->ik", (2, 3), (3, 4, 4))
    yield make("axis-shared-by-three", "ij,ik,il->jkl", (3, 2), (3, 2), (3, 2))
    yield make("implicit-outer-product", "j,i", (2,), (3,))
    yield make("two-scalars", ",", (), ())
    yield make("vector-times-empty-axis", "j,ij->i", (0,), (2, 0))
    yield make("sum-of-an-empty-axis", "ij->i", (2, 0))
    for name, (b, i, j, k) in degenerate((2, 3, 4, 5)):
        yield make(name, "bij,bkj->bik", (b, i, j), (b, k, j))


@deep_recipe("MatMulInteger", "QLinearMatMul", dtypes=("uint8", "int8"))
def quantized(draw: Draw) -> Iterator[Sample]:
    """The scales combine to a power of two over seven, so that no result is near a rounding tie."""
    names = [name for name in _OPERANDS if name.startswith(("w", "long", "many", "batch-of-one-"))]
    for name, (left, right) in ((name, _OPERANDS[name]) for name in names if "empty" not in name):
        a, b, a_zero, b_zero = draw(*left, low=0), draw(*right, low=0), draw.of(4), draw.of(5)
        if draw.op == "MatMulInteger":
            yield Sample(name, a, b, a_zero, b_zero)
        else:
            yield Sample(name, a, float32(0.5), a_zero, b, float32(0.25), b_zero, float32(7 / 8), draw.of(60))


@deep_recipe("Det")
def det(draw: Draw) -> Iterator[Sample]:
    def regular(size: int) -> Tensor:
        return draw(2, size, size, low=-0.125, high=0.125) + draw.of(np.eye(size))

    for size, swapped in product((4, 9, 19), (False, True)):
        yield Sample(f"size-{size}{'-rows-rotated' * swapped}", np.roll(regular(size), int(swapped), axis=1))
