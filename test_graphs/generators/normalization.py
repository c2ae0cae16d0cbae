"""Normalization layers."""

import math

from workbench.kit import Pick, Sample, Tensor, generator

from .parts import another_type, moderate, optional_axis, some_outputs

_RANKS = (2, 2, 2, 1, 1, 3)


def _epsilon(pick: Pick) -> float | None:
    return pick.option("epsilon", None, 1e-5, 1e-3, 0.5, 1e-6)


def _data(pick: Pick, shape: tuple[int, ...], *group: int) -> Tensor:
    """Where a group is one value, only epsilon divides it, which magnifies the rounding error of a large one."""
    return pick(*shape) if math.prod(group) > 1 else moderate(pick, *shape, limit=0.5)


@generator("BatchNormalization")
def batch_normalization(pick: Pick) -> Sample:
    shape = pick.shape(2, 2) if pick.chance(0.15) else pick.images(*_RANKS)
    is_training = pick.has("training_mode") and all(shape) and pick.chance(0.25)
    spatial = pick.option("spatial", 1, 0) if pick.version == 7 else None
    each = shape[1:] if spatial == 0 else shape[1:2]
    affine, statistics = another_type(pick, "T1"), another_type(pick, "T2" if pick.version >= 15 else "U")
    x = _data(pick, shape, shape[0], *shape[2:]) if is_training else pick(*shape)
    scale, bias = moderate(affine, *each), moderate(affine, *each)
    mean, variance = moderate(statistics, *each), statistics(*each, low=pick.one_of(2**-4, 0), high=100)
    attributes = {
        "epsilon": _epsilon(pick),
        "momentum": pick.option("momentum", None, 0.5, 0.0, 1.0),
        "training_mode": 1 if is_training else pick.option("training_mode", 0),
        "is_test": 1 if pick.has("is_test") else None,
    }
    sample = Sample("random", x, scale, bias, mean, variance, spatial=spatial, **attributes)
    return sample.outputs(3 if is_training else 1)


@generator("InstanceNormalization")
def instance_normalization(pick: Pick) -> Sample:
    shape = pick.images(2) if pick.version == 1 else pick.images(*_RANKS)
    x = _data(pick, shape, *shape[2:])
    return Sample("random", x, moderate(pick, shape[1]), moderate(pick, shape[1]), epsilon=_epsilon(pick))


@generator("GroupNormalization")
def group_normalization(pick: Pick) -> Sample:
    shape = pick.shape(2, 2, low=1) if pick.chance(0.1) else pick.images(*_RANKS)
    groups = pick.divisor(shape[1])
    x = _data(pick, shape, shape[1] // groups, *shape[2:])
    scale, bias = moderate(pick, shape[1]), moderate(pick, shape[1])
    stash_type = pick.option("stash_type", None, 1, 11)
    return Sample("random", x, scale, bias, num_groups=groups, epsilon=_epsilon(pick), stash_type=stash_type)


@generator("LayerNormalization", "RMSNormalization")
def over_the_last_axes(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), -1) if pick.chance(0.6) else (-1, pick.maybe(-1))
    pick.assume(all(shape[axis:]))  # there is no mean of nothing
    each = pick.broadcastable(pick.one_of(shape[axis:], shape)) if pick.chance(0.2) else shape[axis:]
    x, scale = _data(pick, shape, *shape[axis:]), moderate(another_type(pick, "V"), *each)
    attributes = {"axis": stated, "epsilon": _epsilon(pick), "stash_type": pick.option("stash_type", None, 1)}
    if pick.op == "RMSNormalization":
        return Sample("random", x, scale, **attributes)
    sample = Sample("random", x, scale, pick.maybe(moderate(pick, *each)), **attributes)
    return sample.outputs(*some_outputs(pick, 1, 2 if pick.chance(0.4) else 0))


@generator("LpNormalization")
def lp_normalization(pick: Pick) -> Sample:
    shape = pick.shape(1)
    _, axis = optional_axis(pick, len(shape), -1, negative_since=1)
    return Sample("random", pick(*shape), axis=axis, p=pick.option("p", 1, 1, 2))


@generator("MeanVarianceNormalization")
def mean_variance_normalization(pick: Pick) -> Sample:
    """Epsilon is tiny here, so values that are all alike would divide one rounding error by another."""
    pick.assume(pick.version >= 29 or pick.dtype.name == "float32")  # the older function bodies allow no other
    shape = pick.shape(1, low=1)
    has_default = len(shape) == 4 and pick.version != 13  # where onnx's checker rejects a node without axes
    axes = None if has_default and pick.chance() else pick.axes(len(shape), negative_since=29)
    pick.assume(any(shape[axis] > 1 for axis in axes or (0, 2, 3)))
    return Sample("random", pick.distinct(*shape), axes=axes, epsilon=pick.option("epsilon", 1e-3, 0.5))


@generator("LRN")
def lrn(pick: Pick) -> Sample:
    x = moderate(pick, *pick.images(2, 2, 2, 2, 1, 3), limit=30)
    alpha, beta = pick.option("alpha", 1.0, 0.01, 2.5), pick.option("beta", 0.5, 0.75, 1.0, 0.3)
    size = pick.one_of(3, 1, 5, 3, 5, 2, 4, 7, 11)
    return Sample("random", x, size=size, alpha=alpha, beta=beta, bias=pick.option("bias", 1.0, 2.0, 0.25))
