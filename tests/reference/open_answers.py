"""Nodes on both sides of each ambiguity's condition, with all that its readings allow. See test_open_answers.py."""

import numpy as np
from numpy import inf, nan

from test_graphs.recipes import image_files
from tests.reference.ambiguous_nodes import (
    BOXES,
    IMAGE,
    LEAVES,
    LINE,
    LINEAR,
    PAIRS,
    QKV,
    ROI,
    ROW,
    SVC,
    SVM,
    X,
    png,
    s,
    to,
)
from tests.reference.nodes import node
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

CLEAR, ANY, INVALID = "clear", "any result", "invalid"
LOWEST = -(2**31)
NANS = f([[nan, 1], [2, 3], [4, 5]])
UPPER, LOWER = {"auto_pad": "SAME_UPPER"}, {"auto_pad": "SAME_LOWER"}
TWO, ONE_TAP, TWO_TAPS = f([[[1, 2]]]), f([[[1]]]), f([[[1, 1]]])
STEPS = [f(np.ones((3, 2, 1))), ONE_TAP, ONE_TAP, None]
BATCHES = [STEPS[0].swapaxes(0, 1), *STEPS[1:]]
BOTH_WAYS = [ONE_TAP, -f([[[1]]] * 2), f([[[0]]] * 2)]
GREY = {"pixel_format": "Grayscale"}
JPEG = np.frombuffer(image_files.JPEG, np.uint8)
STUMPS = {f"nodes_{name}": [0, 1] for name in ("truenodeids", "falsenodeids")} | {"tree_roots": [0, 1]}
STUMPS |= {"nodes_trueleafs": [1, 1], "nodes_falseleafs": [1, 1], "nodes_featureids": [0, 0], "n_targets": 3}
STUMPS |= {"nodes_modes": np.uint8([0, 0]), "nodes_splits": f([0, 0]), "leaf_weights": f([2, 4])}
VOTES = {name.replace("target", "class"): value for name, value in LEAVES.items() if name != "n_targets"}


def line(length):
    return f([[range(1, length + 1)]])


def resized(x, scales, way="half_pixel", sizes=None, op="Resize-18", mode="linear", **attributes):
    scales, sizes = scales and f(scales), sizes and i64(sizes)
    return node(op, x, None, scales, sizes, mode=mode, coordinate_transformation_mode=way, **attributes)


def floored(length, size, way):
    return resized(f(range(length)), None, way, [size], mode="nearest", nearest_mode="floor")


def sampled(point, mode="cubic", padding_mode="border", **attributes):
    return node("GridSample", f([[[1, 3]]]), f([[[point]]]), mode=mode, padding_mode=padding_mode, **attributes)


def boxed(corner, **attributes):
    return node("RoiAlign", IMAGE, f([[corner] * 4]), i64([0]), **ROI, **attributes)


def binned(*box, **attributes):
    return node("MaxRoiPool", IMAGE[:, :, :3], f([[0, *box]]), pooled_shape=[1, 2], **attributes)


def deformed(offsets, **attributes):
    return node("DeformConv", f([[[2, 4]]]), ONE_TAP, f([[offsets]]), **attributes)


def entropy(labels, weights, ignored):
    return node("SoftmaxCrossEntropyLoss", f([[0, 0]] * 2), i64(labels), weights, ignore_index=ignored)


def lstm(gates, **attributes):
    """One step from a cell state of 4. The gates are input, output, forget and cell."""
    inputs = ONE_TAP, f(gates).reshape(1, 4, 1), f(np.zeros((1, 4, 1))), None, None, None, f([[[4]]])
    return node("LSTM", *inputs, outputs=3, activations=["Relu"] * 3, **attributes)


def masked(mask):
    ones = f(np.ones((2, 2, 1)))
    return node("com.microsoft.MultiHeadAttention", ones, ones, ones, None, i32(mask), num_heads=1)


def windowed(size):
    inputs = f([[[0]] * 3]), f([[[0]] * 3]), f([[[1], [3], [8]]]), None, None, i32([2]), i32(3)
    return node("com.microsoft.GroupQueryAttention", *inputs, num_heads=1, kv_num_heads=1, local_window_size=size)


def embedded(mask):
    inputs = i32([[0, 0, 0]]), None, f([[1, 2]]), f([[0, 0]] * 3), None, f([1, 1]), f([0, 0]), mask
    return node("com.microsoft.EmbedLayerNormalization", *inputs, outputs=2)


