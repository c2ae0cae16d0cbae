"""The ops of onnxruntime's own that shipped models contain, as its docs/ContribOperators.md describes them."""

DOMAIN = "com.microsoft"
