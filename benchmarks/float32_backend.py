"""A sound backend that rounds otherwise than the reference: its own kernels in float32, summing from the far end.

`workbench fuzz` must find nothing on it. Name it in ops.yaml as `float32: {module: float32_backend}`, with this folder
on PYTHONPATH.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
from onnx import TensorProto

from workbench.files import BUILTIN_ROOT
from workbench.kit.registry import Kernel, marks_in
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import Kernels, reference_kernels
from workbench.oracle.protos import fed_inputs
from workbench.project.project import load_project

FAMILIES = "activations arithmetic attention convolution cumulative linear_algebra losses normalization pooling"
FAMILIES += " recurrent reductions softmax unary"
PRECISIONS = ("stash_type", "softmax_precision")  # attributes that may ask for more than float32
PROJECT = load_project(BUILTIN_ROOT)


def running_sum(x, axis=None, dtype=None, keepdims=False):
    """One term after another, the last first."""
    y = np.asarray(x, dtype)
    if y.dtype != np.float32 or not y.size:
        return np.sum(x, axis, dtype, keepdims=keepdims)
    axes = tuple(range(y.ndim)) if axis is None else tuple(int(each) % y.ndim for each in np.atleast_1d(axis))
    for each in axes:
        y = np.cumsum(np.flip(y, each), each).take([-1], each)
    return y if keepdims else y.squeeze(axes)


class NarrowNumpy:
    """numpy, as the copies of the kernels see it."""

    float64, sum = np.float32, staticmethod(running_sum)

    def __getattr__(self, name):
        return getattr(np, name)


@cache
def narrow_kernels():
    """A second copy of the kernels, since the first gives the expected answers in this very process."""
    spec = ModuleSpec("float32_reference", None, is_package=True)
    spec.submodule_search_locations = [str(BUILTIN_ROOT / "reference")]
    sys.modules[spec.name] = module_from_spec(spec)
    with patch.multiple("workbench.kit", widen=lambda x: x, widened=lambda function: function):
        modules = [import_module(f"{spec.name}.{family}") for family in FAMILIES.split()]
    for module in modules:
        module.np = NarrowNumpy()
    found = sorted((kernel for module in modules for kernel in marks_in(module, Kernel)), key=lambda each: each.since)
    return Kernels(lambda op: [kernel for kernel in found if kernel.op == op])


def in_float32(step):
    ours = step.run()
    floats = {x.dtype for x in (*step.inputs, *ours) if isinstance(x, np.ndarray) and x.dtype.kind in "fV"}
    is_float32 = floats == {np.dtype(np.float32)} and getattr(next(iter(step.inputs), None), "dtype", None) in floats
    is_float32 &= all(a.i != TensorProto.DOUBLE for a in step.node.attribute if a.name in PRECISIONS)
    if step.is_call or not is_float32 or not (kernel := narrow_kernels().at(step.schema.op, step.schema.version)):
        return ours
    vars(step)["_resolved"] = step.schema, kernel
    return [y if like is None else np.asarray(y).astype(like.dtype) for y, like in zip(step.run(), ours, strict=True)]


def prepare(model, device):
    interpreter = Interpreter(model, reference_kernels(PROJECT), PROJECT.catalogue, hook=in_float32)
    names = [value.name for value in fed_inputs(model.graph)]
    return SimpleNamespace(run=lambda inputs: interpreter.run(dict(zip(names, inputs, strict=True))))