# fmt: off
INTEGERS = [
    (node("ReduceMean-13", i32([[1, 2], [4, 6], [-1, -2]]), axes=[1]), "1|2 . -2|-1"),
    (node("Pow", i32([2, 2, 2]), f([0.5, 2, -1])), "1|2 . 0|1"),
    (node("Erf-9", i32([0, 1, 9])), ". 0|1 ."),
    (node("Gemm", i32([[3]]), i32([[1]]), None, alpha=0.5), "1|2"),
    (resized(np.uint8([0, 3]), [2]), ". 0|1 2|3 2|3"),
    (resized(np.uint8([0, 4]), [2]), CLEAR),
    (resized(i32([0, -300003]), None, "align_corners", [3]),
        "-3|0|3 -150004|-150002|-150001|-149998 -300006|-300003|-299999"),
    (resized(np.uint8([0, 0, 255, 255]), [2], mode="cubic"), ANY),  # it overflows as well
    (node("GridSample", i32([[[0, 3]]]), f([[[0], [1]]]), align_corners=1), ". 2|3"),
    *((node("GridSample", i32([[[first, 2**24]]]), f([[[-1], [1]]]), align_corners=1, mode=mode), text)
        for first, mode, text in [(-1 - 2**24, "nearest", "* ."), (2**24 + 1, "linear", "* *"), (0, "linear", CLEAR)]),
    (node("GridSample", f([[[2**25, 1]]]), f([[[-1], [1]]]), align_corners=1), CLEAR),
    (node("Add", np.int8([127, 126, -128, -127]), np.int8([1, 1, -1, -1])), "* . * ."),
    (node("Sub", i64([-(2**63), 1 - 2**63]), i64(1)), "* ."),
    (node("Add", np.uint64([2**64 - 1, 2**64 - 2]), np.uint64([1])), "* ."),
    (node("Sub", np.uint64([0, 1]), np.uint64([1])), "* ."),
    (node("Mul", i64([2**62, 2**60]), i64(4)), "* ."),
    (node("ReduceSum", i32([[LOWEST, -1], [LOWEST, 0]]), i64([1])), "* ."),
    (node("ScatterElements", np.int8([64, 63]), i64([0, 1]), np.int8([2, 2]), reduction="mul"), "* ."),
    (node("Div", i32([1, 2]), i32([1, 0])), INVALID),
    (node("Div", i32([LOWEST, LOWEST, 1]), i32([1, -2, -1])), CLEAR),
    (node("Div", i32([]), i32([0])), CLEAR),
    (node("Div", f([1]), f([0])), CLEAR),
    (node("Div-6", i32([[1, LOWEST], [1, 1]]), i32([1, -1]), broadcast=1, axis=0), CLEAR),
    (node("Div-6", i32([[1, LOWEST], [1, 1]]), i32([1, -1]), broadcast=1, axis=1), INVALID),
    (node("Pow", i32([0]), i32([-1])), INVALID),
    (node("Pow", i32([0, 0, 1]), i32([0, 1, -1])), CLEAR),
    (node("BitShift-11", np.uint8([1]), np.uint8([7, 8, 9]), direction="LEFT"), ". * *"),
    (node("ReduceMean-13", f([])), "*"),
    (node("ReduceMean-13", i32([])), INVALID),
    (node("ReduceMean-13", np.zeros((0, 2), np.int32), axes=[1]), CLEAR),
]

