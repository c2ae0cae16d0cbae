"""Convolutions and pools, against torch and against each other."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from reference.convolution import (
    col2im,
    conv,
    conv_integer,
    conv_transpose,
    conv_transpose_cropping_the_end,
    deform_conv,
    qlinear_conv,
)
from reference.pooling import average_pool, lp_pool, max_pool, max_unpool
from reference.windows import slide, spread

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)


@pytest.fixture(scope="module")
def theirs():
    """Call a function of torch.nn.functional on arrays. `{}` in its name stands for the number of spatial axes."""
    torch = pytest.importorskip("torch")

    def call(name, *inputs, **options):
        function = getattr(torch.nn.functional, name.format(inputs[0].ndim - 2))
        return function(*map(torch.from_numpy, inputs), **options)

    return call


def noise(*shape):
    return np.random.default_rng(shape).normal(size=shape)


@st.composite
def geometries(draw, ranks=(1, 2, 3)):
    """Image sizes and attributes that torch takes too: its pads are symmetric, and at most half a kernel."""
    rank = draw(st.sampled_from(ranks))

    def each(low, high):
        return [draw(st.integers(low, high)) for _ in range(rank)]

    kernel = each(1, 3)
    pads = [draw(st.integers(0, k // 2)) for k in kernel]
    return each(5, 8), {"kernel_shape": kernel, "strides": each(1, 3), "dilations": each(1, 2), "pads": pads * 2}


def in_torch(geometry):
    pads = geometry["pads"]
    return {"stride": geometry["strides"], "dilation": geometry["dilations"], "padding": pads[: len(pads) // 2]}


@quick
@given(geometries(), st.sampled_from([1, 2, 4]))
def test_convolutions_agree_with_torch(theirs, drawn, group):
    sizes, geometry = drawn
    x, w = noise(2, 4, *sizes), noise(8, 4 // group, *geometry["kernel_shape"])
    y, extra = conv(x, w, noise(8), group=group, **geometry), [stride - 1 for stride in geometry["strides"]]
    assert_allclose(y, theirs("conv{}d", x, w, noise(8), groups=group, **in_torch(geometry)))
    assert_allclose(
        conv_transpose(y, w, noise(4), group=group, output_padding=extra, **geometry),
        theirs("conv_transpose{}d", y, w, noise(4), groups=group, output_padding=extra, **in_torch(geometry)),
    )


@quick
@given(geometries(), st.booleans())
def test_pools_agree_with_torch(theirs, drawn, ceil_mode):
    sizes, geometry = drawn
    x, options = (
        noise(1, 1, *sizes),
        {"kernel_size": geometry["kernel_shape"], "ceil_mode": ceil_mode, **in_torch(geometry)},
    )
    expected = theirs("max_pool{}d", x, return_indices=True, **options)
    assert_array_equal(max_pool(x, ceil_mode=ceil_mode, output_count=2, **geometry), expected)

    del geometry["dilations"], options["dilation"]
    expected = theirs("avg_pool{}d", x, count_include_pad=False, **options)
    assert_allclose(average_pool(x, ceil_mode=ceil_mode, **geometry), expected)
    expected = theirs("avg_pool{}d", x, **options)
    assert_allclose(average_pool(x, count_include_pad=1, ceil_mode=ceil_mode, **geometry), expected)

    del geometry["pads"], options["padding"], options["ceil_mode"]
    options = {name: value[0] if len(sizes) == 1 else value for name, value in options.items()}
    assert_allclose(lp_pool(x, p=3, **geometry), theirs("lp_pool{}d", np.abs(x), norm_type=3, **options))


@quick
@given(geometries(ranks=[2]))
def test_col2im_agrees_with_torch(theirs, drawn):
    sizes, geometry = drawn
    block = geometry.pop("kernel_shape")
    columns = noise(2, 3 * np.prod(block), np.prod(slide(sizes, block, geometry).counts))
    expected = theirs("fold", columns, output_size=sizes, kernel_size=block, **in_torch(geometry))
    assert_allclose(col2im(columns, np.array(sizes), np.array(block), **geometry), expected)


@quick
@given(geometries(), st.data())
def test_pads_are_zeros_round_the_image(drawn, data):
    sizes, geometry = drawn
    del geometry["pads"]
    widths = [data.draw(st.tuples(st.integers(0, 6), st.integers(0, 6))) for _ in sizes]
    x, w = noise(1, 2, *sizes), noise(3, 2, *geometry["kernel_shape"])
    expected = conv(np.pad(x, [(0, 0), (0, 0), *widths]), w, group=1, **geometry)
    assert_allclose(conv(x, w, group=1, pads=np.transpose(widths).ravel().tolist(), **geometry), expected)


@pytest.mark.parametrize(
    ("size", "kernel", "geometry", "expected"),
    [
        (5, 2, {"auto_pad": "SAME_UPPER"}, (0, 1, 5)),
        (5, 2, {"auto_pad": "SAME_LOWER"}, (1, 0, 5)),
        (5, 2, {"auto_pad": "SAME_UPPER", "dilations": [3]}, (1, 2, 5)),
        (8, 1, {"auto_pad": "SAME_LOWER", "strides": [4]}, (0, 0, 2)),
        (5, 2, {"auto_pad": "VALID", "strides": [2], "ceil_mode": 1}, (0, 0, 2)),
        (5, 2, {"pads": [1, 1], "strides": [2], "ceil_mode": 1}, (1, 1, 3)),
        (4, 3, {"pads": [0, 2], "strides": [2], "ceil_mode": 1}, (0, 2, 2)),
        (4, 3, {"pads": [2, 0], "strides": [2], "ceil_mode": 1}, (2, 0, 3)),
    ],
)
def test_padding_and_count(size, kernel, geometry, expected):
    (axis,) = slide([size], [kernel], geometry).axes
    assert (axis.before, axis.after, axis.count) == expected


@pytest.mark.parametrize(
    ("geometry", "sizes", "expected"),
    [
        ({"pads": [1, 0, 2, 4]}, None, [(1, 7), (0, 4)]),
        ({"auto_pad": "VALID"}, None, [(0, 10), (0, 8)]),
        ({"auto_pad": "SAME_UPPER"}, None, [(2, 6), (1, 6)]),
        ({"auto_pad": "SAME_UPPER"}, [7, 7], [(1, 7), (0, 7)]),
        ({"auto_pad": "SAME_LOWER"}, [7, 7], [(2, 7), (1, 7)]),
        ({"pads": [9, 9, 9, 9]}, [9, 5], [(1, 9), (2, 5)]),
    ],
)
def test_the_start_padding_and_size_of_a_transposed_image(geometry, sizes, expected):
    """With their output padding, the windows cover 2 * 2 + 5 + 1 = 10 rows and 3 + 3 + 2 = 8 columns."""
    axes = spread([3, 2], [3, 3], {"strides": [2, 3], "dilations": [2, 1], **geometry}, [1, 2], sizes).axes
    assert [(axis.before, axis.size) for axis in axes] == expected


@pytest.mark.parametrize(
    ("geometry", "cause"),
    [({"auto_pad": "SAME"}, "unknown auto_pad"), ({"kernel_shape": [2]}, "kernel_shape"), ({"dilations": [9]}, "fit")],
)
def test_impossible_geometry_is_refused(geometry, cause):
    with pytest.raises(ValueError, match=cause):
        slide([5], [3], geometry)


def test_the_side_that_output_shape_crops_changed_in_opset_11():
    x, w = np.ones((1, 1, 1)), np.array([[[1.0, 2, 3]]])
    attributes = {"group": 1, "auto_pad": "NOTSET", "output_shape": [2]}
    assert conv_transpose_cropping_the_end(x, w, **attributes).tolist() == [[[1, 2]]]
    assert conv_transpose(x, w, **attributes).tolist() == [[[2, 3]]]


@quick
@given(geometries())
def test_deform_conv_with_whole_offsets_is_conv_of_a_shifted_image(drawn):
    sizes, geometry = drawn
    del geometry["pads"]
    x, w = noise(2, 4, *sizes), noise(2, 2, *geometry["kernel_shape"])
    shifted = x.copy()
    shifted[:, 2:, :-1], shifted[:, 2:, -1] = x[:, 2:, 1:], 0
    expected = conv(shifted, w, group=2, **geometry)
    offset = np.zeros((2, 2, w[0, 0].size, len(sizes), *expected.shape[2:]))
    offset[:, 1, :, 0] = 1  # the second offset group, along the first spatial axis
    offset = offset.reshape(2, -1, *expected.shape[2:])
    assert_allclose(deform_conv(x, w, offset, group=2, offset_group=2, **geometry), expected)


def test_conv_in_blocks_of_channels_gives_the_same(monkeypatch):
    x, w = noise(1, 10, 4), noise(4, 5, 2)
    at_once = conv(x, w, group=2)
    monkeypatch.setattr("reference.convolution._MOST_COLUMN_CELLS", 24)  # two channels of each group
    assert_allclose(conv(x, w, group=2), at_once)


def test_integer_sums_are_exact_past_float32():
    x = np.full((1, 1001, 1), 255, np.uint8)
    assert conv_integer(x, x, group=1).item() == 1001 * 255 * 255


def test_qlinear_conv_rounds_ties_to_even_and_saturates():
    x, one, zero = np.array([[[1, 3, 5, -127]]], np.int8), np.ones(1), np.zeros((), np.int8)
    y = qlinear_conv(x, one / 2, zero, np.ones((1, 1, 1), np.int8), one, zero, one, np.array(1, np.uint8), group=1)
    assert y.tolist() == [[[1, 3, 3, 0]]]


@quick
@given(geometries())
def test_pooling_undoes_unpooling(drawn):
    sizes, geometry = drawn
    x = np.abs(noise(2, 2, *sizes))
    y, indices = max_pool(x, output_count=2, **geometry)
    assert_array_equal(max_pool(max_unpool(y, indices, np.array(x.shape), **geometry), **geometry), y)


@pytest.mark.parametrize(("channels", "length"), [(1, 2), (2, 1)])
def test_a_bias_does_not_broadcast(channels, length):
    with pytest.raises(ValueError, match="one value for each"):
        conv(noise(1, 1, 3), noise(channels, 1, 2), noise(length), group=1)
