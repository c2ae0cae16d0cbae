"""Matrix products and determinants. Integers are kept from overflowing."""

import math
import string

import numpy as np

from workbench.kit import Pick, Sample, generator

from .parts import factor, index_type, keep_small, moderate, width

Shape = tuple[int, ...]


def product_shapes(pick: Pick) -> tuple[Shape, Shape]:
    """The operands of a product as numpy's matmul takes them: vectors, matrices, or stacks that broadcast."""
    a = pick.shape(2 - pick.chance(0.15))
    if pick.chance(0.1):
        return a, a[-1:]
    b = (*(pick.partner(a[:-2]) if pick.chance(0.6) else ()), a[-1], width(pick) if pick.chance() else pick.size(0))
    keep_small(pick, *np.broadcast_shapes(a[:-2], b[:-2]), *a[-2:-1], b[-1])
    keep_small(pick, *b)
    return a, b


@generator("MatMul")
def matmul(pick: Pick) -> Sample:
    a, b = product_shapes(pick)
    limit = factor(pick, a[-1])
    return Sample("random", moderate(pick, *a, limit=limit), moderate(pick, *b, limit=limit))


@generator("Gemm")
def gemm(pick: Pick) -> Sample:
    shape, columns = pick.shape(2, 2), width(pick) if pick.chance() else pick.size(0)
    flips = {name: pick.option(name, 0, 1, 1) for name in ("transA", "transB")}
    rows, inner = shape[::-1] if flips["transA"] else shape
    limit = factor(pick, 3 * inner + 3)
    a = moderate(pick, *shape, limit=limit)
    b = moderate(pick, *((columns, inner) if flips["transB"] else (inner, columns)), limit=limit)
    broadcast = pick.option("broadcast", 0, 1, 1)
    if pick.has("broadcast"):
        bias = pick.one_of((rows, columns), (columns,), ()) if broadcast else (rows, columns)
    else:
        bias = pick.broadcastable((rows, columns))
    c = moderate(pick, *bias, limit=limit) if pick.version < 11 or pick.chance(0.75) else None
    factors = (1.0, 2.0, 0.0, *([-1.0] if pick.dtype.is_signed else []), *([0.5, 0.35] if pick.dtype.is_float else []))
    alpha, beta = (pick.maybe(pick.one_of(*factors)) for _ in range(2))
    return Sample("random", a, b, c, alpha=alpha, beta=beta, broadcast=broadcast, **flips)


@generator("GroupedMatMul")
def grouped_matmul(pick: Pick) -> Sample:
    (rows, inner), groups, columns, flip = pick.shape(2, 2), pick.size(1, 5), width(pick), pick.option("transB", 0, 1)
    x, weights = pick(rows, inner), moderate(pick, groups, *((columns, inner) if flip else (inner, columns)))
    chosen = index_type(pick).indices(groups, rows, pick.integer(1, 3), negative_since=2**31)
    return Sample("random", x, weights, chosen, pick.maybe(moderate(pick, groups, columns)), transB=flip)


@generator("Einsum")
def einsum(pick: Pick) -> Sample:
    first, letters = pick.shape(max_rank=4), iter(pick.shuffled(string.ascii_lowercase[:10]))
    start = pick.integer(0, len(first))
    hidden = (
        first[start : pick.integer(start, len(first))] if pick.chance(0.25) else None
    )  # what an ellipsis stands for
    sizes: dict[str, int] = {}

    def label(size: int) -> str:
        """A letter that stands twice in one term takes a diagonal."""
        alike = [letter for letter in sizes if sizes[letter] == size]
        letter = pick.one_of(*alike) if alike and pick.chance(0.3) else next(letters)
        sizes[letter] = size
        return letter

    def with_ellipsis(term: list[str]) -> list[str]:
        at = pick.one_of(0, 0, pick.integer(0, len(term)))
        return term if hidden is None else [*term[:at], "...", *term[at:]]

    before, after = first[:start], first[start + len(hidden or ()) :]
    terms, shapes = [[*map(label, before), *["..."] * (hidden is not None), *map(label, after)]], [first]
    for _ in range(pick.one_of(1, 0, 1, 1, 2)):
        shared = [letter for letter in sizes if pick.chance(0.6)][:4]
        term = with_ellipsis(pick.shuffled(shared + [label(pick.size()) for _ in range(pick.integer(0, 2))]))
        own = [1 if pick.chance(0.15) else size for size in hidden or ()]
        terms.append(term)
        shapes.append(tuple(size for each in term for size in (own if each == "..." else [sizes[each]])))
    keep_small(pick, *sizes.values(), *hidden or ())
    equation = pick.one_of(",", ",", ", ").join(map("".join, terms))
    if pick.chance(0.8) or not equation:
        kept = with_ellipsis(pick.shuffled(letter for letter in sizes if pick.chance(0.6)))
        equation += pick.one_of("->", "->", " -> ") + "".join(kept)
    limit = min(factor(pick, math.prod(sizes.values()), len(terms)), math.inf if pick.dtype.is_integer else 100)
    return Sample("random", *(moderate(pick, *shape, limit=limit) for shape in shapes), equation=equation)


@generator("Det")
def det(pick: Pick) -> Sample:
    """A heavy diagonal keeps the matrix well conditioned, and shuffled rows make it need pivots."""
    size = pick.size(1, 9)
    matrices = moderate(pick, *pick.shape(max_rank=3), size, size, limit=1) / size + 2 * np.eye(size)
    return Sample("random", pick.of(matrices[..., pick.permutation(size), :]))
