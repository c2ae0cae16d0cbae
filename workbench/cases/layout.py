"""The standard ONNX test layout: model.onnx beside test_data_set_N/{input,output}_N.pb."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from google.protobuf.message import DecodeError
from onnx import ModelProto

from workbench.cases.case_folders import MODEL_FILE as MODEL_FILE
from workbench.cases.case_folders import NOTES_FILE, files_of, find_cases, models_among
from workbench.cases.data_sets import DATA_SET, data_sets, read_data_set
from workbench.errors import WorkbenchError
from workbench.files import shown, write_files
from workbench.graph.case import Case
from workbench.graph.file.reader import external_files, read_skeleton
from workbench.graph.file.text import is_text, parse_text
from workbench.graph.graph import subject
from workbench.oracle.external_data import stored_at, tensors
from workbench.oracle.protos import encode, in_feed_order, model_nodes
from workbench.project.adapters import ADAPTERS
from workbench.project.schema import op_name

DEFAULT_TOLERANCE = {"rtol": 1e-3, "atol": 1e-7}  # onnx's, for the one that a case leaves out
_SWITCHES = {switch.name: switch.values for adapter in ADAPTERS.values() for switch in adapter.switches}


class BadCasesError(WorkbenchError):
    """Some of a user's folders hold no usable case. A run names them, and goes on with the others."""

    def __init__(self, causes: Mapping[str, str]) -> None:
        super().__init__("\n".join(causes.values()))
        self.causes = causes  # a message for each, by the id that its case would have


def case_files(case: Case, comparing: Mapping[str, object] | None = None) -> dict[str, bytes]:
    """The files of a case's folder, by their paths within it. `comparing` has further keys for its data.json."""
    graph = case.model.graph
    files = {MODEL_FILE: case.model.SerializeToString(), **case.files}
    for number, each in enumerate((case, *case.further)):
        inputs = [(value, each.inputs[value.name]) for value in in_feed_order(graph)[: len(each.inputs)]]
        for kind, pairs in (("input", inputs), ("output", list(zip(graph.output, each.expected, strict=True)))):
            for index, (declared, value) in enumerate(pairs):
                files[f"test_data_set_{number}/{kind}_{index}.pb"] = encode(value, declared.type, declared.name)
    notes: dict[str, object] = dict(zip(("rtol", "atol"), case.stated_tolerance or (), strict=False))
    notes = notes or dict(comparing or {})
    if case.dispute:
        notes["disputed"] = case.dispute
    if case.switches:
        notes["switches"] = dict(case.switches)
    if notes:
        files[NOTES_FILE] = json.dumps(notes, indent=2).encode() + b"\n"
    return files


def read_case(case_id: str, names: Iterable[str], read: Callable[[str], bytes]) -> Case:
    """A case from the files of its folder. Raises ValueError, naming the file, when they make no case."""
    names = list(names)
    model, sets = _model(names, read), data_sets(names)
    folders = {name.partition("/")[0] for name in names if name.lower().startswith(DATA_SET) and "/" in name}
    if empty := sorted(folders - sets.keys()):
        raise ValueError(f"{empty[0]} holds no input_N.pb and output_N.pb files")
    if not sets:
        raise ValueError("there is no test_data_set_0 with input_N.pb and output_N.pb files")
    notes = next((name for name in names if name.lower() == NOTES_FILE), None)
    stated = _notes(read(notes) if notes else b"{}")
    op, values = subject(model.graph.node), (read_data_set(model.graph, files, read) for files in sets.values())
    first, *further = (Case(case_id, op, model, *each, **stated) for each in values)
    return replace(first, further=further)


def _model(names: Sequence[str], read: Callable[[str], bytes]) -> ModelProto:
    match models_among(names):
        case []:
            raise ValueError("it has test data, but no model. That is an .onnx file, or ONNX text in an .onnxtxt file")
        case [name] if is_text(name):
            try:
                model = parse_text(read(name))
            except ValueError as error:
                raise ValueError(f"{name} {error}") from None
        case [name]:
            try:
                model = ModelProto.FromString(read(name))
            except DecodeError:
                model = ModelProto()
        case several:
            raise ValueError(f"the data could be that of {' or '.join(several)}. Call the right one {MODEL_FILE}")
    if not model.graph.output:
        raise ValueError(f"{name} is not an ONNX model")
    return model


