"""The last answer that a kernel's own judge or tolerance takes, and the first that it does not."""

import io
import math
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from reference.chance import unlikely_count, unlikely_spread
from reference.spectra import judge_mel
from tests.reference.ambiguous_nodes import SVC, X, png, s, to
from tests.reference.nodes import PROJECT, accepts, node, op_of
from workbench.kit import float32 as f
from workbench.kit import int64 as i64
from workbench.kit.tolerance import allowance
from workbench.oracle.loader import reference_kernels

YES, MASK = np.array(True), np.array([True, False])
GREY = node("ImageDecoder", png([7, 7, 7]), pixel_format="Grayscale")
MEL = [np.array(value) for value in (1, 100, 10_000, 1050.0, 3950.0)]
UNIT = {"shape": [1], "dtype": to("float64")["to"]}
ONE_BYTE, HUNDRED = np.array(1, np.uint8), np.array(100, np.uint8)
ZERO_POINTS = np.int8([1, -100])

#: A node, its outputs as they may be, and as they may not. None stands for the kernel's own.
LIMITS = [
    (node("Gelu", np.float32([-2.7])), [np.float32([-0.0093608])], [np.float32([-0.0088876])]),  # the tanh formula
    (node("Cast", np.float64([1]), **to("string")), [s(["1.00000009"])], [s(["1.00000011"])]),
    (node("Cast", np.float64([0]), **to("string")), [s(["-0e0"])], [s(["1e-30"])]),
    (node("Cast", np.float16([0.1]), **to("string")), [s(["0.1"])], [s(["0.1001"])]),
    (node("Cast", np.float16([65504]), **to("string")), [s(["65519"])], [s(["65520"])]),
    (node("Cast", f([np.nan, 1]), **to("string")), [s(["nan", "1.0"])], [s(["nan", "one"])]),
    (node("Cast", i64([10]), **to("string")), [s(["1e1"])], [s(["10.5"])]),
    (node("Cast", s(["1"]), **to("string")), [None], [s(["1.0"])]),
    (node("BitCast", np.int32([0, 1]), **to("float32")), [None], [f([-0.0, 1e-45])]),
    (node("BitCast", f([0]), **to("int32")), [None], [np.int32([1])]),
    (node("Expm1", f([1e-30, 1])), [f([1.00009e-30, math.e - 1])], [f([1.00011e-30, math.e - 1])]),
    (GREY, [np.uint8([[[6], [10]]])], [np.uint8([[[7], [11]]])]),
    (node("ImageDecoder", png([7, 7, 7])), [None], [np.uint8([[[7, 7, 8], [9, 9, 9]]])]),
    (node("MaxPool", f([[[7, 7, 1]]]), kernel_shape=[3], outputs=2), [None, i64([[[1]]])], [None, i64([[[2]]])]),
    (node("MaxPool", f([[[7, 7, 1]]]), kernel_shape=[3]), [None], [f([[[1]]])]),
    (node("RandomNormal", **UNIT, mean=5.0, scale=2.0), [np.array([24.9])], [np.array([25.1])]),
    (node("RandomNormal", **UNIT, mean=5.0, scale=2.0), [np.array([-14.9])], [np.array([-15.1])]),
    (node("RandomNormal", shape=[1], mean=-3.0, scale=0.0), [f([-3])], [f([-3.000001])]),
    (node("RandomUniform", shape=[1], low=3.0, high=3.0), [f([3])], [f([3.000001])]),
    (node("RandomUniform", shape=[1], low=-8.0, high=1.0), [f([1 + 16 * 2**-23])], [f([1 + 17 * 2**-23])]),
    (node("RandomUniform", shape=[1], low=-1.0, high=8.0), [f([-1 - 16 * 2**-23])], [f([-1 - 17 * 2**-23])]),
    (node("Bernoulli", f([0.5, 0.5])), [f([0, 1])], [f([1, 2])]),
    (node("Multinomial", f([[0, 0, -np.inf]])), [np.int32([[1]])], [np.int32([[2]])]),
    (node("Dropout", f([1, 3]), f(0.75), YES), [f([0, 12.001])], [f([0, 12.002])]),
    (node("Dropout", f([1, 3]), None, YES), [f([2, 0])], [f([1, 0])]),
    (node("Dropout", f([0] * 999 + [1]), f(0.5), YES), [f([0] * 1000)], [f([1] + [0] * 999)]),
    (node("Dropout", f([1, 3]), outputs=2), [None], [None, np.array([True, False])]),
    (node("Dropout", f([1, 3]), f(0), YES), [None], [f([1, 3.000001])]),
    (node("Dropout-6", f([1, 3]), is_test=1, outputs=2), [None, f([0, 7])], [f([2, 6])]),
    (node("Dropout", f([1, 3]), f(0.5), np.array(False)), [f([1, 3])], [f([2, 6])]),
    (node("Dropout", f([0, 3]), f(0.5), YES, outputs=2), [f([0, 6]), ~MASK], [f([0, 6]), MASK]),
    (node("Dropout-6", f([1, 3]), ratio=0.75), [f([4, 0])], [f([1, 3])]),
    (node("SVMClassifier", *X, **SVC, outputs=2), [None, f([[7, 8, 9]])], [i64([2])]),
    (node("Upsample-9", f([0, 12]), f([2]), mode="linear"), [f([0, 4, 8, 12.001])], [f([0, 4, 9, 12])]),
    # The zero point times the scale is 200, of which one unit in the last place is allowed.
    (node("DequantizeLinear", HUNDRED, f(2), HUNDRED), [f(199 * 2**-23)], [f(201 * 2**-23)]),
    (node("DequantizeLinear", HUNDRED, f(-2), HUNDRED), [f(199 * 2**-23)], [f(201 * 2**-23)]),
    # Along an axis, the largest such product counts, which is 200 and not 100 times 8.
    (node("DequantizeLinear", ZERO_POINTS, f([8, 2]), ZERO_POINTS), [f([0, 199 * 2**-23])], [f([0, 201 * 2**-23])]),
    (node("DequantizeLinear", ONE_BYTE, f(1)), [f(1 + 4 * 2**-23)], [f(1 + 5 * 2**-23)]),
]


