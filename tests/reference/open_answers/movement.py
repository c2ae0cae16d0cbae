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
# fmt: on
