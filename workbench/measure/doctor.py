"""Checking that a backend starts, answers, and refuses cleanly."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from onnx import helper

from workbench.claims.claims import claims_of
from workbench.errors import WorkbenchError
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph, Solution
from workbench.judge.ruling import Ruling
from workbench.measure.backend_session import BackendSession
from workbench.project.project import Project
from workbench.project.settings import BackendSpec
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
class Checkup:
    level: Level
    message: str


def _probes(project: Project) -> Iterator[Case]:
    """Cases of three ops that nearly every importer has, and of one op that does not exist."""
    a, b = np.array([[[1, -2, 3], [-4, 5, 6]], [[1, 1, 2], [3, 5, 8]]], np.float32)
    for op, inputs, expected in (
        ("Add", {"a": a, "b": b}, a + b),
        ("Sub", {"a": a, "b": b}, a - b),
        ("Relu", {"a": a}, np.maximum(a, 0)),
        (_UNKNOWN, {"a": a}, a),
    ):
        graph = FedGraph(project, [helper.make_node(op, list(inputs), ["y"])], {"": 16}, inputs, ["y"])
        yield graph.case(op, op, Solution([expected]))


def examine(project: Project, spec: BackendSpec) -> list[Checkup]:
    try:
        if spec.kind == "table":
            claims = claims_of(project, spec)
            unread = (Checkup("warning", message) for message in claims.unread)
            size = Checkup("ok", f"its table has claims for {count(len(claims.ops), 'op')}")
            return [size, Checkup("ok", claims.taken.rstrip(".")), *unread]
        with BackendSession(project, spec) as session:
            cases = list(_probes(project))
            rulings = {case.op: ruling for case, ruling in zip(cases, session.rulings(cases), strict=True)}
    except WorkbenchError as error:
        return [Checkup("problem", str(error))]
    unknown = rulings.pop(_UNKNOWN)
    version = f"as version {session.version}" if session.version else "but gives no version for the table to show"
    started = Checkup("ok", f"starts, {version}")
    # A transformer does well to leave an op that it does not know as it is.
    return [started, *_simple_ops(rulings), *([] if spec.adapter.is_transformer else [_unknown_op(unknown)])]


def _simple_ops(rulings: Mapping[str, Ruling]) -> Iterator[Checkup]:
    if passing := [op for op, ruling in rulings.items() if ruling.verdict is Verdict.PASS]:
        yield Checkup("ok", f"computes {', '.join(passing)}")
    elif all(ruling.verdict not in _ADVICE for ruling in rulings.values()):
        yield Checkup("warning", "has none of Add, Sub and Relu, so the way that it returns outputs was not tried")
    for verdict, advice in _ADVICE.items():
        if failed := [op for op, ruling in rulings.items() if ruling.verdict is verdict]:
            level: Level = "warning" if passing and verdict is Verdict.ERROR else "problem"
            detail = rulings[failed[0]].detail.rstrip(".")
            yield Checkup(level, f"{verdict} on {', '.join(failed)}: {detail}. {advice}")


def _unknown_op(ruling: Ruling) -> Checkup:
    if ruling.verdict is Verdict.UNSUPPORTED:
        return Checkup("ok", "refuses an unknown op cleanly")
    if ruling.verdict in (Verdict.PASS, Verdict.WRONG):
        return Checkup("problem", "gives outputs for an op that does not exist, so a missing op would read as wrong")
    advice = _ADVICE[Verdict.ERROR] if ruling.verdict is Verdict.ERROR else "Missing ops would read the same way."
    return Checkup("warning", f"{ruling.verdict} on an unknown op: {ruling.detail.rstrip('.')}. {advice}")


def unless_broken(backend: str, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
    """Pass the outcomes on, but stop the run if the backend fails in the same way whatever model it is given."""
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
