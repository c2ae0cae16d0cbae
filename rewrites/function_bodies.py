"""The ops that the standard itself defines by other ops."""

from typing import Any

from workbench.kit import Rewriter, Wire, rewrite


@rewrite(
    "AffineGrid", "BlackmanWindow", "CenterCropPad", "GeGLU", "GroupedMatMul",
    "HammingWindow", "HannWindow", "NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss", "SwiGLU",
)  # fmt: skip
def standard_function(g: Rewriter, *inputs: Wire | None, **_: Any) -> list[Wire]:
    """The function body that the standard gives for it."""
    return g.expanded(*inputs)
