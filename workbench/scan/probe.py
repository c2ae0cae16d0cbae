"""Asking a backend about a whole model, and believing its answer."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from workbench.backends.base import Failure
from workbench.cases.user_model.inputs import Feed, Wishes
from workbench.cases.user_model.model import PAST_LENGTH, UnrunnableError, UserModel
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.graph.file.reader import expanded_size
from workbench.judge.ruling import Doubt
from workbench.localize.diagnose import Diagnosis, Localizer
from workbench.localize.trial import Culprit
from workbench.localize.user_model import blaming_no_backend
from workbench.measure.backend_session import BackendSession
from workbench.project.schema import canonical_domain
from workbench.report.reasons import blocker_clause, group_name, with_recorded_cause
from workbench.results.columns import Column
from workbench.results.verdicts import Scope, Verdict
from workbench.scan.obstacles import Level, Obstacle, Trouble, failure
from workbench.scan.survey import Place
from workbench.traits.words import does

QUICK_BYTES, QUICK_NODES, QUICK_SECONDS = 2**29, 20_000, 15.0
WHOLE = "the model"


class Probed(NamedTuple):
    runs: bool | None = None  # None when the backend could not be asked about the model as it is
    obstacles: Sequence[Obstacle] = ()
    fed: Feed | None = None  # None when nothing was run
    is_complete: bool = False  # the backend ran the model, or the search for causes reached every node
    is_judged: bool = False  # the answers were compared with ours
    unreached: int = 0  # how many nodes come after the one at which the search had to stop


class Prober(ExitStack):
    """Probes one model after another. Unless it `insists`, it leaves out whatever would take long, and says so."""

    def __init__(
        self,
        column: Column,
        wishes: Wishes,
        insists: bool,
        note: Callable[[str], None],
        jobs: int | None = None,
        timeout: float | None = None,
    ) -> None:
        super().__init__()
        self._column, self._wishes, self._insists, self._note = column, wishes, insists, note
        self._jobs, self._timeout = jobs, timeout

    def __call__(self, model: UserModel) -> Probed | None:
        if not self._insists and (model.absent_files or self._column.claimed):
            return None
        if not self._insists and (model.bytes_on_disk > QUICK_BYTES or expanded_size(model.skeleton) > QUICK_NODES):
            self._note(f"{shown(model.path)} is too large to run in passing. --probe runs it all the same.")
            return None
        if not self._session:
            return None
        probed = probe(self._session, self._column, model, self._wishes)
        return (
            probed._replace(obstacles=[*probed.obstacles, *self._fallbacks(self._session, model)])
            if probed.runs
            else probed
        )

    def _fallbacks(self, session: BackendSession, model: UserModel) -> list[Obstacle]:
        """The nodes of a model that runs which an execution provider leaves to the CPU."""
        if (spec := session.backend.without_fallback) is None:
            return []
        with BackendSession(self._column.project, spec, self._jobs) as strict:
            found = probe(strict, self._column, model, self._wishes).obstacles
        refused = (each for each in found if each.kind is Trouble.MISSING and each.places)
        return [replace(each, reason="falls back to the CPU", level=Level.CAUTION, hint="") for each in refused]

    @cached_property
    def _session(self) -> BackendSession | None:
        project, name, spec = self._column.project, self._column.name, self._column.spec
        try:
            if spec is None:
                raise WorkbenchError(f"there is no backend {name} to run here, only its results or claims.")
            if spec.adapter.compiles and not self._insists:
                raise WorkbenchError("it has to be built first. --probe waits for that.")
            spec = replace(spec, timeout=self._timeout or spec.timeout)
            session = self.enter_context(BackendSession(project, spec, self._jobs))
            session.start(None if self._insists else QUICK_SECONDS)
        except WorkbenchError as error:
            if self._insists:
                raise
            self._note(f"{name} is not asked: {error}")
            return None
        return session


def probe(session: BackendSession, column: Column, model: UserModel, wishes: Wishes) -> Probed:
    try:
        with blaming_no_backend(model):
            fed = model.feed(wishes, PAST_LENGTH)
            graph, as_given, judges = model.graph(fed.values), model.as_given(fed.values), not model.has_seeded_weights
            other_inputs = partial(model.other_inputs, fed)
            found = Localizer(session, graph, as_given, judges=judges, other_inputs=other_inputs).diagnose()
    except UnrunnableError as error:
        if wishes.files or wishes.dims:
            raise
        return Probed(obstacles=[_not_probed(error.cause)])
    obstacles = [obstacle_for(column, culprit) for culprit in found.culprits]
    if isinstance(found.answer, Failure):
        unreached = sum(remark.why == Doubt.NOT_REACHED for remark in found.remarks)
        if doubt := _doubt(found):
            return Probed(None, [_not_probed(doubt)], fed, unreached=unreached)
        probed = Probed(False, obstacles, fed, not found.lacks_kernels, unreached=unreached)
    else:
        obstacles += _with_an_empty_cache(session, model, wishes, fed)
        if found.is_nonfinite and judges:
            obstacles.append(Obstacle(Trouble.WRONG, str(found.overflow), Level.CAUTION, subject=WHOLE))
        is_judged = judges and not found.uncompared and found.whole is not None
        probed = Probed(True, obstacles, fed, True, is_judged and not found.is_nonfinite)
    if judges:
        return probed
    note = _not_probed("its weights are not there, so it was tried with seeded ones, and no answer was checked")
    return probed._replace(runs=None, obstacles=[*obstacles, note])


def obstacle_for(column: Column, culprit: Culprit) -> Obstacle:
    blocker, is_node = with_recorded_cause(column, culprit.blocker), culprit.scope is Scope.NODE
    places = [Place(site.path, site.root, site.node.name or site.name * bool(site.path)) for site in culprit.sites]
    reason = blocker_clause(column.project, blocker)
    about = failure(blocker.verdict, reason, hint=culprit.ruling.detail, places=places, scope=culprit.scope)
    if not is_node:
        return replace(about, subject=group_name(blocker.ops) if culprit.scope is Scope.GROUP else WHOLE)
    node = culprit.sites[0].node
    return replace(about, domain=canonical_domain(node.domain), op_type=node.op_type)


def _doubt(found: Diagnosis) -> str:
    """Why a failure may be ours and not the backend's. Behind a node without a kernel, the inputs are unchecked."""
    assert isinstance(found.answer, Failure)
    if found.answer.verdict is Verdict.UNTESTABLE:
        return found.answer.detail
    is_explained = any(each.trial.case.expected and each.scope is not Scope.MODEL for each in found.culprits)
    if found.answer.verdict is Verdict.ERROR and found.lacks_kernels and not is_explained:
        return f"it fails, perhaps because the inputs do not suit it ({found.answer.detail}). --input gives your own"
    return "" if found.culprits else f"it is not valid, and fails ({found.answer.detail})"


def _with_an_empty_cache(session: BackendSession, model: UserModel, wishes: Wishes, fed: Feed) -> list[Obstacle]:
    """A decoder's first step has no past, which some backends refuse."""
    if not (first := model.with_an_empty_cache(fed, wishes.dims)):
        return []
    if not isinstance(answer := session.answer(model.as_given(first.values)), Failure):
        return []
    reason = does(answer.verdict, "an empty cache")
    return [failure(answer.verdict, reason, hint=answer.detail, subject=WHOLE, level=Level.CAUTION)]


def _not_probed(why: str) -> Obstacle:
    return Obstacle(Trouble.NOT_PROBED, f"was not fully probed: {why.rstrip('.')}", Level.UNKNOWN, subject=WHOLE)
