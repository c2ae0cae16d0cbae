"""Fourier transforms, their windows, and the mel scale."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, Tensor, float32, int32, int64, recipe


def _half_spectrum(draw: Draw, *shape: int) -> Tensor:
    """Along axis 1. A real signal's first and last bins are real, and the text is silent on what else to do."""
    spectrum = draw(*shape, 2)
    spectrum[:, [0, -1], ..., 1] = 0
    return spectrum


@recipe("DFT")
def dft(draw: Draw) -> Iterator[Sample]:
    yield Sample("real", draw(2, 8, 1))
    yield Sample("complex", draw(2, 8, 2))
    yield Sample("odd-length", draw(2, 7, 2)).every_dtype()
    yield Sample("length-one", draw(2, 1, 2))
    yield Sample("default-axis", draw(2, 3, 4, 1))
    yield Sample("axis-1", draw(2, 3, 4, 2), axis=1)
    yield Sample("axis-2", draw(2, 3, 4, 2), axis=2)
    yield Sample("axis-0", draw(4, 3, 2), axis=0)
    yield Sample("negative-axis", draw(2, 3, 4, 2), axis=-3)
    yield Sample("no-batch", draw(6, 2)).since(20)
    yield Sample("inverse", draw(2, 6, 2), inverse=1)
    yield Sample("inverse-of-real", draw(2, 4, 1), inverse=1)
    yield Sample("inverse-padded", draw(2, 5, 2), int64(8), inverse=1)
    yield Sample("padded", draw(2, 5, 1), int64(8))
    yield Sample("padded-to-odd", draw(2, 4, 2), int64(7))
    yield Sample("truncated", draw(2, 7, 2), int64(4))
    yield Sample("truncated-to-odd", draw(2, 8, 2), int64(5))
    yield Sample("int32-length", draw(2, 8, 1), int32(8))
    yield Sample("onesided", draw(2, 8, 1), onesided=1)
    yield Sample("onesided-odd", draw(2, 7, 1), onesided=1)
    yield Sample("onesided-padded", draw(2, 5, 1), int64(8), onesided=1)
    yield Sample("onesided-inverse", _half_spectrum(draw, 2, 5), onesided=1, inverse=1)
    yield Sample("onesided-inverse-odd", _half_spectrum(draw, 2, 4, 3), int64(7), axis=1, onesided=1, inverse=1)
    yield Sample("empty", draw(0, 4, 1))


@recipe("STFT")
def stft(draw: Draw) -> Iterator[Sample]:
    yield Sample("window", draw(2, 16, 1), int64(4), draw.positive(8))
    yield Sample("no-window", draw(2, 16, 1), int64(4), None, int64(8))
    yield Sample("window-and-length", draw(2, 16, 1), int64(4), draw.positive(8), int64(8))
    yield Sample("whole-signal", draw(2, 8, 1), int64(2))
    yield Sample("drops-the-tail", draw(1, 15, 1), int64(3), draw.positive(4))
    yield Sample("step-past-the-frame", draw(1, 16, 1), int64(6), draw.positive(4))
    yield Sample("odd-length", draw(2, 12, 1), int64(2), draw.positive(5))
    yield Sample("twosided", draw(2, 12, 1), int64(4), draw.positive(4), onesided=0)
    yield Sample("complex", draw(2, 12, 2), int64(4), None, int64(4), onesided=0)
    yield Sample("complex-with-window", draw(2, 12, 2), int64(4), draw.positive(4), onesided=0)
    yield Sample("int32-step", draw(1, 12, 1), int32(4), None, int32(4))
    yield Sample("empty", draw(0, 12, 1), int64(4), draw.positive(4))


@recipe("HannWindow", "HammingWindow", "BlackmanWindow", varies="T2", settings_only=True)
def window(draw: Draw) -> Iterator[Sample]:
    to = None if draw.dtype.name == "float32" else draw.dtype
    # An odd periodic window stays short of 1, where the last bit would decide what an integer gets.
    yield Sample("periodic", int64(9), output_datatype=to)
    if draw.dtype.is_float:
        yield Sample("periodic-even", int64(10), output_datatype=to)
        yield Sample("symmetric", int64(9), periodic=0, output_datatype=to)
        yield Sample("symmetric-even", int64(10), periodic=0, output_datatype=to)
        yield Sample("int32-size", int32(8), output_datatype=to)
    if draw.op == "HammingWindow":
        yield Sample("alpha-and-beta", int64(6), alpha=6.5, beta=4.0, output_datatype=to).since(29)


@recipe("MelWeightMatrix", varies="T3", settings_only=True)
def mel_weight_matrix(draw: Draw) -> Iterator[Sample]:
    to = None if draw.dtype.name == "float32" else draw.dtype
    sizes = int64(6), int64(128), int64(16000)
    yield Sample("full-range", *sizes, float32(0), float32(8000), output_datatype=to)
    if to is None:
        yield Sample("band-limited", *sizes, float32(2000), float32(5000))
        yield Sample("odd-dft-length", int64(4), int64(63), int64(8000), float32(100), float32(3800))
        yield Sample("more-bands-than-bins", int64(12), int64(16), int64(8000), float32(0), float32(4000))
        yield Sample("int32-sizes", *map(int32, sizes), float32(0), float32(8000))
        for edges in map(draw.as_type, draw.choices("T2")[1:]):
            yield Sample(f"{edges.dtype}-edges", *sizes, edges.of(256), edges.of(6144))
