"""Facts that the kernels of several modules share."""

from workbench.kit import Facts, Flow

ACTIVATION = Facts(flow=Flow.ELEMENTWISE, relatives=("Relu", "Sigmoid", "Tanh", "Abs", "Neg", "Erf", "Softplus"))