NOT_FINITE = [
    *((node(op, f([nan, 1])), "0|nan .") for op in ("Celu", "Relu", "Shrink", "ThresholdedRelu")),
    (node("HardSigmoid", f([nan, 1])), "0|1|nan ."),
    (node("Sign", f([nan, 1])), "-1|0|1|nan ."),
    (node("Min", f([nan, 1, 5]), f([2, nan, 3])), "2|nan 1|nan ."),
    (node("Clip", f([nan, 1]), f(0), f([6])), "0|6|nan ."),
    (node("Clip", np.float16([nan])), "-65504|65504|nan"),
    (node("ReduceMin-13", NANS, axes=[1]), "* . ."),
    (node("MaxPool", NANS.reshape(1, 1, 6), **PAIRS, outputs=2), "* . . ; * . ."),
    (node("ScatterND", f([1, 2]), i64([[0]]), f([nan]), reduction="min"), "* ."),
    (node("ArgMin", NANS, axis=-1), "* . ."),
    (node("ArgMax", NANS, keepdims=0), "* ."),
    (node("TopK", NANS, i64([2]), axis=0, outputs=2), "* . * . ; * . * ."),
    (node("Hardmax-11", NANS[None], axis=1), "* * * * * *"),
    (node("Hardmax-13", NANS[None], axis=1), "* . * . * ."),
    (node("NonMaxSuppression", BOXES, f([[[1, nan]]]), i64([2])), ANY),
    (node("Softsign", f([-inf, inf, nan, 1])), "-1|nan 1|nan . ."),
    (node("Swish", f([-inf, inf, nan])), "0|nan . ."),
    (node("Softmax", f([[inf, 1], [1, 2]])), ". 0|nan . ."),
    (node("LogSoftmax", f([inf, 1])), ". -inf|nan"),
    (node("Softmax", f([nan, 1])), CLEAR),
    (node("Gemm", *X, f([[1, 1, 1]]), f([nan, inf, 1]), beta=0.0), "3|nan 3|nan ."),
    (node("Gemm", *X, *X, beta=0.0), CLEAR),
    (node("ReduceMean-13", f([[2e38, -2e38], [1.6e38, 1.6e38], [inf, 1]]), axes=[1]), "-inf|0|inf|nan . ."),
    (node("ReduceMean-13", f([2e38, 1e38])), CLEAR),
    (node("ReduceMean-13", np.float16([6e4, 6e4])), CLEAR),
    (resized(f([1, inf]), None, "align_corners", [3]), "1|nan inf|nan inf|nan"),
    (resized(f([1, nan]), [2], mode="nearest"), CLEAR),
    (node("Conv", TWO, f([[[inf, 1]], [[1, 1]]]), f([5, 5]), pads=[1, 0]), "* . . ."),
    (node("Conv", f([[[0, nan]]]), f([[[inf, 1]]])), CLEAR),
]

CASTS = [
    (node("Cast", f([-129, -128.9, 127.9, 128, nan, inf]), **to("int8")), "* . . * * *"),
    (node("Cast", f([-9, -8, 7, 8]), **to("int4")), "* . . *"),
    (node("Cast", f([7.5]), **to("int4")), ANY),  # it is out of range only once it is rounded
    (node("Cast", i32([300]), **to("int8")), CLEAR),
    (node("Cast", f([-1, -0.0, 0, 1, -nan]), **to("float8e8m0")), "* * . . ."),
    (node("Cast", s(["2", "1e3"]), **to("int32")), INVALID),
    (node("Cast", s([" +7 ", "-3"]), **to("int32")), CLEAR),
    (node("Cast", s(["2.5"]), **to("float32")), CLEAR),
    (node("Cast", f([2.7, -1.2, 3]), **to("int4")), "2|3 -2|-1 ."),
    (node("Cast-23", f([inf, -inf, 1]), **to("float8e4m3fnuz")), "240|nan -240|nan ."),
    (node("Cast-23", f([inf, 999]), **to("float8e4m3fnuz"), saturate=0), CLEAR),
    (node("QuantizeLinear-10", f([nan, 1]), f(1)), "* ."),
    (node("QuantizeLinear", f([[0, 0], [1, 1]]), f([0, 1]), axis=0), "* * . ."),
    (node("QuantizeLinear", f([[0, 0], [1, 0]]), f([0, 1])), "* . . ."),
    (node("QuantizeLinear", f([[0, 0, 0, 0]]), f([[0, 1]]), block_size=2), "* * . ."),
    (node("QuantizeLinear", f([nan]), f(1), output_dtype=to("float8e5m2")["to"]), CLEAR),
    (node("QuantizeLinear", f([[1, 2]]), f([1, 1]), np.uint8([0])), INVALID),
    (node("QuantizeLinear", f([[1, 2]]), f(1), np.uint8([0])), CLEAR),
    (node("DynamicQuantizeLinear", f([inf, 1]), outputs=3), "* * ; * ; *"),
    (node("DequantizeLinear-19", np.uint8([3, 3]), f([2, 3]), np.uint8([1, 2]), axis=0), ". 3|4"),
    (node("DequantizeLinear-19", np.uint8([[3, 3]]), f([2, 3])), CLEAR),
    (node("DequantizeLinear-19", np.uint8([3, 3]), f(2)), CLEAR),
    (node("DequantizeLinear-13", np.uint8([3, 3]), f([2, 3]), axis=0), CLEAR),
]

