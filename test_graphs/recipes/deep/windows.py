"""Convolutions and pools at the sizes for which runtimes have special loops, and with attributes in pairs."""

from collections.abc import Iterator
from typing import Any

from numpy import inf

from workbench.kit import Draw, Sample, deep_recipe, float32

from .families import WIDE, Shape, degenerate, in_pairs

_PLACEMENTS: dict[str, dict[str, Any]] = {
    "strides": {"strides": [2, 3]},
    "dilations": {"dilations": [2, 3]},
    "pads": {"pads": [1, 0, 2, 1]},
    "same-upper": {"auto_pad": "SAME_UPPER", "pads": None},
    "same-lower": {"auto_pad": "SAME_LOWER", "pads": None},
    "valid": {"auto_pad": "VALID", "pads": None},
}
_ONE = {"pads": [1] * 4}
_HALVED = {"pads": [1] * 4, "strides": [2, 2]}

#: The layers of real networks: input and output channels, the image, the kernel, and the attributes.
_LAYERS: dict[str, tuple[int, int, Shape, Shape, dict[str, Any]]] = {
    "wide-3x3": (19, 21, (13, 15), (3, 3), _ONE),
    "whole-blocks-3x3": (32, 32, (14, 14), (3, 3), _ONE),
    "wide-3x3-unpadded": (16, 16, (15, 13), (3, 3), {}),
    "wide-3x3-strided": (16, 19, (12, 15), (3, 3), _HALVED),
    "wide-3x3-end-pads": (16, 16, (12, 12), (3, 3), {"pads": [0, 0, 1, 1], "strides": [2, 2]}),
    "wide-3x3-dilated": (16, 16, (9, 13), (3, 3), {"pads": [2] * 4, "dilations": [2, 2]}),
    "wide-3x3-on-one-cell": (19, 17, (1, 1), (3, 3), _ONE),
    "wide-pointwise": (35, 37, (5, 7), (1, 1), {}),
    "wide-pointwise-strided": (16, 19, (7, 8), (1, 1), {"strides": [2, 2]}),
    "wide-pointwise-padded": (16, 19, (3, 4), (1, 1), _ONE),
    "wide-5x5": (5, 17, (9, 19), (5, 5), {"pads": [2] * 4}),
    "wide-1x7": (8, 9, (3, 19), (1, 7), {"pads": [0, 3, 0, 3]}),
    "wide-7x1": (8, 9, (19, 3), (7, 1), {"pads": [3, 0, 3, 0]}),
    "stem-7x7": (3, 16, (18, 21), (7, 7), {"pads": [3] * 4, "strides": [2, 2]}),
    "patches": (3, 19, (8, 13), (4, 4), {"strides": [4, 4]}),
    "kernel-is-the-image": (5, 19, (3, 4), (3, 4), {}),
    "many-input-channels": (261, 3, (3, 3), (2, 2), {}),
    "one-output-channel": (19, 1, (5, 19), (3, 3), _ONE),
    "wide-groups": (32, 48, (5, 7), (3, 3), {"group": 2, **_ONE}),
    "wide-pointwise-groups": (18, 15, (3, 7), (1, 1), {"group": 3}),
    "wide-depthwise": (19, 19, (7, 35), (3, 3), {"group": 19, **_ONE}),
    "wide-depthwise-unpadded": (16, 16, (5, 19), (3, 3), {"group": 16}),
    "wide-depthwise-strided": (16, 16, (8, 34), (3, 3), {"group": 16, **_HALVED}),
    "wide-depthwise-end-pads": (8, 8, (6, 19), (3, 3), {"group": 8, "pads": [0, 0, 1, 1], "strides": [2, 2]}),
    "wide-depthwise-dilated": (8, 8, (7, 19), (3, 3), {"group": 8, "pads": [2] * 4, "dilations": [2, 2]}),
    "wide-depthwise-5x5": (17, 17, (6, 19), (5, 5), {"group": 17, "pads": [2] * 4}),
    "wide-depthwise-multiplier": (8, 16, (5, 9), (3, 3), {"group": 8, **_ONE}),
    "depthwise-on-one-column": (8, 8, (5, 1), (3, 3), {"group": 8, **_ONE}),
    "depthwise-on-one-row": (8, 8, (1, 5), (3, 3), {"group": 8, **_ONE}),
    "depthwise-pads-past-the-kernel": (4, 4, (3, 9), (3, 3), {"group": 4, "pads": [3] * 4}),
    "depthwise-pointwise": (8, 8, (3, 5), (1, 1), {"group": 8}),
    "depthwise-3d": (4, 4, (3, 4, 5), (3, 3, 3), {"group": 4, "pads": [1] * 6}),
    "wide-1d": (9, 17, (WIDE,), (5,), {"pads": [2, 2]}),
    "causal-depthwise-1d": (19, 19, (35,), (4,), {"group": 19, "pads": [3, 0]}),
    "wide-3d": (8, 9, (3, 4, 9), (3, 3, 3), {"pads": [1] * 6}),
    "dilated-3d": (2, 3, (5, 4, 7), (2, 2, 3), {"dilations": [3, 1, 2]}),
}


