"""Test graphs for people to commit: `make-graph`, with onnx.helper or torch. Measuring needs none of it."""
