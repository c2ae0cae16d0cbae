"""The folders of cases that a project lists under `cases:`. Each is a subject, and each case in it a sample."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from workbench.cases.layout import BadCasesError, FolderSuite
from workbench.errors import WorkbenchError
from workbench.files import files_in, shown
from workbench.graph.case import Case
from workbench.project.project import Project
from workbench.results.verdicts import FOLDER, RUNTIME, CaseId


def folders(project: Project) -> dict[str, Path]:
    return {FOLDER + _word(folder): project.root / folder for folder in project.case_folders}


def folder_cases(project: Project, name: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
    """The cases in one such folder. Their ids all have the same version, dtype and form, which mean nothing here."""
    if not (folder := folders(project)[name]).is_dir():
        raise WorkbenchError(f"{shown(folder)}: no such folder. ops.yaml lists it under `cases`.")
    suite, bad = FolderSuite(folder), dict[str, str]()
    for unit in suite.units() if any(path.suffix != ".md" for _, path in files_in(folder)) else ():
        if wanted(case_id := str(CaseId(name, 1, _word(unit if unit != "." else folder.name), "float32", RUNTIME))):
            try:
                yield from (replace(case, id=case_id, op=name) for case in suite.cases(unit, lambda _: True))
            except BadCasesError as error:
                bad[case_id] = str(error)
    if bad:
        raise BadCasesError(bad)


def _word(path: str) -> str:
    """A path as one word of an id. Where that loses something, a checksum keeps two paths apart."""
    plain = Path(path).as_posix()
    word = re.sub(r"[^A-Za-z0-9_.-]+", "_", plain.replace("/", "."))
    is_lossless = re.fullmatch(r"[A-Za-z0-9_/-]+", plain)
    return word if is_lossless else f"{word}.{zlib.crc32(plain.encode(errors='surrogateescape')):08x}"
