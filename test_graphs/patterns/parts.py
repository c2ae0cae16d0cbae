"""Pieces that several patterns are made of."""

from collections.abc import Callable
from typing import Any

from workbench.kit import Builder, Wire, Wires, int64

#: For a pattern whose fused form may lack a kernel that its single nodes have.
FLOATS = "float32 float64 float16"
NUMBERS = "float32 int64"
END = 2**63 - 1  # how exporters write "to the end" in a Slice
NHWC, NCHW = [0, 2, 3, 1], [0, 3, 1, 2]  # the permutations that lead to each layout from the other


def window(*kernel: int, **attributes: Any) -> dict[str, Any]:
    """A window's attributes with its lists written out, as exporters do. Some rewrites match no other form."""
    given = {name: value for name, value in attributes.items() if value is not None}
    pads = {} if "auto_pad" in given else {"pads": [0, 0] * len(kernel)}
    return {"kernel_shape": list(kernel), "strides": [1] * len(kernel), **pads, **given}


def conv(g: Builder, x: Wire, channels: int = 4, kernel: int = 3, bias: bool = True, **attributes: Any) -> Wire:
    """A convolution with constant weights, over as many axes as `x` has to offer."""
    axes, group = len(x.shape) - 2, attributes.pop("group", 1)
    w = g.weight(channels, x.shape[1] // group, *[kernel] * axes, low=-1, high=1)
    dilations = attributes.pop("dilations", None) or [1] * axes
    stated = window(*w.shape[2:], dilations=dilations, group=group, **attributes)
    return g.Conv(x, w, g.weight(channels) if bias else None, **stated)


def batchnorm(g: Builder, x: Wire, **attributes: Any) -> Wire:
    channels = x.shape[1]
    scale, bias, mean = (g.weight(channels) for _ in range(3))
    return g.BatchNormalization(x, scale, bias, mean, g.weight(channels, low=0.25), **attributes)


def linear(g: Builder, x: Wire, width: int) -> Wire:
    return x @ g.weight(x.shape[-1], width, low=-1, high=1) + g.weight(width)


def either_order(g: Builder, op: str, first: Any, second: Any, near_miss: str = "swapped") -> Wire:
    """A node with two operands, which change places in the near miss."""
    return g.node(op, second, first) if g.when(near_miss) else g.node(op, first, second)


def size_of(g: Builder, x: Wire, axis: int) -> Wire:
    """The length of an axis as a scalar, the way torch's older exporter reads it."""
    return g.Gather(g.Shape(x), int64(axis), axis=0)


def shape_from(g: Builder, *sizes: Wire | int) -> Wire:
    """A shape put together from scalars and numbers."""
    return g.Concat(*(g.Unsqueeze(n, axes=[0]) if isinstance(n, Wire) else int64([n]) for n in sizes), axis=0)


def sliced(g: Builder, x: Wire, start: int, end: int, axis: int, step: int | None = None) -> Wire:
    return g.Slice(x, starts=[start], ends=[end], axes=[axis], steps=step and [step])


def cast(g: Builder, x: Wire, dtype: str | None = None) -> Wire:
    """To the named dtype, or to the one at hand."""
    return g.Cast(x, to=g.draw.as_type(dtype or g.dtype).dtype)


def branch(g: Builder, condition: Wire, then: Callable[[], Wires], otherwise: Callable[[], Wires]) -> Wire:
    return g.If(condition, then_branch=g.body(then), else_branch=g.body(otherwise))
