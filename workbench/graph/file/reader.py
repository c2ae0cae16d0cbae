"""Reading a model file without its weights, and refusing one that is unsafe to go on with."""

import mmap
import os
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from google.protobuf.message import DecodeError
from onnx import ModelProto, NodeProto, TensorProto

from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.graph.file import wire
from workbench.graph.file.lookalikes import HEAD, lookalike
from workbench.graph.file.text import is_text, parse_text
from workbench.oracle.external_data import tensors
from workbench.oracle.interpreter import MAX_NESTING
from workbench.oracle.protos import FunctionKey, call_key, functions_by_key, subgraphs

_TOO_DEEP = f"has subgraphs and functions nested deeper than the limit of {MAX_NESTING}."


def read_skeleton(path: Path) -> ModelProto:
    """The model in a file. Its large tensors keep their names, dtypes and dims, but not their values."""
    try:
        model = _read(path)
        expanded_size(model)
        _check_locations(model, path)
    except OSError as error:
        raise WorkbenchError(f"{shown(path)}: cannot be read: {error.strerror}.") from None
    except WorkbenchError as error:
        raise WorkbenchError(f"{shown(path)}: {error}") from None
    return model


def _read(path: Path) -> ModelProto:
    if not path.is_file():
        raise WorkbenchError("is not a regular file." if path.exists() else "no such file.")
    if path.stat().st_size == 0:
        raise WorkbenchError("is empty.")
    if is_text(path.name):
        try:
            return parse_text(path.read_bytes())
        except ValueError as error:
            raise WorkbenchError(f"{error}.") from None
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        try:
            model = _decoded(data)
        except wire.TooDeepError:
            raise WorkbenchError(_TOO_DEEP) from None
        except wire.MalformedError as error:
            raise WorkbenchError(_diagnosis(data, error)) from None
        if not model.HasField("graph"):
            raise WorkbenchError(_diagnosis(data, None))
    return model


def _decoded(data: wire.Data) -> ModelProto:
    try:
        return ModelProto.FromString(wire.without_weights(data))
    except (DecodeError, UnicodeDecodeError):
        wire.without_weights(data, small=0)  # protobuf does not say why; reading every message may
        raise wire.MalformedError from None


def _diagnosis(data: wire.Data, error: wire.MalformedError | None) -> str:
    if kind := lookalike(data[:HEAD]):
        return f"is not an ONNX model. It seems to be {kind}"
    if data[0] != 0x08:  # every writer starts with ir_version
        return "is not an ONNX model."
    if isinstance(error, wire.CutShortError):
        return f"seems to be a truncated model: it has {len(data):,} bytes of {error.needed:,} or more. Fetch it again."
    if error:
        return "seems to be a damaged model: it is not valid protobuf."
    return "holds no graph. It seems to be a truncated model, or other protobuf data."


def expanded_size(model: ModelProto) -> int:
    """How many nodes there would be with every call of a local function written out. It takes linear time."""
    functions = functions_by_key(model.functions)
    measured: dict[FunctionKey, tuple[int, int]] = {}

    def measure(nodes: Sequence[NodeProto], callers: tuple[FunctionKey, ...], level: int) -> tuple[int, int]:
        """The number of nodes, and how many levels lie below them."""
        if level > MAX_NESTING:
            raise WorkbenchError(_TOO_DEEP)
        size, below = len(nodes), 0
        for node in nodes:
            key = call_key(node)
            if bytes in map(type, key):  # as protobuf gives a string that is not UTF-8
                raise WorkbenchError("seems to be a damaged model: the name of an op is not text.")
            inner = [measure(graph.node, callers, level + 1) for graph in subgraphs(node)]
            if key in functions:
                inner.append(call(key, callers, level + 1))
            for nodes_inside, levels in inner:
                size, below = size + nodes_inside, max(below, levels + 1)
        if level + below > MAX_NESTING:
            raise WorkbenchError(_TOO_DEEP)
        return size, below

    def call(key: FunctionKey, callers: tuple[FunctionKey, ...], level: int) -> tuple[int, int]:
        if key in callers:
            cycle = " calls ".join(name for _, name, _ in (*callers[callers.index(key) :], key))
            raise WorkbenchError(f"has a recursive function, which ONNX forbids: {cycle}.")
        if key not in measured:
            defaults = NodeProto(attribute=functions[key].attribute_proto)  # a default may be a graph
            nodes = [*functions[key].node, defaults] if any(subgraphs(defaults)) else functions[key].node
            measured[key] = measure(nodes, (*callers, key), level)
        return measured[key]

    size, _ = measure(model.graph.node, (), 0)
    for key in functions:
        call(key, (), 1)
    return size


def external_files(model: ModelProto) -> list[str]:
    """Where the model says that its external data lies, relative to its folder."""
    stored = (tensor for tensor in tensors(model) if tensor.data_location == TensorProto.EXTERNAL)
    return sorted({as_text(e.value) for tensor in stored for e in tensor.external_data if e.key == "location"})


def as_text(name: str | bytes) -> str:
    """protobuf gives a string that is not UTF-8 as bytes."""
    return name if isinstance(name, str) else name.decode(errors="backslashreplace")


def _check_locations(model: ModelProto, path: Path) -> None:
    # A download cache makes both the model and its data links into one other folder.
    folders = path.parent.resolve(), path.resolve().parent
    for location in external_files(model):
        written = PureWindowsPath(location)  # it knows both separators, and drives
        has_anchor = written.root or (written.drive and os.name == "nt")  # elsewhere "w:0" is a name like any other
        if not (has_anchor or ".." in written.parts or "\0" in location):
            target = Path(os.path.realpath(path.parent / location))
            if any(map(target.is_relative_to, folders)):
                continue
        raise WorkbenchError(f'keeps external data outside its own folder, at "{location}".')
