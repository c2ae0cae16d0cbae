"""Gelu and its relatives, and products that are fused with a transposition or an activation."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, recipe


@recipe("com.microsoft.Gelu", "com.microsoft.FastGelu", "com.microsoft.QuickGelu")
def gelu(draw: Draw) -> Iterator[Sample]:
    yield Sample("tokens", draw(2, 3, 8, low=-4, high=4))
    yield Sample("far-from-zero", draw.of([-100, -20, 20, 100]))
    yield Sample("long", draw(4099, low=-4, high=4))
    if draw.op.endswith("FastGelu"):
        yield Sample("bias", draw(2, 3, 7), draw(7))
    if draw.op.endswith("QuickGelu"):
        yield Sample("alpha", draw(3, 5), alpha=0.5)
        yield Sample("silu", draw(3, 5), alpha=1.0)


@recipe("com.microsoft.BiasGelu")
def bias_gelu(draw: Draw) -> Iterator[Sample]:
    yield Sample("tokens", draw(2, 3, 8), draw(8))
    yield Sample("square", draw(5, 5), draw(5))
    yield Sample("wide", draw(2, 67), draw(67))


@recipe("com.microsoft.FusedMatMul")
def fused_mat_mul(draw: Draw) -> Iterator[Sample]:
    yield Sample("attention-scores", draw(2, 2, 3, 4), draw(2, 2, 5, 4), alpha=0.5, transB=1)
    yield Sample("plain", draw(3, 4), draw(4, 5))
    yield Sample("transposed-a", draw(2, 4, 3), draw(4, 5), transA=1)
    yield Sample("broadcast-batch", draw(2, 1, 4, 3), draw(3, 5, 4), transA=1, transB=1)
    yield Sample("transposed-batch-a", draw(3, 2, 6, 4), draw(2, 6, 4, 5), transBatchA=1)
    yield Sample("transposed-batch-and-matrix-b", draw(2, 3, 4), draw(5, 2, 4), transBatchB=1, transB=1)
    yield Sample("vector", draw(4), draw(2, 4, 3), alpha=2.0)
    yield Sample("transposed-a-times-vector", draw(3, 3), draw(3), transA=1)
    yield Sample("vector-times-transposed-b", draw(3), draw(3, 3), transB=1)


@recipe("com.microsoft.FusedConv")
def fused_conv(draw: Draw) -> Iterator[Sample]:
    x, w, b = draw(2, 2, 5, 4), draw(3, 2, 3, 3, low=-1, high=1), draw(3)
    yield Sample("relu", x, w, b, activation="Relu", kernel_shape=[3, 3], pads=[1, 1, 1, 1])
    yield Sample("residual-before-the-activation", x, w, b, draw(2, 3, 3, 2), activation="Relu")
    yield Sample("residual-alone", x, w, None, draw(2, 3, 3, 2))
    yield Sample("clip", x, w, b, activation="Clip", activation_params=[-0.5, 1.5])
    yield Sample("leaky-relu", x, w, activation="LeakyRelu", activation_params=[0.25])
    yield Sample("hard-sigmoid", x, w, activation="HardSigmoid", activation_params=[0.25, 0.375])
    yield Sample("sigmoid-strided", x, w, activation="Sigmoid", strides=[2, 1], auto_pad="SAME_LOWER")
    yield Sample("tanh-depthwise-1d", draw(1, 3, 7), draw(3, 1, 2), activation="Tanh", group=3, dilations=[2])


@recipe("com.microsoft.FusedGemm")
def fused_gemm(draw: Draw) -> Iterator[Sample]:
    a, b, c = draw(3, 4), draw(4, 5), draw(5)
    yield Sample("relu", a, draw(5, 4), c, transB=1, activation="Relu")
    if draw.dtype.name != "float32":
        return
    yield Sample("scaled-before-the-activation", draw(4, 3), b, c, transA=1, alpha=0.5, beta=2.0, activation="Tanh")
    yield Sample("sigmoid-without-c", a, b, activation="Sigmoid")
    yield Sample("leaky-relu", a, b, c, activation="LeakyRelu", activation_alpha=0.25)
    yield Sample("hard-sigmoid", a, b, c, activation="HardSigmoid", activation_alpha=0.25, activation_beta=0.375)
    yield Sample("selu", a, b, c, activation="Selu", activation_alpha=0.5, activation_gamma=2.0)