WINDOWS = [
    *((node("MaxPool", line(n), kernel_shape=[1], strides=[n], **UPPER), cells)
        for n, cells in {1: CLEAR, 2: "1|2", 3: "1|2", 4: "1|2|3", 5: "1|2|3", 6: "1|3|4", 7: "1|3|4"}.items()),
    (node("MaxPool", IMAGE, kernel_shape=[2, 1], strides=[1, 4], **UPPER), "5|6|7 9|10|11 13|14|15 13|14|15"),
    (node("MaxPool", LINE, kernel_shape=[1], strides=[5]), CLEAR),
    (node("AveragePool-11", line(7), kernel_shape=[4], strides=[2], **UPPER), "[1,1,3] 2.5 4.5 6"),
    (node("AveragePool-11", line(7), kernel_shape=[4], strides=[2], **LOWER), "[1,1,3] 2 3.5 5.5"),
    (node("AveragePool-11", LINE, **PAIRS, **UPPER, ceil_mode=1), CLEAR),
    (node("AveragePool-11", LINE, **PAIRS, pads=[0, 1]), CLEAR),
    (node("AveragePool-10", LINE, **PAIRS, **UPPER), CLEAR),
    (node("MaxPool-12", LINE, **PAIRS, pads=[1, 1], ceil_mode=1, outputs=2), "[1,1,4] 1 3 5 * ; [1,1,4] 0 2 4 *"),
    (node("LpPool", LINE, **PAIRS, pads=[1, 1], ceil_mode=1, p=1), "[1,1,4] 1 5 9 *"),
    (node("MaxPool-12", line(4), **PAIRS, pads=[0, 1], ceil_mode=1), "[1,1,3] 2 4 *"),
    (node("MaxPool-12", LINE, **PAIRS, pads=[1, 1]), CLEAR),
    (node("MaxPool-12", LINE, **PAIRS, ceil_mode=1), CLEAR),
    (node("MaxPool-12", LINE, **PAIRS, ceil_mode=1, auto_pad="VALID"), CLEAR),
    (node("AveragePool", IMAGE, kernel_shape=[2, 2], strides=[2, 2], pads=[2, 0, 0, 0]), "* * . . . ."),
    (node("AveragePool", LINE, **PAIRS, pads=[1, 0]), CLEAR),
    (node("MaxPool", line(1), kernel_shape=[2], dilations=[2], **UPPER, outputs=2), "* ; *"),
    (node("AveragePool-11", line(4), **PAIRS, pads=[1, 0], ceil_mode=1, count_include_pad=1), ". . 2|4"),
    (node("AveragePool-19", LINE, **PAIRS, ceil_mode=1, count_include_pad=1), ". . 2.5|5"),
    (node("AveragePool", line(3), kernel_shape=[3], strides=[3], pads=[1, 1], ceil_mode=1, count_include_pad=1),
        ". 1|1.5"),
    (node("AveragePool", LINE, **PAIRS, ceil_mode=1), CLEAR),
    (node("MaxPool", f([[[2, 1], [4, 3], [5, 6]]]), **PAIRS, storage_order=1, outputs=2), "= ; . 1 ."),
    (node("MaxPool", f([[[2, 1], [4, 3], [5, 6]]]), **PAIRS, outputs=2), CLEAR),
    (node("MaxUnpool", f([[[1, 2]], [[3, 4]]]), i64([[[1, 1]], [[4, 6]]]), **PAIRS), ". * . . . . . ."),
    (node("MaxUnpool", TWO, i64([[[1, 1]]]), **PAIRS), ". * . ."),
    (node("ConvTranspose", TWO, ONE_TAP, strides=[2], **UPPER), "0|1 0|1 0|2 0|2 or [1,1,3] 1 0 2"),
    (node("ConvTranspose", TWO, ONE_TAP, strides=[2], output_shape=[4]), "0|1 0|1 0|2 0|2"),
    (node("ConvTranspose", TWO, ONE_TAP, strides=[2], output_padding=[1], **UPPER), CLEAR),
    (node("ConvTranspose", TWO, TWO_TAPS, strides=[2], dilations=[3], output_padding=[2]), INVALID),
    *((node("ConvTranspose-1", TWO, TWO_TAPS, **way), "1|3 2|3") for way in (UPPER, LOWER, {"output_shape": [2]})),
    (node("ConvTranspose-1", TWO, TWO_TAPS, pads=[1, 0]), CLEAR),
    (deformed([-0.5, 0.5]), "0|1 0|2"),
    (deformed([0.5, 0]), CLEAR),
    (deformed([0, -0.5]), CLEAR),
    (deformed([0.5, 0, 0.5, 0], pads=[1, 1]), CLEAR),
]

