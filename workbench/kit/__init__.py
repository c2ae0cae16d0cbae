"""All that kernels, recipes, patterns, rewrites and stubs import."""

from workbench.dtypes import DType, dtype_of
from workbench.kit.builder import Builder, Wire, Wires
from workbench.kit.draw import Draw
from workbench.kit.facts import Facts, Flow, degenerate
from workbench.kit.leeway import ANY_RESULT, INVALID, LOST_PRECISION, Reading, anything, between, either
from workbench.kit.node import Node, Sketch
from workbench.kit.pick import Pick
from workbench.kit.precision import widen, widened
from workbench.kit.registry import (
    ambiguity,
    deep_recipe,
    feature,
    generator,
    kernel,
    pattern,
    recipe,
    rewrite,
    torch_recipe,
)
from workbench.kit.rewriter import Rewriter, require
from workbench.kit.sample import ModelSample, Sample, empty_optional, empty_sequence, float32, int32, int64, optional
from workbench.kit.tolerance import ACCUMULATED, APPROXIMATE, EXACT, QUANTIZED, ROUNDED, Tolerance, mismatch
from workbench.kit.values import Graph, Tensor, Value

__all__ = [
    "ACCUMULATED",
    "ANY_RESULT",
    "APPROXIMATE",
    "EXACT",
    "INVALID",
    "LOST_PRECISION",
    "QUANTIZED",
    "ROUNDED",
    "Builder",
    "DType",
    "Draw",
    "Facts",
    "Flow",
    "Graph",
    "ModelSample",
    "Node",
    "Pick",
    "Reading",
    "Rewriter",
    "Sample",
    "Sketch",
    "Tensor",
    "Tolerance",
    "Value",
    "Wire",
    "Wires",
    "ambiguity",
    "anything",
    "between",
    "deep_recipe",
    "degenerate",
    "dtype_of",
    "either",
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
    "require",
    "rewrite",
    "torch_recipe",
    "widen",
    "widened",
]
