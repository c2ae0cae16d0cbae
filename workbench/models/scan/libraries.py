"""Who provides the ops outside the standard."""

import os
from functools import cache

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
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from onnxruntime.capi import onnxruntime_pybind11_state as state
    except ImportError:
        return {}
    newest_first = sorted(state.get_all_operator_schema(), key=lambda schema: -schema.since_version)
    return {(schema.domain, schema.name): schema.since_version for schema in newest_first}
