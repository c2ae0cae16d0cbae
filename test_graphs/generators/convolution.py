"""Convolutions, plain, transposed, quantized and deformable, and Col2Im."""

import math
from typing import Any

from workbench.kit import Pick, Sample, float32, generator, int64

from .parts import keep_small, moderate, powers_of_two, whole, width
from .quantization import codes, result_scale
from .windows import Windows, slide, spread

Shape = tuple[int, ...]


def _filters(pick: Pick, shape: Shape, windows: Windows) -> tuple[int, int, dict[str, Any]]:
    """The number of groups, the filters in each, and the node's attributes."""
    group = pick.one_of(1, 1, shape[1], pick.divisor(shape[1]))
    each = width(pick) if group <= 4 and pick.chance(0.8) else pick.one_of(1, 1, 2, 3)
    keep_small(pick, shape[0], group * each, *windows.sizes)
    keep_small(pick, shape[1], each, *windows.kernel)
    stated = {"group": group if group > 1 else pick.maybe(1), "kernel_shape": pick.maybe(windows.kernel, 0.7)}
    return group, each, windows.attributes | stated


def layer(pick: Pick) -> tuple[Shape, Shape, Windows, dict[str, Any]]:
    """The shapes of the images and the weights, the windows, and the node's attributes."""
    shape = pick.images(2, 2, 2, 2, 1, 1, 3)
    windows = slide(pick, shape[2:])
    group, each, attributes = _filters(pick, shape, windows)
    return shape, (group * each, shape[1] // group, *windows.kernel), windows, attributes


@generator("Conv")
def conv(pick: Pick) -> Sample:
    x, w, _, attributes = layer(pick)
    return Sample("random", pick(*x), moderate(pick, *w), pick.maybe(moderate(pick, w[0])), **attributes)


@generator("ConvTranspose")
def conv_transpose(pick: Pick) -> Sample:
    shape = pick.images(2, 2, 2, 2, 1, 1, 3)
    windows = spread(pick, shape[2:])
    group, each, attributes = _filters(pick, shape, windows)
    grows = all(new >= old for new, old in zip(windows.sizes, shape[2:], strict=True))  # or onnx's checker objects
    if grows and attributes.get("auto_pad") != "VALID" and pick.chance(0.25):  # that size then sets the padding
        attributes |= {"output_shape": windows.sizes, "pads": None}
    x, w = pick(*shape), moderate(pick, shape[1], each, *windows.kernel)
    return Sample("random", x, w, pick.maybe(moderate(pick, group * each)), **attributes)


@generator("ConvInteger")
def conv_integer(pick: Pick) -> Sample:
    x, w, _, attributes = layer(pick)
    weights = pick.as_type(pick.dtype_for("T2"))
    operands = codes(pick, *x), codes(weights, *w)
    zero_points = pick.maybe(codes(pick)), pick.maybe(codes(weights, *pick.one_of((), (), w[:1])))
    return Sample("random", *operands, *zero_points, **attributes)


@generator("QLinearConv")
def qlinear_conv(pick: Pick) -> Sample:
    x, w, _, attributes = layer(pick)
    weights, result = (
        pick.as_type(pick.dtype_for("T2")),
        pick.as_type(pick.dtype_for("T3")) if pick.chance(0.1) else pick,
    )
    per_filter = pick.one_of((), w[:1])
    w_scale = powers_of_two(pick.as_type("float32"), *per_filter, low=-3, high=-1)
    w_zero_point = codes(weights, *per_filter) if pick.chance() else weights.of(w_scale * 0)
    b = pick.maybe(moderate(pick.as_type("int32"), w[0], limit=5000))
    y = float32(result_scale(pick, 2**-2 * 2**-3)), codes(result)
    data = codes(pick, *x), float32(2**-2), codes(pick)
    return Sample("random", *data, codes(weights, *w), w_scale, w_zero_point, *y, b, **attributes)


@generator("DeformConv")
def deform_conv(pick: Pick) -> Sample:
    x, w, windows, attributes = layer(pick)
    offset_group = pick.divisor(math.gcd(x[1], 12))
    taps = offset_group * math.prod(windows.kernel)
    keep_small(pick, x[0], taps, 16, *windows.sizes)
    reach = pick.one_of(2, 0, 8, 30)
    offset = pick.of(whole(pick, x[0], taps * len(windows.sizes), *windows.sizes, low=-reach, high=reach) / 4)
    b, mask = pick.maybe(moderate(pick, w[0])), pick.maybe(pick(x[0], taps, *windows.sizes, low=0, high=1))
    attributes["offset_group"] = offset_group if offset_group > 1 else pick.maybe(1)
    return Sample("random", pick(*x), moderate(pick, *w), offset, b, mask, **attributes)


@generator("Col2Im")
def col2im(pick: Pick) -> Sample:
    pick.assume(pick.dtype.is_float or pick.dtype.is_integer)  # overlapping blocks are added
    batch, channels, *sizes = pick.images(2, 2, 2, 3)
    windows = slide(pick, sizes)
    taps, count = math.prod(windows.kernel), math.prod(windows.sizes)
    keep_small(pick, batch, channels, taps, count)
    columns = moderate(pick, batch, channels * taps, count, limit=min(pick.dtype.max // taps, 100))
    return Sample("random", columns, int64(sizes), int64(windows.kernel), **windows.attributes)
