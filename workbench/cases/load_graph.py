"""A model with its weights, wherever they are stored, as a Graph."""

from collections.abc import Mapping
from pathlib import Path

from onnx import GraphProto, ModelProto, TensorProto

from workbench.cases.case import Case
from workbench.cases.graph import Graph
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.kit.values import Value
from workbench.model_file.reader import tensors
from workbench.oracle.protos import opsets_of, to_dense, to_tensor
from workbench.project.project import Project


def graph_of(project: Project, case: Case) -> Graph:
    model = case.model
    if case.files or case.path:
        model = ModelProto.FromString(model.SerializeToString())
        load_external_data(model, case.path.parent if case.path else case.files)
    return graph_from(project, model, case.inputs)


def graph_from(project: Project, model: ModelProto, inputs: Mapping[str, Value]) -> Graph:
    """The model must hold its weights itself."""
    graph = model.graph
    stored = {tensor.name: to_tensor(tensor) for tensor in graph.initializer}
    stored |= {sparse.values.name: to_dense(sparse) for sparse in graph.sparse_initializer}
    # Any part of a message keeps all of it in memory, so what is kept is copied out.
    rest = ModelProto(
        graph=GraphProto(node=graph.node, input=graph.input, output=graph.output), functions=model.functions
    )
    return Graph(
        project,
        list(rest.graph.node),
        opsets_of(model),
        {**inputs, **{name: x for name, x in stored.items() if name not in inputs}},
        [value.name for value in graph.output],
        frozenset(stored.keys() - inputs.keys()),
        {value.name: value.type for value in (*rest.graph.output, *rest.graph.input) if value.type.WhichOneof("value")},
        list(rest.functions),
        {name: x for name, x in stored.items() if name in inputs},
    )


def load_external_data(model: ModelProto, source: Path | Mapping[str, bytes]) -> None:
    """Move the weights into the model, from the files in a folder or from their contents by name."""
    for tensor in tensors(model):
        if tensor.data_location == TensorProto.EXTERNAL:
            entries = {entry.key: entry.value for entry in tensor.external_data}
            offset, length = int(entries.get("offset", 0)), int(entries["length"]) if "length" in entries else None
            if isinstance(source, Path):
                tensor.raw_data = _read(source, entries["location"], offset, length, tensor.name)
            else:
                tensor.raw_data = source[entries["location"]][offset:][:length]
            tensor.data_location = TensorProto.DEFAULT
            tensor.ClearField("external_data")


def _read(folder: Path, location: str, offset: int, length: int | None, name: str) -> bytes:
    file = folder / location
    if Path(location).is_absolute() or ".." in Path(location).parts:
        raise WorkbenchError(f'{shown(folder)}: the data of "{name}" lies outside the folder of its model.')
    if not file.is_file():
        raise WorkbenchError(f"{shown(file)}: no such file. It holds the model's weights.")
    size = file.stat().st_size
    length = size - offset if length is None else length
    if not 0 <= offset <= offset + length <= size:
        raise WorkbenchError(f'{shown(file)}: seems to be truncated: it does not hold all of "{name}".')
    with file.open("rb") as data:
        data.seek(offset)
        return data.read(length)
