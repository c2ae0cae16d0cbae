"""How a node uses its op: all that a backend could care about, and none of the model's weights."""

import math
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from onnx import AttributeProto, NodeProto, TensorProto, TypeProto, numpy_helper

from workbench.dtypes import DTYPES
from workbench.graph.edges import edge_traits
from workbench.graph.file.reader import as_text
from workbench.graph.graph import FedGraph
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.traits.node import node_id_traits, node_traits
from workbench.traits.operand import MAX_LISTED, Operand
from workbench.traits.trait import Traits, with_narrower_widths

_DTYPE_NAMES = {dtype.code: dtype.name for dtype in DTYPES.values()}


class Use(NamedTuple):
    domain: str
    op_type: str
    opset: int | None  # None when the domain is not imported
    inputs: tuple[Operand | None, ...]  # None for one that is left out
    outputs: tuple[Operand | None, ...]
    encoded_attributes: tuple[bytes, ...]

    @property
    def is_foldable(self) -> bool:
        """Whether an importer can work its outputs out before the run, and so may never run it."""
        return all(y.is_known for y in self.outputs if y)

    def traits(self, project: Project, schema: Schema) -> Traits:
        node = NodeProto(
            op_type=self.op_type,
            domain=self.domain or None,
            input=[f"x{index}" if operand else "" for index, operand in enumerate(self.inputs)],
            output=[f"y{index}" if operand else "" for index, operand in enumerate(self.outputs)],
            attribute=map(AttributeProto.FromString, self.encoded_attributes),
        )
        shown = node_id_traits(project, schema, self.inputs, self.outputs)
        return shown | node_traits(project, schema, node, self.inputs) | self._edges(project, node)

    def _edges(self, project: Project, node: NodeProto) -> Traits:
        """Those that its attributes, its short constants and its empty inputs show."""
        with suppress(ValueError, TypeError, IndexError, KeyError, AttributeError):  # the node is not valid
            known = {name: x for name, x in zip(node.input, self.inputs, strict=True) if x and x.dtype}
            values = {name: np.zeros(0) for name, x in known.items() if 0 in (x.shape or ())}
            values |= {name: np.array(x.values, x.dtype.numpy) for name, x in known.items() if x.dtype and x.values}
            constants = frozenset(name for name in values if known[name].is_known)
            graph = FedGraph(project, [node], {self.domain: self.opset or 0}, values, (), constants)
            return with_narrower_widths(edge_traits(graph, ()))
        return frozenset()


def declared(type_: TypeProto) -> Operand:
    kind = type_.WhichOneof("value")
    if kind == "tensor_type":
        tensor = type_.tensor_type
        dims = (d.dim_value if d.HasField("dim_value") else as_text(d.dim_param) for d in tensor.shape.dim)
        shape = tuple(None if _is_unknown(size) else size for size in dims) if tensor.HasField("shape") else None
        return Operand(_DTYPE_NAMES.get(tensor.elem_type, ""), "tensor", shape)
    if kind in ("sequence_type", "optional_type"):
        inner = declared(getattr(type_, kind).elem_type)
        return inner._replace(container=f"{kind.removesuffix('_type')} {inner.container}".removesuffix(" tensor"))
    return Operand(container=(kind or "").removesuffix("_type").replace("_", " "))


def _is_unknown(size: int | str) -> bool:
    """Exporters write -1, and onnx's shape inference makes up names."""
    return size < 0 if isinstance(size, int) else not size or size.startswith("unk__")


def stored(tensor: TensorProto) -> Operand:
    operand = Operand(_DTYPE_NAMES.get(tensor.data_type, ""), "tensor", tuple(tensor.dims), is_known=True)
    is_short = len(tensor.dims) < 2 and math.prod(tensor.dims) <= MAX_LISTED
    if is_short and tensor.data_location == TensorProto.DEFAULT and operand.dtype:
        with suppress(ValueError):  # it holds too few or too many
            if (x := numpy_helper.to_array(tensor)).dtype.kind in "iuf":
                return operand._replace(values=tuple(x.ravel().tolist()))
    return operand


def encoded(attributes: Iterable[AttributeProto]) -> tuple[bytes, ...]:
    """Attributes in a form that can be hashed. A graph, a tensor or a long list leaves only its name and type."""
    return tuple(
        (each if _is_short(each) else AttributeProto(name=as_text(each.name), type=each.type)).SerializeToString()
        for each in attributes
    )


def _is_short(attribute: AttributeProto) -> bool:
    if attribute.type in (AttributeProto.INTS, AttributeProto.FLOATS, AttributeProto.STRINGS):
        return len(attribute.ints) + len(attribute.floats) + len(attribute.strings) <= MAX_LISTED
    return attribute.type in (AttributeProto.INT, AttributeProto.FLOAT, AttributeProto.STRING)
