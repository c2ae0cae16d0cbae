"""Cases for models: tiny exports of real architectures, with weights that are drawn when a model is loaded.

A built-in model is NAME.zip, which holds model.onnx and the inputs of one or two data sets in the standard layout. Each
large tensor in it has no data, and a note such as "uniform -0.3 0.3". A project's own model is NAME/model.onnx.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from onnx import ModelProto, TensorProto, numpy_helper

from workbench.cases.case_folders import MODEL_FILE
from workbench.cases.user_model.inputs import Wishes
from workbench.cases.user_model.model import UserModel
from workbench.cases.validity import why_invalid
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError, describe
from workbench.files import BUILTIN_ROOT, shown
from workbench.graph.case import Case
from workbench.graph.file.reader import read_skeleton
from workbench.graph.load import graph_from
from workbench.kit.sample import checked_name
from workbench.kit.values import Value
from workbench.oracle.external_data import tensors
from workbench.oracle.interpreter import BAD_VALUES
from workbench.oracle.protos import fed_inputs, known_sizes, model_nodes, opsets_of, to_tensor
from workbench.project.project import MODELS_FOLDER, Project
from workbench.project.schema import op_name
from workbench.results.verdicts import CONST, MODEL, SYMBOLIC, CaseId


@dataclass(frozen=True)
class ModelOutline:
    """What `show`, `list` and the book tell about a model. The first four come from its `metadata_props`."""

    architecture: str
    task: str
    precision: str
    exporter: str
    opset: int
    has_open_sizes: bool
    ops: list[str]
    nodes: int
    source: str


def models(project: Project) -> dict[str, Path]:
    """Their files, by their full names. A project's model replaces a built-in one of the same name."""
    found = {MODEL + path.stem: path for path in sorted((BUILTIN_ROOT / MODELS_FOLDER).glob("*.zip"))}
    for name, path in project.own_models.items():
        try:
            found[MODEL + checked_name(name)] = path
        except ValueError as error:
            raise WorkbenchError(f"{shown(path.parent)}: {error}. Rename the folder.") from None
    return found


def model_outline(path: Path) -> ModelOutline:
    model = read_archive(path)[0] if path.suffix == ".zip" else read_skeleton(path)
    notes = {entry.key: entry.value for entry in model.metadata_props}
    ops = [op_name(node.domain, node.op_type) for node in model_nodes(model)]
    return ModelOutline(
        notes.get("architecture", ""),
        notes.get("task", ""),
        notes.get("precision", ""),
        notes.get("exporter", model.producer_name),
        opsets_of(model).get("", 1),
        any(None in known_sizes(value.type) for value in fed_inputs(model.graph)),
        sorted(set(ops)),
        len(ops),
        shown(path),
    )


def model_cases(project: Project, name: str, wanted: Callable[[str], bool] = lambda _: True) -> Iterator[Case]:
    """The one case of a model. If its sizes are open, it has a further data set of other sizes.

    It declares no dispute. Real models pass through corners that the standard leaves open, and people still expect
    them to run. The judge finds the other readings when an answer is not ours.
    """
    outline = model_outline(path := models(project)[name])
    dtype = "float16" if outline.precision == "float16" else "float32"
    case_id = str(CaseId(name, outline.opset, "plain", dtype, SYMBOLIC if outline.has_open_sizes else CONST))
    if wanted(case_id):
        model, data_sets = _seeded(path) if path.suffix == ".zip" else _own(project, path)
        first, *further = (
            Case(case_id, name, model, inputs, graph_from(project, model, inputs).run()) for inputs in data_sets
        )
        yield replace(first, further=further)


def _own(project: Project, path: Path) -> tuple[ModelProto, list[Mapping[str, Value]]]:
    """It gets the inputs that `verify` would give it."""
    own = UserModel(project, path)
    fed, model = own.feed(Wishes()), own.read()
    if why := why_invalid(model):
        raise own.error(f"is not a valid model, so no backend has to run it: {why}")
    try:
        own.graph(fed.values).run()
    except BAD_VALUES as error:
        raise own.error(f"our kernels cannot run it, so nothing could judge a backend: {describe(error)}") from None
    return model, [fed.values, *filter(None, [own.other_inputs(fed)])]


def read_archive(path: Path) -> tuple[ModelProto, dict[str, list[TensorProto]]]:
    """A built-in model and the inputs of each data set, with the large tensors still to be drawn."""
    data_sets: dict[str, list[TensorProto]] = {}
    with ZipFile(path) as archive:
        for file in archive.namelist():
            if folder := file.rpartition("/")[0]:
                data_sets.setdefault(folder, []).append(TensorProto.FromString(archive.read(file)))
        return ModelProto.FromString(archive.read(MODEL_FILE)), data_sets


def _seeded(path: Path) -> tuple[ModelProto, list[Mapping[str, Value]]]:
    model, data_sets = read_archive(path)
    random = np.random.default_rng(zlib.crc32(path.stem.encode()))
    for tensor in (*tensors(model), *(tensor for inputs in data_sets.values() for tensor in inputs)):
        if tensor.doc_string:
            low, high = map(float, tensor.doc_string.split()[1:])
            x, dtype = random.uniform(low, high, tuple(tensor.dims)), dtype_of(tensor.data_type)
            tensor.CopyFrom(
                numpy_helper.from_array((x if dtype.is_float else x.round()).astype(dtype.numpy), tensor.name)
            )
    return model, [{tensor.name: to_tensor(tensor) for tensor in inputs} for inputs in data_sets.values()]
