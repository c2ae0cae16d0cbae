"""The types, attributes and version stamps of a model, written from Python values."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import AttributeProto, ModelProto, NodeProto, TypeProto, helper, numpy_helper

from workbench.dtypes import DType, dtype_of
from workbench.graph.bind_sample import Given
from workbench.kit.sample import Typed
from workbench.kit.values import Tensor, Value
from workbench.oracle.protos import known_sizes
from workbench.project.catalogue import Op
from workbench.project.custom import MICROSOFT, kept_ops
from workbench.project.schema import Attribute, Schema

OLDEST_COMMON_OPSET = 7  # most runtimes take nothing older
OPSET_BESIDE_OTHER_DOMAINS = 13


@cache
def opset_for(op: Op, schema: Schema) -> int:
    """The lowest opset in which a version is in force, raised to 7 if it is still in force there."""
    return OLDEST_COMMON_OPSET if not op.domain and OLDEST_COMMON_OPSET in op.opsets(schema.version) else schema.version


def stamp(model: ModelProto, dtypes: Iterable[DType]) -> None:
    """Set the lowest IR version that fits the model, which holds values of these dtypes."""
    model.ir_version = max(
        *(_ir_version(entry.domain, entry.version) for entry in model.opset_import),
        *(dtype.ir_version for dtype in dtypes),
        *(10 if function.overload else 9 if function.attribute_proto else 8 for function in model.functions),
        4 if model.graph.initializer else 3,  # before 4, an initializer had to be an input as well
    )


@cache
def _ir_version(domain: str, opset: int) -> int:
    return helper.find_min_ir_version_for([helper.make_opsetid(domain, opset)], ignore_unknown=True)


def constant_node(name: str, value: Tensor) -> NodeProto:
    return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(value))


def check_model(model: ModelProto) -> None:
    """onnx's full check. It takes an op that it does not know only outside the default domain, so that one is moved."""
    if any(not node.domain and node.op_type in kept_ops() for node in model.graph.node):
        model = deepcopy(model)
        for node in model.graph.node:
            node.domain = MICROSOFT if not node.domain and node.op_type in kept_ops() else node.domain
        model.opset_import.add(domain=MICROSOFT, version=1)
    onnx.checker.check_model(model, full_check=True)


def declare(type_: TypeProto, value: Given, dims: Sequence[int | str | None] | None = None) -> None:
    """Fill in the type of a value. `dims` replaces a tensor's own shape."""
    if isinstance(value, np.ndarray):
        tensor = type_.tensor_type
        tensor.elem_type = dtype_of(value).code
        tensor.shape.SetInParent()
        for size in value.shape if dims is None else dims:
            dim = tensor.shape.dim.add()
            if isinstance(size, str):
                dim.dim_param = size
            elif size is not None:
                dim.dim_value = size
    elif isinstance(value, Typed):
        declare(type_.optional_type.elem_type if value.is_optional else type_, value.like)
    elif isinstance(value, list):
        element = type_.sequence_type.elem_type
        declare(element, value[0], [None] * np.ndim(value[0]))
        if len({np.ndim(item) for item in value}) > 1:
            element.tensor_type.ClearField("shape")
    elif value:
        key, item = next(iter(value.items()))
        type_.map_type.key_type = dtype_of(np.asarray(key)).code
        type_.map_type.value_type.tensor_type.elem_type = dtype_of(np.asarray(item)).code


def open_dims(declared: TypeProto, shape: Sequence[int]) -> list[int | str | None]:
    """A tensor's shape, with the dimensions left open that its declared type leaves open."""
    dims = declared.tensor_type.shape.dim
    if len(dims) != len(shape):
        return list(shape)
    known = known_sizes(declared)
    return [dim.dim_param or None if was is None else now for dim, was, now in zip(dims, known, shape, strict=True)]


def declare_outputs(model: ModelProto, expected: Sequence[Value]) -> None:
    """Declare each output's dtype and rank, and those sizes that onnx's shape inference finds too.

    A size that depends on the data stays open, as it would in a real model.
    """
    try:
        inferred = onnx.shape_inference.infer_shapes(model)
    except onnx.shape_inference.InferenceError:
        inferred = model
    for output, found, value in zip(model.graph.output, inferred.graph.output, expected, strict=True):
        if not output.type.WhichOneof("value"):
            _declare_output(output.type, value, found.type)


def _declare_output(type_: TypeProto, value: Value, inferred: TypeProto) -> None:
    if value is None or (not isinstance(value, np.ndarray) and not value):
        type_.CopyFrom(inferred)
    elif inferred.HasField("optional_type"):
        _declare_output(type_.optional_type.elem_type, value, inferred.optional_type.elem_type)
    elif isinstance(value, np.ndarray):
        known = dict(enumerate(known_sizes(inferred)))
        declare(type_, value, [size if known.get(i) == size else None for i, size in enumerate(value.shape)])
    else:
        declare(type_, value)


def make_attribute(attribute: Attribute, value: Any) -> AttributeProto:
    match attribute.type:
        case "graph":
            value = onnx.parser.parse_graph(value)
        case "tensor":
            value = numpy_helper.from_array(np.asarray(value))
        case "sparse_tensor":
            value = _sparse(value)
        case "type_proto":
            value, like = TypeProto(), value
            declare(value, like)
        case "int":
            value = value.code if isinstance(value, DType) else int(np.asarray(value).item())
        case "float":
            value = float(np.asarray(value).item())
        case "ints" | "floats" | "strings":
            element = {"ints": int, "floats": float, "strings": str}[attribute.type]
            value = [element(item) for item in value]
    return helper.make_attribute(attribute.name, value, attr_type=getattr(AttributeProto, attribute.type.upper()))


def _sparse(dense: Tensor) -> onnx.SparseTensorProto:
    indices = np.flatnonzero(dense).astype(np.int64)
    values = numpy_helper.from_array(dense.ravel()[indices])
    return helper.make_sparse_tensor(values, numpy_helper.from_array(indices), dense.shape)
