"""The standard ONNX test layout: model.onnx beside test_data_set_N/{input,output}_N.pb."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from google.protobuf.message import DecodeError
from onnx import ModelProto, ValueInfoProto

from workbench.cases.case import Case
from workbench.cases.graph import subject
from workbench.errors import WorkbenchError
from workbench.files import shown, write_files
from workbench.kit.values import Value
from workbench.oracle.protos import decode, encode, fed_inputs, in_feed_order, model_nodes
from workbench.project.schema import op_name

MODEL_FILE = "model.onnx"
NOTES_FILE = "data.json"  # onnx keeps a case's tolerance here; we add why a case is disputed

_DATA_FILE = re.compile(r"test_data_set_(\d+)/(input|output)_(\d+)\.pb")


def case_files(case: Case) -> dict[str, bytes]:
    """The files of a case's folder, by their paths within it."""
    graph = case.model.graph
    files = {MODEL_FILE: case.model.SerializeToString(), **case.files}
    for number, each in enumerate((case, *case.further)):
        inputs = [(value, each.inputs[value.name]) for value in in_feed_order(graph)[: len(each.inputs)]]
        for kind, pairs in (("input", inputs), ("output", list(zip(graph.output, each.expected, strict=True)))):
            for index, (declared, value) in enumerate(pairs):
                files[f"test_data_set_{number}/{kind}_{index}.pb"] = encode(value, declared.type, declared.name)
    notes: dict[str, object] = dict(zip(("rtol", "atol"), case.stated_tolerance or (), strict=False))
    if case.dispute:
        notes["disputed"] = case.dispute
    if notes:
        files[NOTES_FILE] = json.dumps(notes, indent=2).encode() + b"\n"
    return files


def read_case(case_id: str, names: Iterable[str], read: Callable[[str], bytes]) -> Case:
    """A case from the files of its folder. Raises ValueError, naming the file, when they make no case."""
    names = list(names)
    try:
        model = ModelProto.FromString(read(MODEL_FILE))
    except DecodeError:
        model = ModelProto()
    if not model.graph.output:
        raise ValueError(f"{MODEL_FILE} is not an ONNX model")
    data: dict[int, dict[str, dict[int, str]]] = {}
    for match in filter(None, map(_DATA_FILE.fullmatch, names)):
        data.setdefault(int(match[1]), {"input": {}, "output": {}})[match[2]][int(match[3])] = match[0]
    if not data:
        raise ValueError("there is no test_data_set_0 with input_N.pb and output_N.pb files")

    def values(number: int, kind: str, declared: Sequence[ValueInfoProto]) -> dict[str, Value]:
        found = {}
        for index, value in enumerate(declared):
            if (name := data[number][kind].get(index)) is None:
                raise ValueError(f'test_data_set_{number}/{kind}_{index}.pb, for "{value.name}", is missing')
            try:
                found[value.name] = decode(read(name), value.type)
            except (DecodeError, ValueError, TypeError, KeyError) as error:
                raise ValueError(f"{name} holds no valid value ({error})") from None
        return found

    dispute, tolerance = _notes(read(NOTES_FILE) if NOTES_FILE in names else b"{}")
    graph, cases = model.graph, []
    for number in sorted(data):
        fed = in_feed_order(graph)[: max(len(fed_inputs(graph)), len(data[number]["input"]))]
        outputs = values(number, "output", graph.output)
        inputs, expected = values(number, "input", fed), [outputs[value.name] for value in graph.output]
        cases.append(Case(case_id, subject(graph.node), model, inputs, expected, dispute, stated_tolerance=tolerance))
    return replace(cases[0], further=cases[1:])


def _notes(data: bytes) -> tuple[str, tuple[float, float] | None]:
    try:
        notes = json.loads(data)
        tolerance = (float(notes["rtol"]), float(notes["atol"])) if "rtol" in notes and "atol" in notes else None
        return str(notes.get("disputed") or ""), tolerance
    except (ValueError, TypeError, AttributeError) as error:
        raise ValueError(f"{NOTES_FILE} cannot be read ({error})") from None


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
        units = sorted(model.parent.relative_to(self.root).as_posix() for model in self.root.rglob(MODEL_FILE))
        if not units:
            raise WorkbenchError(f"{shown(self.root)}: holds no case. A case is a folder with a {MODEL_FILE}.")
        return units

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if not wanted(unit):
            return
        folder = self.root.absolute() / unit
        names = [file.relative_to(folder).as_posix() for pattern in ("*", "*/*.pb") for file in folder.glob(pattern)]
        try:
            case = read_case(unit, names, lambda name: (folder / name).read_bytes())
        except (ValueError, OSError) as error:
            raise WorkbenchError(f"{shown(folder)}: {error}.") from None
        if not self.ops or any(op_name(node.domain, node.op_type) in self.ops for node in model_nodes(case.model)):
            path = folder / MODEL_FILE
            yield replace(case, path=path, further=[replace(each, path=path) for each in case.further])