@pytest.mark.parametrize(("graph", "right", "wrong"), LIMITS, ids=op_of)
def test_where_an_answer_stops_being_right(graph, right, wrong):
    assert (accepts(graph, *right), accepts(graph, *wrong)) == (True, False)


@pytest.mark.parametrize("kind", ["JPEG", "JPEG2000", "WEBP"])
def test_a_lossy_image_may_be_four_levels_off(kind):
    Image.new("RGB", (2, 2), (20, 100, 200)).save(file := io.BytesIO(), kind)
    graph = node("ImageDecoder", np.frombuffer(file.getvalue(), np.uint8))
    [y] = graph.run()
    assert [accepts(graph, np.where(y < 128, y + n, y - n)) for n in (4, 5)] == [True, False]


def test_the_probabilities_of_a_support_vector_machine_may_be_two_hundredths_off():
    pair = {"support_vectors": [1.0, 1.0], "vectors_per_class": [1, 1], "coefficients": [1.0, -1.0], "rho": [0.0]}
    graph = node("SVMClassifier", *X, **pair, classlabels_ints=[4, 2], prob_a=[1.0], prob_b=[0.0], outputs=2)
    assert [accepts(graph, None, f([[0.5, p]])) for p in (0.481, 0.519, 0.521)] == [True, True, False]


def test_the_scores_of_a_linear_support_vector_machine_are_judged():
    graph = node("SVMClassifier", *X, coefficients=[1.0, 2.0], rho=[0.0], classlabels_ints=[4, 2], outputs=2)
    assert [accepts(graph, None, f([[3, score]])) for score in (6.001, 6.01)] == [True, False]


