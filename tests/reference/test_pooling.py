"""Pools, against a loop over their windows. test_windows.py compares them with torch, whose pads are symmetric."""

import math
from itertools import product
from random import Random

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from reference.pooling import any_maximum, average_pool, average_pool_19, max_pool
from tests.reference.nodes import accepts, node

PADDINGS = ["NOTSET", "NOTSET", "SAME_UPPER", "NOTSET", "SAME_LOWER", "VALID"]


def drawn(seed):
    """The sizes of an image and a geometry, which differ from axis to axis and from end to end."""
    random, auto_pad = Random(seed), PADDINGS[seed % len(PADDINGS)]
    rank = random.choice([1, 2, 2, 3])
    kernel, strides, dilations = ([random.randint(1, most) for _ in range(rank)] for most in (3, 3, 2))
    geometry = {"kernel_shape": kernel, "strides": strides, "dilations": dilations, "auto_pad": auto_pad}
    if auto_pad == "NOTSET":
        geometry |= {"pads": [random.randrange(k) for k in kernel * 2], "ceil_mode": random.randrange(2)}
    return [(k - 1) * d + random.randint(2, 4) for k, d in zip(kernel, dilations, strict=True)], geometry


def windows_along(axis, size, geometry):
    """The cells of each window, by the formulas of opset 22, and where the padding ends."""
    kernel, stride, dilation = (geometry[name][axis] for name in ("kernel_shape", "strides", "dilations"))
    span = (kernel - 1) * dilation + 1
    before, after = geometry["pads"][axis :: len(geometry["strides"])] if "pads" in geometry else (0, 0)
    if geometry["auto_pad"].startswith("SAME"):
        total = max((math.ceil(size / stride) - 1) * stride + span - size, 0)
        before, after = sorted([total // 2, total - total // 2], reverse=geometry["auto_pad"] == "SAME_LOWER")
    count = (math.ceil if geometry.get("ceil_mode") else math.floor)((size + before + after - span) / stride) + 1
    starts = range(-before, size, stride)[:count]
    return [range(start, start + span, dilation) for start in starts], size + after


def pooled(x, geometry, function):
    """`function` gets a window's values in the image, and the number of its cells in the padded image."""
    windows, ends = zip(*(windows_along(axis, size, geometry) for axis, size in enumerate(x.shape[2:])), strict=True)

    def below(limits, window):
        return [[cell for cell in cells if cell < limit] for cells, limit in zip(window, limits, strict=True)]

    results = []
    for window in product(*windows):
        inside = [[cell for cell in cells if cell >= 0] for cells in below(x.shape[2:], window)]
        values = x[..., *np.ix_(*inside)].reshape(*x.shape[:2], -1)
        results.append(function(values, math.prod(map(len, below(ends, window)))))
    return np.stack(results, axis=-1).reshape(*x.shape[:2], *map(len, windows))


@pytest.mark.parametrize("seed", range(18))
def test_sums_agree_with_a_loop(seed):
    sizes, geometry = drawn(seed)
    x, area = np.random.RandomState(seed).normal(size=(2, 3, *sizes)), math.prod(geometry["kernel_shape"])
    for ours, function in [
        (node("AveragePool", x, **geometry).run()[0], lambda values, _: values.mean(-1)),
        (node("AveragePool", x, count_include_pad=1, **geometry).run()[0], lambda values, _: values.sum(-1) / area),
        (average_pool(x, count_include_pad=1, **geometry), lambda values, padded: values.sum(-1) / padded),
        (node("LpPool", x, p=3, **geometry).run()[0], lambda values, _: np.linalg.norm(values, 3, -1)),
    ]:
        assert_allclose(ours, pooled(x, geometry, function), strict=True)


@pytest.mark.parametrize("seed", range(18))
def test_maxima_and_their_indices_agree_with_a_loop(seed):
    sizes, geometry = drawn(seed)
    order, dtype = Random(seed).choice("CF"), [np.int8, np.float32, np.int8, np.float16][seed % 4]
    x = np.random.RandomState(seed).randint(-128, -124, (2, 3, *sizes)).astype(dtype)  # negative, and often tied
    plane = np.arange(math.prod(sizes)).reshape(sizes, order=order)
    indices = np.add.outer(np.arange(6).reshape(2, 3) * plane.size, plane)

    def index_of_maximum(step):
        def pick(cells, _):
            cells = cells[..., ::step]
            return indices.take(np.take_along_axis(cells, x.take(cells).argmax(-1, keepdims=True), -1))[..., 0]

        return pooled(np.arange(x.size).reshape(x.shape), geometry, pick)

    graph = node("MaxPool", x, storage_order=int(order == "F"), outputs=2, **geometry)
    y, first = graph.run()
    assert_array_equal(y, pooled(x, geometry, lambda values, _: values.max(-1)), strict=True)
    assert_array_equal(first, index_of_maximum(1), strict=True)
    assert any_maximum([y, index_of_maximum(-1)], [y, first], x, storage_order=order == "F", **geometry) is None


def test_a_window_of_minus_infinity_or_nan_has_an_index():
    y, indices = max_pool(np.array([[[-np.inf, -np.inf, 1, np.nan]]]), kernel_shape=[2], strides=[2], output_count=2)
    assert_array_equal([y.ravel(), indices.ravel()], [[-np.inf, np.nan], [0, 3]])


def test_a_tie_is_no_excuse_for_a_maximum_of_another_channel():
    graph = node("MaxPool", np.ones((1, 2, 2), np.float32), kernel_shape=[2], outputs=2)
    assert [accepts(graph, None, np.int64([[[1], [index]]])) for index in (3, 1)] == [True, False]


@pytest.mark.parametrize("sizes", [(4,), (2, 4), (3, 2, 4)])
def test_a_global_pool_takes_all_spatial_axes(sizes):
    x = -np.random.RandomState(0).uniform(1, 2, (2, 3, *sizes))
    rows, shape = x.reshape(6, -1), (2, 3, *[1] * len(sizes))
    assert_allclose(node("GlobalMaxPool", x).run()[0], rows.max(1).reshape(shape), strict=True)
    assert_allclose(node("GlobalAveragePool", x).run()[0], rows.mean(1).reshape(shape), strict=True)
    assert_allclose(node("GlobalLpPool", x, p=3).run()[0], np.linalg.norm(rows, 3, 1).reshape(shape), strict=True)


def test_unpooling_takes_the_pads_of_both_ends_off_the_image():
    """An axis has (count - 1) * stride + kernel - pads cells, and the indices run on across the channels."""
    geometry = {"kernel_shape": [3, 2], "strides": [1, 3], "pads": [1, 0, 0, 1]}
    x, indices = np.float32([[[[-1, 2]], [[3, -4]]]]), np.int64([[[[4, 3]], [[8, 15]]]])
    [y] = node("MaxUnpool", x, indices, **geometry).run()
    assert y.tolist() == [[[[0, 0, 0, 2], [-1, 0, 0, 0]], [[3, 0, 0, 0], [0, 0, 0, -4]]]]


@pytest.mark.parametrize(
    ("y", "indices", "is_right"),
    [
        ([7, 7], [0, 2], True),
        ([7, 7], [1, 2], True),
        ([7, 7], [2, 2], False),
        ([7, 7], [0, 3], False),
        ([7, 7], [-1, 2], False),
        ([7, 1], [0, 2], False),
    ],
)
def test_the_judge_takes_any_maximum_of_the_same_window(y, indices, is_right):
    x, geometry = np.array([[[7, 7, 7, 1]]], np.float32), {"kernel_shape": [2], "strides": [2]}
    actual = [np.array([[y]], np.float32), np.array([[indices]], np.int64)]
    assert (any_maximum(actual, max_pool(x, output_count=2, **geometry), x, **geometry) is None) == is_right


def test_an_overhang_counts_as_padding_from_version_19():
    attributes = {"kernel_shape": [2], "strides": [2], "ceil_mode": 1, "count_include_pad": 1}
    assert average_pool(np.ones((1, 1, 3)), **attributes).tolist() == [[[1, 1]]]
    assert average_pool_19(np.ones((1, 1, 3)), **attributes).tolist() == [[[1, 0.5]]]
