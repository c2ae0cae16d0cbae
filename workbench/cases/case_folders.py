"""Finding the folders of a tree that hold cases, so that none is passed over in silence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from workbench.cases.data_sets import DATA_SET, data_sets
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.graph.file.text import is_text

MODEL_FILE = "model.onnx"
TRANSFORMED_FILE = "transformed.onnx"  # beside a saved fault
TOLERANCE_FILE = "tolerance.npz"  # likewise
NOTES_FILE = "data.json"  # onnx keeps a case's tolerance here; we add why a case is disputed


@dataclass
class CaseTree:
    cases: list[Path] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # a message for each thing that only looks like a case


def models_among(files: Iterable[str]) -> list[str]:
    """The files that could be a case's model. Beside a binary model, one in text is taken to be its picture."""
    own = sorted(file for file in files if "/" not in file)
    binary = [file for file in own if file.lower().endswith(".onnx")]
    return [MODEL_FILE] if MODEL_FILE in own else binary or list(filter(is_text, own))


def files_of(folder: Path) -> list[str]:
    """The files in a folder, and in those of its folders that could be data sets. An empty data set ends in "/"."""
    files = _file_names(folder)
    for inner in (entry for entry in _entries(folder) if entry.is_dir() and not entry.name.startswith(".")):
        names = _file_names(inner)
        if models_among(names):  # a case of its own
            continue
        if inner.name.lower().startswith(DATA_SET):
            files += [f"{inner.name}/{name}" for name in names or [""]]
        elif models_among(files):
            files += [f"{inner.name}/{name}" for name in names]
    return files


def find_cases(root: Path) -> CaseTree:
    found, taken = CaseTree(), set[Path]()  # the data files of the cases that were found so far
    for folder in _folders(root, ()):
        files = files_of(folder)
        models, sets = models_among(files), data_sets(files)
        has_data = any(name.lower().startswith("test_data") for name in sets)
        if is_case := models == [MODEL_FILE] or has_data or bool(models and sets):
            found.cases.append(folder)
            taken.update(folder / file for names in sets.values() for file in names)
        for entry in _entries(folder):
            if entry not in taken and not entry.name.startswith(".") and (why := _why_not(entry, models, is_case)):
                found.passed_over.append(f"{shown(entry)} is not run: {why}.")
    return found


def _why_not(entry: Path, models: Sequence[str], is_case: bool) -> str:
    """Why a file that looks like part of a case is not run. Empty for any other file, and for a folder."""
    name = entry.name.lower()
    if not entry.is_file():
        return "" if entry.exists() else "it is a link that leads nowhere"
    if entry.name in models and not is_case:
        return f"there is no {DATA_SET}_0 beside it"
    if name.endswith(".onnx") and entry.name not in (*models, TRANSFORMED_FILE):
        return f"the data beside it is that of {MODEL_FILE}"
    if is_case:
        is_unread = name.endswith(".npz") and name != TOLERANCE_FILE
        return "beside other data, an archive's name must start with test_data" if is_unread else ""
    if name == NOTES_FILE or re.fullmatch(r"outputs?[_-]?0?\.(pb|np[yz])", name):
        return "there is no model beside it"
    return "it must be unpacked first" if name.endswith((".tar.gz", ".tgz", ".zip")) else ""


def _folders(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    """Links are followed, but for one that leads back up."""
    yield folder
    above = (*above, folder.resolve())
    for entry in _entries(folder):
        if entry.is_dir() and entry.name != ".git" and not any(each.is_relative_to(entry.resolve()) for each in above):
            yield from _folders(entry, above)


def _file_names(folder: Path) -> list[str]:
    return [entry.name for entry in _entries(folder) if not (entry.name.startswith(".") or entry.is_dir())]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise WorkbenchError(f"{shown(folder)}: cannot be read: {error.strerror}.") from None