INTERPOLATION = [
    (resized(ROW, [0.5]), "1.5|1.75 3.5|4.25"),
    (resized(ROW[None], [0.5], axes=[1]), "1.5|1.75 3.5|4.25"),
    (resized(ROW, [0.5], "half_pixel_symmetric"), CLEAR),
    (resized(ROW, [0.25], "pytorch_half_pixel"), "1|2.5"),
    (resized(f([ROW, ROW * 2]), [0.5, 0.5], "align_corners"), ". 3.6667|5"),
    (resized(f([ROW, ROW]), None, sizes=[1, 5], keep_aspect_ratio_policy="not_larger"), "1.3333|1.5 3|3.5 4.6667|5"),
    (resized(ROW, None, sizes=[2]), CLEAR),
    (node("Resize", f([0, 2, 4, 6]), f([0, 0.5]), f([2]), mode="linear",
        coordinate_transformation_mode="tf_crop_and_resize"), "[8] 0 0.42857 0.85714 1.2857 1.7143 2.1429 2.5714 3"),
    (node("Resize-11", f([[1], [3]]), f([]), f([1, 2]), coordinate_transformation_mode="tf_half_pixel_for_nn",
        nearest_mode="ceil"), "1 1 . ."),
    (floored(6, 4, "asymmetric"), ". . * ."),
    (floored(4, 8, "align_corners"), ". . . . . . . *"),
    *((floored(*clear), CLEAR) for clear in [(8, 6, "asymmetric"), (3, 6, "align_corners"), (1, 3, "align_corners")]),
    (resized(f(range(6)), None, "asymmetric", [4]), CLEAR),
    (node("Upsample-7", f([1] * 10), scales=[1.3]), ANY),
    (node("Upsample-9", f([1, 2]), f([1.5])), ". 1|2 ."),
    (node("Upsample-1", TWO[None], height_scale=1.0, width_scale=1.25, mode="bilinear"), ". 1.7|1.8|2"),
    (node("Upsample-1", TWO[None], height_scale=1.0, width_scale=1.5), ". 1|2 ."),
    (node("Resize-10", f([0, 6, 12]), f([1.5]), mode="linear"), ". 3|3.75|4|4.5 7|8|8.25|9 11|12"),
    (node("Resize-10", f([0, 6]), f([1.5]), mode="linear"), CLEAR),
    (sampled(1.25, align_corners=1), "3|3.1436"),
    (sampled(0.75), "3|3.2109"),
    (sampled(1.25), "3|3.0703|3.1875"),
    (sampled(-1.25), "0.8125|0.92969|1"),
    *((clear, CLEAR) for clear in [sampled(0.4), sampled(0.9, align_corners=1), sampled(1.25, padding_mode="zeros")]),
    (node("GridSample", f([[[[1]], [[2]]]]), f([[[[0, inf], [0, 0]]]])), "* . * ."),
    (node("AffineGrid", f([[[1, 0, 5], [0, 2, 0]]]), i64([1, 1, 1, 2]), align_corners=1), ". -2|0|2 . -2|0|2"),
    (node("AffineGrid", f([[[1, 0, 5], [0, 2, 0]]]), i64([1, 1, 2, 2]), align_corners=1), CLEAR),
    (boxed(1.25, mode="max"), "3.375|4.75"),
    (boxed(0.25), "0.5625|1"),
    (boxed(8, spatial_scale=0.5), "4|16"),
    (boxed(4.5), "0|16"),
    (boxed(6), "0|16"),
    (node("RoiAlign-10", IMAGE, f([[2.75, 2.75, 3.75, 3.75]]), i64([0]), **ROI), "9|16"),
    (node("RoiAlign-10", IMAGE, f([[2, 2, 3, 4]]), i64([0]), **ROI, spatial_scale=0.5), "8.25"),
    (node("RoiAlign-10", IMAGE, f([[1, 1, 2, 1.5]]), i64([0]), **ROI), "7.5"),
    (node("RoiAlign-10", IMAGE, f([[1, 1, 2, 2]]), i64([0]), **ROI), CLEAR),
    (boxed(3.5), CLEAR),
    *((binned(*box), CLEAR) for box in [(0, 0, 3, 2), (2, 2, 3, 2)]),
    *((binned(*box), "* *") for box in [(0, 0, 2, 1), (0.5, 0, 1.5, 0), (-1, 0, 0, 0), (0, 0, 1, 3), (2, 0, 1, 0)]),
    (binned(0, 0, 6, 4, spatial_scale=0.5), CLEAR),
    (node("NonMaxSuppression", BOXES, f([[[1, 1], [1, 2]]]), i64([2])), ". . 1 . . ."),
    (node("NonMaxSuppression", BOXES, f([[[1, 1], [2, 2]]]), i64([2])), ANY),
    (node("NonMaxSuppression", BOXES[:, [0, 1, 1]], f([[[1, 1, 1]]]), i64([2])), ANY),
    (node("NonMaxSuppression", BOXES[:, [0, 1, 1]], f([[[2, 1, 1]]]), i64([2])), CLEAR),
]

