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
def onnxruntime_ops() -> frozenset[tuple[str, str]]:
    """The domain and name of every op that the installed onnxruntime knows. It adds some to the standard's domain."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from onnxruntime.capi import onnxruntime_pybind11_state as state
    except ImportError:
        return frozenset()
    return frozenset((schema.domain, schema.name) for schema in state.get_all_operator_schema())
