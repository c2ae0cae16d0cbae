"""onnxruntime's own ops, against the ops that they are fused from, and the tolerance for rounded operands."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from onnx import helper

from reference.attention import attention
from reference.microsoft.block_quantized import gather_block_quantized, mat_mul_n_bits
from reference.microsoft.group_query_attention import group_query_attention
from tests.reference.mixtures import assert_gives
from tests.reference.nodes import accepts, node
from workbench.graph.graph import FedGraph
from workbench.judge.judge import judge
from workbench.kit import float32, int32
from workbench.results.verdicts import Verdict

STATE = np.random.RandomState(0)
GROUPED = {"num_heads": 4, "kv_num_heads": 2, "causal": 1, "local_window_size": -1, "scale": None, "softcap": 0}
GROUPED |= {"smooth_softmax": -1, "rotary_interleaved": 0}
Q, K, V = (STATE.standard_normal((1, 5, width)) for width in (32, 16, 16))


def verdict(project, op, inputs, change, outputs=("y",), **attributes):
    names = [f"x{index}" for index in range(len(inputs))]
    proto = helper.make_node(op, names, outputs, domain="com.microsoft", **attributes)
    case = FedGraph(project, [proto], {"com.microsoft": 1}, dict(zip(names, inputs, strict=True)), list(outputs)).case()
    return judge(project, case, change(*(y.copy() for y in case.expected))).verdict


def test_a_prompt_is_the_standards_causal_attention():
    ours, *_ = group_query_attention(Q, K, V, None, None, int32([4]), int32(5), do_rotary=0, **GROUPED)
    theirs, *_ = attention(Q, K, V, is_causal=1, q_num_heads=4, kv_num_heads=2, qk_matmul_output_mode=0, softcap=0)
    assert_allclose(ours, theirs)


def test_decoding_token_by_token_gives_what_one_prompt_does():
    rotary = STATE.standard_normal((2, 5, 4))
    whole = group_query_attention(Q, K, V, None, None, int32([4]), int32(5), *rotary, do_rotary=1, **GROUPED)
    cache = None, None
    for n in range(5):
        token = (x[:, n : n + 1] for x in (Q, K, V))
        y, *cache = group_query_attention(*token, *cache, int32([n]), int32(n + 1), *rotary, do_rotary=1, **GROUPED)
        assert_allclose(y[:, 0], whole[0][:, n])
    assert_allclose(cache, whole[1:])


@pytest.mark.parametrize(("row", "expected"), [(2, Verdict.WRONG), (3, Verdict.PASS)])
def test_only_the_spare_rows_of_a_cache_may_hold_anything(project, row, expected):
    def scribbled(y, keys, values):
        keys[:, :, row] = 99
        return [y, keys, values]

    shapes = [(1, 1, 32), (1, 1, 16), (1, 1, 16), (1, 2, 6, 8), (1, 2, 6, 8)]
    inputs = [*(STATE.standard_normal(shape).astype(np.float32) for shape in shapes), int32([2]), int32(3)]
    heads = {"num_heads": 4, "kv_num_heads": 2}
    assert verdict(project, "GroupQueryAttention", inputs, scribbled, ("y", "k", "v"), **heads) is expected


def test_the_low_bits_come_first_and_the_default_zero_point_is_the_middle():
    packed, scale = np.full((1, 8), 0x9F, np.uint8), np.float32([[0.5]])
    sizes = {"bits": 4, "block_size": 16}
    weights = mat_mul_n_bits(np.eye(16, dtype=np.float32), packed[None], scale, K=16, N=1, accuracy_level=0, **sizes)
    rows = gather_block_quantized(packed, int32([0, 1]), scale, gather_axis=0, quantize_axis=1, **sizes)
    assert_array_equal(weights[:, 0], [3.5, 0.5] * 8)
    assert_array_equal(rows, [[3.5, 0.5] * 8, [0] * 16])


@pytest.mark.parametrize(
    ("level", "steps", "expected"),
    [(4, 127, Verdict.PASS), (4, 120, Verdict.PASS), (4, 15, Verdict.WRONG), (0, 127, Verdict.WRONG)],
)
def test_only_accuracy_level_4_allows_rounding_to_8_bits_and_none_allows_fewer(project, level, steps, expected):
    """One row is far larger than the others, and must not excuse their errors."""
    a = (STATE.standard_normal((4, 16, 32)) * np.reshape([30, 1, 1, 1], (4, 1, 1))).astype(np.float32)
    step = np.abs(a).max(axis=-1, keepdims=True) / np.reshape([127, steps, steps, steps], (4, 1, 1))
    weights = STATE.randint(0, 256, (64, 16, 16), np.uint8), STATE.uniform(-1, 1, (64, 16)).astype(np.float32)
    sizes = {"K": 512, "N": 64, "bits": 4, "block_size": 32, "accuracy_level": level}
    rounded = mat_mul_n_bits((np.rint(a / step) * step).reshape(4, 512).astype(np.float32), *weights, **sizes)
    assert verdict(project, "MatMulNBits", [a.reshape(4, 512), *weights], lambda _: [rounded], **sizes) is expected


@pytest.mark.parametrize(
    ("name", "parameters", "expected"),
    [
        ("Elu", {"alpha": 2.0}, [2 * math.expm1(-1), 2]),
        ("Selu", {"alpha": 2.0, "gamma": 3.0}, [6 * math.expm1(-1), 6]),
        ("LeakyRelu", {"alpha": 0.0}, [0, 2]),
        ("HardSigmoid", {"alpha": 0.25, "beta": 0.0}, [0, 0.5]),
        ("HardSigmoid", {"alpha": 0.125}, [0.375, 0.75]),
        ("ThresholdedRelu", {"alpha": -1.0}, [0, 2]),
        ("HardSwish", {}, [-1 / 3, 5 / 3]),
    ],
)
def test_a_fused_activation_takes_its_parameters_by_name_or_in_order(name, parameters, expected):
    x, one = float32([[-1, 2]]), float32([[1]])
    named, listed = {f"activation_{key}": value for key, value in parameters.items()}, [*parameters.values()] or None
    assert_gives(node("com.microsoft.FusedGemm", one, x, activation=name, **named), [expected])
    assert_gives(
        node("com.microsoft.FusedConv", x[None], one[None], activation=name, activation_params=listed), [[expected]]
    )


@pytest.mark.parametrize(("flip_a", "flip_b"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_both_batches_of_a_fused_product_may_be_transposed(flip_a, flip_b):
    a, b = STATE.standard_normal((2, 3, 4, 5, 6)), STATE.standard_normal((2, 3, 4, 6, 7))
    inputs = (np.einsum("xyzij->jxyzi" if flips else "xyzij->ixyzj", x) for x, flips in ((a, flip_a), (b, flip_b)))
    options = {"transA": flip_a, "transB": flip_b, "transBatchA": 1, "transBatchB": 1, "alpha": -2.0}
    assert_gives(node("com.microsoft.FusedMatMul", *inputs, **options), -2 * a @ b)


@pytest.mark.parametrize(("axis", "axes"), [(0, (0, 1, 2)), (1, (1, 2)), (-2, (1, 2)), (-1, 2)])
def test_the_saved_inverse_is_the_one_that_normalizes(axis, axes):
    x = STATE.standard_normal((2, 3, 4))
    inverse = (np.mean(x**2, axes, keepdims=True) + 0.5) ** -0.5
    graph = node("SimplifiedLayerNormalization", x, np.full(x.shape[axis:], 3.0), axis=axis, epsilon=0.5, outputs=2)
    assert_gives(graph, 3 * x * inverse, inverse)
    assert [y.dtype for y in graph.run()] == [np.float64, np.float32]


def test_an_embedding_adds_the_word_its_given_position_and_its_segment():
    words, places, segments = (float32(STATE.standard_normal((rows, 4))) for rows in (3, 5, 2))
    ids, positions, parts = int32([[2, 0, 1]]), int32([[4, 1, 3]]), int32([[1, 0, 1]])
    total = words[ids] + places[positions] + segments[parts]
    normalized = (total - total.mean(2, keepdims=True)) / np.sqrt(total.var(2, keepdims=True) + 0.5)
    inputs = ids, parts, words, places, segments, float32([2] * 4), float32([7] * 4), int32([[1, 1, 0]]), positions
    graph = node("com.microsoft.EmbedLayerNormalization", *inputs, epsilon=0.5, outputs=3)
    assert_gives(graph, 2 * normalized + 7, [2], total)


@pytest.mark.parametrize(("zero_point", "is_right"), [(8, True), (9, False)])
def test_the_allowance_for_rounding_to_bytes_follows_the_zero_points(zero_point, is_right):
    """The step is 1. Sixteen weights of 1 allow six deviations of 1.15, and weights of 0 allow nothing."""
    inputs = float32([[127] + [0] * 15]), np.full((1, 1, 8), 0x99, np.uint8), float32([1]), np.uint8([zero_point])
    graph = node("com.microsoft.MatMulNBits", *inputs, K=16, N=1, block_size=16, accuracy_level=4)
    assert accepts(graph, graph.run()[0] + 5) == is_right
