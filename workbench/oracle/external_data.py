"""The tensors that a model stores, and bringing in those that lie in files beside it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from onnx import AttributeProto, GraphProto, ModelProto, TensorProto

from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.oracle.protos import model_nodes


def tensors(model: ModelProto) -> Iterator[TensorProto]:
    """Every tensor that a model stores: as an initializer or in an attribute, at any depth."""
    yield from _initializers(model.graph)
    for function in model.functions:
        yield from _in_attributes(getattr(function, "attribute_proto", ()))
    for node in model_nodes(model):
        if attributes := node.attribute:
            yield from _in_attributes(attributes)


def _initializers(graph: GraphProto) -> Iterator[TensorProto]:
    yield from graph.initializer
    for sparse in graph.sparse_initializer:
        yield from (sparse.values, sparse.indices)


def _in_attributes(attributes: Sequence[AttributeProto]) -> Iterator[TensorProto]:
    for attribute in attributes:
        for field, content in attribute.ListFields():
            if field.message_type:
                for item in content if field.name.endswith("s") else [content]:
                    if field.message_type.name == "TensorProto":
                        yield item
                    elif field.message_type.name == "SparseTensorProto":
                        yield from (item.values, item.indices)
                    elif field.message_type.name == "GraphProto":
                        yield from _initializers(item)


def load_external_data(model: ModelProto, source: Path | Mapping[str, bytes]) -> None:
    """Move the weights into the model, from the files in a folder or from their contents by name."""
    for tensor in tensors(model):
        if tensor.data_location == TensorProto.EXTERNAL:
            if isinstance(source, Path):
                file, offset, size = stored_at(tensor, source)
                with file.open("rb") as data:
                    data.seek(offset)
                    tensor.raw_data = data.read(size)
            else:
                location, offset, length = _place(tensor)
                tensor.raw_data = source[location][offset:][:length]
            tensor.data_location = TensorProto.DEFAULT
            tensor.ClearField("external_data")


def _place(tensor: TensorProto) -> tuple[str, int, int | None]:
    entries = {entry.key: entry.value for entry in tensor.external_data}
    length = int(entries["length"]) if "length" in entries else None
    return entries.get("location", ""), int(entries.get("offset", 0)), length


def stored_at(tensor: TensorProto, folder: Path) -> tuple[Path, int, int]:
    """The file, offset and length of an external tensor. Raises WorkbenchError unless all of it is there."""
    location, offset, length = _place(tensor)
    file = folder / location
    if Path(location).is_absolute() or ".." in Path(location).parts:
        raise WorkbenchError(f'{shown(folder)}: the data of "{tensor.name}" lies outside the folder of its model.')
    if not file.is_file():
        raise WorkbenchError(f"{shown(file)}: no such file. It holds the model's weights.")
    size = file.stat().st_size
    length = size - offset if length is None else length
    if not 0 <= offset <= offset + length <= size:
        raise WorkbenchError(f'{shown(file)}: seems to be truncated: it does not hold all of "{tensor.name}".')
    return file, offset, length
