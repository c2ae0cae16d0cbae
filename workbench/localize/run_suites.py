"""Running suites, and then looking into the patterns and models that failed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from workbench.cases.generated import GeneratedSuite, our_fault
from workbench.graph.case import Case
from workbench.measure.backend_session import BackendSession
from workbench.measure.messages import Unit
from workbench.measure.pool import Pool
from workbench.project.policy import waiver_for
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import FEATURE, MODEL, PATTERN, Outcome


def run_suites(
    pool: Pool, units: Iterable[Unit] | None = None, progress: Callable[[int, int], None] | None = None
) -> Iterator[Outcome]:
    """The pool's outcomes, in which a failed model has its blockers, and a pattern that says nothing is untestable."""
    is_generated = any(isinstance(suite, GeneratedSuite) for suite in pool.setup.suites)
    failed: dict[str, Outcome] = {}
    for outcome in pool.run(units, progress):
        if outcome.failed and is_generated and _has_parts(outcome):
            failed[outcome.id] = outcome
        else:
            yield with_waiver(pool.setup.backend, outcome)
    if failed:
        yield from (with_waiver(pool.setup.backend, outcome) for outcome in _looked_into(pool, failed))


def _has_parts(outcome: Outcome) -> bool:
    """A feature's sample with a "+" in its name is an op that is stored in that way, and may fail as it does alone."""
    return outcome.op.startswith((PATTERN, MODEL)) or (outcome.op.startswith(FEATURE) and "+" in outcome.id)


def with_waiver(backend: BackendSpec, outcome: Outcome) -> Outcome:
    waiver = waiver_for(backend.waivers, outcome.id, passed=not outcome.failed)
    return replace(outcome, waiver=waiver) if waiver else outcome


def _looked_into(pool: Pool, failed: dict[str, Outcome]) -> Iterator[Outcome]:
    from workbench.localize.failed_cases import with_blockers, without_gaps  # a run of some ops is spared these imports
    from workbench.localize.together import together

    project, backend = pool.setup.project, pool.setup.backend

    def look_into(case: Case, session: BackendSession) -> Outcome:
        with our_fault(project, f"looking into {case.id}"):
            return (with_blockers if case.op.startswith(MODEL) else without_gaps)(session, case, failed[case.id])

    names = sorted({outcome.op for outcome in failed.values()})
    suite = GeneratedSuite(project, names)
    cases = (case for name in names for case in suite.cases(name, failed.__contains__))
    with BackendSession(project, backend, pool.jobs) as session:
        session.batch_size = pool.batch_size
        yield from together(session, (partial(look_into, case) for case in cases))
