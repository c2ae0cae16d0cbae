"""Normalization layers, also those that onnxruntime fuses with what comes before them."""

from collections.abc import Iterable
from functools import reduce
from operator import add

from workbench.kit import Rewriter, Wire, dtype_of, require, rewrite

from .layout import cast, counting, fixed, merged, repeated, reshaped, sliced, unfolded, with_axes


def _mean(g: Rewriter, x: Wire, axes: Iterable[int]) -> Wire:
    return g.ReduceMean(x, axes=listed) if (listed := list(axes)) else x


def _standardized(g: Rewriter, x: Wire, first_axis: int, epsilon: float) -> tuple[Wire, Wire, Wire]:
    """With the mean and the deviation that it was standardized by, over the axes from the first on."""
    axes = range(x.ndim)[first_axis:]
    centred = x - (mean := _mean(g, x, axes))
    deviation = g.Sqrt(_mean(g, centred * centred, axes) + epsilon)
    return centred / deviation, mean, deviation


def _stashed(g: Rewriter, x: Wire, stash_type: int) -> Wire:
    """In the dtype that the statistics are to have, if that is wider."""
    return cast(g, x, stash_type) if dtype_of(stash_type).bits > x.dtype.bits else x


def _by_channel(g: Rewriter, parameter: Wire, x: Wire) -> Wire:
    return with_axes(g, parameter, after=x.ndim - 1 - parameter.ndim)


@rewrite("LayerNormalization")
def mean_and_variance(
    g: Rewriter, x: Wire, scale: Wire, bias: Wire | None = None, *, axis: int, epsilon: float, stash_type: int
) -> list[Wire]:
    """(x - mean) / Sqrt(variance + epsilon) * scale + bias."""
    y, mean, deviation = _standardized(g, _stashed(g, x, stash_type), axis, epsilon)
    y = cast(g, y, x.dtype) * scale
    return [y + bias if bias else y, mean, 1 / deviation]


@rewrite("RMSNormalization", "SimplifiedLayerNormalization")
def root_mean_square(g: Rewriter, x: Wire, scale: Wire, *, axis: int, epsilon: float, stash_type: int) -> list[Wire]:
    """x / Sqrt(mean of x^2 + epsilon) * scale."""
    x = _stashed(g, x, stash_type)
    root = g.Sqrt(_mean(g, x * x, range(x.ndim)[axis:]) + epsilon)
    return [cast(g, x / root, scale.dtype) * scale, 1 / root]


@rewrite("InstanceNormalization")
def moments_of_each_channel(g: Rewriter, x: Wire, scale: Wire, bias: Wire, *, epsilon: float) -> Wire:
    """(x - mean) / Sqrt(variance + epsilon) * scale + bias, over the spatial axes."""
    return _standardized(g, x, 2, epsilon)[0] * _by_channel(g, scale, x) + _by_channel(g, bias, x)


@rewrite("GroupNormalization")
def moments_of_each_group(
    g: Rewriter, x: Wire, scale: Wire, bias: Wire, *, epsilon: float, num_groups: int, stash_type: int = 1
) -> Wire:
    """(x - mean) / Sqrt(variance + epsilon) * scale + bias, with each group of channels on one axis."""
    size = x.shape[1] // num_groups
    if g.version < 21:
        scale, bias = (repeated(g, each, 0, fixed(size)) for each in (scale, bias))
    y, *_ = _standardized(g, merged(g, unfolded(g, _stashed(g, x, stash_type), 1, num_groups, size), 2), 2, epsilon)
    return reshaped(g, cast(g, y, x.dtype), x.shape) * _by_channel(g, scale, x) + _by_channel(g, bias, x)


@rewrite("BatchNormalization")
def scale_and_shift(
    g: Rewriter, x: Wire, *parameters: Wire, epsilon: float, momentum: float, spatial: int = 1, output_count: int
) -> Wire:
    """(x - mean) * scale / Sqrt(variance + epsilon) + bias, outside training."""
    require(g.version >= 7 and output_count == 1 and all(each.dtype == x.dtype for each in parameters))
    scale, bias, mean, variance = (_by_channel(g, each, x) for each in parameters)
    return (x - mean) * (scale / g.Sqrt(variance + epsilon)) + bias


