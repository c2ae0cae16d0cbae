"""DequantizePacked: the block formats of GGUF.

A decoder takes an array of blocks and gives a row of float32 for each. Integer fields are int16 by the time that they
meet a float32, so that numpy keeps to the float32 arithmetic that the standard prescribes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np

from workbench.kit import EXACT, Tensor, dtype_of, kernel

from .casting import convert

Fields = dict[str, Tensor]
Decoder = Callable[[Fields], Tensor]


@dataclass(frozen=True)
class Format:
    elements: int  # in a block
    layout: np.dtype[Any]
    decode: Decoder


FORMATS: dict[str, Format] = {}

_NONLINEAR_LEVELS = np.array([-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113], np.int16)
_DOUBLED_E2M1 = 2 * np.arange(16, dtype=np.uint8).view(ml_dtypes.float4_e2m1fn).astype(np.float32)


def _format(name: str, elements: int, **fields: str) -> Callable[[Decoder], Decoder]:
    """Register a decoder. `fields` are numpy type codes, in the order of their bytes."""

    def register(decode: Decoder) -> Decoder:
        FORMATS[f"gguf:{name}"] = Format(elements, np.dtype(list(fields.items())).newbyteorder("<"), decode)
        return decode

    return register


def _codes(octets: Tensor, bits: int, run: int = 1) -> Tensor:
    """Split bytes into codes. Each run of bytes gives all its lowest codes first, then the next higher, and so on."""
    runs = octets.reshape(len(octets), -1, 1, run)
    return ((runs >> np.arange(0, 8, bits, dtype=np.int16)[:, None]) & (2**bits - 1)).reshape(len(octets), -1)


def _each(scales: Tensor, elements: int) -> Tensor:
    """The scale of each group, repeated for the group's elements."""
    return np.repeat(scales, elements, axis=1)


@_format("q4_0", 32, d="f2", q="16u1")
def _q4_0(block: Fields) -> Tensor:
    return block["d"] * (_codes(block["q"], 4, 16) - 8)


@_format("q4_1", 32, d="f2", m="f2", q="16u1")
def _q4_1(block: Fields) -> Tensor:
    return block["d"] * _codes(block["q"], 4, 16) + block["m"]


def _five_bits(block: Fields, nibble_run: int, bit_run: int) -> Tensor:
    return _codes(block["q"], 4, nibble_run) + 16 * _codes(block["high"], 1, bit_run)


@_format("q5_0", 32, d="f2", high="4u1", q="16u1")
def _q5_0(block: Fields) -> Tensor:
    return block["d"] * (_five_bits(block, 16, 1) - 16)


@_format("q5_1", 32, d="f2", m="f2", high="4u1", q="16u1")
def _q5_1(block: Fields) -> Tensor:
    return block["d"] * _five_bits(block, 16, 1) + block["m"]


@_format("q8_k", 256, d="f4", q="256i1", unused_sums="16i2")
@_format("q8_1", 32, d="f2", unused_sum="f2", q="32i1")
@_format("q8_0", 32, d="f2", q="32i1")
def _q8(block: Fields) -> Tensor:
    return block["d"] * block["q"]


@_format("q2_k", 256, scales="16u1", q="64u1", d="f2", m="f2")
def _q2_k(block: Fields) -> Tensor:
    scales, minima = block["d"] * (block["scales"] & 15), block["m"] * (block["scales"] >> 4)
    return _each(scales, 16) * _codes(block["q"], 2, 32) - _each(minima, 16)


@_format("q3_k", 256, high="32u1", q="64u1", scales="8u1", high_scales="4u1", d="f2")
def _q3_k(block: Fields) -> Tensor:
    scales = _codes(block["scales"], 4, 8) + 16 * _codes(block["high_scales"], 2, 4) - 32
    return _each(block["d"] * scales, 16) * (_codes(block["q"], 2, 32) + 4 * _codes(block["high"], 1, 32) - 4)


def _with_six_bit_scales(block: Fields, q: Tensor) -> Tensor:
    """The first four scales have a byte each, whose top two bits extend the nibbles of the last four. So do minima."""

    def six_bits(octets: Tensor, nibbles: Tensor) -> Tensor:
        return np.hstack([octets & 63, nibbles + 16 * (octets >> 6)])

    scales = block["d"] * six_bits(block["scales"], block["nibbles"] & 15)
    minima = block["m"] * six_bits(block["minima"], block["nibbles"] >> 4)
    return _each(scales, 32) * q - _each(minima, 32)


