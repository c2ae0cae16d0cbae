"""Everything that stands between a model and a backend, in one report."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from onnx import ModelProto

from workbench.cases.user_model.model import UnrunnableError, UserModel
from workbench.errors import WorkbenchError
from workbench.files import files_in, shown
from workbench.graph.file.reader import as_text
from workbench.oracle.protos import model_nodes, opsets_of
from workbench.project.schema import canonical_domain
from workbench.report.wanted import is_absent
from workbench.results.columns import Column
from workbench.results.status import Status, label
from workbench.scan.guarded import examine
from workbench.scan.obstacles import Level, Obstacle, Trouble
from workbench.scan.predict import Predictor
from workbench.scan.survey import Place
from workbench.scan.whole_model import Reach, ports
from workbench.text import some
from workbench.traits.operand import Operand

if TYPE_CHECKING:  # it brings the judge and the workers along, which a plain scan does without
    from workbench.scan.probe import Probed

MAX_FILE_BYTES = 2**31 - 1
FUNCTION = "function"  # the status of a call to one of the model's own functions

_JSON_KEYS = dict(zip(Level, ("blockers", "cautions", "rare", "not_measured"), strict=True))


class OpCount(NamedTuple):
    domain: str
    op: str
    nodes: int
    status: str  # as this model uses the op


@dataclass(frozen=True)
class Scan:
    path: Path
    producer: str
    ir_version: int
    opsets: Mapping[str, int]
    ports: Mapping[str, Sequence[tuple[str, Operand]]]
    ops: Sequence[OpCount]
    obstacles: Sequence[Obstacle]
    warnings: Sequence[str]
    probed: "Probed | None" = None  # None when nothing was run

    @property
    def runs(self) -> bool | None:
        return self.probed.runs if self.probed else None

    def at(self, level: Level) -> list[Obstacle]:
        return [obstacle for obstacle in self.obstacles if obstacle.level is level]

    @property
    def blockers(self) -> list[Obstacle]:
        return self.at(Level.BLOCKER)

    @property
    def nodes(self) -> int:
        return sum(op.nodes for op in self.ops)

    def as_json(self) -> dict[str, Any]:
        return {
            "path": str(self.path),
            "producer": self.producer,
            "ir_version": self.ir_version,
            "opsets": self.opsets,
            **{
                f"{side}s": [
                    {"name": name, "type": x.container or None, "dtype": x.element or None, "shape": x.shape}
                    for name, x in values
                ]
                for side, values in self.ports.items()
            },
            "ops": [{"domain": op.domain, "op": op.op, "count": op.nodes, "status": op.status} for op in self.ops],
            **{key: [each.as_json() for each in self.at(level)] for level, key in _JSON_KEYS.items()},
            "warnings": self.warnings,
            "probed": self.probed and self.nodes - self.probed.unreached,
            "dims": self.probed and self.probed.fed and self.probed.fed.dims,
            "runs": self.runs,
        }


class Unreadable(NamedTuple):
    path: Path
    message: str


class Scanner:
    """`probe` gives None for a model that the backend is not to be asked about."""

    def __init__(self, column: Column, probe: Callable[[UserModel], "Probed | None"] = lambda model: None) -> None:
        self.column, self.probe = column, probe
        self.predictor, self.reach = Predictor(column), Reach(column)

    def scan_all(self, paths: Iterable[Path]) -> Iterator[Scan | Unreadable]:
        """Files, and the .onnx files at any depth in folders. A bad one does not stop the rest."""
        seen = set()
        for given in paths:
            files = _models_in(given) if os.path.isdir(given) else [given]  # noqa: PTH112 (it never raises)
            if not files:
                yield Unreadable(given, f"{shown(given)}: holds no .onnx files.")
            for path in files:
                if (whole := path.absolute()) not in seen:
                    seen.add(whole)
                    yield self._scanned(path)

    def _scanned(self, path: Path) -> Scan | Unreadable:
        try:
            model = UserModel(self.column.project, path, seeds_absent_weights=True)
        except WorkbenchError as error:
            return Unreadable(path, str(error))
        try:
            return self.scan(model)
        except UnrunnableError as error:  # with the inputs that the user gave
            return Unreadable(path, str(error))

    def scan(self, file: UserModel) -> Scan:
        model, probed = file.skeleton, None
        survey, warnings = examine(self.column.project, model)
        if file.absent_files:
            warnings.append(
                f"Its external data is not there, which matters only to running it: {some(file.absent_files)}"
            )
        obstacles = [*self.reach.obstacles(model, survey, bool(file.data_files)), *self.predictor.obstacles(survey)]
        if file.path.stat().st_size > MAX_FILE_BYTES:
            hint = "Save it again with its weights as external data."
            obstacles.append(
                Obstacle(Trouble.MISSING, "is above protobuf's limit of 2 GiB", hint=hint, subject="the file")
            )
        elif probed := self.probe(file):
            obstacles = _after(probed, obstacles)
        obstacles = sorted(_merged(obstacles), key=lambda obstacle: obstacle.rank)
        return Scan(
            file.path,
            f"{as_text(model.producer_name)} {as_text(model.producer_version)}".strip(),
            model.ir_version,
            {as_text(domain): opset for domain, opset in opsets_of(model).items()},
            ports(model),
            self._counted(model, obstacles),
            obstacles,
            warnings,
            probed if probed and probed.fed else None,
        )

    def _counted(self, model: ModelProto, obstacles: Sequence[Obstacle]) -> list[OpCount]:
        counts = Counter((canonical_domain(node.domain), node.op_type) for node in model_nodes(model))
        functions = {(canonical_domain(as_text(f.domain)), f.name) for f in model.functions}
        statuses: dict[tuple[str, str], str] = {}
        for obstacle in obstacles:  # the gravest come first
            if not obstacle.subject and (status := self._status(obstacle)):
                statuses.setdefault((obstacle.domain, obstacle.op_type), status)
        fine = label(Status.SUPPORTED, self.column.claimed)
        return [
            OpCount(*key, number, statuses.get(key, FUNCTION if key in functions else fine))
            for key, number in sorted(counts.items())
        ]

    def _status(self, obstacle: Obstacle) -> str | None:
        op = self.column.project.catalogue.of_node(obstacle.domain, obstacle.op_type)
        if op and self.column.claimed:
            return self.column.label(op.name)
        if obstacle.kind is Trouble.NOT_MEASURED:
            return Status.NOT_MEASURED
        if obstacle.kind is Trouble.MISSING and (op is None or is_absent(self.column, op.name)):
            return Status.MISSING
        if obstacle.blocks:
            return Status.FAULTY if obstacle.kind is Trouble.WRONG else Status.PARTIAL
        return None


def _after(probed: "Probed", predicted: Sequence[Obstacle]) -> list[Obstacle]:
    """What the backend showed, and the predictions that its run does not settle.

    A run says nothing of other data, nor of answers that were not judged.
    """
    certain = {each.title: each for each in predicted if each.blocks and not each.subject}
    found = [
        replace(each, case=record.case, reason=record.reason if record.reason.startswith("is ") else each.reason)
        if (record := certain.get(each.title)) and record.kind is each.kind
        else each
        for each in probed.obstacles
    ]
    titles = {each.title for each in found}
    for each in predicted:
        if each.level is Level.RARE or not (probed.is_complete or (each.blocks and each.title in titles)):
            found.append(each)
        elif each.is_silent and probed.runs is not False and not probed.is_judged:
            found.append(replace(each, level=Level.CAUTION))
    return found


def _merged(obstacles: Iterable[Obstacle]) -> Iterator[Obstacle]:
    """Each obstacle once, with all the nodes that it is about. The first case and hint stand for all."""
    merged: dict[object, tuple[Obstacle, dict[Place, None]]] = {}
    for each in obstacles:
        key = each.title, each.kind, each.reason, each.level
        merged.setdefault(key, (each, {}))[1].update(dict.fromkeys(each.places))
    return (replace(first, places=list(places)) for first, places in merged.values())


def _models_in(folder: Path) -> list[Path]:
    """What is hidden is passed over: .venv holds models that are not the user's, and macOS's ._model.onnx is none."""
    return sorted(path for name, path in files_in(folder) if name.lower().endswith(".onnx"))
