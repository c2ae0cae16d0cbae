"""The ops into which the standard expands an op that it defines as a function."""

from typing import Any

from onnx import FunctionProto, TypeProto, defs, helper

from workbench.oracle.protos import all_nodes
from workbench.scan.uses import Operand, Use, is_whole


def expansion(use: Use) -> list[str]:
    """Empty when the op is no function in the model's opset, or its body depends on types that are unknown."""
    try:
        schema: Any = defs.get_schema(use.op_type, use.opset or 0, use.domain)
        plain = [v for v in schema.function_opset_versions if v <= (use.opset or 0)]
        dependent = [v for v in schema.context_dependent_function_opset_versions if v <= (use.opset or 0)]
        if plain:
            body = schema.get_function_with_opset_version(max(plain))
        elif dependent and all(x is None or x.dtype for x in use.inputs) and all(map(is_whole, use.attributes)):
            types = [_type(operand).SerializeToString() for operand in use.inputs]
            node = use.node().SerializeToString()
            body = schema.get_context_dependent_function_with_opset_version(max(dependent), node, types)
        else:
            return []
    except (defs.SchemaError, RuntimeError, ValueError):
        return []
    return sorted({node.op_type for node in all_nodes(FunctionProto.FromString(body))})


def _type(operand: Operand | None) -> TypeProto:
    return (
        helper.make_tensor_type_proto(operand.dtype.code, operand.shape) if operand and operand.dtype else TypeProto()
    )
