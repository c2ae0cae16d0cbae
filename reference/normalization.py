"""Normalization layers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import ml_dtypes
import numpy as np

from workbench.kit import (
    ACCUMULATED,
    DType,
    Node,
    Reading,
    Sketch,
    Tensor,
    Tolerance,
    ambiguity,
    anything,
    degenerate,
    dtype_of,
    either,
    kernel,
    widen,
    widened,
)


def _mean(x: Tensor, axes: Iterable[int]) -> Tensor:
    """Unlike numpy's, it does not warn about an empty tensor."""
    axes = tuple(axes)
    return x.sum(axes, keepdims=True) / math.prod(x.shape[axis] for axis in axes)


def _moments(x: Tensor, axes: Sequence[int]) -> tuple[Tensor, Tensor]:
    """The mean and the population variance."""
    mean = _mean(x, axes)
    return mean, _mean(np.square(x - mean), axes)


def _stashed(statistic: Tensor, stash_type: int | str) -> Tensor:
    """A statistic keeps the precision of float64, but overflows where the dtype that holds it would."""
    return np.where(statistic > dtype_of(stash_type).max, np.inf, statistic)


def as_stashed(node: Node) -> Tolerance:
    """The first stage runs in `stash_type`, which is float32 by default even for float64 data."""
    coarse = ACCUMULATED.bounds[_stash(node).name]
    return replace(ACCUMULATED, bounds={name: max(own, coarse) for name, own in ACCUMULATED.bounds.items()})


def with_a_rounded_mean(node: Node) -> Tolerance:
    """Centring magnifies the last places of the mean by its ratio to the deviation. Squaring first does so twice."""
    if not (x := widen(node.x)).size:
        return ACCUMULATED
    if node.op == "LayerNormalization":
        mean, variance = _moments(x, _axes_from(node["axis"], x))
    else:
        groups = x.reshape(len(x), node["num_groups"] or x.shape[1], -1)
        mean, variance = (np.broadcast_to(each, groups.shape).reshape(x.shape) for each in _moments(groups, [2]))
    gain = np.abs(mean) / np.sqrt(variance + node["epsilon"]) * np.abs(widen(node.inputs[1])).max()
    return replace(as_stashed(node), slack=2 * _last_place(node) * np.where(np.isfinite(gain), gain, 0))


def _last_place(node: Node) -> float:
    return float(ml_dtypes.finfo(_stash(node).numpy).eps)


def _stash(node: Node) -> DType:
    return dtype_of(node["stash_type"] or ("float64" if node.x.dtype == np.float64 else "float32"))


def _standardized(x: Tensor, first_axis: int, epsilon: float, stash_type: int | str = "float64") -> Tensor:
    mean, variance = _moments(x, _axes_from(first_axis, x))
    return (x - mean) / np.sqrt(_stashed(variance, stash_type) + epsilon)


def _axes_from(axis: int, x: Tensor) -> range:
    if not -x.ndim <= axis <= x.ndim:
        raise ValueError(f"a tensor of rank {x.ndim} has no axis {axis}")
    return range(x.ndim)[axis:]


def _from_axis_1(parameter: Tensor, x: Tensor) -> Tensor:
    """A parameter, lined up with `x` from the channel axis on."""
    return widen(parameter).reshape(parameter.shape + (1,) * (x.ndim - 1 - parameter.ndim))


@kernel("BatchNormalization", since=14, positive=("var", "input_var"))
def batch_normalization(
    x: Tensor, *parameters: Tensor, epsilon: float, momentum: float, training_mode: int, spatial: int = 1
) -> tuple[Tensor, ...]:
    """In training, Y is followed by the running mean and variance, and then by the batch's own."""
    if spatial and parameters[0].ndim > 1:
        raise ValueError(f"the scale has the shape {parameters[0].shape}, but spatial asks for one value per channel")
    scale, bias, mean, variance = (_from_axis_1(parameter, x) for parameter in parameters)
    statistics = []
    if training_mode:
        running = mean, variance
        mean, variance = current = _moments(widen(x), (0, *range(2, x.ndim)) if spatial else (0,))
        updated = [old * momentum + new * (1 - momentum) for old, new in zip(running, current, strict=True)]
        statistics = [each.reshape(parameters[2].shape).astype(parameters[2].dtype) for each in (*updated, *current)]
    y = x - mean  # in place from here on, since a real model's activations are large
    y *= scale / np.sqrt(variance + epsilon)
    y += bias
    return y.astype(x.dtype, copy=False), *statistics


@kernel("BatchNormalization", since=7, positive=("var", "input_var"))
def batch_normalization_by_outputs(
    *inputs: Tensor, epsilon: float, momentum: float, output_count: int, spatial: int = 1
) -> tuple[Tensor, ...]:
    """Before opset 14, asking for the statistics is what selects training."""
    return batch_normalization(
        *inputs, epsilon=epsilon, momentum=momentum, training_mode=output_count > 1, spatial=spatial
    )


@kernel("BatchNormalization", since=1, positive=("var", "input_var"))
def batch_normalization_by_is_test(
    *inputs: Tensor, epsilon: float, momentum: float, is_test: int, spatial: int
) -> tuple[Tensor, ...]:
    return batch_normalization(*inputs, epsilon=epsilon, momentum=momentum, training_mode=not is_test, spatial=spatial)


@kernel("InstanceNormalization", since=1, tolerance=with_a_rounded_mean)
@widened
def instance_normalization(x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float) -> Tensor:
    return _standardized(x, 2, epsilon) * _from_axis_1(scale, x) + _from_axis_1(bias, x)