def test_a_count_may_stray_as_far_as_bernsteins_inequality_allows():
    """With log(2e12) = 28.32 and a variance of 1600, that is 301.06 + 18.88, and 39.06 for a coarse probability."""
    found = [unlikely_count(np.arange(10_000) < hits, 0.2, "hit") for hits in (1640, 1641, 2359, 2360)]
    assert found == [
        f"{hits} of 10000 hit, where about 2000 should be" if hits else None for hits in (1640, 0, 0, 2360)
    ]


@pytest.mark.parametrize("side", [-1, 1])
def test_a_distribution_may_stray_as_far_as_the_dkw_inequality_allows(side):
    """For 100 values that is the root of 28.32 / 200, or 0.3763. Evenly spread ones are 0.005 off as they are."""
    even = (np.arange(100) + 0.5) / 100
    found = [unlikely_spread(even + side * shift, lambda x: x, (-1, 2), 1, "it") for shift in (0.371, 0.372)]
    assert [problem is None for problem in found] == [True, False]


@pytest.mark.parametrize(
    ("corners", "is_right"),
    [
        *((each, True) for each in [(9, 16, 25), (12, 23, 41)]),
        *((each, False) for each in [(8, 16, 25), (9, 15, 25), (9, 16, 24), (13, 23, 41), (12, 24, 41), (12, 23, 42)]),
    ],
)
def test_a_mel_band_may_lie_one_bin_beyond_either_reading(corners, is_right):
    """A bin is 100 Hz. The text puts the corners at 10.5, 21.5 and 39.5, and the official test at 10, 17 and 26."""
    band = np.interp(np.arange(51), corners, [0.1, 1, 0.1], left=0, right=0)[:, None]
    assert (judge_mel([band], [], *MEL) is None) == is_right


@pytest.mark.parametrize(
    ("first", "weights", "is_right"),
    [
        (10, [0.5] * 10 + [0.991] + [0.5] * 10, True),
        (10, [0.5] * 10 + [0.989] + [0.5] * 10, False),
        (10, [0.5] * 10 + [1.011] + [0.5] * 10, False),
        (10, [-0.1] + [0.5] * 9 + [1] + [0.5] * 10, False),
        (10, [0.5] * 9 + [0.4, 1] + [0.5] * 10, False),
        (10, [0.5] * 10 + [1, 0.4] + [0.5] * 9, False),
        *((first, [1] * count, True) for first, count in [(9, 8), (23, 19)]),
        *((first, [1] * count, False) for first, count in [(8, 9), (9, 7), (24, 1), (23, 20)]),
    ],
)
def test_a_mel_band_rises_to_one_and_falls_and_in_integers_holds_its_peak(first, weights, is_right):
    band = np.pad(weights, (first, 51 - first - len(weights)))[:, None]
    assert (judge_mel([band], [], *MEL) is None) == is_right


def allowed_error(graph):
    """For the first element of a node's first output."""
    found = []

    def note(step):
        y, *_ = outputs = step.run()
        found.append(allowance(y, step.tolerance(outputs), step.inputs))
        return outputs

    graph.run(note)
    return np.ravel(found[0])[0]


def four_bit_product(a, level):
    """Each weight is 2."""
    weights = np.full((1, 2, 8), 0x99, np.uint8), f([2, 2])
    return node("com.microsoft.MatMulNBits", a, *weights, K=20, N=1, block_size=16, accuracy_level=level)


@pytest.mark.parametrize(("level", "share"), [(0, 1e-4), (1, 1e-4), (2, 1e-2), (3, 5e-2)])
def test_an_accuracy_level_allows_the_errors_of_its_dtype(level, share):
    assert allowed_error(four_bit_product(f([[1] * 20]), level)) == pytest.approx(share * (40 + 40))


