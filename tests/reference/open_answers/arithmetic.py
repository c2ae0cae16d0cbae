"""Integers, NaN and infinity, and casts."""

import numpy as np
from numpy import inf, nan

from tests.reference.ambiguous_nodes import (
    BOXES,
    PAIRS,
    X,
    s,
    to,
)
from tests.reference.nodes import node
from tests.reference.open_answers.common import ANY, CLEAR, INVALID, NANS, TWO, resized
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

LOWEST = -(2**31)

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
    (node("Max", f([nan, 1]), f([2]), f([[3, nan]])), "2|3|nan 1|2|nan"),
    (node("Clip", np.float16([nan, 1]), None, np.array(6, np.float16)), "-65504|6|nan ."),
    (node("Clip", f([1, 9]), f(nan), f(6)), "1|6|nan 6|9|nan"),
    (node("Clip-6", f([nan, 1]), min=-2.0, max=6.0), "-2|6|nan ."),
    (node("GlobalMaxPool", NANS[None]), "* . ."),
    (node("MaxPool", f([[[1, nan, 2]]]), kernel_shape=[1], strides=[2]), CLEAR),  # no window holds the NaN
    (node("ScatterElements", f([nan, 2]), i64([0]), f([1]), reduction="max"), "* ."),
    (node("ScatterElements", f([nan, 2]), i64([0]), f([1]), reduction="mul"), CLEAR),
    (node("ArgMax-11", NANS[None], axis=1), "* ."),
    (node("ArgMax", f([[1, nan], [2, 3]]), axis=1, keepdims=0), "* ."),
    (node("Hardmax-11", NANS[:2, None], axis=-2), "* * . ."),
    (node("Hardmax-11", NANS[None], axis=2), "* * . . . ."),
    (node("NonMaxSuppression", BOXES * f([1, 1, 1, nan]), f([[[1, 2]]]), i64([2])), ANY),
    *((node(op, f([inf, -inf])), ". 0|nan") for op in ("Gelu", "HardSwish", "Mish")),
    (node("Softmax", f([inf, -inf, nan])), ". 0|nan ."),
    (node("ReduceMean-13", f([[-3, 1, 1, 1], [-0.9] * 4]) * 2.0**126, axes=[1]), "-inf|0|inf|nan ."),
    (node("ReduceMean-13", f([[2e38, 2e38, 2e38]]), axes=[0]), CLEAR),
    (node("Gemm", f([[1], [2]]), f([[1, 1]]), f([[1], [-inf]]), beta=0.0), ". . 2|nan 2|nan"),
    (node("Conv", TWO, f([[[1, 1]], [[1, -inf]]]), pads=[1, 1]), ". . . . . *"),
    (node("Conv", f([[[1, 2]] * 2]), f([[[nan, 1], [1, 1]]]), f([1]), pads=[1, 1]), "* . ."),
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
# fmt: on
