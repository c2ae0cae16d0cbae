"""Whether a backend's outputs are a right answer to a case."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from onnx import NodeProto

from workbench.cases.case import Case
from workbench.dtypes import dtype_of
from workbench.kit.registry import Kernel
from workbench.kit.tolerance import ACCUMULATED, EXACT, Tolerance, mismatch
from workbench.kit.values import Tensor, Value
from workbench.oracle import binding
from workbench.oracle.interpreter import kernel_for
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import attribute_value, model_nodes, opsets_of, to_tensor
from workbench.project.project import Project
from workbench.project.schema import Schema

RANDOM_OPS = frozenset(
    ["Bernoulli", "Multinomial", "RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"]
)


def compare(project: Project, case: Case, actual: Sequence[Value]) -> str | None:
    """What is wrong with the outputs: their count, then dtypes and shapes, then values. None when nothing is."""
    if len(actual) != len(case.expected):
        return f"count: expected {len(case.expected)} outputs, got {len(actual)}"
    nodes = [node for node in model_nodes(case.model) if node.op_type != "Constant"]
    found = [_kernel(project, case, node) for node in nodes]
    if any(each and each[1].any_rank for each in found):
        actual = list(map(_in_rank_of, actual, case.expected))
    pairs: list[tuple[str, Tensor, Tensor]] = []
    try:
        for declared, got, expected in zip(case.model.graph.output, actual, case.expected, strict=True):
            pairs += _tensor_pairs(declared.name, got, expected)
    except _Unlike as unlike:
        return str(unlike)

    shown = {"", *(value.name for value in case.model.graph.output)}
    if len(nodes) == 1 and found[0] and found[0][1].judge and shown.issuperset(nodes[0].output):
        problem = _ask_judge(case, nodes[0], *found[0], actual)
        return problem and f"values: {problem}"
    if any(is_random(case, node) for node in nodes):
        return None  # what comes out of a larger random graph has no property that we know
    tolerances = [each[1].tolerance if each else ACCUMULATED for each in found]
    tolerance = tolerances[0] if len(tolerances) == 1 else EXACT if set(tolerances) <= {EXACT} else ACCUMULATED
    for name, got, expected in pairs:
        problem = mismatch(got, expected, tolerance, _operands(case))
        if problem and not _within_stated(case, tolerance, got, expected):
            return f"values: {name}: {problem}"
    return None


def is_random(case: Case, node: NodeProto) -> bool:
    """Whether a node draws random numbers. Dropout does when it is known to be training, with a ratio above 0."""
    if node.op_type != "Dropout":
        return node.op_type in RANDOM_OPS
    given = {attribute.name: attribute_value(attribute) for attribute in node.attribute}
    given |= zip(("ratio", "training_mode"), map(_known(case).get, node.input[1:]), strict=False)
    is_training = not given.get("is_test") if opsets_of(case.model).get("", 7) < 7 else given.get("training_mode")
    return bool(np.any(is_training) and np.any(given.get("ratio") != 0))


def _in_rank_of(got: Value, expected: Value) -> Value:
    if (
        isinstance(got, np.ndarray)
        and isinstance(expected, np.ndarray)
        and got.squeeze().shape == expected.squeeze().shape
    ):
        return got.reshape(expected.shape)
    return got


class _Unlike(Exception):
    """The outputs differ in more than their values."""


def _tensor_pairs(name: str, got: Any, expected: Value) -> Iterator[tuple[str, Tensor, Tensor]]:
    if _kind(got) != _kind(expected):
        raise _Unlike(f"type: {name}: expected {_kind(expected)}, got {_kind(got)}")
    if isinstance(expected, np.ndarray):
        got = np.asarray(got)
        if _dtype_name(got) != _dtype_name(expected):
            raise _Unlike(f"dtype: {name}: expected {_dtype_name(expected)}, got {_dtype_name(got)}")
        if got.shape != expected.shape:
            raise _Unlike(f"shape: {name}: expected {list(expected.shape)}, got {list(got.shape)}")
        yield name, got, expected
    elif isinstance(expected, list):
        if len(got) != len(expected):
            raise _Unlike(f"length: {name}: expected {len(expected)} items, got {len(got)}")
        for index, item in enumerate(expected):
            yield from _tensor_pairs(f"{name}[{index}]", got[index], item)
    elif isinstance(expected, dict):
        if got.keys() != expected.keys():
            raise _Unlike(f"keys: {name}: expected {sorted(expected)}, got {sorted(got, key=str)}")
        values = np.array(list(expected.values()))  # a map's values are Python numbers, whose width says nothing
        values = values.astype(np.float32) if values.dtype.kind == "f" else values
        yield name, np.array([got[key] for key in expected], values.dtype), values


def _kind(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        return "a tensor"
    if isinstance(value, list | dict):
        return "a sequence" if isinstance(value, list) else "a map"
    return "nothing" if value is None else f"a Python {type(value).__name__}"


def _dtype_name(x: Tensor) -> str:
    try:
        return dtype_of(x).name
    except ValueError:
        return str(x.dtype)


def _kernel(project: Project, case: Case, node: NodeProto) -> tuple[Schema, Kernel] | None:
    try:
        return kernel_for(node, opsets_of(case.model), reference_kernels(project), project.catalogue)
    except (NotImplementedError, ValueError):
        return None


def _stored(case: Case) -> Iterator[tuple[str, Value]]:
    """The initializers and constants that lie in the model itself."""
    graph = case.model.graph
    yield from ((t.name, to_tensor(t)) for t in graph.initializer if t.data_location == t.DEFAULT)
    for node in graph.node:
        if node.op_type == "Constant" and node.attribute[0].t.data_location == node.attribute[0].t.DEFAULT:
            yield node.output[0], np.asarray(attribute_value(node.attribute[0]))


def _known(case: Case) -> dict[str, Value]:
    return {**dict(_stored(case)), **case.inputs}


def _operands(case: Case) -> Iterator[Value]:
    yield from case.inputs.values()
    yield from (value for _, value in _stored(case))


def _ask_judge(case: Case, node: NodeProto, schema: Schema, kernel: Kernel, actual: Sequence[Value]) -> str | None:
    assert kernel.judge
    values = _known(case)
    given = {attribute.name: attribute_value(attribute) for attribute in node.attribute}
    names = [value.name for value in case.model.graph.output]

    def in_node_order(outputs: Sequence[Value]) -> list[Value]:
        by_name = dict(zip(names, binding.as_outputs(tuple(outputs)), strict=True))
        return [by_name.get(name) for name in node.output]

    arguments = [in_node_order(actual), in_node_order(case.expected), *(values.get(name) for name in node.input)]
    with np.errstate(all="ignore"):
        return binding.call(
            kernel.judge, arguments, binding.keywords_for(kernel.judge, schema, given, len(node.output))
        )


def _within_stated(case: Case, tolerance: Tolerance, got: Tensor, expected: Tensor) -> bool:
    """Someone else's expected values are only as precise as the tolerance that they state for them."""
    if not case.stated_tolerance or tolerance is EXACT:
        return False
    stated = replace(tolerance, bounds=dict.fromkeys(tolerance.bounds, case.stated_tolerance), scaled=False)
    return mismatch(got, expected, stated) is None
