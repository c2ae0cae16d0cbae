"""The outcomes of a run that did not pass, grouped by the same causes as the table shows."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from workbench.localize.trial import symptom
from workbench.project.project import Project
from workbench.results.causes import WORST_FIRST, Cause, causes_in
from workbench.results.columns import Column
from workbench.results.record import Results
from workbench.results.verdicts import MODEL, Outcome, Verdict
from workbench.traits.trait import Topic


@dataclass(frozen=True)
class Failures:
    """The outcomes that have one cause. The first stands for all."""

    outcomes: list[Outcome]
    reason: str  # empty where there are no passing cases to tell them from

    @property
    def verdict(self) -> Verdict:
        return self.outcomes[0].verdict

    @property
    def excuse(self) -> tuple[str, str] | None:
        return self.outcomes[0].excuse

    @property
    def examples(self) -> list[Outcome]:
        """One for each way in which the failure shows."""
        return list({symptom(each, 6): each for each in reversed(self.outcomes)}.values())[::-1]


def grouped_failures(project: Project, backend: str, outcomes: Sequence[Outcome], is_whole: bool) -> list[Failures]:
    """The worst come first, and those that do not count last.

    Causes can only be found in a run that has all the cases of its ops. Other cases are grouped by their symptom.
    """
    causes = _causes_by_id(project, backend, outcomes) if is_whole else {}
    groups: dict[Hashable, list[Outcome]] = {}
    for outcome in (each for each in outcomes if each.verdict is not Verdict.PASS):
        if cause := causes.get(outcome.id):
            is_own = any(trait.topic in (Topic.SAMPLE, Topic.VERSION) for trait in cause.conditions[0])
            key: Hashable = cause.verdict, cause.severity, cause.clause(None), is_own and outcome.op
        else:
            is_own = bool(outcome.difference) or outcome.op.startswith(MODEL)
            key = outcome.excuse, symptom(outcome), is_own and outcome.op
        groups.setdefault(key, []).append(outcome)

    def reason(group: list[Outcome]) -> str:
        if (cause := causes.get(group[0].id)) is None:
            return ""
        op = project.catalogue.ops.get(group[0].op)
        return cause.sentence(op) if len(group) == len(cause.cases) else cause.severity.sentence(cause.clause(op))

    def rank(group: list[Outcome]) -> tuple[object, ...]:
        cause = causes.get(group[0].id)
        return bool(group[0].excuse), WORST_FIRST.index(group[0].verdict), cause.severity if cause else 0

    return [Failures(group, reason(group)) for group in sorted(groups.values(), key=rank)]


def _causes_by_id(project: Project, backend: str, outcomes: Sequence[Outcome]) -> dict[str, Cause]:
    results, failing = Results(backend), {each.op for each in outcomes if each.failed and not each.op.startswith(MODEL)}
    for outcome in (each for each in outcomes if each.op in failing):
        with suppress(ValueError):  # its id is that of a folder or of one of onnx's own cases
            results.add(outcome)
    causes = (cause for name in results.ops for cause in causes_in(Column(project, results).summary(name)))
    return {str(case.id): cause for cause in causes for case in cause.cases}
