"""What gets folded into a matrix product."""

from workbench.kit import Builder, Wires, pattern

from .pairs import batchnorm_twins, or_two_pairs, twins
from .parts import FLOATS, batchnorm, cast, either_order, linear, sliced


@pattern("matmul-add", dtypes=f"{FLOATS} int32")
def matmul_add(g: Builder) -> Wires:
    """Gemm takes only matrices, and its bias cannot widen the result."""
    x = g.input(*g.pick((3, 4), batched=(2, 3, 4), vector=(4,), widens_rows=(1, 4), empty=(0, 4)))
    w = g.weight(*g.pick((4, 3), widens_columns=(4, 1), vector_weight=(4,), batched_weight=(2, 4, 3)))
    shape = g.pick((3,), scalar=(), column=(3, 1), widens_rows=(2, 3), adds_an_axis=(1, 1, 3))
    x = g.pick(x, input_transposed=g.Transpose(g.input(4, 3)), identity_transpose=g.Transpose(x, perm=[0, 1]))
    w = g.pick(w, weight_transposed=g.Transpose(g.weight(3, 4)))
    y = g.pick(x @ w, constant_first=g.weight(3, 3) @ g.input(3, 3))
    return either_order(g, "Add", y, g.pick(g.weight(*shape), fed_bias=g.input(3, 3), itself=y))


@pattern("batched-matmul-add")
def batched_matmul_add(g: Builder) -> Wires:
    y = g.input(*g.pick((2, 3, 4), empty=(2, 0, 4), four_axes=(2, 1, 3, 4)), open_axes=2) @ g.weight(4, 3)
    shape = g.pick((3,), column=(3, 1), per_position=(3, 3), per_batch=(2, 1, 3), one_element=(1,))
    return g.Relu(y + g.weight(*shape))


@pattern("matmul-scale", dtypes=f"{FLOATS} int32")
def matmul_scale(g: Builder) -> Wires:
    a, b = g.input(3, 4, low=0.5), g.input(4, 3, low=0.5)
    scale = g.const(g.pick(3, adds_an_axis=[[[3]]], per_column=[1, 2, 3], zero=0))
    return g.pick(
        (a @ b) * g.pick(scale, overridden=g.fed(2, default=3)),
        divided=(a @ b) / scale,
        divides_constant=scale / (a @ b),
        both_operands=(a * scale) @ (b / 2),
        operand_divides_constant=(scale / a) @ b,
        same_operand_twice=(square := g.input(3, 3) * scale) @ square,
        scalar_made_vector=(g.input() * g.const([2])) @ g.weight(1, 3),
    )


@pattern("weight-scale")
def weight_scale(g: Builder) -> Wires:
    x, w = g.input(3, 3), g.weight(*g.pick((3, 3), widens=(3, 1)))
    scale = g.weight(*g.pick((3,), per_row=(3, 1), adds_an_axis=(2, 1, 3)))
    return g.pick((x @ w) * scale, before=(x * scale) @ w)


@pattern("transpose-matmul", dtypes=f"{FLOATS} int64")
def transpose_matmul(g: Builder) -> Wires:
    perm = g.pick([0, 2, 1], identity=[0, 1, 2], batch_moved=[1, 0, 2], rotated=[1, 2, 0], default_perm=None)
    a, b = g.Transpose(g.input(3, 3, 3), perm=perm), g.input(*g.pick((3, 3, 3), vector=(3,), matrix=(3, 2)))
    return g.pick(a @ b, second=b @ a, both=a @ a, vector_first=g.input(3) @ a, cast_between=cast(g, a) @ b)


@pattern("transpose-batch-matmul")
def transpose_batch_matmul(g: Builder) -> Wires:
    perm = g.pick([1, 2, 0, 3], rotated=[1, 2, 3, 0], heads=[0, 2, 1, 3], batches_swapped=[1, 0, 3, 2])
    a = g.Transpose(g.input(2, 2, 2, 2), perm=perm)
    b = g.input(*g.pick((2, 2, 2, 3), lower_rank=(2, 2, 3), broadcast=(1, 2, 2, 3)))
    return g.pick(a @ b, scaled=(a @ b) * 0.5)


@pattern("matmul-transpose")
def matmul_transpose(g: Builder) -> Wires:
    a, b = g.input(3, 3), g.input(*g.pick((3, 3), batched=(3, 3, 3)))
    a = g.pick(a, transposed_operand=g.Transpose(a, perm=[1, 0]))
    return g.Transpose(a @ b, perm=g.pick([1, 0], identity=[0, 1], batched=[1, 0, 2], default_perm=None))


