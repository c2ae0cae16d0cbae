"""onnx's own node tests as a suite. They take seconds to build, so they are kept in the cache."""

import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import onnx

from workbench.cases.layout import case_files, read_case
from workbench.graph.case import Case
from workbench.graph.graph import subject
from workbench.kit.values import Value
from workbench.oracle.protos import from_proto
from workbench.store import Store

PREFIX = "official/"
EXPANDED = "expanded"  # stands for the op, in the id of a case that is an op's function body


@dataclass(frozen=True)
class OfficialSuite:
    """An id is `official/<op>/<name>`, and each case is a unit."""

    ops: Sequence[str] = ()  # all, when empty

    def units(self) -> list[str]:
        return [unit for unit in _folders() if not self.ops or unit.split("/")[1] in self.ops]

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if wanted(unit):
            files = _folders()[unit]
            yield replace(read_case(unit, files, files.__getitem__), op=unit.split("/")[1])


@cache
def _folders() -> dict[str, dict[str, bytes]]:
    """The files of each case in the standard layout, by the case's id."""
    store = Store("official", onnx.__version__, np.__version__)
    if (folders := store.load("folders")) is None:
        with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
            from onnx.backend.test.case.node import collect_testcases

            tests = collect_testcases()
        folders = {case.id: case_files(case) for case in sorted(map(_case, tests), key=lambda case: case.id)}
        store.save("folders", folders)
    return folders


def _case(test: Any) -> Case:
    op = EXPANDED if "_expanded" in test.name else subject(test.model.graph.node)
    names = [value.name for value in test.model.graph.input]
    first, *further = (
        Case(
            f"{PREFIX}{op}/{test.name}",
            op,
            test.model,
            dict(zip(names, map(_value, inputs), strict=False)),
            [_value(output) for output in outputs],
            stated_tolerance=(test.rtol, test.atol),
        )
        for inputs, outputs in test.data_sets
    )
    return replace(first, further=further)


def _value(value: Any) -> Value:
    if isinstance(value, onnx.TensorProto):
        return from_proto(value)
    if isinstance(value, list):
        return [_value(item) for item in value]
    return value if value is None or isinstance(value, dict) else np.asarray(value)
