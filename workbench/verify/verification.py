"""What the localizer's findings about a model add up to, and the smallest case of the first fault."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from workbench.cases.user_model.inputs import Feed
from workbench.cases.user_model.model import UserModel
from workbench.judge.ruling import Doubt
from workbench.localize.data_passes import cut_large_data
from workbench.localize.diagnose import Diagnosis, Localizer
from workbench.localize.node_checks import Remark
from workbench.localize.node_passes import FEWER_NODES
from workbench.localize.shrink import Shrinker
from workbench.localize.trial import Culprit
from workbench.localize.user_model import blaming_no_backend
from workbench.measure.backend_session import BackendSession
from workbench.results.verdicts import Scope, Verdict

MAX_CASE_BYTES = 2**30  # protobuf holds no more than twice that

_JUDGED = (Doubt.RANDOM, Doubt.TIE, Doubt.BOUNDARY, Doubt.DISPUTED)


class Conclusion(StrEnum):
    PASS = "pass"
    DRIFT = "drift"  # the outputs differ, by no more than rounding explains
    WRONG = "wrong"
    CRASH = "crash"
    TIMEOUT = "timeout"
    REFUSED = "refused"
    NONFINITE = "nonfinite"  # the model's own arithmetic overflows, and so its outputs are NaN or infinite
    INCONCLUSIVE = "inconclusive"

    @property
    def is_fine(self) -> bool:
        return self in (Conclusion.PASS, Conclusion.DRIFT)


@dataclass(frozen=True)
class Verification:
    found: Diagnosis
    fault: Culprit | None
    has_case: bool = False  # the fault's trial can be saved as a case

    @property
    def conclusion(self) -> Conclusion:
        """It is about the model, as the verdict of `test` is. One that does not run has no answer to be wrong."""
        found, whole = self.found, self.found.whole
        if whole and whole.is_refusal:
            return Conclusion.REFUSED
        if self.fault and self.fault.ruling.is_fault:
            return Conclusion(self.fault.ruling.verdict)
        if found.is_nonfinite:
            return Conclusion.NONFINITE
        if not whole or found.lacks_kernels:
            return Conclusion.INCONCLUSIVE
        if whole.verdict is Verdict.PASS:
            return Conclusion.DRIFT if whole.doubt is Doubt.DRIFT else Conclusion.PASS
        # Behind a node with several right answers, it is the checks of the single nodes that say something.
        is_judged = found.right or not found.uncompared or any(remark.why in _JUDGED for remark in found.remarks)
        return Conclusion.PASS if whole.doubt and is_judged else Conclusion.INCONCLUSIVE


def verify(
    session: BackendSession,
    model: UserModel,
    fed: Feed,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Verification:
    with blaming_no_backend(model):
        graph, as_given = model.graph(fed.values), model.as_given(fed.values)
        found = Localizer(session, graph, as_given, every_node=True, progress=progress).diagnose()
        gaps = [each for each in found.culprits if each.scope is Scope.NODE and each.ruling.is_refusal]
        refusals = [Remark(site, gap.ruling.verdict, gap.ruling.detail) for gap in gaps for site in gap.sites]
        said = {remark.site for remark in found.remarks}
        found = replace(found, remarks=[*found.remarks, *(each for each in refusals if each.site not in said)])
        culprits = [each for each in found.culprits if each.ruling.is_fault] or ([] if gaps else found.culprits)
        if not culprits:
            return Verification(found, None)
        smallest = smallest_case(session, model, fed, culprits[0])
        return Verification(found, smallest or culprits[0], has_case=smallest is not None)


def smallest_case(session: BackendSession, model: UserModel, fed: Feed, culprit: Culprit) -> Culprit | None:
    """A culprit with the trial that is best saved as a case, or None if it has none that could be judged."""
    trial = culprit.trial
    if not trial.case.expected or trial.graph.size > MAX_CASE_BYTES:
        return None
    if culprit.scope in (Scope.MODEL, Scope.OPSET):  # only the file itself is known to show it
        if len(trial.case.expected) < len(model.skeleton.graph.output):
            return None
        inputs = {name: trial.graph.values.get(name, value) for name, value in fed.values.items()}
        return replace(culprit, trial=replace(trial, case=replace(trial.case, model=model.read(), inputs=inputs)))
    passes = [*FEWER_NODES, cut_large_data] if culprit.scope is Scope.OPEN_SIZES else [cut_large_data]
    return replace(culprit, trial=Shrinker(session, trial).shrink(passes))
