"""Sums that are so long that the order of the additions shows beyond the tolerance.

The standard fixes no order. A sum that is added up from left to right in float32 is therefore no fault, although it
stops growing once its terms are below half a unit in its last place. Sums in lanes or blocks lose less of the same.
"""

from collections.abc import Callable, Iterator

import numpy as np

from workbench.kit import ACCUMULATED, LOST_PRECISION, Node, Reading, Tensor, ambiguity, between, mismatch, widen

_FEW = 2**11  # so many terms cannot lose more than the tolerance, in any order
_MOST_PRODUCTS = 2**22

#: What each op adds up, and what it makes of the sum of `count` such terms.
_SUMS: dict[str, tuple[Callable[[Tensor], Tensor], Callable[[Tensor, int], Tensor]]] = {
    "GlobalAveragePool": (np.positive, np.divide),
    "ReduceL1": (np.abs, lambda total, _: total),
    "ReduceL2": (np.square, lambda total, _: np.sqrt(total)),
    "ReduceLogSum": (np.positive, lambda total, _: np.log(total)),
    "ReduceLogSumExp": (np.exp, lambda total, _: np.log(total)),
    "ReduceMean": (np.positive, np.divide),
    "ReduceSum": (np.positive, lambda total, _: total),
    "ReduceSumSquare": (np.square, lambda total, _: total),
}


def _running(terms: Tensor) -> Tensor:
    return np.cumsum(terms, axis=-1, dtype=np.float32)


def _totals(terms: Tensor, rank: int) -> Iterator[Tensor]:
    """The sums over the last `rank` axes in each plain order: from either end, in one run or an axis at a time."""
    axes = range(-rank, 0)
    for ordered in (terms, np.flip(terms, tuple(axes))):
        yield _running(ordered.reshape(*ordered.shape[:-rank], -1))[..., -1]
        for axis in axes:
            ordered = np.asarray(np.cumsum(ordered, axis, np.float32).take(-1, axis))
        yield ordered


def _lost(node: Node, *results: Tensor) -> Iterator[Reading]:
    """An overflow on the way is another matter, and is not excused."""
    shaped = (each.reshape(node.y.shape) for each in results)
    finite = [np.where(np.isfinite(each) & np.isfinite(node.y), each, node.y).astype(np.float32) for each in shaped]
    if any(mismatch(each, node.y, ACCUMULATED, node.inputs) for each in finite):
        yield between(*finite)


def _is_long(node: Node, count: int) -> bool:
    return node.x.dtype == np.float32 and node.y.size > 0 and count > _FEW


@ambiguity(*_SUMS, "GlobalLpPool", reason=LOST_PRECISION)
def running_reduction(node: Node) -> Iterator[Reading]:
    if not _is_long(node, count := node.x.size // max(node.y.size, 1)):
        return
    listed = range(2, node.x.ndim) if node.op.startswith("Global") else node["axes"]
    axes = list(range(node.x.ndim) if listed is None or not np.size(listed) else np.ravel(listed))
    rows = widen(np.moveaxis(node.x, sorted(np.mod(axes, node.x.ndim)), range(-len(axes), 0)))
    if node.op == "GlobalLpPool":
        yield from _lost(node, *(total ** (1 / node["p"]) for total in _totals(np.abs(rows) ** node["p"], len(axes))))
    else:
        term, finish = _SUMS[node.op]
        yield from _lost(node, *(finish(total, count) for total in _totals(term(rows), len(axes))))


@ambiguity("CumSum", reason=LOST_PRECISION)
def running_totals(node: Node) -> Iterator[Reading]:
    if _is_long(node, node.x.shape[axis := node["axis"].item()]):
        step = -1 if node["reverse"] else 1
        sums = _running(np.moveaxis(node.x, axis, -1)[..., ::step])
        if node["exclusive"]:
            sums = np.concatenate([np.zeros_like(sums[..., :1]), sums[..., :-1]], -1)
        yield from _lost(node, np.moveaxis(sums[..., ::step], -1, axis))


@ambiguity("MatMul", "Gemm", reason=LOST_PRECISION)
def running_products(node: Node) -> Iterator[Reading]:
    """Only a small result is looked at, since all its products are held at once."""
    a, b = (x.T if node[flag] else x for x, flag in zip(node.inputs, ("transA", "transB"), strict=False))
    if _is_long(node, a.shape[-1]) and node.y.size * a.shape[-1] <= _MOST_PRODUCTS:
        products = np.atleast_2d(a)[..., :, None, :] * (b[None] if b.ndim == 1 else b.swapaxes(-1, -2))[..., None, :, :]
        exact, alpha = products.sum(-1, np.float64), 1 if node["alpha"] is None else node["alpha"]
        errors = ((total - exact).reshape(node.y.shape) for total in _totals(products, 1))
        yield from _lost(node, *(node.y + alpha * error for error in errors))
