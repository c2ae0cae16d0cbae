"""Who provides the ops outside the standard."""

from functools import cache

from workbench.project.custom import onnxruntime_schemas

_BY_DOMAIN = {
    "com.microsoft": "onnxruntime",
    "com.microsoft.extensions": "onnxruntime-extensions",
    "com.ms.internal": "onnxruntime",
    "ai.onnx.contrib": "onnxruntime-extensions",
    "com.amd.quark": "AMD Quark",
    "mmcv": "MMCV",
    "mmdeploy": "MMDeploy",
    "org.openvinotoolkit": "OpenVINO",
    "org.pytorch": "PyTorch, whose exporter left it untranslated",
    "qonnx.custom_op": "QONNX",
    "finn.custom_op": "FINN",
    "trt": "TensorRT",
}


def library_of(domain: str) -> str | None:
    """By the longest known start of the domain."""
    known = [start for start in _BY_DOMAIN if f"{domain}.".startswith(f"{start}.")]
    return _BY_DOMAIN[max(known, key=len)] if known else None


@cache
def onnxruntime_ops() -> dict[tuple[str, str], int]:
    """The first opset of every op that the installed onnxruntime knows, by domain and name.

    It adds some ops to the standard's domain, and has a few of the standard's own from an earlier opset on.
    """
    try:
        schemas = onnxruntime_schemas()
    except ImportError:
        return {}
    return {(schema.domain, schema.name): schema.since_version for schema in reversed(schemas)}
