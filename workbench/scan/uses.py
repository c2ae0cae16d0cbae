"""How a node uses its op: all that a backend could care about, and none of the model's weights."""

import math
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from onnx import AttributeProto, NodeProto, TensorProto, TypeProto, numpy_helper

from workbench.dtypes import DTYPES, DType
from workbench.graph.file.reader import as_text
from workbench.graph.file.wire import SMALL

MAX_LISTED = 64  # a constant or an attribute with more numbers than this is data, not a setting
OPEN = "?"  # a size that inference did not find, in a model whose inputs have open sizes

DTYPE_NAMES = {dtype.code: dtype.name for dtype in DTYPES.values()}

Shape = tuple[int | str | None, ...]


class Source(StrEnum):
    """Where a value comes from. An importer can work out all but the last before the run."""

    CONSTANT = "a constant"
    FOLDED = "a result of constants"
    SHAPES = "a result of shapes"
    RUNTIME = "a run-time input"


class Operand(NamedTuple):
    """What is known of an input or output. An empty or None field is unknown."""

    element: str = ""  # a dtype's name
    container: str = ""  # "tensor", "sequence", "optional sequence", "map", "opaque", ...
    shape: Shape | None = None
    source: Source = Source.RUNTIME
    values: tuple[float | None, ...] | None = None  # of a short constant, or with None for sizes read from a shape
    is_inline: bool = False  # it comes from a Constant node
    fill: float | None = None  # what every element of a small constant is, if they are all equal

    @property
    def dtype(self) -> DType | None:
        return DTYPES.get(self.element)

    @property
    def is_fixed(self) -> bool:
        return self.shape is not None and all(isinstance(size, int) for size in self.shape)

    def __str__(self) -> str:
        dims = "" if self.shape is None else f"[{', '.join('?' if d is None else str(d) for d in self.shape)}]"
        if self.container == "tensor":
            return f"{self.element or 'tensor'}{dims}"
        return f"{self.container} of {self.element}{dims}" if self.element else self.container or "no declared type"


class Use(NamedTuple):
    domain: str
    op_type: str
    opset: int | None  # None when the domain is not imported
    inputs: tuple[Operand | None, ...]  # None for one that is left out
    outputs: tuple[Operand | None, ...]
    encoded_attributes: tuple[bytes, ...]

    @property
    def attributes(self) -> list[AttributeProto]:
        return [AttributeProto.FromString(encoded) for encoded in self.encoded_attributes]

    def node(self) -> NodeProto:
        return NodeProto(
            op_type=self.op_type,
            domain=self.domain or None,
            input=[f"x{index}" if operand else "" for index, operand in enumerate(self.inputs)],
            output=[f"y{index}" if operand else "" for index, operand in enumerate(self.outputs)],
            attribute=self.attributes,
        )


def declared(type_: TypeProto, unknown: str | None = None) -> Operand:
    kind = type_.WhichOneof("value")
    if kind == "tensor_type":
        tensor = type_.tensor_type
        dims = (d.dim_value if d.HasField("dim_value") else as_text(d.dim_param) for d in tensor.shape.dim)
        shape = tuple(unknown if _is_unknown(size) else size for size in dims) if tensor.HasField("shape") else None
        return Operand(DTYPE_NAMES.get(tensor.elem_type, ""), "tensor", shape)
    if kind in ("sequence_type", "optional_type"):
        inner = declared(getattr(type_, kind).elem_type)
        return inner._replace(container=f"{kind.removesuffix('_type')} {inner.container}".removesuffix(" tensor"))
    return Operand(container=(kind or "").removesuffix("_type").replace("_", " "))


def _is_unknown(size: int | str) -> bool:
    """Exporters write -1, and onnx's shape inference makes up names."""
    return size < 0 if isinstance(size, int) else not size or size.startswith("unk__")


def stored(tensor: TensorProto) -> Operand:
    operand = Operand(DTYPE_NAMES.get(tensor.data_type, ""), "tensor", tuple(tensor.dims), Source.CONSTANT)
    is_kept = len(tensor.dims) < 2 and math.prod(tensor.dims) <= SMALL and tensor.data_location == TensorProto.DEFAULT
    if is_kept and operand.element not in ("", "string", "complex64", "complex128"):
        with suppress(ValueError):  # it holds too few or too many
            values = tuple(numpy_helper.to_array(tensor).ravel().tolist())
            fill = values[0] if len(set(values)) == 1 else None
            return operand._replace(values=values if len(values) <= MAX_LISTED else None, fill=fill)
    return operand


def encoded(attributes: Iterable[AttributeProto]) -> tuple[bytes, ...]:
    """Attributes in a form that can be hashed. A graph, a tensor or a long list leaves only its outline."""
    return tuple(_outline(attribute).SerializeToString() for attribute in attributes)


def _outline(attribute: AttributeProto) -> AttributeProto:
    if is_whole(attribute):
        return attribute
    outline = AttributeProto(name=as_text(attribute.name), type=attribute.type)
    if attribute.ref_attr_name:
        outline.ref_attr_name = as_text(attribute.ref_attr_name)
    if attribute.type == AttributeProto.TENSOR:
        outline.t.data_type = attribute.t.data_type
    return outline


def is_whole(attribute: AttributeProto) -> bool:
    """Whether a Use keeps an attribute's value. A reference outside a function has none."""
    if attribute.type in (AttributeProto.INTS, AttributeProto.FLOATS, AttributeProto.STRINGS):
        has_value = 0 < len(attribute.ints) + len(attribute.floats) + len(attribute.strings) <= MAX_LISTED
    else:
        has_value = attribute.type in (AttributeProto.INT, AttributeProto.FLOAT, AttributeProto.STRING)
    return has_value and not attribute.ref_attr_name
