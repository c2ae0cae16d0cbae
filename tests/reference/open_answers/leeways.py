"""Nodes that have several right answers under the kernels' own reading."""

import numpy as np

from tests.reference.ambiguous_nodes import (
    PAIRS,
    ROW,
    SVC,
    X,
    png,
    s,
    to,
)
from tests.reference.nodes import node
from tests.reference.open_answers.common import GREY, JPEG, NANS, TWO, embedded
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

# fmt: off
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
    (node("MaxPool", f([[[7, 1, 7, 7, 2]]]), kernel_shape=[2], dilations=[2], pads=[1, 0], outputs=2), "= ; . * . ."),
    (node("MaxPool", f([[[7, 7]]]), **PAIRS), "="),
    (node("TopK", NANS[1:], i64([1]), axis=0, sorted=0, outputs=2), "= ; ="),
    (node("TopK", ROW[:, None], i64([2]), axis=0, sorted=0, outputs=2), "* * ; * *"),
    *((node(op, ROW, i64([2]), outputs=2), "= ; =") for op in ("TopK-10", "TopK")),
    (node("Dropout-12", f([1]), f(0), np.array(True), outputs=2), "= ; ="),
    (node("Dropout", f([1]), None, np.array(True), outputs=2), "* ; *"),
]
# fmt: on
