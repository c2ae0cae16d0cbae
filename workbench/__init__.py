"""Measure which ONNX ops a backend really supports."""

__version__ = "0.1.0"
