"""Checking that a backend starts, answers, and refuses cleanly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
import onnx

from workbench.cases.case import Case
from workbench.errors import WorkbenchError
from workbench.measure.pool import Pool
from workbench.measure.worker import Setup
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
from workbench.results.claims import read_claims
from workbench.results.verdicts import Outcome, Verdict
from workbench.text import count

Level = Literal["ok", "warning", "problem"]

HOPELESS = 300  # so many identical failures in a row, from the first case on, say that nothing runs

_UNKNOWN = "NoSuchOp"
_ADVICE = {
    Verdict.WRONG: "Check the order of inputs and outputs, and each output's dtype, shape and row-major data.",
    Verdict.ERROR: "If that is how it refuses an op, add a pattern under `unsupported:` in ops.yaml.",
    Verdict.CRASH: "Run the adapter by hand on a graph from `workbench make-graph Add --manual`.",
    Verdict.TIMEOUT: "Check that it flushes stdout after each reply. If it is just slow, raise `timeout:` in ops.yaml.",
}


@dataclass(frozen=True)
class Finding:
    level: Level
    message: str


class _Probes:
    """Three ops that an importer has first, and one that nobody has."""

    def units(self) -> list[str]:
        return ["probes"]

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        a, b = np.array([[[1, -2, 3], [-4, 5, 6]], [[1, 1, 2], [3, 5, 8]]], np.float32)
        for op, inputs, expected in (
            ("Add", {"a": a, "b": b}, a + b),
            ("Sub", {"a": a, "b": b}, a - b),
            ("Relu", {"a": a}, np.maximum(a, 0)),
            (_UNKNOWN, {"a": a}, a),
        ):
            declared = ", ".join(f"float[2, 3] {name}" for name in inputs)
            graph = f"probe ({declared}) => (float[2, 3] y) {{ y = {op}({', '.join(inputs)}) }}"
            if wanted(op):
                model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 16]> {graph}')
                yield Case(op, op, model, inputs, [expected])


def examine(project: Project, spec: BackendSpec) -> list[Finding]:
    try:
        if spec.kind == "table":
            claims = read_claims(spec.name, project.root / spec.target[0], project.catalogue)
            unread = (Finding("warning", message) for message in claims.unread)
            return [Finding("ok", f"its table has claims for {count(len(claims.ops), 'op')}"), *unread]
        with Pool(Setup(project, spec, [_Probes()]), jobs=1) as pool:
            outcomes = {outcome.id: outcome for outcome in pool.run()}
    except WorkbenchError as error:
        return [Finding("problem", str(error))]
    unknown = outcomes.pop(_UNKNOWN)
    started = Finding("ok", f"starts, as version {pool.version}" if pool.version else "starts")
    return [started, *_simple_ops(list(outcomes.values())), _unknown_op(unknown)]


def _simple_ops(outcomes: list[Outcome]) -> Iterator[Finding]:
    if passing := [outcome.op for outcome in outcomes if outcome.verdict is Verdict.PASS]:
        yield Finding("ok", f"computes {', '.join(passing)}")
    elif all(outcome.verdict not in _ADVICE for outcome in outcomes):
        yield Finding("warning", "has none of Add, Sub and Relu, so the way that it returns outputs was not tried")
    for verdict, advice in _ADVICE.items():
        if failed := [outcome for outcome in outcomes if outcome.verdict is verdict]:
            level: Level = "warning" if passing and verdict is Verdict.ERROR else "problem"
            ops = ", ".join(outcome.op for outcome in failed)
            yield Finding(level, f"{verdict} on {ops}: {failed[0].detail.rstrip('.')}. {advice}")


def _unknown_op(outcome: Outcome) -> Finding:
    if outcome.verdict is Verdict.UNSUPPORTED:
        return Finding("ok", "refuses an unknown op cleanly")
    if outcome.verdict in (Verdict.PASS, Verdict.WRONG):
        return Finding("problem", "gives outputs for an op that does not exist, so a missing op would read as wrong")
    advice = _ADVICE[Verdict.ERROR] if outcome.verdict is Verdict.ERROR else "Missing ops would read the same way."
    return Finding("warning", f"{outcome.verdict} on an unknown op: {outcome.detail.rstrip('.')}. {advice}")


def unless_broken(backend: str, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
    """The outcomes, unless they show a backend that fails before it looks at a model. That is no measurement."""
    first: list[Outcome] = []
    for outcome in outcomes:
        first.append(outcome)
        if outcome.verdict not in (Verdict.ERROR, Verdict.CRASH) or outcome.detail != first[0].detail:
            break
        if len(first) >= HOPELESS and len({each.op for each in first}) > 2:
            raise WorkbenchError(
                f"the backend {backend} seems not to work, so nothing was recorded: its first {len(first)} cases all "
                f"ended the same way ({outcome.verdict}: {outcome.detail}). `workbench doctor` may tell why."
            )
    yield from first
    yield from outcomes
