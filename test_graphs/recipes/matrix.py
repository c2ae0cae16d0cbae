"""Triangles and diagonals of matrices."""

from collections.abc import Iterator

from numpy import inf, nan

from workbench.kit import Draw, Sample, dtype_of, int64, recipe


@recipe("Trilu")
def trilu(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.kind == "string":
        yield Sample("strings", draw(3, 3))
        return
    yield Sample("upper", draw(4, 4))
    yield Sample("lower", draw(4, 4), upper=0)
    yield Sample("positive-k", draw(4, 4), int64(1))
    yield Sample("negative-k", draw(4, 4), int64(-1))
    yield Sample("lower-shifted", draw(4, 5), int64(-1), upper=0)
    yield Sample("k-past-the-edge", draw(3, 3), int64(7))
    yield Sample("k-of-int64-max", draw(3, 3), int64(2**63 - 1), upper=0)
    yield Sample("non-square-wide", draw(2, 5))
    yield Sample("non-square-tall", draw(5, 2))
    yield Sample("lower-tall", draw(6, 3), upper=0)
    yield Sample("batch", draw(2, 3, 4, 4))
    yield Sample("empty", draw(0, 5))
    if draw.dtype.is_float:  # multiplying by a mask would leave NaN behind
        yield Sample("masks-nan-and-infinity", draw.of([[1, inf, -inf], [nan, 2, nan], [inf, -inf, 3]]))
    elif draw.dtype.is_integer and draw.dtype.bits == 64:
        yield Sample("above-2pow53", draw.of([[2**53 + 1, 2**62 + 1], [1, 2]]))


@recipe("EyeLike")
def eye_like(draw: Draw) -> Iterator[Sample]:
    yield Sample("square", draw(3, 3))
    yield Sample("wide-positive-k", draw(3, 5), k=1)
    yield Sample("tall-negative-k", draw(5, 3), k=-2)
    yield Sample("k-past-the-edge", draw(2, 3), k=4)
    yield Sample("other-dtype", draw(2, 3), dtype=dtype_of("int64" if draw.dtype.is_float else "float32"))
    yield Sample("empty", draw(0, 3))
    if draw.dtype.name == "float32":
        yield Sample("ignores-the-values", draw.of([[nan, inf], [-inf, nan]]))
