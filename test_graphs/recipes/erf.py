"""The error function."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, recipe

from .unary import non_finite, unary_samples


@recipe("Erf")
def erf(draw: Draw) -> Iterator[Sample]:
    if draw.dtype.is_integer:
        yield Sample("integers", draw(2, 3))
        return
    yield from unary_samples(draw, -3, 3)
    yield Sample("large", draw.of([-1000, -6, -4, 4, 6, 1000]))
    yield non_finite(draw)
