"""Reductions over some of a tensor's axes."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from workbench.kit import EXACT, INVALID, Facts, Node, Reading, Tensor, ambiguity, anything, dtype_of, kernel, widen

Axes = tuple[int, ...]

_REDUCTION = Facts(axes=("axes",))
_RELATIVES = ("ReduceMean", "ReduceMax", "ReduceL2")


def reduction(formula: Callable[[Tensor, Axes], Tensor]) -> Callable[..., Tensor]:
    """The kernel for a formula that drops the given axes. Old versions have them as an attribute, new as an input."""

    def reduce(
        x: Tensor,
        axes_input: Tensor | None = None,
        *,
        axes: Sequence[int] | None = None,
        keepdims: int,
        noop_with_empty_axes: int = 0,
    ) -> Tensor:
        chosen = tuple(axes or ()) if axes_input is None else tuple(axes_input.ravel().tolist())
        if not chosen and not noop_with_empty_axes:
            chosen = tuple(range(x.ndim))
        y = np.asarray(formula(widen(x), chosen)).astype(x.dtype, copy=False)
        return np.expand_dims(y, chosen) if keepdims else y

    return reduce


@kernel("ReduceSum", since=1, facts=_REDUCTION, is_arithmetic=True)
@reduction
def reduce_sum(x: Tensor, axes: Axes) -> Tensor:
    return np.sum(x, axes)


@kernel("ReduceMean", since=1, facts=_REDUCTION, relatives=_RELATIVES, is_arithmetic=True)
@reduction
def reduce_mean(x: Tensor, axes: Axes) -> Tensor:
    """The standard does not say how a mean of integers is rounded. This one truncates, as Div does."""
    count = math.prod(x.shape[axis] for axis in axes)
    if dtype_of(x).is_float:
        return np.sum(x, axes) / np.float64(count)
    total = np.sum(x.astype(object), axes)  # it may exceed 64 bits
    return np.asarray(np.sign(total) * (abs(total) // max(count, 1)), x.dtype)


@kernel("ReduceProd", since=1, facts=_REDUCTION, is_arithmetic=True)
@reduction
def reduce_prod(x: Tensor, axes: Axes) -> Tensor:
    return np.prod(x, axes)


@kernel("ReduceSumSquare", since=1, facts=_REDUCTION, is_arithmetic=True)
@reduction
def reduce_sum_square(x: Tensor, axes: Axes) -> Tensor:
    return np.sum(x * x, axes)


@kernel("ReduceL1", since=1, facts=_REDUCTION, is_arithmetic=True)
@reduction
def reduce_l1(x: Tensor, axes: Axes) -> Tensor:
    return np.sum(np.abs(x), axes)


@kernel("ReduceL2", since=1, facts=_REDUCTION, relatives=_RELATIVES, is_arithmetic=True)
@reduction
def reduce_l2(x: Tensor, axes: Axes) -> Tensor:
    return np.sqrt(np.sum(np.square(x, dtype=np.float64), axes))


@kernel("ReduceLogSum", since=1, facts=_REDUCTION, positive=("data",))
@reduction
def reduce_log_sum(x: Tensor, axes: Axes) -> Tensor:
    return np.log(np.sum(x, axes, np.float64))


@kernel("ReduceLogSumExp", since=1, facts=_REDUCTION)
@reduction
def reduce_log_sum_exp(x: Tensor, axes: Axes) -> Tensor:
    """The largest term is factored out, so that no exponential overflows."""
    x = x.astype(np.float64, copy=False)
    largest = np.max(x, axes, keepdims=True, initial=-np.inf)
    shift = np.where(np.isfinite(largest), largest, 0)
    return np.log(np.sum(np.exp(x - shift), axes)) + shift.squeeze(axes)


@kernel("ReduceMax", since=1, tolerance=EXACT, facts=_REDUCTION, relatives=_RELATIVES)
@reduction
def reduce_max(x: Tensor, axes: Axes) -> Tensor:
    return np.max(x, axes, initial=_extremes(x)[0])


@kernel("ReduceMin", since=1, tolerance=EXACT, facts=_REDUCTION)
@reduction
def reduce_min(x: Tensor, axes: Axes) -> Tensor:
    return np.min(x, axes, initial=_extremes(x)[1])


def _extremes(x: Tensor) -> tuple[float, float]:
    dtype = dtype_of(x)
    if dtype.is_integer:
        return dtype.min, dtype.max
    return (-np.inf, np.inf) if dtype.is_float else (False, True)


@kernel("ArgMax", since=1, tolerance=EXACT, axes=("axis",))
def arg_max(x: Tensor, *, axis: int, keepdims: int, select_last_index: int = 0) -> Tensor:
    return _position(np.argmax, x, axis, keepdims, select_last_index)


@kernel("ArgMin", since=1, tolerance=EXACT, axes=("axis",))
def arg_min(x: Tensor, *, axis: int, keepdims: int, select_last_index: int = 0) -> Tensor:
    return _position(np.argmin, x, axis, keepdims, select_last_index)


def _position(find_first: Callable[..., Tensor], x: Tensor, axis: int, keepdims: int, last: int) -> Tensor:
    index = find_first(widen(np.flip(x, axis) if last else x), axis, keepdims=bool(keepdims)).astype(np.int64)
    return x.shape[axis] - 1 - index if last else index


@ambiguity("ReduceMean", reason="The standard calls the mean of no values undefined.")
def mean_of_nothing(node: Node) -> Iterator[Reading]:
    if node.y.size and not node.x.size:
        yield INVALID if dtype_of(node.x).is_integer else anything()  # for integers, it is a division by zero
