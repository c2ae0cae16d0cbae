"""Gelu and its relatives, and products and normalizations that are fused with their neighbours."""

import numpy as np

from workbench.kit import Pick, Sample, generator

from ..convolution import layer
from ..linear_algebra import gemm, product_shapes
from ..parts import moderate, optional_axis, whole, width

#: The activations that onnxruntime's optimizer fuses, with the values to try for their parameters.
_ACTIVATIONS: dict[str, list[float]] = {
    "Relu": [],
    "Sigmoid": [],
    "Tanh": [],
    "LeakyRelu": [0.25],
    "HardSigmoid": [0.25, 0.375],
    "Clip": [-0.5, 1.5],
}


@generator("com.microsoft.Gelu", "com.microsoft.QuickGelu")
def gelu(pick: Pick) -> Sample:
    return Sample("random", pick(*pick.shape(low=1)), alpha=pick.option("alpha", 1.0, 0.5, -2.0))


@generator("com.microsoft.BiasGelu", "com.microsoft.FastGelu")
def biased_gelu(pick: Pick) -> Sample:
    shape = pick.shape(1, low=1)
    x, bias = pick(*shape), moderate(pick, shape[-1])
    return Sample("random", x, pick.maybe(bias) if pick.has("bias") else bias)


@generator("com.microsoft.FusedMatMul")
def fused_mat_mul(pick: Pick) -> Sample:
    shapes, named = product_shapes(pick), {"alpha": pick.option("alpha", 0.125, -2.0)}
    pick.assume(all(shapes[0] + shapes[1]))
    inputs = []
    for side, shape in zip("AB", shapes, strict=True):
        x = moderate(pick, *shape, limit=8)
        if x.ndim > 1 and pick.chance():
            x, named[f"trans{side}"] = x.swapaxes(-1, -2), 1
        if len(shapes[0]) == len(shapes[1]) > 2 and pick.chance(0.3):
            x, named[f"transBatch{side}"] = np.moveaxis(x, -2, 0), 1
        inputs.append(np.ascontiguousarray(x))
    return Sample("random", *inputs, **named)


@generator("com.microsoft.FusedGemm")
def fused_gemm(pick: Pick) -> Sample:
    pick.assume(pick.dtype.is_float)
    plain, name = gemm(pick), pick.one_of(*list(_ACTIVATIONS)[:-1])
    pick.assume(all(x.size for x in plain.inputs if isinstance(x, np.ndarray)))
    parameters = dict(zip(("activation_alpha", "activation_beta"), _ACTIVATIONS[name], strict=False))
    return Sample("random", *plain.inputs, **plain.named, activation=name, **parameters)


@generator("com.microsoft.FusedConv")
def fused_conv(pick: Pick) -> Sample:
    (x, w, windows, attributes), name = layer(pick), pick.one_of(*_ACTIVATIONS)
    pick.assume(x[0])
    inputs = moderate(pick, *x), moderate(pick, *w), pick.maybe(moderate(pick, w[0]))
    z = pick.maybe(moderate(pick, x[0], w[0], *windows.sizes), 0.3)
    return Sample("random", *inputs, z, activation=name, activation_params=_ACTIVATIONS[name] or None, **attributes)


@generator("SimplifiedLayerNormalization")
def simplified_layer_normalization(pick: Pick) -> Sample:
    shape = pick.shape(1, low=1)
    axis, stated = optional_axis(pick, len(shape), -1, negative_since=1)
    x, scale = pick(*shape), moderate(pick, *shape[axis:])
    return Sample("random", x, scale, axis=stated, epsilon=pick.option("epsilon", 1e-6, 0.5)).outputs(
        pick.integer(1, 2)
    )


@generator("com.microsoft.SkipLayerNormalization", "com.microsoft.SkipSimplifiedLayerNormalization")
def skip_layer_normalization(pick: Pick) -> Sample:
    is_centred = pick.has("beta")
    shape = pick.shape(2 + is_centred, 3, low=1)
    pick.assume(shape[-1] > 1)
    skip = pick.one_of(shape, shape, (1, *shape[1:]), shape[1:]) if is_centred else shape
    inputs = moderate(pick, *shape, limit=100), moderate(pick, *skip), moderate(pick, shape[-1])
    vectors = {name: pick.maybe(moderate(pick, shape[-1])) for name in ("beta", "bias") if pick.has(name)}
    sample = Sample("random", *inputs, epsilon=pick.one_of(1e-5, 1e-3, 0.5), **vectors)
    return sample.outputs(True, False, False, True) if pick.chance() else sample


@generator("com.microsoft.EmbedLayerNormalization")
def embed_layer_normalization(pick: Pick) -> Sample:
    batch, length, hidden, has_segments = pick.size(1, 3), pick.size(1, 40), width(pick) + 1, pick.chance()
    words, segments = (whole(pick, batch, length, low=0, high=most).astype("int32") for most in (6, 1))
    tables = moderate(pick, 7, hidden), moderate(pick, length + 2, hidden), moderate(pick, 2, hidden)
    mask = (np.arange(length) < whole(pick, batch, 1, low=1, high=length)).astype("int32")
    positions = whole(pick, pick.one_of(batch, 1), length, low=0, high=length + 1).astype("int32")
    inputs = words, segments if has_segments else None, *tables[:2], tables[2] if has_segments else None
    rest = moderate(pick, hidden), moderate(pick, hidden), pick.maybe(mask), pick.maybe(positions)
    sample = Sample("random", *inputs, *rest, epsilon=pick.one_of(1e-5, 0.5))
    return sample.outputs(pick.integer(2, 2 if has_segments else 3))
