"""Convolutions and pools."""

from functools import reduce
from itertools import product
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import END, fixed, joined, merged, moved, pieces, sliced, unfolded, with_axes

_SLIDING = ("Conv", "MaxPool", "AveragePool", "LpPool")
_MOST_TAPS = 64  # of a pool that is written as one slice for each


@rewrite("com.microsoft.FusedConv", defines=True)
def conv_and_activation(
    g: Rewriter,
    x: Wire,
    w: Wire,
    b: Wire | None = None,
    z: Wire | None = None,
    *,
    activation: str | None,
    activation_params: list[float] | None,
    **attributes: Any,
) -> Wire:
    """Conv, plus the residual, and then the activation."""
    y = g.Conv(x, w, b, **attributes)
    y = y + z if z else y
    names = ("min", "max") if activation == "Clip" else ("alpha", "beta")
    return g.node(activation, y, **dict(zip(names, activation_params or (), strict=False))) if activation else y


def _kernel(inputs: tuple[Any, ...], geometry: dict[str, Any]) -> list[int]:
    return geometry.get("kernel_shape") or [fixed(length) for length in inputs[0].shape[2:]]


def _steps(rank: int, geometry: dict[str, Any]) -> tuple[list[int], list[int]]:
    """The strides and the dilations."""
    return geometry.get("strides") or [1] * rank, geometry.get("dilations") or [1] * rank