@pattern("transpose-gemm")
def transpose_gemm(g: Builder) -> Wires:
    perm = g.pick([1, 0], identity=[0, 1], default_perm=None)
    a, b = g.Transpose(g.input(3, 3), perm=perm), g.input(3, 3)
    if g.when("folded-weight"):
        return g.Gemm(b, g.Transpose(g.weight(3, 3)))
    first, second = g.pick((a, b), second=(b, a), both=(a, a))
    return g.Gemm(first, second, g.weight(3), transA=g.pick(0, already_transposed=1), alpha=g.pick(None, alpha=0.5))


@pattern("gemm-transpose")
def gemm_transpose(g: Builder) -> Wires:
    y = g.Gemm(g.input(3, 4), g.weight(3, 4), g.pick(None, bias=g.weight(3)), transB=1, alpha=g.pick(None, alpha=2.0))
    return g.Transpose(y, perm=g.pick([1, 0], identity=[0, 1]))


@pattern("gemm-sum")
def gemm_sum(g: Builder) -> Wires:
    bias, beta = g.pick(None, own_bias=g.weight(3)), g.pick(None, unused_beta=0.5, own_bias=2.0)
    y = g.Gemm(g.input(g.pick(3, widens_rows=1), 4), g.weight(4, 3), bias, beta=beta)
    other = g.pick(g.input(*g.pick((3, 3), row=(3,), adds_an_axis=(2, 3, 3))), itself=y)
    return g.pick(g.Sum(y, other), three_terms=g.Sum(y, other, g.weight(3)), add=y + g.weight(3))


@pattern("gemm-affine")
def gemm_affine(g: Builder) -> Wires:
    bias = g.pick(g.weight(3), no_bias=None, scalar_bias=g.weight(), zero_bias=g.const([0, 0, 0]))
    scales = g.pick({}, alpha_and_beta={"alpha": 0.5, "beta": 2.0})
    y = g.Gemm(g.input(3, 3), g.weight(3, 3), bias, transB=g.pick(1, weight_untransposed=0), **scales)
    y = g.pick(y, reshape_between=g.Reshape(y, [1, 3, 3]))
    shape = g.pick((3,), per_row=(3, 1))
    return y + g.weight(*shape) if g.when("shift-only") else y * g.weight(*shape) + g.weight(*shape)


@pattern("gemm-activation", dtypes=FLOATS)
def gemm_activation(g: Builder) -> Wires:
    y = g.Gemm(
        g.input(2, g.pick(4, no_terms=0)),
        g.weight(g.pick(4, no_terms=0), 5),
        g.weight(5),
        alpha=g.pick(None, two_alphas=0.5),
    )
    return g.pick(
        g.Relu(y),
        leaky_default=g.LeakyRelu(y),
        two_alphas=g.LeakyRelu(y, alpha=0.25),
        hard_sigmoid=g.HardSigmoid(y, alpha=0.4, beta=0.25),
        selu=g.Selu(y),
        softplus=g.Softplus(y),
        elu=g.Elu(y, alpha=0.5),
        clip=g.Clip(y, -1, 0.5),
    )


@pattern("matmul-activation", dtypes=FLOATS)
def matmul_activation(g: Builder) -> Wires:
    y = g.input(2, 3, 4) @ g.pick(g.input(2, 4, 3), constant=g.weight(4, 3))
    return g.pick(g.Sigmoid(y), clip=g.Clip(y, -1, 0.5), prelu=g.PRelu(y, g.weight(3, 1)))


@pattern("gemm-batchnorm")
def gemm_batchnorm(g: Builder) -> Wires:
    bias = g.pick(g.weight(3), no_bias=None, matrix_bias=g.weight(3, 3), column_bias=g.weight(3, 1))
    alpha, beta = g.pick(None, alpha=0.5), g.pick(None, beta=2.0)
    return batchnorm(
        g, g.Gemm(g.input(3, 3), g.weight(3, 3), bias, alpha=alpha, beta=beta, transB=g.pick(0, trans_b=1))
    )


