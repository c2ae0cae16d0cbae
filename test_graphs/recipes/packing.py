"""Small codes packed into words."""

import math
from collections.abc import Iterator

import numpy as np

from workbench.kit import Draw, Sample, Tensor, dtype_of, int64, recipe


@recipe("Pack", varies="TStorage")
def pack(draw: Draw) -> Iterator[Sample]:
    def codes(radix: int, *shape: int) -> Tensor:
        return draw.as_type("uint8")(*shape, low=0, high=radix - 1)

    word = None if draw.dtype.name == "uint8" else draw.dtype
    yield Sample("nibbles", codes(16, 2, 16), bits=4, output_type=word)
    yield Sample("single-bits", codes(2, 2, 35), bits=1, output_type=word)
    yield Sample("whole-bytes", codes(256, 2, 5), bits=8, output_type=word).every_dtype()
    yield Sample("across-words", codes(32, 3, 11), bits=5, output_type=word).every_dtype()
    yield Sample("axis-0", codes(8, 7, 3), bits=3, axis=0, output_type=word)
    yield Sample("negative-axis", codes(4, 2, 6, 3), bits=2, axis=-2, output_type=word)
    yield Sample("ternary", codes(3, 2, 12), radix=3, group_size=5, output_type=word).every_dtype()
    yield Sample("groups-across-words", codes(5, 17), radix=5, group_size=3, output_type=word)
    yield Sample("power-of-two-radix", codes(4, 2, 7), radix=4, group_size=3, output_type=word)
    yield Sample("group-above-2pow53", codes(3, 2, 80), radix=3, group_size=39, output_type=word).every_dtype()
    yield Sample("empty-axis", codes(8, 2, 0), bits=3, output_type=word)
    yield Sample("empty", codes(8, 0, 5), bits=3, output_type=word)


@recipe("Unpack", varies="TStorage")
def unpack(draw: Draw) -> Iterator[Sample]:
    def words(bits: int, *rows: int) -> Tensor:
        """Rows of at least this many random bits. Any pattern is valid for `bits`, and padding must be ignored."""
        return draw(*rows, math.ceil(bits / draw.dtype.bits), low=0, high=draw.dtype.max)

    def groups(radix: int, size: int, count: int) -> Tensor:
        """One row of valid groups."""
        width, bits = (radix**size - 1).bit_length(), draw.dtype.bits
        numbers = draw.as_type("int64")(count, low=0, high=radix**size - 1).tolist()
        stream = sum(number << width * index for index, number in enumerate(numbers))
        return draw.of([stream >> start & draw.dtype.max for start in range(0, count * width, bits)])

    yield Sample("nibbles", words(64, 2), int64(16), bits=4)
    yield Sample("single-bits", words(35, 2), int64(35), bits=1)
    yield Sample("whole-bytes", words(40, 2), int64(5), bits=8).every_dtype()
    yield Sample("across-words", words(55, 3), int64(11), bits=5).every_dtype()
    yield Sample("axis-0", words(21, 2).T, int64(7), bits=3, axis=0)
    yield Sample("negative-axis", words(12, 2, 3).swapaxes(1, 2), int64(6), bits=2, axis=-2)
    yield Sample("ternary", groups(3, 5, 3), int64(12), radix=3, group_size=5).every_dtype()
    yield Sample("groups-across-words", groups(5, 3, 6), int64(17), radix=5, group_size=3)
    yield Sample("group-above-2pow53", groups(3, 39, 3), int64(80), radix=3, group_size=39).every_dtype()
    yield Sample("count-zero", words(0, 2), int64(0), bits=3)
    yield Sample("empty", words(15, 0), int64(5), bits=3)


#: A block's elements and bytes, and the offsets of its float16 scales.
_BLOCKS = {
    "q4_0": (32, 18, [0]),
    "q4_1": (32, 20, [0, 2]),
    "q5_0": (32, 22, [0]),
    "q5_1": (32, 24, [0, 2]),
    "q8_0": (32, 34, [0]),
    "q8_1": (32, 36, [0, 2]),
    "q2_k": (256, 84, [80, 82]),
    "q3_k": (256, 110, [108]),
    "q4_k": (256, 144, [0, 2]),
    "q5_k": (256, 176, [0, 2]),
    "q6_k": (256, 210, [208]),
    "q8_k": (256, 292, [2]),  # the upper half of a float32
    "iq4_nl": (32, 18, [0]),
    "iq4_xs": (256, 136, [0]),
    "tq1_0": (256, 54, [52]),
    "tq2_0": (256, 66, [64]),
    "mxfp4": (32, 17, []),
    "nvfp4": (64, 36, []),
    "q1_0": (128, 18, [0]),
    "q2_0": (64, 18, [0]),
}


@recipe("DequantizePacked")
def dequantize_packed(draw: Draw) -> Iterator[Sample]:
    def sample(name: str, kind: str, *counts: int) -> Sample:
        """Random bytes, but for finite scales. The last count is of blocks."""
        elements, size, scales = _BLOCKS[kind]
        blocks = draw.as_type("uint8")(math.prod(counts), size, low=0, high=255)
        for offset in scales:
            blocks[:, offset : offset + 2] = draw.as_type("float32")(len(blocks), 1).astype("<f2").view(np.uint8)
        if kind == "mxfp4":
            blocks[:, 0] = 120 + blocks[:, 0] % 16
        to = None if draw.dtype is dtype_of("float32") else draw.dtype
        shape = [*counts[:-1], counts[-1] * elements]
        return Sample(name, blocks.ravel(), format=f"gguf:{kind}", shape=shape, output_dtype=to)

    for kind in _BLOCKS:
        yield sample(kind, kind, 2, 1)
    yield sample("blocks-in-a-row", "q8_0", 3)
    yield sample("rank-3", "q4_1", 2, 3, 2).every_dtype()
    yield sample("empty", "q4_0", 0, 1)
