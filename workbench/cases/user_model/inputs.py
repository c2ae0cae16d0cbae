"""The inputs that a model is run with: the user's files, and seeded values for the rest."""

import math
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import onnx
import onnx.inliner
from google.protobuf.message import DecodeError
from onnx import ModelProto, TypeProto

from workbench.cases.seeded_values import Seeder
from workbench.cases.user_model.dimensions import SIZES_TO_TRY, Dims, UsualSizes, choose_sizes, dims_of, terms_of
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError, did_you_mean
from workbench.files import shown
from workbench.kit.values import Value
from workbench.oracle.protos import decode, fed_inputs, type_string
from workbench.project.project import Project

MAX_SEEDED = 2**27  # elements in one input


@dataclass(frozen=True)
class Wishes:
    """What has been said about a model's inputs."""

    files: Mapping[str, Path] = field(default_factory=dict)
    dims: Mapping[str, int] = field(default_factory=dict)
    seed: int = 0
    usual: UsualSizes = SIZES_TO_TRY[0]
    is_padded: bool = False  # masks end in a zero


@dataclass(frozen=True)
class Feed:
    values: Mapping[str, Value]
    sources: Mapping[str, str]  # a file, or what was seeded
    dims: Mapping[str, int]  # those that the model leaves open

    @property
    def rows(self) -> list[dict[str, str]]:
        """A row for each input, as it is shown and as JSON has it."""
        return [{"name": n, "type": _type_of(value), "source": self.sources[n]} for n, value in self.values.items()]


def _type_of(value: Value) -> str:
    if isinstance(value, list | dict):
        return f"a {'sequence' if isinstance(value, list) else 'map'} of {len(value)}"
    return "nothing" if value is None else f"{dtype_of(value)}{list(value.shape)}"


def feed(skeleton: ModelProto, project: Project, wishes: Wishes) -> Feed:
    files, dims = wishes.files, wishes.dims
    declared = {value.name: value.type for value in fed_inputs(skeleton.graph)}
    declared |= {value.name: value.type for value in skeleton.graph.input if value.name in files}  # over a default
    stated = {name: dims_of(name, type_) for name, type_ in declared.items()}
    open_dims = [dim for each in stated.values() for dim in each if isinstance(dim, str)]
    terms = [term for dim in open_dims for term in terms_of(dim) if not term.isdecimal()]
    _refuse_unknown("input", files, list(declared))
    _refuse_unknown("open dimension", dims, list(dict.fromkeys([*open_dims, *terms])))
    sizes = dict(dims)
    values = {name: _load(path, name, declared[name], sizes) for name, path in files.items()}
    sources = {name: shown(path) for name, path in files.items()}

    sizes = choose_sizes(stated, sizes, wishes.usual)
    shapes = {name: _shape(name, each, sizes) for name, each in stated.items() if name not in files}
    shapes |= {name: x.shape for name, x in values.items() if isinstance(x, np.ndarray)}
    seeder = Seeder(_with_shapes(skeleton, shapes), project, wishes.is_padded)
    for name, type_ in declared.items():
        if name not in files:
            random = np.random.default_rng([wishes.seed, zlib.crc32(name.encode())])
            values[name], sources[name] = _seeded(seeder, name, type_, shapes[name], random)
    return Feed({name: values[name] for name in declared}, sources, sizes)


def _refuse_unknown(kind: str, given: Mapping[str, object], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            hint = did_you_mean(name, known) or f" It has: {', '.join(known) or 'none'}."
            raise WorkbenchError(f'the model has no {kind} "{name}".{hint}')


def _shape(name: str, dims: Dims, sizes: Mapping[str, int]) -> tuple[int, ...]:
    shape = tuple(sizes[dim] if isinstance(dim, str) else dim for dim in dims)
    if math.prod(shape) > MAX_SEEDED:
        raise WorkbenchError(f'the input "{name}" would be {list(shape)}: over {MAX_SEEDED:,} values to seed.')
    return shape


def _with_shapes(skeleton: ModelProto, shapes: Mapping[str, Sequence[int]]) -> ModelProto:
    """The model with its functions written out and its shapes inferred, as far as onnx manages either."""
    model = ModelProto.FromString(skeleton.SerializeToString())
    for value in model.graph.input:
        if value.name in shapes and value.type.HasField("tensor_type"):
            value.type.CopyFrom(
                onnx.helper.make_tensor_type_proto(value.type.tensor_type.elem_type, shapes[value.name])
            )
    with suppress(Exception):
        model = onnx.inliner.inline_local_functions(model) if model.functions else model
    with suppress(Exception):
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
    return model


def _seeded(
    seeder: Seeder, name: str, type_: TypeProto, shape: tuple[int, ...], random: np.random.Generator
) -> tuple[Value, str]:
    match type_.WhichOneof("value"):
        case "tensor_type" if type_.tensor_type.elem_type:
            with suppress(ValueError):  # an element type that we do not know
                return seeder.tensor(name, dtype_of(type_.tensor_type.elem_type), shape, random)
        case "optional_type":
            return _seeded(seeder, name, type_.optional_type.elem_type, shape, random)
        case "sequence_type":
            items = [_seeded(seeder, name, type_.sequence_type.elem_type, shape, random) for _ in range(3)]
            return [item for item, _ in items], items[0][1]
    raise WorkbenchError(f'the input "{name}" is of a type that cannot be seeded. Give it with --input {name}=FILE.pb.')


def _load(path: Path, name: str, type_: TypeProto, sizes: dict[str, int]) -> Value:
    """Adds the sizes of the open dimensions that the file settles to `sizes`."""
    value = _read(path, type_)
    if not type_.HasField("tensor_type"):
        return value
    assert isinstance(value, np.ndarray)
    wanted, dims = type_.tensor_type, dims_of(name, type_)
    spelled = f"[{', '.join(f'{dim}={sizes[dim]}' if dim in sizes else str(dim) for dim in map(str, dims))}]"
    if dtype_of(value).code != wanted.elem_type:
        raise WorkbenchError(f'{shown(path)}: holds {dtype_of(value)}, but "{name}" is a {type_string(type_)}.')
    if wanted.HasField("shape") and value.shape != tuple(
        sizes.setdefault(dim, size) if isinstance(dim, str) else dim
        for dim, size in zip(dims, [*value.shape, *[-1] * len(dims)], strict=False)
    ):
        raise WorkbenchError(f'{shown(path)}: has the shape {list(value.shape)}, but "{name}" has {spelled}.')
    return value


def _read(path: Path, type_: TypeProto) -> Value:
    if path.suffix not in (".npy", ".pb"):
        raise WorkbenchError(f"{shown(path)}: an input is a .npy or a .pb file.")
    if not path.is_file():
        raise WorkbenchError(f"{shown(path)}: no such file.")
    try:
        if path.suffix == ".pb":
            return decode(path.read_bytes(), type_)
        if not type_.HasField("tensor_type") and not type_.optional_type.elem_type.HasField("tensor_type"):
            raise ValueError(f"a {type_string(type_)} needs a .pb file")
        stored = np.lib.format.open_memmap(path, mode="r")  # takes no pickle, and checks the header against the size
        x = np.array(stored, stored.dtype.newbyteorder("="), order="C")
        return x.astype(str).astype(object) if dtype_of(x).kind == "string" else x
    except (DecodeError, ValueError, TypeError, KeyError, EOFError) as error:
        raise WorkbenchError(f"{shown(path)}: holds no valid value ({error}).") from None