@pattern("matmul-batchnorm", dtypes=FLOATS)
def matmul_batchnorm(g: Builder) -> Wires:
    """The norm's channels are the product's columns only when it is a matrix that nothing rearranged."""
    y = g.input(*g.pick((3, 4), batched=(2, 3, 4))) @ g.weight(4, 3)
    y = g.pick(y, transposed=g.Transpose(y, perm=[1, 0]), reshaped=g.Reshape(y, [1, 3, 3]))
    y = batchnorm(g, y, epsilon=g.pick(1e-5, default_epsilon=None, large_epsilon=0.5))
    products = twins(g, "MatMul", [g.weight(4, 3)], [g.weight(4, 3)])
    return or_two_pairs(g, y, g.input(3, 4), products, batchnorm_twins(g, 3))


@pattern("reshape-matmul-reshape")
def reshape_matmul_reshape(g: Builder) -> Wires:
    """The reshapes may go only where broadcasting pairs the same rows and batches."""
    a = g.Reshape(g.input(2, 3, 4, 4), g.pick([6, 4, 4], rows_regrouped=[4, 6, 4]))
    b = g.pick(g.weight(4, 4), both_reshaped=g.Reshape(g.input(3, 2, 4, 4), [6, 4, 4]))
    b = g.pick(b, weight_reshaped=g.Reshape(g.input(2, 8), [4, 4]))
    return g.Reshape(a @ b, g.pick([2, 3, 4, 4], other_result=[3, 2, 4, 4]))


@pattern("reshape-gemm-reshape")
def reshape_gemm_reshape(g: Builder) -> Wires:
    x = g.pick(g.Reshape(g.input(2, 2, 4), [-1, 4]), flatten=g.Flatten(g.input(2, 2, 4), axis=2))
    flags = g.pick({}, trans_a={"transA": 1}, trans_b={"transB": 1}, alpha={"alpha": 0.5})
    bias = g.weight(*g.pick((4,), matrix_bias=(4, 4)))
    return g.Reshape(g.Gemm(x, g.weight(4, 4), bias, **{"alpha": 1.0, "beta": 1.0, **flags}), [2, 2, 4])


@pattern("matmul-chain")
def matmul_chain(g: Builder) -> Wires:
    x = g.input(2, 4)
    low_rank = x @ g.weight(4, 2) @ g.weight(2, 4)
    return g.pick(
        x @ g.weight(4, 4) + low_rank * 0.5,
        two_linears=linear(g, linear(g, x, 3), 4),
        through_a_vector=g.input(3, 3, 4) @ g.weight(4) @ g.weight(3, 2),
        constant_first=g.weight(3, 2) @ x + g.weight(4),
    )


@pattern("parallel-matmuls")
def parallel_matmuls(g: Builder) -> Wires:
    x = g.input(*g.pick((2, 3, 4), matrix=(3, 4)))
    third = g.pick(linear(g, x, 4), other_width=linear(g, x, 2), no_bias=x @ g.weight(4, 4), left=g.weight(2, 3) @ x)
    return [linear(g, x, 4), linear(g, x, 4), third]


@pattern("matmul-slice")
def matmul_slice(g: Builder) -> Wires:
    """Slices of a product may be pushed up into its operands and its bias."""
    y = g.Relu(g.input(4, 3) @ g.weight(3, 4) + g.weight(*g.pick((4,), one_element=(1,), column=(4, 1))))
    axis = g.pick(1, rows=0)
    return [sliced(g, y, 0, g.pick(2, overlapping=3), axis), sliced(g, y, g.pick(2, gap=3), 4, axis)]


@pattern("concat-matmul")
def concat_matmul(g: Builder) -> Wires:
    x = g.Concat(g.input(2, 2), g.pick(g.input(2, 2), constant_part=g.weight(2, 2)), axis=g.pick(1, rows=0))
    return linear(g, x, 3)


@pattern("einsum-neighbours")
def einsum_neighbours(g: Builder) -> Wires:
    a = g.Transpose(g.input(3, 3, 3), perm=[1, 0, 2])
    equation = g.pick("bij,bjk->bik", transposed="bij,bkj->bik", result_swapped="bij,bjk->bki", summed="bij,bjk->ik")
    return g.Einsum(a, g.input(3, 3, 3), equation=equation) * 0.5 + g.weight(3)


@pattern("multiply-sum")
def multiply_sum(g: Builder) -> Wires:
    """A product that is then summed may be rewritten as a matrix product."""
    product = g.input(3, 4, 1) * g.input(*g.pick((1, 4, 2), broadcast_terms=(1, 1, 2), lower_rank=(2,)))
    return g.ReduceSum(product, axes=g.pick([1], two_axes=[0, 1], outer_axis=[2]), keepdims=g.pick(0, keepdims=1))