@rewrite("MeanVarianceNormalization")
def centred_over_deviation(g: Rewriter, x: Wire, *, axes: list[int], epsilon: float = 1e-9) -> Wire:
    """(x - mean) / (Sqrt(variance) + epsilon)."""
    centred = x - _mean(g, x, axes or range(x.ndim))
    return centred / (g.Sqrt(_mean(g, centred * centred, axes or range(x.ndim))) + epsilon)


@rewrite("LpNormalization")
def over_its_norm(g: Rewriter, x: Wire, *, axis: int, p: int) -> Wire:
    """x over its ReduceL1 or ReduceL2, unless that is zero."""
    norm = g.node(f"ReduceL{p}", x, axes=[axis])
    return x / g.Where(g.Equal(norm, 0), 1, norm)


@rewrite("LRN")
def sum_of_shifted_squares(g: Rewriter, x: Wire, *, alpha: float, beta: float, bias: float, size: int) -> Wire:
    """x / (bias + alpha / size * the sum of the squares in the neighbouring channels) ^ beta."""
    rest = [0] * (x.ndim - 2)
    squares = g.Pad(x * x, pads=[0, (size - 1) // 2, *rest, 0, size // 2, *rest])
    total = reduce(add, (sliced(g, squares, 1, start, x.shape[1] + start) for start in range(size)))
    return x / (total * (alpha / size) + bias) ** beta


@rewrite("com.microsoft.SkipLayerNormalization", defines=True)
def sum_and_normalization(
    g: Rewriter, x: Wire, skip: Wire, gamma: Wire, beta: Wire | None = None, bias: Wire | None = None, *, epsilon: float
) -> list[Wire]:
    """LayerNormalization of x + skip + bias."""
    total = x + skip + bias if bias else x + skip
    return [*_layer_normalization(g, total, gamma, beta, epsilon), total]


@rewrite("com.microsoft.SkipSimplifiedLayerNormalization")
def sum_and_root_mean_square(
    g: Rewriter, x: Wire, skip: Wire, gamma: Wire, bias: Wire | None = None, *, epsilon: float
) -> list[Wire]:
    """x + skip + bias over its root mean square, times gamma."""
    total = x + skip + bias if bias else x + skip
    y, inverse = root_mean_square(g, total, gamma, axis=-1, epsilon=epsilon, stash_type=1)
    return [y, g.ConstantOfShape(list(inverse.shape)), inverse, total]


@rewrite("com.microsoft.EmbedLayerNormalization", defines=True)
def embeddings_and_normalization(
    g: Rewriter,
    ids: Wire,
    segment_ids: Wire | None,
    words: Wire,
    positions: Wire,
    segments: Wire | None,
    gamma: Wire,
    beta: Wire,
    mask: Wire | None = None,
    position_ids: Wire | None = None,
    *,
    epsilon: float,
    mask_index_type: int | None,
) -> list[Wire]:
    """LayerNormalization of the sum of three Gathers. The mask index counts the words."""
    total = g.Gather(words, ids) + g.Gather(positions, position_ids or counting(g, ids.shape[1]))
    total = total + g.Gather(segments, segment_ids) if segments and segment_ids else total
    is_word = g.Not(g.Equal(mask, 0)) if mask else g.Less(ids, ids)
    counts = g.ReduceSum(g.Cast(is_word, to=dtype_of("int32")), axes=[1], keepdims=0)
    return [_layer_normalization(g, total, gamma, beta, epsilon)[0], counts, total]


def _layer_normalization(g: Rewriter, x: Wire, scale: Wire, bias: Wire | None, epsilon: float) -> list[Wire]:
    """Runtimes know the op with one output best, so the statistics come from a node of their own."""
    if g.opset < 17:
        return mean_and_variance(g, x, scale, bias, axis=-1, epsilon=epsilon, stash_type=1)
    _, *statistics = g.several(3, "LayerNormalization", x, scale, bias, epsilon=epsilon)
    return [g.LayerNormalization(x, scale, bias, epsilon=epsilon), *statistics]
