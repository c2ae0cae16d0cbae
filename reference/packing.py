"""Small codes packed into words."""

import numpy as np

from workbench.kit import EXACT, Tensor, dtype_of, kernel


def _grouping(bits: int | None, radix: int | None, group_size: int | None) -> tuple[int, Tensor, int]:
    """The radix, the place value of each code in a group, and the bits that a group takes."""
    if bits is not None and radix is None and group_size is None:
        radix, group_size = 2**bits, 1
    elif bits is not None or radix is None or group_size is None:
        raise ValueError("set either bits, or both radix and group_size")
    return radix, radix ** np.arange(group_size, dtype=np.int64), (radix**group_size - 1).bit_length()


def _in_groups(rows: Tensor, size: int) -> Tensor:
    """Split the last axis into groups, and fill up the last group with zeros."""
    padded = np.pad(rows, [(0, 0)] * (rows.ndim - 1) + [(0, -rows.shape[-1] % size)])
    return padded.reshape(*rows.shape[:-1], padded.shape[-1] // size, size)


def _joined(groups: Tensor) -> Tensor:
    return groups.reshape(*groups.shape[:-2], groups.shape[-2] * groups.shape[-1])


def _to_bits(numbers: Tensor, width: int) -> Tensor:
    """Each row as a stream of bits, lowest first."""
    octets = np.ascontiguousarray(numbers, numbers.dtype.newbyteorder("<"))[..., None].view(np.uint8)
    return _joined(np.unpackbits(octets, axis=-1, count=width, bitorder="little"))


def _from_bits(stream: Tensor, width: int) -> Tensor:
    octets = np.packbits(_in_groups(stream, width), axis=-1, bitorder="little")
    return np.asarray(octets @ 256 ** np.arange(octets.shape[-1], dtype=np.int64))


@kernel("Pack", since=29, tolerance=EXACT, axes=("axis",), dtypes=("output_type",))
def pack(
    x: Tensor, *, axis: int, bits: int | None, radix: int | None, group_size: int | None, output_type: int
) -> Tensor:
    _, places, width = _grouping(bits, radix, group_size)
    word = dtype_of(output_type)
    groups = _in_groups(np.moveaxis(x, axis, -1), len(places)) @ places
    return np.moveaxis(_from_bits(_to_bits(groups, width), word.bits).astype(word.numpy), -1, axis)


@kernel("Unpack", since=29, tolerance=EXACT, axes=("axis",))
def unpack(
    x: Tensor, count: Tensor, *, axis: int, bits: int | None, radix: int | None, group_size: int | None
) -> Tensor:
    radix, places, width = _grouping(bits, radix, group_size)
    groups = _from_bits(_to_bits(np.moveaxis(x, axis, -1), dtype_of(x).bits), width)
    codes = _joined(groups[..., None] // places % radix)[..., : count.item()]
    return np.moveaxis(codes.astype(np.uint8), -1, axis)
