"""Generators for the ops of onnxruntime's own. Their descriptions do not mention empty tensors, so none is empty."""
