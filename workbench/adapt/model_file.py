"""Writing an adapted graph into a copy of the user's file, so that all the rest of it stays as it was."""

import filecmp
import os
import shutil
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from onnx import GraphProto, ModelProto, TypeProto, numpy_helper

from workbench.cases.user_model.dimensions import dims_of
from workbench.cases.user_model.model import UserModel
from workbench.errors import WorkbenchError
from workbench.files import room_to_write, shown
from workbench.graph.declarations import stamp
from workbench.graph.file.text import is_text
from workbench.graph.file.wire import graph_heading, release, without_initializers
from workbench.graph.graph import FedGraph
from workbench.oracle.protos import dtypes_in, model_nodes
from workbench.project.schema import canonical_domain

#: What a file says beyond its graph, and a backend may trip over. Each is the name of the rewrite that drops it.
VALUE_INFO, OUTPUT_SIZES, IR_VERSION = EXTRAS = ("drop-value-info", "unname-output-sizes", "lower-ir-version")
_CHUNK = 2**23  # bytes


@dataclass(frozen=True)
class Adapted:
    """A model as far as it has been adapted."""

    graph: FedGraph
    dims: Mapping[str, int | str] = field(default_factory=dict)  # the open axes that have been given a size or a name
    dropped: frozenset[str] = frozenset()  # of the EXTRAS

    def declaring(self, dims: Mapping[str, int | str]) -> "Adapted":
        types = deepcopy(dict(self.graph.types))
        for name, type_ in types.items():
            _set_dims(name, type_, dims)
        return replace(self, graph=replace(self.graph, types=types), dims={**self.dims, **dims})


def _set_dims(name: str, type_: TypeProto, dims: Mapping[str, int | str]) -> None:
    for dim, key in zip(type_.tensor_type.shape.dim, dims_of(name, type_), strict=False):
        if isinstance(key, str) and key in dims:
            setattr(dim, "dim_param" if isinstance(dims[key], str) else "dim_value", dims[key])


def write_adapted(original: UserModel, adapted: Adapted, path: Path) -> None:
    """The weights that are still needed are copied from file to file, and never held in memory."""
    needed = {*adapted.graph.values, *adapted.graph.outputs, *(value.name for value in original.skeleton.graph.input)}
    with original.encoded() as data, room_to_write(), path.open("wb") as file:
        rest, places = without_initializers(data)
        stored = zip(original.skeleton.graph.initializer, places, strict=True)
        kept = [place for tensor, place in stored if tensor.name in needed]
        model = _grafted(ModelProto.FromString(rest), original.skeleton.graph, adapted)
        graph = model.graph.SerializeToString()
        model.ClearField("graph")
        file.write(model.SerializeToString() + graph_heading(len(graph) + sum(each.stop - each.start for each in kept)))
        file.write(graph)
        for place in kept:
            for start in range(place.start, place.stop, _CHUNK):
                file.write(data[start : min(start + _CHUNK, place.stop)])
                release(data)


def _grafted(model: ModelProto, before: GraphProto, adapted: Adapted) -> ModelProto:
    """Changes a model, which lacks the initializers that it had `before`."""
    graph, proto = adapted.graph, model.graph
    del proto.node[:], model.functions[:]
    proto.node.extend(graph.nodes)
    model.functions.extend(graph.skeleton.functions)
    known = {*(tensor.name for tensor in before.initializer), *(each.values.name for each in before.sparse_initializer)}
    proto.initializer.extend(numpy_helper.from_array(x, name) for name, x in graph.stored.items() if name not in known)
    _declare(model, adapted)
    used = {"", *(canonical_domain(node.domain) for node in model_nodes(model))}
    del model.opset_import[:]
    for domain, version in graph.opsets.items():
        if domain in used:
            model.opset_import.add(domain=domain, version=version)
    stated = 0 if IR_VERSION in adapted.dropped else model.ir_version
    stamp(model, dtypes_in(list(graph.values.values())))
    model.ir_version = max(model.ir_version, stated)
    return model


def _declare(model: ModelProto, adapted: Adapted) -> None:
    """Fix the sizes that are to be fixed. What was said of inner values may be out of date then, and is dropped."""
    proto, made = model.graph, {name for node in adapted.graph.nodes for name in node.output}
    is_stale = adapted.dims or VALUE_INFO in adapted.dropped
    kept = (
        []
        if is_stale
        else [v.SerializeToString() for v in proto.value_info if v.name in made or v.name in adapted.graph.values]
    )
    del proto.value_info[:]
    for each in kept:
        proto.value_info.add().ParseFromString(each)
    for value in (*proto.input, *proto.output):
        _set_dims(value.name, value.type, adapted.dims)
    for value in proto.output if OUTPUT_SIZES in adapted.dropped else ():
        for dim in value.type.tensor_type.shape.dim:
            dim.Clear()


def refuse_to_overwrite(model: UserModel, out: Path) -> None:
    """External data keeps its names, so a model that is written beside its original shares those files."""
    if is_text(out.name):
        raise WorkbenchError(f"{shown(out)}: the model is written in binary. Give it a name that ends in .onnx.")
    if os.path.lexists(out):
        raise WorkbenchError(f"{shown(out)}: exists already. Name a new file with --out.")
    for name in model.data_files:
        source, target = model.path.parent / name, out.parent / name
        if os.path.lexists(target) and not (target.is_file() and filecmp.cmp(source, target, shallow=False)):
            raise WorkbenchError(f"{shown(target)}: exists already, and the model's external data needs that name.")


def with_data_beside(model: UserModel, folder: Path) -> None:
    for name in model.data_files:
        if not (folder / name).exists():
            copy_file(model.path.parent / name, folder / name)


def copy_file(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and never takes the place of another file."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".workbench-") as folder:
            shutil.copyfile(source, draft := Path(folder) / "draft")
            if os.path.lexists(target):
                raise WorkbenchError(f"{shown(target)}: exists already.")
            draft.rename(target)
    except OSError as error:
        raise WorkbenchError(f"{shown(target)}: cannot be written: {error.strerror}.") from None
