import numpy as np
import pytest

from reference.spectra import blackman_window, dft, hamming_window, hann_window, judge_mel, mel_weight_matrix, stft

SIGNAL = np.random.RandomState(0).normal(size=(2, 21, 2))


def test_dft_is_the_standards_sum():
    n = np.arange(21)
    expected = SIGNAL @ [1, 1j] @ np.exp(-2j * np.pi * np.outer(n, n) / 21)
    np.testing.assert_allclose(dft(SIGNAL, inverse=0, onesided=0) @ [1, 1j], expected)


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
    np.testing.assert_allclose(stft(SIGNAL[..., :1], np.array(4), window, onesided=1) @ [1, 1j], theirs.mT.numpy())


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
