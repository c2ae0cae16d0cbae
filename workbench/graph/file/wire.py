"""Copying a model's protobuf encoding without the values of its large tensors."""

import mmap
from collections.abc import Iterator

from workbench.oracle.interpreter import MAX_NESTING

#: Values that take no more bytes than this are kept. Shapes, axes and scales fit; weights mostly do not.
SMALL = 1024

_RELEASE_EVERY = 32 * 2**20  # bytes
_VARINT, _FIXED64, _BYTES, _GROUP, _FIXED32 = 0, 1, 2, 3, 5

#: The fields that lead to tensors, by their numbers in onnx.proto.
_LEADS_TO: dict[str, dict[int, str]] = {
    "model": {7: "graph", 20: "training", 25: "function"},
    "training": {1: "graph", 2: "graph"},
    "function": {7: "node", 11: "attribute"},
    "graph": {1: "node", 5: "tensor", 15: "sparse"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph", 10: "tensor", 11: "graph", 22: "sparse", 23: "sparse"},
    "sparse": {1: "tensor", 2: "tensor"},
}
_GRAPH, _INITIALIZER = 7, 5
_TENSOR_VALUES = (4, 5, 6, 7, 9, 10, 11)
_ATTRIBUTE_LISTS = (7, 8, 9)

Data = bytes | mmap.mmap


class MalformedError(ValueError):
    """The bytes are no protobuf message."""


class CutShortError(MalformedError):
    """A field runs past the end of the data."""

    def __init__(self, needed: int) -> None:
        super().__init__(needed)
        self.needed = needed


class TooDeepError(ValueError):
    """Graphs lie within graphs past the limit."""


def without_weights(data: Data, small: int = SMALL) -> bytes:
    """An encoded model. Messages of up to `small` bytes are copied unread, for protobuf to judge."""
    return _pruned(data, 0, len(data), "model", small, depth=-1)


def without_initializers(data: Data) -> tuple[bytes, list[slice]]:
    """An encoded model without the initializers of its main graph, and where each of those lies."""
    parts, places = [], []
    for number, wire_type, first, content, last in _fields(data, 0, len(data)):
        if (number, wire_type) == (_GRAPH, _BYTES):
            fields = [(field[0], slice(field[2], field[4])) for field in _fields(data, content, last)]
            places += [place for number, place in fields if number == _INITIALIZER]
            graph = b"".join(data[place] for number, place in fields if number != _INITIALIZER)
            parts += [graph_heading(len(graph)), graph]
        else:
            parts.append(data[first:last])
    return b"".join(parts), places


def graph_heading(size: int) -> bytes:
    """What stands in a model's encoding before a graph of so many bytes."""
    return _encoded(_GRAPH << 3 | _BYTES) + _encoded(size)


def _pruned(data: Data, start: int, end: int, message: str, small: int, depth: int) -> bytes:
    if message == "tensor":
        return _pruned_tensor(data, start, end, small)
    if (depth := depth + (message == "graph")) > MAX_NESTING:
        raise TooDeepError
    leads_to, parts, copied = _LEADS_TO[message], [], start
    for number, wire_type, first, content, last in _fields(data, start, end):
        if last - content > small and wire_type == _BYTES and number in leads_to:
            inner = _pruned(data, content, last, leads_to[number], small, depth)
            parts += [data[copied:first], _encoded(number << 3 | _BYTES), _encoded(len(inner)), inner]
            copied = last
            if first // _RELEASE_EVERY != last // _RELEASE_EVERY:
                release(data)
        elif message == "attribute" and number in _ATTRIBUTE_LISTS:
            break  # a tree ensemble's lists have a field for each of millions of numbers, and hold no tensor
    return b"".join([*parts, data[copied:end]])


def release(data: Data) -> None:
    """Touching one byte can map megabytes around it, which count as this process's memory until it lets go."""
    if isinstance(data, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
        data.madvise(mmap.MADV_DONTNEED)


def _pruned_tensor(data: Data, start: int, end: int, small: int) -> bytes:
    kept, size = [], 0
    for number, wire_type, first, content, last in _fields(data, start, end):
        if number in _TENSOR_VALUES and wire_type != _GROUP:
            size += max(1, last - content)
        else:
            kept.append(data[first:last])
    return b"".join(kept) if size > small else data[start:end]


def _fields(data: Data, at: int, end: int) -> Iterator[tuple[int, int, int, int, int]]:
    """Each field's number and wire type, and where it starts, where its content starts, and where it ends."""
    while at < end:
        tag, content = _varint(data, at, end)
        number, wire_type = tag >> 3, tag & 7
        if wire_type == _BYTES:
            size, content = _varint(data, content, end)
            last = content + size
        elif wire_type == _VARINT:
            last = _varint(data, content, end)[1]
        elif wire_type in (_FIXED32, _FIXED64):
            last = content + (4 if wire_type == _FIXED32 else 8)
        elif wire_type == _GROUP:  # ONNX has none, but protobuf skips one that it does not know
            last = end
        else:
            raise MalformedError
        if not 0 < number < 2**29:
            raise MalformedError
        if last > end:
            raise CutShortError(last) if end == len(data) else MalformedError
        yield number, wire_type, at, content, last
        at = last


def _varint(data: Data, at: int, end: int) -> tuple[int, int]:
    value = shift = 0
    while at < end and shift < 70:
        byte = data[at]
        at += 1
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value, at
        shift += 7
    raise CutShortError(at + 1) if at == len(data) else MalformedError


def _encoded(value: int) -> bytes:
    groups = [value >> shift & 0x7F for shift in range(0, value.bit_length() or 1, 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])