def test_rounding_to_bytes_allows_its_own_error_and_six_deviations_of_any_other_grid():
    """The steps are 1 in the first block and 2 in the second, and only the 0.25 is off its grid."""
    a = f([[-127, 0.25, *[0] * 14, 254, 0, 0, 0]])
    noise = 6 * 2 * math.sqrt((16 * 1 + 4 * 4) / 12)
    assert allowed_error(four_bit_product(a, 4)) == pytest.approx(2 * 0.25 + noise + 2e-4 * 254.5)


@pytest.mark.parametrize(("a", "error"), [([510, 0.5], 1.5 + 6 * 3 * math.sqrt(8 / 12) + 2e-4 * 1530), ([0, 0], 1e-4)])
def test_a_dynamically_quantized_operand_may_lie_on_any_grid_of_its_step(a, error):
    graph = node("com.microsoft.DynamicQuantizeMatMul", f([a]), np.uint8([[2], [2]]), f(3), ONE_BYTE)
    assert allowed_error(graph) == pytest.approx(error)


@pytest.mark.parametrize(
    ("op", "shape", "attributes", "share", "last_place"),
    [
        ("LayerNormalization", (2, 2), {}, 1e-4, 2**-23),
        ("LayerNormalization", (2, 2), {"stash_type": 11}, 1e-6, 2**-52),
        ("GroupNormalization", (1, 2, 2), {"num_groups": 2}, 1e-4, 2**-23),
        ("GroupNormalization", (2, 2, 1), {"num_groups": 1}, 1e-4, 2**-23),
        ("InstanceNormalization", (1, 2, 2), {}, 1e-6, 2**-52),
    ],
)
def test_a_normalization_may_round_its_mean_to_the_stash_type(op, shape, attributes, share, last_place):
    """The first mean is 2 ** 30 times its deviation, which with epsilon is 4. Its scale is 3, and the result 1.5."""
    x = np.reshape([-(2.0**32) - 2, -(2.0**32) + 2, 0, 0], shape)
    graph = node(op, x, np.float64([-3, 1]), np.zeros(2), epsilon=12.0, **attributes)
    assert allowed_error(graph) == pytest.approx(share * 2 * 1.5 + 2 * last_place * 2**30 * 3)


def test_the_mean_that_a_layer_may_round_is_that_of_all_its_axes():
    """As above, but the last axis alone would have no variance."""
    x = np.reshape([2.0**32 + 2, 2.0**32 - 2], (1, 2, 1))
    graph = node("LayerNormalization", x, np.float64([3]), epsilon=12.0, axis=1)
    assert allowed_error(graph) == pytest.approx(1e-4 * 2 * 1.5 + 2 * 2**-23 * 2**30 * 3)


def test_a_norm_that_does_not_centre_has_only_the_errors_of_its_stash_type():
    assert allowed_error(node("RMSNormalization", np.float64([2]), np.float64([1]), epsilon=0.0)) == pytest.approx(2e-4)


@pytest.mark.parametrize(("mode", "slack"), [("linear", 2 * 3 * 100 * 2**-23), ("nearest", 0)])
def test_the_points_of_a_resize_may_be_a_last_place_of_float32_off(mode, slack):
    """Only the axis of 100 cells is resized, and neighbours differ by twice the largest finite value at most."""
    x = np.full((100, 101), -3.0)
    x[-1, -1] = np.inf
    assert allowed_error(node("Resize", x, None, None, i64([50, 101]), mode=mode)) == pytest.approx(2e-6 * 3 + slack)


def test_the_longest_of_the_resized_axes_sets_how_far_a_point_may_be_off():
    graph = node("Resize", np.ones((3, 100)), None, None, i64([200, 50]), mode="cubic")
    assert allowed_error(graph) == pytest.approx(2e-6 + 2 * 100 * 2**-23)


