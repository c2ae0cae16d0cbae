"""Everything that stands between a model and a backend, in one report."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from onnx import ModelProto

from workbench.errors import WorkbenchError
from workbench.files import files_in, shown
from workbench.model_file.reader import as_text, external_files, read_skeleton
from workbench.oracle.protos import model_nodes, opsets_of
from workbench.project.schema import canonical_domain
from workbench.report.wanted import is_absent
from workbench.results.columns import Column
from workbench.results.status import Status, label
from workbench.scan.expansions import expansion
from workbench.scan.findings import Finding, Kind
from workbench.scan.guarded import examine
from workbench.scan.predict import Judge
from workbench.scan.survey import Place, Survey
from workbench.scan.uses import Operand, Use
from workbench.scan.whole_model import Reach, ports
from workbench.text import some

FUNCTION = "function"  # the status of a call to one of the model's own functions


class Probed(NamedTuple):
    """What came of running a node like this one."""

    ran: bool  # False when it could not be probed, and the recorded results still speak for it
    findings: Sequence[Finding] = ()


Probe = Callable[[Collection[Use]], Mapping[Use, Probed]]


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
    findings: Sequence[Finding]
    warnings: Sequence[str]
    probed: int | None = None  # nodes

    @property
    def blockers(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.blocks]

    @property
    def cautions(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.blocks and not finding.kind.is_unknown]

    @property
    def unmeasured(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind.is_unknown]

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
            "blockers": [finding.as_json() for finding in self.blockers],
            "cautions": [finding.as_json() for finding in self.cautions],
            "not_measured": [finding.as_json() for finding in self.unmeasured],
            "warnings": self.warnings,
            "probed": self.probed,
        }


class Unreadable(NamedTuple):
    path: Path
    message: str


class Scanner:
    def __init__(self, column: Column, probe: Probe | None = None) -> None:
        self.column, self.probe = column, probe
        self.judge, self.reach = Judge(column), Reach(column)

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
        if absent := [name for name in external_files(model) if not os.access(path.parent / name, os.F_OK)]:
            warnings.append(f"Its external data is not there, which matters only to running it: {some(absent)}")
        probed = self.probe(survey.uses) if self.probe else {}
        findings = [*dict.fromkeys(self.reach.findings(model, survey)), *self._on_nodes(survey, probed)]
        findings.sort(
            key=lambda finding: (not finding.blocks, list(Kind).index(finding.kind), not finding.subject, finding.title)
        )
        ran = {place for use, result in probed.items() if result.ran for place in survey.uses[use]}
        return Scan(
            path,
            f"{as_text(model.producer_name)} {as_text(model.producer_version)}".strip(),
            model.ir_version,
            {as_text(domain): opset for domain, opset in opsets_of(model).items()},
            ports(model),
            self._counted(model, findings),
            findings,
            warnings,
            len(ran) if self.probe else None,
        )

    def _on_nodes(self, survey: Survey, probed: Mapping[Use, Probed]) -> Iterator[Finding]:
        """Each finding once, with all the nodes that it is about."""
        merged: dict[tuple[str, str, Finding], tuple[Use, str, dict[Place, None]]] = {}

        def add(use: Use, findings: Iterable[Finding], places: Sequence[Place]) -> None:
            for finding in findings:
                key = use.domain, use.op_type, replace(finding, case="")  # the first case stands for all
                merged.setdefault(key, (use, finding.case, {}))[2].update(dict.fromkeys(places))

        for use, places in survey.uses.items():
            recorded = self.judge.findings(use)
            ran, found = probed.get(use, Probed(ran=False))
            if ran:  # one run does not clear a fault that depends on the data
                recorded = [each for each in recorded if each.kind is Kind.WRONG and not each.blocks]
            add(use, [*found, *recorded], places)
        for use, places in survey.uncalled.items():
            blockers = (each for each in self.judge.findings(use) if each.blocks)
            add(use, (replace(b, blocks=False, hint="Nothing calls its function.") for b in blockers), places)
        for (domain, op_type, finding), (use, case, nodes) in merged.items():
            hint = finding.hint or (self._way_around(use) if finding.blocks else "")
            yield replace(finding, domain=domain, op_type=op_type, places=list(nodes), case=case, hint=hint)

    def _way_around(self, use: Use) -> str:
        parts = expansion(use) if self.column.project.catalogue.of_node(use.domain, use.op_type) else []
        if not parts or any(is_absent(self.column, part) for part in parts):
            return ""
        has = "claims" if self.column.claimed else "has"
        return f"The standard can expand it into ops that {self.column.name} {has}: {', '.join(parts)}."

    def _counted(self, model: ModelProto, findings: Sequence[Finding]) -> list[OpCount]:
        counts = Counter((canonical_domain(node.domain), node.op_type) for node in model_nodes(model))
        functions = {(canonical_domain(as_text(f.domain)), f.name) for f in model.functions}
        statuses: dict[tuple[str, str], str] = {}
        for finding in findings:  # the gravest come first
            if not finding.subject and (status := self._status(finding)):
                statuses.setdefault((finding.domain, finding.op_type), status)
        fine = label(Status.SUPPORTED, self.column.claimed)
        return [
            OpCount(*key, number, statuses.get(key, FUNCTION if key in functions else fine))
            for key, number in sorted(counts.items())
        ]

    def _status(self, finding: Finding) -> str | None:
        op = self.column.project.catalogue.of_node(finding.domain, finding.op_type)
        if op and self.column.claimed:
            return self.column.label(op.name)
        if finding.kind is Kind.NOT_MEASURED:
            return Status.NOT_MEASURED
        if finding.kind is Kind.MISSING and (op is None or is_absent(self.column, op.name)):
            return Status.MISSING
        if finding.blocks:
            return Status.FAULTY if finding.kind is Kind.WRONG else Status.PARTIAL
        return None


def _models_in(folder: Path) -> list[Path]:
    """What is hidden is passed over: .venv holds models that are not the user's, and macOS's ._model.onnx is none."""
    return sorted(path for name, path in files_in(folder) if name.lower().endswith(".onnx"))
