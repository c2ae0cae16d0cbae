"""An exported model, and the archive in which it is stored without its weights."""

import math
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

MAX_KEPT = 64  # elements; a tensor of this size is stored whatever it holds
FEW_VALUES = 16  # masks, zero points and other tables of so few different values are structure


@dataclass(frozen=True)
class Exported:
    name: str  # the architecture, and after a hyphen what sets this export apart
    task: str
    exporter: str
    model: onnx.ModelProto
    data_sets: list[dict[str, np.ndarray]]  # two if the model has open sizes
    precision: str = "float32"


def save(exported: Exported, folder: Path) -> None:
    """Write NAME.zip, which holds the standard layout of a test case without its outputs."""
    model = onnx.ModelProto.FromString(exported.model.SerializeToString())
    _strip(model)
    about = {key: getattr(exported, key) for key in ("task", "precision", "exporter")}
    helper.set_model_props(model, {"architecture": exported.name.partition("-")[0], **about})
    files = {"model.onnx": model}
    for number, inputs in enumerate(exported.data_sets):
        for index, declared in enumerate(model.graph.input):
            tensor = numpy_helper.from_array(inputs[declared.name], declared.name)
            _strip(tensor)
            files[f"test_data_set_{number}/input_{index}.pb"] = tensor
    with zipfile.ZipFile(folder / f"{exported.name}.zip", "w") as archive:
        for name, message in files.items():  # a ZipInfo has a fixed date
            archive.writestr(zipfile.ZipInfo(name), message.SerializeToString(), zipfile.ZIP_DEFLATED, 9)


def _strip(message) -> None:
    """Take out the weights, and the notes in which exporters leave paths and stack traces."""
    for field, value in message.ListFields():
        if field.name in ("doc_string", "metadata_props"):
            message.ClearField(field.name)
        elif field.message_type:
            for each in value if field.is_repeated else [value]:
                _strip(each)
    if isinstance(message, TensorProto) and _is_noise(x := numpy_helper.to_array(message)):
        mean, reach = x.mean(dtype=float), math.sqrt(3) * x.std(dtype=float)
        note = f"uniform {max(mean - reach, x.min()):.4g} {min(mean + reach, x.max()):.4g}"
        message.CopyFrom(TensorProto(name=message.name, data_type=message.data_type, dims=x.shape, doc_string=note))


def _is_noise(x: np.ndarray) -> bool:
    """Whether other values from the same range would do as well."""
    if x.size <= MAX_KEPT:
        return False
    if x.dtype in (np.int8, np.uint8):
        return len(np.unique(x)) > FEW_VALUES
    return x.dtype.kind == "f" and np.isfinite(x).all() and len(np.unique(x)) > min(x.size / 2, 1000)
