"""onnx's own node tests as a suite. They take seconds to build, so they are kept in the cache as one zip file."""

import io
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from workbench.cases.layout import case_files, read_case
from workbench.errors import WorkbenchError
from workbench.files import cache_dir, write_files
from workbench.graph.case import Case
from workbench.graph.graph import subject
from workbench.kit.values import Value
from workbench.oracle.protos import from_proto

PREFIX = "official/"
EXPANDED = "expanded"  # stands for the op, in the id of a case that is an op's function body


@dataclass(frozen=True)
class OfficialSuite:
    """An id is `official/<op>/<name>`, and each case is a unit."""

    ops: Sequence[str] = ()  # all, when empty

    def units(self) -> list[str]:
        _, contents = _opened(cache_file())
        return [unit for unit in contents if not self.ops or unit.split("/")[1] in self.ops]

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if wanted(unit):
            archive, contents = _opened(cache_file())
            case = read_case(unit, contents[unit], lambda name: archive.read(f"{unit}/{name}"))
            yield replace(case, op=unit.split("/")[1])


def cache_file() -> Path:
    return cache_dir() / f"official-1-onnx-{onnx.__version__}-numpy-{np.__version__}.zip"


def _cached(path: Path) -> zipfile.ZipFile | None:
    """The archive, if it is there and whole. It is held in memory, as forked workers would share a file's position."""
    with suppress(OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error):
        archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        if archive.namelist() and archive.testzip() is None:
            return archive
    return None


def _contents(archive: zipfile.ZipFile) -> dict[str, list[str]]:
    contents: dict[str, list[str]] = {}
    for entry in archive.namelist():
        *unit, name = entry.split("/", 3)
        contents.setdefault("/".join(unit), []).append(name)
    return contents


@cache
def _opened(path: Path) -> tuple[zipfile.ZipFile, dict[str, list[str]]]:
    if (archive := _cached(path)) is None:
        built = _build()
        with suppress(WorkbenchError):  # a cache that cannot be written only costs time
            write_files({path: built})
        archive = zipfile.ZipFile(io.BytesIO(built))
    return archive, _contents(archive)


def _build() -> bytes:
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
        from onnx.backend.test.case.node import collect_testcases

        tests = collect_testcases()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for case in sorted(map(_case, tests), key=lambda case: case.id):
            for name, content in case_files(case).items():
                archive.writestr(f"{case.id}/{name}", content)
    return buffer.getvalue()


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
