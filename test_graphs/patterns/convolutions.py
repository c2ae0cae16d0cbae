"""What gets folded into a convolution, from either side."""

from workbench.kit import Builder, Wires, pattern

from .parts import FLOATS, batchnorm, conv


@pattern("conv-batchnorm", dtypes=FLOATS)
def conv_batchnorm(g: Builder) -> Wires:
    x = g.input(*g.pick((2, 4, 5, 5), one_axis=(2, 4, 6), three_axes=(1, 2, 4, 4, 4)))
    y = conv(g, x, bias=not g.when("no-bias"), group=g.pick(1, grouped=2, depthwise=4))
    y = g.pick(y, relu_between=g.Relu(y), residual_between=y + g.input(*y.shape))
    y = batchnorm(g, y, epsilon=g.pick(None, large_epsilon=0.5))
    return batchnorm(g, y) if g.when("two-norms") else y