def _notes(data: bytes) -> dict[str, Any]:
    """The fields of a case that its data.json gives."""
    try:
        if not isinstance(notes := json.loads(data, object_pairs_hook=_by_plain_keys), dict):
            raise ValueError('it must be an object, such as {"rtol": 1e-3}')
        stated = {key: _bound(key, notes[key]) for key in DEFAULT_TOLERANCE if notes.get(key) is not None}
        switches = notes.get("switches") or {}
        if not isinstance(switches, dict) or not all(
            value in _SWITCHES.get(name, ()) for name, value in switches.items()
        ):
            raise ValueError('switches are those that `fuzz` writes, such as {"threads": "4"}')
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{NOTES_FILE} cannot be read ({error})") from None
    bounds = DEFAULT_TOLERANCE | stated
    binds = not notes.get("advisory")
    return {
        "dispute": str(notes.get("disputed") or ""),
        "stated_tolerance": (bounds["rtol"], bounds["atol"]) if stated and binds else None,
        "compares_shape": binds and notes.get("compare") == "shape",
        "switches": switches,
    }


def _by_plain_keys(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key.strip().lower(), value) is not value and found[key.strip().lower()] != value:
            raise ValueError(f'it has "{key}" twice')
    return found


def _bound(key: str, written: Any) -> float:
    with suppress(ValueError, TypeError, OverflowError):
        if not isinstance(written, bool) and 0 <= float(written) < math.inf:
            return float(written)
    raise ValueError(f"{key} is a number from 0 up, such as 1e-3, not {json.dumps(written)}")


def write_case(case: Case, parent: Path, name: str, extras: Mapping[str, bytes] | None = None) -> Path:
    """Write a case into a new folder below `parent`, or find the folder that already holds just that."""
    files = {**case_files(case), **(extras or {})}
    name = re.sub(r"[^A-Za-z0-9_]+", "-", name).strip("-")[:80]
    folders = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
    folder = next(each for each in folders if not (each.exists() or each.is_symlink()) or _holds(each, files))
    if not folder.exists():
        write_files({folder / file: content for file, content in files.items()})
    return folder


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    return all((folder / name).is_file() and (folder / name).read_bytes() == data for name, data in files.items())


@dataclass(frozen=True)
class FolderSuite:
    """Any tree in the standard layout. A case's id is its folder within the tree, and each case is a unit."""

    root: Path
    ops: Sequence[str] = ()  # keep the cases that use one of these; all, when empty

    def units(self) -> list[str]:
        if not self.root.is_dir():
            raise WorkbenchError(f"{shown(self.root)}: no such folder.")
        found = find_cases(self.root)
        if not found.cases:
            hint = "".join(found.passed_over[:1]) or f"A case is a folder with a {MODEL_FILE} and a {DATA_SET}_0."
            raise WorkbenchError(f"{shown(self.root)}: holds no case. {hint}")
        return sorted(folder.relative_to(self.root).as_posix() for folder in found.cases)

    def passed_over(self) -> list[str]:
        """A message for each thing in the tree that looks like a case, and is not run."""
        return find_cases(self.root).passed_over

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if not wanted(unit):
            return
        folder = self.root.absolute() / unit
        names = files_of(folder)
        try:
            case = read_case(unit, names, partial(_fetched, folder))
            case = replace(case, folder=folder)
            _require_weights(case.model, model := folder / models_among(names)[0])
            if is_text(model.name):
                case = _everywhere(case, files=external_data(case.model, folder))
            else:
                case = _everywhere(case, path=model)
        except (ValueError, OSError) as error:
            raise BadCasesError({unit: f"{shown(folder)}: {error}."}) from None
        except WorkbenchError as error:
            raise BadCasesError({unit: str(error)}) from None
        if not self.ops or any(op_name(node.domain, node.op_type) in self.ops for node in model_nodes(case.model)):
            yield case


def _fetched(folder: Path, name: str) -> bytes:
    if (data := (folder / name).read_bytes()).startswith(b"version https://git-lfs"):
        raise ValueError(f"{name} is a Git LFS pointer. `git lfs pull` fetches the file itself")
    return data


def _require_weights(model: ModelProto, path: Path) -> None:
    """Refuse a model whose external data is not all there, since a backend would be blamed for not loading it."""
    if external := [tensor for tensor in tensors(model) if tensor.data_location == tensor.EXTERNAL]:
        read_skeleton(path)  # refuses data that lies elsewhere, as it does for `scan` and `verify`
    for tensor in external:
        stored_at(tensor, path.parent)


def external_data(model: ModelProto, folder: Path) -> dict[str, bytes]:
    """The files in a model's folder that hold its weights, by their names."""
    names = {name: Path(name) for name in external_files(model)}
    files = {name: folder / file for name, file in names.items() if not (file.anchor or ".." in file.parts)}
    return {name: file.read_bytes() for name, file in files.items() if file.is_file()}


def _everywhere(case: Case, **changes: Any) -> Case:
    return replace(case, **changes, further=[replace(each, **changes) for each in case.further])
