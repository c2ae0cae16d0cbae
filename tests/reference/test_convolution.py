"""The convolutions that torch lacks, against reading tap by tap. The others are in test_windows.py."""

import math
from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from reference.convolution import deform_conv
from tests.reference.mixtures import assert_gives, mixtures
from tests.reference.nodes import node
from workbench.kit import float32


def between_cells(image, point):
    """Linear interpolation with zeros all around."""
    cells = product(*({math.floor(p), math.ceil(p)} & set(range(n)) for p, n in zip(point, image.shape, strict=True)))
    return sum(image[cell] * math.prod(1 - abs(p - c) for p, c in zip(point, cell, strict=True)) for cell in cells)


@pytest.mark.parametrize("fades_out", [True, False])
@pytest.mark.parametrize("rank", [1, 2, 3])
def test_deform_conv_reads_each_tap_where_its_offset_points(rank, fades_out):
    """Six channels form three groups of weights and two of offsets."""
    [mix] = mixtures(1)
    sizes, kernel, strides, dilations, before, after = np.array(
        [[4, 3, 2], [2, 1, 2], [2, 1, 1], [1, 1, 2], [1, 0, 0], [0, 0, 1]]
        if rank > 1
        else [[5], [2], [1], [2], [0], [1]]
    )[:, :rank]
    counts, taps = (before + sizes + after - (kernel - 1) * dilations - 1) // strides + 1, list(np.ndindex(*kernel))
    x, w, bias = mix.floats(2, 6, *sizes), mix.floats(3, 2, *kernel), mix.floats(3)
    offset, mask = 1.5 * mix.floats(2, 2, len(taps), rank, *counts), mix.floats(2, 2, len(taps), *counts)

    expected = np.zeros((2, 3, *counts)) + bias.reshape(3, *[1] * rank)
    for n, channel, (index, tap), window in product(range(2), range(6), enumerate(taps), np.ndindex(*counts)):
        point = window * strides + tap * dilations - before + offset[n, channel // 3, index, :, *window]
        if fades_out or np.all((-before <= point) & (point <= sizes + after - 1)):
            value = between_cells(x[n, channel], point) * mask[n, channel // 3, index, *window]
            expected[n, channel // 2, *window] += w[channel // 2, channel % 2, *tap] * value

    geometry = {"strides": strides.tolist(), "dilations": dilations.tolist(), "pads": [*before, *after]}
    offset, mask = offset.reshape(2, -1, *counts), mask.reshape(2, -1, *counts)
    y = deform_conv(x, w, offset, bias, mask, group=3, offset_group=2, fades_out=fades_out, **geometry)
    assert_allclose(y, expected, atol=1e-5)


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_each_channel_of_qlinear_conv_has_its_own_scale_zero_point_and_bias(rank):
    """The kernel is as large as the image. The scales combine to k / 7, so that no result is a tie."""
    [mix], sizes = mixtures(1), [3, 1, 2][:rank]
    x, w = mix.integers(0, 9, 2, 2, *sizes, dtype=np.uint8), mix.integers(-9, 9, 3, 2, *sizes, dtype=np.int8)
    scales, zeros, bias = float32([1, 2, 0.5]), np.int8([-2, 0, 3]), np.int32([40, -9, 5])
    sums = (x.reshape(2, -1).astype(int) - 4) @ (w.reshape(3, -1).T.astype(int) - zeros) + bias
    expected = np.clip(np.rint(sums * scales * 2 / 7) - 5, -128, 127).reshape(2, 3, *[1] * rank)
    inputs = x, float32(2), np.array(4, np.uint8), w, scales, zeros, float32(7), np.array(-5, np.int8), bias
    assert_gives(node("QLinearConv", *inputs), expected)


@pytest.mark.parametrize(
    ("opset", "attributes", "expected"),
    [
        (11, {"output_shape": [1, 1, 2]}, [2, 3]),
        (1, {"output_shape": [2], "auto_pad": "SAME_LOWER"}, [2, 3]),
        (1, {"pads": [1, 0]}, [2, 3]),
        (1, {}, [1, 2, 3]),
    ],
)
def test_the_cells_that_a_transposed_convolution_keeps(opset, attributes, expected):
    assert_gives(node(f"ConvTranspose-{opset}", float32([[[1]]]), float32([[[1, 2, 3]]]), **attributes), [[expected]])