#: The ops that are held to less than the tolerance of a long sum, in every version.
TIGHT = {
    "exact": """
        Abs And ArgMax ArgMin ArrayFeatureExtractor Binarizer BitCast BitShift BitwiseAnd BitwiseNot BitwiseOr
        BitwiseXor Cast CastLike CastMap CategoryMapper Ceil CenterCropPad Clip Compress Concat ConcatFromSequence
        Constant ConstantOfShape DepthToSpace DequantizePacked DictVectorizer Dropout Equal Expand EyeLike
        FeatureVectorizer Flatten Floor Gather GatherElements GatherND GlobalMaxPool Greater GreaterOrEqual Hardmax
        Identity If ImageDecoder Imputer IsInf IsNaN LabelEncoder Less LessOrEqual Loop MatMulInteger Max MaxPool
        MaxRoiPool MaxUnpool Min Neg NonMaxSuppression NonZero Not OneHot OneHotEncoder Optional OptionalGetElement
        OptionalHasElement Or Pack Pad ReduceMax ReduceMin RegexFullMatch Relu Reshape ReverseSequence Round Scan
        Scatter SequenceAt SequenceConstruct SequenceEmpty SequenceErase SequenceInsert SequenceLength SequenceMap Shape
        Sign Size Slice SpaceToDepth Split SplitToSequence Squeeze StringConcat StringNormalizer StringSplit
        TensorScatter ThresholdedRelu Tile TopK Transpose Trilu Unique Unpack Unsqueeze Where Xor ZipMap""",
    "rounded": "Add Div Mod Mul PRelu Sub TfIdfVectorizer com.microsoft.GatherBlockQuantized",
    "approximate": """
        Acos Acosh Asin Asinh Atan Atanh Celu Cos Cosh Elu Erf Exp Expm1 GeGLU Gelu HardSigmoid HardSwish LeakyRelu Log
        Log1p Mish Pow Reciprocal Selu Shrink Sigmoid Sin Sinh Softplus Softsign Sqrt SwiGLU Swish Tan Tanh
        com.microsoft.BiasGelu com.microsoft.FastGelu com.microsoft.Gelu com.microsoft.QuickGelu""",
    "quantized": "DynamicQuantizeLinear QLinearConv QLinearMatMul QuantizeLinear com.microsoft.QuantizeLinear",
}


def tolerance_name(kernel):
    """The Gelus work theirs out from the inputs. LIMITS holds how much that adds."""
    ones = np.ones(2, np.float32)
    found = kernel.tolerance(SimpleNamespace(x=ones, inputs=[ones])) if callable(kernel.tolerance) else kernel.tolerance
    return found.name


@pytest.mark.parametrize("name", TIGHT)
def test_no_op_gets_a_looser_tolerance_unnoticed(name):
    """That would change no verdict on a sound backend."""
    kernels = [kernel for op in TIGHT[name].split() for kernel in reference_kernels(PROJECT).of(op)]
    assert len(kernels) >= len(TIGHT[name].split())
    assert [kernel.op for kernel in kernels if tolerance_name(kernel) != name] == []


def test_the_grey_of_a_jpeg_may_be_the_luma_that_it_stores():
    """This colour is outside RGB, so that its luma is lost on the way there."""
    Image.new("YCbCr", (2, 2), (30, 255, 0)).save(file := io.BytesIO(), "JPEG")
    graph = node("ImageDecoder", np.frombuffer(file.getvalue(), np.uint8), pixel_format="Grayscale")
    [ours] = graph.run()
    assert [accepts(graph, np.full_like(ours, grey)) for grey in (30, 45, ours.max())] == [True, False, True]


@pytest.mark.parametrize(("mode", "error"), [("nearest", 0), ("linear", 2e-4)])
def test_upsampling_rounds_only_where_it_interpolates(mode, error):
    assert allowed_error(node("Upsample-9", f([1]), f([1]), mode=mode)) == pytest.approx(error)