@_format("q4_k", 256, d="f2", m="f2", scales="4u1", minima="4u1", nibbles="4u1", q="128u1")
def _q4_k(block: Fields) -> Tensor:
    return _with_six_bit_scales(block, _codes(block["q"], 4, 32))


@_format("q5_k", 256, d="f2", m="f2", scales="4u1", minima="4u1", nibbles="4u1", high="32u1", q="128u1")
def _q5_k(block: Fields) -> Tensor:
    return _with_six_bit_scales(block, _five_bits(block, 32, 32))


@_format("q6_k", 256, q="128u1", high="64u1", scales="16i1", d="f2")
def _q6_k(block: Fields) -> Tensor:
    q = _codes(block["q"], 4, 64) + 16 * _codes(block["high"], 2, 32) - 32
    return _each(block["d"] * block["scales"], 16) * q


@_format("iq4_nl", 32, d="f2", q="16u1")
def _iq4_nl(block: Fields) -> Tensor:
    return block["d"] * _NONLINEAR_LEVELS[_codes(block["q"], 4, 16)]


@_format("iq4_xs", 256, d="f2", high_scales="2u1", scales="4u1", q="128u1")
def _iq4_xs(block: Fields) -> Tensor:
    scales = _codes(block["scales"], 4) + 16 * _codes(block["high_scales"], 2) - 32
    return _each(block["d"] * scales, 32) * _NONLINEAR_LEVELS[_codes(block["q"], 4, 16)]


@_format("tq1_0", 256, first="32u1", second="16u1", last="4u1", d="f2")
def _tq1_0(block: Fields) -> Tensor:
    """A byte is a fraction of 256 with up to five ternary digits. Tripling it brings the next digit to the top."""
    digits = {"first": 5, "second": 5, "last": 4}
    fractions = np.hstack([block[run] * 3**place % 256 for run, count in digits.items() for place in range(count)])
    return block["d"] * (fractions * 3 // 256 - 1)


@_format("tq2_0", 256, q="64u1", d="f2")
def _tq2_0(block: Fields) -> Tensor:
    return block["d"] * (_codes(block["q"], 2, 32) - 1)


@_format("mxfp4", 32, exponent="u1", q="16u1")
def _mxfp4(block: Fields) -> Tensor:
    """Half the scale times twice the value, since the largest scale is beyond float32."""
    return np.ldexp(np.float32(1), block["exponent"] - 128) * _DOUBLED_E2M1[_codes(block["q"], 4, 16)]


@_format("nvfp4", 64, scales="4u1", q="32u1")
def _nvfp4(block: Fields) -> Tensor:
    """A scale is E4M3 without a sign or a NaN, and the byte 127 stands for zero."""
    exponent, mantissa = block["scales"] >> 3 & 15, block["scales"] & 7
    halves = np.ldexp((mantissa + 8 * (exponent > 0)).astype(np.float32), np.maximum(exponent, 1) - 11)
    return _each(halves * (block["scales"] != 127), 16) * _DOUBLED_E2M1[_codes(block["q"], 4, 8)]


@_format("q1_0", 128, d="f2", q="16u1")
def _q1_0(block: Fields) -> Tensor:
    return block["d"] * (2 * _codes(block["q"], 1) - 1)


@_format("q2_0", 64, d="f2", q="16u1")
def _q2_0(block: Fields) -> Tensor:
    return block["d"] * (_codes(block["q"], 2) - 1)


def _fields(blocks: Tensor) -> Fields:
    columns = {name: blocks[name].reshape(len(blocks), -1) for name in blocks.dtype.names or ()}
    return {name: x.astype(np.float32 if x.dtype.kind == "f" else np.int16) for name, x in columns.items()}


@kernel("DequantizePacked", since=29, tolerance=EXACT, dtypes=("output_dtype",))
def dequantize_packed(x: Tensor, *, format: str, shape: list[int], output_dtype: int) -> Tensor:
    """The IQ1, IQ2 and IQ3 formats are refused: they look values up in trained codebooks, which we do not carry."""
    if format not in FORMATS:
        raise NotImplementedError(f'the format "{format}" is not implemented')
    chosen = FORMATS[format]
    if shape[-1] % chosen.elements:
        raise ValueError(f"the last dimension, {shape[-1]}, is not a multiple of the block size, {chosen.elements}")
    blocks = np.frombuffer(x.tobytes(), chosen.layout)
    values = chosen.decode(_fields(blocks)) if len(blocks) else np.zeros(0, np.float32)
    return convert(values.reshape(shape), dtype_of(output_dtype))
