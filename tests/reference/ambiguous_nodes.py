"""For each built-in ambiguity, a node that meets it and the least change that makes the node clear."""

import io
from dataclasses import dataclass, field

import numpy as np
from numpy import inf, nan
from PIL import Image

from workbench.dtypes import dtype_of
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64


@dataclass
class Row:
    ambiguity: str  # the name of its function
    op: str  # with the opset
    inputs: list
    attributes: dict = field(default_factory=dict)
    clear: dict = field(default_factory=dict)  # inputs by position, attributes by name, or "op" or "outputs"
    other: object = None  # the last output under another reading, worked out apart from the kernels
    outputs: int = 1


def s(values):
    return np.array(values, object)


def png(pixel):
    file = io.BytesIO()
    Image.fromarray(np.uint8([[pixel, [9, 9, 9, 255][: len(pixel)]]])).save(file, "PNG")
    return np.frombuffer(file.getvalue(), np.uint8)


def to(name):
    return {"to": dtype_of(name).code}


LINE, ROW = f([[[1, 2, 3, 4, 5]]]), f([1, 2, 3, 4, 5])
IMAGE = f(np.arange(1, 17).reshape(1, 1, 4, 4))
STALLING = f([1, *[2**-25] * 2**14])  # added from the left in float32, it never gets past 1
STEADY = np.ones_like(STALLING)  # as long, and exact in any order
PAIRS = {"kernel_shape": [2], "strides": [2]}
QKV = [f([[[[0]]]]), f([[[[1], [1]]]]), f([[[[2], [4]]]])]
BOXES = f([[[0, 0, 2, 2], [0, 0, 2, 2.1]]])
ROI = {"output_height": 1, "output_width": 1, "sampling_ratio": 1}
RNN = [f([[[1]], [[2]]]), f([[[0.5]]]), f([[[0.25]]])]
LSTM = [f([[[1]]]), f([[[0.1], [0.2], [0.3], [0.4]]]), f(np.zeros((1, 4, 1))), None, None, None, f([[[3]]])]
LINEAR = {"coefficients": [1.0, 2.0], "intercepts": [0.0, 0.0], "classlabels_ints": [4, 2]}
SVM = {"coefficients": [1.0], "support_vectors": [2.0], "n_supports": 1, "rho": [0.0]}
SVC = {"coefficients": [1.0] * 6, "support_vectors": [1.0, 2.0, 3.0], "vectors_per_class": [1, 1, 1]}
SVC |= {"rho": [0.0] * 3, "classlabels_ints": [0, 1, 2]}
LEAVES = {f"nodes_{name}": [0, 0] for name in ("nodeids", "featureids", "truenodeids", "falsenodeids")}
LEAVES |= {"nodes_treeids": [0, 1], "nodes_modes": ["LEAF"] * 2, "nodes_values": [0.0] * 2, "n_targets": 3}
LEAVES |= {"target_treeids": [0, 1], "target_nodeids": [0, 0], "target_ids": [0, 1], "target_weights": [2.0, 4.0]}
STUMPS = {f"nodes_{name}": [0, 1] for name in ("truenodeids", "falsenodeids")} | {"tree_roots": [0, 1]}
STUMPS |= {"nodes_trueleafs": [1, 1], "nodes_falseleafs": [1, 1], "nodes_featureids": [0, 0], "n_targets": 3}
STUMPS |= {"nodes_modes": np.uint8([0, 0]), "nodes_splits": f([0, 0]), "leaf_weights": f([2, 4])}
X = [f([[3]])]

