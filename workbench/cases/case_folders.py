"""Finding the folders of a tree that hold cases, so that none is passed over in silence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from workbench.cases.data_sets import DATA_SET, data_sets
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.model_file.text import is_text

MODEL_FILE = "model.onnx"
TRANSFORMED_FILE = "transformed.onnx"  # beside a saved fault


@dataclass
class Survey:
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


def survey(root: Path) -> Survey:
    found = Survey()
    for folder in _folders(root, ()):
        files = files_of(folder)
        models = models_among(files)
        has_data = any(name.lower().startswith("test_data") for name in data_sets(files))
        is_case = models == [MODEL_FILE] or has_data or bool(models and data_sets(files))
        found.cases += [folder] * is_case
        for entry in _entries(folder):
            if entry.name.startswith("."):
                continue
            if not entry.exists():
                found.passed_over.append(f"{shown(entry)} is not run: it is a link that leads nowhere.")
            elif entry.name in models and not is_case:
                found.passed_over.append(f"{shown(entry)} is not run: there is no {DATA_SET}_0 beside it.")
            elif entry.suffix.lower() == ".onnx" and entry.name not in (*models, TRANSFORMED_FILE) and entry.is_file():
                found.passed_over.append(f"{shown(entry)} is not run: the data beside it is that of {MODEL_FILE}.")
    return found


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
