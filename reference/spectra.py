"""Fourier transforms, their windows, and the mel scale."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from workbench.kit import Tensor, dtype_of, kernel, widen, widened

from .casting import convert


def _signal(x: Tensor) -> Tensor:
    """The last axis holds a real number, or the two parts of a complex one."""
    return x[..., 0] if x.shape[-1] == 1 else x[..., 0] + 1j * x[..., 1]


def _transformed(signal: Tensor, length: int | None, axis: int, inverse: int, onesided: int) -> Tensor:
    if onesided and inverse:
        return np.fft.irfft(signal, length, axis)[..., None]
    if onesided and np.iscomplexobj(signal):
        raise ValueError("a complex signal has no one-sided spectrum")
    y = (np.fft.ifft if inverse else np.fft.rfft if onesided else np.fft.fft)(signal, length, axis)
    return np.stack([y.real, y.imag], axis=-1)


@kernel("DFT", since=17, axes=("axis",))
@widened
def dft_17(x: Tensor, length: Tensor | None = None, *, axis: int, inverse: int, onesided: int) -> Tensor:
    return _transformed(_signal(x), None if length is None else length.item(), axis % x.ndim, inverse, onesided)


@kernel("DFT", since=20, axes=("axis",))
def dft(x: Tensor, length: Tensor | None = None, axis: Tensor | None = None, *, inverse: int, onesided: int) -> Tensor:
    """The axis became an input, and its default moved from the first signal axis to the last."""
    return dft_17(x, length, axis=-2 if axis is None else axis.item(), inverse=inverse, onesided=onesided)


@kernel("STFT", since=17)
@widened
def stft(
    x: Tensor, frame_step: Tensor, window: Tensor | None = None, frame_length: Tensor | None = None, *, onesided: int
) -> Tensor:
    signal = x if x.ndim == 2 else _signal(x)  # torch's exporter leaves out the last axis
    if window is None:
        window = np.ones(signal.shape[1] if frame_length is None else frame_length.item())
    frames = sliding_window_view(signal, len(window), axis=1)[:, :: frame_step.item()]
    return _transformed(frames * window, None, -1, 0, onesided)


def _cosine_window(size: Tensor, coefficients: list[float], periodic: int, output_datatype: int) -> Tensor:
    angles = 2 * np.pi * np.arange(size.item()) / (size.item() if periodic else size.item() - 1)
    harmonics = np.cos(np.outer(angles, np.arange(len(coefficients))))
    return convert(harmonics @ coefficients, dtype_of(output_datatype))


@kernel("HannWindow", since=17, settings=("size",), dtypes=("output_datatype",))
def hann_window(size: Tensor, *, periodic: int, output_datatype: int) -> Tensor:
    return _cosine_window(size, [0.5, -0.5], periodic, output_datatype)


@kernel("HammingWindow", since=17, settings=("size",), dtypes=("output_datatype",))
def hamming_window(
    size: Tensor, *, periodic: int, output_datatype: int, alpha: float = 25 / 46, beta: float = 21 / 46
) -> Tensor:
    """The defaults here are version 17's fixed coefficients. Version 29 brings its own."""
    return _cosine_window(size, [alpha, -beta], periodic, output_datatype)


@kernel("BlackmanWindow", since=17, settings=("size",), dtypes=("output_datatype",))
def blackman_window(size: Tensor, *, periodic: int, output_datatype: int) -> Tensor:
    return _cosine_window(size, [0.42, -0.5, 0.08], periodic, output_datatype)


def _corners(bands: Tensor, length: Tensor, rate: Tensor, lower: Tensor, upper: Tensor, *, as_tested: bool) -> Tensor:
    """The DFT bins at which each band starts, peaks and ends, a row for each band.

    By the text, the last band ends at the upper edge. The official test stops one step short, and snaps to whole bins.
    """
    low, high = (np.log1p(float(edge.item()) / 700) for edge in (lower, upper))  # mels, but for a constant factor
    hertz = 700 * np.expm1(np.linspace(low, high, bands.item() + 2, endpoint=not as_tested))
    bins = (length.item() + 1) * hertz // rate.item() if as_tested else length.item() * hertz / rate.item()
    return np.stack([bins[:-2], bins[1:-1], bins[2:]], axis=1)


def judge_mel(actual: list[Tensor], _: list[Tensor], *inputs: Tensor) -> str | None:
    """Each band must be a triangle that reaches 1, placed by either reading of the standard, give or take a bin."""
    readings = np.stack([_corners(*inputs, as_tested=as_tested) for as_tested in (False, True)], axis=1)
    for band, (weights, corners) in enumerate(zip(widen(actual[0]).T, readings, strict=True)):
        peak, used = int(np.argmax(weights)), np.flatnonzero(weights)
        if abs(weights[peak] - 1) > 1e-2 or not np.all(weights >= 0):
            return f"band {band} has weights from {weights.min()} to {weights[peak]}, not from 0 to 1"
        if np.any(weights[:peak] > weights[1 : peak + 1]) or np.any(weights[peak + 1 :] > weights[peak:-1]):
            return f"band {band} does not rise to one peak and fall again"
        found = np.array([used[0], peak, used[-1]])
        first, last = np.floor(corners.min(axis=0)) - 1, np.ceil(corners.max(axis=0)) + 1
        if dtype_of(actual[0]).is_integer:  # the ones hold the peak, and as much of the slopes as was rounded up
            first, last = first[[0, 0, 1]], last[[1, 1, 2]]
        if not np.all((found >= first) & (found <= last)):
            return (
                f"band {band} starts, peaks and ends at bins {found.tolist()}, not near {corners[0].round().tolist()}"
            )
    return None


@kernel("MelWeightMatrix", since=17, judge=judge_mel, settings=("num_mel_bins",), dtypes=("output_datatype",))
def mel_weight_matrix(
    bands: Tensor, length: Tensor, rate: Tensor, lower: Tensor, upper: Tensor, *, output_datatype: int
) -> Tensor:
    start, peak, end = _corners(bands, length, rate, lower, upper, as_tested=True).T
    bins = np.arange(length.item() // 2 + 1)[:, None]
    side = np.where(bins < peak, peak - start, end - peak)
    return convert(np.maximum(0, 1 - np.abs(bins - peak) / np.maximum(side, 1)), dtype_of(output_datatype))
