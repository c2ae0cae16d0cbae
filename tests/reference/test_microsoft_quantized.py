"""onnxruntime's own quantized ops, against dequantizing everything first. Its own results depend on the processor."""

import numpy as np
import pytest
from ml_dtypes import float8_e4m3fn, int4, uint4

from tests.reference.mixtures import assert_gives, mixtures
from tests.reference.nodes import node
from workbench.kit import float32


def packed(codes, bits):
    """Along the last axis, with the low bits first."""
    stream = np.unpackbits(codes.astype(np.uint8)[..., None], axis=-1, count=bits, bitorder="little")
    return np.packbits(stream.reshape(*codes.shape[:-1], -1), axis=-1, bitorder="little")


def test_mat_mul_n_bits():
    """Forty rows leave the last of three blocks half empty."""
    for mix in mixtures(24):
        bits, g_idx = mix.pick(2, 4, 8), mix.maybe(mix.integers(0, 2, 48, dtype=np.int32))
        codes, scales, whole = mix.integers(0, 2**bits - 1, 5, 48), mix.floats(5, 3), mix.integers(0, 2**bits - 1, 5, 3)
        fractional = float32(whole + 0.25)
        zeros, given = mix.pick((whole, packed(whole, bits)), (fractional,) * 2, (0 * whole + 2**bits // 2, None))
        blocks = np.repeat(range(3), 16) if g_idx is None else g_idx
        a, bias = mix.floats(2, 3, 40), mix.maybe(mix.floats(5))
        expected = a @ ((codes - zeros[:, blocks]) * scales[:, blocks])[:, :40].T + (0 if bias is None else bias)
        parameters = [None if x is None else x.reshape(mix.pick((5, -1), -1)) for x in (scales, given)]
        inputs = a, packed(codes.reshape(5, 3, 16), bits), *parameters, g_idx, bias
        graph = node("com.microsoft.MatMulNBits", *inputs, K=40, N=5, bits=bits, block_size=16)
        assert_gives(graph, expected, atol=1e-3)


def test_a_projection_without_weights_gives_its_bias():
    inputs = float32([[1] * 16]), np.uint8([]), float32([]), None, None, float32([2, 3])
    assert_gives(node("com.microsoft.MatMulNBits", *inputs, K=16, N=2, block_size=16), [[2, 3]])


@pytest.mark.parametrize("dtype", [np.uint8, int4, uint4, float8_e4m3fn])
def test_gather_block_quantized(dtype):
    """Some indices are out of range, on either side."""
    is_packed, is_float = dtype is np.uint8, dtype is float8_e4m3fn
    for mix in mixtures(16):
        axis, blocked = (0, mix.pick(1, -1)) if is_packed else mix.integers(-3, 2, 2).tolist()
        bits, size = mix.pick(2, 4, 8) if is_packed else 4, mix.pick(16, 0) if is_float else 16
        shape, blocks = [3, 5, 4], [mix.pick(1, n) if is_float else n for n in (3, 5, 4)]
        shape[blocked], blocks[blocked] = 40, 3 if size else 1
        codes, scales = mix.integers(0, 3, *shape), mix.floats(*blocks)
        zeros = None if is_float else mix.maybe(mix.integers(0, 3, *blocks))

        of_each = np.arange(40) // (size or 40)
        centre = (2**bits // 2 if is_packed else 0) if zeros is None else zeros.take(of_each, blocked)
        table, length = (codes - centre) * scales.take(of_each, blocked), shape[axis]
        indices = np.array([[-length - 1, -length, -1], [1, length - 1, length]])
        with_zeros = np.insert(table, length, 0, axis)
        expected = with_zeros.take([[length, 0, length - 1], [1, length - 1, length]], axis)

        data, zeros = (x if x is None else packed(x, bits) if is_packed else x.astype(dtype) for x in (codes, zeros))
        options = {"bits": bits, "block_size": size, "gather_axis": axis, "quantize_axis": blocked}
        assert_gives(node("com.microsoft.GatherBlockQuantized", data, indices, scales, zeros, **options), expected)


def operand(mix, dtype, *shape, columns=(), has_zero_point=False):
    """Its three inputs, and the values that they stand for."""
    codes, scale = mix.integers(0, 99, *shape, dtype=dtype), float32(0.02 + mix.floats(*columns) / 100)
    zero = mix.integers(30, 70, *columns, dtype=dtype)
    zero = zero if has_zero_point else mix.maybe(zero)
    return (codes, scale, zero), (codes.astype(float) - (0 if zero is None else zero)) * scale


def coded(y, scale, zero, dtype):
    return np.clip(np.rint(y / scale) + (0 if zero is None else zero), np.iinfo(dtype).min, np.iinfo(dtype).max)


@pytest.mark.parametrize(
    ("op", "formula"),
    [
        ("Add", np.add),
        ("Mul", np.multiply),
        ("Sigmoid", lambda x: 1 / (1 + np.exp(-x))),
        ("LeakyRelu", lambda x: np.where(x < 0, x / 100, x)),
    ],
)
def test_any_zero_point_of_an_elementwise_op_may_be_left_out(op, formula):
    for mix in mixtures(10):
        dtype, shapes = mix.pick(np.int8, np.uint8), [(3, 1), (4,)] if op in ("Add", "Mul") else [(9,)]
        inputs, values = zip(*(operand(mix, dtype, *shape) for shape in shapes), strict=True)
        result = float32(0.0057), mix.maybe(np.array(21, dtype))
        graph = node(f"com.microsoft.QLinear{op}", *sum(inputs, ()), *result)
        assert_gives(graph, coded(formula(*values), *result, dtype))
        assert graph.run()[0].dtype == dtype


def test_qgemm():
    for mix in mixtures(16):
        (a, *of_a), left = operand(mix, np.uint8, 2, 3, has_zero_point=True)
        (b, *of_b), right = operand(mix, np.int8, 3, 4, columns=mix.pick((), (4,)), has_zero_point=True)
        c = mix.maybe(mix.integers(-999, 999, *mix.pick((4,), (2, 1), (2, 4)), dtype=np.int32))
        y = -0.75 * (left @ right + (0 if c is None else c * of_a[0] * of_b[0].astype(float)))
        result = mix.pick((), *((float32(0.0057), np.array(21, dtype)) for dtype in (np.int8, np.uint8)))
        flips = {"transA": mix.pick(0, 1), "transB": mix.pick(0, 1)}
        inputs = a.T if flips["transA"] else a, *of_a, b.T if flips["transB"] else b, *of_b, c, *result
        graph = node("com.microsoft.QGemm", *inputs, alpha=-0.75, **flips)
        assert_gives(graph, coded(y, *result, result[1].dtype) if result else y)


def test_the_products_that_give_floats():
    """A runs from -55 to 200 steps of a sixteenth, so that quantizing it takes each value to the nearest step."""
    for mix in mixtures(12):
        (b, b_scale, b_zero), right = operand(mix, mix.pick(np.int8, np.uint8), 3, 3, columns=mix.pick((), (3,)))
        (a, a_scale, a_zero), left = operand(mix, np.uint8, 2, 3, 3)
        bias = mix.maybe(mix.floats(3))
        added = 0 if bias is None else bias
        graph = node("com.microsoft.MatMulIntegerToFloat", a, b, a_scale, b_scale, a_zero, b_zero, bias)
        assert_gives(graph, left @ right + added)
        steps = float32([[-55, 200, 3.3], [0.6, -7.8, 90]])
        graph = node("com.microsoft.DynamicQuantizeMatMul", steps / 16, b, b_scale, b_zero, bias)
        assert_gives(graph, np.rint(steps) / 16 @ right + added)


@pytest.mark.parametrize(("opset", "axes"), [(1, (1, 2)), (12, (1, 2)), (13, 1), (21, 1)])
def test_qlinear_softmax_flattens_until_opset_13(opset, axes):
    [mix], result = mixtures(1), (float32(1 / 256), np.array(-128, np.int8))
    inputs, x = operand(mix, np.int8, 2, 3, 4)
    expected = coded(np.exp(x) / np.exp(x).sum(axes, keepdims=True), *result, np.int8)
    assert_gives(node("com.microsoft.QLinearSoftmax", *inputs, *result, axis=1, opset=opset), expected)
