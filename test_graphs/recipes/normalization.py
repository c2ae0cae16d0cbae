"""Normalization layers."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, dtype_of, recipe


def _spread(draw: Draw, *shape: int) -> Tensor:
    """Values around an offset, with large and small ones mixed so that no variance is near zero."""
    steps = np.where(np.indices(shape).sum(axis=0) % 2, -0.75, 1.25)
    return draw(*shape, low=-0.75, high=0.75) + draw.of(steps)


def _with_large_mean(draw: Draw, *shape: int) -> Tensor:
    """In float32, the mean of the squares minus the square of the mean loses most of this variance.

    The values are eighths and a normalized slice has eight of them, so its sum and mean are exact in any order.
    """
    return draw.of(256 + np.round(_spread(draw, *shape) * 8) / 8)


@recipe("BatchNormalization")
def batch_normalization(draw: Draw) -> Iterator[Sample]:
    def parameters(*shape: int, scales: Draw = draw, statistics: Draw = draw) -> tuple[Tensor, ...]:
        return scales(*shape), scales(*shape), statistics(*shape), statistics.positive(*shape)

    def inference(name: str, *inputs: Tensor, **named: Any) -> Sample:
        return Sample(name, *inputs, is_test=1 if draw.version < 7 else None, **named)

    def training(name: str, *shape: int, **named: Any) -> Sample:
        return Sample(name, _spread(draw, *shape), *parameters(shape[1]), training_mode=1, **named).outputs(3)

    yield inference("image", draw(2, 3, 2, 3), *parameters(3))
    yield inference("epsilon", draw(2, 3, 2, 2), *parameters(3), epsilon=0.5)
    yield inference("zero-variance", draw(2, 2, 2, 2), *parameters(2)[:3], draw.of([0, 0]))
    yield inference("sequence", draw(2, 3, 4), *parameters(3)).since(6)
    yield inference("matrix", draw(3, 3), *parameters(3)).since(6)
    yield inference("vector", draw(4), *parameters(1)).since(9)
    yield inference("empty", draw(0, 3, 2, 2), *parameters(3))
    yield inference("per-feature", draw(2, 3, 2, 2), *parameters(3, 2, 2), spatial=0).since(7)
    yield training("training", 2, 3, 2, 2)
    yield training("training-momentum", 2, 3, 2, 2, momentum=0.25)
    yield training("training-epsilon", 2, 3, 2, 2, epsilon=0.5)
    yield training("training-matrix", 4, 3)
    if draw.version < 14:
        yield Sample("training-saved-statistics", _spread(draw, 2, 3, 2, 2), *parameters(3)).outputs(5)
    if draw.dtype.name == "float16":
        wide = draw.as_type("float32")
        yield inference("float32-statistics", draw(2, 3, 2), *parameters(3, statistics=wide)).since(14)
        yield inference("float32-parameters", draw(2, 3, 2), *parameters(3, scales=wide, statistics=wide)).since(15)
        mixed = _spread(draw, 2, 3, 2), *parameters(3, statistics=wide)
        yield Sample("training-float32-statistics", *mixed, training_mode=1).outputs(3)


@recipe("InstanceNormalization")
def instance_normalization(draw: Draw) -> Iterator[Sample]:
    yield Sample("image", _spread(draw, 2, 3, 2, 4), draw(3), draw(3))
    yield Sample("epsilon", _spread(draw, 2, 3, 2, 2), draw(3), draw(3), epsilon=0.5)
    yield Sample("sequence", _spread(draw, 2, 3, 5), draw(3), draw(3)).since(6)
    yield Sample("volume", _spread(draw, 2, 2, 2, 3, 2), draw(2), draw(2)).since(6)
    yield Sample("zero-variance", draw.of(np.zeros((1, 2, 2, 2))), draw(2), draw(2))
    yield Sample("empty", draw(0, 3, 2, 2), draw(3), draw(3))


@recipe("GroupNormalization")
def group_normalization(draw: Draw) -> Iterator[Sample]:
    def sample(name: str, x: Tensor, groups: int, **named: Any) -> Sample:
        return Sample(name, x, draw(x.shape[1]), draw(x.shape[1]), num_groups=groups, **named)

    yield sample("scale-per-channel", _spread(draw, 2, 6, 2, 2), 2)
    yield sample("one-group", _spread(draw, 2, 4, 2, 2), 1)
    yield sample("group-per-channel", _spread(draw, 2, 3, 2, 3), 3)
    yield sample("epsilon", _spread(draw, 2, 4, 2, 2), 2, epsilon=0.5)
    yield sample("sequence", _spread(draw, 2, 6, 3), 3)
    yield sample("volume", _spread(draw, 1, 4, 2, 3, 2), 2)
    yield sample("zero-variance", draw.of(np.zeros((1, 4, 2))), 2)
    if draw.dtype.bits >= 32:
        yield sample("stash-float64-holds-squares", 2.0**70 * _spread(draw, 2, 4, 3), 2, stash_type=dtype_of("float64"))
    yield sample("empty", draw(0, 4, 2, 2), 2)
    if draw.dtype.name == "float16":
        yield sample("squares-overflow-float16", 512 * _spread(draw, 1, 4, 4), 2)


@recipe("LayerNormalization", "RMSNormalization")
def trailing_axes_normalization(draw: Draw) -> Iterator[Sample]:
    yield Sample("last-axis", _spread(draw, 2, 3, 8), draw(8))
    yield Sample("axis-spans-the-rest", _spread(draw, 2, 3, 4), draw(3, 4), axis=1)
    yield Sample("negative-axis", _spread(draw, 2, 2, 3, 2), draw(3, 2), axis=-2)
    yield Sample("whole-tensor", _spread(draw, 3, 4), draw(3, 4), axis=0)
    yield Sample("epsilon", _spread(draw, 3, 4), draw(4), epsilon=0.5)
    yield Sample("all-zeros", draw.of(np.zeros((2, 4))), draw(4))
    yield Sample("empty", draw(0, 4), draw(4))
    if draw.dtype.name == "float16":
        yield Sample("squares-overflow-float16", 512 * _spread(draw, 2, 8), draw(8))


@recipe("LayerNormalization")
def layer_normalization(draw: Draw) -> Iterator[Sample]:
    yield Sample("bias", _spread(draw, 2, 3, 8), draw(8), draw(8))
    yield Sample("scale-broadcasts", _spread(draw, 2, 3, 4), draw(4), axis=1)
    yield Sample("scale-per-row", _spread(draw, 2, 3, 4), draw(2, 1, 4), draw(3, 1))
    yield Sample("statistics", _spread(draw, 2, 3, 4), draw(4)).outputs(3).every_dtype()
    yield Sample("statistics-of-two-axes", _spread(draw, 2, 3, 4), draw(3, 4), draw(3, 4), axis=1).outputs(3)
    yield Sample("mean-left-out", _spread(draw, 3, 4), draw(4)).outputs(True, False, True)
    if draw.dtype.name == "float32":
        yield Sample("large-mean", _with_large_mean(draw, 3, 8), draw(8))
    if draw.dtype.name == "bfloat16":
        yield Sample("stash-bfloat16", _spread(draw, 3, 4), draw(4), stash_type=draw.dtype).outputs(3)


@recipe("RMSNormalization")
def rms_normalization(draw: Draw) -> Iterator[Sample]:
    yield Sample("scale-broadcasts", _spread(draw, 2, 3, 4), draw(4), axis=1)
    if draw.dtype.bits >= 32:
        yield Sample(
            "stash-float64-holds-squares", 2.0**70 * _spread(draw, 3, 4), draw(4), stash_type=dtype_of("float64")
        )
    if draw.dtype.name == "float16":
        yield Sample("float32-scale", _spread(draw, 3, 4), draw.as_type("float32")(4))


@recipe("LpNormalization")
def lp_normalization(draw: Draw) -> Iterator[Sample]:
    yield Sample("rows", _spread(draw, 3, 4))
    yield Sample("l1-takes-magnitudes", _spread(draw, 3, 4), p=1)
    yield Sample("columns", _spread(draw, 3, 4), axis=0)
    yield Sample("l1-middle-axis", _spread(draw, 2, 3, 4), axis=1, p=1)
    yield Sample("zero-norm", draw.of([[0, 0], [3, -4]]))
    yield Sample("l1-zero-norm", draw.of([[0, 0], [3, -1]]), p=1)
    yield Sample("empty", draw(0, 3))


@recipe("MeanVarianceNormalization")
def mean_variance_normalization(draw: Draw) -> Iterator[Sample]:
    if draw.version < 29 and draw.dtype.name != "float32":
        return  # the function body has float32 constants, so onnx's checker rejects any other dtype
    default = [0, 2, 3] if draw.version == 13 else None  # in that version, it also rejects a node without axes
    yield Sample("per-channel", _spread(draw, 2, 3, 2, 2), axes=default)
    yield Sample("per-instance", _spread(draw, 2, 3, 2, 3), axes=[1, 2, 3])
    yield Sample("one-axis", _spread(draw, 4, 3), axes=[0])
    yield Sample("negative-axes", _spread(draw, 2, 3, 4), axes=[-1, -3]).since(29)
    yield Sample("no-axes-means-all", _spread(draw, 3, 4), axes=[]).since(29)
    yield Sample("epsilon-outside-the-root", _spread(draw, 2, 3, 2, 2), epsilon=0.5).since(29)
    yield Sample("zero-variance", draw.of(np.ones((2, 2, 2, 2))), axes=default).since(13)
    yield Sample("empty", draw(0, 4), axes=[1])
    if draw.dtype.name == "float32":
        yield Sample("large-mean", _with_large_mean(draw, 2, 3, 2, 2)).since(29)
    if draw.dtype.name == "float16":
        yield Sample("squares-overflow-float16", 512 * _spread(draw, 2, 3, 2, 2)).since(29)


@recipe("LRN")
def lrn(draw: Draw) -> Iterator[Sample]:
    # With the default alpha, only large values are damped enough to tell.
    yield Sample("image", draw(2, 5, 2, 2, low=-100, high=100), size=3)
    yield Sample("alpha-beta-bias", draw(2, 5, 2, 2), size=3, alpha=2, beta=0.5, bias=0.25)
    yield Sample("even-size", draw(1, 6, 2, 2), size=4, alpha=2)
    yield Sample("size-above-channels", draw(1, 2, 2, 2), size=5, alpha=2)
    yield Sample("size-one", draw(1, 3, 2, 2), size=1, alpha=2)
    yield Sample("sequence", draw(2, 4, 3), size=3, alpha=2)
    yield Sample("empty", draw(0, 4, 2, 2), size=3)