def _pads(x: Wire, kernel: list[int], geometry: dict[str, Any]) -> list[int]:
    """Those that are given or that auto_pad asks for. With a stride of 1, they do not depend on the size."""
    if not (auto_pad := geometry["auto_pad"]).startswith("SAME"):
        return geometry.get("pads") or [0] * 2 * len(kernel)
    totals = [
        max((taps - 1) * dilation - (0 if stride == 1 else (fixed(size) - 1) % stride), 0)
        for size, taps, stride, dilation in zip(x.shape[2:], kernel, *_steps(len(kernel), geometry), strict=True)
    ]
    less, more = [total // 2 for total in totals], [total - total // 2 for total in totals]
    return less + more if auto_pad == "SAME_UPPER" else more + less


def _padded(g: Rewriter, x: Wire, pads: list[int], value: float = 0) -> Wire:
    rank = x.ndim - 2
    fill = {"value" if g.opset < 11 else "constant_value": value or None}
    return g.Pad(x, pads=[0, 0, *pads[:rank], 0, 0, *pads[rank:]], **fill) if any(pads) else x


@rewrite(*_SLIDING, widens=False)
def explicit_pads(g: Rewriter, x: Wire, *rest: Wire | None, **geometry: Any) -> list[Wire]:
    """The same op, with the pads that auto_pad stands for."""
    require(geometry["auto_pad"] != "NOTSET")
    pads = _pads(x, _kernel(rest, geometry), geometry)
    return g.again(x, *rest, auto_pad=None, ceil_mode=None, pads=pads)


@rewrite("Conv", "ConvTranspose", widens=False)
def bias_added_after(g: Rewriter, x: Wire, w: Wire, b: Wire | None = None, **_: Any) -> Wire:
    """The same op without its bias, and an Add."""
    require(b)
    return g.again(x, w)[0] + (b and with_axes(g, b, after=x.ndim - 2))


@rewrite("Conv", "ConvTranspose", widens=False)
def explicit_bias(g: Rewriter, x: Wire, w: Wire, b: Wire | None = None, *, group: int, **geometry: Any) -> list[Wire]:
    """The same op, with a bias of zeros and with its kernel_shape."""
    require(not (b and "kernel_shape" in geometry))
    channels = fixed(w.shape[0] if g.op == "Conv" else w.shape[1] * group)
    return g.again(x, w, b or g.const(np.zeros(channels)), kernel_shape=_kernel((w,), geometry))


@rewrite(*_SLIDING, "ConvTranspose", widens=False)
def as_an_image(g: Rewriter, x: Wire, w: Wire | None = None, *rest: Wire | None, **geometry: Any) -> Wire:
    """The same op in two dimensions, on an image of one row."""
    require(x.ndim == 3 and len(geometry.get("output_shape", [1])) == 1)
    neutral = {"kernel_shape": 1, "strides": 1, "dilations": 1, "output_shape": 1, "output_padding": 0}
    changes = {name: [first, *geometry[name]] for name, first in neutral.items() if name in geometry}
    if pads := geometry.get("pads"):
        changes["pads"] = [0, pads[0], 0, pads[1]]
    images = [g.Unsqueeze(each, axes=[2]) for each in (x, w) if each]
    return g.Squeeze(g.again(*images, *rest, **changes)[0], axes=[2])


@rewrite("Conv", widens=False)
def padded_first(g: Rewriter, x: Wire, w: Wire, b: Wire | None = None, **geometry: Any) -> list[Wire]:
    """Pad, and a Conv without padding."""
    require(any(pads := _pads(x, _kernel((w,), geometry), geometry)))
    return g.again(_padded(g, x, pads), w, *filter(None, [b]), auto_pad=None, pads=None)


@rewrite("Conv", "ConvTranspose", widens=False)
def one_for_each_group(g: Rewriter, x: Wire, w: Wire, b: Wire | None = None, *, group: int, **_: Any) -> Wire:
    """The same op on each group of channels, and a Concat."""
    require(1 < group <= 32)
    parts = [
        pieces(g, each, axis, [each.shape[axis] // group] * group) for each, axis in ((x, 1), (w, 0), (b, 0)) if each
    ]
    return joined(g, [g.again(*inputs, group=None)[0] for inputs in zip(*parts, strict=True)], 1)


@rewrite("ConvTranspose")
def conv_of_a_spread_image(
    g: Rewriter, x: Wire, w: Wire, b: Wire | None = None, *, group: int, auto_pad: str, **geometry: Any
) -> Wire:
    """Conv with the mirrored kernel, on the input with zeros between its cells."""
    require(auto_pad in ("NOTSET", "VALID") and "output_shape" not in geometry)
    require(np.isfinite(w.value).all(), "the zeros would turn an infinite weight into NaN")
    kernel, rank = _kernel((w,), geometry), x.ndim - 2
    strides, dilations = _steps(rank, geometry)
    pads, extras = geometry.get("pads") or [0] * 2 * rank, geometry.get("output_padding") or [0] * rank
    w = merged(g, moved(g, unfolded(g, w, 0, group, w.shape[0] // group), 2, 1), 0, 2)
    margins = [0] * 2 * rank
    for at, (taps, stride, dilation) in enumerate(zip(kernel, strides, dilations, strict=True)):
        w = g.Gather(w, np.arange(taps)[::-1].copy(), axis=at + 2)
        if stride > 1:
            after = [(stride - 1) * (axis == at + 3) for axis in range(rank + 3)]
            x = merged(g, g.Pad(g.Unsqueeze(x, axes=[at + 3]), pads=[0] * (rank + 3) + after), at + 2, at + 4)
        reach = (taps - 1) * dilation
        margins[at], margins[rank + at] = reach - pads[at], reach - pads[rank + at] + extras[at] - (stride - 1)
    y = g.Conv(x, w, b, group=group, kernel_shape=kernel, dilations=dilations, pads=[max(n, 0) for n in margins])
    for at in range(rank):
        y = sliced(g, y, at + 2, max(-margins[at], 0), margins[rank + at] if margins[rank + at] < 0 else END)
    return y


def _taps(g: Rewriter, x: Wire, geometry: dict[str, Any], padding: float, beyond: float) -> list[Wire]:
    """What each cell of the kernel reads in all windows. `beyond` fills the cells that ceil_mode adds."""
    kernel, rank = geometry["kernel_shape"], x.ndim - 2
    require(np.prod(kernel) <= _MOST_TAPS)
    pads, axes = _pads(x, kernel, geometry), list(zip(kernel, *_steps(rank, geometry), strict=True))
    extras = [0] * rank
    for at, (taps, stride, dilation) in enumerate(axes):
        room = x.shape[at + 2] + pads[at] + pads[rank + at] - (taps - 1) * dilation - 1
        require(isinstance(room, Wire) or room >= 0)
        if geometry.get("ceil_mode") and geometry["auto_pad"] == "NOTSET":
            extra = -fixed(room) % stride
            extras[at] = extra if room + extra < x.shape[at + 2] + pads[at] else 0
    found = [_padded(g, _padded(g, x, pads, padding), [0] * rank + extras, beyond)]
    for at, (taps, stride, dilation) in enumerate(axes):
        bounds = [(tap * dilation, (tap + 1 - taps) * dilation or END) for tap in range(taps)]
        found = [sliced(g, each, at + 2, start, stop, stride) for each, (start, stop) in product(found, bounds)]
    return found


@rewrite("MaxPool")
def maximum_of_slices(g: Rewriter, x: Wire, **geometry: Any) -> Wire:
    """Max over one strided slice for each cell of the kernel."""
    lowest = -np.inf if x.dtype.is_float else x.dtype.min
    return reduce(g.Max, _taps(g, x, geometry, lowest, lowest))


@rewrite("AveragePool")
def mean_of_slices(g: Rewriter, x: Wire, *, count_include_pad: int = 0, **geometry: Any) -> Wire:
    """The sum of one strided slice for each cell of the kernel, over the number of cells that count."""
    ones = g.Expand(g.const(1), [1, 1, *x.shape[2:]])
    counts = _taps(g, ones, geometry, count_include_pad, count_include_pad and g.version >= 19)
    return reduce(g.Add, _taps(g, x, geometry, 0, 0)) / reduce(g.Add, counts)


@rewrite("LpPool")
def norm_of_slices(g: Rewriter, x: Wire, *, p: float, **geometry: Any) -> Wire:
    """The p-th root of the sum of |x|^p, over one strided slice for each cell of the kernel."""
    require("kernel_shape" in geometry)
    return reduce(g.Add, _taps(g, g.Abs(x) ** p, geometry, 0, 0)) ** (1 / p)


@rewrite("GlobalAveragePool", "GlobalMaxPool")
def reduction_of_the_image(g: Rewriter, x: Wire) -> Wire:
    """ReduceMean or ReduceMax over the spatial axes."""
    require(x.ndim > 2)
    return g.node("ReduceMax" if g.op == "GlobalMaxPool" else "ReduceMean", x, axes=list(range(2, x.ndim)))


@rewrite("GlobalLpPool")
def norm_of_the_image(g: Rewriter, x: Wire, *, p: float) -> Wire:
    """The p-th root of the sum of |x|^p over the spatial axes."""
    require(x.ndim > 2)
    return g.ReduceSum(g.Abs(x) ** p, axes=list(range(2, x.ndim))) ** (1 / p)
