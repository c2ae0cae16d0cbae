"""Reading and changing a tensor's shape, with the elements left in their order."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from workbench.kit import EXACT, Flow, Node, Reading, Sketch, Tensor, ambiguity, int64, kernel

#: A list that is an attribute in an op's older versions and an input in its newer ones.
Ints = Tensor | Sequence[int]


def ints(values: Ints) -> list[int]:
    """As Python integers, which cannot overflow. A scalar counts as a list of one, since exporters write those."""
    return [int(value) for value in np.ravel(values)]


@kernel("Shape", since=1, tolerance=EXACT, flow=Flow.SHAPE)
def shape_of(data: Tensor, *, start: int | None, end: int | None) -> Tensor:
    return int64(data.shape[start:end])


@kernel("Size", since=1, tolerance=EXACT, flow=Flow.SHAPE)
def size(data: Tensor) -> Tensor:
    return int64(data.size)


def last_sizes(node: Sketch, count: int) -> list[int]:
    """The last `count` sizes of a node's first input, with 1 for any that is unknown or missing."""
    return [*[1] * count, *(size or 1 for size in node.shape())][-count:]


def _last_size_inferred(node: Sketch, count: int) -> list[int]:
    return [*last_sizes(node, count)[:-1], -1]


@kernel(
    "Reshape",
    since=5,
    tolerance=EXACT,
    flow=Flow.RESHAPES,
    sizes="shape",
    may_be_empty=("shape",),
    typical={"shape": _last_size_inferred},
)
def reshape(data: Tensor, shape: Ints, *, allowzero: int = 0) -> Tensor:
    """A 0 copies the input's dimension, unless `allowzero` is set."""
    return data.reshape([data.shape[axis] if n == 0 and not allowzero else n for axis, n in enumerate(ints(shape))])


@kernel("Reshape", since=1, tolerance=EXACT, flow=Flow.RESHAPES)
def reshape_by_attribute(data: Tensor, *, shape: Ints | None) -> Tensor:
    return reshape(data, () if shape is None else shape)


@kernel("Flatten", since=1, tolerance=EXACT, flow=Flow.RESHAPES, axes=("axis",))
def flatten(x: Tensor, *, axis: int) -> Tensor:
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def _axes_of_length_one(node: Sketch, count: int) -> list[int]:
    return [*(axis for axis, size in enumerate(node.shape()) if size in (1, None)), *[0] * count][:count]


@kernel("Squeeze", since=13, tolerance=EXACT, flow=Flow.RESHAPES, axes=("axes",), typical={"axes": _axes_of_length_one})
def squeeze(data: Tensor, axes: Ints | None = None) -> Tensor:
    return data.squeeze(None if axes is None else tuple(ints(axes)))


@kernel("Squeeze", since=1, tolerance=EXACT, flow=Flow.RESHAPES, axes=("axes",))
def squeeze_by_attribute(data: Tensor, *, axes: Ints | None) -> Tensor:
    return squeeze(data, axes)


@kernel("Unsqueeze", since=13, tolerance=EXACT, flow=Flow.RESHAPES, output_axes=("axes",))
def unsqueeze(data: Tensor, axes: Ints) -> Tensor:
    """The axes are positions in the output, so their order does not matter."""
    return np.expand_dims(data, ints(axes))


@kernel("Unsqueeze", since=1, tolerance=EXACT, flow=Flow.RESHAPES, output_axes=("axes",))
def unsqueeze_by_attribute(data: Tensor, *, axes: Ints) -> Tensor:
    return unsqueeze(data, axes)


@ambiguity("Squeeze", reason="The standard does not say whether an empty list of axes counts as not provided.")
def no_axes_listed(node: Node) -> Iterator[Reading]:
    if node["axes"] is not None and not np.size(node["axes"]):
        yield node.x.squeeze()
