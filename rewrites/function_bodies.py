"""The ops that the standard itself defines by other ops."""

from typing import Any

from workbench.kit import Rewriter, Wire, rewrite


@rewrite(
    "AffineGrid", "Attention", "BlackmanWindow", "CastLike", "CausalConvWithState", "Celu", "CenterCropPad", "Clip",
    "DepthToSpace", "DynamicQuantizeLinear", "Elu", "GeGLU", "Gelu", "Gemm", "GreaterOrEqual", "GroupedMatMul",
    "GroupNormalization", "HammingWindow", "HannWindow", "HardSigmoid", "HardSwish", "LayerNormalization", "LeakyRelu",
    "LessOrEqual", "LogSoftmax", "MeanVarianceNormalization", "Mish", "NegativeLogLikelihoodLoss", "PRelu", "ReduceL1",
    "ReduceL2", "ReduceLogSum", "ReduceSumSquare", "Relu", "RMSNormalization", "RotaryEmbedding", "Selu", "Shrink",
    "Softmax", "SoftmaxCrossEntropyLoss", "Softsign", "SpaceToDepth", "SwiGLU", "Swish", "ThresholdedRelu",
)  # fmt: skip
def standard_function(g: Rewriter, *inputs: Wire | None, **_: Any) -> list[Wire]:
    """The function body that the standard gives for it."""
    return g.expanded(*inputs)
