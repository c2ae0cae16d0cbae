"""Pools over windows and over whole images, and MaxUnpool."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy import inf, nan

from workbench.kit import Draw, Sample, Tensor, int64, recipe

from .windows import Maker, placements


def _maker(data: Callable[..., Tensor]) -> Maker:
    def make(name: str, sizes: tuple[int, ...], kernel: tuple[int, ...], **attributes: Any) -> Sample:
        return Sample(name, data(1, 2, *sizes), kernel_shape=kernel, **attributes)

    return make


def _pools(draw: Draw, data: Callable[..., Tensor]) -> Iterator[Sample]:
    make = _maker(data)
    strided_same_since = 11 if draw.op == "LpPool" else 1
    yield Sample("plain", data(2, 2, 4, 5), kernel_shape=[2, 3])
    yield from placements(make, strided_same_since=strided_same_since)
    yield make("same-lower-dilated-strided", (8,), (3,), auto_pad="SAME_LOWER", dilations=[2], strides=[2])
    uneven = make("same-uneven-stride", (5, 7), (3, 3), auto_pad="SAME_UPPER", strides=[2, 3])
    yield uneven.since(strided_same_since).symbolic()
    in_pairs = data(1, 2, 3).repeat(2, axis=2)  # so that the dispute below has no bearing
    yield Sample("same-stride-above-kernel", in_pairs, kernel_shape=[1], strides=[2], auto_pad="SAME_UPPER").since(
        strided_same_since
    )
    yield make("same-negative-padding", (8, 8), (1, 2), auto_pad="SAME_UPPER", strides=[4, 4]).since(strided_same_since)

    yield make("ceil", (5, 6), (2, 3), strides=[2, 2], ceil_mode=1)
    yield make("ceil-exact-fit", (6, 5), (2, 3), strides=[2, 2], ceil_mode=1)
    yield make("ceil-overhang-of-two", (7,), (3,), strides=[3], ceil_mode=1)
    yield make("ceil-pads", (6, 5), (3, 3), strides=[2, 2], pads=[1, 1, 1, 0], ceil_mode=1).symbolic()
    yield make("ceil-dilations", (6, 8), (2, 3), strides=[2, 2], dilations=[2, 2], ceil_mode=1)
    yield make("ceil-3d", (3, 4, 5), (2, 3, 2), strides=[2, 2, 2], ceil_mode=1)
    yield make("ceil-same", (5,), (2,), strides=[2], auto_pad="SAME_LOWER", ceil_mode=1)
    yield make("ceil-valid", (5,), (2,), strides=[2], auto_pad="VALID", ceil_mode=1)
    yield make("ceil-window-in-padding", (5,), (2,), strides=[2], pads=[1, 1], ceil_mode=1)
    yield Sample("blocks-of-channels", data(1, 16, 4, 3), kernel_shape=[3, 2])
    yield Sample("blocks-of-channels-pads", data(1, 16, 4, 3), kernel_shape=[3, 2], strides=[2, 1], pads=[1, 0, 0, 1])
    yield Sample("empty-batch", data(0, 2, 4, 4), kernel_shape=[2, 2])


@recipe("AveragePool")
def average_pool(draw: Draw) -> Iterator[Sample]:
    make = _maker(draw)
    yield from _pools(draw, draw)
    yield make("count-pads", (4, 5), (3, 3), pads=[0, 1, 2, 0], count_include_pad=1)
    yield make("count-pads-same", (4, 5), (2, 4), auto_pad="SAME_LOWER", count_include_pad=1)
    yield make("count-pads-dilated", (6,), (3,), pads=[2, 1], dilations=[2], count_include_pad=1)
    yield make("count-pads-ceil", (6,), (3,), strides=[2], pads=[1, 1], ceil_mode=1, count_include_pad=1)


@recipe("LpPool")
def lp_pool(draw: Draw) -> Iterator[Sample]:
    make = _maker(draw)
    yield from _pools(draw, draw)
    yield make("p1-of-negatives", (4, 4), (2, 2), p=1)
    yield make("p3-padded", (4, 4), (2, 3), p=3, pads=[1, 1, 0, 1])
    if draw.version == 1:
        yield make("fractional-p", (4, 4), (2, 2), p=1.5)


@recipe("MaxPool")
def max_pool(draw: Draw) -> Iterator[Sample]:
    make = _maker(draw.distinct)
    yield from _pools(draw, draw.distinct)
    padded: dict[str, Any] = {"kernel_shape": [2, 2], "pads": [1, 1, 1, 1]}
    if draw.dtype.is_signed:
        yield Sample("padding-is-not-zero", -draw.positive(1, 2, 3, 3), **padded).every_dtype()
    lowest = draw.of(np.full((1, 1, 2, 3), -inf if draw.dtype.is_float else draw.dtype.min))
    if draw.dtype.is_float:
        yield Sample("minus-infinity", lowest, kernel_shape=[2, 2]).every_dtype()
        yield Sample("minus-infinity-beside-padding", lowest, **padded)
        yield Sample("nan", draw.of([[[1, nan, nan, 2, 3, 4]]]), kernel_shape=[2], strides=[2])
    yield Sample("indices-of-lowest-value", lowest, kernel_shape=[2, 2]).outputs(2).every_dtype()
    yield Sample("indices-of-lowest-value-beside-padding", lowest, **padded).outputs(2).every_dtype()
    yield Sample("indices-span-the-batch", draw.distinct(2, 2, 3, 4), kernel_shape=[2, 2]).outputs(2).every_dtype()
    yield Sample("indices-of-ties", draw.of(np.ones((1, 1, 3, 4))), kernel_shape=[2, 2]).outputs(2)
    yield make("indices-1d", (7,), (3,), strides=[2]).outputs(2)
    yield make("indices-skip-padding", (3, 4), (3, 2), pads=[2, 1, 0, 1]).outputs(2)
    yield make("indices-dilations-ceil", (6, 5), (2, 2), dilations=[2, 3], strides=[2, 1], ceil_mode=1).outputs(2)
    yield Sample("column-major", draw.distinct(1, 1, 3, 5), kernel_shape=[2, 2], storage_order=1).outputs(2)
    yield Sample("column-major-3d", draw.distinct(1, 1, 3, 4, 5), kernel_shape=[2, 2, 2], storage_order=1).outputs(2)
    yield make("column-major-channels", (3, 4), (2, 2), storage_order=1).outputs(2)


@recipe("MaxUnpool")
def max_unpool(draw: Draw) -> Iterator[Sample]:
    def make(name: str, pooled: tuple[int, ...], unpooled: tuple[int, ...], **attributes: Any) -> Sample:
        """Each index is a random cell of its own window, as MaxPool would give it."""
        kernel = attributes["kernel_shape"]
        strides, pads = attributes.get("strides", [1] * len(kernel)), attributes.get("pads", [0] * len(kernel))
        batch, channel, *windows = np.indices(pooled)
        cells = [
            np.clip(window * stride - pad + draw.as_type("int64")(*pooled, low=0, high=min(k, stride) - 1), 0, size - 1)
            for window, k, stride, pad, size in zip(windows, kernel, strides, pads, unpooled, strict=False)
        ]
        indices = int64(np.ravel_multi_index((batch, channel, *cells), pooled[:2] + unpooled))
        return Sample(name, draw(*pooled), indices, **attributes)

    halved: dict[str, Any] = {"kernel_shape": [2, 2], "strides": [2, 2]}
    yield make("plain", (1, 1, 2, 3), (4, 6), **halved)
    yield make("indices-span-the-batch", (2, 3, 2, 2), (4, 4), **halved)
    yield make("default-strides", (1, 2, 2, 3), (4, 4), kernel_shape=[3, 2])
    yield make("asymmetric-pads", (1, 2, 2, 3), (4, 5), kernel_shape=[3, 2], strides=[2, 2], pads=[1, 0, 0, 1])
    yield make("1d", (1, 2, 3), (8,), kernel_shape=[2], strides=[3])
    yield make("3d", (1, 1, 2, 1, 2), (4, 3, 4), kernel_shape=[2, 3, 2], strides=[2, 3, 2])
    yield make("output-shape", (1, 2, 2, 2), (5, 5), output_shape=[1, 2, 5, 5], **halved)
    yield make(
        "output-shape-overrides-pads",
        (1, 1, 2, 2),
        (4, 4),
        output_shape=[1, 1, 4, 4],
        **halved | {"pads": [0, 0, 1, 1]},
    )
    yield make("empty-batch", (0, 1, 2, 2), (4, 4), **halved)


@recipe("GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool")
def global_pool(draw: Draw) -> Iterator[Sample]:
    yield Sample("plain", draw(2, 3, 4, 5))
    yield Sample("1d", draw(2, 3, 7))
    yield Sample("3d", draw(1, 2, 2, 3, 4))
    yield Sample("one-cell", draw(2, 3, 1, 1))
    yield Sample("all-negative", -draw.positive(1, 2, 3, 3))
    yield Sample("empty-batch", draw(0, 2, 3, 3))
    if draw.op == "GlobalMaxPool":
        yield Sample("minus-infinity", draw.of([[[-inf, -inf], [-inf, -1]]]))
        yield Sample("nan", draw.of([[[1, nan], [nan, 2]]]))
    if draw.op == "GlobalLpPool":
        yield Sample("p1", draw(2, 2, 3, 3), p=1)
        yield Sample("p3", draw(2, 2, 3, 3), p=3)
        if draw.version == 1:
            yield Sample("fractional-p", draw(2, 2, 3, 3), p=1.5)
