"""Activation functions, gated ones included, and clipping."""

from workbench.kit import Pick, Sample, generator

from .parts import factor, moderate

_SLOPES = (0.5, 1.0, 2.0, 0.1, 0.0, -0.5, -2.0)
_POSITIVE = (0.5, 1.0, 2.0, 0.1)

#: The values to try for each function's attributes.
_SETTINGS: dict[str, dict[str, tuple[float | str, ...]]] = {
    "Relu": {},
    "Sigmoid": {},
    "HardSwish": {},
    "Softplus": {},
    "Softsign": {},
    "Mish": {},
    "Erf": {},
    "LeakyRelu": {"alpha": _SLOPES},
    "ThresholdedRelu": {"alpha": _SLOPES},
    "Elu": {"alpha": _SLOPES},
    "Selu": {"alpha": _SLOPES, "gamma": _SLOPES},
    "Celu": {"alpha": (*_POSITIVE, -2.0)},
    "HardSigmoid": {"alpha": _SLOPES, "beta": _SLOPES},
    "Swish": {"alpha": _SLOPES},
    "Gelu": {"approximate": ("none", "tanh", "tanh")},
    "SwiGLU": {"alpha": _SLOPES},
    "GeGLU": {"approximate": ("none", "tanh", "tanh")},
}


@generator(*_SETTINGS)
def activation(pick: Pick) -> Sample:
    pick.assume(pick.dtype.is_float or pick.op == "Relu")  # the standard does not say how Erf becomes an integer
    shape = pick.shape()
    inputs = [pick(*shape), moderate(pick, *shape)] if pick.has("B") else [pick(*shape)]
    return Sample("random", *inputs, **{name: pick.option(name, *each) for name, each in _SETTINGS[pick.op].items()})


@generator("PRelu")
def prelu(pick: Pick) -> Sample:
    shape = pick.shape()
    by_channel = (*shape[1:2], *[1] * (len(shape) - 2))
    slope = pick.one_of(by_channel, pick.broadcastable(shape)) if pick.version >= 7 else pick.one_of((1,), shape)
    limit = factor(pick, 1)
    return Sample("random", moderate(pick, *shape, limit=limit), moderate(pick, *slope, limit=limit))


@generator("Shrink")
def shrink(pick: Pick) -> Sample:
    """With integers, the bias is whole and takes no value past zero."""
    if pick.dtype.is_float:
        lambd, bias = pick.option("lambd", 1.5, 0.0, 1.0), pick.option("bias", *_SLOPES)
    else:
        lambd, bias = pick.one_of(2.0, 3.5), pick.option("bias", 1.0, 2.0)
    return Sample("random", pick(*pick.shape()), lambd=lambd, bias=bias)


@generator("Clip")
def clip(pick: Pick) -> Sample:
    x = pick(*pick.shape())
    if pick.version < 11:
        bounds = [pick.one_of(-1.0, 0.0, 0.5, -100.0), pick.one_of(1.0, 6.0, 0.5, 100.0)]
    elif pick.dtype.is_float and pick.chance(0.1):
        bounds = [pick.one_of(0.0, -float("inf"), pick.dtype.min), pick.one_of(6.0, float("inf"), pick.dtype.max)]
    else:
        bounds = sorted(pick().item() for _ in range(2))
    low, high = bounds[::-1] if pick.version >= 13 and pick.chance(0.1) else bounds  # crossed, the upper one wins
    return Sample("random", x, min=pick.maybe(low, 0.75), max=pick.maybe(high, 0.75))
