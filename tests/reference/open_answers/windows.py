"""Pools and convolutions."""

from tests.reference.ambiguous_nodes import IMAGE, LINE, PAIRS
from tests.reference.nodes import node
from tests.reference.open_answers.common import CLEAR, INVALID, ONE_TAP, TWO
from workbench.kit import float32 as f
from workbench.kit import int64 as i64

UPPER, LOWER = {"auto_pad": "SAME_UPPER"}, {"auto_pad": "SAME_LOWER"}
TWO_TAPS = f([[[1, 1]]])


def line(length):
    return f([[range(1, length + 1)]])


def deformed(offsets, **attributes):
    return node("DeformConv", f([[[2, 4]]]), ONE_TAP, f([[offsets]]), **attributes)


# fmt: off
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
    # Only one of two axes meets the condition, or they meet it differently.
    (node("MaxPool", IMAGE, kernel_shape=[1, 4], strides=[4, 4], **LOWER, outputs=2), "4|8|12 ; 3|7|11"),
    (node("AveragePool-11", IMAGE, kernel_shape=[2, 3], strides=[2, 3], **UPPER), "[1,1,2,1] 4 12"),
    (node("MaxPool-12", IMAGE, kernel_shape=[2, 2], strides=[2, 2], pads=[0, 0, 0, 1], ceil_mode=1),
        "[1,1,2,3] 6 8 * 14 16 *"),
    (node("AveragePool-19", IMAGE, kernel_shape=[2, 4], strides=[2, 1], pads=[0, 0, 1, 0], ceil_mode=1),
        "[1,1,3,1] 4.5 12.5 *"),
    (node("MaxPool", IMAGE, kernel_shape=[4, 2], strides=[1, 2], pads=[0, 0, 0, 2]), ". . *"),
    (node("MaxPool", line(1), kernel_shape=[2], dilations=[2], pads=[1, 2]), "* ."),
    (node("AveragePool", IMAGE, kernel_shape=[4, 3], strides=[1, 3], ceil_mode=1, count_include_pad=1), ". 3.3333|10"),
    (node("MaxPool", IMAGE.reshape(2, 1, 2, 4), kernel_shape=[1, 4], storage_order=1, outputs=2), "= ; 12 14 13 ."),
    (node("MaxUnpool", f([[[1, 2, 2, 3]]]), i64([[[0, 3, 3, 0]]]), kernel_shape=[1]), "* . . ."),
    (node("ConvTranspose", TWO[None], ONE_TAP[None], strides=[1, 2], output_shape=[1, 4]), "0|1 0|1 0|2 0|2"),
    *((node("ConvTranspose", TWO[None], ONE_TAP[None], strides=[3, 1], dilations=[1, 2], output_padding=extra), text)
        for extra, text in [([0, 1], INVALID), ([2, 0], CLEAR)]),
    (deformed([0, 0.5]), ". 0|2"),
]
# fmt: on
