"""A task's values to and from their files, in a backend's own environment, whose onnx may not know every dtype."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import onnx
from onnx import ModelProto, TypeProto, ValueInfoProto, numpy_helper

from workbench.backends.base import Failure
from workbench.backends.binding import element_code
from workbench.dtypes import dtype_of
from workbench.files import room_to_write
from workbench.oracle.protos import decode, encode, in_feed_order
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.kit.values import Value


def read_inputs(model: ModelProto, folder: str) -> dict[str, Value]:
    """Raises Failure for a model whose inputs or outputs cannot be carried."""
    for value in (*model.graph.input, *model.graph.output):
        _require_carried(value)
    files = {value.name: Path(folder, f"input_{index}.pb") for index, value in enumerate(in_feed_order(model.graph))}
    given = (value for value in model.graph.input if files[value.name].exists())
    return {value.name: _writable(decode(files[value.name].read_bytes(), value.type)) for value in given}


def write_outputs(model: ModelProto, outputs: Sequence[Value], folder: str, is_model: bool) -> None:
    """With `is_model`, the one output holds a transformed model, whatever the graph declares."""
    types = [] if is_model else [value.type for value in model.graph.output]
    for index, value in enumerate(outputs):
        type_ = types[index] if index < len(types) else TypeProto()
        try:
            if type_.HasField("sequence_type") and not isinstance(value, list):  # a tensor's rows would pass for items
                raise TypeError("it is no sequence")
            data = encode(_regular(value), type_)
        except Exception as error:
            raise Failure(Verdict.ERROR, f"output {index} is not of its declared type: {error}") from None
        with room_to_write():
            Path(folder, f"output_{index}.pb").write_bytes(data)


def _require_carried(value: ValueInfoProto) -> None:
    if (code := element_code(value)) and not _is_carried(code):
        raise Failure(Verdict.UNTESTABLE, f"onnx {onnx.__version__} cannot carry the dtype of {value.name}")


@cache
def _is_carried(code: int) -> bool:
    with suppress(Exception):
        dtype = dtype_of(code)
        proto = numpy_helper.from_array(np.full(2, "" if dtype.kind == "string" else 1, dtype.numpy))
        return proto.data_type == code and numpy_helper.to_array(proto).dtype == dtype.numpy
    return False


def _writable(value: Value) -> Value:
    if isinstance(value, list):
        return list(map(_writable, value))
    return value.copy() if isinstance(value, np.ndarray) else value


def _regular(value: Value) -> Value:
    if isinstance(value, list):
        return list(map(_regular, value))
    return value.astype(object) if isinstance(value, np.ndarray) and value.dtype.kind in "UT" else value
