"""Everything that stands between a model and a backend, in one report."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from onnx import ModelProto

from workbench.errors import WorkbenchError
from workbench.files import files_in, shown
from workbench.graph.file.reader import as_text, external_files, read_skeleton
from workbench.oracle.protos import model_nodes, opsets_of
from workbench.project.schema import canonical_domain
from workbench.report.wanted import is_absent
from workbench.results.columns import Column
from workbench.results.status import Status, label
from workbench.scan.expansions import expansion
from workbench.scan.guarded import examine
from workbench.scan.idioms import Idioms
from workbench.scan.obstacles import Kind, Level, Obstacle
from workbench.scan.predict import Predictor
from workbench.scan.survey import Place, Survey
from workbench.scan.uses import Operand, Use
from workbench.scan.whole_model import Reach, ports
from workbench.text import some

if TYPE_CHECKING:  # it brings the judge and the workers along, which a plain scan does without
    from workbench.scan.probe import Probed

MAX_FILE_BYTES = 2**31 - 1
FUNCTION = "function"  # the status of a call to one of the model's own functions

_JSON_KEYS = dict(zip(Level, ("blockers", "cautions", "rare", "not_measured"), strict=True))

Probe = Callable[[Path, ModelProto, Survey, bool], "Probed"]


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
    probed: int | None = None  # nodes
    runs: bool | None = None  # by a probe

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
            "probed": self.probed,
            "runs": self.runs,
        }


class Unreadable(NamedTuple):
    path: Path
    message: str


class Scanner:
    def __init__(self, column: Column, probe: Probe | None = None) -> None:
        self.column, self.probe = column, probe
        self.predictor, self.idioms, self.reach = Predictor(column), Idioms(column), Reach(column)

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
                    try:
                        model = read_skeleton(path)
                    except WorkbenchError as error:
                        yield Unreadable(path, str(error))
                    else:
                        yield self.scan(path, model)

    def scan(self, path: Path, model: ModelProto) -> Scan:
        survey, warnings = examine(model)
        files = external_files(model)
        if absent := [name for name in files if not os.access(path.parent / name, os.F_OK)]:
            warnings.append(f"Its external data is not there, which matters only to running it: {some(absent)}")
        obstacles = [*self.reach.obstacles(model, survey, bool(files)), *self._on_nodes(survey)]
        probed = None
        if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
            hint = "Save it again with its weights as external data."
            obstacles.append(
                Obstacle(Kind.MISSING, "is above protobuf's limit of 2 GiB", hint=hint, subject="the file")
            )
        elif self.probe:
            probed = self.probe(path, model, survey, not absent)
            obstacles = [*probed.obstacles, *filter(None, (_after(probed, each) for each in obstacles))]
        obstacles = sorted(_merged(obstacles), key=lambda obstacle: obstacle.rank)
        return Scan(
            path,
            f"{as_text(model.producer_name)} {as_text(model.producer_version)}".strip(),
            model.ir_version,
            {as_text(domain): opset for domain, opset in opsets_of(model).items()},
            ports(model),
            self._counted(model, obstacles),
            obstacles,
            warnings,
            probed and len(probed.tried),
            probed and probed.runs,
        )

    def _on_nodes(self, survey: Survey) -> Iterator[Obstacle]:
        for use, places in survey.uses.items():
            for each in self.predictor.obstacles(use):
                hint = each.hint or (self._way_around(use) if each.blocks else "")
                yield replace(each, domain=use.domain, op_type=use.op_type, places=places, hint=hint)
        for use, places in survey.uncalled.items():
            for each in (each for each in self.predictor.obstacles(use) if each.blocks):
                hint = "Nothing calls its function."
                yield replace(
                    each, level=Level.CAUTION, domain=use.domain, op_type=use.op_type, places=places, hint=hint
                )
        yield from self.idioms.obstacles(survey)

    def _way_around(self, use: Use) -> str:
        parts = expansion(use) if self.column.project.catalogue.of_node(use.domain, use.op_type) else []
        if not parts or any(is_absent(self.column, part) for part in parts):
            return ""
        has = "claims" if self.column.claimed else "has"
        return f"The standard can expand it into ops that {self.column.name} {has}: {', '.join(parts)}."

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
        if obstacle.kind is Kind.NOT_MEASURED:
            return Status.NOT_MEASURED
        if obstacle.kind is Kind.MISSING and (op is None or is_absent(self.column, op.name)):
            return Status.MISSING
        if obstacle.blocks:
            return Status.FAULTY if obstacle.kind is Kind.WRONG else Status.PARTIAL
        return None


def _after(probed: "Probed", recorded: Obstacle) -> Obstacle | None:
    """What is left of a recorded obstacle. A run shows neither that the answers are right nor what other data does."""
    left = [place for place in recorded.places if place not in probed.tried]
    if recorded.level >= Level.RARE or left or not (recorded.places or probed.has_run):
        return replace(recorded, places=left) if left and recorded.blocks else recorded
    hint = "`workbench verify` checks this model's answers."
    return replace(recorded, level=Level.CAUTION, hint=hint) if recorded.is_silent and probed.has_run else None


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