@kernel("GroupNormalization", since=21, tolerance=with_a_rounded_mean, dtypes=("stash_type",), has_loose_body=True)
@widened
def group_normalization(
    x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float, num_groups: int, stash_type: int = 1
) -> Tensor:
    groups = x.reshape(len(x), num_groups, x.shape[1] // num_groups, *x.shape[2:])
    return _standardized(groups, 2, epsilon, stash_type).reshape(x.shape) * _from_axis_1(scale, x) + _from_axis_1(
        bias, x
    )


@kernel("GroupNormalization", since=18, tolerance=with_a_rounded_mean, dtypes=("stash_type",), has_loose_body=True)
def group_normalization_scaled_by_group(
    x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float, num_groups: int
) -> Tensor:
    """Before opset 21, the channels of a group share one scale and one bias."""
    size = x.shape[1] // num_groups
    return group_normalization(x, scale.repeat(size), bias.repeat(size), epsilon=epsilon, num_groups=num_groups)


@kernel(
    "LayerNormalization",
    since=17,
    tolerance=with_a_rounded_mean,
    predates_standard=True,
    axes=("axis",),
    dtypes=("stash_type",),
    has_loose_body=True,
)
@widened
def layer_normalization(
    x: Tensor, scale: Tensor, bias: Tensor | None, *, axis: int, epsilon: float, stash_type: int
) -> tuple[Tensor, Tensor, Tensor]:
    mean, variance = _moments(x, _axes_from(axis, x))
    inverse_deviation = 1 / np.sqrt(_stashed(variance, stash_type) + epsilon)
    y = (x - mean) * inverse_deviation * scale
    stash = dtype_of(stash_type).numpy
    return y if bias is None else y + bias, mean.astype(stash), inverse_deviation.astype(stash)


@kernel("RMSNormalization", since=23, tolerance=as_stashed, axes=("axis",), dtypes=("stash_type",))
def rms_normalization(x: Tensor, scale: Tensor, *, axis: int, epsilon: float, stash_type: int) -> Tensor:
    """The result has the dtype of the scale."""
    x = widen(x)
    mean_square = _stashed(_mean(x * x, _axes_from(axis, x)), stash_type)
    return (x / np.sqrt(mean_square + epsilon) * widen(scale)).astype(scale.dtype)


@kernel("LpNormalization", since=1, axes=("axis",), enumerations=("p",))
@widened
def lp_normalization(x: Tensor, *, axis: int, p: int) -> Tensor:
    if p not in (1, 2):
        raise ValueError(f"p is {p}, but must be 1 or 2")
    norm = np.linalg.norm(x, p, axis, keepdims=True)
    return x / np.where(norm == 0, 1, norm)


def _lost_to_squares(node: Node) -> Tensor:
    """How much of the variance rounding can take, as a share of it, when the squares are taken before centring."""
    x, axes = widen(node.x), node["axes"] or range(node.x.ndim)
    error = 8 * _last_place(node) * _mean(x * x, axes)
    return np.broadcast_to(error / _moments(x, axes)[1], x.shape)


def by_its_formula(node: Node) -> Tolerance:
    """Any version may round the mean. Version 13 also writes the variance as E(X^2) - E(X)^2, which cancels."""
    share = np.nan_to_num(_lost_to_squares(node), posinf=0)
    slack = np.sqrt(share * _last_place(node))
    if node.version == 13:
        slack = slack + np.nan_to_num(np.abs(widen(node.y))) * np.minimum(share, 1)
    return replace(ACCUMULATED, slack=slack)


@kernel("MeanVarianceNormalization", since=9, axes=("axes",), has_loose_body=True, tolerance=by_its_formula)
@widened
def mean_variance_normalization(x: Tensor, *, axes: Sequence[int], epsilon: float = 1e-9) -> Tensor:
    """Here epsilon is added outside the square root."""
    mean, variance = _moments(x, axes or range(x.ndim))
    return (x - mean) / (np.sqrt(variance) + epsilon)


@degenerate("a size far above the number of channels")
def _size_above_the_channels(node: Sketch) -> bool:
    return (channels := node.length(1)) is not None and node["size"] > 2 * channels


@kernel("LRN", since=1, degenerate=_size_above_the_channels)
@widened
def lrn(x: Tensor, *, alpha: float, beta: float, bias: float, size: int) -> Tensor:
    """A window of even size reaches one channel further up than down."""
    squares = np.pad(x * x, [(0, 0), ((size - 1) // 2, size // 2), *[(0, 0)] * (x.ndim - 2)])
    square_sum = sum(squares[:, offset : offset + x.shape[1]] for offset in range(size))
    return x / (bias + alpha / size * square_sum) ** beta


@ambiguity("BatchNormalization", before=14, reason="The standard does not define saved_var.")
def saved_variance(node: Node) -> Iterator[Reading]:
    """cuDNN, after which the op was modelled, saves the inverse of the standard deviation."""
    if len(node.outputs) == 5:
        variance = node.outputs[4]
        yield *node.outputs[:4], either((1 / np.sqrt(widen(variance) + node["epsilon"])).astype(variance.dtype))


@ambiguity(
    "MeanVarianceNormalization",
    since=13,
    before=14,
    reason="This version's formula subtracts two squares that are so alike that rounding leaves no variance.",
)
def variance_cancels(node: Node) -> Iterator[Reading]:
    """Constant data is clear if its squares are exact, since the formula then gives a variance of exactly zero."""
    if node.x.size:
        share, squares = _lost_to_squares(node), np.square(widen(node.x))
        yield anything(where=(share > 0.5) & (np.isfinite(share) | (squares != squares.astype(np.float16))))
