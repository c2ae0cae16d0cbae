"""The inputs and expected outputs in a case's folder: which files make a data set, and which value each holds."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

import numpy as np
from google.protobuf.message import DecodeError
from google.protobuf.unknown_fields import UnknownFieldSet
from onnx import GraphProto, TensorProto, TypeProto, ValueInfoProto

from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor, Value
from workbench.oracle.protos import (
    fed_inputs,
    from_proto,
    in_feed_order,
    known_sizes,
    message_for,
    to_tensor,
    type_string,
)

INPUT, OUTPUT = "input", "output"
DATA_SET = "test_data_set"

_STEM = re.compile(r"(input|output)s?[_-]?(.*)", re.IGNORECASE)
_SUFFIXES = (".pb", ".npy", ".npz")


@dataclass(frozen=True)
class _Entry:
    """One stored value, before it is known which input or output it is."""

    place: str  # for a message
    kind: str
    position: int | None
    name: str  # empty, unless the graph has an input or output of that name
    content: bytes | Tensor


def data_sets(files: Iterable[str]) -> dict[str, list[str]]:
    """The data files of a case, by the folder or the archive that makes a data set of them."""
    found: dict[str, list[str]] = {}
    archives = []
    for file in sorted(files, key=_in_natural_order):
        path = PurePosixPath(file)
        folder, suffix = path.parent.name, path.suffix.lower()
        if suffix in _SUFFIXES and (_STEM.fullmatch(path.stem) or folder.lower().startswith(DATA_SET)):
            found.setdefault(folder, []).append(file)
        elif suffix == ".npz" and not folder:
            archives.append(file)
    # An archive of another name, beside other data, is something else.
    return found | {file: [file] for file in archives if file.lower().startswith("test_data") or not found}


def _in_natural_order(name: str) -> list[str]:
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def read_data_set(
    graph: GraphProto, files: Sequence[str], read: Callable[[str], bytes]
) -> tuple[dict[str, Value], list[Value]]:
    """The inputs by name, and the expected outputs. Raises ValueError, naming the file, when they do not fit."""
    entries = [entry for file in files for entry in _entries(file, read(file), graph)]
    inputs, outputs = ([entry for entry in entries if entry.kind == kind] for kind in (INPUT, OUTPUT))
    # onnx's runner goes by the order of the graph's inputs, but leaves out those with a default when it has too few.
    needed = fed_inputs(graph)
    order = list(graph.input) if all(value in graph.input[: len(inputs)] for value in needed) else in_feed_order(graph)
    fed = _values(inputs, order, needed, _example(files, INPUT))
    expected = _values(outputs, graph.output, graph.output, _example(files, OUTPUT))
    return _in_feed_order(fed, graph), [expected[value.name] for value in graph.output]


def _example(files: Sequence[str], kind: str) -> Callable[[int], str]:
    """A function from a position to the file in which that value would lie, for a message that it is missing."""
    first = PurePosixPath(files[0])
    if first.suffix.lower() == ".npz":
        return lambda index: f"{kind} {index} in {' and '.join(files)}"
    return lambda index: str(first.with_name(f"{kind}_{index}{first.suffix}"))


def _entries(file: str, data: bytes, graph: GraphProto) -> Iterator[_Entry]:
    path = PurePosixPath(file)
    if path.suffix.lower() == ".npz":
        kind = match[1].lower() if (match := _STEM.fullmatch(path.stem)) else None
        for key, array in _arrays(file, data).items():
            yield from _labelled(f"{key} in {file}", key, array, graph, kind)
    else:
        content = data if path.suffix.lower() == ".pb" else _arrays(file, data)[""]
        yield from _labelled(file, path.stem, content, graph, None, is_file=True)


def _labelled(
    place: str, label: str, content: bytes | Tensor, graph: GraphProto, kind: str | None, is_file: bool = False
) -> Iterator[_Entry]:
    """The entries behind a file's name or an archive's key. `kind` is what the whole archive holds, if it says."""
    declared = {INPUT: graph.input, OUTPUT: graph.output}
    match = _STEM.fullmatch(label)
    is_numbered = bool(match and match[2].isdecimal())
    for each in [kind] if kind else declared:
        # A file called input_1.pb is the second input, even in a model whose first is called input_1.
        if label in (value.name for value in declared[each]) and not (is_file and is_numbered):
            yield _Entry(place, each, None, _own_name(content, declared[each]) or label, content)
            return
    if kind and (unnamed := re.fullmatch(r"arr_(\d+)", label)):
        yield _Entry(place, kind, int(unnamed[1]), "", content)
    elif label in ("inputs", "outputs") and not is_file and np.ndim(content):  # as onnx once stored them, stacked
        yield from (_Entry(place, label[:-1], index, "", np.asarray(item)) for index, item in enumerate(content))
    elif match:
        kind, rest = match[1].lower(), match[2]
        is_named = not is_numbered and any(value.name == rest for value in declared[kind])
        name = _own_name(content, declared[kind]) or (rest if is_named else "")
        yield _Entry(place, kind, int(rest) if is_numbered else None if rest else 0, name, content)
    else:
        named = (_Entry(place, each, None, _own_name(content, values), content) for each, values in declared.items())
        if not (entry := next((each for each in named if each.name), None)):
            raise ValueError(f"{place} is named like no input and no output of the model")
        yield entry


def _own_name(content: bytes | Tensor, declared: Sequence[ValueInfoProto]) -> str:
    """The name in a .pb file. One that the model does not have says nothing: exporters leave stale ones."""
    for message in dict.fromkeys(message_for(value.type) for value in declared) if isinstance(content, bytes) else ():
        try:
            name = message.FromString(content).name
        except DecodeError:
            continue
        if any(value.name == name and message_for(value.type) is message for value in declared):
            return str(name)
    return ""


def _arrays(file: str, data: bytes) -> dict[str, Tensor]:
    try:
        loaded = np.load(io.BytesIO(data), allow_pickle=False)
        return {"": loaded} if file.lower().endswith(".npy") else {key: np.asarray(loaded[key]) for key in loaded.files}
    except (ValueError, OSError, EOFError, AttributeError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        cause = "it is damaged, or holds pickled objects, which could run code" if "pickle" in str(error) else error
        raise ValueError(f"{file} cannot be read: {cause}") from None


def _values(
    entries: Sequence[_Entry],
    declared: Sequence[ValueInfoProto],
    needed: Sequence[ValueInfoProto],
    example: Callable[[int], str],
) -> dict[str, Value]:
    """Pair entries with the declared values: by name where an entry has one, and otherwise by position."""
    names, paired = [value.name for value in declared], dict[str, _Entry]()
    for entry in sorted(entries, key=lambda entry: not entry.name):
        if not entry.name and entry.position is None:
            raise ValueError(f"{entry.place} has no number, and not the name of an {entry.kind} of the model")
        if not entry.name and (entry.position or 0) >= len(names):
            raise ValueError(f"{entry.place} is one too many: the model has no {entry.kind} {entry.position}")
        name = entry.name or names[entry.position or 0]
        if name in paired and not entry.name and paired[name].position != entry.position:
            free = [value.name for value in needed if value.name not in paired]  # a named one has taken its place
            name = free[0] if len(free) == 1 else name
        if name in paired and names.count(name) == 1:
            raise ValueError(f'{paired[name].place} and {entry.place} are both the {entry.kind} "{name}"')
        paired[name] = replace(entry, name=name)
    for value in needed:
        if value.name not in paired:
            index = next(index for index in range(len(entries) + 1) if all(e.position != index for e in entries))
            raise ValueError(f'{example(index)}, for "{value.name}", is missing')
    return {value.name: _value(paired[value.name], value) for value in declared if value.name in paired}


def _value(entry: _Entry, declared: ValueInfoProto) -> Value:
    """Decode an entry, and check it against its declared type, so that no backend is blamed for bad data."""
    try:
        value = _decoded(entry.content, declared.type) if isinstance(entry.content, bytes) else _plain(entry.content)
    except (DecodeError, ValueError, TypeError, KeyError) as error:
        raise ValueError(f"{entry.place} holds no valid value ({error})") from None
    if not isinstance(entry.content, bytes) and declared.type.WhichOneof("value") not in ("tensor_type", None):
        raise ValueError(f'{entry.place} is an array, but "{declared.name}" is no tensor')
    return _fitted(value, declared.type, entry)


def _decoded(data: bytes, type_: TypeProto) -> Value:
    """Decode a .pb file. protobuf would take a tensor for an empty sequence, so unknown fields are refused."""
    proto = message_for(type_).FromString(data)
    if not isinstance(proto, TensorProto) and len(UnknownFieldSet(proto)):
        raise ValueError(f"the model declares {type_string(type_)}, which is stored as {type(proto).__name__}")
    return from_proto(proto)


def _fitted(value: Value, type_: TypeProto, entry: _Entry) -> Value:
    """The value, once each tensor in it is known to be of the declared type."""
    if type_.HasField("optional_type"):
        return _fitted(value, type_.optional_type.elem_type, entry)
    if isinstance(value, list):
        # Models often declare a shape that only some items of a sequence have, and runtimes do not mind.
        item_type = TypeProto.FromString(type_.sequence_type.elem_type.SerializeToString())
        if item_type.HasField("tensor_type"):
            item_type.tensor_type.ClearField("shape")
        return [_fitted(item, item_type, entry) for item in value]
    tensor = type_.tensor_type
    if not (isinstance(value, np.ndarray) and tensor.elem_type):
        return value
    dtype, sizes = dtype_of(tensor.elem_type), known_sizes(type_)
    is_bits = value.dtype.kind in "uV" and value.dtype.type.__module__ == "numpy"
    if is_bits and dtype.is_float and dtype.numpy.type.__module__ != "numpy" and value.itemsize == dtype.numpy.itemsize:
        value = value.view(dtype.numpy)  # as .npy, and an old onnx, store the floats that numpy lacks
    fits = len(sizes) == value.ndim and all(size in (None, n) for size, n in zip(sizes, value.shape, strict=True))
    if value.dtype != dtype.numpy or (entry.kind == INPUT and tensor.HasField("shape") and not fits):
        shape = ", ".join("?" if size is None else str(size) for size in sizes)
        raise ValueError(
            f'{entry.place} holds {value.dtype}{list(value.shape)}, but the {entry.kind} "{entry.name}" is '
            f"{dtype.name}{f'[{shape}]' if tensor.HasField('shape') else ''}"
        )
    return value


def _plain(x: Tensor) -> Tensor:
    if x.dtype.kind in "SU":
        return (np.char.decode(x) if x.dtype.kind == "S" else x).astype(object)
    return x.astype(x.dtype.newbyteorder("="), order="C")


def _in_feed_order(inputs: dict[str, Value], graph: GraphProto) -> dict[str, Value]:
    """Some backends take inputs by position, so a default that comes before an overridden one is fed as well."""
    names = [value.name for value in in_feed_order(graph)]
    names = names[: max((names.index(name) + 1 for name in inputs), default=0)]
    values = {t.name: to_tensor(t) for t in graph.initializer if t.name in names and t.name not in inputs} | inputs
    return {name: values[name] for name in names if name in values}
