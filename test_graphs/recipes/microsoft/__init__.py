"""Recipes for the ops of onnxruntime's own, in modules named like those of their kernels."""
