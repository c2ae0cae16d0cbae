"""Moving elements, and reading text and images."""

import numpy as np

from tests.reference.ambiguous_nodes import (
    ROW,
    png,
    s,
)
from tests.reference.nodes import node
from tests.reference.open_answers.common import ANY, CLEAR, GREY, INVALID, JPEG
from workbench.kit import float32 as f
from workbench.kit import int64 as i64

# fmt: off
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
    (node("Tile-1", f([[1, 2], [3, 4]]), f(2), f(0)), ". . 1|3 2|4 1|3 2|4 . ."),
    (node("Slice-11", f([ROW] * 2), i64([-6, 0]), i64([-9, 1]), i64([1, 0]), i64([-1, 1])), "[1,0]"),
    *((node("Split", f([range(size)] * 9), num_outputs=4, axis=-1, outputs=4), text)
        for size, text in {2: INVALID, 3: CLEAR, 7: CLEAR}.items()),
    *((node("SplitToSequence", ROW, i64(split)), INVALID) for split in ([0, 5], [2, 0, 3])),
    (node("Pad", f([[1, 2, 3], [4, 5, 6]]), i64([0, 2, 1, 0]), None, i64([1, 0]), mode="reflect"),
        " ".join("*" * 4 + "." * 12)),
    (node("Pad", f([[1, 2, 3], [4, 5, 6]]), i64([2, 2]), None, i64([-1]), mode="reflect"), CLEAR),
    (node("Pad", ROW, i64([2, -1]), mode="wrap"), "3|4 4|5 . . . ."),
    (node("Squeeze", f([[[1], [2]]]), i64([])), "[2] 1 2"),
    (node("Squeeze", f([[[1], [2]]]), i64([0])), CLEAR),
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
    (node("Trilu", s([["", "b", "c"]]), i64(1), upper=0), ". . ''|'0'"),
    (node("StringSplit", s([" a ", "b"]), maxsplit=0, outputs=2), "'a '|'a' . ; ="),
    (node("StringSplit", s(["", "a"]), outputs=2), CLEAR),
    (node("StringNormalizer", s([["É", "a"]]), case_change_action="LOWER"), "* ."),
    (node("StringNormalizer", s(["\u017f", "a"]), case_change_action="UPPER"), "* ."),  # its upper case is ASCII
    (node("StringNormalizer", s(["a", "é"]), stopwords=["b", "c"]), ANY),
    (node("StringNormalizer", s(["a", "é"]), stopwords=["é"], is_case_sensitive=1, case_change_action="UPPER"), CLEAR),
]
# fmt: on
