"""Built cases, kept between runs under the hash of all that they depend on. Verdicts are never kept."""

import hashlib
import os
import pickle
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import onnx
import PIL

import workbench
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT, cache_dir, files_in, write_files
from workbench.graph.case import Case
from workbench.oracle.files_read import files_read, stamp
from workbench.oracle.loader import own_imports
from workbench.project.project import CATALOGUE_FILE, Project

MAX_BYTES = 2**29  # for the cases of all projects and versions together

_SOURCE_FOLDERS = ("reference", "test_graphs/recipes", "test_graphs/patterns")
_ENGINE = ("cases", "graph", "judge", "kit", "oracle", "project", "results", "traits")

Wanted = Callable[[str], bool]


class CaseCache:
    """A file for each unit, in a folder for each state of the sources.

    A file is built again when it is damaged, or when something that the project's own code read for it has changed.
    """

    def __init__(self, project: Project) -> None:
        self.folder = cache_dir() / "cases" / _fingerprint(project, own := _own_sources(project))
        self._has_own_code, self._stamps = bool(own), dict[str, bytes]()
        with suppress(OSError):
            os.utime(self.folder)

    def cases(self, unit: str, wanted: Wanted, build: Callable[[Wanted], Iterator[Case]]) -> Iterator[Case]:
        """A unit is kept only when all of it is wanted, since nothing else is built."""
        if (kept := self.load(unit)) is not None:
            yield from (case for case in kept if wanted(case.id))
            return
        answers: list[bool] = []
        built: list[Case] = []

        def ask(case_id: str) -> bool:
            answers.append(wanted(case_id))
            return answers[-1]

        try:
            built.extend(build(ask))
        except WorkbenchError:
            yield from built
            raise
        if all(answers):
            self.save(unit, built)  # before any is run, since a backend may bring this process down
        yield from built

    def load(self, name: str) -> Any:
        with suppress(OSError):
            data = memoryview(self._path(name).read_bytes())
            if len(data) > 4 and zlib.crc32(data[4:]) == int.from_bytes(data[:4]):
                stamps, content = pickle.loads(data[4:])
                return content if all(self._stamp(file) == then for file, then in stamps.items()) else None
        return None

    def save(self, name: str, content: object) -> None:
        data = pickle.dumps((files_read() if self._has_own_code else {}, content), pickle.HIGHEST_PROTOCOL)
        with suppress(WorkbenchError, OSError):  # a cache that cannot be written only costs time
            if len(data) < MAX_BYTES // 16:
                write_files({self._path(name): zlib.crc32(data).to_bytes(4) + data})

    def prune(self) -> None:
        """Remove the folders that were used longest ago, until all fit the limit."""
        with suppress(OSError):
            folders, total = sorted(self.folder.parent.iterdir(), key=lambda folder: -folder.stat().st_mtime), 0
            for folder in folders:
                total += sum(entry.stat().st_size + 4096 for entry in os.scandir(folder))
                if total > MAX_BYTES:
                    shutil.rmtree(folder, ignore_errors=True)

    def _stamp(self, file: str) -> bytes:
        return self._stamps[file] if file in self._stamps else self._stamps.setdefault(file, stamp(file))

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.{zlib.crc32(name.encode()):08x}"  # two names may differ in letter case alone


def _fingerprint(project: Project, own_sources: list[Path]) -> str:
    digest = hashlib.sha256(_builtin_fingerprint() + b"%d" % project.profile.usual_opset)
    for path in own_sources:
        with suppress(OSError):
            digest.update(bytes(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:24]


@cache
def _builtin_fingerprint() -> bytes:
    versions = sys.version, onnx.__version__, np.__version__, ml_dtypes.__version__, PIL.__version__
    threads = os.environ.get("OPENBLAS_NUM_THREADS")  # how a product of matrices is split decides its last bits
    digest, package = hashlib.sha256(repr((versions, threads)).encode()), Path(workbench.__file__).parent
    folders = [*(package / name for name in _ENGINE), *(BUILTIN_ROOT / name for name in _SOURCE_FOLDERS)]
    files = [path for folder in folders for path in _files_in(folder)]
    for path in (*files, package / "dtypes.py", BUILTIN_ROOT / CATALOGUE_FILE):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def _own_sources(project: Project) -> list[Path]:
    """The files in a project's folders of kernels and recipes, the modules that those import, and its ops.yaml."""
    if not project.exists or project.root == BUILTIN_ROOT:
        return []
    found = {path for folder in _SOURCE_FOLDERS for path in _files_in(project.root / folder)}
    if not found:
        return []  # projects without cases of their own share one folder
    return sorted({*found, *own_imports(project, _SOURCE_FOLDERS), project.root / CATALOGUE_FILE})


def _files_in(folder: Path) -> list[Path]:
    return [path for _, path in files_in(folder, without=["__pycache__"])]
