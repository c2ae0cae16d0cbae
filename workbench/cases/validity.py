"""Whether a model in a user's folder breaks the standard, so that a backend is right to fail on it."""

from copy import deepcopy

from onnx import IR_VERSION, ModelProto, TensorProto, checker, defs, helper, shape_inference

from workbench.oracle.external_data import tensors
from workbench.oracle.protos import model_nodes

_UNKNOWN_DOMAIN = "unknown.to.onnx"


def why_invalid(model: ModelProto) -> str:
    """What onnx's full check says, or nothing.

    The check also refuses what runtimes are expected to take: ops that this onnx does not know or has deprecated, and
    inputs and outputs that are not fully declared. So it runs on a copy without those.
    """
    opsets = {each.domain: each.version for each in model.opset_import}
    if model.ir_version > IR_VERSION or opsets.get("", 0) > defs.onnx_opset_version():
        return ""
    model, has_external_data = deepcopy(model), False
    model.graph.name = model.graph.name or "unnamed"
    for node in model_nodes(model):
        is_known = defs.has(node.op_type, node.domain) and not defs.get_schema(node.op_type, node.domain).deprecated
        if not (node.domain or is_known):
            node.domain = _UNKNOWN_DOMAIN
    for imports in (model.opset_import, *(function.opset_import for function in model.functions)):
        imports.add(domain=_UNKNOWN_DOMAIN, version=1)
    for tensor in tensors(model):
        if tensor.data_location == TensorProto.EXTERNAL:
            has_external_data = True
            del tensor.external_data[:]
            tensor.external_data.add(key="location", value="#unread")  # the checker does not look for such a file
    declared = deepcopy(model)
    for value in (*declared.graph.input, *declared.graph.output):
        value.type.CopyFrom(helper.make_tensor_type_proto(TensorProto.FLOAT, ()))
    try:
        checker.check_model(declared)
        shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
    except (checker.ValidationError, shape_inference.InferenceError, ValueError) as error:
        if not (has_external_data and "external tensors" in str(error)):  # else it needs values that were left unread
            return " ".join(str(error).split())[:300]
    return ""
