import numpy as np
import pytest

from reference.spectra import blackman_window, dft, hamming_window, hann_window, judge_mel, mel_weight_matrix, stft
from tests.reference.nodes import node

SIGNAL = np.random.RandomState(0).normal(size=(2, 21, 2))


def summed(signal, length, inverse=0):
    """The standard's sum along the last axis, which is cut or padded with zeros to `length`."""
    turns = np.outer(np.arange(min(length, signal.shape[-1])), np.arange(length)) / length
    return signal[..., :length] @ np.exp((2j if inverse else -2j) * np.pi * turns) / (length if inverse else 1)


@pytest.mark.parametrize(("parts", "inverse", "onesided"), [(2, 0, 0), (2, 1, 0), (1, 1, 0), (1, 0, 1)])
@pytest.mark.parametrize(
    ("version", "axis", "meant", "length"),
    [(17, None, 1, None), (17, 2, 2, 4), (17, -3, 1, 8), (20, None, 2, 9), (20, 1, 1, 2), (20, -4, 0, None)],
)
def test_dft_is_the_standards_sum(version, axis, meant, length, parts, inverse, onesided):
    x = SIGNAL.reshape(2, 3, 7, 2)[..., :parts]
    count, inputs = length or x.shape[meant], [x, length and np.array(length)]
    expected = summed(np.moveaxis(x @ [1, 1j][:parts], meant, -1), count, inverse)[..., : count // (1 + onesided) + 1]
    inputs, attributes = (inputs, {"axis": axis}) if version == 17 else ([*inputs, axis and np.array(axis)], {})
    [y] = node(f"DFT-{version}", *inputs, inverse=inverse, onesided=onesided, **attributes).run()
    np.testing.assert_allclose(y @ [1, 1j], np.moveaxis(expected, -1, meant), strict=True)


@pytest.mark.parametrize(("parts", "onesided"), [(2, 0), (1, 0), (1, 1)])
@pytest.mark.parametrize(("window", "length"), [(None, None), (None, 5), (np.arange(1.0, 7), 6)])
def test_stft_transforms_each_whole_frame(window, length, parts, onesided):
    x, count = SIGNAL[..., :parts], length or 21
    frames = np.stack([x[:, start : start + count] @ [1, 1j][:parts] for start in range(0, 22 - count, 4)], axis=1)
    expected = summed(frames if window is None else frames * window, count)[..., : count // (1 + onesided) + 1]
    [y] = node("STFT", x, np.array(4), window, length and np.array(length), onesided=onesided).run()
    np.testing.assert_allclose(y @ [1, 1j], expected, strict=True)


@pytest.mark.parametrize("onesided", [0, 1])
@pytest.mark.parametrize("length", [8, 21])
def test_the_inverse_undoes_the_transform(onesided, length):
    x = SIGNAL[:, :length, : 2 - onesided]
    np.testing.assert_allclose(
        dft(dft(x, inverse=0, onesided=onesided), np.array(length), inverse=1, onesided=onesided), x
    )


def test_stft_agrees_with_torch():
    torch = pytest.importorskip("torch")
    window = np.linspace(0.5, 1, 6)
    theirs = torch.stft(
        torch.tensor(SIGNAL[..., 0]), 6, 4, window=torch.tensor(window), center=False, return_complex=True
    )
    for x in (SIGNAL[..., :1], SIGNAL[..., 0]):  # torch's exporter leaves out the last axis
        np.testing.assert_allclose(stft(x, np.array(4), window, onesided=1) @ [1, 1j], theirs.mT.numpy())


@pytest.mark.parametrize("periodic", [0, 1])
@pytest.mark.parametrize(
    ("window", "extra"), [(hann_window, {}), (blackman_window, {}), (hamming_window, {"alpha": 0.6, "beta": 0.3})]
)
def test_windows_agree_with_torch(window, extra, periodic):
    theirs = getattr(pytest.importorskip("torch"), window.__name__)(9, bool(periodic), *extra.values())
    np.testing.assert_allclose(
        window(np.array(9), periodic=periodic, output_datatype=1, **extra), theirs.numpy(), atol=1e-6
    )


def test_the_mel_judge_wants_triangles_in_their_places():
    inputs = [np.array(value) for value in (6, 128, 16000, 0.0, 8000.0)]
    right = mel_weight_matrix(*inputs, output_datatype=1)
    assert judge_mel([right], [right], *inputs) is None
    for wrong in (right / right.sum(axis=0), np.floor(right), np.roll(right, 3, axis=0), right[:, ::-1], 0 * right):
        assert judge_mel([wrong], [right], *inputs)


@pytest.mark.parametrize("band", range(6))
def test_the_mel_judge_looks_at_every_band(band):
    inputs = [np.array(value) for value in (6, 128, 16000, 0.0, 8000.0)]
    y = mel_weight_matrix(*inputs, output_datatype=1)
    y[:, band] /= 2
    assert judge_mel([y], [], *inputs).startswith(f"band {band} has weights")
