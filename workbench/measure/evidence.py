"""A wrong answer as text that a person can check by eye."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import onnx

from workbench.dtypes import dtype_of
from workbench.graph.case import Case
from workbench.judge.compare import Mismatch, paired, portable
from workbench.kit.tolerance import agreement
from workbench.kit.values import Tensor, Value
from workbench.oracle.protos import attribute_value, nodes_text, to_tensor
from workbench.results.verdicts import Evidence

MAX_INPUTS = 12
MAX_NODES = 24
MAX_ELEMENTS = 96  # a larger tensor is printed without its middle
EXCERPT_LENGTH = 6


def evidence(case: Case, actual: Sequence[Value]) -> Evidence:
    graph = case.model.graph
    nodes = [node for node in graph.node if node.op_type != "Constant"] or list(graph.node)
    attributes = nodes[0].attribute if len(nodes) == 1 else ()
    stored = [t for t in graph.initializer[:MAX_INPUTS] if t.data_location == t.DEFAULT and t.name not in case.inputs]
    inputs = [*case.inputs.items(), *((tensor.name, to_tensor(tensor)) for tensor in stored)]
    outputs = [value.name for value in graph.output]
    answers = list(map(portable, actual))
    excerpts = [pair for output in zip(outputs, answers, case.expected, strict=False) for pair in _excerpts(*output)]
    return Evidence(
        tuple(map(_node, nodes)) if 1 < len(nodes) <= MAX_NODES else (),
        tuple((attribute.name, _attribute(attribute_value(attribute))) for attribute in attributes),
        _lines(inputs if len(nodes) <= MAX_NODES else ()),  # without the nodes, they explain nothing
        _lines([*zip(outputs, case.expected, strict=False), *((place, wanted) for place, _, wanted in excerpts)]),
        _lines([*zip(outputs, answers, strict=False), *((place, got) for place, got, _ in excerpts)]),
    )


def _excerpts(name: str, actual: Any, expected: Value) -> Iterator[tuple[str, Tensor, Tensor]]:
    """For each tensor that is too large to print whole: where it first differs, and both sides from there on."""
    pairs = paired(name, actual, expected)
    for label, got, wanted in () if isinstance(pairs, Mismatch) else pairs:
        if wanted.size > MAX_ELEMENTS and (place := _first_difference(got, wanted)):
            *row, start = place
            stop = min(start + EXCERPT_LENGTH, wanted.shape[-1])
            index: Any = (*row, slice(start, stop))
            yield f"{label}[{', '.join([*map(str, row), f'{start}:{stop}'])}]", got[index], wanted[index]


def _first_difference(actual: Tensor, expected: Tensor) -> tuple[int, ...]:
    """Differences that look like rounding count only if there are no others."""
    allowances: list[Tensor | float] = [0]
    if dtype_of(expected).is_float:
        with np.errstate(all="ignore"):
            size = 1 + np.abs(np.nan_to_num(expected.astype(np.float32), posinf=0, neginf=0))
        allowances = [1e-2 * size, 1e-4 * size, 0] if expected.itemsize < 4 else [1e-4 * size, 0]
    for allowed in allowances:
        if not (agrees := agreement(actual, expected, allowed)).all():
            return tuple(map(int, np.unravel_index(np.argmin(agrees), expected.shape)))
    return ()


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
    shown = x.ravel() if x.size > MAX_ELEMENTS and x.ndim > 2 else x  # or its corners alone would fill the screen
    body = np.array2string(shown, max_line_width=96, threshold=MAX_ELEMENTS, edgeitems=3, separator=" ")
    head = f"{'string' if x.dtype.kind in 'OU' else x.dtype}{list(x.shape)}"
    return f"{head}\n{body}" if "\n" in body else f"{head} {body}"