LAYERS = [
    (node("PRelu-6", -f(np.ones((1, 2, 2))), f([2, 3])), ". -3|-2 -3|-2 ."),
    (node("PRelu-6", -f(np.ones((1, 2, 3))), f([2, 3])), INVALID),
    (node("PRelu-6", -f(np.ones((1, 2, 3))), f([[2], [3]])), CLEAR),
    (node("Attention-23", *QKV, i64([[1, 0]])), "2|2.5379"),
    (node("Attention-24", *QKV, f([[[[1]]]])), "2|3"),
    (node("Attention", QKV[0], *[f(np.ones((1, 1, 3, 1)))] * 2, right_window_size=0, qk_matmul_output_mode=2,
        outputs=4), "= ; = ; = ; . * *"),
    (node("Attention", f(np.ones((1, 1, 3, 1))), QKV[0], QKV[0], left_window_size=0, qk_matmul_output_mode=2,
        outputs=4), "= ; = ; = ; . * *"),
    *((node("Attention", *inputs, qk_matmul_output_mode=2, outputs=4, **limit), f"= ; = ; = ; {scores}")
        for inputs, limit, scores in [
            (QKV, {"is_causal": 1}, ". *"),
            (QKV, {"right_window_size": 0}, ". *"),
            ([*QKV, None, None, None, i64([1])], {}, ". *"),
            ([QKV[1], *QKV[1:]], {"left_window_size": 0}, ". . * ."),
        ]),
    (node("Attention", *QKV, is_causal=1, qk_matmul_output_mode=2, outputs=3), CLEAR),
    (node("OneHot-9", i64([0, 5]), i64(2), f([0, 1])), CLEAR),
    (node("BatchNormalization-9", f([[0], [4]]), *[f([1])] * 4, epsilon=5.0, outputs=5), "= ; = ; = ; = ; 0.33333|4"),
    (node("Dropout-10", f([1, 2]), outputs=2), "= ; * *"),
    (node("Dropout-7", f([1, 2]), outputs=2), "= ; * * or = ; * *"),
    (node("Dropout-12", f([1, 3]), None, np.array(True)), "1 3"),
    (node("Dropout-12", f([1, 3]), f(0.5), np.array(True)), CLEAR),
    (entropy([0, -1], None, -1), "0.34657|0.69315"),
    (entropy([0, 1], f([1, 3]), 1), "0.17329|0.69315"),
    (entropy([0, 1], f([1, 3]), 0), "0.51986|0.69315"),
    *((entropy([0, ignored], f([1, 3]), ignored), CLEAR) for ignored in (-1, 2)),
    (node("NegativeLogLikelihoodLoss", *X, i64([0]), ignore_index=0), "0|nan"),
    (node("NegativeLogLikelihoodLoss", f([[3], [3]]), i64([0, 1]), ignore_index=1), CLEAR),
    (node("RNN-7", *STEPS, i32([2, 3])), ". . . . * ."),
    (node("RNN", *STEPS, i32([0, 1]), f([[[7], [7]]]), outputs=2), "* . * * * * ; 0|7 ."),
    (node("RNN", *BATCHES, i32([0, 2]), f([[[7]], [[7]]]), outputs=2, layout=1), "* * * . . * ; 0|7 ."),
    (node("RNN", *BOTH_WAYS, direction="bidirectional", activations=["Relu", "Affine"], activation_beta=[3.0, 5.0]),
        ". 2|4"),
    (node("RNN", *BOTH_WAYS, direction="bidirectional", activations=["Relu", "Affine"], activation_alpha=[3.0]),
        ". -3|-1"),
    (lstm([1, 1, 1, 1], clip=2.0), "2|5 ; 2|5 ; 2|5"),
    (lstm([0.25, 1, 0.5, 1], input_forget=1), "2.5|3.25 ; 2.5|3.25 ; 2.5|3.25"),
    *((masked(mask), "* * . .") for mask in ([0, 1], [[0, 0], [0, 1]], [1, 2, 1, 1])),
    *((masked(mask), CLEAR) for mask in ([1, 2], [[1, 0], [1, 1]])),
    (windowed(1), ". 2 5.5"),
    (windowed(0), "1 3 8"),
    (windowed(-1), CLEAR),
    (embedded(i32([[1, 0, 1]])), "= ; 1|2"),
    (embedded(i32([[1, 1, 0]])), CLEAR),
]

