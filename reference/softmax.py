"""Softmax and its relatives. Before opset 13, each takes all axes from `axis` on together."""

import math

import numpy as np

from workbench.kit import EXACT, Tensor, kernel, widened


def _as_matrix(x: Tensor, axis: int) -> Tensor:
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def _below_maximum(x: Tensor, axis: int) -> Tensor:
    """A shift that leaves the softmax as it is, and keeps exp from overflowing."""
    return x - x.max(axis, keepdims=True, initial=-np.inf)


@kernel("Softmax", since=13, relatives=("Softmax", "LogSoftmax"), axes=("axis",))
@widened
def softmax(x: Tensor, *, axis: int) -> Tensor:
    powers = np.exp(_below_maximum(x, axis))
    return powers / powers.sum(axis, keepdims=True)


@kernel("LogSoftmax", since=13, relatives=("Softmax", "LogSoftmax"), axes=("axis",))
@widened
def log_softmax(x: Tensor, *, axis: int) -> Tensor:
    x = _below_maximum(x, axis)
    return x - np.log(np.exp(x).sum(axis, keepdims=True))


@kernel("Hardmax", since=13, tolerance=EXACT, axes=("axis",))
@widened
def hardmax(x: Tensor, *, axis: int) -> Tensor:
    y = np.zeros_like(x)
    if x.size:
        np.put_along_axis(y, x.argmax(axis, keepdims=True), 1, axis)
    return y


@kernel("Softmax", since=1, relatives=("Softmax", "LogSoftmax"), axes=("axis",))
def softmax_flattened(x: Tensor, *, axis: int) -> Tensor:
    return softmax(_as_matrix(x, axis), axis=1).reshape(x.shape)


@kernel("LogSoftmax", since=1, relatives=("Softmax", "LogSoftmax"), axes=("axis",))
def log_softmax_flattened(x: Tensor, *, axis: int) -> Tensor:
    return log_softmax(_as_matrix(x, axis), axis=1).reshape(x.shape)


@kernel("Hardmax", since=1, tolerance=EXACT, axes=("axis",))
def hardmax_flattened(x: Tensor, *, axis: int) -> Tensor:
    return hardmax(_as_matrix(x, axis), axis=1).reshape(x.shape)
