"""A wrong answer as text that a person can check by eye."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import onnx

from workbench.graph.case import Case
from workbench.judge.compare import portable
from workbench.kit.values import Value
from workbench.oracle.protos import attribute_value, nodes_text, to_tensor
from workbench.results.verdicts import Evidence

MAX_INPUTS = 12
MAX_NODES = 24


def evidence(case: Case, actual: Sequence[Value]) -> Evidence:
    graph = case.model.graph
    nodes = [node for node in graph.node if node.op_type != "Constant"] or list(graph.node)
    attributes = nodes[0].attribute if len(nodes) == 1 else ()
    stored = [t for t in graph.initializer[:MAX_INPUTS] if t.data_location == t.DEFAULT and t.name not in case.inputs]
    outputs = [value.name for value in graph.output]
    return Evidence(
        tuple(map(_node, nodes)) if 1 < len(nodes) <= MAX_NODES else (),
        tuple((attribute.name, _attribute(attribute_value(attribute))) for attribute in attributes),
        _lines([*case.inputs.items(), *((tensor.name, to_tensor(tensor)) for tensor in stored)]),
        _lines(zip(outputs, case.expected, strict=False)),
        _lines(zip(outputs, map(portable, actual), strict=False)),
    )


def _node(node: onnx.NodeProto) -> tuple[str, str]:
    outputs, _, call = nodes_text([node]).partition(" = ")
    return outputs, call[:500]


def _lines(named: Iterable[tuple[str, Value]]) -> tuple[tuple[str, str], ...]:
    return tuple((name, as_text(value)) for name, value in named)


def _attribute(value: Any) -> str:
    if isinstance(value, onnx.GraphProto):
        return onnx.printer.to_text(value)
    return (
        as_text(value) if isinstance(value, np.ndarray) else f"{value:.7g}" if isinstance(value, float) else repr(value)
    )


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join([f"a sequence of {len(value)}", *map(as_text, value[:4])])
    if not isinstance(value, np.ndarray | np.generic):
        return "nothing" if value is None else repr(value)[:500]
    x = np.asarray(value)
    body = np.array2string(x, max_line_width=96, threshold=96, edgeitems=3, separator=" ")
    head = f"{'string' if x.dtype.kind in 'OU' else x.dtype}{list(x.shape)}"
    return f"{head}\n{body}" if "\n" in body else f"{head} {body}"
