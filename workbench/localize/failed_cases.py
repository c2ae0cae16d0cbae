"""What is recorded of a pattern or a model that a backend fails."""

from dataclasses import replace

from workbench.graph.case import Case
from workbench.graph.load import graph_of
from workbench.graph.parts import nodes_alone
from workbench.localize.alone import failing_alone
from workbench.localize.diagnose import Localizer
from workbench.measure.backend_session import BackendSession
from workbench.results.verdicts import Blocker, Outcome, Scope, Verdict


def without_gaps(session: BackendSession, pattern: Case, failed: Outcome) -> Outcome:
    """A pattern counts against a backend only when its nodes pass alone. Otherwise it says nothing new."""
    for node in failing_alone(session, nodes_alone(graph_of(session.project, pattern))):
        detail = f"its {node.case.op} does not pass alone ({node.ruling.verdict}: {node.ruling.detail})"
        return Outcome(failed.id, failed.op, Verdict.UNTESTABLE, detail, uses=failed.uses, traits=failed.traits)
    return failed


def with_blockers(session: BackendSession, model: Case, failed: Outcome) -> Outcome:
    """A model with open sizes has two data sets. If each passes by itself, it fails on going between them."""
    data_sets = [model, *model.further]
    for case, other in zip(data_sets, [*data_sets[1:], model], strict=True):
        graph, other_inputs = graph_of(session.project, case), dict({} if other is case else other.inputs).copy
        if culprits := Localizer(session, graph, case, other_inputs=other_inputs).diagnose().culprits:
            return replace(failed, blockers=tuple(dict.fromkeys(culprit.blocker for culprit in culprits)))
    return replace(failed, blockers=(Blocker(failed.verdict, Scope.OPEN_SIZES if model.further else Scope.MODEL),))
