"""Softmax and its relatives."""

from collections.abc import Callable, Iterator

from numpy import inf

from workbench.kit import Draw, Sample, Tensor, recipe


def _axis_samples(draw: Draw, values: Callable[..., Tensor]) -> Iterator[Sample]:
    flattens = "-flattens" if draw.version < 13 else ""
    yield Sample("matrix", values(3, 4))
    yield Sample(f"default-axis{flattens}", values(2, 3, 4))
    yield Sample(f"first-axis{flattens}", values(3, 4), axis=0)
    yield Sample(f"middle-axis{flattens}", values(2, 3, 2, 2), axis=2)
    yield Sample("last-axis", values(2, 3, 4), axis=2)
    yield Sample(f"negative-axis{flattens}", values(2, 3, 4), axis=-2).since(11)
    yield Sample("vector", values(5), axis=0)
    yield Sample("empty", values(0, 3))


@recipe("Softmax", "LogSoftmax")
def softmax(draw: Draw) -> Iterator[Sample]:
    yield from _axis_samples(draw, draw)
    # The rows lie far apart, so that each needs a shift by its own maximum.
    yield Sample("large-logits", draw.of([[1000, 1001, 1002], [-1000, -1001, -1003]]))
    yield Sample("masked-by-minus-infinity", draw.of([[1, -inf, 2], [-inf, -inf, 0]]))


@recipe("Hardmax")
def hardmax(draw: Draw) -> Iterator[Sample]:
    yield from _axis_samples(draw, draw.distinct)
    yield Sample("ties-take-the-first", draw.of([[1, 3, 3, 2], [2, 2, 2, 2]]))
    yield Sample("all-negative", draw.of([[-3, -1, -2]]))
    yield Sample("all-minus-infinity", draw.of([[-inf, -inf, -inf]]))
