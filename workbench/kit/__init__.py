"""All that kernels, recipes, patterns and stubs import."""

from workbench.dtypes import DType, dtype_of
from workbench.kit.builder import Builder, Wire, Wires
from workbench.kit.draw import Draw
from workbench.kit.pick import Pick
from workbench.kit.precision import widen, widened
from workbench.kit.registry import deep_recipe, feature, generator, kernel, pattern, recipe, torch_recipe
from workbench.kit.sample import ModelSample, Sample, empty_optional, empty_sequence, float32, int32, int64, optional
from workbench.kit.tolerance import ACCUMULATED, APPROXIMATE, EXACT, ROUNDED, mismatch
from workbench.kit.values import Graph, Tensor, Value

__all__ = [
    "ACCUMULATED",
    "APPROXIMATE",
    "EXACT",
    "ROUNDED",
    "Builder",
    "DType",
    "Draw",
    "Graph",
    "ModelSample",
    "Pick",
    "Sample",
    "Tensor",
    "Value",
    "Wire",
    "Wires",
    "deep_recipe",
    "dtype_of",
    "empty_optional",
    "empty_sequence",
    "feature",
    "float32",
    "generator",
    "int32",
    "int64",
    "kernel",
    "mismatch",
    "optional",
    "pattern",
    "recipe",
    "torch_recipe",
    "widen",
    "widened",
]
