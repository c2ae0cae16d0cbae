"""Fourier transforms and their windows."""

from workbench.kit import Pick, Sample, generator, int64

from .parts import index_type, keep_small, moderate


@generator("DFT")
def dft(pick: Pick) -> Sample:
    shape = pick.shape(2, 4, low=1, high=260)
    inverse, onesided = pick.option("inverse", 0, 1), pick.option("onesided", 0, 1)
    pick.assume(not (inverse and onesided) or pick.version >= 20)
    parts = (2 if inverse else 1) if onesided else pick.one_of(1, 2)  # a one-sided spectrum is that of a real signal
    axis = pick.integer(1, len(shape) - 1)
    stated = pick.one_of(axis, axis - len(shape) - 1)
    is_default = axis == (1 if pick.version < 20 else len(shape) - 1) and pick.chance()
    length = pick.maybe(pick.integer(1, 2 * shape[axis] + 1), 0.4)
    pick.assume(length or shape[axis] > 1 or not (inverse and onesided))
    x, given = moderate(pick, *shape, parts, limit=100), index_type(pick, "T2").of(length) if length else None
    where = None if is_default else stated if pick.version < 20 else int64(stated)
    return Sample("random", x, given, axis=where, inverse=inverse, onesided=onesided)


@generator("STFT")
def stft(pick: Pick) -> Sample:
    batch, frame, step = pick.size(1, 3), pick.size(1, 130), pick.one_of(1, 2, 3, 4, 8, 16, 50)
    length, whole = frame + pick.integer(0, 5 * step), index_type(pick, "T2")
    keep_small(pick, batch, length)
    onesided = pick.option("onesided", 1, 0, 0)
    signal = moderate(pick, batch, length, pick.one_of(1, 2) if onesided == 0 else 1, limit=100)
    window = pick.maybe(pick(frame, low=0, high=1), 0.6)
    frame_length = whole.of(frame) if window is None or pick.chance() else None
    return Sample("random", signal, whole.of(step), window, frame_length, onesided=onesided)


@generator("HannWindow", "HammingWindow", "BlackmanWindow")
def window(pick: Pick) -> Sample:
    pick.assume(pick.dtype.is_float)  # an integer would depend on whether the peak is rounded to just below 1
    size = index_type(pick, "T1").of(pick.size(2, 520))
    coefficients = {name: pick.option(name, 0.5, 0.25) for name in ("alpha", "beta") if pick.has(name)}
    output_datatype = pick.maybe(pick.dtype) if pick.dtype.name == "float32" else pick.dtype
    return Sample(
        "random", size, periodic=pick.option("periodic", 1, 0), output_datatype=output_datatype, **coefficients
    )