MOVEMENT = [
    (node("ScatterElements", f([0, 0, 0]), i64([0, -3, 1]), f([1, 2, 3])), "* . ."),
    (node("ScatterND-11", f([0, 0]), i64([[1], [1]]), f([1, 2])), ". *"),
    (node("ScatterND", f([0, 0]), i64([[1], [1]]), f([1, 2]), reduction="add"), CLEAR),
    (node("Tile-1", f([[1, 2]]), f(2), f(1)), ". 1|2 1|2 ."),
    (node("Slice-10", ROW[None], i64([-6]), i64([-9]), i64([-1]), i64([-1])), "[1,0]"),
    (node("Slice-10", ROW, i64([-5]), i64([-9]), None, i64([-1])), CLEAR),
    (node("Split", ROW[None], num_outputs=4, axis=1, outputs=4), INVALID),
    (node("Split", ROW, i64([4, 1, 0]), outputs=3), CLEAR),
    (node("Pad", f([1, 2]), i64([2, 3]), mode="reflect"), "* . . . . * *"),
    (node("Pad", f([1, 2]), i64([2, 3]), mode="wrap"), CLEAR),
    (node("Pad-2", ROW, pads=[-2, 3], mode="reflect"), ". . . . . 2|4"),
    (node("Pad", ROW[None], i64([-1, 1]), None, i64([1]), mode="wrap"), ". . . . 1|2"),
]

TEXT_AND_IMAGES = [
    (node("Trilu", s([["a"], ["b"]])), ". ''|'0'"),
    (node("NonZero", s(["", "0", "a"])), "[1,3] 0 1 2 or 0 . or [1,1] 2"),
    (node("StringSplit", s(["a b "]), maxsplit=1, outputs=2), ". 'b '|'b' ; ="),
    (node("StringSplit", s(["a b,c "]), maxsplit=1, delimiter=",", outputs=2), CLEAR),
    (node("StringSplit", s(["", "a,b"]), delimiter=",", outputs=2), "= ; 0 ."),
    (node("StringSplit", s([""]), delimiter=",", outputs=2), "[1,0] ; 0"),
    (node("StringSplit", s([]), outputs=2), "[0] ; = or [0,1] ; ="),
    (node("StringNormalizer", s(["a", "é", "b"]), stopwords=["a"], is_case_sensitive=1, case_change_action="LOWER"),
        "* ."),
    *((node("StringNormalizer", s([word]), stopwords=[stop]), ANY) for word, stop in ("éa", "aé")),
    (node("StringNormalizer", s(["a", "b"]), stopwords=["A"], case_change_action="UPPER"), CLEAR),
    (node("ImageDecoder", png([8, 7, 7]), **GREY), "* ."),
    (node("ImageDecoder", JPEG, **GREY), CLEAR),
    (node("ImageDecoder", png([9, 9, 9, 254])), "* * * . . ."),
    (node("ImageDecoder", np.uint8([1, 2]), **GREY), "[0] or [0,0] or [0,0,0]"),
]

