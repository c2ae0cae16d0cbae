"""Whether a backend's answers on a model file are those that our kernels give for the original."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from onnx import ModelProto

from workbench.backends.base import Failure
from workbench.cases.user_model.inputs import Feed
from workbench.cases.user_model.model import UserModel
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.localize.diagnose import Localizer
from workbench.measure.backend_session import BackendSession
from workbench.results.verdicts import Verdict


class Proof(NamedTuple):
    """It holds if there is neither a failure nor a doubt."""

    failing: Feed | None = None  # the first inputs that get no answer, or a wrong one
    doubt: str = ""  # why answers without a fault prove nothing


def case_for(original: UserModel, path: Path, fed: Feed) -> Case:
    if path == original.path.absolute():
        return original.as_given(fed.values)
    return Case("model", "", ModelProto(), fed.values, (), path=path)


def prove(session: BackendSession, original: UserModel, path: Path, graph: FedGraph, feeds: Sequence[Feed]) -> Proof:
    """The file, which holds `graph`, is loaded once and then gets all the inputs, as in an application."""
    first = case_for(original, path, feeds[0])
    cases = [replace(first, inputs=fed.values) for fed in feeds]
    [answers] = session.histories([replace(first, further=cases[1:])])
    doubts, overflows = list[str](), list[str]()
    for fed, case, answer in zip(feeds, cases, answers, strict=False):
        if isinstance(answer, Failure):
            return Proof(doubt=answer.detail) if answer.verdict is Verdict.UNTESTABLE else Proof(fed)
        found = Localizer(session, original.graph(fed.values), case).judge(answer)
        if found.whole and found.whole.is_fault:
            return Proof(fed)
        # Behind a random node or a tie, only the single nodes can be judged.
        each_node = Localizer(session, graph.fed(fed.values), case, every_node=True)
        if found.uncompared and not found.doubt and each_node.diagnose().culprits:
            return Proof(fed)
        doubts += filter(None, [found.doubt])
        overflows += [f"its outputs are not finite: {found.overflow}"] if found.is_nonfinite else []
    return Proof(doubt="".join([*doubts, *(overflows if len(overflows) == len(feeds) else ())][:1]))
