"""Convolutions, plain, transposed, quantized and deformable, and Col2Im."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, float32, int64, recipe

from .windows import Maker, placements

Shape = tuple[int, ...]


def _convolutions(make: Maker, strided_same_since: int) -> Iterator[Sample]:
    """`make` also takes the `batch` size, and the input and output `channels`."""
    yield make("plain", (5, 6), (3, 2), batch=2)
    yield from placements(make, strided_same_since=strided_same_since)
    yield make("same-stride-above-kernel", (4, 6), (1, 2), auto_pad="SAME_UPPER", strides=[2, 3]).since(
        strided_same_since
    )
    yield make("same-never-crops", (8, 8), (1, 1), auto_pad="SAME_UPPER", strides=[4, 4]).since(strided_same_since)
    yield make("same-uneven-stride", (5, 7), (3, 3), auto_pad="SAME_UPPER", strides=[2, 3]).since(strided_same_since)
    yield make("pads-wider-than-kernel", (3, 3), (1, 2), pads=[2, 0, 1, 3])
    yield make("pointwise", (3, 4), (1, 1), kernel_shape=[1, 1])
    yield make("blocks-of-channels", (3, 4), (2, 2), channels=(16, 17))
    yield make("blocks-of-channels-pads", (3, 4), (2, 2), channels=(16, 17), pads=[1, 0, 0, 1])
    yield make("groups", (4, 4), (2, 3), batch=2, channels=(4, 6), group=2)
    yield make("depthwise", (5, 5), (3, 3), channels=(3, 3), group=3, pads=[1, 1, 1, 1])
    yield make("depthwise-multiplier-1d", (9,), (3,), channels=(2, 4), group=2)
    yield make("depthwise-dilations-strides", (9,), (3,), channels=(2, 4), group=2, dilations=[2], strides=[2])
    yield make("empty-batch", (4, 4), (2, 2), batch=0)


def _shapes(
    sizes: Shape, kernel: Shape, group: int = 1, batch: int = 1, channels: tuple[int, int] = (2, 3), **_: Any
) -> tuple[Shape, Shape]:
    """Of the image and the weights."""
    return (batch, channels[0], *sizes), (channels[1], channels[0] // group, *kernel)


def _for_node(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in ("batch", "channels")}


def _maker(draw: Draw) -> Maker:
    def make(name: str, sizes: Shape, kernel: Shape, **options: Any) -> Sample:
        x, w = _shapes(sizes, kernel, **options)
        return Sample(name, draw(*x), draw(*w), **_for_node(options))

    return make


@recipe("Conv")
def conv(draw: Draw) -> Iterator[Sample]:
    make = _maker(draw)
    yield from _convolutions(make, strided_same_since=11)
    yield make("bias", (4, 4), (2, 2), B=draw(3))
    yield make("groups-bias", (4, 4), (2, 2), channels=(4, 4), group=2, B=draw(4))


@recipe("ConvTranspose")
def conv_transpose(draw: Draw) -> Iterator[Sample]:
    def make(name: str, sizes: Shape, kernel: Shape, **options: Any) -> Sample:
        x, w = _shapes(sizes, kernel, **options)
        group = options.get("group", 1)
        return Sample(name, draw(*x), draw(x[1], w[0] // group, *kernel), **_for_node(options))

    yield make("plain", (3, 4), (3, 2), batch=2)
    yield make("bias", (3, 3), (2, 2), B=draw(3), kernel_shape=[2, 2])
    yield make("1d", (4,), (4,))
    yield make("1d-strides-pads", (4,), (4,), strides=[2], pads=[1, 1])
    yield make("3d", (2, 3, 2), (2, 2, 3))
    yield make("3d-strides-pads", (2, 3, 2), (2, 2, 3), strides=[2, 1, 2], pads=[0, 1, 1, 1, 0, 0])
    yield make("strides", (3, 3), (3, 2), strides=[2, 3])
    yield make("asymmetric-pads", (4, 4), (3, 3), pads=[0, 1, 2, 0])
    yield make("pads-wider-than-kernel", (4, 4), (2, 2), strides=[2, 2], pads=[2, 0, 1, 3])
    yield make("dilations", (3, 3), (2, 3), dilations=[3, 2])
    yield make("output-padding-gets-bias", (3, 3), (3, 2), strides=[2, 3], output_padding=[1, 2], B=draw(3))
    yield make("output-padding-undoes-pads", (3, 3), (3, 3), strides=[2, 2], pads=[1] * 4, output_padding=[1, 1])
    yield make("groups", (3, 3), (2, 2), batch=2, channels=(4, 6), group=2)
    yield make("groups-bias", (3, 3), (2, 2), channels=(2, 2), group=2, B=draw.distinct(2))
    dilated: dict[str, Any] = {"channels": (4, 2), "group": 2, "dilations": [2]}
    yield make("groups-dilations-1d", (4,), (3,), **dilated)
    yield make("groups-dilations-strides-pads", (4,), (3,), strides=[3], pads=[2, 1], **dilated)
    yield make("valid", (3, 3), (3, 2), auto_pad="VALID", strides=[2, 1])
    yield make("same-upper", (3, 4), (2, 4), auto_pad="SAME_UPPER").since(11)
    yield make("same-lower-strided", (3, 3), (3, 4), auto_pad="SAME_LOWER", strides=[2, 3]).since(11)
    yield make("same-dilated", (3, 3), (2, 3), auto_pad="SAME_UPPER", strides=[1, 2], dilations=[3, 2]).since(11)
    yield make("same-stride-above-kernel", (3,), (1,), auto_pad="SAME_UPPER", strides=[2]).since(11)
    yield make("output-shape", (3, 3), (3, 3), strides=[2, 2], output_shape=[5, 7])
    yield make("output-shape-overrides-pads", (3,), (3,), strides=[2], output_shape=[5], pads=[2, 0])
    yield make("output-shape-and-padding", (3,), (3,), strides=[2], output_shape=[6], output_padding=[1])
    yield make("output-shape-same-upper", (3,), (3,), strides=[2], output_shape=[6], auto_pad="SAME_UPPER").since(11)
    yield make("output-shape-odd-padding", (3, 3), (3, 3), strides=[2, 2], output_shape=[6, 4])
    yield make("empty-batch", (3, 3), (2, 2), batch=0)


@recipe("ConvInteger")
def conv_integer(draw: Draw) -> Iterator[Sample]:
    make = _maker(draw)
    yield from _convolutions(make, strided_same_since=1)
    yield make("zero-points", (4, 4), (2, 2), x_zero_point=draw.of(5), w_zero_point=draw.of(3)).every_dtype()
    yield make("pads-hold-the-zero-point", (3, 3), (3, 3), x_zero_point=draw.of(100), pads=[1, 1, 1, 1])
    yield make("only-w-zero-point", (4, 4), (2, 2), w_zero_point=draw.of(3))
    yield make("per-channel-zero-point", (4, 4), (2, 2), channels=(4, 4), group=2, w_zero_point=draw.of([1, 7, 0, 4]))
    for other in draw.choices("T2"):
        x, w = np.full((1, 4, 3, 3), draw.dtype.max), np.full((2, 4, 2, 2), other.max)
        yield Sample(f"sums-past-16-bits-{other}-weights", draw.of(x), w.astype(other.numpy)).every_dtype()


@recipe("QLinearConv")
def qlinear_conv(draw: Draw) -> Iterator[Sample]:
    """The three scales combine to k / 7, so that no result comes within 1 / 14 of a rounding tie."""

    def make(name: str, sizes: Shape, kernel: Shape, w_type: str = "", y_type: str = "", **options: Any) -> Sample:
        x, w = _shapes(sizes, kernel, **options)
        weights, output = draw.as_type(w_type or draw.dtype), draw.as_type(y_type or draw.dtype)
        inputs = {
            "x": draw(*x),
            "x_scale": float32(0.5),
            "x_zero_point": draw.of(4),
            "w": weights(*w),
            "w_scale": float32(0.25),
            "w_zero_point": weights.of(0),
            "y_scale": float32(7 / 8),
            "y_zero_point": output.of(-3 if output.dtype.is_signed else 120),
        }
        return Sample(name, **inputs | _for_node(options))

    yield from _convolutions(make, strided_same_since=1)
    yield make("bias", (4, 4), (2, 2), B=draw.as_type("int32")(3, low=-200, high=200)).every_dtype()
    yield make("saturates", (4, 4), (3, 3), y_scale=float32(7 / 8 / 64)).every_dtype()
    if not draw.dtype.is_signed:
        highest: dict[str, Any] = {"x": draw.of(np.full((1, 2, 3, 3), 255)), "w": np.full((3, 2, 2, 2), 127, np.int8)}
        yield make("pairs-overflow-int16", (3, 3), (2, 2), "int8", y_scale=float32(350), **highest)
    yield make("w-zero-point", (4, 4), (2, 2), w_zero_point=draw.of(3)).every_dtype()
    per_channel: dict[str, Any] = {"channels": (4, 4), "group": 2, "w_scale": float32([0.25, 0.5, 1, 0.75])}
    yield make("per-channel-scale", (4, 4), (2, 2), w_zero_point=draw.of([2] * 4), **per_channel)
    yield make("per-channel-zero-point", (4, 4), (2, 2), w_zero_point=draw.of([1, 7, 0, 4]), **per_channel)
    other = "uint8" if draw.dtype.is_signed else "int8"
    yield make("weights-of-other-sign", (4, 4), (2, 2), w_type=other).every_dtype()
    yield make("output-of-other-sign", (4, 4), (2, 2), y_type=other).every_dtype()


@recipe("DeformConv")
def deform_conv(draw: Draw) -> Iterator[Sample]:
    def make(name: str, sizes: Shape, kernel: Shape, counts: Shape, masked: bool = False, **options: Any) -> Sample:
        """A frame of zeros round the image keeps the sample clear of the dispute below."""
        x, w = _shapes(sizes, kernel, **options)
        image = np.pad(draw(*x[:2], *(size - 2 for size in sizes)), [(0, 0)] * 2 + [(1, 1)] * len(sizes))
        taps = options.get("offset_group", 1) * math.prod(kernel)
        offset = draw(x[0], taps * len(sizes), *counts, low=-1.5, high=1.5)
        mask = draw(x[0], taps, *counts, low=0, high=1) if masked else None
        return Sample(name, image, draw(*w), offset, mask=mask, **_for_node(options))

    yield make("plain", (5, 6), (2, 3), (4, 4), batch=2)
    yield make("bias", (5, 5), (2, 2), (4, 4), B=draw(3), kernel_shape=[2, 2])
    yield make("mask-without-bias", (5, 5), (2, 2), (4, 4), masked=True)
    yield make("strides", (6, 7), (2, 2), (3, 2), strides=[2, 3])
    yield make("asymmetric-pads", (4, 5), (3, 3), (4, 4), pads=[0, 1, 2, 0])
    yield make("dilations", (6, 6), (2, 2), (3, 4), dilations=[3, 2])
    yield make("groups", (5, 5), (2, 2), (4, 4), channels=(4, 6), group=2)
    yield make("offset-groups", (5, 5), (2, 2), (4, 4), channels=(4, 3), offset_group=2)
    grouped: dict[str, Any] = {"batch": 2, "channels": (6, 4), "group": 2, "offset_group": 3}
    yield make("both-groups", (5, 5), (2, 2), (4, 4), **grouped)
    yield make("both-groups-mask-bias", (5, 5), (2, 2), (4, 4), masked=True, B=draw(4), **grouped)
    yield make("1d", (7,), (3,), (5,))
    yield make("3d", (4, 4, 5), (2, 1, 2), (3, 4, 4))
    yield make("empty-batch", (4, 4), (2, 2), (3, 3), batch=0)
    yield Sample("just-outside", draw(1, 1, 3, 3), draw(1, 1, 1, 1), draw.of(np.full((1, 2, 3, 3), -0.5)))


@recipe("Col2Im")
def col2im(draw: Draw) -> Iterator[Sample]:
    def make(name: str, columns: Tensor, image: Shape, block: Shape, **attributes: Any) -> Sample:
        return Sample(name, columns, int64(image), int64(block), **attributes)

    yield make("tiles", draw(2, 12, 4), (4, 6), (2, 3), strides=[2, 3])
    if draw.dtype.kind in ("string", "bool"):  # they cannot be added
        return
    yield make("overlaps-add", draw(1, 6, 9), (4, 5), (2, 3))
    yield make("gaps-are-zero", draw(1, 4, 4), (5, 7), (2, 2), strides=[3, 4])
    yield make("asymmetric-pads", draw(1, 9, 9), (3, 4), (3, 3), pads=[0, 1, 2, 0])
    yield make("dilations", draw(1, 4, 6), (5, 5), (2, 2), dilations=[3, 2])
    yield make("combined", draw(2, 8, 9), (5, 5), (2, 2), dilations=[2, 1], strides=[2, 2], pads=[1, 0, 1, 1])
    yield make("3d", draw(1, 8, 12), (3, 2, 4), (2, 1, 2))
    yield make("3d-dilations", draw(1, 8, 4), (2, 4, 3), (1, 2, 2), dilations=[1, 2, 2])
    yield make("empty-batch", draw(0, 4, 4), (3, 3), (2, 2))