def _convolution(
    draw: Draw, name: str, inputs: int, outputs: int, image: Shape, kernel: Shape, named: dict[str, Any]
) -> Sample:
    group = named.get("group", 1)
    x = draw(2 if inputs < 16 else 1, inputs, *image)
    if draw.op == "ConvTranspose":
        return Sample(name, x, draw(inputs, outputs // group, *kernel), **named)
    w = draw(outputs, inputs // group, *kernel)
    if draw.op == "ConvInteger":
        return Sample(name, x, w, draw.of(4), draw.of(5), **named)
    if draw.op == "QLinearConv":  # sevenths are never near a rounding tie
        operands = x, float32(0.5), draw.of(4), w, float32(0.25), draw.of(0)
        return Sample(name, *operands, float32(7 / 8), draw.of(60), **named)
    return Sample(name, x, w, draw(outputs), **named)


@deep_recipe("Conv", "ConvInteger", "QLinearConv")
def layers(draw: Draw) -> Iterator[Sample]:
    for name, layer in _LAYERS.items():
        if draw.op == "Conv" or name.startswith(("wide-3x3", "wide-pointwise", "wide-depthwise")):
            yield _convolution(draw, name, *layer)


@deep_recipe("Conv", dtypes=("float16", "float64"))
def other_dtypes(draw: Draw) -> Iterator[Sample]:
    for name in ("wide-3x3", "wide-pointwise", "wide-depthwise"):
        yield _convolution(draw, name, *_LAYERS[name])


@deep_recipe("Conv", "ConvTranspose")
def convolution_pairs(draw: Draw) -> Iterator[Sample]:
    settings = _PLACEMENTS | {"groups": {"group": 2}, "depthwise": {"group": 4}}
    for name, named in in_pairs(settings):
        yield _convolution(draw, name, 4, 4, (7, 8), (3, 3) if draw.op == "ConvTranspose" else (3, 2), named)
    for name, (inputs, outputs, *image) in degenerate((2, 3, 4, 5), sizes=(1,)):
        yield _convolution(draw, name, inputs, outputs, tuple(image), (3, 3), _ONE)
    yield Sample("blank-bias", draw(1, 2, 4, 4), draw(2, 2, 3, 3), None)


@deep_recipe("Conv", "ConvTranspose", "ConvInteger", "MaxPool", "AveragePool", "LpPool")
def other_ranks(draw: Draw) -> Iterator[Sample]:
    """Runtimes write the placing of windows out again for one and for three axes."""
    for image, kernel in (((8,), (3,)), ((5, 6, 8), (2, 3, 3))):
        rank = len(image)
        strides, pads = [2, 3, 2][:rank], [0, 2, 1, 1, 0, 2][-2 * rank :]
        settings: dict[str, dict[str, Any]] = {
            "dilations-with-pads": {"dilations": [3, 1, 2][-rank:], "pads": pads},
            "strides-with-same-lower": {"auto_pad": "SAME_LOWER", "strides": strides},
            "strides-with-same-upper": {"auto_pad": "SAME_UPPER", "strides": strides},
        }
        if draw.op == "AveragePool":
            settings["count-uneven-pads"] = {"pads": pads, "count_include_pad": 1}
        for name, named in settings.items():
            if draw.op.endswith("Pool"):
                yield Sample(f"{rank}d-{name}", draw(2, 2, *image), kernel_shape=kernel, **named)
            else:
                yield _convolution(draw, f"{rank}d-{name}", 4, 2, image, kernel, {"group": 2, **named})


@deep_recipe("QLinearConv")
def quantized_layers(draw: Draw) -> Iterator[Sample]:
    signed = draw.as_type("int8")
    grouped = draw(1, 2, 2, 3), float32(0.5), draw.of(4), signed(18, 1, 1, 1), float32(0.25), signed.of(0)
    yield Sample("groups-of-nine-signed-weights", *grouped, float32(7 / 8), draw.of(60), group=2)
    unbiased = _convolution(draw, "blank-bias", 2, 2, (3, 3), (2, 2), {})
    yield Sample(unbiased.name, *unbiased.inputs, None)
    for image in ((5,), (3, 3, 3)):
        x, w = draw(1, 2, *image), draw(3, 2, *[2] * len(image))
        operands = x, float32(0.5), draw.of(4), w, float32([0.25, 0.5, 1]), draw.of([0] * 3)
        yield Sample(f"{len(image)}d-per-channel-scale", *operands, float32(7), draw.of(60))


@deep_recipe("ConvTranspose")
def transposed_layers(draw: Draw) -> Iterator[Sample]:
    def make(name: str, channels: int, image: Shape, kernel: Shape, **named: Any) -> Sample:
        return _convolution(draw, name, channels, channels, image, kernel, named)

    yield make("wide-2x2-doubles", 19, (5, 9), (2, 2), strides=[2, 2])
    yield make("wide-4x4-doubles", 16, (5, 9), (4, 4), **_HALVED)
    yield make("wide-3x3-doubles", 17, (5, 9), (3, 3), output_padding=[1, 1], **_HALVED)
    yield make("wide-depthwise-doubles", 19, (5, 9), (4, 4), group=19, **_HALVED)
    yield make("wide-pointwise", 19, (3, 7), (1, 1))
    yield make("wide-bias", 19, (3, 7), (2, 2), strides=[2, 2], B=draw(19))
    yield make("wide-1d", 9, (35,), (16,), strides=[8], pads=[4, 4])
    yield make("stride-above-kernel", 2, (3, 4), (1, 2), strides=[2, 3])
    yield make(
        "output-padding-with-dilations", 2, (3, 4), (2, 3), strides=[2, 3], dilations=[3, 2], output_padding=[1, 2]
    )
    yield make("output-padding-below-dilation", 2, (4, 4), (2, 2), dilations=[2, 2], output_padding=[1, 1], **_ONE)
    yield make("output-padding-with-groups", 4, (3, 4), (3, 3), strides=[2, 2], group=2, output_padding=[1, 0])
    same: dict[str, Any] = {"auto_pad": "SAME_UPPER", "strides": [2, 2], "output_padding": [1, 0]}
    yield make("output-padding-with-same", 2, (3, 4), (3, 3), **same)
    yield make("output-padding-with-same-and-shape", 2, (3, 4), (3, 3), output_shape=[6, 8], **same)
    yield make("output-shape-with-groups", 4, (3, 3), (3, 3), strides=[2, 2], group=2, output_shape=[5, 7])
    yield make("output-shape-with-dilations", 2, (3, 3), (3, 3), strides=[2, 2], dilations=[2, 2], output_shape=[7, 9])


@deep_recipe("MaxPool", "AveragePool", "LpPool")
def pool(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, kernel: Shape, **named: Any) -> Sample:
        x = draw.distinct(*shape) if draw.op == "MaxPool" else draw(*shape)
        return Sample(name, x, kernel_shape=kernel, **named)

    yield make("wide-2x2-halves", (1, 19, 6, 35), (2, 2), strides=[2, 2])
    yield make("wide-3x3-halves", (2, 16, 7, 34), (3, 3), **_HALVED)
    yield make("wide-3x3", (1, 19, 5, 35), (3, 3), **_ONE)
    yield make("wide-ceil", (1, 16, 8, 34), (3, 3), strides=[2, 2], ceil_mode=1)
    yield make("wide-1d", (1, 3, 261), (5,), strides=[3])
    yield make("wide-3d", (1, 8, 4, 4, 19), (2, 2, 2), strides=[2, 2, 2])
    yield make("large-kernel", (1, 2, 10, 19), (9, 9), pads=[4] * 4)
    yield make("kernel-is-the-image", (2, 19, 5, 7), (5, 7))
    yield make("kernel-is-the-padded-image", (1, 2, 3, 3), (5, 5), **_ONE)
    yield make("kernel-is-the-image-with-pads", (1, 2, 3, 3), (3, 3), **_ONE)
    yield make("kernel-of-one", (1, 2, 3, 4), (1, 1))
    yield make("kernel-of-one-strided", (1, 2, 5, 6), (1, 1), strides=[2, 2])
    yield make("stride-above-kernel", (1, 2, 7, 9), (2, 2), strides=[3, 4])
    yield make("stride-above-image", (1, 2, 3, 3), (2, 2), strides=[5, 5])
    # The formula floors a negative quotient, where integer division in C gives one window.
    yield make("no-window-fits", (1, 2, 1, 6), (2, 2), strides=[2, 2])
    yield make("no-dilated-window-fits", (1, 2, 4), (3,), strides=[3], dilations=[2])
    yield make("ceil-kernel-exceeds-image", (1, 2, 2, 5), (3, 3), strides=[2, 2], ceil_mode=1)
    yield make("wide-ceil-pads", (1, 16, 6, 18), (3, 3), ceil_mode=1, **_HALVED)
    yield make("ceil-without-strides", (1, 2, 4, 5), (3, 3), ceil_mode=1, **_ONE)
    yield make("ceil-dilations-pads", (1, 2, 8, 10), (3, 3), dilations=[2, 2], ceil_mode=1, **_HALVED)
    spike = draw.positive(1, 2, 3, 19)
    spike[0, 0, 0, 2] = inf  # which a sliding sum never gets rid of
    yield Sample("infinity-stays-in-its-windows", spike, kernel_shape=[2, 3])
    for name, shape in degenerate((2, 3, 4, 5), sizes=(1,)):
        yield make(name, shape, (3, 3), **_ONE)
    own: dict[str, dict[str, Any]] = {
        "AveragePool": {"count-pads": {"count_include_pad": 1}},
        "LpPool": {"p3": {"p": 3}},
    }.get(draw.op, {})
    for name, named in in_pairs(_PLACEMENTS | own):
        yield make(name, (1, 2, 7, 8), (3, 3), **named)


@deep_recipe("MaxPool")
def max_pool(draw: Draw) -> Iterator[Sample]:
    for name, named in {**_PLACEMENTS, "ceil": {"strides": [2, 2], "ceil_mode": 1}}.items():
        yield Sample(f"indices-with-{name}", draw.distinct(2, 2, 6, 8), kernel_shape=[3, 3], **named).outputs(2)
    yield Sample("indices-wide", draw.distinct(2, 19, 4, 18), kernel_shape=[2, 2], strides=[2, 2]).outputs(2)
    yield Sample("indices-3d", draw.distinct(2, 2, 3, 4, 5), kernel_shape=[2, 2, 2]).outputs(2)
    uneven: dict[str, Any] = {"kernel_shape": [2, 2, 2], "strides": [2, 1, 2], "pads": [1, 0, 1, 0, 1, 1]}
    yield Sample("indices-3d-strides-pads", draw.distinct(2, 2, 3, 4, 5), **uneven).outputs(2)
    yield Sample("blank-indices", draw(1, 2, 3, 3), kernel_shape=[2, 2]).outputs(True, False)


@deep_recipe("MaxPool", dtypes=("float32", "float16", "float64", "int8", "uint8"))
def max_pool_dtypes(draw: Draw) -> Iterator[Sample]:
    x = draw(1, 19, 5, 35, low=-120, high=-1) if draw.dtype.is_signed else draw(1, 19, 5, 35, high=255)
    yield Sample("wide-far-from-zero", x, kernel_shape=[3, 3], **_HALVED)


@deep_recipe("AveragePool")
def average_pool(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide-count-pads", draw.positive(1, 16, 5, 19), kernel_shape=[3, 3], count_include_pad=1, **_ONE)
    exact_fit = {"kernel_shape": [3, 3], "ceil_mode": 1, **_HALVED}
    yield Sample("count-pads-ceil-exact-fit", draw(1, 2, 5, 7), count_include_pad=1, **exact_fit)
    yield Sample("count-pads-3d", draw(1, 2, 3, 3, 4), kernel_shape=[2, 3, 2], pads=[1] * 6, count_include_pad=1)