MODELS = [
    (node("ArrayFeatureExtractor", ROW, i64([1, 3])), "[2] 2 4"),
    (node("CastMap", {0: np.float32(1)}, cast_to="TO_STRING"), "*"),
    (node("FeatureVectorizer", ROW, *X, inputdimensions=[5, 1]), CLEAR),
    (node("FeatureVectorizer", ROW), CLEAR),
    (node("LinearClassifier", *X, **LINEAR, post_transform="SOFTMAX_ZERO", outputs=2), "= ; * *"),
    (node("TreeEnsemble", *X, **STUMPS, leaf_targetids=[0, 1], post_transform=3), "* * *"),
    (node("LinearClassifier", TWO[0], **LINEAR | {"intercepts": [0.0]}, outputs=2), ANY),
    (node("LinearClassifier", *X, coefficients=[1.0], classlabels_strings=["a"], outputs=2), CLEAR),
    (node("TreeEnsembleClassifier-3", *X, **VOTES | {"class_ids": [1, 1]}, classlabels_int64s=[4, 2], outputs=2), ANY),
    (node("TreeEnsembleClassifier-3", *X, **VOTES, classlabels_strings=["a", "b"], outputs=2), CLEAR),
    (node("SVMRegressor", *X, **SVM | {"rho": [1.5]}), "4.5"),
    (node("SVMRegressor", *X, **SVM, one_class=1), "6"),
    (node("SVMClassifier", *X, coefficients=[1.0], rho=[0.0], vectors_per_class=[0, 0], classlabels_ints=[4, 2],
        outputs=2), ANY),
    (node("SVMClassifier", *X, **SVC, prob_a=[1.0] * 3, prob_b=[0.0] * 3, outputs=2), "= ; * * *"),
    *((node("TreeEnsembleRegressor-3", *X, **LEAVES, aggregate_function="AVERAGE", **more), allowed)
        for more, allowed in [({"base_values": [5.0] * 3}, "* * ."), ({"post_transform": "SOFTMAX"}, "* * *")]),
    (node("TreeEnsembleRegressor-3", *X, **LEAVES), CLEAR),
    *((node("TreeEnsemble", *X, **STUMPS, leaf_targetids=targets, aggregate_function=0, post_transform=transform), text)
        for targets, transform, text in [([0, 1], 2, "* * ."), ([0, 1], 1, "* * *"), ([1, 1], 1, CLEAR)]),
]

DISPUTES = [*INTEGERS, *NOT_FINITE, *CASTS, *WINDOWS, *INTERPOLATION, *LAYERS, *MOVEMENT, *TEXT_AND_IMAGES, *MODELS]

#: Nodes that have several right answers under the kernels' own reading.
LEEWAYS = [
    (node("Cast", f([1]), **to("string")), "*"),
    (node("Cast", s(["a"]), **to("string")), "="),
    (node("Cast", f([1]), **to("int32")), "="),
    (node("MaxPool", f([[[7, 7, 1, 2]]]), **PAIRS, outputs=2), "= ; * ."),
    (node("TopK", ROW[None], i64([2]), sorted=0, outputs=2), "* * ; * *"),
    (node("TopK", NANS[1:], i64([1]), sorted=0, outputs=2), "= ; ="),
    (node("Dropout-12", f([1]), f(0.5), np.array(True), outputs=2), "* ; *"),
    (node("Dropout-12", f([1]), f(0.5), np.array(False), outputs=2), "= ; ="),
    (node("Dropout-6", f([1]), outputs=2), "* ; *"),
    *((node("Dropout-6", f([1]), outputs=2, **keeps), "= ; *") for keeps in ({"is_test": 1}, {"ratio": 0.0})),
    (node("ImageDecoder", png([0, 0, 0]), **GREY), "0|1 8|9|10"),
    (node("ImageDecoder", png([255, 255, 255]), **GREY), "254|255 8|9|10"),
    (node("ImageDecoder", png([1, 2, 3])), "="),
    (node("ImageDecoder", JPEG), " ".join("*" * 360)),
    (node("Upsample-9", f([0, 12]), f([2]), mode="linear"), ". 3|4|6 8|9|12 ."),
    (node("Upsample-9", f([0, 12]), f([2])), "="),
    (node("SVMClassifier", *X, **SVC, outputs=2), "= ; * * *"),
    (node("com.microsoft.SkipSimplifiedLayerNormalization", TWO, TWO, f([1, 1]), outputs=3), "= ; * ; ="),
    (embedded(None), "= ; *"),
    (embedded(i32([[1, 1, 0]])), "= ; ="),
    (node("com.microsoft.GroupQueryAttention", *[f(np.ones((2, 2, 1)))] * 3, None, None, i32([0, 1]), i32(2),
        num_heads=1, kv_num_heads=1, outputs=3), ". * . . ; . * . . ; . * . ."),
]
# fmt: on
