"""Fourier transforms of a known length, as products with a matrix of sines and cosines."""

import numpy as np

from workbench.kit import Rewriter, Tensor, Wire, require, rewrite

from .layout import fixed, merged, moved, sliced, unfolded, with_axes

_LONGEST = 2048  # points of a transform, whose matrix has the square of that


def _basis(length: int, parts: int, onesided: int, inverse: int = 0) -> Tensor:
    """As [point, part of the input, frequency * part of the result]."""
    require(0 < length <= _LONGEST)
    turns = np.outer(np.arange(length), np.arange(length // 2 + 1 if onesided else length)) % length / length
    waves = np.exp(2j * np.pi * turns) / length if inverse else np.exp(-2j * np.pi * turns)
    both = np.stack([waves, 1j * waves][:parts], axis=1)
    return np.stack([both.real, both.imag], axis=-1).reshape(length, parts, -1)


@rewrite("DFT")
def product_with_waves(
    g: Rewriter,
    x: Wire,
    length: Wire | None = None,
    given: Wire | None = None,
    *,
    axis: int = -2,
    inverse: int,
    onesided: int,
) -> Wire:
    """MatMul with the sines and cosines."""
    require(not (inverse and onesided))
    axis = (int(given.value.item()) if given else axis) % x.ndim
    points = int(length.value.item()) if length else fixed(x.shape[axis])
    basis = _basis(points, fixed(x.shape[-1]), onesided, inverse)[: fixed(x.shape[axis])]
    signal = merged(g, moved(g, sliced(g, x, axis, 0, len(basis)), axis, -2), -2)
    y = signal @ g.const(basis.reshape(-1, basis.shape[2]), x.dtype)
    return moved(g, unfolded(g, y, y.ndim - 1, basis.shape[2] // 2, 2), -2, axis)


@rewrite("STFT")
def conv_with_waves(
    g: Rewriter, x: Wire, step: Wire, window: Wire | None = None, length: Wire | None = None, *, onesided: int
) -> Wire:
    """A strided Conv whose filters are the windowed sines and cosines."""
    x = with_axes(g, x, after=3 - x.ndim)
    points = fixed(window.shape[0]) if window else int(length.value.item()) if length else fixed(x.shape[1])
    filters = g.const(_basis(points, fixed(x.shape[2]), onesided).transpose(2, 1, 0), x.dtype)
    y = g.Conv(
        moved(g, x, 2, 1),
        filters * window if window else filters,
        kernel_shape=[points],
        strides=[int(step.value.item())],
    )
    return unfolded(g, moved(g, y, 1, 2), 2, filters.shape[0] // 2, 2)