# fmt: off
ROWS = [
    # Integers
    Row("fraction", "ReduceMean-13", [i32([[1, 2], [4, 6]])], {"axes": [1]}, {0: i32([[1, 3], [4, 6]])}, [[2], [5]]),
    Row("fraction", "HannWindow-17", [i64(6)], {"output_datatype": 6}, {"output_datatype": 1}, [0, 0, 1, 1, 1, 0]),
    Row("fraction", "Gemm-13", [i32([[3]]), i32([[1]])], {"alpha": 0.5}, {"alpha": 2.0}, [[2]]),
    Row("fraction", "Shrink-9", [i32([3, 0])], {"bias": 0.5}, {"bias": 1.0}, [3, 0]),
    Row("fraction", "Resize-13", [np.uint8([0, 3]), None, f([2])], {"mode": "linear"}, {"mode": "nearest"},
        [0, 0, 2, 3]),
    Row("overflow", "Add-14", [np.int8([127, 1]), np.int8([1, 1])], {}, {0: np.int8([126, 1])}, [127, 2]),
    Row("overflow", "Add-14", [i64([2**63 - 1, 1]), i64([1, 1])], {}, {1: i64([0, 1])}, [2**63 - 1, 2]),
    Row("overflow", "Neg-13", [i32([-(2**31), 1])], {}, {0: i32([1 - 2**31, 1])}, [2**31 - 1, -1]),
    Row("overflow", "Pow-15", [i32([2, 2]), i32([31, 2])], {}, {1: i32([30, 2])}, [2**31 - 1, 4]),
    Row("overflow", "CumSum-14", [i32([2**30, 2**30]), i32(0)], {}, {0: i32([2**30, 2**30 - 1])}),
    Row("overflow", "ScatterND-16", [np.uint8([255, 1]), i64([[0]]), np.uint8([1])], {"reduction": "add"},
        {"reduction": "none"}, [255, 1]),
    Row("impossible_division", "Mod-13", [i32([1]), i32([0])], {}, {0: i32([-(2**31)]), 1: i32([-1])}),
    Row("impossible_division", "Div-14", [i32([-(2**31)]), i32([-1])], {}, {0: i32([1 - 2**31])}),
    Row("negative_power_of_zero", "Pow-15", [i32([0]), i32([-1])], {}, {1: i32([0])}),
    Row("sampled_as_floats", "GridSample-22", [i32([[[2**24 + 1, 3]]]), f([[[-0.5], [0.5]]])], {"mode": "nearest"},
        {0: i32([[[2**24, 3]]])}, [[[2**24, 3]]]),
    Row("shift_past_the_width", "BitShift-11", [np.uint8([1, 1]), np.uint8([8, 1])], {"direction": "LEFT"},
        {"op": "BitShift-28"}, [1, 2]),
    Row("mean_of_nothing", "ReduceMean-13", [f([])], {}, {0: f([1])}, [0]),
    Row("overflow", "Sub-14", [np.int8([-128, 1]), np.int8([1, 1])], {}, {0: np.int8([-127, 1])}, [-128, 0]),
    # NaN and infinity
    Row("sum_overflows", "ReduceMean-13", [f([3e38, 2e38])], {}, {0: f([2e38, 1e38])}, [np.inf]),
    Row("nan_takes_any_branch", "Relu-14", [f([nan, 1])], {}, {0: f([inf, 1])}, [0, 1]),
    Row("nan_yields_to_any_operand", "Max-13", [f([nan, 1]), f([2, nan])], {}, {0: f([0, 1]), 1: f([2, 0])}, [2, nan]),
    Row("nan_yields_to_any_operand", "Clip-13", [f([nan, 1]), f(0), f(6)], {}, {0: f([inf, 1])}, [6, 1]),
    Row("nan_among_many", "ReduceMax-13", [f([[nan, 1], [2, 3]])], {"axes": [1]}, {0: f([[0, 1]])}, [[1], [3]]),
    Row("nan_among_updates", "ScatterND-18", [f([1, 2]), i64([[0]]), f([nan])], {"reduction": "max"},
        {"reduction": "add"}, [1, 2]),
    Row("nan_has_no_rank", "ArgMax-13", [f([[nan, 1], [2, 3]])], {"axis": 1, "keepdims": 0}, {0: f([[0, 1]])}, [1, 1]),
    Row("nan_decides_the_shape", "Unique-11", [f([nan, nan])], {}, {0: f([1, 1])}, [nan, nan]),
    Row("limit_at_infinity", "Softsign-22", [f([-inf, 1])], {}, {0: f([nan, 1])}, [-1, 0.5]),
    Row("beside_an_infinite_score", "Softmax-13", [f([inf, 1])], {}, {0: f([-inf, 1])}, [nan, 0]),
    Row("unused_addend", "Gemm-13", [*X, *X, f([nan])], {"beta": 0.0}, {2: f([1])}, [[nan]]),
    Row("unused_neighbour", "Resize-13", [f([1, nan]), None, None, i64([3])], {"mode": "linear"}, {0: f([1, 2])},
        [nan] * 3),
    Row("weight_on_padding", "Conv-11", [f([[[1, 2]]]), f([[[inf, 1]]])], {"pads": [1, 0]}, {"pads": [0, 1]},
        [[[1, inf]]]),
    Row("nan_takes_any_branch", "HardSigmoid-22", [f([nan, 0])], {}, {0: f([inf, 0])}, [1, 0.5]),
    Row("nan_has_no_rank", "Hardmax-11", [f([[[nan, 1], [2, 3]], [[0, 1], [2, 3]]])], {}, {0: f([[[0]]])},
        [[[0, 0], [1, 0]], [[0, 0], [0, 1]]]),
    Row("limit_at_infinity", "HardSwish-22", [f([-inf, 3])], {}, {0: f([inf, 3])}, [0, 3]),
    Row("beside_an_infinite_score", "LogSoftmax-13", [f([inf, 1])], {}, {0: f([-inf, 1])}, [nan, -inf]),
    Row("unused_addend", "Gemm-13", [*X, *X, f([inf])], {"beta": 0.0}, {"beta": 1.0}, [[nan]]),
    # Casts and quantization
    Row("out_of_range", "Cast-21", [f([-129, 1])], to("int8"), {0: f([-128, 1])}, [-128, 1]),
    Row("out_of_range", "Cast-24", [f([-1, 1])], to("float8e8m0"), {0: f([2, 1])}, [4, 1]),
    Row("out_of_range", "Cast-21", [f([128, 1])], to("int8"), {0: f([127.9, -128.9])}, [127, 1]),
    Row("text_of_a_float", "Cast-21", [s(["2.7"])], to("int32"), {0: s(["-27"])}),
    Row("fraction_to_narrow_integer", "Cast-21", [f([2.7])], to("int4"), to("int8"), [2]),
    Row("infinity_to_fnuz", "Cast-21", [f([inf])], to("float8e4m3fnuz"), {"op": "Cast-24"}, [240]),
    Row("quantized_nan", "QuantizeLinear-13", [f([nan, 2]), f(1)], {}, {0: f([inf, 2])}, [255, 2]),
    Row("unmatched_zero_point", "QuantizeLinear-13", [f([[2, 4]]), f([1, 2]), np.uint8([3])], {}, {1: f([1])}),
    Row("endless_range", "DynamicQuantizeLinear-11", [f([inf, 1])], {}, {0: f([0, 0])}, outputs=3),
    Row("vector_with_many_scales", "DequantizeLinear-19", [i32([1, 1]), f([2, 3])], {"axis": 0},
        {"op": "DequantizeLinear-21"}, [2, 2]),
    # Windows
    Row("negative_padding", "MaxPool-22", [LINE], {"kernel_shape": [1], "strides": [5], "auto_pad": "SAME_UPPER"},
        {"strides": [4]}, [[[3]]]),
    Row("same_rounded_down", "AveragePool-11", [LINE], {**PAIRS, "auto_pad": "SAME_UPPER"}, {"op": "AveragePool-19"},
        [[[1.5, 3.5]]]),
    Row("window_starts_in_padding", "MaxPool-12", [LINE], {**PAIRS, "pads": [1, 1], "ceil_mode": 1},
        {"op": "MaxPool-22"}, [[[1, 3, 5, -inf]]]),
    Row("window_of_padding", "AveragePool-22", [LINE], {**PAIRS, "pads": [2, 0]}, {"count_include_pad": 1},
        [[[0, 1.5, 3.5]]]),
    Row("overhang_in_divisor", "AveragePool-11", [LINE], {**PAIRS, "ceil_mode": 1, "count_include_pad": 1},
        {"pads": [0, 1]}, [[[1.5, 3.5, 2.5]]]),
    Row("column_major_planes", "MaxPool-22", [f([[[1, 2], [4, 3]]])], {**PAIRS, "storage_order": 1}, {"outputs": 1},
        [[[2], [1]]], 2),
    Row("unpooled_twice", "MaxUnpool-22", [f([[[1, 2]]]), i64([[[1, 1]]])], PAIRS, {0: f([[[2, 2]]])},
        [[[0, 1, 0, 0]]]),
    Row("transposed_negative_padding", "ConvTranspose-11", [f([[[1, 2]]]), f([[[1]]])],
        {"strides": [2], "auto_pad": "SAME_UPPER"}, {1: f([[[1, 1]]])}, [[[0, 1, 0, 2]]]),
    Row("output_padding_of_a_stride", "ConvTranspose-11", [f([[[1, 2]]]), f([[[1, 1]]])],
        {"dilations": [2], "output_padding": [1]}, {"strides": [2]}),
    Row("sides_swapped", "ConvTranspose-1", [f([[[1, 2]]]), f([[[1, 1]]])], {"output_shape": [2]},
        {"op": "ConvTranspose-11"}, [[[3, 2]]]),
    Row("just_outside", "DeformConv-22", [f([[[2, 4]]]), f([[[1]]]), f([[[-0.5, -0.5]]])], {}, {2: f([[[0.5, -0.5]]])},
        [[[0, 3]]]),
    # Interpolation and boxes
    Row("fractional_length", "Resize-13", [ROW, None, f([0.5])], {"mode": "linear"}, {2: f([2])}, [1.75, 4.25]),
    Row("scale_of_a_crop", "Resize-13", [f([0, 2, 4, 6]), f([0, 0.5]), f([1])],
        {"mode": "linear", "coordinate_transformation_mode": "tf_crop_and_resize"}, {1: f([0, 1])}, [0, 1, 2, 3]),
    Row("unscaled_axis", "Resize-11", [f([[1], [3]]), f([]), f([1, 2])],
        {"coordinate_transformation_mode": "tf_half_pixel_for_nn", "nearest_mode": "ceil"}, {"nearest_mode": "floor"},
        [[1, 1], [3, 3]]),
    Row("point_between_cells", "Resize-13", [f(range(6)), None, None, i64([4])],
        {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}, {3: i64([3])}, [0, 1, 2, 4]),
    Row("length_between_integers", "Resize-13", [f([1] * 10), None, f([0.7])], {"mode": "linear"}, {2: f([0.5])},
        [1] * 6),
    Row("unplaced_cells", "Upsample-9", [f([1, 2]), f([1.5])], {}, {1: f([2])}, [1, 2, 2]),
    Row("cubic_past_the_border", "GridSample-20", [f([[[1, 3]]]), f([[[1.5]]])],
        {"mode": "cubic", "padding_mode": "border", "align_corners": 1}, {1: f([[[0.5]]])}, [[[3]]]),
    Row("point_at_infinity", "GridSample-20", [f([[[1, 3]]]), f([[[nan], [0]]])], {}, {1: f([[[9]]])}, [[[1, 2]]]),
    Row("single_aligned_cell", "AffineGrid-20", [f([[[1, 0, 0], [0, 1, 0]]]), i64([1, 1, 1, 2])], {"align_corners": 1},
        {"align_corners": 0}, [[[[-1, 0], [1, 0]]]]),
    Row("maximum_between_cells", "RoiAlign-16", [IMAGE, f([[1, 1, 1, 1]]), i64([0])], {**ROI, "mode": "max"},
        {"mode": "avg"}, [[[[1.5]]]]),
    Row("outside_the_image", "RoiAlign-16", [IMAGE, f([[0, 0, 0, 0]]), i64([0])], ROI, {1: f([[0, 0, 4, 4]])},
        [[[[0.25]]]]),
    Row("box_below_one_cell", "RoiAlign-10", [IMAGE, f([[0, 0, 0.5, 0.5]]), i64([0])], {}, {1: f([[0, 0, 1, 1]])}),
    Row("uneven_bins", "MaxRoiPool-22", [IMAGE, f([[0, 0, 0, 2, 0], [0, 0, 0, 1, 0]])], {"pooled_shape": [1, 2]},
        {"pooled_shape": [1, 1]}, [[[[1, 3]]], [[[1, 2]]]]),
    Row("equal_scores", "NonMaxSuppression-11", [BOXES, f([[[1, 1]]]), i64([2])], {}, {1: f([[[1, 2]]])}, [[0, 0, 1]]),
    Row("uneven_bins", "MaxRoiPool-22", [IMAGE, f([[0, 3, 0, 4, 0], [0, 0, 0, 1, 0]])], {"pooled_shape": [1, 1]},
        {1: f([[0, 2, 0, 3, 0]])}, [[[[0]]], [[[2]]]]),
    # Layers
    Row("slopes_on_the_last_axis", "PRelu-6", [-f(np.ones((1, 2, 2))), f([2, 3])], {}, {1: f([2])}, [[[-2, -3]] * 2]),
    Row("integer_mask", "Attention-23", [*QKV, i64([[1, 0]])], {}, {3: f([[1, 0]])}, [[[[2]]]]),
    Row("score_of_hidden_key", "Attention-23", [*QKV, np.array([[True, True]])],
        {"is_causal": 1, "qk_matmul_output_mode": 2}, {3: np.array([[True, False]])},
        [[[[0, np.finfo(np.float32).min]]]], outputs=4),
    Row("negative_class", "OneHot-9", [i64([-1]), i64(2), f([0, 1])], {}, {"op": "OneHot-11"}),
    Row("mask_of_one_column", "Attention-24", [*QKV, f([[1]])], {}, {"op": "Attention-23"}, [[[[3]]]]),
    Row("saved_variance", "BatchNormalization-9", [f([[0], [4]]), *[f([1])] * 4], {}, {"outputs": 3}, [0.5], 5),
    Row("early_mask", "Dropout-10", [ROW], {}, {"op": "Dropout-12"}, [False] * 5, 2),
    Row("early_mask", "Dropout-6", [ROW], {"is_test": 1}, {"outputs": 1}, outputs=2),
    Row("omitted_ratio", "Dropout-13", [f([1] * 400), None, np.array(True)], {}, {"op": "Dropout-22"}, [1] * 400),
    Row("mean_with_ignored_labels", "SoftmaxCrossEntropyLoss-13", [f([[0, 0]] * 2), i64([0, 1])], {"ignore_index": 1},
        {"reduction": "sum"}, np.log(2) / 2),
    Row("mean_of_no_losses", "NegativeLogLikelihoodLoss-13", [*X, i64([0])], {"ignore_index": 0}, {"ignore_index": 1},
        0),
    Row("past_the_end", "RNN-14", [*RNN, None, i32([1])], {}, {4: i32([2])}, [[[[np.tanh(0.5)]]]] * 2),
    Row("parameters_by_position", "RNN-14", [RNN[0][:1], -f([[[1]]] * 2), f([[[0]]] * 2)],
        {"direction": "bidirectional", "activations": ["Relu", "LeakyRelu"], "activation_alpha": [0.5, 0.25]},
        {"activations": ["LeakyRelu", "Relu"]}, [[[[0]], [[-0.25]]]]),
    Row("clipped_cell_state", "LSTM-14", LSTM, {"clip": 0.5}, {"clip": 9.0}, [[[0.5]]], 3),
    Row("coupled_gates", "LSTM-14", LSTM, {"input_forget": 1}, {"input_forget": 0},
        [[[(3 + np.exp(-0.3) * np.tanh(0.4)) / (1 + np.exp(-0.3))]]], 3),
    # Moving elements
    Row("updated_twice", "ScatterElements-18", [f([0, 0]), i64([0, -2]), f([1, 2])], {}, {1: i64([0, -1])}, [1, 0]),
    Row("repeated_elements", "Tile-1", [f([1, 2]), f(2), f(0)], {}, {0: f([1])}, [1, 1, 2, 2]),
    Row("part_of_size_zero", "SplitToSequence-11", [ROW, i64([5, 0])], {}, {1: i64([4, 1])}),
    Row("no_axes_listed", "Squeeze-13", [*X, i64([])], {}, {1: i64([0])}, 3),
    Row("backward_from_before_the_start", "Slice-11", [ROW, i64([-9]), i64([-20]), None, i64([-1])], {},
        {"op": "Slice-13"}, []),
    Row("nothing_left_for_the_last", "Split-18", [ROW], {"num_outputs": 4}, {0: f(range(6))}, outputs=4),
    Row("reflected_twice", "Pad-19", [f([1, 2]), i64([2, 0])], {"mode": "reflect"}, {"op": "Pad-18"}, [0, 2, 1, 2]),
    Row("reflected_twice", "Pad-19", [f([[1, 2]]), i64([2, 0]), None, i64([1])], {"mode": "reflect"}, {1: i64([1, 0])},
        [[0, 2, 1, 2]]),
    Row("cropped_last", "Pad-18", [ROW, i64([-2, 3])], {"mode": "reflect"}, {1: i64([-2, 2])}, [3, 4, 5, 4, 3, 2]),
    # Rounding that the text allows
    Row("running_reduction", "ReduceSum-13", [STALLING], {}, {0: STEADY}, [1]),
    Row("running_totals", "CumSum-14", [STALLING, i64(0)], {}, {0: STALLING[::-1]}, np.ones(STALLING.size)),
    Row("running_products", "MatMul-13", [STALLING, f(np.ones((STALLING.size, 1)))], {}, {0: STEADY}, [1]),
    Row("variance_cancels", "MeanVarianceNormalization-13", [f([[1000.1, 1000.2], [1, 2]])], {"axes": [1]},
        {0: f([[1, 3], [1, 2]])}),
    # Strings and images
    Row("zero_string", "Trilu-14", [s([["a"], ["b"]])], {}, {"upper": 0}, [["a"], ["0"]]),
    Row("zero_string", "NonZero-13", [s(["", "a"])], {}, {0: s(["a"])}, [[0, 1]]),
    Row("trailing_whitespace", "StringSplit-20", [s(["a b "])], {"maxsplit": 1}, {"maxsplit": 2}, outputs=2),
    Row("empty_string", "StringSplit-20", [s(["", "a"])], {"delimiter": ","}, {0: s([",", "a"])}, [0, 1], 2),
    Row("no_strings", "StringSplit-20", [s([])], {}, {0: s(["a"])}, outputs=2),
    Row("case_beyond_ascii", "StringNormalizer-10", [s(["é", "a"])], {"case_change_action": "UPPER"},
        {"case_change_action": "NONE"}, ["é", "A"]),
    Row("colour_to_grey", "ImageDecoder-20", [png([90, 0, 0])], {"pixel_format": "Grayscale"}, {0: png([7, 7, 7])},
        [[[30], [9]]]),
    Row("transparency", "ImageDecoder-20", [png([9, 9, 9, 0])], {}, {0: png([9, 9, 9, 255])}, [[[0] * 3, [9] * 3]]),
    Row("not_an_image", "ImageDecoder-20", [np.uint8([1, 2])], {}, {0: png([1, 2, 3])}, []),
    # ai.onnx.ml
    Row("features_of_a_vector", "ArrayFeatureExtractor-1", [ROW, i64([1])], {}, {0: ROW[None]}, [2]),
    Row("printed_floats", "CastMap-1", [{0: np.float32(1)}], {"cast_to": "TO_STRING"}, {0: {0: "a"}}, [["1.000"]]),
    Row("other_widths", "FeatureVectorizer-1", X, {"inputdimensions": [2]}, {"inputdimensions": [1]}),
    Row("softmax_zero", "LinearClassifier-1", X, {**LINEAR, "post_transform": "SOFTMAX_ZERO"},
        {"post_transform": "SOFTMAX"}, [[0, 1]], 2),
    Row("one_score_for_two_classes", "LinearClassifier-1", X, {**LINEAR, "coefficients": [1.0], "intercepts": [0.0]},
        LINEAR, [[3]], 2),
    Row("sign_of_rho", "SVMRegressor-1", X, {**SVM, "rho": [1.0]}, SVM, [[5]]),
    Row("no_support_vectors", "SVMRegressor-1", X, {**SVM, "n_supports": 0}, SVM),
    Row("one_class", "SVMRegressor-1", X, {**SVM, "one_class": 1}, {"one_class": 0}, [[6]]),
    Row("probabilities_of_pairs", "SVMClassifier-1", X, {**SVC, "prob_a": [1.0] * 3, "prob_b": [0.0] * 3},
        {"prob_a": None, "prob_b": None}, [[1 / 3] * 3], 2),
    Row("average_of_some_trees", "TreeEnsembleRegressor-1", X, {**LEAVES, "aggregate_function": "AVERAGE"},
        {"target_ids": [0, 0]}, [[2, 4, 0]]),
]
# fmt: on
