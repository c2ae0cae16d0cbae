"""Running totals along one axis."""

import numpy as np

from workbench.kit import Tensor, kernel, widened


@kernel("CumSum", since=11, is_arithmetic=True, axes=("axis",), exported=("exclusive=1", "reverse=1"))
@widened
def cum_sum(x: Tensor, axis: Tensor, *, exclusive: int, reverse: int) -> Tensor:
    return _running(np.add, x, axis.item(), exclusive, reverse)


@kernel("CumProd", since=26, is_arithmetic=True, axes=("axis",))
@widened
def cum_prod(x: Tensor, axis: Tensor, *, exclusive: int, reverse: int) -> Tensor:
    return _running(np.multiply, x, axis.item(), exclusive, reverse)


@kernel("LogCumSumExp", since=29, axes=("axis",))
@widened
def log_cum_sum_exp(x: Tensor, *, axis: int) -> Tensor:
    return np.logaddexp.accumulate(x, axis)


def _running(step: np.ufunc, x: Tensor, axis: int, exclusive: int, reverse: int) -> Tensor:
    order = slice(None, None, -1 if reverse else 1)
    terms = np.moveaxis(x, axis, 0)[order]
    if exclusive:
        terms = np.concatenate([np.full_like(terms[:1], step.identity), terms[:-1]])
    return np.moveaxis(step.accumulate(terms, dtype=x.dtype)[order], 0, axis)
